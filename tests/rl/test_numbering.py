import pickle
import re
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings

import pyuno
from pyuno import ArgumentError, Card, Deck, Kind, SetupError, parse_action, preset, rl, testing
from tests.rl.tables import TABLES


def listing(encoding, player):
    return [str(encoding.action(number, player)) for number in range(encoding.num_actions)]


def test_the_numbering_is_the_documented_one():
    seven, wild = Kind("7", 7, number=7), Kind("wild", 50, wild=True)
    deck = Deck(["red", "blue"]).with_kind(wild, copies=2).with_kind(seven, copies=3)
    rules = preset("official", deck=deck, hand_size=2, seven_zero=True, same_number=True)
    sevens = ["", " at 2", " at 2 uno", " at 0", " at 0 uno", " more"]
    assert listing(rl.Encoding(3, rules=rules), 1) == [
        "None",
        *["1 draw", "1 pass", "1 challenge", "1 deal", "1 uno"],
        *["1 choose red", "1 choose blue", "1 catch 2", "1 catch 0"],
        *[f"1 play {card}{form}" for card in ("R7", "B7") for form in sevens],
        *["1 play W red", "1 play W red uno", "1 play W blue", "1 play W blue uno"],
    ]


@pytest.mark.parametrize(
    ("name", "actions", "size"),
    [
        ("official", 133, 397),
        ("swedish", 133, 235),
        ("modern", 149, 411),
        ("flip", 257, 1155),
        ("no_mercy", 187, 282),
    ],
)
def test_sizes_for_four_players_do_not_change(name, actions, size):
    encoding = rl.Encoding(4, rules=preset(name))
    assert (encoding.num_actions, encoding.observation_size) == (actions, size)


@pytest.mark.parametrize("table", TABLES)
def test_numbers_and_actions_match_one_to_one_for_every_seat(table):
    rules, players = TABLES[table]
    encoding = rl.Encoding(players, rules=rules)
    numbers = list(range(encoding.num_actions))
    for seat in range(players):
        assert [encoding.number(encoding.action(number, seat)) for number in numbers] == numbers


@settings(max_examples=60)
@given(testing.games(testing.rules() | testing.rules(testing.decks()), max_actions=25, host=False))
def test_masks_are_the_legal_actions_under_any_rules(game):
    players = len(game.state.scores)
    encoding = rl.Encoding(players, rules=game.state.rules)
    for _ in range(len(game.actions) + 1):
        state = game.state
        for seat in {state.turn, *pyuno.actors(state), players - 1}:
            numbers = np.flatnonzero(encoding.mask(pyuno.view(state, seat)))
            declining = {None} if seat != state.turn and not state.is_over else set()
            actions = {encoding.action(number, seat) for number in numbers}
            assert actions == {*pyuno.legal_actions(state, seat), *declining}
        game = game.undo() if game.actions else game


def test_a_wild_on_both_sides_can_name_the_colours_of_both():
    kinds = [Kind("1", 1, number=1), Kind("wild", 50, wild=True)]
    wild = Card(None, "wild")
    fronts, backs = [Card("red", "1")] * 3 + [wild], [wild] + [Card("teal", "1")] * 3
    deck = Deck(["red"], kinds, fronts, back_colors=["teal"], backs=backs)
    encoding = rl.Encoding(2, rules=preset("official", deck=deck, hand_size=1, uno_penalty=0))
    assert listing(encoding, 0)[-2:] == ["0 play W red", "0 play W teal"]


def test_numpy_wraps_the_buffers_without_copying():
    encoding, view = rl.Encoding(2), pyuno.view(pyuno.new_game(2, seed=1), 0)
    for make, dtype in (encoding.mask, np.int8), (encoding.observation, np.float32):
        buffer = make(view)
        wrapped = np.asarray(buffer)
        wrapped[0] = 9
        assert (wrapped.dtype, buffer[0]) == (dtype, 9)
        assert make(view)[0] != 9


def test_an_encoding_is_a_value():
    encoding = rl.Encoding(3, rules=preset("flip"))
    copy = pickle.loads(pickle.dumps(encoding))
    assert {encoding, copy} == {rl.Encoding(3, rules=preset("flip"))}
    assert listing(copy, 2) == listing(encoding, 2)
    assert encoding != rl.Encoding(4, rules=preset("flip"))


def test_only_the_environment_needs_the_extra():
    program = """
import sys
sys.modules.update(numpy=None, gymnasium=None, pettingzoo=None)
import pyuno, pyuno.rl
encoding, view = pyuno.rl.Encoding(2), pyuno.view(pyuno.new_game(2, seed=1), 0)
assert any(encoding.mask(view)) and any(encoding.observation(view))
"""
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("missing", ["numpy", "gymnasium", "pettingzoo"])
def test_a_missing_extra_says_what_to_install(missing):
    program = f"""
import sys
sys.modules["{missing}"] = None
import pyuno.rl
try:
    pyuno.rl.env(2)
except ImportError as error:
    print(isinstance(error, pyuno.UnoError), error)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert re.search(rf"True .*{missing}.*pyuno-rules\[pettingzoo\]", printed)


FOUR = rl.Encoding(4)
STATE = pyuno.new_game(4, seed=1)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: rl.Encoding(4, rules="flip"), "pass the name to preset"),
        (lambda: FOUR.action(-1, 0), "no action -1"),
        (lambda: FOUR.action(FOUR.num_actions, 0), "the numbers are 0 to"),
        (lambda: FOUR.action(1, 4), "no seat 4"),
        (lambda: FOUR.action(1, True), "a seat must be a whole number"),
        (lambda: FOUR.number("0 draw"), "a player's action"),
        (lambda: FOUR.number(pyuno.Leave(0)), "a player's action"),
        (lambda: FOUR.number(pyuno.Draw(4)), "no seat 4"),
        (lambda: FOUR.number(pyuno.Catch(0, 5)), "never legal"),
        (lambda: FOUR.number(pyuno.Catch(0, 0)), "never legal"),
        (lambda: FOUR.number(parse_action("0 play R7 at 1")), "never legal"),
        (lambda: FOUR.mask(STATE), "expected a View"),
        (lambda: FOUR.observation(pyuno.view(STATE, None)), "spectator"),
        (lambda: rl.Encoding(3).mask(pyuno.view(STATE, 0)), "4 seats"),
        (lambda: rl.Encoding(4, rules=preset("flip")).observation(pyuno.view(STATE, 0)), "flip"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ArgumentError, match=cause):
        call()


@pytest.mark.parametrize("number", [True, np.True_, 1.0, "1", None, [1], np.array([1, 2])])
def test_only_integers_are_action_numbers(number):
    assert FOUR.action(np.int8(1), np.int64(0)) == pyuno.Draw(0)
    with pytest.raises(ArgumentError, match="whole number"):
        FOUR.action(number, 0)


@pytest.mark.parametrize("players", [1, 11, True, "4"])
def test_impossible_tables_are_refused(players):
    with pytest.raises(SetupError, match="number of players"):
        rl.Encoding(players)
