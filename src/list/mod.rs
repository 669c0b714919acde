//! A circular doubly-linked list, with cursors that wrap round and handles that are checked.
//!
//! [`CircularList`] keeps its nodes in an arena, so it needs no unsafe code and no allocation per
//! element. Every insertion gives a [`Handle`], which reaches its element in O(1) for as long as
//! that element is in the list, and nothing afterwards. A [`Cursor`] or [`CursorMut`] walks round
//! and round, with no position between the back and the front.
//!
//! # Example
//!
//! The Josephus problem: 41 people stand in a ring, and every third leaves it until one is left.
//!
//! ```
//! use fliperama::list::CircularList;
//!
//! let mut ring: CircularList<u32> = (1..=41).collect();
//! let mut cursor = ring.cursor_front_mut();
//! while cursor.as_list().len() > 1 {
//!     cursor.move_next();
//!     cursor.move_next();
//!     cursor.remove_current();
//! }
//! assert_eq!(ring.front(), Some(&31));
//! ```

mod arena;
mod by_handle;
mod circular_list;
mod cursor;
mod cursor_mut;
mod error;
mod handle;
mod iter;
mod iter_mut;
mod traits;
mod whole;

pub use circular_list::CircularList;
pub use cursor::Cursor;
pub use cursor_mut::CursorMut;
pub use error::{CapacityError, InsertError, StaleHandle};
pub use handle::Handle;
pub use iter::{Handles, IntoIter, Iter};
pub use iter_mut::IterMut;
