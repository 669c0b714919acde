//! The circular doubly linked list.

mod cases;
mod ring;

use fliperama::list::CircularList;

use crate::programs::exercise::model::{
    self, CKit, Check, Exercise, JavaKit, Mistake, Model, Step, kit_file, words,
};

pub const EXERCISE: Exercise = Exercise {
    name: "lista",
    statement: |lang| lang.pick(include_str!("pt.md"), include_str!("en.md")),
    example: &["nova", "inserir 1 10", "inserir 2 30", "inserir 2 20", "remover 1"],
    c: CKit {
        driver: kit_file!("main.c"),
        header: kit_file!("lista.h"),
        own: kit_file!("lista.c"),
    },
    java: JavaKit { driver: kit_file!("Main.java"), own: kit_file!("Lista.java") },
    checks: &[
        NEW,
        INSERT_ONLY,
        INSERT_FIRST,
        INSERT_LAST,
        INSERT_MIDDLE,
        REMOVE_ONLY,
        REMOVE_FIRST,
        REMOVE_LAST,
        REMOVE_MIDDLE,
        LONG,
    ],
    lines_per_answer: 1,
    is_empty_answer: |answer| answer == "vazia",
    cases: cases::cases,
    follow: model::follow::<List>,
    simpler: cases::simpler,
};

const NEW: Check = Check::new("nova", || {
    message!(
        "Uma lista nova é vazia, e não guarda nada da anterior.",
        "A new list is empty, and keeps nothing of the one before."
    )
});
const INSERT_ONLY: Check = Check::new("inserir-vazia", || {
    message!(
        "O nó que entra em uma lista vazia é o seu próprio próximo e o seu próprio anterior.",
        "The node that enters an empty list is its own next and its own previous."
    )
})
.depends_on(&[NEW]);
const INSERT_FIRST: Check = Check::new("inserir-inicio", || {
    message!(
        "O nó inserido na posição 1 vira o primeiro, e fica entre o último e o antigo primeiro.",
        "A node inserted at position 1 becomes the first, between the last and the old first."
    )
})
.depends_on(&[INSERT_ONLY]);
const INSERT_LAST: Check = Check::new("inserir-fim", || {
    message!(
        "O nó inserido depois do último fica entre ele e o primeiro, que não muda.",
        "A node inserted after the last goes between it and the first, which stays the first."
    )
})
.depends_on(&[INSERT_ONLY]);
const INSERT_MIDDLE: Check = Check::new("inserir-meio", || {
    message!(
        "O nó inserido no meio fica na posição pedida, ligado aos dois vizinhos.",
        "A node inserted in the middle is at the position asked for, linked to both neighbors."
    )
})
.depends_on(&[INSERT_ONLY]);
const REMOVE_ONLY: Check = Check::new("remover-unico", || {
    message!(
        "Remover o único nó deixa a lista vazia.",
        "Removing the only node leaves the list empty."
    )
})
.depends_on(&[INSERT_ONLY]);
const REMOVE_FIRST: Check = Check::new("remover-inicio", || {
    message!(
        "Ao remover o primeiro nó, o segundo vira o primeiro e se liga ao último.",
        "When the first node is removed, the second becomes the first and is linked to the last."
    )
})
.depends_on(&[INSERT_ONLY]);
const REMOVE_LAST: Check = Check::new("remover-fim", || {
    message!(
        "Ao remover o último nó, o penúltimo se liga ao primeiro.",
        "When the last node is removed, the one before it is linked to the first."
    )
})
.depends_on(&[INSERT_ONLY]);
const REMOVE_MIDDLE: Check = Check::new("remover-meio", || {
    message!(
        "Ao remover um nó do meio, os dois vizinhos dele se ligam.",
        "When a node in the middle is removed, its two neighbors are linked."
    )
})
.depends_on(&[INSERT_ONLY]);

const LONG: Check = Check::new("lista-longa", || {
    message!(
        "Tudo isso também vale com 10 elementos ou mais: a lista não tem tamanho máximo.",
        "All of this also holds with 10 elements or more: the list has no greatest size."
    )
})
.depends_on(&[INSERT_ONLY]);

/// From this size on, a mistake that short lists did not show is blamed on the size.
const LONG_LIST: usize = 10;

#[derive(Clone, Default)]
struct List(Option<CircularList<i32>>);

impl Model for List {
    /// A position past the end becomes the last, so that a script still works with a command dropped.
    fn step(&mut self, command: &str) -> Option<Step> {
        let up_to = |word: &str, last: usize| {
            Some(last.min(word.parse().ok()?)).filter(|&position| position > 0)
        };
        match (&words(command)[..], &mut self.0) {
            (["nova"], list) => {
                let list = list.insert(CircularList::new());
                Some(Step { is_continuation: false, ..step(command, list, NEW) })
            }
            (["inserir", position, value], Some(list)) => {
                let position = up_to(position, list.len() + 1)?;
                let value = value.parse().ok()?;
                match list.handle_at(position - 1) {
                    Some(next) => list.insert_before(next, value).ok()?,
                    None => list.push_back(value),
                };
                let check = match Place::of(position, list.len()) {
                    Place::Only => INSERT_ONLY,
                    Place::First => INSERT_FIRST,
                    Place::Last => INSERT_LAST,
                    Place::Middle => INSERT_MIDDLE,
                };
                let mut step = step(&format!("inserir {position} {value}"), list, check);
                // A long list is proved only when it also shrinks.
                step.proves.retain(|&check| check != LONG);
                Some(step)
            }
            (["remover", position], Some(list)) => {
                let position = up_to(position, list.len())?;
                let check = match Place::of(position, list.len()) {
                    Place::Only => REMOVE_ONLY,
                    Place::First => REMOVE_FIRST,
                    Place::Last => REMOVE_LAST,
                    Place::Middle => REMOVE_MIDDLE,
                };
                list.remove(list.handle_at(position - 1)?)?;
                Some(Step {
                    may_hide_damage: true,
                    ..step(&format!("remover {position}"), list, check)
                })
            }
            _ => None,
        }
    }
}

/// `list` is as it must be after the command.
fn step(command: &str, list: &CircularList<i32>, check: Check) -> Step {
    let values = Vec::from_iter(list.iter().copied());
    let tests = if values.len() < LONG_LIST { check } else { LONG };
    let step = Step::new(command, &ring::answer(&values), tests, move |got| {
        let (sentence, drawing) = ring::fault(&values, got)?;
        Some(Mistake { drawing, ..Mistake::new(tests, sentence) })
    });
    Step { relies_on: vec![check], is_continuation: true, ..step }
}

enum Place {
    Only,
    First,
    Last,
    Middle,
}

impl Place {
    fn of(position: usize, len: usize) -> Self {
        match position {
            1 if len == 1 => Self::Only,
            1 => Self::First,
            _ if position == len => Self::Last,
            _ => Self::Middle,
        }
    }
}
