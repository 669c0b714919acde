//! Making the enums' members and the plain data of `_values.py`.
//!
//! Calling an enum, or a frozen dataclass, runs Python code that takes many times as long as a step
//! of a game. So each class is looked up once, and its instances are made without that code.

use std::collections::HashMap;
use std::fmt::Debug;

use pyo3::exceptions::PyLookupError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyTuple, PyType};

use crate::convert::Object;

/// The classes of `_values.py`, by name.
#[derive(Default)]
struct Classes {
    data: HashMap<String, DataClass>,
    /// Each enum's members, by their values as text.
    enums: HashMap<String, HashMap<String, Py<PyAny>>>,
}

struct DataClass {
    /// `object.__new__`, with the class as its argument.
    allocate: Py<PyAny>,
    class: Py<PyTuple>,
    /// The `__set__` of each field's slot, which works on a frozen instance too.
    setters: Vec<Py<PyAny>>,
}

impl Classes {
    fn get(py: Python<'_>) -> PyResult<&Self> {
        static CLASSES: PyOnceLock<Classes> = PyOnceLock::new();
        CLASSES.get_or_try_init(py, || Self::find(py))
    }

    fn find(py: Python<'_>) -> PyResult<Self> {
        let mut classes = Self::default();
        for (name, class) in py.import("fliperama._values")?.dict() {
            let Ok(class) = class.cast::<PyType>() else { continue };
            if let Some(fields) = class.getattr_opt("__dataclass_fields__")? {
                classes.data.insert(name.extract()?, DataClass::new(class, fields.cast()?)?);
            } else if let Some(members) = class.getattr_opt("__members__")? {
                classes.enums.insert(name.extract()?, members_by_value(&members)?);
            }
        }
        Ok(classes)
    }
}

impl DataClass {
    fn new(class: &Bound<'_, PyType>, fields: &Bound<'_, PyDict>) -> PyResult<Self> {
        let mut setters = Vec::new();
        for (field, _) in fields {
            setters.push(class.getattr(field.str()?)?.getattr("__set__")?.unbind());
        }
        Ok(Self {
            allocate: class.getattr("__new__")?.unbind(),
            class: PyTuple::new(class.py(), [class])?.unbind(),
            setters,
        })
    }
}

fn members_by_value(members: &Object<'_>) -> PyResult<HashMap<String, Py<PyAny>>> {
    let mut by_value = HashMap::new();
    for member in members.call_method0("values")?.try_iter()? {
        let member = member?;
        by_value.insert(member.getattr("value")?.to_string(), member.unbind());
    }
    Ok(by_value)
}

fn missing(name: &str) -> PyErr {
    PyLookupError::new_err(format!("fliperama._values has no {name}"))
}

/// Makes an instance of a dataclass from a tuple of all its fields, in their order.
pub fn new_instance<'py>(
    py: Python<'py>,
    class: &str,
    fields: impl IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error: Into<PyErr>>,
) -> PyResult<Object<'py>> {
    let class = Classes::get(py)?.data.get(class).ok_or_else(|| missing(class))?;
    let fields = fields.into_pyobject(py).map_err(Into::into)?;
    let instance = class.allocate.bind(py).call1(class.class.bind(py))?;
    for (setter, value) in class.setters.iter().zip(fields.iter_borrowed()) {
        setter.bind(py).call1((&instance, value))?;
    }
    Ok(instance)
}

/// The member of an enum whose value is this variant's name.
pub fn enum_member<'py>(
    py: Python<'py>,
    class: &str,
    variant: impl Debug,
) -> PyResult<Object<'py>> {
    enum_member_named(py, class, &format!("{variant:?}"))
}

/// The member of an enum that has this value.
pub fn enum_member_named<'py>(py: Python<'py>, class: &str, value: &str) -> PyResult<Object<'py>> {
    let members = Classes::get(py)?.enums.get(class).ok_or_else(|| missing(class))?;
    Ok(members.get(value).ok_or_else(|| missing(value))?.bind(py).clone())
}

/// The members of an integer enum, by number. A set of flags is a member too.
pub struct IntEnumMembers<const COUNT: usize> {
    class: &'static str,
    members: [PyOnceLock<Py<PyAny>>; COUNT],
}

impl<const COUNT: usize> IntEnumMembers<COUNT> {
    pub const fn of(class: &'static str) -> Self {
        Self { class, members: [const { PyOnceLock::new() }; COUNT] }
    }

    pub fn get<'py>(&self, py: Python<'py>, number: usize) -> PyResult<Object<'py>> {
        let find = || {
            let class = py.import("fliperama._values")?.getattr(self.class)?;
            class.call1((number,)).map(Bound::unbind)
        };
        Ok(self.members[number].get_or_try_init(py, find)?.bind(py).clone())
    }
}
