//! The files of a submission that are C or Java.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use fliperama::text::decode;

use super::code::Code;
use super::names::{extension, is_c, is_java, safe_name};
use super::unpack::File;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    C,
    Java,
}

pub struct Source<'a> {
    pub file: &'a File,
    pub language: Language,
    pub code: Code,
    /// Whether its name says that it is code. Otherwise it is a text file that may be.
    pub is_named_as_code: bool,
}

impl<'a> Source<'a> {
    /// Every file that is, or may be, C or Java.
    pub fn all_in(files: &'a [File]) -> Vec<Self> {
        files.iter().filter_map(Self::new).collect()
    }

    fn new(file: &'a File) -> Option<Self> {
        let name = PathBuf::from(name_of(file));
        let named = match &*extension(&name) {
            _ if is_c(&name) => Some(Language::C),
            _ if is_java(&name) => Some(Language::Java),
            // A program that was built in the folder has no extension either.
            "" if extension(&file.path) == "txt" || !file.bytes.contains(&0) => None,
            _ => return None,
        };
        let code = Code::new(decode(&file.bytes).replace("\r\n", "\n").replace('\r', "\n"));
        let looks_like_java =
            code.directives().next().is_none() && code.java_types().any(|found| found.is_public);
        let language = named.unwrap_or(if looks_like_java { Language::Java } else { Language::C });
        Some(Self { file, language, code, is_named_as_code: named.is_some() })
    }

    pub fn path(&self) -> &'a Path {
        &self.file.path
    }

    /// The file's own name, without the `.txt` that Notepad adds.
    pub fn name(&self) -> String {
        name_of(self.file)
    }

    /// Windows and macOS ignore the case of a name, so students do too.
    pub fn has_name(&self, name: &str) -> bool {
        self.name().to_lowercase() == safe_name(name).to_lowercase()
    }

    pub fn is_header(&self) -> bool {
        matches!(&*extension(Path::new(&self.name())), "h" | "hpp")
    }

    pub fn includes(&self, other: &Source) -> bool {
        self != other && self.code.includes().any(|include| other.has_name(include.file))
    }

    /// Whether it includes `other`, or names a function or a class that only `other` defines.
    pub fn uses(&self, other: &Source) -> bool {
        let is_named = |name: &str| self.code.words().any(|word| word == name);
        match self.language {
            Language::C => {
                let mut names = other.code.definitions().map(|function| &*function.name);
                self.includes(other)
                    || names.any(|name| {
                        name != "main" && self.code.definition(name).is_none() && is_named(name)
                    })
            }
            Language::Java => {
                other.code.java_types().any(|found| !found.is_nested && self.needs_type(found.name))
            }
        }
    }

    /// Whether it names a Java type that it does not declare.
    pub fn needs_type(&self, name: &str) -> bool {
        self.code.words().any(|word| word == name)
            && !self.code.java_types().any(|own| own.name == name)
    }

    /// The sources in this one's language, with those in its own folder first. So when a submission has
    /// several versions, each is built from its own files.
    pub fn neighbors<'s>(&self, sources: &'s [Source<'a>]) -> Vec<&'s Source<'a>> {
        let mut neighbors: Vec<_> =
            sources.iter().filter(|other| other.language == self.language).collect();
        neighbors.sort_by_cached_key(|other| {
            let names = self.path().iter().zip(other.path());
            let shared = names.take_while(|(own, others)| own == others).count();
            (Reverse(shared), !other.is_named_as_code, other.path().iter().count())
        });
        neighbors
    }
}

impl PartialEq<Source<'_>> for Source<'_> {
    fn eq(&self, other: &Source) -> bool {
        std::ptr::eq(self.file, other.file)
    }
}

fn name_of(file: &File) -> String {
    let path = &file.path;
    let name = if extension(path) == "txt" { path.file_stem() } else { path.file_name() };
    safe_name(&name.unwrap_or_default().to_string_lossy())
}
