"""The native vector environment, with `SyncVectorEnv` as its reference."""

import copy
import pickle
import sys
import threading
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

import fliperama

gym = pytest.importorskip("gymnasium")

from gymnasium.utils.env_checker import data_equivalence  # noqa: E402
from gymnasium.vector import AutoresetMode  # noqa: E402

PACMAN = "fliperama/PacMan-v0"
GAMES = 7
each_mode = pytest.mark.parametrize("mode", AutoresetMode)


def run(envs: Any, steps: int) -> list[Any]:
    """Plays the same actions each time, and gives all that the environment returned."""
    results = []
    for actions in np.random.default_rng(0).integers(5, size=(steps, GAMES)):
        results.append(copy.deepcopy(envs.step(actions)))
        finished = results[-1][2] | results[-1][3]
        if envs.metadata["autoreset_mode"] is AutoresetMode.DISABLED and finished.any():
            results.append(copy.deepcopy(envs.reset(options={"reset_mask": finished})))
    return results


@each_mode
@pytest.mark.parametrize("speed", [{}, {"threads": 3}, {"copy": False}])
@pytest.mark.parametrize(
    "options",
    [
        {"max_episode_steps": 70},
        {"max_episode_steps": 40, "observation": "planes", "width": 17, "height": 15, "lives": 2},
        {"max_episode_steps": 90, "observation": "window", "levels": range(3, 8)},
        {"max_episode_steps": 40, "monster_speed": 100, "levels": [1, 2**63, 2**64 - 1]},
        {"max_episode_steps": 4, "maze": "%G .P.%", "max_phases": 1},
        {"max_episode_steps": 70, "observation": "radar", "levels": [3, 5, 8], "step_cost": 0.5},
        {
            "max_episode_steps": 4,
            "observation": "state",
            "levels": ["%G.P.%", "G.P.oG"],
            "capture_penalty": 3,
        },
    ],
)
def test_it_gives_what_the_reference_gives(mode: Any, speed: Any, options: dict[str, Any]) -> None:
    def transcript(envs: Any) -> list[Any]:
        results = []
        for seed in (list(range(2**64 - 3, 2**64 + 4)), None, [5, None, 5, 0, None, 1, 2]):
            results += [copy.deepcopy(envs.reset(seed=seed)), *run(envs, 100)]
        some = {"reset_mask": np.arange(GAMES) % 2 == 1}
        return [
            *results,
            copy.deepcopy(envs.reset(seed=list(range(9, 16)), options=some)),
            *run(envs, 9),
            envs.render(),
        ]

    options = {**options, "render_mode": "ansi"}
    native = gym.make_vec(PACMAN, GAMES, autoreset_mode=mode, **speed, **options)
    reference = gym.make_vec(PACMAN, GAMES, "sync", {"autoreset_mode": mode}, **options)
    assert type(native).__name__ == "PacManVectorEnv"
    assert native.observation_space == reference.observation_space
    assert native.action_space == reference.action_space

    expected = transcript(reference)
    for given, wanted in zip(transcript(native), expected, strict=True):
        assert data_equivalence(given, wanted, exact=True)
    steps = [result for result in expected if len(result) == 5]
    assert any(step[2].any() for step in steps), "no game terminated"
    assert any(step[3].any() for step in steps), "no game was truncated"


@each_mode
def test_a_saved_environment_has_the_same_future(mode: Any) -> None:
    envs = gym.make_vec(PACMAN, GAMES, autoreset_mode=mode, max_episode_steps=70, threads=2)
    envs.reset(seed=1)
    for _ in range(30):
        twins = [copy.copy(envs), copy.deepcopy(envs), pickle.loads(pickle.dumps(envs))]
        future = run(envs, 7)
        for twin in twins:
            assert data_equivalence(run(twin, 7), future, exact=True)
            assert fliperama.from_json(twin.game(-1).to_json()) == envs.game(GAMES - 1)


def test_only_a_view_is_changed_by_later_steps() -> None:
    copying, viewing = (gym.make_vec(PACMAN, GAMES, copy=copies) for copies in (True, False))
    (kept, _), (view, _) = copying.reset(seed=0), viewing.reset(seed=0)
    latest = run(copying, 300)[-1][0]
    run(viewing, 300)
    del viewing
    assert not np.array_equal(kept, latest)
    assert np.array_equal(view, latest)
    with pytest.raises(ValueError, match="read-only"):
        view[0] = 0


def test_games_without_a_seed_differ() -> None:
    boards = [board for _ in range(2) for board in gym.make_vec(PACMAN, 2).reset()[0]]
    assert len({board.tobytes() for board in boards}) == 4


@pytest.mark.parametrize("actions", [[1], [1, 5], [-1, 1], [1.0, 1.0], [[1, 1]], None])
def test_bad_actions_change_nothing(actions: Any) -> None:
    envs = gym.make_vec(PACMAN, 2)
    envs.reset(seed=0)
    with pytest.raises(ValueError, match="must be"):
        envs.step(actions)
    envs.step(np.array([2, 0, 4, 0], np.uint8)[::2])
    assert [envs.game(index).history() for index in (0, 1)] == [[("step", (2,))], [("step", (4,))]]


def test_a_numpy_seed_is_the_same_as_an_integer() -> None:
    envs = gym.make_vec(PACMAN, 3)
    envs.reset(seed=np.int32(2**31 - 2))
    games = envs.get_attr("game")
    envs.reset(seed=2**31 - 2)
    assert envs.get_attr("game") == games


def test_each_game_answers_as_in_the_reference() -> None:
    options = {"render_mode": "ansi", "disable_env_checker": True}
    native, reference = (gym.make_vec(PACMAN, 2, mode, **options) for mode in (None, "sync"))
    for envs in (native, reference):
        envs.reset(seed=[0, 1])
        envs.step([2, 4])
    for name in ("game", "action_space", "observation_space", "render_mode", "render"):
        assert native.get_attr(name) == reference.get_attr(name)
    assert data_equivalence(native.call("reset", seed=5), reference.call("reset", seed=5))
    with pytest.raises(AttributeError, match="step belongs to all the games together"):
        native.call("step", 1)
    with pytest.raises(ValueError, match="HumanRendering"):
        gym.make_vec(PACMAN, 2, render_mode="human")


def test_long_and_short_games_keep_their_own_keys() -> None:
    options = {"maze": "%%%%%%%\n%G. P %\n%%%%%.%", "monster_speed": 1, "max_episode_steps": 700}
    native, reference = (gym.make_vec(PACMAN, GAMES, mode, **options) for mode in (None, "sync"))
    for envs in (native, reference):
        envs.reset(seed=list(range(GAMES)))
    for _ in range(9):
        for envs in (native, reference):
            run(envs, 97)
        games = [[it.to_json() for it in envs.get_attr("game")] for envs in (native, reference)]
        assert games[0] == games[1]


def test_one_endless_game_does_not_keep_the_keys_of_the_others(
    run_python: Callable[..., str],
) -> None:
    code = """if True:
        import gymnasium, numpy, fliperama
        options = dict(maze="%%%%%%\\n%P.%G%", max_phases=1, max_episode_steps=-1)
        envs = gymnasium.make_vec("fliperama/PacMan-v0", 1024, **options)
        envs.reset(seed=0)
        for step in range(4000):
            envs._batch.step(numpy.where(numpy.arange(1024), 4, 0), False)
            if step % 3000 == 999:
                print(open("/proc/self/statm").read().split()[1], envs.game(0).steps)
    """
    early, _, late, steps = map(int, run_python("-c", code).split())
    assert steps == 4000
    assert late - early < 250, "in pages; the keys of all the games would take 750"


def test_a_missing_reset_is_an_error() -> None:
    envs = gym.make_vec(PACMAN, 1, autoreset_mode="Disabled", max_episode_steps=1)
    with pytest.raises(gym.error.ResetNeeded, match="before step"):
        envs.step([0])
    envs.reset()
    envs.step([0])
    with pytest.raises(gym.error.ResetNeeded, match="game 0 is finished"):
        envs.step([0])


def test_impossible_sizes_are_errors() -> None:
    with pytest.raises(ValueError, match=r"max_episode_steps=0 .* from 1 to"):
        gym.make_vec(PACMAN, 1, max_episode_steps=0)
    with pytest.raises(ValueError, match=r"num_envs=0 .* from 1 to"):
        gym.make_vec(PACMAN, 0)
    with pytest.raises(ValueError, match=r"threads=0 .* from 1 to 256"):
        gym.make_vec(PACMAN, 1, threads=0)
    with pytest.raises(MemoryError):
        gym.make_vec(PACMAN, 2**60)


def test_a_step_releases_the_gil() -> None:
    """With switching turned off, another thread runs only if the step lets it."""
    batch, keys = gym.make_vec(PACMAN, 1024, monsters=0)._batch, np.zeros(1024, np.int64)
    may_run, has_run = threading.Event(), threading.Event()

    def run_when_allowed() -> None:
        may_run.wait()
        has_run.set()

    other = threading.Thread(target=run_when_allowed)
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        other.start()
        may_run.set()
        assert any(batch.step(keys, False) and has_run.is_set() for _ in range(1_000_000))
    finally:
        sys.setswitchinterval(interval)
        other.join()


@pytest.mark.parametrize("levels", [None, range(1000)])
def test_runs_with_adjacent_seeds_share_no_game(levels: range | None) -> None:
    def seeds_played(seed: int) -> list[int]:
        envs = gym.make_vec(PACMAN, 64, levels=levels, max_episode_steps=1, width=15, height=15)
        envs.reset(seed=seed)
        seeds = []
        for _ in range(8):
            seeds += [game.seed for game in envs.get_attr("game")]
            envs.step([0] * 64)
            envs.step([0] * 64)
        return seeds

    assert seeds_played(0) == seeds_played(0)
    assert len({*seeds_played(0), *seeds_played(1)}) == 2 * 8 * 64


def test_one_seed_plays_no_test_level_and_a_list_plays_exactly_its_seeds() -> None:
    envs = gym.make_vec(PACMAN, 1024)
    envs.reset(seed=0)
    assert envs.np_random_seed == 0
    assert not {game.seed for game in envs.get_attr("game")} & {
        *fliperama.split_levels(500, 100)[1]
    }
    envs.reset(seed=list(range(1024)))
    assert [game.seed for game in envs.get_attr("game")] == list(range(1024))
