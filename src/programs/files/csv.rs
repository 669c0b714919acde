//! Tables for spreadsheets.
//!
//! In a row of data, text is always in quotes, and an empty number is nothing at all. The `csv` crate
//! cannot choose that cell by cell.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Csv {
    /// Commas, decimal points and plain UTF-8.
    Plain,
    /// What a Brazilian Excel opens on a double click: semicolons, decimal commas, CRLF, and a
    /// byte-order mark.
    Excel,
}

#[derive(Clone, Copy)]
pub enum Cell<'a> {
    /// It stays text, even if it looks like a formula.
    Text(&'a str),
    Integer(u64),
    /// It has four decimals, or is empty.
    Decimal(Option<f64>),
    /// It has one decimal.
    Grade(f64),
}

impl Csv {
    /// The first line of a file.
    pub fn heading<'a>(self, names: impl IntoIterator<Item = &'a str>) -> String {
        let is_bare = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        let cell = |name| if is_bare(name) { name.into() } else { quoted(name) };
        let mark = if self == Self::Excel { "\u{feff}" } else { "" };
        mark.to_owned() + &self.line(names.into_iter().map(cell))
    }

    /// Any later line.
    pub fn row<'a>(self, cells: impl IntoIterator<Item = Cell<'a>>) -> String {
        self.line(cells.into_iter().map(|cell| match cell {
            Cell::Text(text) => quoted(text),
            Cell::Integer(number) => number.to_string(),
            Cell::Decimal(Some(figure)) => self.decimal(format!("{figure:.4}")),
            Cell::Grade(grade) => self.decimal(format!("{grade:.1}")),
            Cell::Decimal(None) => String::new(),
        }))
    }

    /// Without the quotes, LibreOffice would split a number in two at its decimal comma.
    fn decimal(self, number: String) -> String {
        if self == Self::Excel { format!("\"{}\"", number.replace('.', ",")) } else { number }
    }

    fn line(self, cells: impl Iterator<Item = String>) -> String {
        let (separator, end) = if self == Self::Excel { (";", "\r\n") } else { (",", "\n") };
        cells.collect::<Vec<_>>().join(separator) + end
    }
}

/// A spreadsheet runs a cell that starts like a formula, even in quotes, unless an apostrophe comes
/// first.
fn quoted(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("\"{}{}\"", if is_formula { "'" } else { "" }, text.replace('"', "\"\""))
}
