//! The four directions, and sets of them.

use std::fmt;
use std::iter::FusedIterator;

/// A way to move, as seen on the screen.
///
/// ```
/// use fliperama::maze::Direction;
///
/// assert_eq!(Direction::Left.opposite(), Direction::Right);
/// assert_eq!(Direction::Up.offset(), (0, -1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Towards column 0.
    Left,
    /// Away from row 0.
    Down,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// All four, in the order that breaks ties between equally good ways.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// The way back.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::from_number(self as u32 ^ 2)
    }

    /// What one step adds to `(x, y)`, tunnels aside.
    #[inline]
    pub const fn offset(self) -> (isize, isize) {
        match self {
            Self::Up => (0, -1),
            Self::Left => (-1, 0),
            Self::Down => (0, 1),
            Self::Right => (1, 0),
        }
    }

    /// `U`, `L`, `D` or `R`, as records and `pacman-sim --moves` write it.
    pub const fn letter(self) -> char {
        ['U', 'L', 'D', 'R'][self as usize]
    }

    /// The direction of this [`letter`](Self::letter), in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.letter() == letter.to_ascii_uppercase())
    }

    /// The entry of [`ALL`](Self::ALL) that the two lowest bits choose, without a load.
    #[inline]
    pub(crate) const fn from_number(number: u32) -> Self {
        match number % 4 {
            0 => Self::Up,
            1 => Self::Left,
            2 => Self::Down,
            _ => Self::Right,
        }
    }

    #[inline]
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// The directions that are open from a tile.
///
/// ```
/// use fliperama::maze::{Direction, Maze};
///
/// let maze: Maze = "%%%%%\n%.P.%\n%%%%%".parse()?;
/// let exits = maze.exits(maze.start());
/// assert!(exits.contains(Direction::Left) && exits.len() == 2);
/// assert_eq!(exits.without(Direction::Left).iter().next(), Some(Direction::Right));
/// # Ok::<(), fliperama::maze::Fault>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Exits(u8);

impl Exits {
    /// From one bit for each direction, in the order of [`Direction::ALL`].
    #[inline]
    pub(crate) const fn from_bits(bits: u8) -> Self {
        Self(bits)
    }

    /// The direction, if there is one and it is in the set.
    #[inline]
    pub(crate) fn filter(self, direction: Option<Direction>) -> Option<Direction> {
        let number = number(direction) as u32;
        ((u32::from(self.0) >> number) & 1 != 0).then_some(Direction::from_number(number))
    }

    /// The direction that comes after `number` others, going round a set that is not empty.
    #[inline]
    pub(crate) fn nth_wrapping(self, number: u32) -> Direction {
        // 12 is a multiple of every size that a set can have.
        static NTH: [[Direction; 12]; 16] = {
            let mut table = [[Direction::Up; 12]; 16];
            let mut entry: usize = 12;
            while entry < 16 * 12 {
                let set = entry / 12;
                let number = entry % 12;
                let mut rest = set;
                while (set ^ rest).count_ones() < number as u32 % set.count_ones() {
                    rest &= rest - 1;
                }
                table[set][number] = Direction::from_number(rest.trailing_zeros());
                entry += 1;
            }
            table
        };
        NTH[self.index()][number as usize % 12]
    }

    /// A number below 16, for tables with an entry for each set of exits.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % 16
    }

    /// Whether `direction` is open.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        (self.0 as u32 >> direction as u32) & 1 != 0
    }

    /// How many directions are open: 1 at a dead end, 3 or 4 at a junction.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether no direction is open.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// These exits without `direction`.
    #[inline]
    #[must_use]
    pub const fn without(self, direction: Direction) -> Self {
        Self(self.0 & !direction.bit())
    }

    /// The open directions, in the order of [`Direction::ALL`].
    #[inline]
    pub const fn iter(self) -> ExitsIter {
        ExitsIter(self)
    }

    /// The exits that a monster may take after it arrives with this heading: all but the way back,
    /// which it may take only at a dead end. With no heading, it may take any of them.
    #[inline]
    #[must_use]
    pub const fn onward(self, heading: Option<Direction>) -> Self {
        // Indexed by the heading, with none as 4.
        const WAY_BACK: [u8; 5] = [0b0100, 0b1000, 0b0001, 0b0010, 0];
        let others = self.0 & !WAY_BACK[number(heading)];
        if others == 0 { self } else { Self(others) }
    }

    /// The way [`onward`](Self::onward) if there is exactly one, in a single lookup.
    #[inline]
    pub(crate) fn forced(self, heading: Option<Direction>) -> Option<Direction> {
        // Indexed by the exits, and then by the heading, with none as 4.
        static FORCED: [[Option<Direction>; 16]; 16] = {
            let mut table = [[None; 16]; 16];
            let mut entry = 0;
            while entry < 5 * 16 {
                let row = entry / 16;
                let bits = entry % 16;
                let heading = if row < 4 { Some(Direction::ALL[row]) } else { None };
                let onward = Exits(bits as u8).onward(heading);
                if onward.len() == 1 {
                    table[bits][row] = Some(Direction::ALL[onward.0.trailing_zeros() as usize]);
                }
                entry += 1;
            }
            table
        };
        FORCED[self.index()][number(heading)]
    }
}

/// The place of a direction in [`Direction::ALL`], or 4 for none.
#[inline]
const fn number(direction: Option<Direction>) -> usize {
    match direction {
        Some(direction) => direction as usize,
        None => 4,
    }
}

impl fmt::Debug for Exits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl FromIterator<Direction> for Exits {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().fold(0, |bits, direction| bits | direction.bit()))
    }
}

impl IntoIterator for Exits {
    type Item = Direction;
    type IntoIter = ExitsIter;

    #[inline]
    fn into_iter(self) -> ExitsIter {
        self.iter()
    }
}

/// The iterator of [`Exits::iter`].
///
/// ```
/// use fliperama::maze::{Direction, Exits};
///
/// let exits = Exits::from_iter([Direction::Right, Direction::Up]);
/// assert!(exits.iter().eq([Direction::Up, Direction::Right]));
/// ```
#[derive(Clone, Debug)]
pub struct ExitsIter(Exits);

impl Iterator for ExitsIter {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let Exits(bits) = &mut self.0;
        if *bits == 0 {
            return None;
        }
        let first = Direction::from_number(u32::from(*bits).trailing_zeros());
        *bits &= *bits - 1;
        Some(first)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for ExitsIter {}

impl FusedIterator for ExitsIter {}
