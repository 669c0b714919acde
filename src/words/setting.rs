//! What a setting is for.

use super::{Explain, Lang};
use crate::settings::{Configurable, Kind, Setting, Value};

/// One line that says what a setting does, with a number's range and its default.
///
/// ```
/// use fliperama::settings::Setting;
/// use fliperama::words::{self, Lang};
///
/// let lives = Setting::<fliperama::pacman::Config>::find("lives").unwrap();
/// assert_eq!(words::setting(lives, Lang::En), "Pac-Man's lives, from 1 to 9 [default: 1]");
/// ```
pub fn setting<C: Configurable>(setting: &Setting<C>, lang: Lang) -> String {
    let about = (setting.about)();
    let Kind::Number { least, most } = setting.kind() else { return about.explain(lang) };
    let Some(Value::Number(default)) = setting.value_in(&C::default()) else {
        return about.explain(lang);
    };
    message!(
        "{about}, de {least} a {most} [padrão: {default}]",
        "{about}, from {least} to {most} [default: {default}]",
        about = about
    )
    .explain(lang)
}

/// A setting's name in a few words, for a form.
///
/// ```
/// use fliperama::settings::Setting;
/// use fliperama::words::{self, Lang};
///
/// let lives = Setting::<fliperama::pacman::Config>::find("lives").unwrap();
/// assert_eq!(words::setting_title(lives, Lang::Pt), "Vidas");
/// ```
pub fn setting_title<C: Configurable>(setting: &Setting<C>, lang: Lang) -> String {
    (setting.title)().explain(lang)
}
