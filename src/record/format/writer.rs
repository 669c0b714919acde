//! Writing a record.

use std::io;

use serde::{Serialize, Serializer};

use super::document::{FORMAT, FORMAT_VERSION, RESEED};
use super::memory::check_room;
use crate::language::Message;
use crate::record::bot::remarks::Remarks;
use crate::record::{Action, MAX_ACTIONS, MAX_BYTES, Record, RecordError, Recordable, Recorder};

#[derive(Serialize)]
#[serde(bound = "C: Serialize, R: Serialize")]
struct Written<'a, G: Recordable, C, R> {
    format: &'static str,
    version: u64,
    rules: u64,
    game: &'static str,
    config: C,
    seed: String,
    #[serde(serialize_with = "action_lines::<G, _>")]
    actions: &'a [Action<G::Move>],
    end: G::StoredEnd,
    #[serde(flatten)]
    remarks: Option<R>,
}

impl Record {
    /// The record as text, whichever game it holds.
    ///
    /// # Errors
    /// Those of [`Recorder::to_json`].
    pub fn to_json(&self) -> Result<String, RecordError> {
        match self {
            Self::Pacman(recorder) => recorder.to_json(),
            Self::VinteUm(recorder) => recorder.to_json(),
            Self::BoardGame(recorder) => recorder.to_json(),
        }
    }
}

impl<G: Recordable> Recorder<G> {
    /// The record of the game so far, finished or not. If it is too large with a bot's notes, they
    /// are left out.
    ///
    /// # Errors
    /// [`RecordError::TooLarge`] if it would be too large to read back, and
    /// [`RecordError::OutOfMemory`] if there is no memory for the text.
    pub fn to_json(&self) -> Result<String, RecordError> {
        self.to_json_with_warning().map(|(json, _)| json)
    }

    /// As [`to_json`](Self::to_json), and a warning for the user if the notes were left out.
    ///
    /// # Errors
    /// Those of `to_json`.
    pub fn to_json_with_warning(&self) -> Result<(String, Option<Message>), RecordError> {
        match (self.write(self.remarks()), self.remarks()) {
            (Err(RecordError::TooLarge), Some(remarks)) if remarks.has_notes() => {
                let warning = message!(
                    "a gravação ficaria grande demais, e por isso as notas ficaram de fora",
                    "the record would be too large, so its notes were left out"
                );
                Ok((self.write(Some(&remarks.without_notes()))?, Some(warning)))
            }
            (written, _) => Ok((written?, None)),
        }
    }

    fn write(&self, remarks: Option<&Remarks>) -> Result<String, RecordError> {
        if self.actions().len() > MAX_ACTIONS {
            return Err(RecordError::TooLarge);
        }
        check_room(0)?;
        let written = Written::<G, _, _> {
            format: FORMAT,
            version: FORMAT_VERSION,
            rules: self.game().rules(),
            game: G::NAME,
            config: self.game().stored_config(),
            seed: self.seed().to_string(),
            actions: self.actions(),
            end: self.game().stored_end(),
            remarks: remarks.map(|remarks| remarks.written(self.actions().len())),
        };
        let mut text = Text(Vec::new());
        serde_json::to_writer_pretty(&mut text, &written).or(Err(RecordError::OutOfMemory))?;
        io::Write::write_all(&mut text, b"\n").or(Err(RecordError::OutOfMemory))?;
        if text.0.len() > MAX_BYTES {
            return Err(RecordError::TooLarge);
        }
        Ok(String::from_utf8(text.0).expect("serde_json writes UTF-8"))
    }
}

fn action_lines<G: Recordable, S: Serializer>(
    actions: &[Action<G::Move>],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let both_moves = |a: &_, b: &_| matches!((a, b), (&Action::Play(_), &Action::Play(_)));
    let groups = actions.chunk_by(both_moves).flat_map(|run| run.chunks(G::MOVES_PER_LINE));
    serializer.collect_seq(groups.map(|group| {
        let mut line = String::new();
        for action in group {
            match *action {
                Action::Play(next) => G::write_move(next, &mut line),
                Action::Reseed(seed) => line = format!("{RESEED}{seed}"),
            }
        }
        line
    }))
}

/// A buffer that reports a full heap, where a plain `Vec` would abort.
struct Text(Vec<u8>);

impl io::Write for Text {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.try_reserve(bytes.len())?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
