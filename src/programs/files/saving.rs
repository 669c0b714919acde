//! Where `--record FILE` puts the games of one run, and what it may replace.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use fliperama::record::{self, Action, RecordError, Recordable, Recorder};
use fliperama::text::decode;
use fliperama::vinte_um::{Jogada, Jogo};
use fliperama::words::Message;
use fliperama::{board_game, pacman};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::SavedGame;
use super::extra_fields::ExtraFields;
use crate::programs::cli::{self, Fallible};
use crate::programs::files::{self, cannot_write};
use crate::programs::text;

/// The top-level key that lists the board game's players that the computer plays.
pub(super) const COMPUTER_KEY: &str = "computer";

/// The first game is saved at `path`. If that holds a game that a person played, the older game is
/// first copied to a numbered name, such as `game-2.json`. Any other record is replaced. Later games
/// get numbered names.
pub struct RecordFiles {
    path: PathBuf,
    /// What was there when it was checked.
    stamp: Option<Stamp>,
    is_first_saved: bool,
    /// Whether the first game was resumed from this same file. If so, the old contents need no copy.
    extends_file: bool,
    /// What to add to the first game's record.
    extra_fields: ExtraFields,
    /// What the player has not been told yet.
    notices: Vec<Message>,
}

/// Enough about a file to see whether it has changed.
#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
}

fn stamp(path: &Path) -> Option<Stamp> {
    let found = path.metadata().ok()?;
    Some(Stamp { length: found.len(), modified: found.modified().ok() })
}

impl RecordFiles {
    /// Checks now, before play starts, that the path can be written and holds nothing but a record.
    pub fn open(path: &Path) -> Fallible<Self> {
        check_replaceable(path).map_err(|error| cannot_write(path, error))?;
        Ok(Self {
            path: path.to_owned(),
            stamp: stamp(path),
            is_first_saved: false,
            extends_file: false,
            extra_fields: ExtraFields::default(),
            notices: Vec::new(),
        })
    }

    /// Says that the first game was resumed from this one.
    pub fn set_resumed_from<G: Recordable>(&mut self, saved: &SavedGame<G>) {
        let old_file = saved.file.canonicalize().ok();
        self.extends_file = old_file.is_some() && old_file == self.path.canonicalize().ok();
        self.extra_fields = saved.extra_fields.clone();
    }

    /// Notes in the record which of the board game's players are the computer.
    pub fn set_computers(&mut self, computers: &[board_game::Player]) {
        let numbers: Vec<usize> = computers.iter().map(|player| player.number()).collect();
        if !numbers.is_empty() {
            self.extra_fields.set(COMPUTER_KEY, &numbers);
        }
    }

    /// What has happened while saving that the player should know.
    pub fn take_notices(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.notices)
    }

    /// Saves one game, and says where. A game in which nobody moved is saved only if it is the first
    /// and replaces nothing; otherwise the answer is `None`.
    pub fn save<G: Played>(&mut self, recorder: &Recorder<G>) -> Fallible<Option<PathBuf>> {
        let has_moves = has_moves(recorder);
        // Another program may have written the file during the game.
        let may_use_path = !self.is_first_saved && stamp(&self.path) == self.stamp;
        let replaces_nothing = may_use_path && self.stamp.is_none_or(|stamp| stamp.length == 0);
        if !has_moves && !replaces_nothing {
            return Ok(None);
        }
        let json = self.text_of(recorder).map_err(|error| cannot_write(&self.path, error))?;
        // A link is followed, even if it leads nowhere yet.
        let saved = if may_use_path && self.path.symlink_metadata().is_ok() {
            self.replace(&json).map(|()| self.path.clone())
        } else {
            files::create_numbered(&self.path, &json)
        };
        let path = saved.map_err(|error| cannot_write(&self.path, error))?;
        if path == self.path {
            self.stamp = stamp(&path);
        }
        self.is_first_saved = has_moves;
        Ok(Some(path))
    }

    /// Saves the only game of a run, and says on standard error if the file named did not get it.
    pub fn save_or_warn<G: Played>(&mut self, recorder: &Recorder<G>) -> Fallible<Option<PathBuf>> {
        let saved = self.save(recorder);
        self.take_notices().into_iter().for_each(cli::warn);
        let saved = saved?;
        let name = text::name(&self.path);
        match &saved {
            None => cli::warn(message!(
                "ninguém jogou, e {name} ficou como estava",
                "nobody moved, so {name} was left as it was"
            )),
            Some(path) if *path != self.path => {
                let path = text::name(path);
                cli::warn(message!(
                    "{name} mudou durante o jogo, e a gravação ficou em {path}",
                    "{name} changed during the game, so the record is in {path}"
                ));
            }
            Some(_) => {}
        }
        Ok(saved)
    }

    fn text_of<G: Recordable>(&mut self, recorder: &Recorder<G>) -> Result<String, RecordError> {
        let (mut json, warning) = recorder.to_json_with_warning()?;
        self.notices.extend(warning);
        if !self.is_first_saved {
            json = self.extra_fields.added_to(json);
        }
        if json.len() > record::MAX_BYTES { Err(RecordError::TooLarge) } else { Ok(json) }
    }

    fn replace(&mut self, json: &str) -> io::Result<()> {
        if !self.extends_file && self.stamp.is_some() {
            let old_bytes = fs::read(&self.path)?;
            let old = decode(&old_bytes);
            if old != json && was_played_by_a_person(&old) {
                let kept = text::name(&files::create_numbered(&self.path, &old_bytes)?);
                let name = text::name(&self.path);
                self.notices.push(message!(
                    "o jogo que estava em {name} agora está em {kept}",
                    "the game that was in {name} is now in {kept}"
                ));
            }
        }
        files::write_atomically(&self.path, json)
    }
}

fn has_moves<G: Played>(recorder: &Recorder<G>) -> bool {
    recorder.actions().iter().any(|action| match *action {
        Action::Play(next) => G::is_player_choice(next),
        Action::Reseed(_) => false,
    })
}

/// A person's game cannot be reproduced, so it is worth keeping. This does not replay the record, which
/// could take long. A record that cannot be parsed counts as a person's.
fn was_played_by_a_person(json: &str) -> bool {
    #[derive(Deserialize)]
    struct Outline {
        actions: Vec<IgnoredAny>,
        bot: Option<record::Bot>,
        #[serde(default)]
        computer: Vec<IgnoredAny>,
        config: Value,
    }
    let Ok(outline) = serde_json::from_str::<Outline>(json) else { return !json.is_empty() };
    let is_all_computers = outline.config["players"] == outline.computer.len();
    !outline.actions.is_empty() && outline.bot.is_none() && !is_all_computers
}

/// Distinguishes a player's choices from other recorded actions, such as a roll of the die or leaving.
pub trait Played: Recordable {
    fn is_player_choice(next: Self::Move) -> bool;
}

impl Played for pacman::Game {
    fn is_player_choice(_: Self::Move) -> bool {
        true
    }
}

impl Played for Jogo {
    fn is_player_choice(next: Jogada) -> bool {
        next != Jogada::Sair
    }
}

impl Played for board_game::Game {
    fn is_player_choice(next: board_game::Move) -> bool {
        matches!(next, board_game::Move::Go(_))
    }
}

/// Writes a record, and replaces nothing but an older record.
pub fn write_record(path: &Path, json: &str) -> io::Result<()> {
    check_replaceable(path).and_then(|()| files::write_atomically(path, json))
}

fn check_replaceable(path: &Path) -> io::Result<()> {
    let is_record = || match files::read_text(path, record::MAX_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => Ok(false),
        // An editor's empty file may have a byte-order mark.
        text => text.map(|text| text.is_empty() || record::is_record(text)),
    };
    let refusal =
        message!("o arquivo existe e não é uma gravação", "the file exists and is not a record");
    files::check_replaceable(path, is_record, refusal)
}
