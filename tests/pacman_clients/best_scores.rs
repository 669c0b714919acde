//! The best-score file, as `pacman_term` keeps it.
#![cfg(target_os = "linux")]

use std::fs;

use fliperama::maze::Maze;

use crate::client::*;
use crate::common::terminal::Terminal;

const FILE: &str = "fliperama/best-scores.json";

fn with_file(contents: &str) -> Client {
    let client = Client::rust();
    fs::create_dir(client.folder.path("fliperama")).unwrap();
    client.folder.file(FILE, contents);
    client
}

fn start(client: &Client, flags: &[&str]) -> Terminal {
    client.start(&[&["--seed", "3"], flags].concat(), (200, 24), &[])
}

/// Eats a little, leaves, and gives the score.
fn play(mut terminal: Terminal) -> u64 {
    let maze = Maze::generate(40, 40, 3).unwrap();
    let way = maze.exits(maze.start()).iter().next().unwrap();
    terminal.press([UP, LEFT, DOWN, RIGHT][way as usize]);
    terminal.wait_for("a point", |screen| figure(screen, "Score").filter(|&score| score > 0));
    terminal.press(ESC);
    assert!(terminal.wait_for_exit().success());
    let summary = terminal.wait_for_text(", steps").contents();
    summary.split_once("seed 3: score ").unwrap().1.split(',').next().unwrap().parse().unwrap()
}

#[test]
fn two_games_at_once_each_keep_the_best_of_their_difficulty() {
    let client = Client::rust();
    let games = ["easy", "hard"].map(|level| start(&client, &["--difficulty", level]));
    let [easy, hard] = games.map(play);
    for (level, best) in [("easy", easy), ("hard", hard), ("normal", 0)] {
        wait_for_figure(&start(&client, &["--difficulty", level]), "Best", best);
    }
}

#[test]
fn the_difficulty_chosen_on_the_first_screen_has_its_own_best() {
    let client = with_file(r#"{"version":1,"best":{"easy":70,"normal":5000}}"#);
    let mut terminal = start(&client, &[]);
    terminal.press("1");
    wait_for_figure(&terminal, "Best", 70);
    terminal.press("3");
    wait_for_figure(&terminal, "Best", 0);
    let score = play(terminal);
    wait_for_figure(&start(&client, &["--difficulty=hard"]), "Best", score);
    wait_for_figure(&start(&client, &[]), "Best", 5000);
}

#[test]
fn the_end_says_whether_the_score_is_a_new_best() {
    let clients = [Client::rust(), with_file(r#"{"version":1,"best":{"hard":5000}}"#)];
    let mut games = clients.each_ref().map(|client| start(client, &["--difficulty=hard"]));
    games.iter_mut().for_each(|terminal| terminal.press(UP));
    games[0].wait_for_text("NEW BEST!");
    let end = games[1].wait_for_text("--difficulty hard").contents();
    assert!(end.matches("Best 5000").count() == 2 && !end.contains("NEW"), "{end}");
}

#[test]
fn a_file_saved_as_utf16_is_read() {
    let client = with_file("");
    let text = "\u{feff}{\"version\": 1, \"best\": {\"normal\": 77}}\r\n".encode_utf16();
    client.folder.file(FILE, Vec::from_iter(text.flat_map(u16::to_le_bytes)));
    wait_for_figure(&start(&client, &[]), "Best", 77);
}

#[test]
fn a_lower_score_leaves_the_file_alone() {
    let stored = r#"{"version":1,"best":{"normal":5000}}"#;
    let client = with_file(stored);
    let terminal = start(&client, &[]);
    wait_for_figure(&terminal, "Best", 5000);
    play(terminal);
    assert_eq!(fs::read_to_string(client.folder.path(FILE)).unwrap(), stored);
}

#[test]
fn a_game_that_is_not_standard_sets_none() {
    let client = Client::rust();
    let maze = client.folder.file("maze", Maze::generate(40, 40, 3).unwrap().to_string());
    let settings = ["--lives=2", "--invincible-duration=65", "--monsters=3", "--monster-speed=49"];
    for flag in [&*format!("--maze={maze}"), "--pace=9", "--autopilot"].into_iter().chain(settings)
    {
        play(start(&client, &[flag]));
    }
    assert!(!fs::exists(client.folder.path(FILE)).unwrap());
}

#[test]
fn a_damaged_file_is_reported_and_set_aside() {
    let client = with_file("{ oops");
    client.folder.file("fliperama/best-scores.damaged", "an earlier one");
    let terminal = start(&client, &[]);
    terminal.wait_for_text("was damaged");
    let score = play(terminal);
    let read = |name| fs::read_to_string(client.folder.path(name)).unwrap();
    assert_eq!(read("fliperama/best-scores.damaged"), "an earlier one");
    assert_eq!(read("fliperama/best-scores-2.damaged"), "{ oops");
    wait_for_figure(&start(&client, &[]), "Best", score);
}

#[test]
fn a_newer_file_is_left_alone() {
    let client = with_file(r#"{"version":2}"#);
    let terminal = start(&client, &[]);
    terminal.wait_for_text("newer version");
    play(terminal);
    assert_eq!(fs::read_to_string(client.folder.path(FILE)).unwrap(), r#"{"version":2}"#);
}

#[test]
fn a_folder_that_cannot_be_used_does_not_stop_play() {
    let client = Client::rust();
    client.folder.file("fliperama", "a file where the folder should be");
    let terminal = start(&client, &[]);
    terminal.wait_for_text("Cannot use the best scores");
    assert!(play(terminal) > 0);
}
