"""An ordinary turn: its start, the moment after a draw, and a run of several cards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial

from pyuno import events as ev
from pyuno._base.arguments import int_defects
from pyuno._base.rule_ids import RuleId
from pyuno._card_rules.card_rules import NOTHING, PRESS
from pyuno._card_rules.menus import Choices, Menu
from pyuno._engine.drawing import take
from pyuno._engine.launcher import draw
from pyuno._engine.phases.base import AFTER_A_PLAY, PhaseRules
from pyuno._engine.plays import is_lawful
from pyuno._engine.scoring import end_round
from pyuno._engine.working_table import WorkingTable
from pyuno._values.actions import (
    Action,
    Draw,
    Play,
)
from pyuno._values.cards import Card, Cards, faces_of
from pyuno.phases import Drawn, Owing, Run, Turn


class TurnRules(PhaseRules[Turn]):
    leads_to = (*AFTER_A_PLAY, Drawn, Run)

    def choices(self, table: WorkingTable, phase: Turn, menu: Menu) -> Choices:
        top = table.discard_pile[-1].kind
        if not (table.draw_pile or table.spare_cards()):
            return table.cards.fitting[table.color][top], menu.pass_, True
        try:
            return menu.turns[table.color][top]
        except KeyError:
            choices = table.cards.fitting[table.color][top], menu.draw, table.rules.must_play
            return menu.turns[table.color].setdefault(top, choices)

    def free_cards(self, phase: Turn, hand: Cards) -> Cards:
        return hand

    def rule(self, table: WorkingTable, phase: Turn, action: Action) -> RuleId:
        return table.cards.draw_rule if type(action) is Draw else "pile.empty"

    def refusal(self, table: WorkingTable, phase: Turn, action: Action) -> RuleId:
        if type(action) is Play:
            return _ban_on_top(table, action.card)
        if not table.spare_cards():
            return "pile.empty"
        if type(action) is Draw:
            return "draw.must_play"
        return PRESS if table.rules.launcher else "draw.before_pass"

    def act(self, table: WorkingTable, phase: Turn, action: Action) -> None:
        player = table.turn
        if type(action) is Draw and not table.rules.launcher:
            cards = table.cards
            enough = partial(_ends_lawfully, table) if cards.most_drawn > 1 else None
            take(table, player, cards.most_drawn, cards.draw_rule, enough)
            if hand := table.hands[player]:  # The draw may have knocked them out.
                table.phase = cards.drawn[hand[-1]]
        elif table.spare_cards():
            draw(table, player, 1, PRESS if type(action) is Draw else "table.timeout")
            table.end_turn()
        else:
            _pass_with_nothing_to_draw(table)

    def defects(self, table: WorkingTable, phase: Turn) -> Iterable[str]:
        return ()


def _ban_on_top(table: WorkingTable, card: Card) -> RuleId:
    ban = table.cards.ban_on_top(card, table.color, table.discard_pile[-1].kind)
    assert ban
    return ban


def _ends_lawfully(table: WorkingTable, hand: Cards) -> bool:
    return is_lawful(table, hand, hand[-1])


def _pass_with_nothing_to_draw(table: WorkingTable) -> None:
    if table.log:
        table.log(ev.Passed(table.turn, "pile.empty"))
    # A timeout passes even with a card to play, and that does not block the round.
    hand = table.hands[table.turn]
    table.passes = 0 if any(is_lawful(table, hand, card) for card in hand) else table.passes + 1
    table.end_turn()
    if table.passes == len(table.active):
        end_round(table, None)


class DrawnRules(PhaseRules[Drawn]):
    leads_to = AFTER_A_PLAY
    goes_on = True

    def free_cards(self, phase: Drawn, hand: Cards) -> Cards:
        return tuple([card for card in hand if card is phase.card])

    def choices(self, table: WorkingTable, phase: Drawn, menu: Menu) -> Choices:
        if phase.card in table.cards.fitting[table.color][table.discard_pile[-1].kind]:
            return table.cards.alone[phase.card], menu.pass_, table.rules.force_play
        return NOTHING, menu.pass_, False

    def rule(self, table: WorkingTable, phase: Drawn, action: Action) -> RuleId:
        return "draw.keep"

    def refusal(self, table: WorkingTable, phase: Drawn, action: Action) -> RuleId:
        if type(action) is Play:
            return (
                _ban_on_top(table, action.card) if action.card is phase.card else "draw.only_drawn"
            )
        return "draw.once" if type(action) is Draw else "draw.force_play"

    def act(self, table: WorkingTable, phase: Drawn, action: Action) -> None:
        if table.log:
            table.log(ev.Passed(table.turn, "draw.keep"))
        table.end_turn()

    def defects(self, table: WorkingTable, phase: Drawn) -> Iterator[str]:
        hand = faces_of(table.hands[table.turn])
        if phase.card not in hand or len(hand) < 2:
            yield f"seat {table.turn} must hold the drawn card, {phase.card}, and one more"
        if table.rules.launcher:
            yield "a press of the launcher ends the turn, so no card can have just been drawn"


class RunRules(PhaseRules[Run]):
    leads_to = (Turn, Owing, Run)
    goes_on = True

    def choices(self, table: WorkingTable, phase: Run, menu: Menu) -> Choices:
        return table.cards.with_symbol[table.discard_pile[-1].kind], (), False

    def refusal(self, table: WorkingTable, phase: Run, action: Action) -> RuleId:
        run = table.cards.kinds[table.discard_pile[-1].kind].runs
        assert run
        return run.finish

    def act(self, table: WorkingTable, phase: Run, action: Action) -> None:
        if len(table.hands[table.turn]) == 1 and table.rules.uno_penalty:
            table.exposed = (table.turn,)
        table.end_turn()

    def defects(self, table: WorkingTable, phase: Run) -> Iterator[str]:
        top, held = table.discard_pile[-1].kind, faces_of(table.hands[table.turn])
        run = table.cards.kinds[top].runs
        if not run or table.cards.with_symbol[top].isdisjoint(held):
            yield "a run needs a card on top that keeps the turn, and another like it in hand"
        else:
            most = len(table.cards.physical[0]) if run.adds_up else 0
            yield from int_defects("a run's waiting", phase.waiting, int(run.adds_up), most)
