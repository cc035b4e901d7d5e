"""What the rulebook is made of, and the questions that it asks of a rule set."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeAlias

import attrs

from pyuno import effects as fx
from pyuno._values.cards import KIND_CODES, WILD_CODES
from pyuno._values.deck import Kind
from pyuno._values.rules import Rules
from pyuno.words._book.sources import Source

Test: TypeAlias = Callable[[Rules], object]

_PRINTED: Final = frozenset([*KIND_CODES, *WILD_CODES]) - {"wild_customizable"}


def always(rules: Rules) -> bool:
    return True


class Clause:
    """One wording of a rule, and the texts that state all of it."""

    def __init__(self, statement: str, *sources: Source, when: Test = always) -> None:
        self.statement, self.sources, self.when = statement, sources, when


@attrs.frozen
class Reading:
    """A part of a rule that no source settles."""

    text: str
    when: Test = always


class Rule:
    """The first clause whose ``when`` holds is the rule, so the last clause has none."""

    def __init__(self, *parts: Clause | Reading, in_force: Test = always) -> None:
        self.clauses = [part for part in parts if isinstance(part, Clause)]
        self.readings = [part for part in parts if isinstance(part, Reading)]
        self.in_force = in_force


def option(key: str, *values: object) -> Test:
    """Ask whether an option has one of these values, or with none given, whether it is on."""
    if values:
        return lambda rules: getattr(rules, key) in values
    return lambda rules: getattr(rules, key) not in (None, False, "off")


def under(preset: str) -> Test:
    return option("name", preset)


def both(*tests: Test) -> Test:
    return lambda rules: all(test(rules) for test in tests)


def either(*tests: Test) -> Test:
    return lambda rules: any(test(rules) for test in tests)


def unless(test: Test) -> Test:
    return lambda rules: not test(rules)


def _does(kind: Kind, effects: tuple[type, ...]) -> bool:
    return any(isinstance(effect, effects) for effect in kind.effects)


def has_card(*effects: type) -> Test:
    """Ask whether some kind in the deck has one of these effects."""
    return lambda rules: any(_does(kind, effects) for kind in rules.deck.kinds)


def has_printed_card(*effects: type) -> Test:
    return lambda rules: any(_does(k, effects) and k.name in _PRINTED for k in rules.deck.kinds)


def has_own_card(*effects: type) -> Test:
    """Ask the same of a user's kinds, for which no sheet speaks."""
    return lambda rules: any(_does(k, effects) and k.name not in _PRINTED for k in rules.deck.kinds)


def has_restricted_card(rules: Rules) -> bool:
    return any(kind.restricted for kind in rules.deck.kinds)


def draw_four_is(reading: str) -> Test:
    return both(has_restricted_card, option("draw_four", reading))


def has_reversing_penalty(rules: Rules) -> bool:
    return any(_does(k, (fx.Reverse,)) and _does(k, (fx.Penalty,)) for k in rules.deck.kinds)


def two_sided(rules: Rules) -> bool:
    return bool(rules.deck.backs)


hands_move = either(option("seven_zero"), has_card(fx.SwapHands, fx.RotateHands, fx.ShuffleHands))
