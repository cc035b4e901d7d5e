"""What an account says of the launcher, with each pressing and what it gave as one statement."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from pyuno._base.arguments import show
from pyuno._base.errors import NotationError
from pyuno._notation.list_reader import Listed
from pyuno._notation.one_move import DRAWS
from pyuno._values.rules import Rules
from pyuno.referee._foresight import taken_in
from pyuno.referee._knowledge import Pressing, Sequel
from pyuno.referee._lines import on_line
from pyuno.referee._statements import MOVES, Said

_CALLS: Final = ("uno", "catch", "caught")
_ANY_TIME: Final = ("jump", "leave", "penalize", "deal", "join")


def with_presses_joined(statements: Sequence[Said], rules: Rules) -> list[Said]:
    done: list[Said] = []
    ahead = [*statements]
    while ahead:
        said = ahead.pop(0)
        pressed = said.clause.presses is not None
        if _is_a_remark(said, [*done[-1:], *ahead[:1]], rules):
            continue
        if (pressed or said.meaning == "comes") and not rules.launcher:
            with on_line(said.line):
                raise NotationError(
                    f"{show(said.clause.text)} needs a launcher, and these rules have none: "
                    "the preset 'attack' has one"
                )
        came = any(each.meaning == "comes" and rules.launcher for each in ahead[:1])
        if said.meaning == "comes":
            said = said.changed(meaning="draw")
        elif (
            said.meaning == "draw"
            and taken_in(said.clause, as_count=True) is None
            and (pressed or came)
        ):
            said = _with_what_came(said, ahead)
        elif said.meaning == "owes" and rules.launcher and not pressed:
            said = said.changed(count=None, cards=None)  # What is owed is no number of cards.
        done.append(said)
    return done


def _is_a_remark(said: Said, beside: Sequence[Said], rules: Rules) -> bool:
    """In "Bo got nothing, so he draws", it is a card to play that he has not got."""
    if said.meaning != "comes" or said.clause.count != 0:
        return False
    own = [each for each in beside if (each.line, each.seat) == (said.line, said.seat)]
    return not rules.launcher or any(each.meaning in DRAWS for each in own)


def _with_what_came(press: Said, ahead: list[Said]) -> Said:
    """Take from ``ahead`` what each press gave, which a reshuffle may have broken in two."""
    untold = press.clause.presses or 1
    parts: list[Listed] = []
    while ahead:
        said, taken = ahead[0], taken_in(ahead[0].clause, as_count=True)
        came = said.meaning in (*DRAWS, "comes") and said.clause.presses is None
        if said.meaning == "reshuffled":
            untold = max(untold, 1)
        elif not came or said.seat != press.seat:
            break
        elif taken is not None and untold:
            parts.append(taken)
            more_on_line = any(each.line == said.line for each in ahead[1:2])
            untold = untold - 1 if more_on_line or said.line != press.line else 0
        elif taken is not None or said.line != press.line:  # "And takes them" says no more.
            break
        del ahead[0]
    return press.changed(cards=sum(parts, ())) if parts else press


def sequel_in(statements: Sequence[Said]) -> Sequel:
    """Return what is told of the launcher before the next move that is no draw, call or catch."""
    pressings, caught, out = [], set(), []
    following = None
    for said in statements:
        clause = said.clause
        if said.meaning in DRAWS:
            if said.seat not in caught:
                taken = taken_in(clause, as_count=True)
                pressings.append(Pressing(said.seat, clause.presses, taken))
        elif said.meaning in _CALLS:  # What follows a catch is its own penalty.
            caught.add({"catch": clause.target, "caught": said.seat}.get(said.meaning))
        elif said.meaning in ("out", "knocked_out"):
            out.append(said.seat)
        elif said.meaning in MOVES or said.meaning in _ANY_TIME:
            following = None if said.meaning in _ANY_TIME else said
            break
    if following is None:
        return Sequel(tuple(pressings), tuple(out))
    return Sequel(tuple(pressings), tuple(out), following.seat, following.clause.card)
