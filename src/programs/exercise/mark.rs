//! Marking a class, and writing its grades and feedback.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use fliperama::words::Lang;

use super::assignment::Assignment;
use super::grading::{self, Finding, Marked, TOP_GRADE};
use super::table::{self, Row};
use super::work::Builder;
use crate::programs::class::results::{self, FeedbackZip, Worksheet};
use crate::programs::class::{self, Class, Purpose, Student, Toolchains};
use crate::programs::cli::{self, Fallible, lang};
use crate::programs::terminal::signals;
use crate::programs::{files, parallel, text};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = lang().pick(
        "O que o Moodle ou o VPL baixou, em zip ou em pasta",
        "The download from Moodle or VPL, as a zip or a folder"
    ))]
    class: PathBuf,
    #[arg(help = lang().pick(
        "Uma pasta nova, para as notas e os comentários [padrão: CLASS-notas]",
        "A new folder, for the grades and the feedback [default: CLASS-grades]"
    ))]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(help = lang().pick(
        "A planilha de notas do Moodle, que sai preenchida em worksheet.csv",
        "Moodle's grading worksheet, which is written filled in as worksheet.csv"
    ))]
    #[arg(long, value_name = "FILE")]
    worksheet: Option<PathBuf>,
}

/// Returns whether this machine could judge every submission, and at least one got a grade.
pub fn mark(
    assignment: &Assignment,
    args: &Args,
    is_unconfined: bool,
    lang: Lang,
) -> Fallible<bool> {
    let class = Class::open(&args.class)?;
    let students: Vec<&Student> =
        class.submissions.iter().map(|submission| &submission.student).collect();
    let worksheet =
        args.worksheet.as_ref().map(|file| Worksheet::read(file, &students)).transpose()?;
    let sandbox = class::sandbox_for(&args.class, is_unconfined)?;
    let toolchains = Toolchains::new(vec![sandbox], Purpose::FindingMistakes);
    let out = out_folder(args, lang)?;
    results::make_empty_folder(&out)?;
    for notice in &class.notices {
        cli::warn(notice.clone());
    }

    let (mut rows, is_complete) = mark_all(assignment, &class, &toolchains, &out, lang)?;
    table::note_equal_code(&mut rows);
    let table = write_results(&mut rows, worksheet, assignment, &out, lang)?;

    if toolchains.lacks_sanitizers() {
        cli::warn(message!(
            "os sanitizers do C não funcionam aqui, e alguns erros de memória podem ter passado",
            "C's sanitizers do not work here, so some mistakes with memory may have gone unseen"
        ));
    }
    list_for_review(&rows, lang);
    cli::print(&(text::name(&table) + "\n"))?;
    Ok(is_complete && rows.iter().any(|row| row.grade.is_ok()))
}

/// Gives a row for every student, and whether this machine did all that it had to.
fn mark_all(
    assignment: &Assignment,
    class: &Class,
    toolchains: &Toolchains,
    out: &Path,
    lang: Lang,
) -> Fallible<(Vec<Row>, bool)> {
    let total = class.submissions.len();
    let progress = cli::progress_bar(total as u64, message!("entregas", "submissions"));
    progress.tick();
    let builder = Builder::new(assignment, toolchains);
    let is_complete = AtomicBool::new(true);
    let not_marked = |student, cause| {
        is_complete.store(false, Ordering::Relaxed);
        Row::new(student, Marked::new(Finding::Nothing(cause)), assignment, lang)
    };

    let work = |index: u64| {
        let submission = &class.submissions[index as usize];
        let marked = grading::mark(assignment, &builder, submission);
        progress.inc(1);
        match marked {
            Ok(marked) => Row::new(&submission.student, marked, assignment, lang),
            Err(error) => not_marked(&submission.student, error.message()),
        }
    };
    let mut rows: Vec<Row> = Vec::new();
    let take = |batch: Vec<Row>| {
        if signals::has_come() {
            return ControlFlow::Break(());
        }
        for row in batch {
            if let Err(error) = results::write_text_for(&row.student, out, &row.feedback) {
                progress.suspend(|| cli::report_error(error));
                is_complete.store(false, Ordering::Relaxed);
            }
            let line =
                format!("[{}/{total}] {}: {}", rows.len() + 1, row.student.name, row.summary(lang));
            progress.suspend(|| cli::warn(cli::verbatim(line)));
            rows.push(row);
        }
        ControlFlow::Continue(())
    };
    // Each submission often waits for a program to start or to end, so more of them than cores is quicker.
    _ = parallel::in_order(total as u64, 1, 2 * parallel::cores(), work, take)?;
    progress.finish_and_clear();

    // After a signal the grades so far are worth keeping, but the table must show what is missing.
    for submission in &class.submissions[rows.len()..] {
        rows.push(not_marked(
            &submission.student,
            message!("a correção foi interrompida", "the marking was interrupted"),
        ));
    }
    Ok((rows, is_complete.into_inner()))
}

/// Gives the table's file.
fn write_results(
    rows: &mut [Row],
    worksheet: Option<Worksheet>,
    assignment: &Assignment,
    out: &Path,
    lang: Lang,
) -> Fallible<PathBuf> {
    if let Some(mut worksheet) = worksheet {
        for row in rows.iter_mut() {
            if let Ok(grade) = row.grade {
                row.doubts.extend(worksheet.fill(&row.student, grade / TOP_GRADE));
            }
        }
        worksheet.save(out)?;
    }
    let file = out.join(lang.pick("notas.csv", "grades.csv"));
    files::create(&file, table::csv(rows, assignment, lang))
        .map_err(|error| files::cannot_write(&file, error))?;

    let mut zip = FeedbackZip::new();
    for row in rows.iter() {
        zip.add(&row.student, "feedback.txt", row.feedback.as_bytes())?;
    }
    zip.save(out)?;
    Ok(file)
}

fn list_for_review(rows: &[Row], lang: Lang) {
    let total = rows.len();
    let to_review: Vec<&Row> = rows.iter().filter(|row| !row.review(lang).is_empty()).collect();
    let count = to_review.len();
    if count == 0 {
        return cli::warn(message!(
            "Nenhuma entrega precisa de revisão.",
            "No submission needs a look."
        ));
    }
    cli::warn(message!(
        "\nOlhe estas entregas ({count} de {total}):",
        "\nLook at these submissions ({count} of {total}):"
    ));
    for row in to_review {
        cli::warn(cli::verbatim(format!("  {}: {}", row.student.name, row.review(lang))));
    }
    let missing = rows.iter().filter(|row| row.grade.is_err()).count();
    if missing > 0 {
        cli::warn(message!(
            "{missing} de {total} entregas ficaram sem nota.",
            "{missing} of {total} submissions have no grade."
        ));
    }
}

fn out_folder(args: &Args, lang: Lang) -> Fallible<PathBuf> {
    if let Some(out) = &args.out {
        return Ok(out.clone());
    }
    let class = if args.class.file_name().is_some() {
        args.class.clone()
    } else {
        args.class.canonicalize()?
    };
    let name = if class.is_dir() { class.file_name() } else { class.file_stem() };
    let mut name = name.unwrap_or_default().to_owned();
    name.push(lang.pick("-notas", "-grades"));
    Ok(class.with_file_name(name))
}
