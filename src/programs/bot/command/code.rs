//! The files that decide how a command plays. One too many only makes `--resume` play a game again,
//! but one too few would let it report the score of other code.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use super::data;
use super::shell::{Call, is_source};
use crate::programs::files;

/// A larger source is not searched for the names of folders and files.
const MAX_SEARCHED_BYTES: usize = 1 << 20;
/// It is more than any bot has, and it ends a circle of links.
const MAX_FOLDERS_BELOW: usize = 200;
/// Tools fill these folders.
const SKIPPED_FOLDERS: [&str; 4] = ["__pycache__", "node_modules", "site-packages", "target"];

#[derive(Default)]
struct Found {
    files: BTreeSet<PathBuf>,
    /// Their sources count too.
    folders: BTreeSet<PathBuf>,
    logs: BTreeSet<PathBuf>,
    working_folder: PathBuf,
}

/// The programs and the arguments that are files, the sources beside those, and the data that the
/// sources read.
pub fn files_of(command: &str, calls: &[Call]) -> Vec<PathBuf> {
    let mut found = Found::default();
    let mut working_folder = PathBuf::from(".");
    for call in calls {
        found.add_call(call, &working_folder);
        if call.program == "cd" {
            working_folder.extend(call.arguments.last());
        }
    }
    found.working_folder = working_folder;
    found.add_sources(command);
    found.files.difference(&found.logs).cloned().collect()
}

impl Found {
    fn add_call(&mut self, call: &Call, working_folder: &Path) {
        let real_path = |word: &str| working_folder.join(word).canonicalize().ok();
        self.logs.extend(call.logs.iter().filter_map(|log| real_path(log)));

        let mut words = Vec::from_iter(call.inputs.iter().chain(&call.values_of_variables));
        if !call.is_builtin() {
            words.extend(&call.arguments);
        }
        for word in words {
            // A path may be part of a word, as in `--model=a.bin` or `-cp out:lib`.
            let parts = word.split(['=', if cfg!(windows) { ';' } else { ':' }]);
            for path in parts.chain([word.as_str()]).filter(|part| !part.is_empty()) {
                self.add_path(&working_folder.join(path));
            }
        }

        if call.is_runner() {
            // `java Bot`, `python3 -m bot` and `make run` find their code by themselves.
            if call.own_code().and_then(real_path).is_none_or(|code| !code.is_file()) {
                self.add_path(working_folder);
            }
        } else if !call.is_builtin() {
            self.add_program(&call.program, working_folder);
        }
    }

    fn add_program(&mut self, program: &str, working_folder: &Path) {
        let endings: &[&str] = if cfg!(windows) { &["", ".exe", ".bat", ".cmd"] } else { &[""] };
        let find_in = |folder: &Path| {
            let mut paths = endings.iter().map(|ending| folder.join(format!("{program}{ending}")));
            paths.find(|path| path.is_file())
        };
        let is_local = cfg!(windows) || program.contains('/');
        if let Some(path) = find_in(working_folder).filter(|_| is_local) {
            return self.add_path(&path);
        }
        // What lies beside an installed program has nothing to do with it.
        let search_path = env::var_os("PATH").unwrap_or_default();
        self.files.extend(env::split_paths(&search_path).find_map(|folder| find_in(&folder)));
    }

    fn add_path(&mut self, path: &Path) {
        if path.is_dir() {
            self.folders.extend(path.canonicalize());
        } else if path.is_file() {
            let Ok(real_path) = path.canonicalize() else { return };
            if !self.logs.contains(&real_path) {
                self.folders.extend(real_path.parent().map(Path::to_owned));
                self.files.insert(real_path);
            }
        } else if path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('*')) {
            self.add_path(&path.with_file_name("."));
        }
    }

    /// Adds the sources of each folder. It goes into a folder below only if the code names it, as
    /// `import search.astar` does, because a bot may lie at the top of somebody's whole home.
    fn add_sources(&mut self, command: &str) {
        let mut named: HashSet<String> = words_in(command).chain(["src".into()]).collect();
        let mut below = BTreeSet::new();
        for folder in self.folders.clone() {
            below.extend(self.add_sources_in(&folder, &mut named));
        }
        for _ in 0..MAX_FOLDERS_BELOW {
            let is_named = |folder: &&PathBuf| {
                let name = folder.file_name().unwrap_or_default().to_string_lossy();
                words_in(&name).all(|word| named.contains(&word))
            };
            let nearest = below.iter().filter(is_named).min_by_key(|folder| folder.iter().count());
            let Some(folder) = nearest.cloned() else { break };
            below.remove(&folder);
            below.extend(self.add_sources_in(&folder, &mut named));
        }
    }

    /// Adds the words of those sources to `named`, and gives the folders that are beside them.
    fn add_sources_in(&mut self, folder: &Path, named: &mut HashSet<String>) -> Vec<PathBuf> {
        let mut folders = Vec::new();
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let path = entry.path();
            if name.starts_with('.') || SKIPPED_FOLDERS.contains(&&*name) {
                continue;
            }
            if path.is_dir() {
                folders.push(path);
            } else if is_source(&name) && path.is_file() {
                let text = files::read_text(&path, MAX_SEARCHED_BYTES).unwrap_or_default();
                named.extend(words_in(&text));
                self.files.extend(path.canonicalize());
                for file in data::files_read_by(&text, [folder, &self.working_folder]) {
                    self.files.extend(file.canonicalize());
                }
            }
        }
        folders
    }
}

fn words_in(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(String::from)
}
