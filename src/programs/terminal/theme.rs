//! Characters and colours. Everything differs in more than colour, so no colour is needed.

use fliperama::maze::{Direction, Tile};
use fliperama::pacman::{Character, Game, Monster, WARNING_STEPS};
use ratatui_core::style::{Color, Style};

use crate::programs::terminal::capabilities::{Capabilities, Colors};
use crate::programs::text::without_accents;

pub type Glyph = (char, Style);

/// A colour as `(one of the basic eight, one of the 256)`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ink(u8, u8);

impl Ink {
    pub const BLACK: Self = Self(0, 16);
    const TEXT: Self = Self(7, 252);
    const LABEL: Self = Self(7, 245);
    const WALL: Self = Self(4, 33);
    const INSIDE_WALL: Self = Self(4, 17);
    pub const FRUIT: Self = Self(7, 223);
    pub const PACMAN: Self = Self(3, 226);
    const INVINCIBLE: Self = Self(2, 46);
    const WARNING: Self = Self(7, 231);
    pub const HARMLESS: Self = Self(4, 111);

    // The map is made of solid squares. As in the view, its corridors are darker than its walls.
    pub const MAP_WALL: Self = Self(4, 19);
    pub const MAP_WALL_IN_VIEW: Self = Self(4, 26);
    /// Fruit takes these two in turn. An even line would look like a wall, and this looks like dots.
    pub const MAP_FRUIT: [Self; 2] = [Self(7, 242), Self(7, 234)];
    pub const MAP_SPECIAL_FRUIT: Self = Self(7, 231);

    pub fn of(character: Character) -> Self {
        // Both palettes are cubes. The basic one has two levels a side, and the extended one six.
        let [red, green, blue] = character.rgb().map(|level| level.saturating_sub(55) / 40);
        let basic = red / 5 + 2 * (green / 5) + 4 * (blue / 5);
        Self(basic, 16 + 36 * red + 6 * green + blue)
    }
}

#[derive(Clone, Copy)]
pub struct Theme(pub Capabilities);

impl Theme {
    pub fn ink_on(self, ink: Ink, paper: Ink) -> Style {
        let pick = |Ink(basic, extended)| {
            Color::Indexed(if self.0.colors == Colors::Basic { basic } else { extended })
        };
        match self.0.colors {
            Colors::None => Style::new(),
            _ => Style::new().fg(pick(ink)).bg(pick(paper)),
        }
    }

    /// Black behind everything keeps yellow readable on a light terminal.
    fn ink(self, ink: Ink) -> Style {
        self.ink_on(ink, Ink::BLACK)
    }

    pub fn either<T>(self, unicode: T, ascii: T) -> T {
        if self.0.unicode { unicode } else { ascii }
    }

    /// Whether the map can be made of solid squares, which need the dark shades among 256 colours.
    pub fn has_squares(self) -> bool {
        self.0.unicode && self.0.colors == Colors::Extended
    }

    pub fn text(self) -> Style {
        self.ink(Ink::TEXT)
    }

    pub fn label(self) -> Style {
        self.ink(Ink::LABEL)
    }

    pub fn title(self) -> Style {
        self.ink(Ink::PACMAN).bold()
    }

    pub fn invincible(self) -> Style {
        self.ink(Ink::INVINCIBLE).bold()
    }

    pub fn warning(self) -> Style {
        self.ink(Ink::WARNING).bold().reversed()
    }

    pub fn wall(self) -> Style {
        // A tint tells the inside of a wall from a corridor that has been eaten bare.
        let is_tinted = self.0.colors == Colors::Extended;
        self.ink_on(Ink::WALL, if is_tinted { Ink::INSIDE_WALL } else { Ink::BLACK })
    }

    /// Labels as the terminal can show them.
    pub fn spell(self, labels: &str) -> String {
        if self.0.unicode {
            return labels.to_owned();
        }
        without_accents(labels).chars().map(|c| if c.is_ascii() { c } else { '?' }).collect()
    }

    /// The fruit on a tile, or a space.
    pub fn fruit(self, tile: Tile) -> Glyph {
        match tile {
            Tile::Fruit => (self.either('·', '.'), self.ink(Ink::FRUIT)),
            Tile::SpecialFruit => (self.either('●', 'o'), self.ink(Ink::FRUIT).bold()),
            Tile::Floor | Tile::Wall => (' ', self.text()),
        }
    }

    /// He is the only solid figure, so the eye finds him first.
    pub fn plain_pacman(self) -> Glyph {
        let style = self.ink_on(Ink::BLACK, Ink::PACMAN).bold();
        ('@', if self.0.colors == Colors::None { style.reversed() } else { style })
    }

    pub fn pacman(self, game: &Game) -> Glyph {
        match game.invincible_steps() {
            0 => self.plain_pacman(),
            left if is_flashing(left) => ('@', self.ink(Ink::WARNING).bold().underlined()),
            _ if self.0.colors == Colors::None => ('@', self.invincible()),
            _ => ('@', self.invincible().reversed()),
        }
    }

    pub fn caught_pacman(self) -> Glyph {
        ('X', self.title().reversed())
    }

    pub fn dangerous(self, character: Character) -> Glyph {
        let style = self.ink(Ink::of(character));
        ('M', if self.0.colors == Colors::None { style } else { style.bold() })
    }

    pub fn harmless(self) -> Glyph {
        ('w', self.ink(Ink::HARMLESS))
    }

    pub fn monster(self, monster: &Monster) -> Glyph {
        match monster.harmless_steps() {
            0 => self.dangerous(monster.character()),
            left if is_flashing(left) => ('W', self.harmless().1),
            _ => self.harmless(),
        }
    }

    pub fn arrow(self, direction: Direction) -> char {
        self.either(['↑', '←', '↓', '→'], ['^', '<', 'v', '>'])[direction as usize]
    }
}

/// Two steps on and two off, while a timer is running out.
fn is_flashing(steps_left: u32) -> bool {
    steps_left <= WARNING_STEPS && steps_left.div_ceil(2).is_multiple_of(2)
}
