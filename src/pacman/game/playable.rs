//! Pac-Man in the shape that the three games share.

use super::{Events, Game};
use crate::language::{Explain, Message};
use crate::maze::Direction;
use crate::pacman::Config;
use crate::{Moves, Playable};

impl Playable for Game {
    type Config = Config;
    type Move = Option<Direction>;
    type Output = Events;
    type Error = GameOver;

    fn new(config: Config, seed: u64) -> Self {
        Self::new(config, seed)
    }

    fn config(&self) -> &Config {
        self.config()
    }

    #[inline]
    fn legal_moves(&self) -> Moves<Option<Direction>> {
        if self.is_over() {
            return Moves::default();
        }
        Moves::new(Direction::ALL.map(Some).into_iter().chain([None]))
    }

    #[inline]
    fn to_move(&self) -> Option<usize> {
        if self.is_over() { None } else { Some(0) }
    }

    #[inline]
    fn play(&mut self, next: Option<Direction>) -> Result<Events, GameOver> {
        if self.is_over() { Err(GameOver) } else { Ok(self.step(next)) }
    }

    fn payoff(&self, seat: usize) -> f64 {
        if seat == 0 { self.score() as f64 } else { 0.0 }
    }

    fn reseed(&mut self, seed: u64) {
        self.reseed(seed);
    }
}

/// [`Playable::play`] was given a step of Pac-Man after the end.
///
/// ```
/// use fliperama::Playable;
/// use fliperama::pacman::{Config, Game};
///
/// let mut game = Game::new(Config::default(), 1);
/// while game.play(None).is_ok() {}
/// assert!(game.is_over());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameOver;

impl Explain for GameOver {
    fn message(&self) -> Message {
        message!("o jogo já acabou", "the game is over")
    }
}

error_in_english!(GameOver);
