"""What a phase must say for itself."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Final, Generic, TypeVar

from pyuno import events as ev
from pyuno._base.rule_ids import RuleId
from pyuno._card_rules.menus import Actions, Choices, Menu
from pyuno._engine.drawing import why_out
from pyuno._engine.working_table import WorkingTable
from pyuno._values.actions import Action
from pyuno._values.cards import Cards
from pyuno.phases import Claimed, Laying, NameColor, Owing, Turn

P = TypeVar("P")

AFTER_A_PLAY: Final = (Turn, Owing, NameColor, Claimed, Laying)


class PhaseRules(ABC, Generic[P]):
    """It concerns the player on turn, unless it says so. A missing method stops the import."""

    turn_rule: RuleId = "turn.order"
    """Cited when the table starts to wait for a player."""
    goes_on = False
    """Whether it goes on with the turn before it, if the same player is still awaited."""

    @property
    @abstractmethod
    def leads_to(self) -> tuple[type, ...]:
        """Where that player's actions lead, unless they end the round."""

    @abstractmethod
    def choices(self, table: WorkingTable, phase: P, menu: Menu) -> Choices:
        """Return what the player may do."""

    def free_cards(self, phase: P, hand: Cards) -> Cards:
        """Return the cards that may make an ordinary play, and so may flex or go face down."""
        return ()

    def offers_out_of_turn(self, phase: P, menu: Menu) -> Actions:
        return ()

    def rule(self, table: WorkingTable, phase: P, action: Action) -> RuleId:
        """Return the rule that allows an action on offer. By default, one rule decides all."""
        return self.refusal(table, phase, action)

    @abstractmethod
    def refusal(self, table: WorkingTable, phase: P, action: Action) -> RuleId:
        """Return the rule that refuses any other action, or a card that is not admitted."""

    @abstractmethod
    def act(self, table: WorkingTable, phase: P, action: Action) -> None:
        """Carry out an action on offer, or for a ``Timeout`` take the most passive way out."""

    @abstractmethod
    def defects(self, table: WorkingTable, phase: P) -> Iterable[str]:
        """Say why the table cannot be in this phase, if it cannot."""

    def ends_catching(self, table: WorkingTable, phase: P) -> bool:
        """Tell whether acting here begins the next turn, after which a missed UNO is safe."""
        return True

    def is_penalty(self, phase: P) -> bool:
        """Tell whether a penalty lapses if the player drops out."""
        return False

    def carry_on(self, table: WorkingTable, phase: P) -> None:
        """Go on after someone, perhaps the player on turn, has dropped out of the round."""
        if table.turn not in table.active:
            if table.log and self.is_penalty(phase):
                table.log(ev.PenaltyCancelled(table.turn, why_out(table, table.turn)))
            table.end_turn()
