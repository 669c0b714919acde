//! Monsters, and how each chooses its way: its mode, then its target, then a direction.

use crate::maze::{Direction, Distances, Exits, Maze, Position, Spot, Track};

/// How many tiles from Pac-Man the ambusher and the flanker aim.
const LEAD: isize = 5;
/// Within this many tiles the flanker closes in, and the shy one retreats.
const NEAR: isize = 7;
/// A hunting monster takes a random way at one junction in this many, so it keeps to no loop.
const WHIM: u32 = 8;

/// How a monster hunts.
///
/// At a junction it takes the way that leads, in a straight line, nearest to its target; one time
/// in eight it takes a random way instead. If Pac-Man stands still for 40 steps, every monster takes
/// the shortest path to him. None turns back, except at a dead end.
///
/// ```
/// use fliperama::pacman::{Character, Config, Game};
///
/// let game = Game::new(Config::default(), 0);
/// assert_eq!(game.monsters()[0].character(), Character::Chaser);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Character {
    /// Aims at Pac-Man.
    Chaser,
    /// Aims five tiles ahead of him.
    Ambusher,
    /// Aims five tiles to the side of his path, and at him once it is within seven.
    Flanker,
    /// Aims at him from afar, but within seven tiles makes for the farthest corner.
    Shy,
}

/// One monster, as [`Game::monsters`](super::Game::monsters) shows it.
///
/// ```
/// use fliperama::pacman::{Config, Game};
///
/// let game = Game::new(Config::default(), 0);
/// for monster in game.monsters() {
///     assert!(!monster.is_harmless() && monster.position() != game.position());
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Monster {
    pub(super) spot: Spot,
    heading: Option<Direction>,
    character: Character,
    pub(super) harmless_steps: u16,
    /// Gives the monster luck of its own, whatever its place in the list.
    identity: u16,
}

/// What the monsters know in one step.
pub(super) struct Hunt<'a> {
    pub(super) pacman: Spot,
    pub(super) pacman_heading: Option<Direction>,
    pub(super) trail: Option<&'a Distances>,
    /// The step's one random word.
    pub(super) luck: u64,
    pub(super) is_independent: bool,
}

impl Monster {
    /// The phase's monster of this number. Characters are dealt in turn.
    #[inline]
    pub(super) fn new(number: usize, spot: Spot) -> Self {
        use Character::{Ambusher, Chaser, Flanker, Shy};
        let character = [Chaser, Ambusher, Flanker, Shy][number % 4];
        Self { spot, heading: None, character, harmless_steps: 0, identity: number as u16 }
    }

    /// The tile that it is on.
    #[inline]
    pub fn position(&self) -> Position {
        self.spot.position()
    }

    /// The direction of its last move, or `None` before its first.
    #[inline]
    pub fn heading(&self) -> Option<Direction> {
        self.heading
    }

    /// How it hunts.
    #[inline]
    pub fn character(&self) -> Character {
        self.character
    }

    /// Whether it is harmless, and so wanders at random.
    #[inline]
    pub fn is_harmless(&self) -> bool {
        self.harmless_steps > 0
    }

    /// For how many of the coming steps it stays harmless.
    #[inline]
    pub fn harmless_steps(&self) -> u32 {
        self.harmless_steps.into()
    }

    /// Moves one tile, unless it is walled in.
    #[inline]
    pub(super) fn advance(&mut self, track: &Track, hunt: &Hunt) {
        match track.inner_exits(self.spot).forced(self.heading) {
            Some(way) => (self.spot, self.heading) = (self.spot.moved(way), Some(way)),
            None => self.advance_by_choice(track, hunt),
        }
    }

    #[inline(never)]
    fn advance_by_choice(&mut self, track: &Track, hunt: &Hunt) {
        let (exits, follow) = track.ways(self.spot);
        let onward = exits.onward(self.heading);
        if onward.is_empty() {
            return;
        }
        let luck = self.own_luck(hunt);
        let at_random = || onward.iter().nth((luck / WHIM) as usize % onward.len());
        let way = match hunt.trail {
            _ if self.is_harmless() => at_random(),
            Some(trail) => onward.iter().min_by_key(|&way| trail.to(follow(way).position())),
            None if luck.is_multiple_of(WHIM) => at_random(),
            None => Some(self.towards(self.target(&track.maze, hunt), onward)),
        };
        if let Some(way) = way {
            (self.spot, self.heading) = (follow(way), Some(way));
        }
    }

    /// Of the tiles one step away, the nearest to a target is the one most in its direction.
    #[inline]
    fn towards(&self, (target_x, target_y): (isize, isize), onward: Exits) -> Direction {
        let (x, y) = point(self.spot);
        // The direction rides in the low bits, which breaks ties and spares the branches.
        let rank = |way: Direction| {
            let (dx, dy) = way.offset();
            let loss = dx * (x - target_x) + dy * (y - target_y);
            if onward.contains(way) { loss << 2 | way as isize } else { isize::MAX }
        };
        let best = Direction::ALL.into_iter().map(rank).fold(isize::MAX, isize::min);
        Direction::ALL[(best & 3) as usize]
    }

    /// Stirs the monster's identity into the step's random word.
    fn own_luck(&self, &Hunt { luck, is_independent, .. }: &Hunt) -> u32 {
        if is_independent {
            return (crate::rng::Rng::new(luck.wrapping_add(self.identity.into())).word() >> 32)
                as u32;
        }
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        let multiplier = GOLDEN_RATIO.wrapping_mul(2 * u64::from(self.identity) + 1);
        (luck.wrapping_mul(multiplier) >> 32) as u32
    }

    /// The point that it makes for, which may lie in a wall or outside the maze.
    fn target(&self, maze: &Maze, hunt: &Hunt) -> (isize, isize) {
        let ((x, y), (pacman_x, pacman_y)) = (point(self.spot), point(hunt.pacman));
        let (ahead_x, ahead_y) = hunt.pacman_heading.map_or((0, 0), Direction::offset);
        let is_near = || (x - pacman_x).pow(2) + (y - pacman_y).pow(2) <= NEAR * NEAR;
        match self.character {
            Character::Ambusher => (pacman_x + LEAD * ahead_x, pacman_y + LEAD * ahead_y),
            Character::Flanker if !is_near() => {
                let (side_x, side_y) = (-ahead_y, ahead_x);
                let is_on_that_side = side_x * (x - pacman_x) + side_y * (y - pacman_y) >= 0;
                let lead = if is_on_that_side { LEAD } else { -LEAD };
                (pacman_x + lead * side_x, pacman_y + lead * side_y)
            }
            Character::Shy if is_near() => {
                let far_end =
                    |at, side: usize| if 2 * at < side as isize { side as isize } else { -1 };
                (far_end(pacman_x, maze.width()), far_end(pacman_y, maze.height()))
            }
            _ => (pacman_x, pacman_y),
        }
    }
}

fn point(spot: Spot) -> (isize, isize) {
    (spot.x() as isize, spot.y() as isize)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn target(number: usize, at: (usize, usize), heading: Direction) -> (isize, isize) {
        let maze = Maze::generate(40, 40, 0).unwrap();
        let pacman = Spot::new(10, 30);
        let hunt = Hunt {
            pacman,
            pacman_heading: Some(heading),
            trail: None,
            luck: 0,
            is_independent: false,
        };
        Monster::new(number, Spot::new(at.0, at.1)).target(&maze, &hunt)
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
