"""What the bots note about the table, what they play for, and the tools that tune them."""

import re
from copy import deepcopy
from pathlib import Path

import pytest

import pyuno
from pyuno._door import WorkingTable
from pyuno.bots import BaselineBot, HeuristicBot, SearchBot, _weights, next_action, simulate
from pyuno.bots._heuristic import judge_of
from pyuno.bots._hints import Hints, hints_of
from pyuno.bots._outlook import weights_for
from pyuno.bots._prospects import STAKES, Stake
from pyuno.bots._rollout import advance
from pyuno.bots._search import _samplers
from tests.bots.tables import after, colors, game_at
from tests.long_runs import bot_strength

MANY = "G1 G2 G3 G4 G6 G7"
ROUND = {"target_score": None}


def test_a_draw_hints_at_a_missing_colour_until_new_cards_come():
    game = game_at(["R1 R2 R+2 B1", "G1 G2 G3"], "R5", "0 play R1", draw="Y7 Y8 Y9")
    drew = after(game, "1 draw", "1 pass")
    took_two = after(drew, "0 play R+2", "1 draw")
    chances = [judge_of(g.view(0)).lacks(1, "red") for g in (game, took_two, drew)]
    assert chances == pytest.approx([0.45, 0.59, 1], abs=0.01)


def test_an_open_partners_hand_is_no_guess():
    options = {"teams": 2, "open_partners": True}
    judge = judge_of(game_at(["R1", MANY, "B1 B2", "Y1"], "R5", options=options).view(0))
    assert judge.lacks(2, "red") == 1
    assert judge.lacks(2, "blue") < 0.1


@pytest.mark.parametrize("seed", range(6))
def test_a_rollout_notes_what_the_events_would_hint(seed):
    game = pyuno.Game.start(3, seed=seed, rules=pyuno.preset("official", **ROUND))
    table, hints = WorkingTable(game.state), Hints(3)
    for _ in range(60):
        if action := next_action(game, [BaselineBot()] * 3):
            game = game.apply(action)
            advance(table, action, hints)
    assert hints.colors_laid
    assert vars(hints) == vars(hints_of(game.view(0)))


def test_the_search_samples_hands_that_explain_a_draw_and_a_wild():
    hands = ["R1 R2 B1", "G1 G2 Y3 W+4"]
    drew = game_at(hands, "R5", "0 play R1", "1 draw", "1 pass", draw="Y7")
    eager, saving = (
        [card for seed in range(40) for card in sampler.sample(seed).hands[1]]
        for sampler in _samplers(drew.view(0), 0)
    )
    assert colors(eager) == {"yellow", "green", "blue"}
    assert {card.kind for card in saving if card.color == "red"} == {"skip", "reverse", "draw_two"}
    named = game_at(hands, "R5", "0 play R1", "1 play W+4 green", "0 draw")
    for seed in range(20):
        held = colors(_samplers(named.view(0), 0)[0].sample(seed).hands[1])
        assert "green" in held
        assert "red" not in held


@pytest.mark.parametrize("bot", [HeuristicBot(), SearchBot()])
def test_for_points_a_bot_sheds_its_wild_when_a_rival_is_about_to_go_out(bot):
    hands = ["W R1 R2 R3 B4", "G1", "Y1 Y2", "B1 B2"]
    chosen = [
        str(bot(game_at(hands, "R5", options=options).view(0)).card)
        for options in (ROUND, {"scoring": "lowest"})
    ]
    assert [card == "W" for card in chosen] == [False, True]


@pytest.mark.parametrize(
    ("options", "values"),
    [
        (ROUND, [1, 0, 0, 0]),
        (ROUND | {"teams": 2}, [1, 0, 1, 0]),
        ({}, [60, -20, -20, -20]),
        ({"teams": 2}, [10, -10, 10, -10]),
        ({"scoring": "lowest"}, [20, 56 / 3 - 4, 10 / 3 - 50, 18 - 6]),
    ],
)
def test_a_finished_round_is_worth_what_was_played_for(options, values):
    game = game_at(["R1", "G4", "W", "B6"], "R5", options=options)
    start, end = WorkingTable(game.state), WorkingTable(after(game, "0 play R1").state)
    unit = STAKES["table_against_points" if "scoring" in options else "table_for_points"]
    unit = 1 if "target_score" in options else unit
    assert [unit * Stake(start, seat).value(end) for seat in range(4)] == pytest.approx(values)


def test_the_heuristic_stops_bluffing_a_player_who_challenges():
    hands = ["W+4 W+4 B1 B2 G3 G4", "B3 Y1"]
    cards = []
    for answer in "1 draw", "1 challenge":
        game = game_at(hands, "R5", "0 play W+4 blue", answer)
        judge = judge_of(game.view(0))
        cards += [gain for _, gain in judge.appraise([pyuno.parse_action("0 play W+4 green")])]
    assert cards == [0, -5]


def test_the_heuristic_beats_the_baseline():
    rules = pyuno.preset("official", **ROUND)
    assert simulate([HeuristicBot(), BaselineBot()], games=200, rules=rules).by_bot[0].low > 0.55


def test_the_strength_tables_are_made(capsys, monkeypatch):
    monkeypatch.setattr(bot_strength, "SearchBot", lambda: SearchBot(iterations=4))
    words = "--tables editions points --presets swedish --scale 0.005"
    assert bot_strength.main(words.split()) is None
    out = capsys.readouterr().out
    assert re.search(r"``swedish``( \| [\d.]+ \[[\d.]+, [\d.]+\]){4}\n", out)
    assert re.search(r"swedish: \d+ decisions", out)


def test_a_slow_decision_is_timed_again(monkeypatch):
    monkeypatch.setattr(bot_strength, "process_time", iter([0, 0.15, 1, 1.02, 2, 2.03]).__next__)
    search, view = bot_strength.TimedSearch(), game_at(["R1 B2", MANY], "R5").view(0)
    assert search(view) == search(view) == SearchBot()(view)
    assert bot_strength.timing([search]).endswith(
        "slowest 150; over 100 and timed again: 150 then 20"
    )


def test_the_tuner_moves_the_weights_and_writes_them_as_they_are_kept(monkeypatch):
    pytest.importorskip("numpy")
    from tests.long_runs import fit_weights

    kept = Path(_weights.__file__).read_text(encoding="utf-8")
    assert fit_weights.source(_weights.MOVES, _weights.HANDS) == kept
    for table in _weights.MOVES, _weights.HANDS:
        monkeypatch.setitem(table, "duel", deepcopy(table["duel"]))
    try:
        fit_weights.tune("duel", range(8), rate=0.1, self_play=0.5)
        assert fit_weights.source(_weights.MOVES, _weights.HANDS) != kept
    finally:
        weights_for.cache_clear()


@pytest.mark.parametrize(("new", "written"), [(0.6, False), (0.8, True)])
def test_the_tuner_keeps_only_what_beats_the_present_weights(new, written, monkeypatch, tmp_path):
    pytest.importorskip("numpy")
    from tests.long_runs import fit_weights

    file, present_then_zero_then_new = tmp_path / "weights.py", iter([0.7, 0.5, new])
    monkeypatch.setattr(_weights, "__file__", str(file))
    monkeypatch.setattr(fit_weights, "play", lambda *_: next(present_then_zero_then_new))
    monkeypatch.setitem(_weights.MOVES, "duel", _weights.MOVES["duel"])
    fit_weights.main(["duel", "--from-zero", "--write", "--steps=0", "--rounds=1"])
    assert file.exists() == written
