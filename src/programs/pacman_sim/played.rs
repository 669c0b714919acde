//! One game that has been played.

use std::time::Duration;

use fliperama::pacman::Game;
use fliperama::pacman::trial::{Ending, Outcome};
use fliperama::record::{self, NoteError, Recorder, Session};
use fliperama::words::{Explain, Lang, Message};

use crate::programs::bot::{self, Forfeit};

pub struct Played {
    pub seed: u64,
    /// The game at its end, with its record if records are kept.
    pub session: Session<Game>,
    /// It is `None` if a signal cut the game short.
    pub ending: Option<Ending>,
    pub thinking: Thinking,
    pub incidents: Incidents,
}

/// The figures of a game that was played to its end.
#[derive(Clone, Copy)]
pub struct Score {
    pub seed: u64,
    pub outcome: Outcome,
    pub ending: Ending,
    pub thinking: Thinking,
}

/// What a bot's author should hear of.
#[derive(Default)]
pub struct Incidents {
    pub fault: Option<Fault>,
    /// The first note that was dropped.
    pub dropped_note: Option<DroppedNote>,
}

pub struct DroppedNote {
    pub step: u64,
    pub error: NoteError,
}

/// A forfeit, whether it was seen in this run or read from a record.
pub struct Fault {
    pub forfeit: record::Forfeit,
    pub step: u64,
    /// It knows more than a record keeps.
    seen: Option<Box<Forfeit>>,
}

/// The time that a bot took over some moves.
#[derive(Clone, Copy, Default)]
pub struct Thinking {
    time: Duration,
    moves: u64,
}

impl Played {
    /// A game that has not ended yet.
    pub fn new(seed: u64, session: Session<Game>) -> Self {
        Self {
            seed,
            session,
            ending: None,
            thinking: Thinking::default(),
            incidents: Incidents::default(),
        }
    }

    pub fn record(&self) -> Option<&Recorder<Game>> {
        if let Session::Recorded(recorder) = &self.session { Some(recorder) } else { None }
    }

    pub fn forfeit(&self) -> Option<&record::Forfeit> {
        self.incidents.fault.as_ref().map(|fault| &fault.forfeit)
    }

    /// It is `None` if a signal cut the game short.
    pub fn score(&self) -> Option<Score> {
        let ending = self.ending?;
        let mut outcome = Outcome::of(self.session.game());
        if ending == Ending::Forfeited {
            outcome = outcome.with_forfeit();
        }
        Some(Score { seed: self.seed, outcome, ending, thinking: self.thinking })
    }
}

impl Fault {
    pub fn seen(forfeit: Forfeit, game: &Game) -> Self {
        let step = if forfeit.is_after_the_game() { game.steps() } else { game.steps() + 1 };
        Self { forfeit: forfeit.to_record(), step, seen: Some(Box::new(forfeit)) }
    }

    pub fn stored(forfeit: record::Forfeit, game: &Game) -> Self {
        Self { forfeit, step: game.steps() + 1, seen: None }
    }

    pub fn is_timeout(&self) -> bool {
        self.seen.as_ref().is_some_and(|forfeit| forfeit.is_timeout())
    }

    /// It is equal for forfeits that seem to come from the same bug.
    pub fn kind(&self) -> String {
        bot::kind_of(&self.forfeit)
    }

    /// The cause in one line, to be followed by the details.
    pub fn cause(&self) -> Message {
        self.seen.as_ref().map_or_else(|| self.forfeit.message(), |forfeit| forfeit.cause())
    }

    /// Indented lines that lead to the bug.
    pub fn details(&self, lang: Lang) -> Vec<String> {
        match &self.seen {
            Some(forfeit) => forfeit.details(lang),
            None => bot::quote_errors(self.forfeit.errors()).collect(),
        }
    }
}

impl Thinking {
    pub fn of_one_move(time: Duration) -> Self {
        Self { time, moves: 1 }
    }

    pub fn add(&mut self, more: Self) {
        self.time += more.time;
        self.moves += more.moves;
    }

    pub fn milliseconds_a_move(self) -> Option<f64> {
        (self.moves > 0).then(|| self.time.as_secs_f64() * 1000.0 / self.moves as f64)
    }
}
