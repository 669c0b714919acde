//! The command that plays one game of a tournament again.

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, Command, FromArgMatches};

use super::entrants::Entrant;
use super::options::Limits;
use crate::programs::bot::TimeLimits;
use crate::programs::cli::lang;
use crate::programs::pacman_flags::GameOptions;
use crate::programs::text;

/// The words of the command line that set the game and its limits, as they were typed.
pub struct Settings(Vec<String>);

impl Settings {
    /// The end of the table.
    pub fn to_repeat(&self, entrant: &Entrant, seed: u64) -> String {
        let Some(flag) = entrant.flag() else { return String::new() };
        let words = self.0.iter().cloned().chain(flag);
        let words: Vec<String> = words.map(|word| text::shell_word(&word)).collect();
        let flags = text::escaped(&words.join(" "));
        let heading = lang().pick(
            "Para repetir um jogo (troque a semente e o bot; --record ARQUIVO o guarda):",
            "To repeat one game (change the seed and the bot; --record FILE keeps it):",
        );
        format!("\n{heading}\nfliperama pacman-sim --seed {seed} {flags}\n")
    }
}

impl FromArgMatches for Settings {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let groups = [GameOptions::augment_args, Limits::augment_args, TimeLimits::augment_args];
        let command = groups.into_iter().fold(Command::new(""), |command, add| add(command));
        let mut words = Vec::new();
        for flag in command.get_arguments() {
            let id = flag.get_id().as_str();
            if matches.value_source(id) == Some(ValueSource::CommandLine) && id != "seed" {
                let values = matches.get_raw(id).filter(|_| flag.get_action().takes_values());
                words.extend(flag.get_long().map(|name| format!("--{name}")));
                let values = values.into_iter().flatten();
                words.extend(values.map(|value| value.to_string_lossy().into()));
            }
        }
        Ok(Self(words))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|settings| *self = settings)
    }
}

/// It has no flags of its own.
impl Args for Settings {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}
