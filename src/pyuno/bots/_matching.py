"""Giving every place a different card that it admits, at random: a bipartite matching."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Final, TypeAlias, TypeVar

from pyuno.bots._layout import require
from pyuno.bots._masks import bits, union

ATTEMPTS: Final = 20
REPAIRS_PER_DEAL: Final = 3
"""Making room for a card so many times takes about as long as dealing them all."""

T = TypeVar("T")
Chance: TypeAlias = Callable[[], float]
"""``Random.random``, the one method whose stream Python promises to keep."""


def take_any(items: list[T], chance: Chance) -> T:
    return items.pop(int(chance() * len(items)))


class Matcher:
    """Deals to places, given the mask of each, and promises that name places by number."""

    def __init__(self, masks: list[int], promises: Sequence[tuple[list[int], int]]) -> None:
        self._masks, self._promises = masks, promises
        alike = defaultdict(list)
        for place, mask in enumerate(masks):
            alike[mask].append(place)
        # With the choosiest places first, nested sets of cards are dealt exactly uniformly.
        self._groups = [(bits(mask), alike[mask]) for mask in sorted(alike, key=int.bit_count)]
        self.effort = 0
        """What the last call of ``deal`` took, as a number of cards dealt."""

    def deal(self, chance: Chance, attempts: int = ATTEMPTS) -> list[int]:
        """Return the number of the card in each place. The first promise is always kept."""
        promises, self.effort = [*self._promises], 0
        for _ in range(attempts):
            deal = _Deal(self._masks.copy(), chance)
            deal.fill(self._groups)
            broken = [promise for promise in promises if not deal.keep(*promise)]
            self.effort += len(deal.cards) + deal.repairs * len(deal.cards) // REPAIRS_PER_DEAL
            if not broken:
                break
            # How one promise is kept can block another, so those get an earlier choice next time.
            promises[1:] = sorted(promises[1:], key=lambda promise: promise not in broken)
        return deal.cards


class _Deal:
    """The card in each place and the holder of each card, with -1 for none yet."""

    def __init__(self, masks: list[int], chance: Chance) -> None:
        self._masks, self._chance = masks, chance
        self.cards = [-1] * len(masks)
        self._holders = [-1] * len(masks)
        self.repairs = 0

    def fill(self, groups: list[tuple[list[int], list[int]]]) -> None:
        cards, holders, chance = self.cards, self._holders, self._chance
        for admitted, places in groups:
            free = [card for card in admitted if holders[card] < 0]
            for place in places:
                if free:
                    cards[place] = card = take_any(free, chance)
                    holders[card] = place
                else:
                    require(self._make_room(place))

    def keep(self, places: list[int], mask: int) -> bool:
        """Put one of the promised cards in one of the places for good, if there is still a way."""
        masks, cards, holders = self._masks, self.cards, self._holders
        if keeping := [place for place in places if mask >> cards[place] & 1]:
            masks[take_any(keeping, self._chance)] &= mask
            return True
        able = [place for place in places if masks[place] & mask]
        while able:
            place = take_any(able, self._chance)
            card, admitted = cards[place], masks[place]
            cards[place], holders[card], masks[place] = -1, -1, admitted & mask
            if self._make_room(place):
                return True
            cards[place], holders[card], masks[place] = card, place, admitted
        return False

    def _make_room(self, start: int) -> bool:
        """Find an empty place a card by passing others along. This works if anything would."""
        masks, cards, holders = self._masks, self.cards, self._holders
        self.repairs += 1
        free = union([1 << card for card, holder in enumerate(holders) if holder < 0])
        wanted_by: dict[int, int] = {}
        tried, queue = 0, [start]
        for place in queue:
            if masks[place] & free:
                card = take_any(bits(masks[place] & free), self._chance)
                while True:
                    holders[card] = place
                    cards[place], card = card, cards[place]
                    if place == start:
                        return True
                    place = wanted_by[place]
            wanted = bits(masks[place] & ~tried)
            tried |= masks[place]
            while wanted:
                holder = holders[take_any(wanted, self._chance)]
                wanted_by[holder] = place
                queue.append(holder)
        return False
