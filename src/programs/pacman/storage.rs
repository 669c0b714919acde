//! What outlasts a game: its record, and the best scores.

use fliperama::pacman::{Difficulty, Game};
use fliperama::record::Recorder;
use fliperama::words::Explain;

use super::score_file::ScoreFile;
use crate::programs::cli::{self, Fallible};
use crate::programs::files::RecordFiles;

pub struct Storage {
    pub best: ScoreFile,
    records: Option<RecordFiles>,
    /// Why records could not be written, each reason once.
    failures: Vec<String>,
    /// What else saving has to tell, such as where an older game went.
    record_news: Vec<String>,
}

impl Storage {
    pub fn new(best: ScoreFile, records: Option<RecordFiles>) -> Self {
        Self { best, records, failures: Vec::new(), record_news: Vec::new() }
    }

    /// Stores a game, and its score if it is `ranked`. It is false if the record was not written.
    pub fn keep(&mut self, recorder: &Recorder<Game>, ranked: Option<Difficulty>) -> bool {
        if let Some(difficulty) = ranked {
            self.best.submit(difficulty, recorder.game().score());
        }
        self.best.store();
        let Some(records) = &mut self.records else { return true };
        let saved = records.save(recorder);
        self.record_news
            .extend(records.take_notices().iter().map(|notice| notice.explain(cli::lang())));
        let Err(error) = saved else { return true };
        if !self.failures.contains(&error.explain(cli::lang())) {
            self.failures.push(error.explain(cli::lang()));
        }
        false
    }

    /// What the player should know, apart from the failures that [`close`](Self::close) reports.
    pub fn news(&self) -> impl Iterator<Item = &String> {
        self.best.notices().iter().chain(&self.record_news)
    }

    /// The news and the failures.
    pub fn notices(&self) -> impl Iterator<Item = &String> {
        self.news().chain(&self.failures)
    }

    /// Fails if a record could not be written.
    pub fn close(self) -> Fallible {
        if self.failures.is_empty() {
            Ok(())
        } else {
            Err(cli::verbatim(self.failures.join("\n")).into())
        }
    }
}
