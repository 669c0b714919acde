//! The board game in the shape that the three games share.

use super::{Config, Direction, Event, Game, Move, Player, TurnError};
use crate::{Moves, Playable};

impl Playable for Game {
    type Config = Config;
    type Move = Move;
    type Output = Event;
    type Error = TurnError;

    fn new(config: Config, seed: u64) -> Self {
        Self::new(config, seed)
    }

    fn config(&self) -> &Config {
        self.config()
    }

    #[inline]
    fn legal_moves(&self) -> Moves<Move> {
        if self.is_over() {
            Moves::default()
        } else if self.die().is_some() {
            Moves::new(Direction::ALL.map(Move::Go))
        } else {
            Moves::new([Move::Roll])
        }
    }

    #[inline]
    fn to_move(&self) -> Option<usize> {
        self.current_player().map(Player::index)
    }

    #[inline]
    fn play(&mut self, next: Move) -> Result<Event, TurnError> {
        self.play(next)
    }

    fn payoff(&self, seat: usize) -> f64 {
        let Some(outcome) = self.outcome() else { return 0.0 };
        let seats = self.config().players();
        if seat >= seats || outcome.winners().count() == seats {
            return 0.0;
        }
        if outcome.winners().any(|winner| winner.index() == seat) { 1.0 } else { -1.0 }
    }

    fn reseed(&mut self, seed: u64) {
        self.reseed(seed);
    }
}
