"""The two inputs. Their sizes are odd on purpose: nothing in the library is tuned to them."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Input:
    #: The size of Pac-Man's mazes.
    width: int
    height: int
    #: The steps of the recorded game. Features that take a position get its last one.
    steps: int
    #: The games of a batch.
    games: int
    #: The short games of a tournament.
    tournament_games: int
    #: The squares of the board game.
    squares: int
    #: The elements of a list.
    elements: int

    def maze_flags(self) -> str:
        return f"--seed 5 --width {self.width} --height {self.height}"


SMALL = Input(width=27, height=21, steps=150, games=7, tournament_games=50, squares=14, elements=90)
LARGE = Input(
    width=231,
    height=187,
    steps=9_000,
    games=150,
    tournament_games=20_000,
    squares=9_000,
    elements=300_000,
)


def write_files(given: Input, command: Path, folder: Path) -> None:
    """Writes the files that every front reads."""

    def run(arguments: str) -> bytes:
        line = [str(command), *arguments.split()]
        return subprocess.run(line, cwd=folder, check=True, capture_output=True).stdout

    play = f"pacman-sim {given.maze_flags()} --lives 9 --max-steps {given.steps}"
    run(f"{play} --record game.json")
    run(f"{play} --record notes.json --notes")
    (folder / "maze.txt").write_bytes(run(f"maze {given.maze_flags()}"))
    (folder / "view.json").write_bytes(run(f"replay game.json --view {given.steps}"))
