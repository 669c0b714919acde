//! How the board game is stored.

use std::fmt;

use serde::de::{Error as _, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::board_game::{
    Config, ConfigError, Direction, Game, Move, Player, Report, Setup, Square, TurnError,
};
use crate::language::{Explain, Message};
use crate::record::format::document::Stored;
use crate::record::format::json::WholeNumber;
use crate::record::format::settings::{StoredSettings, WrittenSettings};
use crate::record::{Recordable, Recorder};

#[derive(Serialize)]
struct StoredConfig<'a> {
    #[serde(flatten)]
    settings: WrittenSettings<'a, Config>,
    #[serde(skip_serializing_if = "Option::is_none")]
    setup: Option<StoredSetup>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSetup {
    board: String,
    #[serde(deserialize_with = "per_player")]
    pieces: Vec<WholeNumber>,
    round: WholeNumber,
    player: Option<WholeNumber>,
    #[serde(deserialize_with = "per_player")]
    sitting_out: Vec<WholeNumber>,
}

impl StoredSetup {
    fn of(setup: &Setup) -> Self {
        Self {
            board: setup.squares.iter().map(Square::to_string).collect(),
            pieces: setup.pieces.iter().copied().map(whole).collect(),
            round: WholeNumber(setup.round.into()),
            player: setup.current_player.map(|player| whole(player.number())),
            sitting_out: setup.sitting_out.iter().map(|player| whole(player.number())).collect(),
        }
    }

    fn read(self) -> Result<Setup, Message> {
        let square = |c| {
            Square::from_char(c)
                .ok_or_else(|| message!("{c:?} não é uma casa", "{c:?} is not a square"))
        };
        let player = |number: WholeNumber| {
            let number = number.narrow("player")?;
            Player::new(number)
                .ok_or_else(|| message!("não há jogador {number}", "there is no player {number}"))
        };
        Ok(Setup {
            squares: self.board.chars().map(square).collect::<Result<_, _>>()?,
            pieces: self
                .pieces
                .iter()
                .map(|square| square.narrow("pieces"))
                .collect::<Result<_, _>>()?,
            round: self.round.narrow("round")?,
            current_player: self.player.map(player).transpose()?,
            sitting_out: self.sitting_out.into_iter().map(player).collect::<Result<_, _>>()?,
        })
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::record) struct StoredEnd {
    round: WholeNumber,
    over: bool,
    #[serde(deserialize_with = "per_player")]
    winners: Vec<WholeNumber>,
    #[serde(deserialize_with = "per_player")]
    pieces: Vec<WholeNumber>,
    /// This comes last, because an error message shows only the start of a long end state.
    board: String,
}

/// Reads an array of at most one number a player, so that a damaged file cannot fill the memory.
fn per_player<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<WholeNumber>, D::Error> {
    struct Numbers;

    impl<'de> Visitor<'de> for Numbers {
        type Value = Vec<WholeNumber>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an array of numbers")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut array: A) -> Result<Vec<WholeNumber>, A::Error> {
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

fn whole(count: usize) -> WholeNumber {
    WholeNumber(count as u64)
}

impl Stored for Game {
    const NAME: &str = "board_game";
    const MOVES_PER_LINE: usize = 64;
    type StoredEnd = StoredEnd;

    fn stored_config(&self) -> impl Serialize {
        let config = self.config();
        let settings = WrittenSettings { config, left_out: &[] };
        StoredConfig { settings, setup: config.setup().map(StoredSetup::of) }
    }

    fn stored_end(&self) -> StoredEnd {
        let winners = self.outcome().into_iter().flat_map(|outcome| outcome.winners());
        StoredEnd {
            round: WholeNumber(self.round().into()),
            over: self.is_over(),
            winners: winners.map(|winner| whole(winner.number())).collect(),
            pieces: self.players().filter_map(|player| self.piece(player)).map(whole).collect(),
            board: self.board().iter().map(Square::to_string).collect(),
        }
    }

    fn read_start(stored: StoredSettings, seed: u64, _rules: u64) -> Result<Self, Message> {
        Ok(Self::new(read_config(stored)?, seed))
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

fn read_config(mut stored: StoredSettings) -> Result<Config, Message> {
    let Some(setup) = stored.take::<StoredSetup>("setup")? else { return stored.read() };

    // Beside a position these two are no settings, but only its size.
    let stated_size = Option::zip(stored.take("squares")?, stored.take("players")?);
    let size = (setup.board.chars().count(), setup.pieces.len());
    if let Some((WholeNumber(squares), WholeNumber(players))) = stated_size
        && (squares, players) != (size.0 as u64, size.1 as u64)
    {
        return Err(message!(
            "o setup não tem {squares} casas e {players} peças",
            "the setup does not have {squares} squares and {players} pieces"
        ));
    }
    // This keeps a damaged file from filling the memory with squares.
    if size.0 > *Setup::SQUARES.end() {
        return Err(ConfigError::SetupSquares(size.0).message());
    }
    let setup = setup.read().map_err(|cause| cause.prefixed_with("setup"))?;
    stored
        .read::<Config>()?
        .with_setup(setup)
        .map_err(|error| error.message().prefixed_with("setup"))
}

impl Recordable for Game {}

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
