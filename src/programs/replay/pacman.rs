//! Plays a Pac-Man record back.

use std::time::Instant;

use fliperama::maze::Direction;
use fliperama::pacman::{Capture, Controller, Game, STEPS_PER_SECOND};
use fliperama::record::{Playback, Recorder, Round};
use fliperama::words::{Label, Lang, pacman as words};
use ratatui_core::text::Line;

use super::controls::{Command, Controls};
use super::post_mortem;
use crate::programs::cli::Fallible;
use crate::programs::pacman::view::labels::Labels;
use crate::programs::pacman::view::note::{self, Notes};
use crate::programs::pacman::view::panel::Panel;
use crate::programs::pacman::view::theme::Theme;
use crate::programs::pacman::view::{Message, Overview, Scene};
use crate::programs::terminal::capabilities::Capabilities;
use crate::programs::terminal::keys::Key;
use crate::programs::terminal::pace::Pace;
use crate::programs::terminal::screen::{Event, Terminal};

const FASTEST: u32 = 512;

struct Player<'a> {
    round: Round<Playback<'a, Game>>,
    captures: Vec<(u64, Capture)>,
    /// Whether the last key asked for a capture that the record does not have.
    lacks_capture: bool,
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
    let mut player = Player::new(record);
    step.into_iter().for_each(|step| player.go_to(step));
    loop {
        player.notes.show(post_mortem::note_on(record, player.round.shown()).map(|it| it.1));
        let is_visible = terminal.draw(|frame| player.scene(labels).draw(frame))?;
        player.is_paused |= !is_visible;
        match terminal.wait(player.is_running().then(|| player.pace.next_step()))? {
            Event::Quit => return Ok(()),
            Event::Key(key) => player.on_key(key),
            Event::Resumed => player.is_paused = true,
            Event::Tick | Event::Resized => {}
        }
        if player.is_running() && player.pace.take_step(Instant::now()) {
            player.round.beat(None);
        }
    }
}

impl<'a> Player<'a> {
    fn new(record: &'a Recorder<Game>) -> Self {
        let mut playback = Playback::new(record);
        let has_caption = record.notes().any(|(_, note)| note::has_words(&note));
        Self {
            captures: post_mortem::captures(&mut playback),
            lacks_capture: false,
            notes: Notes { has_caption, ..Notes::default() },
            controls: Controls::default(),
            round: Round::new(playback, Controller::unattended()),
            is_paused: false,
            wants_map: true,
            steps_per_second: STEPS_PER_SECOND,
            pace: Pace::new(STEPS_PER_SECOND),
        }
    }

    fn is_finished(&self) -> bool {
        self.round.game().steps() == self.round.record().recorder().game().steps()
    }

    fn is_running(&self) -> bool {
        !self.is_paused && !self.is_finished()
    }

    fn go_to(&mut self, step: u64) {
        self.seek(step);
        self.is_paused = true;
    }

    fn seek(&mut self, step: u64) {
        post_mortem::seek_step(self.round.record_mut(), step);
        self.round.set_controller(Controller::unattended());
    }

    /// Goes to the position from which the fatal step was taken.
    fn go_to_capture(&mut self, is_next: bool) {
        let now = self.round.game().steps();
        let mut steps = self.captures.iter().map(|(step, _)| step.saturating_sub(1));
        let found = if is_next { steps.find(|&it| it > now) } else { steps.rfind(|&it| it < now) };
        self.lacks_capture = found.is_none();
        self.go_to(found.unwrap_or(now));
    }

    fn on_key(&mut self, key: Key) {
        self.lacks_capture = false;
        match self.controls.read(key) {
            None => self.is_paused = true,
            Some(Command::Forward) => {
                self.is_paused = true;
                while self.round.controller().shows_capture() {
                    self.round.beat(None);
                }
                self.round.beat(None);
            }
            Some(Command::Back) => self.go_to(self.round.game().steps().saturating_sub(1)),
            Some(Command::GoTo(step)) => self.go_to(step),
            Some(Command::Other(key)) => self.on_own_key(key),
        }
    }

    fn on_own_key(&mut self, key: Key) {
        match key {
            Key::Enter | Key::Char(' ') => self.is_paused = !self.is_paused,
            Key::Char(letter @ ('n' | 'p')) => self.go_to_capture(letter == 'n'),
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
        self.steps_per_second = steps_per_second.clamp(1, FASTEST);
        self.pace = Pace::new(self.steps_per_second);
    }

    fn scene(&self, labels: Labels) -> Scene<'_> {
        let total = self.round.record().recorder().game().steps().to_string();
        let progress =
            format!("{:>width$}/{total}", self.round.game().steps(), width = total.len());
        let speed = self.steps_per_second;
        let pause = match self.is_paused {
            true => labels.key("ENTER", "continuar", "resume"),
            false => labels.key("ENTER", "pausar   ", "pause "),
        };
        let speed =
            labels.key("+/-", &format!("{speed:>3} passos/s"), &format!("{speed:>3} steps/s"));
        let captures = labels.key("N/P", "captura seguinte/anterior", "next/previous capture");
        Scene {
            game: self.round.shown(),
            seed: self.round.record().recorder().seed(),
            // Time left is shown as the player had it, whatever the speed of the playback.
            steps_per_second: STEPS_PER_SECOND,
            shows_bonus: self.round.controller().shows_bonus(),
            labels,
            figure: labels.figure(Label::Step, progress),
            keys: [pause, speed]
                .into_iter()
                .chain(self.controls.keys(labels))
                .chain([captures])
                .collect(),
            notices: self.notices(labels.lang),
            notes: &self.notes,
            overview: if self.wants_map { Overview::IfRoomy } else { Overview::Never },
            // A pause has no panel, which would hide what is being stepped through.
            message: Message::Aside(Vec::from_iter(self.panel(labels))),
        }
    }

    fn notices(&self, lang: Lang) -> Vec<String> {
        let record = self.round.record().recorder();
        let forfeit = post_mortem::forfeit(record, lang).filter(|_| self.is_finished());
        let lack =
            lang.pick("Não há outra captura nesse sentido.", "There is no other capture that way.");
        let now = self.round.game().steps();
        let coming =
            self.captures.iter().find(|it| self.is_paused && it.0.checked_sub(1) == Some(now));
        let coming = coming.map(|(_, capture)| {
            let who = words::character(capture.character(), lang);
            lang.pick(
                format!("O {who} o apanha no próximo passo."),
                format!("The {who} catches him in the next step."),
            )
        });
        forfeit.into_iter().chain(coming).chain(self.lacks_capture.then(|| lack.into())).collect()
    }

    fn panel(&self, labels: Labels) -> Option<Panel> {
        let game = self.round.game();
        let captor = game.capture().map(|capture| labels.captor(capture));
        let (title, restart) = match self.is_finished() {
            true => (
                labels.lang.pick("FIM DA GRAVAÇÃO", "END OF THE RECORD").into(),
                Some(labels.key("R", "recomeça", "restarts")),
            ),
            false => (captor.as_ref().map(|_| words::lives_left(game, labels.lang))?, None),
        };
        Some(Panel {
            title,
            lines: captor.into_iter().chain(restart).map(Line::centered).collect(),
        })
    }
}
