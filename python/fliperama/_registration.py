"""Registering the environments with Gymnasium."""

from importlib.util import find_spec

#: A game without monsters never ends by itself.
MAX_EPISODE_STEPS = 10_000


def register_environments() -> None:
    """Registers the environments, if Gymnasium is installed."""
    if find_spec("gymnasium") is None:
        return
    from gymnasium import register, registry

    # A notebook may reload the package, and Gymnasium warns of a second registration.
    if "fliperama/PacMan-v0" not in registry:
        register(
            "fliperama/PacMan-v0",
            entry_point="fliperama.envs.pacman:PacManEnv",
            vector_entry_point="fliperama.envs.vector:PacManVectorEnv",
            max_episode_steps=MAX_EPISODE_STEPS,
        )
        register("fliperama/VinteUm-v0", entry_point="fliperama.envs.vinte_um:VinteUmEnv")
