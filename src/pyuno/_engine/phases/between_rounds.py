"""The round is over, and perhaps the game."""

from __future__ import annotations

from collections.abc import Iterator

from pyuno._base.rule_ids import RuleId
from pyuno._card_rules.card_rules import NOTHING
from pyuno._card_rules.menus import Choices, Menu
from pyuno._engine.dealing import next_round
from pyuno._engine.phases.base import PhaseRules
from pyuno._engine.working_table import WorkingTable
from pyuno._values.actions import (
    Action,
    Deal,
    Timeout,
)
from pyuno.phases import GameOver, NameColor, Owing, RoundOver, Turn


class RoundOverRules(PhaseRules[RoundOver]):
    leads_to = (Turn, Owing, NameColor)
    turn_rule = "dealer.next"

    def choices(self, table: WorkingTable, phase: RoundOver, menu: Menu) -> Choices:
        return NOTHING, menu.deal, False

    def refusal(self, table: WorkingTable, phase: RoundOver, action: Action) -> RuleId:
        return "dealer.next" if isinstance(action, Deal | Timeout) else "round.over"

    def act(self, table: WorkingTable, phase: RoundOver, action: Action) -> None:
        next_round(table)

    def defects(self, table: WorkingTable, phase: RoundOver) -> Iterator[str]:
        if table.rules.target_score is None:
            yield "a game without target_score has no next round"


class GameOverRules(PhaseRules[GameOver]):
    leads_to = ()

    def choices(self, table: WorkingTable, phase: GameOver, menu: Menu) -> Choices:
        return NOTHING, (), False

    def refusal(self, table: WorkingTable, phase: GameOver, action: Action) -> RuleId:
        return "game.over"

    def act(self, table: WorkingTable, phase: GameOver, action: Action) -> None:
        raise AssertionError("nothing is accepted once the game is over")

    def defects(self, table: WorkingTable, phase: GameOver) -> Iterator[str]:
        if not (phase.winners and len(phase.ranking) == len(table.hands)):
            yield "a game that is over has a winner, and ranks every seat"
