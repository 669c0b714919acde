//! Where the cards come from, and that none shows before its time.

use std::collections::HashSet;

use fliperama::vinte_um::{Config, Opcao};
use fliperama::{Carta, Jogo};

use crate::{cards, centavos, dealt, stacked, with_deposit};

/// Plays a hand, and gives its cards in the order in which they came into view.
fn hand(jogo: &mut Jogo, choice: Opcao) -> Vec<Carta> {
    jogo.apostar(centavos(100)).unwrap();
    let partida = jogo.escolher(choice).unwrap();
    let (shown, drawn) = partida.oponente().cartas().split_at(1);
    [shown, partida.mao().cartas(), drawn].concat()
}

#[test]
fn the_stack_runs_on_and_the_deck_is_whole_for_each_hand() {
    let mut jogo = Jogo::new(stacked("2P 3P 4P  2P KP QP JP  4P 3P 2P 5P 6P"), 0);
    assert_eq!(hand(&mut jogo, Opcao::Desistir), cards("2P 3P 4P"));
    assert_eq!(hand(&mut jogo, Opcao::Carta), cards("2P KP QP JP"));
    assert_eq!(hand(&mut jogo, Opcao::Manter), cards("4P 3P 2P 5P 6P"));
}

#[test]
fn a_listed_card_already_on_the_table_is_skipped_for_good() {
    let mut jogo = Jogo::new(stacked("2P 2P 3P 2P 3P 4P 5P 6P 7P"), 0);
    assert_eq!(hand(&mut jogo, Opcao::Desistir), cards("2P 3P 4P"));
    assert_eq!(hand(&mut jogo, Opcao::Desistir), cards("5P 6P 7P"));
}

#[test]
fn after_the_stack_cards_come_at_random_from_those_not_on_the_table() {
    let mut third_cards = HashSet::new();
    for seed in 0..1000 {
        let seen = hand(&mut Jogo::new(stacked("AP KE AP"), seed), Opcao::Manter);
        assert_eq!(seen[..2], cards("AP KE"));
        assert_eq!(seen.iter().collect::<HashSet<_>>().len(), 5);
        third_cards.insert(seen[2]);
    }
    assert_eq!(third_cards.len(), 50);
}

/// Pearson's statistic for counts that should be equal.
fn chi_squared(counts: &[u32]) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts.iter().map(|&count| (f64::from(count) - expected).powi(2) / expected).sum()
}

/// The bounds lie about four standard deviations from the means, 51 and 2,651.
#[test]
fn the_deal_is_uniform_within_a_game_and_across_seeds() {
    let config = with_deposit(Config::default(), 1 << 40);
    let index = |card: Carta| card.naipe() as usize * 13 + card.numero() as usize - 1;
    for is_one_game in [true, false] {
        let mut jogo = Jogo::new(config.clone(), 21);
        let (mut by_place, mut pairs) = ([[0; 52]; 5], vec![0; 52 * 52]);
        for seed in 0..52_000 {
            if !is_one_game {
                jogo = Jogo::new(config.clone(), seed);
            }
            let seen = hand(&mut jogo, Opcao::Manter);
            by_place.iter_mut().zip(&seen).for_each(|(counts, &card)| counts[index(card)] += 1);
            pairs[index(seen[1]) * 52 + index(seen[2])] += 1;
        }
        for counts in by_place {
            assert!((20.0..100.0).contains(&chi_squared(&counts)), "{counts:?}");
        }
        pairs.retain(|&count| count > 0);
        assert_eq!(pairs.len(), 52 * 51);
        assert!((2360.0..2950.0).contains(&chi_squared(&pairs)), "{}", chi_squared(&pairs));
    }
}

#[test]
fn golden_seeds_deal_the_same_cards_for_good() {
    for (seed, names) in [
        (0, "4O 7O 6O AP KO 2P 6E 5E 3O 4P 4O"),
        (42, "4E 4O KE JC 3E 5C 7P 6C JP"),
        (u64::MAX, "5O 8E 2O 9C 8O 7E KO 8C 6E"),
    ] {
        let mut jogo = Jogo::new(Config::default(), seed);
        let seen = [hand(&mut jogo, Opcao::Manter), hand(&mut jogo, Opcao::Carta)].concat();
        assert_eq!(seen, cards(names));
    }
}

#[test]
fn a_clone_deals_alike_until_it_is_reseeded() {
    let mut original = dealt(Config::default(), 100);
    let (mut twin, mut reseeded) = (original.clone(), original.clone());
    reseeded.reseed(7);
    assert_eq!(reseeded.partida(), original.partida());
    let end = original.escolher(Opcao::Manter);
    assert_eq!(twin.escolher(Opcao::Manter), end);
    assert_ne!(reseeded.escolher(Opcao::Manter), end);
}

#[test]
fn a_reseed_leaves_the_stack_and_then_deals_as_that_seed() {
    let mut jogo = Jogo::new(stacked("2P 3P 4P"), 0);
    jogo.reseed(42);
    assert_eq!(hand(&mut jogo, Opcao::Desistir), cards("2P 3P 4P"));
    let fresh = hand(&mut Jogo::new(Config::default(), 42), Opcao::Manter);
    assert_eq!(hand(&mut jogo, Opcao::Manter), fresh);
}

#[test]
fn games_that_differ_only_in_unseen_cards_look_the_same() {
    let looks = |names, seed| {
        let mut jogo = dealt(stacked(names), 100);
        jogo.reseed(seed);
        format!("{jogo:?} {:?} {:?} {:?}", jogo.config(), jogo.partida(), jogo.analise())
    };
    let shown = looks("8P QP JP JC KP", 1);
    assert_eq!(shown, looks("8P QP JP AE 2O", 2));
    assert!(shown.starts_with("Jogo { config: Config { nome:") && shown.contains("QP JP"));
}

#[test]
fn a_game_can_cross_threads() {
    let jogo = dealt(Config::default(), 100);
    let there = std::thread::scope(|scope| scope.spawn(|| jogo.clone()).join().unwrap());
    assert_eq!(there, jogo);
}
