"""The player that goes by chance."""

from __future__ import annotations

from typing import Final

import attrs

from pyuno._card_rules.card_rules import card_rules
from pyuno._values.actions import Challenge, Play, PlayerAction
from pyuno._values.view import View
from pyuno.bots._chance import derive, pick, seed_for
from pyuno.bots._claims import is_lie
from pyuno.bots._habits import Habits, considered
from pyuno.phases import Claimed

DARING: Final = 6
"""``RandomBot`` lies, or challenges a claim, one time in so many."""


@attrs.frozen
class RandomBot(Habits):
    """A bot that plays a random card whenever it can, even as a bluff or by jumping in.

    Each card is as likely as any other, however many ways there are to play it. With no card to
    play, it takes one of its other actions at random. It always calls UNO. Where cards go face
    down, it lies one time in six if it holds such a card, and challenges one claim in six.

    >>> state = pyuno.position(["R1 G2 B3", "Y1 Y2"], top="R5")
    >>> print(pyuno.bots.RandomBot(seed=1)(pyuno.view(state, 0)))
    0 play R1
    """

    def __call__(self, view: View) -> PlayerAction | None:
        actions = considered(self, view)
        if card_rules(view.rules).hides:
            actions = _mostly_honest(view, actions, self.seed) or actions
        plays = [action for action in actions if type(action) is Play]
        if plays:
            card = pick(list(dict.fromkeys([play.card for play in plays])), self.seed, view)
            return pick([play for play in plays if play.card is card], ~self.seed, view)
        return pick(actions, self.seed, view) if actions else None


def _mostly_honest(view: View, actions: list[PlayerAction], seed: int) -> list[PlayerAction]:
    cards, dares = card_rules(view.rules), derive(seed_for(seed, view), "dare") % DARING == 0
    if type(view.phase) is Claimed:
        return [action for action in actions if (type(action) is Challenge) == dares]
    plays = [action for action in actions if type(action) is Play] if dares else []
    lies = [play for play in plays if play.card in cards.true_claim and is_lie(view, cards, play)]
    return [*lies] or [action for action in actions if not is_lie(view, cards, action)]
