//! Integer arguments, and the one way in which they are refused.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use fliperama::board_game;
use pyo3::exceptions::PyOverflowError;
use pyo3::prelude::*;

use crate::convert::value_error;

/// A Python integer, before its range is checked. One that does not fit an `i128` is held as the
/// largest or the smallest that does, and so fails every check.
#[derive(Clone, Copy)]
pub struct Integer(pub i128);

impl Integer {
    /// The number, or a `ValueError` that names the argument and its range.
    pub fn within<T>(self, name: &str, range: RangeInclusive<T>) -> PyResult<T>
    where
        T: TryFrom<i128> + PartialOrd + Display,
    {
        if let Ok(number) = T::try_from(self.0)
            && range.contains(&number)
        {
            return Ok(number);
        }
        let (least, most) = range.into_inner();
        Err(value_error(format_args!(
            "{name}={self} is out of range: it must be from {least} to {most}"
        )))
    }

    /// The number, for a caller that leaves it to the library to check the range.
    pub fn narrow<T: TryFrom<i128>>(self) -> PyResult<T> {
        T::try_from(self.0).map_err(|_| {
            let side = if self.0 < 0 { "small" } else { "large" };
            value_error(format_args!("{self} is out of range: it is too {side}"))
        })
    }

    pub fn seed(self) -> PyResult<u64> {
        self.within("seed", 0..=u64::MAX)
    }

    pub fn die_face(self) -> PyResult<u8> {
        self.within("die", board_game::Game::DIE_FACES)
    }

    /// The choice that the number stands for. `expected` describes the numbers that are allowed.
    #[inline]
    pub fn choose<T: Copy>(self, choices: &[T], expected: &str) -> PyResult<T> {
        let choice = usize::try_from(self.0).ok().and_then(|index| choices.get(index));
        choice.copied().ok_or_else(|| value_error(format_args!("{expected}, not {self}")))
    }
}

impl FromPyObject<'_, '_> for Integer {
    type Error = PyErr;

    #[inline]
    fn extract(number: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        // Python's stable ABI is much quicker with 64 bits than with 128.
        match number.extract::<i64>() {
            Err(error) if error.is_instance_of::<PyOverflowError>(number.py()) => {
                let beyond = if number.lt(0)? { i128::MIN } else { i128::MAX };
                Ok(Self(number.extract().unwrap_or(beyond)))
            }
            small => small.map(|number| Self(number.into())),
        }
    }
}

impl Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            i128::MIN | i128::MAX => f.write_str("<a huge number>"),
            number => number.fmt(f),
        }
    }
}

/// The seed that was given, or else a random one.
pub fn seed_or_random(py: Python<'_>, seed: Option<Integer>) -> PyResult<u64> {
    match seed {
        Some(seed) => seed.seed(),
        None => py.import("secrets")?.call_method1("randbits", (u64::BITS,))?.extract(),
    }
}
