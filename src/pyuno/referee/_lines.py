"""The lines of a typed file, without the numbering, bullets and times that people add."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, NamedTuple

from pyuno._base.errors import Defect, FormatError, UnoError
from pyuno._base.messages import N_, Message
from pyuno._base.user_text import decode
from pyuno._notation.card_reader import CardReader
from pyuno._notation.meant import lacks_color
from pyuno._notation.scanner import COMMENT, composed
from pyuno._notation.vocabulary import vocabulary
from pyuno._notation.written import MAX_LENGTH

MAX_SIZE: Final = 500_000
MAX_LINES: Final = 10_000

_DATE: Final = r"[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{1,4}"
_TIME: Final = rf"(?:{_DATE},?[ T])?[0-9]{{1,2}}%s[0-9]{{2}}(?:[:.][0-9]{{2}})?(?: ?[AaPp][Mm]\b)?"
_STAMP: Final = re.compile(
    rf"(?:^| ?[\[(]){_TIME % '[:.]'}(?:[\])]|\b)(?: [-|\u2013](?= ))?|,? {_TIME % ':'}(?=:|$)"
)
_BULLET: Final = re.compile(r"(?:[-*>\u2013\u2014] |[\u2022\u00b7\u25e6\u25aa] ?)(?=\S)")
_NUMBERING: Final = re.compile(r"(?:\(?[0-9]{1,4}\)|[0-9]{1,4}\.(?![0-9.])|#[0-9]{1,4}\b[.):]?) ?")
_MOST_WORDS_IN_A_TITLE: Final = 8


class Line(NamedTuple):
    number: int
    text: str
    numbering: str = ""
    """What was passed over, such as "2." or "#2:"."""
    timed: bool = False
    """Whether it had a time, as a line from a chat has."""


def lines_of(data: str | bytes, what: str) -> list[Line]:
    """Return each line that says something."""
    lines = []
    for number, raw in enumerate(composed(decode(data, limit=MAX_SIZE, what=what)).split("\n"), 1):
        text = re.sub(r"(?<=[^\s:])\t+(?=\S)", ", ", re.sub(COMMENT, "", raw))
        text = " ".join(re.sub(r"[\ufeff\u200b\u200e]|\*\*", "", text).split())
        if len(text) > MAX_LENGTH:
            raise FormatError(f"line {number} is too long: the limit is {MAX_LENGTH:,} characters")
        if bullet := _BULLET.match(text):
            text = text[bullet.end() :]
        text, times = _STAMP.subn("", text, 1)
        text = re.sub(r"^<(.+?)>", r"\1:", text.strip())
        numbering = match[0] if (match := _NUMBERING.match(text)) else ""
        if text and not re.fullmatch(r"[-=_*~,;\s]{2,}", text):
            lines.append(Line(number, text[len(numbering) :], numbering.strip(), bool(times)))
    if len(lines) > MAX_LINES:
        raise FormatError(f"{what} is too long: the limit is {MAX_LINES:,} lines")
    return lines


@contextmanager
def on_line(number: int | None) -> Iterator[None]:
    """Put the line's number in front of any error."""
    try:
        yield
    except UnoError as error:
        if number is None:
            raise
        raise type(error)(*[_numbered(number, part) for part in error.args]) from None


def _numbered(number: int, problem: object) -> Defect:
    told = problem._message if isinstance(problem, Defect) else None
    message = told and Message(N_("Line {line}: {move}"), line=number, move=told)
    return Defect(f"line {number}: {problem}", message)


def is_title(text: str) -> bool:
    """Tell whether this is a heading such as "Round 3:": a word for one, or a date, and no card."""
    words = vocabulary(None)
    reader = CardReader(re.sub(_DATE, "", text), words)
    if len(reader.keys) > _MOST_WORDS_IN_A_TITLE or re.search(r"=\s*\w", text):
        return False
    for place in range(len(reader.keys)):
        reader.place = place
        with_number = reader.peek().isdecimal()
        if not with_number and (card := reader.maybe_card()) and not lacks_color(card):
            return False
    return bool(re.search(_DATE, text)) or words.words("title").found_in(text)
