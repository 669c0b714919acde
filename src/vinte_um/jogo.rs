//! The casino: bets, turns and the end.

use std::fmt;

use super::deck::Deck;
use super::{
    APOSTA_MINIMA, Analise, Config, Desfecho, Dinheiro, Jogada, JogadaError, Jogador,
    LIMITE_DA_BANCA, Mao, Opcao, Partida,
};

/// One player at the casino, hand after hand.
///
/// A hand starts with [`apostar`](Self::apostar), and takes [`escolher`](Self::escolher) until it
/// is settled. Neither an accessor nor `Debug` shows a card that the player has not seen. A clone
/// deals the same cards as the original, until one of them is [reseeded](Self::reseed).
///
/// ```
/// use fliperama::Jogo;
/// use fliperama::vinte_um::{Config, Desfecho, Dinheiro, Opcao};
///
/// let pilha = ["8P", "QP", "JP", "JC", "KP"].map(|nome| nome.parse().unwrap());
/// let mut jogo = Jogo::new(Config::default().with_pilha(pilha)?, 0);
///
/// assert_eq!(jogo.apostar(Dinheiro::de_reais(10))?.mao().total(), 20);
/// let partida = jogo.escolher(Opcao::Manter)?;
/// assert_eq!(partida.oponente().total(), 28);
/// assert_eq!(partida.desfecho(), Some(Desfecho::Vitoria));
/// assert_eq!(jogo.jogador().saldo().to_string(), "R$ 210,00");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Jogo {
    config: Config,
    jogador: Jogador,
    partida: Option<Partida>,
    has_left: bool,
    deck: Deck,
}

impl Jogo {
    /// A game that waits for its first bet. The same configuration, seed and moves always give the
    /// same game.
    pub fn new(config: Config, seed: u64) -> Self {
        let jogador = config.player();
        Self { config, jogador, partida: None, has_left: false, deck: Deck::new(seed) }
    }

    /// Starts a hand from a whole deck: the opponent shows one card, and the player gets his.
    ///
    /// # Errors
    /// If the game is over, a hand is in play, or the bet is not from [`APOSTA_MINIMA`] to the
    /// whole balance.
    pub fn apostar(&mut self, aposta: Dinheiro) -> Result<Partida, JogadaError> {
        self.check_between_hands()?;
        if aposta < APOSTA_MINIMA {
            return Err(JogadaError::ApostaBaixa);
        }
        if aposta > self.jogador.saldo() {
            return Err(JogadaError::ApostaAlta(self.jogador.saldo()));
        }
        self.deck.gather();
        let (mut oponente, mut mao) = (Mao::EMPTY, Mao::EMPTY);
        self.deal(&mut oponente);
        for _ in 0..self.config.distribuicao().cards() {
            self.deal(&mut mao);
        }
        let numero = self.jogador.partidas() + 1;
        Ok(*self.partida.insert(Partida { numero, aposta, mao, oponente, desfecho: None }))
    }

    /// Makes the player's choice. If that ends his turn, the opponent plays and the hand is
    /// settled; only a second card leaves him another choice.
    ///
    /// # Errors
    /// If the game is over, or no hand is in play.
    pub fn escolher(&mut self, opcao: Opcao) -> Result<Partida, JogadaError> {
        self.check_not_over()?;
        let mut partida = *self.in_play().ok_or(JogadaError::SemPartida)?;
        if opcao == Opcao::Carta {
            self.deal(&mut partida.mao);
        }
        partida.desfecho = match opcao {
            Opcao::Desistir => Some(Desfecho::Desistencia),
            Opcao::Carta if partida.mao.estourou() => Some(Desfecho::Derrota),
            Opcao::Carta if !partida.mao.is_full() => None,
            Opcao::Carta | Opcao::Manter => Some(self.showdown(&mut partida)),
        };
        if let Some(desfecho) = partida.desfecho {
            self.jogador.settle(desfecho, desfecho.gain(partida.aposta).centavos());
        }
        Ok(*self.partida.insert(partida))
    }

    /// Leaves the table, which ends the game.
    ///
    /// # Errors
    /// If the game is over already, or a hand is in play.
    pub fn sair(&mut self) -> Result<(), JogadaError> {
        self.check_between_hands()?;
        self.has_left = true;
        Ok(())
    }

    /// Makes any move, and gives the hand after it, or `None` for leaving.
    ///
    /// # Errors
    /// As [`apostar`](Self::apostar), [`escolher`](Self::escolher) and [`sair`](Self::sair).
    pub fn jogar(&mut self, jogada: Jogada) -> Result<Option<Partida>, JogadaError> {
        match jogada {
            Jogada::Apostar(aposta) => self.apostar(aposta).map(Some),
            Jogada::Escolher(opcao) => self.escolher(opcao).map(Some),
            Jogada::Sair => self.sair().map(|()| None),
        }
    }

    /// Replaces the random cards to come, in this hand too. Stacked cards still come first.
    pub fn reseed(&mut self, seed: u64) {
        self.deck.reseed(seed);
    }

    /// What each choice is worth in the hand in play, or `None` if there is none.
    ///
    /// It is worked out from the table alone: every unseen card counts as equally likely, even
    /// when the deck is stacked.
    pub fn analise(&self) -> Option<Analise> {
        self.in_play().map(Analise::of)
    }

    /// The configuration that the game started from.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The player, with his balance and tally.
    pub fn jogador(&self) -> &Jogador {
        &self.jogador
    }

    /// The hand in play, or else the last one settled. `None` before the first bet.
    pub fn partida(&self) -> Option<&Partida> {
        self.partida.as_ref()
    }

    /// Whether a hand is in play, so that the next move is [`escolher`](Self::escolher).
    pub fn em_partida(&self) -> bool {
        self.in_play().is_some()
    }

    /// Why the game ended, or `None` while it goes on.
    pub fn fim(&self) -> Option<Fim> {
        match self.jogador.saldo() {
            _ if self.has_left => Some(Fim::Saiu),
            saldo if saldo < APOSTA_MINIMA => Some(Fim::SemDinheiro),
            saldo if saldo >= LIMITE_DA_BANCA => Some(Fim::QuebrouABanca),
            _ => None,
        }
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.fim().is_some()
    }

    fn in_play(&self) -> Option<&Partida> {
        self.partida().filter(|partida| partida.desfecho.is_none())
    }

    fn check_not_over(&self) -> Result<(), JogadaError> {
        if self.is_over() { Err(JogadaError::JogoEncerrado) } else { Ok(()) }
    }

    fn check_between_hands(&self) -> Result<(), JogadaError> {
        self.check_not_over()?;
        if self.em_partida() { Err(JogadaError::PartidaEmAndamento) } else { Ok(()) }
    }

    fn deal(&mut self, mao: &mut Mao) {
        mao.push(self.deck.draw(self.config.stack()));
    }

    fn showdown(&mut self, partida: &mut Partida) -> Desfecho {
        while !partida.oponente.is_full() {
            self.deal(&mut partida.oponente);
        }
        Desfecho::of_showdown(partida.mao.count(), partida.oponente.count())
    }
}

impl fmt::Debug for Jogo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Jogo")
            .field("config", &self.config)
            .field("jogador", &self.jogador)
            .field("partida", &self.partida)
            .field("fim", &self.fim())
            .finish_non_exhaustive()
    }
}

/// Why a game ended.
///
/// ```
/// use fliperama::vinte_um::{Config, Fim, Jogo, Opcao};
///
/// let mut jogo = Jogo::new(Config::default(), 1);
/// jogo.apostar(jogo.jogador().saldo())?;
/// jogo.escolher(Opcao::Desistir)?;
/// assert_eq!(jogo.fim(), Some(Fim::SemDinheiro));
/// # Ok::<(), fliperama::vinte_um::JogadaError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fim {
    /// The player left.
    Saiu,
    /// His balance is below [`APOSTA_MINIMA`].
    SemDinheiro,
    /// His balance reached [`LIMITE_DA_BANCA`]. The last hand was paid in full.
    QuebrouABanca,
}
