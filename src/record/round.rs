//! A game of Pac-Man as a client shows it.

use super::{Playback, Recorder};
use crate::maze::Direction;
use crate::pacman::{Controller, Events, Game};

/// A game of Pac-Man on a screen: its record, the [`Controller`] that times it, and the capture that
/// stays in view after a lost life.
///
/// The record is a [`Recorder`] for a game in play, and a [`Playback`] for a replay.
///
/// ```
/// use fliperama::maze::Direction;
/// use fliperama::pacman::{Config, Controller, Game};
/// use fliperama::record::{Recorder, Round};
///
/// let config = Config::default().with_maze("%.PG%".parse()?).with_lives(2)?;
/// let mut round = Round::new(Recorder::<Game>::new(config, 7), Controller::new());
/// round.controller_mut().steer(Direction::Right);
/// assert!(round.beat(None).lost_life());
/// // He is back at the start, but the screen still shows where he was caught.
/// assert_eq!((round.game().position().x, round.shown().position().x), (2, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Round<R = Recorder<Game>> {
    record: R,
    controller: Controller,
    /// The game at the moment of the last lost life.
    capture: Option<Game>,
}

#[expect(private_bounds, reason = "only these two kinds of record can be shown")]
impl<R: Steps> Round<R> {
    /// Goes on from where the record stands. If its game is over, so is the controller.
    pub fn new(record: R, controller: Controller) -> Self {
        let mut round = Self { record, controller: Controller::new(), capture: None };
        round.set_controller(controller);
        round
    }

    /// Starts the timing anew, as a replay must after a seek.
    pub fn set_controller(&mut self, controller: Controller) {
        self.controller = controller;
        if self.game().is_over() {
            self.controller.end();
        }
    }

    /// Takes a step, or lets a beat of a capture pass, as [`Controller::beat`] does. `bot_key` is
    /// played while the controller is unattended. A replay plays its own keys. Once a person has
    /// taken a step, the record names no bot.
    pub fn beat(&mut self, bot_key: Option<Direction>) -> Events {
        let is_unattended = self.controller.is_unattended();
        let events = self.controller.beat(|key| {
            if is_unattended {
                return self.record.step(bot_key);
            }
            self.record.clear_bot();
            self.record.step(key)
        });
        if events.lost_life() {
            self.capture = self.record.capture();
        }
        events
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        self.record.game()
    }

    /// The game to draw: the moment of a capture while that is shown, and else [`game`](Self::game).
    pub fn shown(&self) -> &Game {
        match &self.capture {
            Some(moment) if self.controller.shows_capture() => moment,
            _ => self.game(),
        }
    }

    /// The record.
    pub fn record(&self) -> &R {
        &self.record
    }

    /// The record, to add a note to or to seek in.
    pub fn record_mut(&mut self) -> &mut R {
        &mut self.record
    }

    /// The controller.
    pub fn controller(&self) -> &Controller {
        &self.controller
    }

    /// The controller, to steer or to pause.
    pub fn controller_mut(&mut self) -> &mut Controller {
        &mut self.controller
    }
}

/// What a round needs of its record.
trait Steps {
    fn game(&self) -> &Game;
    fn step(&mut self, key: Option<Direction>) -> Events;
    fn capture(&mut self) -> Option<Game>;
    fn clear_bot(&mut self) {}
}

impl Steps for Recorder<Game> {
    fn game(&self) -> &Game {
        self.game()
    }

    fn step(&mut self, key: Option<Direction>) -> Events {
        self.step(key)
    }

    fn capture(&mut self) -> Option<Game> {
        Recorder::capture(self)
    }

    fn clear_bot(&mut self) {
        Recorder::clear_bot(self);
    }
}

impl Steps for Playback<'_, Game> {
    fn game(&self) -> &Game {
        self.game()
    }

    fn step(&mut self, _key: Option<Direction>) -> Events {
        self.forward().map_or(Events::default(), |(_, events)| events)
    }

    fn capture(&mut self) -> Option<Game> {
        self.capture()
    }
}
