//! The folder in which `--record-dir` keeps every game, and from which `--resume` takes them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fs, io};

use fliperama::pacman::Game;
use fliperama::record::{MAX_BYTES, Recorder};

use super::entrants::Entrant;
use super::played::Played;
use super::referee::Referee;
use crate::programs::cli::{self, Fallible};
use crate::programs::files::{self, NewFiles};
use crate::programs::terminal::signals;
use crate::programs::text::{self, without_accents};

/// The most characters of a bot's name that go into a file's name.
const MAX_NAME: usize = 40;

pub struct RecordDir {
    path: PathBuf,
    /// With `--resume`, the names of the files that were there at the start, by their seeds.
    stored: BTreeMap<u64, Vec<String>>,
    reused: AtomicUsize,
    new_files: NewFiles,
}

impl RecordDir {
    /// Makes the folder if it is missing, and checks that it can be written.
    pub fn open(path: &Path, resumes: bool) -> Fallible<Self> {
        // The signal would also cut short the games that other threads are playing.
        signals::make_file_size_limit_an_error();
        files::make_folder(path)?;
        let stored = if resumes { list(path) } else { Ok(BTreeMap::new()) };
        let stored = stored.map_err(|error| files::cannot_read(path, error))?;
        Ok(Self { path: path.to_owned(), stored, reused: 0.into(), new_files: NewFiles::start()? })
    }

    /// Saves a game under a name like `2-ana-py-seed17.json`. It never replaces a file.
    pub fn save(&self, recorder: &Recorder<Game>, entrant: &Entrant) -> Fallible {
        let path =
            self.path.join(format!("{}{}.json", entrant.index + 1, stem(entrant, recorder.seed())));
        let (json, warning) = recorder.to_json_with_warning()?;
        if let Some(warning) = warning {
            cli::warn(warning.prefixed_with(text::name(&path)));
        }
        if !entrant.is_program() {
            return self.new_files.create(path, &json);
        }
        // Beside a program's game, the wait for the disk is short.
        let saved = files::create_numbered(&path, json);
        saved.map(drop).map_err(|error| files::cannot_write(&path, error))
    }

    /// Waits until every game that was saved is on the disk under its name.
    pub fn close(self) -> Fallible {
        self.new_files.finish()
    }

    /// A stored game that the referee accepts. A file that cannot be read is as good as missing.
    pub fn find(&self, referee: &Referee, entrant: &Entrant, seed: u64) -> Option<Played> {
        let names = self.stored.get(&seed)?;
        // The bot's number is left out, since the bots may come in another order now.
        let stem = stem(entrant, seed);
        let mut names = Vec::from_iter(names.iter().filter(|name| name.contains(&stem)));
        names.sort_by_key(|&name| (name.len(), name));
        let played = names.into_iter().find_map(|name| {
            let json = files::read_text(&self.path.join(name), MAX_BYTES).ok()?;
            referee.accept(Recorder::from_json(json).ok()?, entrant, seed)
        })?;
        self.reused.fetch_add(1, Ordering::Relaxed);
        Some(played)
    }

    pub fn lowest_stored_seed(&self) -> Option<u64> {
        self.stored.keys().next().copied()
    }

    /// How many games [`find`](Self::find) has found.
    pub fn reused(&self) -> usize {
        self.reused.load(Ordering::Relaxed)
    }
}

/// The part of a file's name that follows the bot's number.
fn stem(entrant: &Entrant, seed: u64) -> String {
    let name = without_accents(&entrant.name);
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut name = Vec::from_iter(words).join("-");
    name.truncate(MAX_NAME);
    format!("-{name}-seed{seed}")
}

fn list(folder: &Path) -> io::Result<BTreeMap<u64, Vec<String>>> {
    let seed_of = |name: &str| {
        name.strip_suffix(".json")?.rsplit_once("-seed")?.1.split('-').next()?.parse().ok()
    };
    let mut stored = BTreeMap::<u64, Vec<String>>::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // Opening a pipe would block.
        if let Some(seed) = seed_of(&name).filter(|_| entry.path().is_file()) {
            stored.entry(seed).or_default().push(name);
        }
    }
    Ok(stored)
}
