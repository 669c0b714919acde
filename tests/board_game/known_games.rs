//! Short games whose ends are known, one for each rule and tie-break.

use fliperama::board_game::{Criterion, Ending, Game};

use crate::{board, config, pieces, ways};

/// The squares, players and rounds, the dice, the moves; then the board, the pieces, the winners.
pub struct Known(pub (usize, usize, u32), pub &'static str, pub &'static str, pub End);
type End = (&'static str, &'static [usize], &'static [usize]);

#[rustfmt::skip]
pub const GAMES: [(&str, Known); 14] = [
    ("conquest", Known((12, 2, 3), "535452", "aahaah",
        ("a....b.A.b..", &[8, 8], &[1]))),
    ("lost_turn", Known((10, 2, 4), "2334354", "hhhhaha",
        ("..Ab.a.ba.", &[9, 3], &[1]))),
    ("growth", Known((11, 2, 5), "626644151", "aaahaaahh",
        ("b...bAAA..ba", &[8, 6], &[1]))),
    ("double_growth", Known((12, 2, 39), "15213523152253", "hhhaaahaahhhha",
        ("aAAAAAb.b.b..b", &[4, 9], &[1]))),
    ("growth_at_the_seam", Known((14, 2, 5), "2111615144", "haahhahhha",
        ("BAa....a...baBB", &[2, 12], &[2]))),
    ("destruction", Known((10, 2, 7), "6162515112615", "hhhhhhhahahaa",
        (".BBb.aab.", &[2, 3], &[2]))),
    ("double_destruction", Known((12, 2, 25), "564452561545354245622215", "aahhhhhhaaaaahahhhhhaaha",
        ("b.bbAaBBBa", &[7, 3], &[2]))),
    ("growth_and_destruction", Known((11, 2, 39), "45333152636213", "aaahaaaahhahaa",
        ("baa.a.BBBB.", &[7, 8], &[2]))),
    ("displaced_piece", Known((10, 2, 10), "324543553355251", "hhhhhaaaahaahhh",
        ("aAAb.abab", &[2, 3], &[1]))),
    ("first_square_destroyed", Known((11, 2, 30), "156535244215311324", "hahhhhahahhhaaaaha",
        ("Aaa.bbaabA", &[10, 1], &[1]))),
    ("decisive_lead", Known((10, 3, 10), "5611441621", "hhhaaahhha",
        (".cb.AAAbcbc", &[5, 10, 11], &[1]))),
    ("tie_break_on_marks", Known((11, 2, 4), "44655652", "haaahaah",
        ("..baa..B.A.", &[10, 10], &[1]))),
    ("tie_break_on_links", Known((10, 2, 11), "234444261611655422", "aahaahahhhaahhhaha",
        (".baB..AAB", &[9, 9], &[1]))),
    ("shared_win", Known((12, 2, 3), "152121", "ahhhaa",
        (".a...Bb....A", &[12, 6], &[1, 2]))),
];

impl Known {
    pub fn named(name: &str) -> &'static Self {
        &GAMES.iter().find(|game| game.0 == name).unwrap().1
    }

    pub fn dice(&self) -> impl Iterator<Item = u8> {
        self.1.bytes().map(|digit| digit - b'0')
    }

    pub fn start(&self) -> Game {
        let (squares, players, rounds) = self.0;
        Game::new(config(squares, players, rounds).with_dice(self.dice()).unwrap(), 0)
    }

    fn played(&self) -> Game {
        let mut game = self.start();
        for way in ways(self.2) {
            game.roll().unwrap();
            game.move_piece(way).unwrap();
        }
        game
    }
}

#[test]
fn each_ends_as_known() {
    for (name, known) in &GAMES {
        let game = known.played();
        let winners: Vec<_> = game.outcome().expect(name).winners().map(|w| w.number()).collect();
        assert_eq!((&*board(&game), &*pieces(&game), &*winners), known.3, "{name}");
    }
}

#[test]
fn the_outcome_says_what_ended_and_what_decided() {
    for (name, ending, criterion) in [
        ("conquest", Ending::RoundsPlayed, Some(Criterion::Owned)),
        ("decisive_lead", Ending::DecisiveLead, Some(Criterion::Owned)),
        ("tie_break_on_marks", Ending::RoundsPlayed, Some(Criterion::Marked)),
        ("tie_break_on_links", Ending::RoundsPlayed, Some(Criterion::Links)),
        ("shared_win", Ending::RoundsPlayed, None),
    ] {
        let outcome = Known::named(name).played().outcome().unwrap();
        assert_eq!((outcome.ending(), outcome.decided_by()), (ending, criterion), "{name}");
    }
}
