//! The best score of each difficulty, kept between runs.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use fliperama::pacman::Difficulty;

use crate::common::files;
use crate::common::lang::Lang;
use crate::score_file::{MAX_BYTES, ScoreFile, Unusable};

/// One difficulty's best score. No trouble with the file is an error: it becomes a notice.
pub struct BestScore {
    path: Option<PathBuf>,
    difficulty: String,
    lang: Lang,
    best: u64,
    /// A score that is not known to be in the file yet.
    unsaved: u64,
    notices: Vec<String>,
}

impl BestScore {
    pub fn load(difficulty: Difficulty, lang: Lang) -> Self {
        let path = dirs::data_dir().map(|data| data.join("fliperama").join("best-scores.json"));
        Self::load_from(path, difficulty, lang)
    }

    fn load_from(path: Option<PathBuf>, difficulty: Difficulty, lang: Lang) -> Self {
        let difficulty = difficulty.to_string();
        let mut scores = Self { path, difficulty, lang, best: 0, unsaved: 0, notices: Vec::new() };
        scores.submit(0);
        scores
    }

    pub fn best(&self) -> u64 {
        self.best
    }

    /// What has gone wrong, each thing once.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// Stores `score` if it beats the file, along with any that could not be stored before.
    pub fn submit(&mut self, score: u64) {
        (self.best, self.unsaved) = (self.best.max(score), self.unsaved.max(score));
        let Some(path) = self.path.clone() else {
            return self.notify(self.lang.pick(
                "Sem pasta de dados: os recordes não serão guardados.".into(),
                "There is no data folder: best scores will not be kept.".into(),
            ));
        };
        if let Err(error) = self.merge(&path) {
            let path = path.display();
            self.notify(self.lang.pick(
                format!("Não foi possível usar os recordes em {path}: {error}"),
                format!("Cannot use the best scores in {path}: {error}"),
            ));
        }
    }

    fn merge(&mut self, path: &Path) -> io::Result<()> {
        // The file is replaced whole, so reading needs no lock, nor a folder that can be written.
        if let Ok(file) = read(path)?
            && file.best(&self.difficulty) >= self.unsaved
        {
            self.best = self.best.max(file.best(&self.difficulty));
            return Ok(());
        }

        let _lock = lock(path)?;
        let mut file = match read(path)? {
            Ok(file) => file,
            Err(Unusable::Damaged) => self.set_aside(path)?,
            Err(Unusable::Newer) => {
                return Err(io::Error::other(self.lang.pick(
                    "o arquivo é de uma versão mais nova, e fica como está",
                    "the file is from a newer version, and is left alone",
                )));
            }
        };
        self.best = self.best.max(file.best(&self.difficulty));
        if self.unsaved > file.best(&self.difficulty) {
            file.set_best(&self.difficulty, self.unsaved);
            files::write_atomically(path, &file.to_json())?;
        }
        Ok(())
    }

    fn set_aside(&mut self, path: &Path) -> io::Result<ScoreFile> {
        let aside = files::unused_name(&path.with_extension("damaged"));
        fs::rename(path, &aside)?;
        let aside = aside.display();
        self.notify(self.lang.pick(
            format!("O arquivo de recordes estava danificado e foi guardado como {aside}"),
            format!("The best-score file was damaged, and has been kept as {aside}"),
        ));
        Ok(ScoreFile::default())
    }

    fn notify(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}

fn read(path: &Path) -> io::Result<Result<ScoreFile, Unusable>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Ok(ScoreFile::default())),
        // Opening a pipe would block.
        Ok(found) if !found.is_file() => Ok(Err(Unusable::Damaged)),
        _ => Ok(ScoreFile::parse(&files::read_at_most(path, MAX_BYTES)?)),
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
    Err(io::Error::new(io::ErrorKind::TimedOut, "another game has it locked"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fresh_path(test: &str) -> PathBuf {
        let folder = std::env::temp_dir().join(format!("fliperama-{test}-{}", std::process::id()));
        folder.join("best-scores.json")
    }

    #[test]
    fn games_at_once_lose_no_score() {
        let path = fresh_path("at-once");
        let load = |difficulty| BestScore::load_from(Some(path.clone()), difficulty, Lang::En);
        std::thread::scope(|scope| {
            for &difficulty in Difficulty::ALL {
                scope.spawn(move || {
                    let mut scores = load(difficulty);
                    for score in 1..=10 {
                        scores.submit(score);
                        assert_eq!(load(difficulty).best(), score);
                    }
                });
            }
        });
        assert!(Difficulty::ALL.iter().all(|&difficulty| load(difficulty).best() == 10));
        fs::remove_dir_all(path.parent().unwrap()).unwrap();
    }

    #[test]
    fn a_score_that_met_a_lock_is_stored_with_the_next() {
        let path = fresh_path("locked");
        let load = || BestScore::load_from(Some(path.clone()), Difficulty::Easy, Lang::En);
        let (mut scores, held) = (load(), lock(&path).unwrap());
        scores.submit(50);
        assert!(scores.notices()[0].contains("locked"));
        drop(held);
        scores.submit(3);
        assert_eq!(load().best(), 50);
        fs::remove_dir_all(path.parent().unwrap()).unwrap();
    }
}
