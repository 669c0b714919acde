//! Compiling a folder of C or Java. It is done on a copy, so the folder is left as it is.

use std::collections::{HashSet, VecDeque};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use fliperama::words::Message;
use tempfile::TempDir;

use super::run::{Ending, Run};
use super::toolchain::{self, CC, Kind, Toolchain, Toolchains};
use crate::programs::cli::Fallible;
use crate::programs::exercise::model::{Exercise, File};
use crate::programs::files;
use crate::programs::process::{self, Launch};

const MAX_SOURCE_BYTES: usize = 1 << 20;
/// How many files and folders are looked at, in case a submission holds a whole disk.
const MAX_ENTRIES: usize = 10_000;
const SHOWN_COMPILER_LINES: usize = 25;

/// A solution that is ready to run.
pub enum Program<'a> {
    Shell(String),
    Built {
        toolchain: &'a Toolchain,
        folder: TempDir,
        /// Only Java has one.
        main_class: Option<String>,
    },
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

impl<'a> Program<'a> {
    /// The outer error is this machine's, and the inner one is the submission's.
    pub fn build(
        exercise: &Exercise,
        folder: &Path,
        toolchains: &'a Toolchains,
    ) -> Fallible<Result<Self, Unbuilt>> {
        let refusal = |cause| Ok(Err(Unbuilt { cause, details: String::new() }));
        let mut sources = match sources_in(folder)? {
            Ok(sources) => sources,
            Err(cause) => return refusal(cause),
        };
        let has = |extension| sources.iter().any(|source| source.is(extension));
        match (has("c"), has("java")) {
            (true, false) => {
                complete_c(&mut sources, exercise.c);
                Self::compile(toolchains.c()?, &sources, None)
            }
            (false, true) => {
                let main_class = complete_java(&mut sources, exercise.java);
                Self::compile(toolchains.java()?, &sources, Some(main_class))
            }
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

    fn compile(
        toolchain: &'a Toolchain,
        sources: &[Source],
        main_class: Option<String>,
    ) -> Fallible<Result<Self, Unbuilt>> {
        let folder = copy(sources)?;
        let paths: Vec<PathBuf> = sources.iter().map(|source| source.path.clone()).collect();
        let mut run = toolchain.compile(folder.path(), &paths)?;
        if !run.has_succeeded() {
            // The error is the student's only if our program compiles, and then his still does not.
            toolchain.check_compiling()?;
            run = toolchain.compile(folder.path(), &paths)?;
        }
        if run.has_succeeded() {
            return Ok(Ok(Self::Built { toolchain, folder, main_class }));
        }
        let unbuilt = Unbuilt::after(&run);
        if toolchain.kind == Kind::OlderJava {
            let details = unbuilt.details;
            return Err(message!(
                "não compila com este JDK, que é anterior ao 17:\n{details}",
                "it does not compile with this JDK, which is older than 17:\n{details}"
            )
            .into());
        }
        Ok(Err(unbuilt))
    }

    /// See [`Toolchain::launch`].
    pub fn launch(&self, names_calls: bool) -> io::Result<Launch> {
        match self {
            Self::Shell(line) => Ok(process::shell(line)),
            Self::Built { toolchain, folder, main_class } => toolchain.launch(
                folder.path(),
                main_class.as_deref().unwrap_or_default(),
                names_calls,
            ),
        }
    }

    /// Fails if this machine cannot now run a right program in the same way.
    pub fn check_machine(&self) -> Fallible {
        match self {
            Self::Shell(_) => Ok(()),
            Self::Built { toolchain, .. } => toolchain.check_running(),
        }
    }

    /// How a student builds and starts it by hand, in its folder.
    pub fn by_hand(&self) -> String {
        match self {
            Self::Shell(line) => line.clone(),
            Self::Built { main_class: None, .. } => {
                format!("{CC} -g *.c -o solucao && {}", Path::new(".").join("solucao").display())
            }
            Self::Built { main_class: Some(class), .. } => {
                format!("javac -g -d . *.java && java {class}")
            }
        }
    }
}

impl Unbuilt {
    fn after(compiler: &Run) -> Self {
        let cause = match compiler.ending {
            Ending::Stuck | Ending::TooSlow => {
                message!("a compilação não terminou", "the compilation did not end")
            }
            Ending::Excess(excess) => message!(
                "o compilador foi parado: {cause}",
                "the compiler was stopped: {cause}",
                cause = excess.message()
            ),
            Ending::Exited(_) | Ending::Flood => message!("erro de compilação", "compile error"),
        };
        let lines: Vec<&str> = compiler.errors.lines().take(SHOWN_COMPILER_LINES).collect();
        Self { cause, details: lines.join("\n") }
    }
}

fn complete_c(sources: &mut Vec<Source>, [driver, header, _]: [File; 3]) {
    if !sources.iter().any(|source| source.is("c") && source.has_main()) {
        add_if_missing(sources, driver);
    }
    add_if_missing(sources, header);
}

/// Returns the main class.
fn complete_java(sources: &mut Vec<Source>, [driver, _]: [File; 2]) -> String {
    sources.retain(|source| source.is("java"));
    if !sources.iter().any(Source::has_main) {
        add_if_missing(sources, driver);
    }
    // Java needs no folders, and in some locales it cannot open those with accents.
    for source in sources.iter_mut() {
        source.path = source.path.file_name().unwrap_or_default().into();
    }
    let rank = |source: &&Source| (!source.has_main(), source.path != Path::new(driver.0));
    let main = sources.iter().min_by_key(rank).expect("there is a Java file");
    let package =
        main.text.lines().find_map(|line| line.trim().strip_prefix("package ")?.split(';').next());
    let name = main.path.file_stem().unwrap_or_default().to_string_lossy();
    package.map_or(name.to_string(), |package| format!("{}.{name}", package.trim()))
}

/// Many students hand in only the file that they wrote.
fn add_if_missing(sources: &mut Vec<Source>, (name, text): File) {
    if !sources.iter().any(|source| source.path.ends_with(name)) {
        sources.push(Source { path: name.into(), text: text.into() });
    }
}

/// The copy is plain UTF-8, since `javac` refuses other encodings and a byte-order mark.
fn copy(sources: &[Source]) -> Fallible<TempDir> {
    let folder = toolchain::new_folder()?;
    for Source { path, text } in sources {
        let path = folder.path().join(path);
        fs::create_dir_all(path.with_file_name(""))?;
        files::create(&path, text)?;
    }
    Ok(folder)
}

/// The sources at any depth. Of two with one name, the deeper is taken for an old copy. A file that
/// is too large is the submission's fault, and gives the inner error. One that cannot be read is not.
fn sources_in(top: &Path) -> Fallible<Result<Vec<Source>, Message>> {
    let real_top = top.canonicalize().map_err(|error| files::cannot_read(top, error))?;
    let mut sources = Vec::new();
    let mut names = HashSet::new();
    let mut folders = VecDeque::from([top.to_owned()]);
    let mut room = MAX_ENTRIES;
    while let Some(folder) = folders.pop_front() {
        for path in entries(&folder)?.into_iter().take(room) {
            room -= 1;
            let inner = path.strip_prefix(top).unwrap_or(&path).to_owned();
            let source = Source { path: inner, text: String::new() };
            let found =
                path.symlink_metadata().map_err(|error| files::cannot_read(&path, error))?;
            if found.is_dir() {
                folders.push_back(path);
            } else if ["c", "h", "java"].iter().any(|extension| source.is(extension))
                && path.is_file()
                // We read with the teacher's rights, so a link must not lead out of the submission.
                && path.canonicalize().is_ok_and(|real| real.starts_with(&real_top))
                && names.insert(path.file_name().map(OsString::from))
            {
                match files::read_text(&path, MAX_SOURCE_BYTES) {
                    Ok(text) => sources.push(Source { text, ..source }),
                    Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                        return Ok(Err(files::cannot_read(&path, error).message()));
                    }
                    Err(error) => return Err(files::cannot_read(&path, error)),
                }
            }
        }
    }
    Ok(Ok(sources))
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
        self.path.extension().is_some_and(|found| found == extension)
    }

    fn has_main(&self) -> bool {
        let lines = self.text.lines().map(|line| line.split("//").next().unwrap_or_default());
        lines.map(|line| line.replace(" (", "(")).any(|line| {
            line.starts_with("main(") || line.contains("int main(") || line.contains("void main(")
        })
    }
}
