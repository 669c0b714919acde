//! JSON as it comes back from other tools: with a BOM, and with numbers that have been doubles.

use serde::de::{Deserialize, Deserializer, Error as _};

use crate::record::{MAX_BYTES, MAX_DEPTH, RecordError};

/// Checks the limits and the encoding, before any parsing, and drops a BOM.
pub(in crate::record) fn checked_text(bytes: &[u8]) -> Result<&str, RecordError> {
    if bytes.len() > MAX_BYTES {
        return Err(RecordError::TooLarge);
    }
    let text = str::from_utf8(bytes).map_err(|error| match error.error_len() {
        None => RecordError::Truncated,
        Some(_) => RecordError::NotARecord("it is not UTF-8 text".into()),
    })?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    if is_too_deep(text) {
        return Err(RecordError::TooDeep);
    }
    match text.trim_start().chars().next() {
        Some('{') => Ok(text),
        Some(_) => Err(RecordError::NotARecord("it is not a JSON object".into())),
        None => Err(RecordError::NotARecord(RecordError::EMPTY.into())),
    }
}

fn is_too_deep(text: &str) -> bool {
    let (mut depth, mut in_string, mut escaped) = (0_usize, false, false);
    text.bytes().any(|byte| {
        match byte {
            _ if escaped => escaped = false,
            b'"' => in_string = !in_string,
            b'\\' if in_string => escaped = true,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_DEPTH
    })
}

/// A count that may be written `12`, `12.0` or `1.2e1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(in crate::record) struct Whole(pub(in crate::record) u64);

impl Whole {
    /// The number in a narrower type; `name` is the field's, for the error.
    pub(in crate::record) fn narrow<T: TryFrom<u64>>(self, name: &str) -> Result<T, String> {
        T::try_from(self.0).map_err(|_| format!("{name} is out of range: {}", self.0))
    }
}

impl<'de> Deserialize<'de> for Whole {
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
pub(in crate::record) fn parse<'a, T: Deserialize<'a>>(part: &'a str) -> Result<T, String> {
    serde_json::from_str(part).map_err(|error| cause_of(&error))
}

/// Drops serde's line and column, which count from the start of the part and would mislead.
pub(in crate::record) fn cause_of(error: &serde_json::Error) -> String {
    let text = error.to_string();
    text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause).to_owned()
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
