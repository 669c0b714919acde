//! Finding out in `replay` why a game was lost.

use fliperama::maze::Direction;
use fliperama::pacman::{Config, Game};
use fliperama::record::{Bot, Forfeit, Recorder};

use crate::common::terminal::Terminal;
use crate::common::{Scratch, project};
use crate::{json_lines, read, run};

const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";

/// He walks into the monster in steps 6 and 12, and the bot forfeits after step 14.
fn lost_game(scratch: &Scratch) -> String {
    let maze = "%%%%%%%%%%%%\n%P     G  .%\n%%%%%%%%%%%%".parse().unwrap();
    let config = Config::default().with_maze(maze).with_monster_speed(1).unwrap();
    let mut record = Recorder::<Game>::new(config.with_lives(3).unwrap(), 1);
    record.set_bot(Bot::new("Zé\n\x1b[2J"));
    for step in 0..14 {
        let marks =
            r#"[{"x":9,"y":1,"color":"red","text":"0.8"},{"x":99,"y":99,"text":"\u001bc"}]"#;
        let note = format!(r#"{{"say":"idea {step} \u001b[2J","path":[[8,1]],"marks":{marks}}}"#);
        record.add_note(&note.parse().unwrap()).unwrap();
        record.step(Some(Direction::Right));
    }
    record.set_forfeit(Forfeit::new("ele terminou", "it ended"));
    scratch.file("game.json", record.to_json().unwrap())
}

#[test]
fn a_pipe_gets_the_notes_the_captors_and_the_forfeit_as_text() {
    let scratch = Scratch::new();
    let path = lost_game(&scratch);
    let text = run("replay", "--lang en", &[&path]).success();
    let lines = Vec::from_iter(text.lines().filter(|line| !line.starts_with("  ")));
    let expected = [
        "%%%%%%%%%%%%",
        "%  @   M+*.%",
        "%%%%%%%%%%%%",
        r"Bot: Zé\n\u{1b}[2J",
        r"Step 5, note: idea 5 \u{1b}[2J",
        "Step 6: Caught by Chaser at (7, 1)",
        r"Step 11, note: idea 11 \u{1b}[2J",
        "Step 12: Caught by Chaser at (7, 1)",
        r"Step 13, note: idea 13 \u{1b}[2J",
        "The bot forfeited: it ended",
        "seed 1: score 0, phase 1, steps 14",
    ];
    assert_eq!(lines, expected);
    assert!(text.contains("  + 8,1\n  * 9,1 red 0.8\n") && !text.contains('\x1b'));
    assert!(run("replay", "", &[&path]).success().contains("W.O.: ele terminou"));

    let early = run("replay", "--lang en --step 3", &[&path]).success();
    assert!(early.contains("%   @  M+*.%") && early.contains("idea 3"), "{early}");
    assert!(!early.contains("Caught") && !early.contains("forfeit"), "{early}");

    let info = &json_lines(&run("replay", "--info", &[&path]).success())[0];
    assert!(info["end"]["forfeit"] == "it ended" && info["bot"]["name"] == "Zé\n\x1b[2J");
}

#[test]
fn view_prints_the_very_line_that_the_bot_got() {
    let scratch = Scratch::new();
    let [log, path] = ["log", "game.json"].map(|name| scratch.path(name));
    let bot = format!("while read -r view; do echo \"$view\" >> '{log}'; echo L; done");
    let flags = "--seed 1 --max-steps 9 --move-timeout 30000 --bot-command";
    run("pacman-sim", flags, &[&bot, "--record", &path]).success();
    let views = (0..9).map(|step| run("replay", &format!("--view {step}"), &[&path]).success());
    assert_eq!(views.collect::<String>(), read(&log));
    run("replay", "--lang en --view 10", &[&path]).fails_with("from step 0 to step 9");
}

#[test]
fn pacman_goes_back_to_a_step_and_to_each_capture() {
    let scratch = Scratch::new();
    let args = [&lost_game(&scratch), "--lang=en", "--step=2"];
    let mut terminal = Terminal::start_program("replay", &args, (80, 24), &[]);
    for (keys, step, text) in [
        ("", " 2", "idea 2 "),
        (LEFT, " 1", "0.8"),
        ("n", " 5", "The Chaser catches him in the next step"),
        (RIGHT, " 6", "Caught by M Chaser"),
        ("n", "11", "idea 11 "),
        ("n", "11", "no other capture"),
        ("p", " 5", "idea 5 "),
        ("10", " 5", "Step? 10_"),
        ("\r", "10", "idea 10 "),
        ("g99999999999999999999999\r", "14", "The bot forfeited: it ended"),
        (LEFT, "13", "idea 13 "),
    ] {
        terminal.press(keys);
        let step = format!("Step {step}/14");
        let shows = |screen: String| screen.contains(&step) && screen.contains(text);
        terminal.wait_for(text, |screen| shows(screen.contents()).then_some(()));
    }
    assert!(terminal.screen().contents().contains(r"idea 13 \u{1b}[2J"));
}

#[test]
fn the_smallest_window_shows_a_note_and_a_long_forfeit() {
    let scratch = Scratch::new();
    let record = read(&lost_game(&scratch)).replace("ele terminou", &"erro ".repeat(99));
    let args = [&*scratch.file("long.json", record), "--step=14"];
    let terminal = Terminal::start_program("replay", &args, (40, 14), &[]);
    for text in ["idea 13", "W.O.: erro", "FIM DA GRAVAÇÃO"] {
        terminal.wait_for_text(text);
    }
}

#[test]
fn the_games_of_turns_go_to_and_fro_too() {
    for (game, news) in [("vinte_um", "Your bet"), ("board_game", "rolled")] {
        let path = project(&format!("tests/records/{game}.json"));
        let path = path.to_str().unwrap();
        let mut terminal = Terminal::start_program("replay", &[path, "--lang=en"], (80, 24), &[]);
        let start = terminal.wait_for_text("Step 0/").contents();
        assert!(!start.contains(news), "{start}");
        terminal.press("2\r");
        terminal.wait_for_text("Step 2/");
        terminal.press(LEFT);
        terminal.wait_for_text("Step 1/");
        terminal.wait_for_text(news);
        terminal.press("\x1b");
        assert!(terminal.wait_for_exit().success());

        let [whole, part] =
            ["", "--step 1"].map(|flag| run("replay", flag, &[path, "--lang=en"]).success());
        assert!(part.contains(news) && part.len() < whole.len(), "{part}");
        assert_eq!(json_lines(&run("replay", "--view 1", &[path]).success())[0]["over"], false);
    }
}
