"""Random play to the end of a round, without building the states on the way."""

from __future__ import annotations

from pyuno._engine.legality import listed
from pyuno._engine.machine import perform
from pyuno._engine.table import Table
from pyuno._values.checks import int_defects, refuse_defects, require_type, seed_defects
from pyuno._values.limits import MAX_COUNTER
from pyuno._values.state import State
from pyuno.phases import GameOver, RoundOver


def playout(state: State, *, seed: int, max_actions: int = 100_000) -> State:
    """Play the round out, the player on turn choosing uniformly among their legal actions.

    Nobody acts out of turn. The result is not ``round_over`` if ``max_actions`` came first.
    """
    from random import Random  # Slow to import, and most programs never get here.

    table = Table(require_type("state", state, State))
    refuse_defects(seed_defects(seed) + int_defects("max_actions", max_actions, 0, MAX_COUNTER))
    chance = Random(seed).random  # The one method whose stream Python promises to keep.
    for _ in range(max_actions):
        if type(table.phase) is RoundOver or type(table.phase) is GameOver:
            break
        actions = listed(table, table.turn)
        perform(table, actions[int(chance() * len(actions))] if len(actions) > 1 else actions[0])
    return table.freeze()
