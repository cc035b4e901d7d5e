"""What is in each box, and what each preset sets."""

from collections import Counter

import attrs
import pytest

import pyuno
from pyuno.events import Challenged, Drew

LIGHT, DARK = "RYGB", "KTOU"
ONE_TO_NINE = {str(number): (2, number) for number in range(1, 10)}
# Notation: (copies in each colour, or in all for a wild; points).
CLASSIC = {"0": (1, 0), **ONE_TO_NINE, "S": (2, 20), "R": (2, 20), "+2": (2, 20)}
CLASSIC |= {"W": (4, 50), "W+4": (4, 50)}
FLIP_LIGHT = {**ONE_TO_NINE, "+1": (2, 10), "S": (2, 20), "R": (2, 20), "F": (2, 20)}
FLIP_LIGHT |= {"W": (4, 40), "W+2": (4, 50)}
FLIP_DARK = {**ONE_TO_NINE, "+5": (2, 20), "SE": (2, 30), "R": (2, 20), "F": (2, 20)}
FLIP_DARK |= {"W": (4, 40), "WC": (4, 60)}
NO_MERCY = {"0": (2, 0), **ONE_TO_NINE, "+4": (2, 20), "SE": (2, 20)}
NO_MERCY |= dict.fromkeys(["S", "R", "+2", "DA"], (3, 20))
NO_MERCY |= {"WR+4": (8, 50), "WCR": (8, 50), "W+6": (4, 50), "W+10": (4, 50)}

# The backs of both copies of each light face, in blue, green, red and yellow.
PAIRS = """
1   USE USE   O5 OF     K3 U2     KSE W
2   O8 K6     T+5 TSE   OR U+5    T1 T8
3   U8 T2     KF U2     K7 WC     K+5 U1
4   U1 T+5    K8 T9     OF U+5    K+5 UF
5   OR K9     O7 T4     K2 T5     U9 T8
6   UR TSE    K5 WC     O9 KSE    OSE WC
7   O3 OSE    O6 T2     O1 U5     O2 U6
8   T4 TR     KR T9     UR T7     O2 K1
9   O5 UF     O+5 KR    U5 TR     U4 T5
+1  K6 T6     O6 T6     K3 K4     K1 U8
F   U6 U7     T3 WC     K8 U3     O8 K4
R   O4 W      O1 K7     U3 T7     TF W
S   K9 T1     O9 U4     O+5 W     O3 TF
"""


@pytest.mark.parametrize(
    ("name", "side", "colors", "contents", "total"),
    [
        ("classic", "cards", LIGHT, CLASSIC, 108),
        ("modern", "cards", LIGHT, CLASSIC | {"WSH": (1, 40), "WCU": (3, 40)}, 112),
        ("modern_swap", "cards", LIGHT, CLASSIC | {"WSW": (1, 40), "WCU": (3, 40)}, 112),
        ("flip", "cards", LIGHT, FLIP_LIGHT, 112),
        ("flip", "backs", DARK, FLIP_DARK, 112),
        ("no_mercy", "cards", LIGHT, NO_MERCY, 168),
    ],
)
def test_contents_and_points(name, side, colors, contents, total):
    deck = pyuno.preset("official", deck=name).deck
    points = {kind.name: kind.points for kind in deck.kinds}
    counts = Counter(getattr(deck, side))
    assert counts.total() == total
    assert {str(card): (copies, points[card.kind]) for card, copies in counts.items()} == {
        color + code: facts
        for code, facts in contents.items()
        for color in ([""] if code.startswith("W") else colors)
    }


def test_which_flip_faces_share_a_card():
    expected = [("W", back) for back in ("K5", "KF", "U7", "T3")]
    expected += [("W+2", back) for back in ("O4", "O7", "K2", "U9")]
    for kind, *backs in map(str.split, PAIRS.strip().splitlines()):
        expected += [(color + kind, back) for color, back in zip("BBGGRRYY", backs, strict=True)]
    deck = pyuno.preset("flip").deck
    found = zip(map(str, deck.cards), map(str, deck.backs), strict=True)
    assert sorted(found) == sorted(expected)


@pytest.mark.parametrize(
    ("option", "values"),
    [
        ("hand_size", [7, 7, 7]),
        ("max_players", [10, 10, 15]),
        ("first_card", ["effect", "effect", "number"]),
        ("draw_four", ["challenge", "no_color", "no_other_play"]),
        ("must_play", [False, True, True]),
        ("force_play", [False, False, True]),
        ("uno_penalty", [2, 2, 2]),
        ("catch_until", ["next_action", "next_play", "next_action"]),
        ("two_player_reverse", ["skip"] * 3),
        ("last_card_draws", [True] * 3),
        ("scoring", ["winner"] * 3),
        ("target_score", [500] * 3),
        *[(option, [False] * 3) for option in ("same_number", "deflect", "seven_zero", "jump_in")],
        *[(option, [False] * 3) for option in ("draw_until_playable", "play_on")],
        ("stacking", ["off"] * 3),
        ("last_card", ["any"] * 3),
        ("teams", [None] * 3),
        ("decks", [1] * 3),
    ],
)
def test_the_classic_presets(option, values):
    presets = map(pyuno.preset, ["official", "swedish", "norwegian"])
    assert [getattr(rules, option) for rules in presets] == values


@pytest.mark.parametrize("name", ["modern", "flip"])
def test_only_the_deck_differs_from_official(name):
    assert attrs.evolve(pyuno.preset(name), deck=pyuno.Rules().deck) == pyuno.Rules()


def test_no_mercy_seats_six_and_deals_seven_each():
    rules = pyuno.preset("no_mercy")
    assert [len(hand) for hand in pyuno.new_game(6, seed=0, rules=rules).hands] == [7] * 6
    with pytest.raises(pyuno.SetupError, match="max_players=6"):
        pyuno.new_game(7, seed=0, rules=rules)


def test_play_on_is_only_for_a_single_round():
    with pytest.raises(pyuno.SetupError, match="play_on"):
        pyuno.preset("official", play_on=True)


def test_a_flip_turns_the_draw_pile_over():
    before = pyuno.position(["RF R1", "B2"], "R5", rules=pyuno.preset("flip"), draw="G1/O5 B3/T2")
    after = pyuno.apply(before, pyuno.parse_action("0 play RF"))
    assert after.draw_pile[-2:] == pyuno.parse_cards("T2 O5")


def test_a_player_sees_every_back_but_their_own():
    def seen(mine="R1/K3", theirs="B2/O8", pile="G1/O5"):
        state = pyuno.position([mine, theirs], "R5", rules=pyuno.preset("flip"), draw=pile)
        return pyuno.view(state, 0)

    assert seen(mine="R1/U2") == seen()
    assert seen(theirs="B2/K6") != seen()
    assert seen(pile="G1/OF") != seen()
    assert seen(theirs="YF/O8", pile="B9/O5") == seen()


def seen_by_each(state, moves, kind):
    game = pyuno.Game.from_state(state)
    for move in moves:
        game = game.apply(pyuno.parse_action(move))
    [event] = [event for event in game.last_events if isinstance(event, kind)]
    return [pyuno.view(event, seat).cards for seat in range(3)]


def test_a_challenged_hand_is_shown_to_the_victim_and_to_no_bystander():
    state = pyuno.position(["W+4 R1 G2", "B1", "Y1"], "R5")
    hand = pyuno.parse_cards("R1 G2")
    assert seen_by_each(state, ["0 play W+4 red", "1 challenge"], Challenged) == [hand, hand, None]


def test_roulette_cards_are_shown_to_all():
    rules, cards = pyuno.preset("no_mercy"), pyuno.parse_cards("R1 B9")
    state = pyuno.position(["WCR G1", "B1", "Y1"], "R5", rules=rules, draw=cards)
    assert seen_by_each(state, ["0 play WCR", "1 choose blue"], Drew) == [cards] * 3


def test_shuffle_hands_deals_out_the_same_cards_shuffled():
    hands = ["WSH G1 G2 G3 G4", "B1 B2 B3 B4"]
    deals = set()
    for seed in range(4):
        state = pyuno.position(hands, "R5", rules=pyuno.preset("modern"), seed=seed)
        after = pyuno.apply(state, pyuno.parse_action("0 play WSH red")).hands
        assert sorted(after[0] + after[1]) == sorted(state.hands[0][1:] + state.hands[1])
        deals.add(after)
    assert len(deals) == 4
