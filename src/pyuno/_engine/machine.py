"""The engine's entry points: start a game, and carry out an accepted action."""

from __future__ import annotations

from collections.abc import Callable

from pyuno import events as ev
from pyuno._engine import dealing, seating, turns
from pyuno._engine.playing import play_card
from pyuno._engine.table import TURN, Table
from pyuno._values import actions as act
from pyuno._values.cards import Card, Cards, back_of
from pyuno._values.rules import Rules
from pyuno._values.state import State
from pyuno.phases import Drawn, Run


def start(
    rules: Rules,
    players: int,
    seed: int,
    dealer: int | None,
    named: Cards,
    rest: Cards,
    log: Callable[[ev.Event], None] | None,
) -> State:
    """Deal the first round from the ``named`` cards, with the ``rest`` shuffled beneath."""
    empty = State(
        rules=rules,
        hands=((),) * players,
        draw_pile=(),
        discard_pile=(),
        color=None,
        turn=0,
        direction=1,
        phase=TURN,
        dealer=0,
        active=tuple(range(players)),
        scores=(0,) * players,
        seed=seed,
        shuffles=1,
    )
    table = Table(empty, log)
    table.dealer = dealing.draw_for_dealer(table) if dealer is None else dealer
    dealing.deal(table, named + table.shuffle(rest))
    if table.knocked_out:
        seating.settle(table)
    if log:
        log_standing(table, empty, new_turn=True)
    return table.freeze()


def perform(table: Table, action: act.Action) -> None:
    """Carry out an action that ``legality.accepts``."""
    active = table.active
    if type(action) is act.Play:
        table.move += 1
        play_card(table, action)
    elif type(action) is act.CallUno:
        turns.call_uno(table, action.player)
    elif type(action) is act.Catch:
        turns.catch(table, action.player, action.target)
    elif type(action) is act.Leave:
        table.move += 1
        seating.leave(table, action.player)
    elif type(action) is act.Join:
        table.move += 1
        seating.join(table)
    else:
        table.move += 1
        table.jump_open = False
        if table.exposed and table.rules.catch_until == "next_action":
            table.exposed = ()
        if type(action) is act.Draw:
            turns.draw(table)
        elif type(action) is act.Pass:
            turns.pass_turn(table)
        elif type(action) is act.ChooseColor:
            turns.choose_color(table, action.color)
        elif type(action) is act.Challenge:
            turns.challenge(table)
        elif type(action) is act.Deal:
            dealing.next_round(table)
        else:
            seating.time_out(table)
    if table.active is not active:
        seating.settle(table)


def perform_and_log(table: Table, before: State, action: act.Action) -> None:
    perform(table, action)
    off_turn = isinstance(action, act.CallUno | act.Catch | act.Leave | act.Join)
    same_turn = off_turn or isinstance(table.phase, Drawn | Run)
    log_standing(table, before, new_turn=not same_turn or table.turn != before.turn)


def log_standing(table: Table, before: State, *, new_turn: bool) -> None:
    """Log what is simplest to tell by comparing the table with how it was."""
    assert table.log
    for seat in before.exposed:
        if seat not in table.exposed:
            table.log(ev.ExposureEnded(seat, "uno.window"))
    for seat in table.exposed:
        if seat not in before.exposed:
            table.log(ev.Exposed(seat, "uno.exposed"))
    back = _showing(table.draw_pile)
    if back and (table.draw_pile is not before._draw_pile):
        table.log(ev.BackShown(back, "flip.backs"))
    if new_turn and not table.between_rounds():
        table.log(ev.TurnStarted(table.turn, "turn.order"))


def _showing(pile: Cards) -> Card | None:
    return back_of(pile[0]) if pile else None
