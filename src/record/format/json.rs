//! JSON as it comes back from other tools: with a BOM, and with numbers that have been doubles.

use serde::de::{Deserialize, Deserializer, Error as _};

use crate::language::Message;
use crate::record::{MAX_BYTES, MAX_DEPTH, RecordError};

/// Checks the limits and the encoding, before any parsing, and drops a BOM.
pub(in crate::record) fn checked_text(bytes: &[u8]) -> Result<&str, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(RecordError::TooLarge);
    }
    let text = str::from_utf8(bytes).map_err(|error| match error.error_len() {
        None => RecordError::Truncated,
        Some(_) => {
            RecordError::NotARecord(message!("o texto não está em UTF-8", "it is not UTF-8 text"))
        }
    })?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    if is_too_deep(text) {
        return Err(RecordError::TooDeep);
    }
    match text.trim_start().chars().next() {
        Some('{') => Ok(text),
        Some(_) => Err(RecordError::NotARecord(message!(
            "não é o arquivo que --record escreve",
            "it is not a JSON object"
        ))),
        None => Err(RecordError::NotARecord(message!("está vazio", "it is empty"))),
    }
}

/// Notes can be megabytes of brackets and digits, so the depth changes without a branch to guess.
fn is_too_deep(text: &str) -> bool {
    static DEPTH_CHANGE: [i8; 256] = {
        let mut table = [0; 256];
        table[b'[' as usize] = 1;
        table[b'{' as usize] = 1;
        table[b']' as usize] = -1;
        table[b'}' as usize] = -1;
        table
    };
    let mut bytes = text.bytes();
    let mut depth = 0_isize;
    while let Some(byte) = bytes.next() {
        if byte == b'"' {
            skip_rest_of_string(&mut bytes);
        }
        // A stray closing bracket makes it negative, but the parser stops at that one.
        depth += isize::from(DEPTH_CHANGE[usize::from(byte)]);
        if depth > MAX_DEPTH as isize {
            return true;
        }
    }
    false
}

fn skip_rest_of_string(bytes: &mut std::str::Bytes) {
    while bytes.find(|byte| matches!(byte, b'"' | b'\\')) == Some(b'\\') {
        bytes.next();
    }
}

/// A count that may be written `12`, `12.0` or `1.2e1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(in crate::record) struct WholeNumber(pub(in crate::record) u64);

impl WholeNumber {
    /// The number in a narrower type; `name` is the field's, for the error.
    pub(in crate::record) fn narrow<T: TryFrom<u64>>(self, name: &str) -> Result<T, Message> {
        let Self(number) = self;
        T::try_from(number).map_err(|_| {
            message!("{name} está fora dos limites: {number}", "{name} is out of range: {number}")
        })
    }
}

impl<'de> Deserialize<'de> for WholeNumber {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = serde_json::Number::deserialize(deserializer)?;
        let refusal = || D::Error::custom(format!("{number} is not a whole number from 0 to 2^53"));
        whole(&number).map(Self).ok_or_else(refusal)
    }
}

/// The value of `12`, `12.0` or `1.2e1`, since some tools rewrite every number as a double. Above
/// 2^53 a double may have been rounded, so only plain digits are accepted there.
pub(in crate::record) fn whole(number: &serde_json::Number) -> Option<u64> {
    const LARGEST_EXACT: f64 = (1_u64 << 53) as f64;
    let is_whole = |double: &f64| double.fract() == 0.0 && (0.0..=LARGEST_EXACT).contains(double);
    number.as_u64().or_else(|| number.as_f64().filter(is_whole).map(|double| double as u64))
}

/// Reads a part of a document.
pub(in crate::record) fn parse<'a, T: Deserialize<'a>>(part: &'a str) -> Result<T, Message> {
    serde_json::from_str(part).map_err(|error| cause_of(&error, part))
}

/// Why serde refused `part`. It speaks only English, so the Portuguese quotes the place instead.
pub(in crate::record) fn cause_of(error: &serde_json::Error, part: &str) -> Message {
    // The line and the column count from the start of the part, and would mislead.
    let english = error.to_string();
    let place = format!(" at line {} column {}", error.line(), error.column());
    let english = excerpt(english.strip_suffix(&place).unwrap_or(&english));
    let near = text_before(part, error.line(), error.column());
    message!("há um campo que falta, que sobra ou cujo valor não serve, em `{near}`", "{english}")
}

/// The last characters up to a line and a column, which count from 1.
fn text_before(text: &str, line: usize, column: usize) -> String {
    const BYTES: usize = 40;
    let line = text.lines().nth(line.saturating_sub(1)).unwrap_or_default().as_bytes();
    let end = column.min(line.len());
    excerpt(String::from_utf8_lossy(&line[end.saturating_sub(BYTES)..end]).trim())
}

/// Reads digits alone, where `str::parse` would also take a sign.
pub(in crate::record) fn digits(text: &str) -> Option<u64> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().ok())?
}

/// Text from a file made fit for an error message: short, and with no control characters.
pub(in crate::record) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 300;
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut short: String = chars.by_ref().take(LONGEST).collect();
    if chars.next().is_some() {
        short.push_str("...");
    }
    short
}
