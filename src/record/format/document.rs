//! Reading the JSON document, as far as it is the same for every game.

use std::borrow::Cow;

use serde::de::{DeserializeOwned, Deserializer as _, Error as _, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::json::{self, WholeNumber, excerpt};
use super::settings::StoredSettings;
use crate::Playable;
use crate::language::{Explain, Message};
use crate::record::playback::Rewind;
use crate::record::{Action, RecordError, Recordable, Recorder};

pub(in crate::record) const FORMAT: &str = "fliperama-record";
/// Records are written in this version of the format, and every older one is read.
pub(in crate::record) const FORMAT_VERSION: u64 = 4;
pub(in crate::record) const RULES_VERSION: u64 = 2;
pub(in crate::record) const RESEED: &str = "reseed ";

/// Whether the text is a record of any game and any version. The actions are not checked, so this
/// is quick. A program can ask it before it replaces a file.
///
/// ```
/// use fliperama::record::{Recorder, is_record};
///
/// assert!(is_record(Recorder::<fliperama::Jogo>::new(Default::default(), 7).to_json()?));
/// assert!(!is_record("%P.%"));
/// # Ok::<(), fliperama::record::RecordError>(())
/// ```
pub fn is_record(json: impl AsRef<[u8]>) -> bool {
    Document::split(json.as_ref()).is_ok()
}

/// The parts of the document that differ by game. Being private, it seals [`Recordable`].
pub(in crate::record) trait Stored: Playable<Error: Explain> + Rewind {
    /// The value of `"game"`.
    const NAME: &str;
    /// How many moves share one string of `"actions"`.
    const MOVES_PER_LINE: usize;
    /// The value of `"end"`.
    type StoredEnd: Serialize + DeserializeOwned + PartialEq;

    /// The version of the rules that the game follows.
    fn rules(&self) -> u64 {
        RULES_VERSION
    }

    /// Makes a game that has had no action follow that version of the rules.
    fn set_rules(&mut self, _rules: u64) {}

    /// The number that a note on this position is kept under. Only Pac-Man has notes.
    fn step_number(&self) -> u64 {
        0
    }

    /// The most monsters that one move can have to handle.
    fn most_monsters(&self) -> usize {
        0
    }

    /// The work so far that the count of moves does not show, in monster moves.
    fn hidden_work(&self) -> u64 {
        0
    }

    /// The value of `"config"`.
    fn stored_config(&self) -> impl Serialize;

    fn stored_end(&self) -> Self::StoredEnd;

    /// The game before its first action. `rules` is the version that the record names.
    fn read_start(config: StoredSettings, seed: u64, rules: u64) -> Result<Self, Message>;

    fn write_move(next: Self::Move, line: &mut String);

    /// Takes one move off the front of `line`, and gives back the rest.
    fn read_move(line: &str) -> Option<(Self::Move, &str)>;
}

/// A document split into its fields. They stay text until the versions have been checked, since a
/// newer release may have given them other shapes.
#[derive(Deserialize)]
pub(in crate::record) struct Document<'a> {
    #[serde(borrow)]
    format: Option<&'a RawValue>,
    version: Option<&'a RawValue>,
    rules: Option<&'a RawValue>,
    game: Option<&'a RawValue>,
    config: Option<&'a RawValue>,
    seed: Option<&'a RawValue>,
    actions: Option<&'a RawValue>,
    end: Option<&'a RawValue>,
    pub(in crate::record) bot: Option<&'a RawValue>,
    pub(in crate::record) ending: Option<&'a RawValue>,
    pub(in crate::record) forfeit: Option<&'a RawValue>,
    pub(in crate::record) forfeit_pt: Option<&'a RawValue>,
    pub(in crate::record) forfeit_errors: Option<&'a RawValue>,
    pub(in crate::record) notes: Option<&'a RawValue>,
}

impl<'a> Document<'a> {
    pub(in crate::record) fn parse(bytes: &'a [u8]) -> Result<Self, RecordError> {
        let document = Self::split(bytes)?;
        check_version("version", document.version, FORMAT_VERSION, RecordError::NewerFormat)?;
        check_version("rules", document.rules, RULES_VERSION, RecordError::NewerRules)?;
        Ok(document)
    }

    fn split(bytes: &'a [u8]) -> Result<Self, RecordError> {
        use serde_json::error::Category;
        let text = json::checked_text(bytes)?;
        let document: Self =
            serde_json::from_str(text).map_err(|error| match error.classify() {
                Category::Eof => RecordError::Truncated,
                Category::Data => RecordError::Malformed(json::cause_of(&error, text)),
                Category::Syntax | Category::Io => {
                    let line = error.line();
                    let column = error.column();
                    RecordError::NotARecord(message!(
                        "o JSON tem um erro na linha {line}, coluna {column}",
                        "it is not valid JSON ({error})"
                    ))
                }
            })?;
        if !field::<String>("format", document.format).is_ok_and(|format| format == FORMAT) {
            let cause =
                message!(r#"falta "format": "{FORMAT}""#, r#"it lacks "format": "{FORMAT}""#);
            return Err(RecordError::NotARecord(cause));
        }
        Ok(document)
    }

    pub(in crate::record) fn game(&self) -> Result<String, RecordError> {
        field::<String>("game", self.game).map(|name| excerpt(&name))
    }

    /// The game before its first action.
    pub(in crate::record) fn start<G: Recordable>(&self) -> Result<Recorder<G>, RecordError> {
        let game = self.game()?;
        if game != G::NAME {
            return Err(RecordError::OtherGame(game));
        }
        let config = field("config", self.config)?;
        let seed = field::<String>("seed", self.seed)?;
        let seed = json::digits(&seed).ok_or_else(|| {
            let seed = excerpt(&seed);
            malformed(
                "seed",
                message!(
                    "{seed:?} não é um número menor que 2^64",
                    "{seed:?} is not a number below 2^64"
                ),
            )
        })?;
        let WholeNumber(rules) = field("rules", self.rules)?;
        let game =
            G::read_start(config, seed, rules).map_err(|cause| malformed("config", cause))?;
        Ok(Recorder::of_new_game(game, seed))
    }

    pub(in crate::record) fn end<G: Recordable>(&self) -> Result<G::StoredEnd, RecordError> {
        field("end", self.end)
    }

    /// Hands each action to `visit` as it is parsed, with its number, which counts from 1.
    pub(in crate::record) fn for_each_action<G: Recordable>(
        &self,
        mut visit: impl FnMut(usize, Action<G::Move>) -> Result<(), RecordError>,
    ) -> Result<(), RecordError> {
        let mut number = 0;
        let read_line = |mut line: &str| {
            while !line.is_empty() {
                number += 1;
                let (action, rest) = read_action::<G>(line).ok_or_else(|| {
                    let text = excerpt(line);
                    let cause = message!(
                        "{text:?} não é uma ação deste jogo",
                        "{text:?} is no action of this game"
                    );
                    RecordError::IllegalAction { number, cause }
                })?;
                visit(number, action)?;
                line = rest;
            }
            Ok(())
        };
        let actions = present("actions", self.actions)?;
        let mut lines = serde_json::Deserializer::from_str(actions);
        let mut reader = Lines { read_line, refusal: None };
        let parsed = lines.deserialize_seq(&mut reader);
        parsed.map_err(|error| {
            reader.refusal.unwrap_or_else(|| malformed("actions", json::cause_of(&error, actions)))
        })
    }
}

/// Takes one action off the front of `line`, and gives back the rest.
fn read_action<G: Recordable>(line: &str) -> Option<(Action<G::Move>, &str)> {
    match line.strip_prefix(RESEED) {
        Some(seed) => Some((Action::Reseed(json::digits(seed)?), "")),
        None => G::read_move(line).map(|(next, rest)| (Action::Play(next), rest)),
    }
}

fn check_version(
    name: &str,
    raw: Option<&RawValue>,
    known: u64,
    newer: fn(u64) -> RecordError,
) -> Result<(), RecordError> {
    match field(name, raw)? {
        WholeNumber(0) => {
            Err(malformed(name, message!("as versões começam em 1", "versions start at 1")))
        }
        WholeNumber(version) if version > known => Err(newer(version)),
        WholeNumber(_) => Ok(()),
    }
}

fn present<'a>(name: &str, raw: Option<&'a RawValue>) -> Result<&'a str, RecordError> {
    raw.map(RawValue::get).ok_or_else(|| malformed(name, message!("está faltando", "missing")))
}

fn field<'a, T: Deserialize<'a>>(name: &str, raw: Option<&'a RawValue>) -> Result<T, RecordError> {
    json::parse(present(name, raw)?).map_err(|cause| malformed(name, cause))
}

fn malformed(name: &str, cause: Message) -> RecordError {
    RecordError::Malformed(Message::new(|lang| excerpt(cause.text(lang))).prefixed_with(name))
}

/// Reads the strings of `"actions"` one at a time, so that they are never all in memory.
struct Lines<F> {
    read_line: F,
    refusal: Option<RecordError>,
}

impl<'de, F: FnMut(&str) -> Result<(), RecordError>> Visitor<'de> for &mut Lines<F> {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an array of strings")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut lines: A) -> Result<(), A::Error> {
        #[derive(Deserialize)]
        #[serde(transparent)]
        struct Line<'a>(#[serde(borrow)] Cow<'a, str>);

        while let Some(Line(line)) = lines.next_element()? {
            if let Err(refusal) = (self.read_line)(&line) {
                self.refusal = Some(refusal);
                return Err(A::Error::custom("refused"));
            }
        }
        Ok(())
    }
}
