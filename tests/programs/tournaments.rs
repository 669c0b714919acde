//! The settings of `pacman_sim`, its table, and the games that it keeps.

use fliperama::pacman::trial::{Comparison, Outcome, Statistics};
use fliperama::pacman::{Config, Difficulty, Game};
use fliperama::record::Recorder;
use serde_json::{Value, json};

use crate::common::Scratch;
use crate::{json_lines, read, run};

#[test]
fn the_settings_flags_change_a_difficulty() {
    let scratch = Scratch::new();
    let path = scratch.path("game.json");
    let flags = "--lives 3 --monsters 2 --monster-speed 9 --width 20 --height 17";
    run("pacman-sim", flags, &["--difficulty", "hard", "--moves", "L", "--record", &path])
        .success();
    let hard = Config::default().with_difficulty(Difficulty::Hard);
    let expected =
        || hard.with_lives(3)?.with_monsters(2)?.with_monster_speed(9)?.with_size(20, 17);
    let recorder = Recorder::<Game>::from_json(read(&path)).unwrap();
    assert_eq!(Ok(recorder.game().config().clone()), expected());
}

#[test]
fn bad_flags_are_explained() {
    for (flags, cause) in [
        ("--lives 10", "from 1 to 9"),
        ("--monsters 33", "from 0 to 32"),
        ("--monster-speed 0", "from 1 to 100"),
        ("--height 14", "from 15 to 256"),
        ("--moves L --bot-command a", "cannot be used with"),
        ("--bot still --bot random --record r", "--record-dir"),
        ("--resume", "--record-dir"),
        ("--bot-command a --bot-command b --bot-name c", "one --bot-name for each"),
        ("--bot-command a --bot-command b --bot-name A --bot-name A", "two bots have the name"),
        ("--bot still --bot-command a --bot-name still", "two bots have the name"),
        ("--bot-command a --bot-name=", "is empty"),
        ("--start-timeout 1", "--start-timeout"),
    ] {
        run("pacman-sim", flags, &[]).fails_with(cause);
    }

    let scratch = Scratch::new();
    let maze = scratch.path("maze.txt");
    std::fs::write(&maze, "%P.G%").unwrap();
    for flag in ["--width", "--monsters"] {
        run("pacman-sim", &format!("{flag} 20 --maze"), &[&maze])
            .fails_with(&format!("{flag} cannot be given with --maze"));
    }
}

#[test]
fn the_table_sums_up_the_games_that_each_bot_plays_alone() {
    let games = "--seed 3 --games 6 --width 15 --height 15 --max-steps 400 --json";
    let rows =
        json_lines(&run("pacman-sim", games, &["--bot=random", "--bot=autopilot"]).success());
    assert_eq!(rows.len(), 2);
    let mut outcomes = Vec::new();
    for (row, bot) in rows.iter().zip(["autopilot", "random"]) {
        let alone = run("pacman-sim", games, &["--bot", bot]).success();
        let games = Vec::from_iter(json_lines(&alone).iter().map(|game| {
            let [score, phase] = ["score", "phase"].map(|name| game[name].as_u64().unwrap());
            Outcome::new(score, phase as u32 - 1, 0)
        }));
        let statistics = Statistics::from_iter(games.clone());
        let (low, high) = statistics.confidence_interval().unwrap();
        let expected = json!({"bot": bot, "games": 6, "forfeits": 0,
            "mean_score": statistics.mean_score(), "interval_low": low, "interval_high": high,
            "mean_phases_cleared": statistics.mean_phases_cleared(),
            "ms_per_move": row["ms_per_move"].as_f64().unwrap()});
        expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(row[key], *value));
        assert_eq!(row["cleared_share"], statistics.cleared_share());
        outcomes.push(games);
    }
    let lead = Comparison::from_iter(outcomes[0].iter().copied().zip(outcomes[1].iter().copied()));
    let (low, high) = lead.confidence_interval().unwrap();
    let figures =
        |row: &Value| json!([row["lead"], row["lead_low"], row["lead_high"], row["settled"]]);
    assert_eq!(figures(&rows[0]), json!([lead.mean_difference(), low, high, lead.is_settled()]));
    assert_eq!(figures(&rows[1]), json!([null, null, null, null]));
}

#[test]
fn the_table_is_aligned() {
    let scratch = Scratch::new();
    let maze = scratch.file("maze", "%P.%");
    let flags = "--seed 5 --games 2 --max-steps 1 --bot still --bot autopilot --maze";
    let expected = "\
bot        games  mean score    95% interval  phases  cleared  forfeits  ms a move
autopilot      2       101.0  101.0 to 101.0    1.00     100%         0          -
still          2         0.0      0.0 to 0.0    0.00       0%         0          -

Differences seed by seed, with the 95% interval:
  autopilot leads still by 101.0 (101.0 to 101.0): the order is settled

How the games ended:
  autopilot: 2 stopped at the limit
  still: 2 stopped at the limit

To repeat one game (change the seed and the bot; --record FILE keeps it):
fliperama pacman-sim --seed 5 --maze ";
    let table = run("pacman-sim", flags, &[&maze]).success();
    assert!(
        table.starts_with(expected) && table.ends_with(" --max-steps 1 --bot autopilot\n"),
        "{table}"
    );
    let tie = run("pacman-sim", "--lang pt --games 3 --bot still --bot still", &[]).success();
    assert!(
        tie.contains("still supera still 2 em 0.0 (0.0 a 0.0): a ordem não está decidida"),
        "{tie}"
    );
}

#[test]
fn a_name_stays_text_in_csv_and_json() {
    for (name, cell) in [
        ("=HYPERLINK(\"x\",\"y\")", r#""'=HYPERLINK(""x"",""y"")""#),
        (" +1", r#""' +1""#),
        ("-1", r#""'-1""#),
        ("@a", r#""'@a""#),
        ("\t=1\n=2", r#""\t=1 =2""#),
        ("João, 2º", r#""João, 2º""#),
    ] {
        let flag = format!("--bot-name={name}");
        let csv = run("pacman-sim", "--max-steps 0 --csv --bot-command exit", &[&flag]).success();
        let heading = "bot,games,mean_score,interval_low,interval_high,mean_phases_cleared,forfeits,\
            ms_per_move,cleared_share,lead,lead_low,lead_high,settled,rank,caught,cleared,stopped,digest,reason";
        let start = format!("{heading}\n{cell},1,0.0000,,,0.0000,0,,0.0000,,,,,1,0,0,1,\"");
        assert!(csv.starts_with(&start), "{csv}");
    }
    let flags = "--max-steps 0 --table --json --bot-command exit --bot-name";
    assert_eq!(json_lines(&run("pacman-sim", flags, &["\"é\\"]).success())[0]["bot"], "\"é\\");
}

#[test]
fn record_dir_keeps_every_game_and_replaces_nothing() {
    let scratch = Scratch::new();
    let folder = scratch.path("new/games");
    let flags = "--seed 8 --games 2 --max-steps 30 --json --record-dir";
    let lines = run("pacman-sim", flags, &[&folder, "--bot", "random"]).success();
    let rivals = ["--bot", "random", "--bot-command", "exit", "--bot-name", "../Zé"];
    run("pacman-sim", flags, &[&[&*folder][..], &rivals].concat()).success();

    let files = std::fs::read_dir(&folder).unwrap();
    let mut names =
        Vec::from_iter(files.map(|file| file.unwrap().file_name().into_string().unwrap()));
    names.sort();
    let stems = [
        "1-random-seed8-2",
        "1-random-seed8",
        "1-random-seed9-2",
        "1-random-seed9",
        "2-Ze-seed8",
        "2-Ze-seed9",
    ];
    assert_eq!(names, stems.map(|stem| format!("{stem}.json")));
    let replay = |seed| run("replay", "--json", &[&format!("{folder}/1-random-seed{seed}.json")]);
    assert_eq!(replay(8).success() + &replay(9).success(), lines);

    let file = scratch.file("file", "mine");
    run("pacman-sim", "--record-dir", &[&file]).fails_with("cannot write in the folder");
}

#[test]
fn each_gives_the_line_of_every_bot_and_seed_in_any_language() {
    let games = "--seed 3 --games 4 --max-steps 60 --json";
    let rows = run("pacman-sim", games, &["--each", "--bot=still", "--bot=random", "--lang=pt"]);
    let rows = json_lines(&rows.success());
    assert_eq!(rows.len(), 8);
    for bot in ["still", "random"] {
        let mut alone = json_lines(&run("pacman-sim", games, &["--bot", bot]).success());
        alone.iter_mut().for_each(|line| line["bot"] = json!(bot));
        assert!(rows.iter().filter(|row| row["bot"] == bot).eq(&alone));
    }
}

#[test]
fn csv_has_a_form_for_a_brazilian_excel() {
    let scratch = Scratch::new();
    let maze = scratch.file("maze", "%P.%");
    let csv = |flags: &str| {
        let flags = format!("--seed 1 --games 2 --max-steps 1 --bot autopilot {flags} --maze");
        run("pacman-sim", &flags, &[&maze, "--bot-command=exit 0", "--bot-name==João; 1.5"])
            .success()
    };
    let table = csv("--excel");
    assert!(table.starts_with("\u{feff}bot;games;mean_score;"), "{table}");
    let rows = Vec::from_iter(table.split("\r\n"));
    let first =
        r#""autopilot";2;"101,0000";"101,0000";"101,0000";"1,0000";0;;"1,0000";"101,0000";"#;
    let second = r#""'=João; 1.5";2;"0,0000";"0,0000";"0,0000";"0,0000";2;;"0,0000";;;;;2;"#;
    assert!(
        rows.len() == 4 && rows[1].starts_with(first) && rows[2].starts_with(second),
        "{table}"
    );

    let each = csv("--csv --each");
    let start = "bot,seed,steps,score,phase,caught,forfeit,ending\n\"autopilot\",1,1,101,2,0,\"\",\"stopped\"\n\
                 \"'=João; 1.5\",1,0,0,1,0,\"it ended (exit ";
    assert!(each.starts_with(start) && each.lines().count() == 5, "{each}");
}

#[test]
fn runs_that_share_a_folder_lose_no_record() {
    let scratch = Scratch::new();
    let folder = scratch.path("games");
    std::thread::scope(|scope| {
        for difficulty in ["easy", "normal", "hard"] {
            let flags = "--seed 1 --games 100 --max-steps 5 --bot random --difficulty";
            let more = [difficulty, "--record-dir", &folder];
            scope.spawn(move || run("pacman-sim", flags, &more).success());
        }
    });
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 300);
}

#[test]
fn the_autopilot_keeps_its_path_only_when_asked() {
    let scratch = Scratch::new();
    let path = scratch.path("game.json");
    let record = |flags| {
        run("pacman-sim", flags, &["--seed=1", "--max-steps=9", "--record", &path]).success();
        Recorder::<Game>::from_json(read(&path)).unwrap()
    };
    let (plain, noted) = (record(""), record("--notes"));
    assert_eq!((plain.notes().count(), noted.notes().count()), (0, 9));
    assert_eq!(noted.note_at(8).unwrap().path().next(), Some(plain.game().position()));
    assert_eq!(plain.bot().unwrap().name(), "autopilot");
}

#[test]
fn a_mistyped_command_forfeits_each_game_with_the_shells_own_words() {
    let flags = "--seed 1 --games 8 --spare-time 30000 --json --bot-command no-such-bot";
    let games = json_lines(&run("pacman-sim", flags, &[]).success());
    let names_it = |game: &&Value| game["forfeit"].as_str().unwrap().contains("no-such-bot");
    assert_eq!(games.iter().filter(names_it).count(), 8);
}

#[test]
fn each_game_says_how_it_ended() {
    let scratch = Scratch::new();
    let open = scratch.file("open", "%%%%%\n%P..%\n%%%%%");
    let guarded = scratch.file("guarded", "%%%%%\n%PG.%\n%%%%%");
    for (maze, bot, ending, words) in [
        (&guarded, "--bot=still", "caught", "caught"),
        (&open, "--bot=autopilot", "cleared", "cleared"),
        (&open, "--bot=still", "stopped", "stopped at the limit"),
        (&open, "--bot-command=exit", "forfeited", "forfeited"),
    ] {
        let play = |output: &str| {
            let flags = format!("--seed 1 --max-steps 2 --phases 1 {output}");
            run("pacman-sim", &flags, &[bot, "--maze", maze]).success()
        };
        assert!(play("").ends_with(&format!(", {words}\n")));
        assert!(play("--table").contains(&format!(": 1 {words}\n")));
        assert!(play("--each --csv").ends_with(&format!(",\"{ending}\"\n")));
        let record = scratch.path(ending);
        let line = play(&format!("--json --record {record}"));
        assert_eq!(json_lines(&line)[0]["ending"], ending);
        assert_eq!(run("replay", "--json", &[&record]).success(), line);
        let count = if ending == "forfeited" { "forfeits" } else { ending };
        assert_eq!(json_lines(&play("--table --json"))[0][count], 1);
    }
}

#[test]
fn no_output_flag_changes_a_game() {
    let scratch = Scratch::new();
    let mean = |output: &str| {
        let flags = format!("--seed 2 --games 3 --bot random --json {output}");
        let lines = json_lines(&run("pacman-sim", &flags, &[]).success());
        let score =
            |line: &Value| line.get("score").unwrap_or(&line["mean_score"]).as_f64().unwrap();
        lines.iter().map(score).sum::<f64>() / lines.len() as f64
    };
    for output in ["--each", "--table", &format!("--report {}", scratch.path("report.html"))] {
        assert_eq!(mean(output), mean(""), "{output}");
    }
}

/// A record must be on the disk before it has its name, or a power cut could leave half of it there.
#[cfg(target_os = "linux")]
#[test]
fn record_dir_names_a_file_only_once_it_is_on_the_disk() {
    use crate::common::programs::{self, command_path};

    if !crate::common::c::has("strace", "strace -o /dev/null true") {
        return;
    }
    let scratch = Scratch::new();
    let folder = scratch.path("games");
    let mut strace = std::process::Command::new("strace");
    strace.args(["-f", "-o", "/dev/null", "-e", "inject=fsync:error=EIO"]).arg(command_path());
    let flags = "pacman-sim --seed 1 --games 50 --max-steps 5 --bot random --record-dir";
    programs::run(strace.args(crate::arguments(flags, &[&folder])), "").fails_with("Input/output");
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}
