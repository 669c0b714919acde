//! The characters that a text uses for a maze's tiles.

use std::str::FromStr;

use super::{Symbol, Tile};
use crate::language::{Explain, Message};

const MEANINGS: [Symbol; 6] = [
    Symbol::WALL,
    Symbol::Tile(Tile::Fruit),
    Symbol::Tile(Tile::SpecialFruit),
    Symbol::Pacman,
    Symbol::Monster,
    Symbol::FLOOR,
];

/// The characters that a text uses for its tiles. The default is the
/// [text format](super::Maze#impl-FromStr-for-Maze), and the assignment allows any others.
///
/// `parse` takes one for a wall, a fruit, a special fruit, Pac-Man and a monster, in that order, and
/// a sixth if floor has a character besides the space. No other character is then accepted.
///
/// ```
/// use fliperama::maze::{Requirements, Symbols};
///
/// let symbols: Symbols = "█·*CW".parse()?;
/// let maze = symbols.check("█C·*W█", Requirements::Playable).unwrap();
/// assert_eq!(maze.to_string(), "%P.oG%");
/// # Ok::<(), fliperama::maze::ParseSymbolsError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symbols(Option<[char; 6]>);

impl Symbols {
    pub(super) fn read(self, character: char) -> Option<Symbol> {
        match self.0 {
            Some(own) if character != ' ' => {
                own.iter().position(|&symbol| symbol == character).map(|index| MEANINGS[index])
            }
            _ => Symbol::read(character),
        }
    }

    /// The characters of all but the floor, for a message.
    pub(crate) fn five(self) -> [char; 5] {
        let [five @ .., _] = self.0.unwrap_or(MEANINGS.map(Symbol::character));
        five
    }
}

impl FromStr for Symbols {
    type Err = ParseSymbolsError;

    fn from_str(text: &str) -> Result<Self, ParseSymbolsError> {
        let own = format!("{text:<6}").chars().collect::<Vec<_>>();
        let own: [char; 6] = own.try_into().or(Err(ParseSymbolsError))?;
        let is_fit = |(index, it): (usize, &char)| {
            !own[..index].contains(it)
                && !it.is_control()
                && (!it.is_whitespace() || (index, *it) == (5, ' '))
        };
        own.iter().enumerate().all(is_fit).then_some(Self(Some(own))).ok_or(ParseSymbolsError)
    }
}

/// The text is not five or six different characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseSymbolsError;

impl Explain for ParseSymbolsError {
    fn message(&self) -> Message {
        message!(
            "escreva cinco caracteres diferentes, para parede, fruta, fruta especial, Pac-Man e \
             monstro, e um sexto se o chão não for um espaço",
            "give five different characters, for a wall, a fruit, a special fruit, Pac-Man and a \
             monster, and a sixth if floor is not a space"
        )
    }
}

error_in_english!(ParseSymbolsError);
