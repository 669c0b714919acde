//! What a batch refuses.

use crate::language::{Explain, Message};

/// Why a [`Batch`](super::Batch) refuses a call. The batch is then unchanged.
///
/// ```
/// use fliperama::pacman::{Batch, BatchError, Config};
///
/// let mut batch = Batch::new(Config::default(), 2, 0)?;
/// assert_eq!(batch.step(&[None]), Err(BatchError::KeyCount { given: 1, needed: 2 }));
/// # Ok::<(), BatchError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BatchError {
    /// A batch needs at least one game.
    NoGames,
    /// There is not enough memory for this many games.
    TooManyGames(usize),
    /// A step needs one key for each game.
    KeyCount {
        /// The number of keys.
        given: usize,
        /// The number of games.
        needed: usize,
    },
    /// The batch has no game of this index.
    NoSuchGame(usize),
    /// A limit on steps or phases is 0.
    ZeroLimit,
    /// This number of threads is outside 1 to 256.
    ThreadCount(usize),
    /// More than one thread needs the crate's `rayon` feature.
    ThreadsNotBuilt,
    /// The system refused to start the threads.
    ThreadsDidNotStart,
    /// A set of levels is empty.
    NoLevels,
    /// The list of mazes has none of this index.
    NoSuchLevel(u64),
    /// A level is a seed, and mazes of the batch's size cannot be generated.
    CannotGenerate,
    /// All the mazes of a batch have one size.
    MazeSize {
        /// The maze's width and height.
        given: (usize, usize),
        /// The batch's.
        needed: (usize, usize),
    },
    /// The state has room only for the monsters of the batch's own settings.
    TooManyMonsters {
        /// The most monsters that the game can have.
        given: usize,
        /// The most that the state shows.
        most: usize,
    },
}

impl Explain for BatchError {
    fn message(&self) -> Message {
        match self {
            Self::NoGames => {
                message!("um lote precisa de pelo menos um jogo", "a batch needs at least one game")
            }
            Self::TooManyGames(count) => message!(
                "não há memória suficiente para {count} jogos",
                "there is not enough memory for {count} games"
            ),
            Self::KeyCount { given, needed } => message!(
                "cada jogo precisa de uma tecla: são {needed}, e não {given}",
                "one key is needed for each game: {needed}, not {given}"
            ),
            Self::NoSuchGame(index) => {
                message!("o lote não tem o jogo {index}", "the batch has no game {index}")
            }
            Self::ZeroLimit => {
                message!("um limite deve ser de pelo menos 1", "a limit must be at least 1")
            }
            Self::ThreadCount(count) => message!(
                "o número de threads vai de 1 a 256, e não {count}",
                "the number of threads must be from 1 to 256, not {count}"
            ),
            Self::ThreadsNotBuilt => message!(
                "mais de uma thread exige a biblioteca com a opção `rayon`",
                "more than one thread needs a library built with the feature `rayon`"
            ),
            Self::ThreadsDidNotStart => message!(
                "o sistema se recusou a iniciar as threads",
                "the system refused to start the threads"
            ),
            Self::NoLevels => {
                message!("o conjunto de níveis está vazio", "the set of levels is empty")
            }
            Self::NoSuchLevel(level) => message!(
                "a lista de labirintos não tem o nível {level}",
                "the list of mazes has no level {level}"
            ),
            Self::CannotGenerate => message!(
                "um nível não pode ser uma semente, pois não se geram labirintos tão pequenos",
                "a level cannot be a seed, since these mazes are too small to generate"
            ),
            Self::MazeSize { given: (width, height), needed: (columns, rows) } => message!(
                "todo labirinto deve ser {columns}x{rows}, e não {width}x{height}",
                "every maze must be {columns}x{rows}, not {width}x{height}"
            ),
            Self::TooManyMonsters { given, most } => message!(
                "{given} monstros são demais: o estado tem lugar para {most}",
                "{given} monsters are too many: the state has room for {most}"
            ),
        }
    }
}

error_in_english!(BatchError);
