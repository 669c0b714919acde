//! Shows a recorded game.

mod controls;
mod info;
mod narration;
mod pacman_screen;
mod pacman_text;
mod turns_screen;

use std::io::{self, BufWriter, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use fliperama::pacman::Game;
use fliperama::record::{Playback, Record, Recorder};

use crate::programs::cli::{self, Fallible, Status, lang};
use crate::programs::files::{PageFile, page_with_record};
use crate::programs::terminal::screen::Terminal;
use crate::programs::terminal::signals;
use crate::programs::{files, text};
use info::Info;
use narration::Narrated;

#[derive(clap::Args)]
#[command(long_about = lang().pick(
    "Confere a gravação de qualquer um dos três jogos, e mostra o jogo.",
    "Checks a record of any of the three games, and shows the game.",
))]
#[command(after_help = lang().pick(
    "No terminal, as setas dão um passo para a frente ou para trás, um número e ENTER vão a um \
     passo, R e E vão ao início e ao fim, e ESC sai. No Pac-Man, N e P param logo antes da captura \
     seguinte e da anterior, ENTER pausa, e + e - mudam a velocidade.",
    "On a terminal, the arrows take a step forwards or back, a number and ENTER go to a step, R and \
     E go to the start and the end, and ESC quits. In Pac-Man, N and P stop just before the next \
     and the previous capture, ENTER pauses, and + and - change the speed.",
))]
pub struct Args {
    #[arg(value_name = "FILE", required = true, help = lang().pick(
        "Um arquivo escrito por --record; com --info, quantos forem",
        "A file written by --record; with --info, any number of them",
    ))]
    files: Vec<PathBuf>,
    #[arg(long, help = lang().pick(
        "Escreve só o estado final, como o --json do próprio jogo",
        "Print only the final state, as the game's own --json does",
    ))]
    json: bool,
    #[arg(long, help = lang().pick(
        "Escreve uma linha de JSON por arquivo: o resultado, o bot, e se o jogo foi o padrão",
        "Print a line of JSON for each file: its result, its bot, and whether it was a standard game",
    ))]
    info: bool,
    #[arg(long, value_name = "N", conflicts_with_all = ["json", "info"], help = lang().pick(
        "Mostra o jogo como estava depois de N passos",
        "Show the game as it stood after N steps",
    ))]
    step: Option<u64>,
    #[arg(long, value_name = "N", conflicts_with_all = ["info", "step"], help = lang().pick(
        "Escreve a linha que um bot recebe depois de N passos",
        "Print the line that a bot gets after N steps",
    ))]
    view: Option<u64>,
    #[arg(long, value_name = "OUT", help = lang().pick(
        "Grava em OUT uma página que mostra o jogo no navegador",
        "Write a page to OUT that shows the game in a browser",
    ))]
    #[arg(conflicts_with_all = ["json", "info", "step", "view", "no_limit"])]
    html: Option<PathBuf>,
    #[arg(long, help = lang().pick(
        "Abre a gravação mesmo que repeti-la leve mais de um bilhão de movimentos de monstros",
        "Load a record even if replaying it takes more than a billion monster moves",
    ))]
    no_limit: bool,
}

pub fn main(args: Args) -> Status {
    // No signal counts as a normal way to end this program.
    signals::finish(run(&args), &[])
}

fn run(args: &Args) -> Fallible {
    if args.info {
        return print_info(args);
    }
    match &args.files[..] {
        [file] => show(file, args),
        _ => Err(message!(
            "só --info aceita mais de um arquivo",
            "only --info takes more than one file"
        )
        .into()),
    }
}

fn show(file: &Path, args: &Args) -> Fallible {
    let record = files::read_record(file, args.no_limit)?;
    if let Some(page) = &args.html {
        return PageFile::open(page)?.write(&page_with_record(&record.to_json()?));
    }
    let info = Info::of(&record)?;
    for notice in info.notices() {
        cli::warn(cli::because(message!("aviso", "note"), notice));
    }

    let mut out = BufWriter::new(io::stdout());
    // `--view` takes priority over `--json`.
    if args.json && args.view.is_none() {
        return cli::print(&(text::json(&info.end) + "\n"));
    }
    match &record {
        Record::Pacman(recorder) => show_pacman(recorder, args, &mut out)?,
        Record::VinteUm(recorder) => show_turns(recorder, args, &mut out)?,
        Record::BoardGame(recorder) => show_turns(recorder, args, &mut out)?,
        _ => unreachable!("`Info::of` refuses any other game"),
    }
    Ok(out.flush()?)
}

fn show_pacman(record: &Recorder<Game>, args: &Args, out: &mut impl Write) -> Fallible {
    args.check_step(record.initial_game().steps()..=record.game().steps())?;
    if let Some(step) = args.view {
        let mut playback = Playback::new(record);
        pacman_text::seek_step(&mut playback, step);
        Ok(writeln!(out, "{}", playback.game().to_view())?)
    } else if Terminal::is_available() {
        pacman_screen::show(record, args.step, cli::lang())
    } else {
        Ok(pacman_text::print(record, args.step, cli::lang(), out)?)
    }
}

/// For Vinte e Um and the board game, which are played in turns.
fn show_turns<G>(record: &Recorder<G>, args: &Args, out: &mut impl Write) -> Fallible
where
    G: Narrated + serde::Serialize,
{
    let mut playback = Playback::new(record);
    args.check_step(0..=playback.move_count() as u64)?;
    let step = args.step.map(|step| step as usize);
    if let Some(step) = args.view {
        playback.seek(step as usize);
        return Ok(writeln!(out, "{}", text::json(playback.game()))?);
    }
    if Terminal::is_available() {
        turns_screen::show(&mut playback, step.unwrap_or(0), cli::lang())?;
    }
    // The story is printed on a terminal too, so that it is still there after the viewer closes.
    Ok(narration::print(&mut playback, step, cli::lang(), out)?)
}

impl Args {
    /// Checks that `--step` or `--view` names one of the record's steps.
    fn check_step(&self, steps: RangeInclusive<u64>) -> Fallible {
        let first = steps.start();
        let last = steps.end();
        let flag = if self.view.is_some() { "--view" } else { "--step" };
        match self.view.or(self.step) {
            Some(step) if !steps.contains(&step) => Err(message!(
                "{flag} {step}: esta gravação vai do passo {first} ao {last}",
                "{flag} {step}: this record goes from step {first} to step {last}"
            )
            .into()),
            _ => Ok(()),
        }
    }
}

/// A bad file gets a line too, and does not stop the others.
fn print_info(args: &Args) -> Fallible {
    let mut failures = 0;
    for file in &args.files {
        let info = files::read_record(file, args.no_limit).and_then(|record| Info::of(&record));
        if let Err(error) = &info {
            cli::report_error(error.message());
            failures += 1;
        }
        cli::print(&(info::json_line(file, info) + "\n"))?;
    }
    let files = args.files.len();
    match failures {
        0 => Ok(()),
        _ => Err(message!(
            "não foi possível ler {failures} de {files} arquivos",
            "{failures} of {files} files could not be read"
        )
        .into()),
    }
}
