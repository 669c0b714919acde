//! The whole maze in small. A character shows two spots, one above the other, so 40 rows take 20
//! lines. A spot is one tile, or a square of tiles if the maze is too large for that.

use fliperama::maze::{Maze, Position, Tile};
use fliperama::pacman::Game;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Rect, Size};

use super::actors::{Actor, Actors};
use super::viewport::Viewport;
use crate::programs::terminal::theme::{Glyph, Ink, Theme};

/// With this little fruit left, the map draws it brightly.
const LAST_FRUIT: usize = 20;

pub struct Map {
    /// Tiles to each side of a spot.
    scale: usize,
    pub area: Rect,
}

#[derive(Clone, Copy)]
struct Spot {
    tile: Tile,
    is_in_view: bool,
    /// Its colour on a chessboard: 0 or 1.
    parity: usize,
    /// Whether it is part of the left or the right outer wall.
    is_border: bool,
    actor: Option<Actor>,
}

impl Map {
    /// The most detailed map that fits in `room`, which must not be empty. It starts at the origin.
    pub fn fitting(maze: &Maze, room: Size) -> Self {
        let across = maze.width().div_ceil(room.width.into());
        let scale = across.max(maze.height().div_ceil(2 * usize::from(room.height)));
        let width = maze.width().div_ceil(scale);
        let height = maze.height().div_ceil(2 * scale);
        Self { scale, area: Rect::new(0, 0, width as u16, height as u16) }
    }

    pub fn draw(
        &self,
        game: &Game,
        actors: &Actors,
        view: &Viewport,
        theme: Theme,
        frame: &mut Buffer,
    ) {
        let cells = self.area.positions().zip(self.spots(game, actors, view));
        for (cell, spots) in cells {
            let (character, style) = if spots
                .iter()
                .any(|spot| spot.actor.is_some_and(|actor| actor.ink == Ink::PACMAN))
            {
                // He fills his whole character, to stand out from the monsters.
                actors.pacman.glyph
            } else if theme.has_squares() {
                half_blocks(spots, game.fruit_left() <= LAST_FRUIT, theme)
            } else {
                character(spots, theme)
            };
            frame[cell].set_char(character).set_style(style);
        }
    }

    /// The upper and lower spot of each cell, row by row.
    fn spots(&self, game: &Game, actors: &Actors, view: &Viewport) -> Vec<[Spot; 2]> {
        let empty =
            Spot { tile: Tile::Floor, is_in_view: false, parity: 0, is_border: false, actor: None };
        let mut cells = vec![[empty; 2]; self.area.area() as usize];
        let place = |at: Position| {
            let x = at.x / self.scale;
            let y = at.y / self.scale;
            (y / 2 * usize::from(self.area.width) + x, y % 2)
        };
        for at in game.maze().positions() {
            let ((cell, half), tile) = (place(at), game.tile(at).unwrap_or(Tile::Wall));
            let spot = &mut cells[cell][half];
            spot.parity = (at.x / self.scale + at.y / self.scale) % 2;
            spot.is_border |= tile == Tile::Wall && (at.x == 0 || at.x == game.maze().width() - 1);
            // A spot shows its first tile, unless another one has fruit.
            let is_first = at.x % self.scale == 0 && at.y % self.scale == 0;
            if is_first || (tile.is_fruit() && spot.tile != Tile::SpecialFruit) {
                (spot.tile, spot.is_in_view) = (tile, view.beyond(at).is_none());
            }
        }
        for &actor in actors.monsters.iter().chain([&actors.pacman]) {
            let (cell, half) = place(actor.position);
            cells[cell][half].actor = Some(actor);
        }
        cells
    }
}

/// Two squares of solid colour.
fn half_blocks(spots: [Spot; 2], is_fruit_scarce: bool, theme: Theme) -> Glyph {
    let [upper, lower] = spots.map(|spot| match (spot.actor, spot.tile) {
        (Some(actor), _) => actor.ink,
        (None, Tile::Fruit) if is_fruit_scarce => Ink::FRUIT,
        (None, Tile::Fruit) => Ink::MAP_FRUIT[spot.parity],
        (None, Tile::SpecialFruit) => Ink::MAP_SPECIAL_FRUIT,
        (None, Tile::Wall) if spot.is_in_view => Ink::MAP_WALL_IN_VIEW,
        (None, Tile::Wall) => Ink::MAP_WALL,
        (None, Tile::Floor) => Ink::BLACK,
    });
    // Some fonts leave gaps around a block, but a background never has any.
    (if upper == lower { ' ' } else { '▄' }, theme.ink_on(lower, upper))
}

/// One character for both spots.
fn character([upper, lower]: [Spot; 2], theme: Theme) -> Glyph {
    let rank = |actor: &Actor| actor.ink != Ink::HARMLESS;
    if let Some(actor) = [upper.actor, lower.actor].into_iter().flatten().max_by_key(rank) {
        return actor.glyph;
    }
    let (_, style) = theme.fruit(Tile::Fruit);
    match [upper.tile, lower.tile] {
        [Tile::SpecialFruit, _] | [_, Tile::SpecialFruit] => theme.fruit(Tile::SpecialFruit),
        [Tile::Fruit, Tile::Fruit] => (':', style),
        [Tile::Fruit, _] => ('\'', style),
        [_, Tile::Fruit] => ('.', style),
        // Inner walls would drown the fruit, since half of them share a character with some.
        _ if upper.is_border || lower.is_border => (theme.either('│', '|'), theme.wall()),
        _ => (' ', style),
    }
}
