//! What the report of a tournament holds, and what may replace it.

use fliperama::pacman::Game;
use fliperama::record::Recorder;
use serde_json::{Value, json};

use crate::common::{Scratch, project};
use crate::web::content;
use crate::{json_lines, read, run};

fn record_of(game: &Value) -> Recorder<Game> {
    Recorder::from_json(game["record"].as_str().unwrap()).unwrap()
}

#[test]
fn it_has_the_table_and_each_bots_own_games() {
    let scratch = Scratch::new();
    let page = scratch.path("report.html");
    let flags = "--bot random --bot autopilot --seed 5 --games 3 --max-steps 60 --json --report";
    let table = json_lines(&run("pacman-sim", flags, &[&page]).success());

    let tournament = &content(&page)["tournament"];
    assert_eq!(tournament["seeds"], json!(["5", "6", "7"]));
    assert_eq!((table.len(), &table[0]["bot"]), (2, &"autopilot".into()));
    for (bot, row) in tournament["bots"].as_array().unwrap().iter().zip(&table) {
        assert_eq!(&bot["row"], row);
        let games = bot["games"].as_array().unwrap();
        for (game, seed) in games.iter().zip(5..8) {
            let record = record_of(game);
            assert_eq!((record.seed(), &game["score"]), (seed, &record.game().score().into()));
            assert_eq!(row["bot"], record.bot().unwrap().name());
            assert_eq!(row["digest"], record.bot().unwrap().digest().unwrap());
            assert_eq!(game["ending"], record.ending().unwrap().name());
        }
        let scores = games.iter().map(|game| game["score"].as_u64().unwrap());
        assert_eq!(bot["best"]["score"], scores.clone().max().unwrap());
        assert_eq!(bot["worst"]["score"], scores.min().unwrap());
    }
}

#[test]
fn its_figures_are_those_that_the_command_prints_and_equal_means_have_equal_ranks() {
    let scratch = Scratch::new();
    let page = scratch.path("report.html");
    let flags = "--bot still --bot still --bot random --seed 1 --games 20 --lives 2 --max-steps 30";
    let table = run("pacman-sim", flags, &["--report", &page]).success();
    let tournament = &content(&page)["tournament"];
    let bots = tournament["bots"].as_array().unwrap();
    assert_eq!(Vec::from_iter(bots.iter().map(|bot| &bot["row"]["rank"])), [1, 2, 2]);

    let figures = &bots[0]["figures"];
    let text = |figure: &Value| figure.get("en").unwrap_or(figure).as_str().unwrap().to_owned();
    let columns =
        ["games", "mean_score", "interval", "phases", "cleared", "forfeits", "ms_per_move"];
    let row = Vec::from_iter(table.lines().nth(1).unwrap().split_whitespace().skip(1));
    assert_eq!(row.join(" "), columns.map(|name| text(&figures[name])).join(" "));
    let [over, points, interval, verdict] =
        ["over", "points", "interval", "verdict"].map(|name| text(&figures["lead"][name]));
    assert!(table.contains(&format!("random leads {over} by {points} ({interval}): {verdict}\n")));
    assert!(table.contains(&format!("random: {}\n", text(&figures["endings"]))));

    let settings = Vec::from_iter(tournament["settings"].as_array().unwrap().iter().map(text));
    for phrase in ["seeds 1 to 20", "random mazes of 40x40", "lives: 2", "step limit: 30"] {
        assert!(settings.contains(&phrase.into()), "{settings:?}");
    }
}

#[test]
fn the_best_game_has_its_replay_even_beyond_the_grid() {
    let scratch = Scratch::new();
    let page = scratch.path("report.html");
    let maze = scratch.file("maze", "%P.........%");
    let games = "--max-steps 9 --json --bot random --maze";
    let lines =
        json_lines(&run("pacman-sim", games, &[&maze, "--seed=0", "--games=2000"]).success());
    let scores = Vec::from_iter(lines.iter().map(|line| line["score"].as_u64()));
    let ends_with_its_best = |run: &[_]| run[..99].iter().all(|score| *score < run[99]);
    let first_seed = scores.windows(100).position(ends_with_its_best).unwrap();
    // With 101 bots, the grid has room for 99 seeds.
    let flags = format!("--seed {first_seed} --games 100 {} {games}", "--bot still ".repeat(100));
    run("pacman-sim", &flags, &[&maze, "--report", &page]).success();
    let tournament = &content(&page)["tournament"];
    assert_eq!(tournament["seeds"].as_array().unwrap().len(), 99);
    let best = &tournament["bots"][0]["best"];
    assert_eq!(record_of(best).seed(), first_seed as u64 + 99);
    assert_eq!(best["score"], record_of(best).game().score());
}

#[test]
fn no_page_of_another_kind_replaces_it() {
    let scratch = Scratch::new();
    let page = scratch.path("report.html");
    let flags = "--seed 1 --max-steps 5 --report";
    run("web", "", &[&page]).success();
    run("pacman-sim", flags, &[&page]).success();
    run("pacman-sim", flags, &[&page]).success();
    let report = read(&page);
    let record = project("tests/records/pacman.json");
    let refusal = "the report of a tournament";
    run("web", "--lang en", &[&page]).fails_with(refusal);
    run("replay", "--lang en --html", &[&page, record.to_str().unwrap()]).fails_with(refusal);
    assert!(read(&page) == report);
}

#[cfg(unix)]
#[test]
fn the_report_of_an_interrupted_run_takes_another_name() {
    let scratch = Scratch::new();
    let page = scratch.path("report.html");
    let flags = "--seed 1 --games 40 --max-steps 2 --threads 1 --no-timeout --report";
    run("pacman-sim", flags, &[&page]).success();
    let whole = read(&page);

    let [count, stuck] = ["count", "stuck"].map(|name| scratch.path(name));
    let bot = format!(
        "echo >> '{count}'; [ $(wc -l < '{count}') -eq 5 ] && echo > '{stuck}' && sleep 600
         while read view; do echo L; done"
    );
    let mut command = crate::common::programs::command_for("pacman-sim");
    command.args(crate::arguments(flags, &[&page, "--bot-command", &bot]));
    let piped = std::process::Stdio::piped;
    let rerun = command.stdout(piped()).stderr(piped()).spawn().unwrap();
    crate::wait_for_file(&stuck);
    crate::send_signal(rerun.id(), libc::SIGINT);
    let errors = String::from_utf8(rerun.wait_with_output().unwrap().stderr).unwrap();

    assert!(read(&page) == whole && errors.contains("report-2.html"), "{errors}");
    let partial = content(&scratch.path("report-2.html"));
    assert_eq!(partial["tournament"]["interruption"]["en"], "interrupted after 4 of 40 seeds");
}

/// The bots write 360 MB of notes. The last one reads from `/proc` how much the program has ever held.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "slow in a debug build; .ci/release runs it"]
fn memory_follows_its_limits_however_many_notes_the_bots_write() {
    let scratch = Scratch::new();
    let note = format!("L {{\"path\":[{}]}}", ["[10,10]"; 750].join(","));
    let noisy = format!("--bot-command=while read view; do echo '{note}'; done");
    let peak = scratch.path("peak");
    let last = format!("--bot-command=grep VmHWM /proc/$PPID/status > '{peak}'");
    let mut bots = vec![&*noisy; 40];
    bots.push(&last);
    let flags = format!(
        "--seed 1 --games 6 --threads 6 --max-steps 250 --move-timeout 30000 --maze {} --report {}",
        scratch.file("maze", "%P.%"),
        scratch.path("report.html")
    );
    run("pacman-sim", &flags, &bots).success();
    let kibibytes: u64 = read(&peak).split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!(kibibytes < 120_000, "{kibibytes} KiB");
}
