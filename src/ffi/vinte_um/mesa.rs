//! All that a casino shows, in one call.

use libc::c_char;

use super::dinheiro::flp_dinheiro;
use super::jogador::flp_jogador;
use super::jogo::{flp_fim, flp_jogo};
use super::partida::flp_partida;
use crate::ffi::boundary::guard;
use crate::ffi::opaque::get;
use crate::ffi::status::flp_status;
use crate::vinte_um::{Jogador, Jogo};

/// Enough bytes for any player's name.
pub const FLP_JOGADOR_NOME_SIZE: usize = 801;

const _: () = assert!(FLP_JOGADOR_NOME_SIZE == 4 * Jogador::MAX_NOME + 1);

/// The figures of a player at one moment. This struct will never grow.
#[repr(C)]
pub struct flp_resumo {
    pub deposito: flp_dinheiro,
    pub saldo: flp_dinheiro,
    /// The balance minus the deposit.
    pub resultado: flp_dinheiro,
    pub vitorias: u64,
    /// Hands that were lost or given up.
    pub derrotas: u64,
    pub empates: u64,
    /// Wins, defeats and ties together.
    pub partidas: u64,
    /// Wins as a percentage of wins and defeats, from 0 to 100, or 0 while there are none.
    pub aproveitamento: f64,
    pub nome: [c_char; FLP_JOGADOR_NOME_SIZE],
}

impl From<&Jogador> for flp_resumo {
    fn from(jogador: &Jogador) -> Self {
        let mut nome = [0; FLP_JOGADOR_NOME_SIZE];
        for (place, byte) in nome.iter_mut().zip(jogador.nome().bytes()) {
            *place = byte as c_char;
        }
        Self {
            deposito: jogador.deposito().centavos(),
            saldo: jogador.saldo().centavos(),
            resultado: jogador.resultado().centavos(),
            vitorias: jogador.vitorias(),
            derrotas: jogador.derrotas(),
            empates: jogador.empates(),
            partidas: jogador.partidas(),
            aproveitamento: jogador.aproveitamento(),
            nome,
        }
    }
}

/// The table of a game at one moment. This struct will never grow.
#[repr(C)]
pub struct flp_mesa {
    pub jogador: flp_resumo,
    /// The hand in play, or else the last one settled. Before the first bet it is all zeros.
    pub partida: flp_partida,
    /// Why the game ended, if it has.
    pub fim: flp_fim,
    /// Whether a hand is in play, so that the next move is flp_jogo_escolher().
    pub em_partida: bool,
}

impl From<&Jogo> for flp_mesa {
    fn from(jogo: &Jogo) -> Self {
        Self {
            jogador: jogo.jogador().into(),
            partida: jogo.partida().map(flp_partida::from).unwrap_or_default(),
            fim: jogo.fim().into(),
            em_partida: jogo.em_partida(),
        }
    }
}

/// Gives a player's name and all of his figures.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogador_resumo(
    jogador: *const flp_jogador,
    resumo: *mut flp_resumo,
) -> flp_status {
    guard(|| get(jogador, resumo, |jogador| Ok(flp_resumo::from(&jogador.0))))
}

/// Gives the player, the hand and the state of the game. There is nothing to free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_mesa(jogo: *const flp_jogo, mesa: *mut flp_mesa) -> flp_status {
    guard(|| get(jogo, mesa, |jogo| Ok(jogo.0.game().into())))
}
