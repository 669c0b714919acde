//! Compiling a folder of C or Java. It is done on a copy, so the folder is left as it is.

use std::collections::{HashSet, VecDeque};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use fliperama::words::Message;
use tempfile::TempDir;

use super::run::{self, Ending};
use crate::programs::cli::Fallible;
use crate::programs::exercise::model::{Exercise, File};
use crate::programs::files;
use crate::programs::process;

const MAX_SOURCE_BYTES: usize = 1 << 20;
/// How many files and folders are looked at, in case a submission holds a whole disk.
const MAX_ENTRIES: usize = 10_000;
const COMPILER_TIME: Duration = Duration::from_secs(25);
const SHOWN_COMPILER_LINES: usize = 25;

const CC: &str = if cfg!(windows) { "gcc" } else { "cc" };
const EXECUTABLE: &str = if cfg!(windows) { "solucao.exe" } else { "solucao" };
/// The assignments do not ask for memory to be freed. The limit ends a loop that allocates.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:hard_rss_limit_mb=1024";
/// These make the JVM start sooner.
const QUICK_JVM: [&str; 2] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"];
const JAVA_OPTIONS: [&str; 4] = [
    "-Xmx256m",
    "-XX:-OmitStackTraceInFastThrow",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
];

/// A solution that is ready to run.
pub enum Program {
    Shell(String),
    C(TempDir),
    /// With its main class.
    Java(TempDir, String),
}

/// Why a folder gives no program.
pub struct Unbuilt {
    pub cause: Message,
    /// The start of what the compiler said.
    pub details: String,
}

struct Source {
    /// From the top of the folder.
    path: PathBuf,
    text: String,
}

impl Program {
    /// It is an error only if nobody's solution could be built, as when there is no compiler.
    pub fn build(exercise: &Exercise, folder: &Path) -> Fallible<Result<Self, Unbuilt>> {
        let refusal = |cause| Ok(Err(Unbuilt { cause, details: String::new() }));
        let sources = match sources_in(folder) {
            Ok(sources) => sources,
            Err(error) => return refusal(error.message()),
        };
        let has = |extension| sources.iter().any(|source| source.is(extension));
        match (has("c"), has("java")) {
            (true, false) => build_c(sources, exercise.c),
            (false, true) => build_java(sources, exercise.java),
            (true, true) => refusal(message!(
                "a pasta mistura arquivos de C e de Java",
                "the folder mixes files of C and of Java"
            )),
            (false, false) => refusal(message!(
                "a pasta não tem nenhum arquivo .c ou .java; se há um .zip, descompacte-o",
                "the folder has no .c or .java file; if there is a .zip, unpack it"
            )),
        }
    }

    /// A sanitizer takes far longer to name the calls of a crash than to find it.
    pub fn command(&self, names_calls: bool) -> Command {
        match self {
            Self::Shell(line) => process::shell(line),
            Self::C(folder) => {
                let mut command = command_in(folder, folder.path().join(EXECUTABLE));
                let options = format!("{SANITIZER_OPTIONS}:symbolize={names_calls}");
                command.env("ASAN_OPTIONS", &options).env("UBSAN_OPTIONS", options);
                command
            }
            Self::Java(folder, class) => {
                let mut command = command_in(folder, "java");
                command.args(QUICK_JVM).args(JAVA_OPTIONS).args(["-cp", ".", class]);
                command
            }
        }
    }

    /// How a student builds and starts it by hand, in its folder.
    pub fn by_hand(&self) -> String {
        match self {
            Self::Shell(line) => line.clone(),
            Self::C(_) => {
                format!("{CC} -g *.c -o solucao && {}", Path::new(".").join("solucao").display())
            }
            Self::Java(_, class) => format!("javac -g -d . *.java && java {class}"),
        }
    }
}

fn build_c(
    mut sources: Vec<Source>,
    [driver, header, _]: [File; 3],
) -> Fallible<Result<Program, Unbuilt>> {
    if !sources.iter().any(|source| source.is("c") && source.has_main()) {
        add_if_missing(&mut sources, driver);
    }
    add_if_missing(&mut sources, header);
    let folder = copy(&sources)?;
    let compile = |sanitizers: Option<&str>| {
        let mut cc = command_in(&folder, CC);
        cc.args(["-g", "-o", EXECUTABLE]).args(sanitizers);
        for source in &sources {
            let path = Path::new(".").join(&source.path);
            match source.is("c") {
                true => cc.arg(path),
                false => cc.arg("-I").arg(path.with_file_name("")),
            };
        }
        cc.arg("-lm");
        compile(cc)
    };
    let outcome = match compile(Some("-fsanitize=address,undefined"))? {
        // A compiler that lacks them says so, or its linker does.
        Err(it) if ["sanitize", "asan", "ubsan"].iter().any(|word| it.details.contains(word)) => {
            compile(None)?
        }
        outcome => outcome,
    };
    Ok(outcome.map(|()| Program::C(folder)))
}

fn build_java(
    mut sources: Vec<Source>,
    [driver, _]: [File; 2],
) -> Fallible<Result<Program, Unbuilt>> {
    sources.retain(|source| source.is("java"));
    if !sources.iter().any(Source::has_main) {
        add_if_missing(&mut sources, driver);
    }
    // Java needs no folders, and in some locales it cannot open those with accents.
    for source in &mut sources {
        source.path = source.path.file_name().unwrap_or_default().into();
    }
    let rank = |source: &&Source| (!source.has_main(), source.path != Path::new(driver.0));
    let main = sources.iter().min_by_key(rank).expect("there is a Java file");
    let package =
        main.text.lines().find_map(|line| line.trim().strip_prefix("package ")?.split(';').next());
    let name = main.path.file_stem().unwrap_or_default().to_string_lossy();
    let class = package.map_or(name.to_string(), |package| format!("{}.{name}", package.trim()));

    let folder = copy(&sources)?;
    let mut javac = command_in(&folder, "javac");
    javac.args(QUICK_JVM.map(|option| format!("-J{option}")));
    javac.args(["-g", "-proc:none", "-encoding", "UTF-8", "-d", "."]);
    javac.args(sources.iter().map(|source| Path::new(".").join(&source.path)));
    Ok(compile(javac)?.map(|()| Program::Java(folder, class)))
}

fn compile(compiler: Command) -> Fallible<Result<(), Unbuilt>> {
    let run = run::run(compiler, "", 0, COMPILER_TIME)?;
    let cause = match run.ending {
        Ending::Exited(status) if status.success() => return Ok(Ok(())),
        Ending::TooSlow => message!("a compilação não terminou", "the compilation did not end"),
        _ => message!("erro de compilação", "compile error"),
    };
    let details = Vec::from_iter(run.errors.lines().take(SHOWN_COMPILER_LINES)).join("\n");
    Ok(Err(Unbuilt { cause, details }))
}

fn command_in(folder: &TempDir, program: impl Into<OsString>) -> Command {
    let mut command = Command::new(program.into());
    command.current_dir(folder);
    command
}

/// Many students hand in only the file that they wrote.
fn add_if_missing(sources: &mut Vec<Source>, (name, text): File) {
    if !sources.iter().any(|source| source.path.ends_with(name)) {
        sources.push(Source { path: name.into(), text: text.into() });
    }
}

/// The copy is plain UTF-8, since `javac` refuses other encodings and a byte-order mark.
fn copy(sources: &[Source]) -> Fallible<TempDir> {
    let folder = tempfile::Builder::new().prefix("fliperama-").tempdir()?;
    for Source { path, text } in sources {
        let path = folder.path().join(path);
        fs::create_dir_all(path.with_file_name(""))?;
        files::create(&path, text)?;
    }
    Ok(folder)
}

/// The sources at any depth. Of two with one name, the deeper is taken for an old copy.
fn sources_in(top: &Path) -> Fallible<Vec<Source>> {
    let (mut sources, mut names) = (Vec::new(), HashSet::new());
    let (mut folders, mut room) = (VecDeque::from([top.to_owned()]), MAX_ENTRIES);
    while let Some(folder) = folders.pop_front() {
        for path in entries(&folder)?.into_iter().take(room) {
            room -= 1;
            let inner = path.strip_prefix(top).unwrap_or(&path).to_owned();
            let source = Source { path: inner, text: String::new() };
            if path.is_dir() && !path.is_symlink() {
                folders.push_back(path);
            } else if ["c", "h", "java"].iter().any(|extension| source.is(extension))
                && path.is_file()
                && names.insert(path.file_name().map(OsString::from))
            {
                let text = files::read_text(&path, MAX_SOURCE_BYTES);
                sources.push(Source {
                    text: text.map_err(|e| files::cannot_read(&path, e))?,
                    ..source
                });
            }
        }
    }
    Ok(sources)
}

/// What a folder holds, in order, without what systems and editors hide there.
pub fn entries(folder: &Path) -> Fallible<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = entries.map_err(|error| files::cannot_read(folder, error))?;
    let is_hidden = |name: &str| name.starts_with('.') || name == "__MACOSX";
    entries.retain(|entry| !is_hidden(&entry.file_name().to_string_lossy()));
    entries.sort_by_key(fs::DirEntry::file_name);
    Ok(entries.iter().map(fs::DirEntry::path).collect())
}

impl Source {
    fn is(&self, extension: &str) -> bool {
        self.path.extension().is_some_and(|it| it == extension)
    }

    fn has_main(&self) -> bool {
        let lines = self.text.lines().map(|line| line.split("//").next().unwrap_or_default());
        lines.map(|line| line.replace(" (", "(")).any(|line| {
            line.starts_with("main(") || line.contains("int main(") || line.contains("void main(")
        })
    }
}
