"""The rules of dealing, and of the first card."""

from __future__ import annotations

from typing import Final

from pyuno import effects as fx
from pyuno._base.messages import N_
from pyuno._base.rule_ids import RuleId
from pyuno.words._book.clauses import (
    Clause,
    Reading,
    Rule,
    both,
    cannot_open,
    either,
    has_box,
    has_card,
    has_colors,
    has_printed_card,
    has_special_card,
    option,
    two_sided,
    under,
    unless,
)
from pyuno.words._book.face_down import has_claims
from pyuno.words._book.launcher import per_press
from pyuno.words._book.passing_on import penalties_pass_on
from pyuno.words._book.penalty import keeps_turn
from pyuno.words._book.sources import (
    ALL_WILD,
    ATTACK,
    ATTACK_READ,
    CLASSIC,
    EVERY_TEXT,
    EXPRESS,
    FLEX,
    FLIP,
    HOUSE,
    JUNIOR,
    LATER_FLIP,
    LIARS,
    MODERN,
    NO_MERCY,
    NORWEGIAN,
    OURS,
    SHEETS,
    SWEDISH,
    VINTAGE,
)

_TIES: Final = Reading(
    "Tied players draw again. If the cards run out first, the lowest seat number deals."
)
_HIGHEST_DEALS: Final = N_(
    "Everyone draws a card, and the highest number deals first. Symbols count as 0."
)
_PUT_BACK: Final = N_(
    "{put_back} may not start a round. It is put back, and another card is turned up."
)
_HAND: Final = N_("Each player is dealt {hand}.")
_NEXT_NUMBER: Final = N_(
    "If the first card is an action card, it is ignored and the next card is turned up."
)
_as_played: Final = option("first_card", "as_played")
_first_card_acts: Final = option("first_card", "effect", "no_wild", "as_played")
_acts_as_classic: Final = both(_first_card_acts, unless(_as_played))
opens_with_effect: Final = option("first_card", "effect")

RULES: Final[dict[RuleId, Rule]] = {
    "dealer.highest_number": Rule(
        Clause(
            "No card in this deck has a number, so the lowest seat number deals first.",
            OURS,
            when=unless(has_colors),
        ),
        Clause(_HIGHEST_DEALS, OURS, when=under("no_mercy")),
        Clause(
            _HIGHEST_DEALS,
            CLASSIC,
            FLIP,
            SWEDISH,
        ),
        Reading(
            "The No Mercy instructions only say to choose a dealer, "
            "so the draw of classic UNO is used.",
            under("no_mercy"),
        ),
        Reading(_TIES.text, has_colors),
        in_force=option("dealer_draw", "number"),
    ),
    "dealer.highest_points": Rule(
        Clause(
            "Everyone draws a card, and whoever has the card worth most points deals first.",
            VINTAGE,
        ),
        _TIES,
        in_force=option("dealer_draw", "points"),
    ),
    "dealer.next": Rule(
        Clause("After each round, the player on the dealer's left becomes the dealer.", OURS),
        in_force=option("target_score"),
        open_for="all but plays",
    ),
    "deal.hands": Rule(
        Clause(
            "Each player is dealt {hand}. Level 1 uses only the number cards, "
            "level 2 adds Skip, Reverse and Wild, and level 3 adds the draw cards.",
            JUNIOR,
            when=both(has_box("junior"), option("hand_size", 5)),
        ),
        Clause(_HAND, EXPRESS, when=both(under("express"), option("hand_size", 5))),
        Clause(_HAND, *EVERY_TEXT, ATTACK_READ, ALL_WILD, FLEX, LIARS, when=option("hand_size", 7)),
        Clause(_HAND, HOUSE),
        Reading("The cards are dealt one at a time, starting on the dealer's left."),
        Reading(
            "The instructions do not give the number of every kind of card in the box, "
            "so the deck follows what fans have counted or guessed.",
            has_box("all_wild", "flex", "liars", "express"),
        ),
    ),
    "deal.again": Rule(
        Clause("If no card in the pile may start the round, the cards are dealt again.", OURS)
    ),
    "deal.between_rounds": Rule(
        Clause("A new round is dealt only when the last one is over.", *SHEETS),
        open_for="all but plays",
    ),
    "first_card.turn_up": Rule(
        Clause(
            "After the deal the top card is turned up, and the player on the dealer's left starts.",
            *SHEETS,
            SWEDISH,
        ),
        Reading("A 0 or a 7 as the first card has no effect.", option("seven_zero")),
        Reading("A Liar's card that starts a round lies face up.", has_claims),
        Reading(
            "A first card that would make players discard, "
            "pass their hands on or draw at once does none of that.",
            both(_acts_as_classic, has_card(fx.DiscardColor, fx.DrawNow, fx.RotateHands)),
        ),
    ),
    "first_card.put_back": Rule(
        Clause(
            "Only a number card may start a round.",
            NORWEGIAN,
            when=option("first_card", "number"),
        ),
        Clause(
            "A wild may not start a round. It is put back, and another card is turned up.",
            VINTAGE,
            when=option("first_card", "no_wild"),
        ),
        Clause(
            _PUT_BACK,
            ATTACK,
            when=lambda rules: [kind.name for kind in cannot_open(rules)] == ["trade_hands"],
        ),
        Clause(
            _PUT_BACK,
            OURS,
            when=both(cannot_open, either(_as_played, has_card(fx.PressUntilCards))),
        ),
        Clause(
            "A {wild_draw} may not start a round. It is put back, and another card is turned up.",
            CLASSIC,
            FLIP,
            SWEDISH,
        ),
        Reading(
            "Any other card is put back, and another is turned up.", option("first_card", "number")
        ),
        Reading(
            "The pile is shuffled before the new card is turned up.",
            unless(both(under("swedish"), option("first_card", "effect"))),
        ),
        in_force=both(
            unless(option("first_card", "next_number", "any")),
            either(unless(_as_played), cannot_open),
        ),
    ),
    "first_card.next_number": Rule(
        Clause(_NEXT_NUMBER, OURS, when=under("junior")),
        Clause(_NEXT_NUMBER, NO_MERCY, FLEX, LIARS, EXPRESS),
        in_force=option("first_card", "next_number"),
    ),
    "first_card.skip": Rule(
        Clause(
            "If the first card is a Skip, the player who would have started is skipped.",
            CLASSIC,
            FLIP,
            SWEDISH,
            ATTACK,
        ),
        Reading(
            "If the first card is Skip Everyone, the dealer starts.",
            both(has_card(fx.SkipEveryone), unless(two_sided)),
        ),
        in_force=_first_card_acts,
    ),
    "first_card.reverse": Rule(
        Clause(
            "If the first card is a Reverse, the player on the dealer's right starts, "
            "and play runs anticlockwise.",
            VINTAGE,
            when=option("opening_reverse", "right"),
        ),
        Clause(
            "If the first card is a Reverse, the dealer starts, and play runs anticlockwise.",
            CLASSIC,
            FLIP,
            SWEDISH,
            ATTACK,
        ),
        Reading("The same goes for two players."),
        in_force=_first_card_acts,
    ),
    "first_card.penalty": Rule(
        Clause(
            "If the first card is a draw card, "
            "the player who starts draws the cards and then takes a turn.",
            HOUSE,
            when=keeps_turn,
        ),
        Clause(
            "If the first card is a draw card, "
            "the player who would have started draws the cards and loses the turn.",
            CLASSIC,
            FLIP,
            SWEDISH,
        ),
        Reading("That penalty cannot be passed on.", penalties_pass_on),
        per_press(),
        in_force=_acts_as_classic,
    ),
    "first_card.wild": Rule(
        Clause(
            "If the first card is a wild, the player on the dealer's left names the colour.",
            ATTACK,
            when=_as_played,
        ),
        Reading(
            "The same goes for a wild with an effect, which waits until the colour is named.",
            _as_played,
        ),
        Clause(
            "If the first card is a wild, it counts as a plain Wild: "
            "the player who starts names the colour and then takes a turn.",
            MODERN,
            when=has_printed_card(fx.SwapHands, fx.ShuffleHands),
        ),
        Clause(
            "If the first card is a Wild, "
            "the player who starts names the colour and then takes a turn.",
            CLASSIC,
            FLIP,
            SWEDISH,
        ),
        Reading("A themed wild counts as a plain Wild here.", has_special_card),
        in_force=both(
            has_colors, either(option("first_card", "effect", "as_played", "any"), two_sided)
        ),
    ),
    "first_card.flip": Rule(
        Clause("If the first card is a Flip, everything is turned over at once.", LATER_FLIP),
        in_force=both(_first_card_acts, has_card(fx.Flip)),
    ),
    "first_card.as_played": Rule(
        Clause(
            "The first card acts as if the dealer had played it, but the dealer discards nothing. "
            "A Reverse has a rule of its own.",
            ATTACK,
        ),
        in_force=_as_played,
    ),
    "first_card.any": Rule(
        Clause("Any card may start a round, and it has no effect.", ALL_WILD),
        in_force=option("first_card", "any"),
    ),
}
