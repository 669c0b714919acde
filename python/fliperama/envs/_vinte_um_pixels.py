"""Vinte e Um as pixels, with numpy alone."""

import numpy as np
from numpy.typing import NDArray

from fliperama._values import Partida
from fliperama.envs._font import dots_of

#: The side of a dot in pixels.
_DOT = 4


def table(partida: Partida | None) -> NDArray[np.uint8]:
    """Vinte e Um as pixels: the opponent's total and cards, and below them the player's."""
    dots = np.full((44, 62, 3), (0, 100, 0), np.uint8)

    def write(text: str, middle: int, top: int, colour: tuple[int, int, int]) -> None:
        shape = dots_of(text)
        left = middle - shape.shape[1] // 2
        dots[top : top + 5, left : left + shape.shape[1]][shape] = colour

    for top, mao in [(2, partida.oponente), (23, partida.mao)] if partida else []:
        write(str(mao.total), 7, top + 7, (255, 255, 255))
        for middle, carta in zip((21, 37, 53), mao.cartas, strict=False):
            dots[top : top + 19, middle - 7 : middle + 7] = 255
            ink = (0, 0, 0) if carta.preta else (200, 0, 0)
            write(carta.nome[:-1], middle, top + 3, ink)
            write("♣♦♥♠"["POCE".index(carta.naipe)], middle, top + 11, ink)
    return dots.repeat(_DOT, axis=0).repeat(_DOT, axis=1)
