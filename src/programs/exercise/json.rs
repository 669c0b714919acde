//! A marked submission as JSON, for scripts.

use serde::Serialize;

use super::answers::shortened;
use super::assignment::Assignment;
use super::check::{Report, Verdict};
use super::feedback::MAX_SHOWN;
use super::grading::{Finding, Marked};
use super::model::{self, Script};
use crate::programs::text;

#[derive(Serialize)]
struct JsonReport {
    exercise: &'static str,
    passed: bool,
    grade: Option<f64>,
    checks: Vec<JsonCheck>,
}

#[derive(Serialize)]
struct JsonCheck {
    name: &'static str,
    passed: bool,
    #[serde(flatten)]
    failure: Option<JsonFailure>,
}

#[derive(Serialize)]
struct JsonFailure {
    input: Script,
    expected: String,
    /// The last answer, or in brackets why there is none.
    got: String,
}

pub fn line(marked: &Marked, assignment: &Assignment) -> String {
    let not_run = |got: String| JsonFailure {
        input: Vec::new(),
        expected: String::new(),
        got: got.trim_end().into(),
    };
    let checks = assignment.checks().into_iter().enumerate().map(|(index, check)| {
        let failure = match &marked.finding {
            Finding::Checked(report) => failure(report, report.outcomes[index].verdict),
            Finding::Unbuilt(unbuilt) => {
                Some(not_run(format!("({})\n{}", unbuilt.cause, unbuilt.details)))
            }
            Finding::Nothing(cause) => Some(not_run(format!("({cause})"))),
        };
        JsonCheck { name: check.name, passed: failure.is_none(), failure }
    });
    let checks: Vec<JsonCheck> = checks.collect();
    let passed = checks.iter().all(|check| check.passed);
    let grade = marked.grade().ok();
    text::json(&JsonReport { exercise: assignment.exercise.name, passed, grade, checks }) + "\n"
}

fn failure(report: &Report, verdict: Verdict) -> Option<JsonFailure> {
    let (Verdict::Failed(index) | Verdict::Blocked(index)) = verdict else { return None };
    let failure = &report.failures[index].failure;
    let got = failure.got.as_deref().map(|got| shortened(got, MAX_SHOWN));
    Some(JsonFailure {
        input: model::script(&failure.steps),
        expected: failure.last().expected.clone(),
        got: got.unwrap_or_else(|| format!("({})", failure.mistake.sentence)),
    })
}
