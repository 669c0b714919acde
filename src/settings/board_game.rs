//! The settings of the board game.

use std::sync::Arc;

use super::{Cause, Configurable, Kind, Setting, Value};
use crate::board_game::Config;

impl Configurable for Config {
    const SETTINGS: &[Setting<Self>] = &[
        Setting {
            name: "squares",
            flag: "squares",
            title: || message!("Casas", "Squares"),
            kind: Kind::Number {
                least: *Config::SQUARES.start() as u64,
                most: *Config::SQUARES.end() as u64,
            },
            about: || message!("As casas no início", "Squares at the start"),
            not_with: &[],
            get: |config| Some(Value::Number(config.squares() as u64)),
            set: |config, value| config.with_squares(value.number()?).map_err(Cause::BoardGame),
        },
        Setting {
            name: "players",
            flag: "players",
            title: || message!("Jogadores", "Players"),
            kind: Kind::Number {
                least: *Config::PLAYERS.start() as u64,
                most: *Config::PLAYERS.end() as u64,
            },
            about: || message!("Os jogadores", "Players"),
            not_with: &[],
            get: |config| Some(Value::Number(config.players() as u64)),
            set: |config, value| config.with_players(value.number()?).map_err(Cause::BoardGame),
        },
        Setting {
            name: "rounds",
            flag: "rounds",
            title: || message!("Rodadas", "Rounds"),
            kind: Kind::Number {
                least: *Config::ROUNDS.start() as u64,
                most: *Config::ROUNDS.end() as u64,
            },
            about: || message!("As rodadas", "Rounds"),
            not_with: &[],
            get: |config| Some(Value::Number(config.rounds().into())),
            set: |config, value| config.with_rounds(value.number()?).map_err(Cause::BoardGame),
        },
        Setting {
            name: "dice",
            flag: "dice",
            title: || message!("Primeiros dados", "First rolls"),
            kind: Kind::Dice,
            about: || {
                message!(
                    "Os primeiros dados, como 3,4,1; os seguintes são sorteados",
                    "The first rolls, such as 3,4,1; later ones are random"
                )
            },
            not_with: &[],
            get: |config| Some(Value::Dice(Arc::clone(config.stack()))),
            set: |config, value| {
                let Value::Dice(dice) = value else { return Err(Cause::WrongKind) };
                config.with_dice(dice.iter().copied()).map_err(Cause::BoardGame)
            },
        },
    ];
}
