//! Reading a maze from a file.

use std::path::Path;

use fliperama::maze::Maze;

use crate::common::cli::Fallible;
use crate::common::files;

pub fn read(path: &Path) -> Fallible<Maze> {
    let name = path.display();
    let text = files::read_text(path, Maze::MAX_TEXT_BYTES)
        .map_err(|error| format!("cannot read {name}: {error}"))?;
    Ok(text.parse().map_err(|error| format!("{name}: {error}"))?)
}
