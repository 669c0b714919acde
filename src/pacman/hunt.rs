//! How a monster chooses its way: it makes a plan, and luck may overrule the plan.

use super::field::Field;
use super::phase::State;
use super::place::{Place, RoughSet};
use super::scent::Scent;
use super::{Character, Monster};
use crate::maze::{Direction, Distances, Exits};
use crate::rng::{GOLDEN_RATIO, numbered_word};

/// How many tiles from Pac-Man the ambusher and the flanker aim.
const LEAD: i32 = 5;
/// Within this many tiles the flanker closes in, and the shy one retreats.
const NEAR: i32 = 7;
/// A hunting monster takes a random way at one junction in this many, so that it leaves any loop.
const WHIM: u32 = 8;

/// The lead for each heading of Pac-Man's: up, left, down, right, and none.
static LEADS: [(i32, i32); 5] = [(0, -LEAD), (-LEAD, 0), (0, LEAD), (LEAD, 0), (0, 0)];

/// What the monsters know in one step.
#[derive(Clone, Copy)]
pub(super) struct Hunt<'a> {
    pub(super) field: &'a Field,
    pub(super) state: &'a State,
    pub(super) scent: &'a Scent,
}

/// The one random word of a step, from which each monster gets a number of its own.
#[derive(Clone, Copy)]
pub(super) struct Luck {
    pub(super) word: u64,
    pub(super) is_independent: bool,
}

/// What a monster means to do among its legal moves.
#[derive(Clone, Copy, Debug)]
pub(super) enum Plan {
    /// It takes this way for certain.
    Certain(Direction),
    /// It takes this way, except on a whim, when it wanders.
    Likely(Direction),
    /// It takes any of them with equal chance.
    Wander,
}

impl Hunt<'_> {
    /// Moves each monster that is not walled in, and gives their new places. `chosen` gives a legal
    /// move for the monster of an index, or `None` to let it choose.
    #[inline(always)]
    pub(super) fn move_all(
        self,
        monsters: &mut [Monster],
        luck: Luck,
        chosen: impl Fn(usize) -> Option<Direction>,
    ) -> RoughSet {
        let (exits_at, mut places) = (self.field.exit_reader(), RoughSet::default());
        for (index, monster) in monsters.iter_mut().enumerate() {
            let exits = exits_at(monster.place);
            let way = match (chosen(index), exits.forced(monster.heading)) {
                // Most moves follow a corridor, and need no plan.
                (None, Some(only_way)) => only_way,
                (chosen, _) if exits.is_empty() => {
                    move_on_border(self.field, self.state, self.scent, monster, luck, chosen);
                    places = places.with(monster.place);
                    continue;
                }
                (Some(chosen), _) => chosen,
                (None, None) => self.choose(monster, exits.onward(monster.heading), luck),
            };
            (monster.place, monster.heading) = (self.field.stride(monster.place, way), Some(way));
            places = places.with(monster.place);
        }
        places
    }

    /// Picks one of `moves`, which is not empty.
    #[inline(always)]
    fn choose(self, monster: &Monster, moves: Exits, luck: Luck) -> Direction {
        let luck = luck.of(monster);
        match self.plan(monster, moves) {
            Plan::Certain(way) => way,
            Plan::Likely(way) if !luck.is_multiple_of(WHIM) => way,
            _ => moves.nth_wrapping(luck / WHIM),
        }
    }

    #[inline(always)]
    pub(super) fn plan(self, monster: &Monster, moves: Exits) -> Plan {
        match self.scent.trail() {
            _ if monster.is_harmless() => Plan::Wander,
            Some(trail) => Plan::Certain(along(trail, self.field, monster.place, moves)),
            None => Plan::Likely(towards(self.aim(monster), moves)),
        }
    }

    /// How far right and down from a monster the point is that it aims at. The point may lie in a
    /// wall or outside the maze.
    #[inline(always)]
    fn aim(self, monster: &Monster) -> (i32, i32) {
        let ((x, y), (pacman_x, pacman_y)) = (point(monster.place), point(self.state.pacman));
        let (dx, dy) = (pacman_x - x, pacman_y - y);
        let lead = || LEADS[self.state.heading.map_or(4, |heading| heading as usize)];
        let is_near = || dx * dx + dy * dy <= NEAR * NEAR;
        match monster.character {
            Character::Ambusher => (dx + lead().0, dy + lead().1),
            Character::Flanker if !is_near() => {
                // The lead is turned a quarter, to the side of his path that the monster is on.
                let (lead_x, lead_y) = lead();
                let is_clockwise = lead_y * dx >= lead_x * dy;
                if is_clockwise { (dx - lead_y, dy + lead_x) } else { (dx + lead_y, dy - lead_x) }
            }
            Character::Shy if is_near() => {
                let maze = &self.field.maze;
                let far_end = |at, side: usize| if 2 * at < side as i32 { side as i32 } else { -1 };
                (far_end(pacman_x, maze.width()) - x, far_end(pacman_y, maze.height()) - y)
            }
            _ => (dx, dy),
        }
    }
}

#[cold]
#[inline(never)]
fn move_on_border(
    field: &Field,
    state: &State,
    scent: &Scent,
    monster: &mut Monster,
    luck: Luck,
    chosen: Option<Direction>,
) {
    let moves = field.legal_moves(monster);
    if !moves.is_empty() {
        let way =
            chosen.unwrap_or_else(|| Hunt { field, state, scent }.choose(monster, moves, luck));
        (monster.place, monster.heading) = (field.follow(monster.place, way), Some(way));
    }
}

/// Of the tiles one step away, the nearest to a target is the one most in its direction.
#[inline(always)]
fn towards((dx, dy): (i32, i32), moves: Exits) -> Direction {
    // For each set of moves and each direction: the direction's number, which breaks ties and can
    // be read back from the best rank, plus a penalty if it is not in the set.
    static BASE_RANKS: [[i32; 4]; 16] = {
        let mut table = [[0; 4]; 16];
        let mut entry = 0;
        while entry < 16 * 4 {
            let (moves, way) = (entry / 4, entry % 4);
            table[moves][way] = way as i32 + if (moves >> way) & 1 == 1 { 0 } else { 1 << 16 };
            entry += 1;
        }
        table
    };
    let [up, left, down, right] = BASE_RANKS[moves.index()];
    let best = (up + 4 * dy).min(left + 4 * dx).min(down - 4 * dy).min(right - 4 * dx);
    Direction::from_number(best as u32)
}

/// The first of the moves that leave the shortest path to Pac-Man.
#[cold]
fn along(trail: &Distances, field: &Field, from: Place, moves: Exits) -> Direction {
    let distance = |&way: &_| trail.to(field.follow(from, way).position());
    moves.iter().min_by_key(distance).unwrap_or(Direction::Up)
}

#[inline]
fn point(place: Place) -> (i32, i32) {
    (place.position().x as i32, place.position().y as i32)
}

impl Luck {
    #[inline]
    fn of(self, monster: &Monster) -> u32 {
        let identity = u64::from(monster.identity);
        let word = if self.is_independent {
            numbered_word(self.word, identity)
        } else {
            self.word.wrapping_mul(GOLDEN_RATIO).wrapping_mul(2 * identity + 1)
        };
        (word >> 32) as u32
    }
}

impl Plan {
    /// The share of all random numbers for which [`Hunt::choose`] gives `way`, one of `moves`.
    #[inline]
    pub(super) fn probability(self, way: Direction, moves: Exits) -> f64 {
        let at_random = || 1.0 / moves.len() as f64;
        let whim = 1.0 / f64::from(WHIM);
        match self {
            Self::Certain(planned) => f64::from(way == planned),
            Self::Likely(planned) => f64::from(way == planned) * (1.0 - whim) + whim * at_random(),
            Self::Wander => at_random(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::Spot;
    use crate::pacman::phase::Phase;
    use crate::pacman::{Config, Game};

    fn target(number: usize, at: (usize, usize), heading: Direction) -> (i32, i32) {
        let Phase { field, mut state, scent, .. } = Game::new(Config::default(), 0).phase;
        (state.pacman, state.heading) = (field.place(Spot::new(10, 30)), Some(heading));
        let monster = Monster::new(number, field.place(Spot::new(at.0, at.1)));
        let (dx, dy) = Hunt { field: &field, state: &state, scent: &scent }.aim(&monster);
        (at.0 as i32 + dx, at.1 as i32 + dy)
    }

    #[test]
    fn the_chaser_aims_at_pacman() {
        assert_eq!(target(0, (1, 1), Direction::Up), (10, 30));
    }

    #[test]
    fn the_ambusher_aims_ahead_of_him() {
        assert_eq!(target(1, (1, 1), Direction::Up), (10, 25));
        assert_eq!(target(1, (1, 1), Direction::Right), (15, 30));
    }

    #[test]
    fn the_flanker_aims_at_its_own_side_of_his_path_until_it_is_near() {
        assert_eq!(target(2, (1, 1), Direction::Up), (5, 30));
        assert_eq!(target(2, (20, 1), Direction::Up), (15, 30));
        assert_eq!(target(2, (10, 22), Direction::Left), (10, 25));
        assert_eq!(target(2, (10, 38), Direction::Left), (10, 35));
        assert_eq!(target(2, (10, 23), Direction::Left), (10, 30));
    }

    #[test]
    fn the_shy_one_retreats_when_it_is_near() {
        assert_eq!(target(3, (18, 30), Direction::Up), (10, 30));
        assert_eq!(target(3, (17, 30), Direction::Up), (40, -1));
    }
}
