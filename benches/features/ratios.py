"""Calls that must stay cheap beside another call, in Python on a maze of 200x200."""

import copy
import json
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

from timing import seconds_of

from fliperama import Autopilot, PacMan


@dataclass(frozen=True)
class Ratio:
    name: str
    work: Callable[[], object]
    yardstick: Callable[[], object]
    limit: float


def all_ratios() -> list[Ratio]:
    game = PacMan(1, width=200, height=200)
    autopilot = Autopilot()
    for _ in range(100):
        game.step(autopilot(game))
    line = game.to_view()
    maze = game.maze
    start, neighbor, *_, farthest = maze.distances_from(maze.start)
    return [
        Ratio(
            "`distance` to a neighbour, over that to the farthest tile",
            lambda: maze.distance(start, neighbor),
            lambda: maze.distance(start, farthest),
            limit=0.1,
        ),
        Ratio(
            "The same for `shortest_path`",
            lambda: maze.shortest_path(start, neighbor),
            lambda: maze.shortest_path(start, farthest),
            limit=0.1,
        ),
        Ratio(
            "`PacMan.from_view`, over `json.loads` of the same line",
            lambda: PacMan.from_view(line),
            lambda: json.loads(line),
            limit=15,
        ),
        Ratio(
            "`copy.copy` of a maze, over that of a game",
            lambda: copy.copy(maze),
            lambda: copy.copy(game),
            limit=2,
        ),
    ]


def print_and_check() -> bool:
    """Prints the median of five ratios for each, and says whether all are within their limits."""
    print("| In Python, at 200x200 | Ratio | Limit |\n|---|---|---|")
    are_within = True
    for ratio in all_ratios():
        measured = median(seconds_of(ratio.work) / seconds_of(ratio.yardstick) for _ in range(5))
        print(f"| {ratio.name} | {measured:.2g} | {ratio.limit} |")
        are_within &= measured <= ratio.limit
    return are_within
