//! The hands that are asked about.

use fliperama::vinte_um::Carta;

use crate::programs::exercise::chance::Chance;
use crate::programs::exercise::edits::{lowered, with_word};
use crate::programs::exercise::exercises::money;
use crate::programs::exercise::model::{Script, words};

/// They sit on each side of every limit: 21 and 22, an ace that fits and one that does not.
const HANDS: [&str; 24] = [
    "2P",
    "10O",
    "2P 3O",
    "10P 10O",
    "10P 9E 2C",
    "10P 9E 3C",
    "JP",
    "QP",
    "KP",
    "KP QE JC",
    "AP",
    "AP 10E",
    "10P AE",
    "AE KP",
    "AO 10C",
    "AO KP",
    "KP AO",
    "AP AE",
    "AP AE AC",
    "AP AE 9C",
    "AP 5E 6C",
    "5E 6C AP",
    "7P 7E 7C",
    "6P 7E 8P",
];
const PLAYERS: [&str; 10] = [
    "9O",
    "10O 9C",
    "10O 10C",
    "10O 9C 3O",
    "AP 10E",
    "AE KP",
    "AO 10C",
    "6P 7E 8P",
    "AO 9C",
    "5O 6C 10C",
];
const OPPONENTS: [&str; 6] =
    ["2P 3E 4C", "10P 5E 4C", "10P 6E 4C", "10P 9E 2E", "10P 9E 3E", "AC 4P 5E"];

pub fn cases(chance: &mut Chance) -> Vec<Script> {
    let mut deck = Vec::from_iter(Carta::todas().map(Carta::nome));
    let mut deal = |chance: &mut Chance| {
        chance.shuffle(&mut deck);
        (deck[..chance.pick(&[1, 2, 2, 3, 3])].join(" "), deck[3..6].join(" "))
    };
    let random = Vec::from_iter((0..120).map(|_| deal(chance).0));
    let hands = || HANDS.into_iter().chain(random.iter().map(String::as_str));
    let mut commands = Vec::from_iter(hands().map(|hand| format!("pontos {hand}")));
    commands.extend(hands().take(60).map(|hand| format!("blackjack {hand}")));
    for bet in ["10", "2.50", "1.01"] {
        let against = |own| OPPONENTS.map(|other| format!("ganho {bet} {own} contra {other}"));
        // A centavo is for the rounding of a prize.
        let players = PLAYERS.into_iter().filter(|&own| bet != "1.01" || own == "AP 10E");
        commands.extend(players.flat_map(against));
    }
    for _ in 0..200 {
        let (own, other) = deal(chance);
        let bet = money::halves(chance.between(2, 400));
        commands.push(format!("ganho {bet} {own} contra {other}"));
    }
    let mut cases: Vec<Script> = commands.into_iter().map(|command| vec![command]).collect();
    for opponent in ["2P 3E 4C", "10P 9E 2E"] {
        let hands = [opponent, "10P 5E 4C"].map(|other| format!("ganho 10 10O 9C contra {other}"));
        cases.push(hands.into());
    }
    cases
}

/// A card fewer, a lower bet, or a lower card.
pub fn simpler(script: &[String]) -> Vec<Script> {
    let line = script.len() - 1;
    let cards = words(&script[line]).into_iter().enumerate();
    let cards =
        Vec::from_iter(cards.filter_map(|(word, name)| Some((word, name.parse::<Carta>().ok()?))));
    let fewer = cards.iter().map(|&(word, _)| with_word(script, line, word, ""));
    let fewer = fewer.map(|script| script.iter().map(|line| words(line).join(" ")).collect());
    let lower = cards.iter().flat_map(|&(word, card)| {
        (2..card.numero()).map(move |number| {
            with_word(script, line, word, Carta::new(card.naipe().letra(), number))
        })
    });
    fewer.chain(lowered(script, line, 1, 1)).chain(lower).collect()
}
