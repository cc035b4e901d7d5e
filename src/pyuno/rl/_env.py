"""The PettingZoo environment."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from pyuno._api.game import Game
from pyuno._base.arguments import show
from pyuno._base.errors import ArgumentError
from pyuno.rl._encoding import Encoding
from pyuno.rl._episode import (
    Episode,
    Terms,
    agent_name,
    refuse_finished,
    refuse_unstarted,
    require_one_of,
)
from pyuno.rl._text import RENDER_MODES, render


class UnoEnv(AECEnv):  # type: ignore[misc]
    """One game of UNO for each episode. Get one from :func:`pyuno.rl.env`."""

    metadata = {"name": "pyuno_v0", "render_modes": [*RENDER_MODES], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, terms: Terms, render_mode: str | None) -> None:
        super().__init__()
        require_one_of("render_mode", render_mode, *RENDER_MODES, None)
        self.encoding = encoding = terms.encoding
        self.render_mode = render_mode
        self.possible_agents = [agent_name(seat) for seat in range(encoding.players)]
        self.agents: list[str] = []
        self.agent_selection = self.possible_agents[0]
        # Each agent has spaces of its own, since a space carries its random generator.
        self.action_spaces = {
            agent: spaces.Discrete(encoding.num_actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: _observation_space(encoding) for agent in self.possible_agents
        }
        self._terms = terms
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._episode: Episode | None = None

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[self.possible_agents[self._seat_of(agent)]]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[self.possible_agents[self._seat_of(agent)]]

    def reset(
        self, seed: SupportsIndex | None = None, options: Mapping[str, Any] | None = None
    ) -> None:
        """Deal a new game, or with ``options={"state": state}`` go on from that state."""
        self._episode = episode = Episode(self._terms, seed, options, self._episode)
        self._skip_agent_selection = None
        self._rewarded = False
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_on(episode)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """Return an agent's observation, and its mask: all zeros unless it is to act now."""
        seat = self._seat_of(agent)
        episode: Episode = self._episode or refuse_unstarted()
        acts = agent == self.agent_selection and self.agents and not self._is_done(agent)
        return {
            "observation": np.asarray(episode.observation(seat)),
            "action_mask": np.asarray(self.encoding._mask(episode.numbers if acts else ())),
        }

    def step(self, action: SupportsIndex | None) -> None:
        """Act for the selected agent. An action that is refused changes nothing."""
        episode: Episode = self._episode or refuse_unstarted()
        agent = self.agent_selection
        if not self.agents:
            refuse_finished()
        if self._is_done(agent):
            if action is not None:
                raise ArgumentError(f"{agent} is done, so its step takes None, not {show(action)}")
            self._was_dead_step(None)
            return
        if action is None:
            raise ArgumentError(f"{agent} is not done, so its step takes an action's number")
        episode.step(action)
        self._cumulative_rewards[agent] = 0.0
        if self._rewarded:
            self.rewards, self._rewarded = dict.fromkeys(self.agents, 0.0), False
        self._move_on(episode)

    def render(self) -> str | None:
        """Show the table as the selected agent sees it."""
        return render(self.render_mode, self._episode, self._seats[self.agent_selection])

    def close(self) -> None:
        """Do nothing: the environment holds no resources."""

    @property
    def game(self) -> Game:
        """The episode so far, secrets included."""
        return (self._episode or refuse_unstarted()).game

    def _move_on(self, episode: Episode) -> None:
        if self._terms.skip_forced:
            episode.skip_forced()
        self.agent_selection = self.possible_agents[episode.seat]
        if episode.uncollected or episode.cut_short:
            self._pay(episode)
        if self.render_mode == "human":
            self.render()

    def _pay(self, episode: Episode) -> None:
        """Hand out rewards, and mark the agents that are done. They step first, to collect."""
        for agent in self.agents:
            seat = self._seats[agent]
            self.rewards[agent] = episode.uncollected.pop(seat, 0.0)
            self.terminations[agent] = seat in episode.decided
            self.truncations[agent] = episode.cut_short and seat not in episode.decided
        self._rewarded = True
        self._accumulate_rewards()
        self._deads_step_first()

    def _is_done(self, agent: str) -> bool:
        return self.terminations[agent] or self.truncations[agent]

    def _seat_of(self, agent: str) -> int:
        try:
            return self._seats[agent]
        except (KeyError, TypeError):
            raise ArgumentError(
                f"there is no agent {show(agent)}: they are player_0 to {self.possible_agents[-1]}"
            ) from None


def _observation_space(encoding: Encoding) -> spaces.Dict:
    highs = np.array(encoding._observer.highs, np.float32)
    return spaces.Dict(
        observation=spaces.Box(0, highs, dtype=np.float32),
        action_mask=spaces.Box(0, 1, (encoding.num_actions,), np.int8),
    )
