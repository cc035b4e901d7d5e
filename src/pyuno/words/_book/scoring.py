"""The rules of empty piles, going out and scoring."""

from __future__ import annotations

from typing import Final

from pyuno import effects as fx
from pyuno._base.messages import N_
from pyuno._base.rule_ids import RuleId
from pyuno._values.actions import Draw
from pyuno.words._book.clauses import (
    Clause,
    Reading,
    Refused,
    Rule,
    Told,
    both,
    either,
    has_box,
    has_card,
    has_colors,
    has_penalty,
    has_wild,
    option,
    under,
    unless,
)
from pyuno.words._book.face_down import has_claims, has_demand
from pyuno.words._book.launcher import has_launcher, never_last, per_press
from pyuno.words._book.passing_on import penalties_pass_on
from pyuno.words._book.sources import (
    ALL_WILD,
    ATTACK_READ,
    CLASSIC,
    EVERY_TEXT,
    EXPRESS,
    FLEX,
    FLIP,
    HOUSE,
    JUNIOR,
    LIARS,
    NO_MERCY,
    NORWEGIAN,
    OURS,
    SHEETS,
    SWEDISH,
    VINTAGE,
)

_NO_FINAL_PENALTY: Final = N_(
    "If the last card is a draw card, nobody draws, not even for cards stacked before it."
)
_FINAL_PENALTY: Final = N_(
    "If the last card is a draw card, the next player still draws, "
    "and those cards count in the score."
)
_KNOCKOUTS: Final = N_(
    "The winner of a round scores points for the cards in the other hands, "
    "and {knockout} for each player knocked out."
)
_TARGET: Final = N_("The game ends after the round in which someone reaches {target}.")
without_points: Final = both(has_box("junior"), unless(option("target_score")))
_OWN_KNOCKOUT: Final = Reading(
    "A player who was knocked out gets {knockout}.", option("hand_limit")
)

RULES: Final[dict[RuleId, Rule]] = {
    "pile.reshuffle": Rule(
        Clause("When the draw pile runs out, the discards are shuffled into a new one.", *SHEETS),
        Reading("The top card stays, and the shuffling waits until someone needs a card."),
    ),
    "pile.empty": Rule(
        Clause(
            "With nothing left to draw, a player must play if they can, and otherwise passes. "
            "A penalty is only as many cards as are left.",
            OURS,
        ),
        Refused(
            "There is nothing left to draw.", when=lambda view, action: isinstance(action, Draw)
        ),
        Refused(
            "Passing is not allowed with a card that can be played, "
            "even when there is nothing left to draw."
        ),
        open_for="draws",
    ),
    "pile.blocked": Rule(
        Clause(
            "If nobody can play or draw, the round ends without a winner. "
            "In a game of one round, whoever holds the fewest points wins.",
            OURS,
        ),
        Reading("A player who could play but runs out of time does not count as unable to play."),
        Told("Nobody can play or draw, so the round ends without a winner."),
    ),
    "round.out": Rule(
        Clause(
            "The first player to get rid of all their cards wins the round. "
            "A last card that is played face down wins only if it is not shown to be a lie.",
            LIARS,
            when=has_claims,
        ),
        Clause("The first player to get rid of all their cards wins the round.", *EVERY_TEXT),
        Reading(
            "The last card may be of any kind.",
            both(option("last_card", "any"), unless(never_last)),
        ),
        Reading("If the last card is a wild, a colour is still named.", both(has_colors, has_wild)),
        in_force=unless(option("play_on")),
    ),
    "round.final_penalty": Rule(
        Clause(
            "If the last card makes the next player press the launcher, the presses are still "
            "made, and the cards that come out count in the score.",
            OURS,
            when=has_launcher,
        ),
        Clause(_FINAL_PENALTY, OURS, when=under("express")),
        Clause(_FINAL_PENALTY, CLASSIC, FLIP),
        Reading("The card cannot be challenged, and the penalty cannot be passed on."),
        Reading(
            "If the last card adds to a penalty or passes one on, the next player draws the total.",
            penalties_pass_on,
        ),
        per_press(penalties_pass_on),
        Reading(
            "The Swedish guide ends the round the moment the last card is played. "
            "Here that does not cancel the penalty.",
            under("swedish"),
        ),
        Reading(
            "If the last card is Wild Color Roulette, "
            "the colour is the one that the next player holds most of.",
            has_card(fx.Roulette),
        ),
        in_force=both(has_penalty, option("last_card_draws")),
        disputed=True,
    ),
    "round.no_final_penalty": Rule(
        Clause(_NO_FINAL_PENALTY, OURS, when=under("all_wild", "flex", "liars", "junior")),
        Clause(_NO_FINAL_PENALTY, HOUSE, inferred_from=(NO_MERCY,)),
        Reading(
            "The classic instructions make the next player draw, "
            "but those of No Mercy leave that rule out.",
            under("no_mercy"),
        ),
        in_force=both(has_penalty, unless(option("last_card_draws"))),
        disputed=True,
    ),
    "round.over": Rule(
        Clause("Once a round is over, no more cards are played in it.", *EVERY_TEXT),
        in_force=option("target_score"),
        open_for="all",
    ),
    "score.winner": Rule(
        Clause("The game is played without points.", JUNIOR, when=without_points),
        Reading("Where a score is needed, each card counts as one point.", has_box("junior")),
        Clause(
            _KNOCKOUTS, NO_MERCY, when=both(option("hand_limit"), option("knockout_points", 250))
        ),
        Clause(_KNOCKOUTS, HOUSE, when=option("hand_limit")),
        Clause(
            "The winner of a round scores points for the cards in the other hands.",
            *EVERY_TEXT,
            ATTACK_READ,
            ALL_WILD,
            FLEX,
            LIARS,
            EXPRESS,
        ),
        in_force=both(option("scoring", "winner"), unless(option("teams"))),
    ),
    "score.lowest": Rule(
        Clause(
            "Everyone scores the cards left in their own hand, and the lowest total wins the game.",
            CLASSIC,
            FLIP,
            NORWEGIAN,
            ATTACK_READ,
        ),
        Reading("Tied players share the win."),
        _OWN_KNOCKOUT,
        in_force=option("scoring", "lowest"),
    ),
    "score.elimination": Rule(
        Clause(
            "Everyone scores the cards left in their own hand, "
            "and whoever reaches the target score is out of the game.",
            VINTAGE,
            ATTACK_READ,
        ),
        Reading(
            "The last player left wins. "
            "If all who remain reach the target together, the lowest total wins."
        ),
        _OWN_KNOCKOUT,
        in_force=option("scoring", "elimination"),
    ),
    "score.teams": Rule(
        Clause(
            "A team wins the round when one member goes out, and scores the other teams' hands.",
            VINTAGE,
        ),
        Reading("Teams cannot be combined with another way of scoring, or with playing on."),
        Reading("In the final ranking, each team takes the place of its best player."),
        Reading("Partners see each other's cards.", option("open_partners")),
        in_force=option("teams"),
    ),
    "game.target": Rule(
        Clause(
            _TARGET,
            *(CLASSIC, FLIP, ATTACK_READ, ALL_WILD, FLEX, LIARS),
            when=option("target_score", 500, None),
        ),
        Clause(_TARGET, HOUSE, EXPRESS, when=option("target_score", 250)),
        Clause(_TARGET, HOUSE, NO_MERCY, when=option("target_score", 1000)),
        Clause(_TARGET, HOUSE),
        Reading(
            "If several players win that round, the best total among them wins the game.",
            both(has_demand, option("scoring", "winner")),
        ),
        Reading(
            "The instructions make keeping score optional. Here it is kept.", under("no_mercy")
        ),
        Reading(
            "The text that these rules follow names no target score.",
            either(under("swedish"), under("norwegian")),
        ),
        in_force=both(option("target_score"), unless(option("scoring", "elimination"))),
    ),
    "game.single_round": Rule(
        Clause(
            "The game is a single round, and its winner wins the game.",
            HOUSE,
            NO_MERCY,
            SWEDISH,
            NORWEGIAN,
            JUNIOR,
        ),
        Reading(
            "The round is still scored, and the others are ranked by the points in their hands."
        ),
        in_force=unless(option("target_score")),
    ),
    "game.over": Rule(
        Clause("Nothing can be done once the game is over.", OURS),
        Refused("The game is over."),
        open_for="all",
    ),
}
