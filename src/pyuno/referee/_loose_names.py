"""Flex and Liar's cards that are called by a plain card's name, as "red 2" for the red Flex 2.

Such a name is kept as the plain card until a move shows otherwise. A code is always exact.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

import attrs

from pyuno import events as ev
from pyuno._notation.list_reader import Listed
from pyuno._notation.one_move import DRAWS
from pyuno._notation.ways import is_by_code, twin_of
from pyuno._values.actions import Play
from pyuno._values.cards import Card, Cards
from pyuno._values.rules import Rules
from pyuno.phases import Drawn
from pyuno.referee._facts import Fact, Facts
from pyuno.referee._knowledge import Known, faces_on, real_top
from pyuno.referee._statements import MOVES, Said


def told_apart(
    sightings: Sequence[tuple[Listed, str]], rules: Rules
) -> tuple[list[Listed], frozenset[Cards]]:
    """Take cards that came to light, each lot with its words, and return what they must be.

    A second "red 2" cannot be the plain one too. Also return the pairs that are still open.
    """
    named = [[*_with_twins(cards, text, rules)] for cards, text in sightings]
    exact = Counter(card for lot in named for card, twin in lot if not twin)
    left, found, pairs = Counter(faces_on(rules, 0)), [], set()
    for lot in named:
        cards = []
        for card, twin in lot:
            if card and twin:
                left[card] -= 1
                pairs |= set() if exact[card] or exact[twin] else {(card, twin)}
            cards.append(twin if card and twin and left[card] < exact[card] else card)
        found.append(tuple(cards))
    return found, frozenset(pairs)


def _with_twins(
    cards: Listed, text: str, rules: Rules
) -> Iterator[tuple[Card | None, Card | None]]:
    """In "R2, red 2" the code accounts for only one of the cards."""
    for card in cards:
        yield card, card and _twin(card, text, rules)
        text = re.sub(rf"(?i)\b{re.escape(str(card))}\b", "", text, count=1)


def _twin(card: Card, text: str, rules: Rules) -> Card | None:
    twin = twin_of(card, rules.deck)
    return twin if twin and card in rules.deck.cards and not is_by_code(card, text) else None


def account_told_apart(
    statements: Sequence[Said], rules: Rules
) -> tuple[list[Said], frozenset[Cards]]:
    """Do so for the first top card, the first hands, and every draw."""
    start = len([*takewhile(lambda said: said.meaning not in MOVES, statements)])
    lots: dict[tuple[int, str], Listed] = {}
    for place, said in enumerate(statements):
        clause = said.clause
        if clause.cards and (said.meaning in DRAWS or (place < start and said.meaning == "holds")):
            lots[place, "cards"] = clause.cards
        elif clause.card and place < start and said.meaning == "holds_some":
            lots[place, "card"] = (clause.card,)
        elif clause.top and not any(field == "top" for _, field in lots) and place <= start:
            lots[place, "top"] = real_top(clause.top, rules)
    texts = [statements[place].clause.text for place, _ in lots]
    found, pairs = told_apart([*zip(lots.values(), texts, strict=True)], rules)
    done = [*statements]
    for (place, field), cards in zip(lots, found, strict=True):
        if cards != lots[place, field]:
            done[place] = done[place].changed(**{field: cards if field == "cards" else cards[0]})
    return done, pairs


def as_held(known: Known, seat: int, cards: Cards, text: str) -> Iterator[Card]:
    """In a hand that is told later, "red 2" is whichever card is known to be there, or can be."""
    own, free = Counter(known.hands[seat].cards), Counter(known.unseen())
    for card in cards:
        twin = _twin(card, text, known.public.rules)
        meant = twin if twin and not own[card] and (own[twin] or not free[card]) else card
        left = own if own[meant] else free
        left -= Counter([meant])
        yield meant


def table_for(known: Known, seat: int, card: Card) -> Known:
    """Return the table on which a player holds this card, or can, if a loose name allows that."""
    if card in known.hands[seat].cards:
        return known
    other = _exchanged(known, card)
    return other if card in other.hands[seat].cards else with_unseen(known, [card])


def with_unseen(known: Known, cards: Iterable[Card | None]) -> Known:
    """Return the table on which these cards can still come to light, if a loose name allows it."""
    for card in filter(None, cards) if known.loose else ():
        if card not in known.unseen() and card in (other := _exchanged(known, card)).unseen():
            known = other
    return known


def _exchanged(known: Known, card: Card) -> Known:
    pair = next((pair for pair in known.loose if card in pair), None)
    if pair is None:
        return known
    public, other = known.public, dict(zip(pair, pair[::-1], strict=True))
    hands = [attrs.evolve(h, cards=[other.get(c, c) for c in h.cards]) for h in known.hands]
    if isinstance(public.phase, Drawn) and public.phase.card in other:
        public = attrs.evolve(public, phase=Drawn(other[public.phase.card]))
    if real_top(public.top, public.rules) and public.top in other:
        public = attrs.evolve(public, discard_pile=(other[public.top],))
    return attrs.evolve(known, public=public, hands=tuple(hands))


def with_power(known: Known, seat: int, *, green: bool) -> Known | None:
    """Return the table once a Power Card is known to show this side, unless all would be red."""
    public = known.public
    red = {*public.powerless} - {seat} if green else {*public.powerless, seat}
    public = attrs.evolve(public, powerless=tuple(sorted(red)))
    settled = attrs.evolve(known, public=public, unsure=known.unsure - {seat})
    return None if red.issuperset(public.active) else settled


def by_power(known: Known, seat: int, line: int | None) -> Iterator[tuple[Facts, Known]]:
    for green in True, False:
        if way := with_power(known, seat, green=green):
            yield (Fact("power", (green,), seat=seat, line=line),), way


def with_either(known: Known, play: Play, pair: Cards) -> Known:
    """Return the table for a play that may be of a plain card or of its twin, unflexed.

    Only a flip mark tells the two apart. A way for each would double the ways at every such play.
    """
    is_marked = play.card.color in known.behavior(play.card).declared.flip_marks
    unsure = known.unsure.union([play.player] * is_marked)
    return attrs.evolve(known, loose=known.loose | {pair}, unsure=unsure)


def unsure_after(known: Known, events: Sequence[ev.Event]) -> frozenset[int]:
    """If the Power Cards may all have been red, they may all have turned green."""
    turns = [e.player for e in events if type(e) is ev.PowerTurned and e.rule != "power.all_red"]
    gone = [event.player for event in events if type(event) is ev.Left]
    may_be_red = {*known.public.powerless}.symmetric_difference(turns).union(gone, known.unsure)
    active = frozenset(known.public.active)
    return active if known.unsure and (turns or gone) and active <= may_be_red else known.unsure
