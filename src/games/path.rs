//! The cells played on the path to a bucket, in values small enough to stay in registers.

use core::mem;

use super::game::Prefix;
use crate::rules::{Grid, count_cells};
use crate::table::{Node, SuffixCells};

/// The moves from the initial board to `node`, and the cells that remain free.
#[derive(Clone, Copy)]
pub struct Path {
    pub prefix: Prefix,
    /// Hexadecimal digits, ascending: cells 2, 5 and 7 are `0x257`.
    /// All nine fit, because the first digit of `0x012345678` is zero.
    free_cells: u32,
    pub node: Node,
}

impl Path {
    /// Returns the path with no moves. Two table lookups list the free cells without a loop.
    #[inline]
    pub fn new(grid: Grid, node: Node) -> Self {
        const LOW_CELL_LISTS: [u16; 32] = build_cell_lists(0);
        const HIGH_CELL_LISTS: [u16; 16] = build_cell_lists(5);
        let (low_mask, high_mask) = (grid.free_mask() % 32, grid.free_mask() / 32);
        let low_cells = u32::from(LOW_CELL_LISTS[usize::from(low_mask)]);
        let high_cells = u32::from(HIGH_CELL_LISTS[usize::from(high_mask)]);
        Self {
            prefix: Prefix::new(9 - count_cells(low_mask) - count_cells(high_mask)),
            free_cells: (low_cells << (4 * count_cells(high_mask))) | high_cells,
            node,
        }
    }

    /// Extends the path by the edge `child_index` of its shallow node, which has `mark_count` marks.
    #[inline]
    pub fn child(self, mark_count: usize, child_index: usize) -> Self {
        // The shift can be 32, so it is done in halves. `unbounded_shr` is 0.8% slower on a Cortex-M0.
        let half_shift = 2 * (8 - mark_count - child_index);
        let cell = (self.free_cells >> half_shift >> half_shift) & 0xf;
        let high_bits = u32::MAX << half_shift << half_shift;
        Self {
            prefix: self.prefix.xor_move(mark_count, cell as u8),
            free_cells: ((self.free_cells >> 4) & high_bits) | (self.free_cells & !high_bits),
            node: self.node.child(mark_count, child_index),
        }
    }

    /// The path must end at a boundary or deep node.
    #[inline]
    pub fn to_bucket_cells(self) -> BucketCells {
        // Spreads four digits over four bytes.
        let digit_pairs = (self.free_cells | (self.free_cells << 8)) & 0x00ff_00ff;
        BucketCells {
            prefix: self.prefix,
            suffix_cells: ((digit_pairs | (digit_pairs << 4)) & 0x0f0f_0f0f).to_be_bytes(),
        }
    }
}

/// The cells that all games of a bucket share.
#[derive(Clone, Copy)]
pub struct BucketCells {
    pub prefix: Prefix,
    /// Ascending. If fewer than four cells are free, zeros come first.
    pub suffix_cells: SuffixCells,
}

impl BucketCells {
    /// Changes the fifth move from the edge `child_index - 1` to `child_index`, or back. The move is
    /// swapped with one of the suffix cells, which stay in order.
    #[inline]
    pub fn step_fifth_move(self, child_index: u8) -> Self {
        let (word, shift) = (u32::from_le_bytes(self.suffix_cells), 8 * (child_index - 1));
        let difference = (word >> shift) as u8 ^ self.prefix.cell(4);
        Self {
            prefix: self.prefix.xor_move(4, difference),
            suffix_cells: (word ^ (u32::from(difference) << shift)).to_le_bytes(),
        }
    }

    /// Changes the fourth move from the edge `child_index - 1` to `child_index`, and the fifth move
    /// from its last edge to its first.
    #[inline]
    pub fn step_fourth_move(self, child_index: u8) -> Self {
        let (fourth, fifth) = (self.prefix.cell(3), self.prefix.cell(4));
        // The last edge plays the maximum free cell, so these ascend.
        let [a, b, c, d] = self.suffix_cells;
        let mut free_cells = [a, b, c, d, fifth];
        // `child_index` is at most 5. The unreachable fallback avoids linking a panic.
        let slot = free_cells.get_mut(usize::from(child_index - 1));
        let new_fourth = slot.map_or(fourth, |cell| mem::replace(cell, fourth));
        let [new_fifth, suffix_cells @ ..] = free_cells;
        let prefix = self
            .prefix
            .xor_move(3, fourth ^ new_fourth)
            .xor_move(4, fifth ^ new_fifth);
        Self {
            prefix,
            suffix_cells,
        }
    }
}

/// For each mask of the cells from `first_cell` on, lists its cells as hexadecimal digits.
const fn build_cell_lists<const MASK_COUNT: usize>(first_cell: u16) -> [u16; MASK_COUNT] {
    let mut lists = [0; MASK_COUNT];
    let mut mask = 1;
    while mask < MASK_COUNT {
        let highest_bit = mask.ilog2();
        lists[mask] = (lists[mask - (1 << highest_bit)] << 4) | (first_cell + highest_bit as u16);
        mask += 1;
    }
    lists
}
