//! What a record says about the bot that played it. None of it changes the play.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::notes::Notes;
use crate::language::{Explain, Lang, Message};
use crate::pacman::Game;
use crate::pacman::trial::Ending;
use crate::record::format::document::Document;
use crate::record::format::memory::check_room;
use crate::record::{Note, NoteError, RecordError, Recordable, Recorder};

/// The bot that a record says has played it. Anybody can edit that, so it proves nothing.
///
/// It has no place for a command, because a command may hold a secret and records are handed out.
///
/// ```
/// use fliperama::pacman::{Config, Game};
/// use fliperama::record::{Bot, Recorder};
///
/// let mut recorder = Recorder::<Game>::new(Config::default(), 7);
/// recorder.set_bot(Bot::new("Wanderer").with_digest("5f0c"));
/// let loaded = Recorder::<Game>::from_json(recorder.to_json()?)?;
/// assert_eq!(loaded.bot().unwrap().name(), "Wanderer");
/// # Ok::<(), fliperama::record::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bot {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    digest: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limits: Option<String>,
}

impl Bot {
    /// A bot with this name.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), digest: None, limits: None }
    }

    /// Adds a digest of its code, which tells one version of the bot from another.
    #[must_use]
    pub fn with_digest(self, digest: impl Into<String>) -> Self {
        Self { digest: Some(digest.into()), ..self }
    }

    /// Adds the limits that it played under, such as `--max-steps 5000`.
    #[must_use]
    pub fn with_limits(self, limits: impl Into<String>) -> Self {
        Self { limits: Some(limits.into()), ..self }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The digest of its code.
    pub fn digest(&self) -> Option<&str> {
        self.digest.as_deref()
    }

    /// The limits that it played under.
    pub fn limits(&self) -> Option<&str> {
        self.limits.as_deref()
    }
}

/// Why a bot lost its game by a fault of its own. It displays in English, and
/// [`explain`](crate::words::Explain::explain) gives either language.
///
/// ```
/// use fliperama::record::Forfeit;
/// use fliperama::words::{Explain, Lang};
///
/// let forfeit = Forfeit::new("ele terminou", "it ended");
/// assert_eq!(forfeit.explain(Lang::Pt), "ele terminou");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forfeit {
    cause: Message,
    errors: Vec<String>,
}

impl Forfeit {
    /// A forfeit with its cause in both languages.
    pub fn new(portuguese: impl Into<String>, english: impl Into<String>) -> Self {
        let portuguese = portuguese.into();
        let english = english.into();
        Self { cause: Message::new(|lang| lang.pick(&portuguese, &english)), errors: Vec::new() }
    }

    /// Adds the last lines that the bot wrote to its standard error.
    #[must_use]
    pub fn with_errors(self, errors: Vec<String>) -> Self {
        Self { errors, ..self }
    }

    /// The last lines that the bot wrote to its standard error, if they were kept.
    pub fn errors(&self) -> &[String] {
        &self.errors
    }
}

impl Explain for Forfeit {
    fn message(&self) -> Message {
        self.cause.clone()
    }
}

error_in_english!(Forfeit);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::record) struct Remarks {
    bot: Option<Bot>,
    forfeit: Option<AtTheEnd<Forfeit>>,
    ending: Option<AtTheEnd<Ending>>,
    notes: Notes,
}

/// A fact about the end of a game. It no longer holds once the game is played on.
#[derive(Clone, Debug, PartialEq, Eq)]
struct AtTheEnd<T> {
    actions: usize,
    fact: T,
}

impl<T> AtTheEnd<T> {
    fn after(&self, actions: usize) -> Option<&T> {
        (self.actions == actions).then_some(&self.fact)
    }
}

impl Recorder<Game> {
    /// The bot that played, if the record names one.
    pub fn bot(&self) -> Option<&Bot> {
        self.remarks()?.bot.as_ref()
    }

    /// Names the bot that plays.
    pub fn set_bot(&mut self, bot: Bot) {
        self.remarks_mut().bot = Some(bot);
    }

    /// Takes the bot's name off the record, for a game that somebody else goes on with.
    pub fn clear_bot(&mut self) {
        if self.bot().is_some() {
            self.remarks_mut().bot = None;
        }
    }

    /// The forfeit that the record ends with, if any.
    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.remarks()?.forfeit.as_ref()?.after(self.action_count())
    }

    /// Says that the bot forfeits here. Any further action takes that back.
    pub fn set_forfeit(&mut self, forfeit: Forfeit) {
        self.remarks_mut().forfeit = Some(AtTheEnd { actions: self.action_count(), fact: forfeit });
    }

    /// How the game ended, if the record says so.
    pub fn ending(&self) -> Option<Ending> {
        self.remarks()?.ending.as_ref()?.after(self.action_count()).copied()
    }

    /// Says how the bot's game ends here. Any further action takes that back.
    pub fn set_ending(&mut self, ending: Ending) {
        self.remarks_mut().ending = Some(AtTheEnd { actions: self.action_count(), fact: ending });
    }

    /// Keeps a note on the game as it stands, so call it before the step that the note is about. It
    /// replaces an earlier note on the same step, and an empty note is not kept.
    ///
    /// ```
    /// use fliperama::pacman::{Autopilot, Config, Game};
    /// use fliperama::record::{Note, Recorder};
    ///
    /// let (mut recorder, mut autopilot) = (Recorder::<Game>::new(Config::default(), 7), Autopilot::new());
    /// let key = autopilot.choose(recorder.game());
    /// recorder.add_note(&Note::from_path(autopilot.path()))?;
    /// recorder.step(key);
    /// assert_eq!(recorder.note_at(0).unwrap().path().next(), Some(recorder.game().position()));
    /// # Ok::<(), fliperama::record::NoteError>(())
    /// ```
    ///
    /// # Errors
    /// If the note, or all of the record's notes together, would be too long. It is then dropped.
    pub fn add_note(&mut self, note: &Note) -> Result<(), NoteError> {
        let steps = self.game().steps();
        self.remarks_mut().notes.insert(steps, note)
    }

    /// The note that the bot gave on seeing the game whose [`steps`](Game::steps) were these.
    pub fn note_at(&self, steps: u64) -> Option<Note> {
        let all = self.remarks()?.notes.as_slice();
        let index = all.binary_search_by_key(&steps, |(step, _)| *step).ok()?;
        all[index].1.parse().ok()
    }

    /// Drops every note.
    pub fn clear_notes(&mut self) {
        if self.remarks().is_some() {
            self.remarks_mut().notes = Notes::default();
        }
    }

    /// Every note with its steps, in order.
    pub fn notes(&self) -> impl DoubleEndedIterator<Item = (u64, Note)> + '_ {
        let all = self.remarks().into_iter().flat_map(|remarks| remarks.notes.as_slice());
        all.filter_map(|(steps, json)| Some((*steps, json.parse().ok()?)))
    }
}

impl Remarks {
    /// The bot and the notes on earlier steps, unless there are none.
    pub(in crate::record) fn before(&self, steps: u64) -> Option<Self> {
        let mut earlier = Self { forfeit: None, ending: None, ..self.clone() };
        earlier.notes.drop_from(steps);
        (earlier != Self::default()).then_some(earlier)
    }

    pub(in crate::record) fn has_notes(&self) -> bool {
        !self.notes.is_empty()
    }

    pub(in crate::record) fn without_notes(&self) -> Self {
        Self { notes: Notes::default(), ..self.clone() }
    }

    /// The top-level keys of a record with this many actions.
    pub(in crate::record) fn written(&self, actions: usize) -> impl Serialize + '_ {
        #[derive(Serialize)]
        struct Keys<'a> {
            #[serde(skip_serializing_if = "Option::is_none")]
            bot: Option<&'a Bot>,
            #[serde(skip_serializing_if = "Option::is_none")]
            ending: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            forfeit: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            forfeit_pt: Option<&'a str>,
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            forfeit_errors: &'a [String],
            #[serde(skip_serializing_if = "Option::is_none")]
            notes: Option<&'a Notes>,
        }
        let ending = self.ending.as_ref().and_then(|ending| ending.after(actions));
        let forfeit = self.forfeit.as_ref().and_then(|forfeit| forfeit.after(actions));
        Keys {
            bot: self.bot.as_ref(),
            ending: ending.map(|ending| ending.name()),
            forfeit: forfeit.map(|forfeit| forfeit.cause.text(Lang::En)),
            forfeit_pt: forfeit.map(|forfeit| forfeit.cause.text(Lang::Pt)),
            forfeit_errors: forfeit.map_or(&[], Forfeit::errors),
            notes: Some(&self.notes).filter(|_| self.has_notes()),
        }
    }
}

impl Document<'_> {
    /// Adds the remarks to a record that has been replayed. None of them changes the play, so
    /// whatever does not fit is ignored.
    pub(in crate::record) fn read_remarks<G: Recordable>(
        &self,
        recorder: &mut Recorder<G>,
    ) -> Result<(), RecordError> {
        fn read<'a, T: Deserialize<'a>>(raw: Option<&'a RawValue>) -> Option<T> {
            serde_json::from_str(raw?.get()).ok()
        }
        if let Some(notes) = self.notes {
            check_room(notes.get().len().saturating_mul(8))?;
        }
        let actions = recorder.actions().len();
        let forfeit = read::<String>(self.forfeit).map(|english| {
            let portuguese = read(self.forfeit_pt).unwrap_or_else(|| english.clone());
            let errors = read(self.forfeit_errors).unwrap_or_default();
            Forfeit::new(portuguese, english).with_errors(errors)
        });
        let ending = read::<String>(self.ending).and_then(|name| Ending::from_name(&name));
        let remarks = Remarks {
            bot: read(self.bot),
            forfeit: forfeit.map(|fact| AtTheEnd { actions, fact }),
            ending: ending.map(|fact| AtTheEnd { actions, fact }),
            notes: self.notes.map(Notes::from_json).unwrap_or_default(),
        };
        // Comparing the notes would check them.
        if self.notes.is_some() || remarks != Remarks::default() {
            *recorder.remarks_mut() = remarks;
        }
        Ok(())
    }
}
