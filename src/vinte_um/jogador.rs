//! A player's money and results.

use std::sync::Arc;

use super::config::{check_deposit, check_name};
use super::{ConfigError, Desfecho, Dinheiro};
use crate::language::{Explain, Message};

/// A player: a fixed name and deposit, a balance, and a count of wins, defeats and ties.
///
/// A [`Jogo`](super::Jogo) keeps its own player up to date. You can also use this type for any
/// other betting game. The balance never overflows and never goes below zero.
///
/// ```
/// use fliperama::Jogador;
/// use fliperama::vinte_um::Dinheiro;
///
/// let mut jogador = Jogador::new("Marco", Dinheiro::de_reais(200))?;
/// jogador.informar_vitoria(Dinheiro::de_reais(15))?;
/// jogador.informar_derrota(Dinheiro::de_reais(5))?;
/// jogador.informar_empate();
/// assert_eq!(jogador.resultado(), Dinheiro::de_reais(10));
/// assert_eq!(jogador.aproveitamento(), 50.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Jogador {
    nome: Arc<str>,
    deposito: Dinheiro,
    saldo: Dinheiro,
    // These grow by one for each hand, so they cannot overflow in practice.
    vitorias: u64,
    derrotas: u64,
    empates: u64,
}

impl Jogador {
    /// The most characters in a name.
    pub const MAX_NOME: usize = 200;

    /// Makes a player whose balance is his deposit. Spaces around the name are dropped.
    ///
    /// # Errors
    /// Those of [`Config::with_nome`](super::Config::with_nome) and
    /// [`Config::with_deposito`](super::Config::with_deposito).
    pub fn new(nome: &str, deposito: Dinheiro) -> Result<Self, ConfigError> {
        Ok(Self::seated(check_name(nome)?, check_deposit(deposito)?))
    }

    pub(super) fn seated(nome: Arc<str>, deposito: Dinheiro) -> Self {
        Self { nome, deposito, saldo: deposito, vitorias: 0, derrotas: 0, empates: 0 }
    }

    /// The name.
    pub fn nome(&self) -> &str {
        &self.nome
    }

    /// The money that he started with.
    pub fn deposito(&self) -> Dinheiro {
        self.deposito
    }

    /// The money that he has. A bet is taken from it only when the hand is lost.
    pub fn saldo(&self) -> Dinheiro {
        self.saldo
    }

    /// How many hands he has won.
    pub fn vitorias(&self) -> u64 {
        self.vitorias
    }

    /// How many hands he has lost or given up.
    pub fn derrotas(&self) -> u64 {
        self.derrotas
    }

    /// How many hands he has tied.
    pub fn empates(&self) -> u64 {
        self.empates
    }

    /// How many hands he has finished: wins, defeats and ties together.
    pub fn partidas(&self) -> u64 {
        self.vitorias + self.derrotas + self.empates
    }

    /// The balance minus the deposit.
    pub fn resultado(&self) -> Dinheiro {
        Dinheiro::de_centavos(self.saldo.centavos() - self.deposito.centavos())
    }

    /// Wins as a percentage of wins and defeats, from 0 to 100, or 0 while there are none.
    pub fn aproveitamento(&self) -> f64 {
        100.0 * self.vitorias as f64 / (self.vitorias + self.derrotas).max(1) as f64
    }

    /// Counts a win, and adds `ganho` to the balance. `ganho` is the profit, which does not include
    /// the bet.
    ///
    /// # Errors
    /// If the amount is negative, or the balance would overflow. Nothing is then counted.
    pub fn informar_vitoria(&mut self, ganho: Dinheiro) -> Result<(), SaldoError> {
        if ganho < Dinheiro::ZERO {
            return Err(SaldoError::ValorNegativo);
        }
        self.saldo.checked_add(ganho).ok_or(SaldoError::GrandeDemais)?;
        self.settle(Desfecho::Vitoria, ganho.centavos());
        Ok(())
    }

    /// Counts a defeat, and takes `perda` from the balance.
    ///
    /// # Errors
    /// If the amount is negative, or above the balance. Nothing is then counted.
    pub fn informar_derrota(&mut self, perda: Dinheiro) -> Result<(), SaldoError> {
        if perda < Dinheiro::ZERO {
            return Err(SaldoError::ValorNegativo);
        }
        if perda > self.saldo {
            return Err(SaldoError::Insuficiente);
        }
        self.settle(Desfecho::Derrota, -perda.centavos());
        Ok(())
    }

    /// Counts a tie, in which nothing is won or lost.
    pub fn informar_empate(&mut self) {
        self.settle(Desfecho::Empate, 0);
    }

    /// The caller must have checked that the balance stays in range.
    pub(super) fn settle(&mut self, desfecho: Desfecho, centavos: i64) {
        self.saldo = Dinheiro::de_centavos(self.saldo.centavos() + centavos);
        match desfecho {
            Desfecho::BlackJack | Desfecho::Vitoria => self.vitorias += 1,
            Desfecho::Derrota | Desfecho::Desistencia => self.derrotas += 1,
            Desfecho::Empate => self.empates += 1,
        }
    }
}

/// Why a win or a defeat cannot be reported.
///
/// ```
/// use fliperama::vinte_um::{Dinheiro, Jogador, SaldoError};
///
/// let mut jogador = Jogador::new("Marco", Dinheiro::de_reais(5))?;
/// assert_eq!(jogador.informar_derrota(Dinheiro::de_reais(6)), Err(SaldoError::Insuficiente));
/// # Ok::<(), fliperama::vinte_um::ConfigError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaldoError {
    /// The amount is negative.
    ValorNegativo,
    /// The loss is above the balance.
    Insuficiente,
    /// The balance would not fit in a [`Dinheiro`].
    GrandeDemais,
}

impl Explain for SaldoError {
    fn message(&self) -> Message {
        match self {
            Self::ValorNegativo => message!(
                "o valor ganho ou perdido não pode ser negativo",
                "the amount won or lost cannot be negative"
            ),
            Self::Insuficiente => {
                message!("a perda é maior que o saldo", "the loss is above the balance")
            }
            Self::GrandeDemais => {
                message!("o saldo ficaria grande demais", "the balance would be too large")
            }
        }
    }
}

error_in_english!(SaldoError);
