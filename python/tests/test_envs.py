"""The single environments. Any warning fails a test."""

import copy
import pickle
from collections.abc import Callable
from typing import Any

import pytest

import fliperama
from fliperama import Direction, Opcao, PacMan

gym = pytest.importorskip("gymnasium")

from gymnasium.utils.env_checker import check_env, data_equivalence  # noqa: E402

from fliperama.envs.vinte_um import OPTIMUM, Hand, exact_value  # noqa: E402

PACMAN, VINTE_UM = "fliperama/PacMan-v0", "fliperama/VinteUm-v0"


@pytest.mark.parametrize(
    ("name", "options"),
    [
        (PACMAN, {}),
        (PACMAN, {"observation": "planes", "width": 21, "height": 15, "render_mode": "rgb_array"}),
        (
            PACMAN,
            {"observation": "window", "radius": 3, "maze_seeds": range(5), "render_mode": "ansi"},
        ),
        (PACMAN, {"maze": "%P...  G%", "max_phases": 1, "lives": 3}),
        (VINTE_UM, {}),
        (VINTE_UM, {"uma_carta": True, "render_mode": "ansi"}),
    ],
)
def test_gymnasiums_checker_passes(name: str, options: dict[str, Any]) -> None:
    check_env(gym.make(name, **options).unwrapped)


def test_the_module_prefix_needs_no_import(run_python: Callable[..., str]) -> None:
    code = f"import gymnasium; print(gymnasium.make('fliperama:{PACMAN}').reset()[0].shape)"
    assert run_python("-Werror", "-c", code) == "(40, 40)\n"


def test_an_episode_is_the_game_of_its_seed() -> None:
    env, game, autopilot = (
        gym.make(PACMAN),
        PacMan(7, independent_draws=True),
        fliperama.Autopilot(),
    )
    env.reset(seed=7)
    while game.phase < 3 and not game.is_over:
        key, score = autopilot(game), game.score
        game.step(key)
        info = {"score": game.score, "phase": game.phase, "lives": game.lives}
        expected = (game.board(), float(game.score - score), game.is_over, False, info)
        assert data_equivalence(env.step(key), expected, exact=True)
    assert env.unwrapped.game.to_json() == game.to_json()


@pytest.mark.parametrize(
    ("options", "end"),
    [
        ({"maze": "%.P G%"}, (0, True, False)),
        ({"maze": "%P..%", "max_phases": 1}, (101, True, False)),
        ({"maze": "%P..%", "max_episode_steps": 2}, (101, False, True)),
    ],
)
def test_termination_and_truncation_are_distinct(options: dict[str, Any], end: object) -> None:
    env = gym.make(PACMAN, **options)
    env.reset(seed=0)
    assert env.step(Direction.RIGHT)[2:4] == (False, False)
    assert env.step(Direction.RIGHT)[1:4] == end


def test_keys_after_the_end_are_not_recorded() -> None:
    start = PacMan(0, maze="%P...%")
    start.step(Direction.RIGHT)
    env = gym.make(PACMAN, setup=start.setup(), max_phases=1)
    env.reset()
    assert [env.step(0)[1:3] for _ in range(3)] == [(1, False), (101, True), (0, True)]
    assert fliperama.from_json(env.unwrapped.game.to_json()) == env.unwrapped.game


def test_each_kind_of_tile_has_its_own_pixels() -> None:
    env = gym.make(PACMAN, maze="%P.oG \n%%%%%%", render_mode="rgb_array")
    env.reset()
    pixels = env.render()
    assert pixels.shape == (24, 72, 3)
    assert len({tuple(pixels[6, 12 * x + 5]) for x in range(6)}) == 6
    assert (pixels[12:] == pixels[0, 0]).all()


def test_only_the_range_of_seeds_is_played() -> None:
    env, seeds = gym.make(PACMAN, maze_seeds=range(100, 110)), []
    for _ in range(10):
        env.reset()
        seeds.append(env.unwrapped.game.seed)
    assert sorted(seeds) == list(range(100, 110))


@pytest.mark.parametrize("name", [PACMAN, VINTE_UM])
def test_a_saved_environment_has_the_same_future(name: str) -> None:
    def run(env: Any, steps: int) -> list[Any]:
        results = []
        for step in range(steps):
            results.append(env.step(step // 3 % env.action_space.n))
            if results[-1][2]:
                results.append(env.reset())
        return results

    env = gym.make(name)
    env.reset()
    run(env, 150)
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]
    future = run(env, 400)
    assert all(data_equivalence(run(twin, 400), future, exact=True) for twin in twins)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"observation": "pixels"}, "board, planes or window"),
        ({"radius": 256}, "256 is out of range"),
        ({"maze_seeds": range(0)}, "maze_seeds"),
        ({"maze_seeds": (0, 9)}, "maze_seeds"),
        ({"maze_seeds": range(-1, 9)}, "-1 is out of range"),
        ({"max_phases": 0}, "at least 1"),
        ({"ghosts": 1}, "ghosts"),
    ],
)
def test_a_bad_option_names_the_cause(options: dict[str, Any], cause: str) -> None:
    with pytest.raises((ValueError, TypeError), match=cause):
        gym.make(PACMAN, **options)


@pytest.mark.parametrize("uma_carta", [False, True])
def test_the_observation_is_enough_for_the_optimum(uma_carta: bool) -> None:
    table: dict[tuple[int, ...], Opcao] = {}

    def best(hand: Hand) -> Opcao:
        """Best play, from cards that are made up to fit the observation."""
        key = tuple(hand.tolist())
        if key not in table:
            deck, cartas = fliperama.Carta.todas(), []
            for kind in zip(key[1::2], key[2::2], strict=True):
                fitting = [it for it in deck if (it.pontos, it.preta) == kind and it not in cartas]
                cartas += fitting[:1]
            jogo = fliperama.Jogo(uma_carta=len(cartas) == 2)
            jogo.apostar_com(1, cartas)
            analise = jogo.analise()
            assert analise is not None
            table[key] = analise.melhor
        return table[key]

    assert exact_value(best, uma_carta=uma_carta) == pytest.approx(OPTIMUM, abs=1e-12)


def test_rewards_agree_with_the_exact_value() -> None:
    env, rewards = gym.make(VINTE_UM), []
    for seed in range(10_000):
        env.reset(seed=seed)
        rewards.append(env.step(Opcao.MANTER)[1])
    assert set(rewards) == {-1, 0, 1, 1.5}
    assert sum(rewards) / len(rewards) == pytest.approx(
        exact_value(lambda _: Opcao.MANTER), abs=0.03
    )
