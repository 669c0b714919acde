//! How a monster chooses its way: it makes a plan, and luck may overrule the plan.

use super::aim::{WHIM, aim, towards};
use super::scent::Scent;
use crate::maze::{Direction, Exits};
use crate::pacman::Monster;
use crate::pacman::engine::field::Field;
use crate::pacman::engine::phase::State;
use crate::pacman::engine::place::{Place, RoughSet};
use crate::rng::{GOLDEN_RATIO, numbered_word};

/// What the monsters know in one step.
#[derive(Clone, Copy)]
pub(crate) struct Hunt<'a> {
    pub(crate) field: &'a Field,
    pub(crate) state: &'a State,
    pub(crate) scent: &'a Scent,
}

/// The one random word of a step, from which each monster gets a number of its own.
#[derive(Clone, Copy)]
pub(crate) struct Luck {
    pub(crate) word: u64,
    pub(crate) draws: Draws,
}

/// Whether one random choice depends on another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Draws {
    Independent,
    /// The monsters' numbers are related, and later mazes depend on the play. Only a game that
    /// release 1.0, 1.1 or 1.2 stored has this rule.
    #[allow(dead_code, reason = "only a record can ask for it")]
    Shared,
}

/// What a monster means to do among its legal moves.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Plan {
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
    pub(crate) fn move_all(
        self,
        monsters: &mut [Monster],
        luck: Luck,
        chosen: impl Fn(usize) -> Option<Direction>,
    ) -> RoughSet {
        let exits_at = self.field.exit_reader();
        let mut places = RoughSet::default();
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
    pub(crate) fn plan(self, monster: &Monster, moves: Exits) -> Plan {
        match self.scent.is_strong() {
            _ if monster.is_harmless() => Plan::Wander,
            true => Plan::Certain(along(self.field, monster.place, moves)),
            false => {
                let at = point(monster.place);
                let pacman = point(self.state.pacman);
                let aim = aim(monster.character, at, pacman, self.state.heading, &self.field.maze);
                Plan::Likely(towards(aim, moves))
            }
        }
    }
}

/// It takes the parts of a [`Hunt`], so that the caller need not build one in memory for it.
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

/// The first of the moves that leave the shortest path to Pac-Man.
#[cold]
fn along(field: &Field, from: Place, moves: Exits) -> Direction {
    let distance = |&way: &_| field.steps_to(field.follow(from, way));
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
        let word = match self.draws {
            Draws::Independent => numbered_word(self.word, identity),
            Draws::Shared => self.word.wrapping_mul(GOLDEN_RATIO).wrapping_mul(2 * identity + 1),
        };
        (word >> 32) as u32
    }
}

impl Plan {
    /// The share of all random numbers for which [`Hunt::choose`] gives `way`, one of `moves`.
    #[inline]
    pub(crate) fn probability(self, way: Direction, moves: Exits) -> f64 {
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
    use crate::rng::Rng;

    /// When the first monster turns at random, how often the second does too.
    fn share_of_joint_whims(draws: Draws) -> f64 {
        let [first, second] = [0, 1].map(|n| Monster::new(n, Place::new(Spot::new(0, 0), 1)));
        let mut rng = Rng::new(0);
        let lucks = std::iter::repeat_with(|| Luck { word: rng.word(), draws });
        let has_whim = |luck: &Luck, monster| luck.of(monster).is_multiple_of(WHIM);
        let whims = lucks.filter(|luck| has_whim(luck, &first)).take(20_000);
        whims.filter(|luck| has_whim(luck, &second)).count() as f64 / 20_000.0
    }

    #[test]
    fn whims_go_together_as_often_as_the_documentation_says() {
        assert!((share_of_joint_whims(Draws::Shared) - 1.0 / 3.0).abs() < 0.01);
        assert!((share_of_joint_whims(Draws::Independent) - 1.0 / 8.0).abs() < 0.01);
    }
}
