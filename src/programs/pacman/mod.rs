//! Pac-Man in the terminal.

mod game_loop;
mod panels;
mod play;
mod score_file;
mod storage;

use std::path::PathBuf;

use fliperama::pacman::{Config, STEPS_PER_SECOND};
use fliperama::record::Bot;

use crate::programs::bot::{BotCommand, BotProcess, Player, TimeLimits};
use crate::programs::cli::{self, Fallible, Status, lang};
use crate::programs::pacman_flags::GameOptions;
use crate::programs::setting_flags::SettingFlags;
use crate::programs::terminal::pace::Pace;
use crate::programs::terminal::screen::Terminal;
use crate::programs::terminal::signals;
use game_loop::GameLoop;

#[derive(clap::Args)]
#[command(long_about = lang().pick(
    "Pac-Man em labirintos sorteados. Setas, WASD ou hjkl movem; ENTER pausa; ? ajuda; ESC sai.",
    "Pac-Man on random mazes. Arrows, WASD or hjkl move; ENTER pauses; ? helps; ESC quits."
))]
#[command(after_help = lang().pick(
    "Um jogo só vale recorde se uma pessoa o joga do início, com as opções de uma dificuldade e no \
     ritmo normal.",
    "A game sets a best score only if a person plays it from the start, with a difficulty's own \
     settings and the usual pace."
))]
pub struct Args {
    #[command(flatten)]
    game: GameOptions,
    #[arg(help = lang().pick("Passos por segundo, de 1 a 1000", "Steps per second, from 1 to 1000"))]
    #[arg(long, value_name = "N", default_value_t = STEPS_PER_SECOND)]
    #[arg(value_parser = cli::number(1, Some(Pace::FASTEST)))]
    pace: u32,
    #[arg(help = lang().pick(
        "Continua o jogo gravado em FILE; --record grava então o jogo inteiro",
        "Go on with the saved game in FILE; --record then saves all of it"
    ))]
    #[arg(long, value_name = "FILE", conflicts_with_all = SettingFlags::<Config>::with_seed())]
    resume: Option<PathBuf>,
    #[command(flatten)]
    bot: BotFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = lang().pick("Para ver um bot jogar", "Watching a bot"))]
struct BotFlags {
    #[arg(help = lang().pick(
        "Mostra o piloto automático jogando; uma seta assume o controle",
        "Watch the autopilot play; an arrow takes over"
    ))]
    #[arg(long)]
    autopilot: bool,
    #[arg(help = lang().pick(
        "Mostra um bot que é outro programa, executado pelo shell; uma seta assume o controle",
        "Watch a bot that is a program of its own, run by the shell; an arrow takes over"
    ))]
    #[arg(long, value_name = "CMD", conflicts_with = "autopilot")]
    bot_command: Option<String>,
    #[command(flatten)]
    time_limits: TimeLimits,
}

impl BotFlags {
    fn has_pilot(&self) -> bool {
        self.autopilot || self.bot_command.is_some()
    }

    /// The bot for one game, unless a person plays.
    fn start_pilot(&self) -> Fallible<Option<(Player<'static>, Bot)>> {
        Ok(match &self.bot_command {
            Some(command) => {
                let command = BotCommand::new(command);
                let bot = Bot::new(command.default_name()).with_digest(command.digest());
                let process = BotProcess::of_command(&command, self.time_limits)?;
                Some((Player::Process(Box::new(process)), bot))
            }
            None => {
                self.autopilot.then(|| (Player::Autopilot(Box::default()), Bot::new("autopilot")))
            }
        })
    }
}

pub fn main(args: Args) -> Status {
    signals::finish(run(&args), &[])
}

fn run(args: &Args) -> Fallible {
    let mut games = GameLoop::new(args)?;
    let played = games.play(&mut Terminal::open()?);
    games.finish().and(played)
}
