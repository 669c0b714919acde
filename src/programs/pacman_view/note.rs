//! A bot's note: its path and its marks on the maze, and its words below.

use fliperama::maze::Position;
use fliperama::record::{Mark, Note};
use ratatui_core::buffer::Buffer;
use ratatui_core::style::{Color, Style};
use ratatui_core::text::Line;

use super::actors::Actors;
use super::viewport::Viewport;
use super::{flow, wrap};
use crate::programs::terminal::capabilities::Colors;
use crate::programs::terminal::labels::{Labels, join};
use crate::programs::terminal::theme::Theme;
use crate::programs::text;

const CAPTION_ROWS: usize = 2;

#[derive(Default)]
pub struct Notes {
    pub shown: Note,
    /// Whether rows are kept for words, so that the maze stays still when a step has none.
    pub has_caption: bool,
}

impl Notes {
    pub fn show(&mut self, note: Option<Note>) {
        self.shown = note.unwrap_or_default();
        self.has_caption |= has_words(&self.shown);
    }

    /// Draws over the tiles, and leaves Pac-Man and the monsters in view.
    pub(super) fn draw(&self, view: &Viewport, actors: &Actors, theme: Theme, frame: &mut Buffer) {
        let width = view.tile_width as u16;
        let cells = |tile| {
            let first = view.cell(tile);
            let end = if view.beyond(tile).is_some() { first.x } else { view.area.right() };
            (first.x..end).map(move |x| (x, first.y))
        };
        let everyone = actors.monsters.iter().chain([&actors.pacman]);
        let taken = everyone.map(|actor| view.cell(actor.position));
        let taken = taken.flat_map(|first| (first.x..first.x + width).map(move |x| (x, first.y)));
        let taken = Vec::from_iter(taken.map(|at| (at, frame[at].clone())));

        for at in self.shown.path().flat_map(|tile| cells(tile).take(width.into())) {
            match theme.0.colors {
                Colors::None if frame[at].symbol() == " " || width == 1 => frame[at].set_char('+'),
                Colors::None => continue,
                Colors::Basic => frame[at].set_bg(Color::Indexed(2)),
                Colors::Extended => frame[at].set_bg(Color::Indexed(22)),
            };
        }
        // A long label runs on to the right, but never over another mark's own tile.
        for reach in [Note::MAX_LABEL, width.into()] {
            for mark in self.shown.marks() {
                let label = one_cell_each(mark.text(), theme);
                let length = label.len().max(width.into()).min(reach);
                for (index, at) in cells(mark.position()).take(length).enumerate() {
                    let under = frame[at].symbol().chars().next().filter(|_| label.is_empty());
                    frame[at].reset();
                    frame[at].set_char(label.get(index).copied().or(under).unwrap_or(' '));
                    frame[at].set_style(style(mark, theme));
                }
            }
        }
        taken.into_iter().for_each(|(at, cell)| frame[at] = cell);
    }

    /// What it says, and then each label in full, as far as the rows go.
    pub(super) fn caption(&self, labels: Labels, width: u16) -> Vec<Line<'static>> {
        let said = wrap(&text::one_line(self.shown.say()), width.into());
        let said = said.into_iter().map(|line| labels.styled(&line, labels.theme.title()));
        let marks = self.shown.marks().iter().filter(|mark| !mark.text().is_empty()).map(|mark| {
            let Position { x, y } = mark.position();
            let label = labels.styled(&text::one_line(mark.text()), style(mark, labels.theme));
            join([labels.styled(&format!("{x},{y}"), labels.theme.label()), label], " ")
        });
        let mut rows = flow(said.chain(marks), width);
        rows.resize(if self.has_caption { CAPTION_ROWS } else { 0 }, Line::default());
        rows
    }
}

pub fn has_words(note: &Note) -> bool {
    !note.say().is_empty() || note.marks().iter().any(|mark| !mark.text().is_empty())
}

fn one_cell_each(label: &str, theme: Theme) -> Vec<char> {
    let is_narrow = |&c: &char| unicode_width::UnicodeWidthChar::width(c) == Some(1);
    let label = theme.spell(&text::printable(label));
    label.chars().map(|c| Some(c).filter(is_narrow).unwrap_or('?')).collect()
}

/// The nearest colour that the terminal has, behind black or white.
fn style(mark: &Mark, theme: Theme) -> Style {
    let [red, green, blue] = mark.rgb().map(u16::from);
    let is_dark = 3 * red + 6 * green + blue < 1000;
    let (paper, ink) = match theme.0.colors {
        Colors::None => return Style::new().reversed(),
        Colors::Basic => {
            (red / 128 + green / 128 * 2 + blue / 128 * 4, if is_dark { 7 } else { 0 })
        }
        Colors::Extended => {
            let level = |value: u16| value.saturating_sub(35) / 40;
            (16 + 36 * level(red) + 6 * level(green) + level(blue), if is_dark { 231 } else { 16 })
        }
    };
    Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(paper as u8))
}
