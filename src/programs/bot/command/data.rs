//! The data files that a bot's source reads, such as its trained weights.
//!
//! A file that the bot only writes is left out, since a log changes in every game.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The modes in which C and Python open a file to write it.
const WRITING_MODES: [&str; 4] = ["a", "ab", "w", "wb"];
/// Other signs that a line writes a file, in lower case.
const SIGNS_OF_WRITING: [&str; 5] = [">>", "appendfile", "basicconfig", "filehandler", "write"];

/// The files that a source names in quotes, from either of these folders.
pub fn files_read_by(source: &str, folders: [&Path; 2]) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for name in names_read_in(source) {
        // Stable-Baselines3 adds `.zip` to the name of a model.
        for name in [format!("{name}.zip"), name] {
            let paths = folders.map(|folder| folder.join(&name));
            files.extend(paths.into_iter().filter(|path| path.is_file()));
        }
    }
    files
}

fn names_read_in(source: &str) -> HashSet<String> {
    let (writing, others): (Vec<&str>, Vec<&str>) = source.lines().partition(|line| writes(line));
    let used_to_write: HashSet<&str> = writing.into_iter().flat_map(identifiers).collect();

    let mut names = HashSet::new();
    for line in others {
        if constant_defined_by(line).is_some_and(|name| used_to_write.contains(name)) {
            continue;
        }
        let parts: Vec<&str> = quoted_in(line).collect();
        // A path may be given in parts, as in `HERE / "data" / "weights.txt"`.
        names.insert(parts.join("/"));
        names.extend(parts.into_iter().map(String::from));
    }
    names.retain(|name| !name.is_empty() && !name.ends_with(".log"));
    names
}

fn writes(line: &str) -> bool {
    let lower_case = line.to_lowercase();
    quoted_in(line).any(|text| WRITING_MODES.contains(&text))
        || SIGNS_OF_WRITING.iter().any(|sign| lower_case.contains(sign))
}

/// `LOG`, for a line such as `LOG = HERE / "moves.txt"`.
fn constant_defined_by(line: &str) -> Option<&str> {
    let (left, right) = line.split_once('=')?;
    let opens_it = ["load", "open", "read"].iter().any(|call| right.to_lowercase().contains(call));
    identifiers(left).last().filter(|_| !opens_it)
}

fn quoted_in(line: &str) -> impl Iterator<Item = &str> {
    line.split(['"', '\'']).skip(1).step_by(2)
}

fn identifiers(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::names_read_in;

    #[test]
    fn a_file_counts_unless_it_is_only_written() {
        for (source, counts) in [
            ("weights = json.load(open('data/w.txt'))", true),
            ("FILE *f = fopen(\"data/w.txt\", \"r\");\nf = fopen(\"moves\", \"a\");", true),
            ("PATH = HERE / \"data\" / \"w.txt\"\nnumpy.loadtxt(PATH)", true),
            ("n = int(open('data/w.txt').read())\nopen('data/w.txt', 'w').write(n)", true),
            ("log = open('data/w.txt', 'a')", false),
            ("LOG = 'data/w.txt'\nwith open(LOG, 'w') as log:", false),
            ("var log = new FileWriter(\"data/w.txt\");", false),
            ("echo thinking >> \"data/w.txt\"", false),
        ] {
            assert_eq!(names_read_in(source).contains("data/w.txt"), counts, "{source}");
        }
    }
}
