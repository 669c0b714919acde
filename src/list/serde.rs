//! The `serde` feature: a list is a sequence of its elements, from front to back.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::CircularList;

/// Writes the elements from front to back, as a `Vec` would. Handles are not saved. O(n).
///
/// ```
/// let ring = fliperama::list::CircularList::from([1, 2, 3]);
/// assert_eq!(serde_json::to_string(&ring).unwrap(), "[1,2,3]");
/// ```
impl<T: Serialize> Serialize for CircularList<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self)
    }
}

/// Reads a sequence into a new list, which has handles of its own. O(n).
impl<'de, T: Deserialize<'de>> Deserialize<'de> for CircularList<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::from)
    }
}
