//! Speaking to the player, in his language and within what his terminal can show.

use std::io;

use fliperama::board_game::Direction;

use crate::common::capabilities::Capabilities;
use crate::common::console::Console;
use crate::common::lang::{Lang, normalized, without_accents};

pub struct Dialogue {
    pub console: Console,
    pub lang: Lang,
    /// `None` unless a person is at a terminal.
    pub screen: Option<Capabilities>,
}

impl Dialogue {
    pub fn open(lang: Lang) -> io::Result<Self> {
        let console = Console::open()?;
        Ok(Self { screen: console.is_interactive().then(Capabilities::detect), console, lang })
    }

    pub fn say(&self, text: impl AsRef<str>) -> io::Result<()> {
        self.console.say(self.legible(text.as_ref()))
    }

    /// Asks until `understand` takes the normalized answer, giving `help` each time that it does
    /// not. `None` means that the player has left, or that the input has ended.
    pub fn ask<T>(
        &mut self,
        prompt: &str,
        help: &str,
        understand: impl Fn(&str) -> Option<T>,
    ) -> io::Result<Option<T>> {
        let (prompt, help) = (self.legible(prompt), self.legible(help));
        let answer = self.console.ask(&prompt, |answer| match &*normalized(answer) {
            "s" | "sair" | "q" | "quit" | "exit" => Ok(None),
            answer => understand(answer).map(Some).ok_or_else(|| help.clone()),
        });
        answer.map(Option::flatten)
    }

    pub fn ask_direction(&mut self) -> io::Result<Option<Direction>> {
        let prompt = self.lang.pick("Sentido (h/a, ou sair)? ", "Direction (c/a, or quit)? ");
        let help = self.lang.pick(
            "Responda h (horário), a (anti-horário) ou sair.",
            "Answer c (clockwise), a (anticlockwise) or quit.",
        );
        self.ask(prompt, help, direction)
    }

    fn legible(&self, text: &str) -> String {
        match self.screen {
            Some(screen) if !screen.unicode => without_accents(text),
            _ => text.to_owned(),
        }
    }
}

/// Both languages are always understood, so that a script works under either.
fn direction(answer: &str) -> Option<Direction> {
    match answer.replace([' ', '-'], "").trim_start_matches("sentido") {
        "h" | "horario" | "c" | "cw" | "clockwise" => Some(Direction::Clockwise),
        "a" | "anti" | "antihorario" | "anticlockwise" | "ccw" | "counterclockwise" => {
            Some(Direction::Anticlockwise)
        }
        _ => None,
    }
}
