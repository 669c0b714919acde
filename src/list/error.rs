//! Why a list refuses an operation.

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

/// An insertion beside a stale handle. It holds the value that was not inserted.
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

/// The room asked for passes the list's limit, or the memory available.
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
