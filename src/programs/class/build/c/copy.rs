//! The copy of a submission's C that the compiler gets. All of its files are in one folder, in UTF-8, and
//! each `#include` finds its file as it would on Windows, whatever the letter case.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::Driver;
use super::ways::{Header, Way};
use crate::programs::class::code::{Code, Edit, Include};
use crate::programs::class::source::Source;
use crate::programs::class::toolchain::Dialect;
use crate::programs::cli::Fallible;
use crate::programs::files;

/// They take the place of Windows' own, except on Windows.
const CONSOLE_HEADERS: [(&str, &str); 2] =
    [("conio.h", include_str!("conio.h")), ("windows.h", include_str!("windows.h"))];

/// Otherwise C would take a function that it does not know for one that gives an `int`.
const REFUSE_UNDECLARED: &str =
    "#pragma GCC diagnostic error \"-Wimplicit-function-declaration\"\n";

pub struct WorkingCopy<'f, 'a> {
    folder: &'f Path,
    /// Where includes are looked for, the nearest first.
    sources: &'a [&'a Source<'a>],
    driver: Option<&'a Driver>,
    way: &'a Way<'a>,
    /// The names that are taken, in lower case, each with the student's file if it is one.
    written: BTreeMap<String, Option<&'a Source<'a>>>,
}

impl<'f, 'a> WorkingCopy<'f, 'a> {
    pub fn new(
        folder: &'f Path,
        sources: &'a [&'a Source<'a>],
        driver: Option<&'a Driver>,
        way: &'a Way<'a>,
    ) -> Self {
        Self { folder, sources, driver, way, written: BTreeMap::new() }
    }

    /// Writes a file and all that it includes, and gives its name.
    pub fn add(&mut self, source: &'a Source<'a>, keeps_main: bool) -> Fallible<String> {
        let mut name = source.name();
        while let Some(owner) = self.written.get(&name.to_lowercase()) {
            if *owner == Some(source) {
                return Ok(name);
            }
            name.insert(0, '_');
        }
        self.written.insert(name.to_lowercase(), Some(source));

        let code = &source.code;
        let mut edits = self.edits_for_driver(code);
        if !keeps_main {
            for main in code.definitions().filter(|function| function.name == "main") {
                let end = main.body.as_ref().map_or(main.parameters.end, |body| body.end) + 1;
                edits.extend(code.erase(main.head.start..end));
            }
        }
        for include in code.includes() {
            if let Some(target) = self.add_included(&include, source)? {
                edits.push(Edit { span: include.span, text: format!("#include {target} ") });
            }
        }
        files::write_scratch(&self.folder.join(&name), code.edited(edits))?;
        Ok(name)
    }

    /// The paths of the student's files that were written.
    pub fn files(&self) -> Vec<PathBuf> {
        self.written.values().flatten().map(|source| source.path().to_owned()).collect()
    }

    /// What the student's files include in angle brackets.
    pub fn system_headers(&self) -> impl Iterator<Item = &str> {
        let includes = self.written.values().flatten().flat_map(|source| source.code.includes());
        includes.filter(|include| include.is_system).map(|include| include.path)
    }

    /// Whether a file of ours with this name was included.
    pub fn has_ours(&self, name: &str) -> bool {
        matches!(self.written.get(name), Some(None))
    }

    /// Gives what the directive must now name, unless it is right as it is.
    fn add_included(&mut self, include: &Include, includer: &Source) -> Fallible<Option<String>> {
        let name = include.file.to_lowercase();
        let console = CONSOLE_HEADERS.iter().find(|(header, _)| !cfg!(windows) && *header == name);
        if let Some((_, text)) = console {
            return self.add_ours(&name, text);
        }
        let driver = self.driver.filter(|driver| driver.header_name == name);
        let own = self.sources.iter().find(|&&source| source.has_name(&name) && source != includer);
        match (driver, own) {
            (Some(driver), _) if self.way.header != Header::Theirs || own.is_none() => {
                let mut text = driver.header.edited(self.edits_for_driver(&driver.header));
                if self.way.header == Header::OursIfEnough && self.way.dialect != Dialect::Cpp {
                    text += REFUSE_UNDECLARED;
                }
                self.add_ours(&name, &text)
            }
            (_, Some(own)) if !include.is_system || driver.is_some() => {
                Ok(Some(format!("\"{}\"", self.add(own, false)?)))
            }
            _ if include.is_system && name != include.file && include.file == include.path => {
                Ok(Some(format!("<{name}>")))
            }
            _ => Ok(None),
        }
    }

    fn add_ours(&mut self, name: &str, text: &str) -> Fallible<Option<String>> {
        if !self.written.contains_key(name) {
            self.written.insert(name.into(), None);
            files::write_scratch(&self.folder.join(name), text)?;
        }
        Ok(Some(format!("\"{name}\"")))
    }

    /// Lets the driver, which is another file and is in C, call the functions that it needs.
    fn edits_for_driver(&self, code: &Code) -> Vec<Edit> {
        let Some(driver) = self.driver else { return Vec::new() };
        let mut edits = Vec::new();
        for function in code.functions() {
            if function.is_nested
                || !driver.header.functions().iter().any(|ours| ours.name == function.name)
            {
                continue;
            }
            for token in function.head.clone() {
                if matches!(code.word(token), "static" | "inline" | "extern" | "\"C\"") {
                    edits.extend(code.erase(token..token + 1));
                }
            }
            if self.way.dialect == Dialect::Cpp {
                edits.push(code.insert_before(function.head.start, "extern \"C\" "));
            }
        }
        edits
    }
}
