"""What a policy gives: a key, and perhaps a note on what it was thinking."""

import json
from collections.abc import Callable, Sequence
from typing import Any, SupportsIndex, TypeAlias, TypedDict

from fliperama._native import PacMan


class _Tile(TypedDict):
    x: int
    y: int


class Mark(_Tile, total=False):
    """A colour and a short label on the tile at `x` and `y`."""

    #: A name such as `red`, or `#rrggbb`.
    color: str
    text: str


class Note(TypedDict, total=False):
    """What a policy was thinking in one step. It is the object that any bot writes as JSON."""

    say: str
    #: Positions, as `(x, y)`.
    path: Sequence[Sequence[int]]
    marks: Sequence[Mark]


#: A key, or a key and a note. A note that is only text says that text. For `serve` and `evaluate`,
#: a key may also be its letter, such as `U`.
Answer: TypeAlias = (
    SupportsIndex | str | tuple[SupportsIndex | str | None, Note | str | None] | None
)
Policy: TypeAlias = Callable[[PacMan], Answer]


def to_json(note: object) -> str:
    """One line of JSON for any value. The library says what is wrong with one that is no note."""
    try:
        fields = {"say": note} if isinstance(note, str) else note
        text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"), default=_plain)
    except (TypeError, ValueError, RecursionError):
        return "null"
    return text.encode(errors="replace").decode()


def _plain(value: Any) -> object:
    """numpy's numbers and arrays, and other collections, as what JSON has."""
    return value.tolist() if hasattr(value, "tolist") else list(value)
