//! Finding out that the heap is full before an allocation aborts the program.

/// Whether this many bytes can be allocated now. Ask it before work whose own allocations cannot
/// report a failure. Another thread may still take the memory first.
pub(crate) fn has_room_for(bytes: usize) -> bool {
    let mut room = Vec::<u8>::new();
    let has_room = room.try_reserve_exact(bytes).is_ok();
    // The optimiser may remove an allocation that nothing reads.
    drop(std::hint::black_box(room));
    has_room
}
