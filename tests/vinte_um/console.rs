//! The console, driven by a script.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use fliperama::Jogo;
use fliperama::record::Recorder;

use crate::centavos;
use crate::common::Scratch;
use crate::common::programs::{command_for, run_program};

const EXAMPLE_CARDS: &str = "8P QP JP JC KP";
const EXAMPLE: &str = "\
Vinte e Um
========
Nome do jogador: Marco
Depósito: R$ 200,00
Partida #1
Sua aposta: R$ 10,00
A carta do oponente é: Oito de Paus.
Suas cartas são: Rainha de Paus e Valete de Paus.
Sua opção (Manter, Carta, Desistir)? Manter
Suas cartas formam um total de 20 pontos.
As cartas do oponente são Oito de Paus, Valete de Copas e Rei de Paus com um total de 28 pontos.
Parabéns, você venceu!
Saldo: R$ 210,00
Deseja jogar novamente (SIM/Não)? Não
Marco teve: 1 vitória, nenhuma derrota, nenhum empate (Aproveitamento de 100%).
Seu resultado foi de R$ 10,00 sobre o depósito inicial de R$ 200,00.
*Volte sempre!*
";
/// The cards of a hand that ends so after Manter.
const WIN: &str = "2C KP QP 3C 4C ";
const TIE: &str = "5C KP QP 5O KO ";
const LOSS: &str = "5C KP QP 6O KO ";

/// Plays with `answers`, which are parted by `|`.
fn play(cards: &str, flags: &[&str], answers: &str) -> String {
    let args = [&["--seed", "1", "--cards", cards], flags].concat();
    run_program("vinte-um", &args, answers.replace('|', "\n")).success()
}

#[track_caller]
fn assert_says(output: &str, parts: &[&str]) {
    let mut rest = output;
    for part in parts {
        rest = rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in order:\n{output}")).1;
    }
}

fn load(path: &str) -> Recorder<Jogo> {
    Recorder::from_json(std::fs::read(path).unwrap()).unwrap()
}

#[test]
fn the_assignments_example_is_spoken_exactly() {
    for answers in [
        "Marco|R$ 200,00|R$ 10,00|Manter|Não|",
        "Marco|200,00|10,00|Manter|Não|",
        "\u{feff} Marco \r|200\r|10\r|Manter\r|Não",
    ] {
        assert_eq!(play(EXAMPLE_CARDS, &[], answers), EXAMPLE);
    }
    let long_names = "Oito de Paus, dama de paus,JP jc, KP";
    assert_eq!(play(long_names, &[], "Marco|200|10|Manter|Não"), EXAMPLE);
}

#[test]
fn answers_are_taken_as_people_type_them() {
    let answers = "A|200|1|m||1| MANTER |s|1|DESISTIR|SIM|1|d|sim|1|cArTa|S|1|c|NAO|1|m";
    assert_eq!(play("", &[], answers).matches("Saldo: ").count(), 6);
    for no in ["n", "N", "não", "NÃO", "na\u{303}o", " nao "] {
        let output = play(WIN, &[], &format!("A|200|1|m|{no}|1|m"));
        assert!(!output.contains("Responda") && !output.contains("Partida #2"), "{output}");
    }
}

#[test]
fn a_bad_answer_is_explained_and_costs_nothing() {
    let long = "a".repeat(201);
    let answers = format!(
        "|{long}|Marco|dez|0,99|1000000000000|200||1,234|0.500|1.23.4|99999999999999999999|-5|\
         200,01|10||s|mantê-la|m|talvez|n"
    );
    let output = play(EXAMPLE_CARDS, &[], &answers);
    assert_says(
        &output,
        &[
            "Digite o seu nome.\nNome do jogador: ",
            "até 200 caracteres",
            "R$ dez\nDigite um valor",
            "depósito mínimo é R$ 1,00",
            "menor que R$ 1.000.000.000.000,00",
            "Partida #1\nSua aposta: R$ \nDigite um valor",
            "ambíguo",
            "duas casas decimais",
            "fora do lugar",
            "grande demais",
            "R$ -5,00\nA aposta mínima é R$ 1,00",
            "seu saldo, R$ 200,00",
            "? \nResponda Manter",
            "? s\nResponda Manter",
            "-la\nResponda Manter",
            "Saldo: R$ 210,00",
            "Responda Sim",
            "1 vitória, nenhuma derrota",
        ],
    );
    assert_eq!(output.matches("Partida #").count(), 1);
}

#[test]
fn every_kind_of_hand_ends_with_its_balance() {
    let cards = format!("2C AP KE 3C 4C {TIE}{LOSS} 2C KP QP JP  2C 3C 4C");
    assert_says(
        &play(&cards, &[], "A|200|2|m||2|m||2|m||2|c||2|d|n"),
        &[
            "BlackJack! Parabéns, você venceu!\nSaldo: R$ 203,00\n",
            "Empate: você recebe a aposta de volta.\nSaldo: R$ 203,00\n",
            "Que pena, você perdeu.\nSaldo: R$ 201,00\n",
            "? c\nSuas cartas são: Rei de Paus, Rainha de Paus e Valete de Paus.\n",
            "total de 30 pontos.\nVocê passou de 21 e perdeu.\nSaldo: R$ 199,00\n",
            "Partida #5",
            "? d\nVocê desistiu e perdeu a aposta.\nSaldo: R$ 197,00\nDeseja jogar novamente",
            "resultado foi de -R$ 3,00",
        ],
    );
}

#[test]
fn the_farewell_counts_in_good_portuguese_and_rounds_half_up() {
    for (wins, losses, ties, tally) in [
        (0, 1, 1, "nenhuma vitória, 1 derrota, 1 empate (Aproveitamento de 0%)"),
        (2, 1, 0, "2 vitórias, 1 derrota, nenhum empate (Aproveitamento de 67%)"),
        (1, 7, 2, "1 vitória, 7 derrotas, 2 empates (Aproveitamento de 13%)"),
    ] {
        let cards = WIN.repeat(wins) + &LOSS.repeat(losses) + &TIE.repeat(ties);
        let answers = format!("Ana|200|{}", "1|m||".repeat(wins + losses + ties));
        assert_says(&play(&cards, &[], &answers), &[&format!("\nAna teve: {tally}.\n")]);
    }
}

#[test]
fn it_ends_without_asking_when_the_money_or_the_bank_runs_out() {
    let broke = play(LOSS, &[], "A|10,99|10|m|s|1|m");
    assert_says(&broke, &["Saldo: R$ 0,99\nSeu saldo não cobre", "A teve: "]);
    let rich = play(WIN, &[], "A|999999999999|1|m|s|1|m");
    assert_says(&rich, &["Saldo: R$ 1.000.000.000.000,00\nVocê quebrou a banca!\nA teve: "]);
}

#[test]
fn the_input_may_end_at_any_question() {
    let answers = ["Zé \"Z\"|", "200|", "10|", "m|", "s|", "5|"];
    for (given, name, deposit, balance, wins) in [
        (0, "", 0, 0, 0),
        (1, r#"Zé \"Z\""#, 0, 0, 0),
        (2, r#"Zé \"Z\""#, 20_000, 20_000, 0),
        (3, r#"Zé \"Z\""#, 20_000, 20_000, 0),
        (4, r#"Zé \"Z\""#, 20_000, 21_000, 1),
        (6, r#"Zé \"Z\""#, 20_000, 21_000, 1),
    ] {
        let output = play(EXAMPLE_CARDS, &["--json"], &answers[..given].concat());
        let money = format!(r#""nome":"{name}","deposito":{deposit},"saldo":{balance}"#);
        let json = format!(r#"{{{money},"vitorias":{wins},"derrotas":0,"empates":0}}"#);
        assert!(output.ends_with(&format!("*Volte sempre!*\n{json}\n")), "{output}");
        assert_eq!(output.contains("não foi cobrada.\nSaldo: "), given == 3 || given == 6);
    }
}

#[test]
fn a_name_keeps_its_accents_and_loses_its_control_characters() {
    let output = play("", &[], "Jo\x07ão\u{9b} \x1bConcei\u{202e}ção|200");
    assert_says(&output, &["jogador: João Conceição\n", "\nJoão Conceição teve"]);
    assert!(!output.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn the_one_card_deal_speaks_in_the_singular() {
    assert_says(
        &play("2C KP 3C 4C", &["--one-card"], "A|200|1|m"),
        &["Sua carta é: Rei de Paus.", "Sua carta forma um total de 10 pontos."],
    );
}

#[test]
fn hints_come_before_each_choice() {
    assert_says(
        &play("8P QP JP", &["--hints", "--one-card"], "A|200|10|c|m"),
        &[
            "Dica: Carta.",
            "> Carta ",
            "Sua opção",
            "Dica: Manter.",
            "> Manter    +R$ ",
            "Sua opção",
        ],
    );
    let row = "    Desistir -R$ 10,00   vence   0%  empata   0%  perde 100%\nSua opção";
    assert_says(&play("8P QP JP", &["--hints"], "A|200|10"), &[row]);
}

#[test]
fn it_speaks_english_and_still_takes_portuguese() {
    let output = play(&format!("{EXAMPLE_CARDS} {WIN}"), &["--lang", "en"], "A|9|1|s|y|1|d|no");
    assert_says(
        &output,
        &[
            "Your cards are: Queen of Clubs and Jack of Clubs.",
            "Balance: R$ 10,00",
            "You folded",
            "A had: 1 win, 1 defeat, no ties (Win rate of 50%).",
        ],
    );
}

#[test]
fn a_seed_that_it_picks_is_shown_and_repeats_the_game() {
    let answers = "A\n200\n1\nm\n\n1\nc\nn\n";
    let first = run_program("vinte-um", &[], answers);
    let seed = first.stderr.trim().strip_prefix("seed: ").unwrap();
    assert_eq!(run_program("vinte-um", &["--seed", seed], answers).success(), first.stdout);
}

#[test]
fn bad_flags_fail_before_play() {
    let scratch = Scratch::new();
    for (args, cause) in [
        (["--cards", "8P QH"], r#""QH": naipe desconhecido"#),
        (["--seed", "x"], "--seed"),
        (["--record", &scratch.path("missing/game.json")], "não foi possível gravar"),
    ] {
        let finished = run_program("vinte-um", &args, "A\n200\n");
        assert_eq!(finished.stdout, "");
        finished.fails_with(cause);
    }
}

#[test]
fn a_record_is_narrated_as_the_console_told_it() {
    let scratch = Scratch::new();
    let path = scratch.path("game.json");
    for (code, answers) in [
        ("pt", "Zé|200|10|Carta|Manter|Sim|5|Carta|Desistir|Sim|1|Carta|Carta|Não"),
        ("en", "Zé|200|10|Stand|Yes|1|Hit|Hit|No"),
        ("pt", "Zé|1|1|Desistir"),
    ] {
        let flags = ["--one-card", "--json", "--lang", code, "--record", &path];
        let live = play(EXAMPLE_CARDS, &flags, answers);
        let told = run_program("replay", &[&path, "--lang", code], "").success();
        assert_eq!(told + &run_program("replay", &[&path, "--json"], "").success(), live);
    }
}

#[test]
fn a_replay_follows_reseeds() {
    let path = crate::common::project("tests/records/vinte_um.json");
    let recorder = load(path.to_str().unwrap());
    let told = run_program("replay", &[path.to_str().unwrap()], "").success();
    let last_balance = format!("Saldo: {}\nDeseja", recorder.game().jogador().saldo());
    assert_says(&told, &[&last_balance, "Não\nConceição teve"]);
}

#[test]
fn the_record_is_saved_when_the_input_ends_in_a_hand() {
    let scratch = Scratch::new();
    let path = scratch.path("game.json");
    play("", &["--record", &path], "A|");
    assert!(!std::fs::exists(&path).unwrap());
    play("", &["--record", &path], "A|200|7|");
    assert_eq!(load(&path).game().partida().unwrap().aposta(), centavos(700));
}

#[test]
fn a_closed_pipe_ends_it_quietly_with_the_record_saved() {
    let scratch = Scratch::new();
    let path = scratch.path("game.json");
    let mut command = command_for("vinte-um");
    command.args(["--seed", "1", "--record", &path]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"A\n200\n1\nd\n").unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.map(Result::unwrap).any(|line| line == "Saldo: R$ 199,00"));
    _ = stdin.write_all(b"s\n1\nd\n");

    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    assert_eq!(load(&path).game().jogador().saldo(), centavos(19_900));
}
