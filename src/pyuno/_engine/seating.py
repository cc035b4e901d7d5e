"""Players who come, go or fall silent."""

from __future__ import annotations

from pyuno import events as ev
from pyuno._engine import scoring, turns
from pyuno._engine.dealing import next_round
from pyuno._engine.drawing import hand_event, reshuffle, take, withdraw
from pyuno._engine.table import Table
from pyuno.phases import NameColor, Owing, RoundOver, Run, Turn


def leave(table: Table, player: int) -> None:
    if table.log:
        table.log(ev.Left(player, "table.leave"))
    table.gone += (player,)
    if hand := withdraw(table, player):
        table.draw_pile = table.shuffle(table.draw_pile + hand)
        table.passes = 0
    if table.one_side(table.active):
        scoring.walk_over(table)
    elif table.between_rounds() and player == table.turn:
        table.turn = table.clockwise_from(player)[0]


def join(table: Table) -> None:
    player, size = len(table.hands), table.rules.hand_size
    if table.log:
        table.log(ev.Joined(player, "table.join"))
    if len(table.draw_pile) < size:
        reshuffle(table)
    table.hands.append(table.draw_pile[:size])
    table.draw_pile = table.draw_pile[size:]
    table.active += (player,)
    table.scores += (0,)
    if table.log:
        table.log(hand_event(ev.Dealt, player, table.hands[player], "table.join"))


def time_out(table: Table) -> None:
    player, phase = table.turn, table.phase
    if table.log:
        table.log(ev.TimedOut(player, "table.timeout"))
    if type(phase) is RoundOver:
        next_round(table)
    elif type(phase) is NameColor:
        turns.choose_color(table, None)
    elif type(phase) is Owing:
        turns.draw(table)
    elif type(phase) is Run:
        if len(table.hands[player]) == 1 and table.rules.uno_penalty:
            table.exposed = (player,)
        turns.end_turn(table)
    elif type(phase) is Turn and table.spare_cards():
        take(table, player, 1, "table.timeout")
        turns.end_turn(table)
    else:
        turns.pass_turn(table)


def settle(table: Table) -> None:
    """Put the table in order after someone has dropped out of the round."""
    phase = table.phase
    if table.between_rounds():
        return
    if table.one_side(table.active):
        scoring.end_round(table, table.active[0])
    elif table.turn not in table.active:
        owed = type(phase) is Owing or phase == NameColor("draw")
        if owed and table.log:
            left = table.turn in table.gone
            table.log(ev.PenaltyCancelled(table.turn, "table.leave" if left else "hand_limit.out"))
        turns.end_turn(table)
    elif type(phase) is Owing and phase.accused not in table.active:
        table.phase = Owing(phase.card, phase.count)
