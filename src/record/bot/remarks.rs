//! What a record says about the bot that played it. None of it changes the play.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::notes::Notes;
use crate::language::{Explain, Lang, Message};
use crate::pacman::Game;
use crate::record::format::document::Document;
use crate::record::format::memory::check_room;
use crate::record::{Note, NoteError, RecordError, Recordable, Recorder};

/// The bot that a record says has played it. Anybody can edit that, so it proves nothing.
///
/// ```
/// use fliperama::pacman::{Config, Game};
/// use fliperama::record::{Bot, Recorder};
///
/// let mut recorder = Recorder::<Game>::new(Config::default(), 7);
/// recorder.set_bot(Bot::new("Wanderer").with_command("./wanderer"));
/// let loaded = Recorder::<Game>::from_json(recorder.to_json()?)?;
/// assert_eq!(loaded.bot().unwrap().name(), "Wanderer");
/// # Ok::<(), fliperama::record::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bot {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    command: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    limits: Option<String>,
}

impl Bot {
    /// A bot with this name.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), command: None, limits: None }
    }

    /// Adds the command that ran it.
    #[must_use]
    pub fn with_command(self, command: impl Into<String>) -> Self {
        Self { command: Some(command.into()), ..self }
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

    /// The command that ran it, if it is a program of its own.
    pub fn command(&self) -> Option<&str> {
        self.command.as_deref()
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
pub struct Forfeit(Message);

impl Forfeit {
    /// A forfeit with its cause in both languages.
    pub fn new(portuguese: impl Into<String>, english: impl Into<String>) -> Self {
        let portuguese = portuguese.into();
        let english = english.into();
        Self(Message::new(|lang| lang.pick(&portuguese, &english)))
    }
}

impl Explain for Forfeit {
    fn message(&self) -> Message {
        self.0.clone()
    }
}

error_in_english!(Forfeit);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::record) struct Remarks {
    bot: Option<Bot>,
    /// With the number of actions before it. It no longer holds once the game is played on.
    forfeit: Option<(usize, Forfeit)>,
    notes: Notes,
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
        self.remarks()?.forfeit_after(self.action_count())
    }

    /// Says that the bot forfeits here. Any further action takes that back.
    pub fn set_forfeit(&mut self, forfeit: Forfeit) {
        self.remarks_mut().forfeit = Some((self.action_count(), forfeit));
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

    /// Every note with its steps, in order.
    pub fn notes(&self) -> impl DoubleEndedIterator<Item = (u64, Note)> + '_ {
        let all = self.remarks().into_iter().flat_map(|remarks| remarks.notes.as_slice());
        all.filter_map(|(steps, json)| Some((*steps, json.parse().ok()?)))
    }
}

impl Remarks {
    /// The bot and the notes on earlier steps, unless there are none.
    pub(in crate::record) fn before(&self, steps: u64) -> Option<Self> {
        let mut earlier = Self { forfeit: None, ..self.clone() };
        earlier.notes.drop_from(steps);
        (earlier != Self::default()).then_some(earlier)
    }

    fn forfeit_after(&self, actions: usize) -> Option<&Forfeit> {
        let (actions_before, forfeit) = self.forfeit.as_ref()?;
        (*actions_before == actions).then_some(forfeit)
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
            forfeit: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            forfeit_pt: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            notes: Option<&'a Notes>,
        }
        let forfeit_in = |lang| self.forfeit_after(actions).map(|forfeit| forfeit.0.text(lang));
        Keys {
            bot: self.bot.as_ref(),
            forfeit: forfeit_in(Lang::En),
            forfeit_pt: forfeit_in(Lang::Pt),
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
        let forfeit = read::<String>(self.forfeit).map(|english| {
            let portuguese = read(self.forfeit_pt).unwrap_or_else(|| english.clone());
            (recorder.actions().len(), Forfeit::new(portuguese, english))
        });
        let mut remarks = Remarks { bot: read(self.bot), forfeit, notes: Notes::default() };
        remarks.notes = self.notes.map(Notes::from_json).unwrap_or_default();
        // Comparing the notes would check them.
        if self.notes.is_some() || remarks != Remarks::default() {
            *recorder.remarks_mut() = remarks;
        }
        Ok(())
    }
}
