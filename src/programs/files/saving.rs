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
use super::own_keys::OwnKeys;
use crate::programs::cli::{self, Fallible};
use crate::programs::files::{self, cannot_write};
use crate::programs::text;

/// The top-level key that lists the board game's players that the computer plays.
pub(super) const COMPUTER_KEY: &str = "computer";

/// The first game goes to the file named. An older game there that a person played moves to a free
/// numbered name beside it, and any other record is replaced. Later games go to such names too.
pub struct RecordFiles {
    path: PathBuf,
    /// What was there when it was checked.
    stamp: Stamp,
    is_first_saved: bool,
    /// Whether the first game goes on from this very file, and so holds all that it held.
    extends_file: bool,
    /// They go into the first game's record.
    own_keys: OwnKeys,
    /// What the player has not been told yet.
    notices: Vec<Message>,
}

/// A file's length and the time of its last change, if there is a file.
type Stamp = Option<(u64, Option<SystemTime>)>;

fn stamp(path: &Path) -> Stamp {
    path.metadata().ok().map(|found| (found.len(), found.modified().ok()))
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
            own_keys: OwnKeys::default(),
            notices: Vec::new(),
        })
    }

    /// Says that the first game goes on from this one.
    pub fn go_on_from<G: Recordable>(&mut self, saved: &SavedGame<G>) {
        let old_file = saved.file.canonicalize().ok();
        self.extends_file = old_file.is_some() && old_file == self.path.canonicalize().ok();
        self.own_keys = saved.own_keys.clone();
    }

    /// Notes in the record which of the board game's players are the computer.
    pub fn set_computers(&mut self, computers: &[board_game::Player]) {
        let numbers: Vec<usize> = computers.iter().map(|player| player.number()).collect();
        if !numbers.is_empty() {
            self.own_keys.set(COMPUTER_KEY, &numbers);
        }
    }

    /// What has happened while saving that the player should know.
    pub fn take_notices(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.notices)
    }

    /// Saves one game, and says where. A game in which nobody moved is saved only if it is the first
    /// and replaces nothing; otherwise the answer is `None`.
    pub fn save<G: Played>(&mut self, recorder: &Recorder<G>) -> Fallible<Option<PathBuf>> {
        let is_move = |action: &_| matches!(*action, Action::Play(next) if G::is_move(next));
        let has_moves = recorder.actions().iter().any(is_move);
        // Another program may have written the file during the game.
        let is_ours = !self.is_first_saved && stamp(&self.path) == self.stamp;
        let is_free = is_ours && self.stamp.is_none_or(|(length, _)| length == 0);
        if !has_moves && !is_free {
            return Ok(None);
        }
        let json = self.text_of(recorder).map_err(|error| cannot_write(&self.path, error))?;
        // A link is followed, even if it leads nowhere yet.
        let saved = if is_ours && self.path.symlink_metadata().is_ok() {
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
            json = self.own_keys.added_to(json);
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

/// A bot can play its game again, but a person cannot. This does not replay the record, which could
/// take long. One that it cannot understand counts as a person's.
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

/// Tells a player's moves from the actions that a record holds even if he does nothing.
pub trait Played: Recordable {
    fn is_move(next: Self::Move) -> bool;
}

impl Played for pacman::Game {
    fn is_move(_: Self::Move) -> bool {
        true
    }
}

impl Played for Jogo {
    fn is_move(next: Jogada) -> bool {
        next != Jogada::Sair
    }
}

impl Played for board_game::Game {
    fn is_move(next: board_game::Move) -> bool {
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
