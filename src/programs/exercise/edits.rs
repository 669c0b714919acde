//! Small changes to a script, from which an exercise makes simpler ones.

use std::ops::Range;

use super::model::{Script, words};

/// A range, its halves, its quarters, and so on down to single places.
pub fn spans(Range { start, end }: Range<usize>) -> Vec<Range<usize>> {
    let halved = |&size: &usize| (size > 1).then(|| size.div_ceil(2));
    let sizes = std::iter::successors((start < end).then(|| end - start), halved);
    sizes
        .flat_map(|size| (start..end).step_by(size).map(move |first| first..end.min(first + size)))
        .collect()
}

/// The script with one word of one command changed.
pub fn with_word(script: &[String], line: usize, word: usize, new: impl ToString) -> Script {
    let mut script = script.to_vec();
    let new = new.to_string();
    let mut words = words(&script[line]);
    words[word] = &new;
    script[line] = words.join(" ");
    script
}

/// The script with that word, if it is a number, moved all or part of the way to `least`.
pub fn lowered(script: &[String], line: usize, word: usize, least: i64) -> Vec<Script> {
    let number = words(&script[line]).get(word).and_then(|word| word.parse::<f64>().ok());
    let Some(number) = number else { return Vec::new() };
    let whole = number as i64;
    let drops = std::iter::successors(Some(whole - least), |&drop| (drop != 0).then_some(drop / 2));
    let values = drops.map(|drop| whole - drop).filter(|&value| value as f64 != number);
    values.map(|value| with_word(script, line, word, value)).collect()
}
