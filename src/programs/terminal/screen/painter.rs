//! Sends a frame to the terminal: only the cells that changed, in one write.
//!
//! ratatui's crossterm backend would send 256-colour codes to any terminal, and lose bold and
//! reverse under `NO_COLOR`. This sends exactly what the theme asks for.

use std::fmt::Write;

use ratatui_core::buffer::{Buffer, Cell};
use ratatui_core::style::{Color, Modifier};

/// The bytes that turn the `shown` frame, or an unknown screen, into `frame`.
pub fn changes(shown: Option<&Buffer>, frame: &Buffer) -> String {
    let blank = Buffer::empty(frame.area);
    let shown = shown.filter(|shown| shown.area == frame.area);
    let mut out = String::from(if shown.is_some() { "" } else { "\x1b[0m\x1b[2J" });
    let mut cursor = None;
    let mut pen = None;
    for (x, y, cell) in shown.unwrap_or(&blank).diff(frame) {
        if cursor != Some((x, y)) {
            _ = write!(out, "\x1b[{};{}H", y + 1, x + 1);
        }
        if pen != Some(cell.style()) {
            push_style(&mut out, cell);
        }
        out.push_str(cell.symbol());
        (cursor, pen) = (Some((x + 1, y)), Some(cell.style()));
    }
    out
}

fn push_style(out: &mut String, cell: &Cell) {
    out.push_str("\x1b[0");
    for (modifier, code) in
        [(Modifier::BOLD, 1), (Modifier::UNDERLINED, 4), (Modifier::REVERSED, 7)]
    {
        if cell.modifier.contains(modifier) {
            _ = write!(out, ";{code}");
        }
    }
    for (color, layer) in [(cell.fg, 3), (cell.bg, 4)] {
        match color {
            Color::Indexed(basic @ 0..8) => _ = write!(out, ";{layer}{basic}"),
            Color::Indexed(index) => _ = write!(out, ";{layer}8;5;{index}"),
            _ => {}
        }
    }
    out.push('m');
}
