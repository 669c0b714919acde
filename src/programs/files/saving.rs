//! Where `--record FILE` puts the games of one run, and what it may replace.

use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use fliperama::record::{self, Action, Recordable, Recorder};
use fliperama::vinte_um::{Jogada, Jogo};
use fliperama::{board_game, pacman};

use crate::programs::cli::{self, Fallible};
use crate::programs::files::{self, cannot_write};
use crate::programs::text;

/// The first game goes to the file named, and replaces an older record there. Later ones go to free
/// numbered names beside it, so they replace nothing that the player did not name.
pub struct RecordFiles {
    path: PathBuf,
    /// What was there when it was checked.
    stamp: Stamp,
    is_first_saved: bool,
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
        Ok(Self { path: path.to_owned(), stamp: stamp(path), is_first_saved: false })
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
        let path = &self.path;
        let json = recorder.to_json().map_err(|error| cannot_write(path, error))?;
        // A link is followed, even if it leads nowhere yet.
        let saved = match is_ours && path.symlink_metadata().is_ok() {
            true => files::write_atomically(path, &json).map(|()| path.clone()),
            false => files::create_numbered(path, &json),
        };
        let path = saved.map_err(|error| cannot_write(path, error))?;
        if path == self.path {
            self.stamp = stamp(&path);
        }
        self.is_first_saved = has_moves;
        Ok(Some(path))
    }

    /// Saves the only game of a run, and says on standard error if the file named did not get it.
    pub fn save_or_warn<G: Played>(&mut self, recorder: &Recorder<G>) -> Fallible<Option<PathBuf>> {
        let saved = self.save(recorder)?;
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
