//! The configuration of a board game.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::dice::FACES;
use super::player::MAX_PLAYERS;
use super::state::State;
use super::{Player, Setup};
use crate::language::{Explain, Message};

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
    setup: Option<Arc<Setup>>,
}

impl Default for Config {
    fn default() -> Self {
        Self { squares: 20, players: 2, rounds: 30, dice: Arc::default(), setup: None }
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

    /// Sets how many squares the board starts with. It drops a [`Setup`].
    ///
    /// # Errors
    /// If the number is outside [`Config::SQUARES`].
    pub fn with_squares(self, squares: usize) -> Result<Self, ConfigError> {
        let is_valid = Self::SQUARES.contains(&squares);
        let config = Self { squares, setup: None, ..self };
        is_valid.then_some(config).ok_or(ConfigError::Squares(squares))
    }

    /// Sets the number of players. It drops a [`Setup`].
    ///
    /// # Errors
    /// If the number is outside [`Config::PLAYERS`], or the dropped position leaves a number of
    /// squares that is outside [`Config::SQUARES`].
    pub fn with_players(self, players: usize) -> Result<Self, ConfigError> {
        let is_valid = Self::PLAYERS.contains(&players);
        let squares = self.squares;
        let config = is_valid.then_some(Self { players, ..self });
        config.ok_or(ConfigError::Players(players))?.with_squares(squares)
    }

    /// Sets how many rounds are played at most. Each player has one turn a round.
    ///
    /// # Errors
    /// If the number is outside [`Config::ROUNDS`], or does not fit the round of a [`Setup`].
    pub fn with_rounds(self, rounds: u32) -> Result<Self, ConfigError> {
        let is_valid = Self::ROUNDS.contains(&rounds);
        is_valid.then_some(Self { rounds, ..self }).ok_or(ConfigError::Rounds(rounds))?.checked()
    }

    /// Starts the game from this position, which also sets the numbers of squares and of players.
    /// Set the rounds first, if the position is in a later round than the last.
    ///
    /// # Errors
    /// If a number of the position is out of range, it names a player who has no piece, the player
    /// to roll has lost his turn, or nobody is to roll in a game that has not ended.
    pub fn with_setup(self, mut setup: Setup) -> Result<Self, ConfigError> {
        setup.sitting_out.sort_unstable();
        setup.sitting_out.dedup();
        let squares = setup.squares.len();
        let players = setup.pieces.len();
        Self { squares, players, setup: Some(Arc::new(setup)), ..self }.checked()
    }

    fn checked(self) -> Result<Self, ConfigError> {
        let Some(setup) = self.setup() else { return Ok(self) };
        setup.check(self.rounds)?;
        if setup.current_player.is_none() && State::new(&self).turns.ending.is_none() {
            return Err(ConfigError::NotOver);
        }
        Ok(self)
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

    /// The position that the game starts from, if [`with_setup`](Self::with_setup) gave one.
    pub fn setup(&self) -> Option<&Setup> {
        self.setup.as_deref()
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
            .field("setup", &self.setup)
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
    /// A position's number of squares is outside [`Setup::SQUARES`].
    SetupSquares(usize),
    /// A position has a piece on this square, and its board has no such square.
    NoSuchSquare(usize),
    /// A position names this player, who has no piece.
    NoSuchPlayer(Player),
    /// A position is in this round, and the game has no such round.
    NoSuchRound(u32),
    /// In a position it is this player's turn, and he has lost it.
    SitsOut(Player),
    /// A position has no player to roll, although neither half of rule 8 has ended the game.
    NotOver,
}

impl Explain for ConfigError {
    fn message(&self) -> Message {
        let most_dice = Config::MAX_DICE;
        match *self {
            Self::Squares(given) => outside(Config::SQUARES, given, message!("casas", "squares")),
            Self::Players(given) => {
                outside(Config::PLAYERS, given, message!("jogadores", "players"))
            }
            Self::Rounds(given) => outside(Config::ROUNDS, given, message!("rodadas", "rounds")),
            Self::Die(given) => message!(
                "um dado vai de 1 a {FACES}, e não {given}",
                "a die shows 1 to {FACES}, not {given}"
            ),
            Self::TooManyDice => message!(
                "dá para fixar até {most_dice} dados",
                "at most {most_dice} dice can be stacked"
            ),
            Self::SetupSquares(given) => outside(
                Setup::SQUARES,
                given,
                message!("casas em uma posição", "squares in a position"),
            ),
            Self::NoSuchSquare(given) => message!(
                "há uma peça na casa {given}, que não existe",
                "a piece is on square {given}, off the board"
            ),
            Self::NoSuchPlayer(given) => message!(
                "o jogador {given} está na posição sem peça",
                "player {given} is in the position with no piece"
            ),
            Self::NoSuchRound(given) => {
                message!("o jogo não tem a rodada {given}", "the game has no round {given}")
            }
            Self::SitsOut(given) => message!(
                "é a vez do jogador {given}, que a perdeu",
                "it is the turn of player {given}, who has lost it"
            ),
            Self::NotOver => message!(
                "não é a vez de ninguém, mas o jogo não acabou",
                "it is nobody's turn, but the game has not ended"
            ),
        }
    }
}

error_in_english!(ConfigError);

fn outside<T: std::fmt::Display>(range: RangeInclusive<T>, given: T, things: Message) -> Message {
    let (least, most) = range.into_inner();
    message!(
        "deve haver de {least} a {most} {things}, e não {given}",
        "there must be {least} to {most} {things}, not {given}",
        things = things
    )
}
