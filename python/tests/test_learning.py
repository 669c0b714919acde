"""The state, the radar, levels, costs and the detailed picture of `fliperama/PacMan-v0`."""

import copy
import json
import pickle
from collections import Counter
from typing import Any

import numpy as np
import pytest

import fliperama
from fliperama import Direction, Maze, PacMan

gym = pytest.importorskip("gymnasium")

from gymnasium.utils.env_checker import check_env, data_equivalence  # noqa: E402

PACMAN = "fliperama/PacMan-v0"
MAZES = ["%P..o.G%", "%G.P..G%", "%.. P..%"]


def episode(env: Any, **start: Any) -> list[Any]:
    steps = [env.reset(**start)]
    return steps + [env.step(action) for action in [2, 1, 4, 3, 0] * 6]


@pytest.mark.parametrize("observation", ["state", "radar"])
def test_an_observation_is_the_games_own(observation: str) -> None:
    env = gym.make(PACMAN, observation=observation, levels=[3, 5, 8]).unwrapped
    check_env(env, skip_render_check=True)
    assert np.array_equal(episode(env, seed=1)[-1][0], getattr(env.game, observation)())


def test_equal_states_have_equal_state_keys() -> None:
    env = gym.make(PACMAN, observation="state", maze="%.   P  o.G%", lives=2).unwrapped
    keys: dict[bytes, Any] = {}
    for seed, actions in enumerate(np.random.default_rng(0).integers(5, size=(300, 10))):
        env.reset(seed=seed)
        for action in actions:
            state = env.step(action)[0].tobytes()
            assert keys.setdefault(state, env.game.state_key()) == env.game.state_key()
    assert len(keys) < 1500


def test_a_level_fixes_the_mazes_and_not_the_luck() -> None:
    env = gym.make(PACMAN, levels=[5], observation="state").unwrapped
    ends = set()
    for seed in range(20):
        steps = episode(env, seed=seed)
        assert {step[-1]["level"] for step in steps} == {5}
        assert env.game.maze == Maze.generate(40, 40, 5) == PacMan(seed, maze_seed=5).maze
        ends.add(steps[-1][0].tobytes())
    assert len(ends) > 3
    assert (
        json.loads(fliperama.from_json(env.game.to_json()).to_json())["config"]["maze_seed"] == "5"
    )


@pytest.mark.parametrize(
    ("levels", "names"),
    [
        ([3, "18446744073709551615", 8], {3, 2**64 - 1, 8}),
        ({"start": 4, "stop": 7}, {4, 5, 6}),
        (MAZES, {0, 1, 2}),
    ],
)
def test_levels_survive_json_and_are_drawn_evenly(levels: Any, names: set[int]) -> None:
    spec = json.loads(gym.make(PACMAN, levels=levels).spec.to_json())
    env = gym.make(PACMAN, **spec["kwargs"])
    env.reset(seed=0)
    counts = Counter(env.reset()[1]["level"] for _ in range(300))
    assert counts.keys() == names
    assert min(counts.values()) > 70


def test_the_level_and_the_luck_come_from_np_random() -> None:
    env = gym.make(PACMAN, levels=range(1000)).unwrapped
    env.reset(seed=1)
    state, first = env.np_random.bit_generator.state, episode(env)
    assert not data_equivalence(episode(env), first)
    env.np_random.bit_generator.state = state
    assert data_equivalence(episode(env), first)


def test_new_levels_begin_with_the_next_episode() -> None:
    envs = gym.make_vec(PACMAN, 2, levels=[1], max_episode_steps=2, autoreset_mode="SameStep")
    envs.reset(seed=0)
    envs.call("set_levels", [2])
    assert envs.step([0, 0])[-1]["level"].tolist() == [1, 1]
    info = envs.step([0, 0])[-1]
    assert (info["final_info"]["level"].tolist(), info["level"].tolist()) == ([1, 1], [2, 2])
    envs.set_levels(None)
    assert "level" not in envs.reset()[1]


def test_reset_takes_a_level_or_a_setup_for_one_episode() -> None:
    env = gym.make(PACMAN, levels=MAZES, observation="state").unwrapped
    assert env.reset(options={"level": 2})[1]["level"] == 2
    assert env.game.maze == Maze(MAZES[2])
    setup = PacMan(maze="%..P.G.%", lives=4).setup()
    for given in (setup, setup.to_dict()):
        state, info = env.reset(options={"setup": given})
        assert info == {"score": 0, "phase": 1, "lives": 4}
        assert state in env.observation_space
    assert env.reset()[1]["lives"] == 1

    plain = gym.make(PACMAN).unwrapped
    assert plain.reset(options={"level": 9})[1]["level"] == 9
    assert plain.game.maze == Maze.generate(40, 40, 9)
    with pytest.warns(UserWarning, match="ignores the options .'levle'."):
        assert "level" not in plain.reset(options={"levle": 9})[1]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_copies_keep_the_levels_and_each_games_own_start(duplicate: Any) -> None:
    envs = gym.make_vec(PACMAN, 3, levels=MAZES, observation="state", step_cost=1, copy=False)
    envs.reset(seed=0)
    envs.reset(options={"level": "%.G.P.o%", "reset_mask": np.array([False, True, False])})
    envs.step([2, 4, 2])
    envs.set_levels(MAZES[::-1])
    twin = duplicate(envs)
    for actions in np.random.default_rng(0).integers(5, size=(60, 3)):
        assert data_equivalence(twin.step(actions), envs.step(actions), exact=True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"levels": []}, "the set of levels is empty"),
        ({"levels": 5}, "a list of seeds, a span"),
        ({"levels": MAZES[0]}, "a list of seeds, a span"),
        ({"levels": {"start": 3}}, "consecutive seeds"),
        ({"levels": [1, -2]}, r"levels\[1\]=-2 is out of range"),
        ({"levels": [1.5]}, "a seed or a maze, not 1.5"),
        ({"levels": [1, MAZES[0]]}, "all seeds or all mazes"),
        ({"levels": [MAZES[0], "%..%"]}, r"levels\[1\]: "),
        ({"levels": [MAZES[0], "P."]}, "every maze must be 8x1, not 2x1"),
        ({"levels": MAZES, "width": 20}, "only one of levels and width"),
        ({"levels": [1], "maze": MAZES[0]}, "only one of levels and maze"),
        ({"capture_penalty": -1}, "must be 0 or more"),
        ({"step_cost": float("nan")}, "must be 0 or more"),
        ({"tile_size": 0}, "tile_size=0 is out of range"),
    ],
)
def test_bad_options_are_refused_with_their_cause(options: dict[str, Any], cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        gym.make(PACMAN, **options)


def test_a_start_that_does_not_fit_changes_nothing() -> None:
    env = gym.make(PACMAN, levels=MAZES, observation="state").unwrapped
    episode(env, seed=0)
    before = env.game.to_json()
    for level, cause in [(3, "no level 3"), ("P.", "must be 8x1"), ("GGGP...%", "room for 2")]:
        with pytest.raises(ValueError, match=cause):
            env.reset(options={"level": level})
    assert env.game.to_json() == before


def test_the_split_shares_no_maze() -> None:
    training, test = fliperama.split_levels(500, 1000, width=15, height=15)
    mazes = [{str(Maze.generate(15, 15, seed)) for seed in seeds} for seeds in (training, test)]
    assert (len(set(training)), len(set(test))) == (500, 1000)
    assert mazes[0].isdisjoint(mazes[1])


def test_costs_come_off_the_reward_and_not_off_the_score() -> None:
    options = {"maze": "%.P.G%", "monster_speed": 1, "lives": 2}
    env = gym.make(PACMAN, capture_penalty=10, step_cost=0.25, **options)
    env.reset(seed=0)
    steps = [env.step(Direction.RIGHT) for _ in range(5)]
    assert [step[1] for step in steps] == [0.75, -10.25, -0.25, -10.25, 0]
    assert steps[-1][-1]["score"] == 1


@pytest.mark.parametrize("observation", ["board", "planes", "window", "state", "radar"])
def test_evaluate_gives_a_policy_what_the_environment_does(observation: Any) -> None:
    seen = []

    def policy(shown: Any) -> int:
        seen.append(shown)
        return Direction.LEFT

    fliperama.evaluate(policy, [7], observation=observation, radius=3, max_steps=3)
    env = gym.make(PACMAN, observation=observation, radius=3)
    expected = [env.reset(seed=7)[0], env.step(Direction.LEFT)[0], env.step(Direction.LEFT)[0]]
    assert data_equivalence(seen, expected)


@pytest.mark.parametrize("side", [4, 9, 64])
def test_the_detailed_picture_shows_colours_headings_and_the_score(side: int) -> None:
    def picture(*keys: Direction, points: int = 1) -> Any:
        settings = {"maze": "%GGGG%..  P.  .%", "fruit_points": points}
        env = gym.make(PACMAN, render_mode="rgb_array", tile_size=side, **settings)
        env.reset(seed=0)
        for key in keys:
            env.step(key)
        return env.render()

    start, left, right = picture(), Direction.LEFT, Direction.RIGHT
    assert start.shape == (3 * side, 16 * side, 3)
    middles = start[2 * side + side * 2 // 3, side + side // 2 : 5 * side : side]
    assert len({tuple(colour) for colour in middles}) == 4
    own_tile = np.s_[2 * side :, 10 * side : 11 * side]
    assert not np.array_equal(picture(left, right)[own_tile], picture(right, left)[own_tile])
    assert not np.array_equal(picture(right), picture(right, points=7))
