//! What a `PacMan` tells about its position.

use fliperama::pacman::Monster;
use pyo3::prelude::*;
use pyo3::types::PyList;

use super::PacMan;
use super::observation::{self, Observation};
use crate::convert::{Key, Object, PyPosition, use_and_release};
use crate::integer::Integer;
use crate::maze::{Maze, keys, tile_to_python};
use crate::values::{enum_member, new_instance};

#[pymethods]
impl PacMan {
    /// The points so far.
    #[getter]
    fn score(&self) -> u64 {
        self.game().score()
    }

    /// The steps so far, over all phases.
    #[getter]
    fn steps(&self) -> u64 {
        self.game().steps()
    }

    /// The current phase, counting from 1.
    #[getter]
    fn phase(&self) -> u32 {
        self.game().phase()
    }

    /// How many phases have been cleared since the game, or its set-up, started. Eating the last fruit
    /// starts the next phase at once, so `fruit_left` never stays at 0. Use this to test for a cleared phase.
    #[getter]
    fn phases_cleared(&self) -> u32 {
        self.game().phases_cleared()
    }

    /// The capture made in the last step, if there was one. It cost a life or ended the game.
    #[getter]
    fn capture(this: PyRef<'_, Self>) -> PyResult<Option<Object<'_>>> {
        let py = this.py();
        let Some(capture) = use_and_release(this, |this| this.game().capture()) else {
            return Ok(None);
        };
        let character = enum_member(py, "Character", capture.character())?;
        new_instance(py, "Capture", (PyPosition(capture.position()), capture.monster(), character))
            .map(Some)
    }

    /// The lives left, including the one in play.
    #[getter]
    fn lives(&self) -> u32 {
        self.game().lives()
    }

    /// This phase's maze, with all of its fruit.
    #[getter]
    fn maze(&self) -> Maze {
        Maze(self.game().maze().clone())
    }

    /// How many fruits are left in this phase, special ones included.
    #[getter]
    fn fruit_left(&self) -> usize {
        self.game().fruit_left()
    }

    /// The tiles that still have a fruit of either kind, in reading order.
    fn fruit<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.game().fruit().into_iter().map(PyPosition))
    }

    /// The fruit with the shortest path from Pac-Man, or `None` if no fruit is left.
    fn nearest_fruit(&self) -> Option<PyPosition> {
        self.game().nearest_fruit().map(PyPosition)
    }

    /// Where Pac-Man is, as `(x, y)`.
    #[getter]
    fn position(&self) -> PyPosition {
        PyPosition(self.game().position())
    }

    /// The way that he faces, or `None` until he has moved.
    #[getter]
    fn heading(&self) -> Key {
        Key(self.game().heading())
    }

    /// The blocked direction that he will take as soon as it opens, if any.
    #[getter]
    fn wanted(&self) -> Key {
        Key(self.game().wanted())
    }

    /// For how many of the coming steps he is invincible.
    #[getter]
    fn invincible_steps(&self) -> u32 {
        self.game().invincible_steps()
    }

    /// The monsters. Each keeps its place in the list throughout a phase.
    #[getter]
    fn monsters(this: PyRef<'_, Self>) -> PyResult<Vec<Object<'_>>> {
        let py = this.py();
        let monsters = use_and_release(this, |this| this.game().monsters().to_vec());
        monsters.iter().map(|each| monster_to_python(py, each)).collect()
    }

    /// In how many steps out of 100 the monsters move in this phase.
    #[getter]
    fn monster_speed(&self) -> u32 {
        self.game().monster_speed()
    }

    /// The directions that are open to Pac-Man.
    fn exits(&self) -> Vec<Key> {
        keys(self.game().maze().exits(self.game().position()))
    }

    /// What is on a tile now, Pac-Man and the monsters aside, or `None` outside the maze.
    fn tile<'py>(&self, py: Python<'py>, position: PyPosition) -> PyResult<Option<Object<'py>>> {
        tile_to_python(py, self.game().tile(position.0))
    }

    /// A new array of each tile's `Tile` number, indexed by `[y, x]`.
    fn board<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Observation::BOARD.to_array(py, self.game())
    }

    /// The board as eight one-hot planes, indexed by `[tile, y, x]`.
    fn planes<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Observation::PLANES.to_array(py, self.game())
    }

    /// The exact position as bytes. With the same settings, equal bytes mean equal state keys.
    fn state<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Observation::STATE.to_array(py, self.game())
    }

    /// What lies along the paths from Pac-Man, as 440 zeros and ones. It is made for learning.
    fn radar<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Observation::RADAR.to_array(py, self.game())
    }

    /// The square of the board that reaches `radius` tiles from Pac-Man. Outside the maze is wall.
    fn window<'py>(&self, py: Python<'py>, radius: Integer) -> PyResult<Object<'py>> {
        Observation::Window { radius: observation::radius(radius)? }.to_array(py, self.game())
    }
}

fn monster_to_python<'py>(py: Python<'py>, monster: &Monster) -> PyResult<Object<'py>> {
    let character = enum_member(py, "Character", monster.character())?;
    let fields = (
        PyPosition(monster.position()),
        Key(monster.heading()),
        character,
        monster.harmless_steps(),
    );
    new_instance(py, "Monster", fields)
}
