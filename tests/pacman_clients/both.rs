//! What the two clients must both do. Each scenario runs once on each.

use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::client::*;
use crate::common::programs::run;

macro_rules! on_both_clients {
    ($($scenario:ident),* $(,)?) => {
        mod rust {
            $(#[test] fn $scenario() { super::$scenario(&super::Client::rust()) })*
        }
        mod c {
            $(#[test] fn $scenario() { super::Client::c().iter().for_each(super::$scenario) })*
        }
    };
}

on_both_clients![
    it_opens_on_the_maze_and_waits_for_an_arrow,
    the_arrows_move_him_and_the_fruit_scores,
    pacman_and_the_monsters_change_color,
    without_color_everything_can_still_be_told_apart,
    enter_pauses_and_it_idles,
    a_cleared_maze_starts_the_next_phase,
    after_the_end_one_key_plays_again,
    the_difficulty_changes_monsters_and_points,
    it_follows_a_resize,
    a_held_key_does_not_hurry_the_pace,
    a_slow_arrow_is_no_escape,
    every_way_out_restores_the_terminal,
    ctrl_z_gives_the_terminal_back_until_it_is_continued,
    it_refuses_what_it_cannot_play,
];

/// Long enough for several steps, had any been due.
const A_WHILE: Duration = Duration::from_millis(300);
const RING: &str = "%%%%%%%\n%P...%%\n%.%%.%%\n%.....%\n%%%%%%%";
/// He eats the special fruit and stops; the monster comes, and the one walled in stays dangerous.
const AMBUSH: &str = "%%%%%%%%%%%%%\n%oP.    G%G%%\n%%%%%%%%%%%%%";

fn it_opens_on_the_maze_and_waits_for_an_arrow(client: &Client) {
    let terminal = client.start(&["--seed", "3"], (80, 24), &[]);
    sleep(A_WHILE);
    let screen = terminal.wait_for_text("Press an arrow");
    let figures = ["Score", "Phase", "Fruit", "Seed"].map(|label| figure(&screen, label).unwrap());
    let fruit = fliperama::maze::Maze::generate(40, 40, 3).unwrap().fruit_count();
    assert_eq!(figures, [0, 1, fruit as u64, 3]);
    assert!(["Arrows", "ENTER", "ESC"].iter().all(|key| screen.contents().contains(key)));

    // The monsters and much of the fruit are out of view above, and are pointed at.
    assert_eq!(find_all(&screen, "M").iter().map(|at| at.0).collect::<Vec<_>>(), [1; 4]);
    assert!(screen.contents().matches(['↑', '^']).count() > 30);

    let written = terminal.bytes().len();
    sleep(A_WHILE);
    assert_eq!(terminal.bytes().len(), written);
    client.launch(&[], (80, 24), &[]).wait_for_text("Aperte uma seta");
}

fn the_arrows_move_him_and_the_fruit_scores(client: &Client) {
    let mut terminal = client.start_on(RING, "50", &[]);
    let (row, column) = terminal.wait_for("Pac-Man", |screen| find(screen, "@"));
    // Tiles are two characters wide. The last arrow comes in the terminal's other form.
    for (arrow, down, right, score) in
        [(RIGHT, 0, 6, 3), (DOWN, 2, 6, 5), (LEFT, 2, 0, 8), ("\x1bOA", 0, 0, 9)]
    {
        terminal.press(arrow);
        wait_for_figure(&terminal, "Score", score);
        terminal.wait_for("him at the corner", |s| {
            find(s, "@").filter(|&at| at == (row + down, column + right))
        });
    }
}

fn pacman_and_the_monsters_change_color(client: &Client) {
    let mut terminal = client.start_on(AMBUSH, "20", &[]);
    let (pacman, monster) = terminal.wait_for("both", |s| look(s, "@").zip(look(s, "M")));
    terminal.press(LEFT);
    let invincible =
        terminal.wait_for("a new colour", |s| look(s, "@").filter(|now| now.color != pacman.color));
    let harmless = terminal.wait_for("a harmless monster", |screen| look(screen, "w"));
    let colors = [pacman, monster, invincible, harmless].map(|look| look.color);
    assert!(
        (0..4).all(|n| colors[n] != vt100::Color::Default && !colors[..n].contains(&colors[n]))
    );

    terminal.wait_for_text("ENDING!");
    terminal.wait_for("his own colour again", |s| look(s, "@").filter(|&now| now == pacman));
}

fn without_color_everything_can_still_be_told_apart(client: &Client) {
    for (variable, value) in [("NO_COLOR", "1"), ("TERM", "vt100"), ("LANG", "C")] {
        let mut terminal = client.start_on(AMBUSH, "20", &[(variable, value)]);
        let pacman = terminal.wait_for("all", |s| look(s, "M").and(look(s, "@")));
        terminal.press(LEFT);
        terminal.wait_for("him in reverse", |s| look(s, "@").filter(|now| now.is_reversed));
        let harmless = terminal.wait_for("a harmless monster", |screen| look(screen, "w"));
        assert!(!pacman.is_reversed);
        assert_eq!(
            [pacman.color, harmless.color] == [vt100::Color::Default; 2],
            variable != "LANG"
        );
        assert!(variable == "NO_COLOR" || terminal.bytes().is_ascii());
    }
    let terminal = client.launch(&[], (80, 24), &[("LANG", "C"), ("TERM", "xterm")]);
    terminal.wait_for_text("Semente");
    let bytes = terminal.bytes();
    assert!(bytes.is_ascii() && !String::from_utf8_lossy(&bytes).contains("8;5;"));
}

/// How often the threads of a process have been put on a processor.
fn wakeups(pid: u32) -> Option<u64> {
    let threads = std::fs::read_dir(format!("/proc/{pid}/task")).ok()?;
    let status: String = threads
        .filter_map(|t| std::fs::read_to_string(t.ok()?.path().join("status")).ok())
        .collect();
    let switches = status.lines().filter(|line| line.contains("ctxt_switches"));
    switches.map(|line| line.split_whitespace().last()?.parse::<u64>().ok()).sum()
}

fn enter_pauses_and_it_idles(client: &Client) {
    let mut terminal = client.start_on(&format!("%P{}%", ".".repeat(250)), "20", &[]);
    terminal.press(RIGHT);
    terminal.wait_for("a point", |screen| figure(screen, "Score").filter(|&score| score > 0));
    terminal.press("\r");
    terminal.wait_for_text("PAUSED");
    terminal.press(LEFT);
    sleep(A_WHILE);
    let state = || (terminal.bytes().len(), wakeups(terminal.pid()));
    let (before, score) = (state(), figure(&terminal.screen(), "Score").unwrap());
    sleep(A_WHILE);
    assert_eq!(state(), before);

    terminal.press("\r");
    terminal.wait_for("more points", |screen| figure(screen, "Score").filter(|&now| now > score));
}

fn a_cleared_maze_starts_the_next_phase(client: &Client) {
    let mut terminal = client.start_on("%P..%", "50", &[]);
    terminal.press(RIGHT);
    wait_for_figure(&terminal, "Phase", 2);
    wait_for_figure(&terminal, "Score", 102);
    wait_for_figure(&terminal, "Fruit", 2);
    terminal.wait_for_text("Press an arrow");
}

fn after_the_end_one_key_plays_again(client: &Client) {
    let mut terminal = client.start(&["--seed", "3", "--pace", "1000"], (80, 24), &[]);
    terminal.press(UP);
    terminal.wait_for_text("GAME OVER");
    terminal.press("\r");
    wait_for_figure(&terminal, "Seed", 4);
    terminal.wait_for_text("Press an arrow");
    wait_for_figure(&terminal, "Score", 0);
}

fn the_difficulty_changes_monsters_and_points(client: &Client) {
    let easy = client.start(&["--difficulty", "easy"], (80, 44), &[]);
    easy.wait_for("three monsters", |screen| (find_all(screen, "M").len() == 3).then_some(()));
    let maze = client.folder.file("maze", "%P.%");
    let mut hard = client.start(&["--difficulty=hard", "--maze", &maze], (80, 24), &[]);
    hard.press(RIGHT);
    wait_for_figure(&hard, "Score", 202);
}

fn it_follows_a_resize(client: &Client) {
    let mut terminal = client.start(&["--seed", "3", "--pace", "1"], (80, 24), &[("LANG", "C")]);
    terminal.resize((100, 50));
    terminal.wait_for("the whole maze, 40 rows of 80 characters", |screen| {
        let text = screen.contents();
        let rows: Vec<_> = text.lines().filter(|row| row.contains('#')).collect();
        (rows.len() == 40 && rows[0].trim() == "#".repeat(80) && !text.contains('^')).then_some(())
    });
    terminal.press(UP);
    terminal.wait_for("play", |screen| (!screen.contents().contains("Press")).then_some(()));
    terminal.resize((36, 8));
    terminal.wait_for_text("too small");
    terminal.resize((2, 2));
    terminal.resize((80, 24));
    terminal.wait_for_text("PAUSED");
}

/// A slow machine can only lower the score, so this cannot fail by chance.
fn a_held_key_does_not_hurry_the_pace(client: &Client) {
    let mut terminal = client.start_on(&format!("%P{}%", ".".repeat(250)), "10", &[]);
    let start = Instant::now();
    for _ in 0..150 {
        terminal.press(RIGHT);
        sleep(Duration::from_millis(3));
    }
    let score =
        terminal.wait_for("points", |screen| figure(screen, "Score").filter(|&score| score > 2));
    // The first step comes at once, and the second may be early by up to half a period.
    assert!(u128::from(score) <= 1 + (start.elapsed().as_millis() + 50) / 100);
    let written = String::from_utf8_lossy(&terminal.bytes()).into_owned();
    assert_eq!(written.matches("\x1b[2J").count(), 1, "clearing the screen makes it flicker");
}

fn a_slow_arrow_is_no_escape(client: &Client) {
    // On a busy machine a pause can run long enough to make an honest ESC, hence the attempts.
    let is_understood = |_| {
        let mut terminal = client.start_on("%P.%", "50", &[]);
        for byte in [ESC, "[", "C"] {
            terminal.press(byte);
            sleep(Duration::from_millis(50));
        }
        terminal.wait_for("an answer", |screen| match figure(screen, "Phase") {
            _ if !screen.alternate_screen() => Some(false),
            phase => (phase == Some(2)).then_some(true),
        })
    };
    assert!((0..10).any(is_understood));
}

fn every_way_out_restores_the_terminal(client: &Client) {
    for (keys, signal) in
        [(ESC, None), ("\r\x1b", None), ("\x03", None), (RIGHT, Some("TERM")), ("", Some("HUP"))]
    {
        let mut terminal = client.start_on(RING, "8", &[]);
        assert!(!terminal.has_initial_modes() && terminal.screen().alternate_screen());
        terminal.press(keys);
        signal.inspect(|name| terminal.signal(name));
        let status = terminal.wait_for_exit();
        assert!(keys == "\x03" || status.success() == signal.is_none(), "{keys:?}: {status}");
        wait_until_restored(&terminal);
    }
}

fn ctrl_z_gives_the_terminal_back_until_it_is_continued(client: &Client) {
    let script = r#"set -m; "$0" --lang en --pace 1; echo stopped; read line; fg"#;
    let shell = Client { program: "/bin/sh".into(), folder: crate::common::Scratch::new() };
    let mut terminal =
        shell.launch(&["-c", script, client.program.to_str().unwrap()], (80, 24), &[]);
    terminal.wait_for_text("Press an arrow");
    terminal.press(UP);
    terminal.wait_for("play", |screen| (!screen.contents().contains("Press")).then_some(()));
    terminal.press("\x1a");
    terminal.wait_for_text("stopped");
    wait_until_restored(&terminal);
    terminal.press("\n");
    terminal.wait_for_text("PAUSED");
    assert!(!terminal.has_initial_modes());
    terminal.press(ESC);
    assert!(terminal.wait_for_exit().success());
}

fn it_refuses_what_it_cannot_play(client: &Client) {
    let piped = |args: &[&str]| {
        let home = client.folder.path("");
        run(
            Command::new(&client.program)
                .args(args)
                .envs([("XDG_DATA_HOME", &home), ("HOME", &home)]),
            "",
        )
    };
    piped(&[]).fails_with("terminal");
    piped(&["--maze", &client.folder.file("maze", "%P?%")]).fails_with("line 1, column 3");
    piped(&["--maze", &client.folder.path("missing")]).fails_with("missing");
    piped(&["--maze", "/dev/zero"]).fails_with("over 1048576 bytes");
    piped(&["--seed", "18446744073709551616"]).fails_with("--seed");
    piped(&["--seed=-1"]).fails_with("--seed");
    piped(&["--pace", "0"]).fails_with("--pace");
    piped(&["--difficulty", "insane"]).fails_with("hard");
    piped(&["--unknown"]).fails_with("--unknown");
    assert!(piped(&["--help"]).success().contains("--seed"));
}
