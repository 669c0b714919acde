//! The class `Carta`.

use fliperama::vinte_um::{self, Naipe, ParseCartaError};
use pyo3::prelude::*;
use pyo3::types::PyType;

use crate::convert::value_error;
use crate::integer::Integer;

/// One of the 52 cards: a suit's letter (`P`, `O`, `C` or `E`) and a number from 1 to 13.
///
/// Any other letter or number gives the 2 of Copas, as the assignment demands. `try_new` and
/// `parse` raise `ValueError` instead.
#[pyclass(module = "fliperama", frozen, eq, ord, hash, str = "{0}")]
#[derive(PartialEq, PartialOrd, Hash)]
pub struct Carta(pub vinte_um::Carta);

#[pymethods]
impl Carta {
    #[new]
    fn new(naipe: char, numero: Integer) -> Self {
        // A number that does not fit is as invalid as 0 is.
        Self(vinte_um::Carta::new(naipe, numero.narrow().unwrap_or(0)))
    }

    /// The card of this suit and number, or `ValueError` if there is none.
    #[staticmethod]
    fn try_new(naipe: char, numero: Integer) -> PyResult<Self> {
        let naipe = Naipe::de_letra(naipe).ok_or_else(|| value_error(ParseCartaError::Naipe))?;
        vinte_um::Carta::try_new(naipe, numero.within("numero", 1..=13)?)
            .map(Self)
            .map_err(value_error)
    }

    /// Reads a short or a full name: `3C` or `Três de Copas`.
    #[staticmethod]
    fn parse(nome: &str) -> PyResult<Self> {
        nome.parse().map(Self).map_err(|error| value_error(format_args!("{nome:?}: {error}")))
    }

    /// The 52 cards, in order.
    #[staticmethod]
    fn todas() -> Vec<Self> {
        vinte_um::Carta::todas().map(Self).collect()
    }

    /// The suit's letter.
    #[getter]
    fn naipe(&self) -> char {
        self.0.naipe().letra()
    }

    /// The number: 1 is the ace, 11 the jack, 12 the queen and 13 the king.
    #[getter]
    fn numero(&self) -> i32 {
        self.0.numero()
    }

    /// The short name: `3C`, `10P`, `JO`.
    #[getter]
    fn nome(&self) -> String {
        self.0.nome()
    }

    /// The full name: `Três de Copas`.
    #[getter]
    fn nome_por_extenso(&self) -> String {
        self.0.nome_por_extenso()
    }

    /// What the card counts: 10 for a picture, and 1 for an ace, which a hand may raise to 11.
    #[getter]
    fn pontos(&self) -> u8 {
        self.0.pontos()
    }

    /// Whether the suit is black, as every card of a BlackJack must be.
    #[getter]
    fn preta(&self) -> bool {
        self.0.naipe().preto()
    }

    fn __repr__(&self) -> String {
        format!("Carta('{}', {})", self.naipe(), self.numero())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (char, i32)) {
        (py.get_type::<Self>(), (self.naipe(), self.numero()))
    }
}

/// A card, given as a `Carta` or by its name.
pub struct CartaOrName(pub vinte_um::Carta);

impl FromPyObject<'_, '_> for CartaOrName {
    type Error = PyErr;

    fn extract(carta: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match carta.cast::<Carta>() {
            Ok(carta) => Ok(Self(carta.get().0)),
            Err(_) => Carta::parse(carta.extract()?).map(|carta| Self(carta.0)),
        }
    }
}
