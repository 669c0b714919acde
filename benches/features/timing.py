"""Timing a call. The Rust and the C parts do the same."""

from collections.abc import Callable
from timeit import Timer

SHORTEST_ROUND = 0.01
ROUNDS = 5


def seconds_of(work: Callable[[], object]) -> float:
    """The time of one call in the best round, which other programs have disturbed least."""
    timer = Timer(work, setup="import gc; gc.enable()")
    calls = 1
    while (first := timer.timeit(calls)) < SHORTEST_ROUND:
        calls *= 2
    if first > 1:
        return first / calls
    return min(timer.repeat(ROUNDS, calls)) / calls
