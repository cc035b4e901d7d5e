"""Whether words that were passed over in an account may have told a move."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from typing import Final

from pyuno._base.arguments import show
from pyuno._base.errors import NotationError
from pyuno._notation.clauses import Clause
from pyuno._notation.meant import is_same
from pyuno._notation.mistakes import NOT_A_MOVE, mistake
from pyuno._notation.one_move import DRAWS_OR_OWES
from pyuno._notation.plays import COLORS, PLAYS
from pyuno._notation.safeguards import CHATTER
from pyuno._notation.vocabulary import vocabulary
from pyuno.phases import Drawn
from pyuno.referee._knowledge import Known

# A player's move needs nothing before it, unless it is a sequel.
_SEQUELS: Final = ("pass", "play_drawn")
_WHOLE: Final = frozenset([*PLAYS, *DRAWS_OR_OWES, "challenge", "catch"]) - {*_SEQUELS}


def unread(clause: Clause) -> NotationError:
    return mistake(
        f"is {show(clause.text)} a move? Tell it with a word such as 'plays', 'draws' or 'catches'",
        NOT_A_MOVE,
        text=show(clause.text),
    )


def without_idle_chatter(clauses: Sequence[Clause]) -> list[Clause]:
    """Drop the chatter that stands beside its player's own move, as in "Bo grins and draws"."""
    told = [place for place, each in enumerate(clauses) if each.meaning not in (*CHATTER, "remark")]

    def own(index: int, clause: Clause) -> str | None:
        beside = clauses[told[index]] if 0 <= index < len(told) else None
        return beside.meaning if beside and beside.who == clause.who else None

    return [
        clause
        for place, clause in enumerate(clauses)
        for index in [bisect(told, place)]
        if clause.meaning not in CHATTER
        or not _is_idle(clause, own(index - 1, clause), own(index, clause))
    ]


def _is_idle(chatter: Clause, before: str | None, after: str | None) -> bool:
    if after in _WHOLE or (chatter.who is None and chatter.card is None):
        return True
    if chatter.meaning == "unread" and before is None:
        if after in _SEQUELS or (after and chatter.card):  # "Bo rummages and passes"
            raise unread(chatter)
    elif before in DRAWS_OR_OWES:
        is_vague = chatter.meaning == "unread" and chatter.card is None and after is None
        if is_vague and vocabulary(None).words("it").found_in(chatter.text):  # "And bins it"
            raise unread(chatter)
        return True
    return chatter.card is None and bool(after or before in (*_WHOLE, *_SEQUELS, *COLORS, "uno"))


def may_be_a_move(known: Known, chatter: Clause, following: Clause | None) -> bool:
    """Tell whether chatter names a card, or stands where a turn or a catch may be missing."""
    table = known.public
    if chatter.card and not is_same(chatter.card, table.top):
        return True
    if table.round_over:
        return False
    if following is None:
        return chatter.meaning == "unread" and bool(table.turn == chatter.who or table.exposed)
    if following.meaning in DRAWS_OR_OWES and following.who in table.exposed:
        return True
    on_turn = table.turn == chatter.who and not isinstance(table.phase, Drawn)
    return on_turn and following.who != chatter.who and following.meaning != "catch"
