"""The ways to play a card that only some decks have: by its flex side, or face down.

Their words are everyday ones, so they are read only with a deck that gives them a meaning.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Final, Literal, NamedTuple, TypeAlias

from pyuno import effects as fx
from pyuno._values.cards import KIND_CODES, Card
from pyuno._values.deck import Deck

Mechanism: TypeAlias = Literal["power", "hiding", "all_draw"]


class Way(NamedTuple):
    """A key of ``[clauses]`` that needs a mechanism, and the clause that it is read as."""

    needs: Mechanism
    meaning: str
    values: Mapping[str, Any] = {}
    without_deck: bool = False
    """Whether its words are plain enough to be read when the deck is not known."""


WAYS: Final = {
    "flexes": Way("power", "play", {"flex": True}, without_deck=True),
    "flexed": Way("power", "flexed", without_deck=True),
    "unflexed": Way("power", "remark"),
    "power": Way("power", "power"),
    "all_power": Way("power", "all_power"),
    "face_down": Way("hiding", "play", {"face_down": True}, without_deck=True),
    "claim": Way("hiding", "claim", without_deck=True),
    "claims_color": Way("hiding", "choose", {"face_down": True}),
    "really": Way("hiding", "really", without_deck=True),
    "believes": Way("hiding", "pass", without_deck=True),
    "lets_pass": Way("hiding", "pass"),
    "unchallenged": Way("hiding", "unchallenged"),
    "calls_a_lie": Way("hiding", "challenge"),
    "lied": Way("hiding", "guilty"),
    "told_the_truth": Way("hiding", "innocent"),
    "took_back": Way("hiding", "took_back"),
    "back_with_more": Way("hiding", "draw"),
    "all_lay": Way("hiding", "remark"),
    "all_draw": Way("all_draw", "all_draw"),
}


@lru_cache(maxsize=16)
def mechanisms(deck: Deck) -> frozenset[str]:
    effects = [effect for kind in deck.kinds for effect in (*kind.effects, *kind.flex)]
    found = {
        "power": any(kind._uses_power for kind in deck.kinds),
        "hiding": any(kind._hides for kind in deck.kinds),
        "demand": any(kind._demands for kind in deck.kinds),
        "all_draw": any(isinstance(e, fx.DrawNow) and e.who == "others" for e in effects),
    }
    return frozenset(name for name in found if found[name])


def can_be_meant(meaning: str, deck: Deck | None) -> bool:
    way = WAYS.get(meaning)
    return way is None or (way.without_deck if deck is None else way.needs in mechanisms(deck))


@lru_cache(maxsize=16)
def _by_symbol(deck: Deck) -> dict[str, str]:
    """Return the kind that stands beside a plain one, as Flex 5 does beside 5."""
    twins = {kind.symbol: kind.name for kind in deck.kinds if kind.symbol}
    return {symbol: name for symbol, name in twins.items() if symbol != name}


def twin_of(card: Card, deck: Deck) -> Card | None:
    """Return the Flex or Liar's card that people also call by this card's name."""
    kind = _by_symbol(deck).get(card.kind)
    return Card(card.color, kind) if kind else None


def dealt_as(card: Card, deck: Deck) -> Card:
    """Where every Skip is a Liar's Skip, "red skip" is that card."""
    twin = twin_of(card, deck)
    return twin if twin and all(face.kind != card.kind for face in deck.cards) else card


def to_flex(card: Card, deck: Deck | None) -> Card:
    """To flex a red 2 is to flex the red Flex 2."""
    if deck is not None:
        return twin_of(card, deck) or card
    return Card(card.color, kind) if (kind := f"flex_{card.kind}") in KIND_CODES else card


def as_claimed(card: Card, deck: Deck | None) -> Card:
    """To claim a Liar's 5 is to claim a 5."""
    if deck is None:
        return Card(card.color, card.kind.replace("liar_", ""))
    symbols = {kind.name: kind._symbol for kind in deck.kinds if kind.face_down}
    return Card(card.color, symbols.get(card.kind, card.kind))


def is_by_code(card: Card, text: str) -> bool:
    """A code names one card and no other."""
    return str(card).lower() in re.findall(r"[\w+:]+", text.lower())
