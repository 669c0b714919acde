//! Checking a class's submissions, and writing their grades and feedback.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use fliperama::words::Lang;

use super::check::build::entries;
use super::check::{Assignment, Verdict};
use crate::programs::cli::{self, Fallible};
use crate::programs::files::{self, Cell, Csv};
use crate::programs::terminal::signals;
use crate::programs::{parallel, text};

const TOP_GRADE: f64 = 10.0;

struct Marked {
    /// Whether each check passed. It is empty if this machine could not check the submission.
    passed: Vec<bool>,
    problem: String,
    feedback: String,
}

/// Returns whether every submission could be checked.
pub fn mark(
    assignment: Assignment,
    class: &Path,
    out: Option<&Path>,
    lang: Lang,
) -> Fallible<bool> {
    let submissions = submissions_in(class)?;
    let out = out_folder(class, out, lang)?;
    cli::warn(message!(
        "atenção: os programas dos alunos rodam com as suas permissões, sem isolamento (sandbox)",
        "note: the students' programs run with your permissions, in no sandbox"
    ));

    let rules = assignment.exercise.rules(assignment.with_rulings);
    let names = lang.pick(
        ["Aluno", "Nota", "Primeiro erro", "Pasta"],
        ["Student", "Grade", "First mistake", "Folder"],
    );
    let checks = rules.iter().map(|rule| rule.name);
    let mut table = Csv::Excel
        .heading(names[..2].iter().copied().chain(checks).chain(names[2..].iter().copied()));
    let (total, mut done, mut is_complete) = (submissions.len(), 0, true);
    let progress = cli::progress_bar(total as u64, message!("entregas", "submissions"));
    progress.tick();

    let work = |index: u64| {
        let marked = mark_one(assignment, &submissions[index as usize], lang);
        progress.inc(1);
        marked
    };
    let take = |batch: Vec<Marked>| {
        if signals::has_come() {
            return ControlFlow::Break(());
        }
        for Marked { passed, problem, feedback } in batch {
            let folder = submissions[done].file_name().unwrap_or_default();
            let mut file = out.join(folder).into_os_string();
            file.push(".txt");
            if let Err(error) = files::create(file.as_ref(), &feedback) {
                progress.suspend(|| cli::report_error(files::cannot_write(file.as_ref(), error)));
                is_complete = false;
            }

            let folder = text::printable(&folder.to_string_lossy());
            let share = passed.iter().filter(|&&it| it).count() as f64 / rules.len() as f64;
            let grade = (!passed.is_empty()).then(|| (share * TOP_GRADE * 10.0).round() / 10.0);
            let checks = (0..rules.len()).map(|it| {
                passed.get(it).map_or(Cell::Decimal(None), |&it| Cell::Integer(it.into()))
            });
            let cells =
                [Cell::Text(student(&folder)), Cell::Decimal(grade)].into_iter().chain(checks);
            table += &Csv::Excel.row(cells.chain([Cell::Text(&problem), Cell::Text(&folder)]));

            (done, is_complete) = (done + 1, is_complete && grade.is_some());
            let grade =
                grade.map_or(problem, |it| format!("{it:.1}").replace('.', lang.pick(",", ".")));
            let line = format!("[{done}/{total}] {}: {grade}", student(&folder));
            progress.suspend(|| cli::warn(cli::verbatim(line)));
        }
        ControlFlow::Continue(())
    };
    _ = parallel::in_order(total as u64, 1, parallel::cores(), work, take)?;
    progress.finish_and_clear();

    // After a signal, the grades so far are still worth keeping.
    let file = out.join(lang.pick("notas.csv", "grades.csv"));
    files::create(&file, &table).map_err(|error| files::cannot_write(&file, error))?;
    writeln!(io::stdout(), "{}", text::name(&file))?;
    Ok(is_complete)
}

fn mark_one(assignment: Assignment, folder: &Path, lang: Lang) -> Marked {
    match assignment.check_folder(folder) {
        Ok(report) => Marked {
            passed: report.verdicts.iter().map(|it| it.1 == Verdict::Passed).collect(),
            problem: report.first_problem(lang),
            feedback: report.text(&[], lang),
        },
        Err(error) => {
            let problem = cli::because(message!("sem nota", "no grade"), error).explain(lang);
            Marked { passed: Vec::new(), feedback: format!("{problem}\n"), problem }
        }
    }
}

fn submissions_in(class: &Path) -> Fallible<Vec<PathBuf>> {
    let (mut folders, files): (Vec<_>, _) = entries(class)?.into_iter().partition(|it| it.is_dir());
    if folders.is_empty() {
        let name = text::name(class);
        return Err(message!(
            "{name} não tem nenhuma subpasta, e cada entrega deve estar na sua",
            "{name} has no subfolder, and each submission must be in its own"
        )
        .into());
    }
    for name in files.iter().map(|file| text::name(file)) {
        cli::warn(message!(
            "{name} não está em uma subpasta, e fica sem nota",
            "{name} is not in a subfolder, and is not marked"
        ));
    }
    folders.sort_by_cached_key(|folder| text::normalized(&folder.to_string_lossy()));
    Ok(folders)
}

/// An empty folder for the results, since a teacher may have edited earlier ones.
fn out_folder(class: &Path, asked: Option<&Path>, lang: Lang) -> Fallible<PathBuf> {
    let out = match asked {
        Some(out) => out.to_owned(),
        None => {
            let class =
                if class.file_name().is_some() { class.into() } else { class.canonicalize()? };
            let mut name = class.file_name().unwrap_or_default().to_owned();
            name.push(lang.pick("-notas", "-grades"));
            class.with_file_name(name)
        }
    };
    if entries(&out).is_ok_and(|entries| !entries.is_empty()) {
        let name = text::name(&out);
        return Err(message!(
            "a pasta {name} não está vazia; apague-a, ou escolha outra com --out",
            "the folder {name} is not empty; remove it, or choose another with --out"
        )
        .into());
    }
    files::make_folder(&out)?;
    Ok(out)
}

/// The name in a folder's, which Moodle ends as in `_1234_assignsubmission_file`.
fn student(folder: &str) -> &str {
    let name =
        folder.split_once("_assignsubmission_").and_then(|(start, _)| start.rsplit_once('_'));
    name.map_or(folder, |(name, _)| name)
}
