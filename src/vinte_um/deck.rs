//! Where the next card comes from: the game's own deck, or the caller.

use super::{Carta, JogadaError, Partida};
use crate::rng::Rng;

/// The game's own cards: the stacked ones first, then random ones. A card is chosen only when it
/// is dealt, so the deck has no order that could leak, and a reseed changes every random card to
/// come.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Deck {
    /// How many stacked cards have been dealt or skipped.
    stack_used: usize,
    rng: Rng,
}

impl Deck {
    pub(super) fn new(seed: u64) -> Self {
        Self { stack_used: 0, rng: Rng::new(seed) }
    }

    pub(super) fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
    }

    /// Deals a card that is not on the table.
    pub(super) fn deal(&mut self, stack: &[Carta], table: &Partida) -> Carta {
        self.next_stacked(stack, table).unwrap_or_else(|| self.next_random(table))
    }

    fn next_stacked(&mut self, stack: &[Carta], table: &Partida) -> Option<Carta> {
        let mut rest = stack[self.stack_used..].iter();
        let found = rest.find(|&&carta| !table.shows(carta));
        self.stack_used = stack.len() - rest.len();
        found.copied()
    }

    /// At most five cards are on the table, so this seldom needs a second try.
    fn next_random(&mut self, table: &Partida) -> Carta {
        loop {
            let carta = Carta::at(self.rng.below(52) as u8);
            if !table.shows(carta) {
                return carta;
            }
        }
    }
}

/// The cards that the caller supplies for one move.
pub(super) struct Supplied<'a>(pub(super) &'a [Carta]);

impl Supplied<'_> {
    pub(super) fn deal(&mut self, table: &Partida) -> Result<Carta, JogadaError> {
        let carta = *self.0.split_off_first().ok_or(JogadaError::FaltaCarta)?;
        if table.shows(carta) { Err(JogadaError::CartaNaMesa(carta)) } else { Ok(carta) }
    }

    pub(super) fn check_used_up(self) -> Result<(), JogadaError> {
        if self.0.is_empty() { Ok(()) } else { Err(JogadaError::SobraCarta) }
    }
}
