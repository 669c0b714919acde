//! Going to and fro in a record.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use super::{Action, Recordable, Recorder};
use crate::vinte_um::Jogo;
use crate::{board_game, pacman};

/// There is a checkpoint after every so many moves, unless they would need more memory than this.
const INTERVAL: usize = 400;
const BUDGET: usize = 48 << 20;

/// A record that is played forwards, backwards, or from any move.
///
/// Its positions count moves. A reseed shows nothing, so it is made together with the move before it.
///
/// Making one plays the whole record once, and keeps a checkpoint every 400 moves. A seek then
/// costs at most that many. The checkpoints stay within about 100 MB: on a board of thousands of
/// squares or with thousands of monsters, a very long record has them further apart.
///
/// ```
/// use fliperama::pacman::{Config, Game};
/// use fliperama::record::{Playback, Recorder};
///
/// let mut recorder = Recorder::<Game>::new(Config::default(), 7);
/// while recorder.play(None).is_ok() {}
///
/// let mut playback = Playback::new(&recorder);
/// playback.seek(12);
/// assert_eq!(playback.game().steps(), 12);
/// playback.seek_until(Game::is_over);
/// playback.back();
/// assert_eq!(playback.game().lives(), 1);
/// ```
#[derive(Clone)]
pub struct Playback<'a, G: Recordable> {
    recorder: Cow<'a, Recorder<G>>,
    /// The number of moves before each reseed.
    reseeds: Vec<usize>,
    checkpoints: G::Checkpoints,
    interval: usize,
    game: G,
    position: usize,
}

impl<'a, G: Recordable> Playback<'a, G> {
    /// Starts before the first move. `Playback::from(recorder)` makes one that owns its record.
    pub fn new(recorder: &'a Recorder<G>) -> Self {
        Self::of(Cow::Borrowed(recorder))
    }

    fn of(recorder: Cow<'a, Recorder<G>>) -> Self {
        let mut reseeds = Vec::new();
        for (index, action) in recorder.actions().iter().enumerate() {
            if matches!(action, Action::Reseed(_)) {
                reseeds.push(index - reseeds.len());
            }
        }
        let game = recorder.initial_game();
        let most_checkpoints = (BUDGET / game.checkpoint_bytes()).max(1);
        let interval = INTERVAL.max(recorder.actions().len() / most_checkpoints);
        let checkpoints = G::Checkpoints::default();
        let mut playback = Self { recorder, reseeds, checkpoints, interval, game, position: 0 };

        playback.repeat(0..playback.actions_until(0));
        for position in (0..=playback.move_count()).step_by(interval) {
            playback.play_until(position);
            playback.game.save(&mut playback.checkpoints);
        }
        playback.seek(0);
        playback
    }

    /// The game as it stood after [`position`](Self::position) moves.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// How many moves have been played.
    pub fn position(&self) -> usize {
        self.position
    }

    /// How many moves the record has, which is the last position.
    pub fn move_count(&self) -> usize {
        self.recorder.actions().len() - self.reseeds.len()
    }

    /// The whole record.
    pub fn recorder(&self) -> &Recorder<G> {
        &self.recorder
    }

    /// A record that ends at this position, for someone to play on from. It has no bot and no notes.
    pub fn record_so_far(&self) -> Recorder<G> {
        let actions = &self.recorder.actions()[..self.actions_until(self.position)];
        Recorder::of_played_game(self.game.clone(), self.recorder.seed(), actions.to_vec())
    }

    /// The moves that are still to come.
    pub fn upcoming(&self) -> impl Iterator<Item = G::Move> {
        let actions = &self.recorder.actions()[self.actions_until(self.position)..];
        actions.iter().filter_map(|action| match *action {
            Action::Play(next) => Some(next),
            Action::Reseed(_) => None,
        })
    }

    /// The last `count` moves before this position, oldest first. Each comes as the game before it,
    /// and what it reported.
    pub fn recent(&mut self, count: usize) -> Vec<(G, G::Output)> {
        let end = self.position;
        self.seek(end.saturating_sub(count));
        let mut turns = Vec::new();
        while self.position < end {
            let before = self.game.clone();
            turns.extend(self.forward().map(|(_, output)| (before, output)));
        }
        turns
    }

    /// Plays the next move, and gives it with what it reported, or `None` at the end.
    pub fn forward(&mut self) -> Option<(G::Move, G::Output)> {
        let next = self.upcoming().next()?;
        let index = self.actions_until(self.position);
        let output = Action::Play(next).repeat(&mut self.game)?;
        self.position += 1;
        self.repeat(index + 1..self.actions_until(self.position));
        Some((next, output))
    }

    /// Takes the last move back and gives it, or `None` if no move has been played.
    pub fn back(&mut self) -> Option<G::Move> {
        self.seek(self.position.checked_sub(1)?);
        self.upcoming().next()
    }

    /// Goes to the game as it stood after this many moves, or to the end if there are fewer.
    pub fn seek(&mut self, position: usize) {
        let position = position.min(self.move_count());
        let checkpoint = position / self.interval;
        if !(checkpoint * self.interval..=position).contains(&self.position) {
            self.game.restore(&self.checkpoints, checkpoint);
            self.position = checkpoint * self.interval;
        }
        self.play_until(position);
    }

    /// Goes to the first position in the whole record at which `is_reached` holds, or else to the
    /// end. It bisects, so the test must stay true from there on, as `game.phase() >= 3` does.
    pub fn seek_until(&mut self, is_reached: impl Fn(&G) -> bool) {
        let mut first = 0;
        let mut last = self.move_count();
        while first < last {
            self.seek(first.midpoint(last));
            if is_reached(&self.game) { last = self.position } else { first = self.position + 1 }
        }
        self.seek(first);
    }

    fn play_until(&mut self, position: usize) {
        self.repeat(self.actions_until(self.position)..self.actions_until(position));
        self.position = position;
    }

    fn repeat(&mut self, actions: Range<usize>) {
        for action in &self.recorder.actions()[actions] {
            action.repeat(&mut self.game);
        }
    }

    /// The number of actions that lead to a position: its moves, and the reseeds before the next.
    fn actions_until(&self, position: usize) -> usize {
        position + self.reseeds.partition_point(|&moves_before| moves_before <= position)
    }
}

impl Playback<'_, pacman::Game> {
    /// If the last step had a capture, the game at that very moment. After a lost life,
    /// [`game`](Self::game) already has everyone back at the start.
    ///
    /// The result is for drawing: it is over, however many lives are left.
    pub fn capture(&mut self) -> Option<pacman::Game> {
        self.game.capture()?;
        if self.game.is_over() {
            return Some(self.game.clone());
        }
        let position = self.position;
        let key = self.back()?;
        let mut moment = self.game.clone();
        moment.stop_at_capture(key);
        self.seek(position);
        Some(moment)
    }
}

impl Recorder<pacman::Game> {
    /// [`Playback::capture`] at the end of the record, for a client that shows a game in play. It
    /// replays the record, so call it once for each lost life.
    pub fn capture(&self) -> Option<pacman::Game> {
        let mut playback = Playback::new(self);
        playback.seek(usize::MAX);
        playback.capture()
    }
}

impl<G: Recordable> From<Recorder<G>> for Playback<'static, G> {
    fn from(recorder: Recorder<G>) -> Self {
        Self::of(Cow::Owned(recorder))
    }
}

impl<G: Recordable> fmt::Debug for Playback<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Playback").field("position", &self.position).finish_non_exhaustive()
    }
}

/// How a game keeps checkpoints of itself.
pub(super) trait Rewind {
    type Checkpoints: Clone + Default + Send + Sync;
    fn checkpoint_bytes(&self) -> usize;
    fn save(&self, checkpoints: &mut Self::Checkpoints);
    fn restore(&mut self, checkpoints: &Self::Checkpoints, index: usize);
}

impl Rewind for pacman::Game {
    type Checkpoints = pacman::Checkpoints;

    fn checkpoint_bytes(&self) -> usize {
        pacman::Checkpoints::bytes_each(self)
    }

    fn save(&self, checkpoints: &mut Self::Checkpoints) {
        checkpoints.push(self);
    }

    fn restore(&mut self, checkpoints: &Self::Checkpoints, index: usize) {
        checkpoints.restore(index, self);
    }
}

/// A game whose checkpoints are plain clones.
trait Cloned: Clone + Send + Sync {
    fn heap_bytes(&self) -> usize {
        0
    }
}

impl Cloned for Jogo {}

impl Cloned for board_game::Game {
    /// A square takes 16 bytes, and the ring can grow to three times its first size.
    fn heap_bytes(&self) -> usize {
        3 * 16 * self.config().squares()
    }
}

impl<G: Cloned> Rewind for G {
    type Checkpoints = Vec<G>;

    fn checkpoint_bytes(&self) -> usize {
        size_of::<G>() + self.heap_bytes()
    }

    fn save(&self, checkpoints: &mut Vec<G>) {
        checkpoints.push(self.clone());
    }

    fn restore(&mut self, checkpoints: &Vec<G>, index: usize) {
        self.clone_from(&checkpoints[index]);
    }
}
