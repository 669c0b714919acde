//! Reading records and mazes from files.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use fliperama::maze::Maze;
use fliperama::record::{Loader, MAX_BYTES, Record, RecordError, Recordable, Recorder};
use fliperama::words::Explain;

use super::extra_fields::ExtraFields;
use crate::programs::cli::{self, Fallible};
use crate::programs::text;

/// A load that is over sooner shows no progress bar.
const PROGRESS_BAR_DELAY: Duration = Duration::from_millis(200);

/// A game to go on with.
pub struct SavedGame<G: Recordable> {
    pub recorder: Recorder<G>,
    pub(super) file: PathBuf,
    pub(super) extra_fields: ExtraFields,
}

impl<G: Recordable> SavedGame<G> {
    /// The numbers of the board game's players that the computer controlled.
    pub fn computers(&self) -> Vec<usize> {
        self.extra_fields.get(super::saving::COMPUTER_KEY).unwrap_or_default()
    }
}

pub fn read_record(file: &Path, has_no_limit: bool) -> Fallible<Record> {
    let json = read(file, MAX_BYTES)?;
    replay(file, has_no_limit, |loader| loader.load(&json))
}

/// Loads a game that is not over.
pub fn resume<G: Recordable>(file: &Path) -> Fallible<SavedGame<G>> {
    let json = read(file, MAX_BYTES)?;
    let recorder = replay(file, false, |loader| loader.load_game::<G>(&json))?;
    if recorder.game().is_over() {
        let name = text::name(file);
        return Err(message!(
            "o jogo de {name} já acabou; `fliperama replay` o mostra",
            "the game in {name} is over; `fliperama replay` shows it"
        )
        .into());
    }
    let extra_fields = ExtraFields::missing_from_rewrite(&json, &recorder.to_json()?);
    Ok(SavedGame { recorder, file: file.to_owned(), extra_fields })
}

/// Loading plays the whole game again, and so can take long.
fn replay<T>(
    file: &Path,
    has_no_limit: bool,
    load: impl FnOnce(&mut Loader) -> Result<T, RecordError>,
) -> Fallible<T> {
    let start = Instant::now();
    let progress = cli::progress_bar(0, message!("ações", "actions"));
    let report = |done: usize, total: usize| {
        if start.elapsed() > PROGRESS_BAR_DELAY {
            progress.update(|bar| {
                bar.set_len(total as u64);
                bar.set_pos(done as u64);
            });
        }
        ControlFlow::Continue(())
    };
    let limit = if has_no_limit { u64::MAX } else { Loader::DEFAULT_MAX_MONSTER_MOVES };
    let loaded =
        load(&mut Loader::new().with_max_monster_moves(limit).with_stoppable_progress(report));
    progress.finish_and_clear();

    loaded.map_err(|error| {
        let cause = match error {
            RecordError::TooManyMonsterMoves { .. } => message!(
                "{error}; `fliperama replay --no-limit` a mostra mesmo assim, mas demora",
                "{error}; `fliperama replay --no-limit` shows it anyway, but slowly",
                error = error
            ),
            _ => error.message(),
        };
        cause.prefixed_with(text::name(file)).into()
    })
}

pub fn read_maze(file: &Path) -> Fallible<Maze> {
    let text = read(file, Maze::MAX_TEXT_BYTES)?;
    text.parse::<Maze>().map_err(|error| cli::because(cli::verbatim(text::name(file)), error))
}

fn read(file: &Path, limit: usize) -> Fallible<String> {
    super::read_text(file, limit).map_err(|error| super::cannot_read(file, error))
}
