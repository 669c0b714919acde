//! The trail that leads the monsters to a Pac-Man who stands still.

use crate::pacman::Monster;
use crate::pacman::engine::field::Field;
use crate::pacman::engine::place::Place;

/// After Pac-Man has stood still for this many steps, the monsters take shortest paths to him.
pub const STILL_STEPS: u32 = 40;

/// Aiming in a straight line is cheap, but can lead round and round one wall. So once Pac-Man has
/// stood still for a while, the maze is measured from him, once, and monsters take shortest paths.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scent {
    /// At most [`STILL_STEPS`].
    pub(crate) still_steps: u32,
    /// How often this game has measured, in all of its phases.
    pub(crate) searches: u32,
}

impl Scent {
    #[inline]
    pub(crate) fn note_step(&mut self, has_moved: bool) {
        self.still_steps = if has_moved { 0 } else { (self.still_steps + 1).min(STILL_STEPS) };
    }

    /// Measures the trail if one of the monsters needs it for its next move.
    #[inline]
    pub(crate) fn prepare(&mut self, field: &mut Field, pacman: Place, monsters: &[Monster]) {
        if self.is_strong() {
            self.measure(field, pacman, monsters);
        }
    }

    #[cold]
    fn measure(&mut self, field: &mut Field, pacman: Place, monsters: &[Monster]) {
        // A monster that an earlier trail did not reach is walled off for good.
        let may_reach =
            |monster: &Monster| !field.has_trail() || field.steps_to(monster.place).is_some();
        let needs_it = |monster: &Monster| {
            !monster.is_harmless() && field.legal_moves(monster).len() > 1 && may_reach(monster)
        };
        if field.steps_to(pacman) != Some(0) && monsters.iter().any(needs_it) {
            self.searches = self.searches.saturating_add(1);
            field.lay_trail(pacman);
        }
    }

    /// Whether he has stood still for long enough. After [`prepare`](Self::prepare), the field's trail
    /// then leads to him from every monster that has a choice.
    #[inline]
    pub(crate) fn is_strong(&self) -> bool {
        self.still_steps == STILL_STEPS
    }
}

impl PartialEq for Scent {
    fn eq(&self, other: &Self) -> bool {
        self.still_steps == other.still_steps
    }
}

impl Eq for Scent {}

#[cfg(test)]
mod tests {
    use crate::pacman::{Config, Game};

    fn is_measured(maze: &str) -> bool {
        let mut game = Game::new(Config::default().with_maze(maze.parse().unwrap()), 0);
        (0..50).for_each(|_| _ = game.step(None));
        game.phase.field.has_trail()
    }

    #[test]
    fn a_monster_that_is_walled_off_costs_one_search() {
        let maze = "%P %G  %\n%%.%   %\n%%%%   %\n%%%%%%%%".parse().unwrap();
        let mut game = Game::new(Config::default().with_maze(maze), 0);
        for key in [crate::maze::Direction::Right, crate::maze::Direction::Left].repeat(5) {
            (0..50).for_each(|_| _ = game.step(Some(key)));
        }
        assert_eq!(game.phase.scent.searches, 1);
    }

    #[test]
    fn no_search_runs_when_no_monster_would_use_it() {
        assert!(!is_measured("%P.%"));
        assert!(!is_measured("%P.%G%"));
        assert!(!is_measured("%P.% G  %"));
        assert!(is_measured("%P.%G  %\n%%%%   %\n%%%%   %"));
    }
}
