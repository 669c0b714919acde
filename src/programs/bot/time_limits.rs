//! How long a bot may think.

use std::time::Duration;

use super::forfeit::Cause;
use crate::programs::cli::{self, lang};

#[derive(Clone, Copy, clap::Args)]
pub struct TimeLimits {
    #[arg(long, value_name = "MS", default_value_t = 1000, value_parser = cli::number(1_u32, None))]
    #[arg(help = lang().pick(
        "Os milissegundos que um programa tem para cada jogada",
        "The milliseconds that a program has for each move",
    ))]
    move_timeout: u32,
    #[arg(long, value_name = "MS", default_value_t = 5000, value_parser = cli::number(0_u32, None))]
    #[arg(help = lang().pick(
        "Uma reserva de milissegundos para o jogo todo, que as jogadas lentas gastam, inclusive a primeira",
        "A reserve of milliseconds for the whole game, on which any slow move draws, the first included",
    ))]
    spare_time: u32,
    #[arg(long, help = lang().pick(
        "Desliga os limites de tempo, para parar o bot em um depurador",
        "Turn the time limits off, so that the bot can stop in a debugger",
    ))]
    no_timeout: bool,
}

impl TimeLimits {
    /// The flags that set these limits.
    pub fn flags(self) -> String {
        let Self { move_timeout, spare_time, no_timeout } = self;
        if no_timeout {
            return "--no-timeout".into();
        }
        format!("--move-timeout {move_timeout} --spare-time {spare_time}")
    }

    pub fn in_words(self) -> fliperama::words::Message {
        let Self { move_timeout, spare_time, no_timeout } = self;
        if no_timeout {
            return message!("sem limite de tempo", "no time limit");
        }
        message!(
            "{move_timeout} ms por jogada, e {spare_time} ms de reserva por jogo",
            "{move_timeout} ms a move, and {spare_time} ms of spare time a game"
        )
    }
}

/// A bot's time during one game. A quick move adds nothing to the spare time.
pub(super) struct Clock {
    for_a_move: Duration,
    spare_at_first: Duration,
    spare_left: Duration,
    slowest_move: Duration,
}

impl Clock {
    pub fn new(limits: TimeLimits) -> Self {
        let for_a_move = Duration::from_millis(limits.move_timeout.into());
        let spare = Duration::from_millis(limits.spare_time.into());
        Self {
            for_a_move: if limits.no_timeout { Duration::MAX } else { for_a_move },
            spare_at_first: spare,
            spare_left: spare,
            slowest_move: Duration::ZERO,
        }
    }

    pub fn time_for_next_move(&self) -> Duration {
        self.for_a_move.saturating_add(self.spare_left)
    }

    pub fn charge(&mut self, time_of_move: Duration) {
        let excess = time_of_move.saturating_sub(self.for_a_move);
        self.spare_left = self.spare_left.saturating_sub(excess);
        self.slowest_move = self.slowest_move.max(time_of_move);
    }

    pub fn slowest_move(&self) -> Duration {
        self.slowest_move
    }

    /// The cause of a forfeit for running out of time.
    pub fn overrun(&self) -> Cause {
        Cause::TooSlow { for_a_move: self.for_a_move, spare: self.spare_at_first }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_move_takes_beyond_its_limit_comes_from_the_spare_time() {
        let mut clock =
            Clock::new(TimeLimits { move_timeout: 100, spare_time: 500, no_timeout: false });
        for (time_of_move, time_for_next) in [(10, 600), (300, 400), (100, 400), (400, 100)] {
            clock.charge(Duration::from_millis(time_of_move));
            assert_eq!(clock.time_for_next_move().as_millis(), time_for_next);
        }
    }
}
