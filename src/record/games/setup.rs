//! How the position that a game of Pac-Man starts from is stored.

use serde::{Deserialize, Serialize};

use crate::language::{Explain, Message};
use crate::maze::{Direction, Position};
use crate::pacman::{Character, MonsterSetup, Setup};
use crate::record::format::json::WholeNumber;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::record) struct StoredSetup {
    maze: String,
    repeats_maze: bool,
    /// A digit for each of the maze's fruits, in reading order: 1 if it is left, and 0 if not.
    fruit: String,
    phase: WholeNumber,
    score: WholeNumber,
    steps: WholeNumber,
    lives: WholeNumber,
    x: WholeNumber,
    y: WholeNumber,
    heading: Option<StoredDirection>,
    wanted: Option<StoredDirection>,
    invincible_steps: WholeNumber,
    still_steps: WholeNumber,
    monsters: Vec<StoredMonster>,
    monster_credit: WholeNumber,
    mid_step: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    phases_cleared: Option<WholeNumber>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredMonster {
    x: WholeNumber,
    y: WholeNumber,
    start_x: WholeNumber,
    start_y: WholeNumber,
    heading: Option<StoredDirection>,
    #[serde(with = "StoredCharacter")]
    character: Character,
    harmless_steps: WholeNumber,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
struct StoredDirection(Direction);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Character", rename_all = "lowercase")]
pub(in crate::record) enum StoredCharacter {
    Chaser,
    Ambusher,
    Flanker,
    Shy,
}

impl StoredSetup {
    /// The set-up must have been checked, so that its fruit is in reading order.
    pub(in crate::record) fn of(setup: &Setup) -> Self {
        let mut left = setup.fruit.iter().peekable();
        let digit = |fruit| if left.next_if_eq(&fruit).is_some() { '1' } else { '0' };
        Self {
            maze: setup.maze.to_string(),
            repeats_maze: setup.repeats_maze,
            fruit: Setup::new(setup.maze.clone()).fruit.iter().map(digit).collect(),
            phase: WholeNumber(setup.phase.into()),
            score: WholeNumber(setup.score),
            steps: WholeNumber(setup.steps),
            lives: WholeNumber(setup.lives.into()),
            x: WholeNumber(setup.position.x as u64),
            y: WholeNumber(setup.position.y as u64),
            heading: setup.heading.map(StoredDirection),
            wanted: setup.wanted.map(StoredDirection),
            invincible_steps: WholeNumber(setup.invincible_steps.into()),
            still_steps: WholeNumber(setup.still_steps.into()),
            monsters: setup.monsters.iter().map(StoredMonster::of).collect(),
            monster_credit: WholeNumber(setup.monster_credit.into()),
            mid_step: setup.is_mid_step,
            phases_cleared: (setup.phases_cleared > 0)
                .then_some(WholeNumber(setup.phases_cleared.into())),
        }
    }

    pub(in crate::record) fn read(self) -> Result<Setup, Message> {
        let fresh = Setup::new(
            self.maze
                .parse::<crate::maze::Maze>()
                .map_err(|error| error.message().prefixed_with("maze"))?,
        );
        let count = fresh.fruit.len();
        if self.fruit.len() != count || self.fruit.contains(|digit| !matches!(digit, '0' | '1')) {
            return Err(message!(
                "fruit deve ter um 0 ou um 1 para cada uma das {count} frutas do labirinto",
                "fruit must have a 0 or a 1 for each of the maze's {count} fruits"
            ));
        }
        let digits = fresh.fruit.iter().zip(self.fruit.chars());
        Ok(Setup {
            repeats_maze: self.repeats_maze,
            fruit: digits.filter(|&(_, digit)| digit == '1').map(|(&fruit, _)| fruit).collect(),
            phase: self.phase.narrow("phase")?,
            phases_cleared: self
                .phases_cleared
                .unwrap_or(WholeNumber(0))
                .narrow("phases_cleared")?,
            score: self.score.0,
            steps: self.steps.0,
            lives: self.lives.narrow("lives")?,
            position: position(self.x, self.y)?,
            heading: self.heading.map(|stored| stored.0),
            wanted: self.wanted.map(|stored| stored.0),
            invincible_steps: self.invincible_steps.narrow("invincible_steps")?,
            still_steps: self.still_steps.narrow("still_steps")?,
            monsters: self.monsters.iter().map(StoredMonster::read).collect::<Result<_, _>>()?,
            monster_credit: self.monster_credit.narrow("monster_credit")?,
            is_mid_step: self.mid_step,
            maze: fresh.maze,
        })
    }
}

impl StoredMonster {
    fn of(monster: &MonsterSetup) -> Self {
        Self {
            x: WholeNumber(monster.position.x as u64),
            y: WholeNumber(monster.position.y as u64),
            start_x: WholeNumber(monster.start.x as u64),
            start_y: WholeNumber(monster.start.y as u64),
            heading: monster.heading.map(StoredDirection),
            character: monster.character,
            harmless_steps: WholeNumber(monster.harmless_steps.into()),
        }
    }

    fn read(&self) -> Result<MonsterSetup, Message> {
        Ok(MonsterSetup {
            position: position(self.x, self.y)?,
            start: position(self.start_x, self.start_y)?,
            heading: self.heading.map(|stored| stored.0),
            character: self.character,
            harmless_steps: self.harmless_steps.narrow("harmless_steps")?,
        })
    }
}

fn position(x: WholeNumber, y: WholeNumber) -> Result<Position, Message> {
    Ok(Position::new(x.narrow("x")?, y.narrow("y")?))
}

impl TryFrom<char> for StoredDirection {
    type Error = String;

    fn try_from(letter: char) -> Result<Self, String> {
        let refusal = || format!("{letter:?} is not one of the directions U, D, L and R");
        Direction::from_letter(letter).map(Self).ok_or_else(refusal)
    }
}

impl From<StoredDirection> for char {
    fn from(stored: StoredDirection) -> Self {
        stored.0.letter()
    }
}
