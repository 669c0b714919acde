"""`fliperama/BoardGame-v0`: one agent against the board game's computer player."""

from typing import Any, SupportsIndex

import gymnasium as gym

from fliperama._native import BoardGame
from fliperama._values import Way
from fliperama.envs import _board_view, _common, _levels
from fliperama.envs._board_view import View

__all__ = ["BoardGameSoloEnv"]


class BoardGameSoloEnv(_common.CopiesItsGame, gym.Env[View, SupportsIndex]):
    """The agent is one player, and the computer plays all the others. An action is a `Way`.

    The observations and the rewards are those of `fliperama.envs.board_game.BoardGameEnv`.

    Args:
        squares, players, rounds: The keywords of `BoardGame`.
        player: The agent's number, from 1. Player 1 moves first.
        radius: How many squares it sees on each side of its piece.
        render_mode: `ansi`.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self,
        *,
        squares: int | None = None,
        players: int | None = None,
        rounds: int | None = None,
        player: int = 1,
        radius: int = 20,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = _common.checked_render_mode(render_mode, self.metadata)
        self._settings: dict[str, Any] = {"squares": squares, "players": players, "rounds": rounds}
        self._game = BoardGame(0, **self._settings)
        if player not in self._game.pieces:
            count = len(self._game.pieces)
            raise ValueError(f"player={player} is out of range: it must be from 1 to {count}")
        self._player, self._radius = player, radius
        self.observation_space = _board_view.space(self._game, radius)
        self.action_space = gym.spaces.Discrete(len(Way))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[View, dict[str, Any]]:
        """Starts a game, and plays it up to the agent's first choice."""
        _levels.warn_of_unknown(options, [])
        super().reset(seed=seed)
        self._game = BoardGame(_common.game_seed(seed, self.np_random), **self._settings)
        return self._play_to_the_next_choice(), {}

    def step(self, action: SupportsIndex) -> tuple[View, float, bool, bool, dict[str, Any]]:
        """Moves the agent's piece, and plays on to its next choice or to the end."""
        self._game.move_piece(action)
        view = self._play_to_the_next_choice()
        return view, self._game._payoff(self._player), self._game.is_over, False, {}

    def render(self) -> Any:
        """The squares, and below them a line for each piece."""
        return self._game._text() if self.render_mode else None

    @property
    def game(self) -> BoardGame:
        """A copy of the game in play, to search from, to show or to save."""
        return self._game.copy()

    def _play_to_the_next_choice(self) -> View:
        game = self._game
        while not game.is_over:
            game.roll()
            if game.current_player == self._player:
                break
            game.move_piece(game.computer_way())
        return _board_view.view(game, self._player, self._radius)
