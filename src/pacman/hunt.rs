//! How a monster chooses its way: it makes a plan, and luck may overrule the plan.

use super::field::Field;
use super::phase::State;
use super::scent::Scent;
use super::{Character, Monster};
use crate::maze::{Direction, Distances, Exits, Spot};
use crate::rng::{GOLDEN_RATIO, numbered_word};

/// How many tiles from Pac-Man the ambusher and the flanker aim.
const LEAD: isize = 5;
/// Within this many tiles the flanker closes in, and the shy one retreats.
const NEAR: isize = 7;
/// A hunting monster takes a random way at one junction in this many, so that it leaves any loop.
const WHIM: u32 = 8;

/// What the monsters know in one step.
pub(super) struct Hunt<'a> {
    field: &'a Field,
    pub(super) pacman: Spot,
    pacman_heading: Option<Direction>,
    scent: &'a Scent,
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

impl<'a> Hunt<'a> {
    #[inline]
    pub(super) fn new(field: &'a Field, state: &State, scent: &'a Scent) -> Self {
        Self { field, pacman: state.pacman, pacman_heading: state.heading, scent }
    }

    /// Moves a monster one tile by its own choice, unless it is walled in.
    #[inline]
    pub(super) fn advance(&self, monster: &mut Monster, luck: Luck) {
        // Most moves follow a corridor, and need no plan.
        match self.field.inner_exits(monster.spot).forced(monster.heading) {
            Some(way) => (monster.spot, monster.heading) = (monster.spot.moved(way), Some(way)),
            None => self.advance_by_plan(monster, luck),
        }
    }

    #[inline(never)]
    fn advance_by_plan(&self, monster: &mut Monster, luck: Luck) {
        let moves = self.field.legal_moves(monster);
        if let Some(way) = self.plan(monster, moves).pick(moves, luck.of(monster)) {
            self.send(monster, way);
        }
    }

    /// Moves a monster one tile in an open direction.
    #[inline]
    pub(super) fn send(&self, monster: &mut Monster, way: Direction) {
        let (_, follow) = self.field.ways(monster.spot);
        (monster.spot, monster.heading) = (follow(way), Some(way));
    }

    #[inline]
    pub(super) fn plan(&self, monster: &Monster, moves: Exits) -> Plan {
        match self.scent.trail() {
            _ if monster.is_harmless() || moves.is_empty() => Plan::Wander,
            Some(trail) => Plan::Certain(self.along(trail, monster.spot, moves)),
            None => Plan::Likely(towards(self.target(monster), monster.spot, moves)),
        }
    }

    /// The first of the moves that leave the shortest path to Pac-Man.
    #[cold]
    fn along(&self, trail: &Distances, from: Spot, moves: Exits) -> Direction {
        let distance = |&way: &_| trail.to(self.field.maze.beyond(from, way).position());
        moves.iter().min_by_key(distance).unwrap_or(Direction::Up)
    }

    /// The point that a monster aims at, which may lie in a wall or outside the maze.
    #[inline]
    fn target(&self, monster: &Monster) -> (isize, isize) {
        let ((x, y), (pacman_x, pacman_y)) = (point(monster.spot), point(self.pacman));
        let (ahead_x, ahead_y) = self.pacman_heading.map_or((0, 0), Direction::offset);
        let is_near = || (x - pacman_x).pow(2) + (y - pacman_y).pow(2) <= NEAR * NEAR;
        match monster.character {
            Character::Ambusher => (pacman_x + LEAD * ahead_x, pacman_y + LEAD * ahead_y),
            Character::Flanker if !is_near() => {
                let (side_x, side_y) = (-ahead_y, ahead_x);
                let is_on_that_side = side_x * (x - pacman_x) + side_y * (y - pacman_y) >= 0;
                let lead = if is_on_that_side { LEAD } else { -LEAD };
                (pacman_x + lead * side_x, pacman_y + lead * side_y)
            }
            Character::Shy if is_near() => {
                let maze = &self.field.maze;
                let far_end =
                    |at, side: usize| if 2 * at < side as isize { side as isize } else { -1 };
                (far_end(pacman_x, maze.width()), far_end(pacman_y, maze.height()))
            }
            _ => (pacman_x, pacman_y),
        }
    }
}

/// Of the tiles one step away, the nearest to a target is the one most in its direction.
#[inline]
fn towards((target_x, target_y): (isize, isize), from: Spot, moves: Exits) -> Direction {
    let (x, y) = point(from);
    // The two low bits of a rank hold the direction. That breaks ties, and needs no branch.
    let rank = |way: Direction| {
        let (dx, dy) = way.offset();
        let loss = dx * (x - target_x) + dy * (y - target_y);
        if moves.contains(way) { (loss << 2) | way as isize } else { isize::MAX }
    };
    let best = Direction::ALL.into_iter().map(rank).fold(isize::MAX, isize::min);
    Direction::ALL[(best & 3) as usize]
}

#[inline]
fn point(spot: Spot) -> (isize, isize) {
    (spot.x() as isize, spot.y() as isize)
}

impl Luck {
    #[inline]
    fn of(self, monster: &Monster) -> u32 {
        let identity = u64::from(monster.identity);
        let word = if self.is_independent {
            numbered_word(self.word, identity)
        } else {
            self.word.wrapping_mul(GOLDEN_RATIO.wrapping_mul(2 * identity + 1))
        };
        (word >> 32) as u32
    }
}

impl Plan {
    /// The move that a random number leads to, or `None` if there are no moves.
    #[inline]
    fn pick(self, moves: Exits, luck: u32) -> Option<Direction> {
        match self {
            Self::Certain(way) => Some(way),
            Self::Likely(way) if !luck.is_multiple_of(WHIM) => Some(way),
            _ => moves.iter().nth(((luck / WHIM) as usize).checked_rem(moves.len())?),
        }
    }

    /// The share of all random numbers for which [`pick`](Self::pick) gives `way`, one of `moves`.
    #[inline]
    pub(super) fn probability(self, way: Direction, moves: Exits) -> f64 {
        let (planned, wandering) = match self {
            Self::Certain(planned) => (Some(planned), 0.0),
            Self::Likely(planned) => (Some(planned), 1.0 / f64::from(WHIM)),
            Self::Wander => (None, 1.0),
        };
        wandering / moves.len() as f64 + if planned == Some(way) { 1.0 - wandering } else { 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn target(number: usize, at: (usize, usize), heading: Direction) -> (isize, isize) {
        let field = Field::new(crate::maze::Maze::generate(40, 40, 0).unwrap());
        let (pacman, pacman_heading) = (Spot::new(10, 30), Some(heading));
        let hunt = Hunt { field: &field, pacman, pacman_heading, scent: &Scent::default() };
        hunt.target(&Monster::new(number, Spot::new(at.0, at.1)))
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
