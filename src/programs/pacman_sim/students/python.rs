//! The teacher's Python, made to run a student's script in the sandbox.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, io};

use serde::Deserialize;

use crate::programs::class::run::{self, Run};
use crate::programs::cli::{self, Failure, Fallible};
use crate::programs::files;
use crate::programs::process::{Launch, Sandbox};

const TIME_TO_ANSWER: Duration = Duration::from_secs(25);
const NAMES: [&str; 2] = if cfg!(windows) { ["python", "py"] } else { ["python3", "python"] };

/// Prints an [`Installation`]. The folders of `PYTHONPATH` may hold the teacher's own work, so one of
/// them counts only if `fliperama` needs it.
const DESCRIBE: &str = r#"
import sys
sys.path = [folder for folder in sys.path if folder]
import json, os
try:
    import fliperama
except Exception:
    fliperama = None
own = [os.path.abspath(folder) for folder in os.environ.get("PYTHONPATH", "").split(os.pathsep) if folder]
loaded = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
holders = {os.path.dirname(os.path.dirname(file)) for file in loaded if file.endswith("__init__.py")}
folders = [folder for folder in sys.path if folder not in own or folder in holders]
if fliperama and fliperama.__file__:
    folders.append(os.path.dirname(os.path.dirname(fliperama.__file__)))
print()
print(json.dumps({"executable": sys.executable, "folders": folders, "has_fliperama": bool(fliperama)}))
"#;
const CHECK_SYNTAX: &str = r#"
import sys, traceback
for name in sys.argv[1:]:
    try:
        with open(name, "rb") as file:
            compile(file.read(), name, "exec")
    except (SyntaxError, ValueError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
"#;

#[derive(Clone, Deserialize)]
struct Installation {
    executable: PathBuf,
    /// Where it finds its modules.
    folders: Vec<PathBuf>,
    has_fliperama: bool,
}

#[derive(Clone)]
pub struct Python {
    installation: Installation,
    sandbox: Sandbox,
}

impl Python {
    /// Finds it, and checks that it works in the sandbox. `class` stays out of its reach.
    pub fn find(sandbox: &Sandbox, class: &Path) -> Fallible<Self> {
        // The command of the Python package runs in the Python that has the package.
        let own_program = env::args_os().next().map(PathBuf::from).filter(|program| {
            program.file_name().is_some_and(|name| name.to_string_lossy().starts_with("python"))
        });
        let mut programs = own_program.into_iter().chain(NAMES.map(PathBuf::from));
        let installation = programs.find_map(|program| describe(&program)).ok_or_else(|| {
            let name = NAMES[0];
            message!(
                "esta máquina não tem um {name} que funcione",
                "this machine has no {name} that works"
            )
        })?;
        let sandbox = sandbox.with_tool(&installation.executable, &installation.folders, class);
        let python = Self { installation, sandbox };

        let modules = if python.installation.has_fliperama { "json, fliperama" } else { "json" };
        let folder = files::scratch_folder()?;
        let trial = python.run(folder.path(), &["-c", &format!("import {modules}")])?;
        if trial.has_succeeded() { Ok(python) } else { Err(failure(&trial)) }
    }

    /// What Python says of the first of these files that is not valid, if one is not.
    pub fn syntax_error(&self, folder: &Path, scripts: &[&Path]) -> Fallible<Option<String>> {
        let names: Vec<_> = scripts.iter().map(|script| script.to_string_lossy()).collect();
        // `-I` keeps a student's own `traceback.py` from taking the place of Python's.
        let mut arguments = vec!["-I", "-W", "ignore", "-c", CHECK_SYNTAX];
        arguments.extend(names.iter().map(|name| &**name));
        let run = self.run(folder, &arguments)?;
        Ok((!run.has_succeeded()).then(|| run.errors.trim_end().to_owned()))
    }

    /// Prepares to run it with `folder` as the only place where it may write.
    pub fn launch(&self, folder: &Path, working_folder: &Path) -> io::Result<Launch> {
        let mut launch = self.sandbox.launch(&self.installation.executable, folder)?;
        let folders = self.installation.folders.iter().map(PathBuf::as_path);
        let search_path =
            env::join_paths(folders.chain([working_folder])).map_err(io::Error::other)?;
        launch.command.env("PYTHONPATH", search_path).envs([
            // The order of a set of strings would differ in each run, and the score with it.
            ("PYTHONHASHSEED", "0"),
            ("PYTHONUTF8", "1"),
            ("PYTHONDONTWRITEBYTECODE", "1"),
            // numpy would start a thread for each core, in each game.
            ("OMP_NUM_THREADS", "1"),
            ("OPENBLAS_NUM_THREADS", "1"),
        ]);
        Ok(launch)
    }

    fn run(&self, folder: &Path, arguments: &[&str]) -> Fallible<Run> {
        let launch = || {
            let mut launch = self.launch(folder, folder)?;
            launch.command.args(arguments);
            Ok(launch)
        };
        run::run(launch, "", 0, TIME_TO_ANSWER)
    }
}

/// Asks a Python about itself, as the teacher would run it: with his variables, in his folder.
fn describe(program: &Path) -> Option<Installation> {
    let folder = files::scratch_folder().ok()?;
    let launch = || {
        let mut launch = Sandbox::unconfined().launch(program, folder.path())?;
        launch.command.env_clear().envs(env::vars_os()).current_dir(".").args(["-c", DESCRIBE]);
        Ok(launch)
    };
    let run = run::run(launch, "", 2, TIME_TO_ANSWER).ok()?;
    serde_json::from_str(run.lines.last()?).ok()
}

fn failure(trial: &Run) -> Failure {
    let last_error = trial.errors.lines().last().map(cli::verbatim);
    cli::because(
        message!(
            "esta máquina não consegue executar nem um programa certo em Python",
            "this machine cannot run even a right program in Python"
        ),
        last_error.unwrap_or_else(|| trial.ending.message()),
    )
}
