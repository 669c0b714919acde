//! Finding a maze's rows among the lines of a text, and what is wrong with them.

use std::ops::Range;

use super::{Fault, FaultKind as Kind, Maze, MazeBuilder};
use super::{Position, Requirements, Symbol, Symbols, Tile};

const BLANKS: [char; 2] = [' ', '\t'];
/// Stands for each unknown character once it is reported, so that one byte is one column.
const UNKNOWN: char = '?';

fn is_wall(character: char) -> bool {
    Symbol::read(character) == Some(Symbol::WALL)
}

/// A row without its trailing blanks.
fn content(row: &str) -> &str {
    row.trim_end_matches(BLANKS)
}

/// A tile's character in the text format. A monster's digit stays, for a hint about team layouts.
fn usual(found: char, symbol: Symbol) -> char {
    if Symbol::read(found) == Some(symbol) { found } else { symbol.character() }
}

/// Whether a line looks like words, and not like a row with a slip in it.
fn is_prose(line: &str, symbols: Symbols) -> bool {
    let count = |kind| {
        content(line)
            .trim_start()
            .chars()
            .filter(|&character| symbols.read(character) == kind)
            .count()
    };
    count(None) > count(Some(Symbol::WALL)).max(1)
}

/// The lines without the blank ones around them, and without a title or a score above or below.
fn body(lines: &[&str], symbols: Symbols) -> Range<usize> {
    let between = |keep: &dyn Fn(&str) -> bool| {
        let is_kept = |line: &&str| !content(line).is_empty() && keep(line);
        lines.iter().position(is_kept).unwrap_or(0)
            ..lines.iter().rposition(is_kept).map_or(0, |y| y + 1)
    };
    let written = between(&|_| true);
    let rows = between(&|line| !is_prose(line, symbols));
    // Lines that are as wide as the maze, or more than its rows, are rows in other characters.
    let width = |y: usize| content(lines[y]).chars().count();
    let mut others = written.clone().filter(|y| !rows.contains(y) && width(*y) > 0);
    let is_titled =
        others.clone().count() <= rows.len() && others.all(|y| width(y) != width(rows.start));
    if is_titled { rows } else { written }
}

/// The lines that hold the maze, without their common indent. They are ASCII.
pub(super) struct Rows {
    rows: Vec<String>,
    lines_above: usize,
    indent: usize,
}

impl Rows {
    /// Checks the maze in these lines, which have `skipped` more above them.
    pub(super) fn check(
        lines: &[&str],
        skipped: usize,
        symbols: Symbols,
        requirements: Requirements,
    ) -> Result<Maze, Vec<Fault>> {
        let body = body(lines, symbols);
        let stray =
            (0..lines.len()).filter(|y| !body.contains(y) && !content(lines[*y]).is_empty());
        let stray = stray.map(|y| Fault {
            line_and_column: Some((skipped + y + 1, 1)),
            ..Fault::new(Kind::StrayLine)
        });
        let mut faults = Vec::new();
        let rows = Self::of(&lines[body.clone()], skipped + body.start, symbols, &mut faults);
        let maze = rows.inspect(requirements, &mut faults);
        let faults = Vec::from_iter(
            stray.chain(faults.into_iter().map(|fault| Fault { symbols, ..rows.locate(fault) })),
        );
        maze.filter(|_| faults.is_empty()).ok_or(faults)
    }

    /// The lines of each maze. A title goes with the maze below it.
    pub(super) fn split(lines: &[&str], symbols: Symbols) -> Vec<Range<usize>> {
        let is_row = |line: &&str| !content(line).is_empty() && !is_prose(line, symbols);
        let is_end = |&y: &usize| content(lines[y]).is_empty() && is_row(&lines[y - 1]);
        let has_rows = |part: &Range<usize>| lines[part.clone()].iter().any(is_row);
        let cuts = Vec::from_iter(
            [0].into_iter().chain((1..lines.len()).filter(is_end)).chain([lines.len()]),
        );
        let mut parts = Vec::from_iter(cuts.windows(2).map(|cut| cut[0]..cut[1]).filter(has_rows));
        let has_pacman = |part: &&Range<usize>| {
            let rows = lines[part.start..part.end].iter().copied().filter(is_row);
            rows.flat_map(str::chars).any(|found| symbols.read(found) == Some(Symbol::Pacman))
        };
        if parts.iter().filter(has_pacman).count() < 2 {
            return Vec::from_iter(Some(0..lines.len()));
        }
        parts.last_mut().expect("there are two").end = lines.len();
        parts
    }

    /// Takes the rows in the usual characters, and reports their unknown ones.
    fn of(lines: &[&str], lines_above: usize, symbols: Symbols, faults: &mut Vec<Fault>) -> Self {
        // One row more than is allowed shows that there are too many.
        let lines = &lines[..lines.len().min(Maze::MAX_SIDE + 1)];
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
            let is_known = |character| symbols.read(character).is_some();
            let unknown = characters.chars().enumerate().filter(|&(_, found)| !is_known(found));
            let fault = |(x, found)| Fault::at(Kind::UnknownCharacter(found), Position::new(x, y));
            faults.extend(unknown.take(Maze::MAX_SIDE).map(fault));

            let known = characters
                .chars()
                .map(|found| symbols.read(found).map_or(UNKNOWN, |symbol| usual(found, symbol)));
            rows.push(known.chain(blanks.chars()).collect());
        }
        Self { rows, lines_above, indent }
    }

    /// Reports the faults of the rows' shape, and then those of their tiles.
    fn inspect(&self, requirements: Requirements, faults: &mut Vec<Fault>) -> Option<Maze> {
        let width = self.width();
        let height = self.rows.len();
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
        let has_wrong_size = found.iter().any(|fault| matches!(fault.kind, Kind::WrongSize(..)));
        if requirements == Requirements::Assignment && !has_wrong_size {
            faults.extend(self.overlong_wall(width));
        }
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

    /// A right-hand wall that is too long does no harm to a game, but the assignment fixes the size.
    fn overlong_wall(&self, width: usize) -> Option<Fault> {
        let length = |y: usize| content(&self.rows[y]).len();
        let is_overlong = |&y: &usize| length(y) > width && self.length_fault(y, width).is_none();
        let y = (0..self.rows.len()).find(is_overlong)?;
        Some(Fault::at(Kind::WrongSize(length(y), self.rows.len()), Position::new(width, y)))
    }

    fn length_fault(&self, y: usize, width: usize) -> Option<Fault> {
        let row = &self.rows[y];
        let content = content(&self.rows[y]);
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
