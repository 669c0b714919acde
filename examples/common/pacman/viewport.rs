//! The part of the maze that is on screen, and signs at its edges for what is not.

use fliperama::maze::{Direction, Position, Tile};
use fliperama::pacman::Game;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;

use super::theme::{Glyph, Theme};
use super::walls;

/// The view along one axis, in tiles. If the maze does not fit, the first and last slots hold signs.
#[derive(Clone, Copy)]
struct Span {
    first: usize,
    visible: usize,
    total: usize,
}

impl Span {
    fn around(center: usize, total: usize, room: usize) -> Self {
        let visible = if total <= room { total } else { room - 2 };
        Self { first: center.saturating_sub(visible / 2).min(total - visible), visible, total }
    }

    fn margin(self) -> usize {
        usize::from(self.visible < self.total)
    }

    fn slots(self) -> usize {
        self.visible + 2 * self.margin()
    }

    fn shows(self, tile: usize) -> bool {
        (self.first..self.first + self.visible).contains(&tile)
    }

    /// The slot of a tile, or of the edge beyond which it lies.
    fn slot(self, tile: usize) -> usize {
        (tile + self.margin()).saturating_sub(self.first).min(self.slots() - 1)
    }
}

pub struct Viewport {
    columns: Span,
    rows: Span,
    /// Characters to a tile: two make it square.
    tile_width: usize,
    pub area: Rect,
}

impl Viewport {
    /// Centred on Pac-Man, and in `room`, which is at least three tiles each way.
    pub fn new(game: &Game, room: Rect) -> Self {
        let (maze, pacman) = (game.maze(), game.position());
        // Narrow tiles are the lesser evil only where they bring the whole width into view.
        let is_narrow = (maze.width()..2 * maze.width()).contains(&room.width.into());
        let tile_width = if is_narrow { 1 } else { 2 };
        let columns = Span::around(pacman.x, maze.width(), usize::from(room.width) / tile_width);
        let rows = Span::around(pacman.y, maze.height(), room.height.into());
        let (width, height) = ((columns.slots() * tile_width) as u16, rows.slots() as u16);
        let (x, y) = (room.x + (room.width - width) / 2, room.y + (room.height - height) / 2);
        Self { columns, rows, tile_width, area: Rect::new(x, y, width, height) }
    }

    /// The screen cell of a tile or, for one out of view, of its sign.
    pub fn cell(&self, tile: Position) -> (u16, u16) {
        let (x, y) = (self.columns.slot(tile.x) * self.tile_width, self.rows.slot(tile.y));
        (self.area.x + x as u16, self.area.y + y as u16)
    }

    /// The side on which a tile is out of view.
    fn beyond(&self, tile: Position) -> Option<Direction> {
        if !self.rows.shows(tile.y) {
            Some(if tile.y < self.rows.first { Direction::Up } else { Direction::Down })
        } else if !self.columns.shows(tile.x) {
            Some(if tile.x < self.columns.first { Direction::Left } else { Direction::Right })
        } else {
            None
        }
    }

    pub fn draw(&self, game: &Game, theme: Theme, frame: &mut Buffer) {
        let mut put = |tile: Position, offset: usize, (character, style): Glyph| {
            if offset < self.tile_width {
                let (x, y) = self.cell(tile);
                frame[(x + offset as u16, y)].reset();
                frame[(x + offset as u16, y)].set_char(character).set_style(style);
            }
        };
        for at in game.maze().positions() {
            let tile = game.tile(at).unwrap_or(Tile::Wall);
            match (theme.fruit(tile), self.beyond(at)) {
                (Some(fruit), None) => put(at, 0, fruit),
                (Some((_, style)), Some(side)) => put(at, 0, (theme.arrow(side), style.not_bold())),
                (None, None) if tile == Tile::Wall => {
                    let wall = if theme.0.unicode {
                        walls::outline(game.maze(), at)
                    } else {
                        [Some('#'); 2]
                    };
                    for (half, character) in wall.into_iter().flatten().enumerate() {
                        put(at, half, (character, theme.wall()));
                    }
                }
                (None, _) => {}
            }
        }

        // A dangerous monster is drawn over a harmless one.
        let mut monsters: Vec<_> = game.monsters().iter().collect();
        monsters.sort_by_key(|monster| !monster.is_harmless());
        for monster in monsters {
            let (at, glyph) = (monster.position(), theme.monster(monster));
            put(at, 0, glyph);
            if let Some(side) = self.beyond(at) {
                put(at, 1, (theme.arrow(side), glyph.1.not_reversed()));
            }
        }
        put(game.position(), 0, theme.pacman(game));
    }
}
