"""Finding, in whatever box is in use, the cards that a dispute's scene names."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Final

import attrs

from pyuno._card_rules.card_rules import card_rules
from pyuno._values.cards import Card, cards_by_code
from pyuno._values.rules import OFFICIAL, Rules
from pyuno.referee._disputes.catalogue import Entry

OPENING_HANDS: Final = "R1 G1 B1 R2 G2 B2"
_WILD: Final = Card(None, "wild")
_CLASSIC: Final = {kind.name: kind for kind in OFFICIAL.deck.kinds}


class MissingCardError(Exception):
    def __init__(self, card: Card | None) -> None:
        self.card = card
        """``None`` if the box has every card, but too few copies of one."""


def is_all_wild(rules: Rules) -> bool:
    return not any(card.color for card in rules.deck.cards)


def for_the_box(entry: Entry, rules: Rules) -> Entry:
    """Return the entry with the changes that it asks for in a box of this sort."""
    if entry.if_all_wild and is_all_wild(rules):
        return attrs.evolve(entry, **entry.if_all_wild)
    if entry.if_face_down and card_rules(rules).claims:
        return attrs.evolve(entry, **entry.if_face_down)
    if entry.if_no_wild and all(kind.effects for kind in rules.deck.kinds if kind.wild):
        return attrs.evolve(entry, **entry.if_no_wild)
    return entry


def cast(entry: Entry, rules: Rules, stand_ins: Mapping[str, str]) -> dict[str, Card]:
    """Find a card of this box for each one that the scene names, or raise MissingCardError."""
    named = [entry.top, *entry.hands, entry.table.get("draw", "")]
    codes = " ".join([entry.opening, OPENING_HANDS] if entry.opening else named).split()
    # The card in dispute is missed first.
    in_order = sorted(codes, key=lambda code: (is_number(code), code[0] != "W"))
    cards = {
        code: _in_the_box(card_of(stand_ins.get(code, code)), entry, rules) for code in in_order
    }
    physical = rules.deck.cards + rules.deck.backs
    for card, needed in Counter(map(cards.__getitem__, codes)).items():
        if needed > 1 and needed > physical.count(card) * rules.decks:
            raise MissingCardError(None)
    return cards


def card_of(code: str) -> Card:
    return cards_by_code()[code.partition("/")[0]]


def is_number(code: str) -> bool:
    return code[1:2].isdigit()


def _in_the_box(card: Card, entry: Entry, rules: Rules) -> Card:
    """Return the card, or else one that does the same, as a Liar's Skip does for a Skip."""
    faces = rules.deck.cards + rules.deck.backs
    if card in faces:
        return card
    if classic := _CLASSIC.get(card.kind):
        colorless = is_all_wild(rules)
        if colorless and classic.number is not None:
            if _WILD in faces and not entry.colors_matter:
                return _WILD
            raise MissingCardError(card)
        for kind in rules.deck.kinds:
            twin = Card(None if colorless else card.color, kind.name)
            if (kind.number, kind.effects) == (classic.number, classic.effects) and twin in faces:
                return twin
    raise MissingCardError(card)
