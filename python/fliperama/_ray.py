"""Playing games on Ray. This module is imported only when Ray is asked for."""

import os
from collections import deque
from collections.abc import Callable, Generator, Sequence
from typing import Any, TypeVar

import ray
from ray.exceptions import OutOfMemoryError, WorkerCrashedError

T = TypeVar("T")

#: How often a game is played again after its worker has died.
_RETRIES = 4
#: How many games may wait in Ray's queues.
_MAX_PENDING = 10_000


def play_all(
    play: Callable[[int], T],
    forfeit: Callable[[int, str], T],
    seeds: Sequence[int],
    address: str | None,
) -> Generator[T, None, None]:
    """Plays each seed in a task of its own, and gives the results in the order of the seeds.

    With no address it uses the Ray that this process is connected to, or else a local one. It
    closes any connection that it opened.
    """
    connects = address is not None or not ray.is_initialized()
    if connects and address in {None, "local"}:
        os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
        ray.init(address="local", include_dashboard=False)
    elif connects:
        ray.init(address=address)

    pending: deque[tuple[int, Any]] = deque()

    def oldest() -> T:
        seed, task = pending[0]
        try:
            result: T = ray.get(task)
        except (WorkerCrashedError, OutOfMemoryError):
            result = forfeit(seed, f"the worker died in each of {_RETRIES + 1} tries")
        pending.popleft()
        return result

    try:
        # The policy may be large, so it is sent once and not with each task.
        shared = ray.put(play)
        remote = ray.remote(max_retries=_RETRIES)(_call)
        for seed in seeds:
            pending.append((seed, remote.remote(shared, seed)))
            if len(pending) == _MAX_PENDING:
                yield oldest()
        while pending:
            yield oldest()
    finally:
        for _, task in pending:
            ray.cancel(task)
        if connects:
            ray.shutdown()


def _call(play: Callable[[int], Any], seed: int) -> Any:
    return play(seed)
