//! The card of Vinte e Um.

use fliperama::vinte_um::{Carta, Naipe};

use crate::programs::exercise::answers::{is_same_text, quoted};
use crate::programs::exercise::edits::lowered;
use crate::programs::exercise::model::{
    self, Chance, Exercise, Mistake, Model, Rule, Script, Step, kit, words,
};

pub const EXERCISE: Exercise = Exercise {
    name: "carta",
    statement: |lang| lang.pick(include_str!("pt.md"), include_str!("en.md")),
    example: &["carta E 7", "carta X 7", "nome P 13", "extenso O 11"],
    c: kit!("main.c", "carta.h", "carta.c"),
    java: kit!("Main.java", "Carta.java"),
    rules: &[VALID, BAD_NUMBER, BAD_SUIT, NAME[0], NAME[1], FULL_NAME[0], FULL_NAME[1], OUR_NAMES],
    lines_per_answer: 1,
    cases,
    follow: model::follow::<Card>,
    simpler: |script| lowered(script, script.len() - 1, 2, 0),
};

const VALID: Rule = Rule::new("consulta", || {
    message!(
        "Uma carta de qualquer dos quatro naipes, de 1 a 13, guarda o naipe e o número dados.",
        "A card of any of the four suits, from 1 to 13, keeps the suit and the number given."
    )
});
const BAD_NUMBER: Rule = Rule::new("numero-invalido", || {
    message!(
        "Com um número fora de 1 a 13, a carta vira o 2 de copas: mudam o número e o naipe.",
        "With a number outside 1 to 13, the card becomes the 2 of copas: both number and suit change."
    )
});
const BAD_SUIT: Rule = Rule::new("naipe-invalido", || {
    message!(
        "Com um naipe que não é P, O, C ou E, a carta vira o 2 de copas: mudam o naipe e o número.",
        "With a suit other than P, O, C or E, the card becomes the 2 of copas: both suit and number change."
    )
});
/// For the cards from 2 to 10, and for the others.
const NAME: [Rule; 2] = [
    Rule::new("nome", || {
        message!(
            "O nome de uma carta de 2 a 10 tem o número e a letra do naipe.",
            "The name of a card from 2 to 10 has its number and its suit's letter."
        )
    }),
    Rule::new("nome-figuras", || {
        message!(
            "No nome, 1, 11, 12 e 13 são A, J, Q e K.",
            "In a name, 1, 11, 12 and 13 are A, J, Q and K."
        )
    }),
];
const FULL_NAME: [Rule; 2] = [
    Rule::new("extenso", || {
        message!(
            "Por extenso, o número e o naipe vêm em palavras, como em Oito de Paus.",
            "In full, the number and the suit are words, as in Oito de Paus."
        )
    }),
    Rule::new("extenso-figuras", || {
        message!(
            "Por extenso, 1, 11, 12 e 13 são Ás, Valete, Dama (ou Rainha) e Rei.",
            "In full, 1, 11, 12 and 13 are Ás, Valete, Dama (or Rainha) and Rei."
        )
    }),
];
const OUR_NAMES: Rule = Rule::new("decisao-nomes", || {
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
        let (suit, number) = (suit.parse().ok()?, number.parse().ok()?);
        let card = Carta::new(suit, number);
        let (letter, symbol) = (card.naipe().letra(), card.simbolo());
        let invalid = Naipe::de_letra(suit)
            .map_or(Some(BAD_SUIT), |suit| Carta::try_new(suit, number).err().map(|_| BAD_NUMBER));
        let is_figure = usize::from(symbol.parse::<u8>().is_err());

        let (rule, expected, others) = match question {
            "carta" => (VALID, format!("{letter} {}", card.numero()), Vec::new()),
            "nome" => {
                let ways = ["", "-", "/", "de"].into_iter();
                let ways = ways.flat_map(|it| {
                    [format!("{symbol}{it}{letter}"), format!("{letter}{it}{symbol}")]
                });
                (NAME[is_figure], card.nome(), ways.collect())
            }
            "extenso" => {
                let name = card.nome_por_extenso();
                let dama = name.contains("Rainha").then(|| name.replace("Rainha", "Dama"));
                (FULL_NAME[is_figure], name, Vec::from_iter(dama))
            }
            _ => return None,
        };
        let needs = Vec::from_iter((question != "carta").then_some(rule));
        let (rule, also) =
            (invalid.unwrap_or(rule), Vec::from_iter(others.first().map(|_| OUR_NAMES)));
        let judge = move |got: &str, expected: &str| {
            let is_open = others.iter().any(|other| is_same_text(got, other));
            let (shown, wanted) = (quoted(got), quoted(expected));
            let sentence = message!(
                "a carta saiu como {shown}, mas devia ser {wanted}",
                "the card came out as {shown}, but should be {wanted}"
            );
            let rule = if is_open { OUR_NAMES } else { rule };
            (!is_same_text(got, expected)).then(|| Mistake::new(rule, sentence))
        };
        Some(Step { also, ..Step::new(command, expected, [needs, vec![rule]].concat(), judge) })
    }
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
    questions.flat_map(|it| [ask(it, &valid), ask(it, &invalid)]).flatten().collect()
}
