//! What a game's handle holds, and the saving and loading that the three games share.

use std::ffi::c_char;

use super::boundary::{Fallible, Out, file_in, guard, invalid, text_out};
use super::status::flp_status::{self, *};
use crate::record::{self, Action, Record, RecordError, Recordable, Recorder};

/// A game that keeps its record only if asked to, since a record grows with every action.
#[derive(Clone)]
pub(super) enum Session<G: Recordable> {
    Plain(G),
    Recorded(Recorder<G>),
}

impl<G: Recordable> Session<G> {
    pub(super) fn plain(config: &G::Config, seed: u64) -> Self {
        Self::Plain(G::new(config.clone(), seed))
    }

    pub(super) fn recorded(config: &G::Config, seed: u64) -> Self {
        Self::Recorded(Recorder::new(config.clone(), seed))
    }

    pub(super) unsafe fn load(json: *const c_char, length: usize) -> Fallible<Self> {
        Recorder::from_json(file_in(json, length, "json")?).map(Self::Recorded).map_err(refusal)
    }

    pub(super) unsafe fn save(
        &self,
        buffer: *mut c_char,
        size: usize,
        needed: *mut usize,
    ) -> Fallible {
        text_out(&self.recorder()?.to_json().map_err(refusal)?, buffer, size, needed)
    }

    #[inline]
    pub(super) fn game(&self) -> &G {
        match self {
            Self::Plain(game) => game,
            Self::Recorded(recorder) => recorder.game(),
        }
    }

    #[inline]
    pub(super) fn play(&mut self, next: G::Move) -> Result<G::Output, G::Error> {
        match self {
            Self::Plain(game) => game.play(next),
            Self::Recorded(recorder) => recorder.play(next),
        }
    }

    pub(super) fn reseed(&mut self, seed: u64) {
        match self {
            Self::Plain(game) => game.reseed(seed),
            Self::Recorded(recorder) => recorder.reseed(seed),
        }
    }

    pub(super) fn recorder(&self) -> Fallible<&Recorder<G>> {
        match self {
            Self::Plain(_) => Err(FLP_NOT_FOUND
                .because("the game keeps no record: make it with _new_recorded or _load")),
            Self::Recorded(recorder) => Ok(recorder),
        }
    }

    pub(super) fn action(&self, index: usize) -> Fallible<Action<G::Move>> {
        let actions = self.recorder()?.actions();
        let missing = || invalid(format_args!("no action {index}: there are {}", actions.len()));
        actions.get(index).copied().ok_or_else(missing)
    }
}

/// The largest record that is read or written, in bytes.
pub const FLP_RECORD_MAX_BYTES: usize = 67108864;
/// The most actions in a record.
pub const FLP_RECORD_MAX_ACTIONS: usize = 16000000;
/// The deepest nesting of arrays and objects in a record.
pub const FLP_RECORD_MAX_DEPTH: usize = 16;

const _: () = assert!(
    FLP_RECORD_MAX_BYTES == record::MAX_BYTES
        && FLP_RECORD_MAX_ACTIONS == record::MAX_ACTIONS
        && FLP_RECORD_MAX_DEPTH == record::MAX_DEPTH
);

/// Which game a record is of.
#[repr(i32)]
pub enum flp_record_kind {
    /// Load it with flp_pacman_load().
    FLP_RECORD_PACMAN = 0,
    /// Load it with flp_jogo_load().
    FLP_RECORD_VINTE_UM = 1,
    /// Load it with flp_board_load().
    FLP_RECORD_BOARD = 2,
}

/// Checks the record in `length` bytes of JSON by replaying it, and tells which game it is of. It
/// fails with FLP_PARSE_ERROR, FLP_NEWER_VERSION or FLP_TOO_LARGE.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_record_check(
    json: *const c_char,
    length: usize,
    game: *mut flp_record_kind,
) -> flp_status {
    guard(|| {
        let game = Out::required(game, "game")?;
        game.set(match Record::from_json(file_in(json, length, "json")?).map_err(refusal)? {
            Record::Pacman(_) => flp_record_kind::FLP_RECORD_PACMAN,
            Record::VinteUm(_) => flp_record_kind::FLP_RECORD_VINTE_UM,
            Record::BoardGame(_) => flp_record_kind::FLP_RECORD_BOARD,
        });
        Ok(())
    })
}

fn refusal(error: RecordError) -> flp_status {
    let status = match error {
        RecordError::TooLarge | RecordError::TooDeep => FLP_TOO_LARGE,
        RecordError::NewerFormat(_) | RecordError::NewerRules(_) => FLP_NEWER_VERSION,
        _ => FLP_PARSE_ERROR,
    };
    status.because(error)
}
