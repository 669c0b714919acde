//! How Pac-Man is stored.

use serde::{Deserialize, Serialize};

use super::letter::Letter;
use super::setup::StoredSetup;
use crate::language::{Explain, Message};
use crate::maze::Direction;
use crate::pacman::{Config, Events, Game};
use crate::record::format::document::Stored;
use crate::record::format::json::WholeNumber;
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
    steps: WholeNumber,
    score: WholeNumber,
    phase: WholeNumber,
    caught: bool,
    x: WholeNumber,
    y: WholeNumber,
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
            steps: WholeNumber(self.steps()),
            score: WholeNumber(self.score()),
            phase: WholeNumber(self.phase().into()),
            caught: self.is_over(),
            x: WholeNumber(self.position().x as u64),
            y: WholeNumber(self.position().y as u64),
        }
    }

    fn read_start(mut stored: StoredSettings, seed: u64, rules: u64) -> Result<Self, Message> {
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

fn read_config(mut stored: StoredSettings) -> Result<Config, Message> {
    let setup: Option<StoredSetup> = stored.take("setup")?;
    if setup.is_some() && (stored.has("maze") || stored.has("lives")) {
        return Err(message!(
            "maze e lives ficam dentro de setup",
            "maze and lives belong inside the setup"
        ));
    }
    if setup.is_none() && !stored.has("maze") {
        return stored.read();
    }

    // Beside a maze these two are no settings, but only its size.
    let stated_size = Option::zip(stored.take("width")?, stored.take("height")?);
    let mut config: Config = stored.read()?;
    if let Some(setup) = setup {
        let setup = setup.read().map_err(|cause| cause.prefixed_with("setup"))?;
        config =
            config.with_setup(setup).map_err(|error| error.message().prefixed_with("setup"))?;
    }
    if let Some((WholeNumber(width), WholeNumber(height))) = stated_size
        && (width, height) != (config.size().0 as u64, config.size().1 as u64)
    {
        return Err(message!(
            "o labirinto não mede {width}x{height}",
            "the maze is not {width}x{height}"
        ));
    }
    Ok(config)
}
