//! The compilers of this machine. Each is tried on a program of ours before it judges anyone.

use std::io::Write;
use std::ops::Deref;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use fliperama::words::Message;
use tempfile::TempDir;

use super::run::{self, Run};
use super::toolchain::{Dialect, Kind, TOOLS, Toolchain};
use crate::programs::cli::{self, Fallible};
use crate::programs::files;
use crate::programs::process::Sandbox;
use crate::programs::terminal::signals;

/// An old AddressSanitizer crashes in about one start of four on some kernels. This many starts miss
/// that once in a thousand times.
const SANITIZER_TRIALS: u64 = 24;
/// What a `javac` from before 17 says of our option, from version 9 on and before that.
const OLD_JAVAC: [&str; 2] = ["release version 17 not supported", "invalid flag: --release"];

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
    char *line = (char *)malloc(1 << 20);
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

/// The sandbox for a class and for its compilers. Where nothing can be confined it fails, unless the
/// teacher has accepted the risk.
pub fn sandbox_for(class: &Path, is_unconfined: bool) -> Fallible<Sandbox> {
    if is_unconfined {
        cli::warn(message!(
            "atenção: os programas dos alunos rodam com as suas permissões, sem isolamento (sandbox)",
            "note: the students' programs run with your permissions, in no sandbox"
        ));
        return Ok(Sandbox::unconfined());
    }
    let refusal = message!(
        "este sistema não consegue confinar os programas dos alunos, que poderiam ler ou apagar os \
         seus arquivos. Use um Linux com Landlock (no Windows, o WSL 2), ou aceite o risco com \
         --unconfined",
        "this system cannot confine the students' programs, which could read or delete your files. \
         Use Linux with Landlock (on Windows, WSL 2), or accept the risk with --unconfined"
    );
    Sandbox::confined(&TOOLS, class).ok_or_else(|| refusal.into())
}

/// What C is built for.
#[derive(Clone, Copy)]
pub enum Purpose {
    FindingMistakes,
    Speed,
}

/// Finds each language's toolchain when the first submission needs it.
pub struct Toolchains {
    /// The sandboxes to try, in order.
    sandboxes: Vec<Sandbox>,
    purpose: Purpose,
    c: OnceLock<Result<Compiler, Message>>,
    java: OnceLock<Result<Compiler, Message>>,
}

impl Toolchains {
    pub fn new(sandboxes: Vec<Sandbox>, purpose: Purpose) -> Self {
        Self { sandboxes, purpose, c: OnceLock::new(), java: OnceLock::new() }
    }

    pub fn c(&self) -> Fallible<&Compiler> {
        self.find(&self.c, |sandbox| match self.purpose {
            Purpose::Speed => Compiler::try_out(Kind::OptimizedC, sandbox),
            Purpose::FindingMistakes => Compiler::try_out(Kind::SanitizedC, sandbox)
                .or_else(|_| Compiler::try_out(Kind::PlainC, sandbox)),
        })
    }

    pub fn java(&self) -> Fallible<&Compiler> {
        self.find(&self.java, |sandbox| match Compiler::try_out(Kind::Java17, sandbox) {
            Err(error) if OLD_JAVAC.iter().any(|sign| error.to_string().contains(sign)) => {
                Compiler::try_out(Kind::OlderJava, sandbox)
            }
            result => result,
        })
    }

    /// Whether C was checked without the sanitizers, which makes some mistakes go unseen.
    pub fn lacks_sanitizers(&self) -> bool {
        matches!(self.c.get(), Some(Ok(compiler)) if compiler.kind == Kind::PlainC)
    }

    fn find<'a>(
        &self,
        found: &'a OnceLock<Result<Compiler, Message>>,
        try_out: impl Fn(&Sandbox) -> Fallible<Compiler>,
    ) -> Fallible<&'a Compiler> {
        let first_that_works = || {
            let mut result = try_out(&self.sandboxes[0]);
            for sandbox in &self.sandboxes[1..] {
                result = result.or_else(|_| try_out(sandbox));
            }
            result.map_err(|error| error.message())
        };
        Ok(found.get_or_init(first_that_works).as_ref().map_err(Message::clone)?)
    }
}

/// A toolchain that has built and run our own program.
pub struct Compiler {
    toolchain: Toolchain,
    /// It holds that program.
    trial: TempDir,
}

impl Deref for Compiler {
    type Target = Toolchain;

    fn deref(&self) -> &Toolchain {
        &self.toolchain
    }
}

impl Compiler {
    fn try_out(kind: Kind, sandbox: &Sandbox) -> Fallible<Self> {
        let toolchain = Toolchain { kind, sandbox: sandbox.clone() };
        let compiler = Self { toolchain, trial: files::scratch_folder()? };
        compiler.build_trial(compiler.trial.path(), Dialect::C)?;
        let starts = if kind == Kind::SanitizedC { SANITIZER_TRIALS } else { 1 };
        for _ in 0..starts {
            compiler.check_running()?;
        }
        Ok(compiler)
    }

    /// Fails if our own program no longer compiles. Java has no dialects.
    pub fn check_compiling(&self, dialect: Dialect) -> Fallible {
        self.build_trial(files::scratch_folder()?.path(), dialect)
    }

    /// Fails if our own program no longer runs.
    pub fn check_running(&self) -> Fallible {
        let launch = || self.launch(self.trial.path(), "Trial", false);
        let run = run::run(launch, TRIAL_INPUT, 1, TRIAL_TIME)?;
        if run.has_succeeded() && run.lines.concat().trim() == TRIAL_INPUT.trim() {
            return Ok(());
        }
        Err(self.failure(message!("executar", "run"), Dialect::C, &run))
    }

    fn build_trial(&self, folder: &Path, dialect: Dialect) -> Fallible {
        check_room_in(folder)?;
        let run = if self.is_c() {
            files::write_scratch(&folder.join("trial.c"), C_TRIAL)?;
            match self.compile_c(folder, dialect, "trial.c", "trial.o", false)? {
                run if run.has_succeeded() => self.link(folder, dialect, &["trial.o".into()])?,
                run => run,
            }
        } else {
            files::write_scratch(&folder.join("Trial.java"), JAVA_TRIAL)?;
            self.compile_java(folder, &["Trial.java".into()])?
        };
        if run.has_succeeded() {
            return Ok(());
        }
        Err(self.failure(message!("compilar", "compile"), dialect, &run))
    }

    fn failure(&self, action: Message, dialect: Dialect, run: &Run) -> cli::Failure {
        let language = match dialect {
            _ if !self.is_c() => "Java",
            Dialect::C | Dialect::CWithBool => "C",
            Dialect::Cpp => "C++",
        };
        let said = run.errors.lines().chain(run.lines.iter().map(|line| line.trim()));
        let cause = match said.filter(|line| !line.is_empty()).take(2).collect::<Vec<_>>() {
            lines if lines.is_empty() => run.ending.message(),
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
}

/// A disk that is nearly full, or a low `ulimit -f`, could let our small program pass and not a larger one.
fn check_room_in(folder: &Path) -> Fallible {
    signals::make_file_size_limit_an_error();
    let written =
        tempfile::tempfile_in(folder).and_then(|mut file| file.write_all(&vec![1; ROOM_ON_DISK]));
    written.map_err(|error| files::cannot_write(folder.parent().unwrap_or(folder), error))
}
