"""`fliperama/PacMan-v0`."""

from __future__ import annotations

from typing import Any, SupportsIndex

import gymnasium as gym

from fliperama._native import PacMan
from fliperama._typing import Unpack
from fliperama._values import Observation, Settings
from fliperama.envs import _common, _legacy, _levels
from fliperama.envs._common import Bytes

__all__ = ["PacManEnv"]


class PacManEnv(
    _common.CopiesItsGame,
    _common.NoticesNewGenerator,
    _legacy.ReadsOldPickles,
    gym.Env[Bytes, SupportsIndex],
):
    """One game of Pac-Man. An action is 0 for no key, or a `Direction`. The reward is the points.

    `reset(seed=n)` starts the game of seed `n`. Copies and pickles keep the whole state.

    Args:
        observation: `PacMan.board`, `planes`, `window`, `state` or `radar`, by name. Only the state
            is exact, and the radar is the one to learn from.
        radius: How far the window reaches from Pac-Man.
        max_phases: Terminates an episode once it has cleared this many phases.
        levels: A list of maze seeds, a span of them, or a list of mazes of one size. Each episode
            draws its level and its luck from `np_random`, and its info has the `level`: the seed,
            or the maze's index.
        capture_penalty: What each capture takes from the reward.
        step_cost: What each step takes from the reward.
        tile_size: The side of a tile in `rgb_array`, from 4 to 64 pixels. The default is 12.
        render_mode: `ansi` or `rgb_array`.
        settings: The keywords of `PacMan`.
    """

    metadata = dict(_common.PACMAN_METADATA)

    def __init__(
        self,
        *,
        observation: Observation = "board",
        radius: int = 5,
        max_phases: int | None = None,
        levels: _levels.Levels | None = None,
        capture_penalty: float = 0.0,
        step_cost: float = 0.0,
        tile_size: int | None = None,
        render_mode: str | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        self.render_mode = _common.checked_render_mode(render_mode, self.metadata)
        self._tile_size = _common.checked_tile_size(tile_size)
        self._batch, self.observation_space = _common.pacman_batch(
            settings,
            observation,
            radius,
            max_phases,
            levels,
            (capture_penalty, step_cost),
        )
        self.action_space = gym.spaces.Discrete(_common.PACMAN_ACTIONS)
        self._has_started = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Bytes, dict[str, Any]]:
        """Starts the game of this seed, or else the next one after the last seed.

        With levels, the seed is only `np_random`'s. The option `level` or `setup` says where this
        one episode starts.
        """
        start = _levels.start_of(options)
        super().reset(seed=seed)
        if self._batch.has_levels():
            seed = _common.game_seed(None, self.np_random)
        elif seed is not None or self._has_new_generator or not self._has_started:
            seed = _common.game_seed(seed, self.np_random)
        self._batch.restart([(0, seed)], **start)
        self._has_started, self._has_new_generator = True, False
        return self._batch.observe(0)

    def step(self, action: SupportsIndex) -> tuple[Bytes, float, bool, bool, dict[str, Any]]:
        """Makes one step. The info has the score, the phase, the lives and any level."""
        return self._batch.step_single(action)

    def set_levels(self, levels: _levels.Levels | None) -> None:
        """Replaces the levels from the next episode on, as a curriculum does."""
        self._batch.set_levels(_levels.checked(levels))

    def render(self) -> Any:
        """The board as text or as pixels."""
        return _common.render_pacman(self.game, self.render_mode, self._tile_size)

    @property
    def game(self) -> PacMan:
        """A copy of the game in play, to search from, to show or to save."""
        return self._batch.game(0)
