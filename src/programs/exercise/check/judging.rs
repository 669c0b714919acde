//! What each answer of a run proves, and which of its mistakes counts.

use std::rc::Rc;

use fliperama::maze::Symbols;

use crate::programs::exercise::model::{Answer, Check, Mistake, Step};

pub struct Judged {
    /// The step's place in the run.
    pub index: usize,
    /// Whether a mistake in it, counted or not, leaves the rest of its case without meaning.
    pub spoils_case: bool,
    pub proves: Vec<Check>,
    /// The first mistake against a check that still stands.
    pub mistake: Option<Mistake>,
}

/// Judges the answers in order. It skips the open ones, and the rest of a case that a mistake has spoilt.
pub fn judge<'a>(
    steps: &'a [Rc<Step>],
    answers: &'a [String],
    standing: &'a [Check],
    symbols: Symbols,
) -> impl Iterator<Item = Judged> + 'a {
    let mut is_spoilt = false;
    steps.iter().zip(answers).enumerate().filter_map(move |(index, (step, text))| {
        is_spoilt &= step.is_continuation;
        if is_spoilt || step.is_open(standing) {
            return None;
        }
        let answer =
            Answer { text, earlier_steps: &steps[..index], earlier: &answers[..index], symbols };
        let mistakes = (step.judge)(&answer);
        is_spoilt = mistakes.iter().any(|mistake| !mistake.is_isolated);

        let counts = |mistake: &Mistake| {
            standing.contains(&mistake.check)
                && mistake.excused_by.iter().all(|check| standing.contains(check))
        };
        let mut mistake = mistakes.into_iter().find(counts);
        // Where a ruling decides the answer, any mistake may be another reading of that point.
        if let (Some(mistake), Some(ruling)) = (&mut mistake, step.ruling()) {
            mistake.check = ruling;
        }
        let mut proves = Vec::new();
        if !is_spoilt {
            proves.extend(&step.proves);
            proves.extend(step.relies_on.iter().filter(|check| check.is_ruling));
        }
        Some(Judged { index, spoils_case: is_spoilt, proves, mistake })
    })
}
