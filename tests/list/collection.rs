//! What the ring shares with std's collections.

use std::cmp::Ordering;
use std::hash::{BuildHasher, RandomState};

use fliperama::list::{CircularList, Cursor, CursorMut, Handle, Handles, IntoIter, Iter, IterMut};

#[test]
fn handles_are_small_and_everything_crosses_threads() {
    fn shareable<T: Send + Sync>() {}
    shareable::<(CircularList<u8>, Handle, Cursor<u8>, CursorMut<u8>)>();
    shareable::<(Iter<u8>, IterMut<u8>, IntoIter<u8>, Handles<u8>)>();
    assert_eq!((size_of::<Handle>(), size_of::<Option<Handle>>()), (8, 8));
}

#[test]
fn elements_need_no_trait_and_no_size() {
    struct Bare;
    let mut ring = CircularList::default();
    let first = ring.push_back(Bare);
    let second = ring.insert_after(first, Bare).unwrap();
    assert!(ring.iter().clone().len() == 2 && ring.handles().clone().eq([first, second]));
    ring.clear();
    let error: Box<dyn std::error::Error> = ring.insert_after(first, Bare).unwrap_err().into();
    assert_eq!(error.to_string(), "cannot insert: the handle's element is not in the list");
    assert_eq!(format!("{error:?}"), "InsertError(..)");
}

#[test]
fn comparing_and_hashing_see_only_the_order_from_the_front() {
    let plain = CircularList::from([1, 2, 3]);
    let mut turned = CircularList::from([3, 9, 1, 2]);
    turned.retain(|&n| n != 9);
    let state = RandomState::new();
    assert_ne!(plain, turned);
    assert_ne!(state.hash_one(&plain), state.hash_one(&turned));
    assert!(plain < turned && turned.cmp(&plain) == Ordering::Greater);

    turned.rotate_left(1);
    assert_eq!(plain, turned);
    assert_eq!(state.hash_one(&plain), state.hash_one(&turned));
    assert_ne!(plain, [1, 2].into());

    let split = |at| ((0..at).collect::<CircularList<u8>>(), (at..4).collect::<CircularList<u8>>());
    assert_ne!(state.hash_one(split(1)), state.hash_one(split(2)));
}

#[test]
fn debug_shows_elements_in_order() {
    let mut ring = CircularList::from([2, 3]);
    let first = ring.push_front(1);
    assert_eq!(format!("{ring:?} {:?}", ring.iter()), "[1, 2, 3] [1, 2, 3]");
    assert_eq!(format!("{:?}", ring.iter_mut()), "[1, 2, 3]");
    assert_eq!(format!("{:?}", ring.cursor_back()), "Cursor(Some(3))");
    assert_eq!(format!("{:?}", ring.cursor_front_mut()), "CursorMut(Some(1))");
    assert!(format!("{:?}", ring.handles()).starts_with(&format!("[{first:?}, ")));
    assert_eq!(format!("{:?}", ring.extract_if(|_| true)), "ExtractIf([1, 2, 3])");
    assert_eq!(format!("{:?}", ring.drain(1..)), "Drain([2, 3])");
}

#[test]
#[should_panic(expected = "the handle's element is not in the list")]
fn indexing_by_a_stale_handle_panics() {
    let mut ring = CircularList::new();
    let gone = ring.push_back(1);
    ring.clear();
    ring.push_back(2);
    ring[gone] += 1;
}

#[test]
fn a_leaked_drain_leaves_what_it_has_not_reached() {
    let mut ring = CircularList::from([1, 2, 3, 4]);
    let mut drain = ring.drain(1..=2);
    assert_eq!(drain.next(), Some(2));
    std::mem::forget(drain);
    assert_eq!(ring, [1, 3, 4].into());
}

#[test]
fn a_long_sort_is_stable_and_takes_n_log_n_comparisons() {
    let mut numbers: Vec<u32> = (0..10_000).map(|n| n * 7919 % 10_007).collect();
    let (mut ring, mut comparisons) = (CircularList::from(numbers.clone()), 0);
    ring.sort_by(|a, b| {
        comparisons += 1;
        (a % 100).cmp(&(b % 100))
    });
    numbers.sort_by_key(|n| n % 100);
    assert!(ring.iter().eq(&numbers) && comparisons < 10_000 * 14);
}

#[test]
fn an_order_that_is_not_total_loses_no_element() {
    let mut ring: CircularList<_> = (0..1000).collect();
    let mut answers = [Ordering::Greater, Ordering::Less, Ordering::Greater].into_iter().cycle();
    ring.sort_by(|_, _| answers.next().unwrap());
    assert!(!ring.iter().is_sorted());
    ring.sort();
    assert!(ring.iter().rev().copied().eq((0..1000).rev()));
}

#[test]
fn the_two_ends_of_an_iterator_meet() {
    let mut ring = CircularList::new();
    ring.extend(&[1, 2, 3]);
    for number in &mut ring {
        *number *= 2;
    }
    let mut iter = ring.iter();
    assert_eq!([iter.next_back(), iter.next(), iter.next_back()], [Some(&6), Some(&2), Some(&4)]);
    assert_eq!((iter.next(), iter.next_back(), iter.len()), (None, None, 0));
    let mut owned = ring.into_iter();
    assert_eq!((owned.next_back(), owned.len(), owned.next()), (Some(6), 2, Some(2)));
}

#[test]
fn slots_are_reused_and_stale_handles_stay_stale() {
    let mut ring = CircularList::with_capacity(10);
    let capacity = ring.capacity();
    assert!(capacity >= 10);
    let mut stale = Vec::new();
    for _ in 0..100 {
        ring.extend(0..capacity);
        assert!(stale.iter().all(|&handle| ring.get(handle).is_none()));
        stale.extend(ring.handles());
        ring.clear();
    }
    assert_eq!(ring.capacity(), capacity);
}

#[test]
fn reserving_counts_from_the_length_and_has_a_limit() {
    let mut ring: CircularList<u8> = (0..100).collect();
    ring.reserve(1000);
    assert!(ring.capacity() >= 1100);
    for too_many in [u32::MAX as usize - 99, usize::MAX] {
        assert!(ring.try_reserve(too_many).unwrap_err().to_string().contains("2^32 - 1 slots"));
    }
    assert!(ring.into_iter().eq(0..100));
}

#[test]
#[should_panic(expected = "the list would outgrow")]
fn an_impossible_capacity_panics() {
    _ = CircularList::<u8>::with_capacity(usize::MAX);
}

#[test]
fn truncating_finding_and_converting_go_from_the_front() {
    let mut ring = CircularList::from([3, 4, 1, 2, 1]);
    ring.rotate_left(2);
    let first_one = ring.find_handle(|&number| number == 1).unwrap();
    let four = ring.find_handle(|&number| number == 4).unwrap();
    assert_eq!((ring.index_of(first_one), ring.find_handle(|&number| number > 4)), (Some(0), None));

    ring.truncate(9);
    assert_eq!(Vec::from(ring.clone()), [1, 2, 1, 3, 4]);
    ring.truncate(2);
    assert_eq!((ring.get(first_one), ring.get(four)), (Some(&1), None));
    assert_eq!(Vec::from(ring.clone()), [1, 2]);
    ring.truncate(0);
    assert!(ring.is_empty());
}
