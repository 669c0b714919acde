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
    let involved = |case: &Steps| -> Vec<Check> {
        let is_involved = |check: &Check| {
            case.iter().any(|step| {
                step.needs().chain(step.proves.iter().copied()).any(|other| other == *check)
            })
        };
        checks.iter().copied().filter(is_involved).collect()
    };
    let cases = exact_cases(assignment);
    let mut groups = Vec::new();
    for &check in &checks {
        let mut own: Vec<Steps> =
            cases.iter().filter(|case| involved(case).last() == Some(&check)).cloned().collect();
        let proofs = own.iter().filter(|case| case.iter().any(|step| step.proves.contains(&check)));
        let Some(fewest) = proofs.map(|case| involved(case).len()).min() else { continue };
        own.retain(|case| involved(case).len() <= fewest);
        own.truncate(MAX_CASES_OF_A_CHECK);
        groups.push(Group { check, cases: own });
    }
    groups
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
