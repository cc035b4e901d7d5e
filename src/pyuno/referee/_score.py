"""The points for the hands that are left at the end of a round."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeAlias

import attrs

from pyuno import events as ev
from pyuno._base.arguments import refuse_defects, show
from pyuno._base.errors import ArgumentError, SetupError
from pyuno._base.limits import MAX_PLAYERS
from pyuno._card_rules.card_rules import card_rules
from pyuno._card_rules.hidden_cards import count_defects
from pyuno._door import score_round
from pyuno._notation.meant import lacks_color
from pyuno._notation.mistakes import defect
from pyuno._notation.ways import mechanisms
from pyuno._values.cards import Card, Cards
from pyuno._values.rules import OFFICIAL, Rules, player_count_defects, require_rules
from pyuno._values.state import State
from pyuno.referee._knowledge import blank_state, faces_like, faces_on, sides_with
from pyuno.referee._score_sheet import Entry, read_cards, read_entry, read_sheet
from pyuno.words import Citation, cite
from pyuno.words._i18n import translator

Given: TypeAlias = str | Sequence[Card | str]


@attrs.frozen(kw_only=True)
class Tally:
    """One player's line in a :class:`Score`."""

    name: str
    cards: tuple[Card, ...]
    """The cards left, sorted. One that was given without a colour has ``"unknown"``."""
    values: tuple[int, ...]
    """What each of them is worth."""
    knocked_out: bool
    worth: int
    """What the hand counts: the sum of ``values``, or the rules' points for a knockout."""
    points: int
    """What the player adds to their score."""


@attrs.frozen(kw_only=True)
class Score:
    """The points for a round."""

    tallies: tuple[Tally, ...]
    """One for each hand given, and a last one for the winner if no hand given was empty."""
    citation: Citation
    """The rule by which the hands turn into points."""

    @property
    def total(self) -> int:
        """What all the hands count together."""
        return sum(tally.worth for tally in self.tallies)


def score(
    hands: Sequence[Given] | Mapping[str, Given] | str | bytes,
    *,
    rules: Rules = OFFICIAL,
    lang: str = "en",
) -> Score:
    """Total the hands left at the end of a round.

    >>> score = pyuno.referee.score({"Ann": "", "Bo": "R5 BS W+4"})
    >>> [(tally.name, tally.points) for tally in score.tallies]
    [('Ann', 75), ('Bo', 0)]

    :param hands: A list, a dict by name, or text with one hand on each line. A hand in text may
        start with a name, as in ``"South: R5 W"``, and may be ``"knocked out"``. The winner's is
        empty or ``"-"``, and may be left out, except that ``teams`` needs every seat in order.
    """
    say, rules = translator(lang), require_rules(rules)
    named = _read_hands(hands, rules)
    winners = [seat for seat, (_, hand) in enumerate(named) if hand == ()]
    if len(winners) > 1 and not (rules.play_on or _shares_wins(rules)):
        raise SetupError(
            defect("only the winner's hand can be empty", "Only the winner can have no cards left.")
        )
    if not winners:
        if rules.teams:
            raise SetupError("with teams, give every seat in order, with - for who went out")
        winners, named = [len(named)], [*named, Entry(say("Winner"), ())]
    held = _in_some_color([hand or () for _, hand in named], rules)
    out = tuple([seat for seat, (_, hand) in enumerate(named) if hand is None])
    cards = tuple([card for hand in held for card in hand])
    defects = [
        *player_count_defects(rules, len(named)),
        *count_defects(cards, faces_on(rules, sides_with(rules, cards)[0])),
    ]
    if out and not card_rules(rules).knocks_out:
        defects.append("nobody is knocked out without a hand_limit")
    refuse_defects(defects)
    table = attrs.evolve(blank_state(rules, len(named), rules.deck.cards[0]), knocked_out=out)
    ended = _end_round(table, held, winners[0])
    points, tallies = points_for(table, held, winners), []
    for seat, (name, given) in enumerate(named):
        values = tuple(map(rules.points, held[seat]))
        tally = Tally(
            name=name or say("Hand {number}", number=seat + 1),
            cards=given or (),
            values=values,
            knocked_out=seat in out,
            worth=rules.knockout_points if seat in out else sum(values),
            points=points[seat],
        )
        tallies.append(tally)
    return Score(tallies=tuple(tallies), citation=cite(ended.rule, rules=rules, lang=lang))


def points_for(public: State, hands: Sequence[Cards], winners: Sequence[int]) -> tuple[int, ...]:
    """Players who go out together each score in full."""
    out: Sequence[int | None] = winners if _shares_wins(public.rules) else winners[:1]
    each = [_end_round(public, hands, winner).points for winner in out or [None]]
    return tuple([max(points) for points in zip(*each, strict=True)])


def _shares_wins(rules: Rules) -> bool:
    return "demand" in mechanisms(rules.deck)


def _end_round(public: State, hands: Sequence[Cards], winner: int | None) -> ev.RoundEnded:
    return score_round(attrs.evolve(public, hands=tuple(hands)), winner)


def _read_hands(given: object, rules: Rules) -> list[Entry]:
    if isinstance(given, str | bytes):
        hands = read_sheet(given, rules)
    elif not isinstance(given, Mapping | Sequence):
        raise ArgumentError(f"hands must be a list, a dict by name or text, not {show(given)}")
    elif len(given) > MAX_PLAYERS:
        raise SetupError(f"there are too many hands: the limit is {MAX_PLAYERS}")
    elif isinstance(given, Mapping):
        hands = [Entry(str(name), read_cards(hand, rules)) for name, hand in given.items()]
    else:
        hands = [read_entry(hand, rules) for hand in given]
    if not hands:
        raise SetupError("there are no hands to total")
    return hands


def _in_some_color(hands: Sequence[Cards], rules: Rules) -> list[Cards]:
    """Give each card that has no colour a spare one, since a card's worth does not turn on it."""
    cards = [card for hand in hands for card in hand]
    sides = sides_with(rules, [card for card in cards if not lacks_color(card)])
    side = max(
        sides,
        key=lambda side: sum(not lacks_color(faces_like(card, rules, side)[0]) for card in cards),
    )
    spare = Counter(faces_on(rules, side)) - Counter(cards)

    def colored(card: Card) -> Card:
        face = max(faces_like(card, rules, side), key=lambda face: spare[face])
        spare[face] -= face is not card
        return face

    return [tuple(map(colored, hand)) for hand in hands]
