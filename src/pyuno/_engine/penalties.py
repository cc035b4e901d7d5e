"""The kinds of penalty: how each comes to be owed, and how it is paid."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NamedTuple

from pyuno import effects as fx
from pyuno import events as ev
from pyuno._base.limits import MAX_CARDS
from pyuno._base.rule_ids import RuleId
from pyuno._card_rules.card_rules import LIE_CARDS
from pyuno._engine.drawing import name_color, owe_color, take
from pyuno._engine.face_down import take_back
from pyuno._engine.launcher import draw, press_until_cards
from pyuno._engine.working_table import WorkingTable
from pyuno._values.cards import Card
from pyuno.phases import NameColor, Owing


class PenaltyKind(NamedTuple):
    owe: Callable[[WorkingTable, Owing, RuleId], None]
    """Make the player on turn owe it."""
    pay: Callable[[WorkingTable, int, int, RuleId], None]
    """Make a player pay it, given its count."""
    rule: RuleId
    """Cited when its victim pays."""
    openly: bool = False
    """Whether everyone sees the cards that are drawn for it."""


def _owe(table: WorkingTable, owing: Owing, rule: RuleId) -> None:
    table.phase = owing
    if table.log:
        presses = bool(table.rules.launcher) and not table.cards.kinds[owing.card.kind].until_color
        table.log(ev.PenaltyOwed(table.turn, owing.count, rule, presses=presses))


def _owe_a_color(table: WorkingTable, owing: Owing, rule: RuleId) -> None:
    owe_color(table, NameColor("draw"), rule)


def _take_until_color(table: WorkingTable, player: int, extra: int, rule: RuleId) -> None:
    color = table.color
    take(table, player, MAX_CARDS, rule, lambda hand: hand[-1].color == color)
    if extra and player in table.active:
        draw(table, player, extra, rule)


def _take_for_own_color(table: WorkingTable, player: int, extra: int, rule: RuleId) -> None:
    if table.color is None:  # After a last card, nobody waits for the victim to choose.
        name_color(table, player, None, rule)
    _take_until_color(table, player, extra, "card.roulette")


PENALTIES: Final[dict[type, PenaltyKind]] = {
    fx.Penalty: PenaltyKind(_owe, draw, "penalty.take"),
    fx.PressUntilCards: PenaltyKind(_owe, press_until_cards, "launcher.until_cards"),
    fx.DrawUntilColor: PenaltyKind(_owe, _take_until_color, "penalty.until_color"),
    fx.Roulette: PenaltyKind(_owe_a_color, _take_for_own_color, "card.roulette", openly=True),
}


def return_to_liar(table: WorkingTable, seat: int, rule: RuleId) -> None:
    """Give back a face-down card that was found to be a lie, with the cards that this costs."""
    take_back(table, seat, rule)
    take(table, seat, 0, rule)  # The card itself may bring the hand to the limit.
    if seat in table.active:
        draw(table, seat, LIE_CARDS[rule], rule)


def penalty_for(table: WorkingTable, card: Card) -> PenaltyKind:
    return PENALTIES[type(table.cards.kinds[card.kind].penalty)]
