//! A game's monsters.

use super::game::flp_pacman;
use crate::ffi::boundary::{Fallible, enum_in, guard, no_such};
use crate::ffi::geometry::{flp_direction, flp_position};
use crate::ffi::opaque::get;
use crate::ffi::status::flp_status;
use crate::pacman::{Character, Game, Monster};

/// How a monster hunts. None turns back, except at a dead end.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum flp_character {
    /// Aims at Pac-Man.
    FLP_CHARACTER_CHASER = 0,
    /// Aims ahead of him.
    FLP_CHARACTER_AMBUSHER = 1,
    /// Aims to the side of his path, and at him once it is near.
    FLP_CHARACTER_FLANKER = 2,
    /// Aims at him from afar, and retreats when it is near.
    FLP_CHARACTER_SHY = 3,
}

impl flp_character {
    pub(super) fn read(number: i32) -> Fallible<Character> {
        use Character::{Ambusher, Chaser, Flanker, Shy};
        enum_in(number, &[Chaser, Ambusher, Flanker, Shy], "flp_character")
    }
}

impl From<Character> for flp_character {
    fn from(character: Character) -> Self {
        match character {
            Character::Chaser => Self::FLP_CHARACTER_CHASER,
            Character::Ambusher => Self::FLP_CHARACTER_AMBUSHER,
            Character::Flanker => Self::FLP_CHARACTER_FLANKER,
            Character::Shy => Self::FLP_CHARACTER_SHY,
        }
    }
}

unsafe fn get_of_monster<T>(
    game: *const flp_pacman,
    index: usize,
    out: *mut T,
    read: impl FnOnce(&Monster) -> T,
) -> Fallible {
    get(game, out, |game| monster_at(game.0.game(), index).map(read))
}

pub(super) fn monster_at(game: &Game, index: usize) -> Fallible<&Monster> {
    let monsters = game.monsters();
    let missing = || no_such(message!("monstro", "monster"), index, monsters.len());
    monsters.get(index).ok_or_else(missing)
}

/// How many monsters this phase has. Each keeps its index, from 0, throughout the phase; an index
/// past the last gives FLP_INVALID_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_monster_count(
    game: *const flp_pacman,
    count: *mut usize,
) -> flp_status {
    guard(|| get(game, count, |game| Ok(game.0.game().monsters().len())))
}

/// Where a monster is.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_monster_position(
    game: *const flp_pacman,
    index: usize,
    position: *mut flp_position,
) -> flp_status {
    guard(|| get_of_monster(game, index, position, |monster| monster.position().into()))
}

/// The direction of a monster's last move, or FLP_DIRECTION_NONE before its first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_monster_heading(
    game: *const flp_pacman,
    index: usize,
    heading: *mut flp_direction,
) -> flp_status {
    guard(|| get_of_monster(game, index, heading, |monster| monster.heading().into()))
}

/// How a monster hunts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_monster_character(
    game: *const flp_pacman,
    index: usize,
    character: *mut flp_character,
) -> flp_status {
    guard(|| get_of_monster(game, index, character, |monster| monster.character().into()))
}

/// For how many of the coming steps a monster stays harmless: 0 if it is dangerous.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_monster_harmless_steps(
    game: *const flp_pacman,
    index: usize,
    steps: *mut u32,
) -> flp_status {
    guard(|| get_of_monster(game, index, steps, Monster::harmless_steps))
}

/// In how many steps out of 100 the monsters move in this phase.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_monster_speed(
    game: *const flp_pacman,
    percent: *mut u32,
) -> flp_status {
    guard(|| get(game, percent, |game| Ok(game.0.game().monster_speed())))
}

/// In how many of the next `steps` steps the monsters move, if the phase lasts that long.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_pacman_monster_moves_within(
    game: *const flp_pacman,
    steps: u32,
    moves: *mut u32,
) -> flp_status {
    guard(|| get(game, moves, |game| Ok(game.0.game().monster_moves_within(steps))))
}
