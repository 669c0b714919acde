//! Why a setting is refused.

use super::value::quoted;
use crate::language::{Explain, Message};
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

impl Explain for SettingError {
    fn message(&self) -> Message {
        let name = &self.name;
        match &self.cause {
            Cause::Unknown => message!("não existe a opção {name}", "there is no setting {name}"),
            Cause::WrongKind => {
                message!("{name} pede outro tipo de valor", "{name} takes another kind of value")
            }
            Cause::Conflict(other) => {
                message!("{name} não pode vir com {other}", "{name} cannot be given with {other}")
            }
            Cause::Range { given, least, most } => message!(
                "{name} deve ser um número inteiro de {least} a {most}, e não {given}",
                "{name} must be a whole number from {least} to {most}, not {given}"
            ),
            Cause::Switch(given) => message!(
                "{name} deve ser 1 ou 0, e não {given}",
                "{name} must be 1 or 0, not {given}"
            ),
            Cause::Die(given) => message!(
                "{name}: um dado vai de 1 a 6, e não {given}",
                "{name}: a die shows 1 to 6, not {given}"
            ),
            Cause::Card(given, error) => error.message().prefixed_with(given).prefixed_with(name),
            Cause::Money(error) => error.message().prefixed_with(name),
            Cause::Maze(error) => error.message().prefixed_with(name),
            Cause::Difficulty(error) => error.message().prefixed_with(name),
            Cause::Setup(error) => error.message().prefixed_with(name),
            Cause::Pacman(error) => error.message().prefixed_with(name),
            Cause::VinteUm(error) => error.message().prefixed_with(name),
            Cause::BoardGame(error) => error.message().prefixed_with(name),
        }
    }
}

error_in_english!(SettingError);
