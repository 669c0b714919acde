"""The enums and plain data that the games take and give.

The native module builds these classes by name, with their fields in the order given here. It fills
their slots itself, so a dataclass must have slots, and no `__post_init__`.
"""

from __future__ import annotations

from dataclasses import dataclass, fields
from enum import Enum, IntEnum, IntFlag
from typing import Any, Literal, TypeAlias, TypedDict

from fliperama._native import Carta, Dinheiro, Maze, opposite

#: A tile's column and row, counted from 0 at the top left.
Position: TypeAlias = tuple[int, int]


class Direction(IntEnum):
    """A way to move in a maze. The numbers are the environments' actions, where 0 is no key."""

    UP = 1
    LEFT = 2
    DOWN = 3
    RIGHT = 4

    @property
    def opposite(self) -> Direction:
        """The way back."""
        return opposite(self)


class Tile(IntEnum):
    """What a tile shows. The numbers are those of a board."""

    FLOOR = 0
    WALL = 1
    FRUIT = 2
    SPECIAL_FRUIT = 3
    PACMAN = 4
    INVINCIBLE_PACMAN = 5
    MONSTER = 6
    HARMLESS_MONSTER = 7


class Events(IntFlag):
    """What happened in a step of Pac-Man. Test for one with `Events.CAUGHT in events`."""

    FRUIT = 1
    SPECIAL_FRUIT = 2
    MADE_HARMLESS = 4
    CAUGHT = 8
    NEW_PHASE = 16
    LOST_LIFE = 32


class Character(Enum):
    """How a monster hunts."""

    CHASER = "Chaser"
    AMBUSHER = "Ambusher"
    FLANKER = "Flanker"
    SHY = "Shy"


@dataclass(frozen=True, slots=True)
class Monster:
    """One monster, as `PacMan.monsters` shows it. It can catch Pac-Man if `harmless_steps` is 0."""

    position: Position
    heading: Direction | None
    character: Character
    harmless_steps: int


@dataclass(frozen=True, slots=True)
class Capture:
    """Where Pac-Man was caught, and by which monster, with its index in `PacMan.monsters`."""

    position: Position
    monster: int
    character: Character


@dataclass(frozen=True, slots=True)
class Fault:
    """One thing that is wrong with a maze. `str` gives its message."""

    #: A name for programs to read, such as `unreachable_fruit`.
    kind: str
    message: str
    #: The tile, or `None` for a fault of the whole maze.
    position: Position | None
    #: Where that tile is in the text, counted from 1.
    line: int | None
    column: int | None

    def __str__(self) -> str:
        return self.message


@dataclass(slots=True)
class MonsterSetup:
    """One monster of a `Setup`. It returns to `start` when Pac-Man loses a life."""

    position: Position
    start: Position
    character: Character = Character.CHASER
    heading: Direction | None = None
    harmless_steps: int = 0


@dataclass(slots=True)
class Setup:
    """A position of Pac-Man, from `PacMan.setup`. It is checked when a game starts from it."""

    #: The maze with all of its fruit.
    maze: Maze
    #: Whether later phases use this maze again. If not, they generate new ones of its size.
    repeats_maze: bool
    #: The maze's fruit that is not yet eaten.
    fruit: list[Position]
    phase: int
    score: int
    steps: int
    lives: int
    position: Position
    heading: Direction | None
    wanted: Direction | None
    invincible_steps: int
    #: For how many steps Pac-Man has stood still, up to 40.
    still_steps: int
    monsters: list[MonsterSetup]
    #: From 0 to 99. Each step adds the monsters' speed, and they move when it reaches 100.
    monster_credit: int
    is_mid_step: bool

    def to_dict(self) -> dict[str, Any]:
        """The same fields in a form that JSON can hold, which `setup=` takes too."""
        monsters = [
            _fields_of(monster) | {"character": monster.character.value}
            for monster in self.monsters
        ]
        changed = {"maze": str(self.maze), "fruit": list(self.fruit), "monsters": monsters}
        return _fields_of(self) | changed


def _fields_of(value: Setup | MonsterSetup) -> dict[str, Any]:
    """`dataclasses.asdict` without its deep copy, which is slow on thousands of fruits."""
    return {field.name: getattr(value, field.name) for field in fields(value)}


#: The methods of `PacMan` that show it as an array.
OBSERVATIONS = ("board", "planes", "window", "state", "radar")
#: The same for a type checker. It is a union because stubtest refuses an alias of one `Literal`.
Observation: TypeAlias = Literal["board", "planes", "window"] | Literal["state", "radar"]  # noqa: PYI030


class Settings(TypedDict, total=False):
    """The keywords of `PacMan`, which `evaluate` and the environments also take."""

    difficulty: str
    width: int | None
    height: int | None
    maze: Maze | str | None
    setup: Setup | dict[str, Any] | None
    monsters: int | None
    monster_speed: int | None
    fruit_points: int | None
    phase_bonus: int | None
    lives: int | None
    invincible_duration: int | None
    harmless_duration: int | None
    maze_seed: int | None


class Opcao(IntEnum):
    """A choice in Vinte e Um: stand, hit or fold."""

    MANTER = 0
    CARTA = 1
    DESISTIR = 2


class Desfecho(Enum):
    """How a hand ended: a BlackJack, another win, a tie, a defeat or a fold."""

    BLACKJACK = "BlackJack"
    VITORIA = "Vitoria"
    EMPATE = "Empate"
    DERROTA = "Derrota"
    DESISTENCIA = "Desistencia"


class Fim(Enum):
    """Why a `Jogo` ended: the player left, ran out of money or broke the bank."""

    SAIU = "Saiu"
    SEM_DINHEIRO = "SemDinheiro"
    QUEBROU_A_BANCA = "QuebrouABanca"


@dataclass(frozen=True, slots=True)
class Mao:
    """One side's cards and their total. `estourou` tells whether the total is over 21."""

    cartas: tuple[Carta, ...]
    total: int
    estourou: bool
    blackjack: bool


@dataclass(frozen=True, slots=True)
class Partida:
    """One hand as the player sees it. `desfecho` and `ganho` are `None` until it is settled."""

    numero: int
    aposta: Dinheiro
    mao: Mao
    oponente: Mao
    desfecho: Desfecho | None
    ganho: Dinheiro | None


@dataclass(frozen=True, slots=True)
class Previsao:
    """The exact odds of a choice, out of `casos` equally likely ways for the cards to fall."""

    casos: int
    vitorias: int
    blackjacks: int
    empates: int
    derrotas: int
    #: The expected gain as a share of the bet.
    ganho_por_aposta: float


@dataclass(frozen=True, slots=True)
class Analise:
    """The best choice in a hand, and the odds of each choice if later ones are the best."""

    melhor: Opcao
    previsoes: dict[Opcao, Previsao]


class Way(IntEnum):
    """Which way round a piece of the board game walks. Clockwise is towards higher numbers."""

    CLOCKWISE = 0
    ANTICLOCKWISE = 1


class Effect(Enum):
    """What happens on the square that a piece lands on."""

    MARKED = "Marked"
    FREED = "Freed"
    CONQUERED = "Conquered"
    NOTHING = "Nothing"
    TURN_LOST = "TurnLost"


class Ending(Enum):
    """Why a board game ended."""

    ROUNDS_PLAYED = "RoundsPlayed"
    DECISIVE_LEAD = "DecisiveLead"


@dataclass(frozen=True, slots=True)
class Landing:
    """Where a move lands and what it does. Its square numbers are those from before the move."""

    square: int
    effect: Effect
    #: Whose mark was freed, or whose property cost the mover a turn.
    other_player: int | None
    #: A new square grows between the conquered one and each of these neighbors.
    grown_towards: tuple[int, ...]
    destroyed: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Standing:
    """A player's rank, the squares that he owns and has marked, and his pairs of neighbors."""

    player: int
    rank: int
    owned: int
    marked: int
    links: int
