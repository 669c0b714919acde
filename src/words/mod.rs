//! What the games and the errors say, in Brazilian Portuguese and in English.
//!
//! The terminal, the page and Python take their words from here. A text of several lines has no final newline. The wording
//! may improve between releases, so do not parse it.
//!
//! ```
//! use fliperama::words::{self, Label, Lang};
//!
//! assert_eq!(Label::Score.text(Lang::Pt), "Pontos");
//! assert_eq!(words::vinte_um::card("QP".parse()?, Lang::En), "Queen of Clubs");
//! # Ok::<(), fliperama::vinte_um::ParseCartaError>(())
//! ```

pub mod board_game;
mod label;
pub mod pacman;
mod setting;
pub mod vinte_um;

pub use label::Label;
pub use setting::{setting, setting_title};

pub use crate::language::{Explain, Lang, Message};
