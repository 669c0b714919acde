//! Where a hunting monster aims, and which way that leads it.

use crate::maze::{Direction, Exits, Maze};
use crate::pacman::Character;

/// A hunting monster takes a random way at one junction in this many, so that it leaves any loop.
pub(crate) const WHIM: u32 = 8;
/// How many tiles from Pac-Man the ambusher and the flanker aim.
const LEAD: i32 = 5;
/// Within this many tiles the flanker closes in, and the shy one retreats.
const NEAR: i32 = 7;

/// The lead for each heading of Pac-Man's: up, left, down, right, and none.
static LEADS: [(i32, i32); 5] = [(0, -LEAD), (-LEAD, 0), (0, LEAD), (LEAD, 0), (0, 0)];

/// How far right and down from a monster at `(x, y)` the point is that it aims at. The point may
/// lie in a wall or outside the maze.
#[inline(always)]
pub(crate) fn aim(
    character: Character,
    (x, y): (i32, i32),
    (pacman_x, pacman_y): (i32, i32),
    pacman_heading: Option<Direction>,
    maze: &Maze,
) -> (i32, i32) {
    let dx = pacman_x - x;
    let dy = pacman_y - y;
    let lead = || LEADS[pacman_heading.map_or(4, |heading| heading as usize)];
    let is_near = || dx * dx + dy * dy <= NEAR * NEAR;
    match character {
        Character::Ambusher => (dx + lead().0, dy + lead().1),
        Character::Flanker if !is_near() => {
            // The lead is turned a quarter, to the side of his path that the monster is on.
            let (lead_x, lead_y) = lead();
            let is_clockwise = lead_y * dx >= lead_x * dy;
            if is_clockwise { (dx - lead_y, dy + lead_x) } else { (dx + lead_y, dy - lead_x) }
        }
        Character::Shy if is_near() => {
            let far_end = |at, side: usize| if 2 * at < side as i32 { side as i32 } else { -1 };
            (far_end(pacman_x, maze.width()) - x, far_end(pacman_y, maze.height()) - y)
        }
        _ => (dx, dy),
    }
}

/// Of the tiles one step away, the nearest to a target is the one most in its direction.
#[inline(always)]
pub(crate) fn towards((dx, dy): (i32, i32), moves: Exits) -> Direction {
    // For each set of moves and each direction: the direction's number, which breaks ties and can
    // be read back from the best rank, plus a penalty if it is not in the set.
    static BASE_RANKS: [[i32; 4]; 16] = {
        let mut table = [[0; 4]; 16];
        let mut entry = 0;
        while entry < 16 * 4 {
            let moves = entry / 4;
            let way = entry % 4;
            table[moves][way] = way as i32 + if (moves >> way) & 1 == 1 { 0 } else { 1 << 16 };
            entry += 1;
        }
        table
    };
    let [up, left, down, right] = BASE_RANKS[moves.index()];
    let best = (up + 4 * dy).min(left + 4 * dx).min(down - 4 * dy).min(right - 4 * dx);
    Direction::from_number(best as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn target(number: usize, at: (i32, i32), heading: Direction) -> (i32, i32) {
        let maze = Maze::generate(40, 40, 0).unwrap();
        let (dx, dy) = aim(Character::of_monster(number), at, (10, 30), Some(heading), &maze);
        (at.0 + dx, at.1 + dy)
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
