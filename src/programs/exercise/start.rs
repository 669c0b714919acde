//! The kit that a student starts from.

use fliperama::words::{Explain, Lang};

use super::assignment::Assignment;
use super::feedback::indented;
use super::model;
use crate::programs::class::source::Language;
use crate::programs::cli::Fallible;
use crate::programs::text;

/// The kit's files, by name.
pub fn kit(
    assignment: &Assignment,
    language: Language,
    lang: Lang,
) -> Fallible<Vec<(String, String)>> {
    let exercise = assignment.exercise;
    let is_ascii = assignment.symbols.as_ref().is_none_or(|symbols| symbols.typed.is_ascii());
    if language == Language::C && !is_ascii {
        return Err(message!(
            "--symbols: em C, um `char` só guarda símbolos ASCII",
            "--symbols: in C, a `char` holds only ASCII symbols"
        )
        .into());
    }
    let sources = match language {
        Language::C => vec![exercise.c.driver, exercise.c.header, exercise.c.own],
        Language::Java => vec![exercise.java.driver, exercise.java.own],
    };
    let mut files = Vec::new();
    for &source in &sources {
        let text = assignment.text_of(source);
        // Before version 18, `javac` refuses an accent that the system's own encoding lacks.
        let text = if language == Language::Java { text::without_accents(&text) } else { text };
        files.push((source.name.to_owned(), text));
    }
    let statement = statement(assignment, sources[0].name, sources[sources.len() - 1].name, lang);
    files.push((lang.pick("LEIAME.md", "README.md").into(), statement));
    Ok(files)
}

fn statement(assignment: &Assignment, driver: &str, own: &str, lang: Lang) -> String {
    let exercise = assignment.exercise;
    let checks = assignment.checks();
    let mut parts =
        vec![assignment.with_symbols((exercise.statement)(lang).trim_end(), '`', String::from)];

    let example = Vec::from_iter(exercise.example.iter().map(ToString::to_string));
    let steps = (exercise.follow)(&example, &checks);
    if !steps.is_empty() {
        let input = indented(&model::input(&steps));
        let answers =
            indented(&Vec::from_iter(steps.iter().map(|step| &*step.expected)).join("\n"));
        let example = message!(
            "## Exemplo\n\nPara a entrada\n\n{input}\n\na saída é\n\n{answers}",
            "## Example\n\nFor the input\n\n{input}\n\nthe output is\n\n{answers}"
        );
        parts.push(example.explain(lang));
    }

    let name = exercise.name;
    let mut flags = String::from(if assignment.with_rulings { " --rulings" } else { "" });
    if let Some(symbols) = &assignment.symbols {
        flags += &format!(" --symbols {}", text::shell_word(&symbols.typed));
    }
    let rows = checks
        .iter()
        .map(|check| format!("| `{}` | {} |\n", check.name, (check.rule)().text(lang)));
    let rows = String::from_iter(rows);
    let table = message!(
        "## Verificações\n\n\
         Complete `{own}`, sem mudar os nomes nem os parâmetros. O arquivo `{driver}` já lê os comandos e escreve\n\
         as respostas, e a correção sempre usa o original. Para ver a sua nota, rode nesta pasta:\n\n\
         ```sh\nfliperama exercise check {name} .{flags}\n```\n\n\
         | Verificação | Regra |\n|---|---|\n{rows}",
        "## Checks\n\n\
         Fill in `{own}`, and keep its names and parameters. The file `{driver}` already reads the commands and\n\
         prints the answers, and marking always uses the original. To see your grade, run this here:\n\n\
         ```sh\nfliperama exercise check {name} .{flags} --lang en\n```\n\n\
         | Check | Rule |\n|---|---|\n{rows}"
    );
    parts.push(table.explain(lang));
    parts.join("\n\n")
}
