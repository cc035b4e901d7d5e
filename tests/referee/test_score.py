"""Totalling the hands left in a round."""

import random

import pytest

import pyuno
from pyuno import preset, referee


def points(hands, name="official", **options):
    return [tally.points for tally in referee.score(hands, rules=preset(name, **options)).tallies]


def test_the_winner_scores_the_other_hands():
    result = referee.score(["South: W+4 red five", "GS, b2"])
    assert [(t.name, t.values, t.worth, t.points) for t in result.tallies] == [
        ("South", (5, 50), 55, 0),
        ("Hand 2", (20, 2), 22, 0),
        ("Winner", (), 0, 77),
    ]
    assert (result.total, result.citation.id) == (77, "score.winner")


def test_every_form_of_input():
    by_name = referee.score({"A": "-", "B": pyuno.parse_cards("R5 W"), "C": ["G1", "blå 2"]})
    text = "A: -\r\n\r\nB: R5 W # left\r\nC:G1 B2\r\n"
    assert by_name == referee.score(text) == referee.score(text.encode("utf-16"))
    assert [tally.points for tally in by_name.tallies] == [58, 0, 0]


def test_other_ways_of_scoring():
    assert points(["R5", "", "W"], scoring="lowest") == [5, 0, 50]
    assert points(["R5", "-", "W", "G9"], teams=2) == [0, 55, 0, 55]
    assert points(["knocked out", "W+10 RDA"], "no_mercy") == [0, 0, 320]


def test_both_sides_of_flip():
    assert points(["R+1 W W+2 GF"], "flip") == [0, 120]
    assert points(["K+5 W WC USE"], "flip") == [0, 150]


@pytest.mark.parametrize("name", pyuno.PRESETS)
def test_it_agrees_with_a_round_that_is_played_out(name):
    rng, state = random.Random(1), pyuno.new_game(4, seed=1, rules=preset(name))
    while not state.round_over:
        state = pyuno.apply(state, rng.choice(pyuno.legal_actions(state)[:2]))
    hands = [
        "knocked out" if seat in state.knocked_out else hand
        for seat, hand in enumerate(state.hands)
    ]
    hands[state.round_winners[0]] = "-"
    assert tuple(points(hands, name)) == state.scores


@pytest.mark.parametrize(
    ("hands", "options", "message"),
    [
        ([], {}, "no hands"),
        (5, {}, "hands must be a list"),
        ([5], {}, "must be given as text"),
        (["R1"] * 101, {}, "the limit is 100"),
        (["-", "", "R1"], {}, "only the winner's hand"),
        (["R1", "R2"], {"teams": 2}, "give every seat in order"),
        (["R1 ?"], {}, "until all its cards are known"),
        (["R0", "R0"], {}, "there are 2 of R0"),
        (["R1", "K1"], {"deck": "flip"}, "K1 is not in the deck, or not on the side in play"),
        (["knocked out"], {}, "without a hand_limit"),
        ("R1\nA: yelow 2", {}, "line 2: 'yelow' is not a card"),
    ],
)
def test_bad_input_names_its_cause(hands, options, message):
    with pytest.raises(pyuno.UnoError, match=message):
        points(hands, **options)
