"""Pickles that each release made. Never make them again."""

import json
import pickle
from pathlib import Path
from typing import Any

import pytest

from fliperama import Autopilot, BoardGame, Jogo, Maze, MazeBuilder, PacMan, evaluate, from_json

gym = pytest.importorskip("gymnasium")

from gymnasium.utils.env_checker import data_equivalence  # noqa: E402

from fliperama.envs import board_game  # noqa: E402


def load(name: str) -> Any:
    return pickle.loads((Path(__file__).with_name("pickles") / f"{name}.pickle").read_bytes())


def under_old_rules(new_game: PacMan) -> Any:
    return from_json(json.dumps(json.loads(new_game.to_json()) | {"rules": 1}))


def test_games() -> None:
    game = under_old_rules(PacMan(7, width=15, height=15, lives=3))
    for key in [2, 2, 1, 4, 4, 3] * 3:
        game.step(key)
    game.reseed(9)
    game.begin_step(2)
    jogo = Jogo(7, nome="João")
    jogo.apostar(10)
    jogo.escolher(0)
    jogo.apostar_com(1, ["2C", "3C", "4C"])
    board = BoardGame(7)
    board.roll()
    board.move_piece(0)
    board.roll_as(6)

    old = load("games")
    assert isinstance(old.pop("autopilot"), Autopilot)
    assert str(old.pop("evaluation")) == "mean score 5.0 in 1 game"
    assert old == {
        "pacman": game,
        "key": game.state_key(),
        "setup": game.setup(),
        "jogo": jogo,
        "jogador": jogo.jogador,
        "board": board,
    }
    assert old["pacman"].history() == game.history()


def test_environments() -> None:
    options: dict[str, Any] = {"maze": "%G  .P..%", "monster_speed": 100, "max_episode_steps": 6}
    single = gym.make("fliperama/PacMan-v0", **options)
    vector = gym.make_vec("fliperama/PacMan-v0", 3, **options)
    hand, table = gym.make("fliperama/VinteUm-v0"), board_game.env(radius=1)
    for env in (single, hand, table):
        env.reset(seed=7)
    vector.reset(seed=[7, 8, 9])
    for _ in range(5):
        single.step(2)
    for _ in range(6):
        vector.step([2, 4, 0])
    table.step(0)

    def future(single: Any, vector: Any, hand: Any, table: Any) -> list[Any]:
        results = [single.unwrapped.game.to_json(), single.step(0), single.reset()]
        results += [single.unwrapped.game.seed, hand.step(1), table.step(1), table.last()]
        results += [vector.step([1, 2, 4]) for _ in range(9)]
        return [*results, vector.reset(), [game.to_json() for game in vector.get_attr("game")]]

    expected = future(single, vector, hand, table)
    assert data_equivalence(future(**load("environments")), expected, exact=True)


def things_of_1_2() -> dict[str, Any]:
    """What `levels_and_notes.pickle` holds."""
    game = under_old_rules(PacMan(7, width=15, height=15, maze_seed=5))
    game.step((2, {"say": "começando", "path": [(1, 1)]}))
    caught = PacMan(0, maze="%.PG%")
    caught.step(4)
    mazes = ["%G  .P..%", "%..P.  G%"]
    single = gym.make("fliperama/PacMan-v0", levels=[3, 5, 8], observation="radar", step_cost=0.5)
    vector = gym.make_vec("fliperama/PacMan-v0", 3, levels=mazes, observation="state")
    solo = gym.make("fliperama/BoardGame-v0", player=2, radius=1)
    for env in (single, solo):
        env.reset(seed=7)
    vector.reset(seed=[7, 8, 9])
    for _ in range(6):
        single.step(2)
        vector.step([2, 4, 0])
    solo.step(0)
    values = [game, caught.capture, Maze.check("%P %")]
    return {"values": values, "single": single, "vector": vector, "solo": solo}


def test_levels_and_notes() -> None:
    old, new = load("levels_and_notes"), things_of_1_2()
    values = old.pop("values")
    assert values == new.pop("values")
    assert values[0].notes() == {0: {"say": "começando", "path": [[1, 1]]}}

    def future(single: Any, vector: Any, solo: Any) -> list[Any]:
        results = [single.unwrapped.game.to_json(), single.step(0), single.reset()]
        results += [vector.step([1, 2, 4]) for _ in range(9)]
        return [*results, vector.reset(), solo.unwrapped.game.board, solo.reset()]

    assert data_equivalence(future(**old), future(**new), exact=True)


def rules_of(game: PacMan) -> int:
    return int(json.loads(game.to_json())["rules"])


def ending(game: PacMan) -> tuple[int, int, list[tuple[int, int]]]:
    while not game.is_over:
        game.step()
    return game.steps, game.score, [monster.position for monster in game.monsters]


@pytest.mark.parametrize("is_saved_again", [False, True])
def test_an_episode_of_the_old_rules_ends_as_it_did(is_saved_again: bool) -> None:
    old = load("shared_draws")
    if is_saved_again:
        old = pickle.loads(pickle.dumps(old))
    single, vector = old["single"], old["vector"]

    # Release 1.2.0 gave these endings.
    assert ending(old["game"]) == (24, 4, [(1, 13), (1, 9), (9, 13), (9, 9)])
    endings = [
        (24, 4, [(1, 13), (3, 7), (11, 7), (7, 1)]),
        (24, 8, [(7, 7), (13, 5), (2, 4), (13, 13)]),
        (72, 0, [(5, 13), (1, 13), (1, 9), (2, 13)]),
    ]
    assert [ending(game) for game in vector.get_attr("game")] == endings
    while not single.step(0)[2]:
        pass
    assert (ending(single.unwrapped.game), rules_of(single.unwrapped.game)) == (endings[0], 1)

    # Only the third game is still in its first episode.
    for _ in range(25):
        vector.step([0, 0, 0])
    for envs in (vector, pickle.loads(pickle.dumps(vector))):
        assert [rules_of(game) for game in envs.get_attr("game")] == [2, 2, 1]
        assert envs.step([0, 0, 0])[4]["_level"].tolist() == [True, True, False]


def test_later_episodes_have_todays_rules_and_the_maze_seeds_as_levels() -> None:
    old = load("shared_draws")
    for env in (old["single"], gym.make(old["single"].spec)):
        assert {env.reset(seed=seed)[1]["level"] for seed in range(60)} == set(range(3, 8))
        assert rules_of(env.unwrapped.game) == 2
    for env in (old["fixed"], gym.make(old["fixed"].spec)):
        assert "level" not in env.reset()[1]
        assert env.unwrapped.game.maze == Maze("%G  .P..%")


def things_of_2_0() -> dict[str, Any]:
    """What `release_2_0.pickle` holds. Gymnasium's own wrappers are left out."""
    game = PacMan(7, width=15, height=15, invincible_duration=10, harmless_duration=20)
    game.step(2)
    builder = MazeBuilder(3, 2)
    builder.set_start((1, 1))
    single = gym.make("fliperama/PacMan-v0", levels=range(3, 8), observation="radar").unwrapped
    vector = gym.make_vec("fliperama/PacMan-v0", 3, levels=[5, 2**63], observation="window")
    single.reset(seed=7)
    vector.reset(seed=7)
    for _ in range(6):
        single.step(2)
        vector.step([2, 4, 0])
    return {
        "values": [game, game.state_key(), PacMan.from_view(game.to_view())],
        "builder": builder,
        "evaluation": evaluate(lambda _: "L", [1, 2], max_steps=5),
        "envs": [single, vector],
    }


def test_release_2_0() -> None:
    old, new = load("release_2_0"), things_of_2_0()
    assert old["values"] == new["values"]
    assert str(old["builder"]) == "%%%\n%P%"
    assert old["evaluation"] == new["evaluation"]
    assert [game.ending for game in old["evaluation"].games] == ["stopped", "stopped"]

    def future(single: Any, vector: Any) -> list[Any]:
        steps = [vector.step([1, 2, 4]) for _ in range(200)]
        return [single.game.to_json(), single.step(0), single.reset(), *steps]

    assert data_equivalence(future(*old["envs"]), future(*new["envs"]), exact=True)
