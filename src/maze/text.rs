//! The text format.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Fault, FaultKind as Kind, Maze, MazeBuilder, ParseMazeError};
use super::{Position, Requirements, Symbol, Tile};

const BLANKS: [char; 2] = [' ', '\t'];
/// A maze that is copied from a web page has these in place of its spaces.
const NO_BREAK_SPACES: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];
/// Stands for each unknown character once it is reported, so that one byte is one column.
const UNKNOWN: char = '?';

impl Maze {
    /// The longest text that is read as a maze: 1 MiB, about 16 times the largest maze.
    pub const MAX_TEXT_BYTES: usize = 1 << 20;

    /// Reads a maze as `parse` does, but goes on after a fault and reports them all.
    ///
    /// ```
    /// use fliperama::maze::{Maze, Requirements};
    ///
    /// let faults = Maze::check("%P?.%o%", Requirements::Playable).unwrap_err();
    /// let columns: Vec<_> = faults.iter().map(|fault| fault.column()).collect();
    /// assert_eq!(columns, [Some(3), Some(6)]);
    /// ```
    ///
    /// # Errors
    /// Every fault, starting with the one that `parse` gives. If the text is empty or beyond a
    /// size limit, its tiles are not checked. At most 256 unknown characters are listed per row.
    pub fn check(text: &str, requirements: Requirements) -> Result<Self, Vec<Fault>> {
        if text.len() > Self::MAX_TEXT_BYTES {
            return Err(vec![Fault::new(Kind::TextTooLong)]);
        }
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(NO_BREAK_SPACES, " ");
        let mut faults = Vec::new();
        let rows = Rows::of(&text, &mut faults);
        let maze = rows.check(requirements, &mut faults);
        match maze {
            Some(maze) if faults.is_empty() => Ok(maze),
            _ => Err(faults.into_iter().map(|fault| rows.locate(fault)).collect()),
        }
    }
}

/// Writes `%`, `.`, `o`, `P`, `G` and spaces, with a newline between rows and none after the last.
/// Parsing the text gives an equal maze.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, self.width(), self.symbols())
    }
}

/// Writes the tiles as a [`Maze`] does, even if they have faults.
impl fmt::Display for MazeBuilder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, self.width(), self.symbols().map(|(_, symbol)| symbol))
    }
}

fn write_rows(
    f: &mut fmt::Formatter<'_>,
    width: usize,
    symbols: impl Iterator<Item = Symbol>,
) -> fmt::Result {
    for (index, symbol) in symbols.enumerate() {
        if index > 0 && index % width == 0 {
            f.write_char('\n')?;
        }
        f.write_char(symbol.character())?;
    }
    Ok(())
}

/// Reads one row from each line: `%` or `#` is a wall, `.` a fruit, `o` a special fruit, `P` or `@`
/// Pac-Man, and `G`, `M` or `1` to `4` a monster. A space or a no-break space is floor. Letters may
/// be in either case.
///
/// It accepts what editors do to such files: a BOM, CRLF or CR, blank lines around the maze,
/// trailing spaces, a common indent, a right-hand wall that is too long, and a tunnel row that has
/// lost its last spaces. [`ParseMazeErrorKind`](super::ParseMazeErrorKind) lists what it refuses.
/// The error is the first fault, and [`Maze::check`] gives them all.
impl FromStr for Maze {
    type Err = ParseMazeError;

    fn from_str(text: &str) -> Result<Self, ParseMazeError> {
        Self::check(text, Requirements::Playable).map_err(|mut faults| faults.swap_remove(0))
    }
}

fn is_wall(character: char) -> bool {
    Symbol::read(character) == Some(Symbol::WALL)
}

/// A row without its trailing blanks.
fn content(row: &str) -> &str {
    row.trim_end_matches(BLANKS)
}

/// The lines that hold the maze, without their common indent. They are ASCII.
struct Rows {
    rows: Vec<String>,
    lines_above: usize,
    indent: usize,
}

impl Rows {
    /// Finds the rows, and reports their unknown characters.
    fn of(text: &str, faults: &mut Vec<Fault>) -> Self {
        let body = text.trim_end_matches([' ', '\t', '\n']);
        let lines_through_body = body.lines().count();
        let lines_above = body.lines().take_while(|line| content(line).is_empty()).count();
        let lines = text.lines().take(lines_through_body).skip(lines_above);
        // One row more than is allowed shows that there are too many.
        let lines: Vec<_> = lines.take(Maze::MAX_SIDE + 1).collect();

        let shared_blanks = |line: &&str| {
            let pairs = lines[0].chars().zip(line.chars());
            pairs.take_while(|(a, b)| a == b && BLANKS.contains(a)).count()
        };
        let written = lines.iter().filter(|line| !content(line).is_empty());
        let indent = written.map(shared_blanks).min().unwrap_or(0);

        let mut rows = Vec::new();
        for (y, line) in lines.iter().enumerate() {
            let row = line.get(indent..).unwrap_or_default();
            let (characters, blanks) = row.split_at(content(row).len());
            let is_known = |character| Symbol::read(character).is_some();
            let unknown = characters.chars().enumerate().filter(|&(_, found)| !is_known(found));
            let fault = |(x, found)| Fault::at(Kind::UnknownCharacter(found), Position::new(x, y));
            faults.extend(unknown.take(Maze::MAX_SIDE).map(fault));

            let known =
                characters.chars().map(|found| if is_known(found) { found } else { UNKNOWN });
            rows.push(known.chain(blanks.chars()).collect());
        }
        Self { rows, lines_above, indent }
    }

    /// Reports the faults of the rows' shape, and then those of their tiles.
    fn check(&self, requirements: Requirements, faults: &mut Vec<Fault>) -> Option<Maze> {
        let (width, height) = (self.width(), self.rows.len());
        if height == 0 {
            faults.push(Fault::new(Kind::Empty));
        }
        if height > Maze::MAX_SIDE {
            faults.push(Fault::at(Kind::TooManyRows, Position::new(0, Maze::MAX_SIDE)));
        }
        if width > Maze::MAX_SIDE {
            let y = self.rows.iter().position(|row| content(row).len() >= width).unwrap_or(0);
            faults.push(Fault::at(Kind::TooManyColumns, Position::new(Maze::MAX_SIDE, y)));
        }
        let tiles = MazeBuilder::from_symbols(width, height, |at| self.symbol(at)).ok()?;
        faults.extend((0..height).filter_map(|y| self.length_fault(y, width)));

        let (maze, found) = tiles.inspect(requirements);
        faults.extend(found.into_iter().filter(|fault| !self.is_side_effect(fault, width)));
        maze
    }

    /// An unknown or missing character counts as floor, so that it cuts no fruit off.
    fn symbol(&self, Position { x, y }: Position) -> Symbol {
        let character = self.rows[y].as_bytes().get(x).copied().map(char::from);
        character.and_then(Symbol::read).unwrap_or(Symbol::FLOOR)
    }

    /// Whether a fault of the tiles may only be the result of an unknown character or of a row of
    /// the wrong length, which are already reported.
    fn is_side_effect(&self, fault: &Fault, width: usize) -> bool {
        // The text may have it in the part of a long row that was cut off.
        let has = |symbol| {
            self.rows.iter().any(|row| row.chars().any(|found| Symbol::read(found) == Some(symbol)))
        };
        match (fault.kind, fault.position) {
            (Kind::NoPacman, _) => has(Symbol::Pacman),
            (Kind::NoMonster, _) => has(Symbol::Monster),
            (Kind::NoSpecialFruit, _) => has(Symbol::Tile(Tile::SpecialFruit)),
            (Kind::NoFruit, _) => {
                [Tile::Fruit, Tile::SpecialFruit].map(Symbol::Tile).into_iter().any(has)
            }
            (Kind::BorderGap, Some(Position { x, y })) => {
                self.rows[y].chars().nth(x) == Some(UNKNOWN)
                    || self.length_fault(y, width).is_some()
            }
            _ => false,
        }
    }

    /// Adds what only the text can tell about a fault.
    fn locate(&self, fault: Fault) -> Fault {
        let in_text = |Position { x, y }| (self.lines_above + y + 1, self.indent + x + 1);
        let has_digits = fault.kind == Kind::NoPacman
            && self.rows.iter().any(|row| row.contains(char::is_numeric));
        Fault { line_and_column: fault.position.map(in_text), has_digits, ..fault }
    }

    /// If the rows form an exact rectangle, that is the width. Otherwise it is the most common
    /// length, so that only the faulty row is reported. Rows that may be trimmed tunnels do not count.
    fn width(&self) -> usize {
        let longest = self.rows.iter().map(|row| content(row).len()).max().unwrap_or(0);
        if self.rows.iter().all(|row| row.len() == longest) {
            return longest;
        }
        let walled = self.rows.iter().filter(|row| row.starts_with(is_wall));
        let lengths: Vec<_> = walled.map(|row| content(row).len()).collect();
        let votes = |length| lengths.iter().filter(|&&other| other == length).count();
        // `max_by_key` keeps the last of equals, so going backwards lets the first row win a tie.
        lengths.iter().copied().rev().max_by_key(|&length| votes(length)).unwrap_or(longest)
    }

    fn length_fault(&self, y: usize, width: usize) -> Option<Fault> {
        let (row, content) = (&self.rows[y], content(&self.rows[y]));
        if content.len() > width && !content[width - 1..].chars().all(is_wall) {
            return Some(Fault::at(Kind::LongRow(width), Position::new(width, y)));
        }
        let spaces_after = row[content.len()..].bytes().take_while(|&byte| byte == b' ').count();
        let missing = width.saturating_sub(content.len() + spaces_after);
        // Editors trim the spaces that end a tunnel row. It may lack as many as it begins with.
        let is_tunnel = content.starts_with(|first| !is_wall(first));
        let spaces_before = content.len() - content.trim_start().len();
        let allowed = if is_tunnel { spaces_before.max(1) } else { 0 };
        let end = Position::new(width - missing, y);
        (missing > allowed).then(|| Fault::at(Kind::ShortRow(width), end))
    }
}
