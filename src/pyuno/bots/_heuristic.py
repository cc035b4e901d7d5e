"""The player that scores each action, without looking ahead."""

from __future__ import annotations

import attrs

from pyuno._values.actions import Play, PlayerAction
from pyuno._values.view import View
from pyuno.bots._chance import pick
from pyuno.bots._claims import without_idle_lies
from pyuno.bots._habits import Habits, considered
from pyuno.bots._hints import hints_of
from pyuno.bots._judgement import Judge


@attrs.frozen
class HeuristicBot(Habits):
    """A bot that plays as a practised person does, judging each card by its effects.

    It keeps wilds for the end, drawing instead while there is time. It counts cards, steers to
    colours that it holds and that others seem to lack, chains cards that give it another turn,
    attacks whoever is close to going out, spares its team, and swaps for small hands. With a
    ``target_score`` it plays for points. It challenges when the odds favour it, and always calls
    UNO. The seed breaks ties, and decides the catches.

    >>> state = pyuno.position(["W R1 R2 G3", "Y1 Y2 Y3 Y4 Y5"], top="G5")
    >>> print(pyuno.bots.HeuristicBot()(pyuno.view(state, 0)))
    0 play G3
    """

    def __call__(self, view: View) -> PlayerAction | None:
        options = choices(self, view)
        if len(options) == 1:
            return options[0]
        return next(iter(ranked(view, judge_of(view), options, self.seed)))


def choices(bot: Habits, view: View) -> list[PlayerAction | None]:
    """Return what is worth weighing; ``None`` stands for declining."""
    options: list[PlayerAction | None] = [*without_idle_lies(view, considered(bot, view), bot.seed)]
    if view.player != view.turn and all(type(option) is Play for option in options):
        options.append(None)
    return options or [None]


def ranked(
    view: View, judge: Judge, options: list[PlayerAction | None], seed: int
) -> dict[PlayerAction | None, float]:
    """Return the options with their scores, best first."""
    scores = dict(zip(options, judge.scores(options), strict=True))
    best = max(scores.values())
    first = pick([option for option in options if scores[option] == best], seed, view)
    return dict(sorted(scores.items(), key=lambda item: (item[0] is not first, -item[1])))


def judge_of(view: View) -> Judge:
    assert view.player is not None
    return Judge(view, view.player, view.hand, view.hand_sizes, hints_of(view))
