//! Reading records and mazes from files.

use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

use fliperama::maze::Maze;
use fliperama::record::{Loader, MAX_BYTES, Record, RecordError, Recordable, Recorder};
use fliperama::words::{Explain, Lang};

use crate::programs::cli::{self, Fallible};
use crate::programs::text;

/// A load that is over sooner shows no progress bar.
const QUICK: Duration = Duration::from_millis(200);

pub fn read_record(file: &Path, has_no_limit: bool) -> Fallible<Record> {
    replay(file, has_no_limit, |loader, json| loader.load(json))
}

/// Loads a game to go on with, which must not be over.
pub fn resume<G: Recordable>(file: &Path) -> Fallible<Recorder<G>> {
    let (recorder, name) =
        (replay(file, false, |loader, json| loader.load_game::<G>(json))?, text::name(file));
    if recorder.game().is_over() {
        return Err(message!(
            "o jogo de {name} já acabou; `fliperama replay` o mostra",
            "the game in {name} is over; `fliperama replay` shows it"
        )
        .into());
    }
    Ok(recorder)
}

/// Loading plays the whole game again, and so can take long.
fn replay<T>(
    file: &Path,
    has_no_limit: bool,
    load: fn(&mut Loader, &str) -> Result<T, RecordError>,
) -> Fallible<T> {
    let name = text::name(file);
    let json = read(file, MAX_BYTES)?;

    let (start, progress) = (Instant::now(), cli::progress_bar(0, message!("ações", "actions")));
    let report = |done: usize, total: usize| {
        if start.elapsed() > QUICK {
            progress.update(|bar| {
                bar.set_len(total as u64);
                bar.set_pos(done as u64);
            });
        }
        ControlFlow::Continue(())
    };
    let limit = if has_no_limit { u64::MAX } else { Loader::DEFAULT_MAX_MONSTER_MOVES };
    let loaded = load(
        &mut Loader::new().with_max_monster_moves(limit).with_stoppable_progress(report),
        &json,
    );
    progress.finish_and_clear();

    loaded.map_err(|error| match (error.explain(Lang::Pt), &error) {
        (erro, RecordError::TooManyMonsterMoves { .. }) => message!(
            "{name}: {erro}; --no-limit a abre mesmo assim, o que pode demorar muito",
            "{name}: {error}; --no-limit loads it anyway, which can take a long time"
        )
        .into(),
        _ => cli::because(cli::verbatim(name), error),
    })
}

pub fn read_maze(file: &Path) -> Fallible<Maze> {
    let text = read(file, Maze::MAX_TEXT_BYTES)?;
    text.parse::<Maze>().map_err(|error| cli::because(cli::verbatim(text::name(file)), error))
}

fn read(file: &Path, limit: usize) -> Fallible<String> {
    super::read_text(file, limit).map_err(|error| super::cannot_read(file, error))
}
