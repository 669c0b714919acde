//! The best score of each difficulty, kept between runs.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use fliperama::pacman::Difficulty;
use fliperama::record::{BestScores, RecordError};
use fliperama::words::{Explain, Lang};

use crate::programs::{files, text};

/// Trouble with the file never stops a game: it becomes a notice.
pub struct ScoreFile {
    path: Option<PathBuf>,
    lang: Lang,
    /// The file's scores, and any better ones that could not be stored yet.
    known: BestScores,
    notices: Vec<String>,
}

impl ScoreFile {
    pub fn load(lang: Lang) -> Self {
        let path = dirs::data_dir().map(|data| data.join("fliperama").join("best-scores.json"));
        Self::load_from(path, lang)
    }

    fn load_from(path: Option<PathBuf>, lang: Lang) -> Self {
        let mut scores = Self { path, lang, known: BestScores::default(), notices: Vec::new() };
        scores.store();
        scores
    }

    pub fn of(&self, difficulty: Difficulty) -> u64 {
        self.known.best(&difficulty.to_string())
    }

    /// What has gone wrong, each thing once.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// Takes note of a score, for [`store`](Self::store).
    pub fn submit(&mut self, difficulty: Difficulty, score: u64) {
        self.known.raise(&difficulty.to_string(), score);
    }

    /// Writes the scores that beat the file's, and learns those that other games have set.
    pub fn store(&mut self) {
        let Some(path) = self.path.clone() else {
            return self.notify(
                message!(
                    "Sem pasta de dados: os recordes não serão guardados.",
                    "There is no data folder: best scores will not be kept."
                )
                .explain(self.lang),
            );
        };
        if let Err(error) = self.merge(&path) {
            let path = text::name(&path);
            let error = error.explain(self.lang);
            self.notify(
                message!(
                    "Não foi possível usar os recordes em {path}: {error}",
                    "Cannot use the best scores in {path}: {error}"
                )
                .explain(self.lang),
            );
        }
    }

    fn merge(&mut self, path: &Path) -> io::Result<()> {
        // The file is replaced whole, so reading needs no lock and no writable folder.
        if let Ok(mut file) = read(path)? {
            self.known.raise_to(&file);
            if !file.raise_to(&self.known) {
                return Ok(());
            }
        }

        let _lock = lock(path)?;
        let mut file = match read(path)? {
            Ok(file) => file,
            Err(RecordError::NewerFormat(_)) => {
                return Err(io::Error::other(message!(
                    "o arquivo é de uma versão mais nova, e fica como está",
                    "the file is from a newer version, and is left alone",
                )));
            }
            Err(_) => self.set_aside(path)?,
        };
        self.known.raise_to(&file);
        if file.raise_to(&self.known) {
            files::write_atomically(path, file.to_json())?;
        }
        Ok(())
    }

    fn set_aside(&mut self, path: &Path) -> io::Result<BestScores> {
        let aside = files::move_to_unused_name(path, &path.with_extension("damaged"))?;
        let aside = text::name(&aside);
        self.notify(
            message!(
                "O arquivo de recordes estava danificado e foi guardado como {aside}",
                "The best-score file was damaged, and has been kept as {aside}"
            )
            .explain(self.lang),
        );
        Ok(BestScores::default())
    }

    fn notify(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}

fn read(path: &Path) -> io::Result<Result<BestScores, RecordError>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Ok(BestScores::default())),
        // Opening a pipe would block.
        Ok(found) if !found.is_file() || found.len() > BestScores::MAX_BYTES as u64 => {
            Ok(Err(RecordError::TooLarge))
        }
        _ => Ok(BestScores::from_json(files::read_text(path, BestScores::MAX_BYTES)?)),
    }
}

/// Keeps other games from changing the file until the result is dropped. It waits two seconds at
/// most, since the holder may be suspended.
fn lock(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let lock =
        File::options().read(true).append(true).create(true).open(path.with_extension("lock"))?;
    for _ in 0..400 {
        match lock.try_lock() {
            Ok(()) => return Ok(lock),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
            Err(TryLockError::Error(error)) => return Err(error),
        }
    }
    Err(io::Error::new(
        io::ErrorKind::TimedOut,
        message!("outro jogo o está usando", "another game has it locked"),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn load(folder: &Path) -> ScoreFile {
        ScoreFile::load_from(Some(folder.join("best-scores.json")), Lang::En)
    }

    #[test]
    fn games_at_once_lose_no_score() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        std::thread::scope(|scope| {
            for &difficulty in Difficulty::ALL {
                scope.spawn(move || {
                    let mut scores = load(folder);
                    for score in 1..=10 {
                        scores.submit(difficulty, score);
                        scores.store();
                        assert_eq!(load(folder).of(difficulty), score);
                    }
                });
            }
        });
        assert!(Difficulty::ALL.iter().all(|&difficulty| load(folder).of(difficulty) == 10));
    }

    #[test]
    fn a_score_that_met_a_lock_is_stored_later() {
        let folder = tempfile::tempdir().unwrap();
        let mut scores = load(folder.path());
        let held = lock(&folder.path().join("best-scores.json")).unwrap();
        scores.submit(Difficulty::Easy, 50);
        scores.store();
        assert!(scores.notices()[0].contains("locked"));
        drop(held);
        scores.submit(Difficulty::Easy, 3);
        scores.store();
        assert_eq!(load(folder.path()).of(Difficulty::Easy), 50);
    }
}
