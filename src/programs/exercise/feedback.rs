//! A marked submission as text for the student.

use std::path::PathBuf;

use fliperama::words::{Explain, Lang, Message};

use super::answers::shortened;
use super::check::{Blamed, Report, Verdict};
use super::grading::{Finding, Marked};
use super::model::{self, Exercise};
use crate::programs::text;

const WIDTH: usize = 80;
/// The most characters of an answer that are shown.
pub const MAX_SHOWN: usize = 4_000;
const PRINTED_LINES: usize = 10;

/// `saved` has the file of each failure's input, as the program's own folder sees it.
pub fn text(marked: &Marked, exercise: &Exercise, saved: &[PathBuf], lang: Lang) -> String {
    let mut parts = Vec::new();
    if !marked.files.is_empty() {
        let names: Vec<String> = marked.files.iter().map(|file| text::name(file)).collect();
        let names = names.join("\n");
        parts.push(section(message!("Arquivos corrigidos", "Files marked"), &names, lang));
    }
    match &marked.finding {
        Finding::Checked(report) => {
            parts.push(verdicts(report, lang));
            for (index, blamed) in report.failures.iter().enumerate() {
                let again = saved
                    .get(index)
                    .map(|file| format!("{} < {}", marked.by_hand, text::name(file)));
                parts.push(describe(blamed, exercise, again, lang));
            }
            parts.push(section(
                message!("Avisos do compilador", "The compiler's warnings"),
                &marked.warnings,
                lang,
            ));
            let title = message!(
                "O seu código também escreveu isto, que não conta como resposta",
                "Your code also printed this, which does not count as an answer"
            );
            parts.push(section(title, &first_lines(&report.printed), lang));
        }
        Finding::Unbuilt(unbuilt) if marked.grade().is_ok() => {
            parts.extend([unbuilt.cause.explain(lang), indented(&unbuilt.details)]);
        }
        Finding::Unbuilt(unbuilt) => parts.push(indented(&unbuilt.details)),
        Finding::Nothing(_) => {}
    }
    parts.push(total(marked, exercise.name, lang));
    parts.retain(|part| !part.is_empty());
    text::escaped(&parts.join("\n\n").replace('\t', "    ")) + "\n"
}

/// The first thing that is wrong, in one line.
pub fn first_problem(marked: &Marked, lang: Lang) -> String {
    let problem = match &marked.finding {
        Finding::Checked(report) => {
            report.failures.first().map(|blamed| sentence(blamed, lang)).unwrap_or_default()
        }
        Finding::Unbuilt(unbuilt) => unbuilt.cause.explain(lang),
        Finding::Nothing(cause) => cause.explain(lang),
    };
    text::printable(problem.lines().next().unwrap_or_default())
}

pub fn written_grade(grade: f64, lang: Lang) -> String {
    format!("{grade:.1}").replace('.', lang.pick(",", "."))
}

fn total(marked: &Marked, name: &str, lang: Lang) -> String {
    let mut lines = Vec::new();
    if let Finding::Checked(report) = &marked.finding {
        let passed = report.passed_count();
        let count = report.outcomes.len();
        lines.push(message!(
            "{name}: passou em {passed} de {count} verificações.",
            "{name}: passed {passed} of {count} checks."
        ));
    }
    lines.push(match marked.grade().map(|grade| written_grade(grade, lang)) {
        Ok(grade) => message!("Nota: {grade}", "Grade: {grade}"),
        Err(cause) => message!("Sem nota: {cause}.", "No grade: {cause}.", cause = cause),
    });
    let lines: Vec<&str> = lines.iter().map(|line| line.text(lang)).collect();
    lines.join("\n")
}

fn verdicts(report: &Report, lang: Lang) -> String {
    let lines = report.outcomes.iter().map(|outcome| {
        let name = outcome.check.name;
        match outcome.verdict {
            Verdict::Passed => format!("ok      {name}"),
            Verdict::Failed(_) => format!("{}  {name}", lang.pick("FALHOU", "FAILED")),
            Verdict::Blocked(index) => {
                let other = report.failures[index].check.name;
                message!(
                    "-       {name} (corrija antes {other})",
                    "-       {name} (fix {other} first)"
                )
                .explain(lang)
            }
        }
    });
    lines.collect::<Vec<String>>().join("\n")
}

fn describe(blamed: &Blamed, exercise: &Exercise, again: Option<String>, lang: Lang) -> String {
    let failure = &blamed.failure;
    let heading = format!("{:-<WIDTH$}", format!("-- {} ", blamed.check.name));
    let wrapped = |text: &str| text::wrap(text, WIDTH).join("\n");
    let mut parts = vec![
        format!("{heading}\n{}", wrapped((blamed.check.rule)().text(lang))),
        wrapped(&format!("{}: {}.", lang.pick("Erro", "Mistake"), sentence(blamed, lang))),
        section(message!("Entrada", "Input"), &model::input(&failure.steps), lang),
    ];
    if exercise.lines_per_answer == 1 {
        let expected = section(
            message!("Resposta esperada", "Expected answer"),
            &failure.last().expected,
            lang,
        );
        let got = shortened(
            failure.got.as_deref().unwrap_or(lang.pick("(nenhuma)", "(none)")),
            MAX_SHOWN,
        );
        parts.push(expected + "\n" + &section(message!("Sua resposta", "Your answer"), &got, lang));
    }
    parts.extend(failure.mistake.drawing.iter().map(|drawing| indented(drawing.text(lang))));
    let details = blamed.details.join("\n");
    parts.push(section(message!("Outras mensagens", "Other output"), &details, lang));
    let title =
        message!("Para repetir, ou usar em um depurador", "To run it again, or in a debugger");
    parts.extend(again.map(|line| section(title, &line, lang)));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}

fn sentence(blamed: &Blamed, lang: Lang) -> String {
    let command = &blamed.failure.last().command;
    let what = blamed.failure.mistake.sentence.text(lang);
    let sentence = match &blamed.earlier_command {
        None => message!("depois de `{command}`, {what}", "after `{command}`, {what}"),
        Some(earlier) => message!(
            "`{earlier}` deixou um estrago que só aparece mais tarde: depois de `{command}`, {what}",
            "`{earlier}` left damage that shows only later: after `{command}`, {what}"
        ),
    };
    sentence.explain(lang)
}

/// It is empty if the body is.
fn section(title: Message, body: &str, lang: Lang) -> String {
    if body.trim().is_empty() {
        String::new()
    } else {
        format!("{}:\n{}", title.text(lang), indented(body))
    }
}

/// The first lines that differ from one another.
fn first_lines(printed: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in printed.lines().map(|line| shortened(line.trim_end(), 2 * WIDTH)) {
        if lines.len() == PRINTED_LINES {
            lines.push("...".into());
            break;
        }
        if !line.is_empty() && !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines.join("\n")
}

pub fn indented(text: &str) -> String {
    Vec::from_iter(text.lines().map(|line| format!("    {line}").trim_end().to_owned())).join("\n")
}
