//! Plays one game, and reports how it went.

use std::time::{Duration, Instant};

use fliperama::maze::Direction;
use fliperama::pacman::Game;
use fliperama::pacman::trial::{Outcome, Trial};
use fliperama::record::{MAX_ACTIONS, Recorder};

use crate::common::cli::{self, Fallible};
use crate::common::lang::Lang;
use crate::common::pacman::{summary, summary_json};
use crate::common::{signals, text};
use crate::player::Entrant;

pub struct Referee {
    pub trial: Trial,
    /// Reading the clock takes longer than a step, so it is done only for the table.
    pub times_moves: bool,
    pub reports_json: bool,
}

pub struct Report {
    pub outcome: Outcome,
    /// The game's line of output.
    pub line: String,
    /// The message for standard error, if the bot forfeited.
    pub forfeit: Option<String>,
    pub thinking: Thinking,
}

/// The time that a bot took over some moves.
#[derive(Clone, Copy, Default)]
pub struct Thinking {
    time: Duration,
    moves: u64,
}

/// A game, with or without its record.
pub trait Playable {
    fn game(&self) -> &Game;
    /// It is false if the step could not be taken.
    fn try_step(&mut self, key: Option<Direction>) -> bool;
}

impl Referee {
    /// Plays until the game is finished, the bot forfeits, or a signal comes.
    pub fn play(
        &self,
        playing: &mut impl Playable,
        entrant: &Entrant,
        seed: u64,
    ) -> Fallible<Report> {
        let (mut player, mut thinking, mut cause) =
            (entrant.start(seed)?, Thinking::default(), None);
        while !self.trial.is_finished(playing.game()) && !signals::has_come() {
            // The first move is left out, since a program starts up during it.
            let start = (self.times_moves && playing.game().steps() > 0).then(Instant::now);
            let key = match player.next_key(playing.game()) {
                Ok(Some(key)) => key,
                Err(forfeit) if !signals::has_come() => {
                    cause = Some(forfeit.describe(Lang::En));
                    break;
                }
                Ok(None) | Err(_) => break,
            };
            if let Some(start) = start {
                thinking.add(Thinking { time: start.elapsed(), moves: 1 });
            }
            if !playing.try_step(key) {
                break;
            }
        }
        let (game, name) = (playing.game(), &entrant.name);
        Ok(Report {
            outcome: if cause.is_some() {
                Outcome::of(game).with_forfeit()
            } else {
                Outcome::of(game)
            },
            line: self.line(seed, game, cause.as_deref()),
            forfeit: cause.map(|cause| {
                format!("{name} forfeits seed {seed} at step {}: {cause}", game.steps() + 1)
            }),
            thinking,
        })
    }

    fn line(&self, seed: u64, game: &Game, forfeit: Option<&str>) -> String {
        match (self.reports_json, forfeit) {
            (true, None) => summary_json(seed, game),
            (true, Some(cause)) => {
                let json = summary_json(seed, game);
                format!(r#"{},"forfeit":{}}}"#, json.trim_end_matches('}'), text::json(&cause))
            }
            (false, None) => summary(seed, game, Lang::En),
            (false, Some(_)) => summary(seed, game, Lang::En) + ", forfeited",
        }
    }
}

impl Thinking {
    pub fn add(&mut self, more: Self) {
        self.time += more.time;
        self.moves += more.moves;
    }

    pub fn milliseconds_a_move(self) -> Option<f64> {
        (self.moves > 0).then(|| self.time.as_secs_f64() * 1000.0 / self.moves as f64)
    }
}

impl Playable for Game {
    fn game(&self) -> &Game {
        self
    }

    fn try_step(&mut self, key: Option<Direction>) -> bool {
        self.step(key);
        true
    }
}

impl Playable for Recorder<Game> {
    fn game(&self) -> &Game {
        self.game()
    }

    fn try_step(&mut self, key: Option<Direction>) -> bool {
        let has_room = self.actions().len() < MAX_ACTIONS;
        if has_room {
            self.step(key);
        } else {
            cli::warn(format_args!("stopped: a record holds {MAX_ACTIONS} steps at most"));
        }
        has_room
    }
}
