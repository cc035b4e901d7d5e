import pytest

import pyuno
from pyuno import settings
from pyuno._cli import main
from tests.storage.samples import rule_sets


@pytest.fixture
def run(capsys):
    def run(*words, code=0):
        assert main(["rules", *map(str, words)]) == code
        printed = capsys.readouterr()
        return printed.err if code else printed.out

    return run


def test_with_no_argument_it_shows_every_official_option(run):
    heading, *rows = [line.split() for line in run().splitlines()]
    assert heading == ["official"]
    assert [row[0] for row in rows] == [option.key for option in settings.options()]
    assert ["teams", "none", "Teams"] in rows


def test_two_rule_sets_show_only_their_differences(run):
    assert run("modern", "flip") == "      modern  flip\ndeck  modern  flip  Deck\n"
    assert run("flip", "flip") == "flip = flip\n"


def test_set_changes_the_last_rule_set_and_says_so(run):
    assert run("flip", "flip", "--set", "stacking=same").splitlines() == [
        "          flip  flip*",
        "stacking  off   same   Stacking",
        "* stacking=same",
    ]


def test_explain_gives_the_help_in_the_language_asked_for(run):
    deck = settings.options("sv")[0]
    printed = run("modern", "flip", "--explain", "--lang", "sv")
    assert printed.endswith(f"{deck.label}\n    {deck.help}\n")


def test_toml_output_is_a_file_that_it_reads(run, tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text(run("swedish", "--set", "jump_in=true", "--toml"))
    assert settings.from_toml(path.read_bytes()) == pyuno.preset("swedish", jump_in=True)
    assert run("swedish", path).splitlines()[1].split()[:3] == ["jump_in", "false", "true"]


def test_a_deck_of_ones_own_shows_its_size(run, tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text(settings.to_toml(rule_sets()["own_deck"]))
    assert "custom (122)" in run(path)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["sweedish"], "did you mean 'swedish'"),
        (["--set", "stackng=same"], "did you mean 'stacking'"),
        (["flip", "modern", "--toml"], "only one"),
    ],
)
def test_bad_input_exits_with_2(run, words, message):
    assert message in run(*words, code=2)


def test_the_rules_flag_names_a_rule_set_as_in_the_other_commands(capsys):
    main(["rules", "official", "swedish"])
    positional = capsys.readouterr().out
    assert main(["rules", "official", "--rules", "swedish"]) == 0
    assert capsys.readouterr().out == positional
    assert main(["rules", "official", "flip", "--rules", "swedish"]) == 2
