//! The line that tells a bot all that a player sees.
//!
//! A small C bot reads it with `strstr` and `sscanf`, so the fields keep their order and have no
//! spaces between them. A new field goes at the end of its object.

use fliperama::maze::{Direction, Position, Tile};
use fliperama::pacman::{Game, Monster};
use serde::Serialize;

#[derive(Serialize)]
struct View {
    steps: u64,
    phase: u32,
    score: u64,
    lives: u32,
    fruit_left: usize,
    monster_speed: u32,
    pacman: PacmanView,
    monsters: Vec<MonsterView>,
    width: usize,
    height: usize,
    maze: Vec<String>,
}

#[derive(Serialize)]
struct PacmanView {
    x: usize,
    y: usize,
    exits: String,
    heading: char,
    wanted: char,
    invincible_steps: u32,
}

#[derive(Serialize)]
struct MonsterView {
    x: usize,
    y: usize,
    heading: char,
    harmless_steps: u32,
    character: String,
}

/// One line of JSON, with its line end.
pub fn line(game: &Game) -> String {
    let (maze, Position { x, y }) = (game.maze(), game.position());
    let row = |y| (0..maze.width()).map(|x| symbol(game.tile(Position::new(x, y)))).collect();
    let view = View {
        steps: game.steps(),
        phase: game.phase(),
        score: game.score(),
        lives: game.lives(),
        fruit_left: game.fruit_left(),
        monster_speed: game.monster_speed(),
        pacman: PacmanView {
            x,
            y,
            exits: maze.exits(game.position()).iter().map(Direction::letter).collect(),
            heading: letter(game.heading()),
            wanted: letter(game.wanted()),
            invincible_steps: game.invincible_steps(),
        },
        monsters: game.monsters().iter().map(monster).collect(),
        width: maze.width(),
        height: maze.height(),
        maze: (0..maze.height()).map(row).collect(),
    };
    serde_json::to_string(&view).expect("numbers and strings are always valid JSON") + "\n"
}

fn monster(monster: &Monster) -> MonsterView {
    MonsterView {
        x: monster.position().x,
        y: monster.position().y,
        heading: letter(monster.heading()),
        harmless_steps: monster.harmless_steps(),
        character: format!("{:?}", monster.character()).to_lowercase(),
    }
}

fn letter(direction: Option<Direction>) -> char {
    direction.map_or('.', Direction::letter)
}

fn symbol(tile: Option<Tile>) -> char {
    match tile {
        Some(Tile::Wall) | None => '%',
        Some(Tile::Floor) => ' ',
        Some(Tile::Fruit) => '.',
        Some(Tile::SpecialFruit) => 'o',
    }
}
