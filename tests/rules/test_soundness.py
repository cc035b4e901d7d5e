"""Each defect that a state can have, made by changing one thing in a sound state."""

import attrs
import pytest

import pyuno
from pyuno import parse_card, parse_cards
from pyuno._door import defects
from pyuno._values.cards import FaceDown
from pyuno._values.rules import player_count_defects
from pyuno.phases import Drawn, GameOver, NameColor, Owing, RoundOver, Run

BIGGEST = 2**53 - 1
DRAW_TWO, DRAW_FOUR = parse_card("R+2"), parse_card("W+4")
ACCUSATION = Owing(DRAW_FOUR, 4, 1, "red", parse_cards("B1"))
ACTIVE = "active must list, in order, the seats that are not gone, finished or knocked out"
NOT_CLEAR = "exposed, jump_open, passes and called_early must be clear when the round is over"
NO_RESULT = "a game that is over has a winner, and ranks every seat"
NO_JUMP = "jump_open needs jump_in, and a card that has just been played"
PASSES = "passes counts players in a row with nothing to draw, and not all of them"
NO_RUN = "a run needs a card on top that keeps the turn, and another like it in hand"
EARLY = "called_early needs early_call, and a player on turn who has yet to play"
POWER = "powerless needs a deck with Power Cards, and names some who are in, but never all"
ACCUSED = "the accusation that goes with W+4 is incomplete or impossible"


def changed(top="R5", options=None, preset="official", given=None, **changes):
    sound = {"hands": ["R1 G5", "B1", "Y1"], "top": top, **(given or {})}
    if top.startswith("W"):
        sound.setdefault("color", "blue")
    state = pyuno.position(**sound, rules=pyuno.preset(preset))
    return attrs.evolve(state, rules=pyuno.preset(preset, **options or {}), **changes)


def out_of_range(name, value, low, high):
    return f"{name} must be a whole number from {low} to {high}, not {value}"


def bad_seats(name, seats):
    return f"{name} must name seats from 0 to 2, each once, not {seats}"


@pytest.mark.parametrize(
    ("changes", "defect"),
    [
        ({"turn": 3}, out_of_range("turn", 3, 0, 2)),
        ({"dealer": -1}, out_of_range("dealer", -1, 0, 2)),
        ({"side": 1}, out_of_range("side", 1, 0, 0)),
        ({"side": 2, "preset": "flip"}, out_of_range("side", 2, 0, 1)),
        ({"round": 0}, out_of_range("round", 0, 1, BIGGEST)),
        *[({key: -1}, out_of_range(key, -1, 0, BIGGEST)) for key in ("move", "shuffles", "passes")],
        ({"round_moves": 1}, out_of_range("round_moves", 1, 0, 0)),
        ({"round_moves": 5, "options": {"move_limit": 5}}, out_of_range("round_moves", 5, 0, 4)),
        ({"direction": 2}, "direction must be 1 or -1, not 2"),
        ({"discard_pile": ()}, "the discard pile has no top card"),
        ({"set_aside": 1}, out_of_range("set_aside", 1, 0, 0)),
        ({"scores": (0, 0)}, "scores must have one number for each of the 3 seats"),
        ({"scores": (0, -1, 0)}, out_of_range("a score", -1, 0, BIGGEST)),
        *[
            ({key: seats}, bad_seats(key, seats))
            for key in ("active", "exposed", "powerless", "finished", "knocked_out", "gone")
            for seats in ((3,), (1, 1))
        ],
        ({"phase": RoundOver((3,))}, bad_seats("round_winners", (3,))),
        ({"phase": GameOver((), (3,), (0, 1, 2))}, bad_seats("winners", (3,))),
        ({"phase": GameOver((), (0,), (0, 1, 1))}, bad_seats("ranking", (0, 1, 1))),
        ({"options": {"max_players": 2}}, "3 players are more than max_players=2"),
        ({"active": (1, 0, 2)}, ACTIVE),
        ({"gone": (2,)}, ACTIVE),
        ({"phase": RoundOver(()), "finished": (2,)}, "players have finished, but play_on is off"),
        (
            {"phase": RoundOver(()), "knocked_out": (2,)},
            "players are knocked out, but there is no hand_limit",
        ),
        (
            {"phase": RoundOver(()), "gone": (1, 2), "active": (0,)},
            "the game goes on, but no two opponents are in it",
        ),
        (
            {"phase": RoundOver(()), "gone": (0,), "active": (1, 2)},
            "it is the turn of seat 0, which is out",
        ),
        (
            {"options": {"hand_size": 36}},
            "3 players with hand_size=36 need 109 cards, but decks=1 gives 108",
        ),
        ({"scores": (499, 500, 0)}, "seat 1 has already reached target_score=500"),
        ({"phase": RoundOver(()), "exposed": (1,)}, NOT_CLEAR),
        ({"phase": RoundOver(()), "jump_open": True}, NOT_CLEAR),
        ({"phase": RoundOver(()), "passes": 1}, NOT_CLEAR),
        ({"phase": RoundOver(()), "called_early": True}, NOT_CLEAR),
        ({"phase": RoundOver(()), "color": "pink"}, "'pink' is not a colour in play"),
        (
            {"phase": RoundOver(()), "options": {"target_score": None}},
            "a game without target_score has no next round",
        ),
        ({"phase": GameOver((), (), (0, 1, 2))}, NO_RESULT),
        ({"phase": GameOver((), (0,), (0, 1))}, NO_RESULT),
        ({"gone": (2,), "active": (0, 1)}, "seat 2 is out, but holds cards"),
        ({"hands": (parse_cards("R1 G5"), (), parse_cards("B1 Y1"))}, "seat 1 holds no cards"),
        (
            {"options": {"hand_size": 1, "hand_limit": 2}},
            "seat 0: nobody holds 2 cards, since a player is out at hand_limit=2",
        ),
        ({"exposed": (0,)}, "seat 0 is exposed, but holds 2 cards and not one"),
        (
            {"exposed": (1,), "options": {"uno_penalty": 0}},
            "nobody can be exposed when uno_penalty is 0",
        ),
        ({"jump_open": True}, NO_JUMP),
        (
            {"jump_open": True, "options": {"jump_in": True}, "given": {"drawn": "G5"}},
            NO_JUMP,
        ),
        (
            {"jump_open": True, "options": {"jump_in": True, "deflect": True}, "top": "RS"}
            | {"phase": Owing(DRAW_TWO, 2)},
            NO_JUMP,
        ),
        ({"powerless": (1,)}, POWER),
        ({"powerless": (0, 1, 2), "preset": "flex"}, POWER),
        (
            {"phase": RoundOver(()), "powerless": (1,), "preset": "flex"},
            "no press can be stated, and no Power Card be red, when the round is over",
        ),
        ({"stated_presses": (1,)}, "no press can be stated without a launcher"),
        (
            {"stated_presses": (113,), "preset": "attack"},
            out_of_range("a stated press", 113, 0, 112),
        ),
        (
            {"phase": Drawn(parse_card("G5")), "preset": "attack"},
            "a press of the launcher ends the turn, so no card can have just been drawn",
        ),
        (
            {"phase": Owing(parse_card("WHF"), 2), "top": "WHF", "preset": "attack"},
            "WHF does not stack, so its penalty is presses until cards come, not 2",
        ),
        ({"called_early": True}, EARLY),
        ({"called_early": True, "turn": 1, "options": {"early_call": True}}, EARLY),
        ({"passes": 1}, PASSES),
        ({"passes": 3, "given": {"rest": 0}}, PASSES),
        ({"passes": 1, "given": {"rest": 0, "drawn": "G5"}}, PASSES),
        ({"color": "blue"}, "the colour in force must be that of R5, not 'blue'"),
        (
            {"top": "W", "phase": NameColor("play")},
            "a colour is to be named, but one is in force or the deck has none",
        ),
        (
            {"top": "W", "color": "pink"},
            "W needs a colour in force, one of red, yellow, green, blue, not 'pink'",
        ),
        (
            {"phase": Drawn(parse_card("B1"))},
            "seat 0 must hold the drawn card, B1, and one more",
        ),
        (
            {"phase": Drawn(parse_card("B1")), "turn": 1},
            "seat 1 must hold the drawn card, B1, and one more",
        ),
        ({"phase": Run()}, NO_RUN),
        ({"phase": Run(), "top": "R6", "options": {"same_number": True}}, NO_RUN),
        (
            {"phase": Run(waiting=1), "options": {"same_number": True}},
            out_of_range("a run's waiting", 1, 0, 0),
        ),
        (
            {"phase": Run(), "top": "RS", "given": {"hands": ["GS G5", "B1"]}}
            | {"options": {"same_symbol": True}},
            out_of_range("a run's waiting", 0, 1, 108),
        ),
        (
            {"top": "W", "color": None, "phase": NameColor("draw")},
            "W makes nobody name a colour and draw until it appears",
        ),
        ({"phase": Owing(parse_card("R5"), 2)}, "R5 gives no penalty"),
        ({"phase": Owing(parse_card("K+5"), 5)}, "K+5 gives no penalty"),
        (
            {"phase": Owing(DRAW_TWO, 2), "top": "RS"},
            "a penalty for R+2 cannot be owed with RS on top",
        ),
        (
            {"phase": Owing(DRAW_TWO, 2), "options": {"deflect": True}},
            "a penalty for R+2 cannot be owed with R5 on top",
        ),
        (
            {"phase": Owing(DRAW_TWO, 4), "top": "R+2"},
            "R+2 does not stack, so its penalty is 2, not 4",
        ),
        (
            {"preset": "flip", "top": "WC", "given": {"hands": ["K1", "K2"], "color": "teal"}}
            | {"phase": Owing(parse_card("WC"), 1)},
            "WC does not stack, so its penalty is cards until a colour appears, not 1",
        ),
        (
            {"phase": Owing(DRAW_TWO, 1), "top": "R+2", "options": {"stacking": "any"}},
            out_of_range("the penalty for R+2", 1, 2, 1_000_000),
        ),
        ({"top": "W+4", "phase": ACCUSATION, "options": {"draw_four": "any_time"}}, ACCUSED),
        ({"top": "W+4", "phase": ACCUSATION, "options": {"draw_four": "challenge_match"}}, ACCUSED),
        *[
            ({"top": "W+4", "phase": attrs.evolve(ACCUSATION, **flaw)}, ACCUSED)
            for flaw in (
                {"accused": None},
                {"accused": 0},
                {"accused": 3},
                {"color_before": "pink"},
                {"top_before": parse_card("R5")},
                {"evidence": None},
                {"evidence": parse_cards("K1")},
            )
        ],
    ],
)
def test_one_defect(changes, defect):
    assert defects(changed(**changes)) == [defect]


def test_the_sound_states_behind_those_have_none():
    assert defects(changed()) == []
    assert defects(changed(top="W+4", phase=ACCUSATION)) == []
    assert defects(changed(options={"hand_size": 36, "target_score": None})) == []


def test_cards_are_counted_against_the_deck():
    state = changed(given={"draw": "R0 W"})
    state = attrs.evolve(state, draw_pile=parse_cards("R5 R5 K1") + state.draw_pile[2:])
    assert sorted(defects(state)) == [
        "1 of R0 missing from the hands and piles",
        "1 of W missing from the hands and piles",
        "K1 is not in the deck, or not on the side in play",
        "there are 4 of R5, but the deck has 2",
    ]
    assert defects(state, count_cards=False) == []


def test_a_table_has_two_seats_or_more():
    state = changed(hands=(parse_cards("R1"),), scores=(0,), active=(0,), dealer=0)
    assert defects(state) == [out_of_range("the number of seats", 1, 2, 1000)]


def test_the_seed_is_checked():
    [defect] = defects(changed(seed=2**256))
    assert "seed" in defect


def test_several_defects_are_reported_together():
    assert len(defects(changed(turn=9, direction=0, scores=()))) == 3
    assert len(defects(changed(color="blue", exposed=(0,), passes=1, phase=Run()))) == 4


def test_player_counts():
    assert player_count_defects(pyuno.preset("official", teams=3), 2) == [
        out_of_range("the number of players", 2, 3, 10) + " (max_players=10, teams=3)"
    ]
    assert player_count_defects(pyuno.preset("official", hand_size=20), 6) == [
        "6 players with hand_size=20 need 121 cards, but decks=1 gives 108"
    ]


def face_down(moves, phase=None, **changes):
    hands, rules = ["R1 RL7 WLC G1", "R2 B1", "R3 Y1 Y2"], pyuno.preset("liars")
    state = pyuno.position(hands, "R5", rules=rules)
    for move in "0 play R1", "1 play R2 uno", "2 play R3", *moves:
        state = pyuno.apply(state, pyuno.parse_action(move))
    return attrs.evolve(state, phase=attrs.evolve(state.phase, **phase or {}), **changes)


CLAIM, DEMAND = ["0 play RL7 as R7 at 1"], ["0 play WLC blue"]
UNDECIDED = "undecided must list opponents who are in, starting with the one on turn"
DIFFERENT = "player, laid and undecided must be different seats that are in"
NONE_LYING = "each seat that has laid a card has one lying face down"
WHOSE_TURN = "the turn is with the first who is undecided, and then with the wild's player"


@pytest.mark.parametrize(
    ("moves", "changes", "defect"),
    [
        (CLAIM, {"phase": {"claim": parse_card("G7")}}, "G7 cannot have been claimed here"),
        (CLAIM, {"phase": {"claim": parse_card("WLC")}}, "WLC cannot have been claimed here"),
        (CLAIM, {"phase": {"target": 0}}, "the target that goes with the claim R7 is impossible"),
        (CLAIM, {"phase": {"card": None}}, "a claim needs a card, from a player who is in"),
        (CLAIM, {"phase": {"undecided": (1, 0)}}, UNDECIDED),
        (CLAIM, {"phase": {"undecided": (1, 3)}}, bad_seats("undecided", (1, 3))),
        (CLAIM, {"turn": 2}, UNDECIDED),
        (CLAIM, {"exposed": (1,)}, "nobody can be exposed while a claim is undecided"),
        (DEMAND, {"phase": {"laid": (3,)}}, bad_seats("laid", (3,))),
        (DEMAND, {"phase": {"undecided": (1, 0)}}, DIFFERENT),
        (DEMAND, {"turn": 2}, WHOSE_TURN),
        (DEMAND, {"phase": {"laid": (2,), "undecided": (1,)}}, NONE_LYING),
        (
            DEMAND,
            {"discard_pile": parse_cards("R5 WLC B2")},
            "the card on top demands no colour",
        ),
    ],
)
def test_one_defect_while_cards_lie_face_down(moves, changes, defect):
    assert defects(face_down(moves, **changes), count_cards=False) == [defect]


def test_a_card_that_stood_was_claimed_to_be_a_face_of_a_liars_card():
    pile = (FaceDown(parse_card("WLC"), parse_card("R5")), *parse_cards("R1 R2 R3"))
    assert defects(face_down([], discard_pile=pile)) == [
        "no card of this deck can be claimed to be WLC"
    ]


def test_a_player_who_lays_their_one_card_on_demand_is_no_longer_exposed():
    state = face_down(DEMAND, exposed=(1,))
    assert defects(state) == []
    assert pyuno.apply(state, pyuno.parse_action("1 play B1")).exposed == ()
