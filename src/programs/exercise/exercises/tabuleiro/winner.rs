//! Who would win if the game ended now.

use fliperama::board_game::{Criterion, Game, Player, Square, Standing};

use super::is_late;
use super::rules::{LINKS, MARKED, OUR_END, OUR_TIES, OWNED};
use super::view::{View, draw};
use crate::programs::exercise::answers::{is_near, quoted};
use crate::programs::exercise::model::{Mistake, Rule, Step};

pub fn step(command: &str, game: &Game, lasting: &[Rule]) -> Option<Step> {
    let mut last = game.setup();
    (last.round, last.current_player) = (game.config().rounds(), None);
    let outcome = Game::new(game.config().clone().with_setup(last).ok()?, 0).outcome()?;
    let winner = outcome.decided_by().and(outcome.winners().next());
    let (criteria, reason): (&[Rule], _) = match outcome.decided_by() {
        Some(Criterion::Owned) => {
            (&[OWNED], message!("ele tem mais propriedades", "he has most properties"))
        }
        Some(Criterion::Marked) => (
            &[OWNED, MARKED],
            message!(
                "ele empata em propriedades, e tem mais marcas",
                "he ties on properties, and has more marks"
            ),
        ),
        Some(Criterion::Links) => (
            &[OWNED, MARKED, LINKS],
            message!(
                "ele empata em propriedades e em marcas, e tem mais ligações",
                "he ties on properties and on marks, and has more links"
            ),
        ),
        None => (&[OUR_TIES], message!("nada desempata", "nothing breaks the tie")),
    };
    let open = [(is_late(game), OUR_END), (other_readings(game).any(|it| it != winner), OUR_TIES)];
    let mut needs = [lasting, criteria].concat();
    needs.extend(open.into_iter().filter(|it| it.0).map(|it| it.1));

    let (rule, number, view) =
        (*criteria.last()?, winner.map_or(0, Player::number), View::of(game));
    Some(Step::new(command, number.to_string(), needs, move |answer, _| {
        let given = quoted(answer);
        let sentence = message!(
            "o vencedor é {given}, mas devia ser {number}: {reason}",
            "the winner is {given}, but should be {number}: {reason}",
            reason = reason
        );
        let drawing = Some(draw(None, &view, None));
        (!is_near(answer, number as f64, 0.01)).then_some(Mistake { rule, sentence, drawing })
    }))
}

/// The winner if the "sum" of the marks adds their squares' numbers, or if the last and the first
/// square form no link, or both.
fn other_readings(game: &Game) -> impl Iterator<Item = Option<Player>> {
    [(true, false), (false, true), (true, true)].into_iter().map(|(adds_numbers, has_ends)| {
        let key = |it: &Standing| {
            let (marked, owned) = (Square::Marked(it.player()), Some(&Square::Owned(it.player())));
            let numbers =
                (1..).zip(game.board()).filter(|(_, square)| **square == marked).map(|it| it.0);
            let spans_ends = game.board().front() == owned && game.board().back() == owned;
            let marks: usize = if adds_numbers { numbers.sum() } else { it.marked() };
            (it.owned(), marks, it.links() - usize::from(has_ends && spans_ends))
        };
        let mut ranked = game.standings();
        ranked.sort_by_key(|it| std::cmp::Reverse(key(it)));
        (key(&ranked[0]) != key(&ranked[1])).then(|| ranked[0].player())
    })
}
