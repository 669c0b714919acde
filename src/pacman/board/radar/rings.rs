//! The radar's first part: what lies at each distance from Pac-Man, and in which direction.

use super::corridor::Fruit;
use super::mark::{Mark, Origin};
use crate::maze::Exits;
use crate::pacman::Monster;
use crate::pacman::engine::field::Field;

/// The number of rings. The first is one step from Pac-Man.
pub(super) const REACH: usize = 16;
pub(super) const BYTES_PER_RING: usize = 6 * 4;

/// A ring has a nibble for each layer, which is a set of directions. Each constant below is the
/// lowest bit of its layer's nibble, so a set of directions times a layer gives that layer's bits.
pub(super) type Ring = u32;

const JUNCTION: Ring = 1;
const FRUIT: Ring = 1 << 4;
const SPECIAL_FRUIT: Ring = 1 << 8;
const APPROACHING: Ring = 1 << 12;
const RECEDING: Ring = 1 << 16;
const HARMLESS: Ring = 1 << 20;

/// The layers of a tile with these exits and this code.
#[inline]
pub(super) fn layers_of_tile(exits: Exits, code: u8) -> Ring {
    static LAYERS: [[Ring; 4]; 16] = {
        let mut table = [[0; 4]; 16];
        let mut exits = 0_usize;
        while exits < 16 {
            let junction = if exits.count_ones() > 2 { JUNCTION } else { 0 };
            table[exits] = [junction, junction, junction | FRUIT, junction | SPECIAL_FRUIT];
            exits += 1;
        }
        table
    };
    LAYERS[exits.index()][usize::from(code)]
}

/// Adds a monster to its ring, if it is in one. `mark` is that of its tile.
#[inline]
pub(super) fn add_monster(
    rings: &mut [Ring; REACH],
    field: &Field,
    monster: &Monster,
    mark: Mark,
    origin: Origin,
) {
    let distance = origin.distance_of(mark) as usize;
    let Some(ring) = rings.get_mut(distance.wrapping_sub(1)) else { return };
    if monster.is_harmless() {
        *ring |= mark.first_ways() * HARMLESS;
    }
    if usize::from(monster.harmless_steps) <= REACH {
        let moves = field.legal_moves(monster);
        let may_approach = mark.onward(moves) != moves;
        *ring |= mark.first_ways() * if may_approach { APPROACHING } else { RECEDING };
    }
}

/// The distance of the nearest fruit, and the directions in which its shortest paths start. Both are
/// 0 if there is none.
#[derive(Clone, Copy, Default)]
pub(super) struct NearestFruit {
    pub(super) distance: u32,
    pub(super) ways: u32,
}

/// The two layers of fruit, for all the rings at once. Each word has a set of directions for each
/// ring, the first in its lowest nibble.
#[derive(Clone, Copy, Default)]
pub(super) struct FruitRings {
    plain: u64,
    special: u64,
}

impl FruitRings {
    /// Adds a row of fruit, as it is seen from Pac-Man, whose paths start in these directions.
    ///
    /// The product turns each 1 into that set. For example, take fruit on a corridor's first and
    /// third tiles, `0x101`, behind a junction two steps away whose paths start up or left, `0b11`.
    /// That adds `(0x101 << 8) * 0b11`: those two directions in rings 3 and 5.
    #[inline]
    pub(super) fn add(&mut self, fruit: Fruit, ways: u32) {
        self.plain |= fruit.plain() * u64::from(ways);
        self.special |= fruit.special() * u64::from(ways);
    }

    #[inline]
    pub(super) fn add_to(self, rings: &mut [Ring; REACH]) {
        let mut add_layer = |word: u64, layer: Ring| {
            for (index, ring) in rings.iter_mut().enumerate() {
                *ring |= ((word >> (4 * index)) as Ring & 0xf) * layer;
            }
        };
        add_layer(self.plain, FRUIT);
        if self.special != 0 {
            add_layer(self.special, SPECIAL_FRUIT);
        }
    }
}

#[inline]
pub(super) fn has_fruit(ring: Ring) -> bool {
    ring & (0xf * (FRUIT | SPECIAL_FRUIT)) != 0
}

/// The directions in which a ring has fruit of either kind.
#[inline]
pub(super) fn ways_to_fruit(ring: Ring) -> u32 {
    ((ring / FRUIT) | (ring / SPECIAL_FRUIT)) & 0xf
}
