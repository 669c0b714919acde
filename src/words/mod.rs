//! What the games and the errors say, in Brazilian Portuguese and in English.
//!
//! Every front takes its words from here. A text of several lines has no final newline. The wording
//! may improve between releases, so do not parse it.
//!
//! ```
//! use fliperama::words::{self, Label, Lang};
//!
//! assert_eq!(Label::Score.text(Lang::Pt), "Pontos");
//! assert_eq!(words::vinte_um::card("QP".parse()?, Lang::En), "Queen of Clubs");
//! # Ok::<(), fliperama::vinte_um::ParseCartaError>(())
//! ```

/// Formats the text of the language in use.
macro_rules! tr {
    ($lang:expr, $portuguese:literal, $english:literal) => {
        match $lang {
            Lang::Pt => format!($portuguese),
            Lang::En => format!($english),
        }
    };
}

pub mod board_game;
mod errors;
mod label;
pub mod pacman;
mod setting;
pub mod vinte_um;

pub use errors::{Explain, Message};
pub use label::Label;
pub use setting::setting;

/// The language spoken to the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Lang {
    /// Brazilian Portuguese.
    #[default]
    Pt,
    /// English.
    En,
}

impl Lang {
    /// The one of the two that is in this language.
    pub fn pick<T>(self, portuguese: T, english: T) -> T {
        match self {
            Self::Pt => portuguese,
            Self::En => english,
        }
    }
}
