//! The class `BoardGame`.

use std::fmt::Write;

use fliperama::board_game::{
    Change, Config, Direction, Effect, Event, Game, Landing, Move, Player, Standing,
    choose_direction,
};
use fliperama::record::Recorder;
use fliperama::{Playable, words};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyTuple};

use crate::common_methods::common_methods;
use crate::convert::{Object, use_and_release, value_error};
use crate::integer::{Integer, seed_or_random};
use crate::recorded_game::{self, Call, RecordedGame};
use crate::settings;
use crate::values::{IntEnumMembers, enum_member, enum_member_named, new_instance};

/// The board game on a ring of squares. A turn is `roll`, then `move_piece`.
///
/// Without a seed it picks one. The default is 20 squares, 2 players and 30 rounds. `dice` gives
/// the results of the first rolls. Squares and players are numbered from 1.
#[pyclass(module = "fliperama")]
#[derive(Clone)]
pub struct BoardGame {
    recorded: RecordedGame<Game>,
}

common_methods!(BoardGame, Game);

impl From<Recorder<Game>> for BoardGame {
    fn from(recorder: Recorder<Game>) -> Self {
        Self { recorded: recorder.into() }
    }
}

impl recorded_game::Game for Game {
    fn call_for_move(py: Python<'_>, next: Move) -> PyResult<Call<'_>> {
        Ok(match next {
            Move::Roll => ("roll", PyTuple::empty(py)),
            Move::Go(direction) => {
                ("move_piece", (way_to_python(py, direction)?,).into_pyobject(py)?)
            }
        })
    }
}

#[pymethods]
impl BoardGame {
    #[new]
    #[pyo3(signature = (seed=None, **settings))]
    fn new(
        py: Python<'_>,
        seed: Option<Integer>,
        settings: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let config =
            settings::from_keywords("BoardGame", settings)?.to_config().map_err(value_error)?;
        Ok(Recorder::new(config, seed_or_random(py, seed)?).into())
    }

    #[classattr]
    fn __signature__(py: Python<'_>) -> PyResult<Object<'_>> {
        settings::signature::<Config>(py, &[])
    }

    /// Rolls the die for the current player.
    fn roll(&mut self, py: Python<'_>) -> PyResult<Option<u8>> {
        self.recorded.play(py, Move::Roll)?;
        Ok(self.die())
    }

    /// Takes the place of `roll` in a search, with a die that you choose.
    fn roll_as(&mut self, py: Python<'_>, die: Integer) -> PyResult<()> {
        let die = die.die_face()?;
        let call = ("roll_as", (die,).into_pyobject(py)?);
        self.recorded.change_outside_record(call, |game| game.roll_as(die))?.map_err(value_error)
    }

    /// What `move_piece` would do.
    fn preview(this: PyRef<'_, Self>, way: Way) -> PyResult<Object<'_>> {
        let py = this.py();
        let preview = use_and_release(this, |this| this.game().preview(way.0));
        landing_to_python(py, preview.map_err(value_error)?)
    }

    /// Walks the current player's piece by the die, and passes the turn on.
    fn move_piece(this: PyRefMut<'_, Self>, way: Way) -> PyResult<Object<'_>> {
        let py = this.py();
        match use_and_release(this, |this| this.recorded.play(py, Move::Go(way.0)))? {
            Event::Moved(report) => landing_to_python(py, report.landing()),
            Event::Rolled(_) => unreachable!("only a roll reports a die"),
        }
    }

    /// The way that the computer player would go with the die just rolled.
    fn computer_way<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        way_to_python(py, choose_direction(self.game()).map_err(value_error)?)
    }

    /// The squares from square 1 on: `.` is free, `a` to `d` marked, and `A` to `D` owned.
    #[getter]
    fn board(&self) -> String {
        words::board_game::squares(self.game())
    }

    /// The square that each player's piece is on.
    #[getter]
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.game()
            .players()
            .map(|player| (player.number(), self.game().piece(player)))
            .into_py_dict(py)
    }

    /// Whose turn it is, or `None` once the game is over.
    #[getter]
    fn current_player(&self) -> Option<usize> {
        self.game().current_player().map(Player::number)
    }

    /// The players who have lost their next turn.
    #[getter]
    fn sitting_out(&self) -> Vec<usize> {
        self.game()
            .players()
            .filter(|&player| self.game().sits_out(player))
            .map(Player::number)
            .collect()
    }

    /// The die, between a roll and its move.
    #[getter]
    fn die(&self) -> Option<u8> {
        self.game().die()
    }

    /// The round in play, counting from 1, or the one in which the game ended.
    #[getter]
    fn round(&self) -> u32 {
        self.game().round()
    }

    /// How many rounds are played at most.
    #[getter]
    fn rounds(&self) -> u32 {
        self.game().config().rounds()
    }

    /// Each player's rank, owned squares, marked squares and links, with the leader first. A link is
    /// two neighboring squares with the same owner.
    fn standings(this: PyRef<'_, Self>) -> PyResult<Vec<Object<'_>>> {
        let py = this.py();
        let standings = use_and_release(this, |this| this.game().standings());
        standings.into_iter().map(|each| standing_to_python(py, each)).collect()
    }

    /// The winner, or those who share the win. It is empty until the game is over.
    #[getter]
    fn winners(&self) -> Vec<usize> {
        let Some(outcome) = self.game().outcome() else { return Vec::new() };
        outcome.winners().map(Player::number).collect()
    }

    /// Why the game ended, or `None` while it goes on.
    #[getter]
    fn ending(this: PyRef<'_, Self>) -> PyResult<Option<Object<'_>>> {
        let py = this.py();
        let outcome = use_and_release(this, |this| this.game().outcome());
        outcome.map(|outcome| enum_member(py, "Ending", outcome.ending())).transpose()
    }

    fn __repr__(&self) -> String {
        format!("<BoardGame: round {}, {}>", self.round(), self.board())
    }

    // The methods with a leading underscore are for the environments and for notebooks.

    fn _payoff(&self, player: usize) -> f64 {
        player.checked_sub(1).map_or(0.0, |seat| self.game().payoff(seat))
    }

    #[getter]
    fn _square_count(&self) -> usize {
        self.game().board().len()
    }

    /// The part of `board` that reaches `radius` squares to each side of a player's piece.
    fn _squares_around(&self, player: usize, radius: usize) -> PyResult<String> {
        let game = self.game();
        let piece = Player::new(player).and_then(|player| game.piece_handle(player));
        let Some(mut cursor) = piece.and_then(|piece| game.board().cursor_at(piece)) else {
            return Err(value_error(format_args!("there is no player {player}")));
        };
        for _ in 0..radius {
            cursor.move_prev();
        }
        let mut squares = String::new();
        for _ in 0..=radius.saturating_mul(2) {
            if let Some(square) = cursor.current() {
                write!(squares, "{square}").map_err(value_error)?;
            }
            cursor.move_next();
        }
        Ok(squares)
    }

    fn _text(&self) -> String {
        words::board_game::text(self.game())
    }

    fn _repr_svg_(&self) -> String {
        fliperama::svg::board_game(self.game())
    }
}

/// A `Way`, or its number.
struct Way(Direction);

impl FromPyObject<'_, '_> for Way {
    type Error = PyErr;

    fn extract(way: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let expected = "a way must be 0 (clockwise) or 1 (anticlockwise)";
        way.extract::<Integer>()?.choose(&Direction::ALL, expected).map(Self)
    }
}

fn way_to_python(py: Python<'_>, direction: Direction) -> PyResult<Object<'_>> {
    static WAYS: IntEnumMembers<2> = IntEnumMembers::of("Way");
    WAYS.get(py, direction as usize)
}

fn standing_to_python(py: Python<'_>, standing: Standing) -> PyResult<Object<'_>> {
    let fields = (
        standing.player().number(),
        standing.rank(),
        standing.owned(),
        standing.marked(),
        standing.links(),
    );
    new_instance(py, "Standing", fields)
}

fn landing_to_python(py: Python<'_>, landing: Landing) -> PyResult<Object<'_>> {
    let (effect, other_player) = match landing.effect() {
        Effect::Marked => ("Marked", None),
        Effect::Freed(player) => ("Freed", Some(player.number())),
        Effect::Conquered => ("Conquered", None),
        Effect::Nothing => ("Nothing", None),
        Effect::TurnLost(player) => ("TurnLost", Some(player.number())),
    };
    let mut grown_towards = Vec::new();
    let mut destroyed = Vec::new();
    for change in landing.changes() {
        match change {
            Change::Grown { neighbor, .. } => grown_towards.push(neighbor),
            Change::Destroyed { square, .. } => destroyed.push(square),
        }
    }
    let grown_towards = PyTuple::new(py, grown_towards)?;
    let destroyed = PyTuple::new(py, destroyed)?;
    let effect = enum_member_named(py, "Effect", effect)?;
    new_instance(py, "Landing", (landing.square(), effect, other_player, grown_towards, destroyed))
}
