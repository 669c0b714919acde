//! Building C, and the C++ that Dev-C++ makes of it.

use std::fs;
use std::path::Path;

use super::c_copy::WorkingCopy;
use super::{Build, Built, Fault, Unbuilt, first_lines};
use crate::programs::class::Compiler;
use crate::programs::class::code::Code;
use crate::programs::class::run::Run;
use crate::programs::class::source::Source;
use crate::programs::class::toolchain::Dialect;
use crate::programs::cli::{self, Fallible};
use crate::programs::files;

/// How many other files are compiled in search of a function that is missing.
const MAX_HELPERS: usize = 32;
/// Functions that only Windows has in the standard headers.
const WINDOWS_FUNCTIONS: [&str; 16] = [
    "_itoa",
    "_strdup",
    "_stricmp",
    "_strupr",
    "gets_s",
    "itoa",
    "scanf_s",
    "sprintf_s",
    "strcat_s",
    "strcmpi",
    "strcpy_s",
    "stricmp",
    "strlwr",
    "strncpy_s",
    "strrev",
    "strupr",
];

/// A `main` of ours, compiled once for the whole class, and the header that declares what it calls.
pub struct Driver {
    pub header_name: &'static str,
    pub header: Code,
    object: Vec<u8>,
}

impl Driver {
    /// `sources` are names and texts. The first is compiled, and includes the others.
    pub fn compile(
        compiler: &Compiler,
        sources: &[(&str, &str)],
        header_name: &'static str,
        header: &str,
    ) -> Fallible<Self> {
        let folder = files::scratch_folder()?;
        for (name, text) in sources.iter().chain([&(header_name, header)]) {
            files::write_scratch(&folder.path().join(name), text)?;
        }
        let run = compiler.compile_c(folder.path(), Dialect::C, sources[0].0, "driver.o", false)?;
        if !run.has_succeeded() {
            let action =
                message!("o programa do kit não compila", "the kit's driver does not compile");
            return Err(cli::because(action, cli::verbatim(first_lines(&run.errors))));
        }
        let object = fs::read(folder.path().join("driver.o"))?;
        Ok(Self { header_name, header: Code::new(header.into()), object })
    }
}

/// Builds `units`, and whichever of the other `sources` they need. With a `driver`, any `main` of the
/// student's is left out. Without one, the first unit has the program's `main`.
pub fn build<'a>(
    compiler: &'a Compiler,
    units: &[&Source],
    sources: &[Source],
    driver: Option<&Driver>,
) -> Build<'a> {
    let sources = units[0].neighbors(sources);
    let attempts = attempts(compiler, units, &sources, driver);
    let (last, earlier) = attempts.split_last().expect("there is always a way to try");
    for attempt in earlier {
        if let Ok(built) = attempt.build(true)? {
            return Ok(Ok(built));
        }
    }
    if let Ok(built) = last.build(true)? {
        return Ok(Ok(built));
    }
    // The error is the student's only if our program compiles, and then his still does not. This time
    // the warnings are left out, so that they do not bury the errors.
    compiler.check_compiling(last.dialect)?;
    last.build(false)
}

/// The ways to build, with the one that is closest to the student's own last.
fn attempts<'a, 's>(
    compiler: &'a Compiler,
    units: &[&'s Source<'s>],
    sources: &'s [&'s Source<'s>],
    driver: Option<&'s Driver>,
) -> Vec<Attempt<'a, 's>> {
    let includes = |outer: &Source, inner: &Source| {
        outer != inner && outer.code.includes().any(|include| inner.has_name(include.file))
    };
    let is_included = |unit: &Source| units.iter().any(|outer| includes(outer, unit));
    let mut outermost: Vec<&Source> =
        units.iter().copied().filter(|unit| !is_included(unit)).collect();
    if outermost.is_empty() {
        outermost.push(units[0]);
    }

    let mut ways = vec![(outermost.clone(), false)];
    if let Some(driver) = driver {
        let is_header = |source: &Source| source.has_name(driver.header_name);
        let own_header = sources.iter().find(|source| is_header(source));
        let is_changed = own_header.is_some_and(|own| {
            !own.code.words().eq(driver.header.words())
                || !own.code.directives().map(str::trim).eq(driver.header.directives())
        });
        // Our header comes first. But a student may have moved his structs or his functions into his.
        if !units.iter().any(|unit| is_header(unit)) {
            ways.insert(0, (outermost.clone(), true));
            ways.truncate(if is_changed { 2 } else { 1 });
        }
        // A file that is included by another may rely on what comes before it there.
        if let [unit] = outermost[..]
            && let Some(outer) = sources.iter().find(|outer| includes(outer, unit))
            && !unit.is_header()
        {
            ways.push((vec![outer], false));
        }
    }

    let may_be_cpp = units.iter().any(|unit| unit.may_be_cpp());
    let dialects = [Dialect::C].into_iter().chain(may_be_cpp.then_some(Dialect::Cpp));
    let attempts = dialects.flat_map(|dialect| {
        ways.clone().into_iter().map(move |(units, replaces_header)| Attempt {
            compiler,
            units,
            sources,
            driver,
            dialect,
            replaces_header,
        })
    });
    attempts.collect()
}

struct Attempt<'a, 's> {
    compiler: &'a Compiler,
    units: Vec<&'s Source<'s>>,
    /// The nearest first.
    sources: &'s [&'s Source<'s>],
    driver: Option<&'s Driver>,
    dialect: Dialect,
    replaces_header: bool,
}

impl<'a, 's> Attempt<'a, 's> {
    fn build(&self, warns: bool) -> Build<'a> {
        let scratch = files::scratch_folder()?;
        let folder = scratch.path();
        let mut copy =
            WorkingCopy::new(folder, self.sources, self.driver, self.dialect, self.replaces_header);
        let mut objects = Vec::new();
        let mut warnings = String::new();
        for (index, unit) in self.units.iter().enumerate() {
            let name = copy.add(unit, self.driver.is_none() && index == 0)?;
            let object = format!("unit-{index}.o");
            let run = self.compiler.compile_c(folder, self.dialect, &name, &object, warns)?;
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

        let mut run = self.compiler.link(folder, self.dialect, &objects)?;
        let helpers = self.helpers(&files);
        if !run.has_succeeded() && !helpers.is_empty() {
            let helper_errors = self.archive(&helpers, folder, &mut copy)?;
            objects.push("helpers.a".into());
            run = self.compiler.link(folder, self.dialect, &objects)?;
            run.errors += &helper_errors;
            let is_called = |helper: &&&Source| {
                let mut names = helper.code.definitions().map(|function| &function.name);
                names.any(|name| {
                    self.units
                        .iter()
                        .any(|unit| unit.code.words().any(|word| word == name && word != "main"))
                })
            };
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
    fn helpers(&self, used: &[std::path::PathBuf]) -> Vec<&'s Source<'s>> {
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
            let run = self.compiler.compile_c(folder, self.dialect, &name, &object, false)?;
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

/// Tells a mistake from the use of something that the student's own machine has.
fn explain(run: &Run, fault: Fault, copy: &WorkingCopy) -> Unbuilt {
    let unbuilt = Unbuilt::after(run, fault);
    let is_error = |line: &&str| line.contains("error") || line.contains("ndefined");
    let errors: Vec<&str> = run.errors.lines().filter(is_error).collect();
    let mut words =
        errors.iter().flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
    if let Some(function) = words.find(|word| WINDOWS_FUNCTIONS.contains(word)) {
        return unbuilt.for_lack_of(function);
    }
    let is_missing = |header: &&str| {
        errors.iter().any(|line| line.contains("fatal error") && line.contains(header))
    };
    if let Some(header) = copy.system_headers().find(is_missing) {
        return unbuilt.for_lack_of(&format!("<{header}>"));
    }
    let is_unknown_name = |line: &&str| {
        ["unknown type", "declared", "ndefined", "not name a type"]
            .iter()
            .any(|sign| line.contains(sign))
    };
    match ["windows.h", "conio.h"].into_iter().find(|header| copy.has_ours(header)) {
        Some(header) if errors.first().is_some_and(is_unknown_name) => {
            unbuilt.for_lack_of(&format!("<{header}>"))
        }
        _ => unbuilt,
    }
}
