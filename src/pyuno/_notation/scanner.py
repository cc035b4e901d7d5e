"""Typed text as a row of words, compared without regard to case, accents or normal form."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Final, Generic, TypeVar

T = TypeVar("T")

COMMA: Final = ","

_WORD: Final = re.compile(
    r"""
    (?P<skipped> \#[^\n\r]* )
    | (?P<comma> [,;\n\r] )
    | (?<!\w) \w{1,40} : \w{1,40} (?!\w)  # A card that has no code, as in R:gift.
    | (?: \+\ * | (?<!\S)- )? [0-9]+
    | [^\W0-9_]+
    | \.\.\.
    | [^\s_.!()"'\u2018\u2019\u201c\u201d\u2010-\u2015\ufeff\u200b-]
    """,
    re.VERBOSE,
)
_PLAIN_LETTERS: Final = str.maketrans({"ø": "o", "æ": "ae", " ": None})


def fold(word: str) -> str:
    if word.isascii():
        return word.lower().replace(" ", "")
    parts = unicodedata.normalize("NFKD", word.casefold()).translate(_PLAIN_LETTERS)
    return "".join([char for char in parts if not unicodedata.combining(char)])


def words_of(text: str) -> list[re.Match[str]]:
    matches = _WORD.finditer(unicodedata.normalize("NFC", text))
    return [match for match in matches if not match["skipped"]]


def key_of(phrase: str) -> tuple[str, ...]:
    return tuple([fold(match[0]) for match in words_of(phrase)])


class Phrases(Generic[T]):
    """Meanings, each with the runs of words that can stand for it."""

    def __init__(self, spellings: Mapping[T, Iterable[str]]) -> None:
        self.spellings = [phrase for phrases in spellings.values() for phrase in phrases]
        self.meanings = {
            key_of(phrase): meaning for meaning, phrases in spellings.items() for phrase in phrases
        }
        self.longest = max(map(len, self.meanings), default=0)


class Scanner:
    """A place in a row of words."""

    def __init__(self, text: str) -> None:
        self._matches = words_of(text)
        self._keys = tuple([COMMA if match["comma"] else fold(match[0]) for match in self._matches])
        self.place = 0

    def peek(self) -> str:
        """Return the next word, folded, or nothing at the end."""
        return self._keys[self.place] if self.place < len(self._keys) else ""

    def skip(self, *words: str) -> bool:
        """Pass any of these words, and tell whether there was one."""
        start = self.place
        while self.peek() in words:
            self.place += 1
        return self.place > start

    def take(self, phrases: Phrases[T]) -> T | None:
        """Pass the longest of the phrases that comes next, and return its meaning."""
        ahead = self._keys[self.place : self.place + phrases.longest]
        for length in range(len(ahead), 0, -1):
            if (meaning := phrases.meanings.get(ahead[:length])) is not None:
                self.place += length
                return meaning
        return None

    def typed(self, start: int, end: int) -> str:
        """Return these words as they were typed, with whatever is joined to them."""
        matches = self._matches[start:end]
        if not matches:
            return ""
        text = matches[0].string
        joined = re.compile(r"[^\s,;#]*").match(text, matches[-1].end())
        return text[matches[0].start() : joined.end() if joined else None].strip()

    def rest(self) -> str:
        """Return all that is still to be read, as it was typed."""
        ahead = self._matches[self.place : self.place + 1]
        return ahead[0].string[ahead[0].start() :] if ahead else ""
