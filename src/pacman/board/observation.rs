//! The ways in which an agent can see a game.

use super::radar;
use super::{BufferTooSmall, TileCode, room, state};
use crate::pacman::{Config, Game};

/// A way to see a game as bytes, which a [`Batch`](crate::pacman::Batch) can keep up to date.
///
/// ```
/// use fliperama::pacman::{Config, Game, Observation};
///
/// let game = Game::new(Config::default().with_maze("%P.G%".parse()?), 0);
/// let mut state = vec![0; Observation::State.len(game.config())];
/// game.write_observation(Observation::State, &mut state)?;
/// assert_eq!(state[..5], [1, 7, 2, 6, 1]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Observation {
    /// What [`Game::write_board`] gives.
    Board,
    /// What [`Game::write_planes`] gives.
    Planes,
    /// The exact position: two games of one configuration with equal bytes have equal
    /// [state keys](Game::state_key). It has three parts, one after another.
    ///
    /// | Part | Bytes |
    /// |---|---|
    /// | Each tile, row by row | 0 floor, 1 wall, 2 fruit, 3 special fruit, 4 eaten fruit, 5 eaten special fruit, 6 a monster's start, 7 Pac-Man's start |
    /// | The game | Pac-Man's x, y, heading, wanted direction, invincible steps and still steps; the monsters' credit; the lives; 1 in the middle of a step; and four bytes of the phase, lowest first |
    /// | Each monster that any phase can have | Its character (1 to 4), x, y, heading, harmless steps, and its start's x and y. All seven are 0 if this phase lacks it. |
    ///
    /// A direction is 0 for none, 1 up, 2 left, 3 down and 4 right.
    State,
    /// What lies along the paths from Pac-Man, tunnels included. It is made for learning: there are
    /// 440 bytes on any maze, and each is 0 or 1.
    ///
    /// The first 384 are indexed by `[distance - 1][layer][direction]`, for distances from 1 to 16. One
    /// is 1 if a shortest path of that length starts in that direction and ends on a tile of that
    /// layer. The directions are up, left, down and right.
    ///
    /// | Layer | The tile has |
    /// |---|---|
    /// | 0 | Three or four exits |
    /// | 1, 2 | A fruit; a special fruit |
    /// | 3 | A dangerous monster whose heading lets it come nearer with its next move |
    /// | 4 | Any other dangerous monster |
    /// | 5 | A harmless monster. For its last 16 harmless steps it is in layer 3 or 4 too. |
    ///
    /// | The other bytes | What they say |
    /// |---|---|
    /// | 4 each, by direction | The exits; where a shortest path to the nearest fruit starts, however far that is; the heading; the wanted direction |
    /// | 8 each, for "at least 1, 2, 4 ... 128" | That fruit's distance; the fruit left; the invincible steps; the still steps |
    /// | 8 | Whether the monsters move in each of the next steps |
    Radar,
}

impl Observation {
    /// The number of bytes for a game of these settings.
    pub fn len(self, config: &Config) -> usize {
        let (width, height) = config.size();
        match self {
            Self::Board => width * height,
            Self::Planes => TileCode::COUNT * width * height,
            Self::State => width * height + state::actors_len(config.most_monsters()),
            Self::Radar => radar::LEN,
        }
    }
}

impl Game {
    /// Writes an observation. The rest of a longer buffer is left as it is.
    ///
    /// # Errors
    /// If the buffer is shorter than [`Observation::len`]. Nothing is then written.
    pub fn write_observation(
        &self,
        observation: Observation,
        buffer: &mut [u8],
    ) -> Result<(), BufferTooSmall> {
        let bytes = room(buffer, observation.len(self.config()))?;
        match observation {
            Observation::Board => self.fill_board(bytes),
            Observation::Planes => self.fill_planes(bytes),
            Observation::State => self.fill_state(bytes),
            Observation::Radar => self.fill_radar(bytes),
        }
        Ok(())
    }
}
