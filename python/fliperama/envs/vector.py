"""The native vector environment of `fliperama/PacMan-v0`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.utils import seeding
from gymnasium.vector import VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from fliperama import _registration
from fliperama._native import PacMan
from fliperama._typing import Unpack
from fliperama._values import Observation, Settings
from fliperama.envs import _common, _legacy, _levels
from fliperama.envs._common import Bytes

_registration.require_gymnasium(_registration.FOR_THE_VECTOR_ENVIRONMENT)
from gymnasium.vector import AutoresetMode  # noqa: E402

__all__ = ["PacManVectorEnv"]

Flags = NDArray[np.bool_]


class PacManVectorEnv(
    _common.CopiesItsGame,
    _common.NoticesNewGenerator,
    _legacy.ReadsOldPickles,
    VectorEnv[Bytes, ArrayLike, NDArray[Any]],
):
    """Many games of Pac-Man, stepped in Rust with the GIL released.

    With a list of seeds it gives exactly what `SyncVectorEnv` gives over `fliperama/PacMan-v0`. It
    takes the keywords of `PacManEnv`. Copies and pickles keep the whole state.

    Args:
        num_envs: The number of games.
        autoreset_mode: When a finished game starts again: an `AutoresetMode`, or its value.
        max_episode_steps: Truncates an episode after this many steps. As in `gymnasium.make`,
            `None` is the default of 10,000, and -1 is no limit.
        threads: How many threads share the games. The results are the same on any number.
        copy: If it is false, the observations are a read-only view that the next step or reset
            changes. That is much faster. Windows are always new arrays.
        disable_env_checker: It changes nothing, since there is no checker to disable.
    """

    def __init__(
        self,
        num_envs: int = 1,
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        threads: int = 1,
        copy: bool = True,
        observation: Observation = "board",
        radius: int = 5,
        max_phases: int | None = None,
        levels: _levels.Levels | None = None,
        capture_penalty: float = 0.0,
        step_cost: float = 0.0,
        tile_size: int | None = None,
        render_mode: str | None = None,
        disable_env_checker: bool | None = None,
        **settings: Unpack[Settings],
    ) -> None:
        if render_mode == "human":
            raise ValueError(
                'for render_mode="human", pass vectorization_mode="sync", or wrap an environment '
                'with render_mode="rgb_array" in gymnasium.wrappers.vector.HumanRendering'
            )
        self.num_envs = num_envs
        self._mode = AutoresetMode(autoreset_mode)
        self.metadata = {**_common.PACMAN_METADATA, "autoreset_mode": self._mode}
        self.render_mode = _common.checked_render_mode(render_mode, self.metadata)
        self._tile_size = _common.checked_tile_size(tile_size)
        if max_episode_steps is None:
            max_episode_steps = _registration.MAX_EPISODE_STEPS
        self._batch, self.single_observation_space = _common.pacman_batch(
            settings,
            observation,
            radius,
            max_phases,
            levels,
            (capture_penalty, step_cost),
            games=num_envs,
            max_steps=None if max_episode_steps == -1 else max_episode_steps,
            threads=threads,
            gives_views=not copy,
        )
        self.single_action_space = spaces.Discrete(_common.PACMAN_ACTIONS)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._gives_views = not copy
        self._has_started = False
        self._all_games: Flags = np.ones(num_envs, np.bool_)
        # Each game's own `np_random`, or only its seed until a level is drawn from it.
        self._generators: dict[int, np.random.Generator | int] = {}

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Bytes, dict[str, Any]]:
        """Starts all games again, or those that the array `options["reset_mask"]` chooses.

        One seed gives games that are unrelated to those of any other seed. A list gives each game
        its own. The option `level` or `setup` is for every game that starts.
        """
        start = _levels.start_of(options, "reset_mask")
        seeds = _common.seed_for_each(seed, self.num_envs)
        chosen = np.array((options or {}).get("reset_mask", self._all_games))
        if chosen.shape != (self.num_envs,) or chosen.dtype != np.bool_:
            raise ValueError(f"reset_mask must be an array of {self.num_envs} booleans")

        super().reset(seed=int(seed) if isinstance(seed, int | np.integer) else seeds[0])
        self._restart({index: seeds[index] for index in np.flatnonzero(chosen).tolist()}, start)
        return self._observe(), self._info_of(chosen, self._batch.info_all())

    def step(
        self, actions: ArrayLike
    ) -> tuple[Bytes, NDArray[np.float64], Flags, Flags, dict[str, Any]]:
        """Steps each game with its action. If it refuses the actions, no game changes."""
        if not self._has_started:
            raise ResetNeeded("call reset before step")
        if self._mode is AutoresetMode.DISABLED and (waiting := self._batch.waiting()):
            raise ResetNeeded(f"game {waiting[0]} is finished, and autoreset is off")
        keys = np.asarray(actions)
        if keys.shape != (self.num_envs,) or keys.dtype.kind not in "iu":
            given = f"{keys.dtype} of shape {keys.shape}"
            raise ValueError(f"the actions must be {self.num_envs} integers, not {given}")

        restarts_at_once = self._mode is AutoresetMode.SAME_STEP
        rewards, terminated, truncated, last = self._batch.step(
            keys.astype(np.int64), restarts_at_once, self._draw
        )
        # Read the info first: writing the observations pushes the games out of the cache.
        info = self._with_masks(self._batch.info_all())
        if last:
            info |= self._final_info(terminated | truncated, *last)
        return self._observe(), rewards, terminated, truncated, info

    def set_levels(self, levels: _levels.Levels | None) -> None:
        """Replaces the levels from each game's next episode on, as a curriculum does."""
        self._batch.set_levels(_levels.checked(levels))

    def render(self) -> tuple[Any, ...]:
        """Each game's board, as text or as pixels."""
        return self.call("render")

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Calls `reset`, `render` or `set_levels`, or gives each game's attribute of this name."""
        if name == "set_levels":
            self.set_levels(*args, **kwargs)
            return (None,) * self.num_envs
        found = (self._attribute(index, name) for index in range(self.num_envs))
        return tuple(each(*args, **kwargs) if callable(each) else each for each in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        """Each game's attribute of this name, such as its `game` or its `action_space`."""
        return self.call(name)

    def close_extras(self, **kwargs: Any) -> None:
        """Ends the threads."""
        # Gymnasium also closes an environment whose options were refused.
        if hasattr(self, "_batch"):
            self._batch.close()

    def game(self, index: int) -> PacMan:
        """A copy of one of the games, to search from, to show or to save."""
        return self._batch.game(range(self.num_envs)[index])

    def _restart(self, seeds: dict[int, int | None], start: dict[str, Any]) -> None:
        """Starts the games of these indices again."""
        is_every_game = len(seeds) == self.num_envs
        if not (self._has_started or is_every_game):
            raise ResetNeeded("the first reset must start every game")
        if self._has_new_generator:
            self._generators.clear()
        self._generators.update((index, own) for index, own in seeds.items() if own is not None)
        has_levels = self._batch.has_levels()
        follows_sequence = self._has_started and not self._has_new_generator

        def game_seed(index: int, own: int | None) -> int | None:
            if has_levels:
                return self._draw(index)
            if own is None and follows_sequence:
                return None
            return _common.game_seed(own, self.np_random)

        self._batch.restart([(each[0], game_seed(*each)) for each in seeds.items()], **start)
        if is_every_game:
            self._has_started, self._has_new_generator = True, False

    def _draw(self, index: int) -> int:
        """The seed that decides the level and the luck of a game's next episode."""
        own = self._generators.get(index)
        if not isinstance(own, np.random.Generator):
            seed = _common.game_seed(None, self.np_random) if own is None else own
            own = self._generators[index] = seeding.np_random(seed)[0]
        return _common.game_seed(None, own)

    def _attribute(self, index: int, name: str) -> Any:
        """What one game's own environment would have under this name."""
        match name:
            case "game":
                return self.game(index)
            case "render":
                return lambda: _common.render_pacman(
                    self.game(index), self.render_mode, self._tile_size
                )
            case "reset":
                return partial(self._reset_one, index)
            case "action_space" | "observation_space":
                return getattr(self, f"single_{name}")
        if name.startswith("np_random") or callable(shared := getattr(self, name)):
            raise AttributeError(
                f"{name} belongs to all the games together. For games that each have their own, "
                "use SyncVectorEnv or DummyVecEnv"
            )
        return shared

    def _reset_one(
        self, index: int, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Bytes, dict[str, Any]]:
        self._restart({index: _common.checked_seed(seed)}, _levels.start_of(options))
        return self._batch.observe(index)

    def _observe(self) -> Bytes:
        return self._batch.view_all() if self._gives_views else self._batch.observe_all()

    def _with_masks(self, info: dict[str, Any]) -> dict[str, Any]:
        """As in all of Gymnasium, `_name` tells which games have `name`."""
        return info | {f"_{name}": self._all_games.copy() for name in info if "level" not in name}

    def _info_of(self, chosen: Flags, info: dict[str, Any]) -> dict[str, Any]:
        return {name: values * chosen for name, values in self._with_masks(info).items()}

    def _final_info(
        self, finished: Flags, last: list[Bytes], info: dict[str, Any]
    ) -> dict[str, Any]:
        observations = np.full(self.num_envs, None, object)
        for index, observation in zip(np.flatnonzero(finished).tolist(), last, strict=True):
            observations[index] = observation
        return {
            "final_obs": observations,
            "_final_obs": finished.copy(),
            "final_info": self._info_of(finished, info),
            "_final_info": finished,
        }
