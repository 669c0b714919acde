//! Vinte e Um in C. The header keeps the order of these modules.

mod carta;

mod dinheiro;

mod jogador;

mod config;

mod partida;

mod jogo;

mod mesa;

mod analise;

mod search;

mod record;
