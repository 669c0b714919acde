"""What several environments share."""

from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from fliperama import _pictures
from fliperama._native import Batch, PacMan
from fliperama._values import Settings, Tile

Bytes: TypeAlias = NDArray[np.uint8]

#: How many seeds there are. Gymnasium takes larger numbers too, and they wrap round.
SEEDS = 2**64
ALL_SEEDS = range(SEEDS)
PACMAN_ACTIONS = 5
PACMAN_METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 8}


def checked_render_mode(mode: str | None, metadata: dict[str, Any]) -> str | None:
    if mode is not None and mode not in metadata["render_modes"]:
        raise ValueError(f"render_mode must be one of {metadata['render_modes']}, not {mode!r}")
    return mode


def game_seed(seed: int | None, generator: np.random.Generator) -> int:
    """The seed that was given, or else one from the generator."""
    return int(generator.integers(SEEDS, dtype=np.uint64)) if seed is None else seed % SEEDS


def pacman_batch(
    settings: Settings,
    observation: str,
    radius: int,
    maze_seeds: range,
    max_phases: int | None,
    *,
    games: int = 1,
    max_steps: int | None = None,
    threads: int = 1,
) -> tuple[Batch, spaces.Box]:
    """Starts a batch, and gives it with the space of one game's observations."""
    if not isinstance(maze_seeds, range) or maze_seeds.step != 1 or not maze_seeds:
        raise ValueError(f"maze_seeds must be a range of consecutive seeds, not {maze_seeds!r}")
    settings.setdefault("independent_draws", True)
    model, seeds = PacMan(0, **settings), (maze_seeds[0], maze_seeds[-1])
    batch = Batch(model, games, observation, radius, seeds, max_steps, max_phases, threads)
    highest = 1 if observation == "planes" else int(max(Tile))
    return batch, spaces.Box(0, highest, batch.observe(0).shape, np.uint8)


def render_pacman(game: PacMan, mode: str | None) -> str | Bytes | None:
    if mode is None:
        return None
    return str(game) if mode == "ansi" else _pictures.rgb(game.board())
