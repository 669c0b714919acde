//! A bot is blamed for what it did, in the same way in every run, and never for a note.

use fliperama::pacman::Game;
use fliperama::record::Recorder;
use serde_json::Value;

use crate::common::Scratch;
use crate::common::programs::Finished;
use crate::{json_lines, read, run};

const SHORT: &str = "--seed 1 --max-steps 4 --move-timeout 30000 --json";
const LOOP: &str = "while read view; do echo L; done";

fn play(flags: &str, command: &str) -> Finished {
    run("pacman-sim", flags, &["--bot-name=bot", "--bot-command", command])
}

fn game(command: &str) -> Value {
    json_lines(&play(SHORT, command).success()).remove(0)
}

#[test]
fn keys_that_are_left_over_are_a_forfeit_whenever_they_come() {
    for (keys, bot) in [
        (".LLL", format!("echo .; {LOOP}")),
        (".LLL", "echo .; while read view; do sleep 0.05; echo L; done".into()),
        ("LLLL", "while read view; do printf 'L\\nL\\n'; done".into()),
        ("LLLL", format!("{LOOP}; echo game over; echo 'r {{}}'")),
        ("RRRR", "yes R".into()),
    ] {
        let mut expected = json_lines(&run("pacman-sim", SHORT, &["--moves", keys]).success());
        expected[0]["forfeit"] =
            "it wrote more than one line a step: keys were left over at the end".into();
        expected[0]["ending"] = "forfeited".into();
        assert_eq!(game(&bot), expected[0], "{bot}");
    }
}

#[test]
fn early_answers_a_byte_order_mark_and_text_after_the_game_are_harmless() {
    for bot in [
        format!("printf '\\357\\273\\277'; {LOOP}"),
        format!("{LOOP}; echo game over; echo; echo R = 12 points; exit 1"),
        format!("{LOOP}; yes game over"),
        "printf 'L\\nL\\nL\\nL'".into(),
    ] {
        assert_eq!(game(&bot), game(LOOP), "{bot}");
    }
}

#[test]
fn a_slow_bot_on_a_large_maze_is_too_slow() {
    let flags = "--seed 1 --width 256 --height 256 --move-timeout 100 --spare-time 0 --json";
    let finished = play(flags, &format!("sleep 600; {LOOP}"));
    assert!(finished.stderr.contains("flush"), "{finished:?}");
    assert_eq!(json_lines(&finished.success())[0]["forfeit"], "it did not answer within 100 ms");
}

#[test]
fn the_time_limits_can_be_turned_off() {
    let flags = "--seed 1 --max-steps 4 --move-timeout 1 --spare-time 0 --no-timeout --json";
    assert_eq!(json_lines(&play(flags, &format!("sleep 0.3; {LOOP}")).success())[0], game(LOOP));
}

#[test]
fn each_distinct_crash_is_shown_once() {
    let scratch = Scratch::new();
    let count = scratch.path("count");
    let crash = r#"seq 100 130; echo "TypeError: no tile $$"; echo "    at $place"; echo; echo Node.js v20"#;
    let place = format!("[ $(wc -l < '{count}') -eq 3 ] && place=turn || place=choose");
    let bot = format!("echo >> '{count}'; {place}; exec >&2; {crash}; exit 1");
    let Finished { stdout, stderr, .. } = play(&format!("{SHORT} --games 4 --threads 1"), &bot);
    let times = |text| stderr.matches(text).count();
    assert_eq!([times("TypeError"), times("at choose"), times("at turn")], [2, 1, 1], "{stderr}");
    assert_eq!([times("  | "), times("as on seed 1\n"), times("forfeits")], [40, 2, 4], "{stderr}");
    assert_eq!(stdout.matches("last error: \\\"TypeError: no tile").count(), 4);
}

#[test]
fn an_error_above_a_long_list_of_calls_is_still_shown() {
    let bot =
        "exec >&2; echo java.lang.StackOverflowError; yes '\tat Bot.search' | head -1024; exit 1";
    assert!(play(SHORT, bot).stderr.contains("  | java.lang.StackOverflowError\n  | ...\n"));
}

#[test]
fn a_forfeit_follows_the_language_but_not_in_json() {
    let finished = play(&format!("{SHORT} --lang pt"), "echo left");
    assert!(finished.stderr.contains("no passo 1: ele respondeu \"left\""), "{finished:?}");
    assert_eq!(json_lines(&finished.success())[0], game("echo left"));
}

#[test]
fn a_bad_note_is_dropped_with_one_warning_and_the_good_ones_are_kept() {
    let scratch = Scratch::new();
    let folder = scratch.path("games");
    let long = r#"printf 'L {"say":"'; head -c 300000 /dev/zero | tr '\0' a; echo '"}'"#;
    let bot = format!(
        r#"read v; printf 'L {{"say":"a\347\343o"}}\n'; read v; echo 'L {{oops'; read v; {long}; {LOOP}"#
    );
    let finished = play(&format!("{SHORT} --games 3 --record-dir {folder}"), &bot);
    assert!(finished.stderr.contains("dropped on seed 1 at step 2: the note is malformed"));
    assert_eq!(finished.stderr.lines().count(), 1);
    assert_eq!(json_lines(&finished.success())[0], game(LOOP));
    let record = Recorder::<Game>::from_json(read(&format!("{folder}/1-bot-seed3.json"))).unwrap();
    let said = Vec::from_iter(record.notes().map(|(steps, note)| (steps, note.say().to_owned())));
    assert_eq!(said, [(0, "ação".into())]);
}

#[test]
fn the_record_of_a_python_crash_has_the_file_and_the_line() {
    if !crate::common::c::has("Python", "python3 -c ''") {
        return;
    }
    let scratch = Scratch::new();
    let bot = scratch.file("ana.py", "import json\ninput()\njson.loads('oops')\n");
    let path = scratch.path("game.json");
    play(&format!("{SHORT} --record {path}"), &format!("python3 '{bot}'")).success();
    let record = Recorder::<Game>::from_json(read(&path)).unwrap();
    let forfeit = record.forfeit().unwrap();
    let cause = forfeit.to_string();
    assert!(cause.contains("JSONDecodeError") && cause.ends_with("(ana.py, line 3)"), "{cause}");
    assert!(forfeit.errors().iter().any(|line| line.contains("json.loads('oops')")));
}
