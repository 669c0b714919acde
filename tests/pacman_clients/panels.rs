//! What `pacman_term` tells the player: the first screen, help, captures, the bonus and the end.

use crate::client::*;
use crate::common::terminal::Terminal;

#[track_caller]
fn wait_for_all(terminal: &Terminal, texts: &[&str]) {
    let has_all = |contents: String| texts.iter().all(|text| contents.contains(text));
    terminal.wait_for(&format!("{texts:?}"), |screen| has_all(screen.contents()).then_some(()));
}

#[test]
fn the_first_screen_has_a_legend_the_keys_and_a_choice_of_difficulty() {
    for size in [(80, 24), (120, 30), (100, 45)] {
        let mut terminal = Client::rust().start(&["--seed=3", "--pace=1"], size, &[]);
        wait_for_all(&terminal, &["@ Pac-Man", "● special", "M monster", "? help", "[2 normal]"]);
        terminal.press("3");
        wait_for_all(&terminal, &["[3 hard]", "Difficulty hard", "Seed 3"]);
        terminal.press(&[UP, "1"].concat());
        terminal.recall_text("Score 2 ");
        terminal.wait_for_text("Difficulty hard");
    }
}

#[test]
fn help_pauses_the_game() {
    let mut terminal = Client::rust().start_on(&format!("%P{}%", ".".repeat(250)), "10", &[]);
    terminal.press(&[RIGHT, "?"].concat());
    wait_for_all(&terminal, &["HELP", "Ambusher", "WASD", "invincible for 7 s"]);
    terminal.press("?");
    let score = figure(&terminal.wait_for_text("PAUSED"), "Score").unwrap();
    terminal.press("?\r");
    terminal.wait_for("more points", |screen| figure(screen, "Score").filter(|&now| now > score));
}

#[test]
fn the_end_shows_the_captor_the_result_and_how_to_repeat_the_seed() {
    let client = Client::rust();
    let maze = client.folder.file("maze", "%G%.P..G%");
    let mut terminal = client.start(&["--seed=7", "--maze", &maze], (80, 24), &[("NO_COLOR", "1")]);
    terminal.press(RIGHT);
    let result = ["XM", "Caught by M Ambusher", "Score 2   Phase 1", "no best score", "--seed 7"];
    wait_for_all(&terminal, &result);
    terminal.press("R");
    wait_for_all(&terminal, &["Press an arrow", "Seed 7", "Score 0"]);
}

#[test]
fn a_lost_life_shows_the_capture_and_then_waits_at_the_start() {
    let client = Client::rust();
    let maze = client.folder.file("maze", "%.P  G%");
    let mut terminal = client.start(&["--lives=2", "--pace=50", "--maze", &maze], (80, 24), &[]);
    let start = find(&terminal.screen(), "@").unwrap();
    terminal.press(RIGHT);
    terminal.recall("the capture", |screen| find(screen, "X").filter(|at| at.1 > start.1));
    wait_for_all(&terminal, &["LAST LIFE", "Caught by M Chaser", "Lives 1", "Press an arrow"]);
    terminal.wait_for("him at the start", |screen| find(screen, "@").filter(|&at| at == start));
    terminal.press(RIGHT);
    wait_for_all(&terminal, &["GAME OVER", "Lives 0"]);
}

#[test]
fn a_cleared_phase_shows_its_bonus() {
    let client = Client::rust();
    let maze = client.folder.file("maze", "%P.%");
    let mut terminal = client.start(&["--difficulty=easy", "--maze", &maze], (80, 24), &[]);
    terminal.press(RIGHT);
    terminal.wait_for_text("Phase 1 cleared: bonus +50");
    client.start(&["--autopilot", "--maze", &maze], (80, 24), &[]).wait_for_text("BONUS +100");
}

#[test]
fn invincibility_is_counted_in_seconds_at_any_pace() {
    for (pace, time) in [("8", "INVINCIBLE  8s"), ("32", "INVINCIBLE  2s")] {
        let mut terminal = Client::rust().start_on("%oP.%", pace, &[]);
        terminal.press(LEFT);
        terminal.recall_text(time);
    }
}
