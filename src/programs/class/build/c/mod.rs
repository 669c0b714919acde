//! Building C, and the C++ that Dev-C++ makes of it.

mod attempt;
mod copy;
mod errors;
mod ways;

use std::fs;

use self::attempt::Attempt;
use super::{Build, first_lines};
use crate::programs::class::Compiler;
use crate::programs::class::code::Code;
use crate::programs::class::source::Source;
use crate::programs::class::toolchain::Dialect;
use crate::programs::cli::{self, Fallible};
use crate::programs::files;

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
    let ways = ways::ways(units, &sources, driver);
    let attempt = |way| Attempt { compiler, sources: &sources, driver, way };
    for way in &ways {
        if let Ok(built) = attempt(way).build(true)? {
            return Ok(Ok(built));
        }
    }
    // The error is the student's only if our program compiles, and then his still does not. This time
    // the warnings are left out, so that they do not bury the errors.
    let last = ways.last().expect("there is always a way to try");
    compiler.check_compiling(last.dialect)?;
    attempt(last).build(false)
}
