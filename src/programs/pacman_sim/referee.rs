//! Plays one game, and reports how it went.

use std::time::{Duration, Instant};

use fliperama::pacman::Game;
use fliperama::pacman::trial::{Outcome, Trial};
use fliperama::record::{self, Bot, MAX_ACTIONS, NoteError, Recorder, Session};

use super::player::Entrant;
use crate::programs::bot::{Forfeit, Player};
use crate::programs::cli::{self, Fallible, MachineFault};
use crate::programs::process;
use crate::programs::summary::Summary;
use crate::programs::terminal::signals;

pub struct Referee {
    pub trial: Trial,
    /// The flags that set the trial's limits.
    pub limits: String,
    /// Reading the clock takes longer than a step, so it is done only for the table.
    pub times_moves: bool,
    pub keeps_records: bool,
    pub keeps_autopilot_notes: bool,
}

/// One game that has been played.
pub struct Report {
    pub seed: u64,
    /// The game at its end, with its record if records are kept.
    pub session: Session<Game>,
    pub forfeit: Option<record::Forfeit>,
    pub incidents: Incidents,
    pub thinking: Thinking,
}

/// What a bot's author should hear of, and a record does not keep.
#[derive(Default)]
pub struct Incidents {
    pub forfeit: Option<Forfeit>,
    /// The first note that was dropped, with its step.
    pub dropped_note: Option<(u64, NoteError)>,
}

/// The time that a bot took over some moves.
#[derive(Clone, Copy, Default)]
pub struct Thinking {
    time: Duration,
    moves: u64,
}

impl Referee {
    /// Plays until the game is finished, the bot forfeits, or a signal comes.
    pub fn play(&self, entrant: &Entrant, seed: u64) -> Fallible<Report> {
        if !entrant.is_command() {
            return self.play_once(entrant, seed);
        }
        let timed_out = |played: &Fallible<Report>| {
            let forfeit = played.as_ref().ok().and_then(|report| report.incidents.forfeit.as_ref());
            forfeit.is_some_and(Forfeit::is_timeout)
        };
        process::repeat_alone_if(timed_out, || self.play_once(entrant, seed))
    }

    fn play_once(&self, entrant: &Entrant, seed: u64) -> Fallible<Report> {
        let config = self.trial.config().clone();
        let session = if self.keeps_records {
            Session::Recorded(Recorder::new(config, seed))
        } else {
            Session::Plain(Game::new(config, seed))
        };
        let mut report = Report::new(seed, session, None);
        let mut player = entrant.start(seed)?;
        let has_notes = entrant.is_command() || self.keeps_autopilot_notes;
        let played = self.play_steps(&mut player, has_notes, &mut report);
        let forfeit = played.and_then(|()| player.finish(&mut signals::has_come)).err();
        if let Some(forfeit) = forfeit.as_ref().filter(|forfeit| forfeit.is_the_machines_fault()) {
            let name = &entrant.name;
            let fault = message!(
                "{name} fica sem resultado na semente {seed}: {cause}",
                "{name} has no result on seed {seed}: {cause}",
                cause = forfeit.cause()
            );
            return Err(MachineFault(fault).into());
        }

        // A signal may have cut short even the wait for keys that are left over.
        let is_cut_short = signals::has_come();
        report.incidents.forfeit = forfeit.filter(|_| !is_cut_short);
        report.forfeit = report.incidents.forfeit.as_ref().map(Forfeit::to_record);
        if let Session::Recorded(recorder) = &mut report.session {
            let bot = if is_cut_short { entrant.bot() } else { self.stamp(entrant) };
            if let Some(bot) = bot {
                recorder.set_bot(bot);
            }
            if let Some(forfeit) = &report.forfeit {
                recorder.set_forfeit(forfeit.clone());
            }
        }
        Ok(report)
    }

    fn play_steps(
        &self,
        player: &mut Player,
        has_notes: bool,
        Report { session, incidents, thinking, .. }: &mut Report,
    ) -> Result<(), Forfeit> {
        while !self.trial.is_finished(session.game()) && !signals::has_come() {
            if matches!(session, Session::Recorded(it) if it.actions().len() == MAX_ACTIONS) {
                cli::warn(message!(
                    "parou: uma gravação guarda até {MAX_ACTIONS} passos",
                    "stopped: a record holds {MAX_ACTIONS} steps at most"
                ));
                break;
            }
            // The first move is left out, since a program starts up during it.
            let start = (self.times_moves && session.game().steps() > 0).then(Instant::now);
            let Some(key) = player.next_key(session.game(), &mut signals::has_come)? else { break };
            if let Some(start) = start {
                thinking.add(Thinking { time: start.elapsed(), moves: 1 });
            }
            if has_notes && let Err(error) = keep_note(player, session) {
                incidents.dropped_note.get_or_insert((session.game().steps() + 1, error));
            }
            _ = session.play(key);
        }
        Ok(())
    }

    /// The report of a stored game, if it is one that `play` could have given for this entrant and
    /// seed, and was played to its end.
    pub fn accept(&self, record: Recorder<Game>, entrant: &Entrant, seed: u64) -> Option<Report> {
        let is_reseed = |action: &_| matches!(action, record::Action::Reseed(_));
        let forfeit = record.forfeit().cloned();
        let is_ours = record.initial_game() == Game::new(self.trial.config().clone(), seed)
            && record.bot().is_some_and(|bot| Some(bot) == self.stamp(entrant).as_ref())
            && !record.actions().iter().any(is_reseed)
            && (forfeit.is_some() || self.trial.is_finished(record.game()));
        is_ours.then(|| Report::new(seed, Session::Recorded(record), forfeit))
    }

    /// The bot with all the limits that could change its result. Only a whole game gets them.
    fn stamp(&self, entrant: &Entrant) -> Option<Bot> {
        let limits = [self.limits.clone()].into_iter().chain(entrant.time_limits());
        Some(entrant.bot()?.with_limits(Vec::from_iter(limits).join(" ")))
    }
}

fn keep_note(player: &Player, session: &mut Session<Game>) -> Result<(), NoteError> {
    match (player.note()?, session) {
        (Some(note), Session::Recorded(recorder)) => recorder.add_note(&note),
        _ => Ok(()),
    }
}

impl Report {
    fn new(seed: u64, session: Session<Game>, forfeit: Option<record::Forfeit>) -> Self {
        Self {
            seed,
            session,
            forfeit,
            incidents: Incidents::default(),
            thinking: Thinking::default(),
        }
    }

    pub fn record(&self) -> Option<&Recorder<Game>> {
        if let Session::Recorded(recorder) = &self.session { Some(recorder) } else { None }
    }

    pub fn outcome(&self) -> Outcome {
        let outcome = Outcome::of(self.session.game());
        if self.forfeit.is_some() { outcome.with_forfeit() } else { outcome }
    }

    /// The game's line of JSON.
    pub fn summary(&self) -> Summary {
        Summary::pacman(
            self.seed,
            self.session.game(),
            self.forfeit.as_ref().map(ToString::to_string),
        )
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
