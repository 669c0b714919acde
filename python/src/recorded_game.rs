//! A game with its record.
//!
//! A bot that looks ahead can choose a random result itself, for example with `roll_as`. A record cannot
//! hold such a call, so from the first of them on the game's history is kept as a list of Python calls.

use std::convert::Infallible;
use std::sync::Arc;

use fliperama::record::{Action, Recordable, Recorder};
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use crate::convert::{value_error, warn};
use crate::interrupts::Interrupts;

/// Bets can all differ, and a long list of them would be slow to look through.
const MOST_SHARED_CALLS: usize = 16;

/// A method's name and its arguments.
pub type Call<'py> = (&'static str, Bound<'py, PyTuple>);

/// A game that has a Python class.
pub trait Game: Recordable {
    /// The call of that class that makes this move.
    fn call_for_move(py: Python<'_>, next: Self::Move) -> PyResult<Call<'_>>;
}

#[derive(Clone)]
pub struct RecordedGame<G: Game> {
    /// Copies share it until one of them changes it. Nothing is added after a call such as `roll_as`.
    record: Arc<Recorder<G>>,
    search: Option<Search<G>>,
}

/// The play since a call that chose what chance would decide, such as `roll_as`.
#[derive(Clone)]
struct Search<G> {
    game: G,
    first_method: &'static str,
    /// A linked list, so that copies share it. It is made of Python's tuples:
    /// `(earlier calls, last call)`, or `()` before the first.
    calls: Arc<Py<PyTuple>>,
}

impl<G: Game> From<Recorder<G>> for RecordedGame<G> {
    fn from(recorder: Recorder<G>) -> Self {
        Self { record: Arc::new(recorder), search: None }
    }
}

impl<G: Game> RecordedGame<G> {
    #[inline]
    pub fn game(&self) -> &G {
        self.search.as_ref().map_or(self.record.game(), |search| &search.game)
    }

    pub fn record(&self) -> &Recorder<G> {
        &self.record
    }

    /// The record, unless a search has ended it.
    pub fn record_mut(&mut self) -> Option<&mut Recorder<G>> {
        if self.search.is_some() { None } else { Some(Arc::make_mut(&mut self.record)) }
    }

    #[inline]
    pub fn play(&mut self, py: Python<'_>, next: G::Move) -> PyResult<G::Output> {
        match self.record_mut() {
            Some(record) => record.play(next).map_err(value_error),
            None => {
                let call = G::call_for_move(py, next)?;
                let played = self.change_outside_record(call, |game| game.play(next))?;
                played.map_err(value_error)
            }
        }
    }

    pub fn reseed(&mut self, py: Python<'_>, seed: u64) -> PyResult<()> {
        if let Some(record) = self.record_mut() {
            record.reseed(seed);
            return Ok(());
        }
        let Ok(()) = self.change_outside_record(reseed_call(py, seed)?, |game| {
            game.reseed(seed);
            Ok::<_, Infallible>(())
        })?;
        Ok(())
    }

    /// Changes the game outside its record, and keeps `call` if the game takes that change. The outer
    /// error is Python's, and the inner one is the game's refusal.
    pub fn change_outside_record<T, E>(
        &mut self,
        call: Call<'_>,
        change: impl FnOnce(&mut G) -> Result<T, E>,
    ) -> PyResult<Result<T, E>> {
        let (method, arguments) = &call;
        let py = arguments.py();
        let is_first = self.search.is_none();
        let search = self.search.get_or_insert_with(|| Search {
            game: self.record.game().clone(),
            first_method: method,
            calls: Arc::new(PyTuple::empty(py).unbind()),
        });
        let calls = (search.calls.bind(py), call).into_pyobject(py)?;
        let result = change(&mut search.game);
        if result.is_ok() {
            search.calls = Arc::new(calls.unbind());
        } else if is_first {
            self.search = None;
        }
        Ok(result)
    }

    /// Every call that has changed the game.
    pub fn calls<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let calls = PyList::empty(py);
        let mut interrupts = Interrupts::new();
        // A call cannot be changed, so equal moves share one.
        let mut shared: Vec<(G::Move, Bound<'py, PyTuple>)> = Vec::new();
        for &action in self.record.actions() {
            match action {
                Action::Reseed(seed) => calls.append(reseed_call(py, seed)?)?,
                Action::Play(next) => match shared.iter().find(|(known, _)| *known == next) {
                    Some((_, call)) => calls.append(call)?,
                    None => {
                        let call = G::call_for_move(py, next)?.into_pyobject(py)?;
                        calls.append(&call)?;
                        if shared.len() < MOST_SHARED_CALLS {
                            shared.push((next, call));
                        }
                    }
                },
            }
            interrupts.after_step()?;
        }
        calls.call_method1("extend", (self.search_calls(py)?,))?;
        Ok(calls)
    }

    /// The calls that follow the record.
    pub fn search_calls<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let calls = PyList::empty(py);
        let Some(search) = &self.search else { return Ok(calls) };
        let mut nested = search.calls.bind(py).clone();
        while !nested.is_empty() {
            calls.append(nested.get_item(1)?)?;
            nested = nested.get_item(0)?.cast_into()?;
        }
        calls.reverse()?;
        Ok(calls)
    }

    pub fn to_json(&self, py: Python<'_>) -> PyResult<String> {
        if let Some(Search { first_method, .. }) = self.search {
            return Err(value_error(format_args!(
                "a record cannot hold a call of {first_method}: search on a copy, or pickle this game"
            )));
        }
        let (json, warning) =
            py.detach(|| self.record.to_json_with_warning()).map_err(value_error)?;
        if let Some(warning) = warning {
            warn(py, warning)?;
        }
        Ok(json)
    }
}

fn reseed_call(py: Python<'_>, seed: u64) -> PyResult<Call<'_>> {
    Ok(("reseed", (seed,).into_pyobject(py)?))
}
