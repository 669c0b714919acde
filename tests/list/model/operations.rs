//! The operations of the model test, and the strategy that generates them.

use proptest::prelude::*;

#[derive(Clone, Copy, Debug)]
pub enum End {
    Front,
    Back,
}

#[derive(Clone, Copy, Debug)]
pub enum Side {
    Before,
    After,
}

/// Chooses a handle: mostly a live one, sometimes a stale one.
#[derive(Clone, Copy, Debug)]
pub struct Pick(pub usize);

#[derive(Clone, Debug)]
pub enum Op {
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
    MoveToEnd(Pick, End),
    MoveRange(Pick, Pick, Side, Pick),
    Swap(Pick, Pick),
    Reverse,
    Sort,
    /// Sorts by the remainder of this divisor, so that many elements are equal.
    SortByKey(u32),
    SortDescendingBy(u32),
    SplitOff(usize),
    /// Drains between two indices. It takes from these ends, and drops the rest.
    Drain(usize, usize, Vec<End>),
    /// Extracts the multiples of a divisor, up to a count.
    ExtractIf(u32, usize),
    /// Leaves many vacant slots behind.
    GrowAndEmpty,
    ShrinkToFit,
    /// Converts to other types and back, and compares.
    Convert,
}

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Move(Side),
    Insert(Side),
    Remove,
    MakeFront,
    MoveBy(isize),
    Splice(Side, usize),
    Split(Side),
}

pub fn op() -> impl Strategy<Value = Op> {
    let end = || prop_oneof![Just(End::Front), Just(End::Back)];
    let side = || prop_oneof![Just(Side::Before), Just(Side::After)];
    let pick = || any::<usize>().prop_map(Pick);
    let steps = || prop_oneof![0..20_usize, any::<usize>(), Just(usize::MAX)];
    let step = prop_oneof![
        3 => side().prop_map(Step::Move),
        2 => side().prop_map(Step::Insert),
        2 => Just(Step::Remove),
        1 => Just(Step::MakeFront),
        2 => prop_oneof![-20..20_isize, any::<isize>(), Just(isize::MIN)].prop_map(Step::MoveBy),
        2 => (side(), 0..4_usize).prop_map(|(side, count)| Step::Splice(side, count)),
        1 => side().prop_map(Step::Split),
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
        3 => (pick(), end()).prop_map(|(node, end)| Op::MoveToEnd(node, end)),
        8 => (pick(), pick(), side(), pick())
            .prop_map(|(first, last, side, anchor)| Op::MoveRange(first, last, side, anchor)),
        4 => (pick(), pick()).prop_map(|(a, b)| Op::Swap(a, b)),
        1 => Just(Op::Reverse),
        1 => Just(Op::Sort),
        1 => (1..5_u32).prop_map(Op::SortByKey),
        1 => (1..5_u32).prop_map(Op::SortDescendingBy),
        1 => any::<usize>().prop_map(Op::SplitOff),
        1 => (any::<usize>(), any::<usize>(), prop::collection::vec(end(), 0..4))
            .prop_map(|(a, b, ends)| Op::Drain(a, b, ends)),
        1 => (1..5_u32, 0..4_usize).prop_map(|(divisor, count)| Op::ExtractIf(divisor, count)),
        1 => Just(Op::GrowAndEmpty),
        3 => Just(Op::ShrinkToFit),
        1 => Just(Op::Convert),
    ]
}
