//! Making and playing a game of Vinte e Um.

use super::config::flp_jogo_config;
use super::dinheiro::{flp_dinheiro, small_amount};
use super::jogador::flp_jogador;
use super::partida::flp_partida;
use crate::ffi::boundary::{Fallible, Out, enum_in, guard, invalid};
use crate::ffi::opaque::{config_in, create, free, get, input, input_mut};
use crate::ffi::status::flp_status::{self, *};
use crate::record::Session;
use crate::vinte_um::{Dinheiro, Fim, Jogada, JogadaError, Jogo, Opcao};

/// A game of Vinte e Um, in which one player plays any number of hands. Start a hand with
/// flp_jogo_apostar(), then call flp_jogo_escolher() until the hand is settled. On a recorded game,
/// a move or a reseed gives FLP_TOO_LARGE if there is no memory to record it.
pub struct flp_jogo(pub(super) Session<Jogo>);

opaque!(flp_jogo, "jogo");

/// The player's choice while he holds fewer than three cards.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum flp_opcao {
    /// Keep these cards, and let the opponent play.
    FLP_OPCAO_MANTER = 0,
    /// Take one more card. The third ends the player's turn.
    FLP_OPCAO_CARTA = 1,
    /// Give up the hand and the bet, but stay at the table.
    FLP_OPCAO_DESISTIR = 2,
}

impl From<Opcao> for flp_opcao {
    fn from(opcao: Opcao) -> Self {
        match opcao {
            Opcao::Manter => Self::FLP_OPCAO_MANTER,
            Opcao::Carta => Self::FLP_OPCAO_CARTA,
            Opcao::Desistir => Self::FLP_OPCAO_DESISTIR,
        }
    }
}

pub(super) fn choice_in(opcao: i32) -> Fallible<Opcao> {
    enum_in(opcao, &Opcao::TODAS, "flp_opcao")
}

/// Why a game of Vinte e Um ended.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum flp_fim {
    /// The game has not ended.
    FLP_FIM_NENHUM = 0,
    /// The player left.
    FLP_FIM_SAIU = 1,
    /// His balance is below FLP_APOSTA_MINIMA.
    FLP_FIM_SEM_DINHEIRO = 2,
    /// His balance reached FLP_LIMITE_DA_BANCA.
    FLP_FIM_QUEBROU_A_BANCA = 3,
}

impl From<Option<Fim>> for flp_fim {
    fn from(fim: Option<Fim>) -> Self {
        match fim {
            None => Self::FLP_FIM_NENHUM,
            Some(Fim::Saiu) => Self::FLP_FIM_SAIU,
            Some(Fim::SemDinheiro) => Self::FLP_FIM_SEM_DINHEIRO,
            Some(Fim::QuebrouABanca) => Self::FLP_FIM_QUEBROU_A_BANCA,
        }
    }
}

pub(super) fn refusal(error: JogadaError, jogada: Jogada) -> flp_status {
    use JogadaError::*;
    match (error, jogada) {
        (ApostaBaixa, Jogada::Apostar(aposta)) => small_amount(error, aposta.centavos()),
        (ApostaBaixa | ApostaAlta(_) | SobraCarta | CartaNaMesa(_), _) => invalid(error),
        (JogoEncerrado | PartidaEmAndamento | SemPartida, _) => FLP_OUT_OF_TURN.because(error),
        (FaltaCarta, _) => FLP_NOT_FOUND.because(error),
    }
}

unsafe fn play(jogo: *mut flp_jogo, jogada: Jogada, report: *mut flp_partida) -> Fallible {
    let played = input_mut(jogo, "jogo")?.0.with_room()?.play(jogada);
    let played = played.map_err(|error| refusal(error, jogada))?;
    if let Some(partida) = &played {
        Out::optional(report).set(partida.into());
    }
    Ok(())
}

/// Makes a game that waits for its first bet. It keeps no record: see flp_jogo_new_recorded().
/// `config` may be NULL, for the default.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_new(
    config: *const flp_jogo_config,
    seed: u64,
    out: *mut *mut flp_jogo,
) -> flp_status {
    guard(|| {
        create(out, || Ok(flp_jogo(Session::plain(config_in(config, |config| &config.0)?, seed))))
    })
}

/// Makes an independent copy, which deals the same cards until one of the two is reseeded.
/// A record is copied too, in time proportional to its length.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_clone(
    jogo: *const flp_jogo,
    out: *mut *mut flp_jogo,
) -> flp_status {
    guard(|| create(out, || input(jogo, "jogo")?.0.try_clone().map(flp_jogo)))
}

/// Overwrites a game with the state of `source`. From then on `jogo` keeps no record, and any
/// record that it had is lost. Unlike flp_jogo_clone(), it never allocates.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_copy_from(
    jogo: *mut flp_jogo,
    source: *const flp_jogo,
) -> flp_status {
    guard(|| Session::copy_from(jogo, source, |jogo| &mut jogo.0, |source| source.0.game()))
}

/// Frees a game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_free(jogo: *mut flp_jogo) {
    guard(|| free(jogo));
}

/// Starts a hand from a whole deck, and reports it in `partida`, which may be NULL. Gives
/// FLP_OUT_OF_TURN if the game is over or a hand is in play, and FLP_INVALID_ARGUMENT if the bet is
/// not from FLP_APOSTA_MINIMA to the whole balance. The bet is in centavos: 1000 is R$ 10,00.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_apostar(
    jogo: *mut flp_jogo,
    aposta: flp_dinheiro,
    partida: *mut flp_partida,
) -> flp_status {
    guard(|| play(jogo, Jogada::Apostar(Dinheiro::de_centavos(aposta)), partida))
}

/// Makes the player's choice, an flp_opcao. If that ends his turn, the opponent plays and the hand
/// is settled. It is reported in `partida`, which may be NULL. Gives FLP_OUT_OF_TURN if no hand is
/// in play, and FLP_INVALID_ARGUMENT for an unknown choice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_escolher(
    jogo: *mut flp_jogo,
    opcao: i32,
    partida: *mut flp_partida,
) -> flp_status {
    guard(|| play(jogo, Jogada::Escolher(choice_in(opcao)?), partida))
}

/// Leaves the table, which ends the game. Gives FLP_OUT_OF_TURN if the game is over already or a
/// hand is in play.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_sair(jogo: *mut flp_jogo) -> flp_status {
    guard(|| play(jogo, Jogada::Sair, std::ptr::null_mut()))
}

/// Replaces the random cards to come, including those of the current hand. Stacked cards still come
/// first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_reseed(jogo: *mut flp_jogo, seed: u64) -> flp_status {
    guard(|| input_mut(jogo, "jogo")?.0.reseed(seed))
}

/// Makes a copy of the configuration that the game started from.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_get_config(
    jogo: *const flp_jogo,
    out: *mut *mut flp_jogo_config,
) -> flp_status {
    guard(|| create(out, || Ok(flp_jogo_config(input(jogo, "jogo")?.0.game().config().clone()))))
}

/// Makes a copy of the player as he stands now. You must free it. Later moves do not change it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_jogador(
    jogo: *const flp_jogo,
    out: *mut *mut flp_jogador,
) -> flp_status {
    guard(|| create(out, || Ok(flp_jogador(input(jogo, "jogo")?.0.game().jogador().clone()))))
}

/// The player's balance, which changes only when a hand is settled.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_saldo(
    jogo: *const flp_jogo,
    saldo: *mut flp_dinheiro,
) -> flp_status {
    guard(|| get(jogo, saldo, |jogo| Ok(jogo.0.game().jogador().saldo().centavos())))
}

/// The hand in play, or else the last one settled. Gives FLP_NOT_FOUND before the first bet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_partida(
    jogo: *const flp_jogo,
    partida: *mut flp_partida,
) -> flp_status {
    guard(|| {
        get(jogo, partida, |jogo| {
            let partida = jogo.0.game().partida().map(flp_partida::from);
            partida.ok_or_else(|| {
                FLP_NOT_FOUND.because(message!(
                    "nenhuma carta foi dada ainda: aposte primeiro",
                    "no hand has been dealt: bet first"
                ))
            })
        })
    })
}

/// Whether a hand is in play, so that the next move is flp_jogo_escolher().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_em_partida(
    jogo: *const flp_jogo,
    em_partida: *mut bool,
) -> flp_status {
    guard(|| get(jogo, em_partida, |jogo| Ok(jogo.0.game().em_partida())))
}

/// Why the game ended, if it has.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_fim(jogo: *const flp_jogo, fim: *mut flp_fim) -> flp_status {
    guard(|| get(jogo, fim, |jogo| Ok(jogo.0.game().fim().into())))
}

/// Whether the game has ended.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_is_over(jogo: *const flp_jogo, is_over: *mut bool) -> flp_status {
    guard(|| get(jogo, is_over, |jogo| Ok(jogo.0.game().is_over())))
}
