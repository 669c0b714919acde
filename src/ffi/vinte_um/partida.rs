//! The table, as plain values.

use super::carta::{cards_in, flp_carta};
use super::dinheiro::flp_dinheiro;
use crate::ffi::boundary::{give, guard, invalid};
use crate::ffi::status::flp_status;
use crate::vinte_um::{Desfecho, Mao, Partida};

/// The most cards that a side holds.
pub const FLP_MAO_MAX_CARTAS: usize = 3;

/// The cards that one side holds, and their total.
#[repr(C)]
#[derive(Default)]
pub struct flp_mao {
    /// The cards in the order in which they came. The places past `quantidade` have code 0.
    pub cartas: [flp_carta; FLP_MAO_MAX_CARTAS],
    /// How many cards there are, from 1 to 3.
    pub quantidade: u8,
    /// The points. Face cards are 10, and an ace is 11 where that does not pass 21, or else 1.
    pub total: u8,
    /// Whether the total is over 21.
    pub estourou: bool,
    /// Whether the total is 21 and every card is black.
    pub blackjack: bool,
}

const _: () = assert!(FLP_MAO_MAX_CARTAS == Mao::MAX_CARTAS);

impl From<&Mao> for flp_mao {
    fn from(mao: &Mao) -> Self {
        let at =
            |place| mao.cartas().get(place).copied().map_or(flp_carta { codigo: 0 }, From::from);
        Self {
            cartas: std::array::from_fn(at),
            quantidade: mao.cartas().len() as u8,
            total: mao.total() as u8,
            estourou: mao.estourou(),
            blackjack: mao.blackjack(),
        }
    }
}

/// How a hand ended for the player.
#[repr(i32)]
#[derive(Clone, Copy, Default)]
pub enum flp_desfecho {
    /// The hand has not ended, and the player has a choice to make.
    #[default]
    FLP_DESFECHO_NENHUM = 0,
    /// A win with a BlackJack. It pays 3:2, rounded down to the centavo.
    FLP_DESFECHO_BLACKJACK = 1,
    /// Any other win. It pays 1:1.
    FLP_DESFECHO_VITORIA = 2,
    /// The totals are equal, with or without a BlackJack. The balance does not change.
    FLP_DESFECHO_EMPATE = 3,
    /// He went over 21, or had the lower total. The bet is lost.
    FLP_DESFECHO_DERROTA = 4,
    /// He gave the hand up. The bet is lost, and it counts as a defeat.
    FLP_DESFECHO_DESISTENCIA = 5,
}

/// One hand as the player sees it.
#[repr(C)]
#[derive(Default)]
pub struct flp_partida {
    /// Which hand of the game this is, counting from 1.
    pub numero: u64,
    /// The bet.
    pub aposta: flp_dinheiro,
    /// The change in the balance, or 0 until the hand is settled.
    pub ganho: flp_dinheiro,
    /// How it ended, if it has.
    pub desfecho: flp_desfecho,
    /// The player's cards.
    pub mao: flp_mao,
    /// The opponent's cards: one, or three if he has played.
    pub oponente: flp_mao,
}

impl From<&Partida> for flp_partida {
    fn from(partida: &Partida) -> Self {
        Self {
            numero: partida.numero(),
            aposta: partida.aposta().centavos(),
            ganho: partida.ganho().unwrap_or_default().centavos(),
            desfecho: match partida.desfecho() {
                None => flp_desfecho::FLP_DESFECHO_NENHUM,
                Some(Desfecho::BlackJack) => flp_desfecho::FLP_DESFECHO_BLACKJACK,
                Some(Desfecho::Vitoria) => flp_desfecho::FLP_DESFECHO_VITORIA,
                Some(Desfecho::Empate) => flp_desfecho::FLP_DESFECHO_EMPATE,
                Some(Desfecho::Derrota) => flp_desfecho::FLP_DESFECHO_DERROTA,
                Some(Desfecho::Desistencia) => flp_desfecho::FLP_DESFECHO_DESISTENCIA,
            },
            mao: partida.mao().into(),
            oponente: partida.oponente().into(),
        }
    }
}

/// Makes a hand of `count` cards, so that you can total them outside a game. Gives
/// FLP_INVALID_ARGUMENT unless they are one to three different cards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_mao_new(
    cartas: *const flp_carta,
    count: usize,
    mao: *mut flp_mao,
) -> flp_status {
    guard(|| {
        give(mao, || Ok(flp_mao::from(&Mao::new(&cards_in(cartas, count)?).map_err(invalid)?)))
    })
}
