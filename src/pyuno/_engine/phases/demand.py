"""A wild has demanded a colour: each opponent lays a card face down, and then come challenges."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TypeVar

from pyuno import events as ev
from pyuno._base.rule_ids import RuleId
from pyuno._card_rules.card_rules import NOTHING
from pyuno._card_rules.menus import Choices, Menu
from pyuno._engine.face_down import await_cards, lay_demanded
from pyuno._engine.penalties import return_to_liar
from pyuno._engine.phases.base import PhaseRules
from pyuno._engine.scoring import share_round
from pyuno._engine.ways import is_lie_to_demand
from pyuno._engine.working_table import WorkingTable
from pyuno._values.actions import Action, Challenge
from pyuno._values.cards import Card
from pyuno.phases import Inspecting, Laying, Turn, _lying

D = TypeVar("D", Laying, Inspecting)


class _DemandRules(PhaseRules[D]):
    goes_on = True

    def refusal(self, table: WorkingTable, phase: D, action: Action) -> RuleId:
        return self.turn_rule

    def ends_catching(self, table: WorkingTable, phase: D) -> bool:
        return False

    def carry_on(self, table: WorkingTable, phase: D) -> None:
        undecided = tuple([s for s in getattr(phase, "undecided", ()) if s in table.active])
        if phase.player in table.active and (undecided or phase.laid):
            await_cards(table, phase.player, _lying(phase), undecided)
        else:
            _end(table, phase.player)

    def defects(self, table: WorkingTable, phase: D) -> Iterator[str]:
        undecided: tuple[int, ...] = getattr(phase, "undecided", ())
        seats: tuple[int, ...] = (*phase.laid, *undecided, phase.player)
        if not table.cards.kinds[table.discard_pile[-1].kind].demands:
            yield "the card on top demands no colour"
        if len(seats) < 2 or len({*seats} & {*table.active}) < len(seats):
            yield "player, laid and undecided must be different seats that are in"
        if table.turn != seats[len(phase.laid)] or bool(undecided) != (type(phase) is Laying):
            yield "the turn is with the first who is undecided, and then with the wild's player"
        if len(phase.cards or ()) != len(phase.laid):
            yield "each seat that has laid a card has one lying face down"


class LayingRules(_DemandRules[Laying]):
    leads_to = (Laying, Inspecting)
    turn_rule = "demand.lay"

    def choices(self, table: WorkingTable, phase: Laying, menu: Menu) -> Choices:
        return NOTHING, sum([menu.lay[card] for card in _honest_first(table)], ()), False

    def act(self, table: WorkingTable, phase: Laying, action: Action) -> None:
        lay_demanded(table, phase, _honest_first(table)[0])


class InspectingRules(_DemandRules[Inspecting]):
    leads_to = (Inspecting, Turn)
    turn_rule = "demand.inspect"

    def choices(self, table: WorkingTable, phase: Inspecting, menu: Menu) -> Choices:
        return NOTHING, sum([menu.inspect[seat] for seat in phase.laid], menu.pass_), False

    def act(self, table: WorkingTable, phase: Inspecting, action: Action) -> None:
        if type(action) is not Challenge or action.target is None:
            if table.log:
                table.log(ev.Passed(phase.player, "demand.inspect"))
        elif _catches_a_liar(table, phase, action.target) and len(phase.laid) > 1:
            return
        _end(table, phase.player)


def _honest_first(table: WorkingTable) -> list[Card]:
    hand = dict.fromkeys(table.hands[table.turn])
    return sorted(hand, key=partial(is_lie_to_demand, table))


def _catches_a_liar(table: WorkingTable, phase: Inspecting, seat: int) -> bool:
    card = _lying(phase)[seat]
    guilty = is_lie_to_demand(table, card)
    if table.log:
        rule: RuleId = "demand.caught" if guilty else "demand.inspect"
        table.log(ev.Revealed(phase.player, seat, guilty, card, rule))
    if guilty:
        return_to_liar(table, seat, "demand.caught")
    return guilty


def _end(table: WorkingTable, player: int) -> None:
    """Put the cards that still lie beneath the wild. Whoever then holds none has won."""
    lying = _lying(table.phase)
    table.discard_pile = (*table.discard_pile[:-1], *lying.values(), table.discard_pile[-1])
    table.turn = player
    table.end_turn()
    if table.rules.uno_penalty:
        left_with_one = [seat for seat in lying if len(table.hands[seat]) == 1]
        table.exposed = tuple(sorted([*table.exposed, *left_with_one]))
    out = tuple(sorted([seat for seat in lying if not table.hands[seat]]))
    if table.log:
        for seat in lying:
            table.log(ev.Stood(seat, None, None, "demand.beneath"))
        for seat in out:
            table.log(ev.WentOut(seat, "demand.beneath"))
    if out:
        share_round(table, out)
