//! The generator of Pac-Man's mazes.

use fliperama::maze::{Fault, FaultKind as Kind, Maze, Requirements};
use fliperama::words::{Explain, Message};

use crate::programs::exercise::answers::shortened;
use crate::programs::exercise::chance::Chance;
use crate::programs::exercise::edits::lowered;
use crate::programs::exercise::model::{
    self, Answer, CKit, Check, Exercise, JavaKit, Mistake, Model, Script, Step, kit_file, words,
};

const SIDE: usize = 40;

pub const EXERCISE: Exercise = Exercise {
    name: "labirinto",
    statement: |lang| lang.pick(include_str!("pt.md"), include_str!("en.md")),
    example: &[],
    c: CKit {
        driver: kit_file!("main.c"),
        header: kit_file!("labirinto.h"),
        own: kit_file!("labirinto.c"),
    },
    java: JavaKit { driver: kit_file!("Main.java"), own: kit_file!("Labirinto.java") },
    checks: &[FORM, SIZE, REACH, CHANCE, OUR_MAZE],
    lines_per_answer: SIDE,
    is_empty_answer: |answer| answer.chars().all(|c| c == '?' || c == '\n'),
    cases,
    follow: model::follow::<Mazes>,
    simpler: |script| (0..script.len()).flat_map(|line| lowered(script, line, 1, 1)).collect(),
};

const FORM: Check = Check::new("formato", || {
    message!(
        "Toda semente dá um labirinto, só com os símbolos combinados, um Pac-Man e alguma fruta.",
        "Every seed gives a maze, with only the agreed symbols, one Pac-Man and some fruit."
    )
});
const SIZE: Check = Check::new("tamanho", || {
    message!(
        "O labirinto tem 40 linhas de 40 caracteres, contando a borda.",
        "The maze has 40 lines of 40 characters, the border included."
    )
});
const REACH: Check = Check::new("alcance", || {
    message!("O Pac-Man consegue chegar a todas as frutas.", "Pac-Man can reach every fruit.")
});
const CHANCE: Check = Check::new("sorteio", || {
    message!(
        "Sementes diferentes dão labirintos diferentes.",
        "Different seeds give different mazes."
    )
});
const OUR_MAZE: Check = Check::ruling("decisao-completo", || {
    message!(
        "Há uma fruta especial e um monstro que chega ao Pac-Man. Toda abertura na borda é um túnel, com outra do lado oposto.",
        "There is a special fruit, and a monster that can reach Pac-Man. Every opening in the border is a tunnel, with another opposite it."
    )
});

/// The line that our driver puts before a maze if the student's own `srand` would have repeated the last.
const OWN_SEED: &str = "srand\n";

#[derive(Clone, Default)]
struct Mazes;

impl Model for Mazes {
    fn step(&mut self, command: &str) -> Option<Step> {
        let ["labirinto", seed] = words(command)[..] else { return None };
        let example = Maze::generate(SIDE, SIDE, seed.parse::<u32>().ok()?.into()).ok()?;
        let own_command = command.to_owned();
        let step = Step::with_judge(command, &example.to_string(), FORM, move |answer| {
            mistakes(answer, &own_command)
        });
        Some(Step { proves: EXERCISE.checks.into(), ..step })
    }
}

fn mistakes(answer: &Answer, command: &str) -> Vec<Mistake> {
    let maze = answer.text.trim_start_matches(OWN_SEED);
    let faults = answer.symbols.check(maze, Requirements::Assignment).err().unwrap_or_default();
    let mistake = |check, sentence, faults: &[&Fault]| Mistake {
        drawing: Some(Message::new(|_| draw(maze, faults))),
        is_isolated: check != FORM,
        ..Mistake::new(check, sentence)
    };
    let against = |check| {
        let faults = Vec::from_iter(faults.iter().filter(|fault| check_of(fault.kind()) == check));
        Some(mistake(check, faults.first()?.message(), &faults))
    };
    let repetition = repetition(answer, command).map(|sentence| mistake(CHANCE, sentence, &[]));
    [against(FORM), against(SIZE), against(REACH), repetition, against(OUR_MAZE)]
        .into_iter()
        .flatten()
        .collect()
}

/// Why the maze does not depend on its seed, if it does not.
fn repetition(answer: &Answer, command: &str) -> Option<Message> {
    let earlier = answer.earlier_steps.iter().zip(answer.earlier);
    let mut other_seeds = earlier.filter(|(step, _)| step.command != command);
    if answer.text.starts_with(OWN_SEED) && other_seeds.next().is_some() {
        return Some(message!(
            "o seu código chama `srand`, que desfaz a semente e repete o labirinto; main.c já fez essa chamada",
            "your code calls `srand`, which undoes the seed and repeats the maze; main.c has made that call already"
        ));
    }
    let (twin, _) = other_seeds.find(|(_, maze)| *maze == answer.text)?;
    let seed = words(&twin.command)[1];
    Some(message!(
        "o labirinto é igual ao da semente {seed}; sorteie com o gerador que o kit preparou, sem `srand` nem `new Random`",
        "the maze is the same as that of seed {seed}; draw from the generator that the kit has seeded, with no `srand` or `new Random`"
    ))
}

fn check_of(fault: Kind) -> Check {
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
            here.iter().any(|fault| {
                fault.kind() == Kind::UnreachableFruit && fault.column() == Some(column)
            })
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
    seeds.map(|seed| vec![format!("labirinto {seed}")]).collect()
}
