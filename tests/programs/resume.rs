//! `--resume`, and leaving a game so that it can be resumed.

use crate::common::Scratch;
use crate::common::programs::run_program;
use crate::{arguments, read, run};

#[test]
fn a_game_in_two_sittings_has_the_record_of_one() {
    let scratch = Scratch::new();
    let (whole, parts) = (scratch.path("whole"), scratch.path("parts"));
    for (game, flags, first, rest) in [
        ("vinte-um", "--seed 1", "Ana\n50\n10\n", "m\ns\n5\nm\n"),
        ("vinte-um", "--seed 1", "sair\n50\n", "10\nm\nn\n"),
        ("board-game", "--seed 1 --squares 10 --players 2 --rounds 3", "h\na\n", "h\nh\na\nh\n"),
    ] {
        let play = |flags, more: &[&str], input: String| {
            run_program(game, &arguments(flags, more), input).success()
        };
        play(flags, &["--record", &whole], [first, rest].concat());
        std::fs::write(&parts, "").unwrap();
        play(flags, &["--record", &parts], format!("{first}sair\n{rest}"));
        assert_ne!(read(&parts), read(&whole));
        play("--resume", &[&parts, "--record", &parts], rest.into());
        assert_eq!(read(&parts), read(&whole));
    }
    run("board-game", "--lang en --resume", &[&parts]).fails_with("is over");
    run("vinte-um", "--resume", &[&parts]).fails_with("a gravação é de outro jogo");
    run("vinte-um", "--seed 1 --resume", &[&parts]).fails_with("não pode ser usada com");
}
