//! A report as text for the student, and as JSON for scripts.

use std::path::PathBuf;

use fliperama::words::{Explain, Lang, Message};
use serde::Serialize;

use super::answers::shortened;
use super::check::examiner::Failure;
use super::check::{Report, Verdict};
use super::model::{self, Script};
use crate::programs::text;

const WIDTH: usize = 80;
/// The most characters of an answer that are shown.
const MAX_SHOWN: usize = 4_000;

#[derive(Serialize)]
struct JsonReport {
    exercise: &'static str,
    passed: bool,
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

impl Report {
    pub fn json(&self) -> String {
        let failure = |verdict| match (verdict, &self.program) {
            (Verdict::Failed(index) | Verdict::Blocked(index), _) => {
                let failure: &Failure = &self.failures[index];
                let got = failure.got.as_deref().map(|got| shortened(got, MAX_SHOWN));
                Some(JsonFailure {
                    input: model::script(&failure.steps),
                    expected: failure.last().expected.clone(),
                    got: got.unwrap_or_else(|| format!("({})", failure.mistake.sentence)),
                })
            }
            (_, Err(unbuilt)) => Some(JsonFailure {
                input: Vec::new(),
                expected: String::new(),
                got: format!("({})\n{}", unbuilt.cause, unbuilt.details).trim_end().into(),
            }),
            _ => None,
        };
        let checks = self.verdicts.iter().map(|&(rule, verdict)| JsonCheck {
            name: rule.name,
            passed: verdict == Verdict::Passed,
            failure: failure(verdict),
        });
        let (exercise, passed) = (self.exercise.name, self.has_passed());
        text::json(&JsonReport { exercise, passed, checks: checks.collect() })
    }

    /// `saved` has the file of each failure's input, as the program's own folder sees it.
    pub fn text(&self, saved: &[PathBuf], lang: Lang) -> String {
        let mut parts = match &self.program {
            Ok(by_hand) => {
                let failures = self.failures.iter().enumerate().map(|(index, failure)| {
                    let again =
                        saved.get(index).map(|it| format!("{by_hand} < {}", text::name(it)));
                    self.describe(failure, again, lang)
                });
                Vec::from_iter(std::iter::once(self.list(lang)).chain(failures))
            }
            Err(unbuilt) => vec![unbuilt.cause.explain(lang), indented(&unbuilt.details)],
        };
        let (name, passed, count) = (self.exercise.name, self.passed_count(), self.verdicts.len());
        let total = message!(
            "{name}: passou em {passed} de {count} verificações.",
            "{name}: passed {passed} of {count} checks."
        );
        parts.push(total.explain(lang));
        parts.retain(|part| !part.is_empty());
        text::escaped(&parts.join("\n\n").replace('\t', "    ")) + "\n"
    }

    /// The first thing that is wrong, in one line.
    pub fn first_problem(&self, lang: Lang) -> String {
        let first = self.failures.first().map(|failure| sentence(failure, lang));
        let unbuilt = self.program.as_ref().err().map(|it| it.cause.explain(lang));
        text::printable(&first.or(unbuilt).unwrap_or_default())
    }

    fn list(&self, lang: Lang) -> String {
        let lines = self.verdicts.iter().map(|&(rule, verdict)| match verdict {
            Verdict::Passed => format!("ok      {}", rule.name),
            Verdict::Blocked(index) => {
                let (name, other) = (rule.name, self.failures[index].mistake.rule.name);
                message!(
                    "-       {name} (corrija antes {other})",
                    "-       {name} (fix {other} first)"
                )
                .explain(lang)
            }
            _ => format!("{}  {}", lang.pick("FALHOU", "FAILED"), rule.name),
        });
        Vec::from_iter(lines).join("\n")
    }

    fn describe(&self, failure: &Failure, again: Option<String>, lang: Lang) -> String {
        let rule = failure.mistake.rule;
        let heading = format!("{:-<WIDTH$}", format!("-- {} ", rule.name));
        let wrapped = |text: &str| text::wrap(text, WIDTH).join("\n");
        let section =
            |title: Message, body: &str| format!("{}:\n{}", title.explain(lang), indented(body));
        let mut parts = vec![
            format!("{heading}\n{}", wrapped(&rule.text(lang))),
            wrapped(&format!("{}: {}.", lang.pick("Erro", "Mistake"), sentence(failure, lang))),
            section(message!("Entrada", "Input"), &model::input(&failure.steps)),
        ];
        if self.exercise.lines_per_answer == 1 {
            let none = lang.pick("(nenhuma)", "(none)");
            let got = shortened(failure.got.as_deref().unwrap_or(none), MAX_SHOWN);
            let expected =
                section(message!("Resposta esperada", "Expected answer"), &failure.last().expected);
            parts.push(expected + "\n" + &section(message!("Sua resposta", "Your answer"), &got));
        }
        parts
            .extend(failure.mistake.drawing.iter().map(|drawing| indented(&drawing.explain(lang))));
        let details = failure.run.details().join("\n");
        if !details.is_empty() {
            parts.push(section(message!("Saída de erro", "Standard error"), &details));
        }
        let title =
            message!("Para repetir, ou usar em um depurador", "To run it again, or in a debugger");
        parts.extend(again.map(|line| section(title, &line)));
        parts.join("\n\n")
    }
}

fn sentence(failure: &Failure, lang: Lang) -> String {
    let (command, sentence) = (&failure.last().command, failure.mistake.sentence.explain(lang));
    format!("{} `{command}`, {sentence}", lang.pick("depois de", "after"))
}

pub fn indented(text: &str) -> String {
    Vec::from_iter(text.lines().map(|line| format!("    {line}").trim_end().to_owned())).join("\n")
}
