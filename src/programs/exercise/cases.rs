//! The cases as files for other judges, which know one right answer and compare it exactly.
//!
//! Such a judge fails a whole file for one wrong answer. So each check gets only cases that need as few
//! other checks as they can, and one mistake fails few files.

use super::assignment::Assignment;
use super::model::{self, Check, Step, Steps};
use crate::programs::cli::Fallible;

/// VPL shares its time limit among the cases, and gives a zero if that leaves each less than two seconds.
const MAX_FILES: usize = 10;
const MAX_CASES_OF_A_CHECK: usize = 40;

struct Group {
    check: Check,
    cases: Vec<Steps>,
}

/// `N.in` and `N.out` from 1 on, and the same cases for Moodle VPL.
pub fn files(assignment: &Assignment) -> Fallible<Vec<(String, String)>> {
    let name = assignment.exercise.name;
    if assignment.exercise.lines_per_answer > 1 {
        return Err(message!(
            "{name} tem muitas respostas certas, e por isso não cabe em casos fixos; use mark",
            "{name} has many right answers, so fixed cases cannot judge it; use mark"
        )
        .into());
    }
    let groups = groups(assignment);
    let count = groups.len().min(MAX_FILES);
    let mut files = Vec::new();
    let mut vpl = Vec::new();
    for number in 1..=count {
        let groups = &groups[(number - 1) * groups.len() / count..number * groups.len() / count];
        let names = Vec::from_iter(groups.iter().map(|group| group.check.name)).join(", ");
        let steps: Steps = groups.iter().flat_map(|group| group.cases.concat()).collect();
        let input = model::input(&steps);
        let output = String::from_iter(steps.iter().map(|step| format!("{}\n", step.expected)));
        // Without the quotes VPL would overlook signs, dots and letter case, and all but the last words.
        vpl.push(format!("Case = {names}\nInput ={input}Output =\"{}\"", output.trim_end()));
        files.extend([(format!("{number}.in"), input), (format!("{number}.out"), output)]);
    }
    files.push(("vpl_evaluate.cases".into(), vpl.join("\n") + "\n"));
    Ok(files)
}

/// Each case goes to the last check that it involves.
fn groups(assignment: &Assignment) -> Vec<Group> {
    let checks = assignment.checks();
    let cases = exact_cases(assignment);
    let mut groups = Vec::new();
    for (place, &check) in checks.iter().enumerate() {
        let own = cases.iter().filter(|case| involved(case, &checks).last() == Some(&place));
        let proofs =
            own.clone().filter(|case| case.iter().any(|step| step.proves.contains(&check)));
        let Some(least) = proofs.map(|case| Reach::of(case, &checks)).min() else { continue };
        let is_simple = |case: &&Steps| {
            let reach = Reach::of(case, &checks);
            reach.count <= least.count && reach.highest_other <= least.highest_other
        };
        groups.push(Group {
            check,
            cases: own.filter(is_simple).take(MAX_CASES_OF_A_CHECK).cloned().collect(),
        });
    }
    groups
}

/// How much of an exercise a case needs.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Reach {
    count: usize,
    /// The place of the least basic check besides the case's own.
    highest_other: Option<usize>,
}

impl Reach {
    fn of(case: &Steps, checks: &[Check]) -> Self {
        let places = involved(case, checks);
        Self { count: places.len(), highest_other: places.iter().rev().nth(1).copied() }
    }
}

/// The places of the checks that a case needs or proves, in order.
fn involved(case: &Steps, checks: &[Check]) -> Vec<usize> {
    let involves = |step: &Step, check: Check| {
        step.proves.contains(&check) || step.needs().any(|needed| needed == check)
    };
    (0..checks.len())
        .filter(|&place| case.iter().any(|step| involves(step, checks[place])))
        .collect()
}

/// The cases, without the commands that have more than one right answer.
fn exact_cases(assignment: &Assignment) -> Vec<Steps> {
    let follow = assignment.exercise.follow;
    let checks = assignment.checks();
    let has_other_answers = |step: &Step| {
        step.is_open(&checks) || !step.proves.iter().all(|check| checks.contains(check))
    };
    let exact = |script: &Vec<String>| {
        let mut steps = follow(script, &checks);
        while let Some(open) = steps.iter().position(|step| has_other_answers(step)) {
            steps.remove(open);
            steps = follow(&model::script(&steps), &checks);
        }
        steps
    };
    assignment.exercise.scripts().iter().map(exact).filter(|case| !case.is_empty()).collect()
}
