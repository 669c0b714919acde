//! The whole screen: figures above the maze, keys below it, and a banner over it.

use fliperama::pacman::{Game, INVINCIBLE_STEPS, WARNING_STEPS};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;
use ratatui_core::text::{Line, Span};
use ratatui_core::widgets::Widget;

use super::theme::Theme;
use super::viewport::Viewport;
use crate::common::lang::Lang;
use crate::common::lines::fill;

const MIN_WIDTH: u16 = 40;
const MIN_HEIGHT: u16 = 14;
const GAUGE_LENGTH: u32 = 8;

pub struct Scene<'a> {
    pub game: &'a Game,
    pub seed: u64,
    pub theme: Theme,
    pub lang: Lang,
    /// Labels and values, shown after the game's own.
    pub figures: Vec<(&'a str, String)>,
    /// Keys and what they do.
    pub keys: Vec<(&'a str, String)>,
    /// The lines of a message, if there is one; the first is its title.
    pub banner: Vec<String>,
}

impl Scene<'_> {
    /// Draws the scene, or says that the window is too small and returns false.
    pub fn draw(&self, frame: &mut Buffer) -> bool {
        let window = frame.area;
        frame.set_style(window, self.theme.text());
        let (above, below) = (flow(self.header(), window.width), flow(self.footer(), window.width));
        let (above_rows, below_rows) = (above.len() as u16, below.len() as u16);
        if window.width < MIN_WIDTH || window.height < MIN_HEIGHT {
            self.draw_too_small(frame);
            return false;
        }

        let room =
            Rect { y: above_rows, height: window.height - above_rows - below_rows, ..window };
        let viewport = Viewport::new(self.game, room);
        viewport.draw(self.game, self.theme, frame);
        let maze = viewport.area;
        for (y, line) in (maze.y - above_rows..).zip(above).chain((maze.bottom()..).zip(below)) {
            line.centered().render(Rect { y, height: 1, ..window }, frame);
        }
        self.draw_banner(&viewport, room, frame);
        true
    }

    fn figure(&self, label: &str, value: String) -> Line<'static> {
        let label = Span::styled(self.theme.spell(label) + " ", self.theme.label());
        Line::from(vec![label, Span::styled(self.theme.spell(&value), self.theme.text().bold())])
    }

    /// Values are padded, so that the line keeps still as they grow.
    fn header(&self) -> Vec<Line<'static>> {
        let Self { game, lang, .. } = self;
        let own = [
            self.figure(lang.pick("Pontos", "Score"), format!("{:<5}", game.score())),
            self.figure(lang.pick("Fase", "Phase"), format!("{:<2}", game.phase())),
            self.figure(lang.pick("Frutas", "Fruit"), format!("{:<3}", game.fruit_left())),
        ];
        let extra =
            self.figures.iter().map(|(label, value)| self.figure(label, format!("{value:<5}")));
        own.into_iter().chain(extra).chain([self.gauge()]).collect()
    }

    fn gauge(&self) -> Line<'static> {
        let left = self.game.invincible_steps();
        let (word, style) = match left {
            0 => ("", self.theme.text()),
            1..=WARNING_STEPS => (self.lang.pick("ACABANDO!", "ENDING!"), self.theme.warning()),
            _ => (self.lang.pick("INVENCÍVEL", "INVINCIBLE"), self.theme.invincible()),
        };
        let bar =
            self.theme.gauge().repeat((left * GAUGE_LENGTH).div_ceil(INVINCIBLE_STEPS) as usize);
        Line::from(Span::styled(format!("{:<10} {bar:<8}", self.theme.spell(word)), style))
    }

    fn footer(&self) -> Vec<Line<'static>> {
        let key = |(key, action): &(&str, String)| {
            let action = Span::styled(format!(" {}", self.theme.spell(action)), self.theme.label());
            Line::from(vec![Span::styled(self.theme.spell(key), self.theme.text().bold()), action])
        };
        let seed = self.figure(self.lang.pick("Semente", "Seed"), self.seed.to_string());
        self.keys.iter().map(key).chain([seed]).collect()
    }

    /// Beside a small maze; over a large one, in the half where Pac-Man is not.
    fn draw_banner(&self, viewport: &Viewport, room: Rect, frame: &mut Buffer) {
        let limit = usize::from(room.width - 4);
        let lines = self.banner.iter().flat_map(|line| wrap(&self.theme.spell(line), limit));
        let lines: Vec<_> = lines.take(room.height.into()).collect();
        let width = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0) + 4;
        let (maze, height) = (viewport.area, lines.len() as u16);
        let spare = (maze.height / 2).saturating_sub(height) / 4;
        let top = if maze.y - room.y > height {
            maze.y - room.y - height - 1
        } else if viewport.cell(self.game.position()).1 >= maze.y + maze.height / 2 {
            maze.y + spare
        } else {
            maze.bottom().saturating_sub(height + spare)
        };
        let top = top.min(room.bottom() - height);
        for (y, line) in (top..).zip(&lines) {
            let plain = self.theme.text().reversed().not_underlined();
            let style = if y == top { plain.bold() } else { plain.not_bold() };
            frame.set_string((room.width - width as u16) / 2, y, format!("{line:^width$}"), style);
        }
    }

    fn draw_too_small(&self, frame: &mut Buffer) {
        let text = self.lang.pick(
            format!("Janela pequena demais. Em pausa: aumente-a para {MIN_WIDTH}x{MIN_HEIGHT}."),
            format!("Window too small. Paused: enlarge it to {MIN_WIDTH}x{MIN_HEIGHT}."),
        );
        for (row, line) in frame.area.rows().zip(wrap(&text, frame.area.width.into())) {
            line.render(row, frame);
        }
    }
}

/// Sets items side by side, starting a new line when one is full.
fn flow(items: Vec<Line<'static>>, width: u16) -> Vec<Line<'static>> {
    const GAP: &str = "  ";
    let mut lines: Vec<Line> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.width() + GAP.len() + item.width() <= width.into() => {
                line.push_span(GAP);
                line.extend(item);
            }
            _ => lines.push(item),
        }
    }
    lines
}

/// Breaks text at spaces, and inside a word (a long path) only where it must.
fn wrap(text: &str, width: usize) -> Vec<String> {
    let characters: Vec<_> = text.chars().collect();
    let words = characters.split(|&c| c == ' ').flat_map(|word| word.chunks(width));
    fill(words.map(String::from_iter), width)
}
