//! The JSON document, as far as it is the same for every game.

use serde::de::{DeserializeOwned, Deserializer as _, Error as _, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::json::{self, Whole, excerpt};
use super::{Action, MAX_ACTIONS, MAX_BYTES, RecordError, Recordable, Recorder};

const FORMAT: &str = "fliperama-record";
const FORMAT_VERSION: u64 = 1;
const RULES_VERSION: u64 = 1;
const RESEED: &str = "reseed ";

/// The parts of the document that differ by game. Being private, it seals [`Recordable`].
pub(super) trait Stored: Sized {
    /// The value of `"game"`.
    const NAME: &str;
    /// How many moves share one string of `"actions"`.
    const MOVES_PER_LINE: usize;
    /// The value of `"config"`.
    type StoredConfig: Serialize + DeserializeOwned;
    /// The value of `"end"`.
    type StoredEnd: Serialize + DeserializeOwned + PartialEq;

    fn stored_config(&self) -> Self::StoredConfig;

    fn stored_end(&self) -> Self::StoredEnd;

    fn read_config(stored: Self::StoredConfig) -> Result<Self::Config, String>
    where
        Self: Recordable;

    fn write_move(next: Self::Move, line: &mut String)
    where
        Self: Recordable;

    /// Takes one move off the front of `line`, and gives back the rest.
    fn read_move(line: &str) -> Option<(Self::Move, &str)>
    where
        Self: Recordable;
}

pub(super) fn write<G: Recordable>(recorder: &Recorder<G>) -> Result<String, RecordError> {
    #[derive(Serialize)]
    struct Written<Config, End> {
        format: &'static str,
        version: u64,
        rules: u64,
        game: &'static str,
        config: Config,
        seed: String,
        actions: Vec<String>,
        end: End,
    }

    if recorder.actions().len() > MAX_ACTIONS {
        return Err(RecordError::TooLarge);
    }
    let written = Written {
        format: FORMAT,
        version: FORMAT_VERSION,
        rules: RULES_VERSION,
        game: G::NAME,
        config: recorder.game().stored_config(),
        seed: recorder.seed().to_string(),
        actions: action_lines::<G>(recorder.actions()),
        end: recorder.game().stored_end(),
    };
    let text = serde_json::to_string_pretty(&written).map_err(|e| malformed("it", e))? + "\n";
    if text.len() > MAX_BYTES { Err(RecordError::TooLarge) } else { Ok(text) }
}

fn action_lines<G: Recordable>(actions: &[Action<G::Move>]) -> Vec<String> {
    let both_moves = |a: &_, b: &_| matches!((a, b), (&Action::Play(_), &Action::Play(_)));
    let groups = actions.chunk_by(both_moves).flat_map(|run| run.chunks(G::MOVES_PER_LINE));
    groups
        .map(|group| {
            let mut line = String::new();
            for action in group {
                match *action {
                    Action::Play(next) => G::write_move(next, &mut line),
                    Action::Reseed(seed) => line = format!("{RESEED}{seed}"),
                }
            }
            line
        })
        .collect()
}

/// A document split into its fields. They stay text until the versions have been checked, since a
/// newer release may have given them other shapes.
#[derive(Deserialize)]
pub(super) struct Document<'a> {
    #[serde(borrow)]
    format: Option<&'a RawValue>,
    version: Option<&'a RawValue>,
    rules: Option<&'a RawValue>,
    game: Option<&'a RawValue>,
    config: Option<&'a RawValue>,
    seed: Option<&'a RawValue>,
    actions: Option<&'a RawValue>,
    end: Option<&'a RawValue>,
}

impl<'a> Document<'a> {
    pub(super) fn parse(bytes: &'a [u8]) -> Result<Self, RecordError> {
        use serde_json::error::Category;
        let document: Self =
            serde_json::from_str(json::checked_text(bytes)?).map_err(|e| match e.classify() {
                Category::Eof => RecordError::Truncated,
                Category::Data => RecordError::Malformed(excerpt(&e.to_string())),
                _ => RecordError::NotARecord(format!("it is not valid JSON ({e})")),
            })?;
        if !field::<String>("format", document.format).is_ok_and(|format| format == FORMAT) {
            return Err(RecordError::NotARecord(format!(r#"it lacks "format": "{FORMAT}""#)));
        }
        check_version("version", document.version, FORMAT_VERSION, RecordError::NewerFormat)?;
        check_version("rules", document.rules, RULES_VERSION, RecordError::NewerRules)?;
        Ok(document)
    }

    pub(super) fn game(&self) -> Result<String, RecordError> {
        field::<String>("game", self.game).map(|name| excerpt(&name))
    }

    pub(super) fn replay<G: Recordable>(&self) -> Result<Recorder<G>, RecordError> {
        let game = self.game()?;
        if game != G::NAME {
            return Err(RecordError::OtherGame(game));
        }
        let config = G::read_config(field("config", self.config)?);
        let config = config.map_err(|cause| malformed("config", cause))?;
        let seed = field::<String>("seed", self.seed)?;
        let seed = json::digits(&seed)
            .ok_or_else(|| malformed("seed", format!("{seed:?} is not a number below 2^64")))?;
        let recorded: G::StoredEnd = field("end", self.end)?;

        let mut replay = Replay { recorder: Recorder::new(config, seed), refusal: None };
        let mut lines = serde_json::Deserializer::from_str(present("actions", self.actions)?);
        if let Err(error) = lines.deserialize_seq(&mut replay) {
            return Err(replay.refusal.unwrap_or_else(|| field_error("actions", &error)));
        }

        let replayed = G::stored_end(replay.recorder.game());
        if replayed != recorded {
            let show = |end| excerpt(&serde_json::to_string(end).unwrap_or_default());
            let (recorded, replayed) = (show(&recorded), show(&replayed));
            return Err(RecordError::WrongEnd { recorded, replayed });
        }
        Ok(replay.recorder)
    }
}

fn check_version(
    name: &str,
    raw: Option<&RawValue>,
    known: u64,
    newer: fn(u64) -> RecordError,
) -> Result<(), RecordError> {
    match field(name, raw)? {
        Whole(0) => Err(malformed(name, "versions start at 1")),
        Whole(version) if version > known => Err(newer(version)),
        Whole(_) => Ok(()),
    }
}

fn present<'a>(name: &str, raw: Option<&'a RawValue>) -> Result<&'a str, RecordError> {
    raw.map(RawValue::get).ok_or_else(|| malformed(name, "missing"))
}

fn field<T: DeserializeOwned>(name: &str, raw: Option<&RawValue>) -> Result<T, RecordError> {
    serde_json::from_str(present(name, raw)?).map_err(|error| field_error(name, &error))
}

/// Drops serde's line and column, which count from the field's start and would mislead.
fn field_error(name: &str, error: &serde_json::Error) -> RecordError {
    let text = error.to_string();
    malformed(name, text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause))
}

fn malformed(name: &str, cause: impl std::fmt::Display) -> RecordError {
    RecordError::Malformed(excerpt(&format!("{name}: {cause}")))
}

/// Plays the strings of `"actions"` as they are parsed, so that they are never all in memory.
struct Replay<G: Recordable> {
    recorder: Recorder<G>,
    refusal: Option<RecordError>,
}

impl<G: Recordable> Replay<G> {
    fn play_line(&mut self, mut line: &str) -> Result<(), RecordError> {
        while !line.is_empty() {
            let number = self.recorder.actions().len() + 1;
            if number > MAX_ACTIONS {
                return Err(RecordError::TooLarge);
            }
            let illegal = |cause: String| RecordError::IllegalAction { number, cause };
            let unknown = || illegal(format!("{:?} is no action of this game", excerpt(line)));
            if let Some(seed) = line.strip_prefix(RESEED) {
                self.recorder.reseed(json::digits(seed).ok_or_else(unknown)?);
                break;
            }
            let (next, rest) = G::read_move(line).ok_or_else(unknown)?;
            self.recorder.play(next).map_err(|error| illegal(error.to_string()))?;
            line = rest;
        }
        Ok(())
    }
}

impl<'de, G: Recordable> Visitor<'de> for &mut Replay<G> {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an array of strings")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut lines: A) -> Result<(), A::Error> {
        while let Some(line) = lines.next_element::<String>()? {
            if let Err(refusal) = self.play_line(&line) {
                self.refusal = Some(refusal);
                return Err(A::Error::custom("refused"));
            }
        }
        Ok(())
    }
}
