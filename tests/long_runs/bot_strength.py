"""Measure the bots, and print the figures of their manual page: ``nox -s strength``.

Each deal is played with the bot in every seat. The seed is kept out of all tuning. The run fails
if the whole interval of a result lies below its target.
"""

import argparse
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from functools import partial
from statistics import fmean, stdev
from time import process_time

import attrs

import pyuno
from pyuno.bots import BaselineBot, HeuristicBot, RandomBot, SearchBot, next_action, simulate
from pyuno.bots._estimates import Sums

SEED = 271_828
SIZES = (2, 4)
# The search's rounds for each cell of a table, under the official rules and under the others.
ROUNDS = 2_400, 200
MORE = 5  # The heuristic is quick, so it plays so many times as many.
TARGETS = {"Heuristic": {2: 0.62, 4: 0.29}, "Search": {2: 0.68, 4: 0.32}}
LIMIT = 100  # Milliseconds of CPU time for one decision.


def careful_baseline(view):
    """The baseline, except that it names its commonest colour for a plain Wild too."""
    action = BaselineBot()(view)
    if isinstance(action, pyuno.Play) and action.color:
        held = [card.color for card in view.hand]
        return attrs.evolve(action, color=max(view.rules.deck.colors, key=held.count))
    return action


def for_the_round(view):
    """The heuristic, told that there is no score to play for."""
    return HeuristicBot()(attrs.evolve(view, rules=attrs.evolve(view.rules, target_score=None)))


class TimedSearch:
    """The search, timed in CPU milliseconds whenever it has more than one legal action.

    The same view always takes the same work, so a decision over the limit is timed again. If it is
    quick then, the time went on something else: a first use, a garbage collection, a busy machine.
    """

    def __init__(self):
        self.times, self.repeats = [], []

    def __call__(self, view):
        action, spent = self.decide(view)
        if len(view.legal_actions) > 1:
            self.times.append(spent)
        if spent > LIMIT:
            self.repeats.append((spent, self.decide(view)[1]))
        return action

    def decide(self, view):
        start = process_time()
        return SearchBot()(view), 1000 * (process_time() - start)


class Meter:
    def __init__(self, executor, scale, presets):
        self.executor, self.scale, self.presets = executor, scale, presets
        self.missed = []

    def count(self, games):
        return max(2, round(games * self.scale))

    def wins(self, rival, players, games, rules):
        """Return a cell with the heuristic's share of wins against copies of a rival."""
        bots = [HeuristicBot()] + [rival] * (players - 1)
        games = self.count(games)
        report = simulate(bots, games=games, seed=SEED, rules=rules, executor=self.executor)
        return cell(report.by_bot[0]) + f", {report.capped} capped" * bool(report.capped)

    def editions(self):
        """Play both bots on the same deals, then say how they differ and what the search took."""
        yield "Preset", *[f"{bot}, {players} players" for players in SIZES for bot in TARGETS]
        gains, timers = defaultdict(list), defaultdict(list)
        run = self.executor.map if self.executor else map
        for name in self.presets:
            rules, official = pyuno.preset(name, target_score=None), name == "official"
            cells = []
            for players in SIZES:
                deals = max(2, self.count(ROUNDS[not official]) // players)
                quick = [*run(partial(deal, HeuristicBot(), rules, players), range(MORE * deals))]
                searched, timed = zip(
                    *run(partial(timed_deal, rules, players), range(deals)), strict=True
                )
                timers[name] += timed
                gains["official" if official else "other presets", players] += [
                    100 * (a - b) / players for a, b in zip(searched, quick, strict=False)
                ]
                for bot, wins in zip(TARGETS, (quick, searched), strict=True):
                    rate = Sums(len(wins), sum(wins), sum(n * n for n in wins)).rate(players)
                    cells.append(cell(rate))
                    if official and rate.high < (target := TARGETS[bot][players]):
                        self.missed.append(f"{bot} is below {target:.0%} with {players} players")
            yield f"``{name}``", *cells
        for (group, players), found in gains.items():
            yield (f"The search gains {mean(found)} points: {group}, {players} players",)
        for name, timed in timers.items():
            yield (f"{name}: {timing(timed)}",)

    def rivals(self):
        yield "Opponents", "Rounds", "Two players", "One against three"
        rules = pyuno.preset("official", target_score=None)
        for name, rival in ("``RandomBot``", RandomBot()), ("Careful baseline", careful_baseline):
            yield name, self.count(2_000), *[self.wins(rival, n, 2_000, rules) for n in SIZES]

    def points(self):
        yield "Table", "First rounds", "Gain, playing for the round", "Gain, playing for points"
        rounds = range(self.count(800))
        for players, scoring in (2, "winner"), (4, "winner"), (4, "lowest"):
            rules = pyuno.preset("official", scoring=scoring)
            cells = [
                mean([first_round(bot, players, rules, n) for n in rounds])
                for bot in (for_the_round, HeuristicBot())
            ]
            yield f"{players}, ``{scoring}``", len(rounds), *cells

    def games(self):
        yield "Games to 500", "Two players", "One against three"
        yield self.count(200), *[self.wins(BaselineBot(), n, 200, pyuno.Rules()) for n in SIZES]


def deal(bot, rules, players, number):
    """Return how often a bot wins one deal against the baseline, playing it from every seat."""
    lineup = [bot] + [BaselineBot()] * (players - 1)
    report = simulate(lineup, games=players, seed=SEED * 10**6 + number, rules=rules)
    return round(report.by_bot[0].value * players)


def timed_deal(rules, players, number):
    search = TimedSearch()
    return deal(search, rules, players, number), search


def timing(timers):
    times = sorted(time for timer in timers for time in timer.times)
    repeats = [f"{a:.0f} then {b:.0f}" for timer in timers for a, b in timer.repeats]
    return (
        f"{len(times):,} decisions, mean {fmean(times):.0f} ms, "
        f"99.9% within {times[int(0.999 * len(times))]:.0f}, slowest {times[-1]:.0f}; "
        f"over {LIMIT} and timed again: {', '.join(repeats) or 'none'}"
    )


def first_round(bot, players, rules, number):
    """Return the points that a bot gains on an average rival in the first round of a game."""
    seat = number % players
    bots = [bot if other == seat else BaselineBot() for other in range(players)]
    game = pyuno.Game.start(players, seed=SEED * 10**6 + number, rules=rules, dealer=0)
    while not game.state.round_over:
        game = game.apply(next_action(game, bots))
    state = game.state
    lead = state.scores[seat] - (sum(state.scores) - state.scores[seat]) / (players - 1)
    return lead if rules.scoring == "winner" else -lead


def cell(rate):
    return f"{100 * rate.value:.1f} [{100 * rate.low:.1f}, {100 * rate.high:.1f}]"


def mean(values):
    return f"{fmean(values):.1f} ± {1.96 * stdev(values) / len(values) ** 0.5:.1f}"


TABLES = {
    table.__name__: table for table in (Meter.editions, Meter.rivals, Meter.points, Meter.games)
}


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=TABLES)
    parser.add_argument("--presets", nargs="+", choices=pyuno.PRESETS, default=pyuno.PRESETS)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of rounds")
    parser.add_argument("--workers", type=int, default=1)
    args = parser.parse_args(arguments)
    with ProcessPoolExecutor(args.workers) if args.workers > 1 else nullcontext() as pool:
        meter = Meter(pool, args.scale, args.presets)
        for name in args.tables:
            for row in TABLES[name](meter):
                print(*row, sep=" | ", flush=True)
            print()
    return "\n".join(meter.missed) or None


if __name__ == "__main__":
    sys.exit(main())
