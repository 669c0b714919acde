"""The native vector environment of `fliperama/PacMan-v0`."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from fliperama._native import PacMan
from fliperama._registration import MAX_EPISODE_STEPS
from fliperama._values import Settings
from fliperama.envs import _common
from fliperama.envs._common import Bytes

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["PacManVectorEnv"]

Flags = NDArray[np.bool_]


class PacManVectorEnv(VectorEnv[Bytes, ArrayLike, NDArray[Any]]):
    """Many games of Pac-Man, stepped in Rust with the GIL released.

    It gives exactly what `SyncVectorEnv` gives over `fliperama/PacMan-v0`, and takes the keywords
    of `PacManEnv`. `copy.deepcopy` and `pickle` keep the whole state.

    Args:
        num_envs: The number of games.
        autoreset_mode: When a finished game starts again: an `AutoresetMode`, or its value.
        max_episode_steps: Truncates an episode after this many steps. As in `gymnasium.make`,
            `None` is the default of 10,000, and -1 is no limit.
        threads: How many threads share the games. The results are the same on any number.
        copy: If it is false, the boards are a read-only view that the next step or reset changes.
            That is much faster. Planes and windows are always new arrays.
    """

    def __init__(
        self,
        num_envs: int = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        threads: int = 1,
        copy: bool = True,
        observation: Literal["board", "planes", "window"] = "board",
        radius: int = 5,
        max_phases: int | None = None,
        maze_seeds: range = _common.ALL_SEEDS,
        render_mode: str | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        self.num_envs = num_envs
        self._mode = AutoresetMode(autoreset_mode)
        self.metadata = {**_common.PACMAN_METADATA, "autoreset_mode": self._mode}
        self.render_mode = _common.checked_render_mode(render_mode, self.metadata)
        max_steps = MAX_EPISODE_STEPS if max_episode_steps is None else max_episode_steps
        self._batch, self.single_observation_space = _common.pacman_batch(
            settings,
            observation,
            radius,
            maze_seeds,
            max_phases,
            games=num_envs,
            max_steps=None if max_steps == -1 else max_steps,
            threads=threads,
        )
        self.single_action_space = spaces.Discrete(_common.PACMAN_ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._gives_views = not copy and observation == "board"
        self._has_started = False
        self._all_games: Flags = np.ones(num_envs, np.bool_)
        self._finished: Flags = np.zeros(num_envs, np.bool_)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Bytes, dict[str, Any]]:
        """Starts all games again, or those that the array `options["reset_mask"]` chooses.

        With one seed, game `i` plays `seed + i`. A list gives each game its own.
        """
        seeds = self._seed_for_each(seed)
        chosen = np.array((options or {}).get("reset_mask", self._all_games))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask must be an array of {self.num_envs} booleans")
        if not (self._has_started or chosen.all()):
            raise ResetNeeded("the first reset must start every game")

        super().reset(seed=seeds[0])
        for index in np.flatnonzero(chosen).tolist():
            own = seeds[index]
            if own is not None or not self._has_started:
                own = _common.game_seed(own, self.np_random)
            self._batch.restart(index, own)
        self._has_started = True
        self._finished &= ~chosen
        return self._observe(), self._info_of(chosen)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Bytes, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Steps each game with its action. If it refuses the actions, no game changes."""
        if not self._has_started:
            raise ResetNeeded("call reset before step")
        if self._mode is AutoresetMode.DISABLED and self._finished.any():
            raise ResetNeeded(f"game {self._finished.argmax()} is finished, and autoreset is off")
        keys = np.asarray(actions)
        if keys.shape != (self.num_envs,) or keys.dtype.kind not in "iu":
            given = f"{keys.dtype} of shape {keys.shape}"
            raise ValueError(f"the actions must be {self.num_envs} integers, not {given}")

        self._batch.step(keys.astype(np.int64))
        if self._mode is AutoresetMode.NEXT_STEP:
            self._batch.restart_each(self._finished)
        rewards, terminated, truncated = self._batch.outcomes()
        self._finished = terminated | truncated
        final = {}
        if self._mode is AutoresetMode.SAME_STEP and self._finished.any():
            final = self._final_info()
            self._batch.restart_each(self._finished)
        # Read the info first: writing the observations pushes the games out of the cache.
        info = self._info() | final
        return self._observe(), rewards, terminated, truncated, info

    def render(self) -> tuple[Any, ...]:
        """Each game's board, as text or as pixels."""
        games = (self.game(index) for index in range(self.num_envs))
        return tuple(_common.render_pacman(game, self.render_mode) for game in games)

    def game(self, index: int) -> PacMan:
        """A copy of one of the games, to search from, to show or to save."""
        return self._batch.game(range(self.num_envs)[index])

    def _seed_for_each(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        given = range(seed, seed + self.num_envs) if isinstance(seed, int | np.integer) else seed
        seeds = [None if each is None else operator.index(each) for each in given]
        if len(seeds) != self.num_envs:
            raise ValueError(f"one seed is needed for each game: {self.num_envs}, not {len(seeds)}")
        if any(each is not None and each < 0 for each in seeds):
            raise ValueError("a seed must not be negative")
        return seeds

    def _observe(self) -> Bytes:
        return self._batch.view_boards() if self._gives_views else self._batch.observe_all()

    def _info(self) -> dict[str, Any]:
        """Every game's info. As in all of Gymnasium, `_name` tells which games have `name`."""
        info = self._batch.info_all()
        return info | {f"_{name}": self._all_games.copy() for name in info}

    def _info_of(self, chosen: Flags) -> dict[str, Any]:
        return {name: values * chosen for name, values in self._info().items()}

    def _final_info(self) -> dict[str, Any]:
        observations = np.full(self.num_envs, None, object)
        for index in np.flatnonzero(self._finished).tolist():
            observations[index] = self._batch.observe(index)
        return {
            "final_obs": observations,
            "_final_obs": self._finished.copy(),
            "final_info": self._info_of(self._finished),
            "_final_info": self._finished.copy(),
        }
