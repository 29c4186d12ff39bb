//! The definitions that `build.rs` and the library share. `docs/table.md` has the whole layout.

use crate::rules::{Grid, MIN_TERMINAL_MARK_COUNT, Outcome, Player};

/// The width of a shallow node's edge. These edges form one bit stream, least significant bit first.
pub const PACKED_EDGE_BITS: usize = 10;

/// The maximum number of suffixes below a deep node. A *suffix list* stores them last game first,
/// and then their count.
pub const SUFFIX_LIST_CAPACITY: usize = 6;

/// A solution is stored as the byte `PLY_MULTIPLIER * plies + outcome`.
pub const PLY_MULTIPLIER: u8 = 4;

/// The number of bits in one block of the position bitmap.
pub const BLOCK_BITS: usize = 64;

pub const BLOCK_COUNT: usize = (2 * 3_usize.pow(8)).div_ceil(BLOCK_BITS);

/// Returns the bit of `grid` in the position bitmap. This is its position key, except that the last
/// cell is only free or occupied: the other eight determine whose mark it can contain.
#[inline]
pub const fn compute_bit_index(grid: Grid) -> usize {
    grid.encode_position_key() as usize / 3 * 2 + grid.cell(8).is_some() as usize
}

/// The four cells that are free after the fifth move.
pub type SuffixCells = [u8; 9 - MIN_TERMINAL_MARK_COUNT];

/// The *suffix* of a game, its moves after the fifth, in one byte.
///
/// | bits   | meaning                                                  |
/// | ------ | -------------------------------------------------------- |
/// | 7 to 5 | the index of a word in [`SuffixPermutations`]            |
/// | 4 to 2 | the length of the suffix if it wins, or 5 if it draws    |
/// | 1 to 0 | the number of bytes by which to rotate that word         |
#[derive(Clone, Copy)]
pub struct EncodedSuffix(pub u8);

impl EncodedSuffix {
    const DRAW: u8 = 5;

    /// Returns all four suffix cells, in the order in which the game plays them.
    #[inline]
    pub const fn decode_cells(self, permutations: &SuffixPermutations) -> SuffixCells {
        // A rotation uses only the low five bits of its count, so no mask is needed.
        let word = permutations.0[(self.0 >> 5) as usize];
        word.rotate_right(8 * self.0 as u32).to_le_bytes()
    }

    #[inline]
    const fn length_field(self) -> u8 {
        (self.0 >> 2) & 7
    }

    #[inline]
    pub const fn final_mark_count(self) -> usize {
        match self.length_field() {
            Self::DRAW.. => 9,
            len => MIN_TERMINAL_MARK_COUNT + len as usize,
        }
    }

    #[inline]
    pub const fn outcome(self) -> Outcome {
        match self.length_field() {
            Self::DRAW => Outcome::Draw,
            _ => Outcome::from_winner(Player::side_to_move(self.final_mark_count()).opponent()),
        }
    }
}

/// Six words whose byte rotations are all 24 permutations of four cells. Two extra words let three
/// bits index it with no bounds check. They take a few instructions to compute, so they are not stored.
#[derive(Clone, Default)]
pub struct SuffixPermutations([u32; 8]);

impl SuffixPermutations {
    #[inline]
    pub const fn new(ascending_cells: SuffixCells) -> Self {
        let abcd = u32::from_le_bytes(ascending_cells);
        let dcba = abcd.swap_bytes();
        let abdc = (abcd & 0xffff) | (dcba << 16);
        let acbd = (abcd & 0xff00_00ff) | (dcba & 0x00ff_ff00);
        let (cdba, dbca) = (abdc.swap_bytes(), acbd.swap_bytes());
        Self([abcd, dcba, abdc, cdba, acbd, dbca, 0, 0])
    }

    #[inline]
    pub const fn ascending_cells(&self) -> SuffixCells {
        self.0[0].to_le_bytes()
    }
}
