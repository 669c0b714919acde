//! The built page, what can be put in it, and the file that it goes to.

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

/// The page that opens with the replay of this record.
pub fn page_with_record(json: &str) -> String {
    page_with(&serde_json::json!({ "record": json }))
}

pub fn page_with(content: &impl Serialize) -> String {
    let json = serde_json::to_string(content).expect("the programs' own types are valid JSON");
    // Only a `<` can end a script element, or begin a comment in one.
    let json = json.replace('<', "\\u003c");
    PLAIN_PAGE.replacen(&format!("{SLOT}null"), &format!("{SLOT}{json}"), 1)
}

/// Where a page goes. It replaces nothing but an older page.
pub struct PageFile(PathBuf);

impl PageFile {
    /// Checks the path now, before the work that fills the page.
    pub fn open(path: &Path) -> Fallible<Self> {
        check_replaceable(path).map_err(|error| files::cannot_write(path, error))?;
        Ok(Self(path.to_owned()))
    }

    pub fn write(&self, page: &str) -> Fallible {
        let path = &self.0;
        let written = check_replaceable(path).and_then(|()| files::write_atomically(path, page));
        written.map_err(|error| files::cannot_write(path, error))
    }
}

fn check_replaceable(path: &Path) -> io::Result<()> {
    let is_page = || {
        let mut start = Vec::new();
        File::open(path)?.take(SIGNATURE_SEARCH_BYTES).read_to_end(&mut start)?;
        Ok(String::from_utf8_lossy(&start).contains(SIGNATURE))
    };
    let refusal = message!(
        "o arquivo existe e não é uma página do fliperama",
        "the file exists and is not a fliperama page"
    );
    files::check_replaceable(path, is_page, refusal)
}
