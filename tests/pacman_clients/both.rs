//! What the two clients must both do. Each scenario runs once on each.

use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::client::*;
use crate::common::programs::run;
use crate::common::terminal::Terminal;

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

const RING: &str = "%%%%%%%\n%P...%%\n%.%%.%%\n%.....%\n%%%%%%%";
/// He eats the special fruit and stops; the monster comes, and the one walled in stays dangerous.
const AMBUSH: &str = "%%%%%%%%%%%%%\n%oP.    G%G%%\n%%%%%%%%%%%%%";

/// Waits until another client has taken several steps. Any that were due in the client under test
/// have then had their time, however busy the machine is.
fn let_steps_pass(client: &Client) {
    let maze = client.folder.file("corridor", format!("%P{}%", ".".repeat(250)));
    let mut witness = client.start(&["--maze", &maze], (80, 24), &[]);
    witness.press(RIGHT);
    witness.wait_for("points", |screen| figure(screen, "Score").filter(|&score| score > 3));
}

fn it_opens_on_the_maze_and_waits_for_an_arrow(client: &Client) {
    let terminal = client.start(&["--seed", "3"], (80, 24), &[]);
    let_steps_pass(client);
    let screen = terminal.wait_for_text("Press an arrow");
    let figures = ["Score", "Phase", "Fruit", "Seed"].map(|label| figure(&screen, label).unwrap());
    let fruit = fliperama::maze::Maze::generate(40, 40, 3).unwrap().fruit_count();
    assert_eq!(figures, [0, 1, fruit as u64, 3]);
    assert!(["Arrows", "ENTER", "ESC"].iter().all(|key| screen.contents().contains(key)));

    let written = terminal.bytes().len();
    let_steps_pass(client);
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
    let mut terminal = client.start_on(AMBUSH, "50", &[]);
    let pacman = terminal.wait_for("Pac-Man", |screen| look(screen, "@"));
    terminal.press(LEFT);
    terminal.recall_text("ENDING!");
    let monster = terminal.wait_for("a monster", |screen| look(screen, "M"));
    let is_recolored = |now: &Look| now.color != pacman.color;
    let invincible = terminal.recall("a new colour", |s| look(s, "@").filter(is_recolored));
    let harmless = terminal.recall("a harmless monster", |screen| look(screen, "w"));
    let colors = [pacman, monster, invincible, harmless].map(|look| look.color);
    assert!(
        (0..4).all(|n| colors[n] != vt100::Color::Default && !colors[..n].contains(&colors[n]))
    );

    let mut is_ending = false;
    terminal.recall("his own colour after the warning", |screen| {
        is_ending |= screen.contents().contains("ENDING!");
        look(screen, "@").filter(|&now| is_ending && now == pacman)
    });
}

fn without_color_everything_can_still_be_told_apart(client: &Client) {
    for (variable, value) in [("NO_COLOR", "1"), ("TERM", "vt100"), ("LANG", "C")] {
        let mut terminal = client.start_on(AMBUSH, "50", &[(variable, value)]);
        let pacman = terminal.wait_for("Pac-Man", |screen| look(screen, "@"));
        terminal.press(LEFT);
        terminal.recall("another look", |s| {
            let has_star = s.contents().contains("#@*");
            look(s, "@").filter(|now| now.is_reversed != pacman.is_reversed || has_star)
        });
        let harmless = terminal.recall("a harmless monster", |screen| look(screen, "w"));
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
#[cfg(target_os = "linux")]
fn wakeups(pid: u32) -> u64 {
    let threads = std::fs::read_dir(format!("/proc/{pid}/task")).unwrap();
    let status: String = threads
        .map(|thread| std::fs::read_to_string(thread.unwrap().path().join("status")).unwrap())
        .collect();
    let switches = status.lines().filter(|line| line.contains("ctxt_switches"));
    let total = switches.map(|line| line.split('\t').nth(1).unwrap().parse::<u64>().unwrap()).sum();
    assert!(total > 0, "{status}");
    total
}

fn wait_until_steady<T: PartialEq>(
    client: &Client,
    terminal: &Terminal,
    what: &str,
    measure: impl Fn() -> T,
) {
    terminal.wait_for(&format!("a steady {what}"), |_| {
        let before = measure();
        let_steps_pass(client);
        (measure() == before).then_some(())
    });
}

fn enter_pauses_and_it_idles(client: &Client) {
    let mut terminal = client.start_on(&format!("%P{}%", ".".repeat(250)), "20", &[]);
    terminal.press(RIGHT);
    terminal.wait_for("a point", |screen| figure(screen, "Score").filter(|&score| score > 0));
    terminal.press("\r");
    terminal.wait_for_text("PAUSED");
    terminal.press(LEFT);
    let score = figure(&terminal.screen(), "Score").unwrap();
    wait_until_steady(client, &terminal, "output", || terminal.bytes().len());
    #[cfg(target_os = "linux")]
    wait_until_steady(client, &terminal, "count of wake-ups", || wakeups(terminal.pid()));
    assert_eq!(figure(&terminal.screen(), "Score"), Some(score));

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
    let mut easy = client.start(&["--difficulty", "easy", "--seed=3", "--pace=1"], (80, 44), &[]);
    easy.press(UP);
    easy.wait_for("three monsters", |screen| (find_all(screen, "M").len() == 3).then_some(()));
    let maze = client.folder.file("maze", "%P.%");
    let mut hard = client.start(&["--difficulty=hard", "--maze", &maze], (80, 24), &[]);
    hard.press(RIGHT);
    wait_for_figure(&hard, "Score", 202);
}

fn it_follows_a_resize(client: &Client) {
    let mut terminal = client.start(&["--seed", "3", "--pace", "1"], (80, 24), &[("LANG", "C")]);
    terminal.press(UP);
    wait_for_play(&terminal);
    terminal.resize((100, 50));
    terminal.wait_for("the whole maze, 40 rows of 80 characters", |screen| {
        let text = screen.contents();
        let rows: Vec<_> = text.lines().filter(|row| row.contains('#')).collect();
        (rows.len() == 40 && rows[0].trim() == "#".repeat(80) && !text.contains('^')).then_some(())
    });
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

/// Sends a key, and waits until the client has read it. Only Linux tells; elsewhere it does not wait.
fn press_and_await_read(terminal: &mut Terminal, key: &str) {
    let counters = format!("/proc/{}/io", terminal.pid());
    let bytes_read = || Some(std::fs::read_to_string(&counters).ok()?.lines().next()?.to_owned());
    let before = bytes_read();
    terminal.press(key);
    terminal.wait_for("a read", |_| (before.is_none() || bytes_read() != before).then_some(()));
}

fn a_slow_arrow_is_no_escape(client: &Client) {
    // On a busy machine we can be held up long enough to make a true ESC. That try does not count.
    const TOO_LATE: Duration = Duration::from_millis(50);
    let try_once = || {
        let mut terminal = client.start_on("%P.%", "50", &[]);
        let start = Instant::now();
        press_and_await_read(&mut terminal, ESC);
        press_and_await_read(&mut terminal, "[");
        if start.elapsed() > TOO_LATE {
            return None;
        }
        terminal.press("C");
        Some(terminal.wait_for("an answer", |screen| match figure(screen, "Phase") {
            _ if !screen.alternate_screen() => Some(false),
            phase => (phase == Some(2)).then_some(true),
        }))
    };
    // The client, too, can be kept waiting, which we cannot see. So one failure is allowed.
    let tries: Vec<_> = (0..200).filter_map(|_| try_once()).take(10).collect();
    assert!(tries.iter().filter(|&&is_understood| is_understood).count() >= 9, "{tries:?}");
}

fn every_way_out_restores_the_terminal(client: &Client) {
    // A program that a signal ends must die by it, so that its parent knows.
    for (keys, signal, death) in [
        (ESC, None, None),
        ("\r\x1b", None, None),
        ("\x03", None, (!client.is_rust()).then_some("Interrupt")),
        (RIGHT, Some("TERM"), Some("Terminated")),
        ("", Some("HUP"), Some("Hangup")),
    ] {
        let mut terminal = client.start_on(RING, "8", &[]);
        assert!(!terminal.has_initial_modes() && terminal.screen().alternate_screen());
        terminal.press(keys);
        signal.inspect(|name| terminal.signal(name));
        let status = terminal.wait_for_exit();
        match death {
            Some(name) => assert!(status.signal().is_some_and(|it| it.contains(name)), "{status}"),
            None => assert!(status.success(), "{keys:?}: {status}"),
        }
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
    wait_for_play(&terminal);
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
                .arg("--lang=en")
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
