//! The flags that choose a game.

use std::path::PathBuf;

use fliperama::pacman::{Config, Difficulty};

use super::maze_file;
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
    /// Save the game to FILE, for `replay`
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

impl GameOptions {
    pub fn config(&self) -> Fallible<Config> {
        let config = Config::default().with_difficulty(self.difficulty);
        Ok(match &self.maze {
            Some(path) => config.with_maze(maze_file::read(path)?),
            None => config,
        })
    }
}

fn difficulty(name: &str) -> Result<Difficulty, &'static str> {
    match &*normalized(name) {
        "easy" | "facil" => Ok(Difficulty::Easy),
        "normal" => Ok(Difficulty::Normal),
        "hard" | "dificil" => Ok(Difficulty::Hard),
        _ => Err("choose easy, normal or hard"),
    }
}
