"""What a notebook shows."""

import io
from xml.etree import ElementTree

import pytest

from fliperama import BoardGame, Jogo, Maze, PacMan


def labels(svg: str) -> list[str | None]:
    return [text.text for text in ElementTree.fromstring(svg).iterfind("{*}text")]


def test_a_maze_and_a_game_are_png_files() -> None:
    pillow = pytest.importorskip("PIL.Image")
    maze = Maze("%P.oG \n%%%%%%")
    assert maze._repr_png_() == PacMan(maze=maze)._repr_png_()
    image = pillow.open(io.BytesIO(maze._repr_png_()))
    assert image.size == (72, 24)
    assert len({image.getpixel((12 * x + 5, 6)) for x in range(6)}) == 6


def test_the_table_shows_only_the_cards_that_are_face_up() -> None:
    jogo = Jogo(pilha=["KC", "10P", "AO", "2E"])
    assert labels(jogo._repr_svg_()) == ["R$ 200,00"]
    jogo.apostar(1)
    assert labels(jogo._repr_svg_()) == ["R$ 200,00", "10", "K♥", "21", "10♣", "A♦"]


def test_the_ring_shows_its_squares_and_pieces() -> None:
    assert labels(BoardGame(squares=10, players=3)._repr_svg_()) == [
        *map(str, range(1, 11)),
        *"123",
    ]
