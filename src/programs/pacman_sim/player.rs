//! Who presses the keys.

use clap::ValueEnum;
use fliperama::maze::Direction;
use fliperama::record;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::programs::bot::{BotProcess, Key, Player, TimeLimits};
use crate::programs::cli::{Fallible, lang};
use crate::programs::text;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Bot {
    Autopilot,
    Random,
    Still,
}

/// The keys of `--moves`.
#[derive(Clone)]
struct Moves(Vec<Key>);

impl std::str::FromStr for Moves {
    type Err = fliperama::words::Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let key = |(index, letter)| match Direction::from_letter(letter) {
            None if letter != '.' => {
                let number = index + 1;
                Err(message!(
                    "a tecla {number} é {letter:?}, e não U, D, L, R ou .",
                    "move {number} is {letter:?}, not U, D, L, R or ."
                ))
            }
            key => Ok(key),
        };
        text.chars().enumerate().map(key).collect::<Result<_, _>>().map(Self)
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = lang().pick("Quem joga", "Who plays"))]
pub struct PlayerOptions {
    #[arg(long, value_name = "RRU.L", conflicts_with_all = ["bot", "bot_command"], help = lang().pick(
        "Joga estas teclas, uma por passo, e para: U, D, L, R, ou . para nenhuma",
        "Play these keys, one a step, and stop: U, D, L, R, or . for no key",
    ))]
    moves: Option<Moves>,
    #[arg(long, value_enum, help = lang().pick(
        "Um bot embutido: o piloto automático, teclas ao acaso ou tecla nenhuma; pode ser repetida [padrão: autopilot]",
        "A built-in bot: the autopilot, random keys or no key; the flag may be repeated [default: autopilot]",
    ))]
    bot: Vec<Bot>,
    #[arg(long, value_name = "CMD", help = lang().pick(
        "Um comando que lê uma linha de JSON antes de cada passo e responde com uma linha: U, D, L, R ou \
         um ponto, e talvez uma nota. Ele roda com todas as suas permissões. Pode ser repetida",
        "A shell command that reads a line of JSON before each step, and answers with a line: U, D, L, R \
         or a dot, and perhaps a note. It runs with all of your rights. The flag may be repeated",
    ))]
    bot_command: Vec<String>,
    #[arg(long, value_name = "NAME", requires = "bot_command", help = lang().pick(
        "Um nome para cada --bot-command, na mesma ordem [padrão: o comando]",
        "A name for each --bot-command, in the same order [default: the command]",
    ))]
    bot_name: Vec<String>,
    #[command(flatten)]
    limits: TimeLimits,
}

/// One of those who play every seed.
pub struct Entrant<'a> {
    /// Its place among the entrants, counting from 1.
    pub number: usize,
    /// One line that is safe to show.
    pub name: String,
    kind: Kind<'a>,
}

#[derive(Clone, Copy)]
enum Kind<'a> {
    Moves(&'a [Key]),
    BuiltIn(Bot),
    Command(&'a str, TimeLimits),
}

impl PlayerOptions {
    /// The built-in bots and then the commands. There is always at least one entrant.
    pub fn entrants(&self) -> Fallible<Vec<Entrant<'_>>> {
        let names = if self.bot_name.is_empty() { &self.bot_command } else { &self.bot_name };
        if names.len() != self.bot_command.len() {
            return Err(message!(
                "passe um --bot-name para cada --bot-command, ou nenhum",
                "give one --bot-name for each --bot-command, or none"
            )
            .into());
        }
        let built_in = |bot: &Bot| {
            let name = bot.to_possible_value().expect("no bot is hidden").get_name().to_owned();
            (name, Kind::BuiltIn(*bot))
        };
        let mut all = Vec::from_iter(self.bot.iter().map(built_in));
        all.extend(self.moves.iter().map(|moves| ("moves".into(), Kind::Moves(&moves.0))));
        for (name, command) in names.iter().zip(&self.bot_command) {
            all.push((text::escaped(name).replace('\n', " "), Kind::Command(command, self.limits)));
        }
        if all.is_empty() {
            all.push(built_in(&Bot::Autopilot));
        }
        Ok((1..).zip(all).map(|(number, (name, kind))| Entrant { number, name, kind }).collect())
    }
}

impl<'a> Entrant<'a> {
    pub fn is_command(&self) -> bool {
        matches!(self.kind, Kind::Command(..))
    }

    /// Whether a game takes long enough to be worth handing to a thread on its own.
    pub fn is_slow(&self) -> bool {
        matches!(self.kind, Kind::BuiltIn(Bot::Autopilot) | Kind::Command(..))
    }

    /// What its records say of it. The keys of `--moves` are no bot.
    pub fn bot(&self) -> Option<record::Bot> {
        let bot = record::Bot::new(&self.name);
        match self.kind {
            Kind::Moves(_) => None,
            Kind::BuiltIn(_) => Some(bot),
            Kind::Command(command, _) => Some(bot.with_command(command)),
        }
    }

    /// The flags of its time limits, if it has any.
    pub fn time_limits(&self) -> Option<String> {
        if let Kind::Command(_, limits) = self.kind { Some(limits.flags()) } else { None }
    }

    /// The flag that enters it, and that flag's value.
    pub fn flag(&self) -> [String; 2] {
        let letter = |key: &Key| key.map_or('.', Direction::letter);
        match self.kind {
            Kind::Moves(keys) => ["--moves".into(), keys.iter().map(letter).collect()],
            Kind::BuiltIn(_) => ["--bot".into(), self.name.clone()],
            Kind::Command(command, _) => ["--bot-command".into(), command.into()],
        }
    }

    pub fn start(&self, seed: u64) -> Fallible<Player<'a>> {
        Ok(match self.kind {
            Kind::Moves(keys) => Player::Moves(keys.iter()),
            Kind::BuiltIn(Bot::Autopilot) => Player::Autopilot(Box::default()),
            // The seed itself would give the same random numbers as the game's.
            Kind::BuiltIn(Bot::Random) => Player::Random(Xoshiro256PlusPlus::seed_from_u64(!seed)),
            Kind::BuiltIn(Bot::Still) => Player::Still,
            Kind::Command(command, limits) => {
                Player::Process(Box::new(BotProcess::start(command, limits)?))
            }
        })
    }
}
