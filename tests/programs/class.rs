//! `pacman-sim --class`: a course's download as a tournament.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Read, Write};

use fliperama::pacman::Game;
use fliperama::record::Recorder;
use serde_json::{Value, json};

use crate::common::Scratch;
use crate::common::c::has;
use crate::common::programs::{self, Finished, command_for};
use crate::web::content;
use crate::{arguments, json_lines, read};

/// In two steps to the right Pac-Man eats two fruits, and in two to the left he eats one.
const MAZE: &str = "%%%%%%%%\n%. P...%\n%%%%%%%%";
const GAMES: &str = "--seed 1 --games 2 --max-steps 2 --maze maze --move-timeout 30000";
const RIGHT: &str = "import sys\nfor line in sys.stdin:\n    print('R', flush=True)\n";
const LEFT: &str = "import sys\nfor line in sys.stdin:\n    print('L', flush=True)\n";
const C_MAIN: &str = r#"#include <stdio.h>
#include "Choice.h"
int main(void) {
    char line[4096];
    while (fgets(line, sizeof line, stdin)) { printf("%c\n", choose()); fflush(stdout); }
}"#;
const C_CHOICE: &str =
    "#include <stdio.h>\nint choose(void) { return fgetc(fopen(\"key\", \"r\")); }";

fn has_python() -> bool {
    has("Python", "python3 -c ''")
}

fn class_of(files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    scratch.file("maze", MAZE);
    for (name, text) in files {
        add(&scratch, name, text);
    }
    scratch
}

fn add(scratch: &Scratch, name: &str, contents: impl AsRef<[u8]>) {
    let path = std::path::PathBuf::from(scratch.path(&format!("class/{name}")));
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn command(scratch: &Scratch, flags: &str) -> std::process::Command {
    let mut command = command_for("pacman-sim");
    command.current_dir(scratch.path("")).args(arguments(GAMES, &[])).args(arguments(flags, &[]));
    command
}

fn play(scratch: &Scratch, flags: &str) -> Finished {
    programs::run(&mut command(scratch, flags), "")
}

/// Each student's mean score, or else the reason for having none.
fn results(table: &str) -> Value {
    let result = |row: Value| {
        let key = if row["reason"].is_null() { "mean_score" } else { "reason" };
        (row["bot"].as_str().unwrap().to_owned(), row[key].clone())
    };
    Value::Object(json_lines(table).into_iter().map(result).collect())
}

fn feedback(scratch: &Scratch) -> BTreeMap<String, String> {
    let file = fs::File::open(scratch.path("out/feedback.zip")).unwrap();
    let mut zip = zip::ZipArchive::new(file).unwrap();
    let mut files = BTreeMap::new();
    for index in 0..zip.len() {
        let mut file = zip.by_index(index).unwrap();
        let mut text = String::new();
        file.read_to_string(&mut text).unwrap();
        files.insert(file.name().to_owned(), text);
    }
    files
}

#[test]
fn bots_in_c_and_java_play_with_their_helpers_and_data_beside_other_bots() {
    if !has("a C compiler", "cc --version") || !has("a Java compiler", "javac -version") {
        return;
    }
    let java = "package br.ufx; public class Agent { public static void main(String[] args) throws Exception {
        var input = new java.util.Scanner(System.in);
        while (input.hasNextLine()) { input.nextLine(); System.out.println(Choice.key()); } } }";
    let choice = "package br.ufx; class Choice { static char key() throws Exception {
        return (char) new java.io.FileReader(\"data/key\").read(); } }";
    let scratch = class_of(&[
        ("Ana/solucao/play.c", C_MAIN),
        ("Ana/solucao/choice.h", "int choose(void);"),
        ("Ana/solucao/choice.c", C_CHOICE),
        ("Ana/solucao/try.c", "int main(void) { return 0; }"),
        ("Ana/solucao/key", "R"),
        ("Bia/src/br/ufx/Agent.java", java),
        ("Bia/src/br/ufx/Choice.java", choice),
        ("Bia/data/key", "L"),
        ("Caio/bot.c", "int main(void) { return 0 }"),
    ]);
    let mut sim =
        command(&scratch, "--class class --json --bot still --bot-name mine --bot-command");
    let table = programs::run(sim.arg("while read view; do echo R; done"), "").success();
    let mut results = results(&table);
    assert!(results["Caio"].take().as_str().unwrap().starts_with("compile error: ./bot.c:1:"));
    assert_eq!(results, json!({"Ana": 2.0, "Bia": 1.0, "Caio": null, "still": 0.0, "mine": 2.0}));
}

#[test]
fn the_bot_is_found_in_a_students_mess_or_the_reason_is_given() {
    if !has_python() {
        return;
    }
    let protocol = "import sys\nsys.setrecursionlimit(9999)\ndef loop(key):\n    for line in sys.stdin: print(key, flush=True)";
    let scratch = class_of(&[
        ("helper/run.py", "from lib import protocol\nprotocol.loop('R')"),
        ("helper/lib/protocol.py", protocol),
        ("helper/scratch.py", "def broken(:"),
        ("tested/agent.py", RIGHT),
        ("tested/test_agent.py", LEFT),
        ("tested/old/agent.py", LEFT),
        ("named/Bot.py", RIGHT),
        ("named/greedy.py", LEFT),
        ("vpl/2026-03-04-10-00-00/bot.py", LEFT),
        ("vpl/2026-03-05-09-00-00/last.py", RIGHT),
        ("venv/player.py", RIGHT),
        ("venv/env/pyvenv.cfg", ""),
        ("venv/env/lib/python3/site-packages/pip/main.py", LEFT),
        ("two/astar.py", RIGHT),
        ("two/greedy.py", LEFT),
        ("syntax/bot.py", "for line in"),
        ("empty/report.pdf", ""),
        ("blank/bot.py", "\n"),
        ("rar/work.rar", "Rar!"),
    ]);
    add(&scratch, "notepad/bot.py", [b"# dire\xe7\xe3o\r\n", RIGHT.as_bytes()].concat());
    let opens_model =
        format!("import zipfile\nzipfile.ZipFile('model.zip').read('weights')\n{RIGHT}");
    let model = zipped(&[("weights", b"1")]);
    let work = zipped(&[("a/bot.py", opens_model.as_bytes()), ("a/model.zip", &model)]);
    add(&scratch, "zipped/work.zip", work);

    let finished = play(&scratch, "--class class --json");
    assert!(finished.stderr.contains("named: the bot is taken to be Bot.py, and not greedy.py"));
    let results = results(&finished.success());
    for student in ["helper", "tested", "named", "vpl", "venv", "notepad", "zipped"] {
        assert_eq!(results[student], 2.0, "{student}");
    }
    for (student, reason) in [
        ("two", "cannot tell which file is the bot: astar.py, greedy.py"),
        ("syntax", "SyntaxError"),
        ("empty", "no file of C, Java or Python"),
        ("blank", "the files are empty"),
        ("rar", "cannot open work.rar"),
    ] {
        assert!(results[student].as_str().unwrap().contains(reason), "{}", results[student]);
    }
}

#[test]
fn each_game_starts_from_a_fresh_copy_and_with_one_order_of_sets() {
    if !has_python() {
        return;
    }
    let forgetful = "import sys\nkey = open('key').read()\nopen('key', 'w').write('L')\n\
                     for line in sys.stdin: print(key, flush=True)";
    let hashing = format!("import sys\nassert not sys.flags.hash_randomization\n{RIGHT}");
    let scratch =
        class_of(&[("Ana/bot.py", forgetful), ("Ana/key", "R"), ("Bia/bot.py", &hashing)]);
    let table = play(&scratch, "--class class --json --threads 1").success();
    assert_eq!(results(&table), json!({"Ana": 2.0, "Bia": 2.0}));
    assert_eq!(read(&scratch.path("class/Ana/key")), "R");
}

#[test]
fn a_bot_is_confined_unless_the_teacher_says_otherwise() {
    if !has_python() {
        return;
    }
    let scratch = class_of(&[("Ana/bot.py", RIGHT)]);
    let reads = format!("exec(open({:?}).read())", scratch.path("class/Ana/bot.py"));
    let writes = format!("open({:?}, 'w')\n{RIGHT}", scratch.path("log"));
    add(&scratch, "reads/bot.py", reads);
    add(&scratch, "writes/bot.py", writes);
    add(&scratch, "quits/bot.py", "import signal\nsignal.raise_signal(signal.SIGKILL)");

    let table = play(&scratch, "--class class --json").success();
    assert_eq!(results(&table), json!({"Ana": 2.0, "reads": 0.0, "writes": 0.0, "quits": 0.0}));
    assert!(!fs::exists(scratch.path("log")).unwrap());
    let table = play(&scratch, "--class class --json --unconfined").success();
    assert_eq!(results(&table), json!({"Ana": 2.0, "reads": 2.0, "writes": 2.0, "quits": 0.0}));
}

#[test]
fn out_gets_the_table_the_report_and_each_students_own_feedback() {
    if !has_python() {
        return;
    }
    // Seeds 1 and 2 give mazes of their own, so this bot has one bug in each.
    let buggy = "import json\nview = json.loads(input())\nprint('L {\"say\":\"idea\"}', flush=True)\n\
                 input()\nif view['maze'] == json.load(open('first')): 1 / 0\n[][0]";
    let first_view = Game::new(Default::default(), 1).to_view();
    let first_maze = json_lines(&first_view)[0]["maze"].to_string();
    let scratch = Scratch::new();
    let download = zipped(&[
        ("Ana Lima_7_assignsubmission_file/ana.py", buggy.as_bytes()),
        ("Ana Lima_7_assignsubmission_file/first", first_maze.as_bytes()),
        ("Bia Sá_8_assignsubmission_file/bia.py", RIGHT.as_bytes()),
        ("Bia Sá_9_assignsubmission_file/broken.py", b"def ("),
    ]);
    scratch.file("download.zip", download);
    let mut sim = command_for("pacman-sim");
    let flags = "--class download.zip --out out --seed 1 --games 3 --max-steps 9 --csv --bot random \
                 --record-dir games --resume --move-timeout 30000";
    sim.current_dir(scratch.path("")).args(arguments(flags, &[]));

    // The second run takes every game from the folder.
    for _ in 0..2 {
        let table = programs::run(&mut sim, "").success();
        assert_eq!(read(&scratch.path("out/table.csv")), table);
        assert!(table.contains("\n\"Bia Sá (9)\",0,,,"), "{table}");
        let report = &content(&scratch.path("out/report.html"))["tournament"];
        assert_eq!(report["unscored"][0]["name"], "Bia Sá (9)");

        let files = feedback(&scratch);
        assert_eq!(files.len(), 5);
        assert!(files["Bia Sá_9_assignsubmission_file/feedback.txt"].contains("line 1"));
        let text = &files["Ana Lima_7_assignsubmission_file/feedback.txt"];
        let bots = report["bots"].as_array().unwrap();
        let ana = bots.iter().find(|bot| bot["row"]["bot"] == "Ana Lima").unwrap();
        let mean = format!("mean score: {}\n", ana["figures"]["mean_score"].as_str().unwrap());
        for part in [
            &mean,
            "1 game, on seed 1 at step 2",
            "| ZeroDivisionError",
            "2 games, the first on seed 2",
            "|   File \"ana.py\", line 6",
        ] {
            assert!(text.contains(part), "{part}: {text}");
        }

        let page = scratch.file("page", &files["Ana Lima_7_assignsubmission_file/worst-game.html"]);
        let shown = content(&page);
        let record = Recorder::<Game>::from_json(shown["record"].as_str().unwrap()).unwrap();
        assert_eq!(ana["worst"]["seed"], record.seed().to_string());
        assert_eq!(record.note_at(0).unwrap().say(), "idea");
        for other in ["Bia", "bia.py", "broken", "random\""] {
            assert!(!text.contains(other) && !shown.to_string().contains(other), "{other}");
        }
    }
}

#[test]
fn resume_plays_again_only_the_students_whose_files_changed() {
    if !has_python() {
        return;
    }
    let scratch = class_of(&[("Ana/bot.py", RIGHT), ("Bia/bot.py", RIGHT), ("Caio/bot.py", RIGHT)]);
    let flags = "--class class --json --record-dir games --resume";
    play(&scratch, flags).success();
    add(&scratch, "Ana/bot.py", LEFT);
    add(&scratch, "Bia/weights.txt", "1");
    let finished = play(&scratch, flags);
    assert!(finished.stderr.contains("taken from the folder: 2\n"), "{finished:?}");
    assert_eq!(results(&finished.success()), json!({"Ana": 1.0, "Bia": 2.0, "Caio": 2.0}));
}

#[test]
fn a_missing_tool_gives_no_score_and_status_2() {
    let scratch = class_of(&[("Ana/bot.py", RIGHT), ("Bia/bot.c", C_MAIN)]);
    let mut sim = command(&scratch, "--class class --out out --json");
    let finished = programs::run(sim.env("PATH", scratch.path("nothing")), "");
    assert_eq!(finished.code, Some(2), "{finished:?}");
    assert_eq!(results(&finished.stdout)["Ana"], "this machine has no python3 that works");
    assert!(feedback(&scratch)["Bia/feedback.txt"].contains("not yours"));
}

#[test]
fn out_loses_neither_an_edited_table_nor_other_results() {
    let scratch = class_of(&[("Ana/report.pdf", "")]);
    let flags = "--class class --out class/out --bot still";
    play(&scratch, flags).success();
    assert!(!play(&scratch, flags).success().contains("out:"));
    assert_eq!(fs::read_dir(scratch.path("class/out")).unwrap().count(), 3);

    let table = fs::File::create(scratch.path("class/out/table.csv")).unwrap();
    write!(&table, "my grades").unwrap();
    table.set_modified(std::time::SystemTime::now() + std::time::Duration::from_secs(9)).unwrap();
    play(&scratch, flags).success();
    assert_eq!(read(&scratch.path("class/out/table-2.csv")), "my grades");

    fs::remove_file(scratch.path("class/out/report.html")).unwrap();
    play(&scratch, flags).fails_with("not a tournament's");
}

#[test]
fn an_interrupted_run_leaves_the_earlier_results_and_no_copy() {
    if !has_python() {
        return;
    }
    let scratch = class_of(&[("Ana/bot.py", RIGHT)]);
    let flags = "--class class --out out --threads 1";
    play(&scratch, flags).success();
    let results = || {
        ["table.csv", "report.html", "feedback.zip"]
            .map(|name| fs::read(scratch.path(&format!("out/{name}"))).unwrap())
    };
    let earlier = results();

    fs::create_dir(scratch.path("tmp")).unwrap();
    let stuck = "mkdir first || { echo > stuck; sleep 600; }; while read view; do echo R; done";
    let mut sim = command(&scratch, flags);
    sim.args(["--bot-command", stuck]).env("TMPDIR", scratch.path("tmp"));
    let sim = sim.stdout(std::process::Stdio::piped()).stderr(std::process::Stdio::piped());
    let sim = sim.spawn().unwrap();
    crate::wait_for_file(&scratch.path("stuck"));
    crate::send_signal(sim.id(), libc::SIGINT);
    sim.wait_with_output().unwrap();
    assert!(results() == earlier && fs::exists(scratch.path("out/report-2.html")).unwrap());
    assert_eq!(fs::read_dir(scratch.path("tmp")).unwrap().count(), 0);
}
