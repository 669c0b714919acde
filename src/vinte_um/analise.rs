//! Best play, by counting every way that the unseen cards can fall.
//!
//! A case is one ordered draw of all the cards that the hand could still need: enough to give the
//! player three, and two for the opponent. A case includes these cards even if a choice leaves them
//! undrawn. So all choices have the same number of cases, and they can be compared as integers.
//! Cards of equal points and colour are interchangeable, so each such kind is tried once and
//! weighted.

use super::mao::Count;
use super::{Carta, Desfecho, Dinheiro, Mao, Opcao, Partida, Previsao};

/// The exact odds and expected gain of each choice in a hand, from
/// [`Jogo::analise`](super::Jogo::analise).
///
/// ```
/// use fliperama::vinte_um::{Config, Dinheiro, Jogo, Opcao};
///
/// let pilha = ["8P", "QP", "JP"].map(|nome| nome.parse().unwrap());
/// let mut jogo = Jogo::new(Config::default().with_pilha(pilha)?, 0);
/// jogo.apostar(Dinheiro::de_reais(10))?;
///
/// let analise = jogo.analise().unwrap();
/// assert_eq!(analise.melhor(), Opcao::Manter);
/// assert_eq!(analise.previsao(Opcao::Desistir).ganho(), Dinheiro::de_reais(-10));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Analise {
    manter: Previsao,
    carta: Previsao,
    desistir: Previsao,
}

impl Analise {
    /// The choice with the highest expected gain, or Manter if Manter and Carta are equally good.
    /// It is never Desistir, which loses the whole bet and so cannot do better than Manter.
    pub fn melhor(&self) -> Opcao {
        let is_card_better = self.carta.sum_of_gains() > self.manter.sum_of_gains();
        if is_card_better { Opcao::Carta } else { Opcao::Manter }
    }

    /// The odds and the expected gain of a choice.
    pub fn previsao(&self, opcao: Opcao) -> Previsao {
        match opcao {
            Opcao::Manter => self.manter,
            Opcao::Carta => self.carta,
            Opcao::Desistir => self.desistir,
        }
    }

    /// A `Partida` holds only the cards that are face up, so the analysis cannot see any other.
    pub(super) fn of(partida: &Partida) -> Self {
        let mut unseen = [[0; 2]; 10];
        for carta in Carta::todas().filter(|&carta| !partida.shows(carta)) {
            unseen[usize::from(carta.pontos()) - 1][usize::from(carta.naipe().preto())] += 1;
        }
        let position = Position {
            bet: partida.aposta,
            player: partida.mao.count(),
            opponent: partida.oponente.count(),
            room: (Mao::MAX_CARTAS - partida.mao.cartas().len()) as u32,
            unseen,
        };
        position.analyse()
    }
}

#[derive(Clone, Copy)]
struct Position {
    bet: Dinheiro,
    player: Count,
    opponent: Count,
    /// How many more cards the player may take.
    room: u32,
    /// How many red and how many black cards are left, of 1 to 10 points.
    unseen: [[u8; 2]; 10],
}

impl Position {
    fn analyse(&self) -> Analise {
        Analise { manter: self.stand(), carta: self.hit(), desistir: self.lose() }
    }

    fn best(&self) -> Previsao {
        if self.player.is_bust() {
            self.lose()
        } else if self.room == 0 {
            self.stand()
        } else {
            let analise = self.analyse();
            analise.previsao(analise.melhor())
        }
    }

    fn hit(&self) -> Previsao {
        let mut forecast = Previsao::empty(self.bet);
        for (index, points) in (1..=10).enumerate() {
            for is_black in [false, true] {
                let mut next = *self;
                let left = &mut next.unseen[index][usize::from(is_black)];
                let ways = *left;
                if ways > 0 {
                    *left -= 1;
                    next.player = self.player.with(points, is_black);
                    next.room -= 1;
                    forecast.include(&next.best(), ways.into());
                }
            }
        }
        forecast
    }

    /// The opponent's colours never matter, so his cards are told apart by points alone.
    fn stand(&self) -> Previsao {
        let left = self.unseen.map(|[red, black]| u32::from(red + black));
        let undrawn = self.ways_to_draw(2..2 + self.room);
        let mut forecast = Previsao::empty(self.bet);
        for (second, seconds) in (1..).zip(left) {
            for (third, thirds) in (1..).zip(left) {
                let pairs = seconds * thirds - if second == third { seconds } else { 0 };
                let opponent = self.opponent.with(second, false).with(third, false);
                forecast.count(Desfecho::of_showdown(self.player, opponent), pairs * undrawn);
            }
        }
        forecast
    }

    fn lose(&self) -> Previsao {
        let mut forecast = Previsao::empty(self.bet);
        forecast.count(Desfecho::Derrota, self.ways_to_draw(0..2 + self.room));
        forecast
    }

    /// The number of possible results of some of the coming draws. The next draw is number 0.
    fn ways_to_draw(&self, draws: std::ops::Range<u32>) -> u32 {
        let unseen: u32 = self.unseen.as_flattened().iter().copied().map(u32::from).sum();
        draws.map(|earlier| unseen - earlier).product()
    }
}
