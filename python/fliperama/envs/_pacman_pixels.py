"""Pac-Man as pixels of any size, with numpy alone."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from fliperama._native import PacMan, colour_of
from fliperama._values import Character, Direction, Position, Tile
from fliperama.envs._font import dots_of

Pixels = NDArray[np.uint8]
Shape = NDArray[np.bool_]

_MONSTERS = {character: colour_of(character) for character in Character}
_AHEAD = {
    None: (0, 0),
    Direction.UP: (0, -1),
    Direction.LEFT: (-1, 0),
    Direction.DOWN: (0, 1),
    Direction.RIGHT: (1, 0),
}
_WHITE = (255, 255, 255)
_YELLOW = (255, 230, 0)
_WALL = (36, 56, 168)
_FRUIT = (255, 214, 170)
_SPECIAL_FRUIT = (120, 255, 120)
#: The score is written in a band of this many tiles above the maze.
_BAND = 2


def rgb(game: PacMan, side: int) -> Pixels:
    """A game with tiles of `side` pixels, indexed by `[y, x, colour]`."""
    board = game.board()
    monsters = game.monsters
    for x, y in [game.position, *(monster.position for monster in monsters)]:
        board[y, x] = game.tile((x, y)) or Tile.FLOOR
    height, width = board.shape
    pixels = np.empty(((_BAND + height) * side, width * side, 3), np.uint8)
    band = pixels[: _BAND * side]
    field = pixels[_BAND * side :]
    band[:] = 0
    _paint_tiles(board, side, field)

    def paint(at: Position, shape: Shape, colour: tuple[int, ...]) -> None:
        field[at[1] * side :, at[0] * side :][:side, :side][shape] = colour

    # A dangerous monster hides a harmless one, which is dimmed.
    for monster in sorted(monsters, key=lambda monster: not monster.harmless_steps):
        body, eyes = _cached_monster(side, monster.heading)
        dimming = 3 if monster.harmless_steps else 1
        paint(
            monster.position, body, tuple(part // dimming for part in _MONSTERS[monster.character])
        )
        paint(monster.position, eyes, _WHITE)
    colour = _WHITE if game.invincible_steps else _YELLOW
    paint(game.position, _cached_pacman(side, game.heading), colour)

    dots = np.pad(dots_of(str(game.score)), ((1, 0), (0, 0)))
    scale = max(1, min(len(band) // (len(dots) + 1), band.shape[1] // dots.shape[1]))
    score = dots.repeat(scale, axis=0).repeat(scale, axis=1)[: len(band), : band.shape[1]]
    band[: len(score), : score.shape[1]][score] = _WHITE
    return pixels


def _paint_tiles(board: NDArray[np.uint8], side: int, field: Pixels) -> None:
    """Copies each row of each tile's pixels straight to its place, with no picture in between."""
    tile_rows = _cached_tiles(side).reshape(len(Tile) * side, side * 3)
    # Indexed by `[y, row of the tile, x]`, which is the order of the pixels.
    chosen = side * board.astype(np.intp)[:, None, :] + np.arange(side)[None, :, None]
    # The default mode would write to a buffer first.
    tile_rows.take(chosen, axis=0, out=field.reshape(*chosen.shape, side * 3), mode="clip")


def _axes(side: int) -> NDArray[np.float64]:
    """The `y` and the `x` of each pixel's centre, on a tile that reaches from -1 to 1."""
    return (2 * np.indices((side, side), np.float64) + 1) / side - 1


def _tiles(side: int) -> Pixels:
    radius = np.hypot(*_axes(side))
    tiles = np.zeros((len(Tile), side, side, 3), np.uint8)
    tiles[Tile.WALL] = _WALL
    tiles[Tile.FRUIT][radius <= max(0.27, radius.min() + 0.01)] = _FRUIT
    tiles[Tile.SPECIAL_FRUIT][radius < 0.72] = _SPECIAL_FRUIT
    return tiles


def _pacman(side: int, heading: Direction | None) -> Shape:
    (y, x), (right, down) = _axes(side), _AHEAD[heading]
    mouth = x * right + y * down > 1.2 * abs(x * down - y * right)
    shape: Shape = (np.hypot(x, y) < 1) & ~mouth
    return shape


def _monster(side: int, heading: Direction | None) -> tuple[Shape, Shape]:
    """Its body, and its eyes, which look where it goes."""
    (y, x), (right, down) = _axes(side), _AHEAD[heading]
    hem = (y > 0.75) & (abs(abs(x) - 0.35) < 0.17)
    body = np.where(y < 0, np.hypot(x, y) < 0.95, abs(x) < 0.9) & ~hem
    return body, np.hypot(abs(x - 0.25 * right) - 0.35, y + 0.15 - 0.35 * down) < 0.22


# Working out a shape takes longer than painting it. stubtest refuses these as decorators.
_cached_tiles = lru_cache(16)(_tiles)
_cached_pacman = lru_cache(16)(_pacman)
_cached_monster = lru_cache(16)(_monster)
