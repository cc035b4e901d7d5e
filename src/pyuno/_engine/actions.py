"""One entry for each action: when it is accepted, by which rule, and what it does."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable
from functools import partial
from typing import Any, Final, Generic, TypeVar

import attrs

from pyuno import events as ev
from pyuno._base.closed import closed
from pyuno._base.rule_ids import RuleId
from pyuno._card_rules.bans import BLUFFS
from pyuno._engine import calls, hosting, launcher, seating
from pyuno._engine.drawing import why_out
from pyuno._engine.legality import listed, play_refusal
from pyuno._engine.phases import PHASES
from pyuno._engine.playing import play_card
from pyuno._engine.plays import hand_obstacle, play_rule
from pyuno._engine.ways import is_lie, is_lie_to_demand
from pyuno._engine.working_table import WorkingTable
from pyuno._values import actions as act
from pyuno._values.cards import faces_of
from pyuno.phases import Claimed, GameOver, Laying, NameColor, Owing, _Demand

A = TypeVar("A")


@attrs.frozen
class ActionRules(Generic[A]):
    perform: Callable[[WorkingTable, A], None]
    rule: RuleId | Callable[[WorkingTable, A], RuleId]
    """The rule that allows it, or that makes it a bluff."""
    refusal: Callable[[WorkingTable, A], RuleId | None]
    """Why it is not listed. A host's action never is, and is accepted if this gives ``None``."""
    takes_turn: bool = False
    moves: int = 1
    """What it adds to ``state.move``."""


def _reason_to_refuse_anything(table: WorkingTable, action: Any) -> RuleId | None:
    if action.player not in table.seated():
        return "table.seat"
    if table.between_rounds():
        return PHASES[type(table.phase)].refusal(table, table.phase, action)
    if action.player not in table.active:
        return why_out(table, action.player)
    return None


def _play_rule(table: WorkingTable, play: act.Play) -> RuleId:
    if type(table.phase) is Laying:
        return "demand.lie" if is_lie_to_demand(table, play.card) else "demand.lay"
    if play.claim and is_lie(table, play.card, play.claim):
        return "claim.lie"
    if play.flex:
        return play_rule(table, play)
    hand = faces_of(table.hands[play.player])
    return hand_obstacle(table, play.player, hand, play.card) or play_rule(table, play)


def _take_turn(table: WorkingTable, action: Any) -> None:
    phase = table.phase
    rules = PHASES[type(phase)]
    table.jump_open = table.called_early = False
    if (
        table.exposed
        and table.rules.catch_until == "next_action"
        and rules.ends_catching(table, phase)
    ):
        table.exposed = ()
    if table.log and type(action) is act.Timeout:
        table.log(ev.TimedOut(table.turn, "table.timeout"))
    rules.act(table, phase, action)


def _phase_refusal(table: WorkingTable, action: Any) -> RuleId:
    if action.player != table.turn and type(table.phase) is not Claimed:
        return "turn.order"
    if type(action) is act.ChooseColor and type(table.phase) is not NameColor:
        return "color.already_set"
    return PHASES[type(table.phase)].refusal(table, table.phase, action)


def _challenge_refusal(table: WorkingTable, action: act.Challenge) -> RuleId:
    if action.target is not None and act.Challenge(action.player) in listed(table, action.player):
        return "challenge.whom"
    if isinstance(table.phase, Claimed | _Demand):
        return PHASES[type(table.phase)].turn_rule
    open_to_victim = type(table.phase) is Owing and table.phase.accused is not None
    return "challenge.victim" if open_to_victim else "challenge.nothing"


def _phase_rule(table: WorkingTable, action: act.Action) -> RuleId:
    return PHASES[type(table.phase)].rule(table, table.phase, action)


def _timeout_obstacle(table: WorkingTable, action: act.Timeout) -> RuleId | None:
    on_turn = action.player == table.turn
    return None if on_turn else _reason_to_refuse_anything(table, action) or "turn.order"


ACTIONS: Final[dict[type, ActionRules[Any]]] = closed(
    act.Action,
    {
        act.Play: ActionRules(play_card, _play_rule, play_refusal, takes_turn=True),
        act.Draw: ActionRules(_take_turn, _phase_rule, _phase_refusal, takes_turn=True),
        act.Pass: ActionRules(_take_turn, _phase_rule, _phase_refusal, takes_turn=True),
        act.ChooseColor: ActionRules(_take_turn, _phase_rule, _phase_refusal, takes_turn=True),
        act.Challenge: ActionRules(_take_turn, _phase_rule, _challenge_refusal, takes_turn=True),
        act.Deal: ActionRules(_take_turn, _phase_rule, lambda *_: "deal.between_rounds", True),
        act.CallUno: ActionRules(calls.call, calls.call_rule, calls.call_refusal, moves=0),
        act.Catch: ActionRules(calls.catch, "uno.catch", calls.catch_refusal, moves=0),
        act.Timeout: ActionRules(_take_turn, "table.timeout", _timeout_obstacle, takes_turn=True),
        act.Leave: ActionRules(seating.leave, "table.leave", seating.leave_obstacle),
        act.Join: ActionRules(seating.join, "table.join", seating.join_obstacle),
        act.Penalize: ActionRules(hosting.penalize, "table.penalize", _reason_to_refuse_anything),
        act.Launch: ActionRules(
            launcher.launch, "launcher.stated", launcher.launch_obstacle, moves=0
        ),
        act.Stop: ActionRules(hosting.stop, "table.stop", hosting.stop_obstacle),
    },
)


def refusal(table: WorkingTable, action: act.Action) -> RuleId | None:
    """Return the rule that refuses an action, or ``None`` if it is accepted."""
    if type(table.phase) is GameOver:
        return PHASES[GameOver].refusal(table, table.phase, action)
    if isinstance(action, act.HostAction):
        return ACTIONS[type(action)].refusal(table, action)
    if 0 <= action.player < len(table.hands) and action in listed(table, action.player):
        return None
    rule = _reason_to_refuse_anything(table, action) or ACTIONS[type(action)].refusal(table, action)
    assert rule
    return rule


def bluffs_among(table: WorkingTable, actions: tuple[act.Action, ...]) -> tuple[act.Play, ...]:
    """Return the listed plays that are bluffs. They come after the others, so most go unasked."""
    plays = [action for action in actions if type(action) is act.Play]
    if not plays or not _is_bluff(table, plays[-1]):
        return ()
    return tuple(plays[bisect(plays, False, key=partial(_is_bluff, table)) :])


def _is_bluff(table: WorkingTable, play: act.Play) -> bool:
    return _play_rule(table, play) in BLUFFS


def allowing_rule(table: WorkingTable, action: act.Action) -> RuleId:
    rule = ACTIONS[type(action)].rule
    return rule if isinstance(rule, str) else rule(table, action)
