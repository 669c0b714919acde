//! The settings of Pac-Man.

use super::{Cause, Configurable, Kind, Setting, SettingError, Settings, Value};
use crate::maze::Maze;
use crate::pacman::{Config, Setup};

const SIDE: Kind =
    Kind::Number { least: Maze::MIN_GENERATED_SIDE as u64, most: Maze::MAX_SIDE as u64 };
const POINTS: Kind = Kind::Number { least: 0, most: Config::MAX_POINTS as u64 };
const SPEED: Kind = Kind::Number {
    least: *Config::MONSTER_SPEEDS.start() as u64,
    most: *Config::MONSTER_SPEEDS.end() as u64,
};
const DURATION: Kind = Kind::Number {
    least: *Config::DURATIONS.start() as u64,
    most: *Config::DURATIONS.end() as u64,
};

impl Configurable for Config {
    const SETTINGS: &[Setting<Self>] = &[
        Setting {
            name: "difficulty",
            flag: "difficulty",
            title: || message!("Dificuldade", "Difficulty"),
            kind: Kind::Difficulty,
            about: || {
                message!(
                    "facil, normal ou dificil; muda o padrão dos pontos e dos monstros",
                    "easy, normal or hard; it changes the default points and monsters"
                )
            },
            not_with: &[],
            get: |_| None,
            set: |config, value| {
                let Value::Text(name) = value else { return Err(Cause::WrongKind) };
                Ok(config.with_difficulty(name.parse().map_err(Cause::Difficulty)?))
            },
        },
        Setting {
            name: "width",
            flag: "width",
            title: || message!("Largura", "Width"),
            kind: SIDE,
            about: || message!("As colunas de cada labirinto", "Columns of each maze"),
            not_with: &["maze"],
            get: |config| Some(Value::Number(config.size().0 as u64)),
            set: |config, value| {
                let (_, height) = config.size();
                config.with_size(value.number()?, height).map_err(Cause::Pacman)
            },
        },
        Setting {
            name: "height",
            flag: "height",
            title: || message!("Altura", "Height"),
            kind: SIDE,
            about: || message!("As linhas de cada labirinto", "Rows of each maze"),
            not_with: &["maze"],
            get: |config| Some(Value::Number(config.size().1 as u64)),
            set: |config, value| {
                let (width, _) = config.size();
                config.with_size(width, value.number()?).map_err(Cause::Pacman)
            },
        },
        Setting {
            name: "monsters",
            flag: "monsters",
            title: || message!("Monstros", "Monsters"),
            kind: Kind::Number { least: 0, most: Config::MAX_MONSTERS as u64 },
            about: || message!("Os monstros da primeira fase", "Monsters in the first phase"),
            not_with: &["maze"],
            get: |config| Some(Value::Number(config.monsters() as u64)),
            set: |config, value| config.with_monsters(value.number()?).map_err(Cause::Pacman),
        },
        Setting {
            name: "monster_speed",
            flag: "monster-speed",
            title: || message!("Velocidade dos monstros (%)", "Monsters' speed (%)"),
            kind: SPEED,
            about: || {
                message!(
                    "A velocidade inicial dos monstros, em % da do Pac-Man",
                    "The monsters' first speed, in percent of Pac-Man's"
                )
            },
            not_with: &[],
            get: |config| Some(Value::Number(config.monster_speed().into())),
            set: |config, value| config.with_monster_speed(value.number()?).map_err(Cause::Pacman),
        },
        Setting {
            name: "fruit_points",
            flag: "fruit-points",
            title: || message!("Pontos por fruta", "Points for a fruit"),
            kind: POINTS,
            about: || message!("Os pontos de cada fruta", "Points for each fruit"),
            not_with: &[],
            get: |config| Some(Value::Number(config.fruit_points().into())),
            set: |config, value| config.with_fruit_points(value.number()?).map_err(Cause::Pacman),
        },
        Setting {
            name: "phase_bonus",
            flag: "phase-bonus",
            title: || message!("Bônus por fase", "Bonus for a phase"),
            kind: POINTS,
            about: || message!("O bônus de cada fase vencida", "The bonus for each cleared phase"),
            not_with: &[],
            get: |config| Some(Value::Number(config.phase_bonus().into())),
            set: |config, value| config.with_phase_bonus(value.number()?).map_err(Cause::Pacman),
        },
        Setting {
            name: "lives",
            flag: "lives",
            title: || message!("Vidas", "Lives"),
            kind: Kind::Number { least: 1, most: Config::MAX_LIVES as u64 },
            about: || message!("As vidas do Pac-Man", "Pac-Man's lives"),
            not_with: &[],
            get: |config| Some(Value::Number(config.lives().into())),
            set: |config, value| config.with_lives(value.number()?).map_err(Cause::Pacman),
        },
        Setting {
            name: "invincible_duration",
            flag: "invincible-duration",
            title: || message!("Passos de invencibilidade", "Invincible steps"),
            kind: DURATION,
            about: || {
                message!(
                    "Por quantos passos o Pac-Man fica invencível",
                    "For how many steps Pac-Man stays invincible"
                )
            },
            not_with: &[],
            get: |config| Some(Value::Number(config.invincible_duration().into())),
            set: |config, value| {
                config.with_invincible_duration(value.number()?).map_err(Cause::Pacman)
            },
        },
        Setting {
            name: "harmless_duration",
            flag: "harmless-duration",
            title: || message!("Passos de monstro inofensivo", "Harmless steps"),
            kind: DURATION,
            about: || {
                message!(
                    "Por quantos passos um monstro fica inofensivo",
                    "For how many steps a monster stays harmless"
                )
            },
            not_with: &[],
            get: |config| Some(Value::Number(config.harmless_duration().into())),
            set: |config, value| {
                config.with_harmless_duration(value.number()?).map_err(Cause::Pacman)
            },
        },
        Setting {
            name: "maze_seed",
            flag: "maze-seed",
            title: || message!("Semente dos labirintos", "Seed of the mazes"),
            kind: Kind::Seed,
            about: || {
                message!(
                    "A semente dos labirintos; a do jogo decide então só a sorte",
                    "The seed of the mazes; the game's own then decides only the luck"
                )
            },
            not_with: &["maze"],
            get: |config| config.maze_seed().map(Value::Number),
            set: |config, value| Ok(config.with_maze_seed(Some(value.number()?))),
        },
        Setting {
            name: "maze",
            flag: "maze",
            title: || message!("Labirinto", "Maze"),
            kind: Kind::Maze,
            about: || message!("O labirinto de todas as fases", "The maze of every phase"),
            not_with: &[],
            get: |config| config.maze().cloned().map(Value::Maze),
            set: |config, value| {
                let Value::Maze(maze) = value else { return Err(Cause::WrongKind) };
                Ok(config.with_maze(maze))
            },
        },
    ];
}

impl Settings<Config> {
    /// [`to_config`](Self::to_config) for games that start from a position. Any `lives` replace the
    /// position's own.
    ///
    /// # Errors
    /// Those of `to_config`. Also if the position is impossible, or a setting would change its maze.
    pub fn to_config_with_setup(&self, setup: Setup) -> Result<Config, SettingError> {
        let decided_by_setup: &[&str] = if setup.repeats_maze {
            &["maze", "width", "height", "monsters"]
        } else {
            &["maze", "width", "height"]
        };
        if let Some(given) = decided_by_setup.iter().find_map(|name| self.given(name)) {
            return Err(given.refusal(Cause::Conflict("setup".into())));
        }
        let config = self.to_config()?;
        let lives = config.lives();
        let config = config
            .with_setup(setup)
            .map_err(|error| SettingError::new("setup", Cause::Setup(error)))?;
        match self.given("lives") {
            Some(given) => {
                config.with_lives(lives).map_err(|error| given.refusal(Cause::Pacman(error)))
            }
            None => Ok(config),
        }
    }
}
