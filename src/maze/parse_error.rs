//! Why a text is not a maze.

use std::fmt;

use super::Maze;

/// Why a text is not a maze, and where.
///
/// ```
/// use fliperama::maze::{Maze, ParseMazeErrorKind};
///
/// let error = "%%%%\n%P?%\n%%%%".parse::<Maze>().unwrap_err();
/// assert_eq!(error.kind(), ParseMazeErrorKind::UnknownCharacter('?'));
/// assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseMazeError {
    pub(super) kind: ParseMazeErrorKind,
    pub(super) line_and_column: Option<(usize, usize)>,
    /// A text with digits and no Pac-Man is probably a layout for Berkeley's team game.
    pub(super) has_digits: bool,
}

/// The cause of a [`ParseMazeError`].
///
/// ```
/// use fliperama::maze::{Maze, ParseMazeErrorKind};
///
/// assert_eq!("%P %".parse::<Maze>().unwrap_err().kind(), ParseMazeErrorKind::NoFruit);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseMazeErrorKind {
    /// The text has more than [`Maze::MAX_TEXT_BYTES`] bytes.
    TextTooLong,
    /// The text is blank.
    Empty,
    /// This character stands for nothing.
    UnknownCharacter(char),
    /// There are more than [`Maze::MAX_SIDE`] rows.
    TooManyRows,
    /// There are more than [`Maze::MAX_SIDE`] columns.
    TooManyColumns,
    /// A row is shorter than the maze's width, which is given.
    ShortRow(usize),
    /// A row is longer than the maze's width, which is given, by something other than its wall.
    LongRow(usize),
    /// There is no `P`.
    NoPacman,
    /// There is a second `P`.
    SeveralPacmen,
    /// There is no fruit.
    NoFruit,
    /// Pac-Man cannot reach a fruit.
    UnreachableFruit,
}

impl ParseMazeError {
    /// What is wrong.
    pub fn kind(&self) -> ParseMazeErrorKind {
        self.kind
    }

    /// The line of the text, from 1, if the fault has a place.
    pub fn line(&self) -> Option<usize> {
        self.line_and_column.map(|(line, _)| line)
    }

    /// The character within the line, from 1, if the fault has a place.
    pub fn column(&self) -> Option<usize> {
        self.line_and_column.map(|(_, column)| column)
    }
}

impl fmt::Display for ParseMazeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use ParseMazeErrorKind as Kind;
        if let Some((line, column)) = self.line_and_column {
            write!(f, "line {line}, column {column}: ")?;
        }
        match self.kind {
            Kind::TextTooLong => write!(f, "the text is over {} bytes long", Maze::MAX_TEXT_BYTES),
            Kind::Empty => f.write_str("the maze is empty"),
            Kind::UnknownCharacter(found) => {
                write!(f, "unknown character {found:?}; a maze has % . o P G and spaces")
            }
            Kind::TooManyRows => write!(f, "the maze has more than {} rows", Maze::MAX_SIDE),
            Kind::TooManyColumns => write!(f, "the maze has more than {} columns", Maze::MAX_SIDE),
            Kind::ShortRow(width) => write!(f, "the row is too short: the maze is {width} wide"),
            Kind::LongRow(width) => write!(f, "the row is too long: the maze is {width} wide"),
            Kind::NoPacman if self.has_digits => f.write_str(
                "the maze has no Pac-Man (P); in a capture layout the digits are players, \
                 and one of them must become P",
            ),
            Kind::NoPacman => f.write_str("the maze has no Pac-Man (P)"),
            Kind::SeveralPacmen => f.write_str("a second Pac-Man (P); a maze has exactly one"),
            Kind::NoFruit => f.write_str("the maze has no fruit (. or o)"),
            Kind::UnreachableFruit => f.write_str("this fruit is out of Pac-Man's reach"),
        }
    }
}

impl std::error::Error for ParseMazeError {}
