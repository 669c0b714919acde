//! [`Observation::State`](super::Observation::State), whose documentation has the layout.

use super::TileCode;
use crate::maze::{Direction, Maze, Position};
use crate::pacman::Game;

const GAME_LEN: usize = 13;
const MONSTER_LEN: usize = 7;

const FLOOR: u8 = TileCode::Floor as u8;
/// What eating a fruit adds to its code.
const EATEN: u8 = 2;
const MONSTER_START: u8 = 6;
const PACMAN_START: u8 = 7;

/// The number of bytes after the tiles.
pub(super) fn actors_len(monsters: usize) -> usize {
    GAME_LEN + MONSTER_LEN * monsters
}

fn mark_eaten_fruit(maze: &Maze, y: usize, row: &mut [u8]) {
    for (x, code) in row.iter_mut().enumerate() {
        if *code == FLOOR
            && let Some(fruit) = maze.tile(Position::new(x, y)).filter(|tile| tile.is_fruit())
        {
            *code = TileCode::from(fruit) as u8 + EATEN;
        }
    }
}

impl Game {
    pub(in crate::pacman) fn fill_state(&self, bytes: &mut [u8]) {
        let field = &self.phase.field;
        let maze = self.maze();
        let (tiles, actors) = bytes.split_at_mut(field.len());
        field.write_codes(0, tiles);
        for (y, row) in tiles.chunks_exact_mut(maze.width()).enumerate() {
            // Early in a phase few rows have empty floor, and `contains` sees that quickly.
            if row.contains(&FLOOR) {
                mark_eaten_fruit(maze, y, row);
            }
        }
        maze.monster_spots().for_each(|spot| tiles[field.place(spot).index()] = MONSTER_START);
        tiles[field.start().index()] = PACMAN_START;
        actors.fill(0);
        self.write_actors(actors);
    }

    /// Updates the state after one step, which kept the phase and the lives.
    #[inline]
    pub(in crate::pacman) fn update_state(&self, bytes: &mut [u8], ate_fruit: bool) {
        let (tiles, actors) = bytes.split_at_mut(self.phase.field.len());
        if ate_fruit {
            tiles[self.phase.state.pacman.index()] += EATEN;
        }
        self.write_actors(actors);
    }

    #[inline]
    fn write_actors(&self, bytes: &mut [u8]) {
        let number = |way: Option<Direction>| way.map_or(0, |way| way as u8 + 1);
        let pair = |at: Position| (at.x as u8, at.y as u8);
        let (game, monsters) = bytes.split_at_mut(GAME_LEN);

        let (state, (x, y)) = (&self.phase.state, pair(self.position()));
        game[..9].copy_from_slice(&[
            x,
            y,
            number(state.heading),
            number(state.wanted),
            state.invincible_steps,
            self.phase.scent.still_steps as u8,
            state.monster_credit as u8,
            self.lives() as u8,
            self.is_mid_step().into(),
        ]);
        game[9..].copy_from_slice(&state.number.to_le_bytes());

        for (bytes, it) in monsters.as_chunks_mut::<MONSTER_LEN>().0.iter_mut().zip(self.monsters())
        {
            let ((x, y), (start_x, start_y)) = (pair(it.position()), pair(it.start.position()));
            let character = it.character as u8 + 1;
            *bytes = [character, x, y, number(it.heading), it.harmless_steps, start_x, start_y];
        }
    }
}
