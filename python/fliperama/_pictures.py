"""The games as text and as pictures, with numpy and the standard library alone."""

import math

import numpy as np
from numpy.typing import NDArray

from fliperama._values import Partida, Tile

#: A letter for each `Tile`. The first five and the monster's are those of a maze's text.
_LETTERS = " %.oP@Gg"
#: The side of a tile in pixels.
_SIDE = 12


def text(board: NDArray[np.uint8], status: str) -> str:
    """A board of Pac-Man as letters, with a line below it."""
    rows = ("".join(_LETTERS[tile] for tile in row) for row in board.tolist())
    return "\n".join([*rows, status])


def _draw_sprites() -> NDArray[np.uint8]:
    """The pixels of each `Tile`."""
    y, x = np.indices((_SIDE, _SIDE)) - (_SIDE - 1) / 2
    radius = np.hypot(x, y)
    pacman = (radius < 6) & (x < 1.5 * abs(y))
    eyes = (abs(abs(x) - 2) < 1) & (abs(y + 1) < 1)
    hem = (y > 5) & (abs(abs(x) - 2) < 1)
    monster = np.where(y < 0, radius < 5.5, abs(x) < 5) & ~eyes & ~hem

    sprites = np.zeros((len(Tile), _SIDE, _SIDE, 3), np.uint8)
    sprites[Tile.WALL] = (36, 56, 168)
    sprites[Tile.FRUIT][radius < 1.6] = (255, 214, 170)
    sprites[Tile.SPECIAL_FRUIT][radius < 4] = (120, 255, 120)
    sprites[Tile.PACMAN][pacman] = (255, 230, 0)
    sprites[Tile.INVINCIBLE_PACMAN][pacman] = (255, 255, 255)
    sprites[Tile.MONSTER][monster] = (255, 64, 64)
    sprites[Tile.HARMLESS_MONSTER][monster] = (96, 224, 255)
    return sprites


_SPRITES = _draw_sprites()


def rgb(board: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """A board of Pac-Man as pixels, indexed by `[y, x, colour]`."""
    height, width = board.shape
    return _SPRITES[board].swapaxes(1, 2).reshape(height * _SIDE, width * _SIDE, 3)


def _svg(width: float, height: float, background: str, shapes: list[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0f} {height:.0f}" '
        f'width="{min(width, 800):.0f}" font-family="sans-serif" text-anchor="middle">'
        f'<rect width="100%" height="100%" fill="{background}"/>{"".join(shapes)}</svg>'
    )


def _label(x: float, y: float, colour: str, words: object) -> str:
    return f'<text x="{x:.0f}" y="{y + 5:.0f}" font-size="14" fill="{colour}">{words}</text>'


def table(saldo: str, partida: Partida | None) -> str:
    """Vinte e Um as SVG: the opponent's cards, the player's below them, and the balance."""
    shapes = [_label(120, 185, "white", saldo)]
    for y, mao in [(10, partida.oponente), (90, partida.mao)] if partida else []:
        shapes.append(_label(25, y + 35, "white", mao.total))
        for place, carta in enumerate(mao.cartas):
            x, face = 50 + 60 * place, carta.nome[:-1] + "♣♦♥♠"["POCE".index(carta.naipe)]
            shapes.append(f'<rect x="{x}" y="{y}" width="50" height="70" rx="5" fill="white"/>')
            shapes.append(_label(x + 25, y + 35, "black" if carta.preta else "red", face))
    return _svg(240, 205, "darkgreen", shapes)


def ring(board: str, pieces: dict[int, int]) -> str:
    """The board game as SVG. A mark is an outline, property is filled, and pieces stand inside."""
    colours = dict(zip("abcd", ["crimson", "royalblue", "seagreen", "darkorange"], strict=True))
    radius = max(110, 5.5 * len(board))
    centre = radius + 20

    def disc(square: int, inset: int, size: int, colour: str, label: int, *, filled: bool) -> str:
        angle = math.tau * (square - 1) / len(board)
        x = centre + (radius - inset) * math.sin(angle)
        y = centre - (radius - inset) * math.cos(angle)
        fill, ink = (colour, "white") if filled else ("white", "black")
        outline = f'fill="{fill}" stroke="{colour}" stroke-width="3"'
        return f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{size}" {outline}/>{_label(x, y, ink, label)}'

    shapes = [
        disc(square, 0, 14, colours.get(held.lower(), "lightgray"), square, filled=held.isupper())
        for square, held in enumerate(board, 1)
    ]
    for (player, square), colour in zip(pieces.items(), colours.values(), strict=False):
        earlier = sum(pieces[other] == square for other in range(1, player))
        shapes.append(disc(square, 28 + 20 * earlier, 8, colour, player, filled=True))
    return _svg(2 * centre, 2 * centre, "white", shapes)
