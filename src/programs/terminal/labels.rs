//! Styled words, in the player's language and in the terminal's characters.

use fliperama::pacman::{Capture, Character};
use fliperama::words::{Label, Lang, Message, pacman as words};
use ratatui_core::style::Style;
use ratatui_core::text::{Line, Span};

use super::theme::{Glyph, Theme};

#[derive(Clone, Copy)]
pub struct Labels {
    pub theme: Theme,
    pub lang: Lang,
}

impl Labels {
    pub fn styled(self, text: &str, style: Style) -> Line<'static> {
        Span::styled(self.theme.spell(text), style).into()
    }

    pub fn plain(self, message: Message) -> Line<'static> {
        self.text(message.text(self.lang))
    }

    pub fn text(self, text: &str) -> Line<'static> {
        self.styled(text, self.theme.text())
    }

    pub fn label(self, label: Label) -> Line<'static> {
        self.text(label.text(self.lang))
    }

    /// A label and its value.
    pub fn figure(self, label: Label, value: impl ToString) -> Line<'static> {
        let label = self.styled(label.text(self.lang), self.theme.label());
        join([label, self.styled(&value.to_string(), self.theme.text().bold())], " ")
    }

    /// A key and what it does.
    pub fn key(self, key: &str, action: Message) -> Line<'static> {
        let action = self.styled(action.text(self.lang), self.theme.label());
        join([self.styled(key, self.theme.text().bold()), action], " ")
    }

    pub fn map_key(self) -> Line<'static> {
        self.key("TAB", message!("mapa", "map"))
    }

    pub fn quit_key(self) -> Line<'static> {
        self.key("ESC", message!("sair", "quit"))
    }

    /// A character of the maze and what it is.
    pub fn legend(self, (glyph, style): Glyph, meaning: Message) -> Line<'static> {
        join([Span::styled(glyph.to_string(), style).into(), self.plain(meaning)], " ")
    }

    pub fn character(self, character: Character) -> Line<'static> {
        let name = Message::new(|lang| words::character(character, lang));
        self.legend(self.theme.dangerous(character), name)
    }

    pub fn captor(self, capture: Capture) -> Line<'static> {
        join([self.label(Label::CaughtBy), self.character(capture.character())], " ")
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

/// Sets items side by side, starting a new line when one is full.
pub fn flow(items: impl IntoIterator<Item = Line<'static>>, width: u16) -> Vec<Line<'static>> {
    const GAP: &str = "  ";
    let mut lines: Vec<Line> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.width() + GAP.len() + item.width() <= width.into() => {
                line.push_span(GAP);
                line.extend(item);
            }
            _ => lines.push(item),
        }
    }
    lines
}
