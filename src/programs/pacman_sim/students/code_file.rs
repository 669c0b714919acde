//! What one file of a submission does, as far as that shows whether it is the bot.

use std::path::Path;

use fliperama::text::decode;

use crate::programs::class::source::{Language, Source};
use crate::programs::class::{self, File};

const C_INPUT: [&str; 7] = ["STDIN_FILENO", "cin", "getchar", "gets", "read", "scanf", "stdin"];
const PYTHON_INPUT: [&str; 5] = ["stdin", "input(", "serve(", "open(0", "read(0"];
/// A helper may call these as it is imported, so they do not show that a file is a program.
const PYTHON_PREPARATIONS: [&str; 9] =
    ["logging.", "np.", "numpy.", "os.", "print(", "random.", "sys.", "torch.", "warnings."];

pub struct CodeFile<'a> {
    pub file: &'a File,
    /// It is `None` for Python.
    pub source: Option<&'a Source<'a>>,
    pub text: String,
    /// Whether it has a `main`, or in Python does something when it is run.
    pub is_program: bool,
    pub reads_input: bool,
    /// The names by which it may refer to other files: what it includes or imports, or any class.
    references: Vec<String>,
}

impl<'a> CodeFile<'a> {
    pub fn all_in(files: &'a [File], sources: &'a [Source<'a>]) -> Vec<Self> {
        // Any text may be code that was saved without its extension, but few are.
        let is_code = |source: &&Source| source.is_named_as_code || has_main(source);
        let compiled = sources.iter().filter(is_code).map(Self::compiled);
        let scripts = files.iter().filter(|file| class::is_python(&file.path)).map(Self::python);
        compiled.chain(scripts).collect()
    }

    fn compiled(source: &'a Source<'a>) -> Self {
        let words: Vec<&str> = source.code.words().collect();
        let stem = |name: &str| name.split('.').next().unwrap_or_default().to_lowercase();
        Self {
            file: source.file,
            source: Some(source),
            text: decode(&source.file.bytes).into_owned(),
            is_program: has_main(source) && !source.is_header(),
            reads_input: match source.language {
                Language::C => words.iter().any(|word| C_INPUT.contains(word)),
                Language::Java => words.windows(3).any(|three| three == ["System", ".", "in"]),
            },
            references: match source.language {
                Language::C => source.code.includes().map(|include| stem(include.file)).collect(),
                Language::Java => {
                    let classes = words.iter().filter(|word| word.starts_with(char::is_uppercase));
                    classes.map(|class| stem(class)).collect()
                }
            },
        }
    }

    fn python(file: &'a File) -> Self {
        let text = decode(&file.bytes).into_owned();
        let lines = python_lines(&text);
        let is_import = |line: &&String| line.split_whitespace().any(|word| word == "import");
        let imported = lines.iter().filter(is_import).flat_map(|line| line.split(is_not_in_name));
        Self {
            file,
            source: None,
            is_program: lines.iter().any(|line| starts_python_program(line)),
            reads_input: lines
                .iter()
                .any(|line| PYTHON_INPUT.iter().any(|sign| line.contains(sign))),
            references: imported.map(str::to_lowercase).collect(),
            text,
        }
    }

    pub fn path(&self) -> &'a Path {
        &self.file.path
    }

    /// Its name in lower case, up to the first dot. A Python package goes by its folder's name.
    pub fn stem(&self) -> String {
        let mut names = self.path().iter().rev().filter(|name| *name != "__init__.py");
        let name = names.next().unwrap_or_default().to_string_lossy();
        name.split('.').next().unwrap_or_default().to_lowercase()
    }

    /// This file and all that it uses, directly or not.
    pub fn with_helpers<'f>(&'f self, all: &'f [Self]) -> Vec<&'f Self> {
        let language = |file: &Self| file.source.map(|source| source.language);
        let mut unused: Vec<&Self> = all.iter().collect();
        unused.retain(|other| language(other) == language(self) && other.stem() != self.stem());
        let mut used = vec![self];
        let mut next = 0;
        while let Some(&user) = used.get(next) {
            used.extend(unused.extract_if(.., |other| user.references.contains(&other.stem())));
            next += 1;
        }
        used
    }
}

/// Even one that is too broken to be read as a function, since the compiler explains that better.
fn has_main(source: &Source) -> bool {
    let words = source.code.words();
    words.clone().zip(words.skip(1)).any(|pair| pair == ("main", "("))
}

fn is_not_in_name(character: char) -> bool {
    !character.is_alphanumeric() && character != '_'
}

/// The lines of a script, roughly without its comments and its long strings.
fn python_lines(text: &str) -> Vec<String> {
    let text = text.replace("'''", "\"\"\"");
    let code: String = text.split("\"\"\"").step_by(2).collect();
    let without_comment = |line: &str| line.split('#').next().unwrap_or_default().to_owned();
    code.split(['\n', '\r']).map(without_comment).collect()
}

fn starts_python_program(line: &str) -> bool {
    let first_name = line.split(|c| is_not_in_name(c) && c != '.').next().unwrap_or_default();
    let is_call = !first_name.is_empty() && line[first_name.len()..].starts_with('(');
    let is_preparation = PYTHON_PREPARATIONS.iter().any(|start| line.starts_with(start));
    match first_name {
        "if" => line.contains("__main__"),
        "for" => line.contains("stdin") || line.contains("input"),
        "while" | "sys.exit" => true,
        _ => is_call && !is_preparation,
    }
}
