//! The built page, what can be put in it, and the file that it goes to.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::programs::cli::Fallible;
use crate::programs::files;

/// The web page with no record in it. `make web` builds it.
pub const PLAIN_PAGE: &str = include_str!("../../../fliperama.html");

/// The element that holds what the page shows at first. In the plain page it holds `null`.
const SLOT: &str = r#"<script type="application/json" id="content">"#;
/// Every page has this within its first bytes.
const SIGNATURE: &str = r#"<meta name="generator" content="fliperama""#;
const SIGNATURE_SEARCH_BYTES: u64 = 512;
/// This is several times the size of the plain page, so the slot starts within it.
const SLOT_SEARCH_BYTES: u64 = 4 << 20;
/// The only key of a report's content.
const REPORT_KEY: &str = "tournament";

/// The page that opens with the replay of this record.
pub fn page_with_record(json: &str) -> String {
    page_with(&serde_json::json!({ "record": json }))
}

/// The page that opens with the report of this tournament.
pub fn page_with_report(tournament: &impl Serialize) -> String {
    page_with(&BTreeMap::from([(REPORT_KEY, tournament)]))
}

fn page_with(content: &impl Serialize) -> String {
    let json = serde_json::to_string(content).expect("the programs' own types are valid JSON");
    // Only a `<` can end a script element, or begin a comment in one.
    let json = json.replace('<', "\\u003c");
    PLAIN_PAGE.replacen(&format!("{SLOT}null"), &format!("{SLOT}{json}"), 1)
}

/// Where a page goes. It replaces nothing but an older page, and a report only with another report.
pub struct PageFile {
    path: PathBuf,
    is_report: bool,
}

impl PageFile {
    /// Checks the path now, before the work that fills the page.
    pub fn open(path: &Path) -> Fallible<Self> {
        Self { path: path.to_owned(), is_report: false }.checked()
    }

    /// As [`open`](Self::open), for the report of a tournament.
    pub fn open_for_report(path: &Path) -> Fallible<Self> {
        Self { path: path.to_owned(), is_report: true }.checked()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&self, page: &str) -> Fallible {
        let written = self.check().and_then(|()| files::write_atomically(&self.path, page));
        written.map_err(|error| files::cannot_write(&self.path, error))
    }

    fn checked(self) -> Fallible<Self> {
        self.check().map_err(|error| files::cannot_write(&self.path, error))?;
        Ok(self)
    }

    fn check(&self) -> io::Result<()> {
        let path = &self.path;
        let is_page = || Ok(start_of(path, SIGNATURE_SEARCH_BYTES)?.contains(SIGNATURE));
        let refusal = message!(
            "o arquivo existe e não é uma página do fliperama",
            "the file exists and is not a fliperama page"
        );
        files::check_replaceable(path, is_page, refusal)?;
        if !self.is_report && path.exists() && holds_report(path)? {
            let refusal = message!(
                "o arquivo é o relatório de um torneio, e só outro relatório o substitui",
                "the file is the report of a tournament, and only another report replaces it"
            );
            return Err(io::Error::new(io::ErrorKind::AlreadyExists, refusal));
        }
        Ok(())
    }
}

fn holds_report(path: &Path) -> io::Result<bool> {
    Ok(start_of(path, SLOT_SEARCH_BYTES)?.contains(&format!("{SLOT}{{\"{REPORT_KEY}\":")))
}

fn start_of(path: &Path, bytes: u64) -> io::Result<String> {
    let mut start = Vec::new();
    File::open(path)?.take(bytes).read_to_end(&mut start)?;
    Ok(String::from_utf8_lossy(&start).into_owned())
}
