//! The C client's `--record`. `job_control.rs` ends it by every signal.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use fliperama::pacman::{Config, Game};
use fliperama::record::Recorder;

use crate::client::*;
use crate::common::programs::run;
use crate::common::terminal::Terminal;

/// Going right eats one fruit, and ends at the monster.
const DOOM: &str = "%P.  G.%";

fn start(client: &Client, record: &str) -> Terminal {
    let maze = client.folder.file("maze", DOOM);
    client.start(&["--maze", &maze, "--seed=5", "--pace=100", "--record", record], (200, 24), &[])
}

fn lose(terminal: &mut Terminal) {
    terminal.wait_for_text("Press an arrow");
    terminal.press(RIGHT);
    terminal.wait_for_text("GAME OVER");
}

fn quit(mut terminal: Terminal, farewell: &str) {
    terminal.press(ESC);
    assert!(terminal.wait_for_exit().success());
    terminal.wait_for_text(farewell);
}

fn seed_in(path: &str) -> u64 {
    Recorder::<Game>::from_json(fs::read(path).unwrap()).unwrap().seed()
}

fn older_record() -> String {
    Recorder::<Game>::new(Config::default(), 99).to_json().unwrap()
}

fn names_in(client: &Client) -> Vec<String> {
    let entries = fs::read_dir(client.folder.path("")).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn each_game_is_saved_as_it_ends_and_later_ones_take_free_names() {
    let Some(client) = Client::c() else { return };
    let (record, taken) = (client.folder.path("a.json"), client.folder.file("a-2.json", "mine"));
    let mut terminal = start(&client, &record);
    lose(&mut terminal);
    assert!(Recorder::<Game>::from_json(fs::read(&record).unwrap()).unwrap().game().is_over());
    terminal.press("\r");
    lose(&mut terminal);
    terminal.press("\r");
    terminal.wait_for_text("Press an arrow");
    quit(terminal, "2 games saved, the last in");
    assert_eq!([seed_in(&record), seed_in(&client.folder.path("a-3.json"))], [5, 6]);
    assert_eq!(fs::read_to_string(taken).unwrap(), "mine");
    assert_eq!(names_in(&client), ["a-2.json", "a-3.json", "a.json", "maze"]);
}

#[test]
fn an_older_record_is_replaced_through_a_link_but_only_by_a_game_with_moves() {
    let Some(client) = Client::c() else { return };
    let (record, link) = (client.folder.file("old", older_record()), client.folder.path("link"));
    fs::set_permissions(&record, fs::Permissions::from_mode(0o600)).unwrap();
    symlink("old", &link).unwrap();
    quit(start(&client, &link), "Nobody moved");
    assert_eq!(seed_in(&record), 99);

    let mut terminal = start(&client, &link);
    lose(&mut terminal);
    quit(terminal, "Game saved in");
    assert_eq!(seed_in(&record), 5);
    assert_eq!(fs::metadata(&record).unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(names_in(&client), ["link", "maze", "old"]);
}

#[test]
fn a_file_that_appears_during_the_game_is_kept() {
    let Some(client) = Client::c() else { return };
    let mut terminal = start(&client, &client.folder.path("game"));
    let notes = client.folder.file("game", "notes");
    lose(&mut terminal);
    quit(terminal, "game-2");
    assert_eq!(fs::read_to_string(notes).unwrap(), "notes");
    assert_eq!(seed_in(&client.folder.path("game-2")), 5);
}

#[test]
fn what_cannot_take_a_record_is_refused_before_play() {
    let Some(client) = Client::c() else { return };
    let (source, locked) =
        (client.folder.file("a.c", "int x;"), client.folder.file("locked", older_record()));
    fs::set_permissions(&locked, fs::Permissions::from_mode(0o444)).unwrap();
    for (path, portuguese, english) in [
        (&*source, "não é uma gravação", "is not a record"),
        ("/dev/null", "não é uma gravação", "is not a record"),
        (&client.folder.path(""), "não é uma gravação", "is not a record"),
        (&locked, "falta permissão", "Permission denied"),
        (&client.folder.path("no/such"), "a pasta não existe", "No such file"),
        (&client.folder.path(&"n".repeat(300)), "longo demais", "too long"),
        (&client.folder.path("fine"), "sem terminal", "no terminal"),
    ] {
        for (lang, text) in [("--lang=pt", portuguese), ("--lang=en", english)] {
            run(Command::new(&client.program).args(["--record", path, lang]), "").fails_with(text);
        }
    }
    assert_eq!((fs::read_to_string(source).unwrap(), seed_in(&locked)), ("int x;".into(), 99));
    assert_eq!(names_in(&client), ["a.c", "locked"]);
}

#[test]
fn a_full_disk_is_reported_and_leaves_the_older_record() {
    let Some(client) = Client::c() else { return };
    let (record, maze) = (client.folder.file("old", older_record()), client.folder.file("m", DOOM));
    let script = r#"ulimit -f 0; exec "$0" --lang=en --pace=100 --maze "$1" --record "$2""#;
    let args = ["-c", script, client.program.to_str().unwrap(), &maze, &record];
    let mut terminal = Terminal::start("/bin/sh", &args, (200, 24), &[]);
    terminal.wait_for_text("Press an arrow");
    terminal.press(RIGHT);
    assert_eq!(terminal.wait_for_exit().exit_code(), 1);
    terminal.wait_for_text("cannot write the record");
    wait_until_restored(&terminal);
    assert_eq!((seed_in(&record), names_in(&client)), (99, vec!["m".into(), "old".into()]));
}

#[test]
fn an_older_game_with_moves_goes_to_a_numbered_name() {
    let Some(client) = Client::c() else { return };
    let older = include_str!("../records/pacman.json");
    let path = client.folder.file("game.json", older);
    let mut terminal = start(&client, &path);
    lose(&mut terminal);
    quit(terminal, "game-2.json");
    assert_eq!(seed_in(&path), 5);
    assert_eq!(fs::read_to_string(client.folder.path("game-2.json")).unwrap(), older);
}
