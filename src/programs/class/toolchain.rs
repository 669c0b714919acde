//! Running a compiler, and what it has built, in a sandbox and with the same options everywhere.

use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::time::Duration;

use super::run::{self, Run};
use crate::programs::cli::Fallible;
use crate::programs::process::{Launch, Sandbox};

pub const CC: &str = if cfg!(windows) { "gcc" } else { "cc" };
pub const CXX: &str = if cfg!(windows) { "g++" } else { "c++" };
/// Every program that a build runs.
pub const TOOLS: [&str; 7] = [CC, CXX, "ar", "as", "ld", "javac", "java"];
pub const EXECUTABLE: &str = if cfg!(windows) { "solucao.exe" } else { "solucao" };
const COMPILER_TIME: Duration = Duration::from_secs(25);

/// These make every gcc from 4.9 on, and clang, accept the same programs. Newer ones would refuse a
/// call without a declaration, for example, which older ones only warn about.
const C_OPTIONS: [&str; 9] = [
    "-std=gnu11",
    "-g",
    "-fcommon",
    "-fsigned-char",
    "-fpermissive",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-incompatible-pointer-types",
    "-Wno-int-conversion",
];
const CPP_OPTIONS: [&str; 4] = ["-std=gnu++14", "-g", "-fsigned-char", "-fpermissive"];
/// These point at mistakes that a run may hide. The compiler's default warnings come as well.
const WARNINGS: [&str; 3] = ["-Wreturn-type", "-Wuninitialized", "-Wformat"];
/// With this, a function that is never called may call one that does not exist.
const DROP_UNUSED: &str =
    if cfg!(target_os = "macos") { "-Wl,-dead_strip" } else { "-Wl,--gc-sections" };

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

/// A way to build and to run programs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    SanitizedC,
    PlainC,
    OptimizedC,
    Java17,
    /// A JDK from before 17, with whatever language it knows.
    OlderJava,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    C,
    /// With the keywords that C23 added and that students use. gcc 15 takes them by default.
    CWithBool,
    Cpp,
}

#[derive(Clone)]
pub struct Toolchain {
    pub kind: Kind,
    pub sandbox: Sandbox,
}

impl Toolchain {
    pub fn is_c(&self) -> bool {
        !matches!(self.kind, Kind::Java17 | Kind::OlderJava)
    }

    /// Compiles one file of C into `object`. Without `warns`, the compiler reports only errors.
    pub fn compile_c(
        &self,
        folder: &Path,
        dialect: Dialect,
        source: &str,
        object: &str,
        warns: bool,
    ) -> Fallible<Run> {
        let (compiler, language, options) = match dialect {
            Dialect::C | Dialect::CWithBool => (CC, "c", &C_OPTIONS[..]),
            Dialect::Cpp => (CXX, "c++", &CPP_OPTIONS[..]),
        };
        let mut arguments = [options, self.c_flags()].concat();
        if dialect == Dialect::CWithBool {
            arguments.extend(["-include", "stdbool.h", "-Dnullptr=((void *)0)"]);
        }
        arguments.extend(if warns { &WARNINGS[..] } else { &["-w"] });
        // With the dot, a name such as `-o.c` is no option.
        let source = format!("./{source}");
        arguments.extend(["-ffunction-sections", "-c", "-x", language, &source, "-o", object]);
        self.run_tool(compiler, folder, &arguments)
    }

    /// Links objects and archives into the program that [`Self::launch`] starts.
    pub fn link(&self, folder: &Path, dialect: Dialect, objects: &[String]) -> Fallible<Run> {
        let mut arguments = self.c_flags().to_vec();
        arguments.extend(objects.iter().map(String::as_str));
        arguments.extend([DROP_UNUSED, "-o", EXECUTABLE, "-lm"]);
        let run =
            self.run_tool(if dialect == Dialect::Cpp { CXX } else { CC }, folder, &arguments)?;
        // A confined linker may not change a file's permissions.
        #[cfg(unix)]
        if run.has_succeeded() {
            use std::os::unix::fs::PermissionsExt;
            let executable = std::fs::Permissions::from_mode(0o700);
            std::fs::set_permissions(folder.join(EXECUTABLE), executable)?;
        }
        Ok(run)
    }

    /// Compiles these files, and any other in the folder that they need.
    pub fn compile_java(&self, folder: &Path, sources: &[String]) -> Fallible<Run> {
        let mut arguments = JVM_OPTIONS.map(|option| format!("-J{option}")).to_vec();
        let options = ["-g", "-nowarn", "-proc:none", "-encoding", "UTF-8", "-sourcepath", "."];
        arguments.extend(options.into_iter().chain(["-d", "."]).map(String::from));
        if self.kind == Kind::Java17 {
            arguments.push(JAVA_RELEASE.into());
        }
        arguments.extend(sources.iter().map(|source| format!("./{source}")));
        self.run_tool("javac", folder, &arguments)
    }

    pub fn run_tool(
        &self,
        tool: &str,
        folder: &Path,
        arguments: &[impl AsRef<OsStr>],
    ) -> Fallible<Run> {
        let launch = || {
            let mut launch = self.sandbox.launch(tool, folder)?;
            launch.command.args(arguments);
            Ok(launch)
        };
        run::run(launch, "", 0, COMPILER_TIME)
    }

    /// Prepares to run what was compiled in `folder`. Only Java has a `main_class`. A sanitizer takes
    /// far longer to name the calls of a crash than to find it, so it does that only if asked.
    pub fn launch(&self, folder: &Path, main_class: &str, names_calls: bool) -> io::Result<Launch> {
        if !self.is_c() {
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

    /// What both the compiler and the linker must be told.
    fn c_flags(&self) -> &'static [&'static str] {
        match self.kind {
            Kind::SanitizedC => &["-fsanitize=address,undefined"],
            Kind::OptimizedC => &["-O2"],
            _ => &[],
        }
    }
}
