"""A wild on top is waiting for its colour."""

from __future__ import annotations

from collections.abc import Iterator

from pyuno._base.rule_ids import RuleId
from pyuno._card_rules.card_rules import NOTHING, TURN
from pyuno._card_rules.menus import Choices, Menu
from pyuno._engine.dealing import open_as_played, waits_for_color
from pyuno._engine.drawing import name_color, naming_rule
from pyuno._engine.penalties import penalty_for
from pyuno._engine.phases.base import PhaseRules
from pyuno._engine.working_table import WorkingTable
from pyuno._values.actions import (
    Action,
    ChooseColor,
)
from pyuno._values.cards import face_of
from pyuno.phases import NameColor, Owing, Turn


class NameColorRules(PhaseRules[NameColor]):
    leads_to = (Turn, NameColor, Owing)

    def choices(self, table: WorkingTable, phase: NameColor, menu: Menu) -> Choices:
        return NOTHING, menu.choose, False

    def rule(self, table: WorkingTable, phase: NameColor, action: Action) -> RuleId:
        return naming_rule(table, phase)

    def refusal(self, table: WorkingTable, phase: NameColor, action: Action) -> RuleId:
        return "play.color" if type(action) is ChooseColor else "color.name_first"

    def act(self, table: WorkingTable, phase: NameColor, action: Action) -> None:
        rule = naming_rule(table, phase)
        name_color(table, table.turn, action.color if type(action) is ChooseColor else None, rule)
        table.phase = TURN
        if phase.then == "draw":
            penalty_for(table, table.discard_pile[-1]).pay(table, table.turn, 0, rule)
        if phase.then == "effect":
            open_as_played(table)
        elif phase.then != "play":
            table.end_turn()

    def ends_catching(self, table: WorkingTable, phase: NameColor) -> bool:
        # Naming the colour for a wild that one's own Flip uncovered is part of that same turn.
        return phase.then != "pass" or table.format == 1

    def is_penalty(self, phase: NameColor) -> bool:
        return phase.then == "draw"

    def defects(self, table: WorkingTable, phase: NameColor) -> Iterator[str]:
        top = face_of(table.discard_pile[-1])
        if phase.then == "draw" and not table.cards.kinds[top.kind].victim_names_color:
            yield f"{top} makes nobody name a colour and draw until it appears"
        if phase.then == "effect" and not waits_for_color(table.cards.kinds[top.kind]):
            yield f"{top} is no first card with an effect that waits for its colour"
