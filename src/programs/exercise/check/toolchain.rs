//! The compilers of this machine. Each is tried on a program of ours before it judges anyone.

use std::env;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use fliperama::words::Message;
use tempfile::TempDir;

use super::run::{self, Run};
use crate::programs::cli::{self, Fallible};
use crate::programs::process::{Launch, Sandbox};
use crate::programs::terminal::signals;
use crate::programs::{files, parallel};

pub const CC: &str = if cfg!(windows) { "gcc" } else { "cc" };
const EXECUTABLE: &str = if cfg!(windows) { "solucao.exe" } else { "solucao" };
const COMPILER_TIME: Duration = Duration::from_secs(25);

/// These make every gcc from 4.9 on, and clang, accept the same programs. Newer ones would refuse a
/// call without a declaration, for example, which older ones only warn about.
const C_OPTIONS: [&str; 10] = [
    "-std=gnu11",
    "-g",
    "-w",
    "-fcommon",
    "-fsigned-char",
    "-fpermissive",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-incompatible-pointer-types",
    "-Wno-int-conversion",
];
const SANITIZERS: &str = "-fsanitize=address,undefined";
/// An old AddressSanitizer crashes in about one start of four on some kernels. This many starts miss
/// that once in a thousand times.
const SANITIZER_TRIALS: u64 = 24;

const JAVA_RELEASE: &str = "--release=17";
/// For both `javac` and `java`. They start soon, reserve few addresses, keep no file in `/tmp`, write
/// no warning among the answers, and format numbers in the same way everywhere.
const JVM_OPTIONS: [&str; 14] = [
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-Xmx256m",
    "-XX:CompressedClassSpaceSize=64m",
    "-XX:ReservedCodeCacheSize=32m",
    "-XX:-UsePerfData",
    "-Xlog:disable",
    "-XX:+DisplayVMOutputToStderr",
    "-XX:-OmitStackTraceInFastThrow",
    "-Duser.language=en",
    "-Duser.country=US",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
];

/// More than any build of a solution writes.
const ROOM_ON_DISK: usize = 4 << 20;
const TRIAL_TIME: Duration = Duration::from_secs(8);
const TRIAL_INPUT: &str = "fliperama\n";
/// Both programs repeat a line.
const C_TRIAL: &str = r#"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    char *line = malloc(1 << 20);
    return !line || !fgets(line, 100, stdin) || fputs(line, stdout) < 0 || sqrt(line[0]) < 1;
}
"#;
const JAVA_TRIAL: &str = r#"
public class Trial {
    public static void main(String[] args) {
        System.out.println(new java.util.Scanner(System.in).nextLine());
    }
}
"#;

/// A way to build and to run programs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    SanitizedC,
    PlainC,
    Java17,
    /// A JDK from before 17, with whatever language it knows.
    OlderJava,
}

impl Kind {
    fn is_c(self) -> bool {
        matches!(self, Self::SanitizedC | Self::PlainC)
    }
}

/// Finds each language's toolchain when the first submission needs it.
pub struct Toolchains {
    /// The sandboxes to try, in order.
    sandboxes: Vec<Sandbox>,
    c: OnceLock<Result<Toolchain, Message>>,
    java: OnceLock<Result<Toolchain, Message>>,
}

impl Toolchains {
    /// The sandbox that these toolchains work in. See [`Sandbox::confined`].
    pub fn confined_sandbox(private: &Path) -> Option<Sandbox> {
        Sandbox::confined(&[CC, "as", "ld", "javac", "java"], private)
    }

    pub fn new(sandboxes: Vec<Sandbox>) -> Self {
        Self { sandboxes, c: OnceLock::new(), java: OnceLock::new() }
    }

    pub fn c(&self) -> Fallible<&Toolchain> {
        let found = self.c.get_or_init(|| self.first_that_works([Kind::SanitizedC, Kind::PlainC]));
        Ok(found.as_ref().map_err(Message::clone)?)
    }

    pub fn java(&self) -> Fallible<&Toolchain> {
        let found =
            self.java.get_or_init(|| self.first_that_works([Kind::Java17, Kind::OlderJava]));
        Ok(found.as_ref().map_err(Message::clone)?)
    }

    /// Whether C was checked without the sanitizers, which makes some mistakes go unseen.
    pub fn lacks_sanitizers(&self) -> bool {
        matches!(self.c.get(), Some(Ok(toolchain)) if toolchain.kind == Kind::PlainC)
    }

    fn first_that_works(&self, kinds: [Kind; 2]) -> Result<Toolchain, Message> {
        let mut cause = message!("", "");
        for sandbox in &self.sandboxes {
            for kind in kinds {
                match Toolchain::try_out(kind, sandbox.clone()) {
                    Ok(toolchain) => return Ok(toolchain),
                    Err(error) => cause = error.message(),
                }
            }
        }
        Err(cause)
    }
}

pub struct Toolchain {
    pub kind: Kind,
    sandbox: Sandbox,
    /// It holds our own program, built.
    trial: TempDir,
}

impl Toolchain {
    fn try_out(kind: Kind, sandbox: Sandbox) -> Fallible<Self> {
        let toolchain = Self { kind, sandbox, trial: new_folder()? };
        toolchain.build_trial(toolchain.trial.path())?;
        let starts = if kind == Kind::SanitizedC { SANITIZER_TRIALS } else { 1 };
        let start = |_| toolchain.check_running().err();
        let first_failure =
            |failures: Vec<Option<cli::Failure>>| match failures.into_iter().flatten().next() {
                Some(failure) => ControlFlow::Break(failure),
                None => ControlFlow::Continue(()),
            };
        if let ControlFlow::Break(failure) =
            parallel::in_order(starts, 1, parallel::cores(), start, first_failure)?
        {
            return Err(failure);
        }
        Ok(toolchain)
    }

    /// Fails if our own program no longer compiles.
    pub fn check_compiling(&self) -> Fallible {
        self.build_trial(new_folder()?.path())
    }

    /// Fails if our own program no longer runs.
    pub fn check_running(&self) -> Fallible {
        let launch = || self.launch(self.trial.path(), "Trial", false);
        let run = run::run(launch, TRIAL_INPUT, 1, TRIAL_TIME)?;
        if run.has_succeeded() && run.lines.concat().trim() == TRIAL_INPUT.trim() {
            return Ok(());
        }
        Err(self.failure(message!("executar", "run"), &run))
    }

    fn build_trial(&self, folder: &Path) -> Fallible {
        check_room_in(folder)?;
        let name = if self.kind.is_c() { "trial.c" } else { "Trial.java" };
        files::create(&folder.join(name), if self.kind.is_c() { C_TRIAL } else { JAVA_TRIAL })?;
        let run = self.compile(folder, &[name.into()])?;
        if run.has_succeeded() {
            Ok(())
        } else {
            Err(self.failure(message!("compilar", "compile"), &run))
        }
    }

    fn failure(&self, action: Message, run: &Run) -> cli::Failure {
        let language = if self.kind.is_c() { "C" } else { "Java" };
        let said = run.errors.lines().chain(run.lines.iter().map(|line| line.trim()));
        let cause = match said.filter(|line| !line.is_empty()).take(2).collect::<Vec<_>>() {
            lines if lines.is_empty() => run.sentence(false),
            lines => cli::verbatim(lines.join(" ")),
        };
        let place = if self.sandbox.is_confined() {
            message!(", confinado", ", confined")
        } else {
            message!("", "")
        };
        message!(
            "esta máquina não consegue {action} nem um programa certo em {language}{place}: {cause}",
            "this machine cannot {action} even a right program in {language}{place}: {cause}",
            action = action,
            place = place,
            cause = cause
        )
        .into()
    }

    /// Runs the compiler in `folder`, on these files below it.
    pub fn compile(&self, folder: &Path, sources: &[PathBuf]) -> Fallible<Run> {
        let run = run::run(|| self.compiler(folder, sources), "", 0, COMPILER_TIME)?;
        // A confined linker may not change a file's permissions.
        #[cfg(unix)]
        if self.kind.is_c() && run.has_succeeded() {
            use std::os::unix::fs::PermissionsExt;
            std::fs::set_permissions(
                folder.join(EXECUTABLE),
                std::fs::Permissions::from_mode(0o700),
            )?;
        }
        Ok(run)
    }

    fn compiler(&self, folder: &Path, sources: &[PathBuf]) -> io::Result<Launch> {
        let mut launch =
            self.sandbox.launch(if self.kind.is_c() { CC } else { "javac" }, folder)?;
        let command = &mut launch.command;
        if self.kind.is_c() {
            command.args(C_OPTIONS).args(["-o", EXECUTABLE]);
        } else {
            command.args(JVM_OPTIONS.map(|option| format!("-J{option}")));
            command.args(["-g", "-proc:none", "-encoding", "UTF-8", "-d", "."]);
        }
        match self.kind {
            Kind::SanitizedC => _ = command.arg(SANITIZERS),
            Kind::Java17 => _ = command.arg(JAVA_RELEASE),
            Kind::PlainC | Kind::OlderJava => {}
        }
        for source in sources {
            // With the dot, a name such as `-o.c` is no option.
            let path = Path::new(".").join(source);
            if source.extension().is_some_and(|extension| extension == "h") {
                command.arg("-I").arg(path.with_file_name(""));
            } else {
                command.arg(path);
            }
        }
        if self.kind.is_c() {
            command.arg("-lm");
        }
        Ok(launch)
    }

    /// Prepares to run what was compiled in `folder`. Only Java has a `main_class`. A sanitizer takes
    /// far longer to name the calls of a crash than to find it, so it does that only if asked.
    pub fn launch(&self, folder: &Path, main_class: &str, names_calls: bool) -> io::Result<Launch> {
        if !self.kind.is_c() {
            let mut launch = self.sandbox.launch("java", folder)?;
            launch.command.args(JVM_OPTIONS).args(["-cp", ".", main_class]);
            return Ok(launch);
        }
        let mut launch = self.sandbox.launch(folder.join(EXECUTABLE), folder)?;
        // The assignments do not ask for memory to be freed.
        let options = format!("detect_leaks=0:hard_rss_limit_mb=1024:symbolize={names_calls}");
        launch.command.env("ASAN_OPTIONS", &options).env("UBSAN_OPTIONS", options);
        Ok(launch)
    }
}

/// A temporary folder, by its absolute path.
pub fn new_folder() -> Fallible<TempDir> {
    let parent = std::path::absolute(env::temp_dir())?;
    let folder = tempfile::Builder::new().prefix("fliperama-").tempdir_in(&parent);
    folder.map_err(|error| files::cannot_write(&parent, error))
}

/// A disk that is nearly full, or a low `ulimit -f`, could let our small program pass and not a larger one.
fn check_room_in(folder: &Path) -> Fallible {
    signals::make_file_size_limit_an_error();
    let written =
        tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(&vec![1; ROOM_ON_DISK]));
    written.map_err(|error| files::cannot_write(folder.parent().unwrap_or(folder), error))
}
