"""Trains PPO from Stable-Baselines3 on Pac-Man, and scores it on mazes that it never saw."""

import argparse
import random
import time

import torch
from gymnasium import spaces
from stable_baselines3 import PPO
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.vec_env import VecMonitor, VecNormalize

import fliperama
from fliperama.envs.sb3 import PacManVecEnv

RADIUS = 4
TRAINING_SEEDS = range(1_000_000, 2_000_000)


class OneHot(BaseFeaturesExtractor):
    """A tile's number is a name and not a quantity, so each kind of tile gets its own input."""

    def __init__(self, space: spaces.Box) -> None:
        super().__init__(space, space.low.size * len(fliperama.Tile))

    def forward(self, windows: torch.Tensor) -> torch.Tensor:
        return torch.eye(len(fliperama.Tile))[windows.long()].flatten(1)


def train(steps: int) -> PPO:
    games = PacManVecEnv(128, observation="window", radius=RADIUS, maze_seeds=TRAINING_SEEDS)
    model = PPO(
        "MlpPolicy",
        VecNormalize(VecMonitor(games), norm_obs=False),
        n_steps=64,
        batch_size=1024,
        n_epochs=3,
        learning_rate=lambda share_left: 1e-3 * share_left,
        ent_coef=0.01,
        policy_kwargs={"features_extractor_class": OneHot, "activation_fn": torch.nn.ReLU},
        seed=0,
        device="cpu",
        verbose=1,
    )
    return model.learn(steps, log_interval=25)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=5_000_000, help="steps to train for")
    parser.add_argument("--games", type=int, default=200, help="games to score each player on")
    arguments = parser.parse_args()

    torch.set_num_threads(1)
    start = time.process_time()
    model = train(arguments.steps)
    print(f"Training took {time.process_time() - start:.0f} s of CPU time.")

    def learner(game: fliperama.PacMan) -> int:
        action, _ = model.predict(game.window(RADIUS))
        return int(action)

    def random_keys(_: fliperama.PacMan) -> int:
        return random.choice(list(fliperama.Direction))

    seeds = range(arguments.games)
    print("Random keys:", fliperama.evaluate(random_keys, seeds, max_steps=10_000))
    print("PPO:", fliperama.evaluate(learner, seeds, max_steps=10_000))
    print("Autopilot:", fliperama.evaluate(fliperama.Autopilot(), seeds, max_steps=10_000))


if __name__ == "__main__":
    main()
