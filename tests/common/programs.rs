//! Building and running the command and the examples.

use std::env::consts::EXE_EXTENSION;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::Mutex;

/// Builds a target in the tests' own profile, once, and gives the folder that holds the results.
/// `cargo test` would not: it leaves libraries in `deps/`, and `--test` builds no example.
/// Tests that run in an emulator cannot call cargo, and set `FLIPERAMA_PREBUILT`.
pub fn build(target: &[&str]) -> PathBuf {
    static BUILT: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let folder = folder();
    let mut built = BUILT.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    if !built.contains(&target.join(" ")) && std::env::var_os("FLIPERAMA_PREBUILT").is_none() {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(super::project("")).args(["build", "--quiet"]).args(target);
        cargo.arg("--target-dir").arg(folder.parent().unwrap());
        cargo.args(folder.ends_with("release").then_some("--release"));
        run(&mut cargo, "").success();
        built.push(target.join(" "));
    }
    folder
}

/// A background job inherits some signals as ignored, and would pass that on to the programs under
/// test. A signal that is caught here reaches them with its default action instead.
#[cfg(unix)]
fn stop_ignoring_signals() {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        for signal in [libc::SIGHUP, libc::SIGINT, libc::SIGQUIT] {
            let always = std::sync::Arc::new(true.into());
            signal_hook::flag::register_conditional_default(signal, always).unwrap();
        }
    });
}

/// The `fliperama` command, which `cargo test` has built.
pub fn command_path() -> PathBuf {
    #[cfg(unix)]
    stop_ignoring_signals();
    folder().join("fliperama").with_extension(EXE_EXTENSION)
}

/// The command that starts one of the programs, such as `pacman-sim`.
pub fn command_for(program: &str) -> Command {
    let mut command = Command::new(command_path());
    command.arg(program);
    command
}

pub fn built_example(name: &str) -> PathBuf {
    #[cfg(unix)]
    stop_ignoring_signals();
    build(&["--example", name]).join("examples").join(name).with_extension(EXE_EXTENSION)
}

/// Where cargo puts what it builds in the tests' own profile.
pub fn folder() -> PathBuf {
    std::env::current_exe().unwrap().ancestors().nth(2).unwrap().to_owned()
}

/// Runs one of the programs to its end, with `input` on a pipe.
pub fn run_program(program: &str, args: &[&str], input: impl AsRef<[u8]>) -> Finished {
    run(command_for(program).args(args), input)
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Finished {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_owned());
    // The program may stop reading at any point, and may fill its output pipe first.
    std::thread::spawn(move || _ = stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    Finished {
        code: output.status.code(),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

#[derive(Debug)]
pub struct Finished {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Finished {
    /// Asserts success, and gives the standard output.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{}\n{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Asserts an orderly failure, not a panic or a signal, whose message holds `cause`.
    #[track_caller]
    pub fn fails_with(self, cause: &str) {
        assert!(matches!(self.code, Some(1 | 2)) && self.stderr.contains(cause), "{self:?}");
    }
}
