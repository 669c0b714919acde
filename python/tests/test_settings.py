"""The games' keywords, which come from the library's tables."""

import ast
import inspect
import json
from pathlib import Path
from typing import Any

import pytest

import fliperama
from fliperama import BoardGame, Jogo, PacMan, Settings


def keywords(game: type) -> set[str]:
    return set(inspect.signature(game).parameters) - {"seed"}


def test_the_type_hints_name_every_keyword() -> None:
    assert set(Settings.__annotations__) == keywords(PacMan)
    stubs = ast.parse(Path(fliperama.__file__).with_name("_native.pyi").read_text())
    classes = {node.name: node for node in stubs.body if isinstance(node, ast.ClassDef)}
    for game in (Jogo, BoardGame):
        constructor = classes[game.__name__].body[0]
        assert isinstance(constructor, ast.FunctionDef)
        assert {argument.arg for argument in constructor.args.kwonlyargs} == keywords(game)


def test_the_durations_are_played_recorded_and_told() -> None:
    game = PacMan(0, maze="%.PoG%", monster_speed=1, invincible_duration=200, harmless_duration=3)
    game.step(4)
    game.step()
    assert (game.invincible_steps, game.monsters[0].harmless_steps) == (198, 2)
    assert (game.state()[6 + 4], game.radar()[416:424].sum()) == (198, 8)
    assert fliperama.from_json(game.to_json()) == game
    assert json.loads(game.to_view())["rules"]["invincible_duration"] == 200
    assert PacMan.from_view(game.to_view()).state_key() == game.state_key()
    assert PacMan(setup=game.setup(), invincible_duration=200).invincible_steps == 198


@pytest.mark.parametrize(
    ("settings", "error", "cause"),
    [
        ({"harmless_duration": 256}, ValueError, "harmless_duration .* from 1 to 255, not 256"),
        ({"invincible_duration": -1}, ValueError, "invincible_duration .* from 1 to 255, not -1"),
        ({"lives": "3"}, TypeError, "argument 'lives'"),
        ({"monster-speed": 3}, TypeError, "unexpected keyword argument 'monster-speed'"),
        ({"independent_draws": True}, TypeError, "unexpected keyword"),
        ({"maze": "%P.G%", "monsters": 6}, ValueError, "monsters cannot be given with maze"),
        ({"setup": PacMan(maze="%P.G%").setup(), "monsters": 6}, ValueError, "with setup"),
    ],
)
def test_a_refusal_names_its_keyword(settings: Any, error: type[Exception], cause: str) -> None:
    with pytest.raises(error, match=cause):
        PacMan(**settings)


def test_both_monsters_turn_away_as_often_as_their_odds_say() -> None:
    games = (PacMan(seed, maze="%.GPG.%", monster_speed=100) for seed in range(20_000))
    survivals = sum(not game.step() for game in games)
    assert survivals == pytest.approx(20_000 / 256, rel=0.3)
