//! A `Setup` as the dataclass of that name, and back.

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

#[derive(FromPyObject)]
pub struct Fields {
    maze: MazeOrText,
    repeats_maze: bool,
    fruit: Vec<Pair>,
    phase: Whole<u32>,
    score: Whole<u64>,
    steps: Whole<u64>,
    lives: Whole<u32>,
    position: Pair,
    heading: Key,
    wanted: Key,
    invincible_steps: Whole<u32>,
    still_steps: Whole<u32>,
    monsters: Vec<MonsterFields>,
    monster_credit: Whole<u32>,
    is_mid_step: bool,
}

#[derive(FromPyObject)]
struct MonsterFields {
    position: Pair,
    start: Pair,
    #[pyo3(from_py_with = character)]
    character: Character,
    heading: Key,
    harmless_steps: Whole<u32>,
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

impl From<Fields> for Setup {
    fn from(fields: Fields) -> Self {
        let mut setup = Self::new(fields.maze.0);
        setup.repeats_maze = fields.repeats_maze;
        setup.fruit = fields.fruit.into_iter().map(|pair| pair.0).collect();
        setup.phase = fields.phase.0;
        setup.score = fields.score.0;
        setup.steps = fields.steps.0;
        setup.lives = fields.lives.0;
        setup.position = fields.position.0;
        setup.heading = fields.heading.0;
        setup.wanted = fields.wanted.0;
        setup.invincible_steps = fields.invincible_steps.0;
        setup.still_steps = fields.still_steps.0;
        setup.monsters = fields.monsters.into_iter().map(MonsterSetup::from).collect();
        setup.monster_credit = fields.monster_credit.0;
        setup.is_mid_step = fields.is_mid_step;
        setup
    }
}

impl From<MonsterFields> for MonsterSetup {
    fn from(fields: MonsterFields) -> Self {
        let mut monster = Self::new(fields.position.0, fields.character);
        monster.start = fields.start.0;
        monster.heading = fields.heading.0;
        monster.harmless_steps = fields.harmless_steps.0;
        monster
    }
}
