"""All that a seat could ever be offered, in the order that docs/rl.rst gives for the numbering."""

import pytest

import pyuno
from pyuno import Deck, Kind
from pyuno._card_rules.menus import every_action
from pyuno.effects import SwapHands

SEVEN = Kind("7", 7, number=7)
SWAP = Kind("wild_swap_hands", 40, effects=[SwapHands()], wild=True)
AT_EACH = [" at 1", " at 1 uno", " at 2", " at 2 uno"]


def listing(kind, **options):
    deck = Deck(["red", "blue"]).with_kind(Kind("1", 1, number=1), 4).with_kind(kind, 2)
    return list(every_action(pyuno.Rules(deck=deck, hand_size=1, **options), 3))


def test_plays_come_last():
    assert list(map(str, listing(SEVEN)[:10])) == [
        *["0 draw", "0 pass", "0 challenge", "0 deal", "0 uno"],
        *["0 choose red", "0 choose blue", "0 catch 1", "0 catch 2", "0 play R1"],
    ]


@pytest.mark.parametrize(
    ("kind", "options", "forms"),
    [
        (SEVEN, {}, ["", " uno"]),
        (SEVEN, {"uno_penalty": 0}, [""]),
        (SEVEN, {"same_number": True}, ["", " uno", " more"]),
        (SEVEN, {"seven_zero": True}, ["", *AT_EACH]),
        (SWAP, {}, ["", *AT_EACH]),
        (SWAP, {"last_card": "no_wild"}, AT_EACH),
        (SWAP, {"last_wild_effect": True}, AT_EACH),
    ],
)
def test_the_forms_of_a_play(kind, options, forms):
    plays = [play for play in listing(kind, **options)[9:] if play.card.kind == kind.name]
    cards = [f"{plays[0].card} red", f"{plays[0].card} blue"] if kind.wild else ["R7", "B7"]
    assert list(map(str, plays)) == [f"0 play {card}{form}" for card in cards for form in forms]


def test_a_wild_names_the_colours_of_the_sides_that_it_is_on():
    light, dark = ["red", "yellow", "green", "blue"], ["pink", "teal", "orange", "purple"]
    actions = list(every_action(pyuno.preset("flip", uno_penalty=0), 2))
    assert [each.color for each in actions if type(each) is pyuno.ChooseColor] == light + dark
    plays = [each for each in actions if type(each) is pyuno.Play]
    for card, colors in ("W", light + dark), ("W+2", light), ("WC", dark), ("K1", [None]):
        assert [play.color for play in plays if str(play.card) == card] == colors


def forms_of(card, preset):
    actions = every_action(pyuno.preset(preset, uno_penalty=0), 2)
    return [str(play) for play in actions if str(getattr(play, "card", "")) == card]


def test_a_flex_side_has_forms_of_its_own():
    assert forms_of("R2", "flex") == ["0 play R2"]
    assert forms_of("RX2", "flex") == ["0 play RX2", "0 play RX2 flex"]
    # Only its flex side names a target, and not as a last card.
    in_red = [form for form in forms_of("WXT", "flex") if "red" in form]
    assert in_red == ["0 play WXT red", "0 play WXT red flex", "0 play WXT red at 1 flex"]


def test_a_liars_card_is_claimed_to_be_any_face_or_laid_on_demand():
    colors, symbols = ["red", "yellow", "green", "blue"], [*"0123456789SR", "+2"]
    claims = [letter + symbol for letter in "RYGB" for symbol in symbols]
    claims += [f"{letter}7 at 1" for letter in "RYGB"] + [f"W+4 {color}" for color in colors]
    expected = ["0 play GL8", *[f"0 play GL8 as {claim}" for claim in claims]]
    assert sorted(forms_of("GL8", "liars")) == sorted(expected)
