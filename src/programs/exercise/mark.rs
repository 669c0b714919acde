//! Checking a class's submissions, and writing their grades and feedback.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use fliperama::words::Lang;

use super::check::build::entries;
use super::check::toolchain::Toolchains;
use super::check::{Assignment, Verdict};
use crate::programs::cli::{self, Failure, Fallible};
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

impl Marked {
    fn without_grade(cause: Failure, lang: Lang) -> Self {
        let feedback = cli::because(message!("sem nota", "no grade"), cause).explain(lang);
        let problem = text::printable(feedback.lines().next().unwrap_or_default());
        Self { passed: Vec::new(), problem, feedback: text::escaped(&feedback) + "\n" }
    }

    /// The share of checks passed, with one decimal.
    fn grade(&self) -> Option<f64> {
        if self.passed.is_empty() {
            return None;
        }
        let passed = self.passed.iter().filter(|&&has_passed| has_passed).count();
        let share = passed as f64 / self.passed.len() as f64;
        Some((share * TOP_GRADE * 10.0).round() / 10.0)
    }

    /// The grade, or why there is none.
    fn summary(&self, lang: Lang) -> String {
        match self.grade() {
            Some(grade) => format!("{grade:.1}").replace('.', lang.pick(",", ".")),
            None => self.problem.clone(),
        }
    }
}

/// Returns whether every submission could be checked.
pub fn mark(
    assignment: Assignment,
    class: &Path,
    out: Option<&Path>,
    toolchains: &Toolchains,
    lang: Lang,
) -> Fallible<bool> {
    let submissions = submissions_in(class)?;
    let out = out_folder(class, out, lang)?;
    let total = submissions.len();
    let progress = cli::progress_bar(total as u64, message!("entregas", "submissions"));
    progress.tick();

    let mut results: Vec<Marked> = Vec::new();
    let mut has_all_feedback = true;
    let work = |index: u64| {
        let marked = mark_one(assignment, &submissions[index as usize], toolchains, lang);
        progress.inc(1);
        marked
    };
    let take = |batch: Vec<Marked>| {
        if signals::has_come() {
            return ControlFlow::Break(());
        }
        for marked in batch {
            let folder = &submissions[results.len()];
            if let Err(error) = write_feedback(&out, folder, &marked.feedback) {
                progress.suspend(|| cli::report_error(error));
                has_all_feedback = false;
            }
            let number = results.len() + 1;
            let line = format!(
                "[{number}/{total}] {}: {}",
                student(&folder_name(folder)),
                marked.summary(lang)
            );
            progress.suspend(|| cli::warn(cli::verbatim(line)));
            results.push(marked);
        }
        ControlFlow::Continue(())
    };
    _ = parallel::in_order(total as u64, 1, parallel::cores(), work, take)?;
    progress.finish_and_clear();

    // After a signal the grades so far are worth keeping, but the table must show what is missing.
    let interrupted = message!("a correção foi interrompida", "the marking was interrupted");
    results.resize_with(total, || Marked::without_grade(interrupted.clone().into(), lang));
    let file = out.join(lang.pick("notas.csv", "grades.csv"));
    let table = table(assignment, &submissions, &results, lang);
    files::create(&file, &table).map_err(|error| files::cannot_write(&file, error))?;

    if toolchains.lacks_sanitizers() {
        cli::warn(message!(
            "os sanitizers do C não funcionam aqui, e alguns erros de memória podem ter passado",
            "C's sanitizers do not work here, so some mistakes with memory may have gone unseen"
        ));
    }
    let missing = results.iter().filter(|marked| marked.grade().is_none()).count();
    if missing > 0 {
        cli::warn(message!(
            "{missing} de {total} entregas ficaram sem nota; a tabela diz por quê",
            "{missing} of {total} submissions have no grade; the table says why"
        ));
    }
    cli::print(&(text::name(&file) + "\n"))?;
    Ok(missing == 0 && has_all_feedback)
}

fn mark_one(assignment: Assignment, folder: &Path, toolchains: &Toolchains, lang: Lang) -> Marked {
    match assignment.check_folder(folder, toolchains) {
        Ok(report) => Marked {
            passed: report
                .verdicts
                .iter()
                .map(|&(_, verdict)| verdict == Verdict::Passed)
                .collect(),
            problem: report.first_problem(lang),
            feedback: report.text(&[], lang),
        },
        Err(error) => Marked::without_grade(error, lang),
    }
}

fn write_feedback(out: &Path, submission: &Path, feedback: &str) -> Fallible {
    let mut name = submission.file_name().unwrap_or_default().to_owned();
    name.push(".txt");
    let file = out.join(name);
    files::create(&file, feedback).map_err(|error| files::cannot_write(&file, error))
}

fn table(
    assignment: Assignment,
    submissions: &[PathBuf],
    results: &[Marked],
    lang: Lang,
) -> String {
    let rules = assignment.exercise.rules(assignment.with_rulings);
    let mut heading = vec![lang.pick("Aluno", "Student"), lang.pick("Nota", "Grade")];
    heading.extend(rules.iter().map(|rule| rule.name));
    heading.extend([lang.pick("Primeiro erro", "First mistake"), lang.pick("Pasta", "Folder")]);

    let mut table = Csv::Excel.heading(heading);
    for (submission, marked) in submissions.iter().zip(results) {
        let folder = folder_name(submission);
        let mut cells = vec![Cell::Text(student(&folder)), Cell::Decimal(marked.grade())];
        for index in 0..rules.len() {
            cells.push(match marked.passed.get(index) {
                Some(&has_passed) => Cell::Integer(has_passed.into()),
                None => Cell::Decimal(None),
            });
        }
        cells.extend([Cell::Text(&marked.problem), Cell::Text(&folder)]);
        table += &Csv::Excel.row(cells);
    }
    table
}

fn folder_name(submission: &Path) -> String {
    text::printable(&submission.file_name().unwrap_or_default().to_string_lossy())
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
