"""The bots, and polling them."""

import pickle
from collections import Counter
from contextlib import suppress
from random import Random

import attrs
import pytest

import pyuno
from pyuno import effects as fx
from pyuno.bots import BaselineBot, HeuristicBot, RandomBot, SearchBot, next_action
from pyuno.bots._matching import Matcher
from pyuno.bots._rollout import Rollouts
from pyuno.bots._sampling import Sampler
from pyuno.bots._search import CARDS_PER_WORK, WORK
from tests.bots.tables import after, game_at
from tests.long_runs.deductions import random_game

BOTS = [RandomBot(1), HeuristicBot(1), BaselineBot(1), SearchBot(1, iterations=24)]
MANY = "G1 G2 G3 G4 G6 G7"


def choice(bot, game, seat=None):
    return str(bot(game.view(game.state.turn if seat is None else seat)))


@pytest.mark.parametrize("seed", range(20))
def test_bots_choose_legal_actions_under_any_rules_with_or_without_events(seed):
    game = random_game(Random(seed))
    bots = [*BOTS[:3], SearchBot(iterations=4)]
    for number in range(40):
        state = game.state
        for seat in [] if number % 8 else range(len(state.scores)):
            for bot in BOTS[:3]:
                view = pyuno.view(state, seat)
                assert bot(view) in (*view.legal_actions, None)
        action = next_action(game, [bots[(seed + s) % 4] for s in range(len(state.scores))])
        assert (action is None) == state.is_over
        game = game.apply(action) if action else game


HOUSE = {"stacking": "any", "jump_in": True, "seven_zero": True, "same_number": True}


@pytest.mark.parametrize("name", pyuno.PRESETS)
@pytest.mark.parametrize(
    "options", [{"play_on": True}, {**HOUSE, "teams": 2, "deflect": True, "last_card": "number"}]
)
def test_heuristic_games_end(name, options):
    rules = pyuno.preset(name, target_score=None)
    for option, value in options.items():
        with suppress(pyuno.SetupError):  # An edition may refuse an option.
            rules = attrs.evolve(rules, **{option: value})
    game = pyuno.Game.start(4, seed=5, rules=rules)
    for _ in range(2000):
        if action := next_action(game, [HeuristicBot()] * 4):
            game = game.apply(action)
    assert game.state.is_over


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_is_a_value_that_sees_nothing_hidden(bot):
    copy = pickle.loads(pickle.dumps(bot))
    assert (copy, hash(copy)) == (bot, hash(bot))
    first, second = (game_at(["R1 R2 G5 W", other], "R5") for other in ("B1 B2", "W R9"))
    assert choice(bot, first) == choice(bot, first) == choice(copy, second)
    assert bot(first.view(1)) is None
    assert bot(first.view(None)) is None


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_calls_and_catches_but_spares_its_team(bot):
    assert choice(bot, game_at(["R1 G2", MANY], "R5", preset="swedish")) == "0 play R1 uno"
    game = game_at(["R1 G2", MANY, "Y1 Y2", "B1 B2"], "R5", "0 play R1", options={"teams": 2})
    assert [choice(bot, game, seat) for seat in range(4)] == [
        "0 uno",
        "1 catch 0",
        "None",
        "3 catch 0",
    ]


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_jumps_in_to_go_out(bot):
    game = game_at(["R1 G2 G3", "R9", "R1"], "R5", "0 play R1", options={"jump_in": True})
    assert choice(bot, game, 2) == "2 play R1"


def test_the_random_bot_gives_each_card_the_same_chance():
    view = game_at(["R1 W B1", MANY], "R5").view(0)
    played = Counter(str(RandomBot(seed)(view).card) for seed in range(400))
    assert played.keys() == {"R1", "W"}
    assert 160 < played["W"] < 240


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("R1 B5 W W+4", {"R1", "B5"}),
        ("B1 B2 W W+4", {"W red", "W yellow", "W green", "W blue"}),
        ("B1 B2 G1 W+4", {"W+4 blue"}),
        ("B1 G1 W+4", {"W+4 blue", "W+4 green"}),
    ],
)
def test_the_baseline_lays_a_coloured_card_then_a_wild_then_a_draw_four(hand, expected):
    game = game_at([hand, MANY], "R5")
    chosen = {choice(BaselineBot(seed), game) for seed in range(40)}
    assert chosen == {f"0 play {play}" for play in expected}


def test_the_baseline_plays_what_it_draws_and_never_challenges():
    drew = game_at(["B1 B2", MANY], "R5", "0 draw", draw="R1")
    owes = game_at([f"W+4 {MANY} R1 R2", "Y1"], "R5", "0 play W+4 blue")
    for bot in map(BaselineBot, range(20)):
        assert (choice(bot, drew), choice(bot, owes)) == ("0 play R1", "1 draw")


TEAMS, SEVENS = {"teams": 2}, {"seven_zero": True}
LAST_SWAP = {"deck": "modern_swap", "last_wild_effect": True}


@pytest.mark.parametrize(
    ("hands", "options", "expected"),
    [
        (["R1 W G2", MANY], {}, "play R1"),
        (["R1 B5 B2 B3", MANY], {}, "play B5"),
        (["W B2 B3 G2", "G1"], {}, "play W blue"),
        (["W B2", MANY], {}, "play W blue uno"),
        (["R0", MANY, "Y1", "Y2"], {"seven_zero": True}, "play R0"),
        (["R1 RS B2 B3", MANY], {}, "play RS"),
        (["R1 R9 R+2", "G1", MANY], {}, "play R+2"),
        (["R1 R9 RR", "G1", MANY], {}, "play RR"),
        (["R1 R9 RR", MANY, "G1"], {}, "play R9"),
        (["R7 R1 B1 B2 B3", MANY, "Y1", "Y2 Y3"], SEVENS, "play R7 at 2"),
        (["R7 R1 B1 B2 B3", MANY, "Y1", "Y2 Y3"], SEVENS | TEAMS, "play R7 at 3"),
        (["R7 R1 B2", MANY], SEVENS, "play R1"),
        (["R0 R1 B2 B3", MANY, "Y1"], SEVENS, "play R0"),
        (["R9 R1 B1 G1", MANY], {"same_number": True}, "play R1 more"),
        (["RDA R1 R9 B2 B3", MANY], {"deck": "no_mercy"}, "play RDA"),
        (["WR+4 W+6 B2", "G1"], {"deck": "no_mercy"}, "play W+6 blue"),
        (["RS R1", MANY, "Y1 Y2"], {"last_card": "number"}, "play RS uno"),
        (["WSW", MANY], LAST_SWAP, "draw"),
        (["WSW", MANY, "Y1", "Y2"], LAST_SWAP | TEAMS, "play WSW green at 2"),
    ],
)
def test_the_heuristic_knows_the_usual_advice(hands, options, expected):
    assert choice(HeuristicBot(), game_at(hands, "R5", options=options)) == f"0 {expected}"


@pytest.mark.parametrize(
    ("effect", "played"),
    [(fx.DrawNow(3, "others"), True), (fx.DrawNow(3, "self"), False), (fx.ShuffleHands(), False)],
)
def test_the_heuristic_judges_a_card_by_its_effects(effect, played):
    deck = pyuno.Rules().deck.with_kind(pyuno.Kind("skip", 20, [effect]))
    game = game_at(["RS R1 B2", MANY], "R5", options={"deck": deck})
    assert choice(HeuristicBot(), game) == ("0 play RS" if played else "0 play R1")


def test_the_heuristic_saves_a_wild_that_it_draws_unless_drawing_is_costly():
    hands = ["B1 G2 Y3", MANY, MANY.replace("G", "Y"), MANY.replace("G", "B")]
    games = [
        game_at(hands, "R5", "0 draw", draw="W", options={"draw_until_playable": costly})
        for costly in (False, True)
    ]
    assert [choice(HeuristicBot(), game).split()[1] for game in games] == ["pass", "play"]


def test_the_heuristic_steers_to_a_colour_that_the_next_player_drew_on():
    moves = "0 play B5", "1 draw", "1 pass", "2 play R5"
    game = game_at(["B5 W B1 G1", "Y1 Y2", "R5 Y3 Y4"], "G5", *moves, draw="Y7")
    assert {choice(HeuristicBot(seed), game) for seed in range(8)} == {"0 play W blue"}


def test_the_heuristic_stacks_and_challenges_by_the_odds():
    bot = HeuristicBot()
    game = game_at(["R+2 B1 B2", "G+2 G1 G2"], "R5", "0 play R+2", options={"stacking": "same"})
    assert choice(bot, game) == "1 play G+2"
    hands = {"1 draw": "B1 B2", "1 challenge": f"{MANY} B1 B2 B3 B4 B6 B7"}
    for answer, hand in hands.items():
        assert choice(bot, game_at([f"W+4 {hand}", "Y1"], "R5", "0 play W+4 blue")) == answer
    caught = game_at(["W+4 W+4 R1", "B1 B2 B3"], "R5", "0 play W+4 blue", "1 challenge")
    assert choice(bot, after(caught, "1 play B1", "0 play W+4 red")) == "1 challenge"


@pytest.mark.parametrize("bot", [HeuristicBot(), SearchBot()])
def test_a_bot_finds_a_chain_that_goes_out(bot):
    assert choice(bot, game_at(["BS B+2 R+2 RR R1", "Y1"], "RS")) == "0 play BS"


def test_the_search_does_not_take_every_draw_four_for_a_bluff():
    game = game_at(["W+4 B1 B2 B3", MANY], "R5", "0 play W+4 blue")
    assert choice(SearchBot(), game) == "1 draw"


def test_the_search_copes_with_a_player_who_draws_by_choice():
    moves = "1 play R9", "0 draw", "0 pass", "1 play R8", "0 play R1"
    game = game_at(["R1 R2 R3", "R9 R8 R7 B1 G1"], "R5", *moves, turn=1)
    assert SearchBot(iterations=50)(game.view(1)) in game.view(1).legal_actions


def test_the_search_plays_for_the_next_place():
    options = {"play_on": True, "target_score": None}
    game = game_at(["R1", "R2 RS", "R3", MANY], "R5", "0 play R1", options=options)
    assert choice(SearchBot(), game) == "1 play RS uno"


@pytest.mark.parametrize("iterations", [1, 30, 100])
def test_the_search_keeps_to_its_budget(iterations, monkeypatch):
    calls, value = [], Rollouts.value
    monkeypatch.setattr(Rollouts, "value", lambda *args: calls.append(args[0]) or value(*args))
    game = game_at(["R1 R2 R3 W B3", MANY], "R5")
    chosen = choice(SearchBot(iterations=iterations), game)
    assert len(calls) <= iterations
    if iterations == 1:
        assert chosen == choice(HeuristicBot(), game)
    else:  # It finishes the sample that it has begun.
        assert 0 < calls[0].work < WORK * iterations + 100


def test_samples_that_the_search_throws_away_count_against_its_budget(monkeypatch):
    calls, sample = [], Sampler.sample
    monkeypatch.setattr(Sampler, "sample", lambda *args: calls.append(args) or sample(*args))
    # So large a hand nearly always holds the colour, and few such samples are kept.
    hands = ["W+4 B1 B1 B2 B2 B3 B3 B4 B4", "Y1 Y2 R3 G4 B9", "Y5 Y6 Y7 Y8", "G1 G2 G3"]
    game = game_at(hands, "R5", "0 play W+4 blue", options={"target_score": None})
    choice(SearchBot(), game)
    assert 0 < len(calls) * (108 // CARDS_PER_WORK) < WORK * SearchBot().iterations


def test_a_deal_that_needs_repair_is_more_effort():
    plain, crossed = Matcher([0b111] * 3, []), Matcher([0b011, 0b110, 0b101], [])
    efforts = set()
    for seed in range(20):
        for matcher in plain, crossed:
            matcher.deal(Random(seed).random)
        efforts.add((plain.effort, crossed.effort))
    assert efforts == {(3, 3), (3, 4)}


def test_every_seat_is_as_likely_to_win_a_race():
    hands = ["R1 G2", "B1 B2", "Y1 Y2"]
    winners = Counter(
        next_action(game_at(hands, "R5", "0 play R1", seed=seed), [RandomBot()] * 3).player
        for seed in range(240)
    )
    assert all(55 < winners[seat] < 105 for seat in range(3))


def test_humans_are_waited_for_but_can_be_caught_and_jumped():
    bot = HeuristicBot()
    game = game_at(["R1 G2", "B1 B2", "R1 Y2 Y3"], "R5", options={"jump_in": True})
    assert next_action(game, [None, bot, bot]) is None
    assert str(next_action(after(game, "0 play R1"), [None, None, bot])) == "2 catch 0"
    assert str(next_action(after(game, "0 play R1 uno"), [None, bot, bot])) == "2 play R1"
    assert next_action(after(game, "0 play R1 uno"), [bot, None, None]) is None


@pytest.mark.parametrize(
    ("bots", "message"),
    [
        ([RandomBot()], "each of 2 seats"),
        (RandomBot(), "each of 2 seats"),
        (["random", None], "seat 0 needs a bot"),
        ([RandomBot, None], "seat 0 needs a bot"),
        ([lambda view: None, None], "chose None"),
        ([lambda view: pyuno.Leave(1), None], "not among its legal actions"),
    ],
)
def test_a_bad_bot_is_named(bots, message):
    with pytest.raises(pyuno.ArgumentError, match=message):
        next_action(game_at(["R1", "R2"], "R5"), bots)


@pytest.mark.parametrize("bot", BOTS)
def test_bad_arguments_are_named(bot):
    with pytest.raises(pyuno.SetupError, match="seed"):
        attrs.evolve(bot, seed=True)
    with pytest.raises(pyuno.ArgumentError, match="must be a View"):
        bot(pyuno.new_game(2, seed=1))
    with pytest.raises(pyuno.SetupError, match="iterations"):
        SearchBot(iterations=0)
