//! Typing an answer at a terminal.
//!
//! The terminal's own line editing would show an arrow as `^[[D`, and could not answer with one.
//! Here Backspace, Ctrl-W and Ctrl-U erase, ESC leaves, and any other editing key is ignored.

use std::collections::VecDeque;
use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use crossterm::terminal;
use unicode_width::UnicodeWidthStr;

use super::input::{Input, MAX_LINE_BYTES};
use super::{Question, show};
use crate::programs::terminal::keys::{Decoder, Key};
use crate::programs::terminal::{job, signals};
use crate::programs::text;

const CTRL_D: char = '\x04';
const CTRL_H: char = '\x08';
const CTRL_U: char = '\x15';
const CTRL_W: char = '\x17';
const CTRL_BACKSLASH: char = '\x1c';
const BACKSPACE: char = '\x7f';

#[derive(Default)]
pub struct Editor {
    /// What was typed or pasted ahead.
    waiting: VecDeque<char>,
    decoder: Decoder,
}

enum Ending {
    Answered,
    InputEnded(Input),
    /// A key that signals the whole job when the terminal is not in raw mode.
    Signal(i32),
}

impl Editor {
    pub fn read(&mut self, question: &Question, inputs: &Receiver<Input>) -> io::Result<Input> {
        let mut line = String::new();
        while job::wait_for_foreground() && !signals::has_come() {
            terminal::enable_raw_mode()?;
            let ending = self.edit(&mut line, question, inputs);
            if !job::is_in_background() {
                // If this fails the terminal is gone.
                _ = terminal::disable_raw_mode();
            }
            match ending? {
                Ending::Answered => return show("\n").map(|()| Ok(Some(line))),
                Ending::InputEnded(end) => return Ok(end),
                Ending::Signal(signals::INTERRUPT) => {
                    job::signal(signals::INTERRUPT);
                    break;
                }
                Ending::Signal(signal) => {
                    show("\n")?;
                    job::signal(signal);
                }
            }
        }
        Ok(Ok(None))
    }

    fn edit(
        &mut self,
        line: &mut String,
        question: &Question,
        inputs: &Receiver<Input>,
    ) -> io::Result<Ending> {
        show(&format!("{}{line}", question.prompt))?;
        loop {
            let typed = match self.next_char(inputs) {
                Ok(typed) => typed,
                Err(end) => return Ok(Ending::InputEnded(end)),
            };
            // The decoder knows only ASCII, and any letter tells it as much as another.
            let key = self.decoder.feed(if typed.is_ascii() { typed as u8 } else { b'x' });
            if let Some(answer) = key.and_then(|key| question.shortcut(key))
                && line.is_empty()
            {
                return append(line, answer).map(|()| Ending::Answered);
            }
            match (key, typed) {
                (Some(Key::Enter), _) => return Ok(Ending::Answered),
                (Some(Key::Escape), _) => return Ok(Ending::InputEnded(Ok(None))),
                (Some(Key::CtrlC), _) => return Ok(Ending::Signal(signals::INTERRUPT)),
                #[cfg(unix)]
                (Some(Key::CtrlZ), _) => return Ok(Ending::Signal(libc::SIGTSTP)),
                (_, CTRL_BACKSLASH) if cfg!(unix) => return Ok(Ending::Signal(signals::QUIT)),
                (_, CTRL_D) if line.is_empty() => return Ok(Ending::InputEnded(Ok(None))),
                (_, BACKSPACE | CTRL_H) => {
                    let last = line.char_indices().next_back();
                    erase_from(last.map_or(0, |(start, _)| start), line)?;
                }
                (_, CTRL_W) => erase_from(line.trim_end().rfind(' ').map_or(0, |at| at + 1), line)?,
                (_, CTRL_U) => erase_from(0, line)?,
                (Some(Key::Char(_)), _) | (_, '\t') if line.len() < MAX_LINE_BYTES => {
                    append(line, &text::printable(&typed.to_string()))?;
                }
                _ => {}
            }
        }
    }

    fn next_char(&mut self, inputs: &Receiver<Input>) -> Result<char, Input> {
        loop {
            if let Some(typed) = self.waiting.pop_front() {
                return Ok(typed);
            }
            match inputs.recv_timeout(self.decoder.patience().unwrap_or(Duration::MAX)) {
                Ok(Ok(Some(keys))) => self.waiting.extend(keys.chars()),
                Ok(end) => return Err(end),
                Err(RecvTimeoutError::Timeout) => {
                    if self.decoder.give_up() == Some(Key::Escape) {
                        return Err(Ok(None));
                    }
                }
                Err(RecvTimeoutError::Disconnected) => return Err(Ok(None)),
            }
        }
    }
}

fn append(line: &mut String, text: &str) -> io::Result<()> {
    line.push_str(text);
    show(text)
}

fn erase_from(start: usize, line: &mut String) -> io::Result<()> {
    show(&"\x08 \x08".repeat(line.split_off(start).width()))
}
