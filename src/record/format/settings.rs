//! A record's `config`: each setting of the game under its name.

use std::fmt::{self, Write as _};
use std::sync::Arc;

use serde::de::{DeserializeOwned, Error as _, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::json::{self, WholeNumber};
use crate::language::{Explain, Message};
use crate::settings::{Configurable, Kind, Setting, Settings, Value};
use crate::vinte_um::{self, Carta, Dinheiro};

/// More than any game has. It keeps a damaged file from filling the memory.
const MAX_KEYS: usize = 64;

/// The keys of a `config` that have not been read yet.
pub(in crate::record) struct StoredSettings<'a>(Vec<(String, &'a RawValue)>);

impl StoredSettings<'_> {
    pub(in crate::record) fn has(&self, key: &str) -> bool {
        self.0.iter().any(|(name, raw)| name == key && raw.get() != "null")
    }

    /// Reads a key that is not a setting, and removes it.
    pub(in crate::record) fn take<T: DeserializeOwned>(
        &mut self,
        key: &str,
    ) -> Result<Option<T>, Message> {
        let Some(index) = self.0.iter().position(|(name, _)| name == key) else { return Ok(None) };
        let (_, raw) = self.0.remove(index);
        json::parse(raw.get()).map_err(|cause| cause.prefixed_with(key))
    }

    /// Reads all the keys that are left as settings.
    pub(in crate::record) fn read<C: Configurable>(self) -> Result<C, Message> {
        let mut settings = Settings::<C>::new();
        for (key, raw) in self.0 {
            let setting = Setting::<C>::find(&key).filter(|setting| setting.name() == key);
            let Some(setting) = setting else {
                let key = json::excerpt(&key);
                return Err(message!("o campo `{key}` é desconhecido", "unknown field `{key}`"));
            };
            if raw.get() != "null" {
                let value = read_value(setting.kind(), raw.get())
                    .map_err(|cause| cause.prefixed_with(&key))?;
                settings.set(&key, value).map_err(|error| error.message())?;
            }
        }
        settings.apply().map_err(|error| error.message())
    }
}

fn read_value(kind: Kind, raw: &str) -> Result<Value, Message> {
    Ok(match kind {
        Kind::Number { .. } => Value::Number(json::parse::<WholeNumber>(raw)?.0),
        Kind::Money => Value::Money(Dinheiro::de_centavos(
            json::parse::<WholeNumber>(raw)?.narrow("centavos")?,
        )),
        Kind::Switch => Value::Switch(json::parse(raw)?),
        Kind::Cards => Value::Cards(read_cards(json::parse(raw)?)?),
        Kind::Dice => Value::Dice(read_dice(&json::parse::<String>(raw)?)?),
        Kind::Seed | Kind::Difficulty | Kind::Name | Kind::Maze => Value::Text(json::parse(raw)?),
    })
}

/// It holds at most twice the text's size at once, which is the room that the loader checks for.
fn read_cards(text: String) -> Result<Arc<[Carta]>, Message> {
    // One card past the limit is enough for the configuration to refuse the stack.
    let names = text.split_whitespace().take(vinte_um::Config::MAX_PILHA + 1);
    let mut cards = Vec::with_capacity(names.clone().count());
    for (place, name) in (1..).zip(names) {
        cards.push(name.parse::<Carta>().map_err(|error| {
            message!("carta {place}: {error}", "card {place}: {error}", error = error)
        })?);
    }
    drop(text);
    Ok(cards.into())
}

fn read_dice(digits: &str) -> Result<Arc<[u8]>, Message> {
    match digits.chars().find(|c| !c.is_ascii_digit()) {
        Some(stray) => Err(message!("{stray:?} não é um algarismo", "{stray:?} is not a digit")),
        None => Ok(digits.bytes().map(|digit| digit - b'0').collect()),
    }
}

impl<'de> Deserialize<'de> for StoredSettings<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for StoredSettings<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut object: A) -> Result<Self, A::Error> {
        while let Some((key, raw)) = object.next_entry::<String, _>()? {
            if self.0.iter().any(|(earlier, _)| *earlier == key) {
                return Err(A::Error::custom(format!("duplicate field `{}`", json::excerpt(&key))));
            }
            if self.0.len() == MAX_KEYS {
                return Err(A::Error::custom("there are too many fields"));
            }
            self.0.push((key, raw));
        }
        Ok(self)
    }
}

/// The settings of a configuration, but for those that its game stores in another way.
pub(in crate::record) struct WrittenSettings<'a, C> {
    pub(in crate::record) config: &'a C,
    pub(in crate::record) left_out: &'static [&'static str],
}

impl<C: Configurable> Serialize for WrittenSettings<'_, C> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        for setting in C::SETTINGS.iter().filter(|setting| !self.left_out.contains(&setting.name()))
        {
            if let Some(value) = setting.value_in(self.config) {
                object.serialize_entry(setting.name(), &WrittenValue(setting.kind(), value))?;
            }
        }
        object.end()
    }
}

struct WrittenValue(Kind, Value);

impl Serialize for WrittenValue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.1 {
            // JSON tools round large numbers.
            Value::Number(seed) if self.0 == Kind::Seed => serializer.collect_str(seed),
            Value::Number(number) => serializer.serialize_u64(*number),
            Value::Money(amount) => serializer.serialize_i64(amount.centavos()),
            Value::Switch(is_on) => serializer.serialize_bool(*is_on),
            Value::Text(text) => serializer.serialize_str(text),
            Value::Maze(maze) => serializer.collect_str(maze),
            // There can be millions, so their text is never held in memory.
            Value::Cards(cards) => serializer.collect_str(&CardNames(cards)),
            Value::Dice(dice) => serializer.collect_str(&Digits(dice)),
        }
    }
}

struct CardNames<'a>(&'a [Carta]);

impl fmt::Display for CardNames<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, carta) in self.0.iter().enumerate() {
            let space = if index == 0 { "" } else { " " };
            write!(f, "{space}{}{}", carta.simbolo(), carta.naipe().letra())?;
        }
        Ok(())
    }
}

struct Digits<'a>(&'a [u8]);

impl fmt::Display for Digits<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|die| f.write_char(char::from(b'0' + die)))
    }
}
