//! What can be wrong with a maze.

use super::{Maze, Position, Symbols};
use crate::language::{Explain, Message};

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

impl Fault {
    fn cause(&self) -> Message {
        use FaultKind as Kind;
        let [wall, fruit, special, pacman, monster] = self.symbols.five();
        let known = format_args!("{wall} {fruit} {special} {pacman} {monster}");
        let most = Maze::MAX_SIDE;
        let most_bytes = Maze::MAX_TEXT_BYTES;
        let line = self.line().unwrap_or(1);
        match self.kind {
            Kind::TextTooLong => message!(
                "o texto tem mais de {most_bytes} bytes",
                "the text is over {most_bytes} bytes long"
            ),
            Kind::Empty => message!("o labirinto está vazio", "the maze is empty"),
            Kind::UnknownCharacter(found) => message!(
                "caractere desconhecido {found:?}; um labirinto tem {known} e espaços",
                "unknown character {found:?}; a maze has {known} and spaces"
            ),
            Kind::TooManyRows => message!(
                "o labirinto tem mais de {most} linhas",
                "the maze has more than {most} rows"
            ),
            Kind::TooManyColumns => message!(
                "o labirinto tem mais de {most} colunas",
                "the maze has more than {most} columns"
            ),
            Kind::ShortRow(width) => message!(
                "a linha é curta demais: a largura do labirinto é {width}",
                "the row is too short: the maze is {width} wide"
            ),
            Kind::LongRow(width) => message!(
                "a linha é longa demais: a largura do labirinto é {width}",
                "the row is too long: the maze is {width} wide"
            ),
            Kind::NoPacman if self.has_digits => message!(
                "o labirinto não tem Pac-Man (P); num mapa de captura os algarismos são jogadores, \
                 e um deles deve virar P",
                "the maze has no Pac-Man (P); in a capture layout the digits are players, \
                 and one of them must become P"
            ),
            Kind::NoPacman => message!(
                "o labirinto não tem Pac-Man ({pacman})",
                "the maze has no Pac-Man ({pacman})"
            ),
            Kind::SeveralPacmen => message!(
                "um segundo Pac-Man ({pacman}); um labirinto tem só um",
                "a second Pac-Man ({pacman}); a maze has exactly one"
            ),
            Kind::NoFruit => message!(
                "o labirinto não tem nenhuma fruta ({fruit} ou {special})",
                "the maze has no fruit ({fruit} or {special})"
            ),
            Kind::UnreachableFruit => message!(
                "o Pac-Man não consegue chegar a esta fruta",
                "this fruit is out of Pac-Man's reach"
            ),
            Kind::OutsideMaze => {
                message!("esta casa fica fora do labirinto", "this tile is outside the maze")
            }
            Kind::BlankSide => message!(
                "todo este lado do labirinto é chão vazio, o que um texto não guarda",
                "this whole side of the maze is empty floor, which text cannot store"
            ),
            Kind::WrongSize(width, height) => message!(
                "o labirinto mede {width}x{height}, e o enunciado pede 40x40",
                "the maze is {width}x{height}, and the assignment requires 40x40"
            ),
            Kind::NoSpecialFruit => message!(
                "o labirinto não tem fruta especial ({special}), e o enunciado pede",
                "the maze has no special fruit ({special}), which the assignment requires"
            ),
            Kind::NoMonster => message!(
                "o labirinto não tem monstro ({monster}), e o enunciado pede",
                "the maze has no monster ({monster}), which the assignment requires"
            ),
            Kind::StrayLine => message!(
                "a linha {line} não faz parte do labirinto",
                "line {line} is not part of the maze"
            ),
            Kind::MonstersWalledOff => message!(
                "nenhum monstro consegue chegar ao Pac-Man",
                "no monster can reach Pac-Man"
            ),
            Kind::BorderGap => message!(
                "esta abertura na borda não é um túnel: o lado oposto está fechado",
                "this gap in the border is not a tunnel: the opposite side is closed"
            ),
        }
    }
}

impl Explain for Fault {
    fn message(&self) -> Message {
        let cause = self.cause();
        match (self.line_and_column, self.position) {
            // Its cause names the line.
            _ if self.kind == FaultKind::StrayLine => cause,
            (Some((line, column)), _) => message!(
                "linha {line}, coluna {column}: {cause}",
                "line {line}, column {column}: {cause}",
                cause = cause
            ),
            (None, Some(position)) => {
                message!("casa {position}: {cause}", "tile {position}: {cause}", cause = cause)
            }
            (None, None) => cause,
        }
    }
}

error_in_english!(Fault);
