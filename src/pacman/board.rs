//! The whole board as an array of bytes, for clients that draw it and bots that learn from it.

use std::fmt;

use super::Game;
use crate::maze::{Position, Tile};

/// What [`Game::write_board`] shows on a tile. The numbers never change.
///
/// ```
/// use fliperama::pacman::TileCode;
///
/// assert_eq!(TileCode::Wall as u8, 1);
/// assert_eq!(TileCode::from_byte(4), Some(TileCode::Pacman));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum TileCode {
    /// 0: empty floor.
    Floor = 0,
    /// 1: a wall.
    Wall = 1,
    /// 2: a fruit.
    Fruit = 2,
    /// 3: a special fruit.
    SpecialFruit = 3,
    /// 4: Pac-Man.
    Pacman = 4,
    /// 5: Pac-Man while invincible.
    InvinciblePacman = 5,
    /// 6: a monster that can catch him.
    Monster = 6,
    /// 7: a harmless monster.
    HarmlessMonster = 7,
}

impl TileCode {
    /// The code with this number, if there is one.
    pub fn from_byte(byte: u8) -> Option<Self> {
        use TileCode::*;
        let all =
            [Floor, Wall, Fruit, SpecialFruit, Pacman, InvinciblePacman, Monster, HarmlessMonster];
        all.get(usize::from(byte)).copied()
    }
}

impl From<Tile> for TileCode {
    #[inline]
    fn from(tile: Tile) -> Self {
        match tile {
            Tile::Floor => Self::Floor,
            Tile::Wall => Self::Wall,
            Tile::Fruit => Self::Fruit,
            Tile::SpecialFruit => Self::SpecialFruit,
        }
    }
}

impl Game {
    /// Writes a [`TileCode`] for each tile, row by row: that of `(x, y)` is at `y * width + x`.
    /// Pac-Man hides a monster, a dangerous monster hides a harmless one, and any of them a fruit.
    /// The rest of a longer buffer is left as it is.
    ///
    /// ```
    /// use fliperama::pacman::{Config, Game};
    ///
    /// let game = Game::new(Config::default().with_maze("%P.o G%".parse()?), 0);
    /// let mut board = [0; 7];
    /// game.write_board(&mut board)?;
    /// assert_eq!(board, [1, 4, 2, 3, 0, 6, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the buffer is shorter than the maze's width times its height. Nothing is then written.
    pub fn write_board(&self, buffer: &mut [u8]) -> Result<(), BufferTooSmall> {
        let width = self.maze().width();
        let needed = width * self.maze().height();
        let board = buffer.get_mut(..needed).ok_or(BufferTooSmall { needed })?;
        self.maze().write_tiles(&self.phase.fruit, board);

        let mut show = |at: Position, code: TileCode| board[at.y * width + at.x] = code as u8;
        for (is_harmless, code) in [(true, TileCode::HarmlessMonster), (false, TileCode::Monster)] {
            let monsters = self.monsters().iter().filter(|m| m.is_harmless() == is_harmless);
            monsters.for_each(|monster| show(monster.position(), code));
        }
        let pacman =
            if self.is_invincible() { TileCode::InvinciblePacman } else { TileCode::Pacman };
        show(self.position(), pacman);
        Ok(())
    }
}

/// The buffer given to [`Game::write_board`] cannot hold the board.
///
/// ```
/// use fliperama::pacman::{Config, Game};
///
/// let error = Game::new(Config::default(), 0).write_board(&mut []).unwrap_err();
/// assert_eq!(error.needed(), 1600);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BufferTooSmall {
    needed: usize,
}

impl BufferTooSmall {
    /// The length that the buffer must have.
    pub fn needed(&self) -> usize {
        self.needed
    }
}

impl fmt::Display for BufferTooSmall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the board needs a buffer of {} bytes", self.needed)
    }
}

impl std::error::Error for BufferTooSmall {}
