//! Each element is dropped once, also when the user's code panics.

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};

use fliperama::list::CircularList;

#[test]
fn ten_million_elements_drop_once_each_on_a_small_stack() {
    struct Counted<'a>(&'a Cell<u8>);
    impl Drop for Counted<'_> {
        fn drop(&mut self) {
            self.0.set(self.0.get() + 1);
        }
    }
    let test = || {
        let mut drops = vec![0_u8; 10_000_000];
        let cells = Cell::from_mut(&mut drops[..]).as_slice_of_cells();
        drop(cells.iter().map(Counted).collect::<CircularList<_>>());
        assert!(drops == vec![1; 10_000_000]);
    };
    std::thread::Builder::new().stack_size(64 << 10).spawn(test).unwrap().join().unwrap();
}

const FAULTY: u8 = 3;

/// Notes its drop. The one numbered `FAULTY` panics when it is dropped or cloned.
struct Noted<'a>(u8, &'a RefCell<Vec<u8>>);

impl Drop for Noted<'_> {
    fn drop(&mut self) {
        self.1.borrow_mut().push(self.0);
        assert!(self.0 != FAULTY, "a faulty drop");
    }
}

impl Clone for Noted<'_> {
    fn clone(&self) -> Self {
        assert!(self.0 != FAULTY, "a faulty clone");
        Self(self.0 + 100, self.1)
    }
}

/// Runs `fault` on a ring of 0 to 5, which must panic and leave `left`, linked both ways and usable.
#[track_caller]
fn survives(left: &[u8], fault: impl FnOnce(&mut CircularList<Noted>)) {
    let dropped = RefCell::new(Vec::new());
    let mut ring: CircularList<_> = (0..6).map(|n| Noted(n, &dropped)).collect();
    assert!(catch_unwind(AssertUnwindSafe(|| fault(&mut ring))).is_err());

    ring.push_back(Noted(6, &dropped));
    let expected = || left.iter().copied().chain([6]);
    assert!(ring.iter().map(|noted| noted.0).eq(expected()));
    assert!(ring.iter().rev().map(|noted| noted.0).eq(expected().rev()));

    assert_eq!(catch_unwind(AssertUnwindSafe(|| drop(ring))).is_err(), left.contains(&FAULTY));
    let mut dropped = dropped.take();
    dropped.sort_unstable();
    assert_eq!(dropped, [0, 1, 2, 3, 4, 5, 6]);
}

#[test]
fn a_panicking_drop_leaves_the_rest() {
    survives(&[4, 5], |ring| ring.clear());
    survives(&[0, 2, 4, 5], |ring| ring.retain(|noted| noted.0 % 2 == 0));
    survives(&[0, 4, 5], |ring| drop(ring.drain(1..5)));
    survives(&[], |ring| std::mem::take(ring).into_iter().take(2).for_each(drop));
}

#[test]
fn a_panicking_closure_leaves_the_rest() {
    survives(&[2, 3, 4, 5], |ring| ring.retain(|noted| noted.0 >= 2 && panic!("in retain")));
    survives(&[0, 1, 2, 3, 4, 5], |ring| ring.for_each_mut(|noted| assert!(noted.0 < 2)));
    survives(&[0, 1, 2, 3, 4, 5], |ring| ring.extend(std::iter::from_fn(|| panic!("in next"))));
    survives(&[2, 3, 4, 5], |ring| {
        ring.extract_if(|noted| noted.0 < 2 || panic!("in the filter")).for_each(drop);
    });
    survives(&[4, 5, 0, 1, 2, 3], |ring| {
        let tail = ring.split_off(4).into_iter().chain(std::iter::from_fn(|| panic!("in next")));
        ring.cursor_front_mut().splice_before(tail);
    });
}

#[test]
fn a_panicking_comparison_leaves_the_order_as_it_was() {
    for fatal_call in 0..9 {
        survives(&[0, 1, 2, 3, 4, 5], |ring| {
            let mut calls = 0..fatal_call;
            ring.sort_by(|a, b| calls.next().map(|_| b.0.cmp(&a.0)).expect("a faulty comparison"));
        });
    }
}

#[test]
fn a_range_beyond_the_list_panics_and_removes_nothing() {
    use std::ops::Bound::{Excluded, Unbounded};
    let all = [0, 1, 2, 3, 4, 5];
    survives(&all, |ring| drop(ring.drain(..7)));
    survives(&all, |ring| drop(ring.drain(..=6)));
    survives(&all, |ring| drop(ring.drain(..=usize::MAX)));
    survives(&all, |ring| drop(ring.drain((Excluded(6), Unbounded))));
    survives(&all, |ring| drop(ring.split_off(7)));
}

#[test]
fn a_panicking_clone_leaves_the_target_empty() {
    survives(&[0, 1, 2, 3, 4, 5], |source| {
        let log = source.front().unwrap().1;
        let mut target = CircularList::from([Noted(200, log)]);
        let panic = catch_unwind(AssertUnwindSafe(|| target.clone_from(source))).unwrap_err();
        let mut copies = log.take();
        copies.sort_unstable();
        if target.is_empty() && target.front().is_none() && copies == [100, 101, 102, 200] {
            std::panic::resume_unwind(panic);
        }
    });
}
