//! Compiling and linking C in one given way.

use std::path::{Path, PathBuf};

use super::Driver;
use super::copy::WorkingCopy;
use super::errors::explain;
use super::ways::Way;
use crate::programs::class::Compiler;
use crate::programs::class::build::{Build, Built, Fault, first_lines};
use crate::programs::class::source::Source;
use crate::programs::cli::{self, Fallible};
use crate::programs::files;

/// How many other files are compiled in search of a function that is missing.
const MAX_HELPERS: usize = 32;
pub struct Attempt<'a, 's> {
    pub compiler: &'a Compiler,
    /// All of the submission's, the nearest first.
    pub sources: &'s [&'s Source<'s>],
    pub driver: Option<&'s Driver>,
    pub way: &'s Way<'s>,
}

impl<'a, 's> Attempt<'a, 's> {
    /// Without `warns`, the compiler reports only errors.
    pub fn build(&self, warns: bool) -> Build<'a> {
        let scratch = files::scratch_folder()?;
        let folder = scratch.path();
        let mut copy = WorkingCopy::new(folder, self.sources, self.driver, self.way);
        let mut objects = Vec::new();
        let mut warnings = String::new();
        for (index, unit) in self.way.units.iter().enumerate() {
            let name = copy.add(unit, self.driver.is_none() && index == 0)?;
            let object = format!("unit-{index}.o");
            let run = self.compiler.compile_c(folder, self.way.dialect, &name, &object, warns)?;
            if !run.has_succeeded() {
                return Ok(Err(explain(&run, Fault::Compiling, &copy)));
            }
            objects.push(object);
            warnings += &run.errors;
        }
        if let Some(driver) = self.driver {
            files::write_scratch(&folder.join("driver.o"), &driver.object)?;
            objects.push("driver.o".into());
        }
        let mut files = copy.files();
        let is_checked_against_driver =
            self.driver.is_some_and(|driver| copy.has_ours(driver.header_name));

        let mut run = self.compiler.link(folder, self.way.dialect, &objects)?;
        let helpers = self.helpers(&files);
        if !run.has_succeeded() && !helpers.is_empty() {
            let helper_errors = self.archive(&helpers, folder, &mut copy)?;
            objects.push("helpers.a".into());
            run = self.compiler.link(folder, self.way.dialect, &objects)?;
            run.errors += &helper_errors;
            let is_called = |helper: &&&Source| self.way.units.iter().any(|unit| unit.uses(helper));
            files.extend(helpers.iter().filter(is_called).map(|helper| helper.path().to_owned()));
        }
        if !run.has_succeeded() {
            return Ok(Err(explain(&run, Fault::Linking, &copy)));
        }
        Ok(Ok(Built {
            compiler: self.compiler,
            folder: scratch,
            main_class: String::new(),
            warnings: first_lines(&warnings),
            files,
            is_checked_against_driver,
        }))
    }

    /// The files that may define what the units call. Another version of the units is none of them.
    fn helpers(&self, used: &[PathBuf]) -> Vec<&'s Source<'s>> {
        let is_other_version = |source: &Source| {
            let needed = self.driver.map_or(&[][..], |driver| driver.header.functions());
            needed.iter().any(|function| source.code.definition(&function.name).is_some())
        };
        let is_only_main = |source: &Source| {
            source.code.definition("main").is_some() && source.code.definitions().count() == 1
        };
        let mut helpers: Vec<&Source> = Vec::new();
        for &source in self.sources {
            if source.is_named_as_code
                && !source.is_header()
                && !used.iter().any(|path| path == source.path())
                && !is_other_version(source)
                && !is_only_main(source)
                && !helpers.iter().any(|helper| helper.has_name(&source.name()))
            {
                helpers.push(source);
            }
        }
        helpers.truncate(MAX_HELPERS);
        helpers
    }

    /// Makes `helpers.a`, from which the linker takes only what is called. It gives the errors of the
    /// files that did not compile, which matter only if something is still missing.
    fn archive(
        &self,
        helpers: &[&'s Source<'s>],
        folder: &Path,
        copy: &mut WorkingCopy<'_, 's>,
    ) -> Fallible<String> {
        let mut arguments = vec!["rcs".to_owned(), "helpers.a".to_owned()];
        let mut errors = String::new();
        for (index, helper) in helpers.iter().enumerate() {
            let name = copy.add(helper, false)?;
            let object = format!("helper-{index}.o");
            let run = self.compiler.compile_c(folder, self.way.dialect, &name, &object, false)?;
            if run.has_succeeded() {
                arguments.push(object);
            }
            errors += &run.errors;
        }
        let run = self.compiler.run_tool("ar", folder, &arguments)?;
        if !run.has_succeeded() {
            return Err(cli::because(cli::verbatim("ar"), cli::verbatim(first_lines(&run.errors))));
        }
        Ok(errors)
    }
}
