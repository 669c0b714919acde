//! The points of a hand of Vinte e Um, and what it pays.

mod cases;

use fliperama::vinte_um::{
    Carta, Config, Desfecho, Dinheiro, Distribuicao, Jogo, Mao, Opcao, Partida,
};

use super::money;
use crate::programs::exercise::answers::{is_near, is_same_text, quoted};
use crate::programs::exercise::model::{
    self, CKit, Check, Exercise, JavaKit, Mistake, Model, Step, kit_file, words,
};

pub const EXERCISE: Exercise = Exercise {
    name: "vinte-um",
    statement: |lang| lang.pick(include_str!("pt.md"), include_str!("en.md")),
    example: &[
        "pontos KO 7C",
        "pontos AO 5C 9P",
        "blackjack AE JP",
        "ganho 10 KO 9C contra 2P 5E 8O",
    ],
    c: CKit {
        driver: kit_file!("main.c"),
        header: kit_file!("vinte_um.h"),
        own: kit_file!("vinte_um.c"),
    },
    java: JavaKit { driver: kit_file!("Main.java"), own: kit_file!("VinteUm.java") },
    checks: &[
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
    is_empty_answer: |answer| matches!(answer, "0" | "nao" | "0.00"),
    cases: cases::cases,
    follow: model::follow::<Table>,
    simpler: cases::simpler,
};

const SUM: Check = Check::new("pontos", || {
    message!(
        "As cartas de 2 a 10 valem o seu número, e o total é a soma.",
        "The cards from 2 to 10 are worth their number, and the total is their sum."
    )
});
const FACES: Check =
    Check::new("figuras", || message!("J, Q e K valem 10.", "J, Q and K are worth 10."))
        .depends_on(&[SUM]);
const ACE: Check = Check::new("as", || {
    message!(
        "Um ás vale 11 se com isso a mão inteira não passa de 21, e vale 1 se passa.",
        "An ace is worth 11 if that does not take the whole hand over 21, and 1 if it does."
    )
})
.depends_on(&[SUM]);
const BLACKJACK: Check = Check::new("blackjack", || {
    message!(
        "BlackJack é somar 21 com cartas pretas, que são as de paus e as de espadas.",
        "BlackJack is a total of 21 with black cards, which are clubs (P) and spades (E)."
    )
})
.depends_on(&[SUM]);
const WIN: Check = Check::new("vitoria", || {
    message!(
        "Com mais pontos que o oponente, o jogador ganha o valor da aposta.",
        "With more points than the opponent, the player gains the amount of the bet."
    )
})
.depends_on(&[SUM]);
const DEFEAT: Check = Check::new("derrota", || {
    message!(
        "Com menos pontos que o oponente, o jogador perde a aposta.",
        "With fewer points than the opponent, the player loses the bet."
    )
})
.depends_on(&[SUM]);
const TIE: Check = Check::new("empate", || {
    message!(
        "Com os mesmos pontos, o saldo não muda.",
        "With the same points, the balance does not change."
    )
})
.depends_on(&[SUM]);
const BUST: Check = Check::new("estouro", || {
    message!("O jogador que passa de 21 perde a aposta.", "A player who is over 21 loses the bet.")
})
.depends_on(&[SUM]);
const OPPONENT_BUST: Check = Check::new("estouro-oponente", || {
    message!(
        "Se só o oponente passa de 21, o jogador vence.",
        "If only the opponent is over 21, the player wins."
    )
})
.depends_on(&[SUM]);
const PRIZE: Check = Check::new("premio", || {
    message!(
        "Quem vence com BlackJack ganha uma vez e meia a aposta.",
        "A win with BlackJack gains one and a half times the bet."
    )
})
.depends_on(&[SUM, BLACKJACK]);
const OUR_BLACKJACK: Check = Check::ruling("decisao-blackjack", || {
    message!(
        "BlackJack tem duas ou três cartas, todas pretas. Ele não desempata, e os outros 21 pagam como qualquer vitória.",
        "BlackJack has two or three cards, all of them black. It breaks no tie, and any other 21 pays as any win does."
    )
});
const BOTH_BUST: Check = Check::ruling("decisao-estouro", || {
    message!(
        "O jogador que passa de 21 perde, mesmo que o oponente também passe.",
        "A player who is over 21 loses, even if the opponent is over it too."
    )
});
const ROUNDING: Check = Check::ruling("decisao-centavos", || {
    message!(
        "O prêmio do BlackJack é arredondado para baixo, até o centavo.",
        "BlackJack's prize is rounded down to the centavo."
    )
});

#[derive(Clone, Default)]
struct Table {
    /// Whether a gain other than 0 was asked for. An empty function gives 0, so only then does a tie
    /// prove anything.
    has_paid: bool,
}

impl Model for Table {
    fn step(&mut self, command: &str) -> Option<Step> {
        match &words(command)[..] {
            ["pontos", cards @ ..] => Some(points(command, hand(cards)?)),
            ["blackjack", cards @ ..] => Some(blackjack(command, hand(cards)?)),
            ["ganho", bet, own @ .., "contra", a, b, c] => {
                let mut step = payout(command, money::read(bet)?, hand(own)?, hand(&[a, b, c])?)?;
                if step.tests != TIE {
                    self.has_paid = true;
                } else if self.has_paid {
                    step.is_continuation = true;
                } else {
                    step.proves.clear();
                }
                Some(step)
            }
            _ => None,
        }
    }
}

fn hand(names: &[&str]) -> Option<Mao> {
    let cards: Option<Vec<Carta>> = names.iter().map(|name| name.parse().ok()).collect();
    Mao::new(&cards?).ok()
}

/// The checks that counting these cards needs, besides the plain sum.
fn counting(cards: &[Carta]) -> Vec<Check> {
    let mut checks = Vec::new();
    if cards.iter().any(|card| card.numero() > 10) {
        checks.push(FACES);
    }
    if cards.iter().any(|card| card.numero() == 1) {
        checks.push(ACE);
    }
    checks
}

fn points(command: &str, hand: Mao) -> Step {
    let relies_on = counting(hand.cartas());
    let check = relies_on.last().copied().unwrap_or(SUM);
    let total = hand.total();
    let step = Step::new(command, &total.to_string(), check, move |answer| {
        let got = quoted(answer);
        let sentence = message!(
            "o total deu {got}, mas a mão vale {total}",
            "the total is {got}, but the hand is worth {total}"
        );
        (!is_near(answer, total.into(), 0.01)).then(|| Mistake::new(check, sentence))
    });
    Step { relies_on, ..step }
}

fn blackjack(command: &str, hand: Mao) -> Step {
    let cards = hand.cartas();
    let total = hand.total();
    let black = cards.iter().filter(|card| card.naipe().preto()).count();
    let mut relies_on = counting(cards);
    if total == 21 && black > 0 && (black, cards.len()) != (2, 2) {
        relies_on.push(OUR_BLACKJACK);
    }
    let expected = if hand.blackjack() { "sim" } else { "não" };
    let step = Step::new(command, &expected.replace('ã', "a"), BLACKJACK, move |got| {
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
    });
    Step { relies_on, proves: Vec::from_iter(hand.blackjack().then_some(BLACKJACK)), ..step }
}

fn payout(command: &str, bet: Dinheiro, own: Mao, opponent: Mao) -> Option<Step> {
    let played = play(bet, own, opponent)?;
    let gain = played.ganho()?;
    let win = if opponent.estourou() { OPPONENT_BUST } else { WIN };
    let check = match played.desfecho()? {
        Desfecho::BlackJack => PRIZE,
        Desfecho::Vitoria => win,
        Desfecho::Empate => TIE,
        _ if own.estourou() => BUST,
        _ => DEFEAT,
    };
    let mut relies_on = counting(&[own.cartas(), opponent.cartas()].concat());
    let is_plain_prize = check == PRIZE && own.cartas().len() == 2;
    if check == PRIZE {
        relies_on.push(win);
    }
    if own.total() == 21 && !is_plain_prize {
        relies_on.push(OUR_BLACKJACK);
    }
    if own.estourou() && opponent.estourou() {
        relies_on.push(BOTH_BUST);
    }
    if is_plain_prize && bet.centavos() % 2 == 1 {
        relies_on.push(ROUNDING);
    }

    let step = Step::new(command, &money::written(gain), check, move |answer| {
        if is_near(answer, money::reais(gain), money::MARGIN) {
            return None;
        }
        let got = quoted(answer);
        let expected = money::written(gain);
        let points = own.total();
        let others = opponent.total();
        let sentence = message!(
            "com {points} pontos contra {others}, o ganho deu {got}, mas devia ser `{expected}`",
            "with {points} points against {others}, the gain is {got}, but should be `{expected}`"
        );
        let is_prize = is_near(answer, 1.5 * money::reais(bet), 2.0 * money::MARGIN);
        Some(Mistake {
            excused_by: Vec::from_iter(is_prize.then_some(BLACKJACK)),
            ..Mistake::new(check, sentence)
        })
    });
    Some(Step { relies_on, ..step })
}

/// Has the library deal these two hands, unless they share a card.
fn play(bet: Dinheiro, own: Mao, opponent: Mao) -> Option<Partida> {
    let own = own.cartas();
    let (shown, hidden) = opponent.cartas().split_at(1);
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
