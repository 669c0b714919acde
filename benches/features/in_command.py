"""The features through the command. Each time includes starting it, divided among its units."""

import itertools
import json
import os
import shutil
import subprocess
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from inputs import PROJECT, Input
from timing import seconds_of

#: The size of the class that is marked.
STUDENTS = 3


@dataclass(frozen=True)
class Run:
    arguments: str
    #: How many times it does the feature. `None` stands for the steps that its game took.
    units: int | None = 1
    typed: str = ""
    #: Whether a failure is what it should report.
    fails: bool = False


def times(given: Input, command: Path, folder: Path) -> dict[str, float]:
    numbers = itertools.count()

    def execute(run: Run) -> bytes:
        # Each run writes under a new name, so that none pays for deleting another's files.
        arguments = run.arguments.replace("OUT", f"out-{next(numbers)}").split()
        line = [str(command), "--lang", "en", *arguments]
        result = subprocess.run(line, cwd=folder, input=run.typed.encode(), capture_output=True)
        if (result.returncode != 0) != run.fails:
            raise RuntimeError(f"fliperama {run.arguments}: {result.stderr.decode()}")
        return result.stdout

    def seconds_each(run: Run) -> float:
        units: int = run.units or json.loads(execute(run))["steps"]
        return seconds_of(partial(execute, run)) / units

    compiler = os.environ.get("CC", "cc")
    bot = PROJECT / "examples/bots/wanderer.c"
    subprocess.run([compiler, "-O2", bot, "-o", folder / "wanderer"], check=True)
    for student in range(STUDENTS):
        submission = folder / f"class/student{student}"
        submission.mkdir(parents=True)
        shutil.copy(PROJECT / "tests/exercise/solutions/carta.c", submission)
    return {name: seconds_each(run) for name, run in runs(given).items()}


def runs(given: Input) -> dict[str, Run]:
    maze = f"maze {given.maze_flags()}"
    alone = f"pacman-sim {given.maze_flags()} --threads 1 --monsters 0 --json"
    games = given.tournament_games
    tournament = f"pacman-sim --seed 5 --threads 1 --bot random --games {games}"
    board = f"board-game --seed 5 --squares {given.squares} --players 2 --rounds 4 --computer 1,2"
    hands = "vinte-um --seed 5 --name Ana --deposit 1000"
    return {
        "Command: start and end": Run("--version"),
        "Command: write the page": Run("web OUT.html"),
        "Maze: generate and write": Run(f"{maze} --count 100", 100),
        "Maze: read": Run("maze --check maze.txt"),
        "Maze: check for the assignment": Run("maze --check maze.txt --assignment", fails=True),
        "Maze: draw as SVG": Run(f"{maze} --format svg"),
        "Pac-Man: a step": Run(f"{alone} --bot random --max-steps 500000", None),
        "Pac-Man: a step of the autopilot": Run(f"{alone} --max-steps 1000", None),
        "Pac-Man: a step of an outside bot": Run(
            f"{alone} --bot-command ./wanderer --max-steps 500", None
        ),
        "Tournament: a short game": Run(f"{tournament} --table", games),
        "Tournament: with `--record-dir`": Run(f"{tournament} --table --record-dir OUT", games),
        "Tournament: with `--report`": Run(f"{tournament} --report OUT.html", games),
        "Record: load": Run("replay --info game.json"),
        "Record: load with notes": Run("replay --info notes.json"),
        "Record: go to the middle": Run(f"replay game.json --step {given.steps // 2}"),
        "Record: draw the path": Run("maze --path game.json"),
        "Record: write its page": Run("replay notes.json --html OUT.html"),
        "Board game: a turn of the computer": Run(board, 8),
        "Vinte e Um: a hand": Run(hands, 200, typed="1\nmanter\nsim\n" * 200),
        "Exercise: write a kit": Run("exercise start carta OUT --language c"),
        "Exercise: write the cases": Run("exercise cases lista OUT"),
        "Exercise: mark a student": Run("exercise mark carta class --out OUT", STUDENTS),
    }
