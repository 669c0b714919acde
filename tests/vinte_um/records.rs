//! Saving and loading.

use fliperama::Jogo;
use fliperama::record::{RecordError, Recorder};
use fliperama::vinte_um::{Config, Fim, Jogada, Opcao};
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::properties::{configs, moves};
use crate::{centavos, common, stacked};

const KEPT: &str = include_str!("../records/vinte_um.json");

fn edited(pointer: &str, value: Value) -> Result<Recorder<Jogo>, RecordError> {
    let mut document: Value = serde_json::from_str(KEPT).unwrap();
    *document.pointer_mut(pointer).unwrap() = value;
    Recorder::from_json(document.to_string())
}

#[test]
fn the_version_1_record_replays_for_good() {
    let recorder = Recorder::<Jogo>::from_json(KEPT).unwrap();
    let jogador = recorder.game().jogador();
    assert_eq!((jogador.nome(), jogador.saldo()), ("Conceição", centavos(44_567)));
    assert_eq!([jogador.vitorias(), jogador.derrotas(), jogador.empates()], [13, 5, 2]);
    assert_eq!((recorder.seed(), recorder.game().fim()), (u64::MAX - 2, Some(Fim::Saiu)));
}

#[test]
fn a_record_survives_reordered_keys_and_doubles() {
    let original = Recorder::<Jogo>::from_json(KEPT).unwrap();
    let read = edited("/config/deposito", json!(2e4)).unwrap();
    assert_eq!((read.game(), read.actions()), (original.game(), original.actions()));
}

#[test]
fn a_game_saved_in_the_middle_of_a_hand_plays_on() {
    let mut recorder = Recorder::<Jogo>::new(stacked("8P QP JP JC KP"), 0);
    recorder.play(Jogada::Apostar(centavos(1000))).unwrap();
    let mut loaded = Recorder::<Jogo>::from_json(recorder.to_json().unwrap()).unwrap();
    let partida = loaded.play(Jogada::Escolher(Opcao::Manter)).unwrap().unwrap();
    assert_eq!(partida.oponente().to_string(), "8P JC KP");
}

#[test]
fn a_damaged_record_is_refused_with_the_cause() {
    for (pointer, value, cause) in [
        ("/config/nome", json!("a\u{1b}[2J"), "control character"),
        ("/config/deposito", json!(99), "smallest deposit"),
        ("/config/deposito", json!(100.5), "not a whole number"),
        ("/config/distribuicao", json!(3), "distribuicao is 1 or 2, not 3"),
        ("/config/pilha", json!("8P QH"), "pilha: card 2: unknown suit"),
        ("/config/pilha", json!("AP ".repeat(Config::MAX_PILHA + 1)), "more than 1000000 cards"),
        ("/config", json!({"nome": "A", "coringa": true}), "unknown field `coringa`"),
        ("/actions/0", json!("M"), "action 1 of the record is illegal: no hand is in play"),
        ("/actions/0", json!("A100 A100"), "action 2 of the record is illegal: a hand is in play"),
        ("/actions/0", json!("A20001"), "above the balance"),
        ("/actions/0", json!("A-100"), "no action of this game"),
        ("/actions/0", json!("A9223372036854775808"), "no action of this game"),
        ("/actions/0", json!("A100 MM"), "no action of this game"),
        ("/actions/0", json!("S A100"), "the game is over"),
        ("/end/saldo", json!(1), "miss the recorded end"),
        ("/end/empates", json!(99), "miss the recorded end"),
        ("/end/oponente", json!("2C"), "miss the recorded end"),
        ("/end/over", json!(false), "miss the recorded end"),
    ] {
        let error = edited(pointer, value).unwrap_err().to_string();
        assert!(error.contains(cause), "{pointer}: {error}");
    }
}

proptest! {
    #![proptest_config(common::seeded(100))]

    #[test]
    fn any_game_is_read_back_as_it_was(
        config in configs(),
        seed in any::<u64>(),
        steps in vec((moves(), proptest::option::weighted(0.02, any::<u64>())), 0..120),
    ) {
        let mut recorder = Recorder::<Jogo>::new(config, seed);
        for (jogada, reseed) in steps {
            _ = recorder.play(jogada);
            reseed.into_iter().for_each(|seed| recorder.reseed(seed));
        }
        let read = Recorder::<Jogo>::from_json(recorder.to_json().unwrap()).unwrap();
        prop_assert_eq!((read.game(), read.actions()), (recorder.game(), recorder.actions()));
    }
}
