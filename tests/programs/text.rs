//! Files as people save them, and users' text on its way to a terminal.

use crate::common::Scratch;
use crate::common::programs::run_program;
use crate::{json_lines, run};

/// The text in UTF-8, with and without a byte-order mark, and in both kinds of UTF-16.
fn unicode_forms(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    [text.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

fn player_name(answers: impl AsRef<[u8]>) -> String {
    let output = run_program("vinte-um", &["--json"], answers).success();
    json_lines(output.lines().last().unwrap())[0]["nome"].as_str().unwrap().to_owned()
}

#[test]
fn a_maze_reads_the_same_in_every_encoding() {
    let scratch = Scratch::new();
    let pasted = "%%%%%%\n%P\u{a0}.M%\n%%%%%%\n";
    let windows_1252 = pasted.chars().map(|letter| letter as u8).collect();
    for bytes in unicode_forms(pasted).into_iter().chain([windows_1252]) {
        let path = scratch.file("maze.lay", bytes);
        assert_eq!(run("maze", "--check", &[&path]).success(), "%%%%%%\n%P .G%\n%%%%%%\n");
        let played = run("pacman-sim", "--seed 1 --moves R --maze", &[&path]).success();
        assert_eq!(played, "seed 1: score 0, phase 1, steps 1\n");
    }
}

#[test]
fn a_capture_layout_is_explained() {
    let scratch = Scratch::new();
    let path = scratch.file("teams.lay", "%%%%%%%\n%1...2%\n%3...4%\n%%%%%%%\n");
    run("maze", "--check", &[&path]).fails_with("digits are players");
}

#[test]
fn a_record_reads_the_same_in_every_encoding_and_may_be_replaced() {
    let scratch = Scratch::new();
    for bytes in unicode_forms(include_str!("../records/pacman.json")) {
        let path = scratch.file("game.json", bytes);
        assert_eq!(json_lines(&run("replay", "--json", &[&path]).success())[0]["score"], 146);
        run("pacman-sim", "--moves L --record", &[&path]).success();
    }
}

#[test]
fn answers_read_the_same_in_every_encoding() {
    let answers = "Conceição D’Ávila\n50\n10\nd\nnão\n";
    let windows_1252 = b"Concei\xe7\xe3o D\x92\xc1vila\n50\n10\nd\nn\xe3o\n".to_vec();
    let play = |bytes: &[u8]| run_program("vinte-um", &["--seed", "1", "--json"], bytes).success();
    let expected = play(answers.as_bytes());
    assert!(expected.contains(r#"{"nome":"Conceição D’Ávila","deposito":5000,"saldo":4000"#));
    let [old_mac, converted_twice] = ["\r", "\r\r\n"].map(|end| answers.replace('\n', end).into());
    for bytes in unicode_forms(answers).into_iter().chain([windows_1252, old_mac, converted_twice])
    {
        assert_eq!(play(&bytes), expected);
    }
}

#[test]
fn editing_keys_in_a_line_are_ignored_whole() {
    assert_eq!(player_name("Jo\x1b[1;5Cao\x1b[D\x1bOD\x1b[3~\x1b[[A\n"), "Joao");
}

#[test]
fn a_name_that_shows_nothing_is_asked_for_again() {
    let blanks = "\u{200b}\n\u{a0}\u{2060}\n\u{3164}\n\u{2800}\n\u{301}\n\u{ad}\n\x1b[A\n";
    assert_eq!(player_name(format!("{blanks}李\n")), "李");
}

#[cfg(unix)]
#[test]
fn a_file_name_cannot_steer_the_terminal() {
    let scratch = Scratch::new();
    let name = "a\x1b[2Jb\u{9b}c\u{202e}d\r";
    let (missing, junk) = (scratch.path(&format!("no/{name}")), scratch.file(name, "junk"));
    let mut outputs = Vec::new();
    for (program, flags) in [
        ("maze", "--check"),
        ("replay", ""),
        ("replay", "--info"),
        ("pacman-sim", "--maze"),
        ("pacman-sim", "--record"),
        ("pacman", "--maze"),
        ("pacman", "--record"),
        ("vinte-um", "--record"),
        ("board-game", "--record"),
    ] {
        outputs.extend([&missing, &junk].map(|path| run(program, flags, &[path])));
        // As an argument that the program does not expect.
        outputs.push(run(program, "--seed", &[&junk]));
    }
    outputs.push(run("pacman-sim", "--record-dir", &[&junk]));
    let saved = format!("{junk}.json");
    outputs.push(run("board-game", "--squares 10 --players 2 --rounds 1 --record", &[&saved]));
    assert!(outputs.last().unwrap().stdout.contains(r"a\u{1b}[2Jb\u{9b}c\u{202e}d\r.json"));
    for output in outputs {
        let text = output.stdout + &output.stderr;
        assert!(
            !text.is_empty() && !text.contains(['\x1b', '\u{9b}', '\u{202e}', '\r']),
            "{text:?}"
        );
    }
}
