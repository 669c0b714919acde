//! One game as a person plays it: waiting, running, paused or over.

use std::collections::VecDeque;

use fliperama::maze::Direction;
use fliperama::pacman::{Autopilot, Config, Game};
use fliperama::record::Recorder;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// At the start of a phase, until an arrow is pressed.
    Ready,
    Running,
    Paused,
    Over,
}

pub struct Round {
    pub recorder: Recorder<Game>,
    mode: Mode,
    /// Two turns pressed within one step are taken in two steps, so that neither is lost.
    turns: VecDeque<Direction>,
    autopilot: Option<Autopilot>,
}

impl Round {
    pub fn new(config: Config, seed: u64, has_autopilot: bool) -> Self {
        Self {
            recorder: Recorder::new(config, seed),
            mode: if has_autopilot { Mode::Running } else { Mode::Ready },
            turns: VecDeque::new(),
            autopilot: has_autopilot.then(Autopilot::new),
        }
    }

    pub fn game(&self) -> &Game {
        self.recorder.game()
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn is_on_autopilot(&self) -> bool {
        self.autopilot.is_some()
    }

    pub fn steer(&mut self, direction: Direction) {
        if matches!(self.mode, Mode::Paused | Mode::Over) {
            return;
        }
        (self.mode, self.autopilot) = (Mode::Running, None);
        if self.turns.back() != Some(&direction) {
            self.turns.truncate(1);
            self.turns.push_back(direction);
        }
    }

    pub fn toggle_pause(&mut self) {
        let has_moved = self.game().heading().is_some() || self.game().wanted().is_some();
        self.mode = match self.mode {
            Mode::Ready | Mode::Running => Mode::Paused,
            Mode::Paused if has_moved || self.is_on_autopilot() => Mode::Running,
            Mode::Paused => Mode::Ready,
            Mode::Over => Mode::Over,
        };
    }

    /// Pauses a running game whose player cannot see it.
    pub fn interrupt(&mut self) {
        if self.mode == Mode::Running {
            self.mode = Mode::Paused;
        }
    }

    pub fn step(&mut self) {
        let key = match &mut self.autopilot {
            Some(autopilot) => autopilot.choose(self.recorder.game()),
            None => self.turns.pop_front(),
        };
        let events = self.recorder.step(key);
        if events.caught() {
            self.mode = Mode::Over;
        } else if events.new_phase() && !self.is_on_autopilot() {
            self.mode = Mode::Ready;
            self.turns.clear();
        }
    }
}
