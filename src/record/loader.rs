//! Replaying a record, within a limit on the work and with reports of the progress.

use std::fmt;
use std::ops::ControlFlow;

use super::format::document::{Document, Stored};
use super::format::json::excerpt;
use super::format::memory::check_room;
use super::{Action, MAX_ACTIONS, MAX_BYTES, Record, RecordError, Recordable, Recorder};
use crate::language::Explain;
use crate::vinte_um::Jogo;
use crate::{board_game, pacman};

/// Progress is reported after about this many actions and monster moves together.
const WORK_PER_REPORT: u64 = 1 << 16;
/// So much work besides the monsters' moves takes a moment, and does not count against a limit.
const FREE_WORK: u64 = 1 << 24;

type Report<'a> = Box<dyn FnMut(usize, usize) -> ControlFlow<()> + 'a>;

/// Reads records as `from_json` does, with another limit on the work or with reports of the progress.
///
/// Loading replays the game. For Pac-Man that costs the number of steps times the number of
/// monsters, which this module calls *monster moves*. A maze from text can hold over 60,000
/// monsters, so a small file could take hours.
///
/// ```
/// use fliperama::pacman::{Config, Game};
/// use fliperama::record::{Loader, RecordError, Recorder};
///
/// let mut recorder = Recorder::<Game>::new(Config::default().with_maze("%P.%GG%".parse()?), 7);
/// (0..10).for_each(|_| drop(recorder.step(None)));
/// let json = recorder.to_json()?;
///
/// let refused = Loader::new().with_max_monster_moves(19).load(&json);
/// assert!(matches!(refused, Err(RecordError::TooManyMonsterMoves { moves: 20, .. })));
/// Loader::new().with_max_monster_moves(u64::MAX).load(&json)?; // no limit
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Loader<'a> {
    max_monster_moves: u64,
    progress: Option<Report<'a>>,
}

impl<'a> Loader<'a> {
    /// The default limit, which allows some seconds of work.
    pub const DEFAULT_MAX_MONSTER_MOVES: u64 = 1_000_000_000;

    /// A loader with the default limit.
    pub fn new() -> Self {
        Self { max_monster_moves: Self::DEFAULT_MAX_MONSTER_MOVES, progress: None }
    }

    /// Refuses a record of more monster moves than this, before any of it is played. `u64::MAX`
    /// lifts the limit.
    ///
    /// Searches for a Pac-Man who stands still, and new phases on a large maze, are work too. If there
    /// is much of it, it counts as the monster moves that take as long, and ends the load at the limit.
    #[must_use]
    pub fn with_max_monster_moves(self, limit: u64) -> Self {
        Self { max_monster_moves: limit, ..self }
    }

    /// Calls `report` every few milliseconds with the number of actions played and their total. A
    /// `Break` ends the load with [`RecordError::Stopped`].
    #[must_use]
    pub fn with_stoppable_progress(
        self,
        report: impl FnMut(usize, usize) -> ControlFlow<()> + 'a,
    ) -> Self {
        Self { progress: Some(Box::new(report)), ..self }
    }

    /// Reads a record of any game, and replays it.
    ///
    /// # Errors
    /// Those of [`Record::from_json`], and [`RecordError::Stopped`].
    pub fn load(&mut self, json: impl AsRef<[u8]>) -> Result<Record, RecordError> {
        let document = open(json.as_ref())?;
        match document.game()? {
            name if name == pacman::Game::NAME => self.replay(&document).map(Record::Pacman),
            name if name == Jogo::NAME => self.replay(&document).map(Record::VinteUm),
            name if name == board_game::Game::NAME => self.replay(&document).map(Record::BoardGame),
            name => Err(RecordError::OtherGame(name)),
        }
    }

    /// Reads a record of the game `G`, and replays it.
    ///
    /// # Errors
    /// Those of [`Recorder::from_json`], and [`RecordError::Stopped`].
    pub fn load_game<G: Recordable>(
        &mut self,
        json: impl AsRef<[u8]>,
    ) -> Result<Recorder<G>, RecordError> {
        self.replay(&open(json.as_ref())?)
    }

    fn replay<G: Recordable>(&mut self, document: &Document) -> Result<Recorder<G>, RecordError> {
        let mut recorder = document.start::<G>()?;
        let recorded_end = document.end::<G>()?;
        let monsters = recorder.game().most_monsters();
        let (total, planned) = self.count_actions::<G>(document, monsters)?;
        recorder.try_reserve(total)?;
        check_room(0)?;

        let limit = self.max_monster_moves;
        let mut next_report = WORK_PER_REPORT;
        document.for_each_action::<G>(|number, action| {
            recorder
                .apply(action)
                .map_err(|error| RecordError::IllegalAction { number, cause: error.message() })?;
            let hidden = recorder.game().hidden_work();
            let work = number as u64 * (monsters as u64 + 1) + hidden;
            if work < next_report && number < total {
                return Ok(());
            }
            next_report = work + WORK_PER_REPORT;
            let moves = planned + hidden.saturating_sub(FREE_WORK);
            if moves > limit {
                return Err(RecordError::TooManyMonsterMoves { moves, limit });
            }
            let is_stopped =
                self.progress.as_mut().is_some_and(|report| report(number, total).is_break());
            if is_stopped { Err(RecordError::Stopped) } else { Ok(()) }
        })?;

        let replayed_end = recorder.game().stored_end();
        if replayed_end != recorded_end {
            let show = |end| excerpt(&serde_json::to_string(end).unwrap_or_default());
            let recorded = show(&recorded_end);
            let replayed = show(&replayed_end);
            return Err(RecordError::WrongEnd { recorded, replayed });
        }
        document.read_remarks(&mut recorder)?;
        Ok(recorder)
    }

    /// Counts the actions and the monster moves, and checks them against the limits.
    fn count_actions<G: Recordable>(
        &self,
        document: &Document,
        monsters: usize,
    ) -> Result<(usize, u64), RecordError> {
        let mut total = 0;
        let mut moves = 0;
        // A fault ends the count. The replay reports it, or an earlier action that is illegal.
        _ = document.for_each_action::<G>(|number, action| {
            total = number;
            moves += if matches!(action, Action::Play(_)) { monsters as u64 } else { 0 };
            Ok(())
        });
        if total > MAX_ACTIONS {
            return Err(RecordError::TooLarge);
        }
        if moves > self.max_monster_moves {
            return Err(RecordError::TooManyMonsterMoves { moves, limit: self.max_monster_moves });
        }
        Ok((total, moves))
    }
}

fn open(json: &[u8]) -> Result<Document<'_>, RecordError> {
    // The JSON parser makes up to two copies of a string, and aborts if it cannot.
    check_room(2 * json.len().min(MAX_BYTES))?;
    Document::parse(json)
}

impl Default for Loader<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Loader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Loader")
            .field("max_monster_moves", &self.max_monster_moves)
            .finish_non_exhaustive()
    }
}

impl Record {
    /// Reads a record of any game and replays it, as [`Recorder::from_json`] does.
    ///
    /// # Errors
    /// If the text is not a whole, legal record, within the limits and of a version and a game
    /// that this release knows.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self, RecordError> {
        Loader::new().load(json)
    }
}

impl<G: Recordable> Recorder<G> {
    /// Reads a record of this game and replays it, checking each action and the recorded end.
    /// The game may then be played on. A [`Loader`] can read one that exceeds the limit on monster moves.
    ///
    /// # Errors
    /// If the text is not a whole, legal record of this game, within the limits and of a version
    /// that this release knows.
    pub fn from_json(json: impl AsRef<[u8]>) -> Result<Self, RecordError> {
        Loader::new().load_game(json)
    }
}
