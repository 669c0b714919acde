//! Comparing answers as a teacher would.

use fliperama::words::Message;

use crate::programs::text;

/// The most characters of an answer that a sentence repeats.
const MAX_QUOTED: usize = 60;

/// Whether two texts say the same, whatever their spacing, letter case and accents.
pub fn is_same_text(got: &str, expected: &str) -> bool {
    let letters = |text: &str| -> Vec<char> {
        text.to_lowercase().chars().filter(|c| !c.is_whitespace()).collect()
    };
    has_letters(&letters(got), &letters(expected))
}

fn has_letters(got: &[char], expected: &[char]) -> bool {
    let Some((&letter, rest)) = expected.split_first() else { return got.is_empty() };
    if letter.is_ascii() {
        return got.first() == Some(&letter) && has_letters(&got[1..], rest);
    }
    // An accented letter may come plain, or with its accent apart. In another encoding it is a few other
    // characters, or question marks.
    const MAX_LENGTH: usize = 4;
    let plain = text::without_accents(&letter.to_string());
    let is_part = |&(index, &c): &(usize, &char)| {
        !c.is_ascii() || c == '?' || index == 0 && plain.starts_with(c)
    };
    let longest = got.iter().enumerate().take(MAX_LENGTH).take_while(is_part).count();
    (1..=longest).any(|length| has_letters(&got[length..], rest))
}

/// The numbers of an answer, which may be written `1234.5`, `R$ 1.234,50` or `50%`.
pub fn numbers(answer: &str) -> Option<Vec<f64>> {
    let answer = answer.replace("R$ ", "").replace("R$", "").replace('%', "");
    let number = |word: &str| match word.contains(',') {
        true => word.replace('.', "").replace(',', ".").parse().ok(),
        false => word.parse().ok(),
    };
    answer.split_whitespace().map(number).collect()
}

/// Whether an answer is one number, less than `margin` away from `expected`.
pub fn is_near(answer: &str, expected: f64, margin: f64) -> bool {
    matches!(numbers(answer).as_deref(), Some(&[got]) if (got - expected).abs() < margin)
}

pub fn unreadable(got: &str) -> Message {
    let got = quoted(got);
    message!(
        "veio {got}, que não tem a forma de uma resposta",
        "{got} came, which does not have the form of an answer"
    )
}

pub fn quoted(answer: &str) -> String {
    format!("`{}`", shortened(answer.trim(), MAX_QUOTED))
}

pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
