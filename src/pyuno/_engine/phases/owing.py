"""A penalty is owed: it is paid, answered or challenged."""

from __future__ import annotations

from collections.abc import Iterator

from pyuno import events as ev
from pyuno._base.rule_ids import RuleId
from pyuno._card_rules.answers import Answer, answer_to
from pyuno._card_rules.card_rules import FAILED_CHALLENGE_CARDS, TURN
from pyuno._card_rules.menus import Choices, Menu
from pyuno._engine.penalties import penalty_for
from pyuno._engine.phases.base import PhaseRules
from pyuno._engine.working_table import WorkingTable
from pyuno._values.actions import (
    Action,
    Challenge,
    Play,
    Timeout,
)
from pyuno._values.cards import face_of
from pyuno.phases import Owing, Turn


class OwingRules(PhaseRules[Owing]):
    leads_to = (Turn, Owing)

    def choices(self, table: WorkingTable, phase: Owing, menu: Menu) -> Choices:
        answers = table.cards.answering[table.color, table.discard_pile[-1].kind, phase.card.kind]
        return answers, menu.draw if phase.accused is None else menu.draw_or_challenge, False

    def rule(self, table: WorkingTable, phase: Owing, action: Action) -> RuleId:
        return (
            "challenge.victim" if type(action) is Challenge else penalty_for(table, phase.card).rule
        )

    def refusal(self, table: WorkingTable, phase: Owing, action: Action) -> RuleId:
        if type(action) is not Play:
            return "penalty.take"
        kinds = table.cards.kinds
        answer = answer_to(table.rules, kinds[action.card.kind], kinds[phase.card.kind])
        return answer.mismatch if isinstance(answer, Answer) else answer

    def act(self, table: WorkingTable, phase: Owing, action: Action) -> None:
        if type(action) is Challenge:
            _challenge(table, phase)
            return
        if table.log and not table.spare_cards():
            table.log(ev.PenaltyCancelled(table.turn, "pile.empty"))
        penalty = penalty_for(table, phase.card)
        penalty.pay(table, table.turn, phase.count, penalty.rule)
        _after_paying(table, costs_turn=type(action) is Timeout)

    def is_penalty(self, phase: Owing) -> bool:
        return True

    def carry_on(self, table: WorkingTable, phase: Owing) -> None:
        if phase.accused not in table.active:
            table.phase = Owing(phase.card, phase.count)
        super().carry_on(table, phase)

    def defects(self, table: WorkingTable, phase: Owing) -> Iterator[str]:
        cards, card, top = table.cards, phase.card, face_of(table.discard_pile[-1])
        kind = cards.kinds[card.kind] if card in cards.faces else None
        if not kind or not kind.penalty or kind.victim_names_color:
            yield f"{card} gives no penalty"
            return
        if not cards.may_lie_on(top, card):
            yield f"a penalty for {card} cannot be owed with {top} on top"
        yield from cards.penalty_defects(card, phase.count)
        if phase != Owing(card, phase.count) and not (
            kind.challengeable
            and phase.accused in table.active
            and phase.accused != table.turn
            and phase.color_before in cards.colors[table.side]
            and kind.hand_test is not None
            and (
                phase.top_before in cards.faces
                if kind.hand_test.heeds_top
                else not phase.top_before
            )
            and phase.evidence is not None
            and cards.faces.issuperset(phase.evidence)
        ):
            yield f"the accusation that goes with {card} is incomplete or impossible"


def _challenge(table: WorkingTable, phase: Owing) -> None:
    assert phase.accused is not None
    guilty, pay = table.cards.is_bluff(phase), penalty_for(table, phase.card).pay
    rule: RuleId = "challenge.guilty" if guilty else "challenge.innocent"
    if table.log:
        table.log(ev.Challenged(table.turn, phase.accused, guilty, phase.evidence, rule))
    if guilty:
        pay(table, phase.accused, phase.count + table.rules.bluff_penalty, rule)
        table.phase = TURN
    else:
        pay(table, table.turn, phase.count + FAILED_CHALLENGE_CARDS, rule)
        _after_paying(table, costs_turn=False)


def _after_paying(table: WorkingTable, *, costs_turn: bool) -> None:
    if costs_turn or table.rules.penalty_skips:
        table.end_turn()
    else:
        table.phase = TURN
