//! The screen that plays a Pac-Man record back.

use std::time::Instant;

use fliperama::maze::Direction;
use fliperama::pacman::{Controller, Game, STEPS_PER_SECOND};
use fliperama::record::{Playback, Recorder, Round};
use fliperama::words::Explain;
use fliperama::words::{Label, Lang, pacman as words};
use ratatui_core::text::Line;

use super::controls::{Command, Controls};
use super::pacman_text::{self, TimedCapture};
use crate::programs::cli::Fallible;
use crate::programs::pacman_view::note::{self, Notes};
use crate::programs::pacman_view::panel::Panel;
use crate::programs::pacman_view::{Overlay, Overview, Scene};
use crate::programs::terminal::capabilities::Capabilities;
use crate::programs::terminal::keys::Key;
use crate::programs::terminal::labels::Labels;
use crate::programs::terminal::pace::Pace;
use crate::programs::terminal::screen::{Event, Terminal};
use crate::programs::terminal::theme::Theme;

const MAX_STEPS_PER_SECOND: u32 = 512;

struct Viewer<'a> {
    /// It plays the record one tick, or `beat`, at a time, and waits a moment after a capture.
    /// `shown` gives the game to draw. A beat needs no key, because the record has the keys.
    round: Round<Playback<'a, Game>>,
    captures: Vec<TimedCapture>,
    /// Whether the last key asked for a capture that the record does not have.
    found_no_capture: bool,
    notes: Notes,
    controls: Controls,
    is_paused: bool,
    wants_map: bool,
    steps_per_second: u32,
    pace: Pace,
}

/// With a `step`, it starts there, paused.
pub fn show(record: &Recorder<Game>, step: Option<u64>, lang: Lang) -> Fallible {
    let mut terminal = Terminal::open()?;
    let labels = Labels { theme: Theme(Capabilities::detect()), lang };
    let mut viewer = Viewer::new(record);
    if let Some(step) = step {
        viewer.go_to(step);
    }
    loop {
        let note = pacman_text::note_to_display(record, viewer.round.shown());
        viewer.notes.show(note.map(|timed| timed.note));
        let is_visible = terminal.draw(|frame| viewer.scene(labels).draw(frame))?;
        if !is_visible {
            viewer.is_paused = true;
        }
        let deadline = viewer.is_running().then(|| viewer.pace.next_step());
        match terminal.wait(deadline)? {
            Event::Quit => return Ok(()),
            Event::Key(key) => viewer.on_key(key),
            Event::Resumed => viewer.is_paused = true,
            Event::Tick | Event::Resized => {}
        }
        if viewer.is_running() && viewer.pace.take_step(Instant::now()) {
            viewer.round.beat(None);
        }
    }
}

impl<'a> Viewer<'a> {
    fn new(record: &'a Recorder<Game>) -> Self {
        let mut playback = Playback::new(record);
        let has_caption = record.notes().any(|(_, note)| note::has_words(&note));
        Self {
            captures: pacman_text::captures(&mut playback),
            found_no_capture: false,
            notes: Notes { has_caption, ..Notes::default() },
            controls: Controls::default(),
            round: Round::new(playback, Controller::unattended()),
            is_paused: false,
            wants_map: true,
            steps_per_second: STEPS_PER_SECOND,
            pace: Pace::new(STEPS_PER_SECOND),
        }
    }

    fn record(&self) -> &Recorder<Game> {
        self.round.record().recorder()
    }

    fn step(&self) -> u64 {
        self.round.game().steps()
    }

    fn is_finished(&self) -> bool {
        self.step() == self.record().game().steps()
    }

    fn is_running(&self) -> bool {
        !self.is_paused && !self.is_finished()
    }

    fn go_to(&mut self, step: u64) {
        self.seek(step);
        self.is_paused = true;
    }

    fn seek(&mut self, step: u64) {
        pacman_text::seek_step(self.round.record_mut(), step);
        self.round.set_controller(Controller::unattended());
    }

    fn go_to_next_capture(&mut self) {
        let next = self.captures.iter().find(|capture| capture.step_before() > self.step());
        self.stop_at(next.map(TimedCapture::step_before));
    }

    fn go_to_previous_capture(&mut self) {
        let previous = self.captures.iter().rfind(|capture| capture.step_before() < self.step());
        self.stop_at(previous.map(TimedCapture::step_before));
    }

    /// Pauses just before a capture, or stays here if none was found.
    fn stop_at(&mut self, step: Option<u64>) {
        self.found_no_capture = step.is_none();
        self.go_to(step.unwrap_or(self.step()));
    }

    fn on_key(&mut self, key: Key) {
        self.found_no_capture = false;
        match self.controls.read(key) {
            // The user is typing the number of a step.
            None => self.is_paused = true,
            Some(Command::Forward) => {
                self.is_paused = true;
                while self.round.controller().shows_capture() {
                    self.round.beat(None);
                }
                self.round.beat(None);
            }
            Some(Command::Back) => self.go_to(self.step().saturating_sub(1)),
            Some(Command::GoTo(step)) => self.go_to(step),
            Some(Command::Other(key)) => self.on_pacman_key(key),
        }
    }

    fn on_pacman_key(&mut self, key: Key) {
        match key {
            Key::Enter | Key::Char(' ') => self.is_paused = !self.is_paused,
            Key::Char('n') => self.go_to_next_capture(),
            Key::Char('p') => self.go_to_previous_capture(),
            Key::Arrow(Direction::Up) | Key::Char('+' | '=') => {
                self.set_speed(self.steps_per_second * 2)
            }
            Key::Arrow(Direction::Down) | Key::Char('-') => {
                self.set_speed(self.steps_per_second / 2)
            }
            Key::Tab => self.wants_map = !self.wants_map,
            Key::Char('r') => self.seek(0),
            _ => {}
        }
    }

    fn set_speed(&mut self, steps_per_second: u32) {
        self.steps_per_second = steps_per_second.clamp(1, MAX_STEPS_PER_SECOND);
        self.pace = Pace::new(self.steps_per_second);
    }

    fn scene(&self, labels: Labels) -> Scene<'_> {
        let total = self.record().game().steps().to_string();
        let progress = format!("{:>width$}/{total}", self.step(), width = total.len());
        Scene {
            game: self.round.shown(),
            seed: self.record().seed(),
            // The time left is shown at the game's normal speed, whatever the playback's is.
            steps_per_second: STEPS_PER_SECOND,
            shows_bonus: self.round.controller().shows_bonus(),
            labels,
            figure: labels.figure(Label::Step, progress),
            keys: self.keys(labels),
            notices: self.notices(labels.lang),
            notes: &self.notes,
            overview: if self.wants_map { Overview::IfRoomy } else { Overview::Never },
            // No panel is shown during a pause, because it would hide the maze.
            overlay: Overlay::Aside(self.panel(labels).into_iter().collect()),
        }
    }

    /// The texts keep their widths, so that the line does not jump.
    fn keys(&self, labels: Labels) -> Vec<Line<'static>> {
        let pause = if self.is_paused {
            message!("continuar", "resume")
        } else {
            message!("pausar   ", "pause ")
        };
        let speed = self.steps_per_second;
        let mut keys = vec![
            labels.key("ENTER", pause),
            labels.key("+/-", message!("{speed:>3} passos/s", "{speed:>3} steps/s")),
        ];
        keys.extend(self.controls.key_hints(labels));
        keys.push(
            labels.key("N/P", message!("captura seguinte/anterior", "next/previous capture")),
        );
        keys
    }

    fn notices(&self, lang: Lang) -> Vec<String> {
        let mut notices = Vec::new();
        if self.is_finished() {
            notices.extend(pacman_text::forfeit(self.record(), lang));
        }
        let coming =
            self.captures.iter().find(|timed| timed.step.checked_sub(1) == Some(self.step()));
        if let Some(timed) = coming
            && self.is_paused
        {
            let monster = words::character(timed.capture.character(), lang);
            let notice = message!(
                "O {monster} o apanha no próximo passo.",
                "The {monster} catches him in the next step."
            );
            notices.push(notice.explain(lang));
        }
        if self.found_no_capture {
            let notice = message!(
                "Não há outra captura nesse sentido.",
                "There is no other capture that way."
            );
            notices.push(notice.explain(lang));
        }
        notices
    }

    /// The panel at the end of the record, or at a capture.
    fn panel(&self, labels: Labels) -> Option<Panel> {
        let game = self.round.game();
        let mut lines = Vec::new();
        if let Some(capture) = game.capture() {
            lines.push(labels.captor(capture).centered());
        }
        let title = if self.is_finished() {
            lines.push(labels.key("R", message!("recomeça", "restarts")).centered());
            labels.lang.pick("FIM DA GRAVAÇÃO", "END OF THE RECORD").into()
        } else if game.capture().is_some() {
            words::lives_left(game, labels.lang)
        } else {
            return None;
        };
        Some(Panel { title, lines })
    }
}
