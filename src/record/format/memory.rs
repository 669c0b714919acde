//! Room for the allocations of loading and saving that cannot report a failure.

use crate::memory::has_room_for;
use crate::record::RecordError;

/// Enough for the largest game and a copy of its settings, however short its record is.
const ROOM_FOR_A_GAME: usize = 4 << 20;

/// Checks that there is room for a game and for `bytes` more.
pub(in crate::record) fn check_room(bytes: usize) -> Result<(), RecordError> {
    has_room_for(ROOM_FOR_A_GAME + bytes).then_some(()).ok_or(RecordError::OutOfMemory)
}
