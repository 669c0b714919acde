//! Positions, directions and tiles in C.

use super::boundary::{Fallible, enum_in, invalid};
use crate::maze::{Direction, Maze, Position};
use crate::pacman::TileCode;

/// A tile's column and row, counted from 0 at the top left.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct flp_position {
    /// The column, growing to the right.
    pub x: i32,
    /// The row, growing downwards.
    pub y: i32,
}

impl flp_position {
    pub(super) fn inside(self, maze: &Maze) -> Fallible<Position> {
        let Self { x, y } = self;
        let position = usize::try_from(x).ok().zip(usize::try_from(y).ok());
        let position = position.map(|(x, y)| Position::new(x, y));
        position.filter(|&position| maze.tile(position).is_some()).ok_or_else(|| {
            let width = maze.width();
            let height = maze.height();
            invalid(message!(
                "({x}, {y}) fica fora do labirinto de {width}x{height}",
                "({x}, {y}) is outside the {width}x{height} maze"
            ))
        })
    }
}

impl From<Position> for flp_position {
    fn from(Position { x, y }: Position) -> Self {
        Self { x: x as i32, y: y as i32 }
    }
}

/// A way to move, as seen on the screen.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum flp_direction {
    /// No direction: no new key, or no move yet.
    FLP_DIRECTION_NONE = 0,
    FLP_DIRECTION_UP = 1,
    FLP_DIRECTION_LEFT = 2,
    FLP_DIRECTION_DOWN = 3,
    FLP_DIRECTION_RIGHT = 4,
}

impl flp_direction {
    #[inline]
    pub(super) fn read(number: i32) -> Fallible<Option<Direction>> {
        use Direction::{Down, Left, Right, Up};
        enum_in(number, &[None, Some(Up), Some(Left), Some(Down), Some(Right)], "flp_direction")
    }

    /// As `read`, where FLP_DIRECTION_NONE will not do.
    pub(super) fn read_some(number: i32) -> Fallible<Direction> {
        Self::read(number)?
            .ok_or_else(|| invalid(message!("é preciso dar uma direção", "a direction is needed")))
    }

    /// Reads a number for each of `keys`.
    #[inline]
    pub(super) fn read_all(numbers: &[i32], keys: &mut [Option<Direction>]) -> Fallible {
        // Neither loop has a branch, so the compiler does many numbers at once.
        if !numbers.iter().fold(true, |all, number| all & (0..=4).contains(number)) {
            return numbers.iter().try_for_each(|&number| Self::read(number).map(drop));
        }
        for (key, &number) in keys.iter_mut().zip(numbers) {
            *key = (number != 0).then_some(Direction::from_number((number - 1) as u32));
        }
        Ok(())
    }
}

impl From<Option<Direction>> for flp_direction {
    fn from(direction: Option<Direction>) -> Self {
        match direction {
            None => Self::FLP_DIRECTION_NONE,
            Some(Direction::Up) => Self::FLP_DIRECTION_UP,
            Some(Direction::Left) => Self::FLP_DIRECTION_LEFT,
            Some(Direction::Down) => Self::FLP_DIRECTION_DOWN,
            Some(Direction::Right) => Self::FLP_DIRECTION_RIGHT,
        }
    }
}

/// What is on a tile, in one byte. The codes from 4 on appear only in arrays of all the tiles, such
/// as those of flp_pacman_board() and flp_maze_tiles().
#[repr(u8)]
#[derive(Clone, Copy)]
pub enum flp_tile {
    FLP_TILE_FLOOR = 0,
    FLP_TILE_WALL = 1,
    FLP_TILE_FRUIT = 2,
    FLP_TILE_SPECIAL_FRUIT = 3,
    FLP_TILE_PACMAN = 4,
    FLP_TILE_INVINCIBLE_PACMAN = 5,
    FLP_TILE_MONSTER = 6,
    FLP_TILE_HARMLESS_MONSTER = 7,
}

impl flp_tile {
    pub(super) fn of(code: impl Into<TileCode>) -> Self {
        match code.into() {
            TileCode::Floor => Self::FLP_TILE_FLOOR,
            TileCode::Wall => Self::FLP_TILE_WALL,
            TileCode::Fruit => Self::FLP_TILE_FRUIT,
            TileCode::SpecialFruit => Self::FLP_TILE_SPECIAL_FRUIT,
            TileCode::Pacman => Self::FLP_TILE_PACMAN,
            TileCode::InvinciblePacman => Self::FLP_TILE_INVINCIBLE_PACMAN,
            TileCode::Monster => Self::FLP_TILE_MONSTER,
            TileCode::HarmlessMonster => Self::FLP_TILE_HARMLESS_MONSTER,
        }
    }
}
