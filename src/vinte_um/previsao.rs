//! The exact odds of one choice.

use super::{Desfecho, Dinheiro};

/// The odds and the expected gain of a choice, assuming that the player makes the best choice if he
/// gets another one in this hand.
///
/// The cards still to come can fall in [`casos`](Self::casos) equally likely ways, the same number
/// for all three choices. Each way is counted as a win, a tie or a defeat.
///
/// ```
/// use fliperama::vinte_um::{Config, Dinheiro, Jogo, Opcao};
///
/// let pilha = ["8P", "QP", "JP"].map(|nome| nome.parse().unwrap());
/// let mut jogo = Jogo::new(Config::default().with_pilha(pilha)?, 0);
/// jogo.apostar(Dinheiro::de_reais(10))?;
///
/// // On 20, only the four aces among the 49 unseen cards do not bust the hand.
/// let carta = jogo.analise().unwrap().previsao(Opcao::Carta);
/// assert_eq!(carta.derrotas() * 49, carta.casos() * 45);
/// assert!(carta.ganho() < Dinheiro::de_reais(-8));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Previsao {
    aposta: Dinheiro,
    blackjacks: u32,
    plain_wins: u32,
    empates: u32,
    derrotas: u32,
}

impl Previsao {
    /// How many ways the cards can fall: wins, ties and defeats together. It is below 2^23.
    pub fn casos(&self) -> u32 {
        self.vitorias() + self.empates + self.derrotas
    }

    /// In how many of them the player wins, with a BlackJack or without.
    pub fn vitorias(&self) -> u32 {
        self.blackjacks + self.plain_wins
    }

    /// In how many of them he wins with a BlackJack.
    pub fn blackjacks(&self) -> u32 {
        self.blackjacks
    }

    /// In how many of them he ties.
    pub fn empates(&self) -> u32 {
        self.empates
    }

    /// In how many of them he loses.
    pub fn derrotas(&self) -> u32 {
        self.derrotas
    }

    /// The exact expected gain in centavos, as a numerator and a denominator, which is
    /// [`casos`](Self::casos). It allows for the rounding of 3:2 on an odd bet.
    pub fn ganho_exato(&self) -> (i128, u32) {
        (self.sum_of_gains(), self.casos())
    }

    /// The expected gain to the nearest centavo; a half is rounded up.
    pub fn ganho(&self) -> Dinheiro {
        let casos = i128::from(self.casos());
        Dinheiro::de_centavos((self.sum_of_gains() + casos / 2).div_euclid(casos) as i64)
    }

    /// The expected gain as a share of the bet, from -1 to 1.5.
    pub fn ganho_por_aposta(&self) -> f64 {
        self.sum_of_gains() as f64 / (f64::from(self.casos()) * self.aposta.centavos() as f64)
    }

    pub(super) fn empty(aposta: Dinheiro) -> Self {
        Self { aposta, blackjacks: 0, plain_wins: 0, empates: 0, derrotas: 0 }
    }

    pub(super) fn count(&mut self, desfecho: Desfecho, ways: u32) {
        match desfecho {
            Desfecho::BlackJack => self.blackjacks += ways,
            Desfecho::Vitoria => self.plain_wins += ways,
            Desfecho::Empate => self.empates += ways,
            Desfecho::Derrota | Desfecho::Desistencia => self.derrotas += ways,
        }
    }

    /// Counts each of `other`'s cases `times` times.
    pub(super) fn include(&mut self, other: &Self, times: u32) {
        for (desfecho, ways) in other.tally() {
            self.count(desfecho, ways * times);
        }
    }

    pub(super) fn sum_of_gains(&self) -> i128 {
        let gain = |desfecho: Desfecho| i128::from(desfecho.gain(self.aposta).centavos());
        self.tally().into_iter().map(|(desfecho, ways)| gain(desfecho) * i128::from(ways)).sum()
    }

    fn tally(&self) -> [(Desfecho, u32); 4] {
        [
            (Desfecho::BlackJack, self.blackjacks),
            (Desfecho::Vitoria, self.plain_wins),
            (Desfecho::Empate, self.empates),
            (Desfecho::Derrota, self.derrotas),
        ]
    }
}
