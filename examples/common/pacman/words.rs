//! Styled words, in the player's language and in the terminal's characters.

use fliperama::pacman::{Capture, Character, Difficulty};
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};

use super::theme::{Glyph, Theme};
use crate::common::lang::Lang;

#[derive(Clone, Copy)]
pub struct Words {
    pub theme: Theme,
    pub lang: Lang,
}

impl Words {
    pub fn styled(self, text: &str, style: Style) -> Line<'static> {
        Span::styled(self.theme.spell(text), style).into()
    }

    pub fn plain(self, portuguese: &str, english: &str) -> Line<'static> {
        self.styled(self.lang.pick(portuguese, english), self.theme.text())
    }

    /// A label and its value.
    pub fn figure(self, portuguese: &str, english: &str, value: impl ToString) -> Line<'static> {
        let label = self.styled(self.lang.pick(portuguese, english), self.theme.label());
        join([label, self.styled(&value.to_string(), self.theme.text().bold())], " ")
    }

    /// A key and what it does.
    pub fn key(self, key: &str, portuguese: &str, english: &str) -> Line<'static> {
        let action = self.styled(self.lang.pick(portuguese, english), self.theme.label());
        join([self.styled(key, self.theme.text().bold()), action], " ")
    }

    pub fn map_key(self) -> Line<'static> {
        self.key("TAB", "mapa", "map")
    }

    pub fn quit_key(self) -> Line<'static> {
        self.key("ESC", "sair", "quit")
    }

    /// A character of the maze and what it is.
    pub fn legend(self, (glyph, style): Glyph, portuguese: &str, english: &str) -> Line<'static> {
        join([Span::styled(glyph.to_string(), style).into(), self.plain(portuguese, english)], " ")
    }

    pub fn character(self, character: Character) -> Line<'static> {
        let (portuguese, english) = match character {
            Character::Ambusher => ("Emboscador", "Ambusher"),
            Character::Flanker => ("Flanqueador", "Flanker"),
            Character::Shy => ("Tímido", "Shy"),
            _ => ("Perseguidor", "Chaser"),
        };
        self.legend(self.theme.dangerous(character), portuguese, english)
    }

    pub fn captor(self, capture: Capture) -> Line<'static> {
        join([self.plain("Apanhado por", "Caught by"), self.character(capture.character())], " ")
    }

    pub fn difficulty(self, difficulty: Difficulty) -> String {
        match (self.lang, difficulty) {
            (Lang::Pt, Difficulty::Easy) => "fácil".into(),
            (Lang::Pt, Difficulty::Hard) => "difícil".into(),
            _ => difficulty.to_string(),
        }
    }
}

/// Sets pieces side by side.
pub fn join(pieces: impl IntoIterator<Item = Line<'static>>, gap: &'static str) -> Line<'static> {
    let joined = pieces.into_iter().reduce(|mut line, piece| {
        line.push_span(gap);
        line.extend(piece);
        line
    });
    joined.unwrap_or_default()
}
