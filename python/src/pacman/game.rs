//! The class `PacMan`.

use std::convert::Infallible;

use fliperama::maze::Direction;
use fliperama::pacman::{Config, Events, Game};
use fliperama::record::{Note, NoteError, Recorder};
use fliperama::words::{self, Lang};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::answer::Answer;
use super::{StateKey, setup};
use crate::common_methods::common_methods;
use crate::convert::{Key, Object, use_and_release, value_error, warn};
use crate::integer::{Integer, seed_or_random};
use crate::interrupts::Interrupts;
use crate::recorded_game::{self, Call, RecordedGame};
use crate::settings;
use crate::values::IntEnumMembers;

/// A game of Pac-Man, which advances one `step` at a time. There is no last phase.
///
/// Without a seed it picks one. `difficulty` sets the points, the monsters and their speed, and the
/// other settings override it. Each phase generates a maze of `width` by `height`, unless `maze`
/// fixes one. `setup` starts from any position. If `maze_seed` is given, it decides the mazes, and
/// `seed` decides only the monsters' random moves. `invincible_duration` and `harmless_duration` are
/// in steps.
#[pyclass(module = "fliperama")]
#[derive(Clone)]
pub struct PacMan {
    pub recorded: RecordedGame<Game>,
    /// Only the first note that is dropped gets a warning.
    has_dropped_a_note: bool,
}

common_methods!(PacMan, Game);

impl From<Recorder<Game>> for PacMan {
    fn from(recorder: Recorder<Game>) -> Self {
        Self { recorded: recorder.into(), has_dropped_a_note: false }
    }
}

impl recorded_game::Game for Game {
    fn call_for_move(py: Python<'_>, key: Option<Direction>) -> PyResult<Call<'_>> {
        Ok(("step", (Key(key),).into_pyobject(py)?))
    }
}

#[pymethods]
impl PacMan {
    #[new]
    #[pyo3(signature = (seed=None, *, setup=None, **settings))]
    fn new(
        py: Python<'_>,
        seed: Option<Integer>,
        setup: Option<Object<'_>>,
        settings: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let settings = settings::from_keywords::<Config>("PacMan", settings)?;
        let config = match setup {
            Some(setup) => settings.to_config_with_setup(setup::from_python(&setup)?),
            None => settings.to_config(),
        };
        Ok(Recorder::new(config.map_err(value_error)?, seed_or_random(py, seed)?).into())
    }

    #[classattr]
    fn __signature__(py: Python<'_>) -> PyResult<Object<'_>> {
        settings::signature::<Config>(py, &["setup"])
    }

    /// Advances the game by one step, and gives its events. After the end it changes nothing.
    ///
    /// `key` is a newly wanted direction. With `None` or 0, Pac-Man keeps going. A direction that
    /// is blocked is remembered until it opens. The pair `(key, note)` also keeps a `Note` on this
    /// step for the game's record. After a `begin_step` the game has no record, and keeps no notes.
    #[pyo3(signature = (key=Answer::NO_KEY), text_signature = "($self, key=None)")]
    fn step<'py>(this: &Bound<'py, Self>, key: Answer<'py>) -> PyResult<Object<'py>> {
        if let Some(json) = key.note_json()? {
            Self::keep_note(this, &json)?;
        }
        let happened = this.try_borrow_mut()?.play(this.py(), key.key)?;
        events_to_python(this.py(), happened)
    }

    /// The record's notes as a dictionary. Each key is the value of `steps` when the note was given.
    fn notes<'py>(this: &Bound<'py, Self>) -> PyResult<Bound<'py, PyDict>> {
        let py = this.py();
        let mut interrupts = Interrupts::new();
        let notes = PyDict::new(py);
        let parse_json = py.import("json")?.getattr("loads")?;
        for (steps, note) in Self::snapshot(this)?.record().notes() {
            notes.set_item(steps, parse_json.call1((note.to_string(),))?)?;
            interrupts.after_step()?;
        }
        Ok(notes)
    }

    /// The line of JSON that a bot gets: the whole position and the settings, but no random numbers.
    fn to_view(&self) -> String {
        self.game().to_view()
    }

    /// The game that a bot's line shows. Its seed is 0, and its future random numbers differ from
    /// those of the real game.
    #[staticmethod]
    fn from_view(line: &str) -> PyResult<Self> {
        Self::from_view_with_seed(line, 0)
    }

    /// Makes Pac-Man's half of a step. If `is_mid_step` is then true, the monsters are to move.
    #[pyo3(signature = (key=Key(None)), text_signature = "($self, key=None)")]
    fn begin_step<'py>(&mut self, py: Python<'py>, key: Key) -> PyResult<Object<'py>> {
        if self.game().is_over() {
            return events_to_python(py, Events::default());
        }
        let call = ("begin_step", (key,).into_pyobject(py)?);
        let Ok(happened) = self
            .recorded
            .change_outside_record(call, |game| Ok::<_, Infallible>(game.begin_step(key.0)))?;
        events_to_python(py, happened)
    }

    /// The legal moves of the monster of this index, each with its probability.
    ///
    /// There are none unless the game `is_mid_step`. The probability of several monsters' moves
    /// is the product of theirs.
    fn monster_moves(&self, monster: Integer) -> PyResult<Vec<(Key, f64)>> {
        let moves = self.game().monster_moves(monster.within("monster", 0..=usize::MAX)?);
        Ok(moves.map(|(way, odds)| (Key(Some(way)), odds)).collect())
    }

    /// Makes the monsters' half of the step. `moves` has a direction for each monster, or `None` to
    /// let it choose.
    fn finish_step<'py>(&mut self, py: Python<'py>, moves: Vec<Key>) -> PyResult<Object<'py>> {
        let directions: Vec<_> = moves.iter().map(|key| key.0).collect();
        let call = ("finish_step", (PyTuple::new(py, moves)?,).into_pyobject(py)?);
        let happened =
            self.recorded.change_outside_record(call, |game| game.finish_step(&directions))?;
        events_to_python(py, happened.map_err(value_error)?)
    }

    /// Whether `begin_step` has left the monsters to move.
    #[getter]
    fn is_mid_step(&self) -> bool {
        self.game().is_mid_step()
    }

    /// A hashable key for a search. Two games with equal keys have the same possible futures.
    fn state_key(&self) -> StateKey {
        StateKey(self.game().state_key())
    }

    /// The position as plain data. Change any of it, and start from it with `PacMan(setup=...)`.
    fn setup(this: PyRef<'_, Self>) -> PyResult<Object<'_>> {
        setup::to_python(this.py(), use_and_release(this, |this| this.game().setup()))
    }

    fn __str__(&self) -> String {
        words::pacman::text(self.game(), Lang::En)
    }

    fn __repr__(&self) -> String {
        format!("<PacMan: {}>", words::pacman::status(self.game(), Lang::En))
    }

    fn _repr_svg_(&self) -> String {
        fliperama::svg::game(self.game())
    }
}

impl PacMan {
    pub fn from_view_with_seed(line: &str, seed: u64) -> PyResult<Self> {
        let game = Game::from_view(line).map_err(value_error)?;
        let mut recorder = Recorder::new(game.config().clone(), seed);
        recorder.reseed(game.fair_seed());
        Ok(recorder.into())
    }

    pub fn play(&mut self, py: Python<'_>, Key(key): Key) -> PyResult<Events> {
        if self.game().is_over() { Ok(Events::default()) } else { self.recorded.play(py, key) }
    }

    fn keep_note(this: &Bound<'_, Self>, json: &str) -> PyResult<()> {
        let mut game = this.try_borrow_mut()?;
        let Err(cause) = game.add_note(json) else { return Ok(()) };
        if game.has_dropped_a_note {
            return Ok(());
        }
        game.has_dropped_a_note = true;
        // The warning runs Python code, which may want this game.
        drop(game);
        warn(this.py(), format_args!("a note was dropped: {cause}"))
    }

    fn add_note(&mut self, json: &str) -> Result<(), NoteError> {
        let note: Note = json.parse()?;
        match self.recorded.record_mut() {
            Some(record) if !record.game().is_over() => record.add_note(&note),
            _ => Ok(()),
        }
    }
}

fn events_to_python(py: Python<'_>, events: Events) -> PyResult<Object<'_>> {
    static EVENTS: IntEnumMembers<64> = IntEnumMembers::of("Events");
    EVENTS.get(py, events.bits() as usize)
}
