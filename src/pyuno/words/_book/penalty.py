"""The rules of taking the penalty of a draw card."""

from __future__ import annotations

from typing import Final

from pyuno import effects as fx
from pyuno._base.messages import N_
from pyuno._base.rule_ids import RuleId
from pyuno.words._book.clauses import (
    Clause,
    Reading,
    Refused,
    Rule,
    both,
    either,
    has_card,
    has_kind,
    has_own_card,
    has_penalty,
    has_themed_card,
    only_card,
    option,
    under,
    unless,
)
from pyuno.words._book.launcher import has_launcher, per_press
from pyuno.words._book.sources import (
    ALL_WILD,
    ATTACK,
    EVERY_TEXT,
    EXPRESS,
    FLEX,
    FLIP,
    HOUSE,
    OURS,
    THEMED,
)
from pyuno.words._presses import owes_presses

_UNTIL_COLOR: Final = N_(
    "After {until_color} the next player draws until the named colour appears, and loses the turn."
)
_TAKE: Final = N_("A player who is hit by a draw card draws all the cards and loses the turn.")
keeps_turn: Final = unless(option("penalty_skips"))
_only_hit_two: Final = both(has_launcher, only_card("hit_two", fx.Penalty))

RULES: Final[dict[RuleId, Rule]] = {
    "penalty.owed": Rule(
        Clause(
            "After a Hit 2, the next player must press the launcher twice.",
            ATTACK,
            when=_only_hit_two,
        ),
        Clause(
            "After a draw card, the next player must draw the number of cards that it shows.",
            *EVERY_TEXT,
            ALL_WILD,
            FLEX,
            EXPRESS,
        ),
        per_press(unless(_only_hit_two)),
        Reading(
            "Without a launcher, Hit 2 means two cards and Wild Hit-Fire means one.",
            both(has_kind("wild_hit_fire"), unless(has_launcher)),
        ),
        in_force=has_penalty,
    ),
    "penalty.take": Rule(
        Clause(
            "A player who is hit by a draw card draws all the cards, and then takes a normal turn.",
            HOUSE,
            when=keeps_turn,
        ),
        Reading("A player who runs out of time loses the turn all the same.", keeps_turn),
        Clause(
            "A player who is hit by a Hit 2 presses the launcher and loses the turn.",
            ATTACK,
            when=_only_hit_two,
        ),
        Clause(_TAKE, OURS, when=under("junior")),
        Clause(_TAKE, *EVERY_TEXT, ALL_WILD, FLEX, EXPRESS),
        per_press(either(keeps_turn, unless(_only_hit_two))),
        Reading("Every press of a penalty is made, even after cards have come out.", has_launcher),
        Refused("Passing does not get rid of the penalty for {other}."),
        in_force=has_penalty,
        open_for="all but plays",
    ),
    "penalty.no_play": Rule(
        Clause(
            "A player who must press the launcher cannot get out of it by playing an ordinary "
            "card.",
            inferred_from=(ATTACK,),
            when=has_launcher,
        ),
        Clause(
            "A player who is hit by a draw card cannot get out of drawing by playing an ordinary "
            "card.",
            *EVERY_TEXT,
        ),
        Refused(
            "{card} cannot be played to get out of pressing for {other}.",
            when=lambda view, action: owes_presses(view),
        ),
        Refused("{card} cannot be played to get out of drawing for {other}."),
        in_force=has_penalty,
        lifted_by=("deflect",),
    ),
    "penalty.until_color": Rule(
        Clause(
            "After {until_color} the next player draws until the named colour appears, "
            "and then takes a normal turn.",
            HOUSE,
            when=keeps_turn,
        ),
        Clause(_UNTIL_COLOR, THEMED, when=has_themed_card(fx.DrawUntilColor)),
        Clause(_UNTIL_COLOR, HOUSE, when=has_own_card(fx.DrawUntilColor)),
        Clause(_UNTIL_COLOR, FLIP),
        Reading("The drawing also stops when no cards are left."),
        in_force=has_card(fx.DrawUntilColor),
    ),
}
