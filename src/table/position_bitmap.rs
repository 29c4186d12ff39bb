//! Converts between a grid and its board index, which follows the order of position keys.
//!
//! The column is a bitmap of the reachable positions, so a board index is the number of set bits
//! before the position's own. Each block of the bitmap stores that count for its first bit.

use super::format::{BLOCK_BITS, BLOCK_COUNT, compute_bit_index};
use super::{POSITION_BITMAP, get_record};
use crate::rules::{Grid, Player, count_cells};

/// `grid` must be reachable.
#[inline]
pub const fn compute_board_index(grid: Grid) -> u16 {
    let bit_index = compute_bit_index(grid);
    let block = read_block(bit_index / BLOCK_BITS);
    let lower_bits = block.bits & ((1 << (bit_index % BLOCK_BITS)) - 1);
    block.cumulative_count + lower_bits.count_ones() as u16
}

/// The inverse of [`compute_board_index`]. `board_index` must be in range.
#[inline]
pub fn select_grid(board_index: u16) -> Grid {
    // A binary search for the last block that starts at or before `board_index`.
    let (mut block_index, mut len) = (0, BLOCK_COUNT);
    while len > 1 {
        let half = len / 2;
        // A multiplication, because a branch here would be unpredictable.
        block_index +=
            half * usize::from(read_block(block_index + half).cumulative_count <= board_index);
        len -= half;
    }
    let block = read_block(block_index);
    let remaining_bits =
        (block.cumulative_count..board_index).fold(block.bits, |bits, _| bits & (bits - 1));
    decode_bit_index(block_index * BLOCK_BITS + remaining_bits.trailing_zeros() as usize)
}

/// The inverse of [`compute_bit_index`].
#[inline]
fn decode_bit_index(bit_index: usize) -> Grid {
    let grid = Grid::decode_position_key((bit_index / 2 * 3) as u16);
    let x_has_more_marks =
        count_cells(grid.player_mask(Player::X)) > count_cells(grid.player_mask(Player::O));
    match bit_index % 2 {
        0 => grid,
        _ => grid.with_mark(
            8,
            if x_has_more_marks {
                Player::O
            } else {
                Player::X
            },
        ),
    }
}

struct Block {
    /// The number of set bits in all previous blocks.
    cumulative_count: u16,
    bits: u64,
}

#[inline(always)]
const fn read_block(block_index: usize) -> Block {
    let [low_byte, high_byte, bits @ ..] = get_record(&POSITION_BITMAP, block_index);
    Block {
        cumulative_count: u16::from_le_bytes([*low_byte, *high_byte]),
        bits: u64::from_le_bytes(*bits),
    }
}
