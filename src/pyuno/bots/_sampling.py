"""Whole states drawn from what one player knows."""

from __future__ import annotations

from itertools import islice
from random import Random

from pyuno._base.arguments import refuse_defects, require_type, seed_defects
from pyuno._card_rules.hidden_cards import fill_in
from pyuno._door import defects, view_state
from pyuno._values.cards import face_of
from pyuno._values.state import State
from pyuno._values.view import View
from pyuno.bots._chance import derive
from pyuno.bots._deduction import Habit, deduce
from pyuno.bots._layout import require
from pyuno.bots._masks import bits
from pyuno.bots._matching import ATTEMPTS, Matcher, take_any
from pyuno.phases import Turn


def sample_state(view: View, *, seed: int) -> State:
    """Return a valid state that gives this player the same view, with the hidden cards made up.

    It agrees with what ``view.events`` prove about this round, and has a new seed of its own.
    Raises :class:`~pyuno.ArgumentError` only if the view and its events fit no game at all.

    >>> view = pyuno.view(pyuno.new_game(3, seed=7), 0)
    >>> guess = pyuno.bots.sample_state(view, seed=1)
    >>> pyuno.view(guess, 0) == view
    True
    """
    require_type("view", view, View)
    refuse_defects(seed_defects(seed))
    state = Sampler(view).sample(derive(seed, "sample"))
    require(not defects(state) and view_state(state, view.player, view.events) == view)
    return state


class Sampler:
    """Reads a view once, to draw any number of states from it."""

    def __init__(self, view: View, habit: Habit = "any") -> None:
        self._view = view
        # What is only supposed may be impossible, and is not worth a second try.
        self._attempts = ATTEMPTS if habit == "any" else 1
        self._known = known = deduce(view, habit)
        places = known.layout.places()
        self._numbers = numbers = {place: number for number, place in enumerate(places)}
        # The newest promise comes first: it may be a run's, without which the state is invalid.
        promises = [
            ([numbers[place] for place in promise.places], promise.mask)
            for promise in reversed(known.layout.promises)
            # One that was only supposed may have proved false, and trying to keep it is slow.
            if any(place.mask & promise.mask for place in promise.places)
        ]
        self._matcher = Matcher([place.mask for place in places], promises)
        stuck = type(view.phase) is Turn and view.draw_size + view.discard_size == 1
        self._passes = min(known.passes, len(view.active) - 1) if stuck else 0

    @property
    def effort(self) -> int:
        """What the last sample took, as a number of cards dealt."""
        return self._matcher.effort

    def sample(self, seed: int) -> State:
        view, deck, chance = self._view, self._known.masks.cards, Random(seed).random
        cards = [deck[number] for number in self._matcher.deal(chance, self._attempts)]
        rest = iter(cards)
        sizes = (*view.hand_sizes, view.draw_size, view.discard_size)
        # A hand that has been shuffled away since is no longer on the table.
        evidence = [
            cards[self._numbers[place]]
            if place in self._numbers
            else deck[take_any(bits(place.mask), chance)]
            for place in self._known.evidence or ()
        ]
        return fill_in(
            view,
            [tuple(islice(rest, size)) for size in sizes],
            evidence=tuple(map(face_of, evidence)),
            seed=derive(seed, "state"),
            shuffles=1,
            passes=self._passes,
        )
