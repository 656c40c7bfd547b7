"""The agent-environment cycle: an action is the number of one of the candidate orders."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
from gymnasium import logger, spaces
from gymnasium.utils import EzPickle
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from powderhorn.api import MOST_CANDIDATES, Game, Scenario, candidates, events, load_scenario, orders, start_game
from powderhorn.envs.drawing import drawing
from powderhorn.envs.observing import Observer
from powderhorn.formats.scenario.loading import normal_form
from powderhorn.wording.language import _, listed

Source = Scenario | str | Path | Mapping[str, object]


class SkirmishEnv(AECEnv, EzPickle):  # type: ignore[misc]  # PettingZoo ships no types
    """`player_0` is the scenario's first side. The cards say who is next, so an agent often steps twice running."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "powderhorn_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }
    game: Game  # from the first reset. It holds the secrets, so a fair learner leaves it alone

    def __init__(self, scenario: Source = "the-ford", render_mode: str | None = None, recording: bool = False) -> None:
        modes = self.metadata["render_modes"]
        if render_mode not in (None, *modes):
            raise ValueError(_("Choose a render_mode from: {modes}.", modes=listed(modes)))
        self.scenario = scenario if isinstance(scenario, Scenario) else load_scenario(scenario)
        AECEnv.__init__(self)
        EzPickle.__init__(self, normal_form(self.scenario), render_mode, recording)  # a compiled one can't be pickled
        self.render_mode = render_mode
        self.recording = recording
        self.observer = Observer(self.scenario)
        self.sides = {f"player_{side.index}": side.id for side in self.scenario.sides}
        self.possible_agents = list(self.sides)
        self.action_spaces = {agent: spaces.Discrete(MOST_CANDIDATES) for agent in self.sides}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1.0, 1.0, (self.observer.size,), np.float32),
                action_mask=spaces.Box(0, 1, (MOST_CANDIDATES,), np.int8),
            )
            for agent in self.sides
        }
        self._seed: int | None = None
        self._games = 0  # since that seed was given
        self._orders: tuple[orders.Order, ...] = ()
        self._happened: list[events.Event] = []

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        """A seed gives the dice of `start_game` with that seed, and fixes those of the unseeded resets after it."""
        self._seed, self._games = (self._seed, self._games + 1) if seed is None else (int(seed), 0)
        later = self._seed is not None and self._games
        self.game = start_game(self.scenario, f"{self._seed}/{self._games}" if later else self._seed)
        self.game.recording = self.recording
        self._happened = self.game.history[0].events
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[0]
        self._skip_agent_selection = None  # left over, if the last game was dropped between its two closing steps
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)  # every battle has a last turn
        self._take_stock()

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(self._orders):
            last = len(self._orders) - 1
            raise ValueError(_("Action {action} is masked. Choose from 0 to {last}.", action=action, last=last))
        self._happened = self.game.apply(self._orders[action])
        self._take_stock()

    def _take_stock(self) -> None:
        """Only the verdict is rewarded, so no earlier reward is ever left to clear."""
        side, verdict = self.game.awaited.side, self.game.verdict
        self._orders = ()
        if side is not None:
            self.agent_selection = self.possible_agents[self.scenario.side(side).index]
            self._orders = tuple(candidates(self.game.view(side)))
        winner = None if verdict is None else verdict.winner
        self.rewards = {a: 0.0 if winner is None else 1.0 if s == winner else -1.0 for a, s in self.sides.items()}
        self.terminations = dict.fromkeys(self.agents, verdict is not None)
        self.infos = {agent: {"side": self.sides[agent], "orders": self._offered(agent)} for agent in self.agents}
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _offered(self, agent: str) -> tuple[orders.Order, ...]:
        """The other side's candidates would tell what its markers hide."""
        return self._orders if self.sides[agent] == self.game.awaited.side else ()

    def observe(self, agent: str) -> dict[str, NDArray[np.generic]]:
        offered = self._offered(agent)
        return {
            "observation": self.observer.observe(self.game.view(self.sides[agent]), offered),
            "action_mask": (np.arange(MOST_CANDIDATES) < len(offered)).astype(np.int8),
        }

    def render(self) -> str | None:
        """What an onlooker sees."""
        if self.render_mode is None:
            logger.warn(_("Choose a render_mode from: {modes}.", modes=listed(self.metadata["render_modes"])))
            return None
        text = drawing(self.game.view(None), self._happened)
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """It holds nothing open."""


def env(scenario: Source = "the-ford", render_mode: str | None = None, recording: bool = False) -> AECEnv:
    """Wrapped as PettingZoo's own board games are: a masked action ends the game, and costs its agent 1."""
    wrapped = wrappers.TerminateIllegalWrapper(SkirmishEnv(scenario, render_mode, recording), illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(wrapped))
