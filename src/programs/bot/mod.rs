//! A bot that is a program of its own, in any language. docs/bots.md has the protocol.

mod command;
pub mod digest;
mod forfeit;
mod player;
mod time_limits;

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use fliperama::pacman::Game;
use fliperama::record::Reply;
use fliperama::text::decode;
use tempfile::TempDir;

pub use self::command::BotCommand;
use self::forfeit::Cause;
pub use self::forfeit::{Forfeit, kind_of, quote_errors};
pub use self::player::{Key, Player};
use self::time_limits::Clock;
pub use self::time_limits::TimeLimits;
use crate::programs::cli::{Fallible, MachineFault};
use crate::programs::process::crash::Errors;
use crate::programs::process::{Launch, MAX_LINE_BYTES, MustEnd, Process, Silence, TIME_TO_END};

/// What each line costs a bot that goes on writing after its game.
const TIME_FOR_A_STRAY_LINE: Duration = Duration::from_micros(20);
const MAX_TRIES: u32 = 1000;
const TIME_BETWEEN_TRIES: Duration = Duration::from_millis(10);

/// The bot of one game. Its k-th line answers the k-th step, whenever it arrives, so the result does
/// not depend on timing. Dropping it ends the bot and every process that the bot started.
pub struct BotProcess {
    process: Process,
    clock: Clock,
    reply: Option<Box<Reply>>,
    /// What must not be repeated from its standard error.
    secrets: Vec<String>,
    /// It comes after `process`, so that it is removed once the bot is gone.
    own_folder: Option<OwnFolder>,
}

struct OwnFolder {
    top: TempDir,
    working_folder: PathBuf,
}

impl BotProcess {
    /// Runs `command` in the system's shell. A command that does not exist forfeits its first move.
    pub fn of_command(command: &BotCommand, limits: TimeLimits) -> Fallible<Self> {
        let process = Process::start(command.launch()).map_err(cannot_start)?;
        let clock = Clock::new(limits);
        Ok(Self { process, clock, reply: None, secrets: command.secrets(), own_folder: None })
    }

    /// Runs a program in a folder that has just been written, and that lasts as long as its game.
    pub fn in_folder(
        folder: TempDir,
        launch: impl Fn(&Path) -> io::Result<Launch>,
        limits: TimeLimits,
    ) -> Fallible<Self> {
        let mut tries = 0;
        let (process, working_folder) = loop {
            let launch = launch(folder.path()).map_err(cannot_start)?;
            let working_folder =
                launch.command.get_current_dir().unwrap_or(folder.path()).to_owned();
            match Process::start(launch) {
                // A child that another thread was starting may still hold the new executable open.
                Err(error)
                    if error.kind() == io::ErrorKind::ExecutableFileBusy && tries < MAX_TRIES =>
                {
                    tries += 1;
                    thread::sleep(TIME_BETWEEN_TRIES);
                }
                started => break (started.map_err(cannot_start)?, working_folder),
            }
        };
        let own_folder = Some(OwnFolder { top: folder, working_folder });
        Ok(Self {
            process,
            clock: Clock::new(limits),
            reply: None,
            secrets: Vec::new(),
            own_folder,
        })
    }

    /// Shows the game to the bot, and waits for its key. After a forfeit the bot is gone.
    ///
    /// `must_end` cuts the wait short, so ask it again before blaming the bot.
    fn choose(&mut self, game: &Game, must_end: MustEnd) -> Result<Key, Forfeit> {
        self.process.send(game.to_view() + "\n");
        let reply = self.wait_for_reply(must_end).map_err(|cause| self.forfeit(cause))?;
        Ok(self.reply.insert(reply.into()).key())
    }

    fn wait_for_reply(&mut self, must_end: MustEnd) -> Result<Reply, Cause> {
        let limit = self.clock.time_for_next_move();
        let mut left = limit;
        let line = self.process.read_line(&mut left, must_end).map_err(|why| match why {
            Silence::Ended(status) if self.process.was_killed_for_lack_of_memory(status) => {
                Cause::SystemOutOfMemory
            }
            Silence::Ended(status) => Cause::Ended(status),
            Silence::ClosedOutput => Cause::ClosedOutput,
            Silence::TooSlow => self.clock.overrun(),
        })?;
        let reply = decode(&line).parse().map_err(|_| match line.len() {
            MAX_LINE_BYTES => Cause::LongLine,
            _ => Cause::NotAMove(decode(&line).into()),
        })?;
        self.clock.charge(limit - left);
        // Without this, the lines for a bot that answers blindly would pile up in memory.
        let has_room = self.process.flush(&mut self.clock.time_for_next_move(), must_end);
        if has_room { Ok(reply) } else { Err(Cause::NotReading) }
    }

    /// Ends the bot after its game. A key that is left over shows that its answers were out of step.
    fn finish(&mut self, must_end: MustEnd) -> Result<(), Forfeit> {
        self.process.close_input();
        // A bot that is one answer behind is still working on the last step.
        let mut left = TIME_TO_END + self.clock.slowest_move();
        while let Ok(line) = self.process.read_line(&mut left, must_end) {
            let line = decode(&line);
            // "R = 120 points" is other text, and not a key with a bad note.
            if line.parse().is_ok_and(|reply: Reply| reply.note().is_ok() || line.contains('{')) {
                return Err(self.forfeit(Cause::KeysLeftOver));
            }
            // A flood of other text never waits, and so would never use the time up.
            left = left.saturating_sub(TIME_FOR_A_STRAY_LINE);
        }
        self.process.wait(&mut left, must_end);
        self.process.kill();
        Ok(())
    }

    fn forfeit(&mut self, cause: Cause) -> Forfeit {
        let mut errors = self.process.kill();
        for secret in &self.secrets {
            errors = errors.replace(secret, "...");
        }
        // The folder has another name in each game, which would make one bug look like many.
        if let Some(OwnFolder { top, working_folder }) = &self.own_folder {
            for folder in [working_folder.components().as_path(), top.path()] {
                errors = errors.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
            }
        }
        let cause = self.process.excess().map_or(cause, Cause::Excess);
        Forfeit { cause, errors: Errors::new(&errors) }
    }
}

impl Drop for BotProcess {
    /// A game that is cut short still leaves the bot time to write its files.
    fn drop(&mut self) {
        self.process.close_input();
        self.process.wait(&mut TIME_TO_END.clone(), &mut || false);
    }
}

fn cannot_start(error: io::Error) -> MachineFault {
    MachineFault(message!(
        "não foi possível iniciar o bot: {error}",
        "cannot start the bot: {error}",
        error = error
    ))
}
