//! The `board_game` example as a person sees it, in 80x24.

use fliperama::board_game::Game;
use fliperama::record::Recorder;

use crate::common::Scratch;

use crate::common::terminal::Terminal;

fn start(args: &[&str], env: &[(&str, &str)]) -> Terminal {
    Terminal::start_program("board-game", args, (80, 24), env)
}

/// The words on the screen from the last drawing's heading on.
fn drawing(terminal: &Terminal, heading: &str) -> Vec<String> {
    terminal.wait_for(heading, |screen| {
        let contents = screen.contents();
        let drawing = contents.split_once(heading)?.1;
        drawing.contains("sair)?").then(|| drawing.split_whitespace().map(str::to_owned).collect())
    })
}

#[test]
fn a_person_sets_up_a_game_and_plays_the_computer() {
    let mut terminal = start(&["--dice", "3,1", "--seed", "1"], &[]);
    for (question, answer) in
        [("Casas", "12\r"), ("Jogadores", "\r"), ("Rodadas", "2\r"), ("computador", "2\r")]
    {
        terminal.wait_for_text(question);
        terminal.press(answer);
    }
    let screen = terminal.wait_for_text("Sentido").contents();
    assert!(screen.contains("@AB") && screen.matches("> . <").count() == 2, "{screen}");
    assert!(screen.contains("casa 4, livre") && screen.contains("casa 10, livre"), "{screen}");
    terminal.press("h\r");
    let screen = terminal.wait_for_text("Rodada 2 de 2").contents();
    assert!(screen.contains("[1] Jogador 2 (B) anda 1"), "{screen}");
    terminal.press("a\r");
    terminal.wait_for_text("Fim de jogo");
    assert!(terminal.wait_for_exit().success());
    assert!(terminal.bytes().windows(7).any(|bytes| bytes == b"\x1b[1;31m"));
}

#[test]
fn every_square_of_a_board_that_fits_is_drawn_in_plain_ascii() {
    for squares in 10..=30 {
        let args = [&format!("--squares={squares}"), "--players=4", "--rounds=1"];
        let terminal = start(&args, &[("NO_COLOR", "1"), ("LANG", "C")]);
        let words = drawing(&terminal, "Livres");
        assert_eq!(words.iter().filter(|word| *word == ".").count(), squares);
        assert!((1..=squares).all(|number| words.contains(&number.to_string())), "{words:?}");
        assert!(words.contains(&"@ABCD".to_owned()));
        assert!(terminal.bytes().iter().all(|&byte| byte.is_ascii() && byte != 0x1b));
    }
}

#[test]
fn a_large_board_shows_the_stretch_round_the_piece_and_ctrl_c_saves() {
    let scratch = Scratch::new();
    let path = scratch.path("game.json");
    let args = ["--squares=10000", "--players=2", "--rounds=9", "--dice=6,1", "--record", &path];
    let mut terminal = start(&args, &[]);
    terminal.wait_for_text("Sentido");
    terminal.press("a\rh\r");
    let words = drawing(&terminal, "Rodada 2").join(" ");
    assert!(words.contains("9990 9991 9992 9993 9994 9995 9996 9997 9998 9999"), "{words}");
    assert!(words.contains("...") && words.contains("@B") && words.contains("10000"), "{words}");

    terminal.press("\x03");
    terminal.wait_for_text("Jogo interrompido na rodada 2.");
    assert!(terminal.wait_for_exit().success());
    let saved = Recorder::<Game>::from_json(std::fs::read(path).unwrap()).unwrap();
    assert_eq!(crate::pieces(saved.game()), [9995, 2]);
}

#[test]
fn the_last_screen_shows_the_whole_board() {
    let args =
        Vec::from_iter("--squares 31 --players 2 --rounds 1 --computer 1,2 --seed 1".split(' '));
    for (size, has_room) in [((120, 40), true), ((80, 24), false)] {
        let terminal = Terminal::start_program("board-game", &args, size, &[]);
        let screen = terminal.wait_for_text("Fim de jogo").contents();
        assert_eq!(
            [screen.contains(" ... "), screen.contains("Tabuleiro: ")],
            [!has_room; 2],
            "{screen}"
        );
    }
}
