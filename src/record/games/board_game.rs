//! How the board game is stored.

use std::fmt::{self, Write as _};
use std::sync::Arc;

use serde::de::{Error as _, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::board_game::{
    Config, ConfigError, Direction, Event, Game, Move, Player, Report, Setup, Square, TurnError,
};
use crate::record::format::document::Stored;
use crate::record::format::json::{self, Whole};
use crate::record::{Recordable, Recorder};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::record) struct StoredConfig {
    squares: Whole,
    players: Whole,
    rounds: Whole,
    #[serde(serialize_with = "json::as_text")]
    dice: StackedDice,
    /// Version 3 added it.
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<StoredSetup>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSetup {
    board: String,
    #[serde(deserialize_with = "per_player")]
    pieces: Vec<Whole>,
    round: Whole,
    player: Option<Whole>,
    #[serde(deserialize_with = "per_player")]
    sitting_out: Vec<Whole>,
}

impl StoredSetup {
    fn of(setup: &Setup) -> Self {
        Self {
            board: setup.squares.iter().map(Square::to_string).collect(),
            pieces: setup.pieces.iter().copied().map(whole).collect(),
            round: Whole(setup.round.into()),
            player: setup.current_player.map(|player| whole(player.number())),
            sitting_out: setup.sitting_out.iter().map(|player| whole(player.number())).collect(),
        }
    }

    fn read(self) -> Result<Setup, String> {
        let square = |c| Square::from_char(c).ok_or_else(|| format!("{c:?} is not a square"));
        let player = |number: Whole| {
            Player::new(number.narrow("player")?).ok_or(format!("there is no player {}", number.0))
        };
        Ok(Setup {
            squares: self.board.chars().map(square).collect::<Result<_, _>>()?,
            pieces: self.pieces.iter().map(|it| it.narrow("pieces")).collect::<Result<_, _>>()?,
            round: self.round.narrow("round")?,
            current_player: self.player.map(player).transpose()?,
            sitting_out: self.sitting_out.into_iter().map(player).collect::<Result<_, _>>()?,
        })
    }
}

/// A string with a digit for each stacked roll. There can be millions, so they are written
/// straight from the game's own copy.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
struct StackedDice(Arc<[u8]>);

impl fmt::Display for StackedDice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|die| f.write_char(char::from(b'0' + die)))
    }
}

impl TryFrom<String> for StackedDice {
    type Error = String;

    fn try_from(digits: String) -> Result<Self, String> {
        match digits.chars().find(|c| !c.is_ascii_digit()) {
            Some(stray) => Err(format!("dice holds {stray:?}, which is not a digit")),
            None => Ok(Self(digits.bytes().map(|digit| digit - b'0').collect())),
        }
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::record) struct StoredEnd {
    round: Whole,
    over: bool,
    #[serde(deserialize_with = "per_player")]
    winners: Vec<Whole>,
    #[serde(deserialize_with = "per_player")]
    pieces: Vec<Whole>,
    /// This comes last, because an error message shows only the start of a long end state.
    board: String,
}

/// Reads an array of at most one number a player, so that a damaged file cannot fill the memory.
fn per_player<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Whole>, D::Error> {
    struct Numbers;

    impl<'de> Visitor<'de> for Numbers {
        type Value = Vec<Whole>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an array of numbers")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Vec<Whole>, A::Error> {
            let mut numbers = Vec::new();
            while let Some(number) = array.next_element()? {
                if numbers.len() == *Config::PLAYERS.end() {
                    return Err(A::Error::custom(
                        "an array has more numbers than there are players",
                    ));
                }
                numbers.push(number);
            }
            Ok(numbers)
        }
    }

    deserializer.deserialize_seq(Numbers)
}

fn whole(count: usize) -> Whole {
    Whole(count as u64)
}

impl Stored for Game {
    const NAME: &str = "board_game";
    const MOVES_PER_LINE: usize = 64;
    type StoredConfig = StoredConfig;
    type StoredEnd = StoredEnd;

    fn format_version(&self) -> u64 {
        if self.config().setup().is_some() { 3 } else { 1 }
    }

    fn stored_config(&self) -> StoredConfig {
        let config = self.config();
        StoredConfig {
            squares: whole(config.squares()),
            players: whole(config.players()),
            rounds: Whole(config.rounds().into()),
            dice: StackedDice(Arc::clone(config.stack())),
            setup: config.setup().map(StoredSetup::of),
        }
    }

    fn stored_end(&self) -> StoredEnd {
        let winners = self.outcome().into_iter().flat_map(|outcome| outcome.winners());
        StoredEnd {
            round: Whole(self.round().into()),
            over: self.is_over(),
            winners: winners.map(|winner| whole(winner.number())).collect(),
            pieces: self.players().filter_map(|player| self.piece(player)).map(whole).collect(),
            board: self.board().iter().map(Square::to_string).collect(),
        }
    }

    fn read_config(stored: StoredConfig) -> Result<Config, String> {
        let squares = stored.squares.narrow("squares")?;
        let players = stored.players.narrow("players")?;
        let rounds = stored.rounds.narrow("rounds")?;
        let dice = stored.dice.0.iter().copied();
        let refused = |error: ConfigError| error.to_string();
        let config = Config::default().with_rounds(rounds).and_then(|c| c.with_dice(dice));
        let config = config.map_err(refused)?;
        let Some(setup) = stored.setup else {
            return config
                .with_squares(squares)
                .and_then(|c| c.with_players(players))
                .map_err(refused);
        };
        // This also keeps a damaged file from filling the memory with squares.
        if squares > *Setup::SQUARES.end() {
            return Err(refused(ConfigError::SetupSquares(squares)));
        }
        if (setup.board.chars().count(), setup.pieces.len()) != (squares, players) {
            return Err(format!("the setup does not have {squares} squares and {players} pieces"));
        }
        let config = setup.read().and_then(|setup| config.with_setup(setup).map_err(refused));
        config.map_err(|cause| format!("setup: {cause}"))
    }

    fn write_move(next: Move, line: &mut String) {
        line.push(match next {
            Move::Roll => 'r',
            Move::Go(Direction::Clockwise) => 'h',
            Move::Go(Direction::Anticlockwise) => 'a',
        });
    }

    fn read_move(line: &str) -> Option<(Move, &str)> {
        let (letter, rest) = line.split_at_checked(1)?;
        let next = match letter {
            "r" => Move::Roll,
            "h" => Move::Go(Direction::Clockwise),
            "a" => Move::Go(Direction::Anticlockwise),
            _ => return None,
        };
        Some((next, rest))
    }
}

impl Recordable for Game {
    type Config = Config;
    type Move = Move;
    type Output = Event;
    type Error = TurnError;

    fn new(config: Config, seed: u64) -> Self {
        Self::new(config, seed)
    }

    fn config(&self) -> &Config {
        self.config()
    }

    fn play(&mut self, next: Move) -> Result<Event, TurnError> {
        self.play(next)
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }

    fn reseed(&mut self, seed: u64) {
        self.reseed(seed);
    }
}

impl Recorder<Game> {
    /// [`Game::roll`], recorded.
    ///
    /// # Errors
    /// If the game refuses it. It is then not recorded.
    pub fn roll(&mut self) -> Result<u8, TurnError> {
        self.note(Move::Roll, Game::roll)
    }

    /// [`Game::move_piece`], recorded.
    ///
    /// # Errors
    /// If the game refuses it. It is then not recorded.
    pub fn move_piece(&mut self, direction: Direction) -> Result<Report, TurnError> {
        self.note(Move::Go(direction), |game| game.move_piece(direction))
    }
}
