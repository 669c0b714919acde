//! Characters and colours. Everything differs in more than colour, so that none is needed.

use fliperama::maze::{Direction, Tile};
use fliperama::pacman::{Character, Game, Monster, WARNING_STEPS};
use ratatui_core::style::{Color, Style};

use crate::common::capabilities::{Capabilities, Colors};
use crate::common::lang::without_accents;

pub type Glyph = (char, Style);

/// A colour as `(one of the basic eight, one of the 256)`.
type Ink = (u8, u8);

const BLACK: Ink = (0, 16);
const TEXT: Ink = (7, 252);
const LABEL: Ink = (7, 245);
const WALL: Ink = (4, 33);
const FRUIT: Ink = (7, 223);
const PACMAN: Ink = (3, 226);
const INVINCIBLE: Ink = (2, 46);
const WARNING: Ink = (7, 231);
const HARMLESS: Ink = (4, 111);

#[derive(Clone, Copy)]
pub struct Theme(pub Capabilities);

impl Theme {
    fn ink(self, ink: Ink) -> Style {
        let pick = |(basic, extended): Ink| {
            Color::Indexed(if self.0.colors == Colors::Basic { basic } else { extended })
        };
        match self.0.colors {
            Colors::None => Style::new(),
            // Black behind everything keeps yellow readable on a light terminal.
            _ => Style::new().fg(pick(ink)).bg(pick(BLACK)),
        }
    }

    fn either<T>(self, unicode: T, ascii: T) -> T {
        if self.0.unicode { unicode } else { ascii }
    }

    pub fn text(self) -> Style {
        self.ink(TEXT)
    }

    pub fn label(self) -> Style {
        self.ink(LABEL)
    }

    pub fn wall(self) -> Style {
        // A tint tells the inside of a wall from a corridor that has been eaten bare.
        let is_tinted = self.0.colors == Colors::Extended;
        if is_tinted { self.ink(WALL).bg(Color::Indexed(17)) } else { self.ink(WALL) }
    }

    /// Words as the terminal can show them.
    pub fn spell(self, words: &str) -> String {
        if self.0.unicode {
            return words.to_owned();
        }
        without_accents(words).chars().map(|c| if c.is_ascii() { c } else { '?' }).collect()
    }

    pub fn fruit(self, tile: Tile) -> Option<Glyph> {
        match tile {
            Tile::Fruit => Some((self.either('·', '.'), self.ink(FRUIT))),
            Tile::SpecialFruit => Some((self.either('●', 'o'), self.ink(FRUIT).bold())),
            Tile::Floor | Tile::Wall => None,
        }
    }

    pub fn pacman(self, game: &Game) -> Glyph {
        let style = match game.invincible_steps() {
            _ if game.is_over() => self.ink(PACMAN).bold().underlined(),
            0 => self.ink(PACMAN).bold(),
            left if is_flashing(left) => self.ink(WARNING).bold().underlined(),
            _ => self.invincible().reversed(),
        };
        ('@', style)
    }

    pub fn invincible(self) -> Style {
        self.ink(INVINCIBLE).bold()
    }

    pub fn warning(self) -> Style {
        self.ink(WARNING).bold().reversed()
    }

    pub fn monster(self, monster: &Monster) -> Glyph {
        if monster.is_harmless() {
            let letter = if is_flashing(monster.harmless_steps()) { 'W' } else { 'w' };
            return (letter, self.ink(HARMLESS).bold());
        }
        let ink = match monster.character() {
            Character::Ambusher => (5, 213),
            Character::Flanker => (6, 51),
            Character::Shy => (1, 208),
            _ => (1, 196),
        };
        ('M', self.ink(ink).bold().reversed())
    }

    pub fn arrow(self, direction: Direction) -> char {
        self.either(['↑', '←', '↓', '→'], ['^', '<', 'v', '>'])[direction as usize]
    }

    pub fn gauge(self) -> &'static str {
        self.either("■", "=")
    }
}

/// Two steps on and two off, while a timer is running out.
fn is_flashing(steps_left: u32) -> bool {
    steps_left <= WARNING_STEPS && steps_left.div_ceil(2).is_multiple_of(2)
}
