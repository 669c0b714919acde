//! Turning Python's values into the library's, and back.

use std::ffi::CString;
use std::fmt::Display;

use fliperama::maze::{Direction, Maze, Position};
use numpy::{PyArrayDyn, PyArrayMethods};
use pyo3::exceptions::{PyRuntimeWarning, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;

use crate::integer::Integer;
use crate::values::IntEnumMembers;

/// Any Python object. `_native.pyi` gives its type.
pub type Object<'py> = Bound<'py, PyAny>;

/// A `ValueError` with this text.
pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Gives a `RuntimeWarning`. That runs Python code, so no object may be borrowed.
pub fn warn(py: Python<'_>, text: impl Display) -> PyResult<()> {
    let text = CString::new(text.to_string().replace('\0', "\\0"))?;
    PyErr::warn(py, &py.get_type::<PyRuntimeWarning>(), &text, 1)
}

/// Uses a borrowed object, and then ends the borrow. Call it before making a Python value. That can
/// run Python code, during which another thread may want the object.
pub fn use_and_release<Guard, T>(mut this: Guard, action: impl FnOnce(&mut Guard) -> T) -> T {
    action(&mut this)
}

/// A new array of bytes, all of which `fill` writes.
pub fn byte_array<'py, E: Display>(
    py: Python<'py>,
    shape: &[usize],
    fill: impl FnOnce(&mut [u8]) -> Result<(), E>,
) -> PyResult<Object<'py>> {
    // The numpy crate's own constructors panic when memory runs out. This raises `MemoryError`.
    static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let shape = PyTuple::new(py, shape)?;
    let array = EMPTY.import(py, "numpy", "empty")?.call1((shape, numpy::dtype::<u8>(py)))?;
    let mut bytes = array.cast::<PyArrayDyn<u8>>()?.readwrite();
    fill(bytes.as_slice_mut()?).map_err(value_error)?;
    drop(bytes);
    Ok(array)
}

/// A direction or none. Python may give a `Direction`, its number, 0 or `None`.
#[derive(Clone, Copy)]
pub struct Key(pub Option<Direction>);

impl Key {
    /// Each key at its number, which is also the C API's.
    const ALL: [Option<Direction>; 5] = {
        let [up, left, down, right] = Direction::ALL;
        [None, Some(up), Some(left), Some(down), Some(right)]
    };

    #[inline]
    pub fn from_number(number: i64) -> PyResult<Self> {
        Self::from_integer(Integer(number.into()))
    }

    #[inline]
    fn from_integer(number: Integer) -> PyResult<Self> {
        number.choose(&Self::ALL, "a key must be 0 (no key) or a direction from 1 to 4").map(Self)
    }

    pub fn number(self) -> u8 {
        self.0.map_or(0, |direction| direction as u8 + 1)
    }
}

impl FromPyObject<'_, '_> for Key {
    type Error = PyErr;

    fn extract(key: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        match key.extract()? {
            Some(number) => Self::from_integer(number),
            None => Ok(Self(None)),
        }
    }
}

impl<'py> IntoPyObject<'py> for Key {
    type Target = PyAny;
    type Output = Object<'py>;
    type Error = PyErr;

    fn into_pyobject(self, py: Python<'py>) -> PyResult<Object<'py>> {
        static DIRECTIONS: IntEnumMembers<5> = IntEnumMembers::of("Direction");
        match self.0 {
            Some(_) => DIRECTIONS.get(py, self.number().into()),
            None => Ok(py.None().into_bound(py)),
        }
    }
}

/// A position as the pair `(x, y)`, for a query or a result. A negative coordinate is accepted, and
/// is outside every maze.
pub struct PyPosition(pub Position);

impl FromPyObject<'_, '_> for PyPosition {
    type Error = PyErr;

    fn extract(pair: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let coordinate = |Integer(number)| usize::try_from(number).unwrap_or(usize::MAX);
        let [x, y] = pair.extract::<[_; 2]>()?.map(coordinate);
        Ok(Self(Position::new(x, y)))
    }
}

impl<'py> IntoPyObject<'py> for PyPosition {
    type Target = PyTuple;
    type Output = Bound<'py, Self::Target>;
    type Error = PyErr;

    /// The tuples of a maze's tiles are cached, since making one takes longer than finding a fruit.
    #[inline]
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        type Row = Box<[Py<PyTuple>]>;
        static ROWS: [PyOnceLock<Row>; Maze::MAX_SIDE] = [const { PyOnceLock::new() }; _];
        let Position { x, y } = self.0;
        if x.max(y) >= Maze::MAX_SIDE {
            return (x, y).into_pyobject(py);
        }
        let make_row = || -> PyResult<Row> {
            (0..Maze::MAX_SIDE).map(|x| Ok((x, y).into_pyobject(py)?.unbind())).collect()
        };
        let row = ROWS[y].get_or_try_init(py, make_row)?;
        Ok(row[x].bind(py).clone())
    }
}

/// A position that something is put on. Unlike a [`PyPosition`], it refuses a negative coordinate.
pub struct NonNegativePosition(pub Position);

impl FromPyObject<'_, '_> for NonNegativePosition {
    type Error = PyErr;

    fn extract(place: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let [x, y]: [Integer; 2] = place.extract()?;
        Ok(Self(Position::new(x.narrow()?, y.narrow()?)))
    }
}
