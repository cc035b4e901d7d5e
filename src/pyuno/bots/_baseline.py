"""The player that the others are measured against."""

from __future__ import annotations

import attrs

from pyuno._card_rules.card_rules import card_rules
from pyuno._values.actions import Challenge, Play, PlayerAction
from pyuno._values.view import View
from pyuno.bots._chance import pick
from pyuno.bots._claims import is_lie
from pyuno.bots._habits import Habits, considered

_COLORED, _WILD, _WILD_PENALTY, _NO_CARD, _DARING = range(5)


@attrs.frozen
class BaselineBot(Habits):
    """A bot that plays a random coloured card, or else a Wild, or else a Wild Draw Four.

    It draws only if it has none to play. For a Wild Draw Four it names the colour that it holds
    most of, and otherwise a random one. It calls UNO and catches, and never challenges. In other
    decks, any wild that makes the next player draw counts as a Wild Draw Four, and it lies about a
    card only when it must.

    >>> state = pyuno.position(["W+4 B1 B2 G3", "Y1 Y2"], top="R5")
    >>> print(pyuno.bots.BaselineBot()(pyuno.view(state, 0)))
    0 play W+4 blue
    """

    def __call__(self, view: View) -> PlayerAction | None:
        actions = considered(self, view)
        if len(actions) < 2:
            return actions[0] if actions else None
        ranks = [_rank(view, action) for action in actions]
        best = min(ranks)
        return pick([a for a, r in zip(actions, ranks, strict=True) if r == best], self.seed, view)


def _rank(view: View, action: PlayerAction) -> tuple[int, int]:
    """Return what sorts the actions that it prefers first."""
    if type(action) is not Play:
        return _DARING if type(action) is Challenge else _NO_CARD, 0
    cards = card_rules(view.rules)
    if cards.hides and is_lie(view, cards, action):
        return _DARING, 0
    if action.card.color is not None:
        return _COLORED, 0
    if cards.acting(action).penalty is None:
        return _WILD, 0
    return _WILD_PENALTY, -[card.color for card in view.hand if card.color].count(
        action.color or ""
    )
