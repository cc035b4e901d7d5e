"""Tune the bots' weights by play: ``python -m tests.long_runs.fit_weights SETTING [--write]``.

The method is natural policy gradient. A learner plays official rounds and tries each option with
a chance that grows with its score. Each step regresses what those choices gained on their
features, and moves the weights part of the way to the fit. The same rounds fit the weights of a
hand, which judge the gains here and end the search's rollouts. It needs NumPy.
"""

import argparse
from pathlib import Path
from random import Random

import numpy as np

import pyuno
from pyuno._door import WorkingTable, view_state
from pyuno._values.actions import Challenge
from pyuno.bots import BaselineBot, _weights
from pyuno.bots._hints import Hints
from pyuno.bots._judgement import CARD
from pyuno.bots._outlook import urgency, weights_for
from pyuno.bots._prospects import Stake, chances, hand_features
from pyuno.bots._rollout import advance, best_of, judge_at, options_at
from pyuno.bots._weights import HANDS, MOVES

SETTINGS = {
    "duel": (2, {"target_score": None}),
    "duel_for_points": (2, {}),
    "table": (4, {"target_score": None}),
    "table_for_points": (4, {}),
    "table_against_points": (4, {"scoring": "lowest"}),
}
TEMPERATURE = 0.3  # In points of score.
CURIOSITY = 0.004  # The least chance of an option, beside the best one's.
CREDIT = 0.9  # The share of each later gain that is credited to the choice before.
RIDGE = 20
HAND_RATE = 0.0005
CHALLENGE_RATE = 0.15  # The baseline never challenges, which would make every bluff free.


class Regression:
    """Least squares of what choices gained, beyond what their scores expected, on features."""

    def __init__(self, names):
        self.names, size = list(names), 4 * len(names)
        self.gram, self.moment = RIDGE * np.eye(size), np.zeros(size)

    def explore(self, judge, options, chance):
        """Pick an option. Return it, and how its features and score differ from the mean."""
        found = judge.appraise(options)
        scores = np.array([judge.worth(features) + CARD * cards for features, cards in found])
        # No weight changes what a rule of thumb settles, so there is nothing to learn from it.
        odds = np.exp((scores - scores.max()) / TEMPERATURE) + CURIOSITY
        odds *= [cards == found[scores.argmax()][1] for _, cards in found]
        odds /= odds.sum()
        (picked,) = chance.choices(range(len(options)), odds)
        rows = np.array([[features.get(n, 0) for n in self.names] for features, _ in found], float)
        row = np.outer(rows[picked] - odds @ rows, urgency(len(judge.hand), judge.nearest))
        return options[picked], row.ravel(), scores[picked] - odds @ scores

    def add(self, rows, expected, values):
        gains, gain = [], 0
        for change in np.diff(values)[::-1]:
            gains.append(gain := 100 * change + CREDIT * gain)
        rows = np.array(rows)
        self.gram += rows.T @ rows
        self.moment += rows.T @ (np.array(gains[::-1]) - expected)

    def change(self):
        steps = np.linalg.solve(self.gram, self.moment).reshape(-1, 4)
        return dict(zip(self.names, steps, strict=True))


def reply(table, hints, rival, chance):
    """Return the move of an opponent: a given bot, or with ``None`` the learner's twin."""
    if rival is None:
        return best_of(table, table.turn, hints, options_at(table))
    options = options_at(table)
    # Only bluffs are challenged, so that an honest card earns nothing from the rival's folly.
    bluffed = Challenge(table.turn) in options and table.cards.is_bluff(table.phase)
    if bluffed and chance.random() < CHALLENGE_RATE:
        return Challenge(table.turn)
    return options[0] if len(options) == 1 else rival(view_state(table.snapshot(), table.turn, ()))


def play(setting, seed, regression=None, self_play=0.0):
    """Play a round, and return its value to the learner. Given a regression, explore and learn."""
    players, options = SETTINGS[setting]
    rules, chance, learner = pyuno.preset("official", **options), Random(seed), seed % players
    table, hints = WorkingTable(pyuno.new_game(players, seed=seed, rules=rules)), Hints(players)
    stake, rival = Stake(table, learner), None if chance.random() < self_play else BaselineBot()
    rows, expected, values, guesses = [], [], [], []
    while not table.between_rounds():
        if regression and table.phase == pyuno.phases.Turn() and chance.random() < 1 / 8:
            guesses += [(s, p, hand_features(table, s)) for s, p in chances(table).items()]
        if table.turn != learner:
            action = reply(table, hints, rival, chance)
        elif regression and len(options := options_at(table)) > 1:
            action, row, score = regression.explore(
                judge_at(table, learner, hints), options, chance
            )
            rows, expected, values = [*rows, row], [*expected, score], [*values, stake.value(table)]
        else:
            action = best_of(table, learner, hints, options_at(table))
        advance(table, action, hints)
    if rows:
        regression.add(rows, expected, [*values, stake.value(table)])
    for seat, guess, features in guesses if setting in HANDS else ():
        error = (seat in table.phase.round_winners) - guess
        for name, value in features.items():
            HANDS[setting][name] += HAND_RATE * error * value
    return stake.value(table)


def tune(setting, seeds, rate, self_play):
    """Take one step, which changes the weights of this process."""
    regression, weights = Regression(MOVES[setting]), MOVES[setting]
    for seed in seeds:
        play(setting, seed, regression, self_play)
    for name, step in regression.change().items():
        weights[name] = tuple((weights[name] + rate * step).tolist())
    weights_for.cache_clear()


def source(moves, hands):
    lines = [
        '"""What each feature counts for. ``tests/long_runs/fit_weights.py`` writes this file."""',
        "",
        "from typing import Final",
        "",
        "# For each setting and feature of a move, a weight for each factor of ``urgency``.",
        "MOVES: Final[dict[str, dict[str, tuple[float, ...]]]] = {",
    ]
    for setting, rows in moves.items():
        cells = [
            f'        "{n}": {tuple(round(w, 2) + 0 for w in row)},' for n, row in rows.items()
        ]
        lines += [f'    "{setting}": {{', *cells, "    },"]
    lines += ["}", "", "# The log-odds of going out first, for each feature of a hand."]
    lines.append("HANDS: Final[dict[str, dict[str, float]]] = {")
    for setting, rows in hands.items():
        cells = [f'        "{name}": {round(weight, 3)},' for name, weight in rows.items()]
        lines += [f'    "{setting}": {{', *cells, "    },"]
    return "\n".join([*lines, "}", ""])


def measure(title, setting, seeds):
    """Return and report what each of these rounds against the baseline is worth."""
    values = np.array([play(setting, seed) for seed in seeds])
    report(title, values)
    return values


def report(title, values):
    print(
        f"{title}: {values.mean():.3f} ± {1.96 * values.std() / len(values) ** 0.5:.3f}", flush=True
    )


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("setting", choices=SETTINGS)
    add("--steps", type=int, default=20)
    add("--rounds", type=int, default=30_000, help="in each step, and in each comparison")
    add("--rate", type=float, default=0.1)
    add("--self-play", type=float, default=0.25, help="the share of rounds against itself")
    add("--seed", type=int, default=0)
    add("--from-zero", action="store_true", help="start with no weights for moves")
    add("--write", action="store_true", help="keep the new weights, if they beat the present ones")
    args = parser.parse_args(arguments)
    setting, first = args.setting, args.seed * 10**12
    trial, *batches = [
        range(first + n * args.rounds, first + (n + 1) * args.rounds) for n in range(args.steps + 1)
    ]
    present = measure("The present weights", setting, trial)
    if args.from_zero:
        MOVES[setting] = dict.fromkeys(MOVES[setting], (0.0,) * 4)
        weights_for.cache_clear()
        measure("No weights", setting, trial)
    for step, seeds in enumerate(batches):
        tune(setting, seeds, args.rate / (1 + 0.15 * step), args.self_play)
    gains = measure("The new weights", setting, trial) - present
    report("New less present", gains)
    if args.write and gains.mean() > 0:
        Path(_weights.__file__).write_text(source(MOVES, HANDS), encoding="utf-8")


if __name__ == "__main__":
    main()
