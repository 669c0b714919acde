"""Copies, pickles and records of all three games."""

import copy
import json
import os
import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

import fliperama
from fliperama import Autopilot, BoardGame, Jogo, Opcao, PacMan

Game = PacMan | Jogo | BoardGame

STARTS: list[Callable[[], Game]] = [
    lambda: PacMan(width=15, height=15, lives=9),
    lambda: PacMan(setup=PacMan(3).setup()),
    lambda: Jogo(pilha=["AP", "2P", "3P"] * 20),
    lambda: BoardGame(players=3, rounds=500, squares=100, dice=[1, 2, 3] * 20),
]
each_game = pytest.mark.parametrize("start", STARTS)


def play(game: Game, turns: int) -> Game:
    for _ in range(turns):
        if isinstance(game, PacMan):
            game.step(Autopilot()(game))
        elif isinstance(game, Jogo):
            game.apostar(1)
            game.escolher(Opcao.MANTER)
        elif not game.is_over:
            game.roll()
            game.move_piece(game.round % 2)
    return game


def search(game: Game) -> Game:
    """Makes a move that a record cannot hold."""
    if isinstance(game, PacMan):
        while not game.is_mid_step:
            game.begin_step(1)
        game.finish_step([game.monster_moves(index)[-1][0] for index in range(len(game.monsters))])
    elif isinstance(game, Jogo):
        game.apostar_com("1,50", ["2C", "3C", "4C"])
        game.escolher_com(Opcao.MANTER, ["5C", "6C"])
    else:
        game.roll_as(6)
        game.move_piece(0)
    return game


def through_pickle(game: Any) -> Any:
    return pickle.loads(pickle.dumps(game))


@each_game
@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, through_pickle])
def test_a_duplicate_has_the_same_future(start: Callable[[], Game], duplicate: Any) -> None:
    game = search(play(start(), 3))
    game.reseed(2**64 - 1)
    twin = duplicate(play(game, 2))
    assert (twin, twin.seed, twin.history()) == (game, game.seed, game.history())
    assert play(twin, 100) != game
    assert play(game, 100) == twin


@each_game
def test_a_saved_game_loads_and_rewinds(start: Callable[[], Game], tmp_path: Path) -> None:
    early = play(start(), 5)
    game = early.copy()
    game.reseed(1)
    play(game, 20).save(tmp_path / "game.json")
    loaded = fliperama.load(tmp_path / "game.json")
    assert loaded == game == fliperama.from_json(game.to_json())
    assert loaded.rewound(len(early.history())) == early
    assert os.listdir(tmp_path) == ["game.json"]


@each_game
def test_a_searched_game_does_not_overwrite_a_record(
    start: Callable[[], Game], tmp_path: Path
) -> None:
    (tmp_path / "game.json").write_text("old")
    with pytest.raises(ValueError, match="a record cannot hold"):
        search(start()).save(tmp_path / "game.json")
    assert (tmp_path / "game.json").read_text() == "old"


def test_saving_keeps_permissions_and_names_a_bad_path(tmp_path: Path) -> None:
    (tmp_path / "game.json").touch(0o600)
    PacMan().save(tmp_path / "game.json")
    assert (tmp_path / "game.json").stat().st_mode & 0o777 == 0o600
    with pytest.raises(FileNotFoundError, match=r"game\.json'$"):
        PacMan().save(tmp_path / "missing" / "game.json")


def test_a_long_chain_of_copies_is_freed_without_recursion() -> None:
    game = PacMan(0, monsters=0)
    for _ in range(300_000):
        before, game = game, game.copy()
        game.step()
    assert through_pickle(before).steps == 299_999


@pytest.mark.parametrize("name", ["pacman", "vinte_um", "board_game"])
def test_records_of_the_first_release_load(root: Path, name: str) -> None:
    path = root / "tests" / "records" / f"{name}.json"
    old = json.loads(path.read_bytes())
    new = json.loads(fliperama.load(path).to_json())
    assert old["config"].items() <= new["config"].items()
    for key in ("game", "seed", "actions", "end"):
        assert new[key] == old[key]


def test_a_bad_record_names_the_cause(tmp_path: Path) -> None:
    text = play(PacMan(0), 10).to_json()
    with pytest.raises(ValueError, match="cut short"):
        fliperama.from_json(text[:-9])
    with pytest.raises(ValueError, match="the limit is 5"):
        fliperama.from_json(text, max_monster_moves=5)
    with pytest.raises(ValueError, match=r"use fliperama\.load"):
        fliperama.from_json("game.json")
    with pytest.raises(FileNotFoundError):
        fliperama.load(tmp_path / "missing")


def test_files_are_read_and_replaced_as_in_the_programs(tmp_path: Path) -> None:
    jogo, long_name = Jogo(nome="João"), tmp_path / ("n" * 250)
    jogo.save(long_name)
    long_name.write_bytes(jogo.to_json().encode("cp1252"))
    assert fliperama.load(long_name) == jogo
    (tmp_path / "maze").write_bytes(b"%P\xa0.%")
    with pytest.raises(FileExistsError, match="maze: the file exists and is not a record"):
        jogo.save(tmp_path / "maze")
    assert fliperama.Maze.load(tmp_path / "maze") == fliperama.Maze("%P .%")
    long_name.chmod(0o400)
    with pytest.raises(OSError, match="read-only"):
        jogo.save(long_name)


def test_replay_shows_a_game_played_in_python(
    run_python: Callable[..., str], tmp_path: Path
) -> None:
    game = PacMan(7, lives=2)
    play(game, 1500).save(tmp_path / "game.json")
    shown = json.loads(run_python("-m", "fliperama", "replay", "game.json", "--json"))
    assert (shown["seed"], shown["steps"], shown["score"], shown["phase"]) == (
        "7",
        game.steps,
        game.score,
        game.phase,
    )
