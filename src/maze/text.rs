//! The text format.

use std::fmt;
use std::str::FromStr;

use super::rows::Rows;
use super::{Fault, FaultKind as Kind, Maze, MazeBuilder};
use super::{Requirements, Symbol, Symbols};

/// A maze that is copied from a web page has these in place of its spaces.
const NO_BREAK_SPACES: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];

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
        Symbols::default().check(text, requirements)
    }
}

impl Symbols {
    /// [`Maze::check`] for a text with these characters.
    ///
    /// # Errors
    /// Every fault.
    pub fn check(self, text: &str, requirements: Requirements) -> Result<Maze, Vec<Fault>> {
        if self == Self::default() && requirements == Requirements::Playable {
            // One line more than is allowed shows that there are too many.
            let lines = text.lines().take(Maze::MAX_SIDE + 1);
            if let Some(maze) = Maze::from_tidy_rows(&Vec::from_iter(lines.map(str::as_bytes))) {
                return Ok(maze);
            }
        }
        let text = tidy(text)?;
        Rows::check(&Vec::from_iter(text.lines()), 0, self, requirements)
    }

    /// Checks each maze of a text that may hold several, with blank lines between them. Faults count
    /// their lines from the start of the text.
    ///
    /// Unless two parts have a Pac-Man, the text is one maze, which may have a blank row.
    ///
    /// ```
    /// use fliperama::maze::{Requirements, Symbols};
    ///
    /// let mazes = Symbols::default().check_each("%P.%\n\n%P%.\n\n%P.%", Requirements::Playable);
    /// assert_eq!(mazes[1].as_ref().unwrap_err()[0].line(), Some(3));
    /// assert_eq!(mazes[0], mazes[2]);
    /// ```
    pub fn check_each(
        self,
        text: &str,
        requirements: Requirements,
    ) -> Vec<Result<Maze, Vec<Fault>>> {
        let text = match tidy(text) {
            Ok(text) => text,
            Err(faults) => return vec![Err(faults)],
        };
        let lines = Vec::from_iter(text.lines());
        let parts = Rows::split(&lines, self).into_iter();
        parts
            .map(|part| Rows::check(&lines[part.clone()], part.start, self, requirements))
            .collect()
    }
}

/// Undoes what editors do to a text.
fn tidy(text: &str) -> Result<String, Vec<Fault>> {
    if text.len() > Maze::MAX_TEXT_BYTES {
        return Err(vec![Fault::new(Kind::TextTooLong)]);
    }
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n").replace(NO_BREAK_SPACES, " "))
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
    let mut text = String::new();
    let mut column = 0;
    symbols.for_each(|symbol| {
        if column == width {
            text.push('\n');
            column = 0;
        }
        text.push(symbol.character());
        column += 1;
    });
    f.write_str(&text)
}

/// Reads one row from each line: `%` or `#` is a wall, `.` a fruit, `o` a special fruit, `P` or `@`
/// Pac-Man, and `G`, `M` or `1` to `4` a monster. A space or a no-break space is floor. Letters may
/// be in either case.
///
/// It accepts what editors do to such files: a BOM, CRLF or CR, blank lines around the maze,
/// trailing spaces, a common indent, a right-hand wall that is too long, and a tunnel row that has
/// lost its last spaces. [`FaultKind`](super::FaultKind) lists what it refuses.
/// The error is the first fault, and [`Maze::check`] gives them all.
impl FromStr for Maze {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        Self::check(text, Requirements::Playable).map_err(|mut faults| faults.swap_remove(0))
    }
}
