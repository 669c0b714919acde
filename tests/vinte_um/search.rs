//! What a search needs: cheap copies, and cards that it supplies.

use allocation_counter::measure;
use fliperama::vinte_um::{Config, JogadaError, Opcao};
use fliperama::{Carta, Jogo};

use crate::{cards, centavos, dealt, one_card, stacked};

#[test]
fn copies_and_supplied_moves_allocate_nothing() {
    let jogo = dealt(stacked("8P QP JP").with_nome("Marco").unwrap(), 100);
    let (mut copy, opponent) = (Jogo::new(Config::default(), 9), cards("2C 3C"));
    assert!(measure(|| drop(Config::default())).count_total > 0);
    let allocations = measure(|| {
        copy.clone_from(&jogo);
        assert!(copy == jogo.clone() && copy.cartas_possiveis().count() == 49);
        copy.escolher_com(Opcao::Manter, &opponent).unwrap();
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn supplied_cards_play_as_dealt_ones_do() {
    for config in [Config::default(), one_card(Config::default())] {
        let [mut jogo, mut supplied] = [1, 2].map(|seed| Jogo::new(config.clone(), seed));
        let mut choices =
            [Opcao::Carta, Opcao::Carta, Opcao::Manter, Opcao::Desistir].iter().cycle();
        for _ in 0..100 {
            let mut before = jogo.apostar(centavos(100)).unwrap();
            let cartas = [before.oponente().cartas(), before.mao().cartas()].concat();
            assert_eq!(supplied.apostar_com(centavos(100), &cartas), Ok(before));
            while jogo.em_partida() {
                let opcao = *choices.next().unwrap();
                let after = jogo.escolher(opcao).unwrap();
                let taken = &after.mao().cartas()[before.mao().cartas().len()..];
                let cartas = [taken, &after.oponente().cartas()[1..]].concat();
                assert_eq!(supplied.escolher_com(opcao, &cartas), Ok(after));
                before = after;
            }
        }
        assert_eq!(supplied.jogador(), jogo.jogador());
    }
}

#[test]
fn supplied_cards_use_up_no_stacked_or_random_card() {
    let mut jogo = Jogo::new(stacked("8P QP"), 5);
    let expected = jogo.clone().apostar(centavos(100)).unwrap();
    jogo.apostar_com(centavos(100), &cards("2C 8P 4C")).unwrap();
    jogo.escolher_com(Opcao::Manter, &cards("5C 6C")).unwrap();
    let next = jogo.apostar(centavos(100)).unwrap();
    assert_eq!((next.mao(), next.oponente()), (expected.mao(), expected.oponente()));
}

#[test]
fn the_deck_never_deals_a_supplied_card_again_in_that_hand() {
    let mut jogo = Jogo::new(stacked("2C 3C 9O 9E"), 0);
    jogo.apostar_com(centavos(100), &cards("2C 3C 4C")).unwrap();
    assert_eq!(jogo.escolher(Opcao::Manter).unwrap().oponente().to_string(), "2C 9O 9E");
}

#[test]
fn refused_cards_change_nothing() {
    use JogadaError::{CartaNaMesa, FaltaCarta, PartidaEmAndamento, SobraCarta};
    let mut jogo = dealt(stacked("8P QP 5P"), 100);
    let before = jogo.clone();
    for (opcao, names, error) in [
        (Opcao::Manter, "2C", FaltaCarta),
        (Opcao::Carta, "2C 3C", FaltaCarta),
        (Opcao::Manter, "2C 3C 4C", SobraCarta),
        (Opcao::Carta, "KC 2C 3C", SobraCarta),
        (Opcao::Desistir, "2C", SobraCarta),
        (Opcao::Carta, "8P", CartaNaMesa(Carta::new('P', 8))),
        (Opcao::Carta, "2C 3C 2C", CartaNaMesa(Carta::new('C', 2))),
    ] {
        assert_eq!(jogo.escolher_com(opcao, &cards(names)), Err(error), "{opcao} {names}");
    }
    assert_eq!(jogo.apostar_com(centavos(100), &cards("2C 3C 4C")), Err(PartidaEmAndamento));
    assert_eq!(jogo, before);
}

#[test]
fn the_possible_cards_are_those_off_the_table_whatever_is_stacked() {
    let mut jogo = dealt(stacked("8P QP 5P 2C 3C"), 100);
    let table = cards("8P QP 5P");
    assert!(jogo.cartas_possiveis().eq(Carta::todas().filter(|carta| !table.contains(carta))));
    jogo.escolher(Opcao::Manter).unwrap();
    assert!(jogo.cartas_possiveis().eq(Carta::todas()));
    jogo.sair().unwrap();
    assert_eq!(jogo.cartas_possiveis().count(), 0);
}
