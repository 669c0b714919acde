//! The circular doubly linked list.

mod ring;

use fliperama::list::CircularList;

use crate::programs::exercise::edits::{lowered, spans, with_word};
use crate::programs::exercise::model::{
    self, Chance, Exercise, Mistake, Model, Rule, Script, Step, kit, words,
};

pub const EXERCISE: Exercise = Exercise {
    name: "lista",
    statement: |lang| lang.pick(include_str!("pt.md"), include_str!("en.md")),
    example: &["nova", "inserir 1 10", "inserir 2 30", "inserir 2 20", "remover 1"],
    c: kit!("main.c", "lista.h", "lista.c"),
    java: kit!("Main.java", "Lista.java"),
    rules: &[
        NEW, INSERT[0], INSERT[1], INSERT[2], INSERT[3], REMOVE[0], REMOVE[1], REMOVE[2],
        REMOVE[3], LONG,
    ],
    lines_per_answer: 1,
    cases,
    follow: model::follow::<List>,
    simpler,
};

const NEW: Rule = Rule::new("nova", || {
    message!(
        "Uma lista nova é vazia, e não guarda nada da anterior.",
        "A new list is empty, and keeps nothing of the one before."
    )
});
/// Both are in the order of [`place`].
const INSERT: [Rule; 4] = [
    Rule::new("inserir-vazia", || {
        message!(
            "O nó que entra em uma lista vazia é o seu próprio próximo e o seu próprio anterior.",
            "The node that enters an empty list is its own next and its own previous."
        )
    }),
    Rule::new("inserir-inicio", || {
        message!(
            "O nó inserido na posição 1 vira o primeiro, e fica entre o último e o antigo primeiro.",
            "A node inserted at position 1 becomes the first, between the last and the old first."
        )
    }),
    Rule::new("inserir-fim", || {
        message!(
            "O nó inserido depois do último fica entre ele e o primeiro, que não muda.",
            "A node inserted after the last goes between it and the first, which stays the first."
        )
    }),
    Rule::new("inserir-meio", || {
        message!(
            "O nó inserido no meio fica na posição pedida, ligado aos dois vizinhos.",
            "A node inserted in the middle is at the position asked for, linked to both neighbors."
        )
    }),
];
const REMOVE: [Rule; 4] = [
    Rule::new("remover-unico", || {
        message!(
            "Remover o único nó deixa a lista vazia.",
            "Removing the only node leaves the list empty."
        )
    }),
    Rule::new("remover-inicio", || {
        message!(
            "Ao remover o primeiro nó, o segundo vira o primeiro e se liga ao último.",
            "When the first node is removed, the second becomes the first and is linked to the last."
        )
    }),
    Rule::new("remover-fim", || {
        message!(
            "Ao remover o último nó, o penúltimo se liga ao primeiro.",
            "When the last node is removed, the one before it is linked to the first."
        )
    }),
    Rule::new("remover-meio", || {
        message!(
            "Ao remover um nó do meio, os dois vizinhos dele se ligam.",
            "When a node in the middle is removed, its two neighbors are linked."
        )
    }),
];

const LONG: Rule = Rule::new("lista-longa", || {
    message!(
        "Tudo isso também vale com 10 elementos ou mais: a lista não tem tamanho máximo.",
        "All of this also holds with 10 elements or more: the list has no greatest size."
    )
});

/// From this size on, a mistake that short lists did not show is blamed on the size.
const LONG_LIST: usize = 10;
/// Up to this length, every possible script is a case.
const EXHAUSTIVE_LENGTH: usize = 4;

#[derive(Clone, Default)]
struct List(Option<CircularList<i32>>);

impl Model for List {
    /// A position past the end becomes the last, so that a script still works with a command dropped.
    fn step(&mut self, command: &str) -> Option<Step> {
        let up_to =
            |word: &str, last: usize| word.parse().ok().map(|it| last.min(it)).filter(|&it| it > 0);
        let (command, rule) = match (&words(command)[..], &mut self.0) {
            (["nova"], list) => {
                *list = Some(CircularList::new());
                (command.to_owned(), NEW)
            }
            (["inserir", position, value], Some(list)) => {
                let (position, number) = (up_to(position, list.len() + 1)?, value.parse().ok()?);
                match list.handle_at(position - 1) {
                    Some(next) => list.insert_before(next, number).ok()?,
                    None => list.push_back(number),
                };
                (format!("inserir {position} {value}"), INSERT[place(position, list.len())])
            }
            (["remover", position], Some(list)) => {
                let position = up_to(position, list.len())?;
                let rule = REMOVE[place(position, list.len())];
                list.remove(list.handle_at(position - 1)?)?;
                (format!("remover {position}"), rule)
            }
            _ => return None,
        };
        let values = Vec::from_iter(self.0.iter().flatten().copied());
        let needs = if values.len() < LONG_LIST { vec![rule] } else { vec![rule, LONG] };
        let rule = needs[needs.len() - 1];
        Some(Step::new(&command, ring::answer(&values), needs, move |got, _| {
            let (sentence, drawing) = ring::fault(&values, got)?;
            Some(Mistake { rule, sentence, drawing })
        }))
    }
}

/// Whether a node is the only one, the first, the last, or in the middle.
fn place(position: usize, len: usize) -> usize {
    [len == 1, position == 1, position == len].iter().position(|&is| is).unwrap_or(3)
}

fn cases(chance: &mut Chance) -> Vec<Script> {
    let mut cases = vec![(vec!["nova".to_owned()], 0)];
    let mut longest = 0..1;
    for count in 1..=EXHAUSTIVE_LENGTH {
        for index in longest.clone() {
            let (script, len) = cases[index].clone();
            let inserts = (1..=len + 1).map(|it| (format!("inserir {it} {}", 10 * count), len + 1));
            let removals = (1..=len).map(|it| (format!("remover {it}"), len - 1));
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
        cases.push(starting_anew(inserts.chain([3, 2, 1].map(|it| format!("remover {it}")))));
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
        let last = len + usize::from(is_insert);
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

/// The plainest values are 10, 20, 30 and so on, which no one takes for positions.
fn simpler(script: &[String]) -> Vec<Script> {
    let lines_of =
        |count| (0..script.len()).filter(move |&line| words(&script[line]).len() >= count);
    let plain = lines_of(3).zip((10..).step_by(10));
    let odd =
        Vec::from_iter(plain.filter(|&(line, value)| words(&script[line])[2] != value.to_string()));
    let moved = Vec::from_iter(lines_of(2).filter(|&line| words(&script[line])[1] != "1"));

    let renumbered = spans(0..odd.len()).into_iter().map(|span| {
        odd[span].iter().fold(script.to_vec(), |it, &(line, value)| with_word(&it, line, 2, value))
    });
    // The last position is often the one that matters, so it is lowered on its own.
    let at_front = spans(0..moved.len().saturating_sub(1)).into_iter().map(|span| {
        moved[span].iter().fold(script.to_vec(), |it, &line| with_word(&it, line, 1, 1))
    });
    let positions = moved.iter().rev().flat_map(|&line| lowered(script, line, 1, 1));
    let values = odd.iter().flat_map(|&(line, _)| lowered(script, line, 2, 0));
    renumbered.chain(at_front).chain(positions).chain(values).collect()
}
