"""Effects that move cards: between hands, from the pile, or over to the other side."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, Final

from pyuno import effects as fx
from pyuno import events as ev
from pyuno._base.rule_ids import RuleId
from pyuno._engine.drawing import hand_event
from pyuno._engine.launcher import draw
from pyuno._engine.power import turn_power
from pyuno._engine.working_table import WorkingTable
from pyuno._values.actions import Play
from pyuno._values.cards import face_of


def shed_color(table: WorkingTable, play: Play) -> None:
    hand, color = table.hands[play.player], play.card.color or play.color
    if shed := tuple([card for card in hand if card.color == color]):
        table.hands[play.player] = tuple([card for card in hand if card.color != color])
        table.discard_pile = table.discard_pile[:-1] + shed + table.discard_pile[-1:]
        if table.log:
            table.log(hand_event(table, ev.Discarded, play.player, shed, "card.discard_color"))


def _draw_now(table: WorkingTable, play: Play, effect: fx.DrawNow, rule: RuleId) -> Iterable[int]:
    for seat in _drawers(table, play, effect):
        if seat in table.active and not table.one_side(table.active):
            draw(table, seat, effect.count, rule)
    return ()


def _drawers(table: WorkingTable, play: Play, effect: fx.DrawNow) -> Iterable[int | None]:
    if effect.who in ("others", "clockwise"):
        return table.opponents_of(play.player)[:: 1 if effect.who == "others" else table.direction]
    return [
        {"next": table.after(play.player), "target": play.target, "self": play.player}[effect.who]
    ]


def _swap(table: WorkingTable, play: Play, effect: fx.Effect, rule: RuleId) -> Iterable[int]:
    # An earlier effect of the same card may have knocked out either of the two.
    if play.player in table.active and play.target is not None and play.target in table.active:
        return _move_hands(table, ((play.player, play.target), (play.target, play.player)), rule)
    return ()


def _rotate(table: WorkingTable, play: Play, effect: fx.Effect, rule: RuleId) -> Iterable[int]:
    return _move_hands(table, tuple([(seat, table.after(seat)) for seat in table.active]), rule)


def _pass_left(table: WorkingTable, play: Play, effect: fx.Effect, rule: RuleId) -> Iterable[int]:
    seats = table.active
    return _move_hands(table, tuple(zip(seats, seats[1:] + seats[:1], strict=True)), rule)


def _flip_power(table: WorkingTable, play: Play, effect: fx.Effect, rule: RuleId) -> Iterable[int]:
    turn_power(table, table.active, rule)
    return ()


def _move_hands(table: WorkingTable, moves: tuple[tuple[int, int], ...], rule: RuleId) -> list[int]:
    before = table.hands.copy()
    for giver, receiver in moves:
        table.hands[receiver] = before[giver]
    if table.log:
        table.log(ev.HandsMoved(moves, rule))
        _announce(table, [giver for giver, _ in moves], rule)
    return [receiver for _, receiver in moves]


def _shuffle_hands(
    table: WorkingTable, play: Play, effect: fx.Effect, rule: RuleId
) -> Iterable[int]:
    pool = table.shuffle(tuple([card for seat in table.active for card in table.hands[seat]]))
    order = table.clockwise_from(play.player)
    for place, seat in enumerate(order):
        table.hands[seat] = pool[place :: len(order)]
    if table.log:
        table.log(ev.HandsShuffled(play.player, rule))
        _announce(table, order, rule)
    return order


def flip(table: WorkingTable, rule: RuleId) -> Iterable[int]:
    turn_over = table.cards.turned_over.__getitem__
    discards = tuple(map(turn_over, table.discard_pile))
    table.discard_pile = discards[: table.set_aside] + discards[table.set_aside :][::-1]
    table.draw_pile = tuple(map(turn_over, table.draw_pile[::-1]))
    table.hands = [tuple(map(turn_over, hand)) for hand in table.hands]
    table.side = 1 - table.side
    table.color = table.discard_pile[-1].color
    if table.log:
        table.log(ev.Flipped(table.side, face_of(table.discard_pile[-1]), rule))
        _announce(table, table.active, rule)
    return ()


def _announce(table: WorkingTable, seats: Iterable[int], rule: RuleId) -> None:
    assert table.log
    for seat in seats:
        table.log(hand_event(table, ev.HandChanged, seat, table.hands[seat], rule))


# Each handler returns the seats that received a whole hand.
CARD_EFFECTS: Final[dict[type, Callable[[WorkingTable, Play, Any, RuleId], Iterable[int]]]] = {
    fx.DrawNow: _draw_now,
    fx.SwapHands: _swap,
    fx.RotateHands: _rotate,
    fx.PassHandsLeft: _pass_left,
    fx.FlipPower: _flip_power,
    fx.ShuffleHands: _shuffle_hands,
    fx.Flip: lambda table, play, effect, rule: flip(table, rule),
}
