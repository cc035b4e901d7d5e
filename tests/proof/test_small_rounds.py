"""A slice of the exhaustive proof, and tests of the explorer itself."""

from math import factorial

import attrs
import pytest

import pyuno
from pyuno._base.formats import format_of
from pyuno._door import WorkingTable
from pyuno._engine.phases.turn import TurnRules
from pyuno._values.rules import OPTIONS
from pyuno.testing import InvariantError
from tests.long_runs import exhaustive
from tests.long_runs.exhaustive import explore
from tests.proof import explorer
from tests.proof.branching import outcomes
from tests.proof.small_rounds import (
    GROUPS,
    Round,
    further_editions,
    kinds_of,
    more_house_rules,
    pairs,
    presets_alone,
    presets_with_pairs,
)

_SMALLEST = Round("official", (), "R1 R2 B2 R+2", 2)


@pytest.mark.parametrize("small_round", presets_with_pairs()[5::89], ids=str)
def test_every_state_is_sound_and_can_end_or_is_explained(small_round):
    assert explore(small_round)["states"] > 100


@pytest.mark.parametrize("small_round", more_house_rules()[3::61], ids=str)
def test_more_house_rules(small_round):
    assert explore(small_round)["states"] > 100


@pytest.mark.parametrize(
    "small_round",
    [
        Round("all_wild", (), "WS2 WT+2 WSW W+2", 2),
        Round("flex", (), "B1 RX1 RXR WXT", 2),
        Round("liars", (), "R1 RL7 BL1 WLC", 2),
        Round("express", (("stacking", "draw_two"),), "R1 R+1 B+1 W+2", 2),
        Round("themed", (), "R1 B1 W:super_charged W:parks_magic", 2),
    ],
    ids=str,
)
def test_further_editions(small_round):
    assert explore(small_round)["states"] > 100


def test_the_host_reaches_states_that_the_players_alone_do_not():
    alone, hosted = explore(_SMALLEST), explore(_SMALLEST._replace(host=True))
    assert hosted["states"] > alone["states"]


def test_every_value_of_a_house_rule_is_searched():
    searched = {option for group in GROUPS.values() for each in group() for option in each.options}
    for key, option in OPTIONS.items():
        if format_of(attrs.fields_dict(pyuno.Rules)[key]) > 1 and key != "level":  # It picks cards.
            assert key in dict(searched)
            assert all((key, value) in searched for value in option.choices[1:])


def test_the_decks_of_a_preset_hold_every_kind_but_plain_numbers():
    alone = [small for small in presets_alone() + further_editions() if not small.options]
    for name in *pyuno.PRESETS, "themed":
        decks = [small.rules().deck for small in alone if small.preset == name]
        held = {card.kind for deck in decks for card in deck.cards + deck.backs}
        if name == "themed":
            assert held >= {kind.name for kind in kinds_of(name) if kind.special} != set()
        else:
            box = pyuno.preset(name).deck
            kinds = {kind.name for kind in box.kinds if kind.number in (None, 1)}
            assert held >= kinds & {card.kind for card in box.cards + box.backs}


def test_every_pair_of_house_rules_meets_every_preset():
    assert len(pairs()) == 83
    # Attack refuses two of the house rules, and so the 25 pairs that have one.
    met = {(r.preset, r.options, r.players) for r in presets_with_pairs()}
    assert len(met) == (83 * 8 - 25) * 2


def test_a_round_small_enough_to_count_on_paper():
    # Six deals, either player first. With nothing to draw, the one move is to play and go out.
    counts = explore(Round("official", (), "R1 R2 R3", 2))
    assert counts == {"set-ups": 1, "states": 12 + 12, "moves": 12}


def test_a_reshuffle_comes_out_in_every_order():
    rules = Round("official", (), "R1 R2 R3 R4 R5 R6 B7", 2).rules()
    state = pyuno.position(["B7", "R1"], "R2", rules=rules, rest="discard")
    tables = list(outcomes(state, pyuno.Draw(0)))
    assert len({(table.hands[0], table.draw_pile) for table in tables}) == factorial(4)


@pytest.mark.parametrize(
    "small_round",
    [
        Round("modern", (("jump_in", True),), "R7 B7 W+4 WSH", 2),
        Round("flip", (), "RF/K1 R1/KF R1/W B1/T1", 2),
        Round("no_mercy", (("play_on", True),), "R1 B1 R+2 RDA BR", 2),
        Round("flex", (), "B1 RX1 RXS WAF", 2),
        Round("liars", (), "R1 RL1 BL1 WLC", 2),
    ],
    ids=str,
)
def test_real_games_stay_among_the_explored_states(small_round):
    rules = small_round.rules()
    graph = explorer.Graph(list(explorer.deals(rules, 2)), checked=False)
    identity = explorer.Identity(rules)
    explored = {identity(WorkingTable(state)) for state in graph.states}
    for seed in range(100):
        state = pyuno.new_game(2, seed=seed, rules=rules)
        for move in range(20):
            assert state.round_over or identity(WorkingTable(state)) in explored
            state = pyuno.playout(state, seed=seed * 20 + move, max_actions=1)


def test_a_lost_card_is_found(monkeypatch):
    def draw_and_drop(self, table, phase, action):
        table.draw_pile = table.draw_pile[1:]
        table.end_turn()

    monkeypatch.setattr(TurnRules, "act", draw_and_drop)
    with pytest.raises(InvariantError, match="missing"):
        explore(_SMALLEST)


def test_a_wrong_listing_is_found_even_if_the_engine_accepts_it(monkeypatch):
    def admit_anything(self, table, phase, menu):
        return table.cards.faces, menu.draw, False

    monkeypatch.setattr(TurnRules, "choices", admit_anything)
    with pytest.raises(AssertionError, match="State hands"):
        explore(_SMALLEST)


def test_endless_states_are_put_down_to_their_cause(monkeypatch):
    assert explore(Round("norwegian", (), "R0 B1 R+2 BR W+4 W+4", 2))["compelled"]
    split = Round("official", (), "R1 R2 R3 B4 B5", 2)
    assert explore(split)["split deck"]
    monkeypatch.setattr(exhaustive, "is_split", lambda deck: False)
    with pytest.raises(AssertionError, match="nothing explains"):
        explore(split)


@pytest.mark.parametrize("name", pyuno.PRESETS)
def test_no_real_deck_is_split(name):
    assert not explorer.is_split(pyuno.preset(name).deck)
