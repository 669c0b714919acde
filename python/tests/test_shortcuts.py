"""The calls that take a quick way give what the plain way gives, and do take it."""

import copy
import dataclasses
import json
import pickle
import sys
from collections.abc import Callable
from types import FrameType

import numpy as np
import pytest

from fliperama import Autopilot, BoardGame, Direction, Jogo, Maze, Monster, Opcao, PacMan, Way
from fliperama.envs import _board_view, _pacman_pixels


def python_calls_in(work: Callable[[], object]) -> list[str]:
    """The names of the Python functions that `work` calls, once its caches are full."""
    names = []

    def note(frame: FrameType, event: str, _: object) -> None:
        if event == "call":
            names.append(frame.f_code.co_name)

    work()
    sys.setprofile(note)
    try:
        work()
    finally:
        sys.setprofile(None)
    return names[1:]


def test_a_maze_is_its_own_copy() -> None:
    maze = Maze.generate(20, 20, 1)
    assert copy.copy(maze) is maze
    assert copy.deepcopy(maze) is maze


def test_plain_data_is_made_without_running_python_code() -> None:
    game = PacMan(1)
    board = BoardGame(1)
    board.roll()
    assert python_calls_in(lambda: game.monsters) == []
    assert python_calls_in(lambda: board.copy().move_piece(Way.CLOCKWISE)) == []


def test_such_data_is_like_that_which_its_class_makes() -> None:
    monster = PacMan(1).monsters[0]
    plain = Monster(monster.position, monster.heading, monster.character, monster.harmless_steps)
    assert monster == plain == pickle.loads(pickle.dumps(monster))
    assert hash(monster) == hash(plain)
    with pytest.raises(dataclasses.FrozenInstanceError):
        monster.harmless_steps = 1  # type: ignore[misc]


def test_to_dict_is_a_copy_that_does_not_visit_each_fruit() -> None:
    setup = PacMan(1).setup()
    plain = dataclasses.asdict(setup)
    plain["maze"] = str(setup.maze)
    for monster in plain["monsters"]:
        monster["character"] = monster["character"].value
    fields = setup.to_dict()
    assert json.dumps(fields) == json.dumps(plain)
    assert len(python_calls_in(setup.to_dict)) < len(setup.fruit) / 4

    fields["fruit"].clear()
    fields["monsters"][0].clear()
    assert setup == PacMan(1).setup()


def test_equal_moves_share_a_call_in_the_history() -> None:
    game = PacMan(1)
    for key in [Direction.UP, None, Direction.UP]:
        game.step(key)
    history = game.history()
    assert history == [("step", (Direction.UP,)), ("step", (None,)), ("step", (Direction.UP,))]
    assert history[0] is history[2]


def test_the_history_has_more_bets_than_are_shared() -> None:
    jogo = Jogo(1, deposito=10_000)
    bets = [*range(1, 30), *range(1, 30)]
    for bet in bets:
        jogo.apostar(bet)
        if jogo.em_partida:
            jogo.escolher(Opcao.MANTER)
    calls = [arguments[0] for method, arguments in jogo.history() if method == "apostar"]
    assert [bet.centavos for bet in calls] == [100 * bet for bet in bets]


@pytest.mark.parametrize("radius", [0, 3, 25])
def test_an_agent_sees_the_squares_of_the_whole_board(radius: int) -> None:
    game = BoardGame(3, squares=10, players=3, rounds=40)
    while not game.is_over:
        game.roll()
        game.move_piece(game.computer_way())
        board = game.board
        first = game.pieces[2] - 1 - radius
        squares = [board[(first + offset) % len(board)] for offset in range(2 * radius + 1)]
        view = _board_view.view(game, 2, radius)
        assert view[2] == len(board)
        assert list(view[-len(squares) :]) == [".bBcCaA".index(square) for square in squares]


@pytest.mark.parametrize("side", [1, 3, 8])
def test_each_tile_of_a_picture_has_its_own_pixels(side: int) -> None:
    game = PacMan(1, width=19, height=15)
    for _ in range(30):
        game.step(Autopilot()(game))
    field = _pacman_pixels.rgb(game, side)[2 * side :]
    covered = {game.position, *(monster.position for monster in game.monsters)}
    for (y, x), tile in np.ndenumerate(game.board()):
        pixels = field[y * side : (y + 1) * side, x * side : (x + 1) * side]
        assert (x, y) in covered or np.array_equal(pixels, _pacman_pixels._tiles(side)[tile])
    assert not {"_monster", "_pacman", "_tiles"} & set(
        python_calls_in(lambda: _pacman_pixels.rgb(game, side))
    )
