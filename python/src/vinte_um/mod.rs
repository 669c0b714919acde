//! Vinte e Um's classes. They keep the assignment's Portuguese names.

mod carta;
mod dinheiro;
mod jogador;
mod jogo;

pub use carta::{Carta, CartaOrName};
pub use dinheiro::{Amount, Dinheiro};
pub use jogador::Jogador;
pub use jogo::Jogo;
