"""The 108 cards that ``Rules()`` plays with."""

from typing import Final

from pyuno import effects as fx
from pyuno._values.deck import Deck, Kind

COLORS: Final = ("red", "yellow", "green", "blue")
NUMBERS: Final = tuple(Kind(str(number), number, number=number) for number in range(10))
SKIP: Final = Kind("skip", 20, [fx.Skip()])
REVERSE: Final = Kind("reverse", 20, [fx.Reverse()])
DRAW_TWO: Final = Kind("draw_two", 20, [fx.Penalty(2)])


def deck_of(copies: dict[Kind, int]) -> Deck:
    deck = Deck(COLORS)
    for kind, count in copies.items():
        deck = deck.with_kind(kind, count)
    return deck


DEFAULT_DECK: Final = deck_of(
    {
        NUMBERS[0]: 1,
        **dict.fromkeys([*NUMBERS[1:], SKIP, REVERSE, DRAW_TWO], 2),
        Kind("wild", 50, wild=True): 4,
        Kind("wild_draw_four", 50, [fx.Penalty(4)], wild=True, restricted=True): 4,
    }
)
