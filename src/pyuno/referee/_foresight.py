"""What the statements after a move show of the cards that were unknown before it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import TypeAlias

import attrs

from pyuno._card_rules.card_rules import card_rules
from pyuno._notation.clauses import Clause
from pyuno._notation.list_reader import Listed
from pyuno._notation.meant import lacks_color
from pyuno._notation.one_move import DRAWS
from pyuno._values.actions import Play
from pyuno._values.cards import Card
from pyuno.phases import Drawn
from pyuno.referee._knowledge import Hand, Known, Move, shed_by
from pyuno.referee._reading import hand_of
from pyuno.referee._statements import Said

Taken: TypeAlias = Listed | None

_GOING_OUT = ("went_out", "out", "won", "won_game")


def taken_in(clause: Clause, *, as_count: bool) -> Taken:
    """Return the cards of a draw. "Draws +4" is a count if something is owed, or else a card."""
    cards = clause.cards
    if clause.count is not None and (as_count or cards is None):
        return (None,) * clause.count
    if cards is None:
        return None
    half = len(cards) // 2 if clause.presses is None else 0
    if half and not any(cards[:half]) and all(cards[half:]) and "?" not in clause.text:
        cards = cards[half:] if len(cards) == 2 * half else cards  # "Two cards, R5 and B2"
    return tuple([None if lacks_color(card) else card for card in cards])


def hand_in(clause: Clause) -> Hand:
    if clause.count is not None and clause.cards is None:
        return Hand((), clause.count)
    cards = clause.cards or ((clause.card,) if clause.card else ())
    return hand_of(cards, more=clause.open_ended or clause.meaning == "holds_some").not_empty()


def with_sequel(move: Move, told: Sequence[Said]) -> Move:
    """Add the cards that the move is told to bring to light."""
    draws = [said for said in told if said.meaning in DRAWS and said.clause.presses is None]
    first = takewhile(lambda said: said.seat == draws[0].seat, draws)
    cards = [card for said in first for card in taken_in(said.clause, as_count=True) or ()]
    flips = [said.clause.top for said in told if said.meaning in ("flipped", "top")]
    return attrs.evolve(move, then_drawn=tuple(cards), uncovered=flips[0] if flips else None)


def before(known: Known, move: Move, told: Sequence[Said], following: Sequence[Said]) -> Known:
    """Return the table before a move, with what is told next applied to the unknown cards."""
    play, table = move.action, card_rules(known.public.rules)
    for said in () if isinstance(play, Play) else told:
        if (
            table.knocks_out
            and not move.sequel.pressings
            and said.meaning in ("knocked_out", "out")
            and known.hands[said.seat].more
        ):
            drawn = len(move.taken or move.then_drawn) or 1
            size = max(table.most_held + 1 - drawn, known.hands[said.seat].least)
            known = _with(known, said.seat, Hand((), size))
    if not isinstance(play, Play) or lacks_color(play.card):
        shed: list[Card] = []
    else:
        cards = [said.clause.cards or () for said in told if said.meaning == "discards"]
        shed = [card for each in cards for card in each if card and not lacks_color(card)]
        if shed:
            # A card that has just been drawn unseen is named later, as the drawn one.
            drew = known.public.phase == Drawn(None) and known.public.turn == play.player
            known = _with(known, play.player, Hand([play.card] * (not drew) + shed, drew, True))
            hand = attrs.evolve(known.hands[play.player], lacks=shed_by(play))
            known = known.with_hand(play.player, hand)
        for said in following if play.more else ():
            if said.clause.card and not lacks_color(said.clause.card):
                known = _with(known, play.player, Hand((play.card, said.clause.card), more=True))
    if isinstance(play, Play) and known.hands[play.player].more:
        at_once = takewhile(lambda said: said.meaning != "knocked_out", told)
        out = [said for said in at_once if said.meaning in _GOING_OUT]
        if any(play.player in (said.seat, *said.clause.players) for said in out):
            known = _with(known, play.player, Hand((), 1 + len(shed)))
    return known


def _with(known: Known, seat: int, hand: Hand) -> Known:
    """Add what can be so. If it cannot, the move or its consequence is refused in its turn."""
    old = known.hands[seat]
    merged = old.merged(hand)
    return known.with_hand(seat, merged) if merged and old.may_hold(hand.cards) else known
