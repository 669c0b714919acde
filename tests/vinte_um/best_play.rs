//! Best play against brute force, and its worth over every deal.

use std::collections::HashMap;

use fliperama::vinte_um::{Config, LIMITE_DA_BANCA, Opcao};
use fliperama::{Carta, Jogo};

use crate::{cards, centavos, dealt, one_card, reference, stacked, with_deposit};

/// A fraction in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Ratio(i128, i128);

impl Ratio {
    fn new(numerator: i128, denominator: i128) -> Self {
        let (mut a, mut b) = (numerator.abs(), denominator);
        while b != 0 {
            (a, b) = (b, a % b);
        }
        Self(numerator / a, denominator / a)
    }

    fn mean(terms: impl Iterator<Item = Self>) -> Self {
        let (sum, count) = terms.fold((Self(0, 1), 0), |(sum, count), term| {
            (Self::new(sum.0 * term.1 + term.0 * sum.1, sum.1 * term.1), count + 1)
        });
        Self::new(sum.0, sum.1 * count)
    }

    fn max(self, other: Self) -> Self {
        if self.0 * other.1 >= other.0 * self.1 { self } else { other }
    }
}

/// The worth of Manter, Carta and Desistir, by dealing every unseen card in turn.
fn brute_force(shown: Carta, held: &[Carta], bet: i64) -> [Ratio; 3] {
    let unseen: Vec<_> = Carta::todas().filter(|c| *c != shown && !held.contains(c)).collect();
    let (mut sum, mut pairs) = (0, 0);
    for (place, &second) in unseen.iter().enumerate() {
        for &third in &unseen[..place] {
            sum += i128::from(reference::gain(held, &[shown, second, third], bet));
            pairs += 1;
        }
    }
    let (stand, fold) = (Ratio::new(sum, pairs), Ratio(-i128::from(bet), 1));
    if held.len() == 3 {
        return [stand; 3];
    }
    let best_after = |&card: &Carta| {
        let [a, b, c] = brute_force(shown, &[held, &[card]].concat(), bet);
        a.max(b).max(c)
    };
    [stand, Ratio::mean(unseen.iter().map(best_after)), fold]
}

fn worth(jogo: &Jogo, choice: Opcao) -> Ratio {
    let (numerator, denominator) = jogo.analise().unwrap().previsao(choice).ganho_exato();
    Ratio::new(numerator, denominator.into())
}

#[track_caller]
fn assert_matches_brute_force(jogo: &Jogo) {
    let partida = jogo.partida().unwrap();
    let (shown, bet) = (partida.oponente().cartas()[0], partida.aposta().centavos());
    let expected = brute_force(shown, partida.mao().cartas(), bet);
    assert_eq!(Opcao::TODAS.map(|choice| worth(jogo, choice)), expected, "{partida:?}");
    let best = expected[0].max(expected[1]).max(expected[2]);
    assert_eq!(worth(jogo, jogo.analise().unwrap().melhor()), best, "{partida:?}");
}

#[test]
fn hard_cases_match_brute_force() {
    for names in
        ["8P QP JP", "AC AP KE", "AP AE AC", "5O 5P 6E", "KC AP 5P", "2P 2E 2C", "7C 7P 7E"]
    {
        assert_matches_brute_force(&dealt(stacked(names), 101));
    }
    let most = LIMITE_DA_BANCA.centavos() - 1;
    assert_matches_brute_force(&dealt(with_deposit(stacked("5O 5P 6E"), most), most));
}

#[test]
fn random_deals_match_brute_force() {
    for seed in 0..20 {
        let mut jogo = Jogo::new(Config::default(), seed);
        jogo.apostar(centavos(100 + seed as i64)).unwrap();
        assert_matches_brute_force(&jogo);
    }
}

#[test]
fn the_one_card_deal_matches_brute_force_at_both_choices() {
    let mut jogo = dealt(one_card(stacked("AE AP 4E")), 101);
    assert_matches_brute_force(&jogo);
    jogo.escolher(Opcao::Carta).unwrap();
    assert_matches_brute_force(&jogo);
}

/// The mean over every deal of `count` cards, analysing each mix of points and colours once.
fn worth_of_a_hand(config: &Config, count: usize) -> Ratio {
    let mut deals = vec![vec![]];
    for _ in 0..count {
        let extended = |deal: &Vec<Carta>| -> Vec<_> {
            Carta::todas()
                .filter(|c| !deal.contains(c))
                .map(|c| [&deal[..], &[c]].concat())
                .collect()
        };
        deals = deals.iter().flat_map(extended).collect();
    }
    let mut known = HashMap::new();
    Ratio::mean(deals.into_iter().map(|deal| {
        let kinds: Vec<_> = deal.iter().map(|c| (c.numero().min(10), c.naipe().preto())).collect();
        *known.entry(kinds).or_insert_with(|| {
            let jogo = dealt(config.clone().with_pilha(deal).unwrap(), 100);
            let Ratio(gain, cases) = worth(&jogo, jogo.analise().unwrap().melhor());
            Ratio::new(gain, cases * 100)
        })
    }))
}

#[test]
fn best_play_gains_about_30_percent_of_the_bet() {
    assert_eq!(worth_of_a_hand(&Config::default(), 3), Ratio(69_795_041, 229_033_350));
}

/// A second card never busts and never lowers a total, so best play always takes it.
#[test]
fn the_one_card_deal_is_worth_the_same() {
    assert_eq!(worth_of_a_hand(&one_card(Config::default()), 2), Ratio(69_795_041, 229_033_350));
}

#[test]
fn the_odds_are_counts_of_equally_likely_cases() {
    let (shown, held) = (cards("5O")[0], cards("5P 6E"));
    let unseen: Vec<_> = Carta::todas().filter(|c| *c != shown && !held.contains(c)).collect();
    let mut by_gain = HashMap::new();
    for &drawn in &unseen {
        for &second in unseen.iter().filter(|&&c| c != drawn) {
            for &third in unseen.iter().filter(|&&c| c != drawn && c != second) {
                let gain = reference::gain(&[held[0], held[1], drawn], &[shown, second, third], 2);
                *by_gain.entry(gain).or_insert(0) += 1;
            }
        }
    }
    let analise = dealt(stacked("5O 5P 6E"), 200).analise().unwrap();
    let odds = analise.previsao(Opcao::Carta);
    assert_eq!(
        [odds.blackjacks(), odds.vitorias(), odds.empates(), odds.derrotas()],
        [by_gain[&3], by_gain[&3] + by_gain[&2], by_gain[&0], by_gain[&-2]]
    );
    assert_eq!(Opcao::TODAS.map(|choice| analise.previsao(choice).casos()), [49 * 48 * 47; 3]);
}

#[test]
fn the_rounded_gain_and_the_share_follow_the_exact_gain() {
    for seed in 0..100 {
        let (mut jogo, bet) = (Jogo::new(Config::default(), seed), 100 + 37 * seed as i64);
        jogo.apostar(centavos(bet)).unwrap();
        for choice in Opcao::TODAS {
            let (odds, Ratio(gain, cases)) =
                (jogo.analise().unwrap().previsao(choice), worth(&jogo, choice));
            let exact = gain as f64 / cases as f64;
            assert_eq!(odds.ganho(), centavos((exact + 0.5).floor() as i64));
            assert!((odds.ganho_por_aposta() - exact / bet as f64).abs() < 1e-12);
        }
    }
}

#[test]
fn the_analysis_does_not_peek_at_the_stack() {
    let blind = dealt(stacked("8P QP JP"), 100).analise();
    assert_eq!(dealt(stacked("8P QP JP AP KC QC"), 100).analise(), blind);
    assert_eq!(blind.unwrap().melhor(), Opcao::Manter);
}

#[test]
fn there_is_no_analysis_between_hands() {
    assert_eq!(Jogo::new(Config::default(), 0).analise(), None);
    let mut jogo = dealt(Config::default(), 100);
    jogo.escolher(Opcao::Manter).unwrap();
    assert_eq!(jogo.analise(), None);
}
