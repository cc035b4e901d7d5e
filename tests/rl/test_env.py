import copy
import pickle

import numpy as np
import pytest
from hypothesis import assume, given, settings
from pettingzoo.test import api_test, render_test, seed_test

import pyuno
from pyuno import ArgumentError, IllegalActionError, SetupError, position, preset, rl, testing
from pyuno._values.rules import player_count_defects
from tests.rl.tables import TABLES, act, allowed, env_at, finish, offered, selected, walk

WON, LOST, CUT_SHORT = (1, True, False), (-1, True, False), (0, False, True)
SIZES = [(preset(name), n) for name in pyuno.PRESETS for n in (2, preset(name).max_players)]


# PettingZoo remarks on every observation that is a dict, but for those of its own board games.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.parametrize(("rules", "players"), [*SIZES, *TABLES.values()])
def test_pettingzoo_accepts_it(rules, players):
    env = rl.env(players, rules=rules, max_steps=250)
    for seat, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(seat)
    api_test(env, num_cycles=250)
    seed_test(lambda: rl.env(players, rules=rules), num_cycles=100 // players)


@settings(max_examples=40)
@given(testing.states(testing.rules() | testing.rules(testing.decks()), max_actions=30))
def test_it_plays_on_from_any_state_under_any_rules(state):
    assume(not player_count_defects(state.rules, len(state.scores)))  # Joins can add seats.
    env = env_at(state, max_steps=60)
    ends = finish(env)
    assert sorted(ends) == list(range(len(state.scores)))
    final = env.game.state
    testing.check_state(final)
    for seat, agent in enumerate(env.possible_agents):
        seen = env.observe(agent)
        assert env.observation_space(agent).contains(seen)
        assert seen["observation"].tolist() == list(env.encoding.observation(env.game.view(seat)))
    if final.is_over:
        assert {seat for seat, end in ends.items() if end == WON} == set(final.winners)


def deal(env, **arguments):
    env.reset(**arguments)
    return env.game.state


def test_a_seed_deals_as_new_game_does_and_others_deal_differently():
    env = rl.env(4)
    assert deal(env, seed=np.int64(7)) == pyuno.new_game(4, seed=7)
    assert len({deal(env, seed=seed).hands for seed in range(-25, 25)}) == 50
    assert len({env.reset(seed=s) or env.last()[0]["observation"].tobytes() for s in range(9)}) == 9


def test_reset_without_a_seed_deals_anew_and_one_seed_fixes_the_series():
    first, second = rl.env(4), rl.env(4)
    assert deal(first).hands != deal(second).hands
    series = [[deal(env, seed=3)] + [deal(env) for _ in range(9)] for env in (first, second)]
    assert series[0] == series[1]
    assert len({state.hands for state in series[0]}) == 10


def test_the_game_is_the_episode():
    env = rl.env(3, rules=preset("norwegian", target_score=150, hand_size=3))
    env.reset(seed=2)
    ends, game = finish(env), env.game
    assert game.state.round > 1
    assert game.actions.count(pyuno.Deal(game.state.dealer)) >= 1
    assert ends == {seat: WON if seat in game.state.winners else LOST for seat in range(3)}
    assert pickle.loads(pickle.dumps(game)).state == game.state


def test_a_team_wins_together_even_with_a_member_knocked_out():
    rules = preset("official", teams=2, target_score=None, hand_limit=8)
    env = env_at(position(["B2 B3 B4 B5 B6 B7 B8", "R1 R2 R3", "R4", "Y1"], "R5", rules=rules))
    act(env, "0 draw", "1 play R1", "2 play R4")
    assert finish(env) == {0: WON, 1: LOST, 2: WON, 3: LOST}


@pytest.mark.parametrize(("target_score", "leaves"), [(None, True), (1000, False)])
def test_a_knocked_out_player_is_done_unless_another_round_may_come(target_score, leaves):
    rules = preset("official", target_score=target_score, hand_limit=8)
    env = env_at(position(["B2 B3 B4 B5 B6 B7 B8", "R1", "G1"], "R5", rules=rules))
    act(env, "0 draw")
    assert env.terminations == {"player_0": leaves, "player_1": False, "player_2": False}
    if leaves:
        assert (selected(env), env.last()[1], allowed(env)) == (0, -1, [])
        env.step(None)
    act(env, "1 play R1")
    assert env.terminations["player_2"] == leaves


def test_places_are_paid_on_a_scale_as_they_are_decided():
    rules = preset("official", play_on=True, target_score=None, hand_limit=8)
    env = env_at(position(["R1", "B2 B3 B4 B5 B6 B7 B8", "R2", "R3", "G1"], "R5", rules=rules))
    for move, reward in ("0 play R1", 1), ("1 draw", -1), ("2 play R2", 0.5):
        act(env, move)
        assert (selected(env), env.last()[1:4]) == (int(move[0]), (reward, True, False))
        env.step(None)
    act(env, "3 play R3")
    assert finish(env) == {3: (0, True, False), 4: (-0.5, True, False)}


def test_an_eliminated_player_has_lost_even_if_the_game_is_cut_short():
    rules = preset("official", scoring="elimination")
    env = env_at(position(["R1", "W", "G1"], "R5", rules=rules, scores=[0, 490, 0]), max_steps=2)
    act(env, "0 play R1")
    assert list(finish(env).items()) == [(1, LOST), (0, CUT_SHORT), (2, CUT_SHORT)]


def test_the_cap_counts_every_step_and_a_win_on_the_last_one_stands():
    state = position(["R1 R2", "B1 B2"], "R5", rules=preset("official", target_score=None))
    env = env_at(state, max_steps=2)
    act(env, "0 play R1")
    env.step(0)
    assert finish(env) == {0: CUT_SHORT, 1: CUT_SHORT}
    env = env_at(position(["R1", "B1"], "R5", rules=state.rules), max_steps=1)
    act(env, "0 play R1")
    assert finish(env) == {0: WON, 1: LOST}


def test_only_the_selected_agent_has_a_mask():
    env = env_at(position(["R1 R2", "B1", "G1 G2"], "R5"), max_steps=None)
    masks = [env.observe(agent)["action_mask"].any() for agent in env.agents]
    assert masks == [True, False, False]


def test_an_illegal_action_raises_with_its_ruling_and_changes_nothing():
    state = position(["R+2 R2 R3", "B+2 B1"], "R5")
    env = env_at(state, max_steps=3)
    act(env, "0 play R+2")
    stack = pyuno.parse_action("1 play B+2")
    with pytest.raises(IllegalActionError) as caught:
        env.step(env.encoding.number(stack))
    assert caught.value.ruling == pyuno.judge(env.game.state, stack)
    for action, cause in (0, "must take its turn"), (None, "not done"), (999, "no action 999"):
        with pytest.raises(ArgumentError, match=cause):
            env.step(action)
    assert (offered(env), len(env.game.actions)) == ({"1 draw"}, 1)


def test_steps_out_of_order_are_refused():
    env = rl.env(2, max_steps=1, render_mode="ansi")
    for call in env.last, env.render, lambda: env.step(1), lambda: env.game:
        with pytest.raises(ArgumentError, match=r"call reset\(\) first"):
            call()
    env.reset(seed=0)
    env.step(allowed(env)[0])
    with pytest.raises(ArgumentError, match="takes None"):
        env.step(1)
    finish(env)
    with pytest.raises(ArgumentError, match="episode is over"):
        env.step(None)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda env: rl.env(2, max_steps=0), SetupError, "max_steps"),
        (lambda env: rl.env(2, render_mode="rgb_array"), ArgumentError, "render_mode"),
        (lambda env: rl.env(2, reward="points"), ArgumentError, "'win' or 'score', not 'points'"),
        (lambda env: rl.env(2, skip_forced="no"), ArgumentError, "skip_forced"),
        (lambda env: rl.env(2, scaled=1), ArgumentError, "scaled"),
        (lambda env: rl.env(2, history=5), ArgumentError, "history"),
        (lambda env: env.reset(seed="7"), ArgumentError, "seed"),
        (lambda env: env.reset(seed=2**300), SetupError, "seed"),
        (lambda env: env.reset(options="state"), ArgumentError, "options"),
        (lambda env: env.reset(options={"state": None}), ArgumentError, "State"),
        (lambda env: env.reset(options={"state": pyuno.new_game(3, seed=0)}), ArgumentError, "3"),
        (lambda env: env.observe(0), ArgumentError, "no agent 0"),
        (lambda env: env.action_space([]), ArgumentError, "no agent"),
    ],
)
def test_bad_input_names_its_cause_and_keeps_the_episode(call, error, cause):
    env = rl.env(2)
    before = deal(env, seed=1)
    with pytest.raises(error, match=cause):
        call(env)
    assert env.game.state == before


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_independently(duplicate):
    rules, players = TABLES["flip_house"]
    env = duplicate(rl.env(players, rules=rules, max_steps=200))
    for _ in walk(env, 40):
        pass
    twin = duplicate(env)
    assert finish(twin) == finish(env)
    assert twin.game == env.game


@pytest.mark.parametrize("in_slots", [False, True])
def test_an_episode_pickled_by_either_build_plays_on(in_slots):
    env = rl.env(2, max_steps=200)
    env.reset(seed=1)
    twin = copy.deepcopy(env)
    saved = twin._episode.__getstate__()
    fields = saved[1] if isinstance(saved, tuple) else saved
    twin._episode = type(env._episode).__new__(type(env._episode))
    twin._episode.__setstate__((None, fields) if in_slots else fields)
    assert finish(twin) == finish(env)
    assert twin.game == env.game


def test_render_shows_the_selected_agents_view():
    state = position(["W+4 R2", "G3 B1", "Y1 Y2 Y3"], "R5", scores=[0, 120, 7])
    env = env_at(state, render_mode="ansi")
    act(env, "0 play W+4 blue")
    assert env.render().splitlines() == [
        "round 1, top W+4 (blue), clockwise, 100 to draw",
        "player_0  cards 1   score 0    has not called UNO",
        "player_1  cards 2   score 120  G3 B1; must draw 4",
        "player_2  cards 3   score 7",
    ]
    with pytest.warns(UserWarning, match="render_mode"):
        assert env_at(state).render() is None


def test_pettingzoo_accepts_the_render_modes():
    render_test(lambda render_mode: rl.env(3, render_mode=render_mode))


def test_the_mode_for_humans_prints_each_step(capsys):
    state = position(["R1 R2 R3", "G3 B1"], "R5")
    env, expected = env_at(state, render_mode="ansi"), ""
    expected += env.render() + "\n\n"
    act(env, "0 play R1")
    expected += env.render() + "\n\n"
    act(env_at(state, render_mode="human"), "0 play R1")
    assert capsys.readouterr().out == expected


@pytest.mark.parametrize(
    ("name", "hand", "move", "note"),
    [
        ("official", "R1 R2 R3", "0 play R1", "B1 B2; on turn"),
        ("official", "R1 R2 R3", "0 draw", "has drawn G9"),
        ("official", "R1 G1 R3", "0 play R1 more", "to continue the run"),
        ("official", "R1", "0 play R1", "to deal"),
        ("no_mercy", "WCR R1 R2", "0 play WCR", "to name a colour"),
        ("flip", "R1/K3 R2/OR R3/K7", "0 play R1", "backs OR K7"),
    ],
)
def test_render_says_what_the_table_waits_for(name, hand, move, note):
    state = position([hand, "B1 B2"], "R5", draw="G9", rules=preset(name, same_number=True))
    env = env_at(state, render_mode="ansi")
    act(env, move)
    assert note in env.render()
