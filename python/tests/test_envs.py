"""The single environments. Any warning fails a test."""

import copy
import pickle
from collections.abc import Callable
from typing import Any

import numpy as np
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
            {"observation": "window", "radius": 3, "levels": range(5), "render_mode": "ansi"},
        ),
        (PACMAN, {"maze": "%P...  G%", "max_phases": 1, "lives": 3}),
        (VINTE_UM, {}),
        (VINTE_UM, {"render_mode": "rgb_array"}),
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
        PacMan(7),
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
    assert pixels.shape == (48, 72, 3)
    # The score takes the first two rows of tiles.
    pixels = pixels[24:]
    assert len({tuple(pixels[6, 12 * x + 5]) for x in range(6)}) == 6
    assert (pixels[12:] == pixels[0, 0]).all()


def test_each_card_has_its_own_pixels() -> None:
    env, pictures = gym.make(VINTE_UM, uma_carta=True, render_mode="rgb_array"), {}
    for seed in range(500):
        env.reset(seed=seed)
        pixels = env.render()
        pictures[env.unwrapped.game.partida.oponente.cartas[0]] = pixels[:88, 56:].tobytes()
    assert len(set(pictures.values())) == 52


@pytest.mark.parametrize("span", [range(100, 110), {"start": 100, "stop": 110}])
def test_only_the_range_of_levels_is_played(span: object) -> None:
    env = gym.make(PACMAN, levels=span)
    assert {env.reset(seed=seed)[1]["level"] for seed in range(100)} == set(range(100, 110))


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


@pytest.mark.parametrize("name", [PACMAN, VINTE_UM])
def test_a_shallow_copy_has_a_game_of_its_own(name: str) -> None:
    env = gym.make(name).unwrapped
    env.reset(seed=0)
    before = env.game
    copy.copy(env).step(1)
    assert env.game.history() == before.history()


@pytest.mark.parametrize("make", [gym.make, gym.make_vec])
def test_a_generator_that_is_put_in_decides_the_games(make: Any) -> None:
    def boards(seed: int) -> list[bytes]:
        env = make(PACMAN)
        env.reset()
        env.np_random = np.random.default_rng(seed)
        return [env.reset()[0].tobytes() for _ in range(2)]

    assert boards(1) == boards(1)
    assert len({*boards(1), *boards(2)}) == 4


@pytest.mark.parametrize("make", [gym.make, gym.make_vec])
@pytest.mark.parametrize(
    "start",
    [
        {"maze": "%P..G%"},
        {"setup": PacMan(3).setup().to_dict()},
        {"levels": {"start": 3, "stop": 9}},
    ],
)
def test_each_option_has_a_form_that_json_can_hold(make: Any, start: dict[str, Any]) -> None:
    env = make(PACMAN, observation="window", **start)
    again = make(gym.envs.registration.EnvSpec.from_json(env.spec.to_json()))
    assert data_equivalence(again.reset(seed=0), env.reset(seed=0), exact=True)


def test_a_game_keeps_its_keys_however_often_it_is_read() -> None:
    env, game, read = (
        gym.make(PACMAN, monsters=0),
        PacMan(7, monsters=0),
        [],
    )
    env.reset(seed=7)
    for key in np.random.default_rng(0).integers(5, size=1000):
        env.step(key)
        game.step(key)
        read += [env.unwrapped.game] * (game.steps % 100 < 3)
    assert all(each.history() == game.history()[: each.steps] for each in read)
    read[-1].step(1)
    game.step(1)
    assert read[-1].to_json() == game.to_json()


@pytest.mark.parametrize("over", [{"lives": 0}, {"is_mid_step": True, "position": (2, 0)}])
def test_a_setup_that_ends_at_once_can_be_saved(over: dict[str, Any]) -> None:
    start = PacMan(maze="%.PG%", monster_speed=100).setup().to_dict() | over
    env = gym.make(PACMAN, setup=start, monster_speed=100)
    env.reset(seed=0)
    assert [env.step(0)[2] for _ in range(2)] == [True, True]
    assert fliperama.from_json(env.unwrapped.game.to_json()) == env.unwrapped.game


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"observation": "pixels"}, "board, planes, window, state or radar"),
        ({"radius": 256}, "radius=256 .* from 0 to 255"),
        ({"levels": range(0)}, "levels"),
        ({"levels": range(-1, 9)}, "levels .* from 0 to"),
        ({"levels": {"start": 0}}, "levels"),
        ({"max_phases": 0}, "max_phases=0 .* from 1 to"),
        ({"ghosts": 1}, "ghosts"),
        ({"maze_seeds": range(9)}, "maze_seeds"),
        ({"independent_draws": False}, "independent_draws"),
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
