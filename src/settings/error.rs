//! Why a setting is refused.

use std::fmt;

use super::value::quoted;
use crate::maze::Fault;
use crate::vinte_um::{ParseCartaError, ParseDinheiroError};
use crate::{board_game, pacman, vinte_um};

/// A setting that is refused. Its text names the setting as it was given, and the cause.
///
/// ```
/// use fliperama::settings::Settings;
///
/// let mut settings = Settings::<fliperama::pacman::Config>::new();
/// settings.set("--maze", "%P.G%")?;
/// settings.set("--monsters", 6)?;
/// let error = settings.to_config().unwrap_err();
/// assert_eq!(error.to_string(), "--monsters cannot be given with --maze");
/// # Ok::<(), fliperama::settings::SettingError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SettingError {
    pub(crate) name: String,
    pub(crate) cause: Cause,
}

/// Each text here is the user's, and is already quoted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Unknown,
    WrongKind,
    /// With the other setting's name.
    Conflict(String),
    Range {
        given: String,
        least: u64,
        most: u64,
    },
    Switch(String),
    Die(String),
    Card(String, ParseCartaError),
    Money(ParseDinheiroError),
    Maze(Box<Fault>),
    Difficulty(pacman::ParseDifficultyError),
    Setup(pacman::SetupError),
    Pacman(pacman::ConfigError),
    VinteUm(vinte_um::ConfigError),
    BoardGame(board_game::ConfigError),
}

impl SettingError {
    pub(super) fn new(name: &str, cause: Cause) -> Self {
        // A name that was not found can be any text.
        let name = if cause == Cause::Unknown { quoted(name) } else { name.to_owned() };
        Self { name, cause }
    }
}

impl fmt::Display for SettingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = &self.name;
        match &self.cause {
            Cause::Unknown => write!(f, "there is no setting {name}"),
            Cause::WrongKind => write!(f, "{name} takes another kind of value"),
            Cause::Conflict(other) => write!(f, "{name} cannot be given with {other}"),
            Cause::Range { given, least, most } => {
                write!(f, "{name} must be a whole number from {least} to {most}, not {given}")
            }
            Cause::Switch(given) => write!(f, "{name} must be 1 or 0, not {given}"),
            Cause::Die(given) => write!(f, "{name}: a die shows 1 to 6, not {given}"),
            Cause::Card(given, error) => write!(f, "{name}: {given}: {error}"),
            Cause::Money(error) => write!(f, "{name}: {error}"),
            Cause::Maze(error) => write!(f, "{name}: {error}"),
            Cause::Difficulty(error) => write!(f, "{name}: {error}"),
            Cause::Setup(error) => write!(f, "{name}: {error}"),
            Cause::Pacman(error) => write!(f, "{name}: {error}"),
            Cause::VinteUm(error) => write!(f, "{name}: {error}"),
            Cause::BoardGame(error) => write!(f, "{name}: {error}"),
        }
    }
}

impl std::error::Error for SettingError {}
