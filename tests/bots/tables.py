"""Short ways to set up a game and look at it."""

import pyuno
from pyuno.bots import sample_state


def game_at(hands, top, *moves, preset="official", options=(), **position):
    """Return the game from a position, after some typed moves."""
    rules = pyuno.preset(preset, **dict(options))
    return after(pyuno.Game.from_state(pyuno.position(hands, top, rules=rules, **position)), *moves)


def after(game, *moves):
    for move in moves:
        game = game.apply(pyuno.parse_action(move))
    return game


def samples(game, player, count=30):
    view = game.view(player)
    return [sample_state(view, seed=seed) for seed in range(count)]


def text(cards):
    return " ".join(map(str, cards))


def colors(cards):
    return {card.color for card in cards}
