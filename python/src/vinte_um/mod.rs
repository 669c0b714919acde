//! Vinte e Um's classes. They keep the assignment's Portuguese names.

mod carta;
mod dinheiro;
mod jogador;
mod jogo;

pub use carta::Carta;
pub use dinheiro::Dinheiro;
pub use jogador::Jogador;
pub use jogo::Jogo;
