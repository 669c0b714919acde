//! The saving and loading that the three games' handles share.

use libc::c_char;

use super::boundary::{Fallible, file_bytes_in, file_in, give, guard, no_such, text_out};
use super::opaque::{Opaque, input, input_mut};
use super::status::flp_status::{self, *};
use crate::record::{self, Action, Loader, Record, RecordError, Recordable, Recorder, Session};

impl<G: Recordable> Session<G> {
    pub(super) fn plain(config: G::Config, seed: u64) -> Self {
        Self::Plain(G::new(config, seed))
    }

    pub(super) fn recorded(config: G::Config, seed: u64) -> Self {
        Self::Recorded(Recorder::new(config, seed))
    }

    pub(super) unsafe fn load(json: *const c_char, length: usize) -> Fallible<Self> {
        Self::load_with(Loader::new(), json, length)
    }

    pub(super) unsafe fn load_with(
        mut loader: Loader,
        json: *const c_char,
        length: usize,
    ) -> Fallible<Self> {
        loader.load_game(file_in(json, length, "json")?).map(Self::Recorded).map_err(refusal)
    }

    /// The whole of a `_copy_from`. The target keeps no record from then on.
    pub(super) unsafe fn copy_from<H: Opaque>(
        target: *mut H,
        source: *const H,
        session: impl FnOnce(&mut H) -> &mut Self,
        game: impl FnOnce(&H) -> &G,
    ) -> Fallible {
        if std::ptr::eq(target, source) {
            return input(source, "source").map(drop);
        }
        let source = game(input(source, "source")?);
        match session(input_mut(target, "game")?) {
            Self::Plain(game) => game.clone_from(source),
            recorded => *recorded = Self::Plain(source.clone()),
        }
        Ok(())
    }

    pub(super) fn try_clone(&self) -> Fallible<Self> {
        match self {
            Self::Plain(game) => Ok(Self::Plain(game.clone())),
            Self::Recorded(recorder) => recorder.try_clone().map(Self::Recorded).map_err(refusal),
        }
    }

    /// The game, for a change that a record cannot hold.
    pub(super) fn unrecorded(&mut self) -> Fallible<&mut G> {
        match self {
            Self::Plain(game) => Ok(game),
            Self::Recorded(_) => Err(FLP_OUT_OF_TURN.because(message!(
                "uma gravação não pode guardar isto: use uma cópia feita com _copy_from",
                "a record cannot hold this: use a copy made with _copy_from"
            ))),
        }
    }

    /// Makes sure that one more action can be recorded. Call it before `play`.
    #[inline]
    pub(super) fn with_room(&mut self) -> Fallible<&mut Self> {
        if let Self::Recorded(recorder) = self {
            recorder.try_reserve(1).map_err(refusal)?;
        }
        Ok(self)
    }

    pub(super) fn reseed(&mut self, seed: u64) -> Fallible {
        match self.with_room()? {
            Self::Plain(game) => game.reseed(seed),
            Self::Recorded(recorder) => recorder.reseed(seed),
        }
        Ok(())
    }

    pub(super) unsafe fn save(
        &self,
        buffer: *mut c_char,
        size: usize,
        needed: *mut usize,
    ) -> Fallible {
        text_out(&self.recorder()?.to_json().map_err(refusal)?, buffer, size, needed)
    }

    pub(super) fn recorder(&self) -> Fallible<&Recorder<G>> {
        match self {
            Self::Plain(_) => Err(FLP_NOT_FOUND.because(message!(
                "o jogo não está sendo gravado: crie-o com _new_recorded ou _load",
                "the game keeps no record: make it with _new_recorded or _load"
            ))),
            Self::Recorded(recorder) => Ok(recorder),
        }
    }

    pub(super) fn action(&self, index: usize) -> Fallible<Action<G::Move>> {
        let actions = self.recorder()?.actions();
        let missing = || no_such(message!("ação", "action"), index, actions.len());
        actions.get(index).copied().ok_or_else(missing)
    }
}

/// The largest record that is read or written, in bytes.
pub const FLP_RECORD_MAX_BYTES: usize = 67108864;
/// The most actions in a record.
pub const FLP_RECORD_MAX_ACTIONS: usize = 16000000;
/// The most monster moves in a record that is loaded, unless flp_pacman_load_limited() sets another
/// limit. That number is the record's steps times its monsters.
pub const FLP_RECORD_MAX_MONSTER_MOVES: u64 = 1000000000;
/// The deepest nesting of arrays and objects in a record.
pub const FLP_RECORD_MAX_DEPTH: usize = 16;

const _: () = assert!(
    FLP_RECORD_MAX_BYTES == record::MAX_BYTES
        && FLP_RECORD_MAX_ACTIONS == record::MAX_ACTIONS
        && FLP_RECORD_MAX_MONSTER_MOVES == Loader::DEFAULT_MAX_MONSTER_MOVES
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
        give(game, || match Record::from_json(file_in(json, length, "json")?).map_err(refusal)? {
            Record::Pacman(_) => Ok(flp_record_kind::FLP_RECORD_PACMAN),
            Record::VinteUm(_) => Ok(flp_record_kind::FLP_RECORD_VINTE_UM),
            Record::BoardGame(_) => Ok(flp_record_kind::FLP_RECORD_BOARD),
        })
    })
}

/// Tells whether `length` bytes are a record of any game and any version, without replaying it.
/// Ask it before you replace a file. Bytes that are not UTF-8 are not a record.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_record_is_record(
    bytes: *const c_char,
    length: usize,
    is_record: *mut bool,
) -> flp_status {
    guard(|| give(is_record, || file_bytes_in(bytes, length, "bytes").map(record::is_record)))
}

#[cold]
fn refusal(error: RecordError) -> flp_status {
    let status = match error {
        RecordError::TooLarge
        | RecordError::TooDeep
        | RecordError::TooManyMonsterMoves { .. }
        | RecordError::OutOfMemory => FLP_TOO_LARGE,
        RecordError::NewerFormat(_) | RecordError::NewerRules(_) => FLP_NEWER_VERSION,
        _ => FLP_PARSE_ERROR,
    };
    status.because(error)
}
