//! Watching a bot of one's own with `pacman_term --bot-command`.

use std::fs;

use crate::client::*;
use crate::common::terminal::Terminal;

const GO_RIGHT: &str = "while read line; do echo R; done";

fn watch(client: &Client, command: &str, flags: &[&str]) -> Terminal {
    let maze = client.folder.file("maze", format!("%P{}%", ".".repeat(250)));
    let args = ["--seed=5", "--maze", &maze, "--bot-command", command];
    client.start(&[&args, flags].concat(), (120, 30), &[("PATH", "/usr/bin:/bin")])
}

#[test]
fn it_plays_until_an_arrow_takes_over_and_then_it_is_ended() {
    let client = Client::rust();
    let ended = client.folder.path("ended");
    let mut terminal =
        watch(&client, &format!("{GO_RIGHT}; : > '{ended}'"), &["--move-timeout=60000"]);
    terminal.wait_for("points", |screen| figure(screen, "Score").filter(|&score| score > 3));
    terminal.press(LEFT);
    terminal.wait_for_text("Arrows move");
    terminal.wait_for("the bot's end", |_| fs::metadata(&ended).ok());
}

#[test]
fn a_forfeit_ends_the_game_with_its_cause_and_the_next_game_gets_a_new_bot() {
    let client = Client::rust();
    let command = r"read line; echo R; read line; printf 'oops \033[2J' >&2; exit 3";
    let mut terminal = watch(&client, command, &["--move-timeout=60000"]);
    terminal.wait_for_text("THE BOT FORFEITS");
    terminal.wait_for_text("exit status: 3");
    terminal.press("\r");
    wait_for_figure(&terminal, "Seed", 6);
    wait_for_figure(&terminal, "Score", 1);
    terminal.wait_for_text("THE BOT FORFEITS");
    terminal.press(ESC);
    assert!(terminal.wait_for_exit().success());
    assert!(terminal.wait_for_text("seed 6: score 1").contents().contains("exit status: 3"));
    assert!(!String::from_utf8_lossy(&terminal.bytes()).contains("oops \x1b"));
}

#[test]
fn a_bot_that_hangs_runs_out_of_time() {
    let client = Client::rust();
    let terminal =
        watch(&client, "read line; echo R; sleep 600", &["--move-timeout=100", "--spare-time=500"]);
    terminal.wait_for_text("it did not answer within 100 ms");
}

#[test]
fn escape_does_not_wait_for_a_slow_bot_or_blame_it() {
    let client = Client::rust();
    let asked = client.folder.path("asked");
    let mut terminal = watch(&client, &format!("read line; : > '{asked}'; sleep 600"), &[]);
    terminal.wait_for("the first question", |_| fs::metadata(&asked).ok());
    terminal.press(ESC);
    assert!(terminal.wait_for_exit().success());
    assert!(!terminal.wait_for_text("seed 5: score 0").contents().contains("forfeit"));
}

#[test]
fn its_notes_are_drawn_and_kept_with_its_forfeit() {
    let client = Client::rust();
    let path = client.folder.path("game.json");
    let note = r#"{"say":"on my way","marks":[{"x":9,"y":0,"color":"red","text":"goal"}]}"#;
    let command = format!("read line; echo 'R {{'; read line; echo 'R {note}'; read line; exit 3");
    let mut terminal = watch(&client, &command, &["--move-timeout=60000", "--record", &path]);
    terminal.wait_for_text("on my way  9,0 goal");
    terminal.wait_for_text("A note was dropped");
    terminal.press(ESC);
    assert!(terminal.wait_for_exit().success());
    let record = fs::read_to_string(path).unwrap();
    assert!(record.contains(note) && record.contains(r#""forfeit": "it ended"#), "{record}");
}
