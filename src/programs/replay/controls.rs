//! The keys that move about in a record of any game.

use fliperama::maze::Direction;
use ratatui_core::text::Line;

use crate::programs::terminal::keys::Key;
use crate::programs::terminal::labels::Labels;

/// The number of digits in the largest `u64`.
const MAX_DIGITS: usize = 20;

pub enum Command {
    Forward,
    Back,
    /// To this step, or to the nearest that the record has.
    GoTo(u64),
    Other(Key),
}

#[derive(Default)]
pub struct Controls {
    /// The digits of a step that is being typed.
    typed: Option<String>,
}

impl Controls {
    /// Digits and then ENTER go to a step, and G opens an empty prompt for them. Any other key drops
    /// the digits. `None` means that the key gave no command.
    pub fn read(&mut self, key: Key) -> Option<Command> {
        let typed = self.typed.take();
        match (key, typed) {
            (Key::Char(digit @ '0'..='9'), typed) => {
                let mut digits = typed.unwrap_or_default();
                digits.push(digit);
                digits.truncate(MAX_DIGITS);
                self.typed = Some(digits);
                None
            }
            (Key::Char('g'), _) => {
                self.typed = Some(String::new());
                None
            }
            (Key::Enter, Some(digits)) if digits.is_empty() => None,
            (Key::Enter, Some(digits)) => Some(Command::GoTo(digits.parse().unwrap_or(u64::MAX))),
            (Key::Arrow(Direction::Right) | Key::Char('.'), _) => Some(Command::Forward),
            (Key::Arrow(Direction::Left) | Key::Char(','), _) => Some(Command::Back),
            (Key::Char('e'), _) => Some(Command::GoTo(u64::MAX)),
            _ => Some(Command::Other(key)),
        }
    }

    /// The hints that name these keys on the screen. Each screen handles R itself.
    pub fn key_hints(&self, labels: Labels) -> [Line<'static>; 3] {
        let left = labels.theme.arrow(Direction::Left);
        let right = labels.theme.arrow(Direction::Right);
        let go_to = match &self.typed {
            None => labels.key("G", message!("ir ao passo", "go to step")),
            Some(typed) => {
                let prompt = labels.lang.pick("Passo", "Step");
                labels.styled(&format!("{prompt}? {typed}_"), labels.theme.warning())
            }
        };
        let step = labels.key(&format!("{left}{right}"), message!("um passo", "one step"));
        [step, go_to, labels.key("R/E", message!("início/fim", "start/end"))]
    }
}
