//! Why a record is refused.

use super::{MAX_ACTIONS, MAX_BYTES, MAX_DEPTH};
use crate::language::{Explain, Message};

/// Why a record cannot be read or written.
///
/// ```
/// use fliperama::record::{Record, RecordError};
///
/// assert_eq!(Record::from_json(r#"{"format": "#).unwrap_err(), RecordError::Truncated);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    /// It is larger than [`MAX_BYTES`] or [`MAX_ACTIONS`].
    TooLarge,
    /// It is nested deeper than [`MAX_DEPTH`].
    TooDeep,
    /// The text ends before the record does.
    Truncated,
    /// It is some other kind of file; the text says why.
    NotARecord(Message),
    /// It was written in this format version, which a later release introduced.
    NewerFormat(u64),
    /// It was played under this version of the rules, which a later release introduced.
    NewerRules(u64),
    /// It is a record of this other game.
    OtherGame(String),
    /// A field is missing or has a value that is not allowed; the text says which.
    Malformed(Message),
    /// An action is unknown, or breaks the rules.
    #[non_exhaustive]
    IllegalAction {
        /// Which action, counting from 1.
        number: usize,
        /// What is wrong with it.
        cause: Message,
    },
    /// The actions do not lead to the recorded end.
    #[non_exhaustive]
    WrongEnd {
        /// The end in the record, as JSON.
        recorded: String,
        /// The end that the actions lead to, as JSON.
        replayed: String,
    },
    /// Replaying it would exceed the limit on monster moves, which a [`Loader`](super::Loader) can raise.
    #[non_exhaustive]
    TooManyMonsterMoves {
        /// Its steps times its monsters, and any other work that has been counted.
        moves: u64,
        /// The limit.
        limit: u64,
    },
    /// There is not enough memory for it.
    OutOfMemory,
    /// The [`Loader`](super::Loader)'s report of progress asked it to stop.
    Stopped,
}

impl Explain for RecordError {
    fn message(&self) -> Message {
        let mebibytes = MAX_BYTES >> 20;
        match self {
            Self::TooLarge => message!(
                "a gravação é grande demais: os limites são {mebibytes} MiB e {MAX_ACTIONS} ações",
                "the record is too large: the limits are {mebibytes} MiB and {MAX_ACTIONS} actions"
            ),
            Self::TooDeep => message!(
                "a gravação tem mais de {MAX_DEPTH} níveis, um dentro do outro",
                "the record is nested more than {MAX_DEPTH} levels deep"
            ),
            Self::Truncated => message!(
                "a gravação está incompleta: o texto acaba antes dela",
                "the record is cut short: the text ends before it does"
            ),
            Self::NotARecord(cause) => message!(
                "não é uma gravação do fliperama: {cause}",
                "not a fliperama record: {cause}",
                cause = cause
            ),
            Self::NewerFormat(version) => message!(
                "a gravação usa a versão {version} do formato, e pede um fliperama mais novo",
                "the record has format version {version}, and needs a newer fliperama"
            ),
            Self::NewerRules(version) => message!(
                "a gravação usa a versão {version} das regras, e pede um fliperama mais novo",
                "the record has rules version {version}, and needs a newer fliperama"
            ),
            Self::OtherGame(game) => message!(
                "a gravação é de outro jogo: {game:?}",
                "the record is of another game: {game:?}"
            ),
            Self::Malformed(cause) => message!(
                "a gravação está danificada: {cause}",
                "the record is damaged: {cause}",
                cause = cause
            ),
            Self::IllegalAction { number, cause } => message!(
                "a ação {number} da gravação é ilegal: {cause}",
                "action {number} of the record is illegal: {cause}",
                cause = cause
            ),
            Self::WrongEnd { recorded, replayed } => message!(
                "as ações não levam ao fim gravado: levam a {replayed}, e não a {recorded}",
                "the actions miss the recorded end: they lead to {replayed}, not to {recorded}"
            ),
            Self::TooManyMonsterMoves { moves, limit } => message!(
                "a gravação custa pelo menos {moves} movimentos de monstros, e o limite é {limit}",
                "the record costs at least {moves} monster moves, and the limit is {limit}"
            ),
            Self::Stopped => message!("a leitura foi interrompida", "the load was stopped"),
            Self::OutOfMemory => message!(
                "não há memória suficiente para a gravação",
                "there is not enough memory for the record"
            ),
        }
    }
}

error_in_english!(RecordError);
