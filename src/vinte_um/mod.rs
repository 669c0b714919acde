//! Vinte e Um: a three-card blackjack that one player plays against the house.
//!
//! The player bets, sees one of the opponent's cards, and takes up to three cards of his own. The
//! opponent then draws until he has three. The higher total wins, unless it is over 21.
//!
//! ```
//! use fliperama::vinte_um::{Config, Dinheiro, Jogo};
//!
//! let config = Config::default().with_nome("Marco")?.with_deposito("200,00".parse()?)?;
//! let mut jogo = Jogo::new(config, 42);
//! for _ in 0..100 {
//!     jogo.apostar(Dinheiro::de_reais(2))?;
//!     while let Some(analise) = jogo.analise() {
//!         jogo.escolher(analise.melhor())?;
//!     }
//! }
//! assert!(jogo.jogador().resultado() > Dinheiro::ZERO);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The names are Portuguese, as in the assignment that the game comes from:
//!
//! | Name | Meaning | Name | Meaning |
//! |---|---|---|---|
//! | [`Carta`], [`Naipe`] | card, suit | `aposta` | bet |
//! | [`Mao`] | one side's cards | `saldo` | balance |
//! | [`Partida`] | a hand, from bet to payout | `ganho` | gain |
//! | [`Jogador`] | player | `vitoria` | win |
//! | [`Jogo`] | the whole game | `derrota` | defeat |
//! | [`Dinheiro`] | money | `empate` | tie |
//! | [`Jogada`], [`Opcao`] | move, choice | `aproveitamento` | win rate |

mod analise;
mod carta;
mod config;
mod deck;
mod dinheiro;
mod jogada;
mod jogador;
mod jogo;
mod mao;
mod naipe;
mod partida;
mod playable;
mod previsao;

pub use analise::Analise;
pub use carta::{Carta, NumeroError, ParseCartaError};
pub use config::{Config, ConfigError, Distribuicao};
pub use dinheiro::{Dinheiro, ParseDinheiroError};
pub use jogada::{Jogada, JogadaError, Opcao};
pub use jogador::{Jogador, SaldoError};
pub use jogo::{Fim, Jogo};
pub use mao::{Mao, MaoError};
pub use naipe::Naipe;
pub use partida::{Desfecho, Partida};
pub use previsao::Previsao;

/// The smallest bet, and so the smallest deposit: R$ 1,00.
pub const APOSTA_MINIMA: Dinheiro = Dinheiro::de_reais(1);
/// The balance that breaks the bank and ends the game: R$ 1 trillion. A deposit must be below it.
pub const LIMITE_DA_BANCA: Dinheiro = Dinheiro::de_centavos(100_000_000_000_000);
