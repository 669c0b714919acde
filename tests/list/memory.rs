//! Giving memory back, and what the operations allocate.

use allocation_counter::measure;
use fliperama::list::CircularList;

const MANY: u64 = 100_000;

#[test]
fn shrinking_after_clear_frees_the_memory_and_old_handles_stay_stale() {
    let mut ring: CircularList<_> = (0..MANY).collect();
    let old: Vec<_> = ring.handles().collect();
    ring.clear();
    let kept = ring.push_back(7);
    let freed = -measure(|| ring.shrink_to_fit()).bytes_current;
    assert_eq!((freed as u64, ring.capacity(), ring[kept]), (24 * (MANY - 1), 1, 7));

    let mut copy = ring.clone();
    for ring in [&mut ring, &mut copy] {
        ring.extend(0..MANY);
        assert!(old.iter().all(|&handle| ring.get(handle).is_none()));
    }
}

#[test]
fn an_element_keeps_the_slots_below_it_until_it_leaves() {
    let mut ring: CircularList<_> = (0..1000).collect();
    ring.retain(|&number| number == 499);
    ring.shrink_to_fit();
    assert_eq!(ring.capacity(), 500);
    assert!(ring.clone().split_off(0).capacity() < 10);

    ring.extend([1, 2]);
    ring.pop_front();
    ring.shrink_to_fit();
    assert_eq!((ring.capacity(), ring), (2, [1, 2].into()));
}

#[test]
fn iter_mut_allocates_for_the_length_and_not_for_the_vacant_slots() {
    let mut ring: CircularList<_> = (0..MANY).collect();
    ring.retain(|number| number % (MANY / 4) == MANY / 4 - 1);
    ring.reverse();
    let allocated = measure(|| ring.iter_mut().for_each(|number| *number += 1)).bytes_total;
    assert!(allocated <= 100, "{allocated} bytes");
    assert_eq!(format!("{:?}", ring.iter_mut()), "[100000, 75000, 50000, 25000]");
}

#[test]
fn reordering_and_removing_allocate_nothing() {
    let mut ring: CircularList<_> = (0..1000).collect();
    let allocations = measure(|| {
        ring.sort_by_key(|number| number % 7);
        ring.reverse();
        ring.extract_if(|number| *number % 2 == 0).for_each(drop);
        ring.drain(10..);
    });
    assert_eq!((allocations.count_total, ring.len()), (0, 10));
}
