"""Which card of a deck a name stands for, when the name says less than the card does."""

from __future__ import annotations

from typing import Protocol

from pyuno._values.cards import UNKNOWN_COLOR, Card
from pyuno._values.deck import Deck


class HasDeck(Protocol):
    """A rule set. ``Rules`` reads cards with this package, and so cannot be named here."""

    @property
    def deck(self) -> Deck: ...


def lacks_color(card: Card | None) -> bool:
    return card is not None and card.color == UNKNOWN_COLOR


def is_same(said: Card, card: Card) -> bool:
    return said is card or (lacks_color(said) and said.kind == card.kind)


def in_deck(card: Card, color: str | None, rules: HasDeck | None) -> tuple[Card, str | None]:
    """Return the card and the named colour that the words mean with this deck.

    "Red +4" is a coloured card in one deck, and a wild that names red in another.
    """
    kinds = () if rules is None else [kind.name for kind in rules.deck.kinds]
    if card.kind in kinds:
        return card, color
    plain = card.kind.removeprefix("wild_")
    if (
        f"wild_{plain}" not in kinds
        and f"wild_flex_{plain}" in kinds
        and not (card.color and color)
    ):
        return Card(None, f"wild_flex_{plain}"), color if lacks_color(card) else color or card.color
    if card.color and color is None and f"wild_{card.kind}" in kinds:
        return Card(None, f"wild_{card.kind}"), None if lacks_color(card) else card.color
    if not card.color and (kind := card.kind.removeprefix("wild_")) in kinds:
        return Card(color or UNKNOWN_COLOR, kind), None
    return card, color
