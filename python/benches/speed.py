"""Measures the environments beside ALE's Ms. Pac-Man, on one core. It needs ale-py.

ALE emulates a console and draws pixels, so the work differs. Each round measures every case once,
in CPU time, and a ratio is the median of the rounds' ratios.
"""

import argparse
import copy
import itertools
import time
from collections.abc import Callable
from importlib.metadata import version
from statistics import median
from typing import Any

import ale_py
import gymnasium as gym
import numpy as np

import fliperama

GAMES = 1024
ALE = "ALE/MsPacman-v5"
PACMAN = "fliperama/PacMan-v0"

#: Does some work, and gives the number of steps in it.
Case = Callable[[], int]


def single(name: str, steps: int) -> Case:
    """Random actions through `gym.make`, with a reset after each episode."""
    env = gym.make(name)
    env.reset(seed=0)
    env.action_space.seed(0)
    actions = [int(env.action_space.sample()) for _ in range(steps)]

    def run() -> int:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return steps

    return run


def vector(**options: Any) -> Case:
    """Random actions through `gym.make_vec`, with automatic resets."""
    envs = gym.make_vec(PACMAN, GAMES, **options)
    envs.reset(seed=0)
    actions = np.random.default_rng(0).integers(5, size=(500, GAMES))

    def run() -> int:
        for row in actions:
            envs.step(row)
        return actions.size

    return run


def copy_and_step(duplicate: Callable[[fliperama.PacMan], fliperama.PacMan]) -> Case:
    """Copies a 40x40 game that is 100 steps old, and steps the copy."""
    game, autopilot = fliperama.PacMan(0), fliperama.Autopilot()
    for _ in range(100):
        game.step(autopilot(game))
    keys = list(itertools.islice(itertools.cycle(fliperama.Direction), 200_000))

    def run() -> int:
        for key in keys:
            duplicate(game).step(key)
        return len(keys)

    return run


def seconds_per_step(case: Case) -> float:
    start = time.process_time()
    steps = case()
    return (time.process_time() - start) / steps


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15, help="rounds to measure")
    rounds = parser.parse_args().rounds

    gym.register_envs(ale_py)
    cases = {
        ALE: single(ALE, 500),
        "1,024 games, boards": vector(),
        "1,024 games, boards, `copy=False`": vector(copy=False),
        "1,024 games, planes": vector(observation="planes"),
        "1,024 games, 11x11 windows": vector(observation="window"),
        "One game through `gym.make`": single(PACMAN, 50_000),
        "`game.copy().step(key)`": copy_and_step(fliperama.PacMan.copy),
        "`copy.copy(game).step(key)`": copy_and_step(copy.copy),
    }
    # The first round only warms up.
    times = [[seconds_per_step(case) for case in cases.values()] for _ in range(rounds + 1)][1:]

    print(", ".join(f"{name} {version(name)}" for name in ("ale-py", "gymnasium", "numpy")))
    print("| Work | µs a step | Times ALE's speed |\n|---|---|---|")
    for column, name in enumerate(cases):
        step, ratio = (
            median(row[column] for row in times),
            median(row[0] / row[column] for row in times),
        )
        print(f"| {name} | {step * 1e6:.3g} | {ratio:,.0f} |")


if __name__ == "__main__":
    main()
