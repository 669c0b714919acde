//! Pac-Man and the monsters as the view and the map both show them.

use fliperama::maze::Position;
use fliperama::pacman::Game;

use crate::programs::terminal::theme::{Glyph, Ink, Theme};

#[derive(Clone, Copy)]
pub struct Actor {
    pub position: Position,
    pub glyph: Glyph,
    /// Its colour on the map.
    pub ink: Ink,
}

pub struct Actors {
    pub pacman: Actor,
    /// In drawing order, so that a dangerous monster covers a harmless one.
    pub monsters: Vec<Actor>,
}

impl Actors {
    /// A game that is over shows its capture, and the captor is the last monster.
    pub fn new(game: &Game, theme: Theme) -> Self {
        let capture = game.capture().filter(|_| game.is_over());
        let mut monsters: Vec<_> = game.monsters().iter().enumerate().collect();
        let is_captor = |index| capture.is_some_and(|capture| capture.monster() == index);
        monsters.sort_by_key(|&(index, monster)| (is_captor(index), !monster.is_harmless()));
        let monsters = monsters.into_iter().map(|(_, monster)| Actor {
            position: monster.position(),
            glyph: theme.monster(monster),
            ink: if monster.is_harmless() { Ink::HARMLESS } else { Ink::of(monster.character()) },
        });
        let glyph = if capture.is_some() { theme.caught_pacman() } else { theme.pacman(game) };
        let pacman = Actor { position: game.position(), glyph, ink: Ink::PACMAN };
        Self { pacman, monsters: monsters.collect() }
    }
}
