//! Replaying a record to find where Pac-Man went in each phase.

use std::collections::HashSet;
use std::ops::{Bound, RangeBounds};

use crate::maze::{Direction, Position, Tile};
use crate::pacman::{Events, Game};
use crate::record::{Playback, Recorder};

/// A step from a tile to its neighbor.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Move {
    pub(super) from: Position,
    pub(super) way: Direction,
}

/// Where Pac-Man went in one phase.
pub(super) struct Trail {
    /// The game as the phase began.
    pub(super) start: Game,
    pub(super) lives: Vec<Life>,
    visited: HashSet<Position>,
    pub(super) last_tile: Position,
    pub(super) last_heading: Option<Direction>,
    pub(super) steps: u64,
    pub(super) is_cleared: bool,
}

/// The part of a trail that Pac-Man walked with one life.
#[derive(Default)]
pub(super) struct Life {
    /// The moves in order. A repeated move is stored once, so a long game makes no larger picture.
    pub(super) moves: Vec<Move>,
    /// The same moves, to find a repeat quickly.
    seen: HashSet<Move>,
    pub(super) capture: Option<Position>,
}

/// Follows a game step by step, and keeps a trail for each phase that is wanted.
struct Tracker<'a, R> {
    wanted: &'a R,
    first_phase: u32,
    finished: Vec<Trail>,
    /// There is none during a phase that is not wanted.
    current: Option<Trail>,
}

impl<R: RangeBounds<u32>> Tracker<'_, R> {
    /// The number of the current phase, or `None` if it does not fit a `u32`. `Game::phase` cannot
    /// be used, because it stops at `u32::MAX`.
    fn phase_of(&self, game: &Game) -> Option<u32> {
        self.first_phase.checked_add(game.phases_cleared())
    }

    fn is_past_the_wanted_phases(&self, game: &Game) -> bool {
        let Some(phase) = self.phase_of(game) else { return true };
        match self.wanted.end_bound() {
            Bound::Included(&last) => phase > last,
            Bound::Excluded(&end) => phase >= end,
            Bound::Unbounded => false,
        }
    }

    fn begin_phase(&mut self, game: &Game) {
        self.end_phase();
        if self.phase_of(game).is_some_and(|phase| self.wanted.contains(&phase)) {
            self.current = Some(Trail::new(game));
        }
    }

    fn end_phase(&mut self) {
        if let Some(trail) = self.current.take() {
            self.finished.push(trail);
        }
    }

    fn after_step(&mut self, game: &Game, events: Events) {
        if let Some(trail) = &mut self.current {
            trail.add_step(game, events);
        }
        if events.new_phase() {
            self.begin_phase(game);
        }
    }
}

impl Trail {
    /// A trail for each of these phases that the game reached.
    pub(super) fn all_in(recorder: &Recorder<Game>, phases: &impl RangeBounds<u32>) -> Vec<Self> {
        let mut playback = Playback::new(recorder);
        let first_phase = playback.game().phase();
        let mut tracker =
            Tracker { wanted: phases, first_phase, finished: Vec::new(), current: None };
        tracker.begin_phase(playback.game());
        while !tracker.is_past_the_wanted_phases(playback.game()) {
            let mid_step_game = playback.game().is_mid_step().then(|| playback.game().clone());
            let Some((key, events)) = playback.forward() else { break };
            if let Some(mut game) = mid_step_game {
                // A set-up can start in the middle of a step. One key then ends that step and takes
                // the next, and each of the two can cost a life.
                let no_forced_moves = vec![None; game.monsters().len()];
                let events = game.finish_step(&no_forced_moves).unwrap_or_default();
                tracker.after_step(&game, events);
                let events = game.step(key);
                tracker.after_step(&game, events);
            } else {
                tracker.after_step(playback.game(), events);
            }
        }
        tracker.end_phase();
        tracker.finished
    }

    fn new(game: &Game) -> Self {
        Self {
            start: game.clone(),
            lives: vec![Life::default()],
            visited: HashSet::new(),
            last_tile: game.position(),
            last_heading: game.heading(),
            steps: 0,
            is_cleared: false,
        }
    }

    /// What is on a tile at the end of the trail.
    pub(super) fn tile(&self, at: Position) -> Option<Tile> {
        if self.visited.contains(&at) { Some(Tile::Floor) } else { self.start.tile(at) }
    }

    /// Adds the step that the game has just made.
    fn add_step(&mut self, game: &Game, events: Events) {
        let was_caught = events.lost_life() || events.caught();
        let capture =
            if was_caught { game.capture().map(|capture| capture.position()) } else { None };
        // After a capture or the last fruit, the game already shows Pac-Man at a start.
        let last_fruit = if events.new_phase() { self.only_fruit_left() } else { None };
        let destination = capture.or(last_fruit).unwrap_or(game.position());
        self.walk_to(destination, game.heading());

        if was_caught {
            self.current_life().capture = capture;
        }
        if events.lost_life() {
            self.lives.push(Life::default());
            self.last_tile = game.position();
            self.last_heading = None;
        }
        self.steps = game.steps().wrapping_sub(self.start.steps());
        self.is_cleared = events.new_phase();
    }

    /// Adds a move, unless Pac-Man stood still. In a tiny maze two ways can lead to one tile, and then
    /// `heading` decides.
    fn walk_to(&mut self, to: Position, heading: Option<Direction>) {
        let from = self.last_tile;
        let mut ways = heading.into_iter().chain(Direction::ALL);
        let Some(way) = ways.find(|&way| self.start.maze().neighbor(from, way) == Some(to)) else {
            return;
        };
        let life = self.current_life();
        if life.seen.insert(Move { from, way }) {
            life.moves.push(Move { from, way });
        }
        self.last_tile = to;
        self.last_heading = Some(way);
        self.visited.insert(to);
    }

    fn only_fruit_left(&self) -> Option<Position> {
        self.start.maze().positions().find(|&at| self.tile(at).is_some_and(Tile::is_fruit))
    }

    fn current_life(&mut self) -> &mut Life {
        self.lives.last_mut().expect("a trail has a life")
    }
}
