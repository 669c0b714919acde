"""A policy as a bot: its view, its notes, and a real tournament."""

import json
import pickle
import shlex
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import fliperama
from fliperama import Autopilot, Direction, Note, PacMan

NOTE: Note = {
    "say": 'fuja, "João" </script>\n',
    "path": [[1, 1], [2, 1]],
    "marks": [{"x": 3, "y": 1, "color": "red", "text": "0.8"}],
}
Simulate = Callable[..., subprocess.CompletedProcess[str]]


@pytest.fixture
def simulate(tmp_path: Path) -> Simulate:
    """Runs `pacman-sim` with these flags, and with a bot of this code if there is any."""

    def run(flags: str, code: str = "") -> subprocess.CompletedProcess[str]:
        line = [sys.executable, "-m", "fliperama", "pacman-sim", "--json", *flags.split()]
        if code:
            (tmp_path / "bot.py").write_text(f"import fliperama\n{code}", "utf-8")
            line += ["--bot-command", shlex.join([sys.executable, "bot.py"])]
            line += ["--move-timeout", "100000"]
        return subprocess.run(line, cwd=tmp_path, capture_output=True, text=True, check=True)

    return run


def test_a_view_gives_the_position_and_not_the_luck() -> None:
    game, autopilot = PacMan(7, difficulty="hard", lives=2), Autopilot()
    for _ in range(75):
        game.step(autopilot(game))
    seen = PacMan.from_view(game.to_view() + "\r\n")
    assert (seen.state_key(), seen.score, seen.steps) == (game.state_key(), game.score, 75)
    assert seen != game
    seen.step(Direction.LEFT)
    assert pickle.loads(pickle.dumps(seen)) == seen == fliperama.from_json(seen.to_json())
    with pytest.raises(ValueError, match="not a view of Pac-Man"):
        PacMan.from_view("{}")


def test_the_served_autopilot_scores_what_the_built_in_one_does(simulate: Simulate) -> None:
    flags = "--seed 1 --games 2 --max-steps 400 --width 15 --height 15"
    served = simulate(flags, "fliperama.serve(fliperama.Autopilot())").stdout.splitlines()
    assert served[:2] == simulate(f"{flags} --bot autopilot").stdout.splitlines()[:2]
    assert json.loads(served[0])["phase"] > 1


@pytest.mark.parametrize("settings", [{}, {"maze_seed": 3}])
def test_a_policy_gets_the_score_that_evaluate_gives(simulate: Simulate, settings: Any) -> None:
    """It depends on the phases cleared, and on the maze that its copy has in the next phase."""
    code = """if True:
        autopilot = fliperama.Autopilot()
        def policy(game):
            key, ahead = autopilot(game), game.copy()
            ahead.step(key)
            if ahead.phases_cleared > game.phases_cleared:
                assert game.phases_cleared < 1, "enough"
                if (ahead.fruit_left + game.steps) % 3:
                    return "LRUD"[ahead.fruit_left % 4]
            return key
    """
    scope: dict[str, Any] = {"fliperama": fliperama}
    exec(code, scope)
    flags = "--games 1 --width 15 --height 15 --monsters 0 --max-steps 900"
    flags += "".join(f" --maze-seed {seed}" for seed in settings.values())
    line = json.loads(simulate(f"--seed 1 {flags}", f"{code}\nfliperama.serve(policy)").stdout)
    [game] = fliperama.evaluate(
        scope["policy"], [1], width=15, height=15, monsters=0, max_steps=900, **settings
    ).games
    assert (line["score"], line["steps"], line["ending"]) == (game.score, game.steps, game.ending)
    assert (game.phases_cleared, game.ending) == (1, "forfeited")


def test_a_view_counts_the_phases_cleared_and_a_set_up_starts_again() -> None:
    game = PacMan(0, maze="%P.%")
    game.step(Direction.RIGHT)
    seen = PacMan.from_view(game.to_view())
    assert seen.phases_cleared == pickle.loads(pickle.dumps(seen)).phases_cleared == 1
    assert PacMan(0, setup=seen.setup()).phases_cleared == 0


def test_a_key_may_be_its_letter(simulate: Simulate, tmp_path: Path) -> None:
    code = "fliperama.serve(lambda game: ['U', 'l', '.', ('D', 'why')][game.steps])"
    simulate("--seed 1 --max-steps 4 --record game.json", code)
    assert json.loads((tmp_path / "game.json").read_bytes())["actions"] == ["UL.D"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can confine")
def test_a_confined_bot_of_a_class_imports_the_teachers_package(
    simulate: Simulate, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    (tmp_path / "class" / "Ana").mkdir(parents=True)
    code = "import fliperama\nfliperama.serve(fliperama.Autopilot())"
    (tmp_path / "class" / "Ana" / "agent.py").write_text(code)
    # The Python that runs the command is the one that counts, even if it is not on the path.
    monkeypatch.setenv("PATH", "/usr/bin:/bin")
    flags = "--class class --bot autopilot --seed 1 --max-steps 30 --move-timeout 100000"
    first, second = map(json.loads, simulate(flags).stdout.splitlines())
    assert first["mean_score"] == second["mean_score"] > 0


def test_a_replay_is_not_saved_over_a_report(simulate: Simulate, tmp_path: Path) -> None:
    simulate("--seed 1 --max-steps 4 --report report.html")
    with pytest.raises(OSError, match="report of a tournament"):
        fliperama.watch(PacMan(0)).save(tmp_path / "report.html")


def test_whatever_is_printed_goes_to_standard_error(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    code = """if True:
        import fliperama, os
        print("before")
        def policy(game):
            print("print")
            os.system("echo child")
            return [None, 2, (4, "olá")][game.steps]
        fliperama.serve(policy)
        print("after")
    """
    game, lines = PacMan(0), "\ufeff"
    for _ in range(3):
        lines += game.to_view() + "\r\n\r\n"
        game.step()
    done = subprocess.run(
        [sys.executable, "-c", code], input=lines.encode(), capture_output=True, check=True
    )
    assert done.stdout.decode() == '.\nL\nR {"say":"olá"}\nafter\n'
    assert done.stderr.split() == [b"before", *[b"print", b"child"] * 3]


def test_notes_reach_the_record_and_a_bad_one_costs_nothing(
    simulate: Simulate, tmp_path: Path
) -> None:
    notes = f"[{NOTE!r}, 'x' * 100_000, {{'say': object()}}, None, 'last']"
    code = f"fliperama.serve(lambda game: (2, {notes}[game.steps]))"
    done = simulate("--seed 1 --max-steps 5 --record-dir games", code)
    assert done.stderr.count("note") >= 1
    assert "forfeit" not in json.loads(done.stdout.splitlines()[0])
    [path] = (tmp_path / "games").iterdir()
    game: Any = fliperama.load(path)
    assert (game.steps, game.notes()) == (5, {0: NOTE, 4: {"say": "last"}})


def test_an_exception_forfeits_and_a_copy_of_the_record_says_so(
    simulate: Simulate, tmp_path: Path
) -> None:
    code = "fliperama.serve(lambda game: (2, str(1 / (2 - game.steps))))"
    assert "ZeroDivisionError" in simulate("--seed 1 --record-dir games", code).stderr
    [path] = (tmp_path / "games").iterdir()
    record, game = json.loads(path.read_bytes()), fliperama.load(path)
    assert {"bot", "forfeit", "notes"} <= record.keys()
    assert json.loads(game.to_json()) == record
    assert "forfeit" not in json.loads(game.rewound(1).to_json())


def test_a_game_keeps_its_notes_wherever_it_goes() -> None:
    game = PacMan(0, setup=PacMan(0).setup().to_dict() | {"steps": 10})
    game.step((Direction.LEFT, NOTE))
    game.reseed(1)
    game.step()
    before = game.copy()
    arrays: Any = {
        "path": np.array([[1, 2]]),
        "marks": ({"x": np.int8(1), "y": 2, "color": "#fff"},),
    }
    game.step((None, arrays))
    expected = {10: NOTE, 12: {"path": [[1, 2]], "marks": [{"x": 1, "y": 2, "color": "#fff"}]}}
    loaded: Any = fliperama.from_json(game.to_json())
    for each in (game, loaded, pickle.loads(pickle.dumps(game))):
        assert (each.notes(), len(each.history())) == (expected, 4)
        assert each.rewound(3).notes() == before.notes() == {10: NOTE}


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        ("x" * 201, "more than 200 characters"),
        ({"path": [(1, 1)] * 10_000}, "longer than"),
        ({"marks": [{"x": 1, "y": 1, "color": "\0"}]}, "color"),
        ({"sey": "hi"}, "unknown field"),
        (print, "not a JSON object"),
    ],
)
def test_a_bad_note_is_dropped_with_one_warning(note: Any, cause: str) -> None:
    game = PacMan(0)
    with pytest.warns(RuntimeWarning, match=f"a note was dropped: .*{cause}") as warnings:
        assert [game.step((None, note)) for _ in range(3)]
    assert (len(warnings), game.steps, game.notes()) == (1, 3, {})


def test_the_autopilot_gives_its_path() -> None:
    game, autopilot = PacMan(0, maze="%.  P%"), Autopilot()
    game.step((autopilot(game), {"path": autopilot.path()}))
    assert game.notes()[0]["path"][:3] == [[3, 0], [2, 0], [1, 0]]
