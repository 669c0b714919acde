//! What lies between a player's keys and the steps of a game.

use super::Events;
use crate::maze::Direction;

/// For how many beats a bonus stays on the screen: 3 s at the usual pace.
const BONUS_BEATS: u8 = 24;

/// What a [`Controller`] is doing.
///
/// ```
/// use fliperama::pacman::{Controller, Mode};
///
/// assert_eq!(Controller::new().mode(), Mode::Ready);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// Waiting for a direction: at the start of a phase, and after a lost life.
    #[default]
    Ready,
    /// The client should call [`Controller::beat`] at its pace.
    Running,
    /// Waiting to be resumed.
    Paused,
    /// Pac-Man has lost his last life.
    Over,
}

/// Turns a player's keys into the steps of one game. It has no clock and holds no game.
///
/// It waits for a direction before each phase and after a lost life, and it pauses. Two turns
/// pressed within one step are taken in two steps, so that neither is lost. It also times the
/// round, if the client calls [`beat`](Self::beat) at its pace.
///
/// ```
/// use fliperama::maze::Direction;
/// use fliperama::pacman::{Config, Controller, Game, Mode};
///
/// let (mut game, mut controller) = (Game::new(Config::default(), 7), Controller::new());
/// controller.steer(Direction::Left);
/// while controller.needs_beats() {
///     // A client reads keys here for an eighth of a second, and draws the game.
///     controller.beat(|key| game.step(key));
/// }
/// assert!(controller.mode() == Mode::Over && game.is_over());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Controller {
    /// The mode, apart from the pause, which returns to it.
    mode: Mode,
    is_paused: bool,
    is_unattended: bool,
    /// The turns for the next two steps.
    turns: [Option<Direction>; 2],
    capture_beats: u8,
    bonus_beats: u8,
}

impl Controller {
    /// For how many beats a lost life stays on the screen: 1.25 s at the usual pace.
    pub const CAPTURE_BEATS: u8 = 10;

    /// A controller for a person. It starts in [`Mode::Ready`].
    pub fn new() -> Self {
        Self::default()
    }

    /// A controller for watching a bot. It starts running and never waits for a direction, until a
    /// person takes over with [`steer`](Self::steer).
    pub fn unattended() -> Self {
        Self { mode: Mode::Running, is_unattended: true, ..Self::default() }
    }

    /// What it is doing.
    pub fn mode(&self) -> Mode {
        if self.is_paused { Mode::Paused } else { self.mode }
    }

    /// Whether it was made by [`unattended`](Self::unattended) and nobody has taken over.
    pub fn is_unattended(&self) -> bool {
        self.is_unattended
    }

    /// Takes a direction from the player, and starts a game that is ready. A third turn within one
    /// step replaces the second. A paused or finished game ignores it, and so does one that shows a
    /// capture: a key that is still held down from the chase must not start the next life.
    pub fn steer(&mut self, direction: Direction) {
        if matches!(self.mode(), Mode::Paused | Mode::Over) || self.shows_capture() {
            return;
        }
        (self.mode, self.is_unattended) = (Mode::Running, false);
        match &mut self.turns {
            // A key that is held down repeats, and must not delay the next turn.
            [Some(first), None] if *first == direction => {}
            [Some(_), second] => *second = Some(direction),
            [first, _] => *first = Some(direction),
        }
    }

    /// Pauses the game, or resumes it in the mode that it had. A finished game ignores it.
    pub fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused && self.mode != Mode::Over;
    }

    /// Pauses the game if it is running: for example, when the player cannot see it.
    pub fn pause(&mut self) {
        self.is_paused |= self.mode == Mode::Running;
    }

    /// Goes to [`Mode::Over`] for good. [`beat`](Self::beat) does that when Pac-Man loses his last
    /// life. Call this for a game that is already over, such as a loaded one, or to abandon a game.
    pub fn end(&mut self) {
        self.mode = Mode::Over;
        self.is_paused = false;
        self.capture_beats = 0;
    }

    /// Whether the client should call [`beat`](Self::beat) at its pace. If not, only a key can
    /// change anything.
    pub fn needs_beats(&self) -> bool {
        self.mode() == Mode::Running || (self.mode() == Mode::Ready && self.shows_capture())
    }

    /// Whether play stands still to show how a life was lost. `record::Round` keeps
    /// the game to draw meanwhile.
    pub fn shows_capture(&self) -> bool {
        self.capture_beats > 0
    }

    /// Whether the bonus of the last phase is still news.
    pub fn shows_bonus(&self) -> bool {
        self.bonus_beats > 0
    }

    /// If the game is running, calls `step` with the key for this step, and returns its events.
    /// After a lost life it first lets ten beats pass. For a bot, pass a closure that plays the
    /// bot's key instead.
    pub fn beat(&mut self, step: impl FnOnce(Option<Direction>) -> Events) -> Events {
        if !self.needs_beats() {
            return Events::default();
        }
        if self.shows_capture() {
            self.capture_beats -= 1;
            return Events::default();
        }
        let [key, next] = self.turns;
        self.turns = [next, None];
        let events = step(key);

        self.bonus_beats = self.bonus_beats.saturating_sub(1);
        if events.new_phase() {
            self.bonus_beats = BONUS_BEATS;
        }
        if events.lost_life() {
            self.capture_beats = Self::CAPTURE_BEATS;
        }
        if events.caught() {
            self.end();
        } else if (events.new_phase() || events.lost_life()) && !self.is_unattended {
            self.mode = Mode::Ready;
            self.turns = [None; 2];
        }
        events
    }
}
