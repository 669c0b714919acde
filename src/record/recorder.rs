//! A game that remembers what was done to it.

use std::sync::Arc;

use super::RecordError;
use super::bot::remarks::Remarks;
use super::format::document::Stored;
use super::log::Log;
use crate::Playable;
use crate::settings::{Configurable, Setting};

/// A [`Playable`] game that a record can hold. The trait is sealed: only this crate's three games
/// implement it.
///
/// ```
/// use fliperama::record::{Recordable, Recorder};
///
/// fn opening<G: Recordable>() -> Recorder<G> {
///     let mut recorder = Recorder::<G>::new(Default::default(), 7);
///     recorder.play(recorder.game().legal_moves()[0]).unwrap();
///     recorder
/// }
///
/// assert!(opening::<fliperama::Jogo>().to_json()?.contains("A20000"));
/// # Ok::<(), fliperama::record::RecordError>(())
/// ```
#[expect(private_bounds, reason = "the private supertrait is the seal")]
pub trait Recordable: Playable + Stored {}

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
    pub(super) fn apply<G: Playable<Move = M>>(
        self,
        game: &mut G,
    ) -> Result<Option<G::Output>, G::Error> {
        match self {
            Self::Play(next) => return game.play(next).map(Some),
            Self::Reseed(seed) => game.reseed(seed),
        }
        Ok(None)
    }

    /// [`apply`](Self::apply) for an action that a recorder has already taken in this position.
    pub(super) fn repeat<G: Playable<Move = M>>(self, game: &mut G) -> Option<G::Output> {
        self.apply(game).expect("a recorder holds only the actions that its game took")
    }
}

/// A game together with its seed and every action taken, ready to be saved.
///
/// The game can be changed only through the recorder, so the two never disagree. A clone shares
/// the actions so far, so its cost does not grow with the length of the game.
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
#[derive(Clone, Debug)]
pub struct Recorder<G: Recordable> {
    game: G,
    seed: u64,
    actions: Log<Action<G::Move>>,
    remarks: Option<Arc<Remarks>>,
}

impl<G: Recordable> Recorder<G> {
    /// Starts a game and its record.
    pub fn new(config: G::Config, seed: u64) -> Self {
        Self::of_new_game(G::new(config, seed), seed)
    }

    pub(super) fn of_new_game(game: G, seed: u64) -> Self {
        Self::of_played_game(game, seed, Vec::new())
    }

    /// `actions` must be the ones that have led to `game`.
    pub(super) fn of_played_game(game: G, seed: u64, actions: Vec<Action<G::Move>>) -> Self {
        Self { game, seed, actions: actions.into(), remarks: None }
    }

    /// Starts a game with the configuration of `model`, under the same version of the rules.
    pub(super) fn start_like(model: &G, seed: u64) -> Self {
        let mut game = G::new(model.config().clone(), seed);
        game.set_rules(model.rules());
        Self::of_new_game(game, seed)
    }

    /// Makes room for more actions, so that recording them cannot abort on a full heap.
    pub(crate) fn try_reserve(&mut self, actions: usize) -> Result<(), RecordError> {
        self.actions.try_reserve(actions).or(Err(RecordError::OutOfMemory))
    }

    /// A clone that shares no actions, so that a full heap is an error now and not an abort later.
    pub(crate) fn try_clone(&self) -> Result<Self, RecordError> {
        let mut actions = Vec::new();
        actions.try_reserve_exact(self.actions.len()).or(Err(RecordError::OutOfMemory))?;
        actions.extend_from_slice(self.actions());
        Ok(Self { actions: actions.into(), ..self.clone() })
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

    /// A copy as it stood after this many actions, or after all if there are fewer. It keeps the bot's
    /// name and the notes on those actions.
    ///
    /// That plays them again, which can take long. `check` is called after each one, and can stop it.
    ///
    /// # Errors
    /// The first error of `check`.
    pub fn rewound<E>(
        &self,
        actions: usize,
        mut check: impl FnMut() -> Result<(), E>,
    ) -> Result<Self, E> {
        if actions > self.actions.len() {
            return Ok(self.clone());
        }
        let kept = &self.actions()[..actions];
        let mut game = self.initial_game();
        for action in kept {
            action.repeat(&mut game);
            check()?;
        }
        let remarks = self.remarks().and_then(|remarks| remarks.before(game.step_number()));
        Ok(Self {
            remarks: remarks.map(Arc::new),
            ..Self::of_played_game(game, self.seed, kept.to_vec())
        })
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
        Self::start_like(&self.game, self.seed).game
    }

    /// The seed that the game started from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The value of one of the game's settings, as the text that
    /// [`Settings::set`](crate::settings::Settings::set) takes. It is `None` if the setting is not
    /// in use, or only sets other settings.
    ///
    /// ```
    /// use fliperama::board_game::{Config, Game};
    /// use fliperama::record::Recorder;
    /// use fliperama::settings::Setting;
    ///
    /// let recorder = Recorder::<Game>::new(Config::default().with_dice([3, 4])?, 7);
    /// assert_eq!(recorder.setting(Setting::find("dice").unwrap()).unwrap(), "3,4");
    /// # Ok::<(), fliperama::board_game::ConfigError>(())
    /// ```
    pub fn setting(&self, setting: &Setting<G::Config>) -> Option<String>
    where
        G::Config: Configurable,
    {
        setting.text_in(self.game.config())
    }

    /// Every action so far, in order.
    pub fn actions(&self) -> &[Action<G::Move>] {
        self.actions.as_slice()
    }

    /// Unlike [`actions`](Self::actions), it never has to join the pieces that clones share.
    pub(super) fn action_count(&self) -> usize {
        self.actions.len()
    }

    pub(super) fn remarks(&self) -> Option<&Remarks> {
        self.remarks.as_deref()
    }

    pub(super) fn remarks_mut(&mut self) -> &mut Remarks {
        Arc::make_mut(self.remarks.get_or_insert_default())
    }
}

impl<G: Recordable + PartialEq> PartialEq for Recorder<G> {
    fn eq(&self, other: &Self) -> bool {
        // A loaded record has empty remarks if none of its notes was valid.
        let none = Remarks::default();
        self.game == other.game
            && self.seed == other.seed
            && self.actions == other.actions
            && self.remarks().unwrap_or(&none) == other.remarks().unwrap_or(&none)
    }
}

impl<G: Recordable + Eq> Eq for Recorder<G> {}
