"""Information-set Monte Carlo search."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice
from math import inf, sqrt
from typing import Final

import attrs

from pyuno._base.arguments import int_defects
from pyuno._card_rules.card_rules import card_rules
from pyuno._values.actions import Challenge, PlayerAction
from pyuno._values.state import State
from pyuno._values.view import View
from pyuno.bots._chance import derive, seed_for
from pyuno.bots._claims import FACE_DOWN, is_lie
from pyuno.bots._habits import Habits
from pyuno.bots._heuristic import choices, judge_of, ranked
from pyuno.bots._judgement import Judge
from pyuno.bots._layout import ContradictionError
from pyuno.bots._rollout import Rollouts
from pyuno.bots._sampling import Sampler
from pyuno.phases import Owing

MAX_ITERATIONS: Final = 10_000_000
MOST_OPTIONS: Final = 4
BATCH: Final = 16
WORK: Final = 9
"""The work allowed for each of ``iterations``, so that slow positions get fewer rollouts."""
CARDS_PER_WORK: Final = 10
"""Dealing so many cards of a sample takes about as long as an action."""
MARGIN: Final = 3.0
"""An option that the heuristic scores this far below its best is not tried."""
PRIOR: Final = 150
"""How many samples the heuristic's own score counts for."""
EVIDENCE: Final = 1.5
"""How many standard errors an option must be behind the leader to be dropped."""
DOUBT: Final = 0.5
"""How many the heuristic's own choice must be behind, at the end, to be given up."""


@attrs.frozen
class SearchBot(Habits):
    """A bot that guesses the hidden cards many times, and tries its moves in each guess.

    It plays to win the round or its points. The moves that :class:`HeuristicBot` rates nearly alike
    are played forward in the same guesses, with each player seeing only their own hand. The results
    are averaged with that bot's ratings, and moves that fall behind are dropped. In doubt, it makes
    that bot's move.

    >>> state = pyuno.position(["RS R1", "Y1 Y2"], top="R5")
    >>> print(pyuno.bots.SearchBot(iterations=20)(pyuno.view(state, 0)))
    0 play RS uno
    """

    iterations: int = 400
    """The most trial games for one decision, where long ones count for more. There is no clock, so
    every machine plays alike.
    """

    def _own_defects(self) -> list[str]:
        return int_defects("iterations", self.iterations, 1, MAX_ITERATIONS)

    def __call__(self, view: View) -> PlayerAction | None:
        options = choices(self, view)
        if len(options) == 1:
            return options[0]
        judge = judge_of(view)
        scores = ranked(view, judge, options, self.seed)
        best = next(iter(scores))
        # Nobody lies or doubts in a rollout, so it cannot tell what either is worth.
        if isinstance(view.phase, FACE_DOWN) or is_lie(view, judge.cards, best):
            return best
        scores = {o: s for o, s in scores.items() if not is_lie(view, judge.cards, o)}
        least = max(scores.values()) - MARGIN
        close = {o: s / 100 for o, s in islice(scores.items(), MOST_OPTIONS) if s >= least}
        if len(close) == 1 or self.iterations < len(close):
            return next(iter(close))
        return _race(_worlds(view, judge, seed_for(self.seed, view)), judge, close, self.iterations)


def _race(
    worlds: Iterator[tuple[State, int]],
    judge: Judge,
    priors: dict[PlayerAction | None, float],
    budget: int,
) -> PlayerAction | None:
    """Return the first option, unless the rollouts give good reason to prefer another."""
    favorite = next(iter(priors))
    rollouts, most_work = Rollouts(judge.player, judge.hints), budget * WORK
    results: dict[PlayerAction | None, list[float]] = {option: [] for option in priors}
    for count, (world, effort) in enumerate(worlds, 1):
        for option, found in results.items():
            found.append(rollouts.value(world, option))
        budget -= len(results)
        rollouts.work += effort // CARDS_PER_WORK
        spent = budget < len(results) or rollouts.work >= most_work
        if count % BATCH and not spent:
            continue
        totals = {option: sum(found) + PRIOR * priors[option] for option, found in results.items()}
        leader = max(totals, key=totals.__getitem__)
        behind = {
            option: (totals[leader] - totals[option]) / _spread(results[leader], found)
            for option, found in results.items()
        }
        results = {option: results[option] for option in results if behind[option] <= EVIDENCE}
        if spent or len(results) == 1:
            break
    return favorite if behind.get(favorite, inf) < DOUBT else leader


def _spread(first: list[float], second: list[float]) -> float:
    """Return the standard error of the difference between two sums of paired results."""
    gaps = [a - b for a, b in zip(first, second, strict=True)]
    mean = sum(gaps) / len(gaps)
    # One imagined gap keeps a few samples that happen to agree from claiming certainty.
    return sqrt(sum([(gap - mean) ** 2 for gap in gaps]) + 0.25)


def _samplers(view: View, seed: int) -> list[Sampler]:
    """Return a sampler for each habit that the others may have. If none fits, only proof counts."""
    samplers = []
    for habit in ("eager", "saving"):
        with suppress(ContradictionError):
            sampler = Sampler(view, habit)
            sampler.sample(seed)
            samplers.append(sampler)
    return samplers or [Sampler(view)]


def _worlds(view: View, judge: Judge, seed: int) -> Iterator[tuple[State, int]]:
    """Yield states that fit the view and the way that people tend to play, each with its effort.

    That includes the samples thrown away before it, which can be most of a decision's time.
    """
    may_challenge = any(type(action) is Challenge for action in view.legal_actions)
    # A habit would settle beforehand whether the card was a bluff.
    samplers = [Sampler(view)] if may_challenge else _samplers(view, seed)
    bluffs, effort = 0.0, 0
    for number, sampler in enumerate(cycle(samplers)):
        world = sampler.sample(derive(seed, number))
        phase, effort = world.phase, effort + sampler.effort
        if may_challenge and type(phase) is Owing and phase.accused is not None:
            # Most who hold the colour would have played it, so keep only a share of the bluffs.
            guilty = card_rules(view.rules).is_bluff(phase)
            if guilty and (bluffs := bluffs + judge.bluff_rate(phase.accused)) < 1:
                continue
            bluffs %= 1
        yield world, effort
        effort = 0
