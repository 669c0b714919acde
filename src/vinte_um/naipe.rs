//! The four suits.

use std::fmt;

/// A card's suit. It is shown by its name.
///
/// ```
/// use fliperama::vinte_um::Naipe;
///
/// assert_eq!(Naipe::de_letra('E'), Some(Naipe::Espadas));
/// assert_eq!(Naipe::Copas.to_string(), "Copas");
/// assert!(Naipe::Paus.preto());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Naipe {
    /// Clubs, `P`.
    Paus,
    /// Diamonds, `O`.
    Ouros,
    /// Hearts, `C`.
    Copas,
    /// Spades, `E`.
    Espadas,
}

impl Naipe {
    /// All four, in order.
    pub const TODOS: [Self; 4] = [Self::Paus, Self::Ouros, Self::Copas, Self::Espadas];

    /// The suit whose letter this is, in either case.
    pub fn de_letra(letra: char) -> Option<Self> {
        Self::TODOS.into_iter().find(|naipe| naipe.letra().eq_ignore_ascii_case(&letra))
    }

    /// `P`, `O`, `C` or `E`.
    pub const fn letra(self) -> char {
        self.nome().as_bytes()[0] as char
    }

    /// `Paus`, `Ouros`, `Copas` or `Espadas`.
    pub const fn nome(self) -> &'static str {
        match self {
            Self::Paus => "Paus",
            Self::Ouros => "Ouros",
            Self::Copas => "Copas",
            Self::Espadas => "Espadas",
        }
    }

    /// Whether the suit is black, as every card of a BlackJack must be.
    pub const fn preto(self) -> bool {
        matches!(self, Self::Paus | Self::Espadas)
    }
}

impl fmt::Display for Naipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.nome())
    }
}
