//! `CircularList` against two arena lists and std's `LinkedList` and `VecDeque`.
//!
//! std's two have no handles, and no cursors on stable Rust. For the cursor's work they do what
//! their users do, and turn the queue: pop at the front, push at the back.

use std::collections::{LinkedList, VecDeque};

use dlv_list::VecList;
use fliperama::list::CircularList;
use index_list::IndexList;

use crate::measure::{Contender, Table, scramble};

type Ours = CircularList<u64>;
type Dlv = VecList<u64>;
type Indexed = IndexList<u64>;
type Linked = LinkedList<u64>;
type Deque = VecDeque<u64>;

pub fn run() {
    let peers = ["dlv-list", "index_list", "`LinkedList`", "`VecDeque`"];
    for (len, heading) in [(1_000, "1,000 elements, each"), (1_000_000, "1,000,000 elements, each")]
    {
        let table = Table::start(heading, peers);
        // Each is a function of the list's type, which a closure cannot be.
        macro_rules! row {
            ($name:literal, $work:ident, $std:expr) => {
                let [linked, deque] = $std;
                let peers = [Some($work::<Dlv>(len)), Some($work::<Indexed>(len)), linked, deque];
                table.row($name, len, $work::<Ours>(len), peers);
            };
            ($name:literal, $work:ident) => {
                row!($name, $work, [Some($work::<Linked>(len)), Some($work::<Deque>(len))]);
            };
        }
        row!("Push, from empty, and drop", push);
        row!("Walk", walk);
        row!("Insert at a cursor", insert_at_cursor);
        row!("Remove at a cursor", remove_at_cursor);
        row!("Remove by handle, shuffled", remove_by_handle, [None, None]);
    }
}

fn push<L: List>(len: usize) -> Contender<'static> {
    Contender::new(move || filled::<L>(len))
}

fn walk<L: List>(len: usize) -> Contender<'static> {
    let list = filled::<L>(len);
    assert_eq!(list.sum(), (0..len as u64).sum::<u64>());
    Contender::new(move || std::hint::black_box(&list).sum())
}

fn insert_at_cursor<L: List>(len: usize) -> Contender<'static> {
    let mut list = filled::<L>(len);
    list.insert_before_each(len);
    assert_eq!(list.sum(), 2 * (0..len as u64).sum::<u64>());
    Contender::prepared(move || filled::<L>(len), move |list| list.insert_before_each(len))
}

fn remove_at_cursor<L: List>(len: usize) -> Contender<'static> {
    let mut list = filled::<L>(2 * len);
    list.remove_every_other(len);
    assert_eq!(list.sum(), (len as u64).pow(2), "the odd numbers are left");
    Contender::prepared(move || filled::<L>(2 * len), move |list| list.remove_every_other(len))
}

fn remove_by_handle<L: WithHandles>(len: usize) -> Contender<'static> {
    let order = shuffled(len);
    let prepare = move || {
        let mut list = L::default();
        let handles: Vec<_> = (0..len as u64).map(|value| list.push(value)).collect();
        (list, order.iter().map(|&index| handles[index]).collect::<Vec<_>>())
    };
    Contender::prepared(prepare, |(list, handles)| {
        handles.iter().map(|&handle| list.take(handle).expect("a live handle")).sum::<u64>()
    })
}

fn filled<L: List>(len: usize) -> L {
    let mut list = L::default();
    for value in 0..len as u64 {
        list.push(value);
    }
    list
}

/// `0..len` in an order that no prefetcher can predict, the same on every run.
fn shuffled(len: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..len).collect();
    order.sort_by_cached_key(|&index| scramble(index));
    order
}

/// The wrappers around a single call are always inlined, so that the harness adds no call of its own.
trait List: Default + 'static {
    type Handle: Copy;
    fn push(&mut self, value: u64) -> Self::Handle;
    fn sum(&self) -> u64;
    /// Walks over `count` elements, and inserts a number before each.
    fn insert_before_each(&mut self, count: usize);
    /// Removes an element and steps over one, `count` times.
    fn remove_every_other(&mut self, count: usize);
}

trait WithHandles: List {
    fn take(&mut self, handle: Self::Handle) -> Option<u64>;
}

impl List for Ours {
    type Handle = fliperama::list::Handle;

    #[inline(always)]
    fn push(&mut self, value: u64) -> Self::Handle {
        self.push_back(value)
    }

    fn sum(&self) -> u64 {
        self.iter().sum()
    }

    fn insert_before_each(&mut self, count: usize) {
        let mut cursor = self.cursor_front_mut();
        for value in 0..count as u64 {
            cursor.insert_before(value);
            cursor.move_next();
        }
    }

    fn remove_every_other(&mut self, count: usize) {
        let mut cursor = self.cursor_front_mut();
        for _ in 0..count {
            cursor.remove_current();
            cursor.move_next();
        }
    }
}

impl WithHandles for Ours {
    #[inline(always)]
    fn take(&mut self, handle: Self::Handle) -> Option<u64> {
        self.remove(handle)
    }
}

impl List for Dlv {
    type Handle = dlv_list::Index<u64>;

    #[inline(always)]
    fn push(&mut self, value: u64) -> Self::Handle {
        self.push_back(value)
    }

    fn sum(&self) -> u64 {
        self.iter().sum()
    }

    fn insert_before_each(&mut self, count: usize) {
        let mut cursor = self.front_index();
        for value in 0..count as u64 {
            let current = cursor.expect("an element");
            self.insert_before(current, value);
            cursor = self.get_next_index(current);
        }
    }

    fn remove_every_other(&mut self, count: usize) {
        let mut cursor = self.front_index();
        for _ in 0..count {
            let current = cursor.expect("an element");
            let kept = self.get_next_index(current);
            self.remove(current);
            cursor = kept.and_then(|kept| self.get_next_index(kept));
        }
    }
}

impl WithHandles for Dlv {
    #[inline(always)]
    fn take(&mut self, handle: Self::Handle) -> Option<u64> {
        self.remove(handle)
    }
}

impl List for Indexed {
    type Handle = index_list::ListIndex;

    #[inline(always)]
    fn push(&mut self, value: u64) -> Self::Handle {
        self.insert_last(value)
    }

    fn sum(&self) -> u64 {
        self.iter().sum()
    }

    fn insert_before_each(&mut self, count: usize) {
        let mut cursor = self.first_index();
        for value in 0..count as u64 {
            self.insert_before(cursor, value);
            cursor = self.next_index(cursor);
        }
    }

    fn remove_every_other(&mut self, count: usize) {
        let mut cursor = self.first_index();
        for _ in 0..count {
            let kept = self.next_index(cursor);
            self.remove(cursor);
            cursor = self.next_index(kept);
        }
    }
}

impl WithHandles for Indexed {
    #[inline(always)]
    fn take(&mut self, handle: Self::Handle) -> Option<u64> {
        self.remove(handle)
    }
}

macro_rules! impl_list_for_queue {
    ($queue:ty) => {
        impl List for $queue {
            type Handle = ();

            #[inline(always)]
            fn push(&mut self, value: u64) {
                self.push_back(value);
            }

            fn sum(&self) -> u64 {
                self.iter().sum()
            }

            fn insert_before_each(&mut self, count: usize) {
                for value in 0..count as u64 {
                    let current = self.pop_front().expect("an element");
                    self.push_back(value);
                    self.push_back(current);
                }
            }

            fn remove_every_other(&mut self, count: usize) {
                for _ in 0..count {
                    self.pop_front();
                    let kept = self.pop_front().expect("an element");
                    self.push_back(kept);
                }
            }
        }
    };
}
impl_list_for_queue!(Linked);
impl_list_for_queue!(Deque);
