"""A kind of card: what it is worth and what it does."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final

import attrs

from pyuno import effects as fx
from pyuno._base import limits
from pyuno._base.arguments import as_tuple, int_defects, is_color, is_name, refuse_defects, show
from pyuno._base.formats import brief_repr, since

_LATER: Final = since(2)
_FLAGS: Final = ("never_last", "special", "face_down")


def _effects(items: Iterable[fx.Effect]) -> tuple[fx.Effect, ...]:
    return as_tuple(items)


def as_colors(items: Iterable[str]) -> tuple[str, ...]:
    return as_tuple(items)


def _pairs(items: Iterable[Iterable[str]]) -> tuple[tuple[str, ...], ...]:
    return tuple(map(as_tuple, as_tuple(items)))


@attrs.frozen(repr=False)
class Kind:
    """A kind of card, such as Skip: what it is worth and what it does.

    Make your own from :mod:`pyuno.effects`, and put it in a deck with :meth:`Deck.with_kind`.

    >>> gift = pyuno.Kind("gift", 20, [pyuno.effects.DrawNow(1, "target")])
    >>> rules = pyuno.Rules(deck=pyuno.Rules().deck.with_kind(gift, copies=1))
    >>> rules.effects("R:gift")
    (DrawNow(count=1, who='target'),)
    """

    name: str
    """Lower-case letters, digits and underscores. Cards match when this is the same."""
    points: int
    """Its worth in a hand at the end of a round."""
    effects: tuple[fx.Effect, ...] = attrs.field(default=(), converter=_effects)
    """What playing it does."""
    wild: bool = attrs.field(default=False, kw_only=True)
    """Whether it has no colour and matches anything."""
    number: int | None = attrs.field(default=None, kw_only=True)
    """Its number, if it is a number card."""
    restricted: bool = attrs.field(default=False, kw_only=True)
    """Whether the ``draw_four`` option governs when it may be played."""
    never_last: bool = attrs.field(default=False, kw_only=True, metadata=_LATER)
    """Whether it is refused as a player's last card."""
    special: bool = attrs.field(default=False, kw_only=True, metadata=_LATER)
    """Whether it is a themed wild: it never stacks or jumps in, and opens as a plain Wild."""
    symbol: str | None = attrs.field(default=None, kw_only=True, metadata=_LATER)
    """The name of another kind that it matches, as a Flex Skip matches a Skip."""
    face_down: bool = attrs.field(default=False, kw_only=True, metadata=_LATER)
    """Whether it is played face down with a claim, which is true if it names its ``symbol``."""
    flex: tuple[fx.Effect, ...] = attrs.field(
        default=(), converter=_effects, kw_only=True, metadata=_LATER
    )
    """What its flex side does in place of ``effects``, for a player whose Power Card is green."""
    second_colors: tuple[tuple[str, ...], ...] = attrs.field(
        default=(), converter=_pairs, kw_only=True, metadata=_LATER
    )
    """Pairs of colours. The flex side of a card in one of them matches only the other."""
    flip_marks: tuple[str, ...] = attrs.field(
        default=(), converter=as_colors, kw_only=True, metadata=_LATER
    )
    """The colours in which it has a mark that turns its player's Power Card over."""

    __repr__ = brief_repr

    def __attrs_post_init__(self) -> None:
        defects = list(self._malformed()) or [*self._clashes(), *self._way_clashes()]
        refuse_defects(f"kind {show(self.name)}: {defect}" for defect in defects)

    def _malformed(self) -> Iterator[str]:
        if not is_name(self.name):
            yield f"a name is 1 to {limits.MAX_NAME_LENGTH} of a-z, 0-9 and underscore"
        if not (self.symbol is None or is_name(self.symbol)):
            yield f"symbol must be the name of a kind, not {show(self.symbol)}"
        yield from int_defects("points", self.points, 0, limits.MAX_POINTS)
        if self.number is not None:
            yield from int_defects("number", self.number, 0, limits.MAX_POINTS)
        if type(self.wild) is not bool or type(self.restricted) is not bool:
            yield "wild and restricted must be True or False"
        for flag in _FLAGS:
            if type(getattr(self, flag)) is not bool:
                yield f"{flag} must be True or False"
        for effects in self.effects, self.flex:
            if len(effects) > limits.MAX_EFFECTS:
                yield f"a kind has at most {limits.MAX_EFFECTS} effects"
            elif strangers := [e for e in effects if not isinstance(e, fx.Effect)]:
                yield f"{show(strangers[0])} is not an effect from pyuno.effects"
        paired = [color for pair in self.second_colors for color in pair]
        if not all(map(is_color, [*paired, *self.flip_marks])):
            yield "second_colors and flip_marks must name colours such as 'red'"
        elif {*map(len, self.second_colors)} - {2} or len({*paired}) < len(paired):
            yield "second_colors must be pairs of colours, with no colour named twice"

    def _clashes(self) -> Iterator[str]:
        for place, effect in enumerate(self.effects, 1):
            name = type(effect).__name__
            if isinstance(effect, fx._Owed) and place < len(self.effects):
                yield f"{name} must be the last effect"
            if effect._wild not in (None, self.wild):
                yield f"{name} needs a " + ("coloured card" if self.wild else "wild")
            if effect._alone and (len(self.effects) > 1 or self.number is not None):
                yield f"{name} cannot share a card with another effect or a number"
        names_color = self._penalty is None or self._penalty._color_is_named
        if self._sheds and not names_color:
            yield "DiscardColor needs a coloured card, or a wild whose player names the colour"
        if self.wild and self.number is not None:
            yield "a number needs a coloured card"
        if self.restricted and not (self.wild and self._penalty and names_color):
            yield "only a wild that names a colour and gives a penalty can be restricted"

    def _way_clashes(self) -> Iterator[str]:
        if self.special and not self.wild:
            yield "only a wild can be special"
        if self.wild and (self.second_colors or self.flip_marks):
            yield "second_colors and flip_marks need a coloured card"
        for effect in self.flex:
            if effect._alone or not isinstance(effect, fx._MovesCards | fx._MovesTurn):
                yield f"a flex side cannot have {type(effect).__name__}"
        if self.face_down and (self.symbol in (None, self.name) or self._flexes):
            yield "a face_down kind needs the symbol of another kind to claim, and cannot flex"
        if self.face_down and (self._sheds or any(effect._alone for effect in self.effects)):
            yield "a face_down kind cannot flip, demand a colour or discard one"

    @property
    def _penalty(self) -> fx._Owed | None:
        return next((effect for effect in self.effects if isinstance(effect, fx._Owed)), None)

    @property
    def _sheds(self) -> bool:
        return fx.DiscardColor() in self.effects

    @property
    def _demands(self) -> bool:
        return fx.DemandColor() in self.effects

    @property
    def _symbol(self) -> str:
        return self.symbol or self.name

    @property
    def _flexes(self) -> bool:
        return bool(self.flex or self.second_colors)

    @property
    def _uses_power(self) -> bool:
        return self._flexes or bool(self.flip_marks) or fx.FlipPower() in self.effects

    @property
    def _hides(self) -> bool:
        return self.face_down or self._demands

    def _second_color(self, color: str | None) -> str | None:
        return next(
            (a if b == color else b for a, b in self.second_colors if color in (a, b)), None
        )
