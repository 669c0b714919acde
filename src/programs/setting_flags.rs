//! A flag for each of a game's settings.

use std::ffi::OsString;
use std::marker::PhantomData;
use std::path::Path;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};
use fliperama::settings::{Configurable, Kind, Setting, Settings, Value};
use fliperama::words;

use super::cli::{self, Fallible};
use super::files;

/// The values that the command line gives to the settings of `C`, as they were typed.
pub struct SettingFlags<C> {
    typed: Vec<Typed>,
    config: PhantomData<C>,
}

struct Typed {
    flag: &'static str,
    kind: Kind,
    value: OsString,
}

impl<C: Configurable> SettingFlags<C> {
    /// The flags that a saved game leaves no room for: these, and `--seed`.
    pub fn with_seed() -> impl Iterator<Item = &'static str> {
        C::SETTINGS.iter().map(Setting::flag).chain(["seed"])
    }

    /// What was typed after a flag.
    pub fn text_of(&self, flag: &str) -> Option<&str> {
        self.typed.iter().find(|typed| typed.flag == flag)?.value.to_str()
    }

    /// Checks each value. Call it once, since a maze's file may be a pipe.
    pub fn read(&self) -> Fallible<Settings<C>> {
        let mut settings = Settings::new();
        for Typed { flag, kind, value } in &self.typed {
            let value = match (kind, value.to_str()) {
                (Kind::Maze, _) => Value::Maze(files::read_maze(Path::new(value))?),
                (_, Some(text)) => text.into(),
                (_, None) => {
                    return Err(
                        message!("--{flag} não está em UTF-8", "--{flag} is not UTF-8").into()
                    );
                }
            };
            settings.set(&format!("--{flag}"), value)?;
        }
        Ok(settings)
    }
}

fn flag_for<C: Configurable>(setting: &Setting<C>) -> Arg {
    let flag = Arg::new(setting.flag())
        .long(setting.flag())
        .help(words::setting(setting, cli::lang()))
        .help_heading(cli::lang().pick("Regras do jogo", "Game settings"))
        .value_parser(value_parser!(OsString));
    match setting.kind() {
        Kind::Switch => flag.num_args(0).default_missing_value("1"),
        Kind::Dice => flag.value_name("ROLLS").action(ArgAction::Append),
        Kind::Cards => flag.value_name("CARDS"),
        Kind::Difficulty => flag.value_name("D"),
        Kind::Maze => flag.value_name("FILE"),
        Kind::Money => flag.value_name("AMOUNT"),
        Kind::Name => flag.value_name("NAME"),
        _ => flag.value_name("N").allow_negative_numbers(true),
    }
}

impl<C: Configurable> Args for SettingFlags<C> {
    fn augment_args(command: Command) -> Command {
        command.args(C::SETTINGS.iter().map(flag_for))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<C: Configurable> FromArgMatches for SettingFlags<C> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut typed = Vec::new();
        for setting in C::SETTINGS {
            if let Some(values) = matches.get_raw(setting.flag()) {
                let value = values.collect::<Vec<_>>().join(",".as_ref());
                typed.push(Typed { flag: setting.flag(), kind: setting.kind(), value });
            }
        }
        Ok(Self { typed, config: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
