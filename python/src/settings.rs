//! A game's settings as the keywords of its class.

use fliperama::pacman::Difficulty;
use fliperama::settings::{Configurable, Kind, Setting, Settings, Value};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use crate::convert::{Object, value_error};
use crate::integer::Integer;
use crate::maze::MazeOrText;
use crate::vinte_um::{Amount, CartaOrName};

/// Reads the keywords of `class`. One that is `None` keeps its default.
pub fn from_keywords<C: Configurable>(
    class: &str,
    keywords: Option<&Bound<'_, PyDict>>,
) -> PyResult<Settings<C>> {
    let mut settings = Settings::new();
    for (name, given) in keywords.into_iter().flatten() {
        let name: &str = name.extract()?;
        // `find` also accepts the command's flags, which are not Python keywords.
        let Some(setting) = Setting::<C>::find(name).filter(|setting| setting.name() == name)
        else {
            return Err(PyTypeError::new_err(format!(
                "{class}() got an unexpected keyword argument '{name}'"
            )));
        };
        if !given.is_none() {
            let value = value_of(setting.kind(), &given)
                .map_err(|error| add_keyword_to_error(name, error, given.py()))?;
            settings.set(name, value).map_err(value_error)?;
        }
    }
    Ok(settings)
}

fn value_of(kind: Kind, given: &Object<'_>) -> PyResult<Value> {
    Ok(match kind {
        Kind::Number { .. } | Kind::Seed => {
            let number: Integer = given.extract()?;
            // As text, a number that is negative or huge is refused with the setting's range.
            match u64::try_from(number.0) {
                Ok(number) => Value::Number(number),
                Err(_) => Value::Text(number.to_string()),
            }
        }
        Kind::Switch => Value::Switch(given.extract()?),
        Kind::Money => Value::Money(given.extract::<Amount>()?.0),
        Kind::Maze => Value::Maze(given.extract::<MazeOrText>()?.0),
        Kind::Cards => {
            let cards: Vec<CartaOrName> = given.extract()?;
            Value::Cards(cards.into_iter().map(|card| card.0).collect())
        }
        Kind::Dice => {
            let dice: Vec<Integer> = given.extract()?;
            Value::Dice(dice.into_iter().map(Integer::die_face).collect::<PyResult<_>>()?)
        }
        _ => Value::Text(given.extract()?),
    })
}

/// Names the keyword in a `TypeError`, as Python's own functions do.
fn add_keyword_to_error(name: &str, error: PyErr, py: Python<'_>) -> PyErr {
    if error.is_instance_of::<PyTypeError>(py) {
        PyTypeError::new_err(format!("argument '{name}': {}", error.value(py)))
    } else {
        error
    }
}

/// The signature that `help` shows for a class: the seed, each setting, and its `other_keywords`.
pub fn signature<'py, C: Configurable>(
    py: Python<'py>,
    other_keywords: &[&str],
) -> PyResult<Object<'py>> {
    let inspect = py.import("inspect")?;
    let class = inspect.getattr("Parameter")?;
    let parameter = |name: &str, passed_as: &str, default: &Object<'py>| {
        class.call(
            (name, class.getattr(passed_as)?),
            Some(&[("default", default)].into_py_dict(py)?),
        )
    };
    let none = py.None().into_bound(py);
    let mut parameters = vec![parameter("seed", "POSITIONAL_OR_KEYWORD", &none)?];
    for setting in C::SETTINGS {
        let default = match setting.kind() {
            Kind::Switch => false.into_bound_py_any(py)?,
            Kind::Difficulty => Difficulty::default().to_string().into_bound_py_any(py)?,
            _ => none.clone(),
        };
        parameters.push(parameter(setting.name(), "KEYWORD_ONLY", &default)?);
    }
    for name in other_keywords {
        parameters.push(parameter(name, "KEYWORD_ONLY", &none)?);
    }
    inspect.call_method1("Signature", (parameters,))
}
