//! The class `Jogador`.

use fliperama::vinte_um;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::Dinheiro;
use super::dinheiro::Amount;
use crate::convert::value_error;
use crate::interrupts::Interrupts;

/// A player: a fixed name and deposit, a balance, and a count of wins, defeats and ties.
#[pyclass(module = "fliperama", eq)]
#[derive(PartialEq)]
pub struct Jogador(pub vinte_um::Jogador);

#[pymethods]
impl Jogador {
    #[new]
    fn new(nome: &str, deposito: Amount) -> PyResult<Self> {
        vinte_um::Jogador::new(nome, deposito.0).map(Self).map_err(value_error)
    }

    /// The name.
    #[getter]
    fn nome(&self) -> &str {
        self.0.nome()
    }

    /// The money that he started with.
    #[getter]
    fn deposito(&self) -> Dinheiro {
        Dinheiro(self.0.deposito())
    }

    /// The money that he has. A bet leaves it only when its hand is lost.
    #[getter]
    fn saldo(&self) -> Dinheiro {
        Dinheiro(self.0.saldo())
    }

    /// The balance minus the deposit.
    #[getter]
    fn resultado(&self) -> Dinheiro {
        Dinheiro(self.0.resultado())
    }

    /// How many hands he has won.
    #[getter]
    fn vitorias(&self) -> u64 {
        self.0.vitorias()
    }

    /// How many hands he has lost or given up.
    #[getter]
    fn derrotas(&self) -> u64 {
        self.0.derrotas()
    }

    /// How many hands he has tied.
    #[getter]
    fn empates(&self) -> u64 {
        self.0.empates()
    }

    /// How many hands he has finished.
    #[getter]
    fn partidas(&self) -> u64 {
        self.0.partidas()
    }

    /// Wins as a percentage of wins and defeats, or 0 while there are none.
    #[getter]
    fn aproveitamento(&self) -> f64 {
        self.0.aproveitamento()
    }

    /// Counts a win, and adds its profit to the balance.
    fn informar_vitoria(&mut self, ganho: Amount) -> PyResult<()> {
        self.0.informar_vitoria(ganho.0).map_err(value_error)
    }

    /// Counts a defeat, and takes its loss from the balance.
    fn informar_derrota(&mut self, perda: Amount) -> PyResult<()> {
        self.0.informar_derrota(perda.0).map_err(value_error)
    }

    /// Counts a tie.
    fn informar_empate(&mut self) {
        self.0.informar_empate();
    }

    fn __repr__(&self) -> String {
        format!("<Jogador {}: {}>", self.nome(), self.0.saldo())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let tally =
            (self.vitorias(), self.derrotas(), self.empates(), self.0.resultado().centavos());
        (py.get_type::<Self>(), (self.nome(), self.deposito()), tally).into_pyobject(py)
    }

    /// The counts cannot be set, so this reports each hand again. The first win gets the whole of a
    /// profit, or the first defeat the whole of a loss, and the other hands get nothing.
    #[pyo3(signature = (tally, /))]
    fn __setstate__(&mut self, tally: (usize, usize, usize, i64)) -> PyResult<()> {
        let (vitorias, derrotas, empates, resultado) = tally;
        let mut profit = resultado.max(0);
        let mut loss = resultado.saturating_neg().max(0);
        let mut interrupts = Interrupts::new();
        for _ in 0..empates {
            self.informar_empate();
            interrupts.after_step()?;
        }
        for _ in 0..vitorias {
            self.informar_vitoria(Amount(vinte_um::Dinheiro::de_centavos(profit)))?;
            profit = 0;
            interrupts.after_step()?;
        }
        for _ in 0..derrotas {
            self.informar_derrota(Amount(vinte_um::Dinheiro::de_centavos(loss)))?;
            loss = 0;
            interrupts.after_step()?;
        }
        Ok(())
    }
}
