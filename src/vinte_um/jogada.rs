//! What a player can do, and why it may be refused.

use std::fmt;

use super::{APOSTA_MINIMA, Carta, Dinheiro};
use crate::language::{Explain, Message};

/// The player's choice while he holds fewer than three cards. It is shown by its name.
///
/// ```
/// use fliperama::vinte_um::Opcao;
///
/// assert_eq!(Opcao::TODAS.map(|opcao| opcao.to_string()), ["Manter", "Carta", "Desistir"]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opcao {
    /// Keep these cards, and let the opponent play.
    Manter,
    /// Take one more card. The third ends the player's turn.
    Carta,
    /// Give up the hand and the bet, but stay at the table.
    Desistir,
}

impl Opcao {
    /// All three, in order.
    pub const TODAS: [Self; 3] = [Self::Manter, Self::Carta, Self::Desistir];
}

impl fmt::Display for Opcao {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Manter => "Manter",
            Self::Carta => "Carta",
            Self::Desistir => "Desistir",
        })
    }
}

/// Any move as a value, for [`Jogo::jogar`](super::Jogo::jogar) and for records.
///
/// ```
/// use fliperama::vinte_um::{Config, Dinheiro, Jogada, Jogo, Opcao};
///
/// let mut jogo = Jogo::new(Config::default(), 1);
/// jogo.jogar(Jogada::Apostar(Dinheiro::de_reais(5)))?;
/// jogo.jogar(Jogada::Escolher(Opcao::Manter))?;
/// jogo.jogar(Jogada::Sair)?;
/// assert!(jogo.is_over());
/// # Ok::<(), fliperama::vinte_um::JogadaError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Jogada {
    /// Start a hand with this bet.
    Apostar(Dinheiro),
    /// Make this choice in the hand.
    Escolher(Opcao),
    /// Leave the table.
    Sair,
}

/// Why a move is refused. The game is then unchanged.
///
/// ```
/// use fliperama::vinte_um::{Config, JogadaError, Jogo, Opcao};
///
/// let mut jogo = Jogo::new(Config::default(), 1);
/// assert_eq!(jogo.escolher(Opcao::Carta), Err(JogadaError::SemPartida));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum JogadaError {
    /// The game is over.
    JogoEncerrado,
    /// A hand is in play, and must be settled first.
    PartidaEmAndamento,
    /// No hand is in play: a bet comes first.
    SemPartida,
    /// The bet is below [`APOSTA_MINIMA`].
    ApostaBaixa,
    /// The bet is above the balance, which is this.
    ApostaAlta(Dinheiro),
    /// The move deals more cards than were supplied. Add one and try again.
    FaltaCarta,
    /// The move deals fewer cards than were supplied.
    SobraCarta,
    /// This supplied card is already on the table.
    CartaNaMesa(Carta),
}

impl Explain for JogadaError {
    fn message(&self) -> Message {
        match self {
            Self::JogoEncerrado => message!("o jogo já acabou", "the game is over"),
            Self::PartidaEmAndamento => message!(
                "há uma partida em andamento: termine-a antes",
                "a hand is in play: finish it first"
            ),
            Self::SemPartida => message!(
                "não há partida em andamento: aposte antes",
                "no hand is in play: bet first"
            ),
            Self::ApostaBaixa => {
                message!("a aposta mínima é {APOSTA_MINIMA}", "the smallest bet is {APOSTA_MINIMA}")
            }
            Self::ApostaAlta(saldo) => message!(
                "a aposta é maior que o saldo, de {saldo}",
                "the bet is above the balance of {saldo}"
            ),
            Self::FaltaCarta => message!(
                "a jogada usa mais cartas do que as fornecidas",
                "the move deals more cards than were supplied"
            ),
            Self::SobraCarta => message!(
                "a jogada usa menos cartas do que as fornecidas",
                "the move deals fewer cards than were supplied"
            ),
            Self::CartaNaMesa(carta) => message!(
                "a carta {carta} já está na mesa",
                "the card {carta} is already on the table"
            ),
        }
    }
}

error_in_english!(JogadaError);
