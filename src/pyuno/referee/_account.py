"""A typed account of part of a round. docs/referee.rst describes the format."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import takewhile

import attrs

from pyuno._base.arguments import show
from pyuno._base.errors import FormatError, NotationError, SetupError
from pyuno._base.languages import language_code
from pyuno._card_rules.card_rules import card_rules
from pyuno._notation.clauses import Clause
from pyuno._notation.mistakes import defect
from pyuno._notation.plays import PLAYS
from pyuno._values.actions import CallUno, Catch, Deal, HostAction
from pyuno._values.cards import Cards
from pyuno._values.rules import Rules
from pyuno.referee._dealing import dealt
from pyuno.referee._following import Follower, read_deal
from pyuno.referee._foresight import hand_in
from pyuno.referee._heading import Heading, setting_in
from pyuno.referee._joining import joined
from pyuno.referee._knowledge import UNSTATED, Hand, Move, faces_on
from pyuno.referee._lines import Line, lines_of, on_line
from pyuno.referee._loose_names import account_told_apart
from pyuno.referee._move_by_move import Hearing
from pyuno.referee._opening import Opening, require_possible, ways_to_open
from pyuno.referee._reading import is_red, read_top, reader_of, require_in_deck
from pyuno.referee._results import Review
from pyuno.referee._statements import MOVES, Said, Statements
from pyuno.referee._stepping import action_in


def review(
    account: str | bytes,
    *,
    rules: Rules | None = None,
    changes: Iterable[str] = (),
    lang: str = "en",
) -> Review:
    """Rule on each move of an account, up to the first that is illegal.

    An account is text that tells what happened at a table, a line at a time. What it says a move
    caused, such as "Ann draws 2" after a catch, is checked too.

    >>> review = pyuno.referee.review('''
    ... players: Ann, Bo
    ... top: R5
    ... Ann plays R+2
    ... Bo plays G+2
    ... ''')
    >>> [decision.verdict for decision in review.decisions]
    ['legal', 'illegal']

    :param account: Text, or a file's bytes in UTF-8 or UTF-16. A mistake in it raises an
        :class:`~pyuno.UnoError` that names the line.
    :param rules: These take the place of the account's preset. Its own changes still apply.
    :param changes: More changes, such as ``["stacking=same"]``, made after the account's.
    :param lang: The language of the rulings. The account may be in any built-in language.
    """
    lang = language_code(lang)
    heading = Heading(lines_of(account, "the account"), rules, changes)
    statements = joined(_read_body(heading, lang), heading.rules)
    if not any(
        said.meaning in MOVES or said.meaning in ("owes", "gets", "sits_out") for said in statements
    ):
        name = heading.players.names.spellings[0]
        raise FormatError(
            defect(
                f"the account needs a move, as in {show(f'{name} draws')}",
                "The account has no move to rule on.",
            )
        )
    absent = heading.absent(statements)
    loose: frozenset[Cards] = frozenset()
    if all(said.meaning != "deal" for said in statements):  # A narration's names are exact.
        statements, loose = account_told_apart([*heading.top_as_said(), *statements], heading.rules)
    elif statements[0].meaning != "deal":
        statements = [*heading.top_as_said(), *statements]
    hands = list(takewhile(lambda said: said.meaning in _AT_THE_START, statements))
    rest = statements[len(hands) :]
    if rest[0].meaning == "deal":
        deal, uncovered = read_deal(
            [rest[0], *[each for each in hands if each.clause.cards], *rest[1:]]
        )
        rest = [said for said in rest if not any(said is part for part in deal)]
        with on_line(deal[0].line):
            table = dealt(heading.rules, len(heading.names), absent, deal, uncovered, rest)
        hearing = Hearing([((), table)], heading.names, lang, Deal(deal[0].seat))
    else:
        actions = [action for said in rest if (action := action_in(said))]
        moves = [Move(action) for action in actions]
        said = attrs.evolve(_read_opening(heading, hands, rest, moves, absent), loose=loose)
        hearing = Hearing(ways_to_open(said, moves), heading.names, lang)
        rest = [each for each in hands if each.meaning == "lacks"] + rest
    Follower(hearing, rest).follow()
    return hearing.result()


_AT_THE_START = ("holds", "holds_some", "lacks", "top", "turned_up", "turn", "on_turn", "power")


def _read_body(heading: Heading, lang: str) -> list[Said]:
    reader = Statements(heading.rules, heading.players, heading.me(), lang)
    statements: list[Said] = []
    for line in heading.lines:
        key, value = setting_in(line.text)
        with on_line(line.number):
            if key is None or (key == "color" and reader.started):
                try:
                    statements += reader.read(line)
                except NotationError:
                    if not heading.is_title(line.text, among_moves=reader.started):
                        raise
            elif key == "top" and (
                reader.started or line.number != heading.settings[key][0].number
            ):
                statements.append(_uncovered(statements, line, value, heading.rules))
            elif reader.started and key != "set":
                raise FormatError(f"'{key}' must come before the first move")
            else:
                heading.in_force.add(key)
    return statements


def _uncovered(statements: Sequence[Said], line: Line, text: str, rules: Rules) -> Said:
    card, _ = read_top(reader_of("a card", text, rules), rules)
    plays = [said.clause.card for said in statements if said.meaning in PLAYS][-1:]
    if not (plays and plays[0] and card_rules(rules).kinds[plays[0].kind].flips):
        raise FormatError("'top' is given once, and again only on the line after a Flip")
    if card not in faces_on(rules, int(plays[0] in rules.deck.cards)):
        raise SetupError(f"{plays[0]} cannot uncover {card}, which is on the same side")
    return Said(line.number, Clause("flipped", line.text, top=card))


def _read_opening(
    heading: Heading,
    hands: Sequence[Said],
    rest: Sequence[Said],
    moves: Sequence[Move],
    absent: tuple[int, ...],
) -> Opening:
    """Add one line at a time, so that whatever cannot be so is blamed on its line."""
    rules = heading.rules
    first_play = [said for said in rest if said.meaning in PLAYS][:1]
    tops = [said for said in (*hands, *first_play) if said.clause.top]
    if not tops:
        raise heading.missing("top")
    top, color = tops[0].clause.top, tops[0].clause.top_color
    assert top
    turns = [
        said.clause.target if said.meaning == "turn" else said.seat
        for said in hands
        if said.meaning in ("turn", "on_turn")
    ]
    for first in [said for said in rest if said.meaning in MOVES][:1]:
        if first.clause.early:
            ahead_of = first.clause.ahead_of
            seats = [seat for seat in range(len(heading.names)) if seat not in absent]
            turns += (
                [ahead_of] if isinstance(ahead_of, int) else [s for s in seats if s != first.seat]
            )
    turns += [
        move.action.player
        for move in moves
        if not isinstance(move.action, CallUno | Catch | HostAction)
    ]
    turn = turns[0] if turns and isinstance(turns[0], int) else 0
    said = Opening(
        rules=rules,
        hands=tuple([Hand() if seat in absent else UNSTATED for seat in range(len(heading.names))]),
        absent=absent,
        top=top,
        color=color,
        turn=turn,
    )
    with on_line(tops[0].line):
        require_in_deck([top], rules)
        if color:
            require_possible(said)
    given: dict[int, int | None] = {}
    for each in [each for each in hands if each.meaning.startswith("holds")]:
        with on_line(each.line):
            seat, hand = each.seat, hand_in(each.clause)
            if seat in given and not (
                hand.more or said.hands[seat].more or hand.blanks or said.hands[seat].blanks
            ):
                raise FormatError(
                    f"this hand was given on line {given[seat]} too: for a move, write 'plays'"
                )
            merged = said.hands[seat].merged(hand)
            if merged is None:
                raise SetupError(f"this hand does not fit the one on line {given.get(seat)}")
            given[seat] = each.line
            said = attrs.evolve(said, hands=(*said.hands[:seat], merged, *said.hands[seat + 1 :]))
            require_possible(said)
    for each in [each for each in hands if each.meaning == "power"]:
        with on_line(each.line):
            red = {*(said.powerless or ())} - {each.seat}
            red |= {each.seat} if is_red(each.clause.color) else set()
            said = attrs.evolve(said, powerless=tuple(sorted(red)))
            require_possible(said)
    for key in "turn", "direction", "color", "penalty":
        for line in heading.settings.get(key, [])[:1] if key in heading.in_force else ():
            with on_line(line.number):
                said = attrs.evolve(said, **{key: heading.value(key, line.text)})
                if color and said.color != color:
                    raise SetupError(f"the colour was given as {color} with the top card")
                require_possible(said)
    return said
