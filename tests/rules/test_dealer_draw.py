import attrs
import pytest

import pyuno
from pyuno._engine.shuffle import shuffled
from pyuno.events import DrewForDeal


def number(card):
    return int(card.kind) if card.kind.isdigit() else 0


def points(card):
    return number(card) if card.kind.isdigit() else 20 if card.color else 50


def draws_of(game):
    return [event for event in game.last_events if isinstance(event, DrewForDeal)]


def check_dealer_draw(preset, value, rule):
    """Follow the draw as a table would, over enough games to meet ties and symbols."""
    rules, redraws, symbols = pyuno.preset(preset), 0, 0
    for seed in range(12):
        game = pyuno.Game.start(6, seed=seed, rules=rules)
        pile, expected, tied = iter(shuffled(rules.deck.cards, seed, 0)), [], range(6)
        while len(tied) > 1:
            shown = {seat: next(pile) for seat in tied}
            expected += [DrewForDeal(seat, card, rule) for seat, card in shown.items()]
            tied = [seat for seat in tied if value(shown[seat]) == max(map(value, shown.values()))]
        assert draws_of(game) == expected
        assert [game.state.dealer] == tied
        assert game.state == pyuno.new_game(6, seed=seed, rules=rules, dealer=tied[0])
        redraws += len(expected) > 6
        symbols += any(not event.card.kind.isdigit() for event in expected)
    assert redraws
    assert symbols


@pytest.mark.parametrize("preset", ["official", "swedish", "norwegian", "modern", "flip"])
def test_the_highest_number_deals_symbols_count_zero_and_ties_draw_again(preset):
    check_dealer_draw(preset, number, "dealer.highest_number")


def test_in_vintage_the_highest_point_value_deals():
    check_dealer_draw("vintage", points, "dealer.highest_points")


def test_a_one_beats_a_symbol():
    deck = attrs.evolve(pyuno.Rules().deck, cards=pyuno.parse_cards("R1 RS GS"))
    rules, dealers = pyuno.Rules(deck=deck, hand_size=1), set()
    for seed in range(12):
        game = pyuno.Game.start(2, seed=seed, rules=rules)
        for event in draws_of(game):
            if event.card.kind == "1":
                assert game.state.dealer == event.player
                dealers.add(event.player)
    assert dealers == {0, 1}


def test_a_named_dealer_needs_no_draw():
    assert draws_of(pyuno.Game.start(3, seed=0, dealer=0)) == []


@pytest.mark.parametrize("cards", ["R0 G0 RS GS", "R0 G0 RS GS BS"])
def test_a_tie_that_outlasts_the_pile_goes_to_the_lowest_seat(cards):
    deck = attrs.evolve(pyuno.Rules().deck, cards=pyuno.parse_cards(cards))
    game = pyuno.Game.start(2, seed=0, rules=pyuno.Rules(deck=deck, hand_size=1))
    assert (game.state.dealer, len(draws_of(game))) == (0, 4)
