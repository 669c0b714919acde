"""The features through Python."""

import copy
import itertools
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium as gym
import numpy as np
from inputs import Input
from timing import seconds_of

import fliperama
from fliperama import Autopilot, BoardGame, Direction, Jogo, Maze, PacMan, Way

Features = dict[str, Callable[[], object]]

#: The moves in one call of a feature that plays.
MOVES = 200


def times(given: Input, folder: Path) -> dict[str, float]:
    game = fliperama.load(folder / "game.json")
    assert isinstance(game, PacMan)
    single = mazes(given, folder) | positions(game, folder) | records(game, folder)
    single |= turn_games(given)
    found = {name: seconds_of(work) for name, work in single.items()}
    for name, work in playing(given, game).items():
        found[name] = seconds_of(work) / MOVES
    for observation in ("board", "radar"):
        name = f"Pac-Man: a step and its {observation}, in a batch"
        found[name] = seconds_of(batch_steps(given, observation)) / MOVES / given.games
    return found


def mazes(given: Input, folder: Path) -> Features:
    text = (folder / "maze.txt").read_text()
    maze = Maze(text)
    builder = maze.to_builder()
    far_corner = (maze.width - 2, maze.height - 2)
    return {
        "Maze: generate": lambda: Maze.generate(given.width, given.height, 5),
        "Maze: read": lambda: Maze(text),
        "Maze: check for the assignment": lambda: Maze.check(text, assignment=True),
        "Maze: build from tiles": builder.build,
        "Maze: write": lambda: str(maze),
        "Maze: draw as SVG": maze._repr_svg_,
        "Maze: copy": lambda: copy.copy(maze),
        "Maze: path to a neighbour": lambda: maze.shortest_path((1, 1), (2, 1)),
        "Maze: path between corners": lambda: maze.shortest_path((1, 1), far_corner),
        "Maze: all distances": lambda: maze.distances_from((1, 1)),
    }


def positions(game: PacMan, folder: Path) -> Features:
    line = (folder / "view.json").read_text()
    setup = game.setup()
    drawn = gym.make("fliperama/PacMan-v0", setup=setup, render_mode="rgb_array")
    drawn.reset(seed=0)
    return {
        "Pac-Man: copy": game.copy,
        "Pac-Man: board": game.board,
        "Pac-Man: planes": game.planes,
        "Pac-Man: window": lambda: game.window(5),
        "Pac-Man: state": game.state,
        "Pac-Man: radar": game.radar,
        "Pac-Man: monsters": lambda: game.monsters,
        "Pac-Man: fruit": game.fruit,
        "Pac-Man: nearest fruit": game.nearest_fruit,
        "Pac-Man: state key and its hash": lambda: hash(game.state_key()),
        "Pac-Man: take the set-up": game.setup,
        "Pac-Man: start from a set-up": lambda: PacMan(0, setup=setup),
        "Pac-Man: write a bot's line": game.to_view,
        "Pac-Man: read a bot's line": lambda: PacMan.from_view(line),
        "Pac-Man: draw as text": lambda: str(game),
        "Pac-Man: draw as SVG": game._repr_svg_,
        "Pac-Man: `Setup.to_dict`": setup.to_dict,
        "Pac-Man: `rgb_array`": drawn.render,
    }


def records(game: PacMan, folder: Path) -> Features:
    plain = (folder / "game.json").read_text()
    with_notes = (folder / "notes.json").read_text()
    noted = fliperama.from_json(with_notes)
    assert isinstance(noted, PacMan)
    return {
        "Record: write": game.to_json,
        "Record: load": lambda: fliperama.from_json(plain),
        "Record: load with notes": lambda: fliperama.from_json(with_notes),
        "Record: every note": noted.notes,
        "Record: go to the middle": lambda: game.rewound(game.steps // 2),
        "Record: `history`": game.history,
        "Record: pickle and unpickle": lambda: pickle.loads(pickle.dumps(game)),
    }


def turn_games(given: Input) -> Features:
    board = BoardGame(5, squares=given.squares)
    jogo = Jogo(5)
    jogo.apostar(1)
    return {
        "Board game: copy and roll": lambda: board.copy().roll(),
        "Board game: draw as SVG": board._repr_svg_,
        "Vinte e Um: best play": jogo.analise,
    }


def playing(given: Input, game: PacMan) -> Features:
    size: dict[str, Any] = {"width": given.width, "height": given.height}
    keys = list(itertools.islice(itertools.cycle(Direction), MOVES))

    def steps() -> None:
        # A step of a game that is over would do nothing.
        played = PacMan(5, lives=9, **size)
        for key in keys:
            played.step(key)
        assert not played.is_over

    def autopilot_steps() -> None:
        played = PacMan(5, **size)
        autopilot = Autopilot()
        for _ in range(MOVES):
            played.step(autopilot(played))
        assert not played.is_over

    def successors() -> None:
        for key in keys:
            game.copy().begin_step(key)

    def turns(choose: Callable[[BoardGame], Way]) -> None:
        board = BoardGame(5, squares=given.squares, rounds=MOVES)
        for _ in range(MOVES):
            if board.is_over:
                board = BoardGame(5, squares=given.squares, rounds=MOVES)
            board.roll()
            board.move_piece(choose(board))

    def hands() -> None:
        jogo = Jogo(5)
        for _ in range(MOVES):
            jogo.apostar(1)
            if jogo.em_partida:
                jogo.escolher(fliperama.Opcao.MANTER)

    def evaluate() -> None:
        fliperama.evaluate(lambda _: None, [5], max_steps=MOVES, monsters=0, progress=False, **size)

    return {
        "Pac-Man: a step": steps,
        "Pac-Man: a step of the autopilot": autopilot_steps,
        "Pac-Man: a successor": successors,
        "Pac-Man: a step of a trial": evaluate,
        "Pac-Man: a step of the environment": environment_steps("PacMan", **size),
        "Board game: a turn": lambda: turns(lambda _: Way.CLOCKWISE),
        "Board game: a turn of the computer": lambda: turns(BoardGame.computer_way),
        "Board game: a step of the environment": environment_steps(
            "BoardGame", squares=given.squares
        ),
        "Vinte e Um: a hand": hands,
        "Vinte e Um: a step of the environment": environment_steps("VinteUm"),
    }


def environment_steps(name: str, **settings: Any) -> Callable[[], None]:
    env = gym.make(f"fliperama/{name}-v0", **settings)
    env.reset(seed=5)
    env.action_space.seed(5)
    actions = [int(env.action_space.sample()) for _ in range(MOVES)]

    def play() -> None:
        for action in actions:
            _, _, has_ended, was_stopped, _ = env.step(action)
            if has_ended or was_stopped:
                env.reset()

    return play


def batch_steps(given: Input, observation: str) -> Callable[[], None]:
    settings: dict[str, Any] = {"width": given.width, "height": given.height, "copy": False}
    envs = gym.make_vec("fliperama/PacMan-v0", given.games, observation=observation, **settings)
    envs.reset(seed=5)
    rows = [np.full(given.games, 1 + step % 4) for step in range(MOVES)]

    def play() -> None:
        for keys in rows:
            envs.step(keys)

    return play
