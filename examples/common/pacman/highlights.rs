//! Keeps a capture or a bonus on the screen long enough to be seen.

use fliperama::pacman::{Capture, Events, Game};

/// These count beats of the game's pace, so they need no clock of their own.
const CAPTURE_BEATS: u32 = 10;
const BONUS_BEATS: u32 = 24;

#[derive(Clone, Copy, Default)]
pub struct Highlights {
    capture_beats: u32,
    bonus_beats: u32,
}

impl Highlights {
    /// Takes note of a step.
    pub fn note(&mut self, events: Events) {
        self.capture_beats = if events.lost_life() { CAPTURE_BEATS } else { 0 };
        self.bonus_beats =
            if events.new_phase() { BONUS_BEATS } else { self.bonus_beats.saturating_sub(1) };
    }

    /// Whether play stands still to show where a life was lost.
    pub fn is_holding(self) -> bool {
        self.capture_beats > 0
    }

    /// Lets one beat of that wait pass, in place of a step.
    pub fn hold(&mut self) {
        self.capture_beats -= 1;
    }

    /// The capture to show in place of Pac-Man.
    pub fn capture(self, game: &Game) -> Option<Capture> {
        game.capture().filter(|_| self.is_holding() || game.is_over())
    }

    pub fn shows_bonus(self) -> bool {
        self.bonus_beats > 0
    }
}
