//! Typing at the prompts of the turn-based games.

use crate::common::programs::run_program;
use crate::common::terminal::Terminal;
use crate::{arguments, send_signal};

const BOARD: &str = "--squares 10 --players 2 --rounds 1 --dice 2,3 --lang en --json";

fn start(program: &str, flags: &str) -> Terminal {
    Terminal::start_program(program, &arguments(flags, &[]), (80, 60), &[])
}

/// Waits until the cursor is at the end of `prompt`, and then types.
fn answer(terminal: &mut Terminal, prompt: &str, keys: &str) {
    terminal
        .wait_for(prompt, |screen| screen.contents().trim_end().ends_with(prompt).then_some(()));
    terminal.press(keys);
}

#[test]
fn editing_keys_work_or_are_ignored_whole() {
    let mut terminal = start("vinte-um", "--json");
    let keys = "wrong\x15Joãé\x7fo\x1b[D\x1bOD\x1b[H\x1b[3~\x1bb da Sxx\x17Silva\r";
    answer(&mut terminal, "jogador:", keys);
    answer(&mut terminal, "Depósito: R$", "\x04");
    let screen = terminal.wait_for_text(r#""nome":"João da Silva""#).contents();
    assert!(screen.contains("jogador: João da Silva\n"), "{screen}");
    assert!(terminal.wait_for_exit().success() && terminal.has_initial_modes());
}

#[test]
fn a_signal_at_a_prompt_gives_the_terminal_back() {
    let mut terminal = start("board-game", BOARD);
    terminal.wait_for_text("or quit)?");
    send_signal(terminal.pid(), libc::SIGTERM);
    terminal.wait_for_text(r#""over":false"#);
    assert!(terminal.wait_for_exit().success() && terminal.has_initial_modes());
}

#[test]
fn enter_repeats_the_last_bet_and_a_question_mark_gives_the_rules() {
    let mut terminal = start("vinte-um", "--json");
    answer(&mut terminal, "jogador:", "Ana\r2000\r");
    answer(&mut terminal, "aposta: R$", "\r");
    terminal.wait_for_text("Digite um valor");
    terminal.press("1.000,00\r?\r");
    terminal.wait_for_text("Regras: chegue mais perto de 21");
    terminal.press("d\r\r");
    terminal.wait_for_text("ENTER repete a aposta de R$ 1.000,00");
    terminal.press("\rd\r");
    terminal.wait_for_text(r#""saldo":0,"vitorias":0,"derrotas":2"#);
}

#[test]
fn arrows_choose_the_direction_and_a_question_mark_gives_the_rules() {
    let mut terminal = start("board-game", BOARD);
    answer(&mut terminal, "or quit)?", "?\r");
    terminal.wait_for_text("Rules: walk as far as the die says");
    answer(&mut terminal, "or quit)?", "\x1b[A\x1b[C");
    terminal.wait_for_text("or quit)? clockwise");
    answer(&mut terminal, "or quit)?", "\x1bOD");
    terminal.wait_for_text(r#""pieces":[3,8],"over":true"#);
}

#[test]
fn through_a_pipe_these_keys_are_still_bad_answers() {
    let cards = run_program("vinte-um", &["--json"], "?\n50\n10\nd\n\n\n?\n").success();
    assert!(cards.contains(r#"{"nome":"?","deposito":5000,"saldo":4000"#), "{cards}");
    assert_eq!(cards.matches("Digite um valor").count(), 2);
    assert!(!cards.contains("egras") && !cards.contains("repete"));

    let board = run_program("board-game", &arguments(BOARD, &[]), "?\n\x1b[C\n").success();
    assert_eq!(board.matches("Answer c (clockwise)").count(), 2);
    assert!(!board.contains("ules") && board.contains(r#""pieces":[1,1]"#));
}

#[test]
fn escape_ends_either_game_in_order() {
    for (program, flags, prompt, summary) in [
        ("vinte-um", "--json", "jogador:", r#""saldo":0"#),
        ("board-game", BOARD, "quit)?", r#""over":false"#),
    ] {
        let mut terminal = start(program, flags);
        answer(&mut terminal, prompt, "\x1b");
        terminal.wait_for_text(summary);
        assert!(terminal.wait_for_exit().success() && terminal.has_initial_modes());
    }
}

#[test]
fn enter_for_every_question_gives_a_board_game_against_the_computer() {
    let mut terminal = start("board-game", "--lang en --seed 1");
    assert!(terminal.wait_for_text("Squares").contents().starts_with("Board game\n"));
    for prompt in ["[20]:", "[2]:", "[30]:", "none) [2]:"] {
        answer(&mut terminal, prompt, "\r");
    }
    terminal.wait_for_text("Player 2 (B) is the computer.");
}
