//! The configuration of a board game.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::dice::FACES;
use super::player::MAX_PLAYERS;

/// A game's configuration, which is always valid. The default is 20 squares, 2 players and 30
/// rounds.
///
/// ```
/// use fliperama::board_game::Config;
///
/// let config = Config::default().with_squares(12)?.with_players(4)?.with_dice([6, 6])?;
/// assert_eq!((config.squares(), config.rounds()), (12, 30));
/// # Ok::<(), fliperama::board_game::ConfigError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Config {
    squares: usize,
    players: usize,
    rounds: u32,
    /// The stacked rolls. They are shared, so that cloning a game does not copy them.
    dice: Arc<[u8]>,
}

impl Default for Config {
    fn default() -> Self {
        Self { squares: 20, players: 2, rounds: 30, dice: Arc::default() }
    }
}

impl Config {
    /// How many squares a board may start with. During play the board may shrink below the minimum
    /// or grow above the maximum.
    pub const SQUARES: RangeInclusive<usize> = 10..=10_000;
    /// How many players a game may have.
    pub const PLAYERS: RangeInclusive<usize> = 2..=MAX_PLAYERS;
    /// How many rounds a game may be set to.
    pub const ROUNDS: RangeInclusive<u32> = 1..=1_000_000;
    /// The most dice that can be stacked, which is one for each turn of the longest game.
    pub const MAX_DICE: usize = 4_000_000;

    /// Sets how many squares the board starts with.
    ///
    /// # Errors
    /// If the number is outside [`Config::SQUARES`].
    pub fn with_squares(self, squares: usize) -> Result<Self, ConfigError> {
        let is_valid = Self::SQUARES.contains(&squares);
        is_valid.then_some(Self { squares, ..self }).ok_or(ConfigError::Squares(squares))
    }

    /// Sets the number of players.
    ///
    /// # Errors
    /// If the number is outside [`Config::PLAYERS`].
    pub fn with_players(self, players: usize) -> Result<Self, ConfigError> {
        let is_valid = Self::PLAYERS.contains(&players);
        is_valid.then_some(Self { players, ..self }).ok_or(ConfigError::Players(players))
    }

    /// Sets how many rounds are played at most. Each player has one turn a round.
    ///
    /// # Errors
    /// If the number is outside [`Config::ROUNDS`].
    pub fn with_rounds(self, rounds: u32) -> Result<Self, ConfigError> {
        let is_valid = Self::ROUNDS.contains(&rounds);
        is_valid.then_some(Self { rounds, ..self }).ok_or(ConfigError::Rounds(rounds))
    }

    /// Stacks the dice: the first rolls will be these, in order. When they are used up, the die is
    /// random.
    ///
    /// # Errors
    /// If a roll is not from 1 to 6, or there are more than [`Config::MAX_DICE`].
    pub fn with_dice(self, dice: impl IntoIterator<Item = u8>) -> Result<Self, ConfigError> {
        let dice: Arc<[u8]> = dice.into_iter().take(Self::MAX_DICE + 1).collect();
        if dice.len() > Self::MAX_DICE {
            return Err(ConfigError::TooManyDice);
        }
        match dice.iter().find(|die| !(1..=FACES).contains(die)) {
            Some(&die) => Err(ConfigError::Die(die)),
            None => Ok(Self { dice, ..self }),
        }
    }

    /// How many squares the board starts with.
    pub fn squares(&self) -> usize {
        self.squares
    }

    /// How many players there are.
    pub fn players(&self) -> usize {
        self.players
    }

    /// How many rounds are played at most.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// How many rolls are stacked, used or not. They cannot be read back, since a game's
    /// configuration would then show the dice to come.
    pub fn dice_count(&self) -> usize {
        self.dice.len()
    }

    pub(crate) fn stack(&self) -> &Arc<[u8]> {
        &self.dice
    }
}

impl fmt::Debug for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Config")
            .field("squares", &self.squares)
            .field("players", &self.players)
            .field("rounds", &self.rounds)
            .field("dice_count", &self.dice_count())
            .finish()
    }
}

/// A setting that is out of range, with the value that was refused.
///
/// ```
/// let error = fliperama::board_game::Config::default().with_squares(9).unwrap_err();
/// assert_eq!(error.to_string(), "there must be 10 to 10000 squares, not 9");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ConfigError {
    /// The number is outside [`Config::SQUARES`].
    Squares(usize),
    /// The number is outside [`Config::PLAYERS`].
    Players(usize),
    /// The number is outside [`Config::ROUNDS`].
    Rounds(u32),
    /// A stacked roll is not from 1 to 6.
    Die(u8),
    /// There are more than [`Config::MAX_DICE`] stacked rolls.
    TooManyDice,
}

impl fmt::Display for ConfigError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn outside<T: fmt::Display>(range: RangeInclusive<T>, what: &str, given: T) -> String {
            format!("there must be {} to {} {what}, not {given}", range.start(), range.end())
        }
        f.write_str(&match *self {
            Self::Squares(given) => outside(Config::SQUARES, "squares", given),
            Self::Players(given) => outside(Config::PLAYERS, "players", given),
            Self::Rounds(given) => outside(Config::ROUNDS, "rounds", given),
            Self::Die(given) => format!("a die shows 1 to {FACES}, not {given}"),
            Self::TooManyDice => format!("at most {} dice can be stacked", Config::MAX_DICE),
        })
    }
}

impl std::error::Error for ConfigError {}
