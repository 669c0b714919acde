//! The trail that gives away a Pac-Man who stands still.

use crate::maze::{Distances, Maze, Spot};

/// Standing still for this many steps gives Pac-Man away.
const STEPS_TO_SPREAD: u8 = 40;

/// Aiming in a straight line is cheap, but can lead round and round one wall. So once Pac-Man has
/// stood still for a while, the maze is measured from him, once, and monsters take shortest paths.
#[derive(Debug)]
pub(super) struct Scent {
    still_steps: u8,
    /// A cache, which a clone works out again. Its room is reserved, since a step may not allocate.
    distances: Distances,
}

impl Scent {
    #[inline]
    pub(super) fn new(maze: &Maze) -> Self {
        Self { still_steps: 0, distances: Distances::with_room_for(maze) }
    }

    #[inline]
    pub(super) fn copy_from(&mut self, source: &Self, maze: &Maze) {
        self.still_steps = source.still_steps;
        self.distances.reset(maze);
    }

    #[inline]
    pub(super) fn note_step(&mut self, has_moved: bool) {
        self.still_steps = if has_moved { 0 } else { (self.still_steps + 1).min(STEPS_TO_SPREAD) };
    }

    /// The distances to Pac-Man, if he has stood still for long enough.
    #[inline]
    pub(super) fn trail(&mut self, maze: &Maze, pacman: Spot) -> Option<&Distances> {
        if self.still_steps < STEPS_TO_SPREAD {
            return None;
        }
        if self.distances.origin() != Some(pacman) {
            self.distances.measure(maze, pacman);
        }
        Some(&self.distances)
    }
}

impl PartialEq for Scent {
    fn eq(&self, other: &Self) -> bool {
        self.still_steps == other.still_steps
    }
}

impl Eq for Scent {}
