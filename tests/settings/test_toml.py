import attrs
import pytest
from hypothesis import given

import pyuno
from pyuno import Card, Kind, effects, settings, testing

FAMILY = '# Våra regler\npreset = "swedish"\n\nstacking = "same"\ntarget_score = "none"\n'
FAMILY_RULES = pyuno.preset("swedish", stacking="same", target_score=None)


def test_a_file_is_the_preset_and_the_changes():
    assert settings.to_toml(pyuno.preset("modern", deck="modern_swap", target_score=None)) == (
        'preset = "modern"\ndeck = "modern_swap"\ntarget_score = "none"\n'
    )
    assert settings.to_toml(pyuno.preset("no_mercy")) == 'preset = "no_mercy"\n'


def test_rules_keep_a_name_of_their_own():
    rules = settings.from_toml(settings.to_toml(attrs.evolve(FAMILY_RULES, name="family")))
    assert (rules, rules.name) == (FAMILY_RULES, "family")


@given(testing.rules() | testing.rules(testing.decks()))
def test_any_rules_survive_every_form(rules):
    assert settings.from_toml(settings.to_toml(rules)) == rules
    assert settings.from_dict(settings.to_dict(rules)) == rules
    assert pyuno.from_json(pyuno.to_json(rules), pyuno.Rules) == rules


def test_the_largest_deck_and_its_state_can_be_read_again():
    colors = [f"c{number:039}" for number in range(24)]
    drawing = [effects.DrawNow(100, "others")] * 8
    kinds = [Kind(f"{number:040}", 10_000, drawing) for number in range(100)]
    cards, backs = (
        [Card(colors[n % 12 + side], kinds[n % 100].name) for n in range(500)] for side in (0, 12)
    )
    deck = pyuno.Deck(colors[:12], kinds, cards, back_colors=colors[12:], backs=backs)
    rules = pyuno.Rules(deck=deck, decks=20, max_players=100, hand_size=99)
    assert settings.from_toml(settings.to_toml(rules)) == rules
    state = pyuno.new_game(100, seed=1, rules=rules, dealer=0)
    assert pyuno.from_json(pyuno.to_json(state), pyuno.State) == state


@pytest.mark.parametrize(
    "text",
    [
        FAMILY,
        "\ufeff" + FAMILY,
        FAMILY.replace("\n", "\r\n").encode("utf-8-sig"),
        FAMILY.encode("utf-16"),
        "\n".join(reversed(FAMILY.split("\n"))),
        FAMILY.replace(" ", "\xa0"),
        "# " + "." * 100 + "\n" + FAMILY,
    ],
    ids=["plain", "bom", "crlf", "utf-16", "reordered", "no-break spaces", "dotted comment"],
)
def test_a_file_reads_the_same_however_it_was_saved(text):
    assert settings.from_toml(text) == FAMILY_RULES


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("jump_in = true\nstacking = same", 'line 2.*stacking = "same"'),
        ("jump_in = true\njump_in = false\n", "line 2.*once"),
        (FAMILY.encode("latin-1"), "line 1 .* save the file as UTF-8"),
        ("a = " + "[" * 100_000, "nested too deeply|not TOML"),
        ("a." * 100_000 + "a = 1", "line 1 .* more than 32 dots"),
        ("hand_size = " + "9" * 5000, "not TOML"),
        ("#" * 1_000_001, "limit is 1,000,000"),
        ("\ufeff\r\n", "is empty"),
    ],
    ids=["unquoted", "twice", "latin-1", "deep", "dotted", "digits", "long", "empty"],
)
def test_what_is_not_toml_is_refused_by_name(text, message):
    with pytest.raises(pyuno.FormatError, match=message):
        settings.from_toml(text)


def test_a_misspelt_key_in_a_file_gets_a_suggestion():
    with pytest.raises(pyuno.SetupError, match="did you mean 'seven_zero'"):
        settings.from_toml("sevenzero = true")
