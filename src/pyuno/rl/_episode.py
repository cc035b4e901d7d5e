"""One game as a series of steps, for either environment. It needs no extra."""

from __future__ import annotations

import secrets
from array import array
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NoReturn, SupportsIndex

import attrs

from pyuno._api.game import Game
from pyuno._api.moves import judge
from pyuno._api.new_game import new_game
from pyuno._api.ruling import IllegalActionError
from pyuno._base.arguments import int_defects, refuse_defects, require_type, seed_defects, show
from pyuno._base.errors import ArgumentError
from pyuno._base.limits import MAX_COUNTER
from pyuno._door import WorkingTable, listed, perform, view_state
from pyuno._values.actions import Challenge, Play, PlayerAction
from pyuno._values.view import View
from pyuno.events import Event
from pyuno.phases import Laying
from pyuno.rl._encoding import Encoding, require_same_table, whole_number
from pyuno.rl._memory import Memory
from pyuno.rl._polling import kept_silent, offered_in_poll, poll_order
from pyuno.rl._rewards import Reward, results, score_gains


@attrs.frozen
class Terms:
    """What is the same in every episode of an environment."""

    encoding: Encoding
    reward: Reward
    skip_forced: bool
    max_steps: int | None

    def __attrs_post_init__(self) -> None:
        require_one_of("reward", self.reward, "win", "score")
        require_type("skip_forced", self.skip_forced, bool)
        if self.max_steps is not None:
            name = "max_steps, unless it is None,"
            refuse_defects(int_defects(name, self.max_steps, 1, MAX_COUNTER))


class Episode:
    """Asks one seat at a time, and keeps the rewards until they are collected.

    Like a playout, it keeps one working table for the whole game and builds no states on the way.
    """

    seat: int
    """Who is asked now."""
    choices: tuple[PlayerAction | None, ...]
    """What that seat may do. ``None`` declines."""
    numbers: list[int]
    """The number of each choice."""

    def __init__(
        self,
        terms: Terms,
        seed: SupportsIndex | None,
        options: Mapping[str, Any] | None,
        previous: Episode | None,
    ) -> None:
        if options is not None and not isinstance(options, Mapping):
            raise ArgumentError(f"options must be a dict, not {show(options)}")
        self._encoding = encoding = terms.encoding
        self._reward = terms.reward
        self._seed: int = _next_seed(previous) if seed is None else whole_number("seed", seed)
        self._game: Game | None = None
        self._unrecorded: list[PlayerAction] = []
        if options and "state" in options:
            refuse_defects(seed_defects(self._seed))
            self._game = Game.from_state(options["state"])
            state = self._game.state
            require_same_table(encoding, state.rules, len(state.scores))
        elif encoding.history:
            state = self.game.state
        else:
            state = new_game(encoding.players, seed=self._seed, rules=encoding.rules)
        self._table = WorkingTable(state)
        dealing = self.game.last_events if encoding.history else ()
        self._memory = Memory(encoding.rules, encoding.history, dealing)
        self._silent: int | None = None
        self._scores = state.scores
        self._steps_left = terms.max_steps or -1
        self.decided: set[int] = set()
        self.uncollected: dict[int, float] = {}
        self.is_over = self.cut_short = False
        self._polled = poll_order(self._table, None)
        self._select()
        self._settle()

    @property
    def game(self) -> Game:
        """The episode so far. It is built on demand, to keep ``step`` quick."""
        encoding = self._encoding
        game = self._game or Game.start(encoding.players, seed=self._seed, rules=encoding.rules)
        for action in self._unrecorded:
            game = game.apply(action)
        self._game, self._unrecorded = game, []
        return game

    def view(self, seat: int) -> View:
        return view_state(self._table.snapshot(), seat)

    def observation(self, seat: int) -> array[float]:
        return self._encoding._observer.of_table(self._table, seat, self._memory)

    def step(self, number: SupportsIndex) -> None:
        """Take one of the choices. Anything else is refused, and changes nothing."""
        if type(number) is not int:
            number = whole_number("an action's number", number)
        if number not in self.numbers:
            self._refuse(self._encoding.action(number, self.seat))
        table, action = self._table, self.choices[self.numbers.index(number)]
        active = table.active
        if action is None:
            del self._polled[0]
        else:
            self._perform(table, action)
        self._select()
        self._steps_left -= 1
        if not self._steps_left or table.active != active or table.between_rounds():
            self._settle()

    def skip_forced(self) -> None:
        while len(self.numbers) == 1 and not (self.is_over or self.cut_short):
            self.step(self.numbers[0])

    def __setstate__(self, saved: dict[str, Any] | tuple[None, dict[str, Any]]) -> None:
        # The compiled build keeps the fields in slots, and each build reads the other's pickles.
        for name, value in (saved[1] if isinstance(saved, tuple) else saved).items():
            setattr(self, name, value)

    def _perform(self, table: WorkingTable, action: PlayerAction) -> None:
        memory, phase = self._memory, table.phase
        if memory.shown or memory.discards or memory.face_down or type(action) is Challenge:
            events: list[Event] = []
            table.log = events.append
            perform(table, action)
            table.log = None
            memory.follow(events)
        else:
            perform(table, action)
        self._unrecorded.append(action)
        # Where cards lie face down, a player is exposed some steps after the play.
        if (
            (table.exposed or memory.face_down)
            and type(action) is Play
            and type(phase) is not Laying
        ):
            self._silent = action.player if kept_silent(action, self.choices) else None
        self._polled = poll_order(table, self._silent) if table.exposed or table.jump_open else []

    def _refuse(self, action: PlayerAction | None) -> NoReturn:
        agent = agent_name(self.seat)
        if action is None:
            raise ArgumentError(f"{agent} must take its turn: action 0 only declines a poll")
        ruling = judge(self._table.snapshot(), action)
        if ruling.verdict == "illegal":
            raise IllegalActionError(ruling)
        raise ArgumentError(
            f"{agent} is being polled, and may only call, catch or decline: "
            "its turn comes when the others have been asked"
        )

    def _select(self) -> None:
        table = self._table
        if self._polled:
            self.seat = self._polled[0]
            self.choices = (None, *offered_in_poll(table, self.seat))
        else:
            self.seat = table.turn
            self.choices = listed(table, table.turn)
        self.numbers = self._encoding._numbers_of(self.choices)

    def _settle(self) -> None:
        """Note what the seats have earned, and for whom nothing more can change."""
        state = self._table.snapshot()
        playing = [seat for seat in range(len(state.scores)) if seat not in self.decided]
        if self._reward == "win":
            earned = {seat: reward for seat, reward in results(state).items() if seat in playing}
            self.decided.update(earned)
        else:
            points = {seat: state.scores[seat] - self._scores[seat] for seat in playing}
            earned = score_gains(state.rules, points)
            self.decided.update(playing if state.is_over else state.gone)
            self._scores = state.scores
        for seat, reward in earned.items():
            self.uncollected[seat] = self.uncollected.get(seat, 0.0) + reward
        self.is_over, self.cut_short = state.is_over, not self._steps_left


def agent_name(seat: int) -> str:
    return f"player_{seat}"


def refuse_unstarted() -> NoReturn:
    raise ArgumentError("there is no game yet: call reset() first")


def refuse_finished() -> NoReturn:
    raise ArgumentError("the episode is over: call reset() for a new one")


def require_one_of(name: str, value: object, *choices: str | None) -> None:
    if not (isinstance(value, str | None) and value in choices):
        raise ArgumentError(f"{name} must be {' or '.join(map(repr, choices))}, not {show(value)}")


def _next_seed(previous: Episode | None) -> int:
    """Follow a seed with another, so that seeding once fixes a whole series of games."""
    if previous is None:
        return secrets.randbits(128)
    return int.from_bytes(sha256(f"pyuno.rl after {previous._seed}".encode()).digest()[:16])
