"""The terminal with flex sides and face-down cards."""

import re

import pytest

import pyuno
from pyuno import parse_action, position, preset, words
from pyuno._cli import main
from pyuno._cli.common import load_rules
from pyuno._cli.play import _play
from pyuno._cli.terminal import Human
from tests.api.test_play_command import ONE_ROUND, ask, typing

LIARS = position(["GL8 RL4 Y1", "B1 B2", "Y2 Y3"], "R5", rules=preset("liars"))
FLEX = position(["RX2 R4 R1", "B1"], "B5", rules=preset("flex"), powerless=[1])


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Liar's", "liars"),
        ("Liar\u2019s UNO", "liars"),
        ("All Wild", "all_wild"),
        ("UNO Junior", "junior"),
    ],
)
def test_an_edition_goes_by_the_name_on_its_box(typed, name):
    assert load_rules(typed, []) == preset(name)


def test_lies_are_one_line_with_an_example_that_can_be_typed(monkeypatch, capsys):
    assert ask(monkeypatch, LIARS, "1")[2] == parse_action("0 play RL4 as R4")
    *_, honest, draw, lie, _ = capsys.readouterr().out.strip().splitlines()
    assert (honest[:6], draw, lie[:16]) == ("   1  ", "   2  Draw", "   3  Tell a lie")
    example = lie.split("“")[1].split("”")[0]
    assert ask(monkeypatch, LIARS, example)[2] in pyuno.view(LIARS, 0).bluffs


def test_the_example_of_a_lie_is_one_that_costs_least(capsys):
    state = position(["R1 GL8 Y1", "B1 B2"], "R5", rules=preset("liars"))
    assert last_example(capsys, state, "?") == "Play green Liar's 8 as red 0"


def test_a_lie_is_built_step_by_step_and_can_be_taken_back(monkeypatch, capsys):
    chosen = ask(monkeypatch, LIARS, "3", "", "3", "9", "3", "8", "2")[2]
    assert chosen == parse_action("0 play GL8 as R7 at 2")
    assert capsys.readouterr().out.count("Tell a lie") == 2


@pytest.mark.parametrize(("typed", "move"), [("", "2 pass"), ("challenge", "2 challenge")])
def test_the_human_answers_a_claim_before_the_bots_and_is_not_shown_the_card(
    typed, move, monkeypatch, capsys
):
    game = pyuno.Game.from_state(pyuno.apply(LIARS, parse_action("0 play GL8 as R+2")))
    typing(monkeypatch, [typed])
    games = _play(game, Human(game.view(2), "en"), "random")
    assert [next(games), next(games)][1].actions == (parse_action(move),)
    shown = capsys.readouterr().out
    assert "says that it is red Draw Two" in shown
    assert "green" not in shown


def test_the_human_sees_marks_and_power_cards_and_can_flex(monkeypatch, capsys):
    assert ask(monkeypatch, FLEX, "1")[2] == parse_action("0 play RX2 flex")
    shown = capsys.readouterr().out
    assert "Second colours: red Flex 2 (blue)\nFlip marks: red 4\n" in shown
    assert "red Power Card" in shown


def test_an_onlooker_is_not_told_the_face_down_cards(tmp_path, capsys):
    path = str(tmp_path / "game.jsonl")
    options = ["--rules", "liars", "--bots", "random", "--max-actions", "60", *ONE_ROUND]
    main(["play", "--seed", "1", "--log", path, *options])
    watched, told = capsys.readouterr().out, []
    for viewer in [], ["--as", "spectator"], ["--as", "all"]:
        assert main(["replay", path, *viewer]) == 0
        told.append(capsys.readouterr().out)
    assert watched == told[0] == told[1]
    assert "face down" in watched
    assert ["hidden card" in text for text in told] == [False, False, True]


def last_example(capsys, state, typed, lang="en"):
    """Type something that is no move, and return the last move that is quoted in answer."""
    game = pyuno.Game.from_state(state)
    human = Human(game.view(0), lang)
    capsys.readouterr()
    human._understand(typed, game, game.view(0))
    return re.findall("[“”„«](.+?)[”“»]", capsys.readouterr().out)[-1]


@pytest.mark.parametrize("lang", words.LANGUAGES)
@pytest.mark.parametrize("typed", ["?", "xyzzy", "Y1"])
def test_help_and_mistakes_show_a_lie_or_a_flex_that_can_be_made(typed, lang, capsys):
    def example(state):
        text = last_example(capsys, state, typed, lang)
        return parse_action(text, view=pyuno.view(state, 0), lang=lang)

    assert example(LIARS) in pyuno.view(LIARS, 0).bluffs
    assert example(FLEX) == parse_action("0 play RX2 flex")


def test_help_shows_the_ways_of_the_edition_even_when_they_are_not_open(capsys):
    claimed = pyuno.apply(LIARS, parse_action("0 play GL8 as R3"))
    spent = position(["RX2 B1", "B2"], "B5", rules=preset("flex"), powerless=[0])
    classic = position(["R2 B1", "B2"], "B5")
    assert [last_example(capsys, s, "help") for s in (claimed, spent, classic)] == [
        "Play green Liar's 8 as red 5",
        "Blue Flex Skip, flex",
        "challenge",
    ]


def test_no_command_tells_points_in_junior(tmp_path, capsys):
    log, account = tmp_path / "game.jsonl", tmp_path / "account.txt"
    assert main(["play", "--rules", "junior", "--seed", "3", "--log", str(log)]) == 0
    told = capsys.readouterr().out
    assert re.search(r"wins the round\.\nPlayer \d wins the game!\n$", told)
    assert main(["replay", str(log)]) == 0
    assert capsys.readouterr().out == told
    account.write_text("players: Ann, Bo\ntop: R5\nAnn: R1\nBo: G2 G3\nAnn plays R1")
    for rules, scored in ("junior", False), ("official", True):
        assert main(["judge", "--rules", rules, str(account)]) == 0
        assert ("Ann: +" in capsys.readouterr().out) == scored
