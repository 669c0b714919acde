"""Pac-Man on endless mazes, Vinte e Um and a board game, for search and reinforcement learning.

If Gymnasium is installed, importing this package registers `fliperama/PacMan-v0` and
`fliperama/VinteUm-v0`.
"""

from fliperama._evaluate import Evaluation, GameResult, evaluate
from fliperama._native import (
    Autopilot,
    BoardGame,
    Carta,
    Dinheiro,
    Jogador,
    Jogo,
    Maze,
    PacMan,
    StateKey,
    __version__,
    from_json,
    load,
)
from fliperama._registration import register_environments
from fliperama._values import (
    Analise,
    Character,
    Desfecho,
    Direction,
    Effect,
    Ending,
    Events,
    Fim,
    Landing,
    Mao,
    Monster,
    MonsterSetup,
    Opcao,
    Partida,
    Position,
    Previsao,
    Settings,
    Setup,
    Standing,
    Tile,
    Way,
)

__all__ = [
    "Analise",
    "Autopilot",
    "BoardGame",
    "Carta",
    "Character",
    "Desfecho",
    "Dinheiro",
    "Direction",
    "Effect",
    "Ending",
    "Evaluation",
    "Events",
    "Fim",
    "GameResult",
    "Jogador",
    "Jogo",
    "Landing",
    "Mao",
    "Maze",
    "Monster",
    "MonsterSetup",
    "Opcao",
    "PacMan",
    "Partida",
    "Position",
    "Previsao",
    "Settings",
    "Setup",
    "Standing",
    "StateKey",
    "Tile",
    "Way",
    "__version__",
    "evaluate",
    "from_json",
    "load",
]

register_environments()
