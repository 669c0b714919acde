//! Reading the record of any game.

use std::ops::ControlFlow;
use std::path::PathBuf;

use fliperama::record::{Loader, MAX_BYTES, Record, RecordError};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;

use crate::board_game::BoardGame;
use crate::convert::{Object, value_error};
use crate::integer::Integer;
use crate::interrupts::Interrupts;
use crate::pacman::PacMan;
use crate::programs;
use crate::vinte_um::Jogo;

const MAX_MONSTER_MOVES: Option<Integer> = Some(Integer(Loader::DEFAULT_MAX_MONSTER_MOVES as i128));

/// Plays a record again, and gives its game at the recorded end.
///
/// It refuses a record that costs more than `max_monster_moves`, unless that is `None`. The cost is
/// the number of steps times the number of monsters. Other slow work, such as making large mazes,
/// counts as the number of moves that would take the same time.
#[pyfunction]
#[pyo3(
    signature = (text, max_monster_moves = MAX_MONSTER_MOVES),
    text_signature = "(text, max_monster_moves=1000000000)"
)]
pub fn from_json<'py>(
    py: Python<'py>,
    text: &str,
    max_monster_moves: Option<Integer>,
) -> PyResult<Object<'py>> {
    if text.ends_with(".json") {
        return Err(value_error(
            "from_json takes a record's text. To read a file, use fliperama.load",
        ));
    }
    let limit = match max_monster_moves {
        Some(limit) => limit.within("max_monster_moves", 0..=u64::MAX)?,
        None => u64::MAX,
    };
    let mut interrupts = Interrupts::new();
    let mut interruption = Ok(());
    let report = |_, _| {
        interruption = interrupts.check();
        if interruption.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let loaded = py.detach(|| {
        Loader::new().with_max_monster_moves(limit).with_stoppable_progress(report).load(text)
    });
    interruption?;
    match loaded {
        Ok(Record::Pacman(recorder)) => PacMan::from(recorder).into_bound_py_any(py),
        Ok(Record::VinteUm(recorder)) => Jogo::from(recorder).into_bound_py_any(py),
        Ok(Record::BoardGame(recorder)) => BoardGame::from(recorder).into_bound_py_any(py),
        Ok(_) => Err(value_error("the record is of a game that has no Python class")),
        Err(error @ RecordError::OutOfMemory) => Err(PyMemoryError::new_err(error.to_string())),
        Err(error) => Err(value_error(error)),
    }
}

/// Reads a record from a file, as `from_json` does from text.
#[pyfunction]
#[pyo3(
    signature = (path, max_monster_moves = MAX_MONSTER_MOVES),
    text_signature = "(path, max_monster_moves=1000000000)"
)]
pub fn load<'py>(
    py: Python<'py>,
    path: PathBuf,
    max_monster_moves: Option<Integer>,
) -> PyResult<Object<'py>> {
    from_json(py, &programs::read_text(py, &path, MAX_BYTES)?, max_monster_moves)
}
