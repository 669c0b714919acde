//! Going back in a game: many of its moments in little memory, and the moment of a capture.

use std::ops::Range;

use super::{Game, Progress};
use crate::maze::{Direction, Maze};
use crate::pacman::Monster;
use crate::pacman::engine::field::Field;
use crate::pacman::engine::phase::State;
use crate::rng::Rng;

/// Moments of one game, in order. A clone would take a byte for each tile, up to 64 KB. These share
/// their mazes and one list of the fruit that was eaten.
#[derive(Clone, Default)]
pub(crate) struct Checkpoints {
    all: Vec<Checkpoint>,
    eaten: Vec<u16>,
    last_field: Option<Field>,
}

#[derive(Clone)]
struct Checkpoint {
    maze: Maze,
    /// The part of the list that has been eaten from this maze.
    eaten: Range<usize>,
    monsters: Box<[Monster]>,
    state: State,
    still_steps: u32,
    progress: Progress,
    rng: Rng,
}

impl Checkpoints {
    /// The most bytes that one checkpoint of this game has to itself.
    pub(crate) fn bytes_each(game: &Game) -> usize {
        size_of::<Checkpoint>() + game.config.most_monsters() * size_of::<Monster>()
    }

    pub(crate) fn push(&mut self, game: &Game) {
        let phase = &game.phase;
        let field = &game.phase.field;
        let since_last = self.last_field.as_ref().and_then(|last| field.eaten_since(last));
        let (start, eaten) = match self.all.last().zip(since_last) {
            Some((last, eaten)) => (last.eaten.start, Some(eaten)),
            None => (self.eaten.len(), field.eaten_since(&Field::new(field.maze.clone()))),
        };
        self.eaten.extend(eaten.expect("a full maze has every fruit"));
        self.last_field = Some(field.clone());
        self.all.push(Checkpoint {
            maze: field.maze.clone(),
            eaten: start..self.eaten.len(),
            monsters: game.monsters().into(),
            state: phase.state,
            still_steps: phase.scent.still_steps,
            progress: game.progress,
            rng: game.rng.clone(),
        });
    }

    /// Takes the game that the checkpoints are of to one of them.
    pub(crate) fn restore(&self, index: usize, game: &mut Game) {
        let saved = &self.all[index];
        let phase = &mut game.phase;
        phase.field.replace_maze(saved.maze.clone());
        for &tile in &self.eaten[saved.eaten.clone()] {
            phase.field.take_fruit_at(tile.into());
        }
        saved.monsters[..].clone_into(&mut phase.monsters);
        phase.state = saved.state;
        phase.restore_scent(saved.still_steps);
        (game.progress, game.rng) = (saved.progress, saved.rng.clone());
    }
}

impl Game {
    /// Takes a step that costs a life, but ends the game before everyone goes back to the start.
    pub(crate) fn stop_at_capture(&mut self, key: Option<Direction>) {
        if self.is_mid_step() {
            self.finish_step_with(&[]);
        }
        let lives = std::mem::replace(&mut self.progress.lives, 1);
        self.step(key);
        self.progress.lives = lives - 1;
    }
}
