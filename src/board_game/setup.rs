//! A position as plain data, which anyone can write or edit.

use std::ops::RangeInclusive;

use super::{Config, ConfigError, Player, Square};

/// A position of the board game as plain data, before the die is rolled. It is not checked until
/// [`Config::with_setup`] takes it.
///
/// Get one from [`Setup::new`] or [`Game::setup`](super::Game::setup), and change any field.
///
/// ```
/// use fliperama::board_game::{Config, Direction, Game, Setup, Square};
///
/// let setup = Setup::new("..aA....B.".chars().filter_map(Square::from_char), [1, 9]);
/// let mut game = Game::new(Config::default().with_setup(setup.clone())?.with_dice([2])?, 0);
/// assert_eq!(game.setup(), setup);
/// game.roll()?;
/// game.move_piece(Direction::Clockwise)?;
/// assert_eq!(game.board().iter().map(Square::to_string).collect::<String>(), "..AAA....B.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Setup {
    /// The squares, clockwise from square 1.
    pub squares: Vec<Square>,
    /// The number of each player's square, in seat order. It sets how many players there are.
    pub pieces: Vec<usize>,
    /// The round, counting from 1.
    pub round: u32,
    /// The player whose turn it is, or `None` if the game is over. A decisive lead (rule 8b) ends
    /// the game in either case.
    pub current_player: Option<Player>,
    /// The players who have lost their next turn.
    pub sitting_out: Vec<Player>,
}

impl Setup {
    /// How many squares a position may have. A board shrinks and grows in play, so this is wider
    /// than [`Config::SQUARES`].
    pub const SQUARES: RangeInclusive<usize> = 2..=30_000;

    /// A position in round 1, with player 1 to roll and no turn lost.
    pub fn new(
        squares: impl IntoIterator<Item = Square>,
        pieces: impl IntoIterator<Item = usize>,
    ) -> Self {
        Self {
            squares: Vec::from_iter(squares),
            pieces: Vec::from_iter(pieces),
            round: 1,
            current_player: Some(Player::FIRST),
            sitting_out: Vec::new(),
        }
    }

    /// Checks all but the end of the game, which takes the rules to judge.
    pub(super) fn check(&self, rounds: u32) -> Result<(), ConfigError> {
        let squares = self.squares.len();
        let players = self.pieces.len();
        let holders = self.squares.iter().filter_map(|square| square.holder());
        let mut named = holders.chain(self.current_player).chain(self.sitting_out.iter().copied());
        let is_off_board = |piece: &&usize| !(1..=squares).contains(*piece);
        let faults = [
            (!Self::SQUARES.contains(&squares)).then_some(ConfigError::SetupSquares(squares)),
            (!Config::PLAYERS.contains(&players)).then_some(ConfigError::Players(players)),
            self.pieces.iter().find(is_off_board).map(|&piece| ConfigError::NoSuchSquare(piece)),
            named.find(|player| player.number() > players).map(ConfigError::NoSuchPlayer),
            (!(1..=rounds).contains(&self.round)).then_some(ConfigError::NoSuchRound(self.round)),
            self.current_player
                .filter(|player| self.sitting_out.contains(player))
                .map(ConfigError::SitsOut),
        ];
        faults.into_iter().flatten().next().map_or(Ok(()), Err)
    }
}
