//! One game: its record, who steers it, and what just happened in it.

use fliperama::maze::Direction;
use fliperama::pacman::{Config, Controller, Game, Mode};
use fliperama::record::Recorder;

use crate::common::pacman::bot::Forfeit;
use crate::common::pacman::highlights::Highlights;
use crate::pilot::Pilot;

pub struct Round {
    pub recorder: Recorder<Game>,
    pub controller: Controller,
    pub highlights: Highlights,
    /// Why the bot lost the game without being caught.
    pub forfeit: Option<Forfeit>,
    /// It plays until the game ends or a person takes over.
    pilot: Option<Pilot>,
}

impl Round {
    pub fn new(config: Config, seed: u64, pilot: Option<Pilot>) -> Self {
        Self {
            recorder: Recorder::new(config, seed),
            controller: if pilot.is_some() { Controller::unattended() } else { Controller::new() },
            highlights: Highlights::default(),
            forfeit: None,
            pilot,
        }
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn mode(&self) -> Mode {
        self.controller.mode()
    }

    pub fn has_pilot(&self) -> bool {
        self.pilot.is_some()
    }

    /// Whether it waits for its very first arrow.
    pub fn is_new(&self) -> bool {
        self.mode() == Mode::Ready && self.game().steps() == 0
    }

    /// Whether [`beat`](Self::beat) should be called at the game's pace.
    pub fn needs_beats(&self) -> bool {
        self.mode() == Mode::Running || (self.mode() == Mode::Ready && self.highlights.is_holding())
    }

    pub fn steer(&mut self, direction: Direction) {
        // A key that is still held down from the chase must not start the next life.
        if !self.highlights.is_holding() {
            self.controller.steer(direction);
        }
        self.pilot.take_if(|_| !self.controller.is_unattended());
    }

    /// Takes a step, or lets a beat of a capture pass. If `must_end` ends the wait for a slow bot, the
    /// bot does not forfeit, but it is gone and the caller must quit.
    pub fn beat(&mut self, must_end: &mut dyn FnMut() -> bool) {
        if self.highlights.is_holding() {
            return self.highlights.hold();
        }
        let chosen = self.pilot.as_mut().map(|pilot| pilot.choose(self.recorder.game(), must_end));
        match chosen.transpose() {
            Ok(chosen) => {
                let events = self.controller.step(|key| self.recorder.step(chosen.unwrap_or(key)));
                self.highlights.note(events);
            }
            Err(_) if must_end() => {}
            Err(forfeit) => {
                self.forfeit = Some(forfeit);
                self.controller.end();
            }
        }
        if self.mode() == Mode::Over {
            self.pilot = None;
        }
    }
}
