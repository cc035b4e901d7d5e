"""The environment with a launcher."""

import attrs
import pytest

import pyuno
from pyuno import preset, rl
from tests.rl.tables import act, env_at, offered, selected

HANDS = ["RH2 WHF R1", "G1 G2", "B1 B2"]


def section(env, name):
    return env.observe(env.agent_selection)["observation"][env.encoding.layout[name]].tolist()


def test_a_press_that_gives_nothing_is_a_step():
    state = pyuno.position(HANDS, "R5", rules=preset("attack"))
    env = env_at(pyuno.apply(state, pyuno.Launch(0)))
    act(env, "0 draw")
    assert (selected(env), section(env, "hand_sizes")) == (1, [2, 2, 3])


@pytest.mark.parametrize(
    ("move", "count", "words"),
    [("0 play RH2", 2, "must press 2 times"), ("0 play WHF red", 0, "must press until cards come")],
)
def test_what_is_owed_is_presses(move, count, words):
    env = env_at(pyuno.position(HANDS, "R5", rules=preset("attack")), render_mode="ansi")
    act(env, move)
    assert (offered(env), section(env, "penalty")) == ({"1 draw"}, [count])
    assert sum(section(env, "penalty_kind")) == 1
    assert words in env.render()


def test_nothing_that_an_agent_gets_tells_of_the_coming_presses():
    state = pyuno.position(HANDS, "R5", rules=preset("attack"), seed=1)
    other = attrs.evolve(state, seed=2, stated_presses=(8, 3))
    seen = [
        (env.render(), env.infos, [env.observe(a)["observation"].tolist() for a in env.agents])
        for env in (env_at(s, render_mode="ansi") for s in (state, other))
    ]
    assert seen[0] == seen[1]


@pytest.mark.parametrize(("first", "flag"), [("WHF", 1), ("WAH", 1), ("W", 0)])
def test_an_opening_wild_shows_whether_an_effect_waits(first, flag):
    rules = preset("attack", hand_size=2)
    env = env_at(pyuno.new_game(2, seed=0, dealer=1, rules=rules, deck=f"G1 B1 G2 B2 {first}"))
    assert section(env, "opening_effect") == [flag]
    assert section(env, "phase") == [0, 0, 0, 0, 1, 0, 0, 0, 0]
    act(env, "0 choose green")
    assert section(env, "opening_effect") == [0]


def test_a_launcher_changes_no_number_and_no_section():
    plain, launched = (rl.Encoding(3, rules=preset("official", launcher=w)) for w in (None, (1, 1)))
    assert (plain.layout, plain.num_actions) == (launched.layout, launched.num_actions)
