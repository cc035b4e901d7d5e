"""The rules of when a Wild Draw Four may be played, and of challenging it."""

from __future__ import annotations

from typing import Final

from pyuno._base.messages import N_
from pyuno._base.rule_ids import RuleId
from pyuno._card_rules.card_rules import card_rules
from pyuno._values.actions import Action
from pyuno._values.view import View
from pyuno.phases import Owing
from pyuno.words._book.clauses import (
    Clause,
    Hint,
    Reading,
    Rule,
    both,
    draw_four_is,
    has_box,
    has_challenge,
    has_kind,
    has_restricted_card,
    option,
    unless,
)
from pyuno.words._book.face_down import hides
from pyuno.words._book.launcher import per_press
from pyuno.words._book.penalty import keeps_turn
from pyuno.words._book.sources import (
    ALL_WILD,
    ATTACK,
    CLASSIC,
    EXPRESS,
    FLEX,
    FLIP,
    HOUSE,
    JUNIOR,
    LIARS,
    NO_MERCY,
    NORWEGIAN,
    OURS,
    SWEDISH,
)

_NO_CHALLENGE: Final = N_("Under these rules, no card can be challenged.")
_BLUFFER_DRAWS_MORE: Final = N_(
    "If the challenge shows a bluff, the bluffer draws the cards instead, plus {bluff_extra}."
)
_REFUSED: Final = Reading(
    "The card is simply not accepted, so there is never anything to challenge."
)
_as_in_express: Final = both(has_box("express"), option("bluff_penalty", 2))
_by_wild: Final = option("draw_four", "challenge_wild")
_by_any_match: Final = option("draw_four", "challenge_match")
_stacking: Final = option("stacking")


def _owes_unchallengeable(view: View, action: Action) -> bool:
    kinds = card_rules(view.rules).kinds
    test = isinstance(view.phase, Owing) and kinds[view.phase.card.kind].hand_test
    return bool(test and not test.challengeable)


RULES: Final[dict[RuleId, Rule]] = {
    "draw_four.challenge": Rule(
        Clause(
            "A {restricted} may be played if the hand holds no card of the colour to match, "
            "and no other wild.",
            FLEX,
            when=_by_wild,
        ),
        Reading("A second {restricted} counts as another wild.", _by_wild),
        Reading("A card's second colour does not count.", has_box("flex")),
        Clause(
            "A {restricted} may be played if the hand holds no coloured card that matches, "
            "by colour, number or symbol.",
            HOUSE,
            when=_by_any_match,
        ),
        Clause(
            "A {restricted} may be played if the hand holds no card of the colour to match. "
            "Holding a matching number or symbol is fine.",
            CLASSIC,
            FLIP,
            EXPRESS,
        ),
        Reading("The whole hand counts, also when the card was just drawn."),
        in_force=has_challenge,
    ),
    "draw_four.bluff": Rule(
        Clause(
            "A {restricted} is a bluff if the hand holds a card of the colour to match or "
            "another wild, and the next player may challenge it.",
            FLEX,
            when=_by_wild,
        ),
        Clause(
            "A {restricted} is a bluff if the hand holds a coloured card that matches, "
            "by colour, number or symbol. The next player may challenge it.",
            HOUSE,
            when=_by_any_match,
        ),
        Clause(
            "A {restricted} is a bluff if the hand holds a card of the colour to match, "
            "and the next player may challenge it.",
            CLASSIC,
            FLIP,
            EXPRESS,
        ),
        Reading("A bluff that is not challenged counts as a normal play."),
        in_force=has_challenge,
    ),
    "draw_four.no_color": Rule(
        Clause(
            "A {restricted} may be played only if the hand holds no card of the colour to match.",
            SWEDISH,
        ),
        _REFUSED,
        in_force=draw_four_is("no_color"),
        set_by="draw_four",
    ),
    "draw_four.no_other_play": Rule(
        Clause("A {restricted} may be played only when no other card can be.", NORWEGIAN),
        _REFUSED,
        Reading(
            "A plain Wild counts as another card, but a second {restricted} does not. "
            "Just after a draw, the cards already in hand count too."
        ),
        Reading(
            "When stacking, only another card that could pass the penalty on counts.", _stacking
        ),
        Reading(
            "When jumping in, only a card of the colour just named counts, and not a plain Wild.",
            option("jump_in"),
        ),
        in_force=draw_four_is("no_other_play"),
        set_by="draw_four",
    ),
    "draw_four.any_time": Rule(
        Clause(
            "A {wild_draw} may be played whatever else is in the hand.",
            HOUSE,
            LIARS,
            inferred_from=(NO_MERCY,),
        ),
        in_force=draw_four_is("any_time"),
    ),
    "challenge.victim": Rule(
        Clause(
            "The player who is hit by a {restricted} may challenge it, and is then shown the hand.",
            CLASSIC,
            FLIP,
            FLEX,
            EXPRESS,
        ),
        Reading(
            "Nobody else may challenge or look. "
            "The hand is shown as it was when the card was played."
        ),
        Reading("When cards are stacked, only the last one can be challenged.", _stacking),
        in_force=has_challenge,
        open_for="all but plays",
    ),
    "challenge.nothing": Rule(
        Clause(
            "Only a card that has just been laid face down can be challenged.",
            LIARS,
            when=both(hides, unless(has_challenge)),
        ),
        Clause(_NO_CHALLENGE, ALL_WILD, when=has_box("all_wild")),
        Clause(_NO_CHALLENGE, inferred_from=(JUNIOR,), when=has_box("junior")),
        Clause(
            _NO_CHALLENGE,
            inferred_from=(ATTACK,),
            when=both(has_kind("hit_two"), unless(has_restricted_card)),
        ),
        Clause(
            _NO_CHALLENGE, HOUSE, inferred_from=(NO_MERCY,), when=option("draw_four", "any_time")
        ),
        Clause(_NO_CHALLENGE, OURS, when=option("draw_four", "no_color", "no_other_play")),
        Clause(
            "A {restricted} can be challenged when it has just been played, "
            "before the cards are drawn.",
            CLASSIC,
            FLIP,
        ),
        Reading("A card cannot be challenged once its player is out of the round.", has_challenge),
        Hint("Mattel's classic rules allow a challenge (`draw_four`).", _owes_unchallengeable),
        open_for="all but plays",
    ),
    "challenge.guilty": Rule(
        Clause(_BLUFFER_DRAWS_MORE, EXPRESS, when=_as_in_express),
        Clause(_BLUFFER_DRAWS_MORE, HOUSE, when=option("bluff_penalty")),
        Clause(
            "If the challenge shows a bluff, the bluffer draws the cards instead.",
            CLASSIC,
            FLIP,
            FLEX,
        ),
        Reading(
            "A video guide gives the bluffer only two cards. Here the instructions are followed.",
            _as_in_express,
        ),
        Reading(
            "The card stays on top with the colour that was named, "
            "and the challenger takes a normal turn."
        ),
        Reading("If cards were stacked, the bluffer draws the total.", _stacking),
        per_press(),
        in_force=has_challenge,
        disputed=True,
    ),
    "challenge.innocent": Rule(
        Clause(
            "If the challenge shows a fair play, the challenger draws the cards plus two more.",
            CLASSIC,
            FLIP,
            FLEX,
            EXPRESS,
        ),
        Reading("The challenger also loses the turn.", option("penalty_skips")),
        Reading("The challenger then takes a normal turn.", keeps_turn),
        Reading("If cards were stacked, the two are added to the total.", _stacking),
        per_press(),
        in_force=has_challenge,
        disputed=True,
    ),
}
