"""The package's version, its needs, and the guard on its API."""

import importlib.metadata
import re
import runpy
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

import fliperama


def test_its_version_is_the_librarys(root: Path) -> None:
    [version] = re.findall(r'^version = "(.*)"', (root / "Cargo.toml").read_text(), re.M)
    assert fliperama.__version__ == importlib.metadata.version("fliperama") == version


def test_it_needs_only_numpy() -> None:
    needs = importlib.metadata.requires("fliperama") or []
    assert [re.split(r"\W", need)[0] for need in needs if "extra" not in need] == ["numpy"]


@pytest.fixture
def guard(root: Path, monkeypatch: pytest.MonkeyPatch) -> Callable[[], None]:
    pytest.importorskip("stable_baselines3")
    monkeypatch.setattr(sys, "argv", ["check.py"])
    main: Callable[[], None] = runpy.run_path(str(root / "python/api/check.py"))["main"]
    return main


def test_the_guard_lets_additions_pass(
    guard: Callable[[], None], monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    monkeypatch.setattr(fliperama, "load", lambda path, max_monster_moves=10**9, added=0: None)
    guard()
    assert "holds all" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "changed"),
    [
        ("__all__", [name for name in fliperama.__all__ if name != "Maze"]),
        ("load", lambda file, max_monster_moves=10**9: None),
        ("load", lambda path, max_monster_moves=5: None),
        ("load", lambda path, max_monster_moves=10**9, *, required: None),
        ("Way", fliperama.Opcao),
        ("Standing", fliperama.Landing),
    ],
)
def test_the_guard_fires(
    guard: Callable[[], None], monkeypatch: pytest.MonkeyPatch, name: str, changed: Any
) -> None:
    monkeypatch.setattr(fliperama, name, changed)
    with pytest.raises(SystemExit, match="removed or changed"):
        guard()
