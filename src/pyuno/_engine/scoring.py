"""The end of a round, and of the game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from operator import add
from typing import Any

from pyuno import events as ev
from pyuno._base.rule_ids import RuleId
from pyuno._engine.face_down import take_all_back
from pyuno._engine.working_table import WorkingTable
from pyuno._values.cards import faces_of
from pyuno.phases import GameOver, RoundOver

Seats = tuple[int, ...]


def _score_round(table: WorkingTable, winners: Seats, rule: RuleId) -> Seats:
    points = [*map(table.cards.points, table.hands)]
    for seat in table.knocked_out:
        points[seat] = table.rules.knockout_points
    if table.rules.scoring == "winner":
        for seat in winners:
            points[seat] = 0
        pot, points = sum(points), [0] * len(points)
        for seat in winners:
            points[seat] = pot
    else:
        for seat in table.gone:
            points[seat] = 0
    table.scores = tuple(map(add, table.scores, points))
    _close_round(table, winners, tuple(points), rule)
    return winners


def end_round(table: WorkingTable, winner: int | None, unwon: RuleId = "pile.blocked") -> None:
    """Score a round that a seat has won, or with ``None`` one that ended by the rule ``unwon``."""
    take_all_back(table)
    rule = unwon if winner is None else _scoring_rule(table, winner)
    _go_on(table, _score_round(table, _round_winners(table, winner), rule))


def share_round(table: WorkingTable, winners: Seats) -> None:
    """Score a round in which these seats went out together."""
    _go_on(table, _score_round(table, winners, _scoring_rule(table, winners[0])))


def _go_on(table: WorkingTable, winners: Seats) -> None:
    """Lead from a round that is scored to the next, or to the end of the game."""
    rules = table.rules
    if rules.target_score is None:
        best = winners or _with_teams(table, _lowest(table.active, partial(_hand_value, table)))
        _end_game(table, winners, best, "game.single_round")
        return
    seated = table.seated()
    reached = tuple([seat for seat in seated if table.scores[seat] >= rules.target_score])
    if not reached:
        _await_deal(table, winners)
    elif rules.scoring == "winner":
        best = _with_teams(table, _lowest(winners, partial(_total, table)))
        _end_game(table, winners, best, "game.target")
    elif rules.scoring == "lowest" or reached == seated:
        rule: RuleId = "score.lowest" if rules.scoring == "lowest" else "score.elimination"
        _end_game(table, winners, _lowest(seated, table.scores.__getitem__), rule)
    else:
        _eliminate(table, winners, reached)


def stop_game(table: WorkingTable) -> None:
    """End the game now. The best total wins, and then the lowest hand."""
    take_all_back(table)
    if type(phase := table.phase) is RoundOver:
        winners = phase.round_winners
    else:
        winners = _score_round(table, _round_winners(table, None), "table.stop")

    def standing(seat: int) -> tuple[int, bool, int]:
        # An empty hand is the best for whoever went out, and the worst for anyone else.
        took_no_part = seat in table.knocked_out or not (table.hands[seat] or seat in winners)
        return _total(table, seat), took_no_part, _hand_value(table, seat)

    _end_game(table, winners, _with_teams(table, _lowest(table.seated(), standing)), "table.stop")


def _total(table: WorkingTable, seat: int) -> int:
    """Return a seat's score with the sign that makes lower better."""
    return table.scores[seat] * (-1 if table.rules.scoring == "winner" else 1)


def _hand_value(table: WorkingTable, seat: int) -> int:
    return table.cards.points(table.hands[seat])


def walk_over(table: WorkingTable) -> None:
    """End the round, and perhaps the game, because someone left only one side in it."""
    take_all_back(table)
    if type(phase := table.phase) is RoundOver:
        winners = phase.round_winners
    else:
        winners = _round_winners(table, table.active[0])
        _close_round(table, winners, (0,) * len(table.hands), "table.last_seated")
    if table.rules.target_score is None:
        _end_game(table, winners, winners, "table.last_seated")
    elif table.one_side(table.seated()):
        _end_game(table, winners, table.seated(), "table.last_seated")
    else:
        _await_deal(table, winners)


def _round_winners(table: WorkingTable, winner: int | None) -> Seats:
    return table.finished[:1] or (() if winner is None else _with_teams(table, (winner,)))


def _with_teams(table: WorkingTable, seats: Seats) -> Seats:
    if not table.rules.teams:
        return seats
    winning = set(map(table.rules.team_of, seats))
    return tuple([seat for seat in table.seated() if table.rules.team_of(seat) in winning])


def _lowest(seats: Seats, key: Callable[[int], Any]) -> Seats:
    least = min(map(key, seats))
    return tuple([seat for seat in seats if key(seat) == least])


def _scoring_rule(table: WorkingTable, winner: int) -> RuleId:
    if table.hands[winner] and not table.finished:
        return "hand_limit.last_standing"
    if table.rules.scoring == "winner":
        return "score.teams" if table.rules.teams else "score.winner"
    return "score.lowest" if table.rules.scoring == "lowest" else "score.elimination"


def _close_round(
    table: WorkingTable, winners: Seats, points: tuple[int, ...], rule: RuleId
) -> None:
    table.exposed, table.jump_open, table.passes = (), False, 0
    table.called_early, table.round_moves, table.stated_presses = False, 0, ()
    table.powerless = ()
    if table.log:
        hands = tuple(map(faces_of, table.hands))
        table.log(ev.RoundEnded(winners, hands, points, table.scores, rule))


def _eliminate(table: WorkingTable, winners: Seats, reached: Seats) -> None:
    for seat in sorted(reached, key=lambda seat: -table.scores[seat]):
        table.gone += (seat,)
        if table.log:
            table.log(ev.Eliminated(seat, "score.elimination"))
    table.active = table.seated()
    if len(table.active) == 1:
        _end_game(table, winners, table.active, "score.elimination")
    else:
        _await_deal(table, winners)


def _await_deal(table: WorkingTable, winners: Seats) -> None:
    table.active = table.seated()
    table.turn = table.clockwise_from(table.dealer)[0]
    table.phase = RoundOver(winners)


def _end_game(table: WorkingTable, round_winners: Seats, winners: Seats, rule: RuleId) -> None:
    if table.rules.target_score is None:
        by_hand = sorted(table.active, key=partial(_hand_value, table))
        others = [*table.finished, *by_hand, *table.knocked_out[::-1]]
    else:
        others = sorted(table.seated(), key=partial(_total, table))
    ranked = [*winners, *others]
    if table.rules.teams:  # A team stands together, at the place of its best member.
        order = [*map(table.rules.team_of, ranked)]
        ranked.sort(key=lambda seat: order.index(table.rules.team_of(seat)))
    ranking = tuple(dict.fromkeys([*ranked, *table.gone[::-1]]))
    table.turn = winners[0]
    table.phase = GameOver(round_winners, winners, ranking)
    if table.log:
        table.log(ev.GameEnded(winners, ranking, table.scores, rule))
