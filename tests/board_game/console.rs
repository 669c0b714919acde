//! The `board_game` example as a script runs it.

use std::process::Stdio;

use fliperama::board_game::Game;
use fliperama::record::Recorder;

use crate::common::Scratch;
use crate::common::programs::{Finished, command_for, run_program};
use crate::known_games::{GAMES, Known};

fn console(args: &str, input: &str) -> Finished {
    run_program("board-game", &args.split(' ').collect::<Vec<_>>(), input)
}

fn play(known: &Known, more: &[&str]) -> String {
    let (squares, players, rounds) = known.0;
    let dice = known.dice().map(|die| die.to_string()).collect::<Vec<_>>().join(",");
    let args = format!("--squares {squares} --players {players} --rounds {rounds} --dice {dice}");
    let args: Vec<_> = args.split(' ').chain(more.iter().copied()).collect();
    run_program("board-game", &args, known.2.replace('h', "h\n").replace('a', "a\n")).success()
}

fn load(path: &str) -> Recorder<Game> {
    Recorder::from_json(std::fs::read(path).unwrap()).unwrap()
}

#[test]
fn known_games_end_in_their_json_and_replay_in_the_same_words() {
    let scratch = Scratch::new();
    let path = scratch.path("game.json");
    for ((name, known), lang) in GAMES.iter().flat_map(|game| [(game, "pt"), (game, "en")]) {
        let live = play(known, &["--json", "--record", &path, "--lang", lang]);
        let (board, pieces, winners) = known.3;
        let json = format!(
            r#"{{"board":"{board}","pieces":{pieces:?},"over":true,"winners":{winners:?}}}"#
        );
        assert_eq!(live.lines().last(), Some(&*json.replace(' ', "")), "{name}");

        let replayed = run_program("replay", &[&path, "--lang", lang], "").success();
        assert_eq!(replayed.lines().filter(|line| line.starts_with('[')).count(), known.2.len());
        let mut live = live.lines();
        for line in replayed.lines() {
            assert!(live.any(|said| said == line) && line.chars().count() <= 80, "{name}: {line}");
        }
    }
}

#[test]
fn it_says_in_words_what_happened() {
    for (name, words) in [
        ("conquest", "[3] Jogador 1 (A) anda 5 no sentido anti-horário e conquista a casa 8."),
        ("conquest", "Vence o Jogador 1 (A), com mais casas próprias."),
        ("lost_turn", "perde a vez na próxima rodada."),
        ("lost_turn", "Jogador 2 (B) fica sem jogar."),
        ("growth_at_the_seam", "Ganha uma casa nova, entre a"),
        ("destruction", "Cerca e destrói a casa"),
        ("displaced_piece", "passa à casa seguinte"),
        ("decisive_lead", "o líder tem mais casas"),
        ("tie_break_on_marks", "no desempate por casas marcadas."),
        ("tie_break_on_links", "no desempate por ligações."),
        ("shared_win", "Dividem a vitória:\nJogador 1 (A), Jogador 2 (B)."),
    ] {
        let output = play(Known::named(name), &[]);
        assert!(output.contains(words) && !output.contains('\x1b'), "{words}\n{output}");
    }
}

#[test]
fn answers_may_be_spelled_out_and_bad_ones_are_asked_again() {
    let args = "--dice 1,2,3,4,5,6 --json --seed 0";
    let terse = console(args, "12\n2\n3\nh\na\na\nh\nh\na\n").success();
    let wordy = "9\ndoze\n 12 \n\n-1\n3\nHORÁRIO\r\n\nx\nAnti-Horario\nsentido anti horário\nH\nclockwise\nA";
    let wordy = console(args, wordy).success();
    assert!(terse.contains(r#""over":true"#) && terse.lines().last() == wordy.lines().last());
    assert_eq!(wordy.matches("Digite um número inteiro de").count(), 3);
    assert_eq!(wordy.matches("Responda h").count(), 2);
}

#[test]
fn leaving_early_ends_in_order_and_saves() {
    let scratch = Scratch::new();
    let path = scratch.path("game.json");
    for input in ["h\n", "h\nsair\nh\n"] {
        let args =
            ["--squares=10", "--players=2", "--rounds=5", "--dice=3", "--json", "--record", &path];
        let finished = run_program("board-game", &args, input);
        assert!(finished.stderr.starts_with("seed: "));
        let json = r#"{"board":"...a......","pieces":[4,1],"over":false,"winners":[]}"#;
        assert_eq!(finished.success().lines().last(), Some(json));
        assert_eq!(run_program("replay", &[&path, "--json"], "").success().trim_end(), json);
    }
    assert!(console("--json", "10\n").success().ends_with("Jogo cancelado.\n"));
}

#[test]
fn computers_play_alone_and_a_closed_pipe_still_saves() {
    let output =
        console("--squares 15 --players 3 --rounds 9 --computer 1,2,3 --seed 2 --json", "");
    assert!(output.success().contains(r#""over":true"#));

    let scratch = Scratch::new();
    let path = scratch.path("game.json");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = command_for("board-game");
    command.args([
        "--squares=10000",
        "--players=2",
        "--rounds=1000000",
        "--computer=1,2",
        "--seed=1",
    ]);
    let output =
        command.args(["--record", &path]).stdin(Stdio::null()).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    assert!(!load(&path).game().is_over());
}

#[test]
fn bad_flags_are_refused_before_play() {
    for (args, cause) in [
        ("--squares 9", "--squares must be a whole number from 10 to 10000, not 9"),
        ("--players 5", "--players must be a whole number from 2 to 4"),
        ("--rounds 0", "--rounds must be a whole number from 1 to 1000000"),
        ("--dice 1,7", "1 to 6, not 7"),
        ("--dice 1,x", "--dice"),
        ("--players 2 --computer 3", "players 1 to 2, not 3"),
        ("--record no/such/folder/game.json", "cannot write"),
    ] {
        let finished = console(&format!("--lang en {args}"), "");
        assert_eq!(finished.stdout, "");
        finished.fails_with(cause);
    }
}
