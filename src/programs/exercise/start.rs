//! The kit that a student starts from.

use fliperama::words::{Explain, Lang};

use super::check::Assignment;
use super::feedback::indented;
use super::model;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Language {
    C,
    Java,
}

/// The kit's files, by name.
pub fn kit(assignment: Assignment, language: Language, lang: Lang) -> Vec<(String, String)> {
    let sources = match language {
        Language::C => &assignment.exercise.c[..],
        Language::Java => &assignment.exercise.java[..],
    };
    let statement = statement(assignment, sources[0].0, sources[sources.len() - 1].0, lang);
    let files = sources.iter().map(|&(name, text)| (name.into(), text.into()));
    files.chain([(lang.pick("LEIAME.md", "README.md").into(), statement)]).collect()
}

fn statement(assignment: Assignment, driver: &str, own: &str, lang: Lang) -> String {
    let Assignment { exercise, with_rulings, .. } = assignment;
    let rules = exercise.rules(with_rulings);
    let mut parts = vec![(exercise.statement)(lang).trim_end().into()];

    let example = Vec::from_iter(exercise.example.iter().map(ToString::to_string));
    let steps = (exercise.follow)(&example, &rules);
    if !steps.is_empty() {
        let answers = Vec::from_iter(steps.iter().map(|step| &*step.expected)).join("\n");
        let (input, answers) = (indented(&model::input(&steps)), indented(&answers));
        let example = message!(
            "## Exemplo\n\nPara a entrada\n\n{input}\n\na saída é\n\n{answers}",
            "## Example\n\nFor the input\n\n{input}\n\nthe output is\n\n{answers}"
        );
        parts.push(example.explain(lang));
    }

    let (name, flag) = (exercise.name, if with_rulings { " --rulings" } else { "" });
    let rows = rules.iter().map(|rule| format!("| `{}` | {} |\n", rule.name, rule.text(lang)));
    let rows = String::from_iter(rows);
    let checks = message!(
        "## Verificações\n\n\
         Complete `{own}`. O arquivo `{driver}` já lê os comandos e escreve as respostas.\n\
         Mensagens de depuração vão na saída de erro (`stderr`, `System.err`). Para conferir, rode nesta pasta:\n\n\
         ```sh\nfliperama exercise check {name} .{flag}\n```\n\n\
         | Verificação | Regra |\n|---|---|\n{rows}",
        "## Checks\n\n\
         Fill in `{own}`. The file `{driver}` already reads the commands and prints the answers.\n\
         Debugging messages go to standard error (`stderr`, `System.err`). To check your work, run this here:\n\n\
         ```sh\nfliperama exercise check {name} .{flag} --lang en\n```\n\n\
         | Check | Rule |\n|---|---|\n{rows}"
    );
    parts.push(checks.explain(lang));
    parts.join("\n\n")
}
