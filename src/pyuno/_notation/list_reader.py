"""Reading lists of cards as people type them, with counts and unknown cards among them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TypeAlias

from pyuno._base.errors import NotationError
from pyuno._base.languages import LANGUAGES
from pyuno._base.limits import MAX_CARDS
from pyuno._notation.card_reader import CardReader
from pyuno._notation.meant import in_deck, lacks_color
from pyuno._notation.mistakes import mistake
from pyuno._notation.vocabulary import vocabulary
from pyuno._notation.ways import dealt_as
from pyuno._values.cards import UNKNOWN_COLOR, Card, Cards, TwoSided

Listed: TypeAlias = tuple[Card | None, ...]
"""Cards in the order given, with ``None`` for one that is not known."""


def read_cards(text: str, lang: str | None, *, backs: bool) -> Cards:
    try:
        return _read_cards(text, lang, backs=backs)
    except NotationError:
        # In a mix, one language's words can hide another's.
        for code in LANGUAGES if lang is None else ():
            with suppress(NotationError):
                return _read_cards(text, code, backs=backs)
        raise


def _read_cards(text: str, lang: str | None, *, backs: bool) -> Cards:
    reader = ListReader(text, vocabulary(lang))
    cards: list[Card] = []
    while reader.more() and len(cards) <= MAX_CARDS:
        start = reader.place
        if (several := reader.several()) and not lacks_color(several[0]):
            cards += filter(None, several)
            continue
        reader.place = start
        card = reader.card()
        if reader.skip("/"):
            if not backs:
                raise mistake(
                    f"name only the face in play, as in {card}, without its back",
                    "Name only the side of the card that is in play.",
                )
            card = TwoSided(card, reader.card())
        cards.append(card)
    return tuple(cards)


class ListReader(CardReader):
    """Reads several cards in a row."""

    def several(self) -> Listed:
        """Read cards that are counted, as in "two red sevens" and "2x R5"."""
        start = self.place
        count = self.count() or 0
        if self.said("times"):
            card = self.maybe_card()
        else:
            color = self.color()
            kind = self.take(self.vocabulary.table("plurals")) if count > 1 else None
            wild = kind is not None and kind.startswith("wild")
            card = Card(None if wild else color or UNKNOWN_COLOR, kind) if kind else None
        if card and count:
            return (card,) * count
        self.place = start
        return ()

    def lists(self, *, bare_kinds: bool = True) -> Iterator[Listed]:
        """Yield a list of cards each time that it grows. ``?`` and "3 cards" are unknown ones."""
        found: Listed = ()
        promised = 0  # After "3 cards:", the cards that follow are those three.
        while True:
            end = self.place
            if found:
                self.more()
            bare = not (bare_kinds or self.matches(self.vocabulary.words("article"), self.place))
            if count := self._amount():
                self.skip(":")
                listing = self.keys[self.place - 1] == ":" or "(" in self.gap(self.place)
                found, promised = found + (None,) * count, count * listing
            elif (cards := self._next_cards()) and not (bare and lacks_color(cards[0])):
                given = min(promised, len(cards))
                kept, promised = len(found) - promised, promised - given
                found = found[:kept] + cards + (None,) * promised
            else:
                self.place = end
                return
            place = self.place
            yield found
            self.place = place

    def _next_cards(self) -> Listed:
        if self.peek() == "?":
            self.place += 1
            return (None,)
        cards = self.several() or (self.maybe_card(),)
        return tuple([self._as_listed(card) for card in cards if card])

    def _as_listed(self, card: Card) -> Card:
        fitted, named = in_deck(card, None, self.rules)
        card = card if named else fitted
        return dealt_as(card, self.deck) if self.deck else card
