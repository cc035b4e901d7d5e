"""The order in which actions are numbered. Trained policies depend on it, so it never changes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Final, TypeAlias

from pyuno._engine.lookup import Behavior, lookup_for
from pyuno._values import actions as act
from pyuno._values.cards import Card
from pyuno._values.rules import Rules

# An action without its player: the class, then the other fields with the target as an offset.
Shape: TypeAlias = tuple[Any, ...]

DECLINE: Final = 0


def faces_in(rules: Rules) -> tuple[Card, ...]:
    return tuple(sorted(dict.fromkeys(rules.deck.cards + rules.deck.backs)))


def shapes(rules: Rules, players: int) -> Iterator[Shape]:
    """Yield every action that these rules could list, in the order of their numbers."""
    deck, kinds = rules.deck, lookup_for(rules).kinds
    yield ()  # DECLINE
    for plain in act.Draw, act.Pass, act.Challenge, act.Deal, act.CallUno:
        yield (plain,)
    for color in deck.colors + deck.back_colors:
        yield act.ChooseColor, color
    for offset in range(1, players):
        yield act.Catch, offset
    sides = (frozenset(deck.cards), deck.colors), (frozenset(deck.backs), deck.back_colors)
    for face in faces_in(rules):
        kind = kinds[face.kind]
        nameable = [color for faces, colors in sides if face in faces for color in colors]
        for named in nameable if kind.names_color else [None]:
            for form in _forms(kind, rules, players):
                yield act.Play, face, named, *form


def _forms(kind: Behavior, rules: Rules, players: int) -> Iterator[tuple[int | None, bool, bool]]:
    """Yield each way to play a card as its target, ``uno`` and ``more``."""
    if kind.targets and kind.may_be_last and not kind.last_card_targets:
        yield None, False, False
    for offset in range(1, players) if kind.targets else [None]:
        yield offset, False, False
        if rules.uno_penalty:
            yield offset, True, False
    if kind.runs:
        yield None, False, True


def shape_of(action: act.PlayerAction, players: int) -> Shape:
    def offset(seat: int | None) -> int | None:
        if seat is None:
            return None
        # Wrapping round would give a seat that does not exist the number of one that does.
        return (seat - action.player) % players if 0 <= seat < players else -1

    if type(action) is act.Play:
        return act.Play, action.card, action.color, offset(action.target), action.uno, action.more
    if type(action) is act.Catch:
        return act.Catch, offset(action.target)
    if type(action) is act.ChooseColor:
        return act.ChooseColor, action.color
    return (type(action),)


def action_of(shape: Shape, player: int, players: int) -> act.PlayerAction | None:
    if not shape:
        return None
    kind, *fields = shape
    fields = [(player + field) % players if type(field) is int else field for field in fields]
    action: act.PlayerAction = kind(player, *fields)
    return action
