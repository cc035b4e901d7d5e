"""The rules of the Swedish and Norwegian texts that one worked case cannot show."""

import pytest

import pyuno
from tests.rules.test_dealer_draw import check_dealer_draw, number

POINTS = [*[(f"G{n}", n) for n in range(10)], ("G+2", 20), ("GR", 20), ("GS", 20)]
POINTS += [("W", 50), ("W+4", 50)]


def score_for(card, preset):
    state = pyuno.position(["R1", card], "R5", rules=pyuno.preset(preset))
    return pyuno.apply(state, pyuno.parse_action("0 play R1")).scores[0]


def table_sizes(preset):
    rules, sizes = pyuno.preset(preset), []
    for players in range(18):
        try:
            sizes.append(len(pyuno.new_game(players, seed=0, rules=rules).hands))
        except pyuno.SetupError:
            continue
    return sizes


def test_swedish_two_to_ten_play():
    assert table_sizes("swedish") == list(range(2, 11))


def test_swedish_highest_number_deals_and_symbols_count_zero():
    check_dealer_draw("swedish", number, "dealer.highest_number")


def test_swedish_game_has_two_kinds_of_wild():
    cards = pyuno.preset("swedish").deck.cards
    assert {str(card) for card in cards if card.color is None} == {"W", "W+4"}


@pytest.mark.parametrize(("card", "points"), POINTS)
def test_swedish_points(card, points):
    assert score_for(card, "swedish") == points


def test_norwegian_two_or_more_play_as_far_as_the_deck_goes():
    assert table_sizes("norwegian") == list(range(2, 16))


def test_norwegian_hands_are_not_shown_to_the_others():
    rules = pyuno.preset("norwegian")
    one, other = (pyuno.position(["R1", hand], "R5", rules=rules) for hand in ("B1 B2", "W GS"))
    assert pyuno.view(one, 0) == pyuno.view(other, 0)
    assert pyuno.view(one, 1) != pyuno.view(other, 1)


@pytest.mark.parametrize("special", ["YS", "YR", "Y+2", "W", "W+4"])
def test_norwegian_first_card_is_no_special_card(special):
    rules = pyuno.preset("norwegian", hand_size=1)
    state = pyuno.new_game(2, seed=0, rules=rules, dealer=1, deck=f"R1 G1 {special}")
    assert state.top.kind.isdigit()
    assert (len(state.discard_pile), state.turn, state.direction) == (1, 0, 1)


@pytest.mark.parametrize(("card", "points"), POINTS)
def test_norwegian_points(card, points):
    assert score_for(card, "norwegian") == points
