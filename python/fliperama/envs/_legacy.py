"""Pac-Man's environments in the pickles of releases 1.1 and 1.2.

`src/legacy.rs` has their batches, and `tests/pickles` an example of each.
"""

from typing import Any

from fliperama.envs import _common


class ReadsOldPickles:
    """Gives an environment from an older pickle today's attributes and options."""

    def __setstate__(self, state: dict[str, Any]) -> None:
        state["_tile_size"] = _common.checked_tile_size(state.get("_tile_size"))
        if "num_envs" in state:
            state.setdefault("_generators", {})
            state.pop("_finished", None)
        # `gymnasium.make(env.spec)` passes these options again.
        if spec := state.get("spec"):
            spec.kwargs.pop("independent_draws", None)
            maze_seeds = spec.kwargs.pop("maze_seeds", None)
            if state["_batch"].has_levels() and spec.kwargs.get("levels") is None and maze_seeds:
                spec.kwargs["levels"] = maze_seeds
        vars(self).update(state)
