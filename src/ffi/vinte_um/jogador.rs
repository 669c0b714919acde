//! A player's money and results.

use libc::c_char;

use super::dinheiro::{config_refusal, flp_dinheiro};
use crate::ffi::boundary::{guard, invalid, text_in, text_out};
use crate::ffi::opaque::{create, duplicate, free, get, input, input_mut};
use crate::ffi::status::flp_status;
use crate::vinte_um::{Dinheiro, Jogador};

/// A player: a fixed name and deposit, a balance, and a count of wins, defeats and ties.
#[derive(Clone)]
pub struct flp_jogador(pub(super) Jogador);

opaque!(flp_jogador, "jogador");

/// The most characters in a player's name. Each takes up to four bytes.
pub const FLP_JOGADOR_MAX_NOME: usize = 200;

const _: () = assert!(FLP_JOGADOR_MAX_NOME == Jogador::MAX_NOME);

/// Makes a player whose balance is his deposit. It refuses what flp_jogo_config_set_nome() and
/// flp_jogo_config_set_deposito() refuse, with the same statuses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogador_new(
    nome: *const c_char,
    deposito: flp_dinheiro,
    out: *mut *mut flp_jogador,
) -> flp_status {
    guard(|| {
        create(out, || {
            let jogador = Jogador::new(text_in(nome, "nome")?, Dinheiro::de_centavos(deposito));
            jogador.map(flp_jogador).map_err(|error| config_refusal(error, deposito))
        })
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogador_clone(
    jogador: *const flp_jogador,
    out: *mut *mut flp_jogador,
) -> flp_status {
    guard(|| duplicate(jogador, out))
}

/// Frees a player.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogador_free(jogador: *mut flp_jogador) {
    guard(|| free(jogador));
}

/// Copies the name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogador_nome(
    jogador: *const flp_jogador,
    buffer: *mut c_char,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| text_out(input(jogador, "jogador")?.0.nome(), buffer, size, needed))
}

/// The money that he started with.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogador_deposito(
    jogador: *const flp_jogador,
    deposito: *mut flp_dinheiro,
) -> flp_status {
    guard(|| get(jogador, deposito, |jogador| Ok(jogador.0.deposito().centavos())))
}

/// The money that he has, never below zero.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogador_saldo(
    jogador: *const flp_jogador,
    saldo: *mut flp_dinheiro,
) -> flp_status {
    guard(|| get(jogador, saldo, |jogador| Ok(jogador.0.saldo().centavos())))
}

/// The balance minus the deposit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogador_resultado(
    jogador: *const flp_jogador,
    resultado: *mut flp_dinheiro,
) -> flp_status {
    guard(|| get(jogador, resultado, |jogador| Ok(jogador.0.resultado().centavos())))
}

/// How many hands he has won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogador_vitorias(
    jogador: *const flp_jogador,
    vitorias: *mut u64,
) -> flp_status {
    guard(|| get(jogador, vitorias, |jogador| Ok(jogador.0.vitorias())))
}

/// How many hands he has lost or given up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogador_derrotas(
    jogador: *const flp_jogador,
    derrotas: *mut u64,
) -> flp_status {
    guard(|| get(jogador, derrotas, |jogador| Ok(jogador.0.derrotas())))
}

/// How many hands he has tied.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogador_empates(
    jogador: *const flp_jogador,
    empates: *mut u64,
) -> flp_status {
    guard(|| get(jogador, empates, |jogador| Ok(jogador.0.empates())))
}

/// How many hands he has finished: wins, defeats and ties together.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogador_partidas(
    jogador: *const flp_jogador,
    partidas: *mut u64,
) -> flp_status {
    guard(|| get(jogador, partidas, |jogador| Ok(jogador.0.partidas())))
}

/// Wins as a percentage of wins and defeats, from 0 to 100, or 0 while there are none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogador_aproveitamento(
    jogador: *const flp_jogador,
    aproveitamento: *mut f64,
) -> flp_status {
    guard(|| get(jogador, aproveitamento, |jogador| Ok(jogador.0.aproveitamento())))
}

/// Counts a win, and adds `ganho` to the balance. `ganho` is the profit, which does not include the
/// bet. Gives FLP_INVALID_ARGUMENT if it is negative, or if the balance would overflow.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogador_informar_vitoria(
    jogador: *mut flp_jogador,
    ganho: flp_dinheiro,
) -> flp_status {
    let ganho = Dinheiro::de_centavos(ganho);
    guard(|| input_mut(jogador, "jogador")?.0.informar_vitoria(ganho).map_err(invalid))
}

/// Counts a defeat, and takes `perda` from the balance. Gives FLP_INVALID_ARGUMENT if it is
/// negative, or above the balance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogador_informar_derrota(
    jogador: *mut flp_jogador,
    perda: flp_dinheiro,
) -> flp_status {
    let perda = Dinheiro::de_centavos(perda);
    guard(|| input_mut(jogador, "jogador")?.0.informar_derrota(perda).map_err(invalid))
}

/// Counts a tie, in which nothing is won or lost.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogador_informar_empate(jogador: *mut flp_jogador) -> flp_status {
    guard(|| input_mut(jogador, "jogador").map(|jogador| jogador.0.informar_empate()))
}
