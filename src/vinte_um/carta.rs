//! A playing card and its two names.

use std::fmt;
use std::str::FromStr;

use super::Naipe;
use crate::language::{Explain, Message};

const SYMBOLS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const WORDS: [&str; 13] = [
    "Ás", "Dois", "Três", "Quatro", "Cinco", "Seis", "Sete", "Oito", "Nove", "Dez", "Valete",
    "Rainha", "Rei",
];

/// One of the 52 cards. It never changes.
///
/// It is shown by its short name, and read from either name, in any letter case, with or without
/// accents. `Dama` is read as `Rainha`. Cards are ordered by suit, then by number.
///
/// ```
/// use fliperama::Carta;
///
/// let carta = Carta::new('O', 11);
/// assert_eq!(carta.nome(), "JO");
/// assert_eq!(carta.nome_por_extenso(), "Valete de Ouros");
/// assert_eq!("valete de ouros".parse(), Ok(carta));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Carta {
    naipe: Naipe,
    numero: u8,
}

impl Carta {
    pub(super) const FALLBACK: Self = Self { naipe: Naipe::Copas, numero: 2 };

    /// The card of this suit (`P`, `O`, `C` or `E`, in either case) and number (1 to 13).
    ///
    /// If either is invalid the card is the 2 of Copas, as the assignment demands.
    /// [`try_new`](Self::try_new) reports the error instead.
    ///
    /// ```
    /// # use fliperama::Carta;
    /// assert_eq!(Carta::new('E', 14).nome(), "2C");
    /// ```
    pub fn new(naipe: char, numero: i32) -> Self {
        let valid = Naipe::de_letra(naipe).and_then(|naipe| Self::try_new(naipe, numero).ok());
        valid.unwrap_or(Self::FALLBACK)
    }

    /// The card of this suit and number.
    ///
    /// # Errors
    /// If the number is not from 1 to 13.
    pub const fn try_new(naipe: Naipe, numero: i32) -> Result<Self, NumeroError> {
        match numero {
            1..=13 => Ok(Self { naipe, numero: numero as u8 }),
            _ => Err(NumeroError(numero)),
        }
    }

    /// The 52 cards, in order.
    pub fn todas() -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        (0..52).map(Self::at)
    }

    /// The suit.
    pub const fn naipe(self) -> Naipe {
        self.naipe
    }

    /// The number: 1 is the ace, 11 the jack, 12 the queen and 13 the king.
    pub const fn numero(self) -> i32 {
        self.numero as i32
    }

    /// The number as it is printed on the card: `A`, `2` to `10`, `J`, `Q` or `K`.
    pub const fn simbolo(self) -> &'static str {
        SYMBOLS[self.numero as usize - 1]
    }

    /// The short name: `3C`, `10P`, `JO`.
    pub fn nome(self) -> String {
        format!("{}{}", self.simbolo(), self.naipe.letra())
    }

    /// The full name: `Três de Copas`, `Rainha de Paus`.
    pub fn nome_por_extenso(self) -> String {
        format!("{} de {}", WORDS[usize::from(self.numero) - 1], self.naipe)
    }

    /// The card's points. A jack, queen or king is 10. An ace is 1, although a hand may count it as
    /// 11.
    pub fn pontos(self) -> u8 {
        self.numero.min(10)
    }

    /// The card's index in [`todas`](Self::todas).
    pub(crate) fn index(self) -> u8 {
        self.naipe as u8 * 13 + self.numero - 1
    }

    pub(crate) fn at(index: u8) -> Self {
        Self { naipe: Naipe::TODOS[usize::from(index / 13)], numero: index % 13 + 1 }
    }
}

impl fmt::Display for Carta {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.nome())
    }
}

impl fmt::Debug for Carta {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Carta({self})")
    }
}

impl FromStr for Carta {
    type Err = ParseCartaError;

    fn from_str(text: &str) -> Result<Self, ParseCartaError> {
        let mut words = text.split_whitespace();
        let (numero, naipe) = match std::array::from_fn(|_| words.next()) {
            [Some(short), None, _, _] => {
                let mut symbol = short.chars();
                let naipe = symbol.next_back().and_then(Naipe::de_letra);
                (find_number(&SYMBOLS, symbol.as_str()), naipe)
            }
            [Some(number), Some(of), Some(suit), None] if is_same_word(of, "de") => {
                let numero = find_number(&WORDS, number)
                    .or_else(|| find_number(&SYMBOLS, number))
                    .or_else(|| is_same_word(number, "Dama").then_some(12));
                (numero, Naipe::TODOS.into_iter().find(|naipe| is_same_word(suit, naipe.nome())))
            }
            _ => (None, None),
        };
        match (numero, naipe) {
            (Some(numero), Some(naipe)) => Ok(Self { naipe, numero }),
            (Some(_), None) => Err(ParseCartaError::Naipe),
            (None, Some(_)) => Err(ParseCartaError::Numero),
            (None, None) => Err(ParseCartaError::Formato),
        }
    }
}

fn find_number(names: &[&str; 13], word: &str) -> Option<u8> {
    (1..).zip(names).find(|(_, name)| is_same_word(word, name)).map(|(numero, _)| numero)
}

/// Compares two words, ignoring letter case and the accents of `Ás` and `Três`. An accent may be
/// part of its letter or a combining character.
fn is_same_word(a: &str, b: &str) -> bool {
    fn folded(word: &str) -> impl Iterator<Item = char> {
        word.chars().filter_map(|c| match c {
            'Á' | 'á' => Some('a'),
            'Ê' | 'ê' => Some('e'),
            '\u{301}' | '\u{302}' => None,
            _ => Some(c.to_ascii_lowercase()),
        })
    }
    folded(a).eq(folded(b))
}

/// A card's number is not from 1 to 13.
///
/// ```
/// use fliperama::vinte_um::{Carta, Naipe};
///
/// let error = Carta::try_new(Naipe::Paus, 0).unwrap_err();
/// assert_eq!(error.to_string(), "a card's number is from 1 to 13, not 0");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumeroError(pub(crate) i32);

impl Explain for NumeroError {
    fn message(&self) -> Message {
        let given = self.0;
        message!(
            "o número de uma carta vai de 1 a 13, e não {given}",
            "a card's number is from 1 to 13, not {given}"
        )
    }
}

error_in_english!(NumeroError);

/// Why a text is not a card's name.
///
/// ```
/// use fliperama::vinte_um::{Carta, ParseCartaError};
///
/// assert_eq!("QH".parse::<Carta>(), Err(ParseCartaError::Naipe));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseCartaError {
    /// The text has the form of neither a short name nor a full name.
    Formato,
    /// The number is unknown.
    Numero,
    /// The suit is unknown.
    Naipe,
}

impl Explain for ParseCartaError {
    fn message(&self) -> Message {
        match self {
            Self::Formato => message!(
                "não é o nome de uma carta, como 10P ou Dez de Paus",
                "not a card's name, such as 10P or Dez de Paus"
            ),
            Self::Numero => message!(
                "número desconhecido: os números são A, 2 a 10, J, Q e K",
                "unknown number: the numbers are A, 2 to 10, J, Q and K"
            ),
            Self::Naipe => message!(
                "naipe desconhecido: os naipes são P (Paus), O (Ouros), C (Copas) e E (Espadas)",
                "unknown suit: the suits are P (Paus), O (Ouros), C (Copas) and E (Espadas)"
            ),
        }
    }
}

error_in_english!(ParseCartaError);
