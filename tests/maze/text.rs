//! The text format: what it takes, and what it refuses.

use fliperama::maze::{FaultKind as Kind, Maze};
use proptest::prelude::*;

use crate::common::seeded;

const TIDY: &str = "%%%%%%%\n%P.%.o%\n  .G.  \n%%%%%%%";

#[track_caller]
fn reads_as(text: &str, tidy: &str) {
    assert_eq!(text.parse::<Maze>().unwrap().to_string(), tidy, "{text:?}");
}

#[track_caller]
fn is_refused(text: &str, kind: Kind, place: Option<(usize, usize)>, message: &str) {
    let error = text.parse::<Maze>().unwrap_err();
    assert_eq!((error.kind(), error.line().zip(error.column())), (kind, place));
    assert!(error.to_string().contains(message), "{error}");
}

#[test]
fn the_forms_in_which_people_save_a_maze_are_read() {
    let each_line = |edit: fn(&str) -> String| TIDY.lines().map(edit).collect::<String>();
    for text in [
        TIDY.to_owned(),
        format!("\u{feff}{TIDY}\n"),
        format!("\n  \r\n{TIDY}\n\n \t\n"),
        TIDY.replace('%', "#").replace('P', "@"),
        TIDY.to_lowercase(),
        TIDY.to_uppercase(),
        TIDY.replace('G', "1"),
        TIDY.replace('G', "4"),
        TIDY.replace('G', "M"),
        TIDY.replace('G', "m"),
        TIDY.replace(' ', "\u{a0}"),
        TIDY.replace(' ', "\u{202f}"),
        each_line(|line| format!("\u{a0} \u{a0}{line}\u{a0}\n")),
        format!("{TIDY}%%"),
        format!("%{TIDY}"),
        each_line(|line| format!("{line}\r\n")),
        each_line(|line| format!("{line}\r")),
        each_line(|line| format!("{line}  \n")),
        each_line(|line| format!("{line}\t\n")),
        each_line(|line| format!("    {line}\n")),
        each_line(|line| format!("\t{line}\n")),
        each_line(|line| format!("{}\n", line.trim_end())),
        "\u{feff}\r\n".to_owned() + &each_line(|line| format!("  {}\r\n", line.trim_end())),
    ] {
        reads_as(&text, TIDY);
    }
}

#[test]
fn trimmed_tunnels_do_not_outvote_the_walls() {
    reads_as("%%%%\n P.\n ..\n...\n%%%%", "%%%%\n P. \n .. \n... \n%%%%");
}

#[test]
fn spaces_that_reach_the_edge_are_floor() {
    reads_as("P..\n%% \n...", "P..\n%% \n...");
    reads_as("%%%%%\n%P.    \n%%%%%", "%%%%%\n%P.  \n%%%%%");
}

#[test]
fn walled_in_floor_and_monsters_are_fine() {
    let text = "%%%%%%%\n%P.% G%\n%%%%%%%";
    reads_as(text, text);
}

#[test]
fn a_fault_is_named_with_its_place() {
    is_refused(
        "%%%%%\n%P.%\n%%%%%",
        Kind::ShortRow(5),
        Some((2, 5)),
        "line 2, column 5: the row is too short",
    );
    is_refused("%%%%\n%P..%\n%%%%%", Kind::ShortRow(5), Some((1, 5)), "5 wide");
    is_refused("%%%%%%\n P.\n%%%%%%", Kind::ShortRow(6), Some((2, 4)), "too short");
    is_refused("%%%%\n%P.%\n\n%%%%", Kind::ShortRow(4), Some((3, 1)), "too short");
    is_refused("%%%%\n%P..%\n%%%%", Kind::LongRow(4), Some((2, 5)), "too long");
    is_refused("\n  %%%%\n  %Pé%", Kind::UnknownCharacter('é'), Some((3, 5)), "'é'");
    is_refused("%P\t.%", Kind::UnknownCharacter('\t'), Some((1, 3)), r"'\t'");
    is_refused("%P5.%", Kind::UnknownCharacter('5'), Some((1, 3)), "unknown");
    is_refused("%P.@%", Kind::SeveralPacmen, Some((1, 4)), "second");
    is_refused("%P.%o%", Kind::UnreachableFruit, Some((1, 5)), "reach");
    is_refused("%..%", Kind::NoPacman, None, "no Pac-Man");
    is_refused("%PG%", Kind::NoFruit, None, "no fruit");
    is_refused(" \n\r\n", Kind::Empty, None, "empty");
}

#[test]
fn a_capture_layout_gets_a_hint() {
    is_refused(
        "%1.3%4.2%",
        Kind::NoPacman,
        None,
        "the digits are players, and one of them must become P",
    );
    assert_eq!("%G.%".parse::<Maze>().unwrap_err().to_string(), "the maze has no Pac-Man (P)");
}

#[test]
fn the_limits_are_exact() {
    let (wide, tall) = (format!("P{}", ".".repeat(255)), format!("P{}", "\n.".repeat(255)));
    reads_as(&wide, &wide);
    reads_as(&tall, &tall);
    is_refused(&format!("{wide}."), Kind::TooManyColumns, Some((1, 257)), "256 columns");
    is_refused(&format!("P.\n%{}", ".".repeat(256)), Kind::TooManyColumns, Some((2, 257)), "256");
    is_refused(&format!("{tall}\n."), Kind::TooManyRows, Some((257, 1)), "256 rows");

    let longest = format!("P.{}", "\n".repeat(Maze::MAX_TEXT_BYTES - 2));
    reads_as(&longest, "P.");
    is_refused(&format!("{longest}\n"), Kind::TextTooLong, None, "1048576 bytes");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_generated_maze_reads_back_equal(width in 15..140_usize, height in 15..50_usize, seed: u64) {
        let maze = Maze::generate(width, height, seed).unwrap();
        let trimmed: String = maze.to_string().lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
        prop_assert_eq!(maze.to_string().parse(), Ok(maze.clone()));
        prop_assert_eq!(trimmed.parse(), Ok(maze));
    }
}
