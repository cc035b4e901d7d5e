"""What all the built-in bots share: a seed, and how they call UNO and catch."""

from __future__ import annotations

from collections.abc import Sequence

import attrs

from pyuno._base.arguments import refuse_defects, require_type, seed_defects, show
from pyuno._values.actions import CallUno, Catch, Play, PlayerAction
from pyuno._values.rules import Rules, same_side
from pyuno._values.view import View
from pyuno.bots._chance import derive, seed_for


@attrs.frozen
class Habits:
    """The base of the built-in bots."""

    seed: int = 0
    catch_rate: float = attrs.field(default=1.0, kw_only=True)
    """Its chance, from 0 to 1, of noticing at each move that an opponent has not called UNO."""

    def __attrs_post_init__(self) -> None:
        refuse_defects(
            seed_defects(self.seed) + self._own_defects() + _rate_defects(self.catch_rate)
        )

    def _own_defects(self) -> list[str]:
        """Return what is wrong with the fields that a subclass adds."""
        return []


def _rate_defects(rate: object) -> list[str]:
    if isinstance(rate, int | float) and not isinstance(rate, bool) and 0 <= rate <= 1:
        return []
    return [f"catch_rate must be a number from 0 to 1, not {show(rate)}"]


def considered(bot: Habits, view: View) -> list[PlayerAction]:
    """Return the sensible actions, without the catches if the bot overlooks them at this move."""
    actions: Sequence[PlayerAction] = require_type("view", view, View).legal_actions
    if view.exposed and derive(seed_for(bot.seed, view), "catch") >= bot.catch_rate * 2**128:
        actions = [action for action in actions if type(action) is not Catch]
    return sensible(actions, view.rules)


def sensible(actions: Sequence[PlayerAction], rules: Rules) -> list[PlayerAction]:
    """Keep what misses no call, and no catch of an opponent. These are free, so they come first."""
    for action in actions:
        if type(action) is CallUno or (
            type(action) is Catch and not same_side(rules, action.player, action.target)
        ):
            return [action]
    calling = {_way(action) for action in actions if type(action) is Play and action.uno}
    return [
        action
        for action in actions
        if type(action) is not Catch
        and (type(action) is not Play or action.uno or action.more or _way(action) not in calling)
    ]


def _way(play: Play) -> object:
    return play.card, play.color, play.claim, play.flex
