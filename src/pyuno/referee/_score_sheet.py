"""Reading the hands of a score sheet, where a title, a name and a hand can look alike."""

from __future__ import annotations

import re
from typing import NamedTuple

from pyuno._base.arguments import show
from pyuno._base.errors import NotationError, UnoError
from pyuno._notation.card_reader import CardReader
from pyuno._notation.meant import lacks_color
from pyuno._notation.mistakes import mistake
from pyuno._notation.scanner import COMMA, key_of
from pyuno._notation.vocabulary import vocabulary
from pyuno._values.cards import Cards
from pyuno._values.rules import Rules
from pyuno.referee._knowledge import Hand
from pyuno.referee._lines import Line, is_title, lines_of, on_line
from pyuno.referee._reading import read_hand, reader_of, require_in_deck


class Entry(NamedTuple):
    name: str
    cards: Cards | None
    """``None`` for a player who was knocked out."""


def read_sheet(data: str | bytes, rules: Rules) -> list[Entry]:
    lines = [line for line in lines_of(data, "the hands") if not _is_passed_over(line, rules)]
    _refuse_bare_numbering(lines)
    entries: list[Entry] = []
    under_a_name = False
    for place, line in enumerate(lines):
        with on_line(line.number):
            heading = _heading_in(line, lines[place + 1 :], rules)
            entry = Entry(heading, ()) if heading else read_entry(line.text, rules)
        name = entry.name or (line.numbering.rstrip(":") if "#" in line.numbering else "")
        if under_a_name and not name and entries[-1].cards is not None:
            cards = None if entry.cards is None else entries[-1].cards + entry.cards
            entries[-1] = Entry(entries[-1].name, cards)
        else:
            entries.append(Entry(name, entry.cards))
            under_a_name = bool(heading)
    return entries


def _is_passed_over(line: Line, rules: Rules) -> bool:
    words = vocabulary(None).words
    name, _, rest = line.text.partition(":")
    first = CardReader(line.text, vocabulary(None))
    if first.said("total") and not any(word.isalpha() for word in first.keys[first.place :][:2]):
        return True
    if words("columns").whole(" ".join(re.findall(r"\w+", line.text))):
        return True
    if key_of(rest) and not is_title(rest):
        return False
    return is_title(line.text) and not _is_hand(name, rules) and rest.strip() != "-"


def _is_hand(text: str, rules: Rules) -> bool:
    try:
        return read_cards(text, rules) != ()
    except UnoError:
        return False


def _refuse_bare_numbering(lines: list[Line]) -> None:
    starts = [re.match(r"([0-9]+),? ", line.text) for line in lines]
    if len(lines) > 1 and all(each and each[1] == str(n) for n, each in enumerate(starts, 1)):
        raise NotationError(
            f"line {lines[0].number}: is 1 a card, or the line's number? Write R1, or '1.'"
        )


def _heading_in(line: Line, following: list[Line], rules: Rules) -> str:
    """Return the name on a line that has no cards, since they may come on the lines below."""
    name, colon, rest = line.text.partition(":")
    if colon:
        return "" if rest.strip() else name.strip()
    if not line.text:
        return line.numbering.rstrip(":")
    alone = following and _is_hand(following[0].text, rules) and _could_be_a_name(name, rules)
    return name if alone else ""


def _could_be_a_name(text: str, rules: Rules) -> bool:
    """A misspelt card must not pass for a name."""
    reader = reader_of("a name", text, rules)
    words = vocabulary(None).words
    if reader.said("player") and reader.count() is not None:
        return not reader.peek()
    if words("winner").whole(text) or words("knocked_out").whole(text):
        return False
    for place, word in enumerate(reader.keys):
        reader.place = place
        near = len(word) > 3 and reader.hint(word, reader.card_words()[1:2], "wild", "skip")
        if not word.isalpha() or reader.maybe_card() or reader.color() or (near and text.islower()):
            return False
    return bool(reader.keys)


def read_entry(given: object, rules: Rules) -> Entry:
    """``R:gift`` is a card if the deck has it; otherwise a colon ends a name."""
    try:
        return Entry("", read_cards(given, rules))
    except UnoError:
        if not isinstance(given, str) or not (parts := _name_and_hand(given, rules)):
            raise
    name, hand = parts
    if vocabulary(None).words("winner").whole(name) and _could_be_a_name(hand, rules):
        return Entry(hand.strip(), ())
    if hand.strip() == "0":
        raise NotationError(
            f"is {show(given)} the winner, or a card? Write - for the winner, or R0"
        )
    return Entry(name.strip(), read_cards(hand, rules))


def _name_and_hand(text: str, rules: Rules) -> tuple[str, str] | None:
    if ":" in text:
        name, _, hand = text.partition(":")
        return name.strip('"'), hand
    if parted := re.fullmatch(r"([^=]+?)(?:=| [-\u2013\u2014](?: |$))(.*)", text):
        return (parted[1], parted[2]) if _could_be_a_name(parted[1], rules) else None
    reader = reader_of("a hand", text, rules)
    for end in range(1, min(len(reader.keys), 4)):
        reader.place, name = end, reader.typed(0, end).strip('"')
        marked = reader.skip(COMMA) | reader.said("holds")
        hand = reader.rest()
        card = reader.maybe_card()
        plain = (card and (marked or not lacks_color(card))) or _is_word_for_a_hand(hand)
        if (plain or (marked and not hand)) and _could_be_a_name(name, rules):
            return name, hand
    return None


def _is_word_for_a_hand(text: str) -> bool:
    return any(vocabulary(None).words(key).whole(text) for key in ("winner", "knocked_out"))


def read_cards(given: object, rules: Rules) -> Cards | None:
    reader = reader_of("a hand", given, rules)
    if isinstance(given, str) and _is_word_for_a_hand(given):
        return None if vocabulary(None).words("knocked_out").whole(given) else ()
    hand = read_hand(reader)
    if hand != Hand(hand.cards):
        raise mistake(
            "a hand cannot be totalled until all its cards are known",
            "List all the cards in the hand.",
        )
    require_in_deck(hand.cards, rules)
    return hand.cards
