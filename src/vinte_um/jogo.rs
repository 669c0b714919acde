//! The game: bets, choices and the end.

use std::fmt;

use super::deck::{Deck, Supplied};
use super::{
    APOSTA_MINIMA, Analise, Carta, Config, Dinheiro, Jogada, JogadaError, Jogador, LIMITE_DA_BANCA,
    Mao, Opcao, Partida,
};

/// A game of Vinte e Um, in which one player plays any number of hands.
///
/// Start a hand with [`apostar`](Self::apostar), then call [`escolher`](Self::escolher) until the
/// hand is settled. Neither an accessor nor `Debug` shows a card that the player has not seen. A
/// clone deals the same cards as the original, until one of them is [reseeded](Self::reseed).
/// Neither `clone` nor `clone_from` allocates.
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
    /// Makes a game that waits for its first bet. The same configuration, seed and moves always
    /// give the same game.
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
        let deal = self.config.distribuicao();
        let partida = self.empty_hand(aposta)?.after_deal(deal, |table| Ok(self.deal(table)))?;
        Ok(self.keep(partida))
    }

    /// Does what [`apostar`](Self::apostar) does, with cards that you supply: the opponent's card,
    /// then the player's. See [`escolher_com`](Self::escolher_com) for the details.
    ///
    /// ```
    /// use fliperama::vinte_um::{Carta, Config, Dinheiro, Jogo};
    ///
    /// let mut jogo = Jogo::new(Config::default(), 7);
    /// let cartas = [Carta::new('P', 8), Carta::new('P', 1), Carta::new('E', 13)];
    /// assert!(jogo.apostar_com(Dinheiro::de_reais(10), &cartas)?.mao().blackjack());
    /// # Ok::<(), fliperama::vinte_um::JogadaError>(())
    /// ```
    ///
    /// # Errors
    /// Those of `apostar`, and those that `escolher_com` gives for the cards.
    pub fn apostar_com(
        &mut self,
        aposta: Dinheiro,
        cartas: &[Carta],
    ) -> Result<Partida, JogadaError> {
        let deal = self.config.distribuicao();
        let mut cartas = Supplied(cartas);
        let partida = self.empty_hand(aposta)?.after_deal(deal, |table| cartas.deal(table))?;
        cartas.check_used_up()?;
        Ok(self.keep(partida))
    }

    /// Makes the player's choice. If that ends his turn, the opponent plays and the hand is
    /// settled. He gets another choice only if he has just taken his second card.
    ///
    /// # Errors
    /// If the game is over, or no hand is in play.
    pub fn escolher(&mut self, opcao: Opcao) -> Result<Partida, JogadaError> {
        let partida = self.hand_to_play()?.after_choice(opcao, |table| Ok(self.deal(table)))?;
        Ok(self.keep(partida))
    }

    /// Does what [`escolher`](Self::escolher) does, with cards that you supply, so that a search
    /// can try each of [`cartas_possiveis`](Self::cartas_possiveis).
    ///
    /// `cartas` must hold exactly the cards that the move deals, in order: the player's new card if
    /// he takes one, then the opponent's two if the opponent plays. The move uses up no stacked or
    /// random card. A record cannot hold it, so a `Recorder` does not offer it. Call it on a clone.
    ///
    /// ```
    /// use fliperama::vinte_um::{Carta, Config, Dinheiro, JogadaError, Jogo, Opcao};
    ///
    /// let copas = |numero| Carta::new('C', numero);
    /// let mut jogo = Jogo::new(Config::default(), 7);
    /// jogo.apostar_com(Dinheiro::de_reais(10), &[copas(2), copas(10), copas(9)])?;
    ///
    /// // An ace makes 20, so the opponent plays and needs two cards. A five ends the hand.
    /// assert_eq!(jogo.escolher_com(Opcao::Carta, &[copas(1)]), Err(JogadaError::FaltaCarta));
    /// assert!(jogo.escolher_com(Opcao::Carta, &[copas(5)])?.mao().estourou());
    /// # Ok::<(), JogadaError>(())
    /// ```
    ///
    /// # Errors
    /// Those of `escolher`; [`JogadaError::FaltaCarta`] or [`JogadaError::SobraCarta`] if there are
    /// too few or too many cards; and [`JogadaError::CartaNaMesa`] if a card is on the table or
    /// comes twice. The game is then unchanged.
    pub fn escolher_com(&mut self, opcao: Opcao, cartas: &[Carta]) -> Result<Partida, JogadaError> {
        let mut cartas = Supplied(cartas);
        let partida = self.hand_to_play()?.after_choice(opcao, |table| cartas.deal(table))?;
        cartas.check_used_up()?;
        Ok(self.keep(partida))
    }

    /// The cards that can be dealt next, in the order of [`Carta::todas`]. They are those not on
    /// the table, all 52 between hands, and none once the game is over.
    ///
    /// For the player they are all equally likely. A stacked deck does not change the list.
    ///
    /// ```
    /// use fliperama::vinte_um::{Config, Dinheiro, Jogo};
    ///
    /// let mut jogo = Jogo::new(Config::default(), 7);
    /// jogo.apostar(Dinheiro::de_reais(10))?;
    /// assert_eq!(jogo.cartas_possiveis().count(), 49);
    /// # Ok::<(), fliperama::vinte_um::JogadaError>(())
    /// ```
    pub fn cartas_possiveis(&self) -> impl Iterator<Item = Carta> + Clone + use<> {
        let is_over = self.is_over();
        let table = self.in_play().copied();
        Carta::todas()
            .filter(move |&carta| !is_over && !table.is_some_and(|partida| partida.shows(carta)))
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

    /// Makes any move. Returns the hand after it, or `None` if the move was to leave.
    ///
    /// # Errors
    /// Those of [`apostar`](Self::apostar), [`escolher`](Self::escolher) and [`sair`](Self::sair).
    pub fn jogar(&mut self, jogada: Jogada) -> Result<Option<Partida>, JogadaError> {
        match jogada {
            Jogada::Apostar(aposta) => self.apostar(aposta).map(Some),
            Jogada::Escolher(opcao) => self.escolher(opcao).map(Some),
            Jogada::Sair => self.sair().map(|()| None),
        }
    }

    /// Replaces the random cards to come, including those of the current hand. Stacked cards still
    /// come first.
    pub fn reseed(&mut self, seed: u64) {
        self.deck.reseed(seed);
    }

    /// What each choice is worth in the hand in play, or `None` if there is none.
    ///
    /// It uses only the cards on the table: every unseen card counts as equally likely, even when
    /// the deck is stacked.
    pub fn analise(&self) -> Option<Analise> {
        self.in_play().map(Analise::of)
    }

    /// The configuration that the game started from.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The player, with his balance and his counts of wins, defeats and ties.
    pub fn jogador(&self) -> &Jogador {
        &self.jogador
    }

    /// The hand in play, or else the last one settled. It is `None` before the first bet.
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

    /// Checks a bet, and gives its hand before any card is dealt.
    fn empty_hand(&self, aposta: Dinheiro) -> Result<Partida, JogadaError> {
        self.check_between_hands()?;
        if aposta < APOSTA_MINIMA {
            return Err(JogadaError::ApostaBaixa);
        }
        if aposta > self.jogador.saldo() {
            return Err(JogadaError::ApostaAlta(self.jogador.saldo()));
        }
        let numero = self.jogador.partidas() + 1;
        Ok(Partida { numero, aposta, mao: Mao::EMPTY, oponente: Mao::EMPTY, desfecho: None })
    }

    fn hand_to_play(&self) -> Result<Partida, JogadaError> {
        self.check_not_over()?;
        self.in_play().copied().ok_or(JogadaError::SemPartida)
    }

    fn deal(&mut self, table: &Partida) -> Carta {
        self.deck.deal(self.config.stack(), table)
    }

    /// Stores the hand after a move, and pays or collects the bet if the move ended it.
    fn keep(&mut self, partida: Partida) -> Partida {
        if let Some(desfecho) = partida.desfecho {
            self.jogador.settle(desfecho, desfecho.gain(partida.aposta).centavos());
        }
        *self.partida.insert(partida)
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
