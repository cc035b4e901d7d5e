"""The questions about cards that the referee and the bots ask, and the engine does not."""

import pytest

import pyuno
from pyuno import parse_card
from pyuno._card_rules.card_rules import card_rules


@pytest.mark.parametrize(
    ("top", "count", "owed_for"),
    [("GS", None, "G+2"), ("BR", 2, "B+2"), ("GS", 4, "W+4"), ("GS", 3, "G+2"), ("G5", 2, "G5")],
)
def test_the_draw_card_behind_a_deflection_fits_the_count_and_then_the_colour(top, count, owed_for):
    cards = card_rules(pyuno.Rules(deflect=True, deflect_on="any"))
    assert cards.owed_for(parse_card(top), 0, count) == parse_card(owed_for)


def test_equal_rules_share_their_lookups():
    assert card_rules(pyuno.Rules(hand_size=3)) is card_rules(pyuno.Rules(hand_size=3))


@pytest.mark.parametrize(
    ("preset", "moves_hands", "until_color"),
    [("no_mercy", "R0 R7", "WCR"), ("flip", "", "WC"), ("official", "", "")],
)
def test_which_kinds_move_hands_or_draw_until_a_colour(preset, moves_hands, until_color):
    kinds = card_rules(pyuno.preset(preset)).kinds
    for fact, cards in ("moves_hands", moves_hands), ("until_color", until_color):
        found = {name for name, kind in kinds.items() if getattr(kind, fact)}
        assert found == {card.kind for card in pyuno.parse_cards(cards)}


def test_a_card_from_another_deck_deflected_nothing():
    stranger = parse_card("KS")
    assert card_rules(pyuno.Rules(deflect=True)).owed_for(stranger, 0) == stranger


def test_unless_told_otherwise_a_card_is_played_on_turn():
    cards = card_rules(pyuno.preset("norwegian"))
    barring = cards.in_the_way(parse_card("W+4"), "red", "5")
    assert barring & set(pyuno.parse_cards("R1 G5 G6 W W+4")) == set(pyuno.parse_cards("R1 G5 W"))


def test_only_a_hand_limit_keeps_a_player_from_holding_every_card():
    assert card_rules(pyuno.preset("no_mercy")).most_held == 24
    assert card_rules(pyuno.Rules()).most_held >= 108
