"""Ctrl-C, other threads and forks."""

import copy
import gc
import os
import pickle
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import fliperama
from fliperama import PacMan

gym = pytest.importorskip("gymnasium")

PACMAN = "fliperama/PacMan-v0"
#: Each step is slow, and the monsters never reach Pac-Man.
CROWDED = "\n".join(["%P .%".ljust(100, "%"), "%" * 100, *["G" * 100] * 20, "%" * 100])


@contextmanager
def interrupted(*, at_signal: int, seconds: float = 0.001) -> Iterator[None]:
    """Sends signals all the time, and raises at this one. Those that pile up count as one."""
    count = 0

    def handle(*_: object) -> None:
        nonlocal count
        count += 1
        if count == at_signal:
            raise KeyboardInterrupt

    usual = signal.signal(signal.SIGALRM, handle)
    try:
        signal.setitimer(signal.ITIMER_REAL, seconds, seconds)
        yield
    finally:
        count = at_signal
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, usual)


def for_a_while(step: Callable[[], object]) -> None:
    """Makes a past that takes long to play again, however fast the build and the machine are."""
    end = time.process_time() + 0.6
    while time.process_time() < end:
        for _ in range(50):
            step()


@pytest.fixture(scope="module")
def long_calls(tmp_path_factory: pytest.TempPathFactory) -> dict[str, Callable[[], object]]:
    game, searched = PacMan(0, maze=CROWDED), PacMan(0, maze=CROWDED)
    for_a_while(game.step)
    for_a_while(searched.begin_step)
    env = gym.make(PACMAN, maze=CROWDED, max_episode_steps=-1).unwrapped
    env.reset()
    for_a_while(lambda: env.step(0))
    path = tmp_path_factory.mktemp("records") / "game.json"
    game.save(path)
    os.mkfifo(pipe := path.with_name("pipe"))
    saved = [pickle.dumps(each) for each in (game, searched, env)]
    return {
        "from_json": lambda: fliperama.from_json(path.read_text()),
        "load": lambda: fliperama.load(path),
        "load of a pipe": lambda: fliperama.load(pipe),
        "rewound": lambda: game.rewound(game.steps - 1),
        "rewound of a search": lambda: searched.rewound(searched.steps - 1),
        "loads": lambda: pickle.loads(saved[0]),
        "loads of a search": lambda: pickle.loads(saved[1]),
        "loads of an environment": lambda: pickle.loads(saved[2]),
    }


def test_every_long_call_answers_an_interrupt(long_calls: dict[str, Callable[[], object]]) -> None:
    before: Any = long_calls["rewound"]()
    # An interrupt that lands in the `__del__` of another test's garbage would be lost.
    gc.collect()
    deaf = []
    for name, call in long_calls.items():
        with suppress(KeyboardInterrupt), interrupted(at_signal=3, seconds=0.02):
            call()
            deaf.append(name)
    assert deaf == []
    loaded: Any = long_calls["load"]()
    assert loaded.rewound(before.steps) == before == long_calls["rewound"]()


@pytest.mark.parametrize("mode", ["NextStep", "SameStep"])
def test_an_interrupted_step_happens_whole_or_not_at_all(mode: str) -> None:
    def states(envs: Any) -> list[object]:
        return [(game.seed, game.history()) for game in envs.get_attr("game")]

    envs = gym.make_vec(PACMAN, 8, autoreset_mode=mode, maze="%G.P..%", max_episode_steps=3)
    envs.reset(seed=0)
    actions = np.arange(8) % 5
    reference = copy.copy(envs)
    for attempt in range(100):
        steps = 0
        with suppress(KeyboardInterrupt), interrupted(at_signal=1, seconds=(100 + attempt) / 1e6):
            while True:
                envs.step(actions)
                steps += 1
        for _ in range(steps):
            reference.step(actions)
        if states(envs) != states(reference):
            reference.step(actions)
        assert states(envs) == states(reference)


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_steps_without_the_threads() -> None:
    envs = gym.make_vec(PACMAN, 4, threads=2, observation="planes")
    envs.reset(seed=0)
    expected = copy.copy(envs).step([1, 2, 3, 4])[0]
    if (child := os.fork()) == 0:
        status = 1
        try:
            signal.alarm(120)
            status = int(not np.array_equal(envs.step([1, 2, 3, 4])[0], expected))
            envs.close()
        finally:
            os._exit(status)
    assert os.waitpid(child, 0)[1] == 0


def test_closing_ends_the_threads() -> None:
    def threads() -> set[Path]:
        return set(Path("/proc/self/task").iterdir())

    before = threads()
    envs = gym.make_vec(PACMAN, 4, threads=4)
    own = threads() - before
    assert len(own) >= 3
    envs.close()
    for _ in range(6000):
        if own & threads():
            time.sleep(0.01)
    assert not own & threads()


@contextmanager
def meanwhile(work: Callable[[], object]) -> Iterator[None]:
    """Does this again and again on another thread. What it raises fails the test."""
    stop = threading.Event()

    def repeat() -> None:
        while not stop.is_set():
            work()

    (other := threading.Thread(target=repeat)).start()
    try:
        yield
    finally:
        stop.set()
        other.join()


def test_an_environment_says_that_another_thread_has_it() -> None:
    envs = gym.make_vec(PACMAN, 64, maze=CROWDED)
    envs.reset(seed=0)
    with (
        meanwhile(lambda: envs.step([0] * 64)),
        pytest.raises(RuntimeError, match="another thread is using this environment"),
    ):
        all(envs.game(0) for _ in range(10**8))


def test_a_game_can_be_read_while_another_thread_steps_it(tmp_path: Path) -> None:
    game = PacMan(0, maze=CROWDED)

    def step() -> None:
        game.step()
        time.sleep(0.001)

    with meanwhile(step):
        while game.steps < 20:
            assert len(game.monsters) == len(game.setup().monsters) == 2000
            game.save(tmp_path / "game.json")
