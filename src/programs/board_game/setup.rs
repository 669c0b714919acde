//! The set-up: the flags give it, and the player is asked for what is missing.

use std::fmt::Display;
use std::io;
use std::ops::RangeInclusive;
use std::str::FromStr;

use fliperama::board_game::{Config, Player};
use fliperama::settings::Settings;
use fliperama::words::Label;

use super::Args;
use super::dialogue::Dialogue;
use crate::programs::cli::Fallible;
use crate::programs::terminal::console::Question;

/// What the flags give. It is checked whole, so that a bad flag is reported before any question.
pub fn given(args: &Args) -> Fallible<Settings<Config>> {
    let given = args.settings.read()?;
    let config = given.to_config()?;
    let most_seats = if given.has("players") { config.players() } else { *Config::PLAYERS.end() };
    seats(&args.computer, most_seats)?;
    Ok(given)
}

/// Asks for the rest. It also gives the computer's players, and is `None` if the player leaves.
pub fn complete(
    given: &Settings<Config>,
    computers: &[usize],
    dialogue: &mut Dialogue,
) -> Fallible<Option<(Config, Vec<Player>)>> {
    let was_all_given = ["squares", "players", "rounds"].into_iter().all(|name| given.has(name));
    let asks_a_person = !was_all_given && dialogue.console.screen.is_some();
    if asks_a_person {
        let title = Label::BoardGame.text(dialogue.lang);
        dialogue.say(format!("{title}\n{}", "=".repeat(title.len())))?;
    }

    let mut config = given.to_config()?;
    if !given.has("squares") {
        let squares = ask_number(Label::Squares, Config::SQUARES, config.squares(), dialogue)?;
        let Some(squares) = squares else { return Ok(None) };
        config = config.with_squares(squares)?;
    }
    if !given.has("players") {
        // There must be a seat for each computer that the flags name.
        let fewest = computers.iter().copied().fold(*Config::PLAYERS.start(), usize::max);
        let players =
            ask_number(Label::Players, fewest..=*Config::PLAYERS.end(), fewest, dialogue)?;
        let Some(players) = players else { return Ok(None) };
        config = config.with_players(players)?;
    }
    if !given.has("rounds") {
        let rounds = ask_number(Label::Rounds, Config::ROUNDS, config.rounds(), dialogue)?;
        let Some(rounds) = rounds else { return Ok(None) };
        config = config.with_rounds(rounds)?;
    }

    let computers = if asks_a_person && computers.is_empty() {
        ask_seats(config.players(), dialogue)?
    } else {
        Some(seats(computers, config.players())?)
    };
    Ok(computers.map(|computers| (config, computers)))
}

fn ask_number<T: Copy + Display + FromStr + PartialOrd>(
    what: Label,
    range: RangeInclusive<T>,
    default: T,
    dialogue: &mut Dialogue,
) -> io::Result<Option<T>> {
    let limits = format!("{} {} {}", range.start(), dialogue.lang.pick("a", "to"), range.end());
    let help = dialogue.lang.pick("Digite um número inteiro de", "Type a whole number from");
    let prompt = format!("{} ({limits}) [{default}]: ", what.text(dialogue.lang));
    dialogue.ask(Question::new(&prompt), &format!("{help} {limits}."), |answer| match answer {
        "" => Some(default),
        _ => answer.parse().ok().filter(|number| range.contains(number)),
    })
}

fn ask_seats(players: usize, dialogue: &mut Dialogue) -> io::Result<Option<Vec<Player>>> {
    let opponents: Vec<String> = (2..=players).map(|number| number.to_string()).collect();
    let opponents = opponents.join(",");
    let prompt = message!(
        "Quais jogadores são o computador (0 para nenhum) [{opponents}]: ",
        "Which players are the computer (0 for none) [{opponents}]: "
    );
    let help = message!(
        "Digite números de 1 a {players}, separados por vírgula, ou 0.",
        "Type numbers from 1 to {players}, with commas between them, or 0."
    );
    let lang = dialogue.lang;
    dialogue.ask(Question::new(prompt.text(lang)), help.text(lang), |answer| {
        let answer = if answer.is_empty() { &opponents } else { answer };
        if matches!(answer, "0" | "n" | "nenhum" | "none") {
            return Some(Vec::new());
        }
        let numbers = answer.split([',', ' ']).filter(|part| !part.is_empty());
        seats(&numbers.map(str::parse).collect::<Result<Vec<_>, _>>().ok()?, players).ok()
    })
}

/// The players of these numbers, each once and in seat order.
pub fn seats(numbers: &[usize], players: usize) -> Fallible<Vec<Player>> {
    match numbers.iter().find(|number| !(1..=players).contains(number)) {
        Some(stray) => Err(message!(
            "--computer aceita os jogadores de 1 a {players}, e não {stray}",
            "--computer takes players 1 to {players}, not {stray}"
        )
        .into()),
        None => Ok((1..=players).filter(|n| numbers.contains(n)).filter_map(Player::new).collect()),
    }
}
