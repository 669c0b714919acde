//! The errors of the list's operations.

use std::error::Error;
use std::fmt;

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

impl fmt::Display for StaleHandle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the handle's element is not in the list")
    }
}

impl Error for StaleHandle {}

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

impl fmt::Display for MoveRangeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::StaleHandle => StaleHandle.fmt(f),
            Self::AnchorInRange => f.write_str("the anchor is inside the range to be moved"),
        }
    }
}

impl Error for MoveRangeError {}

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
        write!(f, "cannot insert: {StaleHandle}")
    }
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

impl fmt::Display for CapacityError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the list would outgrow the memory available or its 2^32 - 1 slots")
    }
}

impl Error for CapacityError {}
