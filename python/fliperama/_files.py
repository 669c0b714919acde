"""Reading and writing the files of mazes and records."""

import json
import os
import shutil
from pathlib import Path


def read(path: str | os.PathLike[str], max_bytes: int) -> str:
    """Reads UTF-8 text, or the UTF-16 that Windows programs may save."""
    with Path(path).open("rb") as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise ValueError(f"{path} is too large: the limit is {max_bytes} bytes")
    return data.decode(json.detect_encoding(data))


def write(path: str | os.PathLike[str], text: str) -> None:
    """Replaces a file in one move, so that a failed write leaves the old one whole."""
    target = Path(path).resolve()
    if target.exists() and not target.is_file():
        target.write_bytes(text.encode())
        return
    draft = target.with_name(f"{target.name}.{os.urandom(4).hex()}.tmp")
    try:
        draft.write_bytes(text.encode())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)
