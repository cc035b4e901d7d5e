"""The disputes are computed. These tests hold what is computed to the rules as written."""

import re
import string
import subprocess
import sys
import tomllib
from functools import cache
from pathlib import Path

import attrs
import pytest

import pyuno
from pyuno import Kind, preset, referee, words
from pyuno._base.languages import folder_of
from pyuno.referee._disputes.catalogue import entries
from pyuno.referee._disputes.settling import rules_for, settle
from pyuno.referee._disputes.texts import Texts
from tests.referee.dispute_rules import ODD_BOXES, check, single_options

DISPUTES = {dispute.id: dispute for dispute in referee.disputes()}
TABLES = tomllib.loads(Path(__file__).with_name("dispute_outcomes.toml").read_text("utf-8"))
OUTCOMES = {
    name: {dispute: outcome for outcome, ids in table.items() for dispute in ids.split()}
    for name, table in TABLES.items()
}
OFFICIAL = preset("official")
CHANGED = single_options(OFFICIAL)
RULE_SETS = {name: preset(name) for name in OUTCOMES if "=" not in name} | CHANGED


@cache
def official(dispute):
    return DISPUTES[dispute].answer()


def texts(lang):
    return tomllib.loads((folder_of(lang) / "disputes.toml").read_text("utf-8"))


def test_the_ids_never_change_and_the_commonest_comes_first():
    assert sorted(DISPUTES) == sorted(OUTCOMES["official"])
    assert len(referee.disputes()) == len(DISPUTES) == 109
    assert referee.disputes()[0].id == "stack-two-on-two"


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_engine_answers_for_the_rules_asked_about(name):
    rules, english = RULE_SETS[name], Texts("en")
    found = {
        dispute: settle(entry, rules_for(entry, rules, english), english).outcome.key
        for dispute, entry in entries().items()
        if entry.edition is None or entry.any_box or name == "official"
    }
    expected = OUTCOMES["official"] | OUTCOMES.get(name, {})
    assert found == {dispute: expected[dispute] for dispute in found}


def test_every_expected_outcome_is_tried():
    assert OUTCOMES.keys() <= RULE_SETS.keys()


@pytest.mark.parametrize("name", [*pyuno.PRESETS, *ODD_BOXES])
def test_every_box_gets_a_whole_answer(name):
    rules = ODD_BOXES.get(name) or preset(name)
    turn = [*pyuno.PRESETS, *ODD_BOXES].index(name)
    for dispute in referee.disputes():
        if dispute.edition in (None, name) or name == "official":
            check(dispute, rules, words.LANGUAGES[turn % len(words.LANGUAGES)])


@pytest.mark.parametrize(
    ("dispute", "rules", "verdict"),
    [
        ("forgotten-uno", OFFICIAL, "2 cards, if another player catches you."),
        ("forgotten-uno", preset("vintage"), "4 cards, if another player catches you."),
        ("forgotten-uno", preset("attack"), "2 presses, if another player catches you."),
        ("challenge-lost", OFFICIAL, "6 cards."),
        ("challenge-lost", CHANGED["hand_limit=8"], "6 cards."),
        ("challenge-lost", preset("flip"), "4 cards."),
        ("challenge-won", OFFICIAL, "4 cards for the bluffer, and none for you."),
        ("hand-size", preset("official", hand_size=5), "5 cards each."),
        ("deck-size", OFFICIAL, "108 cards."),
        ("deck-size", preset("no_mercy", decks=2), "336 cards."),
        ("player-count", preset("no_mercy"), "2 to 6."),
        ("target-score", preset("no_mercy"), "1000 points."),
        ("draw-until-playable", CHANGED["max_draw=2"], "2 cards at most. Stop at the first one"),
        ("no-mercy-limit", OFFICIAL, "25 cards."),
        ("no-mercy-limit", preset("no_mercy", hand_limit=20), "20 cards."),
        ("no-mercy-limit", preset("no_mercy", hand_limit=None), "No number does."),
        ("no-mercy-lower-card", CHANGED["stacking=any"], "No."),
        ("no-mercy-lower-card", preset("no_mercy", stacking="any"), "Yes."),
        ("no-mercy-stacking", preset("no_mercy", stacking="same"), "Yes for the same kind"),
        ("flip-stacking", preset("flip", stacking="same"), "Yes."),
        ("card-points", OFFICIAL, "A number card is worth its number. 20 points: Skip, Reverse"),
        ("card-points", ODD_BOXES["numbers"], "1 point: 1, 2, 3"),
        ("who-deals", preset("vintage"), "Everyone draws a card, and whoever has the card worth"),
        ("card-points", preset("junior"), "The game is played without points."),
        ("card-points", preset("junior", target_score=10), "1 point: 0, 1, 2"),
        ("challenge-won", preset("express"), "4 cards for the bluffer"),
        ("challenge-won", preset("express", bluff_penalty=0), "2 cards for the bluffer"),
        ("challenge-won", preset("liars"), "One card for the bluffer"),
        ("challenge-lost", preset("liars"), "One card, on top of the penalty."),
        ("challenge-lost", preset("flex"), "6 cards."),
        ("deck-size", preset("flex"), "104 cards, not counting the Power Cards."),
        ("stack-two-on-two", preset("express", stacking="draw_two"), "Yes"),
        ("stack-four-on-four", preset("flex", stacking="same"), "Yes"),
        ("skip-card", preset("junior", level=1), "This box has no such card (Skip)."),
        ("skip-card", ODD_BOXES["renamed"], "After a Skip"),
        ("matching", ODD_BOXES["wilds"], "This box has no colours or numbers"),
        ("forgotten-uno", ODD_BOXES["wilds"], "2 cards"),
        ("stack-two-on-two", ODD_BOXES["wilds"], "No, not to get out of drawing."),
        ("teams", CHANGED["scoring=lowest"], "These rules cannot be combined with the house rule"),
        ("jump-in", ODD_BOXES["numbers"], "It never comes to that."),
        (
            "first-draw-two",
            pyuno.Rules(deck=OFFICIAL.deck.with_kind(Kind("draw_two", 20))),
            "No. It stays, but does nothing.",
        ),
    ],
)
def test_the_verdict(dispute, rules, verdict):
    assert DISPUTES[dispute].answer(rules).verdict.startswith(verdict)


def test_a_whole_answer():
    assert str(official("stack-two-on-four")) == (
        "No, you have to take the penalty. "
        "Draw cards cannot be stacked: playing another does not pass the penalty on. "
        "With the house rule “Stacking: Free stacking” (`stacking`), the answer is yes. "
        "Mattel said on Twitter on 4 May 2019 that a +4 costs four cards and the turn, and that "
        "no +2 passes it on (known at second hand). "
        "Source: Mattel's posts on Twitter, known at second hand."
    )


# These change what the game is, and so touch questions that are not about them.
FAR_REACHING = ("deck=", "launcher=", "uno_penalty=0", "play_on=", "teams=", "open_partners=")


@pytest.mark.parametrize("name", [name for name in OUTCOMES if "=" in name])
def test_the_house_rule_that_changes_an_answer_is_named_from_both_sides(name):
    key = name.partition("=")[0]
    for dispute, outcome in OUTCOMES[name].items():
        if not name.startswith(FAR_REACHING) and outcome != "never":
            without = attrs.evolve(CHANGED[name], **{key: getattr(OFFICIAL, key)})
            assert key in DISPUTES[dispute].answer(without).house_rules, dispute
            answer = DISPUTES[dispute].answer(CHANGED[name])
            assert "because of your house rule" in answer.text, dispute


@pytest.mark.parametrize(
    ("name", "dispute", "instead"),
    [
        ("liars", "wild-card", ["Wild Liar's Challenge"]),
        ("no_mercy", "wild-card", ["Wild Draw Six"]),
        ("no_mercy", "wild-against-penalty", ["Wild Color Roulette"]),
        ("no_mercy", "four-with-another-wild", ["Wild Reverse Draw Four", "Wild Draw Six"]),
        ("flip", "stack-two-on-four", ["Wild Draw Two", "Draw One"]),
        ("express", "stack-four-on-two", ["Wild Draw Two", "Draw One"]),
    ],
)
def test_the_closest_card_stands_in_for_each_missing_one(name, dispute, instead):
    answer = DISPUTES[dispute].answer(preset(name))
    assert "no such card" not in answer.verdict
    assert re.findall(r"the answer is for its (.*?)\.", answer.text) == instead


def test_a_missing_card_is_said_to_be_missing():
    stand_in = DISPUTES["stack-two-on-four"].answer(preset("no_mercy"))
    assert "no such card (Wild Draw Four), so the answer is for its Draw Four" in stand_in.text
    assert stand_in.citations[0].id == "stacking.wrong_card"
    assert "Twitter" not in stand_in.text

    none = DISPUTES["challenge-lost"].answer(preset("attack"))
    assert none.text.startswith(
        "This box has no such card (Wild Draw Four). In the classic game: 6 cards."
    )
    assert (none.tone, none.position, none.picture()) == ("other", None, None)


@pytest.mark.parametrize(
    ("name", "card", "assumed"),
    [
        ("liars", "Liar's Draw Two", ["nobody lies about a face-down card, or challenges one."]),
        ("flex", "Flex Wild Draw Four", ["no flex side is used."]),
        ("all_wild", "Wild Draw Two", []),
    ],
)
def test_a_card_that_does_the_same_under_another_name_is_played(name, card, assumed):
    answer = DISPUTES["stack-two-on-four"].answer(preset(name))
    assert (answer.tone, answer.position.penalty) == ("no", 4)
    assert card in answer.notes[0]
    assert "no such card" not in answer.text
    assert [
        note.partition("assumes that ")[2] for note in answer.notes if "assumes" in note
    ] == assumed


def test_a_card_that_is_only_ever_claimed_has_no_points():
    assert DISPUTES["card-points"].answer(preset("liars")).verdict.count("Skip") == 1


@pytest.mark.parametrize(
    ("dispute", "sheet", "rule"),
    [
        ("all-wild", "HHL33", "skip.two"),
        ("flex", "HMY99", "flex.second_color"),
        ("liars", "JLH43", "claim.caught"),
    ],
)
def test_an_editions_outline_has_its_own_scene_and_rules(dispute, sheet, rule):
    answer = official(dispute)
    assert answer.position.rules == preset(DISPUTES[dispute].edition)
    assert rule in [citation.id for citation in answer.citations]
    assert all(sheet in citation.source for citation in answer.citations)
    assert answer.picture().startswith("<svg")


def test_a_question_about_another_edition_is_answered_for_that_edition():
    assert official("no-mercy-stacking").rules == preset("no_mercy")
    assert "No Mercy" in official("discard-all").notes[-1]
    assert DISPUTES["discard-all"].answer(preset("attack")).rules == preset("attack")
    assert DISPUTES["skip-everyone"].answer(preset("no_mercy")).notes == ()


def test_what_no_source_settles_is_marked_as_ours():
    for dispute, entry in entries().items():
        if entry.ours or entry.source == "ours":
            assert re.search("own (reading|advice)", official(dispute).text), dispute


def test_the_part_that_is_ours_is_pointed_out_among_mattels():
    assert official("no-mercy-stacking").reason.endswith(
        "A stacked card may be of any colour. That part is pyuno's own reading."
    )


def test_mattel_against_its_own_instructions():
    text = official("skip-against-two").text
    assert text.startswith("No.")
    assert "Against its own instructions, Mattel said on Twitter, by 8 August 2022" in text


@pytest.mark.parametrize("lang", words.LANGUAGES[1:])
def test_a_language_has_every_text_with_the_same_placeholders(lang):
    def shape(tables):
        return {
            (name, key): {field for _, field, _, _ in string.Formatter().parse(text) if field}
            for name, table in tables.items()
            for key, text in table.items()
        }

    assert shape(texts(lang)) == shape(texts("en"))
    questions = {dispute.question(lang) for dispute in DISPUTES.values()}
    assert len(questions - {dispute.question() for dispute in DISPUTES.values()}) == len(DISPUTES)


@pytest.mark.parametrize("lang", words.LANGUAGES)
def test_a_verdict_begins_with_its_yes_or_no(lang):
    tables = texts(lang)
    for table in tables["outcomes"], *map(tables.get, DISPUTES):
        for key, text in table.items():
            if (word := key.partition("_")[0]) in ("yes", "no") and key != "no":
                assert text.startswith(tables["outcomes"][word].rstrip(".")), text


def test_no_text_uses_the_words_of_the_code():
    private = r"\b(owe[sd]?|in force|exposed|lapses?|victim|sheet|preset|seat)\b"
    said = [text for table in texts("en").values() for text in table.values()]
    assert [text for text in said if re.search(private, text)] == []


def test_lang_takes_tags_and_a_language_of_ones_own(tmp_path):
    dispute = DISPUTES["stack-two-on-two"]
    assert dispute.question("sv-SE") == "Får jag lägga en +2 på en +2?"
    assert dispute.answer(lang="no").verdict.startswith("Nei, ")
    for tag, lead in ("fi", "No, not"), ("es-MX", "No, no para"):
        (tmp_path / tag).mkdir()
        (tmp_path / tag / "pyuno.po").write_text('msgid "Source: {source}."\nmsgstr "Z {source}."')
        own = words.Language.load(tmp_path / tag)
        answer = dispute.answer(lang=own)
        assert answer.verdict.startswith(lead)
        assert answer.source.startswith("Z ")
        assert answer.picture().startswith("<svg")


def test_bad_arguments():
    with pytest.raises(pyuno.ArgumentError, match="lang must be one of"):
        referee.disputes()[0].question("fr")
    with pytest.raises(pyuno.ArgumentError, match="pass the name to preset"):
        referee.disputes()[0].answer("flip")


def test_importing_the_referee_reads_no_dispute():
    code = (
        "import sys; sys.addaudithook(lambda event, args: event == 'open' and print(args[0]));"
        "import pyuno.referee"
    )
    opened = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "referee" in opened
    assert not re.search(r"(disputes|catalogue)\.toml", opened)
