"""The cards in one box."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import attrs

from pyuno._base import limits
from pyuno._base.arguments import (
    as_tuple,
    int_defects,
    is_color,
    refuse_defects,
    require_type,
    show,
)
from pyuno._base.errors import SetupError
from pyuno._kinds import Kind, as_colors
from pyuno._values.cards import Card, Cards


def _kinds(items: Iterable[Kind]) -> tuple[Kind, ...]:
    return as_tuple(items)


def _cards(items: Iterable[Card]) -> Cards:
    return as_tuple(items)


@attrs.frozen(cache_hash=True, repr=False)
class Deck:
    """The cards in one box.

    Start from ``Deck(colors)`` or a preset's deck, and add to it with :meth:`with_kind`.

    >>> deck = pyuno.Rules().deck
    >>> len(deck.cards), deck.colors
    (108, ('red', 'yellow', 'green', 'blue'))
    """

    colors: tuple[str, ...] = attrs.field(converter=as_colors)
    """The colours that a wild may name. A deck without any has only wilds, which name none."""
    kinds: tuple[Kind, ...] = attrs.field(default=(), converter=_kinds)
    """Every kind that a card has, on either side, or that a card played face down can claim."""
    cards: Cards = attrs.field(default=(), converter=_cards)
    """One face for each card, in the order that the shuffle starts from."""
    back_colors: tuple[str, ...] = attrs.field(default=(), converter=as_colors, kw_only=True)
    """The colours of the second side, if there is one."""
    backs: Cards = attrs.field(default=(), converter=_cards, kw_only=True)
    """For a two-sided deck, the face behind each of ``cards``."""

    def __attrs_post_init__(self) -> None:
        refuse_defects(list(self._malformed()) or self._clashes())

    def with_kind(self, kind: Kind, copies: int | None = None) -> Deck:
        """Return a deck in which ``kind`` is added, or replaces the kind of that name.

        ``copies`` is the number in each colour, or in all for a wild, and 0 removes the kind.
        Without it, the deck keeps the cards that it has.

        >>> draw_three = pyuno.Kind("draw_three", 30, [pyuno.effects.Penalty(3)])
        >>> deck = pyuno.Rules().deck.with_kind(draw_three, copies=2)
        >>> len(deck.cards)
        116
        >>> pyuno.Rules(deck=deck).points("R:draw_three")
        30
        """
        require_type("kind", kind, Kind)
        kinds = {known.name: known for known in self.kinds}
        cards = self.cards
        if copies is not None:
            refuse_defects(int_defects("copies", copies, 0, limits.MAX_DECK_CARDS))
            if self.backs:
                raise SetupError("each card of a two-sided deck needs a back: give cards and backs")
            colors = (None,) if kind.wild else self.colors
            cards = tuple(card for card in cards if card.kind != kind.name)
            for color in colors:
                cards += (Card(color, kind.name),) * copies
        elif kind.name not in kinds:
            raise SetupError(f"the deck has no {kind.name!r} yet, so say how many copies to add")
        kinds[kind.name] = kind
        if copies == 0:
            del kinds[kind.name]
        return attrs.evolve(self, kinds=tuple(kinds.values()), cards=cards)

    def _malformed(self) -> Iterator[str]:
        colors = self.colors + self.back_colors
        if max(len(self.colors), len(self.back_colors)) > limits.MAX_COLORS:
            yield f"a side of a deck has at most {limits.MAX_COLORS} colours"
        elif self.back_colors and not self.colors:
            yield "a two-sided deck needs colours on both sides"
        elif strangers := [color for color in colors if not is_color(color)]:
            yield f"{show(strangers[0])} cannot name a colour: use a lower-case word such as 'red'"
        elif len(set(colors)) < len(colors):
            yield "a deck names each colour once, on one side"
        if len(self.kinds) > limits.MAX_KINDS:
            yield f"a deck has at most {limits.MAX_KINDS} kinds"
        elif any(type(kind) is not Kind for kind in self.kinds):
            yield "kinds must be Kind values"
        elif len({kind.name for kind in self.kinds}) < len(self.kinds):
            yield "two kinds have the same name"
        if len(self.cards) > limits.MAX_DECK_CARDS:
            yield f"a deck has at most {limits.MAX_DECK_CARDS} cards"
        if set(map(type, self.cards + self.backs)) - {Card}:
            yield "cards and backs must be Card values"
        if len(self.backs) != (len(self.cards) if self.back_colors else 0):
            yield "a two-sided deck needs back_colors, and one back for each card"

    def _clashes(self) -> Iterator[str]:
        kinds = {kind.name: kind for kind in self.kinds}
        for each in self.kinds:
            yield from (f"kind {each.name!r} {fault}" for fault in self._unfit(each, kinds))
        for cards, colors in (self.cards, self.colors), (self.backs, self.back_colors):
            for card in dict.fromkeys(cards):
                kind = kinds.get(card.kind)
                if kind is None:
                    yield f"{card} is of a kind that the deck does not define"
                elif card.color not in ((None,) if kind.wild else colors):
                    yield f"{card} must have " + ("no colour" if kind.wild else f"one of {colors}")
                elif not self.backs and any(effect._flips for effect in kind.effects):
                    yield f"kind {kind.name!r} flips, which needs a two-sided deck"

    def _unfit(self, kind: Kind, kinds: dict[str, Kind]) -> Iterator[str]:
        colored = not kind.wild or kind.restricted or any(e._needs_color for e in kind.effects)
        if colored and not self.colors:
            yield "needs a deck with colours"
        named = {*kind.flip_marks}.union(*kind.second_colors)
        if strangers := sorted(named - {*self.colors, *self.back_colors}):
            yield f"names {strangers[0]}, which is not a colour of the deck"
        if kind._hides and self.backs:
            yield "lays cards face down, which needs a one-sided deck"
        shown = kinds.get(kind._symbol)
        if shown is None or shown.symbol not in (None, shown.name) or shown.wild != kind.wild:
            yield f"has the symbol {kind.symbol!r}, which must be a like kind with no other symbol"
        elif kind.face_down and (shown.effects, shown.number) != (kind.effects, kind.number):
            yield f"must have the effects and the number of {kind.symbol!r}, which it claims to be"

    def __repr__(self) -> str:
        sides = "two-sided " if self.backs else ""
        return f"<Deck of {len(self.cards)} {sides}cards in {len(self.kinds)} kinds>"


def claims_in(deck: Deck) -> dict[Card, Card]:
    """Return the true claim for each face that is played face down. No other can be claimed."""
    symbols = {kind.name: kind._symbol for kind in deck.kinds if kind.face_down}
    if not symbols:
        return {}
    return {c: Card(c.color, symbols[c.kind]) for c in deck.cards if c.kind in symbols}
