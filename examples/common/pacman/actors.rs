//! Pac-Man and the monsters as the view and the map both show them.

use fliperama::maze::Position;
use fliperama::pacman::{Capture, Game};

use super::theme::{Glyph, Ink, Theme};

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
    /// With a `capture`, Pac-Man is shown where it happened, and the captor is the last monster.
    pub fn new(game: &Game, capture: Option<Capture>, theme: Theme) -> Self {
        let mut monsters: Vec<_> = game.monsters().iter().enumerate().collect();
        monsters.sort_by_key(|(_, monster)| !monster.is_harmless());
        // After a lost life the others are back at their starts, which is not where they were.
        monsters
            .retain(|&(index, _)| capture.is_none_or(|it| game.is_over() && index != it.monster()));
        let others = monsters.into_iter().map(|(_, monster)| Actor {
            position: monster.position(),
            glyph: theme.monster(monster),
            ink: if monster.is_harmless() { Ink::HARMLESS } else { Ink::of(monster.character()) },
        });
        let captor = capture.map(|capture| Actor {
            position: capture.position(),
            glyph: theme.dangerous(capture.character()),
            ink: Ink::of(capture.character()),
        });
        let (position, glyph) = match capture {
            Some(capture) => (capture.position(), theme.caught_pacman()),
            None => (game.position(), theme.pacman(game)),
        };
        let pacman = Actor { position, glyph, ink: Ink::PACMAN };
        Self { pacman, monsters: others.chain(captor).collect() }
    }
}
