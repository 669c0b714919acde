//! The shapes of walls, fruit, Pac-Man and the monsters.

use std::fmt::{Arguments, Write};

use super::canvas::{Canvas, Point};
use crate::maze::{Direction, Maze, Position, Tile};
use crate::pacman::{Game, Monster};

/// The side of a tile, in pixels.
pub(super) const TILE: isize = 16;

pub(super) const BACKGROUND: &str = "#000";
const WALL_OUTLINE: &str = "#0087ff";
const WALL_INSIDE: &str = "#00005f";
const FRUIT_COLOUR: &str = "#ffd7af";
pub(super) const PACMAN_COLOUR: &str = "#ffff00";
const INVINCIBLE_COLOUR: &str = "#00ff00";
const HARMLESS_COLOUR: &str = "#87afff";

/// These outlines are relative to the middle of a tile. Pac-Man faces right.
const PACMAN_SHAPE: &str = "M-2 0L6-4.5A7.5 7.5 0 1 0 6 4.5z";
const MONSTER_SHAPE: &str = "M-7 7V0a7 7 0 0 1 14 0v7l-3.5-3-3.5 3-3.5-3z";
const EYES: &str = "M-3-1v-1M3-1v-1";

/// The length of this many tiles, in pixels.
pub(super) fn pixels(tiles: usize) -> isize {
    tiles as isize * TILE
}

/// The middle of a tile.
pub(super) fn middle(at: Position) -> Point {
    Point { x: pixels(at.x) + TILE / 2, y: pixels(at.y) + TILE / 2 }
}

/// Adds a dot, which a round stroke makes visible. Some viewers skip a line of length 0.
fn add_dot(path: &mut String, at: Position) {
    add_line(path, at, format_args!("h.01"));
}

/// Adds a move to the middle of a tile, and then these commands.
fn add_line(path: &mut String, from: Position, commands: Arguments) {
    let Point { x, y } = middle(from);
    // Writing to a string cannot fail.
    _ = write!(path, "M{x} {y}{commands}");
}

/// Adds the straight walls that begin at this wall tile, and run to the right or down.
fn add_walls_from(path: &mut String, maze: &Maze, at: Position) {
    let Position { x, y } = at;
    let has_wall_on_left = x > 0 && is_wall(maze, x - 1, y);
    let has_wall_above = y > 0 && is_wall(maze, x, y - 1);
    let has_wall_on_right = is_wall(maze, x + 1, y);
    let has_wall_below = is_wall(maze, x, y + 1);

    if has_wall_on_right && !has_wall_on_left {
        let length = (x + 1..).take_while(|&x| is_wall(maze, x, y)).count();
        add_line(path, at, format_args!("h{}", pixels(length)));
    }
    if has_wall_below && !has_wall_above {
        let length = (y + 1..).take_while(|&y| is_wall(maze, x, y)).count();
        add_line(path, at, format_args!("v{}", pixels(length)));
    }
    if !(has_wall_on_left || has_wall_above || has_wall_on_right || has_wall_below) {
        add_dot(path, at);
    }
}

/// Whether this wall tile is the top left one of a square of four.
fn begins_block(maze: &Maze, Position { x, y }: Position) -> bool {
    is_wall(maze, x + 1, y) && is_wall(maze, x, y + 1) && is_wall(maze, x + 1, y + 1)
}

fn is_wall(maze: &Maze, x: usize, y: usize) -> bool {
    maze.tile(Position::new(x, y)) == Some(Tile::Wall)
}

impl Canvas {
    /// Draws a thick line through the middles of the wall tiles, and a thinner dark one on top of
    /// it. What stays visible of the thick line is the outline.
    pub(super) fn walls(&mut self, maze: &Maze) {
        let mut lines = String::new();
        // The lines leave a hole in the middle of a square of four wall tiles.
        let mut holes = String::new();
        let square = format!("h{TILE}v{TILE}h-{TILE}z");
        for at in maze.positions().filter(|at| is_wall(maze, at.x, at.y)) {
            add_walls_from(&mut lines, maze, at);
            if begins_block(maze, at) {
                add_line(&mut holes, at, format_args!("{square}"));
            }
        }
        self.stroke("wall", &lines, WALL_OUTLINE, 12.0);
        self.stroke("wall", &lines, WALL_INSIDE, 8.0);
        if !holes.is_empty() {
            self.add(format_args!(r#"<path class="wall" d="{holes}" fill="{WALL_INSIDE}"/>"#));
        }
    }

    /// Draws the fruit that `tile_at` says is left.
    pub(super) fn fruit(&mut self, maze: &Maze, tile_at: impl Fn(Position) -> Option<Tile>) {
        let dots_of = |kind: Tile| -> String {
            let mut path = String::new();
            for at in maze.fruit_where(|at| tile_at(at) == Some(kind)) {
                add_dot(&mut path, at);
            }
            path
        };
        self.stroke("fruit", &dots_of(Tile::Fruit), FRUIT_COLOUR, 3.5);
        self.stroke("special-fruit", &dots_of(Tile::SpecialFruit), FRUIT_COLOUR, 10.0);
    }

    pub(super) fn pacman_and_monsters(&mut self, game: &Game) {
        for monster in game.monsters() {
            self.monster(monster);
        }
        self.pacman(game.position(), game.heading(), game.is_invincible());
    }

    pub(super) fn pacman(&mut self, at: Position, heading: Option<Direction>, is_invincible: bool) {
        let Point { x, y } = middle(at);
        let colour = if is_invincible { INVINCIBLE_COLOUR } else { PACMAN_COLOUR };
        let angle = match heading {
            Some(Direction::Right) | None => 0,
            Some(Direction::Down) => 90,
            Some(Direction::Left) => 180,
            Some(Direction::Up) => 270,
        };
        self.add(format_args!(
            r#"<path class="pacman" transform="translate({x} {y}) rotate({angle})" d="{PACMAN_SHAPE}" fill="{colour}"/>"#
        ));
    }

    fn monster(&mut self, monster: &Monster) {
        let Point { x, y } = middle(monster.position());
        let [red, green, blue] = monster.character().rgb();
        let own_colour = format!("#{red:02x}{green:02x}{blue:02x}");
        let colour = if monster.is_harmless() { HARMLESS_COLOUR } else { &own_colour };
        self.add(format_args!(r#"<g class="monster" transform="translate({x} {y})">"#));
        self.add(format_args!(r#"<path d="{MONSTER_SHAPE}" fill="{colour}"/>"#));
        self.stroke("eyes", EYES, "#fff", 4.5);
        self.stroke("eyes", EYES, "#000", 2.0);
        self.add("</g>");
    }
}
