//! The flags that change a difficulty's settings.

use fliperama::pacman::{Config, ConfigError};

#[derive(clap::Args)]
pub struct Settings {
    /// Pac-Man's lives, from 1 to 9 [default: 1]
    #[arg(long, value_name = "N")]
    lives: Option<u32>,
    /// Give a seed the same mazes however it is played, and each monster its own random turns
    #[arg(long)]
    independent_draws: bool,
    /// Monsters in the first phase, from 0 to 32 [default: the difficulty's]
    #[arg(long, value_name = "N", conflicts_with = "maze")]
    monsters: Option<usize>,
    /// The monsters' first speed, from 1 to 100 percent of Pac-Man's [default: the difficulty's]
    #[arg(long, value_name = "N")]
    monster_speed: Option<u32>,
    /// Columns of each maze, from 15 to 256 [default: 40]
    #[arg(long, value_name = "W", conflicts_with = "maze")]
    width: Option<usize>,
    /// Rows of each maze, from 15 to 256 [default: 40]
    #[arg(long, value_name = "H", conflicts_with = "maze")]
    height: Option<usize>,
}

impl Settings {
    /// Changes what the flags name, in a configuration of generated mazes.
    pub fn apply(&self, config: Config) -> Result<Config, ConfigError> {
        let (width, height) = config.size();
        let lives = self.lives.unwrap_or(config.lives());
        let monsters = self.monsters.unwrap_or(config.monsters());
        let monster_speed = self.monster_speed.unwrap_or(config.monster_speed());
        config
            .with_independent_draws(self.independent_draws)
            .with_lives(lives)?
            .with_monsters(monsters)?
            .with_monster_speed(monster_speed)?
            .with_size(self.width.unwrap_or(width), self.height.unwrap_or(height))
    }
}
