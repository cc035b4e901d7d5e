"""``check_state`` and ``check_action`` pass what is sound, and name what is not."""

import pickle
import subprocess
import sys

import attrs
import pytest

import pyuno
from pyuno import Draw, Pass, parse_cards, phases
from pyuno.testing import InvariantError, _invariants, check_action, check_state

_STATE = pyuno.position(["R1 G2", "B3", "Y4 W"], "R5")
_HANDS, _PILE = _STATE.hands, _STATE.draw_pile


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"draw_pile": _PILE[1:]}, "missing"),
        ({"draw_pile": _PILE + _PILE[:1]}, "but the deck has"),
        ({"draw_pile": _PILE[1:] + _PILE[1:2]}, "missing"),
        ({"draw_pile": _PILE + parse_cards("W+10")}, "not in the deck"),
        ({"discard_pile": ()}, "no top card"),
        ({"hands": (_HANDS[0] + _HANDS[1], (), _HANDS[2])}, "holds no cards"),
        ({"turn": 3}, "turn must be"),
        ({"direction": 0}, "direction"),
        ({"color": "blue"}, "colour in force"),
        ({"active": (1, 2), "gone": (0,)}, "which is out"),
        ({"active": (0, 1)}, "active must list"),
        ({"exposed": (0,)}, "exposed"),
        ({"scores": (500, 0, 0)}, "target_score"),
        ({"scores": (0, 0)}, "scores"),
        ({"jump_open": True}, "jump_open"),
        ({"phase": phases.Drawn(parse_cards("B9")[0])}, "drawn card"),
        ({"phase": phases.Owing(_STATE.top, 2)}, "no penalty"),
        ({"phase": phases.Run()}, "a run needs"),
        ({"phase": phases.NameColor("draw")}, "name a colour"),
        ({"hands": list(_HANDS)}, "immutable"),
        ({"scores": list(_STATE.scores)}, "immutable"),
    ],
)
def test_a_broken_state_is_caught(changes, words):
    check_state(_STATE)
    with pytest.raises(InvariantError, match=words):
        check_state(attrs.evolve(_STATE, **changes))


def test_a_back_that_belongs_to_another_card_is_caught():
    state = pyuno.position(["R1/K3", "B1"], "R5", rules=pyuno.preset("flip"))
    forged = type(state._hands[0][0])(*parse_cards("R1 K9"))
    with pytest.raises(InvariantError, match="R1/K9 is not in the deck"):
        check_state(attrs.evolve(state, hands=((forged,), state._hands[1])))


def test_the_error_lists_every_defect_and_survives_pickling():
    with pytest.raises(pyuno.UnoError) as caught:
        check_state(attrs.evolve(_STATE, color="blue", exposed=(0,)))
    assert isinstance(caught.value, AssertionError)
    assert len(caught.value.defects) == 2
    assert pickle.loads(pickle.dumps(caught.value)).defects == caught.value.defects


@pytest.mark.parametrize(
    ("listing", "words"),
    [
        (lambda state, seat: (), "can do nothing"),
        (lambda state, seat: (Draw(seat),), "seat 2 is out, but may '2 draw'"),
        (lambda state, seat: (Draw(seat), Draw(seat)), "listed twice"),
        (lambda state, seat: (Draw(1),), "another seat's action"),
    ],
)
def test_a_broken_listing_is_caught(monkeypatch, listing, words):
    monkeypatch.setattr(_invariants, "legal_actions", listing)
    with pytest.raises(InvariantError, match=words):
        check_state(pyuno.apply(_STATE, pyuno.Leave(2)))


def test_check_action_returns_the_next_state_or_the_same_one():
    assert check_action(_STATE, Draw(0)) == pyuno.apply(_STATE, Draw(0))
    assert check_action(_STATE, pyuno.Join()) == pyuno.apply(_STATE, pyuno.Join())
    for refused in Pass(0), Draw(1), Draw(-1), Draw(3), pyuno.Timeout(1):
        assert check_action(_STATE, refused) is _STATE


@pytest.mark.parametrize(
    ("name", "fault", "action", "words"),
    [
        ("step", lambda state, action: (state, ()), Draw(0), "apply and step disagree"),
        ("apply", lambda state, action: state, Pass(0), "judge and apply disagree"),
        ("legal_actions", lambda state, seat: (Pass(seat),), Pass(0), "listed but refused"),
        ("legal_actions", lambda state, seat: (Pass(seat),), Draw(0), "accepted but not listed"),
    ],
)
def test_a_disagreement_is_caught(monkeypatch, name, fault, action, words):
    monkeypatch.setattr(_invariants, name, fault)
    with pytest.raises(InvariantError, match=words):
        check_action(_STATE, action)


def test_check_action_blames_a_state_that_was_broken_before():
    with pytest.raises(InvariantError, match="turn must be"):
        check_action(attrs.evolve(_STATE, turn=7), Draw(0))


@pytest.mark.parametrize(
    "call",
    [
        lambda: check_state(pyuno.Game.from_state(_STATE)),
        lambda: check_action(None, Draw(0)),
        lambda: check_action(_STATE, "0 draw"),
    ],
)
def test_a_wrong_type_is_refused(call):
    with pytest.raises(pyuno.ArgumentError):
        call()


def test_the_checks_do_not_import_hypothesis():
    program = (
        "import sys, pyuno; from pyuno.testing import *; check_state(pyuno.new_game(2, seed=1)); "
        "sys.exit('hypothesis' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
