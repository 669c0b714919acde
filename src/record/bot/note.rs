//! What a bot was thinking in one step.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::language::{Explain, Message};
use crate::maze::Position;
use crate::record::format::json::{self, WholeNumber, excerpt};

/// The colours that a mark can name. They are bright, to show on the maze's dark floor.
const COLORS: [(&str, [u8; 3]); 14] = [
    ("red", [255, 85, 85]),
    ("orange", [255, 165, 0]),
    ("yellow", [255, 235, 60]),
    ("green", [70, 210, 90]),
    ("cyan", [60, 220, 230]),
    ("blue", [90, 140, 255]),
    ("purple", [175, 110, 255]),
    ("magenta", [255, 90, 255]),
    ("pink", [255, 170, 200]),
    ("brown", [185, 125, 70]),
    ("white", [255, 255, 255]),
    ("gray", [160, 160, 160]),
    ("grey", [160, 160, 160]),
    ("black", [0, 0, 0]),
];

/// A bot's note on one step: a line of text, a path, and marks on tiles. Each part is optional.
///
/// It is parsed from JSON and displays as JSON, on one line. Its texts are the bot's own and may hold
/// any character, so escape them wherever they are shown. A tile may lie outside the maze.
///
/// ```
/// use fliperama::maze::Position;
/// use fliperama::record::Note;
///
/// let json = r#"{"say":"fleeing","path":[[1,1],[2,1]],"marks":[{"x":3,"y":1,"color":"red"}]}"#;
/// let note: Note = json.parse()?;
/// assert_eq!((note.say(), note.path().last()), ("fleeing", Some(Position::new(2, 1))));
/// assert_eq!((note.marks()[0].color(), note.marks()[0].text()), ("red", ""));
/// assert_eq!(note.to_string(), json);
/// # Ok::<(), fliperama::record::NoteError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Parts")]
pub struct Note(Parts);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "an object with say, path or marks")]
struct Parts {
    #[serde(skip_serializing_if = "String::is_empty")]
    say: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    path: Vec<[WholeNumber; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marks: Vec<Mark>,
}

/// A colour and a short label on one tile, as part of a [`Note`].
///
/// ```
/// let json = r##"{"marks":[{"x":3,"y":1,"color":"#ff8000","text":"0.8"}]}"##;
/// let note: fliperama::record::Note = json.parse()?;
/// assert_eq!((note.marks()[0].rgb(), note.marks()[0].text()), ([255, 128, 0], "0.8"));
/// # Ok::<(), fliperama::record::NoteError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a mark with x and y")]
pub struct Mark {
    x: WholeNumber,
    y: WholeNumber,
    #[serde(default = "Mark::default_color")]
    color: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    text: String,
}

impl Note {
    /// The longest note, in bytes of JSON: 32 KiB.
    pub const MAX_BYTES: usize = 32 << 10;
    /// The most characters that a note says.
    pub const MAX_SAY: usize = 200;
    /// The most characters in a mark's label.
    pub const MAX_LABEL: usize = 16;
    /// The most bytes that the notes of one record take together: 16 MiB.
    pub const MAX_TOTAL_BYTES: usize = 16 << 20;

    /// A note that is only a path, such as [`Autopilot::path`](crate::pacman::Autopilot::path).
    pub fn from_path(path: impl IntoIterator<Item = Position>) -> Self {
        let tile = |Position { x, y }| [WholeNumber(x as u64), WholeNumber(y as u64)];
        Self(Parts { path: path.into_iter().map(tile).collect(), ..Parts::default() })
    }

    /// Its line of text, which may be empty.
    pub fn say(&self) -> &str {
        &self.0.say
    }

    /// The tiles of its path, in order.
    pub fn path(&self) -> impl ExactSizeIterator<Item = Position> + '_ {
        self.0.path.iter().map(|&[x, y]| position(x, y))
    }

    /// Its marks.
    pub fn marks(&self) -> &[Mark] {
        &self.0.marks
    }
}

impl Mark {
    /// The tile.
    pub fn position(&self) -> Position {
        position(self.x, self.y)
    }

    /// The colour as it was given: a name such as `red`, or `#rgb` or `#rrggbb`. By default it is
    /// `yellow`.
    pub fn color(&self) -> &str {
        &self.color
    }

    /// The colour's red, green and blue.
    pub fn rgb(&self) -> [u8; 3] {
        rgb(&self.color).unwrap_or_default()
    }

    /// The label, which may be empty.
    pub fn text(&self) -> &str {
        &self.text
    }

    fn default_color() -> String {
        "yellow".into()
    }
}

fn position(x: WholeNumber, y: WholeNumber) -> Position {
    let [x, y] = [x, y].map(|WholeNumber(n)| usize::try_from(n).unwrap_or(usize::MAX));
    Position::new(x, y)
}

fn rgb(color: &str) -> Option<[u8; 3]> {
    let Some(hex) = color.strip_prefix('#') else {
        return COLORS
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(color))
            .map(|&(_, rgb)| rgb);
    };
    let digits = hex.chars().map(|digit| Some(digit.to_digit(16)? as u8));
    match digits.collect::<Option<Vec<_>>>()?[..] {
        [r, g, b] => Some([r, g, b].map(|digit| 17 * digit)),
        [r, r2, g, g2, b, b2] => Some([16 * r + r2, 16 * g + g2, 16 * b + b2]),
        _ => None,
    }
}

impl TryFrom<Parts> for Note {
    type Error = NoteError;

    fn try_from(parts: Parts) -> Result<Self, NoteError> {
        if parts.say.chars().count() > Self::MAX_SAY {
            return Err(NoteError::LongSay);
        }
        if parts.marks.iter().any(|mark| mark.text.chars().count() > Self::MAX_LABEL) {
            return Err(NoteError::LongLabel);
        }
        match parts.marks.iter().find(|mark| rgb(&mark.color).is_none()) {
            Some(mark) => Err(NoteError::UnknownColor(excerpt(&mark.color))),
            None => Ok(Self(parts)),
        }
    }
}

impl FromStr for Note {
    type Err = NoteError;

    fn from_str(json: &str) -> Result<Self, NoteError> {
        if json.len() > Self::MAX_BYTES {
            return Err(NoteError::TooLong);
        }
        // serde would also read an array as the three parts in order.
        if !json.trim_start().starts_with('{') {
            return Err(NoteError::NotAnObject);
        }
        json::parse::<Parts>(json).map_err(NoteError::Malformed)?.try_into()
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).or(Err(fmt::Error))?)
    }
}

/// Why a [`Note`] is dropped.
///
/// ```
/// use fliperama::record::{Note, NoteError};
///
/// assert_eq!("fleeing".parse::<Note>(), Err(NoteError::NotAnObject));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoteError {
    /// It is longer than [`Note::MAX_BYTES`].
    TooLong,
    /// It is not a JSON object.
    NotAnObject,
    /// Its JSON is broken, or has a key or a value that a note does not; the text says which.
    Malformed(Message),
    /// It says more than [`Note::MAX_SAY`] characters.
    LongSay,
    /// A label has more than [`Note::MAX_LABEL`] characters.
    LongLabel,
    /// A mark has this colour, which is neither a known name nor hexadecimal.
    UnknownColor(String),
    /// With it, a record's notes would exceed [`Note::MAX_TOTAL_BYTES`].
    RecordFull,
}

impl Explain for NoteError {
    fn message(&self) -> Message {
        let most_bytes = Note::MAX_BYTES;
        let longest_say = Note::MAX_SAY;
        let longest_label = Note::MAX_LABEL;
        let mebibytes = Note::MAX_TOTAL_BYTES >> 20;
        match self {
            Self::TooLong => message!(
                "a nota tem mais de {most_bytes} bytes",
                "the note is longer than {most_bytes} bytes"
            ),
            Self::NotAnObject => message!(
                r#"a nota não é um objeto JSON, como {{"say":"fugindo"}}"#,
                r#"the note is not a JSON object, such as {{"say":"fleeing"}}"#
            ),
            Self::Malformed(cause) => message!(
                "a nota está malformada: {cause}",
                "the note is malformed: {cause}",
                cause = cause
            ),
            Self::LongSay => message!(
                "o texto da nota tem mais de {longest_say} caracteres",
                "the note says more than {longest_say} characters"
            ),
            Self::LongLabel => message!(
                "um rótulo da nota tem mais de {longest_label} caracteres",
                "a label in the note has more than {longest_label} characters"
            ),
            Self::UnknownColor(color) => {
                let names = COLORS.map(|(name, _)| name).join(", ");
                message!(
                    "a nota tem a cor {color:?}: use #rrggbb ou {names}",
                    "the note has the color {color:?}: use #rrggbb or one of {names}"
                )
            }
            Self::RecordFull => message!(
                "uma gravação guarda até {mebibytes} MiB de notas",
                "a record holds {mebibytes} MiB of notes at most"
            ),
        }
    }
}

error_in_english!(NoteError);
