"""Computer players that see only a view, samples of the hidden cards, and simulation."""

from pyuno.bots._heuristic import HeuristicBot
from pyuno.bots._polling import Bot, next_action
from pyuno.bots._random import RandomBot

__all__ = ["Bot", "HeuristicBot", "RandomBot", "next_action"]
