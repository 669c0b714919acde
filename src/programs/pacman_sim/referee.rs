//! Plays one game, or accepts one that was played before.

use std::time::Instant;

use fliperama::pacman::Game;
use fliperama::pacman::trial::{Ending, Trial};
use fliperama::record::{Action, Bot, MAX_ACTIONS, NoteError, Recorder, Session};
use fliperama::words::Message;

use super::entrants::Entrant;
use super::options::Limits;
use super::played::{DroppedNote, Fault, Incidents, Played, Thinking};
use crate::programs::bot::{Forfeit, Player, TimeLimits};
use crate::programs::cli::{self, Fallible, MachineFault};
use crate::programs::process;
use crate::programs::terminal::signals;

pub struct Referee {
    pub trial: Trial,
    pub limits: Limits,
    pub time_limits: TimeLimits,
    /// Reading the clock takes longer than a step, so it is done only for the table.
    pub times_moves: bool,
    pub recording: Recording,
    pub keeps_autopilot_notes: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Recording {
    Never,
    /// A game that outgrows its record goes on without one.
    WhileItFits,
    /// A game that outgrows its record is stopped.
    Always,
}

impl Referee {
    /// Plays until the game is finished, the bot forfeits, or a signal comes.
    pub fn play(&self, entrant: &Entrant, seed: u64) -> Fallible<Played> {
        if !entrant.is_program() {
            return self.play_once(entrant, seed);
        }
        let timed_out = |played: &Fallible<Played>| {
            let fault = played.as_ref().ok().and_then(|played| played.incidents.fault.as_ref());
            fault.is_some_and(Fault::is_timeout)
        };
        process::repeat_alone_if(timed_out, || self.play_once(entrant, seed))
    }

    fn play_once(&self, entrant: &Entrant, seed: u64) -> Fallible<Played> {
        let config = self.trial.config().clone();
        let session = match self.recording {
            Recording::Never => Session::Plain(Game::new(config, seed)),
            _ => Session::Recorded(Recorder::new(config, seed)),
        };
        let mut played = Played::new(seed, session);
        let mut player = entrant.start(seed, self.time_limits)?;
        let has_notes = entrant.is_program() || self.keeps_autopilot_notes;
        let steps = self.play_steps(&mut player, has_notes, &mut played);
        let forfeit = steps.and_then(|()| player.finish(&mut signals::has_come)).err();
        if let Some(forfeit) = forfeit.as_ref().filter(|forfeit| forfeit.is_the_machines_fault()) {
            return Err(no_result(entrant, seed, forfeit.cause()).into());
        }

        // A signal may have cut short even the wait for keys that are left over.
        if !signals::has_come() {
            let game = played.session.game();
            played.ending = Some(match forfeit {
                Some(_) => Ending::Forfeited,
                // The keys of `--moves` and the size of a record are limits too.
                None => self.trial.ending(game).unwrap_or(Ending::Stopped),
            });
            played.incidents.fault = forfeit.map(|forfeit| Fault::seen(forfeit, game));
        }
        self.sign_record(entrant, &mut played);
        Ok(played)
    }

    fn play_steps(
        &self,
        player: &mut Player,
        has_notes: bool,
        Played { session, incidents, thinking, .. }: &mut Played,
    ) -> Result<(), Forfeit> {
        while !self.trial.is_finished(session.game()) && !signals::has_come() {
            if matches!(session, Session::Recorded(record) if record.actions().len() == MAX_ACTIONS)
            {
                if self.recording == Recording::Always {
                    cli::warn(message!(
                        "parou: uma gravação guarda até {MAX_ACTIONS} passos",
                        "stopped: a record holds {MAX_ACTIONS} steps at most"
                    ));
                    break;
                }
                *session = Session::Plain(session.game().clone());
            }
            // The first move is left out, since a program starts up during it.
            let start = (self.times_moves && session.game().steps() > 0).then(Instant::now);
            let Some(key) = player.next_key(session.game(), &mut signals::has_come)? else { break };
            if let Some(start) = start {
                thinking.add(Thinking::of_one_move(start.elapsed()));
            }
            if has_notes && let Err(error) = keep_note(player, session) {
                let step = session.game().steps() + 1;
                incidents.dropped_note.get_or_insert(DroppedNote { step, error });
            }
            _ = session.play(key);
        }
        Ok(())
    }

    /// Writes in the record who played, and how the game ended.
    fn sign_record(&self, entrant: &Entrant, played: &mut Played) {
        let Session::Recorded(record) = &mut played.session else { return };
        let Some(bot) = self.bot_in_records(entrant) else { return };
        record.set_bot(bot);
        if let Some(ending) = played.ending {
            record.set_ending(ending);
        }
        if let Some(fault) = &played.incidents.fault {
            record.set_forfeit(fault.forfeit.clone());
        }
    }

    /// A stored game, if it is one that `play` could have given for this entrant and seed.
    pub fn accept(&self, record: Recorder<Game>, entrant: &Entrant, seed: u64) -> Option<Played> {
        let is_reseed = |action: &_| matches!(action, Action::Reseed(_));
        let is_same_game = record.initial_game() == Game::new(self.trial.config().clone(), seed)
            && !record.actions().iter().any(is_reseed);
        let is_same_bot = record.bot() == Some(&self.bot_in_records(entrant)?);
        let ending = match record.forfeit() {
            // A bot that gave no answer at all may only have lacked a module or a permission.
            Some(_) if record.actions().is_empty() => return None,
            Some(_) => Ending::Forfeited,
            None => self.trial.ending(record.game())?,
        };
        if !is_same_game || !is_same_bot || record.ending() != Some(ending) {
            return None;
        }
        let fault = record.forfeit().map(|forfeit| Fault::stored(forfeit.clone(), record.game()));
        Some(Played {
            ending: Some(ending),
            incidents: Incidents { fault, dropped_note: None },
            ..Played::new(seed, Session::Recorded(record))
        })
    }

    /// The bot with all that could change its result: its code and its limits.
    fn bot_in_records(&self, entrant: &Entrant) -> Option<Bot> {
        let mut limits = self.limits.flags();
        if entrant.is_program() {
            limits = format!("{limits} {}", self.time_limits.flags());
        }
        Some(Bot::new(&entrant.name).with_digest(entrant.digest.as_ref()?).with_limits(limits))
    }
}

fn keep_note(player: &Player, session: &mut Session<Game>) -> Result<(), NoteError> {
    match (player.note()?, session) {
        (Some(note), Session::Recorded(recorder)) => recorder.add_note(&note),
        _ => Ok(()),
    }
}

fn no_result(entrant: &Entrant, seed: u64, cause: Message) -> MachineFault {
    let name = &entrant.name;
    MachineFault(message!(
        "{name} fica sem resultado na semente {seed}: {cause}",
        "{name} has no result on seed {seed}: {cause}",
        cause = cause
    ))
}
