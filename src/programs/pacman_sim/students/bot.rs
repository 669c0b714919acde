//! A student's bot: it is built once, and each game starts from a fresh copy of it.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::{fs, io};

use fliperama::words::Message;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::code_file::CodeFile;
use super::python::Python;
use super::{Refusal, search, work};
use crate::programs::bot::{BotProcess, TimeLimits};
use crate::programs::class::build::{self, Built};
use crate::programs::class::source::{Language, Source};
use crate::programs::class::toolchain::{EXECUTABLE, Toolchain};
use crate::programs::class::{self, Purpose, Submission, Toolchains};
use crate::programs::cli::{self, Fallible, MachineFault};
use crate::programs::process::{Launch, Sandbox};
use crate::programs::{files, text};

const MAX_FILE_BYTES: u64 = 64 << 20;
/// The student's files are in this folder of a copy. So none of them is in the way of the executable.
const FILES: &str = "submission";

pub struct StudentBot {
    /// The file that is the bot, from the top of the submission.
    pub file: PathBuf,
    /// If other files looked like bots too, it says which one was chosen.
    pub choice: Option<Message>,
    pub digest: String,
    /// What each game gets a copy of.
    original: TempDir,
    /// From the top of a copy.
    working_folder: PathBuf,
    runner: Runner,
}

enum Runner {
    Compiled { toolchain: Toolchain, main_class: String },
    Python(Python),
}

/// The outer error is this machine's, and the inner one is the submission's.
type Attempt<T> = Fallible<Result<T, Refusal>>;

pub struct Builder {
    class: PathBuf,
    sandbox: Sandbox,
    toolchains: Toolchains,
    python: OnceLock<Result<Python, Message>>,
}

impl Builder {
    pub fn new(class: &Path, is_unconfined: bool) -> Fallible<Self> {
        let sandbox = class::sandbox_for(class, is_unconfined)?;
        let toolchains = Toolchains::new(vec![sandbox.clone()], Purpose::Speed);
        Ok(Self { class: class.to_owned(), sandbox, toolchains, python: OnceLock::new() })
    }

    pub fn build(&self, submission: &Submission) -> Attempt<StudentBot> {
        let contents = match submission.read(MAX_FILE_BYTES)? {
            Ok(contents) => contents,
            Err(reason) => return Ok(Err(reason.into())),
        };
        let unread = contents.unread_work().next();
        let too_large = contents.too_large.clone();
        let files = work::files_of(contents);
        let sources = Source::all_in(&files);
        let code_files = CodeFile::all_in(&files, &sources);
        let found = match search::find_bot(&code_files) {
            Ok(found) => found,
            Err(reason) => {
                return Ok(Err(unread.filter(|_| code_files.is_empty()).unwrap_or(reason).into()));
            }
        };

        let used = found.bot.with_helpers(&code_files);
        let code: String = used.iter().map(|file| &*file.text).collect();
        if let Some(reason) = missing_data(&too_large, &code) {
            return Ok(Err(reason.into()));
        }
        let file = found.bot.path();
        let working_folder = Path::new(FILES).join(work::working_folder(file, &code, &files));
        let original = files::scratch_folder()?;
        work::write(&files, &original.path().join(FILES))?;
        let runner = match found.bot.source {
            Some(source) => self.compile(source, &sources, original.path(), &working_folder)?,
            None => self.check_python(&used, &original.path().join(FILES))?,
        };
        Ok(runner.map(|runner| StudentBot {
            file: file.to_owned(),
            choice: found.choice,
            digest: work::digest(&files, file),
            original,
            working_folder,
            runner,
        }))
    }

    /// Compiles the bot, and puts the result in `original`.
    fn compile(
        &self,
        bot: &Source,
        sources: &[Source],
        original: &Path,
        working_folder: &Path,
    ) -> Attempt<Runner> {
        let built = match bot.language {
            Language::C => build::c::build(self.toolchains.c()?, &[bot], sources, None)?,
            Language::Java => build::java::build(self.toolchains.java()?, bot, sources, None)?,
        };
        let Built { compiler, folder, main_class, .. } = match built {
            Ok(built) => built,
            Err(unbuilt) => return Ok(Err(does_not_build(unbuilt.cause, unbuilt.details))),
        };
        match bot.language {
            Language::C => {
                copy_tree(folder.path(), original, |path| path == Path::new(EXECUTABLE))?
            }
            Language::Java => {
                let is_class = |path: &Path| path.extension() == Some("class".as_ref());
                copy_tree(folder.path(), &original.join(working_folder), is_class)?;
            }
        }
        Ok(Ok(Runner::Compiled { toolchain: Toolchain::clone(compiler), main_class }))
    }

    /// Python builds nothing, but a syntax error is as sure to fail as a compile error.
    fn check_python(&self, used: &[&CodeFile], folder: &Path) -> Attempt<Runner> {
        let find = || Python::find(&self.sandbox, &self.class).map_err(|error| error.message());
        let python = self.python.get_or_init(find).as_ref().map_err(Message::clone)?;
        // A helper elsewhere may be an old copy with the same name.
        let own_folder = used[0].path().parent();
        let scripts = used.iter().map(|file| file.path());
        let scripts: Vec<&Path> = scripts.filter(|path| path.parent() == own_folder).collect();
        Ok(match python.syntax_error(folder, &scripts)? {
            Some(error) => {
                Err(does_not_build(message!("erro de compilação", "compile error"), error))
            }
            None => Ok(Runner::Python(python.clone())),
        })
    }
}

impl StudentBot {
    pub fn start(&self, limits: TimeLimits) -> Fallible<BotProcess> {
        let copy = self.fresh_copy().map_err(|error| MachineFault(error.message()))?;
        BotProcess::in_folder(copy, |copy| self.launch(copy), limits)
    }

    fn fresh_copy(&self) -> Fallible<TempDir> {
        let copy = files::scratch_folder()?;
        copy_tree(self.original.path(), copy.path(), |_| true)?;
        Ok(copy)
    }

    fn launch(&self, copy: &Path) -> io::Result<Launch> {
        let working_folder = copy.join(&self.working_folder);
        let mut launch = match &self.runner {
            Runner::Compiled { toolchain, main_class } => {
                toolchain.launch(copy, main_class, false)?
            }
            Runner::Python(python) => {
                let mut launch = python.launch(copy, &working_folder)?;
                launch.command.arg(copy.join(FILES).join(&self.file));
                launch
            }
        };
        launch.command.current_dir(working_folder);
        Ok(launch)
    }
}

/// The reason has the first line that names an error, since the table shows no details.
fn does_not_build(cause: Message, details: String) -> Refusal {
    let signs = ["error:", "Error:", "ndefined"];
    let first_error = details.lines().find(|line| signs.iter().any(|sign| line.contains(sign)));
    let reason = match first_error {
        Some(line) => cli::because(cause, cli::verbatim(line.trim())).message(),
        None => cause,
    };
    Refusal { details, ..reason.into() }
}

/// A file that was too large to copy matters only if the code names it.
fn missing_data(too_large: &[PathBuf], code: &str) -> Option<Message> {
    let is_named =
        |path: &&PathBuf| code.contains(&*path.file_name().unwrap_or_default().to_string_lossy());
    let name = text::name(too_large.iter().find(is_named)?);
    let limit = MAX_FILE_BYTES >> 20;
    Some(message!("{name} passa de {limit} MiB", "{name} is over {limit} MiB"))
}

/// Copies the files that are `wanted`, by their paths from `from`, with their permissions.
fn copy_tree(from: &Path, to: &Path, wanted: impl Fn(&Path) -> bool) -> Fallible {
    for entry in WalkDir::new(from) {
        let entry = entry.map_err(|error| files::cannot_read(from, io::Error::from(error)))?;
        let inner_path = entry.path().strip_prefix(from).expect("the walk stays below its start");
        if entry.file_type().is_file() && wanted(inner_path) {
            let target = to.join(inner_path);
            let copied = fs::create_dir_all(target.with_file_name(""))
                .and_then(|()| fs::copy(entry.path(), &target));
            copied.map_err(|error| files::cannot_write(&target, error))?;
        }
    }
    Ok(())
}
