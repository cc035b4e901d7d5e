"""The private, mutable copy on which one action, or a whole playout, is carried out."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Final

from pyuno._base.formats import FORMAT
from pyuno._base.speed import copier, thawed
from pyuno._card_rules.card_rules import TURN, CardRules, card_rules
from pyuno._engine.shuffle import shuffled, weighted
from pyuno._values.cards import Card, Cards
from pyuno._values.rules import Rules, same_side
from pyuno._values.state import State
from pyuno.events import Event
from pyuno.phases import GameOver, Phase, RoundOver

ALIASES: Final = ("hands", "draw_pile", "discard_pile", "cards", "log")
_copy_fields: Final = copier(State)

if TYPE_CHECKING:
    _ThawedState = object
else:
    _ThawedState = thawed(State, **{name: f"_{name}" for name in ALIASES})


class WorkingTable(_ThawedState):
    """A state's fields, open to change. ``log`` takes the events, if anyone wants them."""

    format = FORMAT
    """A game that an older release recorded is replayed without the corrections made since."""

    if TYPE_CHECKING:
        rules: Rules
        hands: list[Cards]
        draw_pile: Cards
        discard_pile: Cards
        top: Card
        color: str | None
        phase: Phase
        turn: int
        direction: int
        dealer: int
        seed: int
        shuffles: int
        round: int
        move: int
        side: int
        passes: int
        stated_presses: tuple[int, ...]
        set_aside: int
        jump_open: bool
        called_early: bool
        round_moves: int
        active: tuple[int, ...]
        scores: tuple[int, ...]
        exposed: tuple[int, ...]
        powerless: tuple[int, ...]
        finished: tuple[int, ...]
        knocked_out: tuple[int, ...]
        gone: tuple[int, ...]
    else:
        __slots__ = ()

    def __init__(self, state: State, log: Callable[[Event], None] | None = None) -> None:
        _copy_fields(state, self)
        self.hands = [*state._hands]
        self.log = log
        self.cards: CardRules = state._cards or card_rules(state.rules)

    def __reduce__(self) -> tuple[Any, ...]:
        return WorkingTable, (self.snapshot(),)

    def into_state(self, listing: tuple[Any, ...] = ()) -> State:
        """Turn this very object into a state, which saves a copy. It is a table no more."""
        self.hands = tuple(self.hands)  # type: ignore[assignment]
        self.log = None
        self._listed = listing
        self.__class__ = State  # type: ignore[assignment]
        return self  # type: ignore[return-value]

    def snapshot(self) -> State:
        return WorkingTable(self).into_state()  # type: ignore[arg-type]

    def after(self, seat: int) -> int:
        """Return the next seat that is still in, in the direction of play."""
        hands = self.hands
        while True:
            seat = (seat + self.direction) % len(hands)
            if hands[seat] or seat in self.active:  # During a round, nobody else holds cards.
                return seat

    def end_turn(self) -> None:
        self.turn = self.after(self.turn)
        self.phase = TURN

    def clockwise_from(self, seat: int) -> tuple[int, ...]:
        """Return the seats that are still in, starting on the left of ``seat``."""
        first = bisect(self.active, seat)
        return self.active[first:] + self.active[:first]

    def opponents_of(self, seat: int) -> tuple[int, ...]:
        """Return the other seats that are still in, in the order of play."""
        return without(self.clockwise_from(seat), seat)[:: self.direction]

    def seated(self) -> tuple[int, ...]:
        """Return the seats that are still in the game, if not in this round."""
        return tuple([seat for seat in range(len(self.hands)) if seat not in self.gone])

    def partners(self, seat: int) -> tuple[int, ...]:
        """Return the other seats of this one's team that are still in the game."""
        return tuple([s for s in self.seated() if s != seat and same_side(self.rules, s, seat)])

    def one_side(self, seats: tuple[int, ...]) -> bool:
        """Tell whether these seats hold no two opponents."""
        return all(same_side(self.rules, seats[0], seat) for seat in seats)

    def between_rounds(self) -> bool:
        kind = type(self.phase)
        return kind is RoundOver or kind is GameOver

    def spare_cards(self) -> int:
        """Count the cards that could be drawn, after a reshuffle if need be."""
        return len(self.draw_pile) + len(self.discard_pile) - 1

    def shuffle(self, cards: Cards) -> Cards:
        self.shuffles += 1
        return shuffled(cards, self.seed, self.shuffles - 1)

    def weighted(self, weights: tuple[int, ...]) -> int:
        self.shuffles += 1
        return weighted(weights, self.seed, self.shuffles - 1)


def without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple([other for other in seats if other != seat])
