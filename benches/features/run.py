"""Times every feature through Rust, C, Python and the command, on a small and a large input.

    pip install './python[pettingzoo]' && python benches/features/run.py

It builds the other three fronts itself, so it needs cargo and a C compiler. It fails if one of the
ratios that it prints last is above its limit.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import in_command
import in_python
import ratios
from inputs import LARGE, PROJECT, SMALL, Input, write_files

#: The seconds that one unit of each feature takes, by the feature's name.
Times = dict[str, float]

BUILT = Path(os.environ.get("CARGO_TARGET_DIR", PROJECT / "target")) / "release"


def build(c_program: Path) -> None:
    cargo = ["cargo", "build", "--quiet", "--release"]
    subprocess.run([*cargo, "-p", "peers", "--no-default-features"], cwd=PROJECT, check=True)
    subprocess.run(cargo, cwd=PROJECT, check=True)
    compiler = [os.environ.get("CC", "cc"), "-O2", "-Wall", "-Wextra", "-Iinclude"]
    files = ["benches/features/in_c.c", str(BUILT / "libfliperama.a"), "-o", str(c_program)]
    subprocess.run([*compiler, *files, "-lm", "-lpthread", "-ldl"], cwd=PROJECT, check=True)


def times_of_program(command: list[str], given: Input, folder: Path) -> Times:
    """Runs the Rust or the C part, which prints a name, a tab and the seconds on each line."""
    numbers = map(str, [given.squares, given.elements, given.games])
    output = subprocess.check_output([*command, *numbers], cwd=folder, text=True)
    rows = (line.split("\t") for line in output.splitlines())
    return {name: float(seconds) for name, seconds in rows}


def duration(seconds: float) -> str:
    for unit, size in [("s", 1), ("ms", 1e-3), ("µs", 1e-6)]:
        if seconds >= size * 0.9995:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.3g} ns"


def print_table(columns: dict[str, list[Times]]) -> None:
    """Each column is a front, with its times on each input."""
    print("| Small input; large input |", " | ".join(columns), "|")
    print("|---" * (len(columns) + 1) + "|")
    names = dict.fromkeys(name for times in columns.values() for name in times[0])
    for name in sorted(names, key=lambda name: name.split(":")[0]):
        cells = [
            "; ".join(duration(times[name]) for times in column if name in times)
            for column in columns.values()
        ]
        print(f"| {name} |", " | ".join(cells), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--small", action="store_true", help="leave out the large input")
    inputs = [SMALL] if parser.parse_args().small else [SMALL, LARGE]
    columns: dict[str, list[Times]] = {"Rust": [], "C": [], "Python": [], "The command": []}
    with tempfile.TemporaryDirectory() as scratch:
        c_program = Path(scratch, "in_c")
        build(c_program)
        for given in inputs:
            folder = Path(tempfile.mkdtemp(dir=scratch))
            write_files(given, BUILT / "fliperama", folder)
            rust_program = [str(BUILT / "peers"), "features"]
            columns["Rust"].append(times_of_program(rust_program, given, folder))
            columns["C"].append(times_of_program([str(c_program)], given, folder))
            columns["Python"].append(in_python.times(given, folder))
            columns["The command"].append(in_command.times(given, BUILT / "fliperama", folder))
    print_table(columns)
    print()
    if not ratios.print_and_check():
        sys.exit("error: a ratio is above its limit")


if __name__ == "__main__":
    main()
