//! Errors in Portuguese. Their English is their `Display`.

use std::error::Error;
use std::fmt;

use super::Lang;

/// Implements [`Explain`] from each error's Portuguese. A `match` without a wildcard there makes a
/// new variant fail to compile until it has its text.
macro_rules! portuguese {
    ($($error:ty: |$it:pat_param| $text:expr;)*) => {$(
        impl $crate::words::Explain for $error {
            fn explain(&self, lang: $crate::words::Lang) -> String {
                match (lang, self) {
                    ($crate::words::Lang::Pt, $it) => String::from($text),
                    ($crate::words::Lang::En, _) => self.to_string(),
                }
            }
        }
    )*};
}

mod board_game;
mod maze;
mod pacman;
#[cfg(feature = "record")]
mod record;
mod settings;
mod system;
mod vinte_um;

/// An error that can be told in either language. Every error of this crate is one.
///
/// ```
/// use fliperama::words::{Explain, Lang};
///
/// let error = "%P %".parse::<fliperama::maze::Maze>().unwrap_err();
/// assert_eq!(error.explain(Lang::Pt), "o labirinto não tem nenhuma fruta (. ou o)");
/// assert_eq!(error.explain(Lang::En), error.to_string());
/// ```
pub trait Explain: Error + Send + Sync {
    /// What went wrong. In English it is the same as `to_string`.
    fn explain(&self, lang: Lang) -> String;
}

impl<E: Explain + 'static> From<E> for Box<dyn Explain> {
    fn from(error: E) -> Self {
        Box::new(error)
    }
}

/// A text in both languages, for a front's own errors and notices. It displays in English.
///
/// ```
/// use fliperama::words::{Explain, Lang, Message};
///
/// let message = Message::new(|lang| lang.pick("olá", "hello"));
/// assert_eq!((&*message.explain(Lang::Pt), &*message.to_string()), ("olá", "hello"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    portuguese: String,
    english: String,
}

impl Message {
    /// Asks `text` for each language.
    pub fn new<T: Into<String>>(text: impl Fn(Lang) -> T) -> Self {
        Self { portuguese: text(Lang::Pt).into(), english: text(Lang::En).into() }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.english)
    }
}

impl Error for Message {}

portuguese! {
    Message: |it| &it.portuguese;
}
