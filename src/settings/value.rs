//! What a setting takes, and how text is read as that.

use std::sync::Arc;

use super::Cause;
use crate::maze::Maze;
use crate::vinte_um::{Carta, Dinheiro};

/// What a setting takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A [`Value::Number`] in a range.
    Number {
        /// The smallest.
        least: u64,
        /// The largest.
        most: u64,
    },
    /// Any [`Value::Number`].
    Seed,
    /// A [`Value::Switch`]. As text it is `1`, `0`, `true` or `false`.
    Switch,
    /// The name of a [`Difficulty`](crate::pacman::Difficulty), as a [`Value::Text`].
    Difficulty,
    /// A person's name, as a [`Value::Text`].
    Name,
    /// A [`Value::Money`].
    Money,
    /// A [`Value::Maze`].
    Maze,
    /// [`Value::Cards`]. As text, short names have spaces or commas between them, and full names commas.
    Cards,
    /// [`Value::Dice`]. As text they have commas between them.
    Dice,
}

/// The value of a setting.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Value {
    /// Text, which every setting takes.
    Text(String),
    /// A whole number.
    Number(u64),
    /// On or off.
    Switch(bool),
    /// An amount.
    Money(Dinheiro),
    /// A maze.
    Maze(Maze),
    /// Cards, in order.
    Cards(Arc<[Carta]>),
    /// Rolls of the die, in order.
    Dice(Arc<[u8]>),
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl Value {
    /// The text that [`Kind::read`] reads as this value.
    pub(super) fn to_text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(number) => number.to_string(),
            Self::Switch(is_on) => u8::from(*is_on).to_string(),
            Self::Money(amount) => amount.to_string().replace("R$ ", ""),
            Self::Maze(maze) => maze.to_string(),
            Self::Cards(cards) => cards.iter().map(Carta::to_string).collect::<Vec<_>>().join(","),
            Self::Dice(dice) => dice.iter().map(u8::to_string).collect::<Vec<_>>().join(","),
        }
    }

    /// The number of a setting whose range has been checked.
    pub(super) fn number<T: TryFrom<u64>>(self) -> Result<T, Cause> {
        let Self::Number(number) = self else { return Err(Cause::WrongKind) };
        T::try_from(number).or(Err(Cause::WrongKind))
    }
}

impl Kind {
    /// Reads text as a value of this kind, and checks a number's range.
    pub(super) fn read(self, value: Value) -> Result<Value, Cause> {
        match (self, value) {
            (Self::Number { least, most }, value) => number(value, least, most).map(Value::Number),
            (Self::Seed, value) => number(value, 0, u64::MAX).map(Value::Number),
            (Self::Switch, Value::Text(text)) => switch(&text).map(Value::Switch),
            (Self::Money, Value::Text(text)) => {
                text.parse().map(Value::Money).map_err(Cause::Money)
            }
            (Self::Maze, Value::Text(text)) => {
                text.parse().map(Value::Maze).map_err(|fault| Cause::Maze(Box::new(fault)))
            }
            (Self::Cards, Value::Text(text)) => cards(&text).map(Value::Cards),
            (Self::Dice, Value::Text(text)) => dice(&text).map(Value::Dice),
            (_, value) => Ok(value),
        }
    }
}

fn number(value: Value, least: u64, most: u64) -> Result<u64, Cause> {
    let refusal = |given| Cause::Range { given, least, most };
    let number = match value {
        Value::Number(number) => i128::from(number),
        Value::Text(text) => text.trim().parse().map_err(|_| refusal(quoted(&text)))?,
        _ => return Err(Cause::WrongKind),
    };
    match u64::try_from(number) {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        _ => Err(refusal(number.to_string())),
    }
}

fn switch(text: &str) -> Result<bool, Cause> {
    match text.trim() {
        "1" | "true" => Ok(true),
        "0" | "false" | "" => Ok(false),
        _ => Err(Cause::Switch(quoted(text))),
    }
}

fn cards(text: &str) -> Result<Arc<[Carta]>, Cause> {
    let mut cards = Vec::new();
    for part in text.split(',') {
        let is_full_name = part.split_whitespace().any(|word| word.eq_ignore_ascii_case("de"));
        let names =
            if is_full_name { vec![part.trim()] } else { part.split_whitespace().collect() };
        for name in names {
            cards.push(name.parse().map_err(|error| Cause::Card(quoted(name), error))?);
        }
    }
    Ok(cards.into())
}

fn dice(text: &str) -> Result<Arc<[u8]>, Cause> {
    let rolls = text.split([',', ' ']).filter(|roll| !roll.is_empty());
    rolls.map(|roll| roll.parse().map_err(|_| Cause::Die(quoted(roll)))).collect()
}

/// A user's text made fit for a message: short, and with no control characters.
pub(super) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = text.chars().take(LONGEST).collect();
    let rest = if start.len() < text.len() { "..." } else { "" };
    format!("{start:?}{rest}")
}
