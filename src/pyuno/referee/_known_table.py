"""What every way that the table may stand has in common."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import and_
from typing import TypeVar

from pyuno._values.cards import UNKNOWN_COLOR, Card
from pyuno.phases import _lying
from pyuno.referee._knowledge import Known
from pyuno.referee._results import Seat, Table
from pyuno.referee._score import points_for

T = TypeVar("T")


def common_table(ways: Sequence[Known], names: Sequence[str]) -> Table:
    """A question has fewer ``names`` than seats, and says nothing of the rest or of direction."""
    points = [known_points(way) for way in ways]
    seats = []
    for seat, name in enumerate(names):
        hands = [way.hands[seat] for way in ways]
        cards: Counter[Card] = reduce(and_, [Counter(hand.cards) for hand in hands])
        size = _agreed(None if hand.more else hand.least for hand in hands)
        scored = _agreed(each[seat] for each in points)
        held = tuple(sorted(cards.elements()))
        seats.append(Seat(name=name, cards=held, size=size, points=scored))
    playing = [None if way.lost or way.public.round_over else way.public for way in ways]
    turn = _agreed(public.turn if public else None for public in playing)
    whole = len(names) == len(ways[0].hands)
    return Table(
        seats=tuple(seats),
        top=_top([None if way.lost else way.public.top for way in ways]),
        color=_agreed(public.color if public else None for public in playing),
        turn=turn if turn in range(len(names)) else None,
        direction=_agreed(way.public.direction for way in ways) if whole else None,
        penalty=_agreed(way.public.penalty for way in ways),
        round_winners=_agreed(
            way.public.round_winners if way.public.round_over else None for way in ways
        ),
        powerless=_agreed(None if way.unsure else way.public.powerless for way in ways),
        face_down=_agreed(tuple(_lying(way.public.phase)) for way in ways),
    )


def _top(cards: Sequence[Card | None]) -> Card | None:
    kind = _agreed(card and card.kind for card in cards)
    return _agreed(cards) or (Card(UNKNOWN_COLOR, kind) if kind else None)


def _agreed(values: Iterable[T]) -> T | None:
    first, *others = values
    return first if all(other == first for other in others) else None


def known_points(known: Known) -> list[int | None]:
    """Return the points that come out the same with the cheapest and the dearest unknown cards."""
    public = known.public
    if not public.round_over:
        return [None] * len(known.hands)
    faces = sorted(known.unseen(), key=lambda face: known.behavior(face).points) or [public.top]
    low, high = (
        points_for(
            public,
            [hand.cards + (face,) * (hand.blanks + extra * hand.more) for hand in known.hands],
            public.round_winners,
        )
        for face, extra in [(faces[0], 0), (faces[-1], 1)]
    )
    return [least if least == most else None for least, most in zip(low, high, strict=True)]
