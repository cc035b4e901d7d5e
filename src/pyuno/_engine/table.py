"""The private working copy on which one action, or a whole playout, is carried out."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final

import attrs

from pyuno._engine.lookup import Lookup, lookup_for
from pyuno._engine.shuffle import shuffled
from pyuno._values.cards import Cards
from pyuno._values.freezing import unfrozen_twin
from pyuno._values.state import State
from pyuno.events import Event
from pyuno.phases import GameOver, RoundOver, Run, Turn

TURN: Final = Turn()
RUN: Final = Run()
_UnfrozenState: Final = unfrozen_twin(State)


class Table:
    """A state's fields, open to change. ``log`` takes the events, if anyone wants them."""

    __slots__ = ("log", "lookup", *(field.name.lstrip("_") for field in attrs.fields(State)))

    def __init__(self, state: State, log: Callable[[Event], None] | None = None) -> None:
        self.log = log
        try:
            self.lookup: Lookup = state.rules._lookup
        except AttributeError:
            self.lookup = lookup_for(state.rules)
        self.rules = state.rules
        self.hands = [*state._hands]
        self.draw_pile = state._draw_pile
        self.discard_pile = state._discard_pile
        self.color = state.color
        self.turn = state.turn
        self.direction = state.direction
        self.phase = state.phase
        self.dealer = state.dealer
        self.active = state.active
        self.scores = state.scores
        self.seed = state.seed
        self.shuffles = state.shuffles
        self.round = state.round
        self.move = state.move
        self.side = state.side
        self.exposed = state.exposed
        self.jump_open = state.jump_open
        self.passes = state.passes
        self.set_aside = state.set_aside
        self.finished = state.finished
        self.knocked_out = state.knocked_out
        self.gone = state.gone

    def freeze(self) -> State:
        state = _UnfrozenState()
        state.rules = self.rules
        state._hands = tuple(self.hands)
        state._draw_pile = self.draw_pile
        state._discard_pile = self.discard_pile
        state.color = self.color
        state.turn = self.turn
        state.direction = self.direction
        state.phase = self.phase
        state.dealer = self.dealer
        state.active = self.active
        state.scores = self.scores
        state.seed = self.seed
        state.shuffles = self.shuffles
        state.round = self.round
        state.move = self.move
        state.side = self.side
        state.exposed = self.exposed
        state.jump_open = self.jump_open
        state.passes = self.passes
        state.set_aside = self.set_aside
        state.finished = self.finished
        state.knocked_out = self.knocked_out
        state.gone = self.gone
        state._listed = ()
        state.__class__ = State
        return state  # type: ignore[no-any-return]

    def after(self, seat: int) -> int:
        """Return the next seat that is still in, in the direction of play."""
        while (seat := (seat + self.direction) % len(self.hands)) not in self.active:
            pass
        return seat

    def clockwise_from(self, seat: int) -> list[int]:
        """Return the seats that are still in, starting on the left of ``seat``."""
        return [s for s in self.active if s > seat] + [s for s in self.active if s <= seat]

    def seated(self) -> tuple[int, ...]:
        """Return the seats that are still in the game, if not in this round."""
        return tuple([seat for seat in range(len(self.hands)) if seat not in self.gone])

    def one_side(self, seats: tuple[int, ...]) -> bool:
        """Tell whether these seats hold no two opponents."""
        teams = self.rules.teams
        return len({seat % teams for seat in seats} if teams else seats) < 2

    def between_rounds(self) -> bool:
        kind = type(self.phase)
        return kind is RoundOver or kind is GameOver

    def spare_cards(self) -> int:
        """Count the cards that could be drawn, after a reshuffle if need be."""
        return len(self.draw_pile) + len(self.discard_pile) - 1

    def shuffle(self, cards: Cards) -> Cards:
        self.shuffles += 1
        return shuffled(cards, self.seed, self.shuffles - 1)


def without(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return tuple([other for other in seats if other != seat])
