//! Building one version of a student's work with our own driver.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use fliperama::words::Message;

use super::{Kit, Version, signatures};
use crate::programs::class::build::{Build, Fault, Unbuilt, c, java};
use crate::programs::class::source::{Language, Source};
use crate::programs::class::toolchain::CC;
use crate::programs::class::{Compiler, Toolchains};
use crate::programs::cli::Fallible;
use crate::programs::exercise::assignment::Assignment;
use crate::programs::text;

/// It is not `Main`, since the student may have one of his own.
const JAVA_DRIVER: &str = "FliperamaDriver";

pub struct Builder<'a> {
    assignment: &'a Assignment,
    toolchains: &'a Toolchains,
    pub kit: Kit,
    c_driver: OnceLock<Result<c::Driver, Message>>,
}

impl<'a> Builder<'a> {
    pub fn new(assignment: &'a Assignment, toolchains: &'a Toolchains) -> Self {
        Self {
            assignment,
            toolchains,
            kit: Kit::new(assignment.exercise),
            c_driver: OnceLock::new(),
        }
    }

    /// `sources` are all of the submission's.
    pub fn build(&self, version: &Version, sources: &[Source]) -> Build<'a> {
        let first = version.units[0];
        let built = match first.language {
            Language::C => {
                let compiler = self.toolchains.c()?;
                c::build(compiler, &version.units, sources, Some(self.c_driver(compiler)?))?
            }
            Language::Java => java::build(
                self.toolchains.java()?,
                first,
                sources,
                Some(&self.java_driver(first)),
            )?,
        };
        Ok(match built {
            Ok(built) if built.is_checked_against_driver => Ok(built),
            Ok(built) => match signatures::first_difference(&self.kit, version) {
                Some(name) => Err(misfit(
                    message!(
                        "`{name}` não está como no kit",
                        "`{name}` is not as it is in the kit"
                    ),
                    String::new(),
                )),
                None => Ok(built),
            },
            Err(unbuilt) if unbuilt.fault == Fault::Linking && !version.missing.is_empty() => {
                let names = version.missing.join("`, `");
                Err(misfit(
                    message!("falta definir `{names}`", "it does not define `{names}`"),
                    String::new(),
                ))
            }
            Err(unbuilt) if unbuilt.fault == Fault::Misfit => {
                let cause = message!(
                    "falta um método, ou ele não está como no kit",
                    "a method is missing, or is not as it is in the kit"
                );
                Err(misfit(cause, unbuilt.details))
            }
            Err(unbuilt) => Err(unbuilt),
        })
    }

    /// How a student builds and starts it by hand, in his folder.
    pub fn by_hand(&self, version: &Version) -> String {
        let exercise = self.assignment.exercise;
        let first = version.units[0];
        let driver =
            if first.language == Language::C { exercise.c.driver } else { exercise.java.driver };
        let own = version
            .sources
            .iter()
            .filter(|source| !source.is_header())
            .map(|source| source.path().into());
        let paths: Vec<PathBuf> =
            [first.path().with_file_name(driver.name)].into_iter().chain(own).collect();
        let quoted = |path: &PathBuf| text::shell_word(&text::name(path));
        let files = paths.iter().map(quoted).collect::<Vec<_>>().join(" ");
        if first.language == Language::C {
            return format!(
                "{CC} -g {files} -o solucao -lm && {}",
                Path::new(".").join("solucao").display()
            );
        }
        let encoding =
            if str::from_utf8(&first.file.bytes).is_ok() { "UTF-8" } else { "ISO-8859-1" };
        let package = first.code.package().map(|name| name + ".").unwrap_or_default();
        format!("javac -g -encoding {encoding} -d . {files} && java {package}Main")
    }

    fn c_driver(&self, compiler: &Compiler) -> Fallible<&c::Driver> {
        let kit = &self.assignment.exercise.c;
        let compile = || {
            let sources =
                [("harness.c", include_str!("harness.c")), (kit.driver.name, kit.driver.text)];
            let header = self.assignment.text_of(kit.header);
            c::Driver::compile(compiler, &sources, kit.header.name, &header)
                .map_err(|error| error.message())
        };
        Ok(self.c_driver.get_or_init(compile).as_ref().map_err(Message::clone)?)
    }

    fn java_driver(&self, unit: &Source) -> java::Driver {
        let mut text = (self.assignment.exercise.java.driver.text)
            .replace("public class Main", &format!("class {JAVA_DRIVER}"))
            .replace("(String[] args) {", "(String[] args) throws Exception {")
            .replace("System.in", "FliperamaStreams.COMMANDS")
            .replace("System.out", "FliperamaStreams.ANSWERS");
        // Many students move a nested class, such as `Lista.No`, into a file of its own.
        for nested in self.kit.empty_java.java_types().filter(|found| found.is_nested) {
            if !unit.code.java_types().any(|found| found.is_nested && found.name == nested.name) {
                text = text
                    .replace(&format!("{}.{}", self.kit.java_class(), nested.name), nested.name);
            }
        }
        java::Driver { class: JAVA_DRIVER, text: text + include_str!("Streams.java") }
    }
}

fn misfit(what: Message, details: String) -> Unbuilt {
    let cause = message!(
        "o programa do kit não consegue chamar este código: {what}",
        "the kit's driver cannot call this code: {what}",
        what = what
    );
    Unbuilt { fault: Fault::Misfit, cause, details }
}
