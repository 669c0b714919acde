//! Users' text as something that is safe to show.

use unicode_width::UnicodeWidthChar;

/// Text without the characters that would steer a terminal or reorder what it shows.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c == '\t' { ' ' } else { c }).filter(|&c| !steers(c)).collect()
}

/// Lines of text in which those characters are spelled out, as in `\u{1b}`.
pub fn escaped(text: &str) -> String {
    let spell =
        |c: char| if c != '\n' && steers(c) { c.escape_default().to_string() } else { c.into() };
    text.chars().map(spell).collect()
}

/// A file's name for a message, in which a line feed is spelled out too.
pub fn name(path: &std::path::Path) -> String {
    one_line(&path.display().to_string())
}

/// As [`escaped`], for text that must stay on one line.
pub fn one_line(text: &str) -> String {
    escaped(text).replace('\n', "\\n")
}

/// A line of JSON in which those characters are escaped. JSON itself requires that of only some.
pub fn json(value: &impl serde::Serialize) -> String {
    let json = serde_json::to_string(value).expect("the programs' own types are valid JSON");
    let spell = |c: char| if steers(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    json.chars().map(spell).collect()
}

/// One word of a command that is shown, quoted so that a shell runs no part of it.
#[cfg(unix)]
pub fn shell_word(word: &str) -> String {
    shlex::try_quote(&word.replace('\0', "")).expect("only a NUL is refused").into()
}

#[cfg(windows)]
pub fn shell_word(word: &str) -> String {
    let is_plain = word.chars().all(|c| c.is_alphanumeric() || "-_./\\:".contains(c));
    if is_plain { word.into() } else { format!("\"{}\"", word.replace('"', "\"\"")) }
}

/// Whether the text would leave any mark on a screen.
pub fn is_visible(text: &str) -> bool {
    // The blank Braille pattern and a Hangul filler are empty, but take up room and are no spaces.
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{2800}' | '\u{115f}');
    text.chars().any(|c| !is_blank(c) && c.width().is_some_and(|width| width > 0))
}

fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Breaks text into lines at spaces, and inside a word (a long path) only where it must.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    // A flag such as `--max-steps` must stay whole.
    let options =
        textwrap::Options::new(columns).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Portuguese text as a terminal without UTF-8 can show it.
pub fn without_accents(text: &str) -> String {
    const ACCENTED: &str = "áàâãéêíóôõúüçÁÀÂÃÉÊÍÓÔÕÚÜÇ";
    const PLAIN: &str = "aaaaeeiooouucAAAAEEIOOOUUC";
    let is_combining = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let plain = |c| ACCENTED.chars().zip(PLAIN.chars()).find(|pair| pair.0 == c).map_or(c, |p| p.1);
    text.chars().filter(|c| !is_combining(c)).map(plain).collect()
}

/// A typed answer reduced for comparison: trimmed, in lower case, without accents.
pub fn normalized(answer: &str) -> String {
    without_accents(answer.trim()).to_lowercase()
}
