"""Digits, ranks and suits as dots."""

import numpy as np
from numpy.typing import NDArray

#: Each sign is five rows of five dots. The last four are the suits.
_SIGNS = "0123456789AJQK♣♦♥♠"
_FONT = """
.###. ..#.. .###. .###. .#.#. .###. .###. .###. .###. .###. ..#.. ...#. .##.. .#..# .###. ..#.. .#.#. ..#..
.#.#. .##.. ...#. ...#. .#.#. .#... .#... ...#. .#.#. .#.#. .#.#. ...#. #..#. .#.#. .###. .###. ##### .###.
.#.#. ..#.. .###. ..##. .###. .###. .###. ...#. .###. .###. .###. ...#. #..#. .##.. ##.## ##### ##### #####
.#.#. ..#.. .#... ...#. ...#. ...#. .#.#. ...#. .#.#. ...#. .#.#. .#.#. #.##. .#.#. ##.## .###. .###. #.#.#
.###. .###. .###. .###. ...#. .###. .###. ...#. .###. .###. .#.#. .###. .#### .#..# ..#.. ..#.. ..#.. .###.
"""  # noqa: E501
_DOTS = np.array([[list(sign) for sign in row.split()] for row in _FONT.split("\n")[1:-1]]) == "#"


def dots_of(text: str) -> NDArray[np.bool_]:
    return np.hstack([_DOTS[:, _SIGNS.index(sign)] for sign in text])
