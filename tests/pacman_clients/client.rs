//! Starting either client, and reading its screen.

use std::path::PathBuf;
use std::sync::LazyLock;

use crate::common::Scratch;
use crate::common::c::compile_game;
use crate::common::programs::built_example;
use crate::common::terminal::Terminal;

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const TAB: &str = "\t";
pub const ESC: &str = "\x1b";

/// A client, with a folder for its mazes, records and best scores.
pub struct Client {
    pub program: PathBuf,
    pub folder: Scratch,
}

impl Client {
    pub fn rust() -> Self {
        Self { program: built_example("pacman_term"), folder: Scratch::new() }
    }

    pub fn is_rust(&self) -> bool {
        self.program.ends_with("pacman_term")
    }

    pub fn c() -> Option<Self> {
        static PROGRAM: LazyLock<Option<PathBuf>> = LazyLock::new(|| compile_game("pacman"));
        Some(Self { program: PROGRAM.clone()?, folder: Scratch::new() })
    }

    /// Starts it in English, and waits for its first screen.
    pub fn start(&self, args: &[&str], size: (u16, u16), env: &[(&str, &str)]) -> Terminal {
        let terminal = self.launch(&[args, &["--lang", "en"]].concat(), size, env);
        terminal.wait_for_text("Seed");
        terminal.wait_for("Pac-Man", |screen| find(screen, "@"));
        terminal
    }

    pub fn launch(&self, args: &[&str], size: (u16, u16), env: &[(&str, &str)]) -> Terminal {
        let home = self.folder.path("");
        let env = [&[("XDG_DATA_HOME", &*home), ("HOME", &*home)], env].concat();
        Terminal::start(&self.program, args, size, &env)
    }

    /// Starts it in 80x24 on a maze from text, at this many steps a second.
    pub fn start_on(&self, maze: &str, pace: &str, env: &[(&str, &str)]) -> Terminal {
        self.start(&["--maze", &self.folder.file("maze", maze), "--pace", pace], (80, 24), env)
    }
}

/// Where a character is, as `(row, column)`, leaving out those in a word or in a legend.
pub fn find_all(screen: &vt100::Screen, character: &str) -> Vec<(u16, u16)> {
    let (rows, columns) = screen.size();
    let text = |row, column| screen.cell(row, column).map_or("", vt100::Cell::contents);
    let is_letter = |text: &str| text.starts_with(char::is_alphabetic);
    let cells = (0..rows.get()).flat_map(|row| (0..columns.get()).map(move |column| (row, column)));
    let stands_alone = |row, column: u16| {
        let is_before_word = (2..4).all(|gap| is_letter(text(row, column + gap)));
        let has_letter =
            |column| is_letter(text(row, column)) && !"MXw".contains(text(row, column));
        !has_letter(column + 1) && !has_letter(column.wrapping_sub(1)) && !is_before_word
    };
    cells
        .filter(|&(row, column)| text(row, column) == character && stands_alone(row, column))
        .collect()
}

pub fn find(screen: &vt100::Screen, character: &str) -> Option<(u16, u16)> {
    find_all(screen, character).first().copied()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub color: vt100::Color,
    pub is_reversed: bool,
}

pub fn look(screen: &vt100::Screen, character: &str) -> Option<Look> {
    let (row, column) = find(screen, character)?;
    screen.cell(row, column).map(|cell| Look { color: cell.fgcolor(), is_reversed: cell.inverse() })
}

/// The number after a label such as `Score`.
pub fn figure(screen: &vt100::Screen, label: &str) -> Option<u64> {
    screen.contents().split_once(label)?.1.split_whitespace().next()?.parse().ok()
}

#[track_caller]
pub fn wait_for_figure(terminal: &Terminal, label: &str, value: u64) {
    let what = format!("{label} {value}");
    terminal.wait_for(&what, |screen| (figure(screen, label) == Some(value)).then_some(()));
}

#[track_caller]
pub fn wait_until_restored(terminal: &Terminal) {
    terminal.wait_for("the terminal as it was", |screen| {
        (!screen.alternate_screen() && !screen.hide_cursor() && terminal.has_initial_modes())
            .then_some(())
    });
}

/// Waits until the game no longer asks for an arrow.
#[track_caller]
pub fn wait_for_play(terminal: &Terminal) {
    terminal.wait_for("play", |screen| (!screen.contents().contains("Press")).then_some(()));
}
