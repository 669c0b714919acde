"""`evaluate` in the process."""

import pickle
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
        game, autopilot = PacMan(seed, width=15, height=15), Autopilot()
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


def test_each_game_says_how_it_ended() -> None:
    def policy(game: PacMan) -> str:
        return ["R", "L", ".", "left"][game.seed]

    maze = "%%%%%%%%%\n%.PG    %\n%%%%%%%%%"
    result = evaluate(policy, range(4), maze=maze, monster_speed=1, max_steps=3, max_phases=1)
    assert [game.ending for game in result.games] == ["caught", "cleared", "stopped", "forfeited"]
    assert "1 caught, 1 cleared, 1 stopped at the limit, 1 forfeited" in str(result)
    assert "must be U, D, L, R or a dot" in str(result)


def test_a_result_that_was_pickled_without_its_ending_still_opens() -> None:
    pickled_by_1_2 = b"cfliperama._evaluate\nGameResult\n)\x81(I7\nI30\nI0\nI41\nNNlb."
    result = pickle.loads(pickled_by_1_2)
    assert (result, result.ending) == (GameResult(7, 30, 0, 41), None)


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
    games = evaluate(Restless(), [4, 5], max_steps=50).games
    assert games == evaluate(Restless(), [5, 4], max_steps=50).games[::-1]
    assert (games[0].steps, random.getstate()) == (50, before)


def test_a_policy_sees_the_future_only_if_asked_to() -> None:
    def forecasts() -> tuple[int, list[object]]:
        """How often a copy did not foretell the monsters' next move, and what it foretold."""
        seen, foretold = [], []

        def policy(game: PacMan) -> None:
            assert game.seed == 3
            seen.append(game.monsters)
            game.step()
            foretold.append(game.monsters)

        result = evaluate(policy, [3], max_steps=40, monsters=32, monster_speed=100)
        assert result.forfeits == 0
        return sum(now != then for now, then in zip(seen[1:], foretold, strict=False)), [*foretold]

    assert forecasts()[0] > 3
    assert forecasts() == forecasts()


def test_a_note_is_ignored() -> None:
    result = evaluate(lambda _: (Direction.RIGHT, "x" * 999), [0], maze="%P..%", max_phases=1)
    assert result.games == (GameResult(0, 102, 1, 2),)


@pytest.mark.parametrize(
    ("counter", "limit", "steps"),
    [({"steps": 2**64 - 3}, {"max_steps": 10}, 10), ({"phase": 2**32 - 1}, {"max_phases": 2}, 4)],
)
def test_the_largest_counters_defeat_no_limit(counter: Any, limit: Any, steps: int) -> None:
    setup = PacMan(maze="%P..%").setup().to_dict() | counter
    assert evaluate(lambda _: Direction.RIGHT, [0], setup=setup, **limit).games[0].steps == steps


def test_the_progress_bar(capsys: pytest.CaptureFixture[str]) -> None:
    assert str(evaluate(lambda _: None, [1])) == "mean score 0.0 in 1 game; 1 caught"
    assert capsys.readouterr().err == ""
    evaluate(lambda _: None, range(4), progress=True)
    assert capsys.readouterr().err.endswith(f"\r[{'#' * 30}] 4/4 games, 0:00:00 left \n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"seeds": []}, "no seeds"),
        ({"seeds": [1, -1]}, "-1"),
        ({"seeds": [*range(10)] * 20}, "seed 0 is repeated"),
        ({"lives": 0}, "lives"),
        ({"policy": 3}, "callable"),
    ],
)
def test_bad_arguments_are_refused_before_any_game(arguments: dict[str, Any], cause: str) -> None:
    seen: list[PacMan] = []
    with pytest.raises((ValueError, TypeError), match=cause):
        evaluate(**{"policy": lambda game: seen.append(game), "seeds": [1], **arguments})
    assert seen == []
