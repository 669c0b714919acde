//! Who presses the keys, and for how long.

use fliperama::maze::Direction;
use fliperama::pacman::{Autopilot, Game};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Bot {
    /// The library's autopilot
    Autopilot,
    /// A random direction in every step
    Random,
    /// No key at all
    Still,
}

/// The keys of `--moves`.
#[derive(Clone)]
pub struct Moves(Vec<Option<Direction>>);

impl std::str::FromStr for Moves {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let key = |(index, letter)| match Direction::from_letter(letter) {
            None if letter != '.' => {
                Err(format!("move {} is {letter:?}, not U, D, L, R or .", index + 1))
            }
            key => Ok(key),
        };
        text.chars().enumerate().map(key).collect::<Result<_, _>>().map(Self)
    }
}

#[derive(clap::Args)]
pub struct PlayerOptions {
    /// Play these keys, one a step, and stop: U, D, L, R, or . for no key
    #[arg(long, value_name = "RRU.L", conflicts_with = "bot")]
    moves: Option<Moves>,
    /// Who plays, unless --moves is given
    #[arg(long, value_enum, default_value = "autopilot")]
    bot: Bot,
    /// Stop a game after N steps
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    max_steps: u64,
    /// Stop a game once N phases are cleared
    #[arg(long, value_name = "N")]
    phases: Option<u32>,
}

impl PlayerOptions {
    /// Whether a game takes long enough to be worth handing to a thread on its own.
    pub fn is_slow(&self) -> bool {
        self.moves.is_none() && self.bot == Bot::Autopilot
    }

    /// The player of the game with this seed. It gives each step's key, and `None` to stop.
    pub fn player(&self, seed: u64) -> impl FnMut(&Game) -> Option<Option<Direction>> {
        let mut moves = self.moves.as_ref().map(|moves| moves.0.iter().copied());
        let mut autopilot = Autopilot::new();
        // Not the seed itself, whose numbers are the game's.
        let mut random = Xoshiro256PlusPlus::seed_from_u64(!seed);
        move |game| {
            let has_cleared_enough = self.phases.is_some_and(|phases| game.phase() > phases);
            if game.is_over() || game.steps() >= self.max_steps || has_cleared_enough {
                return None;
            }
            match (&mut moves, self.bot) {
                (Some(moves), _) => moves.next(),
                (None, Bot::Autopilot) => Some(autopilot.choose(game)),
                (None, Bot::Random) => {
                    Some(Some(Direction::ALL[(random.next_u64() >> 62) as usize]))
                }
                (None, Bot::Still) => Some(None),
            }
        }
    }
}
