//! The lists that are asked for, and how a failing one is made simpler.

use super::List;
use crate::programs::exercise::chance::Chance;
use crate::programs::exercise::edits::{lowered, spans, with_word};
use crate::programs::exercise::model::{Model, Script, words};

/// Up to this length, every possible script is a case.
const EXHAUSTIVE_LENGTH: usize = 4;

pub fn cases(chance: &mut Chance) -> Vec<Script> {
    let mut cases = every_short_script();
    for values in [[10, 10, 10], [10, 0, -1], [100_000, -100_000, 2_000_000_000]] {
        let mut script = built_at_the_end(&values, "remover 3".into());
        script.extend(["remover 2".into(), "remover 1".into()]);
        cases.push(script);
    }
    // With equal values, it matters which node is removed.
    for values in [&[10, 20, 10][..], &[10, 20, 10, 30], &[10, 20, 30, 20, 40]] {
        for position in 1..=values.len() {
            cases.push(built_at_the_end(values, format!("remover {position}")));
        }
    }
    // Long lists, built and emptied at the front, at the back and in the middle.
    let places: [fn(usize) -> usize; 3] = [|_| 1, |len| len, |len| len / 2 + 1];
    for (place, size) in places.into_iter().zip([70, 35, 35]) {
        let inserts = (1..=size).map(|len| format!("inserir {} {}", place(len), 10 * len));
        let removals = (1..=size).rev().map(|len| format!("remover {}", place(len)));
        cases.push(starting_anew(inserts.chain(removals)));
    }
    for (count, length, inserts_in_ten) in [(20, 16, 6), (4, 90, 8)] {
        cases.extend((0..count).map(|_| random(chance, length, inserts_in_ten)));
    }
    cases
}

/// A script, and the length of the list that it leaves.
struct Partial {
    script: Script,
    len: usize,
}

/// The shortest come first.
fn every_short_script() -> Vec<Script> {
    let mut longest = vec![Partial { script: vec!["nova".into()], len: 0 }];
    let mut scripts = vec![longest[0].script.clone()];
    for count in 1..=EXHAUSTIVE_LENGTH {
        let mut longer = Vec::new();
        for Partial { script, len } in longest {
            let followed_by = |command| [&script[..], &[command]].concat();
            for position in 1..=len + 1 {
                let script = followed_by(format!("inserir {position} {}", 10 * count));
                longer.push(Partial { script, len: len + 1 });
            }
            for position in 1..=len {
                let script = followed_by(format!("remover {position}"));
                longer.push(Partial { script, len: len - 1 });
            }
        }
        scripts.extend(longer.iter().map(|partial| partial.script.clone()));
        longest = longer;
    }
    scripts
}

fn random(chance: &mut Chance, length: usize, inserts_in_ten: usize) -> Script {
    let mut len = 0;
    starting_anew((0..length).map(|_| {
        let is_insert = len == 0 || chance.between(1, 10) <= inserts_in_ten;
        let last = if is_insert { len + 1 } else { len };
        let any = chance.between(1, last);
        let position = chance.pick(&[1, last, any, any]);
        if is_insert {
            len += 1;
            format!("inserir {position} {}", chance.between(0, 999))
        } else {
            len -= 1;
            format!("remover {position}")
        }
    }))
}

fn starting_anew(commands: impl Iterator<Item = String>) -> Script {
    std::iter::once("nova".to_owned()).chain(commands).collect()
}

fn built_at_the_end(values: &[i32], last: String) -> Script {
    let inserts = (1..).zip(values).map(|(position, value)| format!("inserir {position} {value}"));
    starting_anew(inserts.chain([last]))
}

/// The plainest values are 10, 20, 30 and so on, which no one takes for positions.
pub fn simpler(script: &[String]) -> Vec<Script> {
    let lines_of =
        |count| (0..script.len()).filter(move |&line| words(&script[line]).len() >= count);
    let plain = lines_of(3).zip((10..).step_by(10));
    let odd: Vec<(usize, i32)> =
        plain.filter(|&(line, value)| words(&script[line])[2] != value.to_string()).collect();
    let moved: Vec<usize> = lines_of(2).filter(|&line| words(&script[line])[1] != "1").collect();

    let renumbered = spans(0..odd.len()).into_iter().map(|span| {
        odd[span]
            .iter()
            .fold(script.to_vec(), |script, &(line, value)| with_word(&script, line, 2, value))
    });
    // The last position is often the one that matters, so it is lowered on its own.
    let at_front = spans(0..moved.len().saturating_sub(1)).into_iter().map(|span| {
        moved[span].iter().fold(script.to_vec(), |script, &line| with_word(&script, line, 1, 1))
    });
    let positions = moved.iter().rev().flat_map(|&line| lowered(script, line, 1, 1));
    let values = odd.iter().flat_map(|&(line, _)| lowered(script, line, 2, 0));
    let changed = renumbered.chain(at_front).chain(positions).chain(values);
    rebuilt(script).unwrap_or_default().into_iter().chain(changed).collect()
}

/// Shorter scripts that give the last command the same list, or a part of it, by insertions alone.
fn rebuilt(script: &[String]) -> Option<Vec<Script>> {
    let (last, earlier) = script.split_last()?;
    let mut model = List::default();
    for command in earlier {
        model.step(command)?;
    }
    let values = Vec::from(model.0?);
    let position: usize = words(last).get(1)?.parse().ok()?;
    let mut scripts = Vec::new();
    for dropped in std::iter::once(0..0).chain(spans(0..values.len())) {
        let kept = [&values[..dropped.start], &values[dropped.end..]].concat();
        let position = position - dropped.filter(|index| index + 1 < position).count();
        let last = with_word(std::slice::from_ref(last), 0, 1, position).concat();
        let at_the_front = kept.iter().rev().map(|value| format!("inserir 1 {value}"));
        scripts.push(starting_anew(at_the_front.chain([last.clone()])));
        scripts.push(built_at_the_end(&kept, last));
    }
    scripts.retain(|shorter| shorter.len() < script.len());
    Some(scripts)
}
