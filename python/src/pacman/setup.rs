//! A `Setup` as the dataclass of that name, and back.

use fliperama::maze::Position;
use fliperama::pacman::{Character, MonsterSetup, Setup};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::convert::{Key, Object, Pair, Whole, member, refusal, value};
use crate::maze::{Maze, MazeOrText};

pub fn to_python(py: Python<'_>, setup: Setup) -> PyResult<Object<'_>> {
    let monster = |it: &MonsterSetup| {
        let character = member(py, "Character", it.character)?;
        let fields =
            (Pair(it.position), Pair(it.start), character, Key(it.heading), it.harmless_steps);
        value(py, "MonsterSetup", fields)
    };
    let monsters = setup.monsters.iter().map(monster).collect::<PyResult<Vec<_>>>()?;
    let fruit: Vec<_> = setup.fruit.into_iter().map(Pair).collect();
    // In the order of the dataclass's fields. PyO3 converts at most twelve at once.
    let world =
        (Maze(setup.maze), setup.repeats_maze, fruit, setup.phase, setup.score, setup.steps);
    let actors = (
        setup.lives,
        Pair(setup.position),
        Key(setup.heading),
        Key(setup.wanted),
        setup.invincible_steps,
        setup.still_steps,
        monsters,
        setup.monster_credit,
        setup.is_mid_step,
    );
    value(py, "Setup", world.into_pyobject(py)?.add(actors)?.cast_into::<PyTuple>()?)
}

pub fn from_python(given: &Object<'_>) -> PyResult<Setup> {
    let mut setup = Setup::new(field::<MazeOrText>(given, "maze")?.0);
    setup.repeats_maze = field(given, "repeats_maze")?;
    setup.fruit = field::<Vec<Place>>(given, "fruit")?.into_iter().map(|it| it.0).collect();
    setup.phase = field::<Whole<_>>(given, "phase")?.0;
    setup.score = field::<Whole<_>>(given, "score")?.0;
    setup.steps = field::<Whole<_>>(given, "steps")?.0;
    setup.lives = field::<Whole<_>>(given, "lives")?.0;
    setup.position = field::<Place>(given, "position")?.0;
    setup.heading = field::<Key>(given, "heading")?.0;
    setup.wanted = field::<Key>(given, "wanted")?.0;
    setup.invincible_steps = field::<Whole<_>>(given, "invincible_steps")?.0;
    setup.still_steps = field::<Whole<_>>(given, "still_steps")?.0;
    let monsters: Vec<Object<'_>> = field(given, "monsters")?;
    setup.monsters = monsters.iter().map(monster).collect::<PyResult<_>>()?;
    setup.monster_credit = field::<Whole<_>>(given, "monster_credit")?.0;
    setup.is_mid_step = field(given, "is_mid_step")?;
    Ok(setup)
}

fn monster(given: &Object<'_>) -> PyResult<MonsterSetup> {
    let position = field::<Place>(given, "position")?.0;
    let mut monster = MonsterSetup::new(position, character(&field(given, "character")?)?);
    monster.start = field::<Place>(given, "start")?.0;
    monster.heading = field::<Key>(given, "heading")?.0;
    monster.harmless_steps = field::<Whole<_>>(given, "harmless_steps")?.0;
    Ok(monster)
}

fn character(given: &Object<'_>) -> PyResult<Character> {
    use Character::{Ambusher, Chaser, Flanker, Shy};
    for character in [Chaser, Ambusher, Flanker, Shy] {
        if member(given.py(), "Character", character)?.is(given) {
            return Ok(character);
        }
    }
    Err(refusal(format_args!("{given:?} is not a Character")))
}

/// Reads an attribute, and names it in any error.
fn field<'py, T: FromPyObjectOwned<'py>>(given: &Object<'py>, name: &str) -> PyResult<T> {
    let read = || given.getattr(name)?.extract::<T>().map_err(Into::into);
    read().map_err(|error: PyErr| {
        refusal(format_args!("the setup's field {name}: {}", error.value(given.py())))
    })
}

/// A position that someone is put on. Unlike a [`Pair`], it cannot be negative.
struct Place(Position);

impl FromPyObject<'_, '_> for Place {
    type Error = PyErr;

    fn extract(place: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let [Whole(x), Whole(y)] = place.extract()?;
        Ok(Self(Position::new(x, y)))
    }
}
