"""Runs inside Pyodide, where check.cjs has mounted the project."""

import platform
from pathlib import Path

import pyuno

recorded = sorted(Path("/project/tests/vectors/games").glob("*.jsonl"))
assert recorded
for path in recorded:
    found = pyuno.log.replay(path.read_bytes())
    assert (found.problem, found.warning) == (None, None), path

game = pyuno.Game.start(4, seed=7)
table = [pyuno.bots.HeuristicBot(seat) for seat in range(4)]
while action := pyuno.bots.next_action(game, table):
    game = game.apply(action)
assert max(game.state.scores) >= 500
assert pyuno.from_json(pyuno.to_json(game), pyuno.Game) == game

state = pyuno.position(["G2 G3", "B1"], "R5")
assert "röd 5" in pyuno.judge(state, pyuno.parse_action("0 play grön 2")).explain("sv")
assert pyuno.svg.render(state).startswith("<svg")
print(
    f"Python {platform.python_version()}: {len(recorded)} recorded games replay, and one is played"
)
