//! How Pac-Man is stored.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::letter::Letter;
use super::setup::StoredSetup;
use crate::maze::{Direction, Maze};
use crate::pacman::{Config, ConfigError, Events, Game};
use crate::record::format::document::Stored;
use crate::record::format::json::{self, Whole};
use crate::record::{Recordable, Recorder};

/// A Pac-Man step was offered to a record after the end, where it has no place.
///
/// ```
/// use fliperama::pacman::{Config, Game};
/// use fliperama::record::Recorder;
///
/// let mut recorder = Recorder::<Game>::new(Config::default(), 1);
/// while recorder.play(None).is_ok() {}
/// assert!(recorder.game().is_over());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameOver;

impl fmt::Display for GameOver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the game is over")
    }
}

impl std::error::Error for GameOver {}

impl Recordable for Game {
    type Config = Config;
    type Move = Option<Direction>;
    type Output = Events;
    type Error = GameOver;

    fn new(config: Config, seed: u64) -> Self {
        Self::new(config, seed)
    }

    fn config(&self) -> &Config {
        self.config()
    }

    #[inline]
    fn play(&mut self, key: Option<Direction>) -> Result<Events, GameOver> {
        if self.is_over() { Err(GameOver) } else { Ok(self.step(key)) }
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }

    fn reseed(&mut self, seed: u64) {
        self.reseed(seed);
    }
}

impl Recorder<Game> {
    /// [`Game::step`], recorded. After the end it changes, reports and records nothing.
    pub fn step(&mut self, key: Option<Direction>) -> Events {
        self.play(key).unwrap_or_default()
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::record) struct StoredConfig {
    width: Whole,
    height: Whole,
    #[serde(skip_serializing_if = "Option::is_none")]
    maze: Option<String>,
    monsters: Whole,
    monster_speed: Whole,
    fruit_points: Whole,
    phase_bonus: Whole,
    // Version 2 added the next three, and version 3 the last. Each is written only when it is in use.
    #[serde(skip_serializing_if = "Option::is_none")]
    lives: Option<Whole>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    independent_draws: bool,
    /// It has a maze and lives of its own, so with it those two fields are left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<StoredSetup>,
    #[serde(skip_serializing_if = "Option::is_none")]
    maze_seed: Option<String>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::record) struct StoredEnd {
    steps: Whole,
    score: Whole,
    phase: Whole,
    caught: bool,
    x: Whole,
    y: Whole,
}

impl Stored for Game {
    const NAME: &str = "pacman";
    const MOVES_PER_LINE: usize = 64;
    type StoredConfig = StoredConfig;
    type StoredEnd = StoredEnd;

    fn format_version(&self) -> u64 {
        let config = self.config();
        if config.maze_seed().is_some() {
            return 3;
        }
        let is_new = config.lives() > 1 || config.has_independent_draws();
        if is_new || config.setup().is_some() { 2 } else { 1 }
    }

    fn most_monsters(&self) -> usize {
        self.config().most_monsters()
    }

    fn hidden_work(&self) -> u64 {
        self.hidden_work()
    }

    fn stored_config(&self) -> StoredConfig {
        let config = self.config();
        let ((width, height), setup) = (config.size(), config.setup());
        StoredConfig {
            width: Whole(width as u64),
            height: Whole(height as u64),
            maze: config.maze().filter(|_| setup.is_none()).map(Maze::to_string),
            monsters: Whole(config.monsters() as u64),
            monster_speed: Whole(config.monster_speed().into()),
            fruit_points: Whole(config.fruit_points().into()),
            phase_bonus: Whole(config.phase_bonus().into()),
            lives: (config.lives() > 1 && setup.is_none()).then(|| Whole(config.lives().into())),
            independent_draws: config.has_independent_draws(),
            setup: setup.map(StoredSetup::of),
            maze_seed: config.maze_seed().map(|seed| seed.to_string()),
        }
    }

    fn stored_end(&self) -> StoredEnd {
        StoredEnd {
            steps: Whole(self.steps()),
            score: Whole(self.score()),
            phase: Whole(self.phase().into()),
            caught: self.is_over(),
            x: Whole(self.position().x as u64),
            y: Whole(self.position().y as u64),
        }
    }

    fn read_config(stored: StoredConfig) -> Result<Config, String> {
        let refused = |error: ConfigError| error.to_string();
        let (width, height) = (stored.width.narrow("width")?, stored.height.narrow("height")?);
        let config = match (stored.maze, stored.lives, stored.setup) {
            (None, None, Some(setup)) => {
                let check = |setup| Config::default().with_setup(setup).map_err(|e| e.to_string());
                setup.read().and_then(check).map_err(|cause| format!("setup: {cause}"))?
            }
            (_, _, Some(_)) => return Err("maze and lives belong inside the setup".into()),
            (None, _, None) => Config::default().with_size(width, height).map_err(refused)?,
            (Some(text), _, None) => {
                Config::default().with_maze(text.parse().map_err(|e| format!("maze: {e}"))?)
            }
        };
        let config = match stored.lives {
            Some(lives) => config.with_lives(lives.narrow("lives")?).map_err(refused)?,
            None => config,
        };
        if config.size() != (width, height) {
            return Err(format!("the maze is not {width}x{height}"));
        }
        let config = config.with_monsters(stored.monsters.narrow("monsters")?).map_err(refused)?;
        let speed = stored.monster_speed.narrow("monster_speed")?;
        let points = stored.fruit_points.narrow("fruit_points")?;
        let bonus = stored.phase_bonus.narrow("phase_bonus")?;
        let config = config.with_monster_speed(speed).and_then(|c| c.with_fruit_points(points));
        let config = config.and_then(|c| c.with_phase_bonus(bonus));
        let config = config.map_err(refused)?.with_independent_draws(stored.independent_draws);
        let read_seed = |seed: String| {
            json::digits(&seed).ok_or(format!("maze_seed: {seed:?} is not a number below 2^64"))
        };
        Ok(config.with_maze_seed(stored.maze_seed.map(read_seed).transpose()?))
    }

    fn write_move(key: Option<Direction>, line: &mut String) {
        line.push(Letter(key).into());
    }

    fn read_move(line: &str) -> Option<(Option<Direction>, &str)> {
        let mut letters = line.chars();
        let Letter(key) = letters.next()?.try_into().ok()?;
        Some((key, letters.as_str()))
    }
}
