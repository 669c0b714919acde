//! Where the next card comes from.

use super::Carta;
use crate::rng::Rng;

const WHOLE: u64 = (1 << 52) - 1;

/// The cards not on the table. A card is chosen only as it comes into view, so the deck has no
/// order that could leak, and a reseed changes every random card not yet seen.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Deck {
    /// A bit for each card, by its index.
    cards: u64,
    /// How much of the stack has been dealt or skipped.
    stack_used: usize,
    rng: Rng,
}

impl Deck {
    pub(super) fn new(seed: u64) -> Self {
        Self { cards: WHOLE, stack_used: 0, rng: Rng::new(seed) }
    }

    pub(super) fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed);
    }

    /// Takes back the cards on the table.
    pub(super) fn gather(&mut self) {
        self.cards = WHOLE;
    }

    pub(super) fn draw(&mut self, stack: &[Carta]) -> Carta {
        let carta = self.next_stacked(stack).unwrap_or_else(|| self.any());
        self.cards &= !bit(carta);
        carta
    }

    fn next_stacked(&mut self, stack: &[Carta]) -> Option<Carta> {
        let mut rest = stack[self.stack_used..].iter();
        let found = rest.find(|&&carta| self.cards & bit(carta) != 0);
        self.stack_used = stack.len() - rest.len();
        found.copied()
    }

    /// At most six cards are out, so this seldom tries twice.
    fn any(&mut self) -> Carta {
        loop {
            let carta = Carta::at(self.rng.below(52) as u8);
            if self.cards & bit(carta) != 0 {
                return carta;
            }
        }
    }
}

fn bit(carta: Carta) -> u64 {
    1 << carta.index()
}
