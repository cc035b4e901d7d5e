"""Cards that lie face down between a hand and the discards. The phase holds them meanwhile."""

from __future__ import annotations

from pyuno import events as ev
from pyuno._base.rule_ids import RuleId
from pyuno._engine.working_table import WorkingTable, without
from pyuno._values.actions import Play
from pyuno._values.cards import Card
from pyuno.phases import Claimed, Inspecting, Laying, _lying, _with_lying


def lay_claim(table: WorkingTable, play: Play) -> None:
    assert play.claim
    undecided = table.opponents_of(play.player)
    table.turn = undecided[0]
    table.phase = Claimed(
        play.player, play.claim, play.color, play.target, play.uno, undecided, play.card
    )


def lay_demanded(table: WorkingTable, phase: Laying, card: Card) -> None:
    """Move a card from the hand of the player on turn to the table."""
    player, hand = table.turn, [*table.hands[table.turn]]
    hand.remove(card)
    table.hands[player] = tuple(hand)
    table.exposed = without(table.exposed, player)
    if table.log:
        table.log(ev.LaidFaceDown(player, card, None, table.color, None, "demand.lay"))
    await_cards(table, phase.player, _lying(phase) | {player: card}, phase.undecided[1:])


def await_cards(
    table: WorkingTable, player: int, lying: dict[int, Card], undecided: tuple[int, ...]
) -> None:
    """Wait for the next card that ``player`` has demanded, or once all lie, for a challenge."""
    laid = player, tuple(lying), tuple(lying.values())
    table.phase = Laying(*laid, undecided) if undecided else Inspecting(*laid)
    table.turn = undecided[0] if undecided else player


def take_back(table: WorkingTable, seat: int, rule: RuleId) -> None:
    """Return a seat's face-down card, if it has one, to its hand."""
    lying = _lying(table.phase)
    if card := lying.pop(seat, None):
        table.hands[seat] += (card,)
        table.phase = _with_lying(table.phase, lying)
        if table.log:
            table.log(ev.TookBack(seat, card, rule))


def take_all_back(table: WorkingTable) -> None:
    for seat in _lying(table.phase):
        take_back(table, seat, "claim.undecided")
