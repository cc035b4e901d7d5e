"""The words of All Wild, Flex, Liar's, Junior, Express and the themed decks."""

from pathlib import Path

import pytest

import pyuno
from pyuno import events as ev
from pyuno import parse_action, preset, settings, words
from pyuno.words._i18n import translator
from pyuno.words._names import none_of
from tests.words.corpus import situation

NAMES = ["Ann", "Bo", "Cy"]
DECKS = Path(__file__).parents[2] / "docs" / "examples" / "decks"
FLEX = "RX2 RX7 WXT WX+4 R4 | B1 WAF | G1 G2"
LIARS = "GL8 R3 RL7 WLC | B1 BL2 G2 | G1 Y2"
DEMANDED = "0 play WLC blue, 1 play B1, 2 play G1"


def flex(moves="", **position):
    return situation(FLEX, "B5", moves, rules="flex", **position)


def liars(moves=""):
    return situation(LIARS, "R5", moves, rules="liars")


def explained(state, move, lang="en", **options):
    return pyuno.judge(state, parse_action(move)).explain(lang, names=NAMES, **options)


def told(state, move, viewer):
    _, events = pyuno.step(state, parse_action(move))
    return " ".join(filter(None, [words.narrate(e, names=NAMES, viewer=viewer) for e in events]))


@pytest.mark.parametrize(
    ("rule", "name", "options", "source", "says"),
    [
        ("play.wild", "all_wild", {}, "Mattel's UNO All Wild", "any card may be played"),
        ("play.color", "all_wild", {}, "Mattel's UNO All Wild", "Colours mean nothing"),
        ("dealer.highest_number", "all_wild", {}, "pyuno's own", "lowest seat"),
        ("round.no_final_penalty", "all_wild", {}, "pyuno's own reading, since", "nobody draws"),
        ("first_card.any", "official", {"first_card": "any"}, "borrowed from", "Any card"),
        ("draw_four.bluff", "flex", {}, "Mattel's UNO Flex", "another wild"),
        ("draw_four.bluff", "flex", {"draw_four": "challenge"}, "borrowed from", "colour"),
        ("skip.everyone", "flex", {}, "Mattel's UNO Flex", "flex side"),
        ("flex.own_turn", "flex", {}, "pyuno's own", "ordinary play"),
        ("seven_zero.swap", "liars", {}, "Mattel's Liar's UNO", "a 7"),
        ("draw_four.any_time", "liars", {}, "Mattel's Liar's UNO", "A Liar's Wild Draw Four may"),
        ("challenge.nothing", "liars", {}, "Mattel's Liar's UNO", "face down"),
        ("claim.undecided", "liars", {}, "pyuno's own", "back to the hand"),
        ("deal.hands", "junior", {}, "Mattel's UNO Junior", "Level 1"),
        ("score.winner", "junior", {}, "Mattel's UNO Junior", "without points"),
        ("first_card.next_number", "junior", {}, "pyuno's own", "ignored"),
        ("challenge.nothing", "junior", {}, "pyuno's own", "no card can be challenged"),
        ("deal.hands", "express", {}, "Mattel's UNO Express", "5 cards"),
        ("game.target", "express", {}, "Mattel's UNO Express", "250 points"),
        ("game.target", "official", {"target_score": 250}, "a house rule", "250 points"),
        ("challenge.guilty", "express", {}, "Mattel's UNO Express", "plus 2 cards"),
        ("challenge.guilty", "official", {"bluff_penalty": 2}, "a house rule", "plus 2 cards"),
        ("round.final_penalty", "express", {}, "pyuno's own", "still draws"),
        ("stacking.stack", "express", {"stacking": "draw_two"}, "a house rule", "+1 may be"),
        ("deflect.pass_on", "express", {"deflect": True}, "pyuno's own", "coloured +1"),
    ],
)
def test_a_changed_rule_has_its_own_words_and_source(rule, name, options, source, says):
    citation = words.cite(rule, rules=preset(name, **options))
    assert citation.source.startswith(source)
    assert says in citation.statement


@pytest.mark.parametrize("name", ["all_wild", "flex", "liars", "junior", "express"])
def test_no_new_edition_is_cited_at_first_hand(name):
    first_hand = [c for c in words.rulebook(preset(name)) if c.authority == "mattel"]
    assert first_hand
    assert all(citation.source.startswith("borrowed from") for citation in first_hand)


@pytest.mark.parametrize(
    ("rule", "name"),
    [("deal.hands", "all_wild"), ("deal.hands", "liars"), ("power.mark", "flex")],
)
def test_fan_data_is_said_to_be_so(rule, name):
    assert " fan" in " ".join(words.cite(rule, rules=preset(name)).readings)


def test_a_rulebook_leaves_out_cards_that_the_deck_lacks():
    easiest = {citation.id for citation in words.rulebook(preset("junior", level=1))}
    assert not easiest & {"skip.next", "reverse.direction", "play.wild", "penalty.take"}
    assert "play.match" not in {citation.id for citation in words.rulebook(preset("all_wild"))}


@pytest.mark.parametrize(
    ("deck", "rule", "says"),
    [
        ("minions", "penalty.until_color", "After Wild Mutated Minion"),
        ("hot_wheels", "card.discard_color", "names a colour"),
        ("disney_parks", "card.pass_hands_left", "on their left"),
        ("masters", "card.draw_now", "at once"),
    ],
)
def test_a_themed_card_answers_to_its_deck(deck, rule, says):
    rules = settings.from_toml((DECKS / f"{deck}.toml").read_text("utf-8"))
    citation = words.cite(rule, rules=rules)
    assert citation.source == "a themed card, as its deck defines it"
    assert says in citation.statement
    assert words.cite("first_card.put_back", rules=rules) == words.cite("first_card.put_back")


@pytest.mark.parametrize(
    ("state", "move", "says"),
    [
        (flex(), "0 play R4 flex", "Red 4 has no flex side."),
        (flex(), "0 play R1 as R0", "You do not hold red 1."),
        (flex(), "0 play R4 as R0", "this deck has no Liar's cards"),
        (flex(), "0 play RX7 flex", "second colour is yellow, and the colour to match is blue"),
        (flex(), "0 play RX2", "Its second colour matches, so it can be flexed."),
        (flex(powerless=[0]), "0 play RX2", "flexing takes a green Power Card"),
        (flex(powerless=[0]), "0 play RX2 flex", "with a red Power Card"),
        (flex(), "0 play RX2 flex", "Play continues in red. Your Power Card turns red."),
        (flex(powerless=[1, 2]), "0 play RX2 flex", "so they all turn green. Bo is next."),
        (flex(), "0 play WXT red at 1", "only when it is flexed"),
        (flex(), "0 play WXT red flex", "a player must be chosen: Bo or Cy."),
        (flex(), "0 play WX+4 red", "nor another wild, but holds Flex Wild Target Draw Two."),
        (flex("0 play WX+4 red"), "1 challenge", "If it held a blue card or another wild"),
        (liars(), "0 play GL8 as R+2", "that is a lie. If it is challenged, you take it back"),
        (liars(), "0 play R3 as R+2", "take it back and draw 6 cards."),
        (liars(), "0 play RL7 as R7 at 1", "The claim is true"),
        (liars(), "0 play RL7", "must be played face down"),
        (liars(), "0 play GL8 as B4", "Blue 4 cannot be claimed, since it does not match red 5."),
        (liars("0 play GL8 as R+2"), "0 challenge", "You made the claim"),
        (liars("0 play GL8 as R+2, 2 pass"), "2 challenge", "already let this claim pass"),
        (liars("0 play GL8 as R+2, 2 pass"), "1 pass", "counts as red Draw Two. You must draw 2"),
        (liars("0 play WLC blue"), "1 play G2", "With green 2, that is a lie."),
        (liars(DEMANDED), "0 challenge", "whose card lies face down: Bo or Cy."),
        (liars(DEMANDED), "1 challenge 2", "Only Ann may challenge"),
        (situation("W W | W", "W", rules="all_wild"), "0 play W red", "this deck has none"),
        (
            situation("W+2 R1 | B1", "R5", rules="express"),
            "0 play W+2 blue",
            "If Bo challenges, you must draw 4 cards instead.",
        ),
    ],
)
def test_a_ruling_answers_what_was_asked(state, move, says):
    assert says in explained(state, move)


def test_the_many_possible_lies_are_offered_in_a_few_words():
    assert len(pyuno.view(liars(), 0).bluffs) > 50
    assert explained(liars(), "0 pass").endswith(
        "You can play red 3, red Liar's 7 or Wild Liar's Challenge, "
        "lie with a face-down card, or draw."
    )


def test_no_option_is_suggested_that_the_deck_refuses():
    twin = "W W+4 | W W+4", "W"
    assert "`jump_in`" in explained(situation(*twin, color="red"), "1 play W red")
    assert "`" not in explained(situation(*twin, rules="all_wild"), "1 play W")
    assert "`" not in explained(liars("0 draw"), "0 draw")
    full = situation(" | ".join(f"R{n}" for n in range(1, 9)), "B5", rules="flex")
    assert "`" not in explained(full, "join")


@pytest.mark.parametrize("lang", words.LANGUAGES)
@pytest.mark.parametrize(
    ("before", "moves"),
    [
        ("", [f"0 play {card} as R7 at 1" for card in ("RL7", "GL8", "R3")]),
        ("0 play WLC blue", ["1 play B1", "1 play G2"]),
    ],
)
def test_the_truth_and_a_lie_read_the_same_to_everyone_else(before, moves, lang):
    state, seen = liars(before), set()
    for move in moves:
        after, events = pyuno.step(state, parse_action(move))
        texts = [explained(state, move, lang, public=True)]
        for seat in 2, None:
            texts += [words.narrate(event, lang=lang, viewer=seat) for event in events]
            texts += [words.table(pyuno.view(after, seat), lang=lang)]
            texts += [words.describe(parse_action(move), lang=lang, view=pyuno.view(state, seat))]
        texts += [explained(after, f"2 {verb}", lang) for verb in ("pass", "challenge")]
        seen.add(tuple(texts))
    assert len(seen) == 1


def test_narration_from_either_side():
    claim = "0 play GL8 as R+2"
    assert told(liars(), claim, 1) == "Ann lays a card face down and says that it is red Draw Two."
    assert told(liars(), claim, 0).endswith("red Draw Two. The hidden card is green Liar's 8.")
    assert told(liars(claim), "2 challenge", 1) == (
        "Cy challenges Ann. The card turns out to be green Liar's 8. It was a lie. "
        "Ann takes the face-down card back. Ann draws one card as a penalty."
    )
    assert told(liars(DEMANDED), "0 pass", 1) == (
        "Ann stops challenging. Your card goes under the wild. Cy's card goes under the wild. "
        "Cy has one card and has not called UNO."
    )
    assert told(flex(), "0 play RX2 flex", 0) == "You flex red Flex 2. Your Power Card turns red."


def test_a_deck_without_numbers_tells_no_draw_for_the_dealer():
    game = pyuno.Game.start(3, seed=1, rules=preset("all_wild"))
    assert not any(isinstance(event, ev.DrewForDeal) for event in game.events)
    assert game.state.dealer == 0


@pytest.mark.parametrize(
    ("state", "move", "text"),
    [
        (flex(), "0 play RX2 flex", "Red Flex 2, flex"),
        (liars(), "0 play GL8 as R+2", "Play green Liar's 8 as red Draw Two, as a bluff"),
        (liars("0 play GL8 as R+2"), "2 pass", "Let it pass"),
        (liars(DEMANDED), "0 challenge 1", "Challenge Bo"),
        (liars(DEMANDED), "0 pass", "Stop challenging"),
    ],
)
def test_labels(state, move, text):
    action = parse_action(move)
    assert words.label(action, pyuno.view(state, action.player), names=NAMES) == text


def test_a_table_shows_power_cards_and_claims():
    lines = words.table(pyuno.view(flex(powerless=[1]), None), names=NAMES).split("\n")
    assert lines[1] == "  Bo: 2 cards, 0 points, red Power Card"
    undecided = words.table(pyuno.view(liars("0 play GL8 as R+2"), 1), names=NAMES)
    assert "Ann has laid a card face down, and says that it is red Draw Two.\n" in undecided
    assert undecided.endswith("Yet to challenge or let it pass: you and Cy.")
    stood = pyuno.view(liars("0 play GL8 as R+2, 1 pass, 2 pass"), None)
    assert "On top: a card that was played face down as red Draw Two." in words.table(stood)
    assert "point" not in words.table(pyuno.view(situation("R1 | B1", "R5", rules="junior"), 0))


def test_a_draw_under_a_launcher_is_described_as_a_press():
    view = pyuno.view(situation("R1 | B1", "R5", rules="attack"), None)
    assert words.describe(pyuno.Draw(0), names=NAMES, view=view) == "Ann presses the launcher."
    with pytest.raises(pyuno.ArgumentError, match="view"):
        words.describe(pyuno.Draw(0), view="attack")


def test_a_translated_clash_gives_its_reason():
    with pytest.raises(pyuno.SetupError) as refused:
        preset("express", seven_zero=True)
    assert refused.value.explain("sv").endswith(": leken har inga nollor.")


def test_german_negates_a_list_as_a_whole():
    say = translator("de")
    assert none_of(say, ["red"], []) == "keine rote Karte"
    assert none_of(say, [], ["Rot 5"]) == "nicht Rot 5"
    assert none_of(say, ["red"], ["Blau 5"]) == "weder eine rote Karte noch Blau 5"


@pytest.mark.parametrize("lang", words.LANGUAGES)
@pytest.mark.parametrize("moves", ["0 play R1", "join score 5, stop game"])
def test_points_are_told_only_where_a_score_is_kept(moves, lang):
    def has_points(rules):
        game = pyuno.Game.from_state(pyuno.position(["R1", "G2 G3"], "R5", rules=rules))
        for move in moves.split(", "):
            game = game.apply(parse_action(move))
        events = [e for e in game.events if isinstance(e, ev.RoundEnded | ev.GameEnded | ev.Joined)]
        lines = [words.narrate(e, lang=lang, names=NAMES, rules=rules) for e in events]
        assert all(lines)
        return {any(map(str.isdigit, line)) for line in lines}

    assert has_points(preset("junior")) == {False}
    assert has_points(preset("junior", target_score=20)) == {True}
    assert has_points(preset("official", target_score=None)) == {True}


def test_narration_names_a_wrong_rules_argument():
    with pytest.raises(pyuno.ArgumentError, match="rules must be a Rules"):
        words.narrate(ev.Skipped(0, "card.skip"), rules="junior")
