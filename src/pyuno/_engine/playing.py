"""Laying a card, from the hand to whoever is next."""

from __future__ import annotations

from typing import Literal

from pyuno import events as ev
from pyuno._card_rules.behaviors import Behavior
from pyuno._card_rules.card_rules import TURN
from pyuno._engine import scoring
from pyuno._engine.calls import counting_early_call
from pyuno._engine.card_effects import CARD_EFFECTS, shed_color
from pyuno._engine.drawing import owe_color
from pyuno._engine.face_down import await_cards, lay_claim, lay_demanded
from pyuno._engine.penalties import PENALTIES, penalty_for
from pyuno._engine.plays import play_rule
from pyuno._engine.power import turn_for_play
from pyuno._engine.turn_effects import Way, next_player
from pyuno._engine.working_table import WorkingTable, without
from pyuno._values.actions import Play
from pyuno._values.cards import Card, back_of, face_of, faces_of
from pyuno.phases import Drawn, Laying, NameColor, Owing, Phase, Run


def play_card(table: WorkingTable, play: Play) -> None:
    player: int = play.player
    card = play.card
    cards = table.cards
    phase = table.phase
    kind: Behavior = cards.kinds[card.kind]
    if cards.has_ways:
        if type(phase) is Laying:
            lay_demanded(table, phase, card)
            return
        kind = cards.acting(play)

    hand = [*table.hands[player]]
    faces = faces_of(table.hands[player]) if cards.two_sided else hand
    # Of two equal faces, this takes the one just drawn, or else the one held longest.
    place: int = 0
    onward: int = 1
    if type(phase) is Drawn:
        place = onward = -1
    while faces[place] is not card:
        place += onward
    laid = hand.pop(place)
    if table.log:
        _log_play(table, play, laid)
    if table.called_early:
        play = counting_early_call(table, play)
    table.hands[player] = tuple(hand)
    table.exposed = ()
    table.passes = 0
    if cards.has_ways:
        if play.claim:
            lay_claim(table, play)
            return
        turn_for_play(table, play)
    table.discard_pile += (laid,)
    color_before = table.color
    table.color = card.color or play.color
    table.phase = TURN
    table.jump_open = kind.opens_jump

    if play.more:
        waiting = getattr(phase, "waiting", 0) + 1 if kind.runs and kind.runs.adds_up else 0
        table.turn, table.phase, table.jump_open = player, Run(waiting=waiting), False
    elif not kind.effects and len(hand) > 1:
        table.turn = table.after(player)
    else:
        resolve(table, play, kind, phase, color_before)


def _log_play(table: WorkingTable, play: Play, laid: Card) -> None:
    assert table.log
    player, card, rule = play.player, play.card, play_rule(table, play)
    if play.claim:
        table.log(ev.LaidFaceDown(player, card, play.claim, play.color, play.target, rule))
    else:
        words = play.color, play.target, play.more
        table.log(ev.Played(player, card, *words, back_of(laid), rule, flex=play.flex))
    if play.uno:
        table.log(ev.UnoCalled(player, "uno.call"))


def resolve(
    table: WorkingTable, play: Play, kind: Behavior, phase: Phase, color_before: str | None
) -> None:
    """Carry out a card that is down, given the phase and colour that it was laid in."""
    player, rest_of_hand = play.player, table.hands[play.player]
    way: Way = "flexed" if play.flex else "played" if player == table.turn else "jumped"
    owed_for, count, covered = play.card, kind.draws, table.discard_pile[-2]
    answer, waiting = None, 0
    if phase is TURN:
        pass  # The usual case: nothing is waiting or owed.
    elif type(phase) is Run and (waiting := phase.waiting):
        count, table.jump_open = count * (1 + waiting), False
    elif type(phase) is Owing and (answer := table.cards.answer(play.card, phase.card)):
        count += phase.count
        if answer.spent:
            way, owed_for, table.jump_open = "spent", phase.card, False
    elif type(phase) is Owing or type(phase) is NameColor:
        way = "jumped"
        count = getattr(phase, "count", count)  # Its twin is cancelled, but not what lay beneath.
        if table.log:
            table.log(ev.PenaltyCancelled(table.turn, "jump_in.cancel"))

    out = _move_cards(table, play, kind) if kind.moves_cards or len(rest_of_hand) < 2 else None
    if out is not None and _goes_out(table, out):
        if (answer or kind.penalty) and without(table.active, out):
            victim = next_player(table, kind, player, way, waiting)
            _final_penalty(table, table.after(out) if victim == out else victim, owed_for, count)
        scoring.end_round(table, out)
        return

    table.turn = next_player(table, kind, player, way, waiting)
    if penalty := (table.cards.kinds[owed_for.kind] if answer else kind).penalty:
        test = kind.hand_test
        if test and test.challengeable and player != table.turn and player in table.active:
            evidence, top = faces_of(rest_of_hand), face_of(covered) if test.heeds_top else None
            owing = Owing(owed_for, count, player, color_before, evidence, top_before=top)
        else:
            owing = table.cards.owing[owed_for, count]
        PENALTIES[type(penalty)].owe(table, owing, answer.rule if answer else penalty._rule)
    elif kind.demands:
        await_cards(table, player, {}, table.opponents_of(player))
    elif kind.flips and table.color is None:  # It has uncovered a wild.
        table.turn = player if player in table.active else table.turn
        then: Literal["pass", "play"] = "pass" if player in table.active else "play"
        owe_color(table, NameColor(then), "flip.uncovered_wild")


def _move_cards(table: WorkingTable, play: Play, kind: Behavior) -> int | None:
    """Move cards as the card says, expose who must call UNO, and return who now holds none."""
    player = play.player
    if kind.sheds:
        shed_color(table, play)
    receivers = {player}
    for effect in kind.card_effects if table.hands[player] else kind.last_card_effects:
        receivers.update(CARD_EFFECTS[type(effect)](table, play, effect, kind.cites[type(effect)]))
    out = None
    for seat in sorted(receivers):
        size = len(table.hands[seat])
        if size == 1 and table.rules.uno_penalty and not (play.uno and seat == player):
            table.exposed += (seat,)
        elif not size and seat in table.active:
            out = seat
    return out


def _goes_out(table: WorkingTable, seat: int) -> bool:
    """Record that a hand is empty, and tell whether that ends the round."""
    play_on = table.rules.play_on
    if table.log:
        table.log(ev.WentOut(seat, "play_on.out" if play_on else "round.out"))
    if play_on:
        table.finished += (seat,)
        table.active = without(table.active, seat)
    return not play_on or len(table.active) < 2


def _final_penalty(table: WorkingTable, victim: int, card: Card, count: int) -> None:
    if table.rules.last_card_draws:
        penalty_for(table, card).pay(table, victim, count, "round.final_penalty")
    elif table.log:
        table.log(ev.PenaltyCancelled(victim, "round.no_final_penalty"))
