import copy
import gc
import pickle
import subprocess
import sys
import weakref
from typing import get_args

import attrs
import pytest

import pyuno
from pyuno import Card, Play, events, phases
from pyuno._values.cards import TwoSided


def played_game(name):
    game = pyuno.Game.start(3, seed=1, rules=pyuno.preset(name, hand_size=4, target_score=None))
    while not game.state.is_over:
        game = game.apply(pyuno.legal_actions(game.state)[0])
    return game


def sample_values(name):
    game = played_game(name)
    state = game.undo().state
    yield from (game, state, state.rules, state.rules.deck, state.top, state.phase, game.view(0))
    yield from (pyuno.judge(state, pyuno.Draw(0)), *game.actions, *game.events)


@pytest.mark.parametrize("name", pyuno.PRESETS)
def test_values_are_frozen_slotted_hashable_and_picklable(name):
    for value in sample_values(name):
        assert not hasattr(value, "__dict__")
        for field in attrs.fields(type(value)):
            assert not isinstance(getattr(value, field.name), list | dict | set)
            with pytest.raises(attrs.exceptions.FrozenInstanceError):
                setattr(value, field.name, None)
        for twin in pickle.loads(pickle.dumps(value)), copy.deepcopy(value):
            assert twin == value
            assert hash(twin) == hash(value)


def test_a_state_works_however_it_was_copied():
    state = pyuno.new_game(3, seed=1, rules=pyuno.preset("flip"))
    action = pyuno.legal_actions(state)[0]
    for twin in pickle.loads(pickle.dumps(state)), copy.copy(state), attrs.evolve(state):
        assert pyuno.apply(twin, action) == pyuno.apply(state, action)


def test_a_state_keeps_its_face_down_cards_however_it_was_copied():
    state = pyuno.position(["BL1 R2", "B1"], "GL8 as R+2", rules=pyuno.preset("liars"))
    state = pyuno.apply(state, pyuno.parse_action("0 play BL1 as R5"))
    for twin in pickle.loads(pickle.dumps(state)), copy.deepcopy(state):
        assert (twin, hash(twin), twin.top_is_claim) == (state, hash(state), True)
        assert twin.discard_pile == pyuno.parse_cards("BL1 GL8")
    both = state._discard_pile[-1]
    assert repr(both) == "FaceDown(Card('red', 'draw_two'), Card('green', 'liar_8'))"


def test_a_changed_copy_does_not_inherit_the_listing():
    state = pyuno.position(["R1 R2 R3", "B1"], "R5")
    action = pyuno.legal_actions(state)[0]
    with pytest.raises(pyuno.IllegalActionError):
        pyuno.apply(attrs.evolve(state, turn=1), action)


def test_a_sorted_hand_goes_by_colour_then_kind_with_wilds_last():
    hand = pyuno.parse_cards("W+4 B0 W:zap W gold:1 R:gift R+2 RS R9 R1 Y3 G2")
    assert " ".join(map(str, sorted(hand))) == "R1 R9 RS R+2 R:gift Y3 G2 B0 gold:1 W W+4 W:zap"
    with pytest.raises(TypeError):
        sorted([hand[0], "R5"])


def test_equal_cards_are_one_object_that_is_freed_when_unused():
    assert Card("red", "5") is Card(color="red", kind="5")
    assert attrs.evolve(Card("red", "5"), color="blue") is Card("blue", "5")
    unused = weakref.ref(Card("mauve", "never_seen"))
    gc.collect()
    assert unused() is None


def test_values_print_readably():
    state = pyuno.position(["R1 W", "B1"], "R5")
    assert repr(state.top) == "Card('red', '5')"
    assert repr(state) == (
        "<State hands=['R1 W', 'B1'] top=R5 color=red turn=0 direction=1 phase=Turn() "
        "scores=(0, 0)>"
    )
    assert repr(pyuno.view(state, 1)).startswith("<View player=1 hand='B1' top=R5")
    assert repr(pyuno.Game.from_state(state)) == f"<Game of 0 actions at {state!r}>"
    assert repr(pyuno.preset("official", stacking="same")) == "Rules(stacking='same')"
    assert repr(events.Skipped(2, "skip.next")) == "Skipped(player=2, rule='skip.next')"
    both = TwoSided(Card("red", "1"), Card("pink", "3"))
    assert (str(both), repr(both)) == ("R1/K3", "TwoSided(Card('red', '1'), Card('pink', '3'))")


def test_a_plays_words_come_in_a_fixed_order():
    assert str(Play(0, Card(None, "wild"), "blue", 0, True, True)) == "0 play W blue at 0 more uno"
    play = Play(0, Card("red", "1"), "blue", 2, True, flex=True, claim=Card(None, "wild"))
    assert str(play) == "0 play R1 as W blue at 2 flex uno"


def test_values_work_in_match_statements():
    state = pyuno.position(["R+2 W G1", "B1"], "R5")
    state, happened = pyuno.step(state, action := pyuno.legal_actions(state)[0])
    match action, state.phase, happened:
        case Play(0, Card("red", kind)), phases.Owing(_, count), (*_, events.TurnStarted(seat)):
            assert (kind, count, seat) == ("draw_two", 2, 1)
        case unmatched:
            pytest.fail(f"no match for {unmatched}")


def test_events_of_one_shape_are_unequal():
    assert events.Skipped(1, "skip.next") != events.Passed(1, "skip.next")


@pytest.mark.parametrize("module", [events, phases, pyuno.effects])
def test_each_union_is_closed_over_its_module(module):
    (union,) = [name for name in module.__all__ if name in ("Event", "Phase", "Effect")]
    members = {member.__name__ for member in get_args(getattr(module, union))}
    assert members == set(module.__all__) - {union}


def test_rules_default_to_official_and_compare_by_what_they_play():
    assert pyuno.Rules() == pyuno.preset("official")
    by_hand = pyuno.Rules(draw_four="no_color", must_play=True, catch_until="next_play")
    assert by_hand == pyuno.preset("swedish") != pyuno.Rules()


def test_importing_needs_only_attrs():
    code = (
        "import sys; before = set(sys.modules); import pyuno; "
        "pyuno.legal_actions(pyuno.position(['R1', 'B1'], 'R5')); "
        "print(*sorted({name.partition('.')[0] for name in set(sys.modules) - before}"
        " - sys.stdlib_module_names))"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    runtime = [name for name in loaded if "cython" in name]  # The compiled build's own.
    assert sorted({*loaded} - {*runtime}) == ["attr", "attrs", "pyuno"]


def test_every_public_name_exists_and_no_other():
    assert all(hasattr(pyuno, name) for name in dir(pyuno))
    assert not hasattr(pyuno, "new_gmae")
