//! Replaying a record to find where Pac-Man went in each phase.

use std::collections::HashSet;
use std::ops::{Bound, RangeBounds};

use crate::maze::{Direction, Position, Tile};
use crate::pacman::{Events, Game};
use crate::record::{Playback, Recorder};

/// A step from a tile to its neighbor.
pub(super) type Move = (Position, Direction);

/// Where Pac-Man went in one phase.
pub(super) struct Trail {
    /// The game as the phase began.
    pub(super) start: Game,
    pub(super) lives: Vec<Life>,
    visited: HashSet<Position>,
    /// His last tile, and the way that he entered it.
    pub(super) end: (Position, Option<Direction>),
    pub(super) steps: u64,
    pub(super) is_cleared: bool,
}

/// The part of a trail that he walked with one life.
#[derive(Default)]
pub(super) struct Life {
    /// In order, but without repeats, so that the maze's size limits the picture's.
    pub(super) moves: Vec<Move>,
    made: HashSet<Move>,
    pub(super) capture: Option<Position>,
}

impl Trail {
    /// The trails of those of these phases that the game reached.
    pub(super) fn of(recorder: &Recorder<Game>, phases: &impl RangeBounds<u32>) -> Vec<Self> {
        let mut playback = Playback::new(recorder);
        // Phases after the largest number have no number of their own, so they are left out.
        let (first, up_to_last) = (playback.game().phase(), (Bound::Unbounded, phases.end_bound()));
        let number = |game: &Game| first.checked_add(game.phases_cleared());
        let is_wanted = |game: &Game| number(game).is_some_and(|phase| phases.contains(&phase));
        let begin = |game: &Game| is_wanted(game).then(|| Self::new(game));
        let (mut trails, mut current) = (Vec::new(), begin(playback.game()));
        let mut follow = |game: &Game, events: Events| {
            if let Some(trail) = &mut current {
                trail.follow(game, events);
            }
            if events.new_phase() {
                trails.extend(std::mem::replace(&mut current, begin(game)));
            }
        };
        while number(playback.game()).is_some_and(|phase| up_to_last.contains(&phase)) {
            // A set-up can start in the middle of a step, whose rest can cost a life of its own.
            let unfinished = playback.game().is_mid_step().then(|| playback.game().clone());
            let Some((key, events)) = playback.forward() else { break };
            match unfinished {
                None => follow(playback.game(), events),
                Some(mut game) => {
                    let events = game.finish_step(&vec![None; game.monsters().len()]);
                    follow(&game, events.unwrap_or_default());
                    let events = game.step(key);
                    follow(&game, events);
                }
            }
        }
        trails.extend(current);
        trails
    }

    fn new(game: &Game) -> Self {
        Self {
            start: game.clone(),
            lives: vec![Life::default()],
            visited: HashSet::new(),
            end: (game.position(), game.heading()),
            steps: 0,
            is_cleared: false,
        }
    }

    /// What is on a tile at the end of the trail.
    pub(super) fn tile(&self, at: Position) -> Option<Tile> {
        if self.visited.contains(&at) { Some(Tile::Floor) } else { self.start.tile(at) }
    }

    /// Adds the step that the game has just made.
    fn follow(&mut self, game: &Game, events: Events) {
        let maze = self.start.maze();
        let capture = game.capture().filter(|_| events.lost_life() || events.caught());
        let capture = capture.map(|capture| capture.position());
        // After a capture or the last fruit, the game already shows him at a start.
        let is_last_fruit = |&at: &_| self.tile(at).is_some_and(Tile::is_fruit);
        let last_fruit = events.new_phase().then(|| maze.positions().find(is_last_fruit)).flatten();
        let (from, to) = (self.end.0, capture.or(last_fruit).unwrap_or(game.position()));

        let life = self.lives.last_mut().expect("a trail has a life");
        let leads_there = |&way: &_| maze.neighbor(from, way) == Some(to);
        if let Some(way) = game.heading().into_iter().chain(Direction::ALL).find(leads_there) {
            if life.made.insert((from, way)) {
                life.moves.push((from, way));
            }
            self.end = (to, Some(way));
            self.visited.insert(to);
        }
        life.capture = life.capture.or(capture);
        if events.lost_life() {
            self.lives.push(Life::default());
            self.end = (game.position(), None);
        }
        self.steps = game.steps().wrapping_sub(self.start.steps());
        self.is_cleared = events.new_phase();
    }
}
