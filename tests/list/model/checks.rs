//! Comparing a list with its model, by every way of reading it.

use fliperama::list::{CircularList, Handle};

use super::Model;

/// Checks the list that a split returned. The old handles of its elements must be stale in it.
pub fn check_split(part: &CircularList<u32>, moved: Model) {
    let (old, values): (Vec<Handle>, Vec<u32>) = moved.into_iter().unzip();
    assert!(part.len() == old.len() && !old.iter().any(|&old| part.contains_handle(old)));
    check(part, &part.handles().zip(values).collect(), &old);
}

pub fn check(ring: &CircularList<u32>, model: &Model, given: &[Handle]) {
    let (handles, values): (Vec<Handle>, Vec<u32>) = model.iter().copied().unzip();
    let len = model.len();
    assert_eq!((ring.len(), ring.is_empty()), (len, len == 0));
    assert_eq!((ring.iter().len(), ring.handles().len()), (len, len));
    assert!(ring.capacity() >= len);
    assert_eq!((ring.front(), ring.back()), (values.first(), values.last()));
    assert_eq!(ring.front_handle().as_ref(), handles.first());
    assert_eq!(ring.back_handle().as_ref(), handles.last());
    assert_eq!(ring.cursor_front().current(), values.first());
    assert_eq!(ring.cursor_back().current(), values.last());
    assert!(ring.iter().eq(&values) && ring.iter().rev().eq(values.iter().rev()));
    assert!(ring.handles().eq(handles.clone()));
    assert!(ring.handles().rev().eq(handles.iter().rev().copied()));
    assert!(ring.clone().into_iter().eq(values.clone()));
    assert!(ring.clone().into_iter().rev().eq(values.iter().rev().copied()));
    assert!(!ring.contains(&u32::MAX) && ring.handle_at(len).is_none());

    let (mut forwards, mut backwards) = (ring.cursor_front(), ring.cursor_back());
    for (index, &handle) in handles.iter().enumerate() {
        let (next, prev) = ((index + 1) % len, (index + len - 1) % len);
        assert_eq!((ring.get(handle), ring[handle]), (Some(&values[index]), values[index]));
        assert_eq!(
            (ring.next(handle), ring.prev(handle)),
            (Some(handles[next]), Some(handles[prev]))
        );
        assert_eq!((ring.index_of(handle), ring.handle_at(index)), (Some(index), Some(handle)));
        assert!(ring.contains(&values[index]) && ring.contains_handle(handle));
        assert!(ring.iter_from(handle).unwrap().eq(values[index..].iter().chain(&values[..index])));

        let cursor = ring.cursor_at(handle).unwrap();
        assert_eq!(cursor.as_list().len(), len);
        assert_eq!(cursor.peek_next(), Some(&values[next]));
        assert_eq!(cursor.peek_prev(), Some(&values[prev]));
        assert_eq!(forwards.handle(), Some(handle));
        assert_eq!(backwards.handle(), Some(handles[len - 1 - index]));
        forwards.move_next();
        backwards.move_prev();
    }
    assert_eq!((forwards.handle(), backwards.handle()), (ring.front_handle(), ring.back_handle()));

    for &stale in given.iter().filter(|handle| !handles.contains(handle)) {
        assert!(!ring.contains_handle(stale) && ring.get(stale).is_none());
        assert_eq!((ring.next(stale), ring.prev(stale), ring.index_of(stale)), (None, None, None));
        assert!(ring.iter_from(stale).is_none() && ring.cursor_at(stale).is_none());
    }
}
