"""Playing a sampled state a few turns ahead, to see what an action is worth."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, TypeVar

from pyuno._card_rules.card_rules import CardRules
from pyuno._door import WorkingTable, listed, perform
from pyuno._values.actions import ChooseColor, Draw, Pass, Play, PlayerAction
from pyuno._values.cards import faces_of
from pyuno._values.state import State
from pyuno.bots._claims import FACE_DOWN
from pyuno.bots._habits import sensible
from pyuno.bots._hints import Hints
from pyuno.bots._judgement import Judge
from pyuno.bots._prospects import Stake
from pyuno.phases import Drawn, Turn

# The end of a round is mostly luck that a move cannot steer. Stopping early leaves it out.
TURNS_AHEAD: Final = 6
MOST_ACTIONS: Final = 30
LARGE_HAND: Final = 12  # Each so many cards make an option as slow again to score.

Option = TypeVar("Option", bound=PlayerAction | None)


class Rollouts:
    """Plays samples forward for one player's decision, and counts the work that it takes."""

    def __init__(self, player: int, hints: Hints) -> None:
        self._player, self._hints = player, hints
        self.work = 0
        """One for each action that is carried out, and one for each option that is scored."""

    def value(self, state: State, first: PlayerAction | None) -> float:
        """Return what an action is worth to the player, who then goes by the heuristic."""
        table, hints, turns = WorkingTable(state), self._hints.copy(), 0
        if table.cards.claims:
            table.cards = _without_lies(table.cards)
        stake = Stake(table, self._player)
        action = first or self._choose(table, hints, declines=True)
        for _ in range(MOST_ACTIONS):
            advance(table, action, hints)
            self.work += 1 + table.cards.has_ways  # Flex sides and claims are slower to list.
            while isinstance(table.phase, FACE_DOWN):
                self.work += 1
                perform(table, _in_good_faith(table))
            turns += type(table.phase) is Turn
            if turns > TURNS_AHEAD or stake.is_decided(table):
                break
            action = self._choose(table, hints)
        self.work += len(table.active) + sum(map(len, table.hands)) // LARGE_HAND
        return stake.value(table)

    def _choose(self, table: WorkingTable, hints: Hints, declines: bool = False) -> PlayerAction:
        """Return the next action. Each player looks at their own hand and at no other.

        To save time, all name the colour that they hold most of, and the others lay any card.
        """
        for seat in table.clockwise_from(table.turn)[:-1] if table.jump_open else ():
            jumps = [] if declines and seat == self._player else listed(table, seat)
            if jumps and (jumps := sensible(jumps, table.rules)):
                self.work += len(jumps)
                if jump := best_of(table, seat, hints, [*jumps, None]):
                    return jump
        options = options_at(table)
        if len(options) == 1:
            return options[0]
        if table.turn != self._player and (hasty := _in_haste(table, options)):
            return hasty
        options = _in_own_color(table, options)
        self.work += len(options) * (1 + len(table.hands[table.turn]) // LARGE_HAND)
        return best_of(table, table.turn, hints, options)


@lru_cache(maxsize=8)
def _without_lies(cards: CardRules) -> CardRules:
    """Return lookups that list only true claims. Listing the rest would take most of the time."""
    honest = CardRules(cards.rules)
    honest.claims = ()
    return honest


def advance(table: WorkingTable, action: PlayerAction, hints: Hints) -> None:
    """Carry out an action, and note what its events would have hinted."""
    seat, phase = action.player, type(table.phase)
    held, discards = len(table.hands[seat]), len(table.discard_pile)
    if type(action) is Play:
        if phase is not Drawn:
            hints.chose(seat, action.card, table.color, held - 1)
        hints.laid(seat, action.card, action.color)
        kind = table.cards.acting(action)
        for other in table.active if kind.moves_hands or kind.flips else ():
            hints.forget_hand(other)
    elif type(action) is Pass or (type(action) is Draw and phase is Turn):
        hints.did_not_play(seat, table.color, held)
    perform(table, action)
    if len(table.discard_pile) < discards:
        hints.forget_discards()


def options_at(table: WorkingTable) -> Sequence[PlayerAction]:
    """Return what is worth weighing for the player on turn."""
    options = listed(table, table.turn)
    if table.exposed or len(table.hands[table.turn]) <= 2 or table.cards.calls_early:
        return sensible(options, table.rules)
    return options


def _in_good_faith(table: WorkingTable) -> PlayerAction:
    """Return a pass, or a demanded card, which has the colour if any does."""
    return listed(table, table.turn)[0]


def judge_at(table: WorkingTable, seat: int, hints: Hints) -> Judge:
    return Judge(table, seat, faces_of(table.hands[seat]), [*map(len, table.hands)], hints)


def best_of(table: WorkingTable, seat: int, hints: Hints, options: Sequence[Option]) -> Option:
    scores = judge_at(table, seat, hints).scores(options)
    return options[scores.index(max(scores))]


def _in_own_color(table: WorkingTable, options: Sequence[PlayerAction]) -> Sequence[PlayerAction]:
    """Leave out the plays that name any colour but the commonest in the hand."""
    held = [card.color for card in faces_of(table.hands[table.turn])]
    if None not in held or table.color is None:
        return options
    best = max(table.cards.colors[table.side], key=held.count)
    return [o for o in options if type(o) is not Play or o.color in (None, best)] or options


def _in_haste(table: WorkingTable, options: Sequence[PlayerAction]) -> PlayerAction | None:
    """Return a coloured card, else the first option, unless the choice needs thought."""
    for option in options:
        if type(option) is Play:
            if table.cards.acting(option).moves_cards:
                return None
            if option.card.color:
                return option
    return None if type(options[0]) is ChooseColor else _in_own_color(table, options)[0]
