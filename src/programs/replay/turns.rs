//! Steps through a record of one of the two games of turns.

use fliperama::record::Playback;
use fliperama::words::{Label, Lang};
use ratatui_core::buffer::Buffer;
use ratatui_core::text::Line;
use ratatui_core::widgets::Widget;

use super::controls::{Command, Controls};
use super::narration::Narrated;
use crate::programs::cli::Fallible;
use crate::programs::pacman::view::labels::Labels;
use crate::programs::pacman::view::theme::Theme;
use crate::programs::pacman::view::{flow, wrap};
use crate::programs::terminal::capabilities::Capabilities;
use crate::programs::terminal::keys::Key;
use crate::programs::terminal::screen::{Event, Terminal};
use crate::programs::text;

/// A step is one move of the record.
pub fn show<G: Narrated>(playback: &mut Playback<G>, mut step: usize, lang: Lang) -> Fallible {
    let mut terminal = Terminal::open()?;
    let labels = Labels { theme: Theme(Capabilities::detect()), lang };
    let mut controls = Controls::default();
    loop {
        let news = news(playback, step, lang);
        step = playback.position();
        terminal.draw(|frame| draw(playback, &news, &controls, labels, frame))?;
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
fn news<G: Narrated>(playback: &mut Playback<G>, step: usize, lang: Lang) -> String {
    playback.seek(step);
    let mut news = match playback.back() {
        Some(_) => G::tell_next(playback, lang).unwrap_or_default(),
        None => playback.game().opening(lang),
    };
    playback.seek(step);
    if playback.position() == playback.move_count() {
        news += &playback.game().closing(lang);
    }
    news
}

fn draw<G: Narrated>(
    playback: &Playback<G>,
    news: &str,
    controls: &Controls,
    labels: Labels,
    frame: &mut Buffer,
) {
    let (window, width) = (frame.area, usize::from(frame.area.width).max(1));
    frame.set_style(window, labels.theme.text());
    let steps = format!("{}/{}", playback.position(), playback.move_count());
    let keys = controls.keys(labels).into_iter().chain([labels.quit_key()]);
    let header = flow([labels.figure(Label::Step, steps)].into_iter().chain(keys), window.width);
    let news = text::escaped(news);
    let news = news.trim_matches('\n').lines().flat_map(|line| match line.chars().count() {
        length if length <= width => vec![line.to_owned()],
        _ => wrap(line, width),
    });
    let position = in_bands(&playback.game().position(labels.lang), width);
    // The news must stay in view, however many rows a large board would take.
    let position = position.into_iter().take(usize::from(window.height / 2));
    let body = [String::new()].into_iter().chain(position).chain([String::new()]).chain(news);
    let lines = header.into_iter().chain(body.map(|line| labels.text(&line)));
    window.rows().zip(lines).for_each(|(row, line): (_, Line)| line.render(row, frame));
}

/// Cuts a wide picture into bands, which keeps each piece under its square.
fn in_bands(picture: &str, width: usize) -> Vec<String> {
    let rows = Vec::from_iter(picture.lines().map(|row| Vec::from_iter(row.chars())));
    let bands = rows.iter().map(Vec::len).max().unwrap_or(0).div_ceil(width);
    let pieces =
        (0..bands).flat_map(|n| rows.iter().filter_map(move |row| row.chunks(width).nth(n)));
    pieces.map(String::from_iter).filter(|piece| !piece.trim().is_empty()).collect()
}
