//! Checks a student's own solution to an assignment, and shows the shortest input that breaks it.
//!
//! `model` says what an exercise is, and `exercises` holds the six. `check` judges a solution.

mod answers;
mod cases;
mod check;
mod edits;
mod exercises;
mod feedback;
mod mark;
mod model;
mod start;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Subcommand;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use fliperama::maze::Symbols;
use fliperama::words::{Explain, Lang};

use self::check::build::Program;
use self::check::toolchain::Toolchains;
use self::check::{Assignment, Report};
use self::exercises::EXERCISES;
use self::model::Exercise;
use self::start::Language;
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
    #[arg(value_parser = cli::parsed::<Symbols>)]
    symbols: Option<Symbols>,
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
        #[arg(help = lang().pick("A pasta com os arquivos de C ou de Java", "The folder with the C or Java files"))]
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
        #[arg(help = lang().pick("A pasta com uma subpasta por entrega", "The folder with a subfolder for each submission"))]
        dir: PathBuf,
        #[arg(help = lang().pick(
            "Uma pasta nova, para as notas e os comentários [padrão: DIR-notas]",
            "A new folder, for the grades and the feedback [default: DIR-grades]"
        ))]
        #[arg(long, value_name = "FOLDER")]
        out: Option<PathBuf>,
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
    let named = |name: String| EXERCISES.into_iter().find(|it| it.name == name);
    PossibleValuesParser::new(EXERCISES.map(|it| it.name))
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
    let symbols = args.symbols.unwrap_or_default();
    let lang = lang();
    let assignment = Assignment { exercise: name.exercise, with_rulings: args.rulings, symbols };
    match &args.task {
        Task::Start { dir, language, .. } => {
            create_all(dir, &start::kit(assignment, *language, lang))
        }
        Task::Cases { dir, .. } => create_all(dir, &cases::files(assignment)?),
        Task::Mark { dir, out, .. } => {
            let toolchains = Toolchains::new(vec![sandbox_for_class(dir, args.unconfined)?]);
            let is_complete = mark::mark(assignment, dir, out.as_deref(), &toolchains, lang)?;
            Ok(if is_complete { 0 } else { NO_VERDICT })
        }
        Task::Check { dir, command, json, .. } => {
            let dir = dir.as_deref().unwrap_or(Path::new("."));
            let report = match command {
                Some(line) => assignment.check(&Program::Shell(line.clone()))?,
                None => assignment
                    .check_folder(dir, &Toolchains::new(sandboxes_for_own(dir, args.unconfined)))?,
            };
            let saved = save_inputs(&report, dir, lang).unwrap_or_else(|error| {
                cli::warn(error);
                Vec::new()
            });
            let text = if *json { report.json() + "\n" } else { report.text(&saved, lang) };
            cli::print(&text)?;
            Ok(Status::from(!report.has_passed()))
        }
    }
}

fn sandbox_for_class(class: &Path, is_unconfined: bool) -> Fallible<Sandbox> {
    if is_unconfined {
        cli::warn(message!(
            "atenção: os programas dos alunos rodam com as suas permissões, sem isolamento (sandbox)",
            "note: the students' programs run with your permissions, in no sandbox"
        ));
        return Ok(Sandbox::unconfined());
    }
    let refusal = message!(
        "este sistema não consegue confinar os programas dos alunos, que poderiam ler ou apagar os \
         seus arquivos. Use um Linux com Landlock (no Windows, o WSL 2), ou aceite o risco com \
         --unconfined",
        "this system cannot confine the students' programs, which could read or delete your files. \
         Use Linux with Landlock (on Windows, WSL 2), or accept the risk with --unconfined"
    );
    Toolchains::confined_sandbox(class).ok_or_else(|| refusal.into())
}

/// One's own solution is confined if the system and the compiler allow that, and is never refused.
fn sandboxes_for_own(folder: &Path, is_unconfined: bool) -> Vec<Sandbox> {
    let confined = if is_unconfined { None } else { Toolchains::confined_sandbox(folder) };
    confined.into_iter().chain([Sandbox::unconfined()]).collect()
}

/// Saves each failure's input inside `dir`, in place of the last one for the same check.
fn save_inputs(report: &Report, dir: &Path, lang: Lang) -> Fallible<Vec<PathBuf>> {
    let folder = Path::new(lang.pick("falhas", "failures"));
    let save = |failure: &check::examiner::Failure| {
        let file =
            folder.join(format!("{}-{}.in", report.exercise.name, failure.mistake.rule.name));
        files::make_folder(&dir.join(folder))?;
        files::write_atomically(&dir.join(&file), &model::input(&failure.steps))
            .map_err(|error| files::cannot_write(&dir.join(&file), error))?;
        Ok(file)
    };
    report.failures.iter().map(save).collect()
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
    let (count, name) = (contents.len(), text::name(dir));
    let done = message!("{count} arquivos criados em {name}", "{count} files written to {name}");
    writeln!(io::stdout(), "{}", done.explain(cli::lang()))?;
    Ok(0)
}
