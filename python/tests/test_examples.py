"""Each example and the benchmark at a small size, and the code in the manual."""

import re
from collections.abc import Callable
from pathlib import Path

import pytest

from fliperama import Direction, PacMan

Run = Callable[..., str]


def figures(pattern: str, output: str) -> list[float]:
    return [float(figure) for figure in re.findall(pattern + r" ([-\d.]+)", output)]


def test_astar_finds_a_shortest_way(root: Path, run_python: Run, tmp_path: Path) -> None:
    assert run_python(root / "python/examples/astar.py").startswith("29 steps")
    # The nearest fruit is on the right, but it is shorter to go left first.
    (tmp_path / "maze").write_text("%. P.    .%")
    letters = run_python(root / "python/examples/astar.py", "maze").split()[-1]
    game, keys = PacMan(maze="%. P.    .%"), {key.name[0]: key for key in Direction}
    for letter in letters:
        game.step(keys[letter])
    assert (game.phase, game.steps) == (2, 10)


def test_expectimax_plays_well(root: Path, run_python: Run) -> None:
    output = run_python(root / "python/examples/expectimax.py", "--games", 3)
    assert "forfeited" not in output
    assert figures("mean score", output)[0] > 200


@pytest.mark.slow
def test_approximate_q_learning_clears_mazes(root: Path, run_python: Run) -> None:
    output = run_python(root / "python/examples/approximate_q.py", "--episodes", 30, "--games", 20)
    before, after = figures("mean score", output)
    assert "forfeited" not in output
    assert after > 3 * before
    assert figures("cleared", output)[0] >= 50


@pytest.mark.parametrize("deal", [[], ["--one-card"]])
@pytest.mark.slow
def test_q_learning_comes_near_the_optimum(root: Path, run_python: Run, deal: list[str]) -> None:
    pytest.importorskip("gymnasium")
    output = run_python(root / "python/examples/q_learning.py", "--hands", 100_000, *deal)
    assert 0 <= figures("gap", output)[0] < 0.02


@pytest.mark.slow
def test_ppo_learns(root: Path, run_python: Run) -> None:
    pytest.importorskip("stable_baselines3")
    output = run_python(root / "python/examples/ppo.py", "--steps", 300_000, "--games", 5)
    on_training, on_test, random_keys, autopilot = figures("mean score", output)
    assert "forfeited" not in output
    assert random_keys < min(on_training, on_test) < autopilot


def test_the_benchmark_runs(root: Path, run_python: Run) -> None:
    pytest.importorskip("ale_py")
    assert "| One game through" in run_python(root / "python/benches/speed.py", "--rounds", 1)


@pytest.mark.parametrize(
    "page",
    [
        "docs/python.md",
        "docs/reinforcement-learning.md",
        "python/PYPI.md",
        "README.md",
        "docs/README.pt-BR.md",
    ],
)
def test_the_manuals_code_runs(root: Path, run_python: Run, page: str) -> None:
    pytest.importorskip("stable_baselines3")
    blocks = re.findall(r"^```python\n(.*?)^```", (root / page).read_text("utf-8"), re.M | re.S)
    # Ray may start only in its own tests.
    code = "\n".join(block for block in blocks if not re.search(r"\bray\b", block))
    assert run_python("-c", code)
