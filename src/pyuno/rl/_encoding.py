"""Actions, masks and observations as numbers."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from operator import index
from types import MappingProxyType
from typing import Any, Final, SupportsIndex

import attrs

from pyuno._base.arguments import refuse_defects, require_seat, require_type, show
from pyuno._base.errors import ArgumentError
from pyuno._card_rules.menus import every_action, faces_in
from pyuno._values.actions import PlayerAction
from pyuno._values.cards import Card
from pyuno._values.rules import OFFICIAL, Rules, player_count_defects, require_rules
from pyuno._values.view import View
from pyuno.events import Event, RoundStarted
from pyuno.rl._memory import Memory
from pyuno.rl._observing import Observer

DECLINE: Final = 0


class _Tables:
    """Room for what follows from the fields, outside what is compared and pickled."""

    __slots__ = (
        "_actions",
        "_blank",
        "_by_id",
        "_kept",
        "_numbers",
        "_observer",
        "_places",
        "_seat_0",
    )
    _seat_0: tuple[PlayerAction | None, ...]
    _places: dict[PlayerAction | None, int]
    _blank: array[int]
    _observer: Observer
    # These fill up as they are used: a big table has too many actions to make them all.
    _numbers: dict[PlayerAction, int]
    _actions: dict[tuple[int, int], PlayerAction | None]
    # The engine lists the same objects again and again, and hashing an action is slow. An id is
    # safe as a key only while its object lives, so those objects are kept.
    _by_id: dict[int, int]
    _kept: list[PlayerAction]


@attrs.frozen
class Encoding(_Tables):
    """The numbering of actions and the layout of observations for one table.

    Seats count clockwise from the player concerned, so one policy serves every seat. Masks and
    observations are new :class:`array.array` objects, which ``numpy.asarray`` does not copy.

    >>> encoding = pyuno.rl.Encoding(2)
    >>> view = pyuno.view(pyuno.position(["R5 G2 B1", "B3 Y4"], top="R9"), 0)
    >>> legal = [number for number, flag in enumerate(encoding.mask(view)) if flag]
    >>> [str(encoding.action(number, 0)) for number in legal]
    ['0 draw', '0 play R5']
    """

    players: int
    rules: Rules = attrs.field(default=OFFICIAL, kw_only=True)
    scaled: bool = attrs.field(default=False, kw_only=True)
    """Whether every number of an observation is brought between 0 and 1."""
    history: bool = attrs.field(default=False, kw_only=True)
    """Whether an observation ends with the sections ``discards`` and ``last_played``."""

    def __attrs_post_init__(self) -> None:
        refuse_defects(player_count_defects(require_rules(self.rules), self.players))
        require_type("scaled", self.scaled, bool)
        require_type("history", self.history, bool)
        ordered, places = _numbering(self.rules, self.players)
        tables = {
            "_seat_0": ordered,
            "_places": places,
            "_blank": array("b", bytes(len(ordered))),
            "_observer": Observer(self.rules, self.players, self.scaled, self.history),
            "_numbers": {},
            "_actions": {},
            "_by_id": {},
            "_kept": [],
        }
        for name, table in tables.items():
            object.__setattr__(self, name, table)

    def __reduce__(self) -> tuple[Any, ...]:
        return _rebuild, (self.players, self.rules, self.scaled, self.history)

    @property
    def num_actions(self) -> int:
        """How many action numbers there are, and so the length of a mask."""
        return len(self._seat_0)

    @property
    def observation_size(self) -> int:
        """The length of an observation."""
        return len(self._observer.highs)

    @property
    def layout(self) -> Mapping[str, slice]:
        """Where each section of an observation lies. An unused one is empty or missing."""
        return MappingProxyType(self._observer.layout)

    @property
    def faces(self) -> tuple[Card, ...]:
        """The deck's different cards, in the order that actions and observations use."""
        return faces_in(self.rules)

    def number(self, action: PlayerAction | None) -> int:
        """Return an action's number. ``None``, which declines to act out of turn, is 0.

        >>> pyuno.rl.Encoding(2).number(pyuno.Draw(0))
        1
        """
        if action is None:
            return DECLINE
        if not isinstance(action, PlayerAction):
            raise ArgumentError(f"expected a player's action such as Draw(0), not {show(action)}")
        number = self._numbers.get(action)
        if number is None:
            require_seat(action.player, self.players)
            number = self._places.get(self._turned(action, -action.player))
            if number is None:
                raise ArgumentError(f"'{action}' has no number: it is never legal at this table")
            self._kept.append(action)
            self._numbers[action] = self._by_id[id(action)] = number
        return number

    def action(self, number: SupportsIndex, player: SupportsIndex) -> PlayerAction | None:
        """Return what a number means for a player, whether or not it is legal now.

        0 gives ``None``, which declines to act out of turn.

        >>> encoding = pyuno.rl.Encoding(2)
        >>> encoding.action(encoding.number(pyuno.Draw(0)), player=1)
        Draw(player=1)
        """
        if type(number) is not int:
            number = whole_number("an action's number", number)
        if type(player) is not int:
            player = whole_number("a seat", player)
        try:
            return self._actions[number, player]
        except KeyError:
            pass
        require_seat(player, self.players)
        if not 0 <= number < self.num_actions:
            raise ArgumentError(
                f"there is no action {show(number)}: the numbers are 0 to {self.num_actions - 1}"
            )
        action = self._seat_0[number]
        return self._actions.setdefault((number, player), action and self._turned(action, player))

    def mask(self, view: View) -> array[int]:
        """Return an int8 flag for each action number, which is 1 if the action is legal.

        Number 0, which declines to act, is legal when it is another player's turn.

        >>> view = pyuno.view(pyuno.position(["R5 G2 B1", "B3 Y4"], top="R9"), 0)
        >>> sum(pyuno.rl.Encoding(2).mask(view)), len(view.legal_actions)
        (2, 2)
        """
        player = self._player_of(view)
        mask = self._mask(self._numbers_of(view.legal_actions))
        if player != view.turn and not view.is_over:
            mask[DECLINE] = 1
        return mask

    def observation(self, view: View) -> array[float]:
        """Return a player's view as float32 counts and flags, laid out as :attr:`layout` says.

        What a player remembers comes from the view's events, so it needs :meth:`pyuno.Game.view`.

        >>> encoding = pyuno.rl.Encoding(2)
        >>> observation = encoding.observation(pyuno.Game.start(2, seed=7).view(0))
        >>> len(observation) == encoding.observation_size
        True
        >>> sum(observation[encoding.layout["hand"]])
        7.0
        """
        player = self._player_of(view)
        events = view.events and _latest_round(view.events)
        return self._observer.of_view(view, player, Memory(self.rules, self.history, events))

    def _turned(self, action: PlayerAction, steps: int) -> PlayerAction:
        """Move every seat of an action round the table. One that does not exist stays as it is."""
        seats = {name: getattr(action, name, None) for name in ("player", "target")}
        table = range(self.players)
        moved: Any = {
            k: (s + steps) % self.players for k, s in seats.items() if s is not None and s in table
        }
        return attrs.evolve(action, **moved)

    def _numbers_of(self, actions: Iterable[PlayerAction | None]) -> list[int]:
        numbers, known = [], self._by_id
        for action in actions:
            numbers.append(known.get(id(action)) or self.number(action))
        return numbers

    def _mask(self, numbers: Iterable[int]) -> array[int]:
        mask: array[int] = self._blank[:]
        for number in numbers:
            mask[number] = 1
        return mask

    def _player_of(self, view: View) -> int:
        if type(view) is not View:
            raise ArgumentError(f"expected a View from pyuno.view(state, player), not {show(view)}")
        if view.rules is not self.rules or len(view.scores) != self.players:
            require_same_table(self, view.rules, len(view.scores))
        if view.player is None:
            raise ArgumentError("a spectator has no seat to count from: pass a player's view")
        return view.player


@lru_cache(maxsize=8)  # With claims there are thousands, which a vector of environments can share.
def _numbering(
    rules: Rules, players: int
) -> tuple[tuple[PlayerAction | None, ...], dict[PlayerAction | None, int]]:
    ordered = (None, *every_action(rules, players))
    return ordered, {action: number for number, action in enumerate(ordered)}


def _rebuild(players: int, rules: Rules, scaled: bool = False, history: bool = False) -> Encoding:
    return Encoding(players, rules=rules, scaled=scaled, history=history)


def _latest_round(events: Sequence[Event]) -> Sequence[Event]:
    start = len(events) - 1
    while start and type(events[start]) is not RoundStarted:
        start -= 1
    return events[start:]


def require_same_table(encoding: Encoding, rules: Rules, seats: int) -> None:
    if seats != encoding.players:
        raise ArgumentError(f"this game has {seats} seats, but the encoding has {encoding.players}")
    if rules != encoding.rules:
        raise ArgumentError(f"this game has {rules!r}, but the encoding has {encoding.rules!r}")


def whole_number(name: str, value: Any) -> int:
    """Read an integer of any library, such as a numpy scalar. ``True`` is not one."""
    try:
        if not isinstance(value, bool):
            return index(value)
    except TypeError:
        pass
    raise ArgumentError(f"{name} must be a whole number, not {show(value)}")
