//! Groups the blocks of half a maze into wall pieces, a row at a time.
//!
//! In a row's masks, bit 0 is the block on the mirror line and higher bits lie further out.

use super::shapes::{self, REACH};
use crate::rng::Rng;

/// Which blocks of one row are joined to their neighbors, closing the corridor between them.
#[derive(Clone, Copy)]
pub(super) struct Joints {
    /// Joined to the block above; in the first row, to the outer wall.
    pub(super) up: u64,
    /// Joined to the next block out; for the last block, to the outer wall.
    pub(super) out: u64,
}

/// Fills `rows` rows of `columns` blocks, and hands each row's joints to `emit`, from the top.
#[inline]
pub(super) fn lay(columns: usize, rows: usize, rng: &mut Rng, mut emit: impl FnMut(Joints)) {
    // While pieces are laid, masks are shifted by `REACH`, so that no shape hangs over bit 0.
    let inside = ((1 << columns) - 1) << REACH;
    // Each of these has a mask for the current row and for the two below it.
    let mut taken = [!inside; 3];
    let (mut out, mut up) = ([0; 3], [0; 3]);
    let mut out_above = 0;
    let mut stubs = Stubs::new(columns, rows);

    for row in 0..rows {
        // A word chooses twelve shapes, with five bits each.
        let mut random = 0;
        let mut draws_left = 0;
        while taken[0] != u64::MAX {
            if draws_left == 0 {
                (random, draws_left) = (rng.word(), 12);
            }
            let shift = taken[0].trailing_ones() - REACH;
            let shape = shapes::choose(taken.map(|blocks| blocks >> shift), random as u32);
            (random, draws_left) = (random >> 5, draws_left - 1);
            for below in 0..3 {
                taken[below] |= shape.blocks[below] << shift;
                out[below] |= shape.joined_out[below] << shift;
            }
            up[1] |= shape.joined_up[0] << shift;
            up[2] |= shape.joined_up[1] << shift;
        }

        let mut joints = Joints { up: up[0] >> REACH, out: out[0] >> REACH };
        let up_below = up[1] >> REACH;
        if row > 0 {
            joints.up |= lone_blocks_to_join(columns, joints, up_below, out_above);
        }
        stubs.add(row, &mut joints, up_below);
        emit(joints);

        out_above = joints.out;
        taken = [taken[1], taken[2], if row + 3 < rows { !inside } else { u64::MAX }];
        (out, up) = ([out[1], out[2], 0], [up[1], up[2], 0]);
    }
}

/// Blocks that no shape could cover would look like dots. Each joins the piece above it, unless
/// that would leave a dead end at one of its upper corners:
///
/// ```text
/// AAAAA.     A is joined outwards, and its outer neighbor is joined to B below.
/// BB....     Closing the corridor above the lone block L would leave the corner
/// BB.LL.     between them with one exit.
/// ```
#[inline]
fn lone_blocks_to_join(
    columns: usize,
    Joints { up, out }: Joints,
    up_below: u64,
    out_above: u64,
) -> u64 {
    let outer_wall = 1 << columns;
    let lone = !(up | up_below | out | (out << 1)) & (outer_wall - 1);
    let bend_at_outer_corner = out_above & ((up | outer_wall) >> 1);
    let bend_at_inner_corner = (out_above & up) << 1;
    lone & !(bend_at_outer_corner | bend_at_inner_corner)
}

/// Joins a few pieces to the outer wall, as in the arcade: the one at the top of the mirror line,
/// and now and then one at the side. Each is joined once, so the corridors stay connected.
struct Stubs {
    outermost: u64,
    /// The rows where the next side stub may go.
    rows: std::ops::Range<usize>,
}

impl Stubs {
    /// Rows between stubs, and between a stub and a corner: more than a piece is tall.
    const GAP: usize = 5;

    #[inline]
    fn new(columns: usize, rows: usize) -> Self {
        // In a narrow maze one piece could reach from wall to wall, so it has no stubs.
        let outermost = if columns >= 5 { 1 << (columns - 1) } else { 0 };
        Self { outermost, rows: Self::GAP..rows.saturating_sub(Self::GAP - 1) }
    }

    /// A stub needs a corridor leading inwards on both of its sides, or it would make a dead end.
    #[inline]
    fn add(&mut self, row: usize, joints: &mut Joints, up_below: u64) {
        if row == 0 && self.outermost != 0 {
            joints.up |= !joints.out & up_below & 1;
        }
        let is_reaching_in = joints.out << 1;
        let stub = self.outermost & is_reaching_in & !(joints.up | up_below);
        if stub != 0 && self.rows.contains(&row) {
            joints.out |= stub;
            self.rows.start = row + Self::GAP;
        }
    }
}
