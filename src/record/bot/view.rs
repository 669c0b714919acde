//! The line that a Pac-Man bot gets before each step, and the way back from it to a game.
//!
//! A small C bot reads it with `strstr` and `sscanf`, into a buffer of a fixed size. So the fields
//! keep their order, a new one goes at the end of its object, and the maze is sent only once.

use std::str::Chars;

use serde::{Deserialize, Serialize, Serializer};

use crate::language::{Explain, Message};
use crate::maze::{Direction, Fault, Maze, Position, Symbol, Tile};
use crate::pacman::{
    Character, Config, ConfigError, Game, HARMLESS_STEPS, INVINCIBLE_STEPS, MonsterSetup, Setup,
    SetupError,
};
use crate::record::format::json::{self, WholeNumber};
use crate::record::games::letter::Letter;
use crate::record::games::setup::StoredCharacter;
use crate::record::legacy;

#[derive(Serialize, Deserialize)]
struct View {
    steps: WholeNumber,
    phase: u32,
    score: WholeNumber,
    lives: u32,
    fruit_left: usize,
    monster_speed: u32,
    pacman: PacmanView,
    monsters: Vec<MonsterView>,
    width: usize,
    height: usize,
    maze: Vec<String>,
    monster_credit: u32,
    mid_step: bool,
    /// For each space in `maze`, in reading order, what the maze's own text has there.
    floor: String,
    rules: Rules,
}

#[derive(Serialize, Deserialize)]
struct PacmanView {
    x: usize,
    y: usize,
    exits: String,
    heading: Letter,
    wanted: Letter,
    invincible_steps: u32,
    still_steps: u32,
}

#[derive(Serialize, Deserialize)]
struct MonsterView {
    x: usize,
    y: usize,
    heading: Letter,
    harmless_steps: u32,
    #[serde(with = "StoredCharacter")]
    character: Character,
    start_x: usize,
    start_y: usize,
}

/// No name here repeats an older one, which a search of the text could find in its place.
#[derive(Serialize, Deserialize)]
struct Rules {
    fruit_points: u32,
    phase_bonus: u32,
    first_monsters: usize,
    first_speed: u32,
    repeats_maze: bool,
    /// It is false only in the replay of a game that has version 1 of the rules.
    #[serde(skip_deserializing)]
    independent_draws: bool,
    invincible_duration: Option<u32>,
    harmless_duration: Option<u32>,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        View::of(self).serialize(serializer)
    }
}

impl Game {
    /// The line of JSON that a bot gets, without a newline. It has the whole position and the
    /// settings, but no random numbers.
    pub fn to_view(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }

    /// The game that a bot's line shows. Its luck to come is that of [`fair_seed`](Self::fair_seed),
    /// and every earlier phase counts as [cleared](Self::phases_cleared).
    ///
    /// ```
    /// use fliperama::pacman::{Config, Game};
    ///
    /// let game = Game::new(Config::default(), 7);
    /// assert_eq!(Game::from_view(&game.to_view())?.state_key(), game.state_key());
    /// # Ok::<(), fliperama::record::ViewError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not such a line, or shows an impossible position.
    pub fn from_view(line: &str) -> Result<Self, ViewError> {
        let view: View =
            json::parse(line.trim_start_matches('\u{feff}')).map_err(ViewError::Malformed)?;
        let config = view.rules.config().map_err(ViewError::Config)?;
        let mut game = Self::new(config.with_setup(view.setup()?).map_err(ViewError::Setup)?, 0);
        game.reseed(game.fair_seed());
        Ok(game)
    }
}

impl View {
    fn of(game: &Game) -> Self {
        let maze = game.maze();
        let config = game.config();
        let setup = game.setup();
        let mut floor = String::new();
        let rows = (0..maze.height()).map(|y| row_as_it_stands(game, y, &mut floor)).collect();
        let monster = |monster: &MonsterSetup| MonsterView {
            x: monster.position.x,
            y: monster.position.y,
            heading: Letter(monster.heading),
            harmless_steps: monster.harmless_steps,
            character: monster.character,
            start_x: monster.start.x,
            start_y: monster.start.y,
        };
        Self {
            steps: WholeNumber(setup.steps),
            phase: setup.phase,
            score: WholeNumber(setup.score),
            lives: setup.lives,
            fruit_left: game.fruit_left(),
            monster_speed: game.monster_speed(),
            pacman: PacmanView {
                x: setup.position.x,
                y: setup.position.y,
                exits: maze.exits(setup.position).iter().map(Direction::letter).collect(),
                heading: Letter(setup.heading),
                wanted: Letter(setup.wanted),
                invincible_steps: setup.invincible_steps,
                still_steps: setup.still_steps,
            },
            monsters: setup.monsters.iter().map(monster).collect(),
            width: maze.width(),
            height: maze.height(),
            maze: rows,
            monster_credit: setup.monster_credit,
            mid_step: setup.is_mid_step,
            floor,
            rules: Rules {
                fruit_points: config.fruit_points(),
                phase_bonus: config.phase_bonus(),
                first_monsters: config.monsters(),
                first_speed: config.monster_speed(),
                repeats_maze: setup.repeats_maze,
                independent_draws: !legacy::has_old_rules(game),
                invincible_duration: Some(config.invincible_duration()),
                harmless_duration: Some(config.harmless_duration()),
            },
        }
    }

    fn setup(&self) -> Result<Setup, ViewError> {
        let is_left = |at: Position| self.maze[at.y].as_bytes()[at.x] != b' ';
        let setup = Setup::with_fruit_where(self.full_maze()?, is_left);
        let monster = |monster: &MonsterView| MonsterSetup {
            position: Position::new(monster.x, monster.y),
            start: Position::new(monster.start_x, monster.start_y),
            heading: monster.heading.0,
            character: monster.character,
            harmless_steps: monster.harmless_steps,
        };
        Ok(Setup {
            repeats_maze: self.rules.repeats_maze,
            phase: self.phase,
            phases_cleared: self.phase.saturating_sub(1),
            score: self.score.0,
            steps: self.steps.0,
            lives: self.lives,
            position: Position::new(self.pacman.x, self.pacman.y),
            heading: self.pacman.heading.0,
            wanted: self.pacman.wanted.0,
            invincible_steps: self.pacman.invincible_steps,
            still_steps: self.pacman.still_steps,
            monsters: self.monsters.iter().map(monster).collect(),
            monster_credit: self.monster_credit,
            is_mid_step: self.mid_step,
            ..setup
        })
    }

    /// The maze as it was at the start of the phase.
    fn full_maze(&self) -> Result<Maze, ViewError> {
        let mut floor = self.floor.chars();
        let restored = self.maze.iter().map(|row| with_floor_restored(row, &mut floor));
        let rows: Vec<String> = restored.collect::<Option<_>>().ok_or(ViewError::Floor)?;
        if floor.next().is_some() {
            return Err(ViewError::Floor);
        }
        let maze: Maze = rows.join("\n").parse().map_err(ViewError::Maze)?;
        let is_whole = (maze.width(), maze.height()) == (self.width, self.height)
            && self.maze.len() == self.height
            && self.maze.iter().all(|row| row.len() == self.width);
        if is_whole { Ok(maze) } else { Err(ViewError::Size) }
    }
}

/// One row of `maze`. What its spaces stand for is added to `floor`.
fn row_as_it_stands(game: &Game, y: usize, floor: &mut String) -> String {
    let mut row = vec![0; game.maze().width()];
    game.write_tile_codes(y, &mut row);
    let characters = [Tile::Floor, Tile::Wall, Tile::Fruit, Tile::SpecialFruit]
        .map(|tile| Symbol::Tile(tile).character() as u8);
    for code in &mut row {
        *code = characters[usize::from(*code) % characters.len()];
    }
    let row = String::from_utf8(row).expect("the tiles' characters are ASCII");
    for (x, _) in row.match_indices(' ') {
        floor.push(game.maze().symbol_at(Position::new(x, y)).character());
    }
    row
}

/// The row with the next character of `floor` for each space, or `None` if there are too few.
fn with_floor_restored(row: &str, floor: &mut Chars) -> Option<String> {
    if !row.contains(' ') {
        return Some(row.to_owned());
    }
    let mut restored = String::with_capacity(row.len());
    for tile in row.chars() {
        restored.push(if tile == ' ' { floor.next()? } else { tile });
    }
    Some(restored)
}

impl Rules {
    fn config(&self) -> Result<Config, ConfigError> {
        Config::default()
            .with_invincible_duration(self.invincible_duration.unwrap_or(INVINCIBLE_STEPS))?
            .with_harmless_duration(self.harmless_duration.unwrap_or(HARMLESS_STEPS))?
            .with_fruit_points(self.fruit_points)?
            .with_phase_bonus(self.phase_bonus)?
            .with_monsters(self.first_monsters)?
            .with_monster_speed(self.first_speed)
    }
}

/// Why [`Game::from_view`] refuses a line.
///
/// ```
/// use fliperama::pacman::Game;
/// use fliperama::record::ViewError;
///
/// assert!(matches!(Game::from_view("{}"), Err(ViewError::Malformed(_))));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ViewError {
    /// It is not JSON, or a field is missing or has the wrong type; the text says which.
    Malformed(Message),
    /// `floor` does not have one character for each space in `maze`.
    Floor,
    /// `maze` does not have `height` rows of `width` tiles.
    Size,
    /// The maze has a fault.
    Maze(Fault),
    /// One of the `rules` is out of range.
    Config(ConfigError),
    /// The position is impossible.
    Setup(SetupError),
}

impl Explain for ViewError {
    fn message(&self) -> Message {
        let cause = match self {
            Self::Malformed(cause) => cause.clone(),
            Self::Floor => message!(
                "floor deve ter um caractere para cada espaço de maze",
                "floor must have one character for each space in maze"
            ),
            Self::Size => message!(
                "maze deve ter height linhas de width casas",
                "maze must have height rows of width tiles"
            ),
            Self::Maze(error) => {
                message!("no labirinto, {error}", "in its maze, {error}", error = error)
            }
            Self::Config(error) => error.message(),
            Self::Setup(error) => error.message(),
        };
        message!(
            "a linha não é uma visão do Pac-Man: {cause}",
            "the line is not a view of Pac-Man: {cause}",
            cause = cause
        )
    }
}

error_in_english!(ViewError);
