"""What an agent sees of the board game."""

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from fliperama._native import BoardGame

View = NDArray[np.float32]

_DIE_FACES = 6


def space(start: BoardGame, radius: int) -> spaces.Box:
    if radius < 0:
        raise ValueError(f"radius={radius} is out of range: it must be at least 0")
    count = len(start.pieces)
    longest = len(start.board) + 2 * count * start.rounds  # A move adds at most two squares.
    highest = [_DIE_FACES, start.rounds, longest]
    highest += [longest, longest, longest, 1, longest] * count + [2 * count] * (2 * radius + 1)
    return spaces.Box(0, np.array(highest, np.float32))


def view(game: BoardGame, me: int, radius: int) -> View:
    square_count = game._square_count
    pieces = game.pieces
    sitting_out = game.sitting_out
    seats = [*range(me, len(pieces) + 1), *range(1, me)]
    standings = {standing.player: standing for standing in game.standings()}

    figures = [game.die or 0, game.rounds - game.round, square_count]
    for player in seats:
        standing = standings[player]
        ahead = (pieces[player] - pieces[me]) % square_count
        figures += [standing.owned, standing.marked, standing.links, player in sitting_out, ahead]
    letters = "." + "".join(("aA", "bB", "cC", "dD")[player - 1] for player in seats)
    figures += map(letters.index, game._squares_around(me, radius))
    return np.array(figures, np.float32)
