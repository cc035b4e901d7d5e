"""What one kind of card does under one rule set."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

import attrs

from pyuno import effects as fx
from pyuno._base.rule_ids import RuleId
from pyuno._card_rules import bans
from pyuno._card_rules.runs import run_rule
from pyuno._kinds import Kind
from pyuno._values.cards import Card
from pyuno._values.rules import Rules, effects_of, may_open, opens_as_played, options_adding_to

JUMP: Final = "jump_in.identical"


class Behavior:
    """A kind's effects, sorted by when they happen, and the rules that bind it."""

    def __init__(self, kind: Kind, rules: Rules, *, is_flex_side: bool = False) -> None:
        self.declared, self.points, self.number = kind, kind.points, kind.number
        self.symbol, self.face_down = kind._symbol, kind.face_down
        self.effects = effects = effects_of(rules, kind)
        # An effect cites its own rule, or that of the option that added it.
        self.cites: dict[type, RuleId] = {type(effect): effect._rule for effect in effects}
        for option in options_adding_to(rules, kind):
            self.cites |= {type(effect): rule for effect, rule in option.adds.values()}
        self.sheds = kind._sheds
        self.flips = any(effect._flips for effect in effects)
        self.card_effects = tuple(e for e in effects if isinstance(e, fx._MovesCards))
        self.moves_hands = any(effect._moves_hands for effect in effects)
        self.moves_cards = self.sheds or bool(self.card_effects)
        acts_when_last = self.flips or (kind.wild and rules.last_wild_effect)
        self.last_card_effects = self.card_effects if acts_when_last else ()
        self.targets = any(effect._targets for effect in self.card_effects)
        self.last_card_targets = self.targets and acts_when_last
        self.turn_effects = tuple(e for e in effects if isinstance(e, fx._MovesTurn))
        self.penalty = penalty = next((e for e in effects if isinstance(e, fx._Owed)), None)
        self.draws = penalty.count if isinstance(penalty, fx.Penalty) else 0
        self.is_basic_draw = self.draws == rules.basic_draw
        self.demands = kind._demands
        self.names_color = kind.wild and bool(rules.deck.colors) and not self.victim_names_color

        self.may_open = may_open(rules, kind)
        self.opens_as_played = bool(effects) and opens_as_played(rules, kind)
        self.ban_as_last = bans.ban_as_last(rules, kind)
        self.hand_test = bans.hand_test(rules, kind)
        self.runs = None if is_flex_side else run_rule(rules, kind)
        self.opens_jump = rules.jump_in and not (self.flips or kind.special or is_flex_side)
        # Until a hand is nearly empty, the ways to play such a card never vary.
        self.simple = not (
            self.hand_test or self.runs or self.sheds or self.targets or kind.face_down
        )
        self.flex_side: Behavior | None = None
        if kind._flexes:
            side = attrs.evolve(
                kind, effects=kind.flex, flex=(), second_colors=(), restricted=False
            )
            self.flex_side = Behavior(side, rules, is_flex_side=True)

    @property
    def until_color(self) -> bool:
        return self.penalty is not None and self.penalty._until_color

    @property
    def victim_names_color(self) -> bool:
        return self.penalty is not None and not self.penalty._color_is_named

    @property
    def challengeable(self) -> bool:
        return self.hand_test is not None and self.hand_test.challengeable

    def cards_left(self, hand: Sequence[Card], card: Card, named: str | None = None) -> int:
        """Count the cards that playing this one would leave, before any hands move."""
        if self.sheds and (color := card.color or named):
            return sum([other.color != color for other in hand]) - (card.color is None)
        return len(hand) - 1


def acting(kinds: dict[str, Behavior], card: Card, claim: Card | None, flex: bool) -> Behavior:
    """Return what a card does when it is played in this way."""
    kind = kinds[(claim or card).kind]
    return kind.flex_side or kind if flex else kind
