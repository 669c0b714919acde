//! The errors of the list's operations.

use std::error::Error;
use std::fmt;

use crate::language::{Explain, Message};

/// A handle names no element of the list.
///
/// ```
/// use fliperama::list::CircularList;
///
/// let mut ring = CircularList::new();
/// let gone = ring.push_back(1);
/// ring.clear();
/// assert_eq!(ring.make_front(gone).unwrap_err().to_string(), "the handle's element is not in the list");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StaleHandle;

impl Explain for StaleHandle {
    fn message(&self) -> Message {
        message!(
            "o elemento desse handle não está na lista",
            "the handle's element is not in the list"
        )
    }
}

error_in_english!(StaleHandle);

/// The reason why a range of elements could not be moved.
///
/// ```
/// use fliperama::list::{CircularList, MoveRangeError};
///
/// let mut ring = CircularList::new();
/// let [a, b, c] = ['a', 'b', 'c'].map(|letter| ring.push_back(letter));
/// assert_eq!(ring.move_range_after(a, c, b), Err(MoveRangeError::AnchorInRange));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveRangeError {
    /// One of the handles names no element of the list.
    StaleHandle,
    /// The anchor is one of the elements to be moved.
    AnchorInRange,
}

impl From<StaleHandle> for MoveRangeError {
    fn from(_: StaleHandle) -> Self {
        Self::StaleHandle
    }
}

impl Explain for MoveRangeError {
    fn message(&self) -> Message {
        match self {
            Self::StaleHandle => StaleHandle.message(),
            Self::AnchorInRange => message!(
                "o ponto de destino está dentro do trecho a mover",
                "the anchor is inside the range to be moved"
            ),
        }
    }
}

error_in_english!(MoveRangeError);

/// An insertion failed because its anchor was stale. The error holds the value that was not inserted.
///
/// ```
/// use fliperama::list::CircularList;
///
/// let mut ring = CircularList::new();
/// let gone = ring.push_back("first");
/// ring.remove(gone);
/// assert_eq!(ring.insert_after(gone, "second").unwrap_err().into_value(), "second");
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct InsertError<T>(pub(super) T);

impl<T> InsertError<T> {
    /// The value that was not inserted.
    pub fn into_value(self) -> T {
        self.0
    }
}

// Not derived, so that `unwrap` and `?` work whatever `T` is.
impl<T> fmt::Debug for InsertError<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("InsertError").finish_non_exhaustive()
    }
}

impl<T> fmt::Display for InsertError<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        cannot_insert().fmt(f)
    }
}

impl<T: Send + Sync> Explain for InsertError<T> {
    fn message(&self) -> Message {
        cannot_insert()
    }
}

fn cannot_insert() -> Message {
    message!("não dá para inserir: {cause}", "cannot insert: {cause}", cause = StaleHandle)
}

impl<T> Error for InsertError<T> {}

/// The requested capacity exceeds the list's limit or the available memory.
///
/// ```
/// use fliperama::list::CircularList;
///
/// assert!(CircularList::<u8>::new().try_reserve(usize::MAX).is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CapacityError;

impl Explain for CapacityError {
    fn message(&self) -> Message {
        message!(
            "a lista passaria da memória disponível ou das suas 2^32 - 1 posições",
            "the list would outgrow the memory available or its 2^32 - 1 slots"
        )
    }
}

error_in_english!(CapacityError);
