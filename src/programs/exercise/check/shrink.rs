//! Making a failing input as short and as plain as it can be.

use std::collections::HashSet;

use super::examiner::{Examiner, Failure};
use crate::programs::cli::Fallible;
use crate::programs::exercise::edits::spans;
use crate::programs::exercise::model::{self, Script, Steps};

/// The effort for one failure. It is counted and not timed, so that every run shows the same input.
const MAX_RUNS: usize = 120;
const MAX_COMMANDS: usize = 30_000;
/// How many commands of candidates go through one process.
const BATCH: usize = 1_500;
/// Above this many commands there are too many pairs to try.
const MAX_PAIRED: usize = 24;

/// A failure with a simpler input, which may break a simpler rule.
pub fn shrink(examiner: &mut Examiner, mut best: Failure) -> Fallible<Failure> {
    let last_run = examiner.runner.runs + MAX_RUNS;
    let mut commands = 0;
    let mut tried = HashSet::new();
    'improved: loop {
        let script = model::script(&best.steps);
        let simpler = std::iter::once_with(|| (examiner.exercise.simpler)(&script)).flatten();
        let mut scripts = shorter(&script).chain(simpler);
        let mut batch: Vec<Steps> = Vec::new();
        tried.insert(script.clone());
        while examiner.runner.runs < last_run
            && commands < MAX_COMMANDS
            && examiner.runner.has_time_to_shrink()
        {
            while batch.iter().map(Vec::len).sum::<usize>() < BATCH
                && let Some(script) = scripts.next()
            {
                let steps = examiner.follow(&script);
                if !steps.is_empty() && tried.insert(model::script(&steps)) {
                    commands += steps.len();
                    batch.push(steps);
                }
            }
            if batch.is_empty() {
                break;
            }
            let Some((index, suspect)) = examiner.locate(&batch)? else {
                batch.clear();
                continue;
            };
            let rest = batch.split_off(index + 1);
            // The candidates before it may have played a part, so it must also fail alone.
            let alone = match index {
                0 => Some(suspect),
                _ => examiner.locate(&batch[index..])?.map(|(_, failure)| failure),
            };
            if let Some(failure) = alone {
                for untried in &rest {
                    tried.remove(&model::script(untried));
                }
                best = failure;
                continue 'improved;
            }
            batch = rest;
        }
        return Ok(best);
    }
}

/// The script without a run of commands, the longest first, and then without a pair of commands.
fn shorter(script: &[String]) -> impl Iterator<Item = Script> {
    let without = |is_dropped: &dyn Fn(usize) -> bool| {
        (0..script.len())
            .filter(|&line| !is_dropped(line))
            .map(|line| script[line].clone())
            .collect()
    };
    // The last command fails, so it stays. The first usually sets the case up, so it is never dropped
    // as part of a run.
    let last = script.len() - 1;
    let reach = if script.len() <= MAX_PAIRED { last } else { 1 };
    let pairs = (0..last).flat_map(move |a| (a + 1..last).take(reach).map(move |b| [a, b]));
    let runs = spans(1..last).into_iter().chain((last > 0).then_some(0..1));
    let runs = runs.map(move |span| without(&|line| span.contains(&line)));
    runs.chain(pairs.map(move |pair| without(&|line| pair.contains(&line))))
}
