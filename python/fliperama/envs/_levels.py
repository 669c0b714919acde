"""Reading the levels of Pac-Man's environments, and the options of a `reset`."""

import operator
import warnings
from collections.abc import Collection, Mapping
from typing import Any, SupportsIndex, TypeAlias

from fliperama._native import Maze

#: How many seeds there are. Gymnasium takes larger numbers too, and they wrap round.
SEEDS = 2**64

#: Consecutive seeds. JSON can hold the second form: `{"start": 0, "stop": 1000}`.
Span: TypeAlias = range | Mapping[str, int]
#: A seed, which may be a string of digits as in a record, or a maze, which may be its text.
Level: TypeAlias = SupportsIndex | str | Maze
Levels: TypeAlias = Span | Collection[Level]
#: What the native batch takes: the ends of a span, or a list of one kind.
Checked: TypeAlias = tuple[int, int] | list[int] | list[Maze]


def _first_and_last(given: Span) -> tuple[int, int]:
    """The ends of a span of seeds."""
    span = given
    if isinstance(given, Mapping) and given.keys() == {"start", "stop"}:
        span = range(given["start"], given["stop"])
    if not isinstance(span, range) or span.step != 1 or not 0 <= span.start < span.stop <= SEEDS:
        raise ValueError(
            f"levels must be one or more consecutive seeds from 0 to {SEEDS - 1}, "
            f'as a range or as {{"start": 0, "stop": 1000}}, not {given!r}'
        )
    return span[0], span[-1]


def checked(levels: Levels | None) -> Checked | None:
    if levels is None:
        return None
    if isinstance(levels, Mapping) or (isinstance(levels, range) and levels.step == 1):
        return _first_and_last(levels)
    if isinstance(levels, str) or not isinstance(levels, Collection):
        raise ValueError(
            f"levels must be a list of seeds, a span of seeds or a list of mazes, not {levels!r}"
        )
    each = [_read(f"levels[{index}]", level) for index, level in enumerate(levels)]
    seeds = [level for level in each if isinstance(level, int)]
    mazes = [level for level in each if isinstance(level, Maze)]
    if seeds and mazes:
        raise ValueError("levels must be all seeds or all mazes")
    return seeds or mazes


def warn_of_unknown(options: Mapping[str, Any] | None, known: list[str]) -> None:
    if unknown := [key for key in options or {} if key not in known]:
        warnings.warn(f"reset ignores the options {unknown}: it knows {known}", stacklevel=2)


def start_of(options: Mapping[str, Any] | None, *others: str) -> dict[str, Any]:
    """Turns the options of a reset into keywords for the batch. The caller reads the `others`."""
    warn_of_unknown(options, ["level", "setup", *others])
    options = options or {}
    level, setup = options.get("level"), options.get("setup")
    if level is None:
        return {"setup": setup}
    if setup is not None:
        raise ValueError("give reset a level or a setup, but not both")
    level = _read("level", level)
    return {"maze" if isinstance(level, Maze) else "level": level}


def _read(name: str, level: Any) -> int | Maze:
    if isinstance(level, Maze):
        return level
    try:
        if isinstance(level, str) and not level.isdecimal():
            return Maze(level)
        seed = int(level) if isinstance(level, str) else operator.index(level)
    except TypeError:
        raise ValueError(f"{name} must be a seed or a maze, not {level!r}") from None
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
    if not 0 <= seed < SEEDS:
        raise ValueError(f"{name}={seed} is out of range: it must be from 0 to {SEEDS - 1}")
    return seed
