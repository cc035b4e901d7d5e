"""One move, by a player who knows only their own side of the table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, Literal

import attrs

from pyuno._base.arguments import refuse_defects, show
from pyuno._base.errors import ArgumentError, NotationError, SetupError
from pyuno._card_rules.card_rules import card_rules
from pyuno._notation import parse_color
from pyuno._notation.clauses import Clause, Players
from pyuno._notation.meant import is_same, lacks_color
from pyuno._notation.mistakes import NO_MOVE, defect, mistake
from pyuno._notation.plays import PLAYS
from pyuno._notation.scanner import Phrases
from pyuno._notation.typed import Typist, leading_seat
from pyuno._notation.ways import twin_of
from pyuno._notation.written import require_text
from pyuno._values.actions import PlayerAction
from pyuno._values.cards import Card
from pyuno._values.rules import (
    OFFICIAL,
    Rules,
    player_count_defects,
    require_rules,
)
from pyuno.referee._facts import Fact
from pyuno.referee._following import Follower
from pyuno.referee._joining import joined
from pyuno.referee._knowledge import UNSTATED, Hand, Move, real_top
from pyuno.referee._loose_names import told_apart
from pyuno.referee._move_by_move import Hearing
from pyuno.referee._opening import Opening, Ways, ways_to_open
from pyuno.referee._reading import (
    is_red,
    read_hand,
    read_one_card,
    read_penalty,
    read_top,
    reader_of,
    require_in_deck,
)
from pyuno.referee._results import Review
from pyuno.referee._statements import HOSTING, MOVES, Said, Statements
from pyuno.referee._stepping import action_in

# With this many, the previous player, the next and the one after that are three people.
_ANY_LARGER_TABLE: Final = 4
_ASKED: Final = (MOVES - {*HOSTING, "caught"}) | {"owes", "gets", "sits_out"}


def ask(
    move: str | PlayerAction,
    *,
    top: str | Card | None = None,
    hand: str | Sequence[Card | str] | None = None,
    rules: Rules = OFFICIAL,
    color: str | None = None,
    penalty: int | Literal["owed", "paid"] | None = None,
    players: int | None = None,
    drawn: str | Card | None = None,
    power: str | None = None,
    lang: str = "en",
) -> Review:
    """Rule on one move by the player whose turn it is, from only what you know of the table.

    Whatever you leave as ``None`` is unknown, and is never guessed. If the answer turns on it, the
    verdict is ``"depends"``.

    >>> pyuno.referee.ask("play W+4 blue", top="R5", hand="W+4 R1 G2").verdict
    'bluff'
    >>> pyuno.referee.ask("play W+4 blue", top="R5").verdict
    'depends'

    :param move: Such as ``"play W+4 blue"``. The player is seat 0, and a target is counted from
        there in the direction of play.
    :param top: Such as ``"R5"``, ``"wild blue"``, or ``"+2"`` of any colour. It may be left out if
        the move names it, as ``"G5 on R5"`` does.
    :param hand: The player's cards. ``?`` is an unknown card, and ``...`` any number of them.
    :param color: The colour named for a wild ``top``.
    :param penalty: For a draw card on top, ``"paid"`` if its cards have been drawn, ``"owed"`` if
        the player must still draw them, or the total to draw after stacking.
    :param drawn: The card that the player has just drawn. Without it, the turn is just beginning.
    :param power: In a deck with Power Cards, whether the player's is ``"green"`` or ``"red"``.
    """
    require_rules(rules)
    told = _read_move(move, rules, lang)
    if len(told) == 2 and told[0].clause.cards and told[1].meaning in PLAYS and drawn is None:
        drawn = told[0].clause.cards[-1]  # "I drew R9 and play it"
        del told[0]
    moves = [Move(action) for said in told if (action := action_in(said))]
    held = UNSTATED if hand is None else read_hand(reader_of("a hand", hand, rules))
    new_card = None if drawn is None else read_one_card(reader_of("drawn", drawn, rules), rules)
    if new_card and rules.launcher and not lacks_color(new_card):
        # No turn goes on after a press, so the press is ruled on as a move of its own.
        told.insert(0, Said(None, Clause("draw", who=0, cards=(new_card,))))
        held, new_card = _before_drawing(held, new_card), None
        penalty = "paid" if penalty is None else penalty
    held = _after_drawing(held, new_card) if new_card else held
    if lacks_color(new_card):
        raise SetupError(
            defect("give the colour of the card that was drawn", "Say which colour the card has.")
        )
    if not held.least:
        raise SetupError("the hand is empty: give its cards, or leave it out if they are unknown")
    top_card, named = _read_top(top, told, rules)
    words = f"{reader_of('a hand', hand or '', rules).rest()}, {drawn}"
    lots = [(real_top(top_card, rules), str(top or move)), (held.cards, words)]
    (on_top, cards), loose = told_apart(lots, rules)
    top_card = next(filter(None, on_top), top_card)
    held = attrs.evolve(held, cards=[*filter(None, cards)])
    if new_card and new_card not in cards:
        new_card = twin_of(new_card, rules.deck)
    named_apart = None if color is None else parse_color(color, rules=rules)
    if named and named_apart not in (None, named):
        raise SetupError(f"the colour is given both as {named} and as {named_apart}")
    counts = _player_counts(rules, moves, players)
    ways: Ways = []
    for count in counts:
        said = Opening(
            rules=rules,
            hands=(held, *[UNSTATED] * (count - 1)),
            top=top_card,
            color=named or named_apart,
            penalty=None if penalty is None else read_penalty(penalty),
            drawn=new_card,
            powerless=None if power is None else (0,) * is_red(parse_color(power)),
            loose=loose,
        )
        seated = Fact("players", (count,), counts, open_ended=True)
        ways += [((seated, *facts), known) for facts, known in ways_to_open(said, moves)]
    hearing = Hearing(ways, None, lang)
    Follower(hearing, [said.changed(top=None) for said in told]).follow()
    return hearing.result()


def _read_move(move: object, rules: Rules, lang: str) -> list[Said]:
    text = require_text("a move", str(move) if isinstance(move, PlayerAction) else move)
    seat, text = leading_seat(text, Typist(0, rules, {}, None, None))
    reader = Statements(rules, Players(Phrases({}), numbered=True), 0, lang)
    told = joined([Said(None, clause) for clause in reader.clauses(text, 0)], rules)
    if seat or any(said.seat > 0 for said in told):
        raise NotationError("a question is about seat 0: leave the seat out, or give an account")
    told = [said for said in told if said.meaning not in ("swap", "lacks")]
    for said in told:
        if said.meaning == "challenge" and card_rules(rules).hides:
            raise NotationError("a question cannot say what lies face down: give an account")
        if said.meaning not in _ASKED:
            raise NotationError(
                "the referee rules on the players' moves in one round, "
                f"not on {show(said.clause.text)}"
            )
    if not told:
        raise mistake("a move is missing: write play CARD, draw, pass or another move", NO_MOVE)
    return told


def _read_top(top: object, told: Sequence[Said], rules: Rules) -> tuple[Card, str | None]:
    """The top card may be given apart, or in the move, as in "+2 on a +2"."""
    found = [(said.clause.top, said.clause.top_color) for said in told[:1] if said.clause.top]
    if top is not None:
        found.append(read_top(reader_of("top", top, rules), rules))
    if not found:
        raise ArgumentError(
            defect(
                "give the top card, or name it in the move, as in 'G5 on R5'",
                "Say which card is on top.",
            )
        )
    (one, color), (other, other_color) = found[0], found[-1]
    if not (is_same(one, other) or is_same(other, one)) or len({color, other_color} - {None}) > 1:
        raise SetupError("the move names another top card than the one that was given")
    require_in_deck([one], rules)
    return other if lacks_color(one) else one, color or other_color


def _after_drawing(hand: Hand, card: Card) -> Hand:
    """The hand may have been given with the drawn card, or without it."""
    if card not in hand.cards:
        return hand + Hand((card,))
    return hand if hand.least > 1 else hand + (UNSTATED if hand.more else Hand((card,)))


def _before_drawing(hand: Hand, card: Card) -> Hand:
    cards = list((after := _after_drawing(hand, card)).cards)
    cards.remove(card)
    return Hand(cards, after.blanks, after.more)


def _player_counts(rules: Rules, moves: Sequence[Move], players: int | None) -> tuple[int, ...]:
    if players is not None:
        refuse_defects(player_count_defects(rules, players))
        return (players,)
    counts = rules.player_counts
    target = max([getattr(move.action, "target", None) or 0 for move in moves], default=0)
    return tuple([n for n in counts if n <= max(_ANY_LARGER_TABLE, counts.start, target + 2)])
