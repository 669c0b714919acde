//! The points of a hand of Vinte e Um, and what it pays.

mod cases;

use fliperama::vinte_um::{
    Carta, Config, Desfecho, Dinheiro, Distribuicao, Jogo, Mao, Opcao, Partida,
};

use super::money;
use crate::programs::exercise::answers::{is_near, is_same_text, quoted};
use crate::programs::exercise::model::{self, Exercise, Mistake, Model, Rule, Step, kit, words};

pub const EXERCISE: Exercise = Exercise {
    name: "vinte-um",
    statement: |lang| lang.pick(include_str!("pt.md"), include_str!("en.md")),
    example: &[
        "pontos KO 7C",
        "pontos AO 5C 9P",
        "blackjack AE JP",
        "ganho 10 KO 9C contra 2P 5E 8O",
    ],
    c: kit!("main.c", "vinte_um.h", "vinte_um.c"),
    java: kit!("Main.java", "VinteUm.java"),
    rules: &[
        SUM,
        FACES,
        ACE,
        BLACKJACK,
        WIN,
        DEFEAT,
        TIE,
        BUST,
        OPPONENT_BUST,
        PRIZE,
        OUR_BLACKJACK,
        BOTH_BUST,
        ROUNDING,
    ],
    lines_per_answer: 1,
    cases: cases::cases,
    follow: model::follow::<Table>,
    simpler: cases::simpler,
};

const SUM: Rule = Rule::new("pontos", || {
    message!(
        "As cartas de 2 a 10 valem o seu número, e o total é a soma.",
        "The cards from 2 to 10 are worth their number, and the total is their sum."
    )
});
const FACES: Rule =
    Rule::new("figuras", || message!("J, Q e K valem 10.", "J, Q and K are worth 10."));
const ACE: Rule = Rule::new("as", || {
    message!(
        "Um ás vale 11 se com isso a mão inteira não passa de 21, e vale 1 se passa.",
        "An ace is worth 11 if that does not take the whole hand over 21, and 1 if it does."
    )
});
const BLACKJACK: Rule = Rule::new("blackjack", || {
    message!(
        "BlackJack é somar 21 com cartas pretas, que são as de paus e as de espadas.",
        "BlackJack is a total of 21 with black cards, which are clubs (P) and spades (E)."
    )
});
const WIN: Rule = Rule::new("vitoria", || {
    message!(
        "Com mais pontos que o oponente, o jogador ganha o valor da aposta.",
        "With more points than the opponent, the player gains the amount of the bet."
    )
});
const DEFEAT: Rule = Rule::new("derrota", || {
    message!(
        "Com menos pontos que o oponente, o jogador perde a aposta.",
        "With fewer points than the opponent, the player loses the bet."
    )
});
const TIE: Rule = Rule::new("empate", || {
    message!(
        "Com os mesmos pontos, o saldo não muda.",
        "With the same points, the balance does not change."
    )
});
const BUST: Rule = Rule::new("estouro", || {
    message!("O jogador que passa de 21 perde a aposta.", "A player who is over 21 loses the bet.")
});
const OPPONENT_BUST: Rule = Rule::new("estouro-oponente", || {
    message!(
        "Se só o oponente passa de 21, o jogador vence.",
        "If only the opponent is over 21, the player wins."
    )
});
const PRIZE: Rule = Rule::new("premio", || {
    message!(
        "Quem vence com BlackJack ganha uma vez e meia a aposta.",
        "A win with BlackJack gains one and a half times the bet."
    )
});
const OUR_BLACKJACK: Rule = Rule::new("decisao-blackjack", || {
    message!(
        "BlackJack tem duas ou três cartas, todas pretas. Ele não desempata, e os outros 21 pagam como qualquer vitória.",
        "BlackJack has two or three cards, all of them black. It breaks no tie, and any other 21 pays as any win does."
    )
});
const BOTH_BUST: Rule = Rule::new("decisao-estouro", || {
    message!(
        "O jogador que passa de 21 perde, mesmo que o oponente também passe.",
        "A player who is over 21 loses, even if the opponent is over it too."
    )
});
const ROUNDING: Rule = Rule::new("decisao-centavos", || {
    message!(
        "O prêmio do BlackJack é arredondado para baixo, até o centavo.",
        "BlackJack's prize is rounded down to the centavo."
    )
});

#[derive(Clone, Default)]
struct Table;

impl Model for Table {
    fn step(&mut self, command: &str) -> Option<Step> {
        match &words(command)[..] {
            ["pontos", cards @ ..] => Some(points(command, hand(cards)?)),
            ["blackjack", cards @ ..] => Some(blackjack(command, hand(cards)?)),
            ["ganho", bet, own @ .., "contra", a, b, c] => {
                payout(command, money::read(bet)?, hand(own)?, hand(&[a, b, c])?)
            }
            _ => None,
        }
    }
}

fn hand(names: &[&str]) -> Option<Mao> {
    let cards: Option<Vec<Carta>> = names.iter().map(|name| name.parse().ok()).collect();
    Mao::new(&cards?).ok()
}

/// The rules that counting these cards needs.
fn counting(cards: &[Carta]) -> Vec<Rule> {
    let has = |is: fn(i32) -> bool| cards.iter().any(|card| is(card.numero()));
    let rules = [(true, SUM), (has(|it| it > 10), FACES), (has(|it| it == 1), ACE)];
    rules.into_iter().filter(|it| it.0).map(|it| it.1).collect()
}

fn points(command: &str, hand: Mao) -> Step {
    let (needs, total) = (counting(hand.cartas()), hand.total());
    let rule = needs[needs.len() - 1];
    Step::new(command, total.to_string(), needs, move |answer, _| {
        let got = quoted(answer);
        let sentence = message!(
            "o total deu {got}, mas a mão vale {total}",
            "the total is {got}, but the hand is worth {total}"
        );
        (!is_near(answer, total.into(), 0.01)).then(|| Mistake::new(rule, sentence))
    })
}

fn blackjack(command: &str, hand: Mao) -> Step {
    let (cards, total) = (hand.cartas(), hand.total());
    let black = cards.iter().filter(|card| card.naipe().preto()).count();
    let is_open = total == 21 && black > 0 && (black, cards.len()) != (2, 2);
    let mut needs = counting(cards);
    needs.extend([BLACKJACK].into_iter().chain(is_open.then_some(OUR_BLACKJACK)));
    let expected = if hand.blackjack() { "sim" } else { "não" };
    Step::new(command, expected.replace('ã', "a"), needs, move |got, _| {
        let sentence = match (hand.blackjack(), total) {
            (true, _) => message!(
                "a mão soma 21 só com cartas pretas, mas não foi aceita como BlackJack",
                "the hand makes 21 with black cards alone, but was not taken for BlackJack"
            ),
            (false, 21) => message!(
                "a mão soma 21, mas tem carta vermelha, e a resposta devia ser `nao`",
                "the hand makes 21 but has a red card, so the answer should be `nao`"
            ),
            _ => message!(
                "a mão soma {total}, e não 21, e a resposta devia ser `nao`",
                "the hand makes {total} and not 21, so the answer should be `nao`"
            ),
        };
        (!is_same_text(got, expected)).then(|| Mistake::new(BLACKJACK, sentence))
    })
}

fn payout(command: &str, bet: Dinheiro, own: Mao, opponent: Mao) -> Option<Step> {
    let played = play(bet, own, opponent)?;
    let (gain, outcome) = (played.ganho()?, played.desfecho()?);
    let rule = match outcome {
        Desfecho::BlackJack => PRIZE,
        Desfecho::Vitoria if opponent.estourou() => OPPONENT_BUST,
        Desfecho::Vitoria => WIN,
        Desfecho::Empate => TIE,
        _ if own.estourou() => BUST,
        _ => DEFEAT,
    };
    let is_plain_prize = rule == PRIZE && own.cartas().len() == 2;
    let others = [
        (rule == PRIZE, BLACKJACK),
        (rule == PRIZE, if opponent.estourou() { OPPONENT_BUST } else { WIN }),
        (true, rule),
        (own.total() == 21 && !is_plain_prize, OUR_BLACKJACK),
        (own.estourou() && opponent.estourou(), BOTH_BUST),
        (is_plain_prize && bet.centavos() % 2 == 1, ROUNDING),
    ];
    let mut needs = counting(&[own.cartas(), opponent.cartas()].concat());
    needs.extend(others.into_iter().filter(|it| it.0).map(|it| it.1));
    Some(Step::new(command, money::written(gain), needs, move |answer, expected| {
        let (got, own, other) = (quoted(answer), own.total(), opponent.total());
        let sentence = message!(
            "com {own} pontos contra {other}, o ganho deu {got}, mas devia ser `{expected}`",
            "with {own} points against {other}, the gain is {got}, but should be `{expected}`"
        );
        (!is_near(answer, money::reais(gain), money::MARGIN)).then(|| Mistake::new(rule, sentence))
    }))
}

/// Has the library deal these two hands, unless they share a card.
fn play(bet: Dinheiro, own: Mao, opponent: Mao) -> Option<Partida> {
    let (own, (shown, hidden)) = (own.cartas(), opponent.cartas().split_at(1));
    if own.iter().any(|card| opponent.cartas().contains(card)) {
        return None;
    }
    let config =
        Config::default().with_distribuicao(Distribuicao::UmaCarta).with_deposito(bet).ok()?;
    let mut game = Jogo::new(config.with_pilha([shown, own, hidden].concat()).ok()?, 0);
    let mut played = game.apostar(bet).ok()?;
    while played.desfecho().is_none() {
        let is_short = played.mao().cartas().len() < own.len();
        played = game.escolher(if is_short { Opcao::Carta } else { Opcao::Manter }).ok()?;
    }
    Some(played)
}
