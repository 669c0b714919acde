//! Moodle's grading worksheet: the table that a teacher downloads, fills in and uploads again.

use std::io;
use std::path::{Path, PathBuf};

use fliperama::words::Message;

use crate::programs::class::Student;
use crate::programs::cli::{self, Fallible};
use crate::programs::{files, text};

const MAX_BYTES: usize = 64 << 20;

/// The headings in English and in Portuguese, in lower case and without accents.
const IDENTIFIER: &[&str] = &["identifier", "identificador"];
const NAME: &[&str] = &["full name", "nome completo"];
const GROUP: &[&str] = &["group", "grupo"];
const GRADE: &[&str] = &["grade", "nota", "avaliacao", "avaliar"];
const MAXIMUM: &[&str] = &["maximum grade", "nota maxima"];
const SCALE: &[&str] = &["scale", "escala"];
const CAN_CHANGE: &[&str] =
    &["grade can be changed", "nota pode ser alterada", "a nota pode ser alterada"];

pub struct Worksheet {
    heading: Vec<String>,
    rows: Vec<Vec<String>>,
    grade_column: usize,
}

/// What an assignment's grades can be.
enum Scale<'a> {
    /// From 0 to a maximum, which Moodle wrote with this decimal separator.
    Points { maximum: f64, separator: &'static str },
    /// From the lowest to the highest.
    Words(Vec<&'a str>),
}

impl Worksheet {
    /// Fails unless it is a worksheet with a row for at least one of these students.
    pub fn read(path: &Path, students: &[&Student]) -> Fallible<Self> {
        let text = files::read_text(path, MAX_BYTES).map_err(|e| files::cannot_read(path, e))?;
        let refusal = |cause| cli::because(cli::verbatim(text::name(path)), cause);
        // A spreadsheet may have saved it with another separator.
        let parsed =
            [b',', b';', b'\t'].into_iter().find_map(|separator| Self::parse(&text, separator));
        let worksheet = parsed.ok_or_else(|| {
            refusal(message!(
                "não é uma planilha de notas do Moodle: precisa das colunas Identificador, Nota e Nota máxima (ou Escala)",
                "it is not Moodle's grading worksheet: it needs the columns Identifier, Grade and Maximum grade (or Scale)"
            ))
        })?;
        if students.iter().all(|student| worksheet.rows_of(student).is_empty()) {
            return Err(refusal(message!(
                "nenhum aluno das entregas está nesta planilha; ela é de outra tarefa?",
                "none of the submissions' students is in this worksheet; is it of another assignment?"
            )));
        }
        Ok(worksheet)
    }

    fn parse(text: &str, separator: u8) -> Option<Self> {
        let mut builder = csv::ReaderBuilder::new();
        let reader = builder.delimiter(separator).has_headers(false).flexible(true);
        let mut rows = Vec::new();
        for record in reader.from_reader(text.as_bytes()).records() {
            rows.push(record.ok()?.iter().map(String::from).collect::<Vec<_>>());
        }
        let heading = (!rows.is_empty()).then(|| rows.remove(0))?;
        column_of(&heading, IDENTIFIER)?;
        column_of(&heading, MAXIMUM).or(column_of(&heading, SCALE))?;
        Some(Self { grade_column: column_of(&heading, GRADE)?, heading, rows })
    }

    /// Gives a student this share of the top grade, from 0 to 1. The answer is what the teacher should
    /// know about that.
    pub fn fill(&mut self, student: &Student, share: f64) -> Option<Message> {
        let rows = self.rows_of(student);
        if rows.is_empty() {
            return Some(message!("não está na planilha", "is not in the worksheet"));
        }
        let mut notice = None;
        for row in rows {
            notice = self.fill_row(row, share).or(notice);
        }
        notice
    }

    fn fill_row(&mut self, row: usize, share: f64) -> Option<Message> {
        if matches!(&*text::normalized(self.cell(row, CAN_CHANGE)), "no" | "nao") {
            return Some(message!(
                "a nota está bloqueada no Moodle",
                "the grade is locked in Moodle"
            ));
        }
        let new = self.scale(row).map(|scale| scale.grade(share));
        let Some((new, cell)) = new.zip(self.rows[row].get_mut(self.grade_column)) else {
            return Some(message!(
                "a linha da planilha não tem nota máxima",
                "the worksheet's row has no maximum grade"
            ));
        };
        let old = std::mem::replace(cell, new);
        let is_same = old == *cell || number(&old).is_some_and(|old| Some(old) == number(cell));
        let old = text::printable(old.trim());
        (!old.is_empty() && !is_same).then(|| {
            message!(
                "a planilha tinha a nota {old}, que foi trocada",
                "the worksheet had the grade {old}, which was replaced"
            )
        })
    }

    /// Writes `worksheet.csv` in the folder, as Moodle reads it by default: in UTF-8, with commas.
    pub fn save(&self, out: &Path) -> Fallible<PathBuf> {
        let file = out.join("worksheet.csv");
        let mut writer =
            csv::WriterBuilder::new().flexible(true).from_writer(Vec::from("\u{feff}"));
        for row in std::iter::once(&self.heading).chain(&self.rows) {
            writer.write_record(row).map_err(io::Error::from)?;
        }
        let bytes = writer.into_inner().map_err(|error| error.into_error())?;
        files::create(&file, bytes).map_err(|error| files::cannot_write(&file, error))?;
        Ok(file)
    }

    /// A group's submission has the group's name and number, and belongs to all of its members.
    fn rows_of(&self, student: &Student) -> Vec<usize> {
        let name = comparable(&student.name);
        let with_name_in = |headings| -> Vec<usize> {
            let column = column_of(&self.heading, headings);
            let cell = |row: usize| self.rows[row].get(column?).map(|cell| comparable(cell));
            (0..self.rows.len()).filter(|&row| cell(row).as_ref() == Some(&name)).collect()
        };
        let members = with_name_in(GROUP);
        if !members.is_empty() {
            return members;
        }
        let Some(id) = student.id else {
            let namesakes = with_name_in(NAME);
            return if namesakes.len() == 1 { namesakes } else { Vec::new() };
        };
        let column = column_of(&self.heading, IDENTIFIER).unwrap_or_default();
        let id_in = |row: usize| {
            let cell = self.rows[row].get(column)?;
            cell.trim_matches(|c: char| !c.is_ascii_digit()).parse().ok()
        };
        (0..self.rows.len()).filter(|&row| id_in(row) == Some(id)).collect()
    }

    fn scale(&self, row: usize) -> Option<Scale<'_>> {
        let written = self.cell(row, MAXIMUM);
        if let Some(maximum) = number(written).filter(|&maximum| maximum > 0.0) {
            let separator = if written.contains(',') { "," } else { "." };
            return Some(Scale::Points { maximum, separator });
        }
        let words: Vec<&str> = self.cell(row, SCALE).lines().collect();
        (words.len() > 1).then_some(Scale::Words(words))
    }

    fn cell(&self, row: usize, headings: &[&str]) -> &str {
        let column = column_of(&self.heading, headings);
        column.and_then(|column| self.rows[row].get(column)).map_or("", String::as_str)
    }
}

impl Scale<'_> {
    fn grade(&self, share: f64) -> String {
        match self {
            Self::Points { maximum, separator } => {
                format!("{:.2}", share * maximum).replace('.', separator)
            }
            Self::Words(words) => words[(share * (words.len() - 1) as f64).round() as usize].into(),
        }
    }
}

fn column_of(heading: &[String], names: &[&str]) -> Option<usize> {
    heading.iter().position(|cell| names.contains(&&*text::normalized(cell)))
}

fn number(cell: &str) -> Option<f64> {
    cell.trim().replace(',', ".").parse().ok()
}

/// A name without the signs that Moodle drops from a folder's name.
fn comparable(name: &str) -> String {
    text::normalized(name).replace(|c: char| !c.is_alphanumeric(), "")
}
