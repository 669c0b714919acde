//! The command line of `fliperama`, and the examples that are programs.

use std::process::Command;

use crate::common::Scratch;
use crate::common::programs::{self, built_example, command_path};
use crate::run;

const PROGRAMS: [&str; 8] =
    ["pacman", "pacman-sim", "vinte-um", "board-game", "replay", "maze", "exercise", "web"];

#[test]
fn every_way_to_ask_for_help_gives_the_same_help() {
    let list = programs::run(&mut Command::new(command_path()), "").success();
    assert_eq!(run("help", "", &[]).success(), list);
    for program in PROGRAMS {
        assert!(list.contains(&format!("\n  {program} ")), "{list}");
        let help = run(program, "--help", &[]).success();
        assert_eq!(run(program, "-h", &[]).success(), help);
        assert_eq!(run("help", program, &[]).success(), help);
    }
    let example = programs::run(Command::new(built_example("pacman_term")).arg("-h"), "");
    assert_eq!(example.success(), run("pacman", "-h", &[]).success());
}

#[test]
fn the_help_fits_80_columns_and_has_headings() {
    for program in PROGRAMS {
        for lang in ["pt", "en"] {
            let help = run(program, "-h --lang", &[lang]).success();
            assert_eq!(help.lines().find(|line| line.chars().count() > 80), None);
        }
    }
    let help = run("pacman", "-h --lang en", &[]).success();
    let (for_players, for_bots) = help.split_once("Watching a bot:").unwrap();
    assert!(for_players.contains("Game settings:") && !for_players.contains("--move-timeout"));
    assert!(for_bots.contains("--move-timeout"));
}

#[test]
fn the_language_may_come_anywhere() {
    let help = run("pacman", "--lang en --help", &[]).success();
    assert!(help.contains("Usage: fliperama pacman"));
    assert_eq!(run("--lang", "en pacman --help", &[]).success(), help);
    assert_eq!(run("pacman", "--help --lang=en", &[]).success(), help);
    assert_eq!(run("help", "pacman --lang en", &[]).success(), help);
    run("--lang", "en replay missing", &[]).fails_with("error: cannot read missing");
    run("pacman", "--nothing --lang en", &[]).fails_with("error: unexpected argument");
    run("pacman-sim", "--games 0 --lang pt", &[]).fails_with("pelo menos 1");
}

#[test]
fn a_mistyped_name_gets_a_suggestion() {
    run("pacmn", "", &[]).fails_with("'pacman'");
    run("pacman_term", "", &[]).fails_with("unknown command 'pacman_term'");
    run("pacman", "--sed 1", &[]).fails_with("Você quis dizer '--seed'?");
    run("chess", "", &[]).fails_with("'chess'");
}

#[test]
fn a_damaged_record_and_a_picture_are_in_the_language_asked_for() {
    let scratch = Scratch::new();
    let record = include_str!("../records/pacman.json");
    for (good, bad, cause) in [
        (r#""width""#, r#""largura""#, "config: o campo `largura` é desconhecido"),
        (
            r#""caught""#,
            r#""pego""#,
            "end: há um campo que falta, que sobra ou cujo valor não serve",
        ),
        (r#""seed""#, r#""semente""#, "seed: está faltando"),
        (r#""actions": ["#, r#""actions": ["x","#, r#""x" não é uma ação deste jogo"#),
        (r#""rules":"#, r#""rules"::"#, "o JSON tem um erro na linha 4"),
    ] {
        let file = scratch.file("game.json", record.replacen(good, bad, 1));
        run("replay", "--lang pt", &[&file]).fails_with(cause);
    }
    let picture = run("maze", "--lang pt --path", &[&scratch.file("game.json", record)]).success();
    assert!(picture.contains("Fase 1: ") && !picture.contains("Phase"));
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_goes_nowhere_never_hides_a_failure() {
    let scratch = Scratch::new();
    let bad = scratch.file("bad.lay", "%P%");
    for args in [["maze", "--check", &bad, &bad], ["replay", "--info", &bad, &bad]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Command::new(command_path()).args(args).stdout(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{args:?}");
    }

    let mut check = programs::command_for("exercise");
    check.current_dir(scratch.path("")).args(["check", "carta", "--json", "--command", "true"]);
    let output = check.stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn a_wall_that_is_too_long_is_the_wrong_size_for_the_assignment() {
    let scratch = Scratch::new();
    let maze = run("maze", "--seed 1", &[]).success().replacen('\n', "%%%%%\n", 1);
    let file = scratch.file("maze.lay", maze);
    run("maze", "--check", &[&file]).success();
    let report = run("maze", "--json --assignment --check", &[&file]);
    assert_eq!(report.code, Some(1));
    assert!(report.stdout.contains(r#""kind":"wrong_size","line":1"#), "{report:?}");
}

#[test]
fn the_casino_example_refuses_a_bad_bet_and_plays_a_hand() {
    let mut casino = Command::new(built_example("casino"));
    let output = programs::run(&mut casino, "999\n10\nd\n").success();
    assert!(output.contains("a aposta é maior que o saldo"), "{output}");
    assert!(output.contains("0 em 1 partidas") && output.contains("Saldo: R$ 190,00"), "{output}");
}

#[test]
fn the_board_game_example_plays_to_the_end() {
    let mut game = Command::new(built_example("board_game"));
    let output = programs::run(&mut game, "x\n".to_owned() + &"h\n".repeat(15)).success();
    assert!(output.contains("Jogador 2 (B) anda") && output.contains("Fim de jogo"), "{output}");
}
