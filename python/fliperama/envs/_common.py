"""What several environments share."""

import copy
import operator
from collections.abc import Sequence
from typing import Any, TypeAlias, TypeVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from typing_extensions import Self

from fliperama import _registration
from fliperama._native import GameBatch, Maze, PacMan
from fliperama._values import Settings, Tile
from fliperama.envs import _levels, _pacman_pixels
from fliperama.envs._levels import SEEDS

_registration.require_gymnasium(_registration.FOR_ANY_ENVIRONMENT)

Bytes: TypeAlias = NDArray[np.uint8]
T = TypeVar("T")

PACMAN_ACTIONS = 5
PACMAN_METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 8}
_DEFAULT_TILE_SIZE = 12
_TILE_SIZES = range(4, 65)


class CopiesItsGame:
    """Makes `copy.copy` give an environment with a game of its own, as it does for a game."""

    def __copy__(self) -> Self:
        return copy.deepcopy(self)


class NoticesNewGenerator:
    """Resets follow a sequence of seeds, which must start anew when `np_random` is replaced."""

    _has_new_generator = False

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__(name, value)
        if name == "np_random":
            self._has_new_generator = True


def checked_render_mode(mode: str | None, metadata: dict[str, Any]) -> str | None:
    if mode is not None and mode not in metadata["render_modes"]:
        raise ValueError(f"render_mode must be one of {metadata['render_modes']}, not {mode!r}")
    return mode


def game_seed(seed: int | None, generator: np.random.Generator) -> int:
    """The seed that was given, or else one from the generator."""
    return int(generator.integers(SEEDS, dtype=np.uint64)) if seed is None else seed % SEEDS


def checked_seed(seed: int | None) -> int | None:
    if seed is not None and (seed := operator.index(seed)) < 0:
        raise ValueError(f"a seed must not be negative, not {seed}")
    return seed


def seed_for_each(seed: int | Sequence[int | None] | None, games: int) -> list[int | None]:
    """The seeds of a vector environment's games."""
    if seed is None:
        return [None] * games
    if isinstance(seed, int | np.integer):
        # With `seed + i`, runs on the seeds 0 and 1 would share all of their games but one.
        return list(
            np.random.SeedSequence(checked_seed(seed)).generate_state(games, np.uint64).tolist()
        )
    seeds = [checked_seed(each) for each in seed]
    if len(seeds) != games:
        raise ValueError(f"one seed is needed for each game: {games}, not {len(seeds)}")
    return seeds


def pacman_batch(
    settings: Settings,
    observation: str,
    radius: int,
    max_phases: int | None,
    levels: _levels.Levels | None,
    costs: tuple[float, float],
    *,
    games: int = 1,
    max_steps: int | None = None,
    threads: int = 1,
    gives_views: bool = False,
) -> tuple[GameBatch, spaces.Box]:
    """Starts a batch, and gives it with the space of one game's observations."""
    checked = _levels.checked(levels)
    if checked is not None:
        mazes = [level for level in checked if isinstance(level, Maze)]
        names = ["maze", "setup", "maze_seed", *(["width", "height"] if mazes else [])]
        rivals = [name for name in names if settings.get(name) is not None]
        if rivals:
            raise ValueError(f"give only one of levels and {rivals[0]}")
        if mazes:
            # The observations have this maze's size, and room for its monsters.
            settings["maze"] = max(mazes, key=lambda maze: len(maze.monster_starts))
    limits = (max_steps, max_phases, threads)
    model = PacMan(0, **settings)
    batch = GameBatch(model, games, observation, radius, *limits, *costs, gives_views)
    batch.set_levels(checked)
    highest = {"planes": 1, "radar": 1, "state": 255}.get(observation, int(max(Tile)))
    return batch, spaces.Box(0, highest, batch.observe(0)[0].shape, np.uint8)


def checked_tile_size(size: int | None) -> int:
    size = _DEFAULT_TILE_SIZE if size is None else operator.index(size)
    if size not in _TILE_SIZES:
        least, most = _TILE_SIZES[0], _TILE_SIZES[-1]
        raise ValueError(f"tile_size={size} is out of range: it must be from {least} to {most}")
    return size


def render_pacman(game: PacMan, mode: str | None, tile_size: int) -> str | Bytes | None:
    if mode != "rgb_array":
        return None if mode is None else str(game)
    return _pacman_pixels.rgb(game, tile_size)
