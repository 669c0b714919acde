//! How Pac-Man is stored.

use serde::{Deserialize, Serialize};

use super::letter::Letter;
use super::setup::StoredSetup;
use crate::maze::Direction;
use crate::pacman::{Config, Events, Game};
use crate::record::format::document::Stored;
use crate::record::format::json::Whole;
use crate::record::format::settings::{StoredSettings, WrittenSettings};
use crate::record::{Recordable, Recorder, legacy};

impl Recordable for Game {}

impl Recorder<Game> {
    /// [`Game::step`], recorded. After the end it changes, reports and records nothing.
    pub fn step(&mut self, key: Option<Direction>) -> Events {
        self.play(key).unwrap_or_default()
    }
}

#[derive(Serialize)]
struct StoredConfig<'a> {
    #[serde(flatten)]
    settings: WrittenSettings<'a, Config>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<StoredSetup>,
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
    type StoredEnd = StoredEnd;

    fn rules(&self) -> u64 {
        legacy::rules_of(self)
    }

    fn set_rules(&mut self, rules: u64) {
        legacy::set_rules(self, rules);
    }

    fn step_number(&self) -> u64 {
        self.steps()
    }

    fn most_monsters(&self) -> usize {
        self.config().most_monsters()
    }

    fn hidden_work(&self) -> u64 {
        self.hidden_work()
    }

    fn stored_config(&self) -> impl Serialize {
        let config = self.config();
        let setup = config.setup().map(StoredSetup::of);
        let left_out: &[&str] = if setup.is_some() { &["maze", "lives"] } else { &[] };
        StoredConfig { settings: WrittenSettings { config, left_out }, setup }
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

    fn read_start(mut stored: StoredSettings, seed: u64, rules: u64) -> Result<Self, String> {
        let rules = legacy::take_rules(rules, &mut stored)?;
        let mut game = Self::new(read_config(stored)?, seed);
        game.set_rules(rules);
        Ok(game)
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

fn read_config(mut stored: StoredSettings) -> Result<Config, String> {
    let setup: Option<StoredSetup> = stored.take("setup")?;
    if setup.is_some() && (stored.has("maze") || stored.has("lives")) {
        return Err("maze and lives belong inside the setup".into());
    }
    if setup.is_none() && !stored.has("maze") {
        return stored.read();
    }

    // Beside a maze these two are no settings, but only its size.
    let stated_size = Option::zip(stored.take("width")?, stored.take("height")?);
    let mut config: Config = stored.read()?;
    if let Some(setup) = setup {
        let setup = setup.read().map_err(|cause| format!("setup: {cause}"))?;
        config = config.with_setup(setup).map_err(|error| format!("setup: {error}"))?;
    }
    if let Some((Whole(width), Whole(height))) = stated_size
        && (width, height) != (config.size().0 as u64, config.size().1 as u64)
    {
        return Err(format!("the maze is not {width}x{height}"));
    }
    Ok(config)
}
