//! The C API, from real C programs.

use fliperama::Jogo;
use fliperama::record::Recorder;
use fliperama::vinte_um::{Config, Jogada};

use crate::centavos;
use crate::common::c::run_sanitized;

/// Bets R$ 10,00 and plays the hand as best play says.
fn play_hand(recorder: &mut Recorder<Jogo>) {
    recorder.play(Jogada::Apostar(centavos(1000))).unwrap();
    while let Some(analise) = recorder.game().analise() {
        recorder.play(Jogada::Escolher(analise.melhor())).unwrap();
    }
}

#[test]
fn the_c_tests_pass_and_their_game_is_the_one_that_rust_plays() {
    let mut recorder = Recorder::new(Config::default(), u64::MAX - 2);
    (0..20).for_each(|_| play_hand(&mut recorder));
    assert_eq!(run_sanitized("tests/c/vinte_um.c", &[]), recorder.to_json().unwrap());
}

#[test]
fn the_c_example_plays_five_hands_of_its_seed() {
    let mut recorder = Recorder::new(Config::default(), 7);
    let mut expected = String::new();
    for number in 1..=5 {
        play_hand(&mut recorder);
        let partida = recorder.game().partida().unwrap();
        expected += &format!("Partida #{number}\n");
        for (who, mao) in [("Você", partida.mao()), ("Oponente", partida.oponente())] {
            expected += &format!("  {who}: {mao} ({} pontos)\n", mao.total());
        }
        expected += &format!("  Saldo: {}\n", recorder.game().jogador().saldo());
    }
    assert_eq!(run_sanitized("examples/c/vinte_um.c", &["7"]), expected);
}
