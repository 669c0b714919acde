//! All that the library knows of what releases 1.0 to 1.2 stored.
//!
//! Format versions 1 to 3 have a subset of today's keys, with one exception: `independent_draws`. A
//! game of Pac-Man without that key was played under version 1 of the rules, in which the monsters'
//! random numbers are related and later mazes depend on the play. Such a game keeps those rules, and
//! is saved with them. `tests/records` has an example of each version.
//!
//! The public functions are for the page, and for the Python package, whose pickles hold the games of
//! a batch as seeds and keys. They are not part of the stable API.

use super::Recorder;
use super::format::document::RULES_VERSION;
use super::format::settings::StoredSettings;
use crate::language::Message;
use crate::pacman::{Batch, BatchError, Draws, Game};

const SHARED_DRAWS_RULES: u64 = 1;

/// The version of the rules that a game of Pac-Man was played under. `written` is the record's own.
pub(super) fn take_rules(written: u64, config: &mut StoredSettings) -> Result<u64, Message> {
    let has_independent_draws = config.take("independent_draws")?.unwrap_or(false);
    Ok(if has_independent_draws { RULES_VERSION } else { written })
}

pub(super) fn rules_of(game: &Game) -> u64 {
    if has_old_rules(game) { SHARED_DRAWS_RULES } else { RULES_VERSION }
}

pub(super) fn set_rules(game: &mut Game, rules: u64) {
    if rules == SHARED_DRAWS_RULES {
        game.set_draws(Draws::Shared);
    }
}

/// Whether a game follows version 1 of the rules.
pub fn has_old_rules(game: &Game) -> bool {
    game.draws() == Draws::Shared
}

/// A new record with the settings and the rules of `model`.
pub fn start_like(model: &Game, seed: u64) -> Recorder<Game> {
    Recorder::start_like(model, seed)
}

/// Starts one game of a batch again, with the settings and the rules of `model`.
///
/// # Errors
/// Those of [`Batch::restart_with`].
pub fn restart_like(
    model: &Game,
    batch: &mut Batch,
    index: usize,
    seed: u64,
    level: Option<u64>,
) -> Result<(), BatchError> {
    batch.restart_with(index, Some(seed), model.config().clone(), level)?;
    batch.set_draws(index, model.draws());
    Ok(())
}

/// Whether `name` is the command of the bot in this record. Release 1.2 named a bot after its command,
/// which may hold a password.
pub fn is_the_bots_command(name: &str, json: &str) -> bool {
    #[derive(serde::Deserialize)]
    struct OldRecord {
        bot: OldBot,
    }
    #[derive(serde::Deserialize)]
    struct OldBot {
        command: String,
    }
    json.contains("\"command\"")
        && serde_json::from_str::<OldRecord>(json).is_ok_and(|old| old.bot.command == name)
}
