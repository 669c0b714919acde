//! Everything that a maze says about one tile, and its character in text.

use super::{Maze, Position, Spot, Tile};

/// A tile, or a starting place. Starting places are on empty floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Symbol {
    Tile(Tile),
    Pacman,
    Monster,
}

impl Symbol {
    pub(super) const FLOOR: Self = Self::Tile(Tile::Floor);
    pub(crate) const WALL: Self = Self::Tile(Tile::Wall);

    pub(super) const fn read(character: char) -> Option<Self> {
        Some(match character.to_ascii_uppercase() {
            '%' | '#' => Self::WALL,
            ' ' => Self::FLOOR,
            '.' => Self::Tile(Tile::Fruit),
            'O' => Self::Tile(Tile::SpecialFruit),
            'P' | '@' => Self::Pacman,
            'G' | 'M' | '1'..='4' => Self::Monster,
            _ => return None,
        })
    }

    pub(crate) fn character(self) -> char {
        match self {
            Self::Tile(Tile::Wall) => '%',
            Self::Tile(Tile::Floor) => ' ',
            Self::Tile(Tile::Fruit) => '.',
            Self::Tile(Tile::SpecialFruit) => 'o',
            Self::Pacman => 'P',
            Self::Monster => 'G',
        }
    }

    pub(super) fn tile(self) -> Tile {
        match self {
            Self::Tile(tile) => tile,
            Self::Pacman | Self::Monster => Tile::Floor,
        }
    }
}

impl Maze {
    /// Each tile's symbol, in reading order.
    pub(crate) fn symbols(&self) -> impl Iterator<Item = Symbol> {
        let row = move |y| (0..self.width()).map(move |x| self.symbol_at(Position::new(x, y)));
        (0..self.height()).flat_map(row)
    }

    /// The position must be inside the maze.
    #[inline]
    pub(crate) fn symbol_at(&self, Position { x, y }: Position) -> Symbol {
        let spot = Spot::new(x, y);
        match self.tile_at(spot) {
            Tile::Floor if spot == self.start_spot() => Symbol::Pacman,
            Tile::Floor if self.is_marked(spot) => Symbol::Monster,
            tile => Symbol::Tile(tile),
        }
    }
}
