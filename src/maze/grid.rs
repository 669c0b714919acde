//! The maze itself: what is on each tile, and which tiles are neighbors.

use std::fmt;
use std::sync::Arc;

use super::plane::Layout;
use super::{Direction, Exits, Position, Spot};

/// What is on a tile, not counting Pac-Man and the monsters.
///
/// ```
/// use fliperama::maze::{Maze, Position, Tile};
///
/// let maze: Maze = "%Po%".parse()?;
/// assert_eq!(maze.tile(Position::new(2, 0)), Some(Tile::SpecialFruit));
/// assert_eq!(maze.tile(Position::new(4, 0)), None);
/// # Ok::<(), fliperama::maze::Fault>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Empty floor.
    Floor,
    /// A wall.
    Wall,
    /// Floor with a fruit.
    Fruit,
    /// Floor with a fruit that makes Pac-Man invincible.
    SpecialFruit,
}

impl Tile {
    /// Whether this is a fruit of either kind.
    #[inline]
    pub const fn is_fruit(self) -> bool {
        matches!(self, Self::Fruit | Self::SpecialFruit)
    }
}

/// Walls, fruit and starting places. A maze never changes, and Pac-Man can reach all of its fruit.
///
/// [`generate`](Self::generate) makes a random one. `parse` reads one and `to_string` writes one,
/// in the [text format](#impl-FromStr-for-Maze). A [`MazeBuilder`](super::MazeBuilder) builds or
/// edits one tile by tile.
///
/// An opening in the border that faces another on the opposite side is a tunnel: the two tiles are
/// neighbors.
///
/// ```
/// use fliperama::maze::{Direction, Maze, Position};
///
/// let maze: Maze = "
///     %%%%%%%
///     P %.G..
///     %%%%%%%
/// ".parse()?;
/// assert_eq!((maze.width(), maze.height(), maze.fruit_count()), (7, 3, 3));
/// assert_eq!(maze.neighbor(maze.start(), Direction::Left), Some(Position::new(6, 1)));
/// # Ok::<(), fliperama::maze::Fault>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Maze {
    width: usize,
    height: usize,
    layout: Layout,
    start: Spot,
    /// The three [`Planes`], one after another. A maze is one allocation, which its clones share.
    words: Arc<[u64]>,
}

/// A maze's bit planes while it is being built.
pub(super) struct Planes<'a> {
    pub(super) layout: Layout,
    pub(super) floor: &'a mut [u64],
    pub(super) fruit: &'a mut [u64],
    /// A mark on a fruit makes it special; one on empty floor is a monster's start.
    pub(super) marks: &'a mut [u64],
}

impl Maze {
    /// The most columns or rows that any maze has.
    pub const MAX_SIDE: usize = 256;

    /// Gives `fill` the planes of a maze that is all wall. `fill` sets their bits, and returns
    /// Pac-Man's start. Nothing is checked here.
    #[inline]
    pub(super) fn build(width: usize, height: usize, fill: impl FnOnce(Planes) -> Spot) -> Self {
        let layout = Layout::of_width(width);
        let len = layout.words_per_row * height;
        let mut words: Arc<[u64]> = (0..3 * len).map(|_| 0).collect();
        let (floor, rest) = Arc::make_mut(&mut words).split_at_mut(len);
        let (fruit, marks) = rest.split_at_mut(len);
        let start = fill(Planes { layout, floor, fruit, marks });
        Self { width, height, layout, start, words }
    }

    /// The number of columns, border included.
    #[inline]
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows, border included.
    #[inline]
    pub fn height(&self) -> usize {
        self.height
    }

    /// Where Pac-Man starts.
    #[inline]
    pub fn start(&self) -> Position {
        self.start.position()
    }

    /// Where monsters start, in reading order. A generated maze has four such tiles.
    pub fn monster_starts(&self) -> impl Iterator<Item = Position> + '_ {
        self.monster_spots().map(Spot::position)
    }

    /// How many fruits there are, special ones included.
    pub fn fruit_count(&self) -> usize {
        self.fruit_plane().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Every position, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = Position> + use<> {
        Position::all(self.width, self.height)
    }

    /// What is on a tile before any fruit is eaten, or `None` outside the maze.
    #[inline]
    pub fn tile(&self, position: Position) -> Option<Tile> {
        self.spot(position).map(|spot| self.tile_at(spot))
    }

    /// The directions that are open from a tile: none from a wall, or from outside the maze.
    #[inline]
    pub fn exits(&self, from: Position) -> Exits {
        self.floor_spot(from).map_or_else(Exits::default, |spot| self.exits_at(spot))
    }

    /// The tile one step away, through a tunnel if there is one, or `None` if the way is not open.
    #[inline]
    pub fn neighbor(&self, from: Position, direction: Direction) -> Option<Position> {
        let from = self.floor_spot(from)?;
        self.is_open(from, direction).then(|| self.beyond(from, direction).position())
    }

    /// Whether one maze is a clone of the other, which is quicker to tell than equality.
    #[inline]
    pub(crate) fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.words, &other.words)
    }

    #[inline]
    pub(crate) fn start_spot(&self) -> Spot {
        self.start
    }

    #[inline]
    pub(crate) fn spot(&self, Position { x, y }: Position) -> Option<Spot> {
        (x < self.width && y < self.height).then(|| Spot::new(x, y))
    }

    #[inline]
    pub(crate) fn floor_spot(&self, position: Position) -> Option<Spot> {
        self.spot(position).filter(|&spot| self.is_floor(spot))
    }

    #[inline]
    pub(super) fn layout(&self) -> Layout {
        self.layout
    }

    #[inline]
    pub(super) fn all_planes(&self) -> &[u64] {
        &self.words
    }

    #[inline]
    pub(super) fn floor_plane(&self) -> &[u64] {
        &self.words[..self.layout.words_per_row * self.height]
    }

    #[inline]
    pub(super) fn fruit_plane(&self) -> &[u64] {
        let len = self.layout.words_per_row * self.height;
        &self.words[len..2 * len]
    }

    #[inline]
    pub(super) fn marks_plane(&self) -> &[u64] {
        &self.words[2 * self.layout.words_per_row * self.height..]
    }

    #[inline]
    fn is_floor(&self, spot: Spot) -> bool {
        self.layout.get(&self.words, spot)
    }

    /// Whether the tile holds a special fruit or, if it holds no fruit, a monster's start.
    #[inline]
    pub(super) fn is_marked(&self, spot: Spot) -> bool {
        self.layout.get(self.marks_plane(), spot)
    }

    #[inline]
    pub(crate) fn monster_spots(&self) -> impl Iterator<Item = Spot> + '_ {
        let words = self.marks_plane().iter().zip(self.fruit_plane());
        self.layout.spots(words.map(|(marks, fruit)| marks & !fruit))
    }

    #[inline]
    pub(crate) fn has_fruit(&self, spot: Spot) -> bool {
        self.layout.get(self.fruit_plane(), spot)
    }

    /// The tiles with a fruit of either kind that `is_wanted` accepts, in reading order.
    #[inline]
    pub(crate) fn fruit_where(&self, mut is_wanted: impl FnMut(Position) -> bool) -> Vec<Position> {
        let mut found = Vec::with_capacity(self.fruit_count());
        for (y, row) in self.fruit_plane().chunks_exact(self.layout.words_per_row).enumerate() {
            for (first_x, &word) in (0..).step_by(64).zip(row) {
                let mut bits = word;
                while bits != 0 {
                    let position = Position::new(first_x + bits.trailing_zeros() as usize, y);
                    if is_wanted(position) {
                        found.push(position);
                    }
                    bits &= bits - 1;
                }
            }
        }
        found
    }

    #[inline]
    pub(crate) fn tile_at(&self, spot: Spot) -> Tile {
        match self.has_fruit(spot) {
            true if self.is_marked(spot) => Tile::SpecialFruit,
            true => Tile::Fruit,
            false if self.is_floor(spot) => Tile::Floor,
            false => Tile::Wall,
        }
    }

    /// The next tile in a direction, wall or not. Past an edge it is the one on the opposite side.
    #[inline]
    pub(crate) fn beyond(&self, from: Spot, direction: Direction) -> Spot {
        let x = from.x();
        let y = from.y();
        let before = |at: usize, length: usize| if at == 0 { length - 1 } else { at - 1 };
        let after = |at: usize, length: usize| if at + 1 == length { 0 } else { at + 1 };
        match direction {
            Direction::Up => Spot::new(x, before(y, self.height)),
            Direction::Left => Spot::new(before(x, self.width), y),
            Direction::Down => Spot::new(x, after(y, self.height)),
            Direction::Right => Spot::new(after(x, self.width), y),
        }
    }

    #[inline(always)]
    fn is_open(&self, from: Spot, direction: Direction) -> bool {
        let to = self.beyond(from, direction);
        // In a maze one tile across, a tile faces itself. That is not a tunnel.
        to != from && self.is_floor(to)
    }

    /// Reads the exits from three words: the tile's own, the one above and the one below. A tile
    /// at the edge of the maze or of its word takes the slow way.
    #[inline]
    pub(crate) fn exits_at(&self, from: Spot) -> Exits {
        let x = from.x();
        let y = from.y();
        let bit = from.x() % 64;
        if !(1..63).contains(&bit) || x + 1 >= self.width || y == 0 || y + 1 >= self.height {
            return self.exits_at_edge(from);
        }
        let word = self.layout.word(from);
        let row = self.layout.words_per_row;
        let up = self.words[word - row] >> bit & 1;
        let down = self.words[word + row] >> bit & 1;
        let left_and_right = self.words[word] >> (bit - 1) & 0b101;
        Exits::from_bits((up | down << 2 | left_and_right << 1) as u8)
    }

    #[cold]
    fn exits_at_edge(&self, from: Spot) -> Exits {
        let bit = |way: Direction| if self.is_open(from, way) { way.bit() } else { 0 };
        let [up, left, down, right] = Direction::ALL;
        Exits::from_bits(bit(up) | bit(left) | bit(down) | bit(right))
    }
}

impl fmt::Debug for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.to_string();
        f.debug_tuple("Maze").field(&text.lines().collect::<Vec<_>>()).finish()
    }
}
