//! The configuration of a game of Vinte e Um.

use std::fmt;
use std::sync::Arc;

use super::{APOSTA_MINIMA, Carta, Dinheiro, Jogador, LIMITE_DA_BANCA};
use crate::language::{Explain, Message};

/// A game's configuration: the player's name and deposit, and how the cards are dealt. It is always
/// valid.
///
/// By default "Jogador" deposits R$ 200,00 and is dealt two cards at random.
///
/// ```
/// use fliperama::vinte_um::{Config, Dinheiro, Distribuicao};
///
/// let config = Config::default()
///     .with_nome("Marco")?
///     .with_deposito(Dinheiro::de_reais(50))?
///     .with_distribuicao(Distribuicao::UmaCarta);
/// assert_eq!(config.nome(), "Marco");
/// # Ok::<(), fliperama::vinte_um::ConfigError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Config {
    nome: Arc<str>,
    deposito: Dinheiro,
    distribuicao: Distribuicao,
    pilha: Arc<[Carta]>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            nome: "Jogador".into(),
            deposito: Dinheiro::de_reais(200),
            distribuicao: Distribuicao::default(),
            pilha: Arc::default(),
        }
    }
}

impl Config {
    /// The most cards in a stacked deck.
    pub const MAX_PILHA: usize = 1_000_000;

    /// Sets the player's name. Spaces around it are dropped.
    ///
    /// # Errors
    /// If it is blank, is longer than [`Jogador::MAX_NOME`] characters, or holds a character that
    /// would control a terminal, break the line or reorder the text around it.
    pub fn with_nome(self, nome: &str) -> Result<Self, ConfigError> {
        Ok(Self { nome: check_name(nome)?, ..self })
    }

    /// Sets the deposit.
    ///
    /// # Errors
    /// If it is below [`APOSTA_MINIMA`], or not below [`LIMITE_DA_BANCA`].
    pub fn with_deposito(self, deposito: Dinheiro) -> Result<Self, ConfigError> {
        Ok(Self { deposito: check_deposit(deposito)?, ..self })
    }

    /// Sets how many cards the player is dealt.
    #[must_use]
    pub fn with_distribuicao(self, distribuicao: Distribuicao) -> Self {
        Self { distribuicao, ..self }
    }

    /// Stacks the deck with cards in the order in which they come into view: the opponent's first,
    /// the player's, then the opponent's other two.
    ///
    /// The stack continues from one hand to the next, and a card that is already on the table is
    /// skipped. When it is used up, cards come at random. It cannot be read back, not even through
    /// `Debug`, since [`Jogo::config`](super::Jogo::config) would then show the cards to come.
    ///
    /// # Errors
    /// If there are more than [`Config::MAX_PILHA`] cards.
    pub fn with_pilha(self, cartas: impl IntoIterator<Item = Carta>) -> Result<Self, ConfigError> {
        let pilha: Arc<[Carta]> = cartas.into_iter().take(Self::MAX_PILHA + 1).collect();
        if pilha.len() > Self::MAX_PILHA {
            return Err(ConfigError::PilhaLonga);
        }
        Ok(Self { pilha, ..self })
    }

    /// The player's name.
    pub fn nome(&self) -> &str {
        &self.nome
    }

    /// The deposit.
    pub fn deposito(&self) -> Dinheiro {
        self.deposito
    }

    /// How many cards the player is dealt.
    pub fn distribuicao(&self) -> Distribuicao {
        self.distribuicao
    }

    /// How many cards are stacked.
    pub fn tamanho_da_pilha(&self) -> usize {
        self.pilha.len()
    }

    pub(crate) fn stack(&self) -> &Arc<[Carta]> {
        &self.pilha
    }

    pub(super) fn player(&self) -> Jogador {
        Jogador::seated(Arc::clone(&self.nome), self.deposito)
    }
}

impl fmt::Debug for Config {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Config")
            .field("nome", &self.nome)
            .field("deposito", &self.deposito)
            .field("distribuicao", &self.distribuicao)
            .field("tamanho_da_pilha", &self.pilha.len())
            .finish_non_exhaustive()
    }
}

pub(super) fn check_name(name: &str) -> Result<Arc<str>, ConfigError> {
    let name = name.trim();
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if name.is_empty() {
        Err(ConfigError::NomeVazio)
    } else if name.chars().nth(Jogador::MAX_NOME).is_some() {
        Err(ConfigError::NomeLongo)
    } else if name.contains(steers) {
        Err(ConfigError::NomeComControle)
    } else {
        Ok(name.into())
    }
}

pub(super) fn check_deposit(deposit: Dinheiro) -> Result<Dinheiro, ConfigError> {
    if deposit < APOSTA_MINIMA {
        Err(ConfigError::DepositoBaixo)
    } else if deposit >= LIMITE_DA_BANCA {
        Err(ConfigError::DepositoAlto)
    } else {
        Ok(deposit)
    }
}

/// How many cards the player is dealt after his bet.
///
/// ```
/// use fliperama::vinte_um::{Config, Dinheiro, Distribuicao, Jogo};
///
/// let mut jogo = Jogo::new(Config::default().with_distribuicao(Distribuicao::UmaCarta), 1);
/// assert_eq!(jogo.apostar(Dinheiro::de_reais(1))?.mao().cartas().len(), 1);
/// # Ok::<(), fliperama::vinte_um::JogadaError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Distribuicao {
    /// One card, so that he may end with one, two or three.
    UmaCarta,
    /// Two cards, as in the assignment's example.
    #[default]
    DuasCartas,
}

impl Distribuicao {
    pub(crate) fn cards(self) -> u8 {
        match self {
            Self::UmaCarta => 1,
            Self::DuasCartas => 2,
        }
    }
}

/// Why a name, a deposit or a stacked deck is refused.
///
/// ```
/// use fliperama::vinte_um::{Config, ConfigError};
///
/// assert_eq!(Config::default().with_nome("  "), Err(ConfigError::NomeVazio));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ConfigError {
    /// The name is empty or blank.
    NomeVazio,
    /// The name is longer than [`Jogador::MAX_NOME`] characters.
    NomeLongo,
    /// The name holds a control character.
    NomeComControle,
    /// The deposit is below [`APOSTA_MINIMA`].
    DepositoBaixo,
    /// The deposit is not below [`LIMITE_DA_BANCA`].
    DepositoAlto,
    /// More than [`Config::MAX_PILHA`] cards are stacked.
    PilhaLonga,
}

impl Explain for ConfigError {
    fn message(&self) -> Message {
        let longest_name = Jogador::MAX_NOME;
        let most_cards = Config::MAX_PILHA;
        match self {
            Self::NomeVazio => message!("o nome está vazio", "the name is empty"),
            Self::NomeLongo => message!(
                "o nome tem mais de {longest_name} caracteres",
                "the name is longer than {longest_name} characters"
            ),
            Self::NomeComControle => message!(
                "o nome tem um caractere de controle",
                "the name holds a control character"
            ),
            Self::DepositoBaixo => message!(
                "o depósito mínimo é {APOSTA_MINIMA}",
                "the smallest deposit is {APOSTA_MINIMA}"
            ),
            Self::DepositoAlto => message!(
                "o depósito deve ser menor que {LIMITE_DA_BANCA}",
                "the deposit must be below {LIMITE_DA_BANCA}"
            ),
            Self::PilhaLonga => message!(
                "dá para fixar até {most_cards} cartas",
                "more than {most_cards} cards are stacked"
            ),
        }
    }
}

error_in_english!(ConfigError);
