//! Standard input, read on a thread of its own so that a signal can end the wait.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::mpsc::SyncSender;

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytes;
use fliperama::text::decode;
use fliperama::words::Message;

use crate::programs::terminal::job;

/// Only a stream that is no dialogue reaches this limit.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// Some text, the end of the input, or why there is no more of it.
pub type Input = Result<Option<String>, Message>;

pub fn send_lines(sender: &SyncSender<Input>) {
    match splittable(BufReader::new(job::stdin())) {
        Ok(mut stdin) => send_all(sender, || next_lines(&mut stdin)),
        Err(error) => _ = sender.send(Err(cannot_read(error))),
    }
}

/// A stream that can be split into lines before it is decoded, which UTF-16 cannot.
fn splittable<'a>(mut input: impl BufRead + 'a) -> io::Result<Box<dyn BufRead + 'a>> {
    // The reader would look for the mark itself, but it waits for three bytes. A first answer may be
    // shorter than that.
    Ok(match Encoding::for_bom(input.fill_buf()?) {
        Some(_) => Box::new(BufReader::new(DecodeReaderBytes::new(input))),
        None => Box::new(input),
    })
}

/// Sends what is typed as soon as it comes.
pub fn send_keys(sender: &SyncSender<Input>) {
    send_all(sender, || Ok(next_keys().map_err(cannot_read)?.into_iter().collect()));
}

/// Sends each text that `next` gives, until it gives none or fails.
fn send_all(sender: &SyncSender<Input>, mut next: impl FnMut() -> Result<Vec<String>, Message>) {
    let end = loop {
        match next() {
            Ok(texts) if !texts.is_empty() => {
                if texts.into_iter().any(|text| sender.send(Ok(Some(text))).is_err()) {
                    return;
                }
            }
            end => break end.map(|_| None),
        }
    };
    _ = sender.send(end);
}

/// Reads up to a line feed. That is several lines in a file whose lines end in CR alone.
fn next_lines(stdin: &mut impl BufRead) -> Result<Vec<String>, Message> {
    let mut bytes = Vec::new();
    match stdin.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes) {
        Ok(0) => Ok(Vec::new()),
        Ok(..=MAX_LINE_BYTES) => {
            let text = decode(&bytes);
            Ok(text.trim_end_matches(['\r', '\n']).split('\r').map(without_key_codes).collect())
        }
        Ok(_) => Err(message!(
            "uma linha da entrada tem mais de {MAX_LINE_BYTES} bytes",
            "a line of input is longer than {MAX_LINE_BYTES} bytes"
        )),
        Err(error) => Err(cannot_read(error)),
    }
}

/// A terminal that edits the line itself leaves `ESC [ D` or `ESC O D` in it for the left arrow.
fn without_key_codes(line: &str) -> String {
    fn after_code(text: &str) -> &str {
        let Some(code) = text.strip_prefix(['[', 'O']) else { return text };
        let code = code.trim_start_matches(|c| matches!(c, ' '..='?' | '['));
        code.strip_prefix(|c| matches!(c, '@'..='~')).unwrap_or(code)
    }
    let mut parts = line.split('\x1b');
    parts.next().into_iter().chain(parts.map(after_code)).collect()
}

#[cfg(unix)]
fn next_keys() -> io::Result<Option<String>> {
    let mut bytes = [0; 4096];
    let count = job::stdin().read(&mut bytes)?;
    Ok((count > 0).then(|| decode(&bytes[..count]).into_owned()))
}

/// The Windows console reports whole keys. They become what a Unix terminal would have sent.
#[cfg(not(unix))]
fn next_keys() -> io::Result<Option<String>> {
    use crossterm::event::{self, KeyCode, KeyModifiers};
    let pressed = event::read()?.as_key_press_event();
    let key = pressed.map(|key| (key.code, key.modifiers - KeyModifiers::SHIFT));
    Ok(Some(match key {
        None | Some((_, KeyModifiers::ALT)) => String::new(),
        Some((KeyCode::Left, _)) => "\x1b[D".into(),
        Some((KeyCode::Right, _)) => "\x1b[C".into(),
        Some((KeyCode::Esc, _)) => "\x1b".into(),
        Some((KeyCode::Enter, _)) => "\r".into(),
        Some((KeyCode::Backspace, _)) => "\x7f".into(),
        Some((KeyCode::Char('z' | 'Z'), KeyModifiers::CONTROL)) => "\x04".into(),
        Some((KeyCode::Char(c), KeyModifiers::CONTROL)) => char::from(c as u8 & 0x1f).into(),
        Some((KeyCode::Char(c), _)) => c.into(),
        Some(_) => String::new(),
    }))
}

fn cannot_read(error: io::Error) -> Message {
    message!(
        "não foi possível ler a entrada: {error}",
        "cannot read the input: {error}",
        error = error
    )
}
