//! The screen that steps through a record of Vinte e Um or of the board game.

use fliperama::record::Playback;
use fliperama::words::{Label, Lang};
use ratatui_core::buffer::Buffer;
use ratatui_core::widgets::Widget;

use super::controls::{Command, Controls};
use super::narration::Narrated;
use crate::programs::cli::Fallible;
use crate::programs::terminal::capabilities::Capabilities;
use crate::programs::terminal::keys::Key;
use crate::programs::terminal::labels::{Labels, flow};
use crate::programs::terminal::screen::{Event, Terminal};
use crate::programs::terminal::theme::Theme;
use crate::programs::text;

/// A step is one move of the record.
pub fn show<G: Narrated>(playback: &mut Playback<G>, mut step: usize, lang: Lang) -> Fallible {
    let mut terminal = Terminal::open()?;
    let labels = Labels { theme: Theme(Capabilities::detect()), lang };
    let mut controls = Controls::default();
    loop {
        let story = go_to_and_tell(playback, step, lang);
        step = playback.position();
        terminal.draw(|frame| draw(playback, &story, &controls, labels, frame))?;
        let command = match terminal.wait(None)? {
            Event::Quit => return Ok(()),
            Event::Key(key) => controls.read(key),
            _ => None,
        };
        step = match command {
            Some(Command::Forward | Command::Other(Key::Enter | Key::Char(' '))) => step + 1,
            Some(Command::Back) => step.saturating_sub(1),
            Some(Command::GoTo(step)) => step.try_into().unwrap_or(usize::MAX),
            Some(Command::Other(Key::Char('r'))) => 0,
            _ => step,
        };
    }
}

/// Goes to a step, and tells the move that led there.
fn go_to_and_tell<G: Narrated>(playback: &mut Playback<G>, step: usize, lang: Lang) -> String {
    playback.seek(step);
    let mut story = match playback.back() {
        Some(_) => G::tell_next(playback, lang).unwrap_or_default(),
        None => playback.game().opening(lang),
    };
    playback.seek(step);
    if playback.position() == playback.move_count() {
        story += &playback.game().closing(lang);
    }
    story
}

/// From the top: the step and the keys, the game as it stands, and the story of the last move.
fn draw<G: Narrated>(
    playback: &Playback<G>,
    story: &str,
    controls: &Controls,
    labels: Labels,
    frame: &mut Buffer,
) {
    let window = frame.area;
    let columns = usize::from(window.width).max(1);

    let step = format!("{}/{}", playback.position(), playback.move_count());
    let mut header = vec![labels.figure(Label::Step, step)];
    header.extend(controls.key_hints(labels));
    header.push(labels.quit_key());
    let mut lines = flow(header, window.width);
    lines.push(labels.text(""));

    let mut position = fold(&playback.game().state_text(labels.lang), columns);
    // The story must stay in view, however many rows a large board would take.
    position.truncate(usize::from(window.height / 2));
    lines.extend(position.iter().map(|row| labels.text(row)));
    lines.push(labels.text(""));

    let story = text::wrap(text::escaped(story).trim_matches('\n'), columns);
    lines.extend(story.iter().map(|row| labels.text(row)));

    frame.set_style(window, labels.theme.text());
    for (row, line) in window.rows().zip(lines) {
        line.render(row, frame);
    }
}

/// Fits a wide picture into `columns`: first the left part of every row, then the next part of every
/// row, and so on. That keeps each piece under its square.
fn fold(picture: &str, columns: usize) -> Vec<String> {
    let rows: Vec<Vec<char>> = picture.lines().map(|row| row.chars().collect()).collect();
    let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut folded = Vec::new();
    for start in (0..widest).step_by(columns) {
        for row in &rows {
            let part: String = row.iter().skip(start).take(columns).collect();
            if !part.trim().is_empty() {
                folded.push(part);
            }
        }
    }
    folded
}
