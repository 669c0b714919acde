"""The board game as a PettingZoo AEC environment."""

from typing import Any, SupportsIndex

from gymnasium import spaces
from gymnasium.utils.seeding import np_random
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from fliperama._native import BoardGame
from fliperama._values import Way
from fliperama.envs import _board_view, _common
from fliperama.envs._board_view import View

__all__ = ["BoardGameEnv", "env"]


class BoardGameEnv(_common.CopiesItsGame, AECEnv[str, View, SupportsIndex | None]):
    """The agents, from `player_1` on, take turns. The environment rolls, and an action is a `Way`.

    At the end each winner gets 1 and the others get -1. If all share the win, all get 0.

    The ring grows and shrinks, so an observation shows it from the agent's own piece. It holds:

    - the die (0 at the end), the rounds left after this one, and the number of squares;
    - for each player, from the agent on: squares owned, squares marked, links, whether he sits
      out, and how far clockwise his piece is from the agent's;
    - the squares from `radius` anticlockwise to `radius` clockwise: 0 if free, `1 + 2k` if marked
      and `2 + 2k` if owned by the player `k` seats after the agent.
    """

    metadata = {
        "name": "fliperama_board_game_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        *,
        squares: int | None = None,
        players: int | None = None,
        rounds: int | None = None,
        radius: int = 20,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.render_mode = _common.checked_render_mode(render_mode, self.metadata)
        self._game = game = BoardGame(0, squares=squares, players=players, rounds=rounds)
        self._squares, self._radius = len(game.board), radius
        self._generator, _ = np_random()
        self.possible_agents = [f"player_{number}" for number in game.pieces]

        self.observation_spaces = {
            agent: _board_view.space(game, radius) for agent in self.possible_agents
        }
        self.action_spaces = {agent: spaces.Discrete(len(Way)) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a game, and rolls for the first player."""
        if seed is not None:
            self._generator, _ = np_random(seed)
        self._game = BoardGame(
            _common.game_seed(seed, self._generator),
            squares=self._squares,
            players=len(self.possible_agents),
            rounds=self._game.rounds,
        )
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._start_turn()

    def step(self, action: SupportsIndex | None) -> None:
        """Moves the selected agent's piece, and rolls for the next agent."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            # A wrapper may stop an agent early, and the others cannot play on without him.
            for agent in self.agents:
                self.truncations[agent] |= not self.terminations[agent]
            self._was_dead_step(action)
        elif action is None:
            raise ValueError("only an agent whose game is over may step with None")
        else:
            self._game.move_piece(action)
            self._start_turn()

    def observe(self, agent: str) -> View:
        """The game as this agent sees it."""
        return _board_view.view(self._game, self.possible_agents.index(agent) + 1, self._radius)

    def render(self) -> str | None:
        """The squares, and below them a line for each piece. The mode `human` prints them."""
        text = self._game._text()
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def game(self) -> BoardGame:
        """A copy of the game in play. Its `computer_way` is an opponent to train against."""
        return self._game.copy()

    def _start_turn(self) -> None:
        """Rolls for the next player or, at the end, gives the rewards."""
        if self.render_mode == "human":
            self.render()
        if (player := self._game.current_player) is not None:
            self.agent_selection = self.possible_agents[player - 1]
            self._game.roll()
            return
        for player, agent in enumerate(self.agents, 1):
            self.rewards[agent] = self._game._payoff(player)
            self.terminations[agent] = True
        self._accumulate_rewards()


class _InOrder(_common.CopiesItsGame, OrderEnforcingWrapper[str, View, SupportsIndex | None]):
    def __str__(self) -> str:
        return str(self.env)


def env(**options: Any) -> AECEnv[str, View, SupportsIndex | None]:
    """A `BoardGameEnv` that refuses calls in the wrong order, such as a step before a reset."""
    return _InOrder(BoardGameEnv(**options))
