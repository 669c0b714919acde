//! The text format.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Maze, ParseMazeError, ParseMazeErrorKind as Kind, Position, Spot, Tile};

const BLANKS: [char; 2] = [' ', '\t'];
/// A maze that is copied from a web page has these in place of its spaces.
const NO_BREAK_SPACES: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];

impl Maze {
    /// The longest text that is read as a maze: 1 MiB, about 16 times the largest maze.
    pub const MAX_TEXT_BYTES: usize = 1 << 20;
}

/// Writes `%`, `.`, `o`, `P`, `G` and spaces, with a newline between rows and none after the last.
/// The text reads back equal.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Position { x, y } in self.positions() {
            if x == 0 && y > 0 {
                f.write_char('\n')?;
            }
            let spot = Spot::new(x, y);
            f.write_char(match self.tile_at(spot) {
                Tile::Wall => '%',
                Tile::Fruit => '.',
                Tile::SpecialFruit => 'o',
                Tile::Floor if spot == self.start_spot() => 'P',
                Tile::Floor if self.is_marked(spot) => 'G',
                Tile::Floor => ' ',
            })?;
        }
        Ok(())
    }
}

/// Reads a row a line: `%` or `#` is a wall, `.` a fruit, `o` a special fruit, `P` or `@` Pac-Man,
/// `G`, `M` or `1` to `4` a monster, and a space or a no-break space is floor. Letters may be in either case.
///
/// It takes what editors do to such files: a BOM, CRLF or CR, blank lines around the maze, trailing
/// spaces, a common indent, a right-hand wall that runs on too long, and a tunnel row that has lost
/// its last spaces. [`ParseMazeErrorKind`](Kind) lists what it refuses.
impl FromStr for Maze {
    type Err = ParseMazeError;

    fn from_str(text: &str) -> Result<Self, ParseMazeError> {
        if text.len() > Self::MAX_TEXT_BYTES {
            return Err(placeless(Kind::TextTooLong));
        }
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace(NO_BREAK_SPACES, " ");
        let rows = Rows::of(&text)?;
        let width = rows.width();
        if width > Self::MAX_SIDE {
            let y = rows.rows.iter().position(|row| content(row).len() >= width);
            return Err(rows.error(Kind::TooManyColumns, Self::MAX_SIDE, y.unwrap_or(0)));
        }
        for y in 0..rows.rows.len() {
            rows.check_row(y, width)?;
        }

        let maze = rows.carve(width, rows.pacman(width)?);
        if maze.fruit_count() == 0 {
            return Err(placeless(Kind::NoFruit));
        }
        let reach = maze.distances_from(maze.start());
        let is_lost = |&at: &_| maze.tile(at).is_some_and(Tile::is_fruit) && reach.to(at).is_none();
        match maze.positions().find(is_lost) {
            Some(lost) => Err(rows.error(Kind::UnreachableFruit, lost.x, lost.y)),
            None => Ok(maze),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Symbol {
    Tile(Tile),
    Pacman,
    Monster,
}

fn symbol(character: char) -> Option<Symbol> {
    Some(match character.to_ascii_uppercase() {
        '%' | '#' => Symbol::Tile(Tile::Wall),
        ' ' => Symbol::Tile(Tile::Floor),
        '.' => Symbol::Tile(Tile::Fruit),
        'O' => Symbol::Tile(Tile::SpecialFruit),
        'P' | '@' => Symbol::Pacman,
        'G' | 'M' | '1'..='4' => Symbol::Monster,
        _ => return None,
    })
}

fn is_wall(character: char) -> bool {
    symbol(character) == Some(Symbol::Tile(Tile::Wall))
}

/// A row without its trailing blanks.
fn content(row: &str) -> &str {
    row.trim_end_matches(BLANKS)
}

fn placeless(kind: Kind) -> ParseMazeError {
    ParseMazeError { kind, line_and_column: None, has_digits: false }
}

/// The lines that hold the maze, without their common indent. They are ASCII.
struct Rows<'a> {
    rows: Vec<&'a str>,
    lines_above: usize,
    indent: usize,
}

impl<'a> Rows<'a> {
    fn of(text: &'a str) -> Result<Self, ParseMazeError> {
        let body = text.trim_end_matches([' ', '\t', '\n']);
        let lines_through_body = body.lines().count();
        let lines_above = body.lines().take_while(|line| content(line).is_empty()).count();
        let lines = text.lines().take(lines_through_body).skip(lines_above);
        // One row more than is allowed shows that there are too many.
        let lines: Vec<_> = lines.take(Maze::MAX_SIDE + 1).collect();

        let first = lines.first().ok_or(placeless(Kind::Empty))?;
        let shared_blanks = |line: &&str| {
            let pairs = first.chars().zip(line.chars());
            pairs.take_while(|(a, b)| a == b && BLANKS.contains(a)).count()
        };
        let written = lines.iter().filter(|line| !content(line).is_empty());
        let indent = written.map(shared_blanks).min().unwrap_or(0);
        let rows = lines.iter().map(|line| line.get(indent..).unwrap_or_default()).collect();
        let rows = Self { rows, lines_above, indent };

        for (y, row) in rows.rows.iter().enumerate() {
            if let Some((x, found)) = content(row).char_indices().find(|c| symbol(c.1).is_none()) {
                return Err(rows.error(Kind::UnknownCharacter(found), x, y));
            }
        }
        if rows.rows.len() > Maze::MAX_SIDE {
            return Err(rows.error(Kind::TooManyRows, 0, Maze::MAX_SIDE));
        }
        Ok(rows)
    }

    fn error(&self, kind: Kind, x: usize, y: usize) -> ParseMazeError {
        let line_and_column = Some((self.lines_above + y + 1, self.indent + x + 1));
        ParseMazeError { line_and_column, ..placeless(kind) }
    }

    /// An exact rectangle is taken as it stands. Otherwise the width is that of most rows, so that
    /// one faulty row takes the blame; rows that may be trimmed tunnels have no say.
    fn width(&self) -> usize {
        let longest = self.rows.iter().map(|row| content(row).len()).max().unwrap_or(0);
        if self.rows.iter().all(|row| row.len() == longest) {
            return longest;
        }
        let walled = self.rows.iter().filter(|row| row.starts_with(is_wall));
        let lengths: Vec<_> = walled.map(|row| content(row).len()).collect();
        let votes = |length| lengths.iter().filter(|&&other| other == length).count();
        // Of equal candidates the last is kept, so going backwards the first row wins a tie.
        lengths.iter().copied().rev().max_by_key(|&length| votes(length)).unwrap_or(longest)
    }

    fn check_row(&self, y: usize, width: usize) -> Result<(), ParseMazeError> {
        let (row, content) = (self.rows[y], content(self.rows[y]));
        if content.len() > width && !content[width - 1..].chars().all(is_wall) {
            return Err(self.error(Kind::LongRow(width), width, y));
        }
        let spaces_after = row[content.len()..].bytes().take_while(|&byte| byte == b' ').count();
        let missing = width.saturating_sub(content.len() + spaces_after);
        // An editor trims every space that ends a tunnel row. As many are put back as begin it.
        let is_tunnel = content.starts_with(|first| !is_wall(first));
        let spaces_before = content.len() - content.trim_start().len();
        if missing > if is_tunnel { spaces_before.max(1) } else { 0 } {
            return Err(self.error(Kind::ShortRow(width), width - missing, y));
        }
        Ok(())
    }

    fn symbols(&self, width: usize) -> impl Iterator<Item = (Spot, Symbol)> {
        self.rows.iter().enumerate().flat_map(move |(y, row)| {
            let padded = content(row).chars().chain(std::iter::repeat(' ')).take(width);
            padded.filter_map(symbol).enumerate().map(move |(x, found)| (Spot::new(x, y), found))
        })
    }

    fn pacman(&self, width: usize) -> Result<Spot, ParseMazeError> {
        let mut found = self.symbols(width).filter(|&(_, symbol)| symbol == Symbol::Pacman);
        match (found.next(), found.next()) {
            (None, _) => {
                let has_digits = self.rows.iter().any(|row| row.contains(char::is_numeric));
                Err(ParseMazeError { has_digits, ..placeless(Kind::NoPacman) })
            }
            (Some((only, _)), None) => Ok(only),
            (_, Some((second, _))) => Err(self.error(Kind::SeveralPacmen, second.x(), second.y())),
        }
    }

    fn carve(&self, width: usize, start: Spot) -> Maze {
        Maze::build(width, self.rows.len(), |planes| {
            for (spot, symbol) in self.symbols(width) {
                if symbol != Symbol::Tile(Tile::Wall) {
                    planes.layout.set(planes.floor, spot);
                }
                if matches!(symbol, Symbol::Tile(tile) if tile.is_fruit()) {
                    planes.layout.set(planes.fruit, spot);
                }
                if matches!(symbol, Symbol::Monster | Symbol::Tile(Tile::SpecialFruit)) {
                    planes.layout.set(planes.marks, spot);
                }
            }
            start
        })
    }
}
