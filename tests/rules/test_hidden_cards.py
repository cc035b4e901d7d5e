"""A whole state is made from what is known, with the hidden cards put in."""

import attrs
import pytest

import pyuno
from pyuno import parse_card, parse_cards
from pyuno._card_rules.hidden_cards import fill_in, physical_cards, stand_in
from pyuno._notation import parse_physical_cards
from pyuno._values.public_facts import new_table
from pyuno.phases import Drawn
from tests.worked_cases import check


def played(moves, hands, preset="official", options=None, **given):
    rules = pyuno.preset(preset, **options or {})
    state = pyuno.position(hands, "R5", rules=rules, **given)
    for move in moves:
        state = pyuno.apply(state, pyuno.parse_action(move))
    return state


def liars(moves):
    hands = ["R1 GL8 WLC G1", "R2 B1 B2 B3", "R3 Y1 Y2 Y3"]
    return played(["0 play R1", "1 play R2", "2 play R3", *moves], hands, "liars")


CLAIM = ["0 play GL8 as R+2"]
DEMAND = ["0 play WLC blue", "1 play B1"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: played(["0 play R1"], ["R1 G2 G3", "R2 B2", "Y1"]),
        lambda: played(["0 draw"], ["G1 G2", "B1 B2"], draw="R9"),
        lambda: played(["0 play W+4 blue"], ["W+4 R1 G2", "B1 B2"]),
        lambda: played(["0 play R1"], ["R1", "B1 B2"]),
        lambda: played([], ["R1", "B1"], rest="discard"),
        lambda: played([], ["R1 G2 W", "B1 B2", "Y1"], "flip"),
        lambda: played(["0 play R1"], ["R1", "B1 B2", "Y1"], "flip"),
        lambda: played(
            [], ["R1", "B1", "Y1 Y2", "G1"], options={"teams": 2, "open_partners": True}
        ),
        lambda: liars(CLAIM),
        lambda: liars([*CLAIM, "1 pass", "2 pass"]),
    ],
)
def test_a_stand_in_looks_the_same_to_the_viewer(make):
    state = make()
    for viewer in (*range(len(state.hands)), None):
        view = pyuno.view(state, viewer)
        again = pyuno.view(stand_in(view, view.hand), viewer)
        assert again == view


def test_a_stand_in_takes_another_hand_and_other_facts():
    view = pyuno.view(played([], ["R1 G2", "B1"]), 0)
    state = stand_in(view, parse_cards("Y7"), turn=1)
    check(state, {"held": ["Y7 R5", "R5"], "turn": 1, "seed": 0})


def test_a_hidden_hand_can_finish_the_run_that_it_began():
    # A pink 3 is also the back of a red Draw One.
    state = played(["0 play R1 more"], ["R1/U2 R1/K3 G2", "B1"], "flip", {"same_number": True})
    made_up = stand_in(pyuno.view(state, 1), parse_cards("B1"))
    assert made_up.hands[0][0] == parse_card("R1")


def test_an_unseen_drawn_card_is_the_newest_in_its_hand():
    view = pyuno.view(played(["0 draw"], ["G1 G2", "B1"]), 1)
    piles = map(parse_cards, ["Y1 Y2 Y3", "B1", "G9", "R5"])
    assert fill_in(view, [*piles]).phase == Drawn(parse_card("Y3"))


@pytest.mark.parametrize("hands", [[], [(), ()]])
def test_a_drawn_card_is_made_up_even_for_a_seat_without_cards(hands):
    facts = new_table(pyuno.Rules(), 2, phase=Drawn(None))
    assert fill_in(facts, [*hands, (), parse_cards("R5")]).phase == Drawn(parse_card("R5"))


def test_the_evidence_goes_with_an_accusation_and_with_nothing_else():
    evidence, piles = parse_cards("R1 G2"), [*map(parse_cards, ["R1 G2", "B1", "G9", "R5"])]
    accused = played(["0 play W+4 blue"], ["W+4 R1 G2", "B1"])
    assert fill_in(pyuno.view(accused, 1), piles, evidence=evidence).phase == accused.phase
    owing = played(["0 play R+2"], ["R+2 R1 G2", "B1"])
    assert fill_in(pyuno.view(owing, 1), piles, evidence=evidence).phase == owing.phase


@pytest.mark.parametrize(("given", "backs"), [({}, "K3 U2"), ({"last_copies": True}, "U2 K3")])
def test_a_face_stands_for_the_first_or_the_last_copies(given, backs):
    piles = [parse_cards("R1 R1"), parse_physical_cards("B2/O8"), (), parse_cards("R5")]
    state = fill_in(new_table(pyuno.preset("flip"), 2), piles, **given)
    check(state, {"held": ["R1 R1", "B2"], "backs": [backs, "O8"]})


def test_once_the_copies_are_used_up_the_last_is_given_again():
    deck = parse_physical_cards("R1/K3 G1/O5 R1/U2")
    [picked], rest = physical_cards([parse_cards("R1 R1 R1 B9")], deck)
    assert picked == parse_physical_cards("R1/K3 R1/U2 R1/U2 B9")
    assert rest == parse_physical_cards("G1/O5")


def test_faces_alone_are_given_their_backs():
    piles = [parse_cards("R1"), parse_cards("B2"), (), parse_cards("R5")]
    check(fill_in(new_table(pyuno.preset("flip"), 2), piles), {"backs": ["K3", "O8"]})


def test_a_stored_view_that_lacks_its_backs_still_gets_a_state_to_be_checked_against():
    view = attrs.evolve(pyuno.view(played([], ["R1 G2", "B1"]), 0), backs=())
    check(stand_in(view, view.hand), {"held": ["R1 G2", "R5"]})


@pytest.mark.parametrize(
    "moves", [CLAIM, [*CLAIM, "1 pass", "2 pass"], DEMAND, [*DEMAND, "2 play Y1"]]
)
def test_face_down_cards_go_back_to_where_they_lay(moves):
    state = liars(moves)
    piles = [*state.hands, state.draw_pile, state.discard_pile]
    assert fill_in(pyuno.view(state, 2), piles, shuffles=state.shuffles) == state


def test_a_card_that_the_viewer_laid_need_not_be_among_the_discards():
    state = liars(CLAIM)
    assert fill_in(pyuno.view(state, 0), [*state.hands, (), (state.top,)]).phase == state.phase


def test_a_made_up_card_behind_a_claim_is_one_that_the_deck_has():
    view = pyuno.view(liars([*CLAIM, "1 pass", "2 pass"]), 1)
    assert stand_in(view, view.hand).discard_pile[-1] == parse_card("RL+2")
