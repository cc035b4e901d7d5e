"""Cards going from the draw pile to a hand, and what happens when a hand gets too big."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from pyuno import events as ev
from pyuno._base.rule_ids import RuleId
from pyuno._engine.face_down import take_back
from pyuno._engine.working_table import WorkingTable, without
from pyuno._values.cards import Cards, backs_of, faces_of, turned_up
from pyuno.phases import NameColor

HandEvent = TypeVar("HandEvent", ev.Dealt, ev.Drew, ev.Discarded, ev.HandChanged)


def hand_event(
    table: WorkingTable, kind: type[HandEvent], player: int, cards: Cards, rule: RuleId
) -> HandEvent:
    partners = table.partners(player) if table.rules.open_partners else ()
    return kind(player, len(cards), faces_of(cards), backs_of(cards), rule, partners=partners)


def take(
    table: WorkingTable,
    player: int,
    count: int,
    rule: RuleId,
    enough: Callable[[Cards], bool] | None = None,
) -> None:
    """Give a player ``count`` cards, or as many as exist, or fewer once the hand is ``enough``."""
    hand: Cards = table.hands[player]
    if limit := table.rules.hand_limit:
        count = min(count, limit - len(hand))
    while count and (table.draw_pile or reshuffle(table)):
        if enough:
            count = _how_many(hand, table.draw_pile[:count], enough) or count
        cards: Cards = table.draw_pile[:count]
        table.draw_pile = table.draw_pile[count:]
        table.hands[player] = hand = hand + cards
        count -= len(cards)
        if table.log:
            table.log(hand_event(table, ev.Drew, player, cards, rule))
    if table.exposed and len(hand) > 1:
        table.exposed = without(table.exposed, player)
    if limit and len(hand) == limit:
        _knock_out(table, player)


def _how_many(hand: Cards, cards: Cards, enough: Callable[[Cards], bool]) -> int | None:
    sizes = range(1, len(cards) + 1)
    return next((size for size in sizes if enough(hand + cards[:size])), None)


def reshuffle(table: WorkingTable) -> bool:
    """Shuffle all discards but the top card in beneath the draw pile, if there are any."""
    spent = table.discard_pile[:-1]
    if spent:
        table.draw_pile += table.shuffle(turned_up(spent) if table.cards.hides else spent)
        table.discard_pile = table.discard_pile[-1:]
        table.set_aside = 0
        if table.log:
            table.log(ev.Reshuffled(len(spent), "pile.reshuffle"))
    return bool(spent)


def owe_color(table: WorkingTable, phase: NameColor, rule: RuleId) -> None:
    table.phase = phase
    if table.log:
        table.log(ev.ColorOwed(table.turn, rule))


def naming_rule(table: WorkingTable, phase: NameColor) -> RuleId:
    if phase.then == "draw" and (penalty := table.cards.kinds[table.discard_pile[-1].kind].penalty):
        return penalty._rule
    # Once someone has finished, the wild was uncovered by the Flip that they went out with.
    return "flip.uncovered_wild" if phase.then == "pass" or table.finished else "first_card.wild"


def name_color(table: WorkingTable, player: int, color: str | None, rule: RuleId) -> None:
    """Put a colour in force. With ``None``, it is the one that the player holds most of."""
    if color is None:
        held = [card.color for card in table.hands[player]]
        color = max(table.cards.colors[table.side], key=held.count)
    table.color = color
    if table.log:
        table.log(ev.ColorChosen(player, color, rule))


def withdraw(table: WorkingTable, player: int) -> Cards:
    """Take a player out of the round and return the hand. ``seating.settle`` moves the turn."""
    if player == table.turn and type(table.phase) is NameColor:
        name_color(table, player, None, naming_rule(table, table.phase))
    take_back(table, player, "claim.undecided")
    table.active = without(table.active, player)
    table.called_early &= player != table.turn
    table.exposed = without(table.exposed, player)
    hand, table.hands[player] = table.hands[player], ()
    return hand


def why_out(table: WorkingTable, player: int) -> RuleId:
    if player in table.gone:
        return "table.leave"
    return "play_on.out" if player in table.finished else "hand_limit.out"


def _knock_out(table: WorkingTable, player: int) -> None:
    hand = withdraw(table, player)
    table.discard_pile = hand + table.discard_pile
    table.set_aside += len(hand)
    table.knocked_out += (player,)
    if table.log:
        table.log(ev.KnockedOut(player, "hand_limit.out"))
