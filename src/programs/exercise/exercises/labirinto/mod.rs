//! The generator of Pac-Man's mazes.

use fliperama::maze::{Fault, FaultKind as Kind, Maze, Requirements};
use fliperama::words::{Explain, Message};

use crate::programs::exercise::answers::shortened;
use crate::programs::exercise::edits::lowered;
use crate::programs::exercise::model::{
    self, Answer, Chance, Exercise, Mistake, Model, Rule, Script, Step, kit, words,
};

const SIDE: usize = 40;

pub const EXERCISE: Exercise = Exercise {
    name: "labirinto",
    statement: |lang| lang.pick(include_str!("pt.md"), include_str!("en.md")),
    example: &[],
    c: kit!("main.c", "labirinto.h", "labirinto.c"),
    java: kit!("Main.java", "Labirinto.java"),
    rules: &[FORM, SIZE, REACH, CHANCE, OUR_MAZE],
    lines_per_answer: SIDE,
    cases,
    follow: model::follow::<Seeds>,
    simpler: |script| (0..script.len()).flat_map(|line| lowered(script, line, 1, 1)).collect(),
};

const FORM: Rule = Rule::new("formato", || {
    message!(
        "Toda semente dá um labirinto, só com os símbolos combinados, um Pac-Man e alguma fruta.",
        "Every seed gives a maze, with only the agreed symbols, one Pac-Man and some fruit."
    )
});
const SIZE: Rule = Rule::new("tamanho", || {
    message!(
        "O labirinto tem 40 linhas de 40 caracteres, contando a borda.",
        "The maze has 40 lines of 40 characters, the border included."
    )
});
const REACH: Rule = Rule::new("alcance", || {
    message!("O Pac-Man consegue chegar a todas as frutas.", "Pac-Man can reach every fruit.")
});
const CHANCE: Rule = Rule::new("sorteio", || {
    message!(
        "Sementes diferentes dão labirintos diferentes.",
        "Different seeds give different mazes."
    )
});
const OUR_MAZE: Rule = Rule::new("decisao-completo", || {
    message!(
        "Há uma fruta especial e um monstro que chega ao Pac-Man. Toda abertura na borda é um túnel, com outra do lado oposto.",
        "There is a special fruit, and a monster that can reach Pac-Man. Every opening in the border is a tunnel, with another opposite it."
    )
});

/// The seeds asked for so far.
#[derive(Clone, Default)]
struct Seeds(Vec<u32>);

impl Model for Seeds {
    fn step(&mut self, command: &str) -> Option<Step> {
        let ["labirinto", seed] = words(command)[..] else { return None };
        let seed = seed.parse().ok().filter(|seed| !self.0.contains(seed))?;
        let earlier = self.0.clone();
        self.0.push(seed);
        Some(Step {
            command: command.into(),
            expected: Maze::generate(SIDE, SIDE, seed.into()).ok()?.to_string(),
            needs: vec![FORM],
            also: vec![SIZE, REACH, CHANCE, OUR_MAZE],
            judge: Box::new(move |answer| mistakes(answer, &earlier)),
        })
    }
}

fn mistakes(answer: &Answer, seeds: &[u32]) -> Vec<Mistake> {
    let faults =
        answer.symbols.check(answer.text, Requirements::Assignment).err().unwrap_or_default();
    let mistake = |rule, sentence, faults: &[&Fault]| Mistake {
        rule,
        sentence,
        drawing: Some(Message::new(|_| draw(answer.text, faults))),
    };
    let of_rule = |rule| {
        let faults = Vec::from_iter(faults.iter().filter(|fault| rule_of(fault.kind()) == rule));
        let first = faults.first()?;
        Some(mistake(rule, Message::new(|lang| first.explain(lang)), &faults))
    };
    // The checker forgives a row whose wall is too long, which files often have.
    let long = answer.text.lines().map(|row| row.trim().chars().count()).position(|it| it > SIDE);
    let long = long.map(|index| index + 1).map(|row| {
        let sentence = message!(
            "a linha {row} passa de {SIDE} caracteres",
            "line {row} has over {SIDE} characters"
        );
        mistake(SIZE, sentence, &[])
    });
    let mut earlier = answer.earlier.iter().rev().zip(seeds.iter().rev());
    let twin = earlier.rfind(|(maze, _)| *maze == answer.text).map(|(_, seed)| {
        let sentence = message!(
            "o labirinto é igual ao da semente {seed}",
            "the maze is the same as that of seed {seed}"
        );
        mistake(CHANCE, sentence, &[])
    });
    [of_rule(FORM), of_rule(SIZE).or(long), of_rule(REACH), twin, of_rule(OUR_MAZE)]
        .into_iter()
        .flatten()
        .collect()
}

fn rule_of(fault: Kind) -> Rule {
    match fault {
        Kind::WrongSize(..) | Kind::ShortRow(_) | Kind::LongRow(_) => SIZE,
        Kind::TooManyRows | Kind::TooManyColumns => SIZE,
        Kind::UnreachableFruit => REACH,
        Kind::NoSpecialFruit | Kind::NoMonster | Kind::MonstersWalledOff | Kind::BorderGap => {
            OUR_MAZE
        }
        _ => FORM,
    }
}

/// The maze with numbered lines. An `X` covers each fruit out of reach, and an arrow points at the
/// line of any fault.
fn draw(maze: &str, faults: &[&Fault]) -> String {
    let rows = (1..).zip(maze.lines()).take(2 * SIDE).map(|(number, row)| {
        let here = Vec::from_iter(faults.iter().filter(|fault| fault.line() == Some(number)));
        let is_lost = |column| {
            here.iter().any(|it| it.kind() == Kind::UnreachableFruit && it.column() == Some(column))
        };
        let row = (1..)
            .zip(shortened(row, 2 * SIDE).chars())
            .map(|(column, c)| if is_lost(column) { 'X' } else { c })
            .collect::<String>();
        format!("{number:>2} {row}{}", if here.is_empty() { "" } else { " <-" })
    });
    Vec::from_iter(rows).join("\n")
}

fn cases(chance: &mut Chance) -> Vec<Script> {
    let seeds = (1..=30).chain((0..20).map(|_| chance.between(100, 1_000_000)));
    vec![seeds.map(|seed| format!("labirinto {seed}")).collect()]
}
