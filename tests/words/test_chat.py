"""Labels, tables and errors for players, and the manual's chat bot."""

import random
import re
import runpy
from pathlib import Path

import pytest

import pyuno
from pyuno import referee, svg, words
from pyuno._cli import main
from pyuno.words import _i18n
from tests.svg.reading import Read
from tests.words import catalogs, corpus

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "chat_bot.py"
NAMES = ["Ann", "Bo", "Cy", "Ida", "Eva", "Finn", "Gus", "Hal", "Ivo", "Jon"]
ENGLISH = re.compile(r"\b(the|you|your|is|cards?|players?|draw|of|round|colour|turn)\b", re.I)
each_language = pytest.mark.parametrize("lang", words.LANGUAGES)
each_translation = pytest.mark.parametrize("lang", catalogs.TRANSLATED)


def some_views():
    states = [state for state, _ in corpus.questions()[::61]]
    return [pyuno.view(state, seat) for state in states for seat in pyuno.actors(state)]


def labels(state, seat=0, **options):
    view = pyuno.view(state, seat)
    return [words.label(action, view, names=NAMES, **options) for action in view.legal_actions]


def test_a_label_says_what_the_action_means_here():
    owing = pyuno.position(["R1 G2", "B7"], "W+4", color="blue", penalty=4, exposed=[1])
    assert labels(owing) == ["Take 4", "Catch Bo"]
    drawn, _ = pyuno.step(pyuno.position(["G2", "B7 B1"], "R5", draw="R1"), pyuno.Draw(0))
    assert labels(drawn) == ["Red 1, UNO!", "Red 1", "Keep it"]
    assert labels(drawn, lang="sv", emoji=True)[1] == "🟥 Röd 1"
    bluffing = labels(pyuno.position(["R1 W+4 G2", "B1"], "R5"))
    assert "Wild Draw Four, blue, as a bluff" in bluffing


@each_language
def test_each_label_is_different_and_can_be_typed_back(lang):
    for view in some_views():
        found = {
            words.label(a, view, lang=lang, names=NAMES, emoji=True): a for a in view.legal_actions
        }
        assert len(found) == len(view.legal_actions)
        may_stack = view.penalty and any(isinstance(a, pyuno.Play) for a in view.legal_actions)
        lies = [text for text, action in found.items() if getattr(action, "claim", None)]
        for text in [text for text in found if text not in lies] + lies[::37]:
            action = found[text]
            if not (may_stack and isinstance(action, pyuno.Draw)):  # "Take 2" is also a card.
                assert pyuno.parse_action(text, view=view, names=NAMES, lang=lang) == action, text


def test_a_table_shows_a_hand_only_to_its_player():
    state = pyuno.position(["G2 R1", "B7"], "R5", exposed=[1])
    assert words.table(pyuno.view(state, 0), names=["Ann", "bo\n"]).split("\n") == [
        "> You: 2 cards, 0 points",
        "  bo\\n: one card, 0 points",
        "On top: red 5.",
        "Draw pile: 104 cards.",
        "Your hand: red 1, green 2",
        "It is your turn.",
    ]
    public = words.table(pyuno.view(state, None), names=NAMES)
    assert public.endswith("Draw pile: 104 cards.\nIt is Ann's turn.")


def test_a_table_between_rounds_and_after_the_game():
    for target, last in (500, "You deal the next round."), (None, "You win the game!"):
        rules = pyuno.Rules(target_score=target)
        state = pyuno.position(["R1", "B7"], "R5", rules=rules)
        state, _ = pyuno.step(state, pyuno.parse_action("0 play R1"))
        lines = words.table(pyuno.view(state, 0), names=NAMES).split("\n")
        assert (lines[0][2:], lines[-1], len(lines)) == ("You: 7 points", last, 3)


@pytest.mark.parametrize(
    "call",
    [
        lambda state: words.table(state),
        lambda state: words.label(pyuno.Draw(0), state),
        lambda state: words.label("draw", pyuno.view(state, 0)),
    ],
)
def test_a_wrong_argument_is_named(call):
    with pytest.raises(pyuno.ArgumentError, match=r"must be a View|expected an action"):
        call(pyuno.position(["R1", "B7"], "R5"))


def test_an_explanation_takes_names_and_can_leave_out_the_options():
    state = pyuno.position(["B+2 G1", "B1 B2"], "R+2", penalty=2)
    ruling = pyuno.judge(state, pyuno.parse_action("0 play B+2"))
    assert "`stacking`" in ruling.explain()
    assert ruling.explain(hints=False).endswith("cannot be stacked. You must draw 2 cards.")
    assert "Ann" in pyuno.judge(state, pyuno.Draw(1)).explain(names=NAMES)


def test_a_missed_call_need_not_be_pointed_out():
    state = pyuno.position(["R1 G2", "B7 B1"], "R5")
    state, events = pyuno.step(state, pyuno.parse_action("0 play R1"))
    for hints in True, False:
        assert any("UNO" in words.narrate(event, hints=hints) for event in events) == hints
        assert ("UNO" in svg.render(state, hints=hints)) == hints


@each_translation
def test_tables_and_pictures_hold_no_english(lang):
    for view in some_views()[::5]:
        picture = Read(view, lang=lang)
        for text in (
            words.table(view, lang=lang),
            picture.title,
            picture.description,
            *picture.texts,
        ):
            assert not ENGLISH.search(text), text


@each_language
def test_no_label_on_a_card_is_cut_short(lang):
    decks = [pyuno.preset(name).deck for name in ("modern", "flip", "no_mercy")]
    for card in {card for deck in decks for card in deck.cards + deck.backs}:
        assert "…" not in "".join(Read(card, lang=lang).texts), card


MISTAKES = [
    *["", "xyzzy", "R5 xyzzy", "red", "play", "R5 G2", "R5 draw", "play R55", "choose xyzzy"],
    *["W blue green", "catch", "catch xyzzy", "1 draw", "leave", "join", "play 9", "play 1"],
    *["5 red 3", "R5?", "R5/K3", "draw 7", "x" * 2000],
]


@each_translation
def test_every_mistake_in_typing_is_explained_in_the_language(lang):
    view = pyuno.view(pyuno.position(["R1 G1 G2", "B7 B1"], "Y1"), 0)
    for text in MISTAKES:
        with pytest.raises(pyuno.UnoError) as caught:
            pyuno.step(
                pyuno.position(["R1 G1 G2", "B7 B1"], "Y1"),
                pyuno.parse_action(text, view=view, lang=lang),
            )
        assert not ENGLISH.search(re.sub("'.*?'", "", caught.value.explain(lang))), text
        assert caught.value.explain(lang) != caught.value.explain()


@each_language
def test_the_examples_in_the_help_can_be_typed(lang):
    from pyuno._cli.terminal import _HELP

    examples = re.findall("[“”„«](.+?)[”“»]", _i18n.translator(lang)(_HELP))
    verbs = [type(pyuno.parse_action(text, player=0, lang=lang)).__name__ for text in examples]
    assert verbs == ["Play", "Play", "Play", "Draw", "Pass", "Challenge"]


@pytest.mark.parametrize(
    ("lang", "text", "guess"),
    [("en", "challengor", "challenge"), ("sv", "gren 5", "grön"), ("sv", "utmanaren", "utmanar")],
)
def test_a_suggestion_is_in_the_language_asked_for(lang, text, guess):
    with pytest.raises(pyuno.NotationError) as caught:
        pyuno.parse_action(text, player=0, lang=lang)
    assert caught.value.explain(lang).endswith(f" '{guess}'?")


@each_translation
def test_the_terminal_game_holds_no_english(lang, monkeypatch, capsys):
    typed = iter(["?", "99", "xyzzy", "R55", "challenge", *["1"] * 500])
    monkeypatch.setattr("builtins.input", lambda prompt: print(prompt) or next(typed))
    options = ["--human", "0", "--seed", "3", "--set", "target_score=none", "--lang", lang]
    assert main(["play", *options]) == 0
    assert main(["play", "--players", "1", "--lang", lang]) == 2
    assert not ENGLISH.search("".join(capsys.readouterr()))


@pytest.mark.parametrize("lang", ["sv", "de"])
@pytest.mark.parametrize("line", ["Ann R55", "Xyzzy draw", "Ann play", "Ann O5", ""])
def test_the_referee_explains_a_mistyped_line_in_the_language(lang, line):
    with pytest.raises(pyuno.UnoError) as caught:
        referee.review(f"players: Ann, Bo\ntop: R5\n{line}", lang=lang)
    assert not ENGLISH.search(caught.value.explain(lang))
    assert ("3: " in caught.value.explain(lang)) == bool(line)


class Chat:
    def __init__(self):
        self.posts, self.whispers = [], []

    def post(self, text):
        self.posts.append(text)

    def whisper(self, name, text, buttons):
        self.whispers.append((name, text, buttons))


def chat_game(game, begin="start", **options):
    bot = runpy.run_path(str(EXAMPLE))["ChatGame"](Chat(), game, NAMES[:3], **options)
    getattr(bot, begin)()
    return bot


@pytest.mark.parametrize(
    ("lang", "preset"), list(zip(words.LANGUAGES, pyuno.PRESETS, strict=False))
)
def test_the_chat_bot_plays_a_whole_game(lang, preset):
    game = pyuno.Game.start(3, seed=1, rules=pyuno.preset(preset, target_score=None))
    bot, rng = chat_game(game, computers=["Cy"], lang=lang), random.Random(1)
    for _ in range(2000):
        if bot.game.state.is_over:
            break
        if bot.game.state.turn == 2:
            bot.tick()
        else:
            name, _, buttons = bot.chat.whispers[-1]
            bot.hear(name, rng.choice(next(iter(buttons.items()))))  # Typed, or clicked.
    assert bot.game.state.is_over
    assert all(bot.chat.posts)
    assert words.narrate(bot.game.last_events[-1], lang=lang, names=NAMES) in bot.chat.posts[-1]


def test_the_chat_bot_keeps_secrets_and_leaves_the_catch_to_the_players():
    state = pyuno.position(["R1 G2", "B7 B2", "Y3 Y4"], "R5", draw="Y8 Y9")
    bot = chat_game(pyuno.Game.from_state(state), lang="sv-SE")
    for name, text in [("Zed", "dra"), ("Ann", "grön tvåa"), ("Ann", "jag lägger röd etta")]:
        bot.hear(name, text)
    assert bot.chat.whispers[1][0] == "Ann"
    assert "rön 2" in bot.chat.whispers[1][1]
    assert bot.chat.posts[-1] == "Ann lägger 🟥 röd 1."
    assert bot.chat.whispers[-1][2] == {"Dra": "1 draw"}
    bot.hear("Cy", "Ann glömde uno")
    assert bot.chat.posts[-1].endswith("Ann drar 2 kort som straff.")
