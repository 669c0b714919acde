//! Vinte e Um in the shape that the three games share.

use super::{APOSTA_MINIMA, Config, Dinheiro, Jogada, JogadaError, Jogo, Opcao, Partida};
use crate::{Moves, Playable};

impl Playable for Jogo {
    type Config = Config;
    type Move = Jogada;
    type Output = Option<Partida>;
    type Error = JogadaError;

    fn new(config: Config, seed: u64) -> Self {
        Self::new(config, seed)
    }

    fn config(&self) -> &Config {
        self.config()
    }

    #[inline]
    fn legal_moves(&self) -> Moves<Jogada> {
        if self.is_over() {
            return Moves::default();
        }
        if self.em_partida() {
            return Moves::new(Opcao::TODAS.map(Jogada::Escolher));
        }
        let balance = self.jogador().saldo();
        let half = Dinheiro::de_centavos(balance.centavos() / 2);
        let larger_bets = [balance, half].into_iter().filter(|&bet| bet > APOSTA_MINIMA);
        let bets = larger_bets.chain([APOSTA_MINIMA]).map(Jogada::Apostar);
        Moves::new(bets.chain([Jogada::Sair]))
    }

    #[inline]
    fn to_move(&self) -> Option<usize> {
        if self.is_over() { None } else { Some(0) }
    }

    #[inline]
    fn play(&mut self, next: Jogada) -> Result<Option<Partida>, JogadaError> {
        self.jogar(next)
    }

    fn payoff(&self, seat: usize) -> f64 {
        if seat == 0 { self.jogador().resultado().centavos() as f64 / 100.0 } else { 0.0 }
    }

    fn reseed(&mut self, seed: u64) {
        self.reseed(seed);
    }
}
