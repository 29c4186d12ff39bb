//! The only code that reads the table. `docs/table.md` describes its columns.

mod format;
mod position_bitmap;
#[cfg(test)]
mod tests;

pub use format::{EncodedSuffix, SuffixCells, SuffixPermutations};
use format::{PACKED_EDGE_BITS, PLY_MULTIPLIER, SUFFIX_LIST_CAPACITY};
pub use position_bitmap::{compute_board_index, select_grid};

use crate::rules::{
    Counts, Grid, MIN_TERMINAL_MARK_COUNT, Mask, Outcome, Player, Solution, count_cells,
};

// The columns, each a static array of records, and their constants.
// The linker drops the columns that a program does not read.
include!(concat!(env!("OUT_DIR"), "/table.rs"));

/// Returns `column[index]`. Callers stay in range; the unreachable fallback avoids linking a panic.
#[inline(always)]
const fn get_record<T, const N: usize>(column: &[T; N], index: usize) -> &T {
    debug_assert!(index < N);
    if index < N {
        &column[index]
    } else {
        &column[0]
    }
}

/// The suffixes of one bucket, last game first. There are at most 24; the rest is for padding.
pub type SuffixBuffer = [u8; 32];

/// A subtree of the trie, as its offset in the columns.
///
/// The child with the index `i` is reached by playing the `i`-th free cell, counted from 0.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Node(pub u16);

impl Node {
    pub const ROOT: Self = Self(ROOT_OFFSET);

    /// Finds the node of a reachable `grid` by playing its marks from the root. This keeps the hash
    /// index, which is twice the size of the trie, out of firmware.
    #[inline]
    pub fn from_grid(grid: Grid) -> Self {
        // Playing the marks by ascending cell could complete a winning line too early.
        // The node of a won position depends only on its mark count.
        if grid.has_winning_line(grid.side_to_move().opponent()) {
            let offset = get_record(&WIN_NODES, grid.mark_count() - MIN_TERMINAL_MARK_COUNT);
            return Self((*offset).into());
        }
        let mut player_mask = grid.player_mask(Player::X);
        let mut opponent_mask = grid.player_mask(Player::O);
        let (mut node, mut free_mask) = (Self::ROOT, Grid::EMPTY.free_mask());
        // The fixed bound lets the compiler unroll the loop, with a constant for each level.
        for mark_count in 0..9 {
            if player_mask == 0 {
                break;
            }
            let cell_mask = player_mask.isolate_lowest_one();
            node = node.child(mark_count, compute_child_index(free_mask, cell_mask));
            free_mask ^= cell_mask;
            (player_mask, opponent_mask) = (opponent_mask, player_mask ^ cell_mask);
        }
        node
    }

    /// Whether the node has fewer than five marks, so that it cannot be terminal.
    #[inline]
    pub const fn is_shallow(self) -> bool {
        self.0 >= FIRST_SHALLOW_OFFSET
    }

    /// Whether the node has six marks or more, or is terminal.
    /// A *boundary* node is neither shallow nor deep.
    #[inline]
    pub const fn is_deep(self) -> bool {
        self.0 < FIRST_BOUNDARY_OFFSET
    }

    /// Follows the edge `child_index` of this node, which has `mark_count` marks.
    // Bare-metal builds keep one copy, which saves flash.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline)]
    pub const fn child(self, mark_count: usize, child_index: usize) -> Self {
        if mark_count >= MIN_TERMINAL_MARK_COUNT {
            let edges = get_record(&BYTE_EDGES, self.0 as usize);
            // The remainder only removes a bounds check.
            return Self(edges[child_index % 4] as u16);
        }
        // Every node of a level has `9 - mark_count` edges.
        let (edge_base, child_base) = LEVELS[mark_count];
        let edge_index = (self.0 as usize * (9 - mark_count) + child_index)
            .wrapping_add_signed(edge_base as isize);
        Self(child_base + read_packed_edge(edge_index))
    }

    // Bare-metal builds keep one copy, which saves flash.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline)]
    pub const fn game_count(self) -> usize {
        if self.0 == ROOT_OFFSET {
            return ROOT_COUNTS.total() as usize;
        }
        let [game_count, ..] = get_record(&COUNTS, self.summary_index());
        u16::from_le_bytes(*game_count) as usize
    }

    #[inline]
    pub const fn counts(self) -> Counts {
        if self.0 == ROOT_OFFSET {
            return ROOT_COUNTS;
        }
        let [game_count, x_wins, o_wins] = get_record(&COUNTS, self.summary_index());
        let x_wins = u16::from_le_bytes(*x_wins) as u32;
        let o_wins = u16::from_le_bytes(*o_wins) as u32;
        let draws = u16::from_le_bytes(*game_count) as u32 - x_wins - o_wins;
        Counts {
            x_wins,
            o_wins,
            draws,
        }
    }

    #[inline]
    pub const fn solution(self) -> Solution {
        // A lookup table, because the compiler may turn a `match` into branches.
        const OUTCOMES: [Outcome; 4] =
            [Outcome::XWins, Outcome::OWins, Outcome::Draw, Outcome::Draw];
        let byte = self.solution_byte();
        Solution {
            outcome: OUTCOMES[(byte % PLY_MULTIPLIER) as usize],
            plies: byte / PLY_MULTIPLIER,
        }
    }

    /// Whether `child` has this node's outcome under perfect play, in one ply fewer.
    #[inline]
    pub const fn is_best_child(self, child: Self) -> bool {
        child.solution_byte() + PLY_MULTIPLIER == self.solution_byte()
    }

    /// Writes the suffixes of a boundary or deep node to `buffer`, and returns their count. `None` is
    /// unreachable for such a node, and avoids linking a panic.
    #[inline(always)]
    pub fn read_suffixes(self, buffer: &mut SuffixBuffer) -> Option<usize> {
        if self.is_deep() {
            // One 8-byte load is faster than a 7-byte copy. Byte 7 belongs to the next suffix list
            // and is ignored. It is an integer, because a Cortex-M0 would call `memcpy` for an array.
            let lists = get_record(&SUFFIX_LISTS, self.0.into());
            let word = u64::from_le_bytes(*lists.as_flattened().first_chunk()?);
            *buffer.first_chunk_mut()? = word.to_le_bytes();
            return Some(usize::from(word.to_le_bytes()[SUFFIX_LIST_CAPACITY] & 7));
        }
        // A boundary node concatenates one list from each child, so that nodes can share lists.
        // This is unrolled by hand, because a build for size does not unroll loops.
        let children = BYTE_EDGES.get(usize::from(self.0))?;
        let suffix_count = append_suffix_list(buffer, 0, children[3], 3)?;
        let suffix_count = append_suffix_list(buffer, suffix_count, children[2], 2)?;
        let suffix_count = append_suffix_list(buffer, suffix_count, children[1], 1)?;
        append_suffix_list(buffer, suffix_count, children[0], 0)
    }

    #[inline]
    const fn solution_byte(self) -> u8 {
        *get_record(&SOLUTIONS, self.summary_index())
    }

    #[inline]
    const fn summary_index(self) -> usize {
        *get_record(&SUMMARY_INDICES, self.0 as usize) as usize
    }
}

/// Callers stay in range; the unreachable fallback avoids linking a panic.
#[inline(always)]
const fn read_packed_edge(edge_index: usize) -> u16 {
    let bit_offset = PACKED_EDGE_BITS * edge_index;
    let byte_offset = bit_offset / 8;
    debug_assert!(byte_offset + 1 < PACKED_EDGES.len());
    let bytes = if byte_offset + 1 < PACKED_EDGES.len() {
        [PACKED_EDGES[byte_offset], PACKED_EDGES[byte_offset + 1]]
    } else {
        [0; 2]
    };
    (u16::from_le_bytes(bytes) >> (bit_offset % 8)) % (1 << PACKED_EDGE_BITS)
}

/// Appends a suffix list of `deep_node` to the `suffix_count` suffixes in `buffer`, and returns the new
/// count. A suffix includes the sixth move, so the list depends on the `child_index` of that move.
#[inline]
fn append_suffix_list(
    buffer: &mut SuffixBuffer,
    suffix_count: usize,
    deep_node: u8,
    child_index: usize,
) -> Option<usize> {
    let [suffixes @ .., list_len] = SUFFIX_LISTS.get(usize::from(deep_node))?.get(child_index)?;
    // Copying the padding too avoids a branch.
    let target: &mut [u8; SUFFIX_LIST_CAPACITY] =
        buffer.get_mut(suffix_count..)?.first_chunk_mut()?;
    if cfg!(target_os = "none") {
        // Byte by byte, because a Cortex-M0 would call `memcpy` for the whole array.
        let [a, b, c, d, e, f] = suffixes;
        (target[0], target[1], target[2]) = (*a, *b, *c);
        (target[3], target[4], target[5]) = (*d, *e, *f);
    } else {
        *target = *suffixes;
    }
    // The mask lets the compiler drop the bounds checks.
    Some(suffix_count + usize::from(list_len & 7))
}

/// Returns the index of the edge that plays the single cell in `cell_mask`: the number of cells of
/// `free_mask` that precede it.
#[inline]
pub const fn compute_child_index(free_mask: Mask, cell_mask: Mask) -> usize {
    count_cells(free_mask & (cell_mask - 1))
}
