//! Copying and pickling a batch.

use fliperama::record::{Recorder, legacy};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple};

use super::{Batch, This, batch_error, borrow_batch, borrow_batch_mut, game_and_seed};
use crate::convert::{Key, Object};
use crate::interrupts::Interrupts;
use crate::pacman::PacMan;

/// Each game's seed and keys.
pub type SeedsAndKeys = Vec<(u64, Vec<u8>)>;
/// For each game, `None` if it has the batch's settings. Otherwise it is a new game with the same
/// settings and rules, and its level.
pub type CustomStarts<'py> = Vec<Option<(Bound<'py, PacMan>, Option<u64>)>>;

#[pymethods]
impl Batch {
    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(this: &This<'_>, _memo: Object<'_>) -> PyResult<Self> {
        let py = this.py();
        let original = borrow_batch(this)?;
        Ok(Self {
            batch: original.batch.clone(),
            model: original.model.clone(),
            observer: original.observer.clone(),
            costs: original.costs,
            levels: original.levels.as_ref().map(|set| set.clone_ref(py)),
            has_huge_levels: original.has_huge_levels,
            keys: original.keys.clone(),
            arguments: original.arguments.clone_ref(py),
        })
    }

    fn __reduce__<'py>(this: &This<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let py = this.py();
        let Self { batch, model, levels, keys, arguments, .. } = &mut *borrow_batch_mut(this)?;
        let mut games = Vec::new();
        let mut starts = Vec::new();
        for index in 0..batch.len() {
            let (game, seed) = game_and_seed(batch, index)?;
            let numbers: Vec<u8> =
                keys.keys_of(index).iter().map(|&key| Key(key).number()).collect();
            games.push((seed, PyBytes::new(py, &numbers)));
            let level = batch.level(index);
            let is_usual =
                level.is_none() && game.config() == model.config() && !legacy::has_old_rules(game);
            if is_usual {
                starts.push(None);
            } else {
                starts.push(Some((PacMan::from(legacy::start_like(game, 0)), level)));
            }
        }
        let model = PacMan::from(Recorder::new(model.config().clone(), 0));
        // `add` is Python's `+`, which joins two tuples.
        let arguments = (model,).into_pyobject(py)?.add(arguments.bind(py))?;
        let state = (games, starts, levels.as_ref().map(|set| &set.given));
        (py.get_type::<Self>(), arguments, state).into_pyobject(py)
    }

    /// Plays each game again. A batch steps all of its games at once, so each one starts just late
    /// enough to make its last move in the last step.
    #[pyo3(signature = (state, /))]
    fn __setstate__(&mut self, state: Object<'_>) -> PyResult<()> {
        let (games, starts, levels) = crate::legacy::batch_state(&state)?;
        let longest = games.iter().map(|(_, keys)| keys.len()).max().unwrap_or(0);
        let mut interrupts = Interrupts::new();
        for steps_left in (0..=longest).rev() {
            let mut directions = vec![None; games.len()];
            for (index, (seed, keys)) in games.iter().enumerate() {
                let Some(keys_played) = keys.len().checked_sub(steps_left) else { continue };
                if keys_played == 0 {
                    let (model, level) = match starts.get(index) {
                        Some(Some((model, level))) => (model.try_borrow()?.game().clone(), *level),
                        _ => (self.model.clone(), None),
                    };
                    // This gives the game its model's version of the rules too.
                    legacy::restart_like(&model, &mut self.batch, index, *seed, level)
                        .map_err(batch_error)?;
                    self.after_restart(index);
                }
                if let Some(&number) = keys.get(keys_played) {
                    directions[index] = Key::from_number(number.into())?.0;
                }
            }
            if steps_left > 0 {
                self.advance(&directions)?;
            }
            interrupts.check()?;
        }
        if levels.is_some() { self.use_levels(levels) } else { Ok(()) }
    }
}
