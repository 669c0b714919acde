//! A bot that is a program of its own, in any language. docs/bots.md has the protocol.

mod forfeit;
mod player;

use std::time::Duration;

use fliperama::pacman::Game;
use fliperama::record::Reply;
use fliperama::text::decode;

use self::forfeit::Cause;
pub use self::forfeit::Forfeit;
pub use self::player::{Key, Player};
use crate::programs::cli::{self, Fallible, MachineFault, lang};
use crate::programs::process::crash::Errors;
use crate::programs::process::{self, MAX_LINE_BYTES, MustEnd, Process, Silence, TIME_TO_END};

/// What each line costs a bot that goes on writing after its game.
const TIME_FOR_A_STRAY_LINE: Duration = Duration::from_micros(20);

#[derive(Clone, Copy, clap::Args)]
pub struct TimeLimits {
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = cli::number(1_u32, None))]
    #[arg(help = lang().pick(
        "Os milissegundos que um --bot-command tem para cada jogada",
        "The milliseconds that a --bot-command has for each move",
    ))]
    move_timeout: u32,
    #[arg(long, value_name = "MS", default_value_t = 2000)]
    #[arg(help = lang().pick(
        "Os milissegundos a mais que ele tem na primeira jogada, para iniciar",
        "The extra milliseconds that it has for the first move, in which it starts up",
    ))]
    start_timeout: u32,
    #[arg(long, help = lang().pick(
        "Desliga os dois limites de tempo, para parar o bot em um depurador",
        "Turn both time limits off, so that the bot can stop in a debugger",
    ))]
    no_timeout: bool,
}

impl TimeLimits {
    fn of_move(self, is_first: bool) -> Duration {
        let start_up = if is_first { self.start_timeout } else { 0 };
        let limit = Duration::from_millis(u64::from(self.move_timeout) + u64::from(start_up));
        if self.no_timeout { Duration::MAX } else { limit }
    }

    /// The flags that set these limits.
    pub fn flags(self) -> String {
        let Self { move_timeout, start_timeout, no_timeout } = self;
        if no_timeout {
            return "--no-timeout".into();
        }
        format!("--move-timeout {move_timeout} --start-timeout {start_timeout}")
    }
}

/// The bot of one game. Its k-th line answers the k-th step, whenever it arrives, so the result does
/// not depend on timing. Dropping it ends the bot and every process that the bot started.
pub struct BotProcess {
    process: Process,
    limits: TimeLimits,
    /// The longest wait for an answer, once there has been one.
    slowest: Option<Duration>,
    reply: Option<Box<Reply>>,
}

impl BotProcess {
    /// Runs `command` in the system's shell. A command that does not exist forfeits its first move.
    pub fn start(command: &str, limits: TimeLimits) -> Fallible<Self> {
        let process = Process::start(process::shell(command)).map_err(|error| {
            MachineFault(message!(
                "não foi possível iniciar o bot: {error}",
                "cannot start the bot: {error}",
                error = error
            ))
        })?;
        Ok(Self { process, limits, slowest: None, reply: None })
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
        let limit = self.limits.of_move(self.slowest.is_none());
        let mut left = limit;
        let line = self.process.read_line(&mut left, must_end).map_err(|why| match why {
            Silence::Ended(status) if self.process.was_stopped_by_the_system(status) => {
                Cause::SystemOutOfMemory
            }
            Silence::Ended(status) => Cause::Ended(status),
            Silence::ClosedOutput => Cause::ClosedOutput,
            Silence::TooSlow => Cause::TooSlow(limit),
        })?;
        let reply = decode(&line).parse().map_err(|_| match line.len() {
            MAX_LINE_BYTES => Cause::LongLine,
            _ => Cause::NotAMove(decode(&line).into()),
        })?;
        self.slowest = self.slowest.max(Some(limit - left));
        // Without this, the lines for a bot that answers blindly would pile up in memory.
        let has_room = self.process.flush(&mut limit.clone(), must_end);
        if has_room { Ok(reply) } else { Err(Cause::NotReading) }
    }

    /// Ends the bot after its game. A key that is left over shows that its answers were out of step.
    fn finish(&mut self, must_end: MustEnd) -> Result<(), Forfeit> {
        self.process.close_input();
        // A bot that is one answer behind is still working on the last step.
        let mut left = TIME_TO_END + self.slowest.unwrap_or_default();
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
        Forfeit { cause, errors: Errors::new(&self.process.kill()) }
    }
}

impl Drop for BotProcess {
    /// A game that is cut short still leaves the bot time to write its files.
    fn drop(&mut self) {
        self.process.close_input();
        self.process.wait(&mut TIME_TO_END.clone(), &mut || false);
    }
}
