//! The flags that choose a game.

use std::path::PathBuf;

use fliperama::maze::Maze;
use fliperama::pacman::{Config, Difficulty};

use super::maze_file;
use super::settings::Settings;
use crate::common::cli::Fallible;
use crate::common::lang::normalized;

#[derive(clap::Args)]
pub struct GameOptions {
    /// The first game's seed; later ones count up from it [default: a fresh one, which is shown]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// easy, normal or hard
    #[arg(long, value_name = "D", default_value = "normal", value_parser = difficulty)]
    pub difficulty: Difficulty,
    /// Play every phase on the maze in FILE
    #[arg(long, value_name = "FILE")]
    pub maze: Option<PathBuf>,
    /// Save the game to FILE, for `replay`; an older record there is replaced
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    #[command(flatten)]
    settings: Settings,
}

impl GameOptions {
    pub fn config(&self) -> Fallible<Config> {
        let maze = self.maze.as_deref().map(maze_file::read).transpose()?;
        self.config_for(self.difficulty, maze.as_ref())
    }

    /// The same flags on another difficulty. `maze` is the one in [`config`](Self::config), since
    /// its file may be a pipe that cannot be read twice.
    pub fn config_for(&self, difficulty: Difficulty, maze: Option<&Maze>) -> Fallible<Config> {
        let config = self.settings.apply(Config::default().with_difficulty(difficulty))?;
        Ok(match maze {
            Some(maze) => config.with_maze(maze.clone()),
            None => config,
        })
    }
}

fn difficulty(name: &str) -> Result<Difficulty, &'static str> {
    match &*normalized(name) {
        "facil" => Ok(Difficulty::Easy),
        "dificil" => Ok(Difficulty::Hard),
        name => name.parse().or(Err("choose easy, normal or hard")),
    }
}
