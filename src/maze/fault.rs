//! What can be wrong with a maze.

use std::fmt;

use super::{Maze, Position, Size, Symbols};

/// One thing that is wrong with a maze, and where. Text and tiles go through the same checks, so
/// they share this error.
///
/// ```
/// use fliperama::maze::{Maze, FaultKind};
///
/// let error = "%%%%\n%P?%\n%%%%".parse::<Maze>().unwrap_err();
/// assert_eq!(error.kind(), FaultKind::UnknownCharacter('?'));
/// assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub(super) kind: FaultKind,
    pub(super) position: Option<Position>,
    pub(super) line_and_column: Option<(usize, usize)>,
    /// A text with digits and no Pac-Man is probably a layout for Berkeley's team game.
    pub(crate) has_digits: bool,
    /// The characters that the text was read with.
    pub(crate) symbols: Symbols,
}

/// The cause of a [`Fault`].
///
/// ```
/// use fliperama::maze::{Maze, FaultKind};
///
/// assert_eq!("%P %".parse::<Maze>().unwrap_err().kind(), FaultKind::NoFruit);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// The text has more than [`Maze::MAX_TEXT_BYTES`] bytes.
    TextTooLong,
    /// The text is blank, or there are no tiles.
    Empty,
    /// This character is not part of the text format.
    UnknownCharacter(char),
    /// There are more than [`Maze::MAX_SIDE`] rows.
    TooManyRows,
    /// There are more than [`Maze::MAX_SIDE`] columns.
    TooManyColumns,
    /// A row is shorter than the maze's width, which is given.
    ShortRow(usize),
    /// A row is longer than the maze's width, which is given. In text, a row may be longer if the
    /// extra characters only continue its right-hand wall.
    LongRow(usize),
    /// There is no Pac-Man.
    NoPacman,
    /// There is more than one Pac-Man. Each one after the first is a fault.
    SeveralPacmen,
    /// There is no fruit.
    NoFruit,
    /// Pac-Man cannot reach a fruit.
    UnreachableFruit,
    /// A [`MazeBuilder`](super::MazeBuilder) was asked to change a tile that it does not have.
    OutsideMaze,
    /// The first or last row or column is nothing but empty floor. In text that is a margin, so
    /// such a maze could not be saved and read back.
    BlankSide,
    /// The assignment requires 40x40, and the maze has this width and height.
    WrongSize(usize, usize),
    /// The assignment requires a special fruit, and there is none.
    NoSpecialFruit,
    /// The assignment requires monsters, and there are none.
    NoMonster,
    /// An opening in the border faces no opening on the opposite side, so it is not a tunnel. Only
    /// [`Requirements::Assignment`](super::Requirements::Assignment) reports this.
    BorderGap,
    /// A line above or below the maze is other text, such as a title or a score.
    StrayLine,
    /// Every monster is walled off from Pac-Man. Only
    /// [`Requirements::Assignment`](super::Requirements::Assignment) reports this.
    MonstersWalledOff,
}

impl FaultKind {
    /// The variant's name in snake case, for programs to read.
    ///
    /// ```
    /// assert_eq!(fliperama::maze::FaultKind::ShortRow(40).name(), "short_row");
    /// ```
    pub const fn name(self) -> &'static str {
        match self {
            Self::TextTooLong => "text_too_long",
            Self::Empty => "empty",
            Self::UnknownCharacter(_) => "unknown_character",
            Self::TooManyRows => "too_many_rows",
            Self::TooManyColumns => "too_many_columns",
            Self::ShortRow(_) => "short_row",
            Self::LongRow(_) => "long_row",
            Self::NoPacman => "no_pacman",
            Self::SeveralPacmen => "several_pacmen",
            Self::NoFruit => "no_fruit",
            Self::UnreachableFruit => "unreachable_fruit",
            Self::OutsideMaze => "outside_maze",
            Self::BlankSide => "blank_side",
            Self::WrongSize(..) => "wrong_size",
            Self::NoSpecialFruit => "no_special_fruit",
            Self::NoMonster => "no_monster",
            Self::BorderGap => "border_gap",
            Self::StrayLine => "stray_line",
            Self::MonstersWalledOff => "monsters_walled_off",
        }
    }
}

impl Fault {
    /// A fault of the maze as a whole.
    pub(super) fn new(kind: FaultKind) -> Self {
        Self {
            kind,
            position: None,
            line_and_column: None,
            has_digits: false,
            symbols: Symbols::default(),
        }
    }

    pub(super) fn at(kind: FaultKind, position: Position) -> Self {
        Self { position: Some(position), ..Self::new(kind) }
    }

    /// What is wrong.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The tile at fault, or `None` if the fault is one of the whole maze. It can be outside the
    /// maze, as the end of a row that is too long is.
    pub fn position(&self) -> Option<Position> {
        self.position
    }

    /// The line, counted from 1, if the maze was read from text and the fault has a place.
    pub fn line(&self) -> Option<usize> {
        self.line_and_column.map(|(line, _)| line)
    }

    /// The character within that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.line_and_column.map(|(_, column)| column)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use FaultKind as Kind;
        let [wall, fruit, special, pacman, monster] = self.symbols.five();
        if let Some((line, column)) = self.line_and_column.filter(|_| self.kind != Kind::StrayLine)
        {
            write!(f, "line {line}, column {column}: ")?;
        } else if let Some(position) = self.position {
            write!(f, "tile {position}: ")?;
        }
        match self.kind {
            Kind::TextTooLong => write!(f, "the text is over {} bytes long", Maze::MAX_TEXT_BYTES),
            Kind::Empty => f.write_str("the maze is empty"),
            Kind::UnknownCharacter(found) => {
                write!(
                    f,
                    "unknown character {found:?}; a maze has {wall} {fruit} {special} {pacman} {monster} and spaces"
                )
            }
            Kind::TooManyRows => write!(f, "the maze has more than {} rows", Maze::MAX_SIDE),
            Kind::TooManyColumns => write!(f, "the maze has more than {} columns", Maze::MAX_SIDE),
            Kind::ShortRow(width) => write!(f, "the row is too short: the maze is {width} wide"),
            Kind::LongRow(width) => write!(f, "the row is too long: the maze is {width} wide"),
            Kind::NoPacman if self.has_digits => f.write_str(
                "the maze has no Pac-Man (P); in a capture layout the digits are players, \
                 and one of them must become P",
            ),
            Kind::NoPacman => write!(f, "the maze has no Pac-Man ({pacman})"),
            Kind::SeveralPacmen => write!(f, "a second Pac-Man ({pacman}); a maze has exactly one"),
            Kind::NoFruit => write!(f, "the maze has no fruit ({fruit} or {special})"),
            Kind::UnreachableFruit => f.write_str("this fruit is out of Pac-Man's reach"),
            Kind::OutsideMaze => f.write_str("this tile is outside the maze"),
            Kind::BlankSide => {
                f.write_str("this whole side of the maze is empty floor, which text cannot store")
            }
            Kind::WrongSize(width, height) => {
                let (columns, rows) = (Size::STANDARD.width(), Size::STANDARD.height());
                write!(
                    f,
                    "the maze is {width}x{height}, and the assignment requires {columns}x{rows}"
                )
            }
            Kind::NoSpecialFruit => {
                write!(
                    f,
                    "the maze has no special fruit ({special}), which the assignment requires"
                )
            }
            Kind::NoMonster => {
                write!(f, "the maze has no monster ({monster}), which the assignment requires")
            }
            Kind::StrayLine => {
                write!(f, "line {} is not part of the maze", self.line().unwrap_or(1))
            }
            Kind::MonstersWalledOff => f.write_str("no monster can reach Pac-Man"),
            Kind::BorderGap => {
                f.write_str("this gap in the border is not a tunnel: the opposite side is closed")
            }
        }
    }
}

impl std::error::Error for Fault {}
