//! One hand, from the bet to the payout.

use super::mao::Count;
use super::{Carta, Dinheiro, Distribuicao, JogadaError, Mao, Opcao};

/// One hand as the player sees it: the bet, the cards face up and, once it is settled, the result.
///
/// ```
/// use fliperama::vinte_um::{Config, Dinheiro, Jogo, Opcao};
///
/// let mut jogo = Jogo::new(Config::default(), 1);
/// let partida = jogo.apostar(Dinheiro::de_reais(10))?;
/// assert_eq!((partida.mao().cartas().len(), partida.oponente().cartas().len()), (2, 1));
/// assert_eq!(partida.desfecho(), None);
///
/// let partida = jogo.escolher(Opcao::Desistir)?;
/// assert_eq!(partida.ganho(), Some(Dinheiro::de_reais(-10)));
/// # Ok::<(), fliperama::vinte_um::JogadaError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Partida {
    pub(super) numero: u64,
    pub(super) aposta: Dinheiro,
    pub(super) mao: Mao,
    pub(super) oponente: Mao,
    pub(super) desfecho: Option<Desfecho>,
}

impl Partida {
    /// Which hand of the game this is, counting from 1.
    pub fn numero(&self) -> u64 {
        self.numero
    }

    /// The bet.
    pub fn aposta(&self) -> Dinheiro {
        self.aposta
    }

    /// The player's cards.
    pub fn mao(&self) -> &Mao {
        &self.mao
    }

    /// The opponent's cards: one, or three if he has played.
    pub fn oponente(&self) -> &Mao {
        &self.oponente
    }

    /// How the hand ended, or `None` while the player has a choice to make.
    pub fn desfecho(&self) -> Option<Desfecho> {
        self.desfecho
    }

    /// The change in the balance, or `None` until the hand is settled.
    pub fn ganho(&self) -> Option<Dinheiro> {
        self.desfecho.map(|desfecho| desfecho.gain(self.aposta))
    }

    /// Whether the card is on the table.
    pub(super) fn shows(&self, carta: Carta) -> bool {
        self.oponente.cartas().contains(&carta) || self.mao.cartas().contains(&carta)
    }

    /// The hand after its first cards. `deal` gives the next card for the table as it stands.
    pub(super) fn after_deal(
        mut self,
        distribuicao: Distribuicao,
        mut deal: impl FnMut(&Self) -> Result<Carta, JogadaError>,
    ) -> Result<Self, JogadaError> {
        self.oponente.push(deal(&self)?);
        for _ in 0..distribuicao.cards() {
            self.mao.push(deal(&self)?);
        }
        Ok(self)
    }

    /// The hand after the player's choice, and after the opponent's turn if that follows.
    pub(super) fn after_choice(
        mut self,
        opcao: Opcao,
        mut deal: impl FnMut(&Self) -> Result<Carta, JogadaError>,
    ) -> Result<Self, JogadaError> {
        if opcao == Opcao::Carta {
            self.mao.push(deal(&self)?);
        }
        self.desfecho = match opcao {
            Opcao::Desistir => Some(Desfecho::Desistencia),
            Opcao::Carta if self.mao.estourou() => Some(Desfecho::Derrota),
            Opcao::Carta if !self.mao.is_full() => None,
            Opcao::Carta | Opcao::Manter => {
                while !self.oponente.is_full() {
                    self.oponente.push(deal(&self)?);
                }
                Some(Desfecho::of_showdown(self.mao.count(), self.oponente.count()))
            }
        };
        Ok(self)
    }
}

/// How a hand ended for the player. [`Mao::estourou`] tells whether a side went over 21.
///
/// ```
/// use fliperama::vinte_um::{Config, Desfecho, Dinheiro, Jogo, Opcao};
///
/// let pilha = ["5C", "AE", "KP", "5O", "9O"].map(|nome| nome.parse().unwrap());
/// let mut jogo = Jogo::new(Config::default().with_pilha(pilha)?, 0);
/// jogo.apostar(Dinheiro::de_reais(2))?;
/// let partida = jogo.escolher(Opcao::Manter)?;
/// assert_eq!(partida.desfecho(), Some(Desfecho::BlackJack));
/// assert_eq!(partida.ganho(), Some(Dinheiro::de_reais(3)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Desfecho {
    /// A win with a BlackJack. It pays 3:2, rounded down to the centavo.
    BlackJack,
    /// Any other win. It pays 1:1.
    Vitoria,
    /// The totals are equal, with or without a BlackJack. The balance does not change.
    Empate,
    /// He went over 21, or had the lower total. The bet is lost.
    Derrota,
    /// He gave the hand up. The bet is lost, and it counts as a defeat.
    Desistencia,
}

impl Desfecho {
    /// The result once the opponent has played, against a player who is not over 21.
    pub(super) fn of_showdown(player: Count, opponent: Count) -> Self {
        if opponent.is_bust() || player.total() > opponent.total() {
            if player.is_blackjack() { Self::BlackJack } else { Self::Vitoria }
        } else if player.total() == opponent.total() {
            Self::Empate
        } else {
            Self::Derrota
        }
    }

    /// A bet is below the bank's limit, so nothing here overflows.
    pub(super) fn gain(self, bet: Dinheiro) -> Dinheiro {
        let bet = bet.centavos();
        Dinheiro::de_centavos(match self {
            Self::BlackJack => bet * 3 / 2,
            Self::Vitoria => bet,
            Self::Empate => 0,
            Self::Derrota | Self::Desistencia => -bet,
        })
    }
}
