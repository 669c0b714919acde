//! The files of a submission that its bot gets.

use std::path::{Path, PathBuf};

use fliperama::text::decode;

use crate::programs::bot::digest::Digest;
use crate::programs::class::{self, Contents, File};
use crate::programs::cli::Fallible;
use crate::programs::files;

/// The files of the latest hand-in, in the order of their paths.
pub fn files_of(contents: Contents) -> Vec<File> {
    let Contents { mut files, archives, .. } = contents;
    // An archive with no code is data, such as a trained model, and the bot opens it by itself.
    for archive in archives {
        let is_inside = |file: &File| file.path.starts_with(&archive.path);
        let has_code = files.iter().any(|file| is_inside(file) && class::is_source(&file.path));
        if !has_code {
            files.retain(|file| !is_inside(file));
            files.push(archive);
        }
    }

    let latest = files.iter().filter_map(File::hand_in).max().map(String::from);
    files.retain(|file| file.hand_in().is_none() || file.hand_in() == latest.as_deref());

    let markers = files.iter().filter(|file| file.path.ends_with("pyvenv.cfg"));
    let environments: Vec<PathBuf> = markers.map(|file| file.path.with_file_name("")).collect();
    files.retain(|file| !environments.iter().any(|folder| is_installed_in(folder, &file.path)));

    // A zip may list one path twice, or as both a file and a folder.
    files.sort_by(|a, b| a.path.cmp(&b.path));
    files.dedup_by(|later, earlier| later.path.starts_with(&earlier.path));
    files
}

/// Whether a file is part of a virtual environment, which a student may have made around his code.
fn is_installed_in(environment: &Path, file: &Path) -> bool {
    let parts = ["bin", "include", "lib", "lib64", "share", "Include", "Lib", "Scripts"];
    parts.iter().any(|part| file.starts_with(environment.join(part)))
}

/// The digest covers which file is the bot too, since that can depend on dates.
pub fn digest(files: &[File], bot: &Path) -> String {
    let portable = |path: &Path| path.to_string_lossy().replace('\\', "/");
    let mut digest = Digest::default();
    digest.add(portable(bot));
    for file in files {
        digest.add(portable(&file.path));
        digest.add(&file.bytes);
    }
    digest.finish()
}

/// The folder from which the student ran his bot: the one from which most of the paths in his code
/// lead to a file. That is the bot's own folder, unless one above it does better.
pub fn working_folder<'a>(bot: &'a Path, code: &str, files: &[File]) -> &'a Path {
    let quoted: Vec<&str> = code.split(['"', '\'']).filter(|text| !text.contains('\n')).collect();
    let paths_that_lead_to_a_file = |folder: &Path| {
        let leads_to_a_file = |text: &&&str| {
            let path = resolved(folder, text);
            path != folder && files.iter().any(|file| file.path.starts_with(&path))
        };
        quoted.iter().filter(leads_to_a_file).count()
    };
    let folders = bot.ancestors().skip(1);
    let best = folders.min_by_key(|folder| std::cmp::Reverse(paths_that_lead_to_a_file(folder)));
    best.unwrap_or(Path::new(""))
}

fn resolved(folder: &Path, relative: &str) -> PathBuf {
    let mut path = folder.to_owned();
    for name in relative.split('/').filter(|name| !matches!(*name, "" | ".")) {
        if name != ".." || !path.pop() {
            path.push(name);
        }
    }
    // A path such as `..` alone names no file of the student's.
    if folder.starts_with(&path) { folder.to_owned() } else { path }
}

pub fn write(files: &[File], folder: &Path) -> Fallible {
    for file in files {
        let path = folder.join(&file.path);
        if class::is_python(&file.path) && !declares_its_encoding(&file.bytes) {
            // Python takes nothing but UTF-8, and Notepad and Moodle may have saved something else.
            files::write_scratch(&path, decode(&file.bytes).as_bytes())?;
        } else {
            files::write_scratch(&path, &file.bytes)?;
        }
    }
    Ok(())
}

/// Whether a comment such as `# coding: latin-1` tells Python how to read the file as it is.
fn declares_its_encoding(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes).to_lowercase();
    let is_declaration = |line: &str| line.contains("coding:") || line.contains("coding=");
    text.lines().take(2).any(|line| is_declaration(line) && !line.contains("utf"))
}
