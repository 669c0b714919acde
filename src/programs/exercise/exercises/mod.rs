//! The exercises, each with its statement, kits, rules, cases and model.

mod carta;
mod jogador;
mod labirinto;
mod lista;
mod money;
mod tabuleiro;
mod vinte_um;

use super::model::Exercise;

pub const EXERCISES: [&Exercise; 6] = [
    &lista::EXERCISE,
    &carta::EXERCISE,
    &jogador::EXERCISE,
    &vinte_um::EXERCISE,
    &tabuleiro::EXERCISE,
    &labirinto::EXERCISE,
];
