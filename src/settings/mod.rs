//! Each game's settings by name.
//!
//! A game's table of [`Setting`]s says what each one is called, what it takes and what it cannot be
//! given with. The command's flags, the page's address, Python's arguments and a record's `config`
//! are all read through [`Settings`], so they take and refuse the same things. A Rust program that
//! knows its settings can call the `with_` methods of a `Config` instead.
//!
//! ```
//! use fliperama::pacman::Config;
//! use fliperama::settings::Settings;
//!
//! let mut settings = Settings::<Config>::new();
//! settings.set("lives", "3")?;
//! settings.set("--invincible-duration", 20)?;
//! assert_eq!(settings.to_config()?, Config::default().with_lives(3)?.with_invincible_duration(20)?);
//!
//! let error = settings.set("lives", "ten").unwrap_err();
//! assert_eq!(error.to_string(), r#"lives must be a whole number from 1 to 9, not "ten""#);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board_game;
mod error;
mod pacman;
mod value;
mod vinte_um;

pub(crate) use error::Cause;
pub use error::SettingError;
pub use value::{Kind, Value};

/// The configuration of one of the three games.
pub trait Configurable: Clone + Default + 'static {
    /// Every setting, in the order in which they are applied.
    const SETTINGS: &[Setting<Self>];
}

/// One setting of the configuration `C`.
#[derive(Debug)]
pub struct Setting<C> {
    name: &'static str,
    flag: &'static str,
    kind: Kind,
    pub(crate) title: fn() -> crate::language::Message,
    pub(crate) about: fn() -> crate::language::Message,
    /// The settings that would make this one pointless.
    not_with: &'static [&'static str],
    get: fn(&C) -> Option<Value>,
    set: fn(C, Value) -> Result<C, Cause>,
}

impl<C: Configurable> Setting<C> {
    /// The setting with this name or this flag. The flag may have its two hyphens in front.
    pub fn find(name: &str) -> Option<&'static Self> {
        let flag = name.strip_prefix("--").unwrap_or(name);
        C::SETTINGS.iter().find(|setting| setting.name == name || setting.flag == flag)
    }

    /// Its name in Python and in a record, such as `monster_speed`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its name on a command line and in the page's address, such as `monster-speed`.
    pub fn flag(&self) -> &'static str {
        self.flag
    }

    /// What it takes.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Its value in a configuration. It is `None` if it is not in use, or only sets other settings.
    /// It is not public, since it would show a search the stacked cards and dice.
    pub(crate) fn value_in(&self, config: &C) -> Option<Value> {
        (self.get)(config)
    }

    /// Its value as a person would type it. It is also `None` if another setting makes it pointless.
    pub(crate) fn text_in(&self, config: &C) -> Option<String> {
        let mut rivals = self.not_with.iter().filter_map(|name| Self::find(name));
        if rivals.any(|rival| rival.value_in(config).is_some()) {
            return None;
        }
        Some(self.value_in(config)?.to_text()).filter(|text| !text.is_empty())
    }
}

/// The values that have been given for some settings. The others keep their defaults, and the order
/// in which they were given does not matter.
#[derive(Clone, Debug, Default)]
pub struct Settings<C: Configurable> {
    given: Vec<Given<C>>,
}

#[derive(Clone, Debug)]
struct Given<C: 'static> {
    setting: &'static Setting<C>,
    /// An error names the setting as its user did.
    typed_name: String,
    value: Value,
}

impl<C: Configurable> Settings<C> {
    /// No values yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives a value to the setting that [`Setting::find`] finds, in place of any earlier one. Every
    /// setting also takes text, as a person would type it.
    ///
    /// # Errors
    /// If there is no such setting, or it does not take that value.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) -> Result<(), SettingError> {
        let setting =
            Setting::<C>::find(name).ok_or_else(|| SettingError::new(name, Cause::Unknown))?;
        let value =
            setting.kind.read(value.into()).map_err(|cause| SettingError::new(name, cause))?;
        self.given.retain(|given| given.setting.name != setting.name);
        self.given.push(Given { setting, typed_name: name.to_owned(), value });
        Ok(())
    }

    /// Whether the setting of this [`name`](Setting::name) has been given a value.
    pub fn has(&self, name: &str) -> bool {
        self.given(name).is_some()
    }

    /// The configuration with these values.
    ///
    /// # Errors
    /// If two of the settings cannot be given together, or the game refuses a value.
    pub fn to_config(&self) -> Result<C, SettingError> {
        self.check_conflicts()?;
        self.apply()
    }

    fn check_conflicts(&self) -> Result<(), SettingError> {
        for given in &self.given {
            if let Some(other) = given.setting.not_with.iter().find_map(|name| self.given(name)) {
                return Err(given.refusal(Cause::Conflict(other.typed_name.clone())));
            }
        }
        Ok(())
    }

    /// [`to_config`](Self::to_config) for a record, which holds even the settings that had no effect.
    pub(crate) fn apply(&self) -> Result<C, SettingError> {
        let mut config = C::default();
        for setting in C::SETTINGS {
            if let Some(given) = self.given(setting.name) {
                config = (setting.set)(config, given.value.clone())
                    .map_err(|cause| given.refusal(cause))?;
            }
        }
        Ok(config)
    }

    fn given(&self, name: &str) -> Option<&Given<C>> {
        self.given.iter().find(|given| given.setting.name == name)
    }
}

impl<C> Given<C> {
    fn refusal(&self, cause: Cause) -> SettingError {
        SettingError::new(&self.typed_name, cause)
    }
}
