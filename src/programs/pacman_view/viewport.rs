//! The part of the maze around Pac-Man, with signs at its edges for what matters beyond them.

use fliperama::maze::{Direction, Maze, Position, Tile};
use fliperama::pacman::Game;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{self, Rect};

use super::actors::Actors;
use super::walls;
use crate::programs::terminal::theme::{Glyph, Theme};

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

    fn is_whole(self) -> bool {
        self.visible == self.total
    }

    fn margin(self) -> usize {
        usize::from(!self.is_whole())
    }

    fn slots(self) -> usize {
        self.visible + 2 * self.margin()
    }

    fn tiles(self) -> std::ops::Range<usize> {
        self.first..self.first + self.visible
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
    pub tile_width: usize,
    pub area: Rect,
}

impl Viewport {
    /// A view that fills `room`. Its tiles are narrow if that brings the whole width into view.
    pub fn alone(maze: &Maze, center: Position, room: Rect) -> Self {
        let is_narrow = (maze.width()..2 * maze.width()).contains(&room.width.into());
        Self::new(maze, center, room, if is_narrow { 1 } else { 2 })
    }

    /// A view with square tiles, which leaves it to the map to show the whole maze.
    pub fn beside_map(maze: &Maze, center: Position, room: Rect) -> Self {
        Self::new(maze, center, room, 2)
    }

    /// `room` must hold at least three tiles each way.
    fn new(maze: &Maze, center: Position, room: Rect, tile_width: usize) -> Self {
        let columns = Span::around(center.x, maze.width(), usize::from(room.width) / tile_width);
        let rows = Span::around(center.y, maze.height(), room.height.into());
        let width = (columns.slots() * tile_width) as u16;
        let height = rows.slots() as u16;
        let x = room.x + (room.width - width) / 2;
        let y = room.y + (room.height - height) / 2;
        Self { columns, rows, tile_width, area: Rect::new(x, y, width, height) }
    }

    pub fn is_whole(&self) -> bool {
        self.columns.is_whole() && self.rows.is_whole()
    }

    /// The screen cell of a tile or, for one out of view, of its sign.
    pub fn cell(&self, tile: Position) -> layout::Position {
        let x = self.columns.slot(tile.x) * self.tile_width;
        let y = self.rows.slot(tile.y);
        layout::Position::new(self.area.x + x as u16, self.area.y + y as u16)
    }

    /// The side on which a tile is out of view.
    pub fn beyond(&self, tile: Position) -> Option<Direction> {
        if !self.rows.tiles().contains(&tile.y) {
            Some(if tile.y < self.rows.first { Direction::Up } else { Direction::Down })
        } else if !self.columns.tiles().contains(&tile.x) {
            Some(if tile.x < self.columns.first { Direction::Left } else { Direction::Right })
        } else {
            None
        }
    }

    pub fn draw(&self, game: &Game, actors: &Actors, theme: Theme, frame: &mut Buffer) {
        self.draw_tiles(game, theme, frame);
        if !self.is_whole() {
            self.point_at_nearest_fruit(game, theme, frame);
        }
        self.draw_actors(actors, theme, frame);
    }

    fn draw_tiles(&self, game: &Game, theme: Theme, frame: &mut Buffer) {
        for y in self.rows.tiles() {
            for at in self.columns.tiles().map(|x| Position::new(x, y)) {
                let tile = game.tile(at).unwrap_or(Tile::Wall);
                if tile != Tile::Wall {
                    self.put(at, [theme.fruit(tile)], frame);
                } else if theme.0.unicode {
                    let outline = walls::outline(game.maze(), at).into_iter().flatten();
                    self.put(at, outline.map(|line| (line, theme.wall())), frame);
                } else {
                    self.put(at, [('#', theme.wall()); 2], frame);
                }
            }
        }
    }

    fn point_at_nearest_fruit(&self, game: &Game, theme: Theme, frame: &mut Buffer) {
        if let Some(at) = game.nearest_fruit()
            && let Some(side) = self.beyond(at)
        {
            let (_, style) = theme.fruit(Tile::Fruit);
            self.put(at, [(theme.arrow(side), style.bold())], frame);
        }
    }

    /// A tile's second character tells what its first cannot: how many monsters share it, where a
    /// sign points, or which monster is on Pac-Man's tile.
    fn draw_actors(&self, Actors { pacman, monsters }: &Actors, theme: Theme, frame: &mut Buffer) {
        let sharing = |at| {
            monsters.iter().filter(move |monster| self.cell(monster.position) == self.cell(at))
        };
        for monster in monsters {
            let (at, (letter, style)) = (monster.position, monster.glyph);
            let count = char::from_digit(sharing(at).count() as u32, 10).unwrap_or('+');
            let arrow = self.beyond(at).map(|side| (theme.arrow(side), style));
            match count {
                // One sign can stand for monsters on different tiles, so it has no count.
                _ if count == '1' || arrow.is_some() => {
                    self.put(at, [(letter, style)].into_iter().chain(arrow), frame)
                }
                _ if self.tile_width == 1 => self.put(at, [(count, style)], frame),
                _ => self.put(at, [(letter, style), (count, style)], frame),
            }
        }
        let met = sharing(pacman.position).next_back().map(|monster| monster.glyph);
        self.put(pacman.position, [pacman.glyph, met.unwrap_or((' ', pacman.glyph.1))], frame);
    }

    /// Draws as many of the glyphs as a tile has room for.
    fn put(&self, tile: Position, glyphs: impl IntoIterator<Item = Glyph>, frame: &mut Buffer) {
        let first = self.cell(tile);
        for (x, (character, style)) in (first.x..).zip(glyphs).take(self.tile_width) {
            frame[(x, first.y)].reset();
            frame[(x, first.y)].set_char(character).set_style(style);
        }
    }
}
