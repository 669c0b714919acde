//! The card of Vinte e Um.

use fliperama::vinte_um::{Carta, Naipe};

use crate::programs::exercise::answers::{is_same_text, quoted};
use crate::programs::exercise::chance::Chance;
use crate::programs::exercise::edits::lowered;
use crate::programs::exercise::model::{
    self, CKit, Check, Exercise, JavaKit, Mistake, Model, Script, Step, kit_file, words,
};

pub const EXERCISE: Exercise = Exercise {
    name: "carta",
    statement: |lang| lang.pick(include_str!("pt.md"), include_str!("en.md")),
    example: &["carta E 7", "carta X 7", "nome P 13", "extenso O 11"],
    c: CKit {
        driver: kit_file!("main.c"),
        header: kit_file!("carta.h"),
        own: kit_file!("carta.c"),
    },
    java: JavaKit { driver: kit_file!("Main.java"), own: kit_file!("Carta.java") },
    checks: &[VALID, BAD_NUMBER, BAD_SUIT, NAME, FACE_NAME, FULL_NAME, FULL_FACE_NAME, OUR_NAMES],
    lines_per_answer: 1,
    is_empty_answer: |answer| matches!(answer, "? 0" | "(vazio)"),
    cases,
    follow: model::follow::<Card>,
    simpler,
};

const VALID: Check = Check::new("consulta", || {
    message!(
        "Uma carta de qualquer dos quatro naipes, de 1 a 13, guarda o naipe e o número dados.",
        "A card of any of the four suits, from 1 to 13, keeps the suit and the number given."
    )
});
const BAD_NUMBER: Check = Check::new("numero-invalido", || {
    message!(
        "Com um número fora de 1 a 13, a carta vira o 2 de copas: mudam o número e o naipe.",
        "With a number outside 1 to 13, the card becomes the 2 of copas: both number and suit change."
    )
});
const BAD_SUIT: Check = Check::new("naipe-invalido", || {
    message!(
        "Com um naipe que não é P, O, C ou E, a carta vira o 2 de copas: mudam o naipe e o número.",
        "With a suit other than P, O, C or E, the card becomes the 2 of copas: both suit and number change."
    )
});
const NAME: Check = Check::new("nome", || {
    message!(
        "O nome de uma carta de 2 a 10 tem o número e a letra do naipe.",
        "The name of a card from 2 to 10 has its number and its suit's letter."
    )
})
.depends_on(&[VALID]);
const FACE_NAME: Check = Check::new("nome-figuras", || {
    message!(
        "No nome, 1, 11, 12 e 13 são A, J, Q e K.",
        "In a name, 1, 11, 12 and 13 are A, J, Q and K."
    )
})
.depends_on(&[VALID]);
const FULL_NAME: Check = Check::new("extenso", || {
    message!(
        "Por extenso, o número e o naipe vêm em palavras, como em Oito de Paus.",
        "In full, the number and the suit are words, as in Oito de Paus."
    )
})
.depends_on(&[VALID]);
const FULL_FACE_NAME: Check = Check::new("extenso-figuras", || {
    message!(
        "Por extenso, 1, 11, 12 e 13 são Ás, Valete, Dama (ou Rainha) e Rei.",
        "In full, 1, 11, 12 and 13 are Ás, Valete, Dama (or Rainha) and Rei."
    )
})
.depends_on(&[VALID]);
const OUR_NAMES: Check = Check::ruling("decisao-nomes", || {
    message!(
        "No nome, o número vem antes do naipe, sem nada entre eles. Por extenso, o 12 é Rainha.",
        "In a name the number comes before the suit, with nothing between. In full, 12 is Rainha."
    )
});

#[derive(Clone, Default)]
struct Card;

impl Model for Card {
    fn step(&mut self, command: &str) -> Option<Step> {
        let [question, suit, number] = words(command)[..] else { return None };
        let suit = suit.parse().ok()?;
        let number = number.parse().ok()?;
        let Question { check, expected, other_readings } =
            Question::about(Carta::new(suit, number), question)?;
        let tests = match Naipe::de_letra(suit) {
            None => BAD_SUIT,
            Some(suit) if Carta::try_new(suit, number).is_err() => BAD_NUMBER,
            Some(_) => check,
        };
        let proves = if other_readings.is_empty() { vec![tests] } else { vec![tests, OUR_NAMES] };
        let right = expected.clone();
        let step = Step::new(command, &expected, tests, move |got| {
            let is_open = other_readings.iter().any(|other| is_same_text(got, other));
            let shown = quoted(got);
            let wanted = quoted(&right);
            let sentence = message!(
                "a carta saiu como {shown}, mas devia ser {wanted}",
                "the card came out as {shown}, but should be {wanted}"
            );
            (!is_same_text(got, &right))
                .then(|| Mistake::new(if is_open { OUR_NAMES } else { tests }, sentence))
        });
        Some(Step { relies_on: vec![check], proves, ..step })
    }
}

struct Question {
    check: Check,
    expected: String,
    /// The answers that only our ruling refuses.
    other_readings: Vec<String>,
}

impl Question {
    fn about(card: Carta, question: &str) -> Option<Self> {
        let letter = card.naipe().letra();
        let symbol = card.simbolo();
        let is_face = symbol.parse::<u8>().is_err();
        Some(match question {
            "carta" => Self {
                check: VALID,
                expected: format!("{letter} {}", card.numero()),
                other_readings: Vec::new(),
            },
            "nome" => {
                let orders = |between| {
                    [format!("{symbol}{between}{letter}"), format!("{letter}{between}{symbol}")]
                };
                Self {
                    check: if is_face { FACE_NAME } else { NAME },
                    expected: card.nome(),
                    other_readings: ["", "-", "/", "de"].into_iter().flat_map(orders).collect(),
                }
            }
            "extenso" => {
                let name = card.nome_por_extenso();
                Self {
                    check: if is_face { FULL_FACE_NAME } else { FULL_NAME },
                    other_readings: Vec::from_iter(
                        name.contains("Rainha").then(|| name.replace("Rainha", "Dama")),
                    ),
                    expected: name,
                }
            }
            _ => return None,
        })
    }
}

/// A card that exists stays one, since any other is the matter of another check.
fn simpler(script: &[String]) -> Vec<Script> {
    let last = script.len() - 1;
    let exists = words(&script[last])[2]
        .parse()
        .is_ok_and(|number| Carta::try_new(Naipe::Paus, number).is_ok());
    lowered(script, last, 2, if exists { 1 } else { 0 })
}

fn cases(chance: &mut Chance) -> Vec<Script> {
    let valid = Vec::from_iter(Carta::todas().map(|card| (card.naipe().letra(), card.numero())));
    let mut invalid = Vec::new();
    for suit in Naipe::TODOS.map(Naipe::letra) {
        invalid.extend([0, 14, -1, chance.between(15, 999) as i32].map(|number| (suit, number)));
    }
    // Whether a small letter names a suit is open, so there is none.
    for suit in "XADQZ1*".chars() {
        invalid.extend([1, chance.between(3, 13) as i32, 14].map(|number| (suit, number)));
    }
    let ask = |question, cards: &[(char, i32)]| {
        Vec::from_iter(
            cards.iter().map(|(suit, number)| vec![format!("{question} {suit} {number}")]),
        )
    };
    let questions = ["carta", "nome", "extenso"].into_iter();
    questions
        .flat_map(|question| [ask(question, &valid), ask(question, &invalid)])
        .flatten()
        .collect()
}
