//! The console, as a person at a terminal sees it.

use fliperama::Jogo;
use fliperama::record::Recorder;
use vt100::{Cell, Color, Screen};

use crate::common::Scratch;

use crate::common::terminal::Terminal;

fn answer(terminal: &mut Terminal, prompt: &str, text: &str) {
    terminal.wait_for_text(prompt);
    terminal.press(&format!("{text}\r"));
}

/// The game at its first choice: the queen and jack of Paus against the 8 of Ouros.
fn at_first_choice(flags: &[&str], env: &[(&str, &str)]) -> (Terminal, Screen) {
    let args = [&["--seed", "1", "--cards", "8O QP JP JC KE"], flags].concat();
    let mut terminal = Terminal::start_program("vinte-um", &args, (80, 24), env);
    answer(&mut terminal, "jogador:", "José");
    answer(&mut terminal, "sito:", "200");
    answer(&mut terminal, "aposta:", "10");
    let screen = terminal.wait_for_text("Desistir)?");
    (terminal, screen)
}

fn cell<'a>(screen: &'a Screen, sign: &str) -> Option<&'a Cell> {
    let places = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
    places.filter_map(|(row, column)| screen.cell(row, column)).find(|cell| cell.contents() == sign)
}

#[test]
fn cards_are_drawn_red_and_black_on_white() {
    for (term, red, black, white) in [("xterm-256color", 160, 16, 231), ("xterm", 1, 0, 7)] {
        let (_terminal, screen) = at_first_choice(&[], &[("TERM", term)]);
        for (sign, ink) in [("♦", red), ("♣", black)] {
            let cell = cell(&screen, sign).unwrap();
            assert_eq!((cell.fgcolor(), cell.bgcolor()), (Color::Idx(ink), Color::Idx(white)));
        }
        assert_eq!(cell(&screen, "?").unwrap().bgcolor(), Color::Default);
    }
}

#[test]
fn the_opponents_cards_stay_face_down_until_he_plays() {
    let (mut terminal, screen) = at_first_choice(&[], &[]);
    assert!(screen.contents().contains("│  ♦  │ │░░░░░│ │░░░░░│     │  ♣  │ │  ♣  │"));
    terminal.press("m\r");
    let screen = terminal.wait_for_text("novamente").contents();
    assert!(screen.contains("│  ♦  │ │  ♥  │ │  ♠  │     │  ♣  │ │  ♣  │"), "{screen}");
    assert!(screen.contains("Rei de Espadas com um\ntotal de 28 pontos."), "{screen}");
    terminal.press("n\r");
    terminal.wait_for_text("*Volte sempre!*");
    assert!(terminal.wait_for_exit().success());
}

#[test]
fn without_colour_red_suits_are_hollow_and_nothing_is_escaped() {
    let (terminal, screen) = at_first_choice(&[], &[("NO_COLOR", "1")]);
    assert!(cell(&screen, "♢").is_some() && cell(&screen, "♣").is_some());
    assert!(!terminal.bytes().contains(&0x1b));
}

#[test]
fn without_utf8_all_but_the_name_is_ascii() {
    let (mut terminal, screen) = at_first_choice(&["--hints"], &[("LANG", "C")]);
    assert!(screen.contents().contains("|  O  | |/////| |/////|     |  P  | |  P  |"));
    terminal.press("m\r");
    answer(&mut terminal, "novamente", "n");
    assert!(terminal.wait_for_text("*Volte sempre!*").contents().contains("José teve: 1 vitoria"));
    assert!(String::from_utf8(terminal.bytes()).unwrap().replace("José", "").is_ascii());
}

#[test]
fn ctrl_c_and_ctrl_d_end_it_with_the_summary_and_the_record() {
    for key in ["\x03", "\x04"] {
        let scratch = Scratch::new();
        let path = scratch.path("game.json");
        let (mut terminal, _) = at_first_choice(&["--record", &path], &[]);
        terminal.press(key);
        terminal.wait_for_text("*Volte sempre!*");
        assert!(terminal.wait_for_exit().success());
        let recorder = Recorder::<Jogo>::from_json(std::fs::read(&path).unwrap()).unwrap();
        assert!(recorder.game().em_partida());
    }
}
