//! The library's trials, for `fliperama.evaluate`.

use fliperama::pacman::trial::{self, Ending, Outcome, Statistics};
use fliperama::words::{self, Lang};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::PacMan;
use super::answer::Answer;
use crate::convert::Object;
use crate::integer::Integer;

/// The limits at which a game stops. It is not part of the public API.
#[pyclass(module = "fliperama._native", frozen)]
pub struct Trial(trial::Trial);

#[pymethods]
impl Trial {
    #[classattr]
    const DEFAULT_MAX_STEPS: u64 = trial::Trial::DEFAULT_MAX_STEPS;

    #[new]
    fn new(game: &PacMan, max_steps: Integer, max_phases: Option<Integer>) -> PyResult<Self> {
        let max_steps = max_steps.within("max_steps", 0..=u64::MAX)?;
        let trial = trial::Trial::new(game.game().config().clone()).with_max_steps(max_steps);
        Ok(Self(match max_phases {
            Some(phases) => trial.with_max_phases(phases.within("max_phases", 0..=u32::MAX)?),
            None => trial,
        }))
    }

    /// How a game has ended, or `None` if it goes on.
    fn ending(&self, game: &PacMan) -> Option<&'static str> {
        self.0.ending(game.game()).map(Ending::name)
    }

    /// How many games had each of these endings, in words.
    #[staticmethod]
    fn endings_in_words(endings: Vec<Option<String>>) -> String {
        let games_with = |ending: Ending| {
            endings.iter().flatten().filter(|name| *name == ending.name()).count() as u64
        };
        words::pacman::endings(games_with, Lang::En)
    }

    /// The copy of a game that a policy gets. Its future random numbers differ from those of the real
    /// game, so the policy cannot predict the monsters.
    #[staticmethod]
    fn shown(py: Python<'_>, game: &PacMan) -> PyResult<PacMan> {
        // A copy would know the mazes to come, and a served policy does not.
        if game.game().config().maze_seed().is_some() {
            return PacMan::from_view_with_seed(
                &game.game().to_view(),
                game.recorded.record().seed(),
            );
        }
        let mut copy = game.clone();
        copy.recorded.reseed(py, game.game().fair_seed())?;
        Ok(copy)
    }

    /// Plays a policy's answer. The game is not saved, so a note is ignored.
    #[staticmethod]
    fn step(py: Python<'_>, game: &mut PacMan, answer: &Object<'_>) -> PyResult<()> {
        game.play(py, Answer::of_policy(answer)?.key).map(drop)
    }

    /// A game's score, phases cleared and steps.
    #[staticmethod]
    fn outcome(game: &PacMan) -> (u64, u32, u64) {
        let outcome = Outcome::of(game.game());
        (outcome.score(), outcome.phases_cleared(), outcome.steps())
    }

    /// The mean score, its confidence interval, the mean phases cleared and the mean steps.
    #[staticmethod]
    fn statistics(py: Python<'_>, outcomes: Vec<(u64, u32, u64)>) -> PyResult<Bound<'_, PyTuple>> {
        let outcome = |(score, phases, steps)| Outcome::new(score, phases, steps);
        let all: Statistics = outcomes.into_iter().map(outcome).collect();
        (all.mean_score(), all.confidence_interval(), all.mean_phases_cleared(), all.mean_steps())
            .into_pyobject(py)
    }
}
