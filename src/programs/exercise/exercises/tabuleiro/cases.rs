//! The positions and the moves that are asked about.

use fliperama::board_game::{Player, Square};

use super::{Board, WAYS};
use crate::programs::exercise::chance::Chance;
use crate::programs::exercise::edits::{lowered, spans, with_word};
use crate::programs::exercise::model::{Model, Script, words};

/// More plays than any case uses.
const ENDLESS: usize = 100;

/// The squares, the plays, the pieces, and the commands: a die with `h` or `a`, or `v` for `vencedor`.
const FIXED: [(&str, usize, &str, &str); 52] = [
    ("..........", ENDLESS, "1 1", "1h"),
    ("..........", ENDLESS, "5 1", "1a"),
    ("..........", ENDLESS, "1 1", "6h 3h 4h 1a"),
    ("..........", ENDLESS, "1 1", "1a 6a"),
    ("..........", ENDLESS, "1 1 1 1", "1h 3h 5h 3a 2a 5h"),
    ("............", ENDLESS, "1 1 1", "1h 3h 5h 6h"),
    (".b........", ENDLESS, "1 6", "1h"),
    (".a........", ENDLESS, "1 6", "1h"),
    (".B........", ENDLESS, "1 6", "1h 1h 2h 3h 1h"),
    (".B....A...", ENDLESS, "1 6", "1h 1h 2h 2h"),
    ("....A.........", ENDLESS, "1 4 8", "1h 1h 1h 5a 2h 2a 2h"),
    // Rule 6, and where it does not apply.
    (".aA.......", ENDLESS, "1 6", "1h"),
    (".Aa.......", ENDLESS, "1 6", "2h"),
    (".aa.......", ENDLESS, "1 6", "1h"),
    ("..A.......", ENDLESS, "1 6", "1h"),
    (".aB.......", ENDLESS, "1 6", "1h"),
    ("Aa........", ENDLESS, "3 6", "1a"),
    ("........aA", ENDLESS, "8 6", "1h 1h 3h"),
    (".AaA......", ENDLESS, "1 6", "2h"),
    ("A........a", ENDLESS, "9 6", "1h"),
    ("a........A", ENDLESS, "2 6", "1a"),
    // Rule 7, and where it does not apply.
    (".aBA.......", ENDLESS, "1 7", "1h"),
    (".ABa.......", ENDLESS, "5 7", "1a"),
    ("A........aB", ENDLESS, "9 6", "1h"),
    (".aBBA......", ENDLESS, "1 8", "1h"),
    (".abA.......", ENDLESS, "1 7", "1h"),
    (".aBa.......", ENDLESS, "1 7", "1h"),
    (".aBC.......", ENDLESS, "1 7 9", "1h"),
    ("..BA.......", ENDLESS, "1 7", "1h"),
    (".aBA......", ENDLESS, "1 3", "1h"),
    ("BA.......a", ENDLESS, "9 6", "1h"),
    (".BaB......", ENDLESS, "1 7", "2h"),
    ("ABaBA.......", ENDLESS, "4 8", "1a"),
    (".A........", ENDLESS, "1 6", "1h 1h 2h"),
    ("..........", ENDLESS, "1 2", "1h"),
    // Rule 8.
    ("..........", 3, "1 1", "1h 3h"),
    ("..........", 1, "1 1", "1h 3h"),
    ("............", 2, "1 1 1", "1h 3h 5h 6h 6h 6h"),
    ("BBBB.b.A..", ENDLESS, "1 5", "2a 1h"),
    ("BBBBB.b....", ENDLESS, "8 6", "1h"),
    (".BBBBB.b...", ENDLESS, "1 7", "1h 1h"),
    ("BBBBb..a..", ENDLESS, "9 6", "1a 1a"),
    ("BBBBB.b.A..", ENDLESS, "11 6", "1h 1h"),
    ("BBB.b..A...", ENDLESS, "9 4", "1h 1h"),
    ("CCCCCCCc.b.a.AA.B.", ENDLESS, "13 11 9", "1a 1a 1a"),
    ("A.A.B.bbb.", ENDLESS, "1 1", "v"),
    ("A.B.B.aaa.", ENDLESS, "1 1", "v"),
    ("A.B.a.b.b.", ENDLESS, "1 1", "v"),
    ("A.A.BB.a..", ENDLESS, "1 1", "v"),
    ("A.A.BB....", ENDLESS, "1 1", "v"),
    ("AA.B.B....", ENDLESS, "1 1", "v"),
    ("A..B.B...A", ENDLESS, "1 1", "v"),
];

fn position(squares: &str, plays: usize, pieces: &str) -> String {
    format!("tabuleiro {squares} jogadas {plays} pecas {pieces}")
}

pub fn cases(chance: &mut Chance) -> Vec<Script> {
    let command = |word: &str| match word.split_at(1) {
        (die, "h") => format!("jogar {die} {}", WAYS[0]),
        (die, "a") => format!("jogar {die} {}", WAYS[1]),
        _ => "vencedor".into(),
    };
    let mut cases = Vec::from_iter(FIXED.map(|(squares, plays, pieces, commands)| {
        let commands = words(commands).into_iter().map(command);
        Script::from_iter(std::iter::once(position(squares, plays, pieces)).chain(commands))
    }));
    // Whole games, crowded boards, long boards, and boards on which the players are nearly level.
    for (count, len, filling, moves) in
        [(4, 12, "", 45), (70, 13, "aAaA", 8), (8, 33, "aaAAaaAA", 12), (40, 12, "AA", 0)]
    {
        cases.extend((0..count).map(|_| random(chance, len, filling, moves)));
    }
    cases
}

/// Each player gets the squares of `filling`, and perhaps a mark, for as long as there is room.
fn random(chance: &mut Chance, len: usize, filling: &str, moves: usize) -> Script {
    let players = chance.pick(&[2, 2, 3, 4]);
    let len = len + chance.between(0, 4) - 2;
    let mut squares = Vec::new();
    for letter in filling.bytes().chain(chance.pick(&[None, None, Some(b'a')])) {
        squares.extend((0..players).map(|player| char::from(letter + player)));
    }
    squares.truncate(squares.len().saturating_sub(chance.between(0, 1)).min(len - 3));
    squares.resize(len, '.');
    chance.shuffle(&mut squares);
    let pieces = Vec::from_iter((0..players).map(|_| chance.between(1, len).to_string())).join(" ");
    let mut script = vec![position(&String::from_iter(squares), ENDLESS, &pieces)];
    script.extend(
        (0..moves).map(|_| format!("jogar {} {}", chance.between(1, 6), chance.pick(&WAYS))),
    );
    script.push("vencedor".into());
    script
}

pub fn simpler(script: &[String]) -> Vec<Script> {
    let first = words(&script[0]);
    if first[0] != "tabuleiro" {
        return Vec::new();
    }
    let squares = first[1];
    let pieces = &first[5..];
    let with_first = |line| [&[line], &script[1..]].concat();

    let later = (2..=script.len()).rev().filter_map(|start| starting_at(script, start));
    let last_player = Player::new(pieces.len()).map_or('.', Player::letter);
    let fewer_players = squares.replace([last_player, last_player.to_ascii_lowercase()], ".");
    let fewer_players =
        with_word(&with_first(first[..first.len() - 1].join(" ")), 0, 1, fewer_players);
    let cut = spans(0..squares.len()).into_iter().map(|span| {
        let moved = |piece: &&str| {
            let number: usize = piece.parse().unwrap_or(1);
            (number - number.saturating_sub(span.start + 1).min(span.len())).to_string()
        };
        let pieces = Vec::from_iter(pieces.iter().map(moved)).join(" ");
        let squares = [&squares[..span.start], &squares[span.end..]].concat();
        with_first(position(&squares, first[3].parse().unwrap_or(ENDLESS), &pieces))
    });
    let freed = spans(0..squares.len()).into_iter().map(|span| {
        let mut squares = squares.to_owned();
        squares.replace_range(span.clone(), &".".repeat(span.len()));
        with_word(script, 0, 1, squares)
    });
    let dice = (1..script.len()).flat_map(|line| lowered(script, line, 1, 1));
    let pieces = (5..first.len()).flat_map(|word| lowered(script, 0, word, 1));
    later.chain([fewer_players]).chain(cut).chain(freed).chain(dice).chain(pieces).collect()
}

/// The script from one of its commands on, in the position reached by then. The players change
/// seats, since a position has player 1 to move.
fn starting_at(script: &[String], start: usize) -> Option<Script> {
    let mut board = Board::default();
    script[..start].iter().try_for_each(|command| board.step(command).map(drop))?;
    let game = board.game?;
    let mut setup = game.setup();
    let players = game.players().len();
    let first = setup.current_player?.index();
    let reseated = |player: Player| Player::new((player.index() + players - first) % players + 1);
    let squares = setup.squares.iter().filter_map(|&square| match square {
        Square::Free => Some(square),
        Square::Marked(player) => reseated(player).map(Square::Marked),
        Square::Owned(player) => reseated(player).map(Square::Owned),
    });
    let squares = String::from_iter(squares.map(|square| square.to_string()));
    setup.pieces.rotate_left(first);
    let pieces = Vec::from_iter(setup.pieces.iter().map(usize::to_string)).join(" ");
    Some([&[position(&squares, ENDLESS, &pieces)], &script[start..]].concat())
}
