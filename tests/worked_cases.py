"""Reads and runs the worked cases in tests/cases. Each table of a file is one case:

preset, options   arguments of pyuno.preset (default "official"; the value "none" means None)
position | deal   arguments of pyuno.position | pyuno.new_game (any seed)
moves             in order; "!" marks one that must be refused, "?" one that is accepted as a bluff
expect            attributes of the final state. Also: sizes (of the hands), hands (in any order),
                  draw_size, discard_size, top_not, and legal (all actions of the player on turn,
                  in any order)
"""

import tomllib
from pathlib import Path

import pytest

import pyuno

CASES = {
    f"{path.stem}.{name}": case
    for path in sorted((Path(__file__).parent / "cases").glob("*.toml"))
    for name, case in tomllib.loads(path.read_text(encoding="utf-8")).items()
}


def first_game(case, seed=0):
    options = {k: None if v == "none" else v for k, v in case.get("options", {}).items()}
    rules = pyuno.preset(case.get("preset", "official"), **options)
    if "deal" in case:
        return pyuno.Game.start(**case["deal"], rules=rules, seed=seed)
    return pyuno.Game.from_state(pyuno.position(**case["position"], rules=rules, seed=seed))


def run(case, seed=0):
    """Play a case's moves, checking each verdict, and return the game."""
    game = first_game(case, seed)
    for move in case.get("moves", ()):
        action = pyuno.parse_action(move.lstrip("!?"))
        ruling = pyuno.judge(game.state, action)
        assert ruling.verdict == {"!": "illegal", "?": "bluff"}.get(move[0], "legal"), move
        if ruling.verdict == "illegal":
            with pytest.raises(pyuno.IllegalActionError) as refusal:
                game.apply(action)
            assert refusal.value.ruling == ruling
        else:
            game = game.apply(action)
    return game


def check(state, expect):
    for key, wanted in expect.items():
        if key == "hands":
            assert [sorted(map(str, h)) for h in state.hands] == [sorted(h.split()) for h in wanted]
        elif key == "legal":
            assert sorted(map(str, pyuno.legal_actions(state))) == sorted(wanted)
        elif key == "top_not":
            assert str(state.top) not in wanted
        else:
            assert _fact(state, key) == wanted, key


def _fact(state, key):
    if key == "sizes":
        return [len(hand) for hand in state.hands]
    if key in ("draw_size", "discard_size"):
        return len(getattr(state, key.replace("size", "pile")))
    value = getattr(state, key)
    return list(value) if isinstance(value, tuple) else str(value) if key == "top" else value
