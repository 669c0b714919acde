//! The game's public interface.

use std::ops::RangeInclusive;

use super::board::Place;
use super::dice::{Dice, FACES};
use super::state::State;
use super::{
    Config, Direction, Event, Landing, Move, Outcome, Player, Report, Setup, Square, Standing,
    TurnError,
};
use crate::list::{CircularList, Handle};

/// A game in play. A turn is two calls: [`roll`](Self::roll), then
/// [`move_piece`](Self::move_piece).
///
/// Making or cloning a game is O(squares), and every other call is O(1). `clone_from` allocates
/// nothing if the target has already held a board as large as the source's has ever been.
///
/// ```
/// use fliperama::board_game::{Config, Direction, Game, Square};
///
/// let mut game = Game::new(Config::default().with_squares(10)?.with_dice([3])?, 0);
/// assert_eq!(game.roll()?, 3);
/// let mover = game.move_piece(Direction::Anticlockwise)?.player();
/// assert_eq!(game.piece(mover), Some(8));
/// assert_eq!(game.board().iter().map(Square::to_string).collect::<String>(), ".......a..");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, PartialEq, Eq)]
pub struct Game {
    config: Config,
    dice: Dice,
    die: Option<u8>,
    pub(super) state: State,
}

impl Game {
    /// The numbers that the die can show. All of them are equally likely.
    pub const DIE_FACES: RangeInclusive<u8> = 1..=FACES;

    /// Starts a game with every piece on square 1, or from the configuration's [`Setup`]. The same
    /// seed always gives the same rolls.
    pub fn new(config: Config, seed: u64) -> Self {
        Self { state: State::new(&config), dice: Dice::new(seed), die: None, config }
    }

    /// Rolls the die for the current player.
    ///
    /// # Errors
    /// If it has been rolled already, or the game is over.
    pub fn roll(&mut self) -> Result<u8, TurnError> {
        self.check_can_roll()?;
        Ok(*self.die.insert(self.dice.roll(self.config.stack())))
    }

    /// Takes the place of [`roll`](Self::roll) with a die that you choose, so that a search can try
    /// each of [`DIE_FACES`](Self::DIE_FACES). It uses up no stacked or random roll.
    ///
    /// A record cannot hold such a roll, so a `Recorder` does not offer it. Call it on a clone.
    ///
    /// ```
    /// use fliperama::board_game::{Config, Direction, Game};
    ///
    /// let mut game = Game::new(Config::default(), 7);
    /// game.roll_as(4)?;
    /// assert_eq!(game.move_piece(Direction::Clockwise)?.landing().square(), 5);
    /// # Ok::<(), fliperama::board_game::TurnError>(())
    /// ```
    ///
    /// # Errors
    /// Those of `roll`, and [`TurnError::InvalidDie`] if `die` is not from 1 to 6.
    pub fn roll_as(&mut self, die: u8) -> Result<(), TurnError> {
        self.check_can_roll()?;
        if !Self::DIE_FACES.contains(&die) {
            return Err(TurnError::InvalidDie);
        }
        self.die = Some(die);
        Ok(())
    }

    /// Tells what [`move_piece`](Self::move_piece) would do on the board, without doing it.
    ///
    /// # Errors
    /// If the die has not been rolled, or the game is over.
    pub fn preview(&self, direction: Direction) -> Result<Landing, TurnError> {
        Ok(self.state.board.foresee(self.state.turns.player, self.rolled()?, direction).1)
    }

    /// Moves the current player's piece, and passes the turn to the next player who has not lost
    /// his turn.
    ///
    /// # Errors
    /// If the die has not been rolled, or the game is over.
    pub fn move_piece(&mut self, direction: Direction) -> Result<Report, TurnError> {
        let die = self.rolled()?;
        self.die = None;
        Ok(self.state.play(die, direction))
    }

    /// Rolls the die or moves the piece, as `next` says.
    ///
    /// # Errors
    /// Those of [`roll`](Self::roll) and [`move_piece`](Self::move_piece).
    pub fn play(&mut self, next: Move) -> Result<Event, TurnError> {
        match next {
            Move::Roll => self.roll().map(Event::Rolled),
            Move::Go(direction) => self.move_piece(direction).map(Event::Moved),
        }
    }

    /// Replaces the random rolls to come, so that a bot's clone cannot foresee them. A die that has
    /// already been rolled keeps its value, and stacked dice still come first.
    pub fn reseed(&mut self, seed: u64) {
        self.dice.reseed(seed);
    }

    /// The configuration that the game started from.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The position as plain data, from which another game can start. It leaves out the die.
    pub fn setup(&self) -> Setup {
        let pieces = self.players().filter_map(|player| self.piece(player));
        Setup {
            round: self.round(),
            current_player: self.current_player(),
            sitting_out: self.state.turns.penalized.iter().collect(),
            ..Setup::new(self.board().iter().copied(), pieces)
        }
    }

    /// The squares, clockwise. The front is square 1.
    pub fn board(&self) -> &CircularList<Square> {
        &self.state.board.squares
    }

    /// How many squares are free.
    pub fn free_square_count(&self) -> usize {
        self.state.board.free
    }

    /// The players, in seat order.
    pub fn players(&self) -> impl ExactSizeIterator<Item = Player> + Clone + use<> {
        Player::all(self.config.players())
    }

    /// The number of the square that a player's piece is on, or `None` if he is not in this game.
    pub fn piece(&self, player: Player) -> Option<usize> {
        Some(self.place(player)?.number)
    }

    /// The handle of the square that a player's piece is on. Use it with [`board`](Self::board) to
    /// read the squares nearby.
    pub fn piece_handle(&self, player: Player) -> Option<Handle> {
        Some(self.place(player)?.handle)
    }

    /// The player whose turn it is, or `None` if the game is over.
    pub fn current_player(&self) -> Option<Player> {
        (!self.is_over()).then_some(self.state.turns.player)
    }

    /// Whether a player has lost his next turn.
    pub fn sits_out(&self, player: Player) -> bool {
        self.state.turns.penalized.contains(player)
    }

    /// The number on the die, or `None` unless it has been rolled and the piece has not yet moved.
    pub fn die(&self) -> Option<u8> {
        self.die
    }

    /// The current round, counting from 1. After the end it is the round in which the game ended.
    pub fn round(&self) -> u32 {
        self.state.turns.round
    }

    /// Every player's counts, best first. Tied players are in seat order.
    pub fn standings(&self) -> Vec<Standing> {
        Standing::ranked(self.state.tallies())
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.state.turns.ending.is_some()
    }

    /// The result, or `None` until the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::new(self.state.turns.ending?, &self.standings()))
    }

    pub(super) fn rolled(&self) -> Result<u8, TurnError> {
        if self.is_over() { Err(TurnError::GameOver) } else { self.die.ok_or(TurnError::NotRolled) }
    }

    fn check_can_roll(&self) -> Result<(), TurnError> {
        match self.rolled() {
            Ok(_) => Err(TurnError::AlreadyRolled),
            Err(TurnError::NotRolled) => Ok(()),
            Err(error) => Err(error),
        }
    }

    fn place(&self, player: Player) -> Option<&Place> {
        self.state.board.pieces[..self.config.players()].get(player.index())
    }
}

impl Clone for Game {
    fn clone(&self) -> Self {
        let Self { config, dice, die, state } = self;
        Self { config: config.clone(), dice: dice.clone(), die: *die, state: state.clone() }
    }

    fn clone_from(&mut self, Self { config, dice, die, state }: &Self) {
        (self.config, self.dice, self.die) = (config.clone(), dice.clone(), *die);
        self.state.copy_from(state);
    }
}
