"""A card lies face down with a claim, which each opponent challenges or lets pass."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

from pyuno import events as ev
from pyuno._base.rule_ids import RuleId
from pyuno._card_rules.card_rules import LIE_CARDS, NOTHING, TURN
from pyuno._card_rules.menus import Actions, Choices, Menu
from pyuno._engine.launcher import draw
from pyuno._engine.penalties import return_to_liar
from pyuno._engine.phases.base import PhaseRules
from pyuno._engine.playing import resolve
from pyuno._engine.power import turn_for_play
from pyuno._engine.ways import is_lie
from pyuno._engine.working_table import WorkingTable, without
from pyuno._values.actions import Action, Challenge, Play
from pyuno._values.cards import FaceDown
from pyuno.phases import Claimed, NameColor, Owing, Turn


class ClaimedRules(PhaseRules[Claimed]):
    leads_to = (Claimed, Turn, Owing, NameColor)
    turn_rule = "claim.decide"
    goes_on = True

    def choices(self, table: WorkingTable, phase: Claimed, menu: Menu) -> Choices:
        return NOTHING, menu.pass_or_challenge, False

    def offers_out_of_turn(self, phase: Claimed, menu: Menu) -> Actions:
        return menu.pass_or_challenge if menu.player in phase.undecided else ()

    def refusal(self, table: WorkingTable, phase: Claimed, action: Action) -> RuleId:
        return "claim.decide"

    def act(self, table: WorkingTable, phase: Claimed, action: Action) -> None:
        seat: int = action.player  # type: ignore[union-attr]
        if type(action) is Challenge:
            _challenge(table, phase, seat)
            return
        if table.log:
            table.log(ev.Passed(seat, "claim.decide"))
        _wait_for(table, phase, without(phase.undecided, seat))

    def carry_on(self, table: WorkingTable, phase: Claimed) -> None:
        if phase.card:
            _wait_for(table, phase, tuple([s for s in phase.undecided if s in table.active]))
        else:  # It has gone with its owner.
            table.turn = phase.player
            table.end_turn()

    def defects(self, table: WorkingTable, phase: Claimed) -> Iterator[str]:
        cards, claim = table.cards, phase.claim
        if claim not in cards.claims or cards.ban_on_top(
            claim, table.color, table.discard_pile[-1].kind
        ):
            yield f"{claim} cannot have been claimed here"
            return
        kind = cards.kinds[claim.kind]
        if phase.color not in (cards.colors[0] if kind.names_color else [None]):
            yield f"the colour that goes with the claim {claim} is missing or impossible"
        if phase.target not in [
            None,
            *without(tuple(range(len(table.hands))), phase.player) * kind.targets,
        ]:
            yield f"the target that goes with the claim {claim} is impossible"
        if not (phase.card and phase.player in table.active):
            yield "a claim needs a card, from a player who is in"
        elif phase.undecided[:1] != (table.turn,) or not {*phase.undecided} <= {
            *table.opponents_of(phase.player)
        }:
            yield "undecided must list opponents who are in, starting with the one on turn"
        if table.exposed:
            yield "nobody can be exposed while a claim is undecided"


def _wait_for(table: WorkingTable, phase: Claimed, undecided: tuple[int, ...]) -> None:
    if undecided:
        table.turn, table.phase = undecided[0], attrs.evolve(phase, undecided=undecided)
    else:
        _stand(table, phase, "claim.stands")


def _challenge(table: WorkingTable, phase: Claimed, challenger: int) -> None:
    assert phase.card
    guilty = is_lie(table, phase.card, phase.claim)
    rule: RuleId = "claim.true"
    if guilty:
        rule = "claim.caught" if phase.card in table.cards.true_claim else "claim.regular"
    if table.log:
        table.log(ev.Revealed(challenger, phase.player, guilty, phase.card, rule))
    if guilty:
        return_to_liar(table, phase.player, rule)
        table.turn = phase.player
        table.end_turn()
    elif table.hands[phase.player]:
        _stand(table, phase, rule)
        if challenger in table.active and not table.between_rounds():
            draw(table, challenger, LIE_CARDS[rule], rule)  # After any exchange of hands.
    else:
        draw(table, challenger, LIE_CARDS[rule], rule)  # Before the round is scored.
        _stand(table, phase, rule)


def _stand(table: WorkingTable, phase: Claimed, rule: RuleId) -> None:
    """Put the card on the discards, and carry out what was claimed."""
    assert phase.card
    play = Play(phase.player, phase.claim, phase.color, phase.target, phase.uno)
    if table.log:
        table.log(ev.Stood(play.player, play.card, play.color, rule))
    color_before, table.color = table.color, play.color or play.card.color
    table.discard_pile += (FaceDown(phase.claim, phase.card),)
    table.turn, table.phase = play.player, TURN
    turn_for_play(table, play)
    resolve(table, play, table.cards.acting(play), TURN, color_before)
