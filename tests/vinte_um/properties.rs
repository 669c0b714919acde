//! What holds after any moves, legal or not.

use std::collections::HashSet;

use fliperama::vinte_um::{Config, Desfecho, Jogada, Opcao};
use fliperama::{Carta, Jogo};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::{centavos, common, one_card, reference, with_deposit};

pub fn configs() -> impl Strategy<Value = Config> {
    let deposits = prop_oneof![100..5000_i64, 99_999_999_990_000..100_000_000_000_000_i64];
    let stacks = vec(select(Carta::todas().collect::<Vec<_>>()), 0..30);
    (deposits, stacks, any::<bool>()).prop_map(|(deposit, stack, is_one_card)| {
        let config = with_deposit(Config::default(), deposit).with_pilha(stack).unwrap();
        if is_one_card { one_card(config) } else { config }
    })
}

pub fn moves() -> impl Strategy<Value = Jogada> {
    prop_oneof![
        60 => (0..1000_i64).prop_map(|bet| Jogada::Apostar(centavos(bet))),
        9 => (any::<i64>(), 0..24).prop_map(|(bits, shift)| Jogada::Apostar(centavos(bits >> shift))),
        80 => select(&Opcao::TODAS[..]).prop_map(Jogada::Escolher),
        1 => Just(Jogada::Sair),
    ]
}

proptest! {
    #![proptest_config(common::seeded(400))]

    #[test]
    fn the_balance_is_the_deposit_plus_the_results(
        config in configs(),
        seed in any::<u64>(),
        moves in vec(moves(), 0..120),
    ) {
        let mut balance = config.deposito().centavos();
        let mut jogo = Jogo::new(config, seed);
        let mut tally = [0; 3];
        for jogada in moves {
            let before = jogo.clone();
            match jogo.jogar(jogada) {
                Err(_) => prop_assert_eq!(&jogo, &before),
                Ok(Some(partida)) if !jogo.em_partida() => {
                    let (mine, his) = (partida.mao().cartas(), partida.oponente().cartas());
                    let table: HashSet<_> = mine.iter().chain(his).collect();
                    prop_assert_eq!(table.len(), mine.len() + his.len());
                    let bet = partida.aposta().centavos();
                    let gave_up = partida.desfecho() == Some(Desfecho::Desistencia);
                    let gain = if gave_up { -bet } else { reference::gain(mine, his, bet) };
                    prop_assert_eq!(partida.ganho(), Some(centavos(gain)));
                    balance += gain;
                    tally[(gain.signum() + 1) as usize] += 1;
                }
                Ok(_) => {}
            }
            let jogador = jogo.jogador();
            prop_assert!(balance >= 0);
            prop_assert_eq!(jogador.saldo(), centavos(balance));
            prop_assert_eq!([jogador.derrotas(), jogador.empates(), jogador.vitorias()], tally);
        }
    }
}
