//! A game that remembers what was done to it.

use std::fmt::Debug;
use std::sync::Arc;

use super::RecordError;
use super::bot::remarks::Remarks;
use super::format::document::Stored;

/// What the three games have in common: a configuration and a seed start one, and moves drive it.
///
/// The trait is sealed: only this crate's games implement it.
///
/// ```
/// use fliperama::record::Recordable;
///
/// fn is_refused<G: Recordable>(game: &G, next: G::Move) -> bool {
///     game.clone().play(next).is_err()
/// }
///
/// let jogo = fliperama::Jogo::new(Default::default(), 7);
/// assert!(!is_refused(&jogo, fliperama::vinte_um::Jogada::Sair));
/// ```
#[expect(private_bounds, reason = "the private supertrait is the seal")]
pub trait Recordable: Stored + Clone + Debug + Eq + Send + Sync {
    /// The game's configuration.
    type Config: Clone + Debug + Default + Send + Sync;
    /// One thing that a player does.
    type Move: Copy + Debug + Eq + Send + Sync;
    /// What a move reports.
    type Output: Debug;
    /// Why a move is refused.
    type Error: std::error::Error + Send + Sync + 'static;

    /// Starts a game, as its own `new` does.
    fn new(config: Self::Config, seed: u64) -> Self;

    /// The configuration that the game started from.
    fn config(&self) -> &Self::Config;

    /// Makes a move.
    ///
    /// # Errors
    /// If the rules do not allow it now. The game is then unchanged.
    fn play(&mut self, next: Self::Move) -> Result<Self::Output, Self::Error>;

    /// Whether the game has ended, so that every move is refused.
    fn is_over(&self) -> bool;

    /// Replaces the random numbers to come, as the game's own `reseed` does.
    fn reseed(&mut self, seed: u64);
}

/// One entry of a record.
///
/// ```
/// use fliperama::pacman::{Config, Game};
/// use fliperama::record::{Action, Recorder};
///
/// let mut recorder = Recorder::<Game>::new(Config::default(), 7);
/// recorder.step(None);
/// recorder.reseed(8);
/// assert_eq!(recorder.actions(), [Action::Play(None), Action::Reseed(8)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action<M> {
    /// A player's move.
    Play(M),
    /// The random numbers to come were replaced.
    Reseed(u64),
}

impl<M> Action<M> {
    /// Does it to a game. A reseed reports nothing.
    pub(super) fn apply<G: Recordable<Move = M>>(
        self,
        game: &mut G,
    ) -> Result<Option<G::Output>, G::Error> {
        match self {
            Self::Play(next) => return game.play(next).map(Some),
            Self::Reseed(seed) => game.reseed(seed),
        }
        Ok(None)
    }
}

/// A game together with its seed and every action taken, ready to be saved.
///
/// The game can be changed only through the recorder, so the two never disagree.
///
/// ```
/// use fliperama::board_game::{Config, Direction, Game};
/// use fliperama::record::Recorder;
///
/// let mut recorder = Recorder::<Game>::new(Config::default(), 7);
/// recorder.roll()?;
/// assert!(recorder.roll().is_err());
/// recorder.move_piece(Direction::Clockwise)?;
/// assert_eq!(recorder.actions().len(), 2);
/// # Ok::<(), fliperama::board_game::TurnError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recorder<G: Recordable> {
    game: G,
    seed: u64,
    actions: Vec<Action<G::Move>>,
    remarks: Option<Arc<Remarks>>,
}

impl<G: Recordable> Recorder<G> {
    /// Starts a game and its record.
    pub fn new(config: G::Config, seed: u64) -> Self {
        Self { game: G::new(config, seed), seed, actions: Vec::new(), remarks: None }
    }

    /// Makes room for more actions, so that recording them cannot abort on a full heap.
    pub(crate) fn try_reserve(&mut self, actions: usize) -> Result<(), RecordError> {
        self.actions.try_reserve(actions).or(Err(RecordError::OutOfMemory))
    }

    /// `clone`, but a full heap is an error.
    #[cfg(feature = "capi")]
    pub(crate) fn try_clone(&self) -> Result<Self, RecordError> {
        let mut actions = Vec::new();
        actions.try_reserve_exact(self.actions.len()).or(Err(RecordError::OutOfMemory))?;
        actions.extend_from_slice(&self.actions);
        Ok(Self {
            game: self.game.clone(),
            seed: self.seed,
            actions,
            remarks: self.remarks.clone(),
        })
    }

    /// Makes a move and records it.
    ///
    /// # Errors
    /// If the game refuses the move, which is then not recorded.
    pub fn play(&mut self, next: G::Move) -> Result<G::Output, G::Error> {
        self.note(next, |game| game.play(next))
    }

    /// Makes a move or reseeds the game, as an entry of another record did, and records that.
    ///
    /// # Errors
    /// If the game refuses the move, which is then not recorded.
    pub fn apply(&mut self, action: Action<G::Move>) -> Result<(), G::Error> {
        action.apply(&mut self.game).map(|_| self.actions.push(action))
    }

    /// Records `next` if `make`, which must make just that move, succeeds.
    pub(super) fn note<T>(
        &mut self,
        next: G::Move,
        make: impl FnOnce(&mut G) -> Result<T, G::Error>,
    ) -> Result<T, G::Error> {
        make(&mut self.game).inspect(|_| self.actions.push(Action::Play(next)))
    }

    /// Replaces the random numbers to come, and records that.
    pub fn reseed(&mut self, seed: u64) {
        self.game.reseed(seed);
        self.actions.push(Action::Reseed(seed));
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game as it stands, without its record.
    pub fn into_game(self) -> G {
        self.game
    }

    /// The game as it stood before the first action.
    pub fn initial_game(&self) -> G {
        G::new(self.game.config().clone(), self.seed)
    }

    /// The seed that the game started from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Every action so far, in order.
    pub fn actions(&self) -> &[Action<G::Move>] {
        &self.actions
    }

    pub(super) fn remarks(&self) -> Option<&Remarks> {
        self.remarks.as_deref()
    }

    pub(super) fn remarks_mut(&mut self) -> &mut Remarks {
        Arc::make_mut(self.remarks.get_or_insert_default())
    }
}
