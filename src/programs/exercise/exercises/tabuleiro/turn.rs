//! Which rules a move needs, and which of them a wrong answer breaks.

use fliperama::board_game::{Change, Config, Direction, Effect, Ending, Game, Report, Square};
use fliperama::words::{Explain, Message};

use super::is_late;
use super::rules::{
    CONQUER, DESTROY, FREE, GROW, LEAD, LOST_TURN, MARK, OUR_DESTRUCTION, OUR_END, OUR_GROWTH,
    OUR_LANDING, PLAYS, TURNS, WAYS,
};
use super::view::{View, draw};
use crate::programs::exercise::model::{Mistake, Rule, Step};

pub struct Turn {
    pub before: Game,
    pub report: Report,
    pub after: Game,
}

impl Turn {
    pub fn step(self, command: &str, lasting: &[Rule]) -> Step {
        let needs = [lasting, &self.on_board(), &self.at_end(), &self.rulings()].concat();
        let order = if needs.contains(&LOST_TURN) { LOST_TURN } else { TURNS };
        let also = [(self.has_destroyed(), OUR_DESTRUCTION), (is_late(&self.after), OUR_END)];
        let also = also.into_iter().filter(|it| it.0).map(|it| it.1).collect();
        let step = Step::new(command, View::of(&self.after).answer(), needs, move |answer, _| {
            let (expected, got) =
                (View::of(&self.after), View::read(answer, self.after.players().len()));
            let (rule, sentence) = match &got {
                Ok(got) => self.fault(got, &expected, order)?,
                Err(sentence) => (self.main_rule(), sentence.clone()),
            };
            let drawing = draw(Some(&View::of(&self.before)), &expected, got.as_ref().ok());
            Some(Mistake { rule, sentence, drawing: Some(drawing) })
        });
        Step { also, ..step }
    }

    fn way(&self) -> Rule {
        WAYS[usize::from(self.report.direction() == Direction::Anticlockwise)]
    }

    fn effect(&self) -> Rule {
        match self.report.landing().effect() {
            Effect::Marked => MARK,
            Effect::Freed(_) => FREE,
            Effect::Conquered => CONQUER,
            Effect::TurnLost(_) => LOST_TURN,
            Effect::Nothing => OUR_LANDING,
        }
    }

    fn main_rule(&self) -> Rule {
        match self.report.landing().changes().last() {
            Some(Change::Grown { .. }) => GROW,
            Some(Change::Destroyed { .. }) => DESTROY,
            None => self.effect(),
        }
    }

    fn has_destroyed(&self) -> bool {
        self.report.landing().changes().any(|change| matches!(change, Change::Destroyed { .. }))
    }

    /// The squares on each side of the landing, before it.
    fn neighbors(&self) -> [Square; 2] {
        let (squares, number) = (self.before.setup().squares, self.report.landing().square());
        [number, number + squares.len() - 2].map(|index| squares[index % squares.len()])
    }

    /// Beside a square that is not free, a move also shows that rule 6 or 7 does not apply.
    fn on_board(&self) -> Vec<Rule> {
        let holders = self.neighbors().into_iter().filter_map(Square::holder);
        let beside = holders
            .flat_map(|it| [CONQUER, if it == self.report.player() { GROW } else { DESTROY }]);
        // Once the first move has marked a square, a crash in such a move comes from the walk.
        let has_wrapped =
            self.before.piece(self.report.player()) > Some(self.report.landing().square());
        let is_new_walk = self.way() == WAYS[1] || has_wrapped;
        let last = if self.effect() == MARK && is_new_walk { self.way() } else { self.main_rule() };
        beside.chain([self.way(), self.effect(), last]).collect()
    }

    fn at_end(&self) -> Vec<Rule> {
        let rule = |ending| if ending == Ending::DecisiveLead { LEAD } else { PLAYS };
        Vec::from_iter(self.report.ending().map(rule))
    }

    /// The open points on which the answer depends.
    fn rulings(&self) -> Vec<Rule> {
        let (landing, mover) = (self.report.landing(), self.report.player());
        let (square, len) = (landing.square(), self.before.board().len());
        let is_shared =
            self.before.players().any(|it| it != mover && self.before.piece(it) == Some(square));
        let is_open_growth = landing.changes().count() == 2
            || landing.changes().any(
                |it| matches!(it, Change::Grown { neighbor } if neighbor.abs_diff(square) > 1),
            );
        let [one, other] = self.neighbors();
        let is_trapped = landing.effect() == Effect::Conquered
            && one == other
            && matches!(one, Square::Owned(owner) if owner != mover);
        let is_open_destruction = is_trapped
            || self.report.displaced().next().is_some()
            || landing.changes().any(|it| matches!(it, Change::Destroyed { square: 1, .. }))
            || self.has_destroyed() && len <= *Config::SQUARES.start();
        let open = [
            (is_shared, OUR_LANDING),
            (is_open_destruction, OUR_DESTRUCTION),
            (is_open_growth, OUR_GROWTH),
            (self.report.ending() == Some(Ending::DecisiveLead) && !self.is_plain_lead(), OUR_END),
        ];
        open.into_iter().filter(|it| it.0).map(|it| it.1).collect()
    }

    /// Whether the lead is decisive also for one who checks it once a round, or takes marks for free.
    fn is_plain_lead(&self) -> bool {
        let standings = self.after.standings();
        let unowned =
            self.after.board().iter().filter(|it| !matches!(it, Square::Owned(_))).count();
        self.after.players().last() == Some(self.report.player())
            && standings[0].owned() > standings[1].owned() + unowned
    }

    fn fault(&self, got: &View, expected: &View, order: Rule) -> Option<(Rule, Message)> {
        let (rule, sentence) =
            self.board_fault(got, expected).or_else(|| got.turn_fault(&self.after, order))?;
        let must_be_over = self.after.is_over() && got.turn.is_some();
        match (is_late(&self.after), must_be_over) {
            (true, true) => got.turn_fault(&self.after, order),
            (true, false) => Some((OUR_END, sentence)),
            _ => Some((rule, sentence)),
        }
    }

    fn board_fault(&self, got: &View, expected: &View) -> Option<(Rule, Message)> {
        let (mover, landing) = (self.report.player(), self.report.landing());
        let (found, before) = (got.squares.len(), self.before.board().len());
        let has_changed = landing.changes().next().is_some();
        if !has_changed
            && found == before
            && got.pieces[mover.index()] != expected.pieces[mover.index()]
        {
            return Some((self.way(), got.pieces_fault(expected)?));
        }
        let Some(sentence) = got.squares_fault(expected) else {
            let rule = if has_changed { self.main_rule() } else { self.way() };
            return Some((rule, got.pieces_fault(expected)?));
        };
        let square = landing.square();
        let (rule, cause) = match landing.changes().last() {
            _ if found == expected.squares.len() => return Some((self.main_rule(), sentence)),
            Some(Change::Grown { neighbor }) => (
                GROW,
                message!(
                    "conquistar a casa {square} cria uma casa entre ela e a {neighbor}",
                    "conquering square {square} adds one square between it and {neighbor}"
                ),
            ),
            Some(Change::Destroyed { square: trapped, .. }) => {
                // Rule 6 may be read as adding a square between those that the destruction joins.
                let letter = mover.letter() as u8;
                let mut refilled = View::of(&self.before).squares.into_bytes();
                (refilled[square - 1], refilled[trapped - 1]) = (letter, letter);
                let cause = message!(
                    "conquistar a casa {square} destrói a {trapped}, e não cria nenhuma",
                    "conquering square {square} destroys square {trapped}, and adds none"
                );
                let is_open = is_same_ring(got.squares.as_bytes(), &refilled);
                (if is_open { OUR_DESTRUCTION } else { DESTROY }, cause)
            }
            None => {
                let suspect = if found > before { GROW } else { DESTROY };
                let rule = if self.on_board().contains(&suspect) { suspect } else { self.effect() };
                let cause = message!(
                    "parar na casa {square} não cria nem destrói casa nenhuma",
                    "landing on square {square} neither adds nor destroys a square"
                );
                (rule, cause)
            }
        };
        Some((
            rule,
            Message::new(|lang| format!("{}: {}", sentence.explain(lang), cause.explain(lang))),
        ))
    }
}

/// Whether two boards differ at most in which square is the first.
fn is_same_ring(one: &[u8], other: &[u8]) -> bool {
    one.len() == other.len() && other.repeat(2).windows(one.len()).any(|turned| turned == one)
}
