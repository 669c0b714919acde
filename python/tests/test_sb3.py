"""Stable-Baselines3, with `DummyVecEnv` as the reference for the adapter."""

from typing import Any

import numpy as np
import pytest

sb3 = pytest.importorskip("stable_baselines3")

import gymnasium as gym  # noqa: E402
from gymnasium.utils.env_checker import data_equivalence  # noqa: E402
from stable_baselines3.common.env_util import make_vec_env  # noqa: E402
from stable_baselines3.common.vec_env import VecFrameStack  # noqa: E402

from fliperama.envs.sb3 import PacManVecEnv  # noqa: E402


def test_the_adapter_gives_what_the_reference_gives() -> None:
    options: dict[str, Any] = {"max_episode_steps": 70, "render_mode": "rgb_array"}
    reference = sb3.common.vec_env.DummyVecEnv(
        [lambda: gym.make("fliperama/PacMan-v0", **options)] * 4
    )
    native, ends = PacManVecEnv(4, **options), set()
    assert native.seed([3, 4, 5, 6]) == reference.seed(3)
    assert np.array_equal(native.reset(), reference.reset())
    for actions in np.random.default_rng(0).integers(5, size=(500, 4)):
        result = native.step(actions)
        assert data_equivalence(result, reference.step(actions), exact=True)
        assert native.reset_infos == reference.reset_infos
        ends |= {
            info["TimeLimit.truncated"] for info in result[3] if "terminal_observation" in info
        }
    assert ends == {False, True}
    assert data_equivalence(native.render(), reference.render(), exact=True)


@pytest.mark.parametrize("name", ["fliperama/PacMan-v0", "fliperama/VinteUm-v0"])
@pytest.mark.slow
def test_ppo_trains_on_a_single_environment(name: str) -> None:
    model = sb3.PPO("MlpPolicy", gym.make(name), n_steps=512, n_epochs=1, seed=0, device="cpu")
    assert len(model.learn(512).ep_info_buffer) > 0


def test_attributes_and_methods_are_each_games_own() -> None:
    reference = sb3.common.vec_env.DummyVecEnv([lambda: gym.make("fliperama/PacMan-v0")] * 3)
    native, answers = PacManVecEnv(3), []
    native.seed(reference.seed(3))
    for envs in (native, reference):
        envs.reset()
        envs.step(np.array([2, 4, 2]))
        answers.append(
            envs.env_method("reset", indices=[0]) + envs.env_method("reset", seed=1, indices=-1)
        )
    assert data_equivalence(answers[0], answers[1], exact=True)
    for name in ("game", "action_space", "observation_space"):
        assert native.get_attr(name) == reference.get_attr(name)
    assert [game.steps for game in native.get_attr("game")] == [0, 1, 0]
    assert not native.has_attr("action_masks")
    with pytest.raises(AttributeError, match="DummyVecEnv"):
        native.env_method("step", 1, indices=0)


@pytest.mark.parametrize("name", ["fliperama/PacMan-v0", "fliperama/VinteUm-v0"])
def test_its_own_way_to_make_environments_works(name: str) -> None:
    envs = make_vec_env(name, 2)
    envs.reset()
    assert np.asarray(envs.render()).shape[-1] == 3


def test_planes_are_stacked_and_convolved_as_the_manual_says() -> None:
    envs = VecFrameStack(PacManVecEnv(1, observation="planes"), 2, channels_order="first")
    model = sb3.PPO("CnnPolicy", envs, policy_kwargs={"normalize_images": False}, device="cpu")
    assert envs.observation_space.shape == (16, 40, 40)
    assert model.predict(envs.reset())[0][0] in envs.action_space


def test_levels_and_the_options_of_a_reset_work_as_in_the_reference() -> None:
    options: dict[str, Any] = {"observation": "radar", "levels": [3, 5], "max_episode_steps": 3}

    def transcript(envs: Any, seed: Any) -> list[Any]:
        envs.seed(seed)
        envs.set_options([{"level": 9}, {}])
        seen = [envs.reset().tolist(), [info["level"] for info in envs.reset_infos]]
        envs.env_method("set_levels", [7, 8])
        for _ in range(9):
            radars, _, _, infos = envs.step(np.array([2, 4]))
            seen += [radars.tolist(), [info["level"] for info in infos]]
        return seen

    reference = sb3.common.vec_env.DummyVecEnv(
        [lambda: gym.make("fliperama/PacMan-v0", **options)] * 2
    )
    assert transcript(PacManVecEnv(2, **options), [1, 2]) == transcript(reference, 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "options"), [("PacMan-v0", {"observation": "radar"}), ("BoardGame-v0", {})]
)
def test_ppo_needs_no_special_arguments(name: str, options: dict[str, Any]) -> None:
    from stable_baselines3 import PPO

    assert PPO("MlpPolicy", gym.make(f"fliperama/{name}", **options)).learn(1).num_timesteps > 0


def test_an_integer_seed_gives_the_games_of_the_vector_environment() -> None:
    native, vector = PacManVecEnv(4), gym.make_vec("fliperama/PacMan-v0", 4)
    assert not {*native.seed(0)} & {*native.seed(1)}
    assert np.array_equal(native.reset(), vector.reset(seed=1)[0])


@pytest.mark.parametrize("indices", [None, [0, 1, 2], range(3), [2, -2, 0]])
def test_levels_can_be_set_for_all_the_games_by_their_indices(indices: Any) -> None:
    native = PacManVecEnv(3)
    assert native.env_method("set_levels", [2**63], indices=indices) == [None] * 3
    native.reset()
    assert [info["level"] for info in native.reset_infos] == [2**63] * 3
    with pytest.raises(AttributeError, match="all the games together"):
        native.env_method("set_levels", [1], indices=[0, 1])
