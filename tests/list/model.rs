//! Every operation against a `VecDeque`, with the whole ring checked after each.

use std::collections::VecDeque;

use fliperama::list::{CircularList, Handle};
use proptest::prelude::*;

#[derive(Clone, Copy, Debug)]
enum End {
    Front,
    Back,
}

#[derive(Clone, Copy, Debug)]
enum Side {
    Before,
    After,
}

/// Chooses a handle: mostly a live one, sometimes a stale one.
#[derive(Clone, Copy, Debug)]
struct Pick(usize);

#[derive(Clone, Debug)]
enum Op {
    Push(End),
    Pop(End),
    Insert(Side, Pick),
    Remove(Pick),
    Move(Pick, Side, Pick),
    MakeFront(Pick),
    RotateLeft(usize),
    RotateRight(usize),
    Write(Pick),
    WriteEnd(End),
    /// Takes from the front or the back, as each bit says.
    IterMut(Option<Pick>, u64),
    ForEachMut,
    Retain(u32),
    Append(usize),
    Clear,
    CloneFrom,
    Cursor(Result<Pick, End>, Vec<Step>),
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Move(Side),
    Insert(Side),
    Remove,
    MakeFront,
}

fn op() -> impl Strategy<Value = Op> {
    let end = || prop_oneof![Just(End::Front), Just(End::Back)];
    let side = || prop_oneof![Just(Side::Before), Just(Side::After)];
    let pick = || any::<usize>().prop_map(Pick);
    let steps = || prop_oneof![0..20_usize, any::<usize>(), Just(usize::MAX)];
    let step = prop_oneof![
        3 => side().prop_map(Step::Move),
        2 => side().prop_map(Step::Insert),
        2 => Just(Step::Remove),
        1 => Just(Step::MakeFront),
    ];
    let cursor = (prop::result::maybe_ok(pick(), end()), prop::collection::vec(step, 0..12));
    prop_oneof![
        8 => end().prop_map(Op::Push),
        4 => end().prop_map(Op::Pop),
        8 => (side(), pick()).prop_map(|(side, anchor)| Op::Insert(side, anchor)),
        5 => pick().prop_map(Op::Remove),
        8 => (pick(), side(), pick()).prop_map(|(node, side, anchor)| Op::Move(node, side, anchor)),
        2 => pick().prop_map(Op::MakeFront),
        2 => steps().prop_map(Op::RotateLeft),
        2 => steps().prop_map(Op::RotateRight),
        1 => pick().prop_map(Op::Write),
        1 => end().prop_map(Op::WriteEnd),
        2 => (prop::option::of(pick()), any::<u64>()).prop_map(|(at, ends)| Op::IterMut(at, ends)),
        1 => Just(Op::ForEachMut),
        1 => (1..5_u32).prop_map(Op::Retain),
        1 => (0..4_usize).prop_map(Op::Append),
        1 => Just(Op::Clear),
        1 => Just(Op::CloneFrom),
        5 => cursor.prop_map(|(start, steps)| Op::Cursor(start, steps)),
    ]
}

type Model = VecDeque<(Handle, u32)>;

struct Pair {
    ring: CircularList<u32>,
    model: Model,
    /// Every handle that the ring has given.
    given: Vec<Handle>,
    /// A value that no element has had.
    fresh: u32,
}

impl Pair {
    /// Starts with one stale handle, so that there is always one to pick.
    fn new() -> Self {
        let mut ring = CircularList::new();
        let given = vec![ring.push_back(0)];
        ring.pop_back();
        Self { ring, model: Model::new(), given, fresh: 0 }
    }

    /// A handle, and its index if it is live.
    fn pick(&self, Pick(number): Pick) -> (Handle, Option<usize>) {
        let handle = if number % 5 == 0 || self.model.is_empty() {
            self.given[number / 5 % self.given.len()]
        } else {
            self.model[number / 5 % self.model.len()].0
        };
        (handle, index_in(&self.model, handle))
    }

    fn apply(&mut self, op: Op) {
        self.fresh += 101;
        let (value, len) = (self.fresh, self.model.len());
        match op {
            Op::Push(End::Front) => self.model.push_front((self.ring.push_front(value), value)),
            Op::Push(End::Back) => self.model.push_back((self.ring.push_back(value), value)),
            Op::Pop(End::Front) => assert_eq!(self.ring.pop_front(), of(self.model.pop_front())),
            Op::Pop(End::Back) => assert_eq!(self.ring.pop_back(), of(self.model.pop_back())),
            Op::Insert(side, anchor) => {
                let (anchor, index) = self.pick(anchor);
                let inserted = match side {
                    Side::Before => self.ring.insert_before(anchor, value),
                    Side::After => self.ring.insert_after(anchor, value),
                };
                match index {
                    Some(at) => self.model.insert(at + side as usize, (inserted.unwrap(), value)),
                    None => assert_eq!(inserted.unwrap_err().into_value(), value),
                }
            }
            Op::Remove(node) => {
                let (node, index) = self.pick(node);
                assert_eq!(self.ring.remove(node), of(index.and_then(|at| self.model.remove(at))));
            }
            Op::Move(node, side, anchor) => {
                let ((node, from), (anchor, to)) = (self.pick(node), self.pick(anchor));
                let moved = match side {
                    Side::Before => self.ring.move_before(node, anchor),
                    Side::After => self.ring.move_after(node, anchor),
                };
                assert_eq!(moved.is_ok(), from.is_some() && to.is_some());
                if moved.is_ok() && node != anchor {
                    let entry = self.model.remove(from.unwrap()).unwrap();
                    self.model
                        .insert(index_in(&self.model, anchor).unwrap() + side as usize, entry);
                }
            }
            Op::MakeFront(node) => {
                let (node, index) = self.pick(node);
                assert_eq!(self.ring.make_front(node).is_ok(), index.is_some());
                self.model.rotate_left(index.unwrap_or(0));
            }
            Op::RotateLeft(steps) => {
                self.ring.rotate_left(steps);
                self.model.rotate_left(steps % len.max(1));
            }
            Op::RotateRight(steps) => {
                self.ring.rotate_right(steps);
                self.model.rotate_right(steps % len.max(1));
            }
            Op::Write(node) => {
                let (node, index) = self.pick(node);
                write(self.ring.get_mut(node), index.map(|at| &mut self.model[at]), value);
            }
            Op::WriteEnd(End::Front) => write(self.ring.front_mut(), self.model.front_mut(), value),
            Op::WriteEnd(End::Back) => write(self.ring.back_mut(), self.model.back_mut(), value),
            Op::IterMut(start, ends) => self.iterate_mutably(start, ends),
            Op::ForEachMut => {
                let mut expected = self.model.iter_mut();
                self.ring.for_each_mut(|n| write(Some(n), expected.next(), value));
                assert_eq!(expected.len(), 0);
            }
            Op::Retain(divisor) => {
                self.ring.retain(|n| n % divisor != 0);
                self.model.retain(|(_, n)| n % divisor != 0);
            }
            Op::Append(count) => {
                let mut other: CircularList<u32> = (value..).take(count).collect();
                let old: Vec<_> = other.handles().collect();
                self.ring.append(&mut other);
                assert!(other.is_empty() && old.iter().all(|&old| other.get(old).is_none()));
                self.model.extend(self.ring.handles().skip(len).zip(value..));
                assert_eq!(self.model.len(), len + count);
            }
            Op::Clear => {
                self.ring.clear();
                self.model.clear();
            }
            Op::CloneFrom => {
                let mut copy = CircularList::from([1, 2, 3]);
                copy.clone_from(&self.ring);
                self.ring = copy.clone();
            }
            Op::Cursor(start, steps) => self.edit_at_cursor(start, &steps),
        }
        let new = self.model.iter().map(|entry| entry.0).filter(|h| !self.given.contains(h));
        self.given.extend(new.collect::<Vec<_>>());
    }

    fn iterate_mutably(&mut self, start: Option<Pick>, ends: u64) {
        let (mut iter, first) = match start.map(|start| self.pick(start)) {
            None => (self.ring.iter_mut(), 0),
            Some((start, Some(index))) => (self.ring.iter_mut_from(start).unwrap(), index),
            Some((stale, None)) => return assert!(self.ring.iter_mut_from(stale).is_none()),
        };
        let mut expected: VecDeque<_> = self.model.iter_mut().collect();
        expected.rotate_left(first);
        for turn in 0..expected.len() as u32 + 2 {
            assert_eq!(iter.len(), expected.len());
            match ends.rotate_right(turn) & 1 {
                0 => write(iter.next(), expected.pop_front(), self.fresh + turn),
                _ => write(iter.next_back(), expected.pop_back(), self.fresh + turn),
            }
        }
    }

    fn edit_at_cursor(&mut self, start: Result<Pick, End>, steps: &[Step]) {
        let (mut cursor, mut at) = match start.map(|start| self.pick(start)) {
            Err(End::Front) => (self.ring.cursor_front_mut(), 0),
            Err(End::Back) => (self.ring.cursor_back_mut(), self.model.len().saturating_sub(1)),
            Ok((start, Some(index))) => (self.ring.cursor_at_mut(start).unwrap(), index),
            Ok((stale, None)) => return assert!(self.ring.cursor_at_mut(stale).is_none()),
        };
        let model = &mut self.model;
        for (&step, value) in steps.iter().zip(self.fresh..) {
            match step {
                Step::Move(Side::After) => {
                    cursor.move_next();
                    at += 1;
                }
                Step::Move(Side::Before) => {
                    cursor.move_prev();
                    at += model.len().saturating_sub(1);
                }
                Step::Insert(Side::After) => {
                    model.insert(model.len().min(at + 1), (cursor.insert_after(value), value));
                }
                Step::Insert(Side::Before) => {
                    model.insert(at, (cursor.insert_before(value), value));
                    at += 1;
                }
                Step::Remove => {
                    self.given.extend(cursor.handle());
                    assert_eq!(cursor.remove_current(), of(model.remove(at)));
                }
                Step::MakeFront => {
                    cursor.make_front();
                    model.rotate_left(std::mem::take(&mut at));
                }
            }
            let len = model.len().max(1);
            at %= len;
            assert_eq!(cursor.handle(), model.get(at).map(|entry| entry.0));
            assert_eq!(cursor.current().copied(), of(model.get(at).copied()));
            assert_eq!(cursor.peek_next().copied(), of(model.get((at + 1) % len).copied()));
            assert_eq!(cursor.peek_prev().copied(), of(model.get((at + len - 1) % len).copied()));
            check(cursor.as_list(), model, &self.given);
        }
    }
}

fn of(entry: Option<(Handle, u32)>) -> Option<u32> {
    entry.map(|(_, value)| value)
}

fn index_in(model: &Model, handle: Handle) -> Option<usize> {
    model.iter().position(|entry| entry.0 == handle)
}

fn write(actual: Option<&mut u32>, expected: Option<&mut (Handle, u32)>, value: u32) {
    assert_eq!(actual.as_deref(), expected.as_ref().map(|entry| &entry.1));
    if let (Some(actual), Some(expected)) = (actual, expected) {
        (*actual, expected.1) = (value, value);
    }
}

fn check(ring: &CircularList<u32>, model: &Model, given: &[Handle]) {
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
        assert_eq!(ring.get(handle), Some(&values[index]));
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

proptest! {
    #![proptest_config(crate::common::seeded(200))]

    #[test]
    fn the_ring_behaves_as_a_deque(ops in prop::collection::vec(op(), 0..80)) {
        let mut pair = Pair::new();
        for op in ops {
            let before = pair.model.clone();
            let given = pair.given.clone();
            pair.apply(op);
            check(&pair.ring, &pair.model, &pair.given);
            for &(handle, _) in &pair.model {
                let is_revived = given.contains(&handle) && index_in(&before, handle).is_none();
                prop_assert!(!is_revived, "{:?} was given twice", handle);
            }
        }
    }

    /// Handles of another list name arbitrary elements or none, and do no harm.
    #[test]
    fn foreign_handles_leave_the_ring_sound(
        ours in prop::collection::vec(op(), 0..30),
        theirs in prop::collection::vec(op(), 0..30),
    ) {
        let (mut pair, mut other) = (Pair::new(), Pair::new());
        theirs.into_iter().for_each(|op| other.apply(op));
        pair.given.extend(other.given);
        for op in ours {
            pair.apply(op);
            check(&pair.ring, &pair.model, &pair.given);
        }
    }
}
