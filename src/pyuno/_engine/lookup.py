"""Tables that are worked out once for a rule set, so that each action only looks things up."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from pyuno import effects as fx
from pyuno._values.actions import CallUno, Catch, Challenge, ChooseColor, Deal, Draw, Pass, Play
from pyuno._values.cards import Card, Cards, TwoSided, face_of
from pyuno._values.deck import PENALTIES, Deck, Kind
from pyuno._values.rules import Rules, may_open
from pyuno.phases import Drawn

K = TypeVar("K")
V = TypeVar("V")

CardEffect = fx.DrawNow | fx.SwapHands | fx.RotateHands | fx.ShuffleHands | fx.Flip
Faces = dict[str, frozenset[Card]]
TurnEffect = fx.Skip | fx.SkipEveryone | fx.Reverse


class OnDemand(dict[K, V]):
    """A table whose entries are made when they are first asked for."""

    __slots__ = ("_make",)

    def __init__(self, make: Callable[[K], V]) -> None:
        self._make = make

    def __missing__(self, key: K) -> V:
        value = self[key] = self._make(key)
        return value


def _targets(effects: tuple[CardEffect, ...]) -> bool:
    return any(
        isinstance(effect, fx.SwapHands)
        or (isinstance(effect, fx.DrawNow) and effect.who == "target")
        for effect in effects
    )


class Behavior:
    """What one kind of card does under one rule set."""

    def __init__(self, kind: Kind, rules: Rules) -> None:
        effects = kind.effects
        self.points = kind.points
        self.number = kind.number
        self.may_open = may_open(rules, kind)
        self.may_be_last = {
            "any": True,
            "no_wild": not kind.wild,
            "number": kind.number is not None,
        }[rules.last_card]
        self.restricted = kind.restricted
        self.challengeable = kind.restricted and rules.draw_four == "challenge"
        self.runs = rules.same_number and kind.number is not None
        self.sheds = fx.DiscardColor() in effects
        self.seven_zero = rules.seven_zero and kind.number in (0, 7)
        if self.seven_zero:
            added = fx.SwapHands() if kind.number else fx.RotateHands()
            effects = effects if added in effects else (added, *effects)

        self.flips = fx.Flip() in effects
        self.card_effects = tuple(effect for effect in effects if isinstance(effect, CardEffect))
        self.moves_cards = self.sheds or bool(self.card_effects)
        acts_when_last = self.flips or (kind.wild and rules.last_wild_effect)
        self.last_card_effects = self.card_effects if acts_when_last else ()
        self.targets = _targets(self.card_effects)
        self.last_card_targets = _targets(self.last_card_effects)
        self.turn_effects = tuple(effect for effect in effects if isinstance(effect, TurnEffect))
        self.penalty = next((effect for effect in effects if isinstance(effect, PENALTIES)), None)
        self.draws = self.penalty.count if isinstance(self.penalty, fx.Penalty) else 0
        self.names_color = kind.wild and not isinstance(self.penalty, fx.Roulette)
        self.deflectable = rules.deflect and self.draws == 2 and not kind.wild
        self.deflects = (
            rules.deflect and not kind.wild and effects in ((fx.Skip(),), (fx.Reverse(),))
        )
        self.inert = not effects
        self.simple = not (self.restricted or self.runs or self.sheds or self.targets)


class Menu:
    """One seat's actions, made once, each group ready to be joined into a listing."""

    def __init__(
        self, player: int, faces: Cards, colors: tuple[str, ...], kinds: dict[str, Behavior]
    ) -> None:
        self.player = player
        self.draw = (Draw(player),)
        self.pass_ = (Pass(player),)
        self.draw_or_challenge = (*self.draw, Challenge(player))
        self.call = (CallUno(player),)
        self.catch: OnDemand[int, tuple[Catch]] = OnDemand(lambda seat: (Catch(player, seat),))
        self.deal = (Deal(player),)
        self.choose = tuple(ChooseColor(player, color) for color in colors)

        def plays(key: tuple[Card, int | None, bool, bool]) -> tuple[Play, ...]:
            card, target, uno, more = key
            named = colors if kinds[card.kind].names_color else (None,)
            return tuple(Play(player, card, color, target, uno, more) for color in named)

        self.plays = OnDemand(plays)
        # Until the endgame, the ways to play these never vary.
        self.simple_plays = {
            face: self.plays[face, None, False, False] for face in faces if kinds[face.kind].simple
        }


@lru_cache(maxsize=32)
def _matches(deck: Deck) -> tuple[Faces, dict[str | None, Faces]]:
    """Return the faces of each kind, and those that match each colour in force and kind on top."""
    faces = frozenset(deck.cards + deck.backs)
    of_kind = {
        kind.name: frozenset(face for face in faces if face.kind == kind.name)
        for kind in deck.kinds
    }
    matching = {}
    for color in (None, *deck.colors, *deck.back_colors):
        by_color = frozenset(face for face in faces if face.color in (None, color))
        matching[color] = {name: by_color | alike for name, alike in of_kind.items()}
    return of_kind, matching


class Lookup:
    """Everything that follows from the rules alone. Pairs are indexed by the side in play."""

    def __init__(self, rules: Rules) -> None:
        deck = rules.deck
        self._rules = rules
        self.two_sided = bool(deck.backs)
        # The largest hand from which a play can need an UNO call, or be a banned last card.
        self.endgame = 2 if rules.uno_penalty else int(rules.last_card != "any")
        self.colors = (deck.colors, deck.back_colors)
        self.kinds = {kind.name: Behavior(kind, rules) for kind in deck.kinds}
        self.faces = frozenset(deck.cards + deck.backs)
        fronts: Cards = tuple(map(TwoSided, deck.cards, deck.backs)) or deck.cards
        backs: Cards = tuple(map(TwoSided, deck.backs, deck.cards))
        self.cards = (fronts * rules.decks, backs * rules.decks)
        self.openers = frozenset(card for card in fronts if self.kinds[card.kind].may_open)
        self.turned_over = dict(zip(fronts + backs, backs + fronts, strict=True)) if backs else {}
        self.drawn = {card: Drawn(face_of(card)) for card in {*fronts, *backs}}
        self.alone: dict[Card | None, frozenset[Card]] = {f: frozenset([f]) for f in self.faces}
        self.menus: tuple[dict[int, Menu], dict[int, Menu]] = ({}, {})
        self.of_kind, self.matching = _matches(deck)
        self.answers = OnDemand(self._answers)

    def new_menu(self, side: int, player: int) -> Menu:
        faces = (self._rules.deck.cards, self._rules.deck.backs)[side]
        menu = self.menus[side][player] = Menu(player, faces, self.colors[side], self.kinds)
        return menu

    def _answers(self, key: tuple[str | None, str, str]) -> frozenset[Card]:
        """Return the faces that answer a penalty, given its last draw card's kind as well."""
        color, kind, owed_for = key
        matching = self.matching[color][kind]
        stackable = self.faces if self._rules.stack_any_color else matching
        answers = {face for face in stackable if self.stacks(face.kind, owed_for)}
        if self.kinds[owed_for].deflectable:
            answers.update(face for face in matching if self.kinds[face.kind].deflects)
        return frozenset(answers)

    def stacks(self, kind: str, on: str) -> bool:
        """Tell whether ``stacking`` lets one kind of card add to the penalty of another."""
        new, old = self.kinds[kind].draws, self.kinds[on].draws
        stacking = self._rules.stacking
        if not (new and old):
            return False
        if stacking == "draw_two":
            return new == old == 2
        if stacking == "same":
            return kind == on
        return new >= old if stacking == "upward" else stacking == "any"

    def points(self, hand: Cards) -> int:
        total = 0
        for card in hand:
            total += self.kinds[card.kind].points
        return total


_shared_by_equal_rules = lru_cache(maxsize=32)(Lookup)


def lookup_for(rules: Rules) -> Lookup:
    try:
        lookup: Lookup = rules._lookup
    except AttributeError:
        lookup = _shared_by_equal_rules(rules)
        object.__setattr__(rules, "_lookup", lookup)
    return lookup
