//! The whole screen and the raw keyboard, given back however the program ends.

mod painter;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod platform;

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Instant;

use crossterm::terminal;
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::Rect;

use super::keys::Key;
use super::{capabilities, job, signals};

/// These switch to the alternate screen, with no cursor and no line wrap, and back again.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE: &str = "\x1b[0m\x1b[2J\x1b[H\x1b[?7h\x1b[?25h\x1b[?1049l";

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Key(Key),
    /// The deadline has come.
    Tick,
    Resized,
    /// The program was stopped and has been continued.
    Resumed,
    /// ESC, Ctrl-C, a signal to end, or the loss of the terminal.
    Quit,
}

/// What the platform's threads report.
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has job control"))]
enum Input {
    Key(Key),
    Closed,
    Resized,
    /// SIGTSTP asks the program to suspend itself.
    Stop,
    Continued,
}

pub struct Terminal {
    inputs: Receiver<Input>,
    /// Input that [`is_asked_to_quit`](Self::is_asked_to_quit) has looked at, for `wait` to report.
    seen: VecDeque<Input>,
    shown: Option<Buffer>,
}

impl Terminal {
    pub fn is_available() -> bool {
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        is_terminal && !is_dumb && capabilities::enable_escape_sequences()
    }

    pub fn require() -> io::Result<()> {
        let lack = message!(
            "é preciso um terminal que mova o cursor, tanto na entrada como na saída",
            "this needs a terminal that can move its cursor, as both input and output"
        );
        if Self::is_available() { Ok(()) } else { Err(io::Error::other(lack)) }
    }

    pub fn open() -> io::Result<Self> {
        Self::require()?;
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report_panic(panic);
        }));
        let (sender, inputs) = sync_channel(64);
        let from_signals = sender.clone();
        signals::watch(move || _ = from_signals.send(Input::Closed))?;
        platform::listen(sender)?;
        let terminal = Self { inputs, seen: VecDeque::new(), shown: None };
        take_anew()?;
        Ok(terminal)
    }

    /// Hands `draw` a blank frame of the window's size, and shows what it drew.
    pub fn draw<T>(&mut self, draw: impl FnOnce(&mut Buffer) -> T) -> io::Result<T> {
        let (width, height) = match terminal::size()? {
            // A serial line does not know its size.
            (0, _) | (_, 0) => (80, 24),
            size => size,
        };
        let mut frame = Buffer::empty(Rect::new(0, 0, width, height));
        let result = draw(&mut frame);
        if IS_TAKEN.load(Ordering::SeqCst) {
            show(&painter::changes(self.shown.as_ref(), &frame))?;
            self.shown = Some(frame);
        }
        Ok(result)
    }

    /// Sleeps until something happens or the deadline, if there is one, comes.
    pub fn wait(&mut self, deadline: Option<Instant>) -> io::Result<Event> {
        loop {
            // Input that is ready goes first, so that ESC is heard even when steps run late.
            let input = match deadline.map(|at| at.saturating_duration_since(Instant::now())) {
                _ if !self.seen.is_empty() => self.seen.pop_front(),
                Some(left) => self.inputs.recv_timeout(left).ok(),
                None => Some(self.inputs.recv().unwrap_or(Input::Closed)),
            };
            let event = match input {
                None => Event::Tick,
                Some(Input::Key(Key::Escape | Key::CtrlC) | Input::Closed) => Event::Quit,
                Some(Input::Key(Key::CtrlZ)) => {
                    platform::suspend_job();
                    continue;
                }
                Some(Input::Key(key)) => Event::Key(key),
                Some(Input::Resized) => Event::Resized,
                Some(Input::Stop) => {
                    platform::stop();
                    take_anew()?
                }
                Some(Input::Continued) => take_anew()?,
            };
            if matches!(event, Event::Resized | Event::Resumed) {
                self.shown = None;
            }
            return Ok(event);
        }
    }

    /// Whether [`Event::Quit`] is waiting. Ask this during work that may take long.
    pub fn is_asked_to_quit(&mut self) -> bool {
        self.seen.extend(self.inputs.try_iter());
        self.seen
            .iter()
            .any(|input| matches!(input, Input::Key(Key::Escape | Key::CtrlC) | Input::Closed))
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}

/// Takes the terminal as soon as the shell allows it, unless the program must end first.
fn take_anew() -> io::Result<Event> {
    if !job::wait_for_foreground() {
        return Ok(Event::Quit);
    }
    // SIGSTOP cannot be caught, so the shell may have changed modes that still count as ours.
    give_back();
    IS_TAKEN.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    show(ENTER).map(|()| Event::Resumed)
}

fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        // If these fail the terminal is gone, and there is nobody to tell.
        _ = show(LEAVE);
        // A shell that has the terminal has set its own modes.
        if !job::is_in_background() {
            _ = terminal::disable_raw_mode();
        }
    }
}

/// Writes to standard output at once.
pub(super) fn show(text: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes())?;
    out.flush()
}
