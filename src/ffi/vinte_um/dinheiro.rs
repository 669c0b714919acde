//! Money, which in C is a plain count of centavos.

use libc::c_char;

use crate::ffi::boundary::{give, guard, invalid, parsed, text_out};
use crate::ffi::status::flp_status;
use crate::vinte_um::{APOSTA_MINIMA, ConfigError, Dinheiro, LIMITE_DA_BANCA};
use crate::words::Explain;

/// An amount of money in whole centavos: 1050 is R$ 10,50.
pub type flp_dinheiro = i64;

/// The smallest bet, and so the smallest deposit: R$ 1,00.
pub const FLP_APOSTA_MINIMA: i64 = 100;
/// The balance that breaks the bank and ends the game: R$ 1 trillion. A deposit must be below it.
pub const FLP_LIMITE_DA_BANCA: i64 = 100_000_000_000_000;
/// Enough bytes for the text of any amount.
#[allow(dead_code, reason = "only C uses it")]
pub const FLP_DINHEIRO_TEXT_SIZE: usize = 32;

const _: () = assert!(FLP_APOSTA_MINIMA == APOSTA_MINIMA.centavos());
const _: () = assert!(FLP_LIMITE_DA_BANCA == LIMITE_DA_BANCA.centavos());

/// Refuses an amount that is too small. The usual mistake is to pass reais, but a player may also
/// have typed it, so only the error callback is told what it is worth.
pub(super) fn small_amount(error: impl Explain, centavos: flp_dinheiro) -> flp_status {
    let valor = Dinheiro::de_centavos(centavos);
    flp_status::FLP_INVALID_ARGUMENT.because_with_hint(
        error,
        message!(
            "os valores são em centavos: 100 é R$ 1,00, e {centavos} é {valor}",
            "amounts are in centavos: 100 is R$ 1,00, and {centavos} is {valor}"
        ),
    )
}

pub(super) fn config_refusal(error: ConfigError, deposito: flp_dinheiro) -> flp_status {
    match error {
        ConfigError::DepositoBaixo => small_amount(error, deposito),
        _ => invalid(error),
    }
}

/// Reads an amount as people type it: "200", "10,5", "R$ 1.234,56", "1,234.56". "1.000" is a
/// thousand reais, and "1,000" is refused as ambiguous. Gives FLP_PARSE_ERROR, with the cause in
/// flp_last_error(), or FLP_NOT_UTF8.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_dinheiro_parse(
    text: *const c_char,
    valor: *mut flp_dinheiro,
) -> flp_status {
    guard(|| give(valor, || parsed(text).map(Dinheiro::centavos)))
}

/// Copies an amount as it is written in Brazil: "R$ 1.234,56", "-R$ 10,00".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_dinheiro_text(
    valor: flp_dinheiro,
    buffer: *mut c_char,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| text_out(&Dinheiro::de_centavos(valor).to_string(), buffer, size, needed))
}
