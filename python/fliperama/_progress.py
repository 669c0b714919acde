"""A progress bar. The package depends on numpy alone, so it cannot use tqdm."""

import sys
import time
from collections.abc import Iterable, Iterator
from datetime import timedelta
from typing import TypeVar

T = TypeVar("T")

_WIDTH = 30
_SECONDS_BETWEEN_DRAWS = 0.1


def is_watched() -> bool:
    """Whether standard error goes to a terminal or a notebook."""
    return "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())


def with_bar(games: Iterable[T], total: int) -> Iterator[T]:
    """Passes the games on, and shows on standard error how many are done."""
    start = last_draw = time.monotonic()

    def draw(done: int, note: str) -> None:
        bar = "#" * (_WIDTH * done // total)
        print(
            f"\r[{bar:-<{_WIDTH}}] {done}/{total} games{note}", end="", file=sys.stderr, flush=True
        )

    draw(0, "")
    try:
        for done, game in enumerate(games, 1):
            now = time.monotonic()
            if now - last_draw >= _SECONDS_BETWEEN_DRAWS or done == total:
                left = timedelta(seconds=round((now - start) / done * (total - done)))
                draw(done, f", {left} left ")
                last_draw = now
            yield game
    finally:
        print(file=sys.stderr)
