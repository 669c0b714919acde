//! The configuration of a game of Vinte e Um.

use libc::c_char;

use super::carta::{cards_in, flp_carta};
use super::dinheiro::{config_refusal, flp_dinheiro};
use crate::ffi::boundary::{Fallible, guard, invalid, not_of_enum, text_in, text_out};
use crate::ffi::opaque::{create, duplicate, free, get, input, input_mut};
use crate::ffi::status::flp_status;
use crate::vinte_um::{Config, Dinheiro, Distribuicao};

/// The configuration of a game of Vinte e Um: the player's name and deposit, and how the cards are
/// dealt. It is always valid.
#[derive(Clone)]
pub struct flp_jogo_config(pub(super) Config);

opaque!(flp_jogo_config, "config");

/// How many cards the player is dealt after his bet.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum flp_distribuicao {
    /// Two cards, as in the assignment's example.
    FLP_DISTRIBUICAO_DUAS_CARTAS = 2,
    /// One card, so that he may end with one, two or three.
    FLP_DISTRIBUICAO_UMA_CARTA = 1,
}

/// The most cards in a stacked deck.
pub const FLP_JOGO_MAX_PILHA: usize = 1_000_000;

const _: () = assert!(FLP_JOGO_MAX_PILHA == Config::MAX_PILHA);

unsafe fn set(
    config: *mut flp_jogo_config,
    change: impl FnOnce(Config) -> Fallible<Config>,
) -> Fallible {
    let config = input_mut(config, "config")?;
    config.0 = change(config.0.clone())?;
    Ok(())
}

/// Makes the default configuration: "Jogador" deposits R$ 200,00 and is dealt two cards at random.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_config_new(out: *mut *mut flp_jogo_config) -> flp_status {
    guard(|| create(out, || Ok(flp_jogo_config(Config::default()))))
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_config_clone(
    config: *const flp_jogo_config,
    out: *mut *mut flp_jogo_config,
) -> flp_status {
    guard(|| duplicate(config, out))
}

/// Frees a configuration.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_config_free(config: *mut flp_jogo_config) {
    guard(|| free(config));
}

/// Sets the player's name; white space around it, such as the newline from fgets(), is dropped.
/// Gives FLP_NOT_UTF8, or FLP_INVALID_ARGUMENT if it is blank, is longer than FLP_JOGADOR_MAX_NOME
/// characters, or holds a control character.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_config_set_nome(
    config: *mut flp_jogo_config,
    nome: *const c_char,
) -> flp_status {
    guard(|| set(config, |config| config.with_nome(text_in(nome, "nome")?).map_err(invalid)))
}

/// Sets the deposit. Gives FLP_INVALID_ARGUMENT if it is below FLP_APOSTA_MINIMA, or not below
/// FLP_LIMITE_DA_BANCA.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_config_set_deposito(
    config: *mut flp_jogo_config,
    deposito: flp_dinheiro,
) -> flp_status {
    guard(|| {
        set(config, |config| {
            config
                .with_deposito(Dinheiro::de_centavos(deposito))
                .map_err(|error| config_refusal(error, deposito))
        })
    })
}

/// Sets how many cards the player is dealt. Gives FLP_INVALID_ARGUMENT if the value is not an
/// flp_distribuicao.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_config_set_distribuicao(
    config: *mut flp_jogo_config,
    distribuicao: i32,
) -> flp_status {
    guard(|| {
        set(config, |config| match distribuicao {
            1 => Ok(config.with_distribuicao(Distribuicao::UmaCarta)),
            2 => Ok(config.with_distribuicao(Distribuicao::DuasCartas)),
            other => Err(not_of_enum(other, "flp_distribuicao")),
        })
    })
}

/// Stacks the deck with `count` cards in the order in which they come into view: the opponent's
/// first, the player's, then the opponent's other two. The stack continues from one hand to the
/// next, a card already on the table is skipped, and when it is used up cards come at random. It
/// cannot be read back, since a game's configuration would then show the cards to come. `cartas`
/// may be NULL if `count` is 0. Gives FLP_INVALID_ARGUMENT for a bad card, or more than
/// FLP_JOGO_MAX_PILHA.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_config_set_pilha(
    config: *mut flp_jogo_config,
    cartas: *const flp_carta,
    count: usize,
) -> flp_status {
    guard(|| set(config, |config| config.with_pilha(cards_in(cartas, count)?).map_err(invalid)))
}

/// Copies the player's name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_config_nome(
    config: *const flp_jogo_config,
    buffer: *mut c_char,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| text_out(input(config, "config")?.0.nome(), buffer, size, needed))
}

/// The deposit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_config_deposito(
    config: *const flp_jogo_config,
    deposito: *mut flp_dinheiro,
) -> flp_status {
    guard(|| get(config, deposito, |config| Ok(config.0.deposito().centavos())))
}

/// How many cards the player is dealt.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_config_distribuicao(
    config: *const flp_jogo_config,
    distribuicao: *mut flp_distribuicao,
) -> flp_status {
    guard(|| {
        get(config, distribuicao, |config| {
            Ok(match config.0.distribuicao() {
                Distribuicao::DuasCartas => flp_distribuicao::FLP_DISTRIBUICAO_DUAS_CARTAS,
                Distribuicao::UmaCarta => flp_distribuicao::FLP_DISTRIBUICAO_UMA_CARTA,
            })
        })
    })
}

/// How many cards are stacked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_config_tamanho_da_pilha(
    config: *const flp_jogo_config,
    count: *mut usize,
) -> flp_status {
    guard(|| get(config, count, |config| Ok(config.0.tamanho_da_pilha())))
}
