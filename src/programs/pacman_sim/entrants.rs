//! Who plays, and under which name.

use clap::ValueEnum;
use fliperama::maze::Direction;
use fliperama::words::Message;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::students::{Entry, Refusal, StudentBot};
use crate::programs::bot::digest::Digest;
use crate::programs::bot::{BotCommand, BotProcess, Key, Player, TimeLimits};
use crate::programs::class::Student;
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
    type Err = Message;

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
        "Um nome para cada --bot-command, na mesma ordem [padrão: o do programa ou script]",
        "A name for each --bot-command, in the same order [default: that of its program or script]",
    ))]
    bot_name: Vec<String>,
    #[command(flatten)]
    pub time_limits: TimeLimits,
}

/// One of those who play every seed.
pub struct Entrant {
    /// Its place among the entrants, from 0.
    pub index: usize,
    /// One line that is safe to show. No other entrant has it.
    pub name: String,
    /// The digest of its code. The keys of `--moves` are no bot, and have none.
    pub digest: Option<String>,
    kind: Kind,
}

enum Kind {
    Moves(Vec<Key>),
    BuiltIn(Bot),
    Command(BotCommand),
    Student(Student, Box<StudentBot>),
}

/// A student who has no bot that can play.
pub struct Unscored {
    pub name: String,
    pub student: Student,
    pub refusal: Refusal,
}

/// Everyone who gets a row in the table.
#[derive(Default)]
pub struct Roster {
    pub entrants: Vec<Entrant>,
    pub unscored: Vec<Unscored>,
}

impl PlayerOptions {
    /// The built-in bots and then the commands. Without those and without a class, the autopilot plays.
    pub fn roster(&self, has_class: bool) -> Fallible<Roster> {
        if !self.bot_name.is_empty() && self.bot_name.len() != self.bot_command.len() {
            return Err(message!(
                "passe um --bot-name para cada --bot-command, ou nenhum",
                "give one --bot-name for each --bot-command, or none"
            )
            .into());
        }
        let mut roster = Roster::default();
        for &bot in &self.bot {
            roster.add(&bot.name(), Kind::BuiltIn(bot));
        }
        if let Some(moves) = &self.moves {
            roster.add("moves", Kind::Moves(moves.0.clone()));
        }
        for (index, command) in self.bot_command.iter().enumerate() {
            let command = BotCommand::new(command);
            match self.bot_name.get(index) {
                Some(name) => roster.add_with_exact_name(name, Kind::Command(command))?,
                None => roster.add(&command.default_name(), Kind::Command(command)),
            }
        }
        if roster.entrants.is_empty() && !has_class {
            roster.add(&Bot::Autopilot.name(), Kind::BuiltIn(Bot::Autopilot));
        }
        Ok(roster)
    }
}

impl Roster {
    pub fn add_student(&mut self, Entry { name, student, bot }: Entry) {
        match bot {
            Ok(bot) => self.add(&name, Kind::Student(student, Box::new(bot))),
            Err(refusal) => {
                self.unscored.push(Unscored { name: self.unused_name(&name), student, refusal })
            }
        }
    }

    fn add(&mut self, name: &str, kind: Kind) {
        let index = self.entrants.len();
        let name = self.unused_name(name);
        self.entrants.push(Entrant { index, name, digest: kind.digest(), kind });
    }

    /// If the name is taken, it gets a number.
    fn unused_name(&self, name: &str) -> String {
        let plain_name = safe_to_show(name);
        let mut name = plain_name.clone();
        let mut number = 1;
        while self.has(&name) {
            number += 1;
            name = format!("{plain_name} {number}");
        }
        name
    }

    fn add_with_exact_name(&mut self, name: &str, kind: Kind) -> Fallible {
        let name = safe_to_show(name);
        if !text::is_visible(&name) {
            return Err(message!("um --bot-name está vazio", "a --bot-name is empty").into());
        }
        if self.has(&name) {
            return Err(message!(
                "dois bots têm o nome \"{name}\"; dê a cada um o seu --bot-name",
                "two bots have the name \"{name}\"; give each its own --bot-name"
            )
            .into());
        }
        self.add(&name, kind);
        Ok(())
    }

    fn has(&self, name: &str) -> bool {
        let unscored = self.unscored.iter().map(|student| &student.name);
        let mut names = self.entrants.iter().map(|entrant| &entrant.name).chain(unscored);
        names.any(|taken| taken.trim() == name.trim())
    }
}

fn safe_to_show(name: &str) -> String {
    text::escaped(name).replace('\n', " ")
}

impl Bot {
    fn name(self) -> String {
        self.to_possible_value().expect("no bot is hidden").get_name().to_owned()
    }
}

impl Kind {
    fn digest(&self) -> Option<String> {
        match self {
            Self::Moves(_) => None,
            // What a built-in bot chooses may change with any release.
            Self::BuiltIn(bot) => {
                let mut digest = Digest::default();
                digest.add(bot.name());
                digest.add(env!("CARGO_PKG_VERSION"));
                Some(digest.finish())
            }
            Self::Command(command) => Some(command.digest()),
            Self::Student(_, bot) => Some(bot.digest.clone()),
        }
    }
}

impl Entrant {
    /// Whether it runs as a process of its own.
    pub fn is_program(&self) -> bool {
        matches!(self.kind, Kind::Command(_) | Kind::Student(..))
    }

    pub fn student(&self) -> Option<(&Student, &StudentBot)> {
        if let Kind::Student(student, bot) = &self.kind { Some((student, bot)) } else { None }
    }

    /// Whether a game takes long enough to be worth handing to a thread on its own.
    pub fn is_slow(&self) -> bool {
        self.is_program() || matches!(self.kind, Kind::BuiltIn(Bot::Autopilot))
    }

    /// The flag that enters it alone, and that flag's value.
    pub fn flag(&self) -> Option<[String; 2]> {
        let letter = |key: &Key| key.map_or('.', Direction::letter);
        match &self.kind {
            Kind::Moves(keys) => Some(["--moves".into(), keys.iter().map(letter).collect()]),
            Kind::BuiltIn(bot) => Some(["--bot".into(), bot.name()]),
            Kind::Command(command) => Some(["--bot-command".into(), command.text().into()]),
            Kind::Student(..) => None,
        }
    }

    pub fn start(&self, seed: u64, limits: TimeLimits) -> Fallible<Player<'_>> {
        Ok(match &self.kind {
            Kind::Moves(keys) => Player::Moves(keys.iter()),
            Kind::BuiltIn(Bot::Autopilot) => Player::Autopilot(Box::default()),
            // The seed itself would give the same random numbers as the game's.
            Kind::BuiltIn(Bot::Random) => Player::Random(Xoshiro256PlusPlus::seed_from_u64(!seed)),
            Kind::BuiltIn(Bot::Still) => Player::Still,
            Kind::Command(command) => {
                Player::Process(Box::new(BotProcess::of_command(command, limits)?))
            }
            Kind::Student(_, bot) => Player::Process(Box::new(bot.start(limits)?)),
        })
    }
}
