//! One game at the terminal, and the bot that may be playing it.

use fliperama::maze::Direction;
use fliperama::pacman::{Controller, Game, Mode};
use fliperama::record::{Bot, NoteError, Recorder, Round};

use crate::programs::bot::{Forfeit, Player};
use crate::programs::pacman_view::note::Notes;

pub struct Play {
    pub round: Round,
    /// The count of steps when this play began, which is not 0 for a saved game.
    pub first_step: u64,
    /// Why the bot lost the game without being caught.
    pub forfeit: Option<Forfeit>,
    /// What the bot said with its last key.
    pub notes: Notes,
    /// The reason for dropping the first bad note, so that it is reported once.
    pub dropped_note: Option<NoteError>,
    /// It plays until the game ends or a person takes over.
    pilot: Option<Player<'static>>,
}

impl Play {
    pub fn new(mut recorder: Recorder<Game>, pilot: Option<(Player<'static>, Bot)>) -> Self {
        let (pilot, bot) = pilot.unzip();
        // A record names a bot only if every step is that bot's.
        match bot {
            Some(bot) if recorder.actions().is_empty() => recorder.set_bot(bot),
            Some(bot) if recorder.bot() != Some(&bot) => recorder.clear_bot(),
            _ => {}
        }
        let controller = if pilot.is_some() { Controller::unattended() } else { Controller::new() };
        Self {
            first_step: recorder.game().steps(),
            round: Round::new(recorder, controller),
            forfeit: None,
            notes: Notes::default(),
            dropped_note: None,
            pilot,
        }
    }

    pub fn game(&self) -> &Game {
        self.round.game()
    }

    pub fn mode(&self) -> Mode {
        self.round.controller().mode()
    }

    pub fn has_pilot(&self) -> bool {
        self.pilot.is_some()
    }

    /// Whether it waits for its very first arrow.
    pub fn is_new(&self) -> bool {
        self.mode() == Mode::Ready && self.game().steps() == 0
    }

    pub fn steer(&mut self, direction: Direction) {
        self.round.controller_mut().steer(direction);
        if self.has_pilot() && !self.round.controller().is_unattended() {
            self.pilot = None;
            self.notes.show(None);
        }
    }

    /// Takes a step, or lets a beat of a capture pass. If `must_end` ends the wait for a slow bot, the
    /// bot does not forfeit, but it is gone and the caller must quit.
    pub fn beat(&mut self, must_end: &mut dyn FnMut() -> bool) {
        let answer = match &mut self.pilot {
            Some(pilot) if !self.round.controller().shows_capture() => {
                pilot.next_key(self.round.game(), must_end)
            }
            _ => Ok(None),
        };
        match answer {
            Ok(Some(bot_key)) => {
                self.keep_note();
                self.round.beat(bot_key);
            }
            Ok(None) => _ = self.round.beat(None),
            Err(_) if must_end() => {}
            Err(forfeit) => {
                self.forfeit = Some(forfeit);
                self.round.controller_mut().end();
            }
        }
        if self.mode() == Mode::Over {
            self.dismiss_pilot(must_end);
        }
    }

    fn dismiss_pilot(&mut self, must_end: &mut dyn FnMut() -> bool) {
        let Some(mut pilot) = self.pilot.take() else { return };
        if self.forfeit.is_none() {
            self.forfeit = pilot.finish(must_end).err();
        }
        if let Some(forfeit) = &self.forfeit
            && !forfeit.is_the_machines_fault()
        {
            self.round.record_mut().set_forfeit(forfeit.to_record());
        }
    }

    fn keep_note(&mut self) {
        let note = self.pilot.as_ref().map_or(Ok(None), Player::note);
        self.notes.show(note.clone().unwrap_or_default());
        let kept = match note {
            Ok(Some(note)) => self.round.record_mut().add_note(&note),
            Ok(None) => Ok(()),
            Err(error) => Err(error),
        };
        if self.dropped_note.is_none() {
            self.dropped_note = kept.err();
        }
    }
}
