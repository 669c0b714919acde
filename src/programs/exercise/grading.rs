//! One submission's grade, or the reason why it has none. `check` and `mark` both get it here.
//!
//! A 0 means that the student's own code does not compile or does nothing. Whatever else keeps the checks
//! from showing what the code is worth leaves the grade empty.

use std::collections::HashSet;
use std::path::PathBuf;

use fliperama::words::Message;

use super::assignment::Assignment;
use super::check::{self, Program, Report};
use super::work::{Builder, Version};
use crate::programs::class::build::{Fault, Unbuilt};
use crate::programs::class::source::Source;
use crate::programs::class::{self, Contents, Submission};
use crate::programs::cli::Fallible;
use crate::programs::text;

pub const TOP_GRADE: f64 = 10.0;
const MAX_SOURCE_BYTES: u64 = 1 << 20;
/// VPL keeps every hand-in, so there can be hundreds.
const MAX_SOURCES: usize = 2_000;
/// How many versions are tried in search of the best.
const MAX_VERSIONS: usize = 8;

pub struct Marked {
    pub finding: Finding,
    /// The student's files that were marked.
    pub files: Vec<PathBuf>,
    /// What the compiler said of code that it built.
    pub warnings: String,
    /// How to run the program by hand.
    pub by_hand: String,
    /// Why the teacher may want to look at it, whatever its grade.
    pub doubts: Vec<Message>,
    /// Of the code that was marked, unless that is the untouched kit.
    pub digest: Option<[u8; 32]>,
}

pub enum Finding {
    Checked(Report),
    Unbuilt(Unbuilt),
    /// No code was found to mark, for this reason.
    Nothing(Message),
}

impl Marked {
    pub fn new(finding: Finding) -> Self {
        Self {
            finding,
            files: Vec::new(),
            warnings: String::new(),
            by_hand: String::new(),
            doubts: Vec::new(),
            digest: None,
        }
    }

    /// The share of the checks that passed, with one decimal, or why there is no grade.
    pub fn grade(&self) -> Result<f64, Message> {
        match &self.finding {
            Finding::Checked(report) if report.is_too_slow() => Err(message!(
                "o programa é lento demais para ser conferido até o fim",
                "the program is too slow to be checked to the end"
            )),
            Finding::Checked(report) if report.passed_count() == 0 && report.does_something => {
                Err(message!(
                    "há código, mas um erro básico impede todas as verificações",
                    "there is work, but a basic mistake stops every check"
                ))
            }
            Finding::Checked(report) => {
                let share = report.passed_count() as f64 / report.outcomes.len() as f64;
                Ok((share * TOP_GRADE * 10.0).round() / 10.0)
            }
            Finding::Unbuilt(unbuilt) => match unbuilt.fault {
                Fault::Compiling | Fault::Linking => Ok(0.0),
                Fault::Misfit | Fault::Platform => Err(unbuilt.cause.clone()),
            },
            Finding::Nothing(cause) => Err(cause.clone()),
        }
    }

    /// Of several versions, one with no grade may be worth more than one with 0.
    fn rank(&self) -> f64 {
        self.grade().unwrap_or(f64::MIN_POSITIVE)
    }
}

/// An error means that this machine could not judge the submission.
pub fn mark(
    assignment: &Assignment,
    builder: &Builder,
    submission: &Submission,
) -> Fallible<Marked> {
    let nothing = |cause| Ok(Marked::new(Finding::Nothing(cause)));
    let contents = match submission.read(MAX_SOURCE_BYTES)? {
        Ok(contents) => contents,
        Err(cause) => return nothing(cause),
    };
    let sources = Source::all_in(&contents.files);
    if sources.len() > MAX_SOURCES {
        return nothing(message!(
            "há mais de {MAX_SOURCES} arquivos de código",
            "there are over {MAX_SOURCES} source files"
        ));
    }
    let versions = builder.kit.versions_in(&sources);
    if let Some(cause) = refusal(assignment, builder, &contents, &sources, &versions) {
        return nothing(cause);
    }

    let newest = class::newest(&versions, |version| {
        version.sources.iter().map(|source| source.file).collect()
    });
    let candidates = distinct(newest);
    if candidates.len() > MAX_VERSIONS {
        return nothing(message!(
            "há mais de {MAX_VERSIONS} versões, e nenhuma data diz qual vale",
            "there are over {MAX_VERSIONS} versions, and no date tells which one counts"
        ));
    }
    let mut best: Option<Marked> = None;
    for version in &candidates {
        let marked = mark_version(assignment, builder, version, &sources)?;
        if best.as_ref().is_none_or(|best| marked.rank() >= best.rank()) {
            best = Some(marked);
        }
    }
    let mut marked = best.expect("without a version it was refused");

    let count = distinct(versions.iter().collect()).len();
    if count > 1 && !versions[0].is_untouched {
        let which = match candidates.len() {
            1 => message!("a mais nova", "the newest"),
            _ => message!("a melhor", "the best"),
        };
        marked.doubts.push(message!(
            "há {count} versões, e valeu {which}",
            "there are {count} versions, and {which} was marked",
            which = which
        ));
    }
    if let Some(driver) = builder.kit.changed_driver_in(&sources) {
        let name = text::name(driver.path());
        marked.doubts.push(message!(
            "o programa do kit ({name}) foi alterado, e valeu o original",
            "the driver ({name}) was changed, and the original was used"
        ));
    }
    marked.doubts.extend(contents.unread_work());
    Ok(marked)
}

fn mark_version(
    assignment: &Assignment,
    builder: &Builder,
    version: &Version,
    sources: &[Source],
) -> Fallible<Marked> {
    let mut marked = match builder.build(version, sources)? {
        Ok(built) => {
            let report = check::check(assignment, Program::Built(&built))?;
            Marked {
                files: built.files,
                warnings: built.warnings,
                ..Marked::new(Finding::Checked(report))
            }
        }
        Err(unbuilt) => {
            let files = version.sources.iter().map(|source| source.path().into()).collect();
            Marked { files, ..Marked::new(Finding::Unbuilt(unbuilt)) }
        }
    };
    marked.by_hand = builder.by_hand(version);
    marked.digest = (!version.is_untouched).then(|| version.digest());
    Ok(marked)
}

/// Why none of these versions can stand for the student's work.
fn refusal(
    assignment: &Assignment,
    builder: &Builder,
    contents: &Contents,
    sources: &[Source],
    versions: &[Version],
) -> Option<Message> {
    let kit = &builder.kit;
    let name = assignment.exercise.name;
    if let Some(other) = kit.other_exercise_in(sources).map(|other| other.name) {
        return Some(message!(
            "isto parece o exercício `{other}`, e não `{name}`",
            "this looks like the exercise `{other}`, and not `{name}`"
        ));
    }
    if versions.iter().any(|version| !version.is_untouched) {
        return None;
    }
    if let Some(cause) = contents.unread_work().next() {
        return Some(cause);
    }
    let function = kit.functions().next().unwrap_or_default();
    let class = kit.java_class();
    let absence = message!(
        "nenhum arquivo de C implementa `{function}`, e nenhum de Java implementa a classe `{class}`",
        "no C file implements `{function}`, and no Java file implements the class `{class}`"
    );
    let in_python =
        contents.files.iter().map(|file| &*file.path).find(|path| class::is_python(path));
    let unknown = sources.iter().find(|source| kit.is_unknown_work(source)).map(Source::path);
    match unknown.or(in_python).map(text::name) {
        Some(name) => Some(message!(
            "{absence}; há outro código em {name}",
            "{absence}; there is other code in {name}",
            absence = absence
        )),
        None => versions.is_empty().then_some(absence),
    }
}

fn distinct<'a, 's>(mut versions: Vec<&'a Version<'s>>) -> Vec<&'a Version<'s>> {
    let mut seen = HashSet::new();
    versions.retain(|version| seen.insert(version.digest()));
    versions
}
