"""``position`` puts every card where it is told, and names every defect at once."""

import attrs
import pytest

import pyuno
from pyuno.phases import Drawn, NameColor, Owing, Turn
from tests.worked_cases import check


def position(**changes):
    given = {"hands": ["R1 G2", "B1"], "top": "R5", **changes}
    rules = pyuno.preset(given.pop("preset", "official"), **given.pop("options", {}))
    return pyuno.position(**given, rules=rules)


@pytest.mark.parametrize(
    ("changes", "expect"),
    [
        ({}, {"held": ["R1 G2", "B1"], "color": "red", "turn": 0, "dealer": 1, "draw_size": 104}),
        ({"turn": 1, "direction": -1}, {"turn": 1, "direction": -1}),
        ({"draw": "Y1 W"}, {"draw": "Y1 W", "draw_size": 104}),
        ({"draw": "Y1", "rest": "discard"}, {"draw_size": 1, "discard_size": 104, "top": "R5"}),
        ({"rest": 1}, {"sizes": [2, 105], "draw_size": 0}),
        ({"scores": [499, 3]}, {"scores": [499, 3]}),
        ({"exposed": [1, 1]}, {"exposed": [1]}),
        ({"top": "W", "color": "blue"}, {"color": "blue"}),
        ({"hands": [["R1", pyuno.Card("green", "2")], "B1"]}, {"held": ["R1 G2", "B1"]}),
        ({"hands": ["R0 R0", "B1"], "options": {"decks": 2}}, {"draw_size": 212}),
        ({"hands": ["R1", "R1/K3"], "preset": "flip"}, {"backs": ["U2", "K3"], "side": 0}),
        ({"hands": ["W", "W"], "top": "W", "color": "teal", "preset": "flip"}, {"side": 1}),
    ],
)
def test_arguments_end_up_in_the_state(changes, expect):
    check(position(**changes), expect)


@pytest.mark.parametrize(
    ("changes", "phase"),
    [
        ({"top": "R+2"}, Turn()),
        ({"top": "W"}, NameColor("play")),
        ({"drawn": "G2"}, Drawn(pyuno.Card("green", "2"))),
        ({"top": "R+2", "penalty": 2}, Owing(pyuno.Card("red", "draw_two"), 2)),
    ],
)
def test_the_phase(changes, phase):
    assert position(**changes).phase == phase


@pytest.mark.parametrize(
    ("changes", "causes"),
    [
        ({"hands": ["R1"]}, ["the number of players"]),
        ({"hands": ["R1", "B1"], "options": {"teams": 3}}, ["teams=3"]),
        ({"hands": "R1 B1"}, ["one entry for each seat"]),
        ({"hands": ["R1", ""]}, ["seat 1 holds no cards"]),
        ({"hands": ["R0", "R0"]}, ["there are 2 of R0, but the deck has 1"]),
        ({"hands": ["R1", "K1"]}, ["K1 is not in the deck"]),
        ({"hands": ["R1", "K1"], "preset": "flip"}, ["not on the side in play"]),
        ({"hands": ["R1/O5", "B1"], "preset": "flip"}, ["R1/O5 is not in the deck"]),
        ({"hands": ["R1", ["B1", 5]]}, ["hand 1 must be cards"]),
        ({"top": "RF"}, ["RF is not in the deck"]),
        ({"top": ""}, ["top must be one card"]),
        ({"top": "R5 R6"}, ["top must be one card"]),
        ({"draw": "Q9"}, ["draw: "]),
        ({"turn": 2}, ["turn"]),
        ({"turn": True}, ["turn"]),
        ({"direction": 0}, ["direction"]),
        ({"color": "blue"}, ["must be that of R5"]),
        ({"top": "W", "color": "pink"}, ["W needs a colour in force"]),
        ({"top": "W+4", "penalty": 4}, ["W+4 needs a colour in force"]),
        ({"rest": 2}, ["rest must be"]),
        ({"scores": [0]}, ["each of the 2 seats"]),
        ({"scores": [0, -1]}, ["each of scores"]),
        ({"scores": [0, 500]}, ["seat 1 has already reached"]),
        ({"penalty": 2}, ["R5 gives no penalty"]),
        ({"top": "R+2", "penalty": 4}, ["does not stack"]),
        ({"top": "R+2", "penalty": 2, "drawn": "G2"}, ["cannot have just drawn"]),
        ({"drawn": "B1"}, ["must hold the drawn card"]),
        ({"exposed": [0]}, ["seat 0 is exposed"]),
        ({"exposed": [2]}, ["each of exposed"]),
        ({"seed": "7"}, ["seed"]),
        ({"preset": "no_mercy", "rest": 1}, ["hand_limit=25"]),
        (
            {"hands": ["R0 R0", ""], "turn": 5, "color": "blue", "exposed": [0], "penalty": 1},
            ["2 of R0", "turn", "exposed", "holds no cards", "that of R5", "gives no penalty"],
        ),
    ],
)
def test_defects(changes, causes):
    with pytest.raises(pyuno.SetupError) as error:
        position(**changes)
    assert len(error.value.defects) == len(causes), error.value
    for cause, defect in zip(causes, error.value.defects, strict=True):
        assert cause in defect


def test_a_seat_is_never_reused_so_seats_run_out():
    state = position(options={"hand_size": 1})
    gone = tuple(range(2, 999))
    blanks = {"hands": state.hands + ((),) * len(gone), "scores": (0,) * 999, "gone": gone}
    state = pyuno.apply(attrs.evolve(state, **blanks), pyuno.Join())
    assert pyuno.judge(state, pyuno.Join()).rule == "table.full"
