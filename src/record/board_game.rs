//! How `board_game` is stored.

use serde::{Deserialize, Serialize};

use super::document::Stored;
use super::json::Whole;
use super::{Recordable, Recorder};
use crate::board_game::{Config, Direction, Event, Game, Move, Report, Square, TurnError};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredConfig {
    squares: Whole,
    players: Whole,
    rounds: Whole,
    /// A digit for each stacked roll.
    dice: String,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredEnd {
    round: Whole,
    over: bool,
    winners: Vec<Whole>,
    pieces: Vec<Whole>,
    /// Last, since an error message cuts a long end short.
    board: String,
}

fn whole(count: usize) -> Whole {
    Whole(count as u64)
}

impl Stored for Game {
    const NAME: &str = "board_game";
    const MOVES_PER_LINE: usize = 64;
    type StoredConfig = StoredConfig;
    type StoredEnd = StoredEnd;

    fn stored_config(&self) -> StoredConfig {
        let config = self.config();
        StoredConfig {
            squares: whole(config.squares()),
            players: whole(config.players()),
            rounds: Whole(config.rounds().into()),
            dice: config.stack().iter().map(|die| char::from(b'0' + die)).collect(),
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
        if let Some(stray) = stored.dice.chars().find(|c| !c.is_ascii_digit()) {
            return Err(format!("dice holds {stray:?}, which is not a digit"));
        }
        let squares = stored.squares.narrow("squares")?;
        let players = stored.players.narrow("players")?;
        let rounds = stored.rounds.narrow("rounds")?;
        let dice = stored.dice.bytes().map(|digit| digit - b'0');
        let config = Config::default().with_squares(squares);
        let config =
            config.and_then(|c| c.with_players(players)?.with_rounds(rounds)?.with_dice(dice));
        config.map_err(|error| error.to_string())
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
