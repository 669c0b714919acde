//! What went wrong in a game of Pac-Man, and the same as text for a pipe.

use std::io::{self, Write};

use fliperama::maze::Position;
use fliperama::pacman::{Capture, Game};
use fliperama::record::{Note, Playback, Recorder};
use fliperama::words::{Explain, Label, Lang, pacman as words};

use crate::programs::summary;
use crate::programs::text::one_line;

/// Each capture with the step in which it was made.
pub fn captures(playback: &mut Playback<Game>) -> Vec<(u64, Capture)> {
    let (record, position) = (playback.recorder(), playback.position());
    let lives = record.game().lives()..record.game().config().lives();
    let found = lives.rev().filter_map(|lives| {
        playback.seek_until(|game| game.lives() <= lives);
        Some((playback.game().steps(), playback.game().capture()?))
    });
    let found = found.collect();
    playback.seek(position);
    found
}

pub fn seek_step(playback: &mut Playback<Game>, step: u64) {
    playback.seek_until(|game| game.steps() >= step);
}

/// The note on a position or, on a last position that has none, the note that led there.
pub fn note_on(record: &Recorder<Game>, game: &Game) -> Option<(u64, Note)> {
    let is_last = game.is_over() || game.steps() == record.game().steps();
    let before = game.steps().checked_sub(1).filter(|_| is_last);
    [game.steps()].into_iter().chain(before).find_map(|step| Some((step, record.note_at(step)?)))
}

pub fn forfeit(record: &Recorder<Game>, lang: Lang) -> Option<String> {
    let cause = one_line(&record.forfeit()?.explain(lang));
    Some(format!("{}: {cause}", lang.pick("O bot perdeu por W.O.", "The bot forfeited")))
}

/// Prints the board after this many steps, or the last one, and what had happened by then.
pub fn print(
    record: &Recorder<Game>,
    step: Option<u64>,
    lang: Lang,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut playback = Playback::new(record);
    let captures = captures(&mut playback);
    seek_step(&mut playback, step.unwrap_or(u64::MAX));
    let game = playback.game();
    let drawn = note_on(record, game);
    writeln!(out, "{}", board(game, drawn.as_ref().map(|it| &it.1), lang))?;

    let mut lines = Vec::from_iter(record.bot().map(|bot| format!("Bot: {}", bot.name())));
    let at_step = |step| format!("{} {step}", Label::Step.text(lang));
    let mut events = Vec::new();
    for &(step, capture) in captures.iter().filter(|it| it.0 <= game.steps()) {
        let (caught, who) =
            (Label::CaughtBy.text(lang), words::character(capture.character(), lang));
        let place = format!("{} {}", lang.pick("em", "at"), capture.position());
        events.push((step, 0, vec![format!("{}: {caught} {who} {place}", at_step(step))]));
    }
    let fatal = Vec::from_iter(events.iter().map(|event| event.0.saturating_sub(1)));
    let fatal = fatal.into_iter().filter_map(|step| Some((step, record.note_at(step)?)));
    let latest = drawn.or_else(|| record.notes().rfind(|it| it.0 <= game.steps()));
    events.extend(
        fatal.chain(latest).map(|(step, note)| (step, 1, describe(&at_step(step), &note, lang))),
    );
    events.sort();
    events.dedup();
    lines.extend(events.into_iter().flat_map(|event| event.2));
    lines.extend(forfeit(record, lang).filter(|_| game.steps() == record.game().steps()));
    lines.push(summary::in_words(record.seed(), game, lang));
    lines.iter().try_for_each(|line| writeln!(out, "{}", one_line(line)))
}

/// The letters are the ones on the screen, with `+` on a note's path and `*` on its marks.
fn board(game: &Game, note: Option<&Note>, lang: Lang) -> String {
    let text = words::text(game, lang);
    let board = text.rsplit_once('\n').unwrap_or_default().0;
    let mut board = board.replace('P', "@").replace('G', "M").replace('g', "w");
    let path = note.iter().flat_map(|note| note.path()).map(|at| (at, "+"));
    let marks = note.iter().flat_map(|note| note.marks()).map(|mark| (mark.position(), "*"));
    for (Position { x, y }, sign) in path.chain(marks).filter(|it| game.tile(it.0).is_some()) {
        let index = y * (game.maze().width() + 1) + x;
        if !board[index..].starts_with(['@', 'M', 'w']) {
            board.replace_range(index..=index, sign);
        }
    }
    board
}

fn describe(when: &str, note: &Note, lang: Lang) -> Vec<String> {
    let heading = format!("{when}, {}: {}", lang.pick("nota", "note"), note.say());
    let path = Vec::from_iter(note.path().map(|Position { x, y }| format!("{x},{y}")));
    let path = (!path.is_empty()).then(|| format!("  + {}", path.join(" ")));
    let marks = note.marks().iter().map(|mark| {
        let Position { x, y } = mark.position();
        format!("  * {x},{y} {} {}", mark.color(), mark.text())
    });
    [heading].into_iter().chain(path).chain(marks).map(|line| line.trim_end().into()).collect()
}
