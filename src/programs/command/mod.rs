//! The command line: one clap command, with a subcommand for each program.

mod help;
mod mistakes;

use std::ffi::OsString;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches, Parser, Subcommand};
use fliperama::words::Lang;

use super::cli::{self, Status, lang};
use super::{board_game, exercise, maze, pacman, pacman_sim, replay, vinte_um, web};

#[derive(Parser)]
#[command(name = "fliperama", bin_name = "fliperama", version, propagate_version = true)]
#[command(about = lang().pick(
    "Pac-Man, Vinte e Um e um jogo de tabuleiro. Cada comando tem o seu --help.",
    "Pac-Man, Vinte e Um and a board game. Each command has its own --help.",
))]
#[command(arg = language_flag())]
struct CommandLine {
    #[command(subcommand)]
    program: Option<Program>,
}

#[derive(Subcommand)]
enum Program {
    #[command(about = lang().pick("Joga Pac-Man", "Play Pac-Man"))]
    Pacman(pacman::Args),
    #[command(about = lang().pick(
        "Joga Vinte e Um, um blackjack de três cartas",
        "Play Vinte e Um, a three-card blackjack",
    ))]
    VinteUm(vinte_um::Args),
    #[command(about = lang().pick("Joga o jogo de tabuleiro", "Play the board game"))]
    BoardGame(board_game::Args),
    #[command(about = lang().pick("Mostra um jogo gravado", "Show a recorded game"))]
    Replay(replay::Args),
    #[command(about = lang().pick("Põe bots para jogar Pac-Man", "Let bots play Pac-Man"))]
    PacmanSim(Box<pacman_sim::Args>),
    #[command(about = lang().pick(
        "Sorteia, confere e desenha labirintos",
        "Generate, check and draw mazes",
    ))]
    Maze(maze::Args),
    #[command(about = lang().pick(
        "Confere a solução de um dos trabalhos",
        "Check a solution to one of the assignments",
    ))]
    Exercise(exercise::Args),
    #[command(about = lang().pick(
        "Grava a página que joga no navegador",
        "Write the page that plays in a browser",
    ))]
    Web(web::Args),
    #[command(about = lang().pick("Mostra a ajuda de um comando", "Show a command's help"))]
    Help {
        #[arg(value_name = "COMMAND", help = lang().pick("O comando", "The command"))]
        words: Vec<OsString>,
    },
}

/// The games and the exercises are for Brazilian students, and the tools are for programmers.
fn default_language(program: Option<&str>) -> Lang {
    match program {
        Some("pacman" | "vinte-um" | "board-game" | "replay" | "exercise" | "web") => Lang::Pt,
        _ => Lang::En,
    }
}

pub fn run(line: &[OsString]) -> Status {
    let Ok(mut matches) = command().try_get_matches_from(line) else {
        return print_help_or_mistake(line);
    };
    let asked = matches.get_one("lang").copied();
    cli::set_lang(asked.unwrap_or(default_language(matches.subcommand_name())));

    let parsed = CommandLine::from_arg_matches_mut(&mut matches);
    match parsed.expect("clap has checked the line").program {
        Some(Program::Pacman(args)) => pacman::main(args),
        Some(Program::VinteUm(args)) => vinte_um::main(args),
        Some(Program::BoardGame(args)) => board_game::main(args),
        Some(Program::Replay(args)) => replay::main(args),
        Some(Program::PacmanSim(args)) => pacman_sim::main(*args),
        Some(Program::Maze(args)) => maze::main(args),
        Some(Program::Exercise(args)) => exercise::main(args),
        Some(Program::Web(args)) => web::main(args),
        Some(Program::Help { words }) => show_help(words, asked),
        None => show_help(Vec::new(), asked),
    }
}

/// The command, with its help in the language in use.
fn command() -> Command {
    help::lay_out(CommandLine::command())
}

fn show_help(words: Vec<OsString>, asked: Option<Lang>) -> Status {
    let mut line = vec!["fliperama".into()];
    if let Some(lang) = asked {
        line.push(lang.pick("--lang=pt", "--lang=en").into());
    }
    line.extend(words);
    line.push("--help".into());
    print_help_or_mistake(&line)
}

/// Parses the line again once its language is set, so that the answer is in that language.
fn print_help_or_mistake(line: &[OsString]) -> Status {
    cli::set_lang(language_of(line));
    match command().try_get_matches_from(line) {
        Err(error) if error.use_stderr() => {
            cli::report_error(mistakes::describe(&error));
            2
        }
        Err(answer) => cli::exit_with(cli::print(&answer.to_string())),
        // `--help` was read as a value, as in `help replay --`.
        Ok(_) => show_help(Vec::new(), Some(lang())),
    }
}

/// Finds the language of a command line. The real parser stops at `--help` or at a mistake, which may
/// come before `--lang`. So this uses a second parser, which accepts any word.
fn language_of(line: &[OsString]) -> Lang {
    let any_word = |place: usize| {
        let word = Arg::new(place.to_string()).allow_hyphen_values(true);
        word.value_parser(clap::value_parser!(OsString))
    };
    let lenient = Command::new("fliperama")
        .disable_help_flag(true)
        .ignore_errors(true)
        .arg(language_flag().action(ArgAction::Append))
        .args((0..line.len()).map(any_word));
    let matches = lenient.try_get_matches_from(line).unwrap_or_default();
    let program = matches.get_one::<OsString>("0").and_then(|word| word.to_str());
    matches.get_one("lang").copied().unwrap_or(default_language(program))
}

fn language_flag() -> Arg {
    let names = [PossibleValue::new("pt").aliases(["pt-BR", "pt-br"]), PossibleValue::new("en")];
    let language = |name: String| if name == "en" { Lang::En } else { Lang::Pt };
    Arg::new("lang")
        .long("lang")
        .value_name("LANG")
        .global(true)
        .value_parser(PossibleValuesParser::new(names).map(language))
        .help(lang().pick("O idioma; o JSON é sempre igual", "The language; JSON never changes"))
}
