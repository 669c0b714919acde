//! Who would win if the game ended now.

use fliperama::board_game::{Criterion, Game, Player, Square, Standing};

use super::is_late;
use super::rules::{LINKS, MARKED, OUR_END, OUR_TIES, OWNED};
use super::view::{View, draw};
use crate::programs::exercise::answers::{is_near, quoted};
use crate::programs::exercise::model::{Check, Mistake, Step};

pub fn step(command: &str, game: &Game, inherited: &[Check]) -> Option<Step> {
    let mut last = game.setup();
    last.round = game.config().rounds();
    last.current_player = None;
    let outcome = Game::new(game.config().clone().with_setup(last).ok()?, 0).outcome()?;
    let winner = outcome.decided_by().and(outcome.winners().next());
    let (check, reason) = match outcome.decided_by() {
        Some(Criterion::Owned) => {
            (OWNED, message!("ele tem mais propriedades", "he has most properties"))
        }
        Some(Criterion::Marked) => (
            MARKED,
            message!(
                "ele empata em propriedades, e tem mais marcas",
                "he ties on properties, and has more marks"
            ),
        ),
        Some(Criterion::Links) => (
            LINKS,
            message!(
                "ele empata em propriedades e em marcas, e tem mais ligações",
                "he ties on properties and on marks, and has more links"
            ),
        ),
        None => (LINKS, message!("nada desempata", "nothing breaks the tie")),
    };
    let mut relies_on = inherited.to_vec();
    if is_late(game) {
        relies_on.push(OUR_END);
    }
    if winner.is_none() || other_readings(game).any(|other| other != winner) {
        relies_on.push(OUR_TIES);
    }

    let number = winner.map_or(0, Player::number);
    let view = View::of(game);
    let step = Step::new(command, &number.to_string(), check, move |answer| {
        let given = quoted(answer);
        let sentence = message!(
            "o vencedor é {given}, mas devia ser {number}: {reason}",
            "the winner is {given}, but should be {number}: {reason}",
            reason = reason
        );
        let mistake =
            || Mistake { drawing: Some(draw(None, &view, None)), ..Mistake::new(check, sentence) };
        (!is_near(answer, number as f64, 0.01)).then(mistake)
    });
    let proves = Vec::from_iter(winner.map(|_| check));
    Some(Step { relies_on, proves, is_continuation: true, ..step })
}

/// The winner if the "sum" of the marks adds their squares' numbers, or if the last and the first
/// square form no link, or both.
fn other_readings(game: &Game) -> impl Iterator<Item = Option<Player>> {
    [(true, false), (false, true), (true, true)].into_iter().map(|(adds_numbers, has_ends)| {
        let key = |standing: &Standing| {
            let marked = Square::Marked(standing.player());
            let owned = Some(&Square::Owned(standing.player()));
            let numbers = (1..)
                .zip(game.board())
                .filter(|(_, square)| **square == marked)
                .map(|(number, _)| number);
            let marks: usize = if adds_numbers { numbers.sum() } else { standing.marked() };
            let spans_ends = game.board().front() == owned && game.board().back() == owned;
            let links =
                if has_ends && spans_ends { standing.links() - 1 } else { standing.links() };
            (standing.owned(), marks, links)
        };
        let mut ranked = game.standings();
        ranked.sort_by_key(|standing| std::cmp::Reverse(key(standing)));
        (key(&ranked[0]) != key(&ranked[1])).then(|| ranked[0].player())
    })
}
