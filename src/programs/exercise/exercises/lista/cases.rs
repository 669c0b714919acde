//! The lists that are asked for, and how a failing one is made simpler.

use super::List;
use crate::programs::exercise::chance::Chance;
use crate::programs::exercise::edits::{lowered, spans, with_word};
use crate::programs::exercise::model::{Model, Script, words};

/// Up to this length, every possible script is a case.
const EXHAUSTIVE_LENGTH: usize = 4;

pub fn cases(chance: &mut Chance) -> Vec<Script> {
    let mut cases = vec![(vec!["nova".to_owned()], 0)];
    let mut longest = 0..1;
    for count in 1..=EXHAUSTIVE_LENGTH {
        for index in longest.clone() {
            let (script, len) = cases[index].clone();
            let inserts = (1..=len + 1)
                .map(|position| (format!("inserir {position} {}", 10 * count), len + 1));
            let removals = (1..=len).map(|position| (format!("remover {position}"), len - 1));
            cases.extend(
                inserts.chain(removals).map(|(last, len)| ([&script[..], &[last]].concat(), len)),
            );
        }
        longest = longest.end..cases.len();
    }
    let mut cases = Vec::from_iter(cases.into_iter().map(|(script, _)| script));

    for values in [[10, 10, 10], [10, 0, -1], [100_000, -100_000, 2_000_000_000]] {
        let inserts =
            (1..).zip(values).map(|(position, value)| format!("inserir {position} {value}"));
        cases.push(starting_anew(
            inserts.chain([3, 2, 1].map(|position| format!("remover {position}"))),
        ));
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

fn random(chance: &mut Chance, length: usize, inserts_in_ten: usize) -> Script {
    let mut len = 0;
    starting_anew((0..length).map(|_| {
        let is_insert = len == 0 || chance.between(1, 10) <= inserts_in_ten;
        let last = if is_insert { len + 1 } else { len };
        let any = chance.between(1, last);
        let position = chance.pick(&[1, last, any, any]);
        len = if is_insert { len + 1 } else { len - 1 };
        match is_insert {
            true => format!("inserir {position} {}", chance.between(0, 999)),
            false => format!("remover {position}"),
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
    let odd =
        Vec::from_iter(plain.filter(|&(line, value)| words(&script[line])[2] != value.to_string()));
    let moved = Vec::from_iter(lines_of(2).filter(|&line| words(&script[line])[1] != "1"));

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
    let values = Vec::from_iter(model.0?.iter().copied());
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
