"""The manual's chat bot, where several players answer one card, and after a restart."""

import pytest

import pyuno
from pyuno import log, words
from tests.words.test_chat import NAMES, chat_game


def test_a_claim_is_put_once_to_every_opponent_and_its_card_to_none():
    state = pyuno.position(["GL8 RL4 Y1", "B1 B2", "Y2 Y3"], "R5", rules=pyuno.preset("liars"))
    bot = chat_game(pyuno.Game.from_state(state))
    assert len(bot.chat.whispers.pop()[2]) == 3  # The truth, one lie, and drawing.
    bot.hear("Ann", "play GL8 as R3")
    bot.hear("Cy", "2 pass")
    asked = [(name, [*buttons.values()]) for name, _, buttons in bot.chat.whispers]
    assert asked == [("Bo", ["1 pass", "1 challenge"]), ("Cy", ["2 pass", "2 challenge"])]
    bot.time_out()
    assert (bot.game.state.top_is_claim, bot.chat.whispers[2][0]) == (True, "Bo")
    assert "green" not in f"{bot.chat.posts} {bot.chat.whispers}"


@pytest.mark.parametrize("moves", [0, 1, 5])
def test_a_resumed_game_shows_the_table_and_asks_again_but_repeats_no_event(moves):
    before = chat_game(pyuno.Game.start(3, seed=1))
    for _ in range(moves):
        before.time_out()
    after = chat_game(log.replay(log.dumps(before.game)).game, "resume")
    assert after.chat.posts == [words.table(before.game.view(None), names=NAMES, emoji=True)]
    assert after.chat.whispers == before.chat.whispers[-1:]


def test_a_resumed_claim_is_put_to_those_who_have_not_answered():
    state = pyuno.position(["GL8 RL4 Y1", "B1 B2", "Y2 Y3"], "R5", rules=pyuno.preset("liars"))
    bot = chat_game(pyuno.Game.from_state(state))
    bot.hear("Ann", "play GL8 as R3")
    bot.hear("Bo", "pass")
    assert [name for name, *_ in chat_game(bot.game, "resume").chat.whispers] == ["Cy"]


def test_junior_ends_without_points():
    state = pyuno.position(["R1", "B1", "Y2"], "R5", rules=pyuno.preset("junior"))
    bot = chat_game(pyuno.Game.from_state(state))
    bot.hear("Ann", "red 1")
    assert bot.chat.posts[-1].endswith("Ann wins the round.\nAnn wins the game!")
