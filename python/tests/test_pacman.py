"""Mazes and Pac-Man."""

import copy
import dataclasses
import json
import math
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import fliperama
from fliperama import Autopilot, Character, Direction, Events, Maze, MonsterSetup, PacMan, Tile

UP, LEFT, DOWN, RIGHT = Direction
ROOM = "%%%%%\n P.o \n%%G%%"


def test_a_maze_gives_its_geometry() -> None:
    maze = Maze(ROOM)
    assert (maze.width, maze.height, maze.start, maze.fruit_count) == (5, 3, (1, 1), 2)
    assert maze.monster_starts == [(2, 2)]
    assert [maze.tile((x, 1)) for x in (-1, 0, 2, 3, 5)] == [
        None,
        Tile.FLOOR,
        Tile.FRUIT,
        Tile.SPECIAL_FRUIT,
        None,
    ]
    assert maze.exits((2, 1)) == [LEFT, DOWN, RIGHT]
    assert (maze.neighbor((0, 1), LEFT), maze.neighbor((0, 1), UP)) == ((4, 1), None)
    assert (maze.distance((1, 1), (4, 1)), maze.distance((1, 1), (0, 0))) == (2, None)
    assert maze.shortest_path((1, 1), (2, 2)) == [RIGHT, DOWN]
    assert list(maze.distances_from((1, 1)).values()) == [0, 1, 1, 2, 2, 2]


def test_a_maze_is_a_value() -> None:
    maze = Maze.generate(21, 17, 7)
    assert len({maze, Maze(str(maze)), pickle.loads(pickle.dumps(maze)), copy.copy(maze)}) == 1
    assert maze == PacMan(7, width=21, height=17).maze != Maze.generate(21, 17, 8)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_maze_file_reads_as_windows_saves_it(tmp_path: Path, encoding: str) -> None:
    (tmp_path / "maze").write_bytes(ROOM.replace("\n", "\r\n").encode(encoding))
    assert Maze.load(tmp_path / "maze") == Maze(ROOM)


def test_a_bad_maze_names_the_cause(tmp_path: Path) -> None:
    with pytest.raises(ValueError, match="line 2, column 3"):
        Maze("%%%%\n%P?.\n%%%%")
    (tmp_path / "maze").write_bytes(b"%" * (2**20 + 1))
    with pytest.raises(ValueError, match="too large"):
        Maze.load(tmp_path / "maze")


def test_a_step_gives_its_events() -> None:
    game = PacMan(0, maze="%P.o%", fruit_points=3, phase_bonus=10)
    assert game.step(UP) == Events(0)
    assert (game.wanted, game.heading, game.exits()) == (UP, None, [RIGHT])
    assert game.step(np.int8(RIGHT)) is Events.FRUIT
    assert (game.position, game.heading, game.fruit_left, game.tile((2, 0))) == (
        (2, 0),
        RIGHT,
        1,
        Tile.FLOOR,
    )
    assert game.step() == Events.FRUIT | Events.SPECIAL_FRUIT | Events.NEW_PHASE
    assert (game.score, game.steps, game.phase) == (16, 3, 2)


def test_captures_cost_lives() -> None:
    game = PacMan(0, maze="%.PG%", lives=2)
    assert (game.step(RIGHT), game.lives, game.is_over) == (Events.LOST_LIFE, 1, False)
    assert (game.step(RIGHT), game.lives, game.is_over) == (Events.CAUGHT, 0, True)
    assert (game.step(RIGHT), len(game.history())) == (Events(0), 2)


def test_a_capture_names_its_monster() -> None:
    game = PacMan(0, maze="%G%.PG%", lives=2)
    captures = [game.capture]
    for key in (RIGHT, None):
        game.step(key)
        captures.append(game.capture)
    assert captures == [None, fliperama.Capture((5, 0), 1, Character.AMBUSHER), None]


def test_what_a_search_asks() -> None:
    game = PacMan(0, maze="%o  P.%")
    assert (game.fruit(), game.nearest_fruit()) == ([(1, 0), (5, 0)], (5, 0))
    game.step(RIGHT)
    assert (game.fruit(), game.nearest_fruit(), game.phases_cleared) == ([(1, 0)], (1, 0), 0)
    for _ in range(4):
        game.step(LEFT)
    assert (game.fruit_left, game.phases_cleared) == (2, 1)
    assert [key.opposite for key in Direction] == [DOWN, RIGHT, UP, LEFT]


def test_the_three_observations() -> None:
    game = PacMan(0, maze=ROOM)
    assert game.board().tolist() == [[1, 1, 1, 1, 1], [0, 4, 2, 3, 0], [1, 1, 6, 1, 1]]
    assert game.window(1).tolist() == [[1, 1, 1], [0, 4, 2], [1, 1, 6]]
    assert np.array_equal(game.planes(), [game.board() == tile for tile in Tile])
    assert str(game) == f"{ROOM}\nscore 0, phase 1, lives 1, steps 0"


def test_settings_override_the_difficulty() -> None:
    hard, custom = (
        PacMan(0, difficulty="hard"),
        PacMan(0, difficulty="hard", monsters=1, monster_speed=9),
    )
    assert (len(hard.monsters), hard.monster_speed) == (5, 70)
    assert (len(custom.monsters), custom.monster_speed) == (1, 9)
    assert [monster.character for monster in hard.monsters[:4]] == list(Character)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"seed": -1}, "seed=-1 is out of range: it must be from 0 to 18446744073709551615"),
        ({"seed": 2**64}, "seed=18446744073709551616 is out of range"),
        ({"seed": 2**200}, "seed=<a huge number> is out of range"),
        ({"fruit_points": -1}, "fruit_points must be .* from 0 to 1000000, not -1"),
        ({"phase_bonus": 1_000_001}, "phase_bonus must be .* from 0 to 1000000, not 1000001"),
        ({"maze": "mazes/x.lay"}, "To read a file, use Maze.load"),
        ({"setup": {"maze": ROOM}}, "field repeats_maze: it is missing"),
        ({"difficulty": "tough"}, "easy, normal or hard"),
        ({"width": 14}, "width must be .* from 15 to 256, not 14"),
        ({"height": -1}, "height must be .* from 15 to 256, not -1"),
        ({"monsters": 33}, "monsters must be .* from 0 to 32, not 33"),
        ({"monster_speed": 0}, "from 1 to 100"),
        ({"lives": 10}, "from 1 to 9"),
        ({"maze": "%P%"}, "fruit"),
        ({"maze": ROOM, "height": 20}, "height cannot be given with maze"),
        ({"maze": ROOM, "monsters": 2}, "monsters cannot be given with maze"),
    ],
)
def test_a_bad_setting_names_the_cause(settings: dict[str, Any], cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        PacMan(**settings)


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (PacMan(0).reseed, "seed"),
        (PacMan(0).rewound, "count"),
        (PacMan(0).window, "radius"),
        (PacMan(0).monster_moves, "monster"),
        (lambda number: Maze.generate(15, number, 0), "height"),
        (lambda number: fliperama.from_json("{}", number), "max_monster_moves"),
        (lambda number: fliperama.BoardGame(dice=[number]), "die"),
        (lambda number: fliperama.Carta.try_new("C", number), "numero"),
        (lambda number: fliperama.evaluate(Autopilot(), [0], max_steps=number), "max_steps"),
    ],
)
def test_any_number_out_of_range_is_named(call: Callable[[int], object], name: str) -> None:
    with pytest.raises(
        ValueError, match=rf"^{name}=-1 is out of range: it must be from \d+ to \d+"
    ):
        call(-1)


@pytest.mark.parametrize("key", [-1, 5, 2**70, 1.0, "U", (1,), (5, "note")])
def test_a_bad_key_changes_nothing(key: Any) -> None:
    game = PacMan(0)
    with pytest.raises((ValueError, TypeError)):
        game.step(key)
    assert (game, game.history()) == (PacMan(0), [])


def test_half_steps_give_the_odds_and_take_moves() -> None:
    game = PacMan(0, maze="%P.G.%", monster_speed=100)
    assert (game.begin_step(RIGHT), game.is_mid_step) == (Events.FRUIT, True)
    assert game.monster_moves(0) == [(LEFT, 15 / 16), (RIGHT, 1 / 16)]
    with pytest.raises(ValueError, match="not a legal move"):
        game.finish_step([UP])
    assert game.copy().finish_step([LEFT]) is Events.CAUGHT
    assert (game.finish_step([RIGHT]), game.monsters[0].position) == (Events(0), (4, 0))


def test_state_keys_hash_and_pickle() -> None:
    def key_after(*keys: Direction) -> object:
        game = PacMan(maze="%P  .%")
        for key in keys:
            game.step(key)
        return game.state_key()

    table = {key_after(RIGHT): 1, key_after(RIGHT, RIGHT, LEFT): 2}
    for same in (table, copy.deepcopy(table), pickle.loads(pickle.dumps(table))):
        assert (len(same), same[key_after(RIGHT, LEFT, RIGHT)]) == (2, 1)


def test_a_setup_keeps_every_field() -> None:
    monster = MonsterSetup((5, 0), (6, 0), Character.SHY, LEFT, 11)
    setup = dataclasses.replace(
        PacMan(0, maze="%P.... %").setup(),
        fruit=[(2, 0), (4, 0)],
        phase=2,
        score=3,
        steps=4,
        lives=5,
        position=(3, 0),
        heading=RIGHT,
        wanted=UP,
        invincible_steps=6,
        still_steps=7,
        monsters=[monster],
        monster_credit=8,
    )
    game = PacMan(0, setup=setup)
    assert game.setup() == setup
    assert PacMan(0, setup=json.loads(json.dumps(setup.to_dict()))) == game
    assert (game.phase, game.score, game.steps, game.lives, game.invincible_steps) == (
        2,
        3,
        4,
        5,
        6,
    )
    assert game.monsters[0].harmless_steps == 11
    with pytest.raises(ValueError, match=r"\(0, 0\)"):
        PacMan(setup=dataclasses.replace(setup, position=(0, 0)))
    with pytest.raises(ValueError, match="field position: -1 is out of range"):
        PacMan(setup=dataclasses.replace(setup, position=(-1, 0)))


def test_the_autopilot_clears_a_phase() -> None:
    game, autopilot = PacMan(7, monsters=0), Autopilot()
    for _ in range(math.prod(game.board().shape) * 2):
        game.step(autopilot(game))
    assert game.phase > 1
