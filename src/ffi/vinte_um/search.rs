//! Moves whose cards the caller supplies, for a search.

use super::carta::flp_carta;
use super::dinheiro::flp_dinheiro;
use super::jogo::{choice_in, flp_jogo, refusal};
use super::partida::flp_partida;
use crate::ffi::boundary::{Fallible, Out, array_out, guard, slice_in};
use crate::ffi::opaque::{input, input_mut};
use crate::ffi::status::flp_status;
use crate::vinte_um::{Carta, Dinheiro, Jogada, Jogo, Partida};

unsafe fn play_with(
    jogo: *mut flp_jogo,
    cartas: &[flp_carta],
    report: *mut flp_partida,
    play: impl FnOnce(&mut Jogo, &[Carta]) -> Fallible<Partida>,
) -> Fallible {
    let jogo = input_mut(jogo, "jogo")?.0.unrecorded()?;
    // No move deals more than three cards, so a fourth is enough for the game to refuse them.
    let mut checked = [Carta::at(0); 4];
    for (place, carta) in checked.iter_mut().zip(cartas) {
        *place = carta.checked()?;
    }
    let partida = play(jogo, &checked[..cartas.len().min(checked.len())])?;
    Out::optional(report).set((&partida).into());
    Ok(())
}

/// Copies the cards that can be dealt next. They are those not on the table, all 52 between hands,
/// and none once the game is over. For the player they are all equally likely. A stacked deck does
/// not change the list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_cartas_possiveis(
    jogo: *const flp_jogo,
    buffer: *mut flp_carta,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        let (mut cartas, mut count) = ([flp_carta { codigo: 0 }; 52], 0);
        for carta in input(jogo, "jogo")?.0.game().cartas_possiveis() {
            cartas[count] = carta.into();
            count += 1;
        }
        array_out(cartas.into_iter().take(count), buffer, size, needed)
    })
}

/// Does what flp_jogo_apostar() does, with `count` cards that you supply: the opponent's card,
/// then the player's. The cards are checked as in flp_jogo_escolher_com().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_apostar_com(
    jogo: *mut flp_jogo,
    aposta: flp_dinheiro,
    cartas: *const flp_carta,
    count: usize,
    partida: *mut flp_partida,
) -> flp_status {
    guard(|| {
        let aposta = Dinheiro::de_centavos(aposta);
        let cartas = slice_in(cartas, count, "cartas")?;
        play_with(jogo, cartas, partida, |jogo, cartas| {
            jogo.apostar_com(aposta, cartas)
                .map_err(|error| refusal(error, Jogada::Apostar(aposta)))
        })
    })
}

/// Does what flp_jogo_escolher() does, with `count` cards that you supply. They must be exactly
/// the cards that the move deals, in order: the player's new card if he takes one, then the
/// opponent's two if the opponent plays. `cartas` may be NULL if `count` is 0. The move uses up no
/// stacked or random card.
///
/// FLP_NOT_FOUND means that the move needs one more card: add one and call again. It gives
/// FLP_INVALID_ARGUMENT if a card is left over, is already on the table or comes twice. A record
/// cannot hold such a move, so a recorded game gives FLP_OUT_OF_TURN: use a copy made with
/// flp_jogo_copy_from().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_jogo_escolher_com(
    jogo: *mut flp_jogo,
    opcao: i32,
    cartas: *const flp_carta,
    count: usize,
    partida: *mut flp_partida,
) -> flp_status {
    guard(|| {
        let opcao = choice_in(opcao)?;
        let cartas = slice_in(cartas, count, "cartas")?;
        play_with(jogo, cartas, partida, |jogo, cartas| {
            jogo.escolher_com(opcao, cartas)
                .map_err(|error| refusal(error, Jogada::Escolher(opcao)))
        })
    })
}
