"""Scoring a Pac-Man bot on many seeds."""

from __future__ import annotations

import copy
import operator
import random
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from fliperama import _progress
from fliperama._native import PacMan, Trial
from fliperama._notes import Answer, Policy
from fliperama._typing import Unpack
from fliperama._values import OBSERVATIONS, Observation, Settings

#: A policy that takes an observation, as one that was trained in an environment does.
Learner = Callable[[NDArray[np.uint8]], Answer]


@dataclass(frozen=True, slots=True)
class GameResult:
    """How one game went."""

    seed: int
    score: int
    phases_cleared: int
    steps: int
    #: Why the game was forfeited, or `None`. The points up to then still count.
    error: str | None = None
    #: Where that error was raised.
    traceback: str | None = field(default=None, repr=False, compare=False)
    #: `cleared` is at `max_phases`, and `stopped` is at `max_steps`.
    ending: Literal["caught", "cleared", "stopped", "forfeited"] | None = field(
        default=None, compare=False
    )

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            # A result that release 1.2 pickled has no ending.
            if name == "ending":
                return None if self.error is None else "forfeited"
            raise AttributeError(f"'GameResult' object has no attribute {name!r}")


@dataclass(frozen=True, slots=True)
class Evaluation:
    """The games in the order of their seeds, and their statistics. `str` gives a summary."""

    games: tuple[GameResult, ...] = field(repr=False)
    mean_score: float
    #: The 95% interval for the mean score, by Student's t. It is `None` for a single game.
    confidence_interval: tuple[float, float] | None
    mean_phases_cleared: float
    mean_steps: float
    #: How many games were forfeited.
    forfeits: int

    def __str__(self) -> str:
        summary = f"mean score {self.mean_score:.1f}"
        if self.confidence_interval is None:
            summary += " in 1 game"
        else:
            low, high = self.confidence_interval
            summary += f" (95% interval {low:.1f} to {high:.1f}) in {len(self.games)} games"
        if endings := Trial.endings_in_words([game.ending for game in self.games]):
            summary += f"; {endings}"
        if first := next((game for game in self.games if game.error), None):
            summary += f", first on seed {first.seed}: {first.error}"
        return summary


def evaluate(
    policy: Policy | Learner,
    seeds: Iterable[SupportsIndex],
    *,
    observation: Observation | None = None,
    radius: int = 5,
    max_steps: int = Trial.DEFAULT_MAX_STEPS,
    max_phases: int | None = None,
    ray: bool | str = False,
    progress: bool | None = None,
    **settings: Unpack[Settings],
) -> Evaluation:
    """Plays one game of Pac-Man on each seed, and gives the scores with their statistics.

    So that no game depends on another, each one gets a deep copy of the policy, and the global
    generators of `random` and `numpy.random` are seeded for it. A policy that raises an exception,
    or gives something that is not a key, forfeits that game.

    Args:
        policy: Gets a copy of the game before each step, and gives a direction or `None`. It may
            give a letter too, or a note, which is ignored. The copy is reseeded as it is under
            `serve`, so that a search does not learn the turns that the monsters will take.
        seeds: The games to play, such as `range(100)`, each once. A seed has that level's mazes.
        observation: Gives the policy this observation, as `fliperama/PacMan-v0` does, and no game.
        radius: How far the observation `window` reaches.
        max_steps: Stops a game after this many steps.
        max_phases: Stops a game once it has cleared this many phases.
        ray: `True` plays on the Ray that is in use, or else on a new local one. A string is a
            cluster to connect to in place of a new one. The results are the same as here.
        progress: Whether to show a progress bar. By default a terminal or a notebook gets one.
        settings: The keywords of `PacMan`.
    """
    if not callable(policy):
        raise TypeError(f"the policy must be callable, not {type(policy).__name__}")
    if observation not in (None, *OBSERVATIONS):
        raise ValueError(f"observation must be one of {OBSERVATIONS}, not {observation!r}")
    numbers = [operator.index(seed) for seed in seeds]
    if not numbers:
        raise ValueError("there are no seeds to play")
    [(commonest, times)] = Counter(numbers).most_common(1)
    if times > 1:
        raise ValueError(
            f"seed {commonest} is repeated: a seed always gives the same game, "
            "so counting it again would make the interval too narrow"
        )
    player = _Player(policy, settings, max_steps, max_phases, observation, radius)
    # A bad seed or setting is refused here, before any game is played.
    for seed in (min(numbers), max(numbers)):
        player.shown(player.start(seed)[0])

    if ray:
        from fliperama import _ray

        results = _ray.play_all(player.play, player.forfeit, numbers, None if ray is True else ray)
    else:
        results = (player.play(seed) for seed in numbers)
    shows_bar = _progress.is_watched() if progress is None else progress
    with closing(results):
        games = tuple(_progress.with_bar(results, len(numbers)) if shows_bar else results)
    statistics = Trial.statistics([(game.score, game.phases_cleared, game.steps) for game in games])
    return Evaluation(games, *statistics, sum(game.error is not None for game in games))


@dataclass(frozen=True)
class _Player:
    """All that a process needs to play a game."""

    policy: Callable[[Any], Answer]
    settings: Settings
    max_steps: int
    max_phases: int | None
    observation: Observation | None
    radius: int

    def start(self, seed: int) -> tuple[PacMan, Trial]:
        game = PacMan(seed, **self.settings)
        return game, Trial(game, self.max_steps, self.max_phases)

    def shown(self, game: PacMan) -> object:
        """What the policy gets."""
        if self.observation is None:
            return Trial.shown(game)
        if self.observation == "window":
            return game.window(self.radius)
        return getattr(game, self.observation)()

    def play(self, seed: int) -> GameResult:
        game, trial = self.start(seed)
        policy = copy.deepcopy(self.policy)
        with _global_generators_seeded(seed):
            try:
                while not (ending := trial.ending(game)):
                    Trial.step(game, policy(self.shown(game)))
            except (Exception, SystemExit) as error:
                cause = f"{type(error).__name__}: {error}"
                place = traceback.format_exc()
                return GameResult(seed, *Trial.outcome(game), cause, place, "forfeited")
        return GameResult(seed, *Trial.outcome(game), ending=ending)

    def forfeit(self, seed: int, cause: str) -> GameResult:
        return GameResult(seed, *Trial.outcome(self.start(seed)[0]), cause, ending="forfeited")


@contextmanager
def _global_generators_seeded(seed: int) -> Iterator[None]:
    python_state, numpy_state = random.getstate(), np.random.get_state()
    random.seed(seed)
    np.random.seed(random.getrandbits(32))
    try:
        yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)
