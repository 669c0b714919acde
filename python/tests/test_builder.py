"""Building and checking mazes."""

import copy
import pickle

import numpy as np
import pytest

from fliperama import Maze, MazeBuilder, Tile


def test_a_maze_is_built_tile_by_tile() -> None:
    builder = MazeBuilder(7, 1)
    for x, tile in enumerate([Tile.FRUIT, Tile.FLOOR, Tile.SPECIAL_FRUIT], 2):
        builder.set_tile((x, 0), tile)
    builder.set_start((1, 0))
    builder.add_monster((5, 0))
    assert builder.build() == Maze("%P. oG%")
    assert (builder.width, builder.height, builder.tile((2, 0))) == (7, 1, Tile.FRUIT)
    assert builder == Maze("%P. oG%").to_builder()


def test_an_array_becomes_a_maze() -> None:
    builder = MazeBuilder.from_rows(np.array([[1, 0, 2], [1, 1, 3]], np.uint8))
    builder.set_start((1, 0))
    assert str(builder.build()) == "%P.\n%%o"


def test_faults_are_listed_with_their_places() -> None:
    whole = Maze("%P...%").to_builder()
    builder = copy.copy(whole)
    builder.set_tile((2, 0), Tile.WALL)
    assert (str(builder), whole.check()) == ("%P%..%", [])
    assert [(it.kind, it.position) for it in builder.check()] == [
        ("unreachable_fruit", (x, 0)) for x in (3, 4)
    ]
    with pytest.raises(ValueError, match="out of Pac-Man's reach"):
        builder.build()
    [fault] = Maze.check("\n%P.%.%")
    assert (fault.line, fault.column) == (2, 5)
    assert str(fault).startswith("line 2, column 5")


def test_the_assignment_asks_for_more() -> None:
    assert Maze.check(str(Maze.generate(40, 40, 7)), assignment=True) == []
    small = Maze.generate(20, 20, 7).to_builder()
    assert [fault.kind for fault in small.check(assignment=True)] == ["wrong_size"]


@pytest.mark.parametrize(
    ("position", "tile", "cause"),
    [((9, 0), 0, "outside the maze"), ((-1, 0), 0, "-1"), ((0, 0), Tile.PACMAN, "not 4")],
)
def test_a_bad_tile_changes_nothing(position: tuple[int, int], tile: int, cause: str) -> None:
    builder = MazeBuilder(3, 3)
    with pytest.raises(ValueError, match=cause):
        builder.set_tile(position, tile)
    assert builder == MazeBuilder(3, 3)


def test_a_builder_is_pickled_with_its_faults() -> None:
    builder = MazeBuilder(9, 9)
    assert pickle.loads(pickle.dumps(builder)) == builder
    builder = MazeBuilder.from_rows([[0, 0, 0, 0], [0, 1, 2, 3], [0, 0, 0, 0]])
    builder.set_start((0, 1))
    builder.add_monster((3, 2))
    assert pickle.loads(pickle.dumps(builder)) == builder
