//! A `Setup` as the dataclass of that name, and back from that or from its `to_dict`.

use fliperama::pacman::{Character, MonsterSetup, Setup};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::convert::{Key, NonNegativePosition, Object, PyPosition, value_error};
use crate::integer::Integer;
use crate::maze::{Maze, MazeOrText};
use crate::values::{enum_member, new_instance};

pub fn to_python(py: Python<'_>, setup: Setup) -> PyResult<Object<'_>> {
    let monsters: Vec<_> = setup
        .monsters
        .iter()
        .map(|monster| monster_to_python(py, monster))
        .collect::<PyResult<_>>()?;
    let fruit: Vec<_> = setup.fruit.into_iter().map(PyPosition).collect();
    // In the order of the dataclass's fields. PyO3 converts at most twelve at once.
    let first_fields =
        (Maze(setup.maze), setup.repeats_maze, fruit, setup.phase, setup.score, setup.steps);
    let other_fields = (
        setup.lives,
        PyPosition(setup.position),
        Key(setup.heading),
        Key(setup.wanted),
        setup.invincible_steps,
        setup.still_steps,
        monsters,
        setup.monster_credit,
        setup.is_mid_step,
    );
    // `add` is Python's `+`, which joins two tuples.
    let fields = first_fields.into_pyobject(py)?.add(other_fields)?;
    new_instance(py, "Setup", fields.cast_into::<PyTuple>()?)
}

fn monster_to_python<'py>(py: Python<'py>, monster: &MonsterSetup) -> PyResult<Object<'py>> {
    let fields = (
        PyPosition(monster.position),
        PyPosition(monster.start),
        enum_member(py, "Character", monster.character)?,
        Key(monster.heading),
        monster.harmless_steps,
    );
    new_instance(py, "MonsterSetup", fields)
}

pub fn from_python(given: &Object<'_>) -> PyResult<Setup> {
    let mut setup = Setup::new(field::<MazeOrText>(given, "maze")?.0);
    setup.repeats_maze = field(given, "repeats_maze")?;
    setup.fruit = field::<Vec<NonNegativePosition>>(given, "fruit")?
        .into_iter()
        .map(|place| place.0)
        .collect();
    setup.phase = field::<Number<_>>(given, "phase")?.0;
    setup.score = field::<Number<_>>(given, "score")?.0;
    setup.steps = field::<Number<_>>(given, "steps")?.0;
    setup.lives = field::<Number<_>>(given, "lives")?.0;
    setup.position = field::<NonNegativePosition>(given, "position")?.0;
    setup.heading = field::<Key>(given, "heading")?.0;
    setup.wanted = field::<Key>(given, "wanted")?.0;
    setup.invincible_steps = field::<Number<_>>(given, "invincible_steps")?.0;
    setup.still_steps = field::<Number<_>>(given, "still_steps")?.0;
    let monsters: Vec<Object<'_>> = field(given, "monsters")?;
    setup.monsters = monsters.iter().map(monster_from_python).collect::<PyResult<_>>()?;
    setup.monster_credit = field::<Number<_>>(given, "monster_credit")?.0;
    setup.is_mid_step = field(given, "is_mid_step")?;
    Ok(setup)
}

fn monster_from_python(given: &Object<'_>) -> PyResult<MonsterSetup> {
    let position = field::<NonNegativePosition>(given, "position")?.0;
    let mut monster = MonsterSetup::new(position, character(&field(given, "character")?)?);
    monster.start = field::<NonNegativePosition>(given, "start")?.0;
    monster.heading = field::<Key>(given, "heading")?.0;
    monster.harmless_steps = field::<Number<_>>(given, "harmless_steps")?.0;
    Ok(monster)
}

fn character(given: &Object<'_>) -> PyResult<Character> {
    use Character::{Ambusher, Chaser, Flanker, Shy};
    for character in [Chaser, Ambusher, Flanker, Shy] {
        let candidate = enum_member(given.py(), "Character", character)?;
        if candidate.is(given) || candidate.getattr("value")?.eq(given)? {
            return Ok(character);
        }
    }
    Err(value_error(format_args!("{given:?} is not a Character")))
}

/// Reads an attribute or an item, and names it in any error.
fn field<'py, T: FromPyObjectOwned<'py>>(given: &Object<'py>, name: &str) -> PyResult<T> {
    let found = match given.cast::<PyDict>() {
        Ok(fields) => fields.get_item(name)?.ok_or_else(|| value_error("it is missing")),
        Err(_) => given.getattr(name),
    };
    let read = found.and_then(|found| found.extract::<T>().map_err(Into::into));
    read.map_err(|error| {
        value_error(format_args!("the setup's field {name}: {}", error.value(given.py())))
    })
}

/// A number that only has to fit its type here, since the library checks its range.
struct Number<T>(T);

impl<T: TryFrom<i128>> FromPyObject<'_, '_> for Number<T> {
    type Error = PyErr;

    fn extract(count: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        count.extract::<Integer>()?.narrow().map(Self)
    }
}

/// A monster's red, green and blue, for `rgb_array`. It is not part of the public API.
#[pyfunction]
pub fn colour_of(given: &Object<'_>) -> PyResult<(u8, u8, u8)> {
    Ok(character(given)?.rgb().into())
}
