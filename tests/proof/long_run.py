"""Play many rounds over random editions and options: ``python -m tests.proof.long_run``."""

import argparse
import sys
import time
from collections import Counter
from itertools import count
from random import Random

import pyuno
from pyuno.testing import check_state
from pyuno.testing._moves import accepted_action
from pyuno.testing._setups import random_players, random_rules
from tests.proof.branching import TooManyError
from tests.proof.explorer import can_end

STEP_CAP = 2_000
OVERTIME = 100_000
FULL_CHECK_EVERY = 20
ROUNDS_PER_GAME = 5
# How often players lay a card when they could do something else. At 0 they always draw.
EAGERNESS = {0.95: 970, 0.6: 25, 0.0: 5}

HOARDED = "the players drew rather than play, and it ended once they played"
SLOW = "it was only slow, and ended with more of the same play"
ENDLESS = "no choices and no shuffles can end it"
UNDECIDED = "it did not end, and has too many states to search"


def play(state, chance, limit, *, eager, host):
    """Play until the round is over or ``limit`` is reached; return the state and the actions."""
    size = len(state.rules.deck.cards) * state.rules.decks
    for made in range(limit):
        if state.round_over:
            return state, made
        action = accepted_action(state, chance, eager=eager, host=host)
        state = pyuno.apply(state, action)
        cards = sum(map(len, state._hands)) + len(state._draw_pile) + len(state._discard_pile)
        assert cards == size
        assert state.turn in state.active or state.is_over
        if made % FULL_CHECK_EVERY == 1 or type(action) in (pyuno.Leave, pyuno.Join, pyuno.Timeout):
            check_state(state)
    return state, limit


def explain(state, chance, eager):
    """Find out why a round has reached the cap. Return the cause, and the actions it took."""
    made = 0
    while made < OVERTIME:
        state, more = play(state, chance, STEP_CAP, eager=max(EAGERNESS), host=0)
        made += more
        if state.round_over:
            check_state(state)
            return (SLOW if eager == max(EAGERNESS) else HOARDED), made
        try:
            if not can_end(state, limit=2_000):
                return ENDLESS, made
        except TooManyError:
            pass
    return UNDECIDED, made


def play_game(number, tally, report):
    """Play the first rounds of the game that this number stands for."""
    chance = Random(number)
    rules = random_rules(chance.choice)
    players = random_players(chance.choice, rules)
    (eager,) = chance.choices(list(EAGERNESS), list(EAGERNESS.values()))
    host = chance.choice([0, 0, 0.02])
    state = pyuno.new_game(players, seed=number, rules=rules)
    tally["games"] += 1
    for _ in range(ROUNDS_PER_GAME):
        check_state(state)
        state, made = play(state, chance, STEP_CAP, eager=eager, host=host)
        check_state(state)
        tally.update({"rounds": 1, f"rounds from {rules.name}": 1, "actions": made})
        if not state.round_over:
            cause, extra = explain(state, chance, eager)
            tally.update({"capped": 1, f"capped: {cause}": 1, "actions past the cap": extra})
            if cause != HOARDED:
                report(f"game {number}, {players} players, {rules}: {cause} (+{extra} actions)")
        if state.is_over or not state.round_over:
            break
        state = pyuno.apply(state, pyuno.Deal(state.turn))


def run(rounds, first_game=0, report=print):
    tally = Counter()
    for number in count(first_game):
        if tally["rounds"] >= rounds:
            break
        try:
            play_game(number, tally, report)
        except Exception as error:
            error.add_note(f"To repeat this, pass --first-game {number} --rounds 1")
            raise
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100_000)
    parser.add_argument("--first-game", type=int, default=0)
    arguments = parser.parse_args()
    tally = run(arguments.rounds, arguments.first_game)
    for name, number in sorted(tally.items()):
        print(f"{number:12,} {name}")
    print(f"{time.process_time():12,.0f} CPU-seconds")
    return int(f"capped: {UNDECIDED}" in tally)


if __name__ == "__main__":
    sys.exit(main())
