//! Which checks a move needs, and which of them a wrong answer breaks.

use fliperama::board_game::{Change, Config, Direction, Effect, Ending, Game, Report, Square};
use fliperama::words::{Explain, Message};

use super::rules::{
    ANTICLOCKWISE, CLOCKWISE, CONQUER, DESTROY, FREE, GROW, LEAD, LOST_TURN, MARK, OUR_DESTRUCTION,
    OUR_END, OUR_GROWTH, OUR_LANDING, PLAYS, TURNS,
};
use super::view::{View, draw};
use super::{is_late, lead};
use crate::programs::exercise::model::{Answer, Check, Mistake, Step};

pub struct Turn {
    pub before: Game,
    pub report: Report,
    pub after: Game,
}

impl Turn {
    pub fn step(self, command: &str, inherited: &[Check]) -> Step {
        let mut relies_on = [inherited, &self.on_board(), &self.rulings()].concat();
        // One property short of the end, the answer shows where rule 8b draws its line.
        if lead(&self.after) == 0 {
            relies_on.push(LEAD);
        }
        let order = if relies_on.contains(&LOST_TURN) { LOST_TURN } else { TURNS };
        let tests = self.ending().unwrap_or(self.tested());
        let proves = self.proves();
        let expected = View::of(&self.after);
        let step = Step::with_judge(command, &expected.answer(), tests, move |answer| {
            Vec::from_iter(self.mistake(answer, &expected, order))
        });
        Step { relies_on, proves, is_continuation: true, ..step }
    }

    fn mistake(&self, answer: &Answer, expected: &View, order: Check) -> Option<Mistake> {
        let got = View::read(answer.text, self.after.players().len());
        let mut mistake = match &got {
            Ok(got) => self.fault(got, expected, order)?,
            Err(sentence) => Mistake::new(self.tested(), sentence.clone()),
        };
        mistake.drawing = Some(draw(Some(&View::of(&self.before)), expected, got.as_ref().ok()));
        // A solution that had the wrong player, or took the game for over, cannot make this move.
        let last_answer = View::read(
            answer.earlier.last().map_or("", String::as_str),
            self.after.players().len(),
        );
        if !mistake.is_isolated
            && last_answer.is_ok_and(|last| last.turn != View::of(&self.before).turn)
        {
            mistake.excused_by = vec![TURNS, LOST_TURN, PLAYS, LEAD];
        }
        Some(mistake)
    }

    /// The check that the move is about. Once a first move has marked a square, a crash in such a move comes
    /// from the walk.
    fn tested(&self) -> Check {
        let has_wrapped =
            self.before.piece(self.report.player()) > Some(self.report.landing().square());
        let is_new_walk = self.way() == ANTICLOCKWISE || has_wrapped;
        if self.effect() == MARK && is_new_walk || self.main_rule().is_ruling {
            self.way()
        } else {
            self.main_rule()
        }
    }

    fn proves(&self) -> Vec<Check> {
        let mut proves = vec![self.way(), self.effect(), self.main_rule()];
        // A lost turn shows only when it is skipped.
        proves.retain(|&check| check != LOST_TURN);
        if let Some(next) = self.after.current_player() {
            let is_in_order =
                next.index() == (self.report.player().index() + 1) % self.after.players().len();
            proves.push(if is_in_order { TURNS } else { LOST_TURN });
        }
        proves.extend(self.ending());
        if self.has_destroyed() {
            proves.push(OUR_DESTRUCTION);
        }
        if is_late(&self.after) {
            proves.push(OUR_END);
        }
        proves
    }

    fn way(&self) -> Check {
        if self.report.direction() == Direction::Anticlockwise { ANTICLOCKWISE } else { CLOCKWISE }
    }

    fn effect(&self) -> Check {
        match self.report.landing().effect() {
            Effect::Marked => MARK,
            Effect::Freed(_) => FREE,
            Effect::Conquered => CONQUER,
            Effect::TurnLost(_) => LOST_TURN,
            Effect::Nothing => OUR_LANDING,
        }
    }

    fn main_rule(&self) -> Check {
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
        let squares = self.before.setup().squares;
        let number = self.report.landing().square();
        [number, number + squares.len() - 2].map(|index| squares[index % squares.len()])
    }

    /// Beside a square that is not free, a move also shows that rule 6 or 7 does not apply.
    fn on_board(&self) -> Vec<Check> {
        let holders = self.neighbors().into_iter().filter_map(Square::holder);
        let beside = holders.flat_map(|holder| {
            [CONQUER, if holder == self.report.player() { GROW } else { DESTROY }]
        });
        beside.chain([self.way(), self.effect(), self.main_rule()]).collect()
    }

    fn ending(&self) -> Option<Check> {
        self.report.ending().map(|ending| if ending == Ending::DecisiveLead { LEAD } else { PLAYS })
    }

    /// The open points on which the answer depends.
    fn rulings(&self) -> Vec<Check> {
        let landing = self.report.landing();
        let square = landing.square();
        let mover = self.report.player();
        let mut rulings = Vec::new();
        if self
            .before
            .players()
            .any(|other| other != mover && self.before.piece(other) == Some(square))
        {
            rulings.push(OUR_LANDING);
        }
        let [one, other] = self.neighbors();
        let is_trapped = landing.effect() == Effect::Conquered
            && one == other
            && matches!(one, Square::Owned(owner) if owner != mover);
        if is_trapped
            || self.report.displaced().next().is_some()
            || landing.changes().any(|change| matches!(change, Change::Destroyed { square: 1, .. }))
            || self.has_destroyed() && self.before.board().len() <= *Config::SQUARES.start()
        {
            rulings.push(OUR_DESTRUCTION);
        }
        let spans_the_ends =
            |change| matches!(change, Change::Grown { neighbor } if neighbor.abs_diff(square) > 1);
        if landing.changes().count() == 2 || landing.changes().any(spans_the_ends) {
            rulings.push(OUR_GROWTH);
        }
        if self.report.ending() == Some(Ending::DecisiveLead) && !self.is_plain_lead() {
            rulings.push(OUR_END);
        }
        rulings
    }

    /// Whether the lead is decisive also for one who checks it once a round, or takes marks for free.
    fn is_plain_lead(&self) -> bool {
        let marked =
            self.after.board().iter().filter(|square| matches!(square, Square::Marked(_))).count();
        self.after.players().last() == Some(self.report.player())
            && lead(&self.after) > marked as isize
    }

    fn fault(&self, got: &View, expected: &View, order: Check) -> Option<Mistake> {
        let on_board =
            self.board_fault(got, expected).map(|(check, sentence)| Mistake::new(check, sentence));
        let mistake = on_board.or_else(|| got.turn_mistake(&self.after, order))?;
        let must_be_over = self.after.is_over() && got.turn.is_some();
        match (is_late(&self.after), must_be_over) {
            (true, true) => got.turn_mistake(&self.after, order),
            (true, false) => Some(Mistake::new(OUR_END, mistake.sentence)),
            _ => Some(mistake),
        }
    }

    fn board_fault(&self, got: &View, expected: &View) -> Option<(Check, Message)> {
        let mover = self.report.player();
        let landing = self.report.landing();
        let found = got.squares.len();
        let before = self.before.board().len();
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
                refilled[square - 1] = letter;
                refilled[trapped - 1] = letter;
                let cause = message!(
                    "conquistar a casa {square} destrói a {trapped}, e não cria nenhuma",
                    "conquering square {square} destroys square {trapped}, and adds none"
                );
                let is_open = is_same_ring(got.squares.as_bytes(), &refilled);
                (if is_open { OUR_DESTRUCTION } else { DESTROY }, cause)
            }
            None => {
                let rule = if found > before { GROW } else { DESTROY };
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
