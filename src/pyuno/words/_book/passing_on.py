"""The rules of passing a penalty on, by stacking or with a Skip or Reverse."""

from __future__ import annotations

from typing import Final

from pyuno import effects as fx
from pyuno._base.messages import N_
from pyuno._base.rule_ids import RuleId
from pyuno.words._book.clauses import (
    Allowed,
    Clause,
    Reading,
    Refused,
    Rule,
    Told,
    both,
    draw_four_is,
    either,
    has_card,
    has_challenge,
    has_kind,
    has_penalty,
    has_special_card,
    has_themed_card,
    option,
    under,
    unless,
)
from pyuno.words._book.launcher import has_hit_fire, per_press
from pyuno.words._book.sources import (
    HOUSE,
    MATTELS_HOUSE,
    NO_MERCY,
    OURS,
    POSTS,
)

_stacking: Final = option("stacking")
penalties_pass_on: Final = either(_stacking, option("deflect"))
_other_basic_draw: Final = unless(option("basic_draw", 2))
_any_color_in_no_mercy: Final = both(under("no_mercy"), option("stack_any_color"))
_until_color: Final = has_card(fx.DrawUntilColor, fx.Roulette)
_ANY_COLOR: Final = N_("A stacked card may be of any colour.")
_AS_DRAW_TWO: Final = Reading(
    "Hit 2 is a draw card here, and counts as a Draw Two.", has_kind("hit_two")
)
_HIT_FIRE_ALONE: Final = N_(
    "A card that makes someone press until cards come out cannot be stacked, "
    "and nothing can be stacked on it."
)
_THEMED_ALONE: Final = N_("A themed wild cannot be stacked, and nothing can be stacked on it.")
_NOT_THEMED: Final = Reading(
    _THEMED_ALONE, both(has_themed_card(fx.Penalty), unless(option("stacking", "any")))
)
_NO_ANSWER: Final = Refused("{card} does not pass on the penalty for {other}.", restate=True)

RULES: Final[dict[RuleId, Rule]] = {
    "penalty.no_stacking": Rule(
        Clause(
            "Draw cards cannot be stacked: playing another does not pass the penalty on.", POSTS
        ),
        Reading(
            "The Swedish guide forbids stacking only for Wild Draw Four. "
            "Here the same goes for Draw Two.",
            under("swedish"),
        ),
        _AS_DRAW_TWO,
        Refused("{card} cannot be played on {other}: draw cards cannot be stacked."),
        in_force=both(has_penalty, unless(_stacking)),
        set_by="stacking",
    ),
    "stacking.stack": Rule(
        Clause(
            "A {wild_draw} may be stacked on one of the same kind, "
            "and the total passes to the next player.",
            HOUSE,
            when=option("stacking", "draw_four"),
        ),
        Clause(
            "Any draw card may be stacked on a coloured draw card, "
            "and the total passes to the next player.",
            HOUSE,
            when=option("stacking", "on_draw_two"),
        ),
        Clause(
            "A +{basic} may be stacked on a +{basic}, and the total passes to the next player.",
            HOUSE,
            when=option("stacking", "draw_two"),
        ),
        Clause(
            "A draw card may be stacked on one of equal or lower value, "
            "and the total passes to the next player.",
            HOUSE,
            NO_MERCY,
            when=option("stacking", "upward"),
        ),
        Clause(
            "Any draw card may be stacked on any other, and the total passes to the next player.",
            HOUSE,
            when=option("stacking", "any"),
        ),
        Clause(
            "A draw card may be stacked on one of the same kind, "
            "and the total passes to the next player.",
            MATTELS_HOUSE,
        ),
        Reading(
            "Any card that makes the next player draw two counts as a +2, even a wild.",
            both(option("stacking", "draw_two"), unless(_other_basic_draw)),
        ),
        _NOT_THEMED,
        Reading(
            "The instructions mention only the value, so the colour does not matter.",
            _any_color_in_no_mercy,
        ),
        Reading(
            "The usual limits on playing a {restricted} still apply.",
            either(has_challenge, draw_four_is("no_color"), draw_four_is("no_other_play")),
        ),
        _AS_DRAW_TWO,
        per_press(),
        Allowed("{card} may be stacked on {top}."),
        Told("The penalty grows to {cards} and passes to {player}."),
        in_force=_stacking,
    ),
    "stacking.wrong_card": Rule(
        Clause(_THEMED_ALONE, OURS, when=both(option("stacking", "any"), has_special_card)),
        Clause(
            "Only a {wild_draw} can be stacked, and only on one of the same kind.",
            HOUSE,
            when=option("stacking", "draw_four"),
        ),
        Clause("Nothing can be stacked on a wild.", HOUSE, when=option("stacking", "on_draw_two")),
        Clause(
            "Only a +{basic} can be stacked, and only on a +{basic}.",
            HOUSE,
            when=option("stacking", "draw_two"),
        ),
        Clause(
            "A draw card cannot be stacked on one of higher value.",
            HOUSE,
            NO_MERCY,
            when=option("stacking", "upward"),
        ),
        Clause("A draw card can be stacked only on one of the same kind.", MATTELS_HOUSE),
        _NOT_THEMED,
        _NO_ANSWER,
        in_force=both(_stacking, either(unless(option("stacking", "any")), has_special_card)),
        set_by="stacking",
    ),
    "stacking.match": Rule(
        Clause(_ANY_COLOR, OURS, when=_any_color_in_no_mercy),
        Clause(_ANY_COLOR, HOUSE, when=option("stack_any_color")),
        Clause("A stacked card must also match the top card, as usual.", HOUSE),
        Refused(
            "{card} cannot be stacked on {other}: it must also match, and the colour is {color}."
        ),
        in_force=_stacking,
        set_by="stack_any_color",
    ),
    "stacking.open_ended": Rule(
        Clause(_HIT_FIRE_ALONE, OURS, when=both(has_hit_fire, unless(_until_color))),
        Reading(_HIT_FIRE_ALONE, both(has_hit_fire, _until_color)),
        Clause(
            "A card that makes someone draw until a colour appears cannot be stacked, "
            "and nothing can be stacked on it.",
            OURS,
        ),
        _NO_ANSWER,
        in_force=both(_stacking, either(_until_color, has_hit_fire)),
    ),
    "deflect.pass_on": Rule(
        Clause(
            "A Skip or Reverse of any colour passes a penalty on.",
            HOUSE,
            when=option("deflect_any_color"),
        ),
        Clause(
            "A matching Skip or Reverse passes a penalty on.",
            HOUSE,
            when=option("deflect_on", "colored", "any"),
        ),
        Clause(
            "A matching Skip or Reverse passes the penalty of a coloured +{basic} on.",
            OURS,
            when=_other_basic_draw,
        ),
        Clause("A matching Skip or Reverse passes the penalty of a Draw Two on.", POSTS),
        Reading(
            "A {restricted} that has been passed on cannot be challenged.",
            both(has_challenge, option("deflect_on", "any")),
        ),
        Reading(
            "It goes to the next player, in the new direction after a Reverse. Nobody is skipped."
        ),
        Reading("Nobody can jump in on that card.", option("jump_in")),
        _AS_DRAW_TWO,
        Allowed("{card} may be played on {top} to pass the penalty on."),
        Told("The penalty of {cards} passes to {player}."),
        in_force=option("deflect"),
    ),
    "deflect.draw_two_only": Rule(
        Clause(
            "A Skip or Reverse passes on only the penalty of a coloured draw card.",
            HOUSE,
            when=option("deflect_on", "colored"),
        ),
        Clause(
            "A Skip or Reverse passes on only a penalty of a fixed number of cards.",
            HOUSE,
            when=option("deflect_on", "any"),
        ),
        Clause(
            "A Skip or Reverse passes on only the penalty of a coloured +{basic}.",
            OURS,
            when=_other_basic_draw,
        ),
        Clause("A Skip or Reverse passes on only the penalty of a Draw Two.", POSTS),
        Reading(
            "What counts is the last draw card played, which must be a coloured +{basic}.",
            option("deflect_on", "draw_two"),
        ),
        _AS_DRAW_TWO,
        per_press(option("deflect_on", "any")),
        Reading("The penalty of Wild Hit-Fire cannot be passed on.", has_hit_fire),
        _NO_ANSWER,
        set_by="deflect_on",
        in_force=option("deflect"),
    ),
}
