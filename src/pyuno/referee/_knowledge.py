"""A table that is only partly known."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Final, Literal, NamedTuple

import attrs

from pyuno._card_rules.behaviors import Behavior
from pyuno._card_rules.card_rules import card_rules
from pyuno._card_rules.hidden_cards import fill_in
from pyuno._values.actions import Action, CallUno, Catch, Join, Leave, Penalize, Play, Stop
from pyuno._values.cards import UNKNOWN_COLOR, Card, Cards
from pyuno._values.public_facts import new_table
from pyuno._values.rules import Rules
from pyuno._values.state import State
from pyuno.events import Drew, Event
from pyuno.phases import _lying

ASIDES: Final[Mapping[str, type[Action]]] = {
    "uno": CallUno,
    "catch": Catch,
    "caught": Catch,
    "leave": Leave,
    "join": Join,
    "penalize": Penalize,
    "stop": Stop,
    "stop_game": Stop,
}
"""The actions that are no part of a turn, by the meanings that tell them."""
HIDDEN: Final = Card(UNKNOWN_COLOR, "card")
"""Stands for a face-down card that nobody has named."""


def _in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards))


@attrs.frozen
class Hand:
    """Some known cards, a number of unknown ones, and with ``more`` perhaps others as well."""

    cards: Cards = attrs.field(default=(), converter=_in_order)
    blanks: int = 0
    more: bool = False
    lacks: str | None = None
    """A colour that no unknown card has, as a challenge or a discard of that colour showed."""

    @property
    def least(self) -> int:
        return len(self.cards) + self.blanks

    def __add__(self, other: Hand) -> Hand:
        return Hand(self.cards + other.cards, self.blanks + other.blanks, self.more or other.more)

    def showing(self, card: Card, spare: int = 0) -> Hand | None:
        """Return the hand once an unknown card, other than ``spare`` of them, proves to be this."""
        if not (self.may_hide(card) and (self.more or self.blanks > spare)):
            return None
        blanks = self.blanks - (self.blanks > spare)
        return Hand((*self.cards, card), blanks, self.more, self.lacks)

    def may_hide(self, card: Card) -> bool:
        return self.lacks is None or card.color != self.lacks

    def may_hold(self, cards: Iterable[Card]) -> bool:
        return all(card in self.cards or self.may_hide(card) for card in cards)

    def not_empty(self) -> Hand:
        """A hand of unstated size is taken not to have run out."""
        return Hand((), 1, True, self.lacks) if self.more and not self.least else self

    def merged(self, other: Hand) -> Hand | None:
        """Return what two descriptions of one hand say together, unless they conflict."""
        cards = tuple((Counter(self.cards) | Counter(other.cards)).elements())
        least = max(self.least, other.least, len(cards))
        if any(hand.least != least and not hand.more for hand in (self, other)):
            return None
        return Hand(cards, least - len(cards), self.more and other.more, self.lacks)


UNSTATED: Final = Hand((), 1, True)


@attrs.frozen
class Known:
    """One way that the table may stand."""

    public: State
    """Its public facts. It has no hands or draw pile, and the top card is the only discard."""
    hands: tuple[Hand, ...]
    bluffed: bool = False
    """Whether the card that can be challenged was a bluff."""
    lost: bool = False
    """Whether a Flip has uncovered a card that nobody has named."""
    events: tuple[Event, ...] = ()
    """What the last move caused, with any calls and catches since. A count of 0 is unknown."""
    undrawn: tuple[Drew, ...] = ()
    """The draws among those that the account has yet to tell."""
    heard: tuple[int, ...] = ()
    """A seat for each statement ahead that tells of presses which are already counted."""
    came_by: frozenset[tuple[int, int]] = attrs.field(default=frozenset(), eq=False)
    """The earlier answers that lead here, each as a decision's place and its own place in it."""
    loose: frozenset[Cards] = frozenset()
    """Each plain card and its Flex or Liar's twin, where either may stand for the other."""
    unsure: frozenset[int] = frozenset()
    """The seats whose Power Cards may show the other side."""

    def with_hand(self, seat: int, hand: Hand) -> Known:
        return attrs.evolve(self, hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))

    def without(self, seat: int) -> Known:
        """Return the table between rounds, once a player is out of the game."""
        active = tuple([other for other in self.public.active if other != seat])
        gone = tuple(dict.fromkeys([*self.public.gone, seat]))
        return attrs.evolve(self, public=attrs.evolve(self.public, active=active, gone=gone))

    def next_seat(self) -> int:
        seats = self.public.active[:: self.public.direction]
        return seats[(seats.index(self.public.turn) + 1) % len(seats)]

    def named_cards(self) -> Cards:
        lying = [card for card in _lying(self.public.phase).values() if card is not HIDDEN]
        held = [card for hand in self.hands for card in hand.cards]
        return (*real_top(self.public.top, self.public.rules), *held, *lying)

    def unseen(self) -> Cards:
        """Return each face that an unknown card could be."""
        named = Counter(self.named_cards())
        copies = _copies(self.public.rules, self.public.side)
        return tuple([face for face, count in copies if count > named.get(face, 0)])

    def behavior(self, card: Card) -> Behavior:
        return card_rules(self.public.rules).kinds[card.kind]


class Pressing(NamedTuple):
    """One statement of what a player got, where there is a launcher."""

    seat: int
    times: int | None
    """How many presses: 0 if unsaid, and ``None`` for a draw, which stands for all that is owed."""
    taken: tuple[Card | None, ...] | None


class Sequel(NamedTuple):
    """What is told of the launcher from a move on, and who makes the next move with which card."""

    pressings: tuple[Pressing, ...] = ()
    knocked_out: tuple[int, ...] = ()
    mover: int | None = None
    card: Card | None = None


@attrs.frozen
class Move:
    """An action, and what was said of the cards that it brought to light."""

    action: Action
    line: int | None = None
    taken: tuple[Card | None, ...] | None = None
    """The cards of a draw, in order, with ``None`` for one that is not known."""
    uncovered: Card | None = None
    """The top card after a Flip."""
    then_drawn: tuple[Card | None, ...] = ()
    """The cards of the draw that is told next, which this move may be the cause of."""
    echo: str = ""
    """The words as they were typed, if ``action`` says more than they did."""
    sequel: Sequel = attrs.field(factory=Sequel)
    twin: Card | None = None
    """A Flex or Liar's card that the words for the card played may stand for too."""
    twin_way: Literal["flexed", "face_down"] | None = None
    """How the twin would have been played, if that makes it another move."""
    hidden: bool = False
    """Whether the card played only stands in for a face-down one that nobody has named."""


def real_top(top: Card, rules: Rules) -> Cards:
    """Return the top card, unless it may be only what was claimed for one."""
    return () if top in card_rules(rules).claims else (top,)


def shed_by(play: Play) -> str | None:
    """Return the colour that a play discards, if it is of a card that does."""
    return play.card.color or play.color


def blank_state(rules: Rules, seats: int, top: Card) -> State:
    return fill_in(new_table(rules, seats, color=top.color), [*[()] * (seats + 1), (top,)])


def faces_on(rules: Rules, side: int) -> Cards:
    return (rules.deck.backs if side else rules.deck.cards) * rules.decks


@lru_cache(maxsize=32)
def _copies(rules: Rules, side: int) -> list[tuple[Card, int]]:
    return sorted(Counter(faces_on(rules, side)).items())


def faces_like(card: Card, rules: Rules, side: int) -> Cards:
    """Return the card, or each face that it could be if its colour is unknown."""
    if card.color != UNKNOWN_COLOR:
        return (card,)
    return tuple([face for face, _ in _copies(rules, side) if face.kind == card.kind]) or (card,)


def colors_on(rules: Rules, side: int) -> tuple[str, ...]:
    return rules.deck.back_colors if side else rules.deck.colors


def sides_with(rules: Rules, cards: Iterable[Card]) -> list[int]:
    """Return the sides that have all these faces, or else the one that has the first of them."""
    named = list(cards)
    faces = [set(faces_on(rules, side)) for side in range(1 + bool(rules.deck.backs))]
    sides = [side for side in range(len(faces)) if faces[side].issuperset(named)]
    return sides or [max(range(len(faces)), key=lambda side: [c in faces[side] for c in named])]
