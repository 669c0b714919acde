//! Whoever presses the keys in a person's place, during one game.

use fliperama::maze::Direction;
use fliperama::pacman::{Autopilot, Game};
use fliperama::record::{Note, NoteError};
use rand::Rng;
use rand::rngs::Xoshiro256PlusPlus;

use super::{BotProcess, Forfeit};
use crate::programs::process::MustEnd;

pub type Key = Option<Direction>;

pub enum Player<'a> {
    Moves(std::slice::Iter<'a, Key>),
    Autopilot(Box<Autopilot>),
    Random(Xoshiro256PlusPlus),
    Still,
    Process(Box<BotProcess>),
}

impl Player<'_> {
    /// The key for the next step, or `None` when `--moves` has run out. An outside bot may think for
    /// long, so `must_end` is asked meanwhile.
    #[inline]
    pub fn next_key(&mut self, game: &Game, must_end: MustEnd) -> Result<Option<Key>, Forfeit> {
        Ok(match self {
            Self::Moves(keys) => keys.next().copied(),
            Self::Autopilot(autopilot) => Some(autopilot.choose(game)),
            Self::Random(random) => Some(Some(Direction::ALL[(random.next_u64() >> 62) as usize])),
            Self::Still => Some(None),
            Self::Process(bot) => Some(bot.choose(game, must_end)?),
        })
    }

    /// The note that came with the last key. The autopilot's is its planned path.
    pub fn note(&self) -> Result<Option<Note>, NoteError> {
        match self {
            Self::Autopilot(autopilot) => Ok(Some(Note::from_path(autopilot.path()))),
            Self::Process(bot) => match &bot.reply {
                Some(reply) => reply.note().map(Option::<&Note>::cloned),
                None => Ok(None),
            },
            _ => Ok(None),
        }
    }

    /// Call it once the game has been played to its end.
    pub fn finish(&mut self, must_end: MustEnd) -> Result<(), Forfeit> {
        if let Self::Process(bot) = self { bot.finish(must_end) } else { Ok(()) }
    }
}
