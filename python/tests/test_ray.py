"""`evaluate` and RLlib on a real local Ray.

Ray probes outside addresses when it starts, so these tests run only in a network namespace that has
nothing but loopback. `.ci/python` makes one.
"""

import os
import random
import signal
import socket
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

import numpy as np
import pytest

from fliperama import Autopilot, Direction, PacMan, evaluate

if [name for _, name in socket.if_nameindex()] != ["lo"]:
    pytest.skip("Ray runs only where there is no network but loopback", allow_module_level=True)
os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
ray = pytest.importorskip("ray")

# Ray leaves files and processes for the garbage collector, and warns of its own deprecations.
pytestmark = [pytest.mark.filterwarnings("ignore"), pytest.mark.slow]


def test_it_starts_and_stops_a_local_ray() -> None:
    expected = evaluate(Autopilot(), [8, 1, 5, 2], max_steps=300)
    assert evaluate(Autopilot(), [8, 1, 5, 2], max_steps=300, ray=True) == expected
    assert not ray.is_initialized()


def test_a_node_that_dies_costs_five_tries(tmp_path: Path) -> None:
    from ray.cluster_utils import Cluster

    quick = {"health_check_period_ms": 200}
    head = {"num_cpus": 0, "include_dashboard": False, "_system_config": quick}
    cluster = Cluster(initialize_head=True, connect=True, head_node_args=head)

    def policy(game: PacMan) -> None:
        if game.seed == 1:
            (tmp_path / "playing").touch()
            time.sleep(60)

    # Only the main thread can start a node.
    with ThreadPoolExecutor() as threads:
        try:
            node = cluster.add_node(num_cpus=1)
            playing = threads.submit(evaluate, policy, [1, 2], max_steps=1, ray=True)
            while wait([playing], 0.05).not_done:
                if (tmp_path / "playing").exists():
                    (tmp_path / "playing").unlink()
                    cluster.remove_node(node, allow_graceful=False)
                    node = cluster.add_node(num_cpus=1)
            result = playing.result()
        finally:
            ray.shutdown()
            cluster.shutdown()
    assert [game.steps for game in result.games] == [0, 1]
    assert "the worker died in each of 5 tries" in str(result)


def test_a_worker_that_is_killed_for_memory_is_not_tried_for_ever() -> None:
    always_full = {"memory_usage_threshold": 0.001, "memory_monitor_refresh_ms": 50}
    ray.init(address="local", num_cpus=1, include_dashboard=False, _system_config=always_full)
    try:
        result = evaluate(lambda _: time.sleep(60), [0], max_steps=1, ray=True)
    finally:
        ray.shutdown()
    assert "5 tries; in the last, it was killed for lack of memory" in str(result)


class TestOnACluster:
    @pytest.fixture(scope="class")
    @classmethod
    def address(cls) -> Iterator[str]:
        from ray.cluster_utils import Cluster

        cluster = Cluster(
            initialize_head=True, head_node_args={"num_cpus": 2, "include_dashboard": False}
        )
        yield cluster.address
        cluster.shutdown()

    @pytest.fixture
    def connected(self, address: str) -> Iterator[None]:
        ray.init(address=address)
        yield
        ray.shutdown()

    def test_an_address_gives_the_same_results(self, address: str) -> None:
        def policy(game: PacMan) -> Direction:
            if (game.seed, game.steps) == (7, 20):
                raise RuntimeError("lost")
            return random.choice(game.exits())

        result = evaluate(policy, range(40, 0, -1), ray=address)
        assert result == evaluate(policy, range(40, 0, -1))
        assert [game.seed for game in result.games if game.error] == [7]

    @pytest.mark.usefixtures("connected")
    def test_an_address_uses_the_connection_and_arrays_can_be_written(self, address: str) -> None:
        scratch = np.zeros(10_000)

        def policy(game: PacMan) -> Direction:
            scratch[0] = game.steps // 5
            return game.exits()[int(scratch[0]) % len(game.exits())]

        result = evaluate(policy, range(3), ray=address)
        assert (result, result.forfeits) == (evaluate(policy, range(3)), 0)
        assert ray.is_initialized()

    @pytest.mark.usefixtures("connected")
    def test_a_killed_worker_loses_no_game(self, tmp_path: Path) -> None:
        def policy(game: PacMan) -> Direction:
            if (game.seed, game.steps) == (3, 10) and not (tmp_path / "killed").exists():
                (tmp_path / "killed").touch()
                os.kill(os.getpid(), signal.SIGKILL)
            return random.choice(game.exits())

        result = evaluate(policy, range(10), ray=True)
        assert (tmp_path / "killed").exists()
        assert (result, result.forfeits) == (evaluate(policy, range(10)), 0)
        assert ray.is_initialized()

    @pytest.mark.usefixtures("connected")
    def test_a_policy_that_always_kills_its_worker_forfeits_one_game(self) -> None:
        result = evaluate(lambda game: os._exit(1) if game.seed == 2 else None, range(6), ray=True)
        assert [game.seed for game in result.games if game.error] == [2]

    @pytest.mark.usefixtures("connected")
    @pytest.mark.parametrize(
        ("name", "options", "runners"),
        [
            ("fliperama/PacMan-v0", {"observation": "planes"}, 1),
            ("fliperama/PacMan-v0", {"observation": "window"}, 0),
            ("fliperama/VinteUm-v0", {}, 0),
        ],
    )
    def test_rllib_trains(self, name: str, options: dict[str, Any], runners: int) -> None:
        import gymnasium as gym
        from ray.rllib.algorithms.ppo import PPOConfig
        from ray.tune import register_env

        from fliperama.envs.rllib import ForRLlib

        register_env("game", lambda _: ForRLlib(gym.make(name, max_episode_steps=50, **options)))
        config: Any = (
            PPOConfig()
            .environment("game")
            .env_runners(num_env_runners=runners, sample_timeout_s=600)
        )
        algorithm = config.training(train_batch_size_per_learner=128, num_epochs=1).build_algo()
        try:
            result = algorithm.train()
        finally:
            algorithm.stop()
        assert result["env_runners"]["num_env_steps_sampled"] >= 128
        assert result["learners"]["default_policy"]["entropy"] > 0
