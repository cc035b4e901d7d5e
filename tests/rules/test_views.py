import attrs
import pytest

import pyuno
from pyuno import events, parse_action, parse_card, parse_cards, phases, position, preset, view
from pyuno._engine.visibility import _shows


def seen(state, move, kind):
    """Return the events of one kind that a move causes, for each seat and then a spectator."""
    found = [e for e in pyuno.step(state, parse_action(move))[1] if isinstance(e, kind)]
    return [[view(e, player) for e in found] for player in (*range(len(state.hands)), None)]


def test_a_view_agrees_with_its_state_on_every_shared_name():
    state = pyuno.new_game(3, seed=4, rules=preset("no_mercy", jump_in=True))
    shared = set(dir(pyuno.View)) & set(dir(pyuno.State)) - {"backs", "phase"}
    while not state.round_over:
        state = pyuno.apply(state, pyuno.legal_actions(state)[0])
        mine = view(state=state, player=1)
        assert attrs.evolve(mine) == mine
        assert (mine.hand, mine.legal_actions) == (state.hands[1], pyuno.legal_actions(state, 1))
        assert mine.final_hands == (state.hands if state.round_over else ())
        for name in shared:
            assert name.startswith("_") or getattr(mine, name) == getattr(state, name)


def test_only_the_drawer_sees_a_drawn_card():
    state = position(["G1 G2", "B1"], "R5", draw="R9")
    cards = [(e.count, e.cards) for (e,) in seen(state, "0 draw", events.Drew)]
    assert cards == [(1, parse_cards("R9")), (1, None), (1, None)]
    after = pyuno.apply(state, pyuno.Draw(0))
    assert [view(after, p).phase.card for p in (0, 1, None)] == [parse_card("R9"), None, None]


def test_only_the_challenger_is_shown_the_hand():
    state = position(["W+4 R1 G2", "B1", "Y1"], "R5")
    state = pyuno.apply(state, parse_action("0 play W+4 blue"))
    assert view(state, 1).phase == phases.Owing(parse_card("W+4"), 4, 0, "red", None)
    hand = parse_cards("R1 G2")
    shown = [e.cards for (e,) in seen(state, "1 challenge", events.Challenged)]
    assert shown == [hand, hand, None, None]


def test_a_swapped_hand_is_seen_by_whoever_gets_it():
    state = position(["R7 G1 G2", "B1", "Y1"], "R5", rules=preset("official", seven_zero=True))
    shown = [[e.cards for e in pair] for pair in seen(state, "0 play R7 at 1", events.HandChanged)]
    assert shown == [[parse_cards("B1"), None], [None, parse_cards("G1 G2")], *[[None, None]] * 2]


def test_everyone_sees_roulette_and_discard_all_cards():
    state = position(["WCR RDA R1 G2", "B1"], "R5", draw="G3 B4", rules=preset("no_mercy"))
    assert {e.cards for (e,) in seen(state, "0 play RDA", events.Discarded)} == {parse_cards("R1")}
    state = pyuno.apply(state, parse_action("0 play WCR"))
    assert {e.cards for (e,) in seen(state, "1 choose blue", events.Drew)} == {parse_cards("G3 B4")}


def test_backs_are_seen_by_the_other_players_alone():
    state = position(["R1/K3 G2/TSE G3/U2", "B1/USE"], "R5", draw="Y1/W", rules=preset("flip"))
    assert state.backs == (parse_cards("K3 TSE U2"), parse_cards("USE"))
    backs = [view(state, player).backs for player in (0, 1, None)]
    assert backs == [((), state.backs[1]), (state.backs[0], ()), ((), ())]
    assert view(state, None).draw_back == parse_card("W")
    played = [e.back for (e,) in seen(state, "0 play R1", events.Played)]
    assert played == [None, parse_card("K3"), None]
    drawn = [e.backs for (e,) in seen(state, "0 draw", events.Drew)]
    assert drawn == [None, parse_cards("W"), None]


def test_every_field_must_be_declared_public_or_secret():
    def nobody(event, viewer):
        return False

    assert _shows("player", events.Passed, rule=nobody) == {events.Passed: {"rule": nobody}}
    with pytest.raises(TypeError, match=r"fields of Passed: \['color', 'rule'\]"):
        _shows("player color", events.Passed)


def test_a_view_counts_the_piles_and_names_the_bluffs():
    state = position(["W+4 R1 G2", "B1"], "R5", draw="Y1 Y2", rest="discard")
    mine, other, spectator = (view(state, player) for player in (0, 1, None))
    assert (mine.player, mine.hand_sizes, mine.draw_size, mine.discard_size) == (0, (3, 1), 2, 102)
    assert (mine.backs, mine.draw_back, mine.events) == (((), ()), None, ())
    colors = ("red", "yellow", "green", "blue")
    assert mine.bluffs == tuple(parse_action(f"0 play W+4 {color}") for color in colors)
    assert other.bluffs == spectator.bluffs == spectator.hand == spectator.legal_actions == ()


def test_a_one_sided_card_has_no_back_to_hide():
    state = position(["G1 G2", "B1"], "R5")
    assert [e.backs for (e,) in seen(state, "0 draw", events.Drew)] == [(), (), ()]


def test_only_its_owner_sees_a_face_down_card_but_everyone_counts_it():
    state = position(["GL8 B1 B2", "B3"], "R5", rules=preset("liars"))
    laid = [e.card for (e,) in seen(state, "0 play GL8 as R1", events.LaidFaceDown)]
    assert laid == [parse_card("GL8"), None, None]
    assert view(pyuno.apply(state, parse_action("0 play GL8 as R1")), 1).discard_size == 2
