//! Questions and answers, a line at a time, for the turn-based games.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use super::cli::Fallible;

/// Limits that only a stream which is no dialogue can reach.
const MAX_LINE_BYTES: u64 = 1 << 20;
const MAX_BAD_ANSWERS_IN_A_ROW: u32 = 1000;

/// A line, the end of the input, or why there is no more of it.
type Input = Result<Option<String>, String>;

/// Standard input and output. Ctrl-C and SIGTERM count as the end of the input, so that a game
/// always ends in order: with its summary, and its record saved.
pub struct Console {
    inputs: Receiver<Input>,
    interrupted: Arc<AtomicBool>,
    ended: Option<Result<(), String>>,
    is_typed: bool,
}

impl Console {
    pub fn open() -> io::Result<Self> {
        let (sender, inputs) = sync_channel(0);
        let interrupted = Arc::new(AtomicBool::new(false));
        #[cfg(unix)]
        watch_signals(sender.clone(), Arc::clone(&interrupted))?;
        std::thread::spawn(move || read_lines(&sender));
        Ok(Self { inputs, interrupted, ended: None, is_typed: io::stdin().is_terminal() })
    }

    /// Whether a person is at both ends, so that drawings and colours are welcome.
    pub fn is_interactive(&self) -> bool {
        self.is_typed && io::stdout().is_terminal()
    }

    /// Whether Ctrl-C was pressed. Only a loop that asks nothing needs to check.
    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    pub fn say(&self, line: impl std::fmt::Display) -> io::Result<()> {
        writeln!(io::stdout(), "{line}")
    }

    /// Asks until `understand` takes the answer, printing its explanation each time that it does
    /// not. Answers are trimmed and hold no control characters. `None` is the end of the input.
    pub fn ask<T>(
        &mut self,
        prompt: &str,
        understand: impl FnMut(&str) -> Result<T, String>,
    ) -> io::Result<Option<T>> {
        self.ask_echoing(prompt, str::to_owned, understand)
    }

    /// As [`ask`](Self::ask), but a script's answers are echoed as `echo` words them.
    pub fn ask_echoing<T>(
        &mut self,
        prompt: &str,
        echo: impl Fn(&str) -> String,
        mut understand: impl FnMut(&str) -> Result<T, String>,
    ) -> io::Result<Option<T>> {
        for _ in 0..MAX_BAD_ANSWERS_IN_A_ROW {
            let Some(answer) = self.answer(prompt)? else { return Ok(None) };
            if !self.is_interactive() {
                self.say(echo(&answer))?;
            }
            match understand(&answer) {
                Ok(value) => return Ok(Some(value)),
                Err(explanation) => self.say(explanation)?,
            }
        }
        self.ended = Some(Err(format!("{MAX_BAD_ANSWERS_IN_A_ROW} bad answers in a row")));
        Ok(None)
    }

    /// Fails if the input ended through a fault. Call it after the summary.
    pub fn close(self) -> Fallible {
        Ok(self.ended.unwrap_or(Ok(()))?)
    }

    fn answer(&mut self, prompt: &str) -> io::Result<Option<String>> {
        if self.ended.is_some() {
            return Ok(None);
        }
        let mut out = io::stdout();
        write!(out, "{prompt}")?;
        out.flush()?;
        let input = if self.is_interrupted() { None } else { self.inputs.recv().ok() };
        match input.unwrap_or(Ok(None)) {
            Ok(Some(answer)) => Ok(Some(answer)),
            end => {
                self.ended = Some(end.map(drop));
                self.say("").map(|()| None)
            }
        }
    }
}

fn read_lines(sender: &SyncSender<Input>) {
    let mut stdin = io::stdin().lock();
    loop {
        let mut line = Vec::new();
        let input = match stdin.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line) {
            Ok(0) => Ok(None),
            Ok(length) if length as u64 > MAX_LINE_BYTES => {
                Err(format!("a line of input is longer than {MAX_LINE_BYTES} bytes"))
            }
            Ok(_) => Ok(Some(clean(&line))),
            Err(error) => Err(format!("cannot read the input: {error}")),
        };
        let is_last = !matches!(input, Ok(Some(_)));
        if sender.send(input).is_err() || is_last {
            return;
        }
    }
}

fn clean(line: &[u8]) -> String {
    // What is not UTF-8 is taken as Latin-1, in which Windows tools still save Portuguese.
    let text = str::from_utf8(line)
        .map_or_else(|_| line.iter().copied().map(char::from).collect(), str::to_owned);
    printable(&text).trim().to_owned()
}

/// Text without the characters that would steer a terminal or reorder what it shows.
pub fn printable(text: &str) -> String {
    let is_invisible =
        |c| matches!(c, '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let spaced = text.chars().map(|c| if c == '\t' { ' ' } else { c });
    spaced.filter(|&c| !c.is_control() && !is_invisible(c)).collect()
}

#[cfg(unix)]
fn watch_signals(sender: SyncSender<Input>, interrupted: Arc<AtomicBool>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    // A second signal kills a game that is stuck writing to a full pipe. Handlers run in the order
    // of registration, so this one has looked at the flag before the thread below can set it.
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, Arc::clone(&interrupted))?;
    }
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM, SIGHUP])?;
    std::thread::spawn(move || {
        signals.forever().next();
        interrupted.store(true, Ordering::Relaxed);
        _ = sender.send(Ok(None));
    });
    Ok(())
}
