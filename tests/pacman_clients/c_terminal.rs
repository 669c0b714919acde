//! How the C client treats signals, keys, and what the user gives it on the command line.

use std::process::Command;

use crate::client::*;
use crate::common::programs::{Finished, run};
use crate::common::terminal::Terminal;

const CORRIDOR: &str = "%P....%";

/// Runs a shell script in a terminal. `$0` is the client.
fn in_shell(client: &Client, script: &str) -> Terminal {
    let terminal = Terminal::start(
        "/bin/sh",
        &["-c", script, client.program.to_str().unwrap()],
        (80, 24),
        &[],
    );
    terminal.wait_for_text("Press an arrow");
    terminal
}

fn piped(client: &Client, args: &[&str]) -> Finished {
    run(Command::new(&client.program).args(args), "")
}

/// Shows that the game in [`CORRIDOR`] still takes keys, and that ESC ends it well.
#[track_caller]
fn clear_the_phase_and_quit(mut terminal: Terminal) {
    terminal.press(RIGHT);
    wait_for_figure(&terminal, "Phase", 2);
    terminal.press(ESC);
    assert!(terminal.wait_for_exit().success());
}

#[test]
fn every_ending_signal_restores_the_terminal_and_prints_the_score() {
    let Some(client) = Client::c() else { return };
    for signal in
        ["HUP", "INT", "QUIT", "TERM", "USR1", "USR2", "PIPE", "ALRM", "VTALRM", "PROF", "XCPU"]
    {
        // The shell names the signal that ended the game, and keeps it from dumping its core.
        let script = r#"ulimit -c 0; sh -c 'echo $$ > "$1"; exec "$0" --lang en --seed 5' "$0" PID
            echo "ended by $(kill -l $?)."; read line"#;
        let pid = client.folder.path("pid");
        let terminal = in_shell(&client, &script.replace("PID", &format!("'{pid}'")));
        let kill = format!("kill -{signal} $(cat '{pid}')");
        run(Command::new("sh").args(["-c", &kill]), "").success();
        let screen = terminal.wait_for_text(&format!("ended by {signal}."));
        assert!(screen.contents().contains("Score 0, seed 5"), "{}", screen.contents());
        wait_until_restored(&terminal);
    }
}

#[test]
fn a_signal_inherited_as_ignored_stays_ignored() {
    let Some(client) = Client::c() else { return };
    let maze = client.folder.file("maze", CORRIDOR);
    let script = format!(r#"trap '' HUP INT TERM TSTP; exec "$0" --lang en --maze '{maze}'"#);
    let terminal = in_shell(&client, &script);
    ["HUP", "INT", "TERM", "TSTP"].iter().for_each(|name| terminal.signal(name));
    clear_the_phase_and_quit(terminal);
}

#[test]
fn ctrl_z_without_a_job_control_shell_does_not_freeze_it() {
    let Some(client) = Client::c() else { return };
    let mut terminal = client.start_on("%P.%\n%.%%", "50", &[]);
    terminal.press(RIGHT);
    wait_for_figure(&terminal, "Score", 1);
    terminal.press("\x1a");
    terminal.wait_for_text("PAUSED");
    terminal.press(ESC);
    assert!(terminal.wait_for_exit().success());
    wait_until_restored(&terminal);
}

/// `make pacman` is such a parent. It stops at once, and then the shell takes the terminal.
#[test]
fn ctrl_z_under_another_program_restores_the_terminal_before_the_shell_has_it() {
    let Some(client) = Client::c() else { return };
    let script = r#"set -m; sh -c '"$0" --lang en; exit' "$0"
        for n in 1 2 3 4 5; do echo "stop $n"; read line; fg; done"#;
    let mut terminal = in_shell(&client, script);
    for n in 1..=5 {
        terminal.press("\x1a");
        assert!(!terminal.wait_for_text(&format!("stop {n}")).alternate_screen());
        assert!(terminal.has_initial_modes());
        terminal.press("\n");
        terminal.wait_for_text("Press an arrow");
    }
    terminal.press(ESC);
    assert!(terminal.wait_for_exit().success());
}

#[test]
fn a_stopped_job_ends_when_it_is_killed() {
    let Some(client) = Client::c() else { return };
    // `bg` makes it stop again, this time because it wants the terminal.
    for before in ["", "bg; sleep 0.3;"] {
        let script = format!(
            r#"set -m; "$0" --lang en --seed 5; {before} kill %1; kill -CONT %1; read line"#
        );
        let mut terminal = in_shell(&client, &script);
        terminal.press("\x1a");
        terminal.wait_for_text("Score 0, seed 5");
        wait_until_restored(&terminal);
    }
}

#[test]
fn alt_with_a_key_is_not_escape_and_ctrl_s_freezes_nothing() {
    let Some(client) = Client::c() else { return };
    for keys in ["\x1bx", "\x1b?", "\x1b\r", "\x1b\x1b[D", "\x1b[1;3D", "\x1b[99;9~", "\x13"] {
        let mut terminal = client.start_on(CORRIDOR, "50", &[]);
        terminal.press(keys);
        clear_the_phase_and_quit(terminal);
    }
}

#[test]
fn the_keypads_enter_pauses() {
    let Some(client) = Client::c() else { return };
    for term in ["xterm-256color", "screen", "tmux-256color"] {
        let mut terminal = client.start_on(CORRIDOR, "50", &[("TERM", term)]);
        terminal.press("\x1bOM");
        terminal.wait_for_text("PAUSED");
    }
}

#[test]
fn errors_are_in_the_chosen_language() {
    let Some(client) = Client::c() else { return };
    for term in ["no-such-terminal", "dumb"] {
        for (lang, text) in [("en", "terminal is unknown"), ("pt", "terminal desconhecido")] {
            let mut terminal = client.launch(&["--lang", lang], (100, 24), &[("TERM", term)]);
            terminal.wait_for_text(text);
            assert_eq!(terminal.wait_for_exit().exit_code(), 1);
        }
    }
    piped(&client, &["--lives", "10", "--lang=en"]).fails_with("a whole number from 1 to 9");
    piped(&client, &["--lives", "0"]).fails_with("um inteiro de 1 a 9");
    piped(&client, &["--lang", "fr"]).fails_with("--lang");
    assert!(piped(&client, &["--help", "--lang", "en"]).success().starts_with("usage: pacman"));
}

#[test]
fn a_maze_in_another_encoding_is_refused_in_plain_words() {
    let Some(client) = Client::c() else { return };
    let utf16 = || "\u{feff}%P .%\r\n".encode_utf16();
    let files: [Vec<u8>; 3] = [
        utf16().flat_map(u16::to_le_bytes).collect(),
        utf16().flat_map(u16::to_be_bytes).collect(),
        b"%P\xa0.%".into(),
    ];
    for bytes in files {
        let maze = client.folder.file("maze", bytes);
        piped(&client, &["--maze", &maze, "--lang", "en"]).fails_with("save it as UTF-8");
        piped(&client, &["--maze", &maze]).fails_with("salve-o como UTF-8");
    }
    let terminal = client.start_on("\u{feff}%P\u{a0}.%M%\r\n", "8", &[]);
    terminal.wait_for("the monster", |screen| find(screen, "M"));
}

#[test]
fn what_the_user_typed_reaches_the_terminal_as_text() {
    let Some(client) = Client::c() else { return };
    let name = "maçã\x1b[2J\u{9b}31m\x07";
    let bad_maze = client.folder.file(name, "%P\x1b.%");
    for args in [&["--maze", name][..], &["--maze", &bad_maze], &[name], &[name, "1"]] {
        let finished = piped(&client, args);
        assert!(!finished.stderr.trim_end().contains(char::is_control), "{finished:?}");
        finished.fails_with(r"maçã\x1b[2J\x9b31m\x07");
    }
}
