//! Cards and suits.

use libc::c_char;

use crate::ffi::boundary::{
    Fallible, give, guard, invalid, not_of_enum, parsed, slice_in, text_out,
};
use crate::ffi::status::flp_status;
use crate::vinte_um::{Carta, Naipe};

/// A card's suit. Its number is its letter, so 'P' and FLP_NAIPE_PAUS are interchangeable.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum flp_naipe {
    /// Clubs, P. Black.
    FLP_NAIPE_PAUS = 80,
    /// Diamonds, O. Red.
    FLP_NAIPE_OUROS = 79,
    /// Hearts, C. Red.
    FLP_NAIPE_COPAS = 67,
    /// Spades, E. Black.
    FLP_NAIPE_ESPADAS = 69,
}

/// One of the 52 cards of Vinte e Um. It is a plain value, so there is nothing to free. A function
/// that takes a card gives FLP_INVALID_ARGUMENT if its code is not valid.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct flp_carta {
    /// 13 * suit + number, from 1 to 52, so equal cards have equal codes. 0 is no card.
    pub codigo: u8,
}

impl From<Carta> for flp_carta {
    fn from(carta: Carta) -> Self {
        Self { codigo: carta.index() + 1 }
    }
}

impl flp_carta {
    pub(super) fn checked(self) -> Fallible<Carta> {
        match self.codigo {
            code @ 1..=52 => Ok(Carta::at(code - 1)),
            code => Err(invalid(message!(
                "{code} não é o código de uma carta",
                "{code} is not the code of a card"
            ))),
        }
    }
}

pub(super) unsafe fn cards_in(cartas: *const flp_carta, count: usize) -> Fallible<Vec<Carta>> {
    slice_in(cartas, count, "cartas")?.iter().map(|carta| carta.checked()).collect()
}

unsafe fn read<T>(carta: flp_carta, out: *mut T, part: impl FnOnce(Carta) -> T) -> Fallible {
    give(out, || carta.checked().map(part))
}

/// The card of this suit ('P', 'O', 'C' or 'E', in either case) and number (1 to 13). If either is
/// invalid it is the 2 of Copas, as the assignment demands; flp_carta_try_new() gives an error
/// instead.
#[unsafe(no_mangle)]
pub extern "C" fn flp_carta_new(naipe: c_char, numero: i32) -> flp_carta {
    Carta::new(char::from(naipe.to_ne_bytes()[0]), numero).into()
}

/// The card of this flp_naipe and number (1 to 13). Gives FLP_INVALID_ARGUMENT if either is
/// invalid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_carta_try_new(
    naipe: i32,
    numero: i32,
    carta: *mut flp_carta,
) -> flp_status {
    guard(|| {
        give(carta, || {
            let known = u8::try_from(naipe).ok().and_then(|letter| Naipe::de_letra(letter.into()));
            let naipe = known.ok_or_else(|| not_of_enum(naipe, "flp_naipe"))?;
            Carta::try_new(naipe, numero).map(Into::into).map_err(invalid)
        })
    })
}

/// Reads a card's short or full name, in any letter case, with or without accents: "QP",
/// "rainha de paus", "Dama de Paus". Gives FLP_PARSE_ERROR or FLP_NOT_UTF8 for any other text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_carta_parse(text: *const c_char, carta: *mut flp_carta) -> flp_status {
    guard(|| give(carta, || parsed::<Carta>(text).map(Into::into)))
}

/// The card's suit.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_carta_naipe(carta: flp_carta, naipe: *mut flp_naipe) -> flp_status {
    guard(|| {
        read(carta, naipe, |carta| match carta.naipe() {
            Naipe::Paus => flp_naipe::FLP_NAIPE_PAUS,
            Naipe::Ouros => flp_naipe::FLP_NAIPE_OUROS,
            Naipe::Copas => flp_naipe::FLP_NAIPE_COPAS,
            Naipe::Espadas => flp_naipe::FLP_NAIPE_ESPADAS,
        })
    })
}

/// The card's number: 1 is the ace, 11 the jack, 12 the queen and 13 the king.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_carta_numero(carta: flp_carta, numero: *mut i32) -> flp_status {
    guard(|| read(carta, numero, Carta::numero))
}

/// The card's points. A jack, queen or king is 10. An ace is 1, although a hand may count it as 11.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_carta_pontos(carta: flp_carta, pontos: *mut u8) -> flp_status {
    guard(|| read(carta, pontos, Carta::pontos))
}

/// Whether the card is black, as every card of a BlackJack must be.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_carta_preta(carta: flp_carta, preta: *mut bool) -> flp_status {
    guard(|| read(carta, preta, |carta| carta.naipe().preto()))
}

/// Enough bytes for either name of any card.
#[allow(dead_code, reason = "only C uses it")]
pub const FLP_CARTA_NOME_SIZE: usize = 20;

/// Copies the number as it is printed on the card: "A", "2" to "10", "J", "Q" or "K".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_carta_simbolo(
    carta: flp_carta,
    buffer: *mut c_char,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| text_out(carta.checked()?.simbolo(), buffer, size, needed))
}

/// Copies the card's short name, which is its number and then its suit's letter: "3C", "10P", "JO".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_carta_nome(
    carta: flp_carta,
    buffer: *mut c_char,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| text_out(&carta.checked()?.nome(), buffer, size, needed))
}

/// Copies the card's full name: "Valete de Ouros".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_carta_nome_por_extenso(
    carta: flp_carta,
    buffer: *mut c_char,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| text_out(&carta.checked()?.nome_por_extenso(), buffer, size, needed))
}
