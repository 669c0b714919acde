//! A monster: where it is, how it hunts, and whether it is harmless.

pub(super) mod aim;
pub(super) mod hunt;
pub(super) mod scent;

use crate::maze::{Direction, Position, Spot};
use crate::pacman::MonsterSetup;
use crate::pacman::engine::place::Place;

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
    /// Aims at him from afar, but within seven tiles heads for the farthest corner.
    Shy,
}

impl Character {
    /// The red, green and blue that every front draws it in. A terminal of 256 colours has them all.
    pub fn rgb(self) -> [u8; 3] {
        match self {
            Self::Chaser => [255, 0, 0],
            Self::Ambusher => [255, 135, 255],
            Self::Flanker => [0, 255, 255],
            Self::Shy => [255, 135, 0],
        }
    }

    /// Characters are given to a phase's monsters in turn.
    #[inline]
    pub(super) fn of_monster(number: usize) -> Self {
        [Self::Chaser, Self::Ambusher, Self::Flanker, Self::Shy][number % 4]
    }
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
    pub(super) place: Place,
    pub(super) heading: Option<Direction>,
    pub(super) character: Character,
    pub(super) harmless_steps: u8,
    /// Where it returns to when Pac-Man loses a life.
    pub(super) start: Spot,
    /// Gives the monster luck of its own, whatever its place in the list.
    pub(super) identity: u16,
}

impl Monster {
    /// The phase's monster of this number, at its start.
    #[inline]
    pub(super) fn new(number: usize, place: Place) -> Self {
        let character = Character::of_monster(number);
        let identity = number as u16;
        Self { place, heading: None, character, harmless_steps: 0, start: place.spot(), identity }
    }

    pub(super) fn setup(&self) -> MonsterSetup {
        MonsterSetup {
            position: self.position(),
            start: self.start.position(),
            heading: self.heading,
            character: self.character,
            harmless_steps: self.harmless_steps(),
        }
    }

    /// The tile that it is on.
    #[inline]
    pub fn position(&self) -> Position {
        self.place.position()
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
}
