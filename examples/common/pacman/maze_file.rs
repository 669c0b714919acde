//! Reading a maze from a file.

use std::path::Path;

use fliperama::maze::Maze;

use crate::common::cli::Fallible;
use crate::common::files;

pub fn read(path: &Path) -> Fallible<Maze> {
    let name = path.display();
    let bytes = files::read_at_most(path, Maze::MAX_TEXT_BYTES)
        .map_err(|error| format!("cannot read {name}: {error}"))?;
    if bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff") {
        return Err(format!("{name} is UTF-16 text; save it as UTF-8").into());
    }
    // A byte that is not UTF-8 is reported as an unknown character, with its line and column.
    Ok(String::from_utf8_lossy(&bytes).parse().map_err(|error| format!("{name}: {error}"))?)
}
