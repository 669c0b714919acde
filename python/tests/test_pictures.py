"""What a notebook shows."""

from xml.etree import ElementTree

from fliperama import BoardGame, Direction, Jogo, Maze, PacMan


def labels(svg: str) -> list[str | None]:
    return [text.text for text in ElementTree.fromstring(svg).iterfind("{*}text")]


def test_a_maze_and_a_game_show_as_they_stand() -> None:
    maze = Maze("%P.o G%")
    game = PacMan(maze=maze)
    assert ElementTree.fromstring(maze._repr_svg_()).tag.endswith("svg")
    assert game._repr_svg_() == maze._repr_svg_()
    game.step(Direction.RIGHT)
    assert game._repr_svg_() != maze._repr_svg_()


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
