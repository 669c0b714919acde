"""The native vector environment for Stable-Baselines3, which has an interface of its own."""

from collections.abc import Sequence
from itertools import compress
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices, VecEnvStepReturn

from fliperama.envs import _common, _levels
from fliperama.envs.vector import PacManVectorEnv

__all__ = ["PacManVecEnv"]


class PacManVecEnv(_common.CopiesItsGame, VecEnv):
    """Many games of Pac-Man as a `VecEnv`. It takes the keywords of `PacManVectorEnv`.

    On the same seeds it gives what `DummyVecEnv` gives over `fliperama/PacMan-v0`. Each game has
    its own `game`, `reset` and `render`. Other attributes are shared, and other methods are
    refused.
    """

    def __init__(self, num_envs: int, **options: Any) -> None:
        # Stable-Baselines3 keeps each observation across the next step, so it needs copies.
        self._env = PacManVectorEnv(num_envs, autoreset_mode="SameStep", copy=True, **options)
        self._actions: NDArray[Any] = np.zeros(num_envs, np.int64)
        super().__init__(
            num_envs, self._env.single_observation_space, self._env.single_action_space
        )
        self.metadata = self._env.metadata

    def seed(self, seed: int | Sequence[int | None] | None = None) -> Sequence[int | None]:
        """Seeds the next reset, as `PacManVectorEnv.reset` does, and gives each game's seed."""
        if seed is None:
            seed = super().seed()[0]
        self._seeds = _common.seed_for_each(seed, self.num_envs)
        return self._seeds

    def reset(self) -> NDArray[np.uint8]:
        if any(self._options):
            each = enumerate(zip(self._seeds, self._options, strict=True))
            if not self._env._has_started:
                self._env.reset()
            starts = [self._env._reset_one(n, seed=seed, options=own) for n, (seed, own) in each]
            observations = np.stack([observation for observation, _ in starts])
            self.reset_infos = [info for _, info in starts]
        else:
            observations, info = self._env.reset(seed=self._seeds)
            self.reset_infos = _split(info)
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, terminated, truncated, info = self._env.step(self._actions)
        finished, infos = terminated | truncated, _split(info)
        for index in np.flatnonzero(finished).tolist():
            self.reset_infos[index] = infos[index]
            infos[index] = _split(info["final_info"], slice(index, index + 1))[0]
            infos[index]["terminal_observation"] = info["final_obs"][index]
        for each, is_cut_short in zip(infos, (truncated & ~terminated).tolist(), strict=True):
            each["TimeLimit.truncated"] = is_cut_short
        return observations, rewards.astype(np.float32), finished, infos

    def set_levels(self, levels: _levels.Levels | None) -> None:
        """Replaces the levels from each game's next episode on, as a curriculum does."""
        self._env.set_levels(levels)

    def close(self) -> None:
        self._env.close()

    def get_images(self) -> list[NDArray[np.uint8] | None]:
        return list(self._env.render())

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        games = range(self.num_envs)
        return [
            self._env._attribute(games[index], attr_name) for index in self._get_indices(indices)
        ]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        if not self._is_every_game(indices):
            raise ValueError("an attribute cannot be set for only some of the games")
        setattr(self._env, attr_name, value)

    def env_method(
        self,
        method_name: str,
        *method_args: Any,
        indices: VecEnvIndices = None,
        **method_kwargs: Any,
    ) -> list[Any]:
        if method_name == "set_levels" and self._is_every_game(indices):
            return list(self._env.call(method_name, *method_args, **method_kwargs))
        methods = self.get_attr(method_name, indices)
        return [method(*method_args, **method_kwargs) for method in methods]

    def env_is_wrapped(
        self, wrapper_class: type[gym.Wrapper[Any, Any, Any, Any]], indices: VecEnvIndices = None
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def _is_every_game(self, indices: VecEnvIndices) -> bool:
        games = range(self.num_envs)
        return {games[index] for index in self._get_indices(indices)} == set(games)


def _split(info: dict[str, Any], games: slice = slice(None)) -> list[dict[str, Any]]:
    """Turns a vector environment's info into a dictionary for each of these games."""
    rows = zip(*(info[name][games].tolist() for name in ("score", "phase", "lives")), strict=True)
    infos = [{"score": score, "phase": phase, "lives": lives} for score, phase, lives in rows]
    if "level" in info:
        levels = zip(infos, info["level"][games].tolist(), strict=True)
        for each, level in compress(levels, info["_level"][games].tolist()):
            each["level"] = level
    return infos
