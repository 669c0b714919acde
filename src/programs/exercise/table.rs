//! A class's grades, and the submissions that the teacher should look at.

use std::collections::HashMap;

use fliperama::words::{Explain, Lang, Message};

use super::assignment::Assignment;
use super::check::Verdict;
use super::feedback;
use super::grading::{Finding, Marked};
use crate::programs::class::Student;
use crate::programs::files::{Cell, Csv};
use crate::programs::text;

/// How many of the students with equal code a row names.
const NAMED_STUDENTS: usize = 3;

/// What the class's results keep of one submission.
pub struct Row {
    pub student: Student,
    pub grade: Result<f64, Message>,
    /// It is empty if no check could be run.
    verdicts: Vec<Verdict>,
    first_problem: String,
    pub doubts: Vec<Message>,
    digest: Option<[u8; 32]>,
    pub feedback: String,
}

impl Row {
    pub fn new(student: &Student, marked: Marked, assignment: &Assignment, lang: Lang) -> Self {
        let verdicts = match &marked.finding {
            Finding::Checked(report) => {
                report.outcomes.iter().map(|outcome| outcome.verdict).collect()
            }
            _ => Vec::new(),
        };
        Self {
            student: student.clone(),
            grade: marked.grade(),
            verdicts,
            first_problem: feedback::first_problem(&marked, lang),
            feedback: feedback::text(&marked, assignment.exercise, &[], lang),
            doubts: marked.doubts,
            digest: marked.digest,
        }
    }

    /// The grade, or why there is none.
    pub fn summary(&self, lang: Lang) -> String {
        match &self.grade {
            Ok(grade) => feedback::written_grade(*grade, lang),
            Err(cause) => {
                let summary = message!("sem nota: {cause}", "no grade: {cause}", cause = cause);
                text::printable(summary.text(lang).lines().next().unwrap_or_default())
            }
        }
    }

    /// Why the teacher should look at it. It is empty if there is no reason.
    pub fn review(&self, lang: Lang) -> String {
        let no_grade = self.grade.is_err().then(|| self.summary(lang));
        let doubts = self.doubts.iter().map(|doubt| text::printable(&doubt.explain(lang)));
        Vec::from_iter(no_grade.into_iter().chain(doubts)).join("; ")
    }
}

/// Adds a doubt to each row whose code is equal to another's.
pub fn note_equal_code(rows: &mut [Row]) {
    let mut groups: HashMap<[u8; 32], Vec<usize>> = HashMap::new();
    for (index, row) in rows.iter().enumerate() {
        if let Some(digest) = row.digest {
            groups.entry(digest).or_default().push(index);
        }
    }
    for group in groups.values().filter(|group| group.len() > 1) {
        for &index in group {
            let others = group.iter().filter(|&&other| other != index).take(NAMED_STUDENTS);
            let names = Vec::from_iter(others.map(|&other| &*rows[other].student.name)).join(", ");
            let doubt = match (group.len() - 1).saturating_sub(NAMED_STUDENTS) {
                0 => message!(
                    "o código é igual ao de {names}",
                    "the code is equal to that of {names}"
                ),
                more => message!(
                    "o código é igual ao de {names} e de mais {more}",
                    "the code is equal to that of {names} and {more} more"
                ),
            };
            rows[index].doubts.push(doubt);
        }
    }
}

pub fn csv(rows: &[Row], assignment: &Assignment, lang: Lang) -> String {
    let checks = assignment.checks();
    let mut heading = vec![lang.pick("Aluno", "Student"), lang.pick("Nota", "Grade")];
    heading.extend(checks.iter().map(|check| check.name));
    heading.extend(
        lang.pick(["Primeiro erro", "Pasta", "Revisar"], ["First mistake", "Folder", "Review"]),
    );

    let empty = Cell::Decimal(None);
    let mut table = Csv::Excel.heading(heading);
    for row in rows {
        let mut cells = vec![
            Cell::Text(&row.student.name),
            row.grade.as_ref().map_or(empty, |&grade| Cell::Grade(grade)),
        ];
        cells.extend((0..checks.len()).map(|index| match row.verdicts.get(index) {
            Some(Verdict::Passed) => Cell::Integer(1),
            Some(Verdict::Failed(_)) => Cell::Integer(0),
            Some(Verdict::Blocked(_)) | None => empty,
        }));
        let folder = text::printable(&row.student.folder);
        let review = row.review(lang);
        cells.extend([&row.first_problem, &folder, &review].map(|text| Cell::Text(text)));
        table += &Csv::Excel.row(cells);
    }
    table
}
