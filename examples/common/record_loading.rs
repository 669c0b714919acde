//! Loading a record, which plays the whole game again and so can take long.

use std::path::Path;
use std::time::{Duration, Instant};

use fliperama::record::{Loader, MAX_BYTES, Record, RecordError};

use super::cli::{self, Fallible};
use super::files;

const MAX_MONSTER_MOVES: u64 = 1_000_000_000;
/// A load that is over sooner shows no progress bar.
const QUICK: Duration = Duration::from_millis(200);

pub fn record(file: &Path, has_no_limit: bool) -> Fallible<Record> {
    let name = file.display();
    let json = files::read_text(file, MAX_BYTES)
        .map_err(|error| format!("cannot read {name}: {error}"))?;

    let (start, progress) = (Instant::now(), cli::progress_bar(0, "actions"));
    let report = |done: usize, total: usize| {
        if start.elapsed() > QUICK {
            progress.update(|bar| {
                bar.set_len(total as u64);
                bar.set_pos(done as u64);
            });
        }
    };
    let limit = if has_no_limit { u64::MAX } else { MAX_MONSTER_MOVES };
    let loaded = Loader::new().with_max_monster_moves(limit).with_progress(report).load(json);
    progress.finish_and_clear();

    Ok(loaded.map_err(|error| match error {
        RecordError::TooManyMonsterMoves { .. } => {
            format!("{name}: {error}; --no-limit loads it anyway, which can take a long time")
        }
        _ => format!("{name}: {error}"),
    })?)
}
