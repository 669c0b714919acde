//! The class `Dinheiro`.

use fliperama::vinte_um;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use crate::convert::value_error;
use crate::integer::Integer;

/// An exact amount of money, from whole reais or from text: `Dinheiro(10)`, `Dinheiro("10,50")`.
///
/// Whatever takes an amount also takes those two forms. A float is refused, since it is not exact.
#[pyclass(module = "fliperama", frozen, eq, ord, hash, str = "{0}")]
#[derive(PartialEq, PartialOrd, Hash)]
pub struct Dinheiro(pub vinte_um::Dinheiro);

#[pymethods]
impl Dinheiro {
    #[new]
    fn new(valor: Amount) -> Self {
        Self(valor.0)
    }

    /// This many centavos.
    #[staticmethod]
    fn de_centavos(centavos: Integer) -> PyResult<Self> {
        or_too_large(centavos.narrow().ok().map(vinte_um::Dinheiro::de_centavos)).map(Self)
    }

    /// The amount in centavos.
    #[getter]
    fn centavos(&self) -> i64 {
        self.0.centavos()
    }

    fn __add__(&self, other: &Self) -> PyResult<Self> {
        or_too_large(self.0.checked_add(other.0)).map(Self)
    }

    fn __sub__(&self, other: &Self) -> PyResult<Self> {
        or_too_large(self.0.checked_sub(other.0)).map(Self)
    }

    fn __bool__(&self) -> bool {
        self.centavos() != 0
    }

    fn __repr__(&self) -> String {
        format!("Dinheiro('{}')", self.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.0.to_string(),))
    }
}

/// An amount, given as a `Dinheiro`, as text or in whole reais.
pub struct Amount(pub vinte_um::Dinheiro);

impl FromPyObject<'_, '_> for Amount {
    type Error = PyErr;

    fn extract(amount: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        if let Ok(amount) = amount.cast::<Dinheiro>() {
            Ok(Self(amount.get().0))
        } else if let Ok(text) = amount.cast::<PyString>() {
            text.to_str()?.parse().map(Self).map_err(value_error)
        } else {
            let reais = amount.extract::<Integer>()?.narrow().ok();
            // `de_reais` takes only numbers that cannot overflow, and this one may be larger.
            let one_real = vinte_um::Dinheiro::de_reais(1);
            or_too_large(reais.and_then(|reais| one_real.checked_mul(reais))).map(Self)
        }
    }
}

fn or_too_large(amount: Option<vinte_um::Dinheiro>) -> PyResult<vinte_um::Dinheiro> {
    amount.ok_or_else(|| value_error(vinte_um::ParseDinheiroError::GrandeDemais))
}
