//! One side's cards and their total.

use std::fmt;

use super::Carta;
use crate::language::{Explain, Message};

/// The one to three cards that one side holds. It is shown as their short names.
///
/// ```
/// use fliperama::vinte_um::Mao;
///
/// let mao = Mao::new(&["AP".parse()?, "AE".parse()?, "9P".parse()?])?;
/// assert_eq!(mao.total(), 21);
/// assert!(mao.blackjack());
/// assert_eq!(mao.to_string(), "AP AE 9P");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mao {
    // Places past `len` all hold the same filler, so the derived comparisons are right.
    cartas: [Carta; Self::MAX_CARTAS],
    len: u8,
}

impl Mao {
    /// The most cards that a side holds.
    pub const MAX_CARTAS: usize = 3;

    pub(super) const EMPTY: Self = Self { cartas: [Carta::FALLBACK; Self::MAX_CARTAS], len: 0 };

    /// Makes a hand of these cards, so that you can total them outside a game.
    ///
    /// # Errors
    /// If the cards are not one to three different cards.
    pub fn new(cartas: &[Carta]) -> Result<Self, MaoError> {
        if !(1..=Self::MAX_CARTAS).contains(&cartas.len()) {
            return Err(MaoError::Tamanho(cartas.len()));
        }
        let mut mao = Self::EMPTY;
        for &carta in cartas {
            if mao.cartas().contains(&carta) {
                return Err(MaoError::Repetida(carta));
            }
            mao.push(carta);
        }
        Ok(mao)
    }

    /// The cards, in the order in which they came.
    pub fn cartas(&self) -> &[Carta] {
        &self.cartas[..usize::from(self.len)]
    }

    /// The points. Face cards are 10, and an ace is 11 where that does not pass 21, or else 1.
    pub fn total(&self) -> u32 {
        self.count().total().into()
    }

    /// Whether the total is over 21.
    pub fn estourou(&self) -> bool {
        self.count().is_bust()
    }

    /// Whether the total is 21 and every card is black.
    pub fn blackjack(&self) -> bool {
        self.count().is_blackjack()
    }

    pub(super) fn is_full(&self) -> bool {
        usize::from(self.len) == Self::MAX_CARTAS
    }

    pub(super) fn push(&mut self, carta: Carta) {
        self.cartas[usize::from(self.len)] = carta;
        self.len += 1;
    }

    pub(super) fn count(&self) -> Count {
        let add = |count: Count, carta: &Carta| count.with(carta.pontos(), carta.naipe().preto());
        self.cartas().iter().fold(Count::default(), add)
    }
}

impl fmt::Display for Mao {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.cartas().iter().map(|carta| carta.nome()).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for Mao {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Mao({self})")
    }
}

/// What the rules need to know about some cards. The game and its analysis both count with it.
#[derive(Clone, Copy, Default)]
pub(super) struct Count {
    /// The total, with every ace counted as 1.
    points: u8,
    has_ace: bool,
    has_red: bool,
}

impl Count {
    pub(super) fn with(self, points: u8, is_black: bool) -> Self {
        Self {
            points: self.points + points,
            has_ace: self.has_ace || points == 1,
            has_red: self.has_red || !is_black,
        }
    }

    /// Two aces as 11 would make 22, so at most one ace counts as 11.
    pub(super) fn total(self) -> u8 {
        if self.has_ace && self.points <= 11 { self.points + 10 } else { self.points }
    }

    pub(super) fn is_bust(self) -> bool {
        self.points > 21
    }

    pub(super) fn is_blackjack(self) -> bool {
        self.total() == 21 && !self.has_red
    }
}

/// Why some cards are not a hand.
///
/// ```
/// use fliperama::vinte_um::{Mao, MaoError};
///
/// assert_eq!(Mao::new(&[]), Err(MaoError::Tamanho(0)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MaoError {
    /// There are this many cards, but a hand has one to three.
    Tamanho(usize),
    /// This card comes twice.
    Repetida(Carta),
}

impl Explain for MaoError {
    fn message(&self) -> Message {
        match self {
            Self::Tamanho(len) => message!(
                "uma mão tem de uma a três cartas, e não {len}",
                "a hand has one to three cards, not {len}"
            ),
            Self::Repetida(carta) => {
                message!("a carta {carta} aparece duas vezes", "the card {carta} comes twice")
            }
        }
    }
}

error_in_english!(MaoError);
