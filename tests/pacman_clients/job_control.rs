//! Signals, job control and Alt keys in the two full-screen Rust programs.

use fliperama::pacman::Game;
use fliperama::record::Recorder;

use crate::client::*;
use crate::common::programs::example_path;
use crate::common::terminal::Terminal;
use crate::common::{Scratch, project};

const CTRL_Z: &str = "\x1a";

/// A program in mid-play, which `sh` started from a script as `"$@"`.
struct Job {
    terminal: Terminal,
    /// The words that show that it is paused.
    paused: &'static str,
    folder: Scratch,
}

impl Job {
    fn pacman(script: &str) -> Self {
        let folder = Scratch::new();
        let maze = folder.file("maze", format!("%P{}%", ".".repeat(250)));
        let args = ["--pace=2", "--maze", &maze, "--record", &folder.path("game.json")];
        let mut terminal = Self::start(script, "pacman_term", &args, &folder);
        terminal.press(RIGHT);
        terminal.wait_for("a point", |screen| figure(screen, "Score").filter(|&score| score > 0));
        Self { terminal, paused: "PAUSED", folder }
    }

    fn replay(script: &str) -> Self {
        let (folder, record) = (Scratch::new(), project("tests/records/pacman.json"));
        let mut terminal = Self::start(script, "replay", &[record.to_str().unwrap()], &folder);
        terminal.press("---");
        Self { terminal, paused: "ENTER resume", folder }
    }

    fn start(script: &str, name: &str, args: &[&str], folder: &Scratch) -> Terminal {
        let (program, home) = (example_path(name), folder.path(""));
        let args = [&["-c", script, "sh", program.to_str().unwrap(), "--lang=en"], args].concat();
        let terminal = Terminal::start("/bin/sh", &args, (80, 24), &[("HOME", &home)]);
        terminal.wait_for_text("Seed");
        terminal
    }

    fn both(script: &str) -> impl Iterator<Item = Self> {
        [Self::pacman, Self::replay].into_iter().map(move |start| start(script))
    }

    #[track_caller]
    fn assert_saved(&self) {
        let json = std::fs::read(self.folder.path("game.json")).unwrap();
        assert!(Recorder::<Game>::from_json(json).unwrap().game().score() > 0);
    }

    #[track_caller]
    fn quit(mut self) {
        self.terminal.press(ESC);
        assert!(self.terminal.wait_for_exit().success());
        wait_until_restored(&self.terminal);
    }
}

/// This is how `ssh -t` and `xterm -e` start a program. Nobody could continue it.
#[test]
fn ctrl_z_only_pauses_when_no_shell_controls_the_job() {
    for mut job in Job::both(r#"exec "$@""#) {
        job.terminal.press(CTRL_Z);
        job.terminal.wait_for_text(job.paused);
        job.quit();
    }
}

#[test]
fn a_stopped_job_that_is_killed_saves_and_ends() {
    // An interactive shell's `kill` sends SIGCONT after SIGTERM. `wait` returns at every stop too.
    let script = r#"set -m; stty tostop; "$@"; kill -TERM %1; kill -CONT %1
        while wait %1; status=$?; [ $status -gt 143 ]; do :; done; echo "status $status"; read line"#;
    for (index, mut job) in Job::both(script).enumerate() {
        job.terminal.press(CTRL_Z);
        job.terminal.wait_for_text("status 143");
        if index == 0 {
            job.assert_saved();
        }
    }
}

#[test]
fn a_job_sent_to_the_background_leaves_the_terminal_to_the_shell() {
    let script = r#"set -m; "$@"; bg; echo ready; read line; echo "got $line"; read line; fg"#;
    for mut job in Job::both(script) {
        job.terminal.press(CTRL_Z);
        job.terminal.wait_for_text("ready");
        job.terminal.press("hello\n");
        job.terminal.wait_for_text("got hello");
        wait_until_restored(&job.terminal);
        job.terminal.press("\n");
        job.terminal.wait_for_text(job.paused);
        job.quit();
    }
}

#[test]
fn a_signal_inherited_as_ignored_stays_ignored() {
    for mut job in Job::both(r#"trap '' HUP TERM TSTP; exec "$@""#) {
        job.terminal.signal("HUP");
        job.terminal.signal("TERM");
        // Had Ctrl-Z paused the game, ENTER would resume it.
        job.terminal.press(&[CTRL_Z, "\r"].concat());
        job.terminal.wait_for_text(job.paused);
        job.quit();
    }
}

#[test]
fn every_ending_signal_saves_the_game_and_gives_the_terminal_back() {
    for name in ["HUP", "INT", "QUIT", "TERM", "ALRM", "USR1", "XCPU"] {
        let mut job = Job::pacman(r#"ulimit -c 0; exec "$@""#);
        job.terminal.signal(name);
        assert!(job.terminal.wait_for_exit().signal().is_some(), "{name}");
        wait_until_restored(&job.terminal);
        job.assert_saved();
    }
}

#[test]
fn alt_with_a_letter_or_an_arrow_does_not_quit() {
    for mut job in Job::both(r#"exec "$@""#) {
        job.terminal.press("\x1bx\x1bé\x1b\x1b[A\x1b[1;3A\r");
        job.terminal.wait_for_text(job.paused);
        job.quit();
    }
}
