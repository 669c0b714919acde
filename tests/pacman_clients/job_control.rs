//! Signals, job control and Alt keys in both clients, and in `replay` beside the Rust one.

use std::path::Path;
use std::process::Command;

use fliperama::pacman::Game;
use fliperama::record::Recorder;

use crate::client::*;
use crate::common::programs::{command_path, run};
use crate::common::terminal::Terminal;
use crate::common::{Scratch, project};

const CTRL_Z: &str = "\x1a";

on_both_clients![
    ctrl_z_only_pauses_when_no_shell_controls_the_job,
    a_stopped_job_that_is_killed_saves_and_ends,
    a_job_sent_to_the_background_leaves_the_terminal_to_the_shell,
    a_signal_inherited_as_ignored_stays_ignored,
    every_ending_signal_saves_the_game_and_gives_the_terminal_back,
    alt_with_a_key_does_not_quit_and_ctrl_s_freezes_nothing,
];

/// A program in mid-play, which `sh` started from a script as `"$@"`.
struct Job {
    terminal: Terminal,
    /// The words that show that it is paused.
    paused: &'static str,
    /// What it prints as it ends.
    farewell: &'static str,
    record: Option<String>,
    folder: Scratch,
}

impl Job {
    fn pacman(client: &Client, script: &str) -> Self {
        let folder = Scratch::new();
        let maze = folder.file("maze", format!("%P{}%", ".".repeat(250)));
        let record = Some(folder.path("game.json"));
        let mut args = vec!["--pace=2", "--seed=5", "--maze", &maze];
        args.extend(record.iter().flat_map(|path| ["--record", path]));
        let mut terminal = Self::start(script, &client.program, &args, &folder);
        terminal.press(RIGHT);
        terminal.wait_for("a point", |screen| figure(screen, "Score").filter(|&score| score > 0));
        Self { terminal, paused: "PAUSED", farewell: "seed 5", record, folder }
    }

    fn replay(script: &str) -> Self {
        let (folder, record) = (Scratch::new(), project("tests/records/pacman.json"));
        let mut terminal =
            Self::start(script, &command_path(), &["replay", record.to_str().unwrap()], &folder);
        terminal.press("---");
        Self { terminal, paused: "ENTER resume", farewell: "", record: None, folder }
    }

    fn start(script: &str, program: &Path, args: &[&str], folder: &Scratch) -> Terminal {
        let args = [&["-c", script, "sh", program.to_str().unwrap(), "--lang=en"], args].concat();
        let terminal = Terminal::start("/bin/sh", &args, (80, 24), &[("HOME", &folder.path(""))]);
        terminal.wait_for_text("Seed");
        terminal
    }

    fn each(client: &Client, script: &str) -> impl Iterator<Item = Self> {
        let replay = client.is_rust().then_some(script).into_iter().map(Self::replay);
        [Self::pacman(client, script)].into_iter().chain(replay)
    }

    #[track_caller]
    fn assert_ended_in_order(&self) {
        self.terminal.wait_for_text(self.farewell);
        if let Some(json) = self.record.as_ref().map(|path| std::fs::read(path).unwrap()) {
            assert!(Recorder::<Game>::from_json(json).unwrap().game().score() > 0);
        }
    }

    #[track_caller]
    fn quit(mut self) {
        self.terminal.press(ESC);
        assert!(self.terminal.wait_for_exit().success());
        wait_until_restored(&self.terminal);
    }
}

/// This is how `ssh -t` and `xterm -e` start a program. Nobody could continue it.
fn ctrl_z_only_pauses_when_no_shell_controls_the_job(client: &Client) {
    for mut job in Job::each(client, r#"exec "$@""#) {
        job.terminal.press(CTRL_Z);
        job.terminal.wait_for_text(job.paused);
        job.quit();
    }
}

fn a_stopped_job_that_is_killed_saves_and_ends(client: &Client) {
    // An interactive shell's `kill` sends SIGCONT after SIGTERM. `wait` returns at every stop too.
    let script = r#"set -m; stty tostop; "$@"; BEFORE kill -TERM %1; kill -CONT %1
        while wait %1; status=$?; [ $status -gt 143 ]; do :; done; echo "status $status"; read line"#;
    // `bg` makes it stop again, this time because it wants the terminal.
    for before in ["", "bg; wait %1;"] {
        for mut job in Job::each(client, &script.replace("BEFORE", before)) {
            job.terminal.press(CTRL_Z);
            job.terminal.wait_for_text("status 143");
            job.assert_ended_in_order();
        }
    }
}

fn a_job_sent_to_the_background_leaves_the_terminal_to_the_shell(client: &Client) {
    let script = r#"set -m; "$@"; bg; echo ready; read line; echo "got $line"; read line; fg"#;
    for mut job in Job::each(client, script) {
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

fn a_signal_inherited_as_ignored_stays_ignored(client: &Client) {
    for mut job in Job::each(client, r#"trap '' HUP INT TERM TSTP; exec "$@""#) {
        ["HUP", "INT", "TERM", "TSTP"].iter().for_each(|name| job.terminal.signal(name));
        // Had Ctrl-Z paused a Rust program, ENTER would resume it. The C client does pause.
        job.terminal.press(&[CTRL_Z, if client.is_rust() { "\r" } else { "" }].concat());
        job.terminal.wait_for_text(job.paused);
        job.quit();
    }
}

fn every_ending_signal_saves_the_game_and_gives_the_terminal_back(client: &Client) {
    // A Rust program gets an error in place of SIGPIPE.
    let names = "HUP INT QUIT TERM USR1 USR2 ALRM VTALRM PROF XCPU".split(' ');
    for name in names.chain((!client.is_rust()).then_some("PIPE")) {
        // The shell names the signal that ended the game, and keeps it from dumping its core.
        let script = r#"ulimit -c 0; sh -c 'echo $$ > "$HOME/pid"; exec "$@"' sh "$@"
            echo "ended by $(kill -l $?)."; read line"#;
        let job = Job::pacman(client, script);
        let kill = format!("kill -{name} $(cat '{}')", job.folder.path("pid"));
        run(Command::new("sh").args(["-c", &kill]), "").success();
        job.terminal.wait_for_text(&format!("ended by {name}."));
        wait_until_restored(&job.terminal);
        job.assert_ended_in_order();
    }
}

fn alt_with_a_key_does_not_quit_and_ctrl_s_freezes_nothing(client: &Client) {
    for mut job in Job::each(client, r#"exec "$@""#) {
        job.terminal.press("\x1bx\x1bé\x1b?\x1b\r\x1b\x1b[A\x1b[1;3A\x1b[99;9~\x13\r");
        job.terminal.wait_for_text(job.paused);
        job.quit();
    }
}
