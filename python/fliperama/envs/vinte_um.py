"""`fliperama/VinteUm-v0`, and the exact value of a policy in it."""

from collections.abc import Callable
from itertools import combinations
from statistics import fmean
from typing import Any, SupportsIndex

import gymnasium as gym
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from fliperama._native import Carta, Dinheiro, Jogo
from fliperama._values import Opcao, Partida
from fliperama.envs import _common, _vinte_um_pixels

__all__ = ["OPTIMUM", "VinteUmEnv", "exact_value"]

Hand = NDArray[np.integer[Any]]

#: The mean reward of best play, with either deal.
OPTIMUM = 69795041 / 229033350

#: An even number of centavos, so that 3:2 is paid without rounding.
_BET = Dinheiro(1)
_HIGHEST_TOTAL = 30


class VinteUmEnv(_common.CopiesItsGame, gym.Env[Hand, SupportsIndex]):
    """One hand of Vinte e Um. An action is an `Opcao`, and the reward is the gain per unit bet.

    An observation is seven numbers: the player's total, and then the points and the colour (1 for
    black) of the opponent's card, of the player's lower card and of his higher card. An ace is 1,
    and a card that he does not hold is 0. That is all that best play depends on.

    Args:
        uma_carta: Deals the player one card instead of two, so that he may choose twice.
        render_mode: `ansi` or `rgb_array`.
    """

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 1}

    def __init__(self, *, uma_carta: bool = False, render_mode: str | None = None) -> None:
        self.render_mode = _common.checked_render_mode(render_mode, self.metadata)
        self.observation_space = gym.spaces.MultiDiscrete([_HIGHEST_TOTAL + 1, *[11, 2] * 3])
        self.action_space = gym.spaces.Discrete(len(Opcao))
        self._uma_carta = uma_carta
        self._jogo = Jogo(0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Hand, dict[str, Any]]:
        """Deals a new hand."""
        super().reset(seed=seed)
        self._jogo = Jogo(_common.game_seed(seed, self.np_random), uma_carta=self._uma_carta)
        return _observe(self._jogo.apostar(_BET)), {}

    def step(self, action: SupportsIndex) -> tuple[Hand, float, bool, bool, dict[str, Any]]:
        """Makes the player's choice."""
        if not self._jogo.em_partida:
            raise ResetNeeded("no hand is in play: call reset")
        partida = self._jogo.escolher(action)
        reward = 0.0 if partida.ganho is None else partida.ganho.centavos / _BET.centavos
        return _observe(partida), reward, partida.ganho is not None, False, {}

    def render(self) -> Any:
        """Both sides' cards and totals, as text or as pixels."""
        if self.render_mode == "rgb_array":
            return _vinte_um_pixels.table(self._jogo.partida)
        if self.render_mode is None or self._jogo.partida is None:
            return None
        return self._jogo._text()

    @property
    def game(self) -> Jogo:
        """A copy of the game in play. Its `analise` gives the best choice."""
        return self._jogo.copy()


def exact_value(policy: Callable[[Hand], SupportsIndex], *, uma_carta: bool = False) -> float:
    """The mean reward of a policy that maps observations to actions, summed over every deal.

    It samples nothing, so it can be compared directly with `OPTIMUM`.
    """

    def value_of_hand(jogo: Jogo) -> float:
        partida, analise = jogo.partida, jogo.analise()
        assert partida is not None
        assert analise is not None, "fewer than three cards leave a choice"
        opcao = Opcao(int(policy(_observe(partida))))
        if opcao is Opcao.CARTA and len(partida.mao.cartas) == 1:
            return fmean(value_of_hit(jogo.copy(), carta) for carta in jogo.cartas_possiveis())
        return analise.previsoes[opcao].ganho_por_aposta

    def value_of_hit(jogo: Jogo, carta: Carta) -> float:
        jogo.escolher_com(Opcao.CARTA, [carta])
        return value_of_hand(jogo)

    def value_of_deal(cartas: list[Carta]) -> float:
        jogo = Jogo(0, uma_carta=uma_carta)
        jogo.apostar_com(_BET, cartas)
        return value_of_hand(jogo)

    deck = Carta.todas()
    return fmean(
        value_of_deal([shown, *held])
        for shown in deck
        for held in combinations([carta for carta in deck if carta != shown], 1 if uma_carta else 2)
    )


def _observe(partida: Partida) -> Hand:
    shown = partida.oponente.cartas[0]
    held = sorted((carta.pontos, carta.preta) for carta in partida.mao.cartas[:2])
    lower, higher = [(0, False), *held][-2:]
    return np.array([partida.mao.total, shown.pontos, shown.preta, *lower, *higher], np.int64)
