"""Visits every state that a round can reach, and checks each one."""

from functools import cache
from itertools import product

import attrs

import pyuno
from pyuno._card_rules.card_rules import card_rules
from pyuno._door import WorkingTable, listed
from pyuno._engine.actions import refusal
from pyuno._values.cards import face_of, turned_up
from pyuno.phases import Claimed, Laying, Owing, RoundOver
from pyuno.testing import check_state
from tests.proof.branching import TooManyError, outcomes
from tests.properties.oracle import host_may, verdicts

COMPULSIONS_LIFTED = {
    "must_play": False,
    "force_play": False,
    "last_card": "any",
    "wild_on_wild": True,
}
MOST_SEATS = 3


def deals(rules, players):
    """Yield every start of a round: each hand size that fits, each dealer, each shuffle."""
    most = (len(rules.deck.cards) * rules.decks - 1) // players
    for hand_size in range(1, min(most + 1, rules.hand_limit or most + 1)):
        sized = attrs.evolve(rules, hand_size=hand_size)
        start = WorkingTable(pyuno.new_game(players, seed=0, rules=sized))
        start.active, start.gone, start.scores = tuple(range(players)), (), (0,) * players
        for dealer in range(players):
            start.turn, start.phase = dealer, RoundOver(())
            for table in outcomes(start.snapshot(), pyuno.Deal(dealer)):
                yield attrs.evolve(
                    table.snapshot(), rules=rules
                )  # The hand size has done its work.


class Identity:
    """Tells states apart by all that can still affect the round."""

    def __init__(self, rules):
        cards = card_rules(rules)
        distinct = dict.fromkeys(cards.physical[0] + cards.physical[1])
        self.rank = {card: place for place, card in enumerate(distinct)}.__getitem__
        self.two_sided, self.size = cards.two_sided, len(cards.physical[0])
        # Of two equal faces a play takes the older, which matters only if their backs differ.
        sides = [set(side) for side in cards.physical]
        self.order_matters = any(len(set(map(face_of, side))) < len(side) for side in sides)
        self._heaps = {}

    def heap(self, cards):
        """Return the same value for every order of these cards, whatever was claimed for them."""
        try:
            return self._heaps[cards]
        except KeyError:
            heap = self._heaps[cards] = tuple(sorted(map(self.rank, turned_up(cards))))
            return heap

    def __call__(self, table):
        heap, discards, phase = self.heap, table.discard_pile, table.phase
        if type(phase) is Owing:
            # Catches can feed a stack for ever, but all sums beyond the deck's size cost the same.
            count, evidence = min(phase.count, self.size), frozenset(phase.evidence or ())
            phase = phase.card, count, phase.accused, phase.color_before, evidence, phase.top_before
        return (
            tuple(table.hands if self.order_matters else map(heap, table.hands)),
            table.draw_pile,
            heap(discards[: table.set_aside]),
            discards[table.set_aside] if self.two_sided else None,  # A Flip uncovers this one.
            heap(discards),
            discards[-1],
            table.color,
            table.turn,
            table.direction,
            phase,
            table.active,
            table.exposed,
            table.jump_open,
            table.passes,
            table.finished,
            table.knocked_out,
            table.gone,
            table.called_early,
            table.round_moves,
            table.powerless,
        )


def universe(rules, players, side, seat):
    """Return every action that a seat could spell with the cards, colours and seats in play."""
    deck, seats, flags = rules.deck, range(players), (False, True)
    colors = deck.back_colors if side else deck.colors
    faces = dict.fromkeys(deck.backs if side else deck.cards)
    plain = pyuno.Draw, pyuno.Pass, pyuno.Challenge, pyuno.CallUno, pyuno.Deal
    forms = product(faces, (None, *colors), (None, *seats), flags, flags)
    return [
        *[pyuno.Play(seat, *form) for form in forms],
        *[pyuno.ChooseColor(seat, color) for color in colors],
        *[kind(seat, target) for kind in (pyuno.Catch, pyuno.Challenge) for target in seats],
        *[kind(seat) for kind in plain],
    ]


def other_ways(table, seat):
    """Return every play of a held card by its flex side, or face down, that a seat could spell."""
    cards, on_turn = table.cards, seat == table.turn
    ways = [{"flex": True}] * cards.has_power + [{"claim": claim} for claim in cards.claims]
    forms = product((None, *table.rules.deck.colors), (None, *table.active), (False, True))
    held = dict.fromkeys(table.hands[seat])
    return [
        pyuno.Play(seat, card, *form, **way)
        for form, card, way in product(forms if on_turn else [()], held, ways)
    ]


@cache
def host_universe(seats):
    """Return what the host could try. New seats are limited, since leaving frees none."""
    each = [(pyuno.Leave(s), pyuno.Timeout(s), pyuno.Penalize(s, 1)) for s in range(seats)]
    joins = [pyuno.Join(seat) for seat in range(MOST_SEATS)]
    return [*[action for three in each for action in three], *joins, pyuno.Stop(), pyuno.Stop(True)]


class Graph:
    """The states reachable from some starts, and the moves between them."""

    def __init__(self, starts, *, limit=None, checked=True, stop_at_end=False, host=False):
        self._host = host
        self.states, self.sources, self.ends, self.moves = [], [], [], 0
        self._numbers, self._listings, self._universes = {}, {}, {}
        self._identity = Identity(starts[0].rules)
        for state in starts:
            self._number(WorkingTable(state))
        for number, state in enumerate(self.states):  # The list grows as we go.
            if stop_at_end and self.ends:
                break
            if limit and len(self.states) > limit:
                raise TooManyError
            self._expand(number, state, checked)

    def _number(self, table):
        number = self._numbers.setdefault(self._identity(table), len(self.states))
        if number == len(self.states):
            self.states.append(table.snapshot())
            self.sources.append([])
            if table.between_rounds():
                self.ends.append(number)
        return number

    def _expand(self, number, state, checked):
        table = WorkingTable(state)
        if checked:
            check_state(state)
        for seat in range(len(table.hands)):
            actions = listed(table, seat)
            if checked:
                self._check_listing(table, seat, actions)
            self._follow(number, state, () if table.between_rounds() else actions)
        if self._host:
            tried = host_universe(len(table.hands))
            accepted = [action for action in tried if not refusal(table, action)]
            assert accepted == [action for action in tried if host_may(state, action)], state
            self._follow(number, state, accepted)

    def _follow(self, number, state, actions):
        for action in actions:
            if not (state.round_over and type(action) is pyuno.Timeout):  # That would deal.
                for after in outcomes(state, action):
                    self.sources[self._number(after)].append(number)
                    self.moves += 1

    def _check_listing(self, table, seat, actions):
        # The universe is large, so it is tried once for each situation that a seat can be in.
        situation = (
            seat,
            self._identity.heap(table.hands[seat]),
            face_of(table.discard_pile[-1]),
            table.side,  # A Wild is on both, and names other colours on each.
            table.color,
            table.turn,
            _bearing_on_listings(table.phase),
            table.active,
            table.exposed,
            table.jump_open,
            table.spare_cards() > 0,
            table.called_early,
            seat in table.powerless,
        )
        if situation not in self._listings:
            if (key := (len(table.hands), table.side, seat)) not in self._universes:
                everything = universe(table.rules, *key)
                self._universes[key] = everything
            everything = self._universes[key] + other_ways(table, seat)
            accepted = self._listings[situation] = {a for a in everything if not refusal(table, a)}
            assert accepted == set(verdicts(pyuno.view(table.snapshot(), seat))), table.snapshot()
        assert self._listings[situation] == set(actions), (table.snapshot(), actions)

    def leading_to(self, numbers):
        """Return the numbers of all states from which one of these can be reached."""
        found, fresh = set(numbers), list(numbers)
        while fresh:
            for source in self.sources[fresh.pop()]:
                if source not in found:
                    found.add(source)
                    fresh.append(source)
        return found

    def endless(self):
        """Return the numbers of the states from which no choices and no shuffles end the round."""
        ending = self.leading_to(self.ends)
        return [number for number in range(len(self.states)) if number not in ending]

    def endless_without(self, lifted):
        """Return an endless state that stays so with these options changed, if there is one."""
        rules = attrs.evolve(self.states[0].rules, **lifted)
        pending = self.endless()
        while pending:
            state = self.states[pending[-1]]
            if not can_end(attrs.evolve(state, rules=rules)):
                return state
            freed = self.leading_to(pending[-1:])
            pending = [number for number in pending if number not in freed]
        return None


def _bearing_on_listings(phase):
    if type(phase) is Owing:
        return phase.card, phase.accused is None
    return (type(phase), phase.undecided) if type(phase) in (Claimed, Laying) else phase


def can_end(state, limit=None):
    """Tell whether any choices and shuffles end this round."""
    return bool(Graph([state], limit=limit, checked=False, stop_at_end=True).ends)


def is_split(deck):
    """Tell whether a side of the deck falls into groups of cards that never match each other."""
    symbols = {kind.name: kind.symbol or kind.name for kind in deck.kinds}
    for faces in deck.cards, deck.backs:
        side = [pyuno.Card(card.color, symbols[card.kind]) for card in set(faces)]
        group = list(side[:1])
        for card in group:  # The list grows as we go.
            group += [other for other in side if other not in group and _match(card, other)]
        if set(group) != set(side):
            return True
    return False


def _match(card, other):
    return None in (card.color, other.color) or card.color == other.color or card.kind == other.kind
