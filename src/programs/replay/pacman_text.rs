//! A Pac-Man record as plain text, with what led to each capture.

use std::io::{self, Write};

use fliperama::maze::Position;
use fliperama::pacman::{Capture, Game};
use fliperama::record::{Note, Playback, Recorder};
use fliperama::words::{Explain, Label, Lang, pacman as words};

use crate::programs::summary;
use crate::programs::text::one_line;

// The letters that the screen uses.
const PACMAN: char = '@';
const MONSTER: char = 'M';
const HARMLESS_MONSTER: char = 'w';

/// A capture, and the step in which it was made.
pub struct TimedCapture {
    pub step: u64,
    pub capture: Capture,
}

impl TimedCapture {
    /// The number of the step just before the capture.
    pub fn step_before(&self) -> u64 {
        self.step.saturating_sub(1)
    }
}

/// A bot's note, and the step that it is on.
pub struct TimedNote {
    pub step: u64,
    pub note: Note,
}

/// Every capture in the record, in order. The playback ends where it was.
pub fn captures(playback: &mut Playback<Game>) -> Vec<TimedCapture> {
    let position = playback.position();
    let final_game = playback.recorder().game();
    let lives_after_each_capture = (final_game.lives()..final_game.config().lives()).rev();
    let mut captures = Vec::new();
    for lives in lives_after_each_capture {
        playback.seek_until(|game| game.lives() <= lives);
        if let Some(capture) = playback.game().capture() {
            captures.push(TimedCapture { step: playback.game().steps(), capture });
        }
    }
    // A game that starts in the middle of a step can lose two lives to one key.
    captures.dedup_by_key(|timed| timed.step);
    playback.seek(position);
    captures
}

/// Goes to a step by the game's own count, which a set-up may start above 0.
pub fn seek_step(playback: &mut Playback<Game>, step: u64) {
    playback.seek_until(|game| game.steps() >= step);
}

/// The bot's note for the game as it stands. The bot never saw the final state, so that gets the
/// note of the step before.
pub fn note_to_display(record: &Recorder<Game>, game: &Game) -> Option<TimedNote> {
    let note = note_at_step(record, game.steps());
    let is_final = game.is_over() || game.steps() == record.game().steps();
    if note.is_none() && is_final {
        return note_at_step(record, game.steps().checked_sub(1)?);
    }
    note
}

fn note_at_step(record: &Recorder<Game>, step: u64) -> Option<TimedNote> {
    Some(TimedNote { step, note: record.note_at(step)? })
}

pub fn forfeit(record: &Recorder<Game>, lang: Lang) -> Option<String> {
    let cause = one_line(&record.forfeit()?.explain(lang));
    Some(message!("O bot perdeu por W.O.: {cause}", "The bot forfeited: {cause}").explain(lang))
}

/// Prints the board after this many steps, or the last one, and what had happened by then.
pub fn print(
    record: &Recorder<Game>,
    step: Option<u64>,
    lang: Lang,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut playback = Playback::new(record);
    seek_step(&mut playback, step.unwrap_or(u64::MAX));
    let mut captures = captures(&mut playback);
    let game = playback.game();
    captures.retain(|timed| timed.step <= game.steps());
    let note = note_to_display(record, game).map(|timed| timed.note);
    writeln!(out, "{}", board(game, note.as_ref(), lang))?;

    let mut lines = Vec::new();
    if let Some(bot) = record.bot() {
        lines.push(format!("Bot: {}", bot.name()));
    }
    lines.extend(timeline(&captures, &notes_to_show(record, game, &captures), lang));
    let is_at_the_end = game.steps() == record.game().steps();
    if is_at_the_end {
        lines.extend(forfeit(record, lang));
    }
    let ending = record.ending().filter(|_| is_at_the_end);
    lines.push(summary::in_words(record.seed(), game, ending, lang));
    for line in lines {
        writeln!(out, "{}", one_line(&line))?;
    }
    Ok(())
}

/// The note before each capture, and the latest note.
fn notes_to_show(
    record: &Recorder<Game>,
    game: &Game,
    captures: &[TimedCapture],
) -> Vec<TimedNote> {
    let mut notes: Vec<TimedNote> =
        captures.iter().filter_map(|capture| note_at_step(record, capture.step_before())).collect();
    if let Some((step, note)) = record.notes().rfind(|&(step, _)| step <= game.steps()) {
        notes.push(TimedNote { step, note });
    }
    notes.dedup_by_key(|timed| timed.step);
    notes
}

/// The lines of the captures and the notes, in the order of their steps.
fn timeline(captures: &[TimedCapture], notes: &[TimedNote], lang: Lang) -> Vec<String> {
    let mut entries = Vec::new();
    for timed in captures {
        entries.push((timed.step, vec![describe_capture(timed, lang)]));
    }
    for timed in notes {
        entries.push((timed.step, describe_note(timed, lang)));
    }
    // The sort is stable, so a capture stays before the note on the same step.
    entries.sort_by_key(|&(step, _)| step);
    entries.into_iter().flat_map(|(_, lines)| lines).collect()
}

fn describe_capture(TimedCapture { step, capture }: &TimedCapture, lang: Lang) -> String {
    let caught_by = Label::CaughtBy.text(lang);
    let monster = words::character(capture.character(), lang);
    let place = capture.position();
    message!(
        "Passo {step}: {caught_by} {monster} em {place}",
        "Step {step}: {caught_by} {monster} at {place}"
    )
    .explain(lang)
}

fn describe_note(TimedNote { step, note }: &TimedNote, lang: Lang) -> Vec<String> {
    let said = note.say();
    let mut lines =
        vec![message!("Passo {step}, nota: {said}", "Step {step}, note: {said}").explain(lang)];
    let path: Vec<String> = note.path().map(|Position { x, y }| format!("{x},{y}")).collect();
    if !path.is_empty() {
        lines.push(format!("  + {}", path.join(" ")));
    }
    for mark in note.marks() {
        let Position { x, y } = mark.position();
        lines.push(format!("  * {x},{y} {} {}", mark.color(), mark.text()));
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

/// The board in the letters that the screen uses, with `+` on a note's path and `*` on its marks.
fn board(game: &Game, note: Option<&Note>, lang: Lang) -> String {
    let screen_letter = |letter| match letter {
        'P' => PACMAN,
        'G' => MONSTER,
        'g' => HARMLESS_MONSTER,
        other => other,
    };
    let mut rows: Vec<Vec<char>> = words::text(game, lang)
        .lines()
        .take(game.maze().height())
        .map(|row| row.chars().map(screen_letter).collect())
        .collect();

    if let Some(note) = note {
        for position in note.path() {
            draw_sign(&mut rows, position, '+');
        }
        for mark in note.marks() {
            draw_sign(&mut rows, mark.position(), '*');
        }
    }
    let rows: Vec<String> = rows.iter().map(|row| row.iter().collect()).collect();
    rows.join("\n")
}

/// A sign never hides Pac-Man or a monster, and one outside the maze is ignored.
fn draw_sign(rows: &mut [Vec<char>], Position { x, y }: Position, sign: char) {
    let Some(letter) = rows.get_mut(y).and_then(|row| row.get_mut(x)) else { return };
    if ![PACMAN, MONSTER, HARMLESS_MONSTER].contains(letter) {
        *letter = sign;
    }
}
