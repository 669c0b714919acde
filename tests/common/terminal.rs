//! A program running in a pseudo-terminal, and the screen that a person would see.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Arc<Mutex<Output>>,
    initial_modes: String,
}

struct Output {
    parser: vt100::Parser,
    bytes: Vec<u8>,
}

impl Terminal {
    /// Starts `program` in a UTF-8, 256-colour terminal of `(columns, rows)`; `env` overrides that.
    pub fn start(
        program: impl AsRef<Path>,
        args: &[&str],
        (cols, rows): (u16, u16),
        env: &[(&str, &str)],
    ) -> Self {
        let pty =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let initial_modes = modes(&*pty.master);
        let mut command = CommandBuilder::new(program.as_ref());
        command.args(args);
        command.env_clear();
        command.cwd(env!("CARGO_MANIFEST_DIR"));
        for (name, value) in [("TERM", "xterm-256color"), ("LANG", "C.UTF-8")].iter().chain(env) {
            command.env(name, value);
        }
        let child = pty.slave.spawn_command(command).unwrap();

        let parser = vt100::Parser::new(length(rows), length(cols), 0);
        let output = Arc::new(Mutex::new(Output { parser, bytes: Vec::new() }));
        let (mut reader, shared) = (pty.master.try_clone_reader().unwrap(), Arc::clone(&output));
        std::thread::spawn(move || {
            let mut chunk = [0; 16384];
            while let Ok(count @ 1..) = reader.read(&mut chunk) {
                let mut output = shared.lock().unwrap();
                output.parser.process(&chunk[..count]);
                output.bytes.extend(&chunk[..count]);
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self { child, master: pty.master, keyboard, output, initial_modes }
    }

    /// As [`start`](Self::start), for one of the programs of the `fliperama` command.
    pub fn start_program(
        program: &str,
        args: &[&str],
        size: (u16, u16),
        env: &[(&str, &str)],
    ) -> Self {
        Self::start(super::programs::command_path(), &[&[program], args].concat(), size, env)
    }

    pub fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.keyboard.flush().unwrap();
    }

    pub fn resize(&mut self, (cols, rows): (u16, u16)) {
        self.output.lock().unwrap().parser.screen_mut().set_size(length(rows), length(cols));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Sends the signal of this name, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.pid());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn screen(&self) -> vt100::Screen {
        self.output.lock().unwrap().parser.screen().clone()
    }

    /// Everything that the program has written.
    pub fn bytes(&self) -> Vec<u8> {
        self.output.lock().unwrap().bytes.clone()
    }

    /// Whether echo, line editing and the other terminal modes are as the program found them.
    pub fn has_initial_modes(&self) -> bool {
        modes(&*self.master) == self.initial_modes
    }

    /// Waits until `find` finds something on the screen.
    #[track_caller]
    pub fn wait_for<T>(&self, what: &str, mut find: impl FnMut(&vt100::Screen) -> Option<T>) -> T {
        match poll(|| find(&self.screen())) {
            Some(found) => found,
            None => panic!("never saw {what} on this screen:\n{}", self.screen().contents()),
        }
    }

    /// As [`wait_for`](Self::wait_for), but it searches every screen since the start, so it finds
    /// what showed only for a moment. The window must not have been resized.
    #[track_caller]
    pub fn recall<T>(&self, what: &str, mut find: impl FnMut(&vt100::Screen) -> Option<T>) -> T {
        let (rows, columns) = self.screen().size();
        let (mut parser, mut seen) = (vt100::Parser::new(rows, columns, 0), 0);
        self.wait_for(what, |_| {
            self.bytes()[seen..].split_inclusive(|&byte| byte == 0x1b).find_map(|piece| {
                parser.process(piece);
                seen += piece.len();
                find(parser.screen())
            })
        })
    }

    #[track_caller]
    pub fn recall_text(&self, text: &str) -> vt100::Screen {
        self.recall(text, |screen| screen.contents().contains(text).then(|| screen.clone()))
    }

    #[track_caller]
    pub fn wait_for_text(&self, text: &str) -> vt100::Screen {
        self.wait_for(text, |screen| screen.contents().contains(text).then(|| screen.clone()))
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        match poll(|| self.child.try_wait().unwrap()) {
            Some(status) => status,
            None => panic!("still running, with this screen:\n{}", self.screen().contents()),
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            _ = self.child.kill();
        }
    }
}

fn length(cells: u16) -> std::num::NonZeroU16 {
    cells.try_into().unwrap()
}

fn modes(master: &dyn MasterPty) -> String {
    let modes = master.get_termios().unwrap();
    // macOS sets PENDIN by itself when a program turns line editing back on.
    let local_flags = modes.local_flags.bits() & !libc::PENDIN;
    format!("{:?}", (modes.input_flags, modes.output_flags, local_flags))
}

fn poll<T>(mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        if let Some(found) = attempt() {
            return Some(found);
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    None
}
