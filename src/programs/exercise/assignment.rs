//! An exercise, with the choices that a teacher has made for it.

use fliperama::maze::Symbols;
use fliperama::words::Message;

use super::model::{Check, Exercise, KitFile};
use crate::programs::cli;

/// The kits' own characters, in the order of `--symbols`.
const KIT_SYMBOLS: &str = "#.o@M ";

#[derive(Clone)]
pub struct Assignment {
    pub exercise: &'static Exercise,
    pub with_rulings: bool,
    pub symbols: Option<MazeSymbols>,
}

#[derive(Clone)]
pub struct MazeSymbols {
    pub typed: String,
    parsed: Symbols,
}

impl MazeSymbols {
    pub fn parse(text: &str) -> Result<Self, Message> {
        Ok(Self { typed: text.into(), parsed: cli::parsed(text)? })
    }
}

impl Assignment {
    pub fn checks(&self) -> Vec<Check> {
        self.exercise.checks(self.with_rulings)
    }

    pub fn symbols(&self) -> Symbols {
        self.symbols.as_ref().map(|symbols| symbols.parsed).unwrap_or_default()
    }

    /// A file of the kit, with the maze's symbols in its constants.
    pub fn text_of(&self, file: KitFile) -> String {
        self.with_symbols(file.text, '\'', |symbol| match symbol {
            '\'' | '\\' => format!("\\{symbol}"),
            _ if !symbol.is_ascii() => format!("\\u{:04x}", u32::from(symbol)),
            _ => symbol.into(),
        })
    }

    /// Replaces each of the kit's symbols that stands alone between two `quote`s.
    pub fn with_symbols(&self, text: &str, quote: char, write: impl Fn(char) -> String) -> String {
        let Some(symbols) = &self.symbols else { return text.into() };
        let chosen = |piece: &str| {
            let mut pairs = KIT_SYMBOLS.chars().zip(symbols.typed.chars());
            pairs.find(|&(ours, _)| piece.chars().eq([ours])).map(|(_, chosen)| write(chosen))
        };
        let pieces = text.split(quote).map(|piece| chosen(piece).unwrap_or_else(|| piece.into()));
        pieces.collect::<Vec<_>>().join(&quote.to_string())
    }
}
