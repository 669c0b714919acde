"""`evaluate` in the process."""

import random
import statistics
import sys
from typing import Any

import numpy as np
import pytest

from fliperama import Autopilot, Direction, GameResult, PacMan, evaluate


def test_it_plays_the_games_of_the_seeds_in_order() -> None:
    result = evaluate(Autopilot(), [9, 2, 5], max_phases=1, width=15, height=15)
    for seed, given in zip([9, 2, 5], result.games, strict=True):
        game, autopilot = PacMan(seed, width=15, height=15, independent_draws=True), Autopilot()
        while game.phase == 1 and not game.is_over:
            game.step(autopilot(game))
        assert given == GameResult(seed, game.score, game.phase - 1, game.steps)

    scores = [game.score for game in result.games]
    mean, margin = statistics.mean(scores), 4.3027 * statistics.stdev(scores) / 3**0.5
    assert result.mean_score == pytest.approx(mean)
    assert result.confidence_interval == pytest.approx((mean - margin, mean + margin), abs=0.01)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [(lambda: 1 / 0, "ZeroDivisionError"), (sys.exit, "SystemExit"), (lambda: 7, "not 7")],
)
def test_a_fault_forfeits_only_its_game(fault: Any, cause: str) -> None:
    def policy(game: PacMan) -> Any:
        return fault() if (game.seed, game.steps) == (1, 2) else Direction.RIGHT

    result = evaluate(policy, range(3), maze="%P.....%", max_steps=4)
    assert ([game.score for game in result.games], result.forfeits) == ([4, 2, 4], 1)
    assert cause in str(result).partition("1 forfeited, first on seed 1: ")[2]
    assert cause in (result.games[1].traceback or "")


def test_an_interrupt_stops_it() -> None:
    def policy(_: PacMan) -> None:
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        evaluate(policy, range(3))


def test_no_game_depends_on_another() -> None:
    class Restless:
        calls = 0

        def __call__(self, game: PacMan) -> int:
            self.calls += 1
            game.step(Direction.UP)
            return (self.calls + random.randrange(2) + np.random.randint(2)) // 9 % 5

    before = random.getstate()
    games = evaluate(Restless(), [4, 5, 4], max_steps=50).games
    assert games[0] == games[2]
    assert (games[0].steps, random.getstate()) == (50, before)


def test_the_progress_bar(capsys: pytest.CaptureFixture[str]) -> None:
    assert str(evaluate(lambda _: None, [1])) == "mean score 0.0 in 1 game"
    assert capsys.readouterr().err == ""
    evaluate(lambda _: None, range(4), progress=True)
    assert capsys.readouterr().err.endswith(f"\r[{'#' * 30}] 4/4 games, 0:00:00 left \n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seeds": []}, "no seeds"),
        ({"seeds": [1, -1]}, "-1"),
        ({"lives": 0}, "lives"),
        ({"policy": 3}, "callable"),
    ],
)
def test_bad_arguments_are_refused_before_any_game(arguments: dict[str, Any], cause: str) -> None:
    seen: list[PacMan] = []
    with pytest.raises((ValueError, TypeError), match=cause):
        evaluate(**{"policy": lambda game: seen.append(game), "seeds": [1], **arguments})
    assert seen == []
