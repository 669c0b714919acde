//! Checks a student's own solution to an assignment, and shows the shortest input that breaks it.
//!
//! `model` says what an exercise is, and `exercises` holds the six. `work` finds a student's code and builds
//! it, `check` judges the program, and `grading` makes a grade of that.

mod answers;
mod assignment;
mod cases;
mod chance;
mod check;
mod edits;
mod exercises;
mod feedback;
mod grading;
mod json;
mod mark;
mod model;
mod start;
mod table;
mod work;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Subcommand;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use fliperama::words::{Explain, Lang};

use self::assignment::{Assignment, MazeSymbols};
use self::check::{Program, Report};
use self::exercises::EXERCISES;
use self::grading::{Finding, Marked};
use self::model::Exercise;
use self::work::Builder;
use crate::programs::class::source::Language;
use crate::programs::class::toolchain::TOOLS;
use crate::programs::class::{Purpose, Submission, Toolchains};
use crate::programs::cli::{self, Fallible, NO_VERDICT, Status, lang};
use crate::programs::process::Sandbox;
use crate::programs::terminal::signals;
use crate::programs::{files, text};

#[derive(clap::Args)]
#[command(long_about = lang().pick(
    "Confere a solução de um aluno, e mostra a menor entrada em que ela erra.",
    "Checks a student's solution, and shows the shortest input that breaks it."
))]
pub struct Args {
    #[command(subcommand)]
    task: Task,
    #[arg(help = lang().pick(
        "Cobra também as nossas decisões sobre o que o enunciado deixa em aberto",
        "Also require our rulings on what the assignment leaves open"
    ))]
    #[arg(long, global = true)]
    rulings: bool,
    #[arg(help = lang().pick(
        "Para labirinto, os caracteres de parede, fruta, fruta especial, Pac-Man e monstro",
        "For labirinto, the characters of a wall, a fruit, a special fruit, Pac-Man and a monster"
    ))]
    #[arg(long, global = true, value_name = "CHARS", allow_hyphen_values = true)]
    #[arg(value_parser = MazeSymbols::parse)]
    symbols: Option<MazeSymbols>,
    #[arg(help = lang().pick(
        "Roda as soluções com todas as suas permissões: elas podem ler e apagar os seus arquivos",
        "Run the solutions with all of your rights: they can read and delete your files"
    ))]
    #[arg(long, global = true)]
    unconfined: bool,
}

#[derive(clap::Args)]
struct Name {
    #[arg(help = lang().pick("O exercício", "The exercise"))]
    #[arg(value_name = "NAME", value_parser = exercise_names())]
    exercise: &'static Exercise,
}

#[derive(Subcommand)]
enum Task {
    #[command(about = lang().pick(
        "Cria um kit para começar, sem substituir nenhum arquivo",
        "Write a kit to start from, and replace no file"
    ))]
    Start {
        #[command(flatten)]
        name: Name,
        #[arg(help = lang().pick("A pasta do kit", "The kit's folder"))]
        dir: PathBuf,
        #[arg(long, help = lang().pick("A linguagem de programação", "The programming language"))]
        language: Language,
    },
    #[command(about = lang().pick("Confere uma solução", "Check a solution"))]
    Check {
        #[command(flatten)]
        name: Name,
        #[arg(help = lang().pick("A pasta ou o zip com os arquivos de C ou de Java", "The folder or the zip with the C or Java files"))]
        #[arg(required_unless_present = "command", conflicts_with = "command")]
        dir: Option<PathBuf>,
        #[arg(help = lang().pick(
            "Um comando que roda a solução, em qualquer linguagem",
            "A command that runs the solution, in any language"
        ))]
        #[arg(long, value_name = "CMD")]
        command: Option<String>,
        #[arg(long, help = lang().pick("Escreve o resultado em JSON", "Print the result as JSON"))]
        json: bool,
    },
    #[command(about = lang().pick("Corrige as entregas de uma turma", "Mark a class's submissions"))]
    Mark {
        #[command(flatten)]
        name: Name,
        #[command(flatten)]
        args: mark::Args,
    },
    #[command(about = lang().pick(
        "Escreve os casos como N.in e N.out, e para o Moodle VPL",
        "Write the cases as N.in and N.out, and for Moodle VPL"
    ))]
    Cases {
        #[command(flatten)]
        name: Name,
        #[arg(help = lang().pick("A pasta dos casos", "The folder for the cases"))]
        dir: PathBuf,
    },
}

fn exercise_names() -> impl TypedValueParser<Value = &'static Exercise> {
    let named = |name: String| EXERCISES.into_iter().find(|exercise| exercise.name == name);
    PossibleValuesParser::new(EXERCISES.map(|exercise| exercise.name))
        .map(move |name| named(name).expect("clap has checked it"))
}

pub fn main(args: Args) -> Status {
    // A signal is put off until the temporary folders are gone.
    let result = signals::watch(|| ()).map_err(Into::into).and_then(|()| run(&args));
    signals::obey_unless(&[]);
    result.unwrap_or_else(|error| if cli::exit_with(Err(error)) == 0 { 0 } else { NO_VERDICT })
}

fn run(args: &Args) -> Fallible<Status> {
    let (Task::Start { name, .. }
    | Task::Check { name, .. }
    | Task::Mark { name, .. }
    | Task::Cases { name, .. }) = &args.task;
    let exercise = name.exercise;
    // Only a maze has symbols.
    let symbols = args.symbols.clone().filter(|_| exercise.lines_per_answer > 1);
    let assignment = Assignment { exercise, with_rulings: args.rulings, symbols };
    let lang = lang();
    match &args.task {
        Task::Start { dir, language, .. } => {
            create_all(dir, &start::kit(&assignment, *language, lang)?)
        }
        Task::Cases { dir, .. } => create_all(dir, &cases::files(&assignment)?),
        Task::Mark { args: mark_args, .. } => {
            let is_complete = mark::mark(&assignment, mark_args, args.unconfined, lang)?;
            Ok(if is_complete { 0 } else { NO_VERDICT })
        }
        Task::Check { dir, command, json, .. } => {
            let dir = dir.as_deref().unwrap_or(Path::new("."));
            let marked = match command {
                Some(line) => {
                    let report = check::check(&assignment, Program::Command(line))?;
                    Marked { by_hand: line.clone(), ..Marked::new(Finding::Checked(report)) }
                }
                None => mark_own_work(&assignment, dir, args.unconfined)?,
            };
            show(&marked, &assignment, dir, *json, lang)
        }
    }
}

/// One's own solution is confined if the system and the compiler allow that, and is never refused.
fn mark_own_work(assignment: &Assignment, dir: &Path, is_unconfined: bool) -> Fallible<Marked> {
    let submission = Submission::open(dir)?;
    let confined = if is_unconfined { None } else { Sandbox::confined(&TOOLS, dir) };
    let sandboxes = confined.into_iter().chain([Sandbox::unconfined()]).collect();
    let toolchains = Toolchains::new(sandboxes, Purpose::FindingMistakes);
    grading::mark(assignment, &Builder::new(assignment, &toolchains), &submission)
}

fn show(
    marked: &Marked,
    assignment: &Assignment,
    dir: &Path,
    as_json: bool,
    lang: Lang,
) -> Fallible<Status> {
    let mut saved = Vec::new();
    let status = match &marked.finding {
        Finding::Checked(report) => {
            match save_inputs(report, assignment.exercise, dir, lang) {
                Ok(files) => saved = files,
                Err(error) => cli::warn(error),
            }
            Status::from(!report.has_passed())
        }
        _ if marked.grade().is_ok() => 1,
        _ => NO_VERDICT,
    };
    for doubt in &marked.doubts {
        cli::warn(cli::because(message!("atenção", "note"), doubt.clone()));
    }
    if as_json {
        cli::print(&json::line(marked, assignment))?;
    } else {
        cli::print(&feedback::text(marked, assignment.exercise, &saved, lang))?;
    }
    Ok(status)
}

/// Saves each failure's input with the solution, in place of the last one for the same check.
fn save_inputs(
    report: &Report,
    exercise: &Exercise,
    solution: &Path,
    lang: Lang,
) -> Fallible<Vec<PathBuf>> {
    let dir = if solution.is_dir() { solution.to_owned() } else { solution.with_file_name("") };
    let folder = Path::new(lang.pick("falhas", "failures"));
    let mut saved = Vec::new();
    for blamed in &report.failures {
        let file = folder.join(format!("{}-{}.in", exercise.name, blamed.check.name));
        files::make_folder(&dir.join(folder))?;
        files::write_atomically(&dir.join(&file), model::input(&blamed.failure.steps))
            .map_err(|error| files::cannot_write(&dir.join(&file), error))?;
        saved.push(file);
    }
    Ok(saved)
}

/// Creates all of the files, or none if one of their names is taken.
fn create_all(dir: &Path, contents: &[(String, String)]) -> Fallible<Status> {
    let mut paths = contents.iter().map(|(name, _)| dir.join(name));
    if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
        let name = text::name(&taken);
        return Err(message!(
            "{name} já existe, e nada foi escrito; escolha outra pasta",
            "{name} already exists, so nothing was written; choose another folder"
        )
        .into());
    }
    files::make_folder(dir)?;
    for (name, text) in contents {
        let path = dir.join(name);
        files::create(&path, text).map_err(|error| files::cannot_write(&path, error))?;
    }
    let count = contents.len();
    let name = text::name(dir);
    let done = message!("{count} arquivos criados em {name}", "{count} files written to {name}");
    writeln!(io::stdout(), "{}", done.explain(cli::lang()))?;
    Ok(0)
}
