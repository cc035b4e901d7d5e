"""The built-in decks by name. Each is made when it is first asked for."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Final, Literal, TypeAlias

from pyuno import effects as fx
from pyuno._editions.flip import flip_deck
from pyuno._values.deck import Deck, Kind
from pyuno._values.default_deck import DEFAULT_DECK, DRAW_TWO, NUMBERS, REVERSE, SKIP, deck_of

DeckName: TypeAlias = Literal["classic", "modern", "modern_swap", "flip", "no_mercy"]


def _modern(name: str, effect: fx.Effect) -> Deck:
    deck = DEFAULT_DECK.with_kind(Kind(name, 40, [effect], wild=True), copies=1)
    return deck.with_kind(Kind("wild_customizable", 40, wild=True), copies=3)


def _no_mercy() -> Deck:
    # Mattel prints only the total of 168; the counts are fan data.
    return deck_of(
        {
            **dict.fromkeys(NUMBERS, 2),
            **dict.fromkeys([SKIP, REVERSE, DRAW_TWO], 3),
            Kind("discard_all", 20, [fx.DiscardColor()]): 3,
            Kind("draw_four", 20, [fx.Penalty(4)]): 2,
            Kind("skip_everyone", 20, [fx.SkipEveryone()]): 2,
            Kind("wild_reverse_draw_four", 50, [fx.Reverse(), fx.Penalty(4)], wild=True): 8,
            Kind("wild_color_roulette", 50, [fx.Roulette()], wild=True): 8,
            Kind("wild_draw_six", 50, [fx.Penalty(6)], wild=True): 4,
            Kind("wild_draw_ten", 50, [fx.Penalty(10)], wild=True): 4,
        }
    )


DECKS: Final[dict[str, Callable[[], Deck]]] = {
    "classic": lambda: DEFAULT_DECK,
    "modern": cache(lambda: _modern("wild_shuffle_hands", fx.ShuffleHands())),
    "modern_swap": cache(lambda: _modern("wild_swap_hands", fx.SwapHands())),
    "flip": cache(flip_deck),
    "no_mercy": cache(_no_mercy),
}
