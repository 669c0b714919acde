//! Where a tile is.

use std::cmp::Ordering;
use std::fmt;

use super::Direction;

/// A tile's column and row, counted from 0 at the top left. Positions sort in reading order.
///
/// ```
/// use fliperama::maze::{Maze, Position};
///
/// let maze: Maze = "%%%%\n%.P%\n%%%%".parse()?;
/// assert_eq!(maze.start(), Position::new(2, 1));
/// # Ok::<(), fliperama::maze::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The column, growing to the right.
    pub x: usize,
    /// The row, growing downwards.
    pub y: usize,
}

impl Position {
    /// The tile in column `x` of row `y`.
    #[inline]
    pub const fn new(x: usize, y: usize) -> Self {
        Self { x, y }
    }

    /// Every position of a maze of this size, in reading order.
    pub(super) fn all(width: usize, height: usize) -> impl Iterator<Item = Self> {
        (0..height).flat_map(move |y| (0..width).map(move |x| Self::new(x, y)))
    }

    /// The directions in which one step leaves a maze of this size.
    pub(super) fn ways_out(self, width: usize, height: usize) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |way| {
            let (dx, dy) = way.offset();
            self.x.wrapping_add_signed(dx) >= width || self.y.wrapping_add_signed(dy) >= height
        })
    }
}

impl Ord for Position {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Position {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("({}, {})", self.x, self.y))
    }
}

/// A position known to be inside its maze, packed so that two compare in one instruction.
/// Spots sort in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Spot(pub(crate) u16);

impl Spot {
    #[inline]
    pub(crate) fn new(x: usize, y: usize) -> Self {
        debug_assert!(x < 256 && y < 256);
        Self((y << 8 | x) as u16)
    }

    #[inline]
    pub(crate) fn x(self) -> usize {
        usize::from(self.0 & 0xff)
    }

    #[inline]
    pub(crate) fn y(self) -> usize {
        usize::from(self.0 >> 8)
    }

    #[inline]
    pub(crate) fn position(self) -> Position {
        Position::new(self.x(), self.y())
    }
}

impl fmt::Debug for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.position())
    }
}
