//! A step in two halves, so that a search can see and choose the monsters' moves.

use std::iter::FusedIterator;

use crate::language::{Explain, Message};
use crate::maze::{Direction, Exits, ExitsIter};
use crate::pacman::engine::phase::Phase;
use crate::pacman::engine::rules::Next;
use crate::pacman::game::Stage;
use crate::pacman::monster::hunt::{Hunt, Plan};
use crate::pacman::{Events, Game};

impl Game {
    /// Makes Pac-Man's half of a step: items 1 to 4 of [`step`](Self::step).
    ///
    /// If monsters are to move, the game is then [`is_mid_step`](Self::is_mid_step), and
    /// [`finish_step`](Self::finish_step) moves them. Otherwise the step is complete: he was captured,
    /// he cleared the maze, there are no monsters, or their speed has them sit this step out.
    ///
    /// ```
    /// use fliperama::maze::Direction::{Left, Right};
    /// use fliperama::pacman::{Config, Game};
    ///
    /// let config = Config::default().with_maze("%P.G.%".parse()?).with_monster_speed(100)?;
    /// let mut game = Game::new(config, 0);
    /// assert!(game.begin_step(Some(Right)).ate_fruit() && game.is_mid_step());
    ///
    /// // The monster aims at Pac-Man, but one time in eight it takes either way at random.
    /// let moves: Vec<_> = game.monster_moves(0).collect();
    /// assert_eq!(moves, [(Left, 15.0 / 16.0), (Right, 1.0 / 16.0)]);
    /// assert!(game.clone().finish_step(&[Some(Left)])?.caught());
    /// assert!(game.clone().finish_step(&[Some(Right)])?.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn begin_step(&mut self, key: Option<Direction>) -> Events {
        if self.progress.stage != Stage::BetweenSteps {
            return self.after_unfinished_step(key, Self::begin_step);
        }
        let (events, next) = self.pacman_half(key);
        match next {
            Next::Monsters if self.monsters().is_empty() => _ = self.finish_step_with(&[]),
            Next::Monsters => self.progress.stage = Stage::MidStep,
            Next::EndOfStep => {}
        }
        self.settle(events)
    }

    /// Whether [`begin_step`](Self::begin_step) has left the monsters to move.
    #[inline]
    pub fn is_mid_step(&self) -> bool {
        self.progress.stage == Stage::MidStep
    }

    /// The legal moves of the monster of this index, each with the probability that it chooses it.
    ///
    /// A monster may take any open direction but the way back, which is legal only at a dead end. A
    /// legal move can have probability 0. There are no moves if the monster is walled in, if there is
    /// no such monster, or if the game is not in the middle of a step.
    ///
    /// The probability of several monsters' moves is the product of theirs.
    #[inline]
    pub fn monster_moves(&self, monster: usize) -> MonsterMoves {
        let Phase { field, state, scent, monsters, .. } = &self.phase;
        let Some(monster) = monsters.get(monster).filter(|_| self.is_mid_step()) else {
            return MonsterMoves::new(Exits::default(), Plan::Wander);
        };
        let moves = field.legal_moves(monster);
        let plan = match moves.forced(None) {
            Some(only_way) => Plan::Certain(only_way),
            None => Hunt { field, state, scent }.plan(monster, moves),
        };
        MonsterMoves::new(moves, plan)
    }

    /// Makes the monsters' half of the step that was begun, and gives the events of that half.
    ///
    /// `moves` has an entry for each monster: one of its [`monster_moves`](Self::monster_moves), or
    /// `None` to let it choose as it does in [`step`](Self::step).
    ///
    /// # Errors
    /// If the game is not in the middle of a step, or `moves` has the wrong length or an illegal
    /// move. The game is then unchanged.
    pub fn finish_step(&mut self, moves: &[Option<Direction>]) -> Result<Events, FinishStepError> {
        if !self.is_mid_step() {
            return Err(FinishStepError::NotMidStep);
        }
        let monsters = self.monsters();
        if moves.len() != monsters.len() {
            return Err(FinishStepError::MoveCount { given: moves.len(), needed: monsters.len() });
        }
        for (monster, (it, &chosen)) in monsters.iter().zip(moves).enumerate() {
            if let Some(direction) = chosen
                && !self.phase.field.legal_moves(it).contains(direction)
            {
                return Err(FinishStepError::IllegalMove { monster, direction });
            }
        }
        Ok(self.finish_step_with(moves))
    }
}

/// A monster's legal moves with their probabilities, from [`Game::monster_moves`]. They come in the
/// order of [`Direction::ALL`].
#[derive(Clone, Debug)]
pub struct MonsterMoves {
    all: Exits,
    rest: ExitsIter,
    plan: Plan,
}

impl MonsterMoves {
    #[inline]
    fn new(all: Exits, plan: Plan) -> Self {
        Self { all, rest: all.iter(), plan }
    }
}

impl Iterator for MonsterMoves {
    type Item = (Direction, f64);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.rest.next().map(|way| (way, self.plan.probability(way, self.all)))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.rest.size_hint()
    }
}

impl ExactSizeIterator for MonsterMoves {}

impl FusedIterator for MonsterMoves {}

/// Why [`Game::finish_step`] refuses.
///
/// ```
/// use fliperama::pacman::{Config, FinishStepError, Game};
///
/// let mut game = Game::new(Config::default(), 0);
/// assert_eq!(game.finish_step(&[None; 4]), Err(FinishStepError::NotMidStep));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FinishStepError {
    /// No step is waiting for the monsters.
    NotMidStep,
    /// There must be one entry for each monster.
    MoveCount {
        /// The number of entries.
        given: usize,
        /// The number of monsters.
        needed: usize,
    },
    /// A move is not one of the monster's legal moves.
    IllegalMove {
        /// The monster's index.
        monster: usize,
        /// The move.
        direction: Direction,
    },
}

impl Explain for FinishStepError {
    fn message(&self) -> Message {
        match self {
            Self::NotMidStep => message!(
                "nenhum passo está esperando pelos monstros",
                "no step is waiting for the monsters to move"
            ),
            Self::MoveCount { given, needed } => message!(
                "cada monstro precisa de um movimento: são {needed}, e não {given}",
                "one move is needed for each monster: {needed}, not {given}"
            ),
            Self::IllegalMove { monster, direction } => {
                let letter = direction.letter();
                message!(
                    "o monstro {monster} não pode ir na direção {letter}",
                    "{direction:?} is not a legal move for monster {monster}"
                )
            }
        }
    }
}

error_in_english!(FinishStepError);
