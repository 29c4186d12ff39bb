//! The eight rotations and reflections of a grid.

use crate::rules::{Grid, Mask, Player};

/// A rotation or a reflection of the board. See [`Board::transformed`](crate::Board::transformed).
///
/// ```
/// use tictactoe_tree::{Board, Symmetry};
///
/// let corner = Board::EMPTY.play(0)?;
/// let images = Symmetry::ALL.map(|symmetry| corner.transformed(symmetry));
/// assert_eq!(images.iter().min(), Some(&corner.canonical()));
/// # Ok::<(), tictactoe_tree::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// No change.
    Identity,
    /// A quarter turn clockwise.
    Rotate90,
    /// A half turn.
    Rotate180,
    /// Three quarter turns clockwise.
    Rotate270,
    /// Swaps left and right.
    FlipHorizontal,
    /// Swaps top and bottom.
    FlipVertical,
    /// Reflects in the diagonal of cells 0, 4 and 8.
    FlipDiagonal,
    /// Reflects in the diagonal of cells 2, 4 and 6.
    FlipAntiDiagonal,
}

const PERMUTATIONS: [[u8; 9]; 8] = [
    [0, 1, 2, 3, 4, 5, 6, 7, 8],
    [2, 5, 8, 1, 4, 7, 0, 3, 6],
    [8, 7, 6, 5, 4, 3, 2, 1, 0],
    [6, 3, 0, 7, 4, 1, 8, 5, 2],
    [2, 1, 0, 5, 4, 3, 8, 7, 6],
    [6, 7, 8, 3, 4, 5, 0, 1, 2],
    [0, 3, 6, 1, 4, 7, 2, 5, 8],
    [8, 5, 2, 7, 4, 1, 6, 3, 0],
];

impl Symmetry {
    /// All eight, in the order in which they are declared.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::Rotate90,
        Self::Rotate180,
        Self::Rotate270,
        Self::FlipHorizontal,
        Self::FlipVertical,
        Self::FlipDiagonal,
        Self::FlipAntiDiagonal,
    ];

    /// The symmetry that undoes this one.
    ///
    /// ```
    /// # use tictactoe_tree::Symmetry;
    /// assert_eq!(Symmetry::Rotate90.inverse(), Symmetry::Rotate270);
    /// ```
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::Rotate90 => Self::Rotate270,
            Self::Rotate270 => Self::Rotate90,
            _ => self,
        }
    }

    /// The permutation of the cells: cell `n` moves to cell `permutation()[n]`.
    ///
    /// ```
    /// # use tictactoe_tree::Symmetry;
    /// // A quarter turn moves the top left corner to the top right.
    /// assert_eq!(Symmetry::Rotate90.permutation()[0], 2);
    /// ```
    #[inline]
    #[must_use]
    pub const fn permutation(self) -> [u8; 9] {
        PERMUTATIONS[self as usize]
    }

    #[inline]
    pub(crate) const fn apply(self, grid: Grid) -> Grid {
        // X's cells are in the high half and O's in the low, so that one shift moves both.
        let masks =
            ((grid.player_mask(Player::X) as u32) << 16) | grid.player_mask(Player::O) as u32;
        let (mut image, mut cell) = (0, 0);
        while cell < 9 {
            image |= ((masks >> cell) & 0x1_0001) << PERMUTATIONS[self as usize][cell];
            cell += 1;
        }
        Grid::new((image >> 16) as Mask, image as Mask)
    }

    /// Returns the first symmetry whose image of `grid` has the minimum position key.
    #[inline]
    pub(crate) fn find_canonical_symmetry(grid: Grid) -> Self {
        /// For each row and each mask of O's marks in it, the position keys of the eight images.
        const ROW_KEYS: [[[u16; 8]; 8]; 3] = {
            let mut keys = [[[0; 8]; 8]; 3];
            let mut index = 0;
            while index < 3 * 8 * 8 {
                let (row, row_mask, symmetry) = (index / 64, index / 8 % 8, index % 8);
                let grid = Grid::new(0, (row_mask as Mask) << (3 * row));
                keys[row][row_mask][symmetry] =
                    Symmetry::ALL[symmetry].apply(grid).encode_position_key();
                index += 1;
            }
            keys
        };
        // A position key is a sum over the rows, in which an X counts twice as much as an O.
        let mut keys = [0; 8];
        for (row, row_keys) in ROW_KEYS.iter().enumerate() {
            let get_keys =
                |player| &row_keys[usize::from(grid.player_mask(player) >> (3 * row)) % 8];
            let (x, o) = (get_keys(Player::X), get_keys(Player::O));
            for index in 0..8 {
                keys[index] += 2 * x[index] + o[index];
            }
        }
        // With each symmetry's index in the low bits of its key, the minimum needs no branch.
        let tagged_keys = (0..)
            .zip(&keys)
            .map(|(index, &key)| 8 * u32::from(key) + index);
        Self::ALL[tagged_keys.fold(u32::MAX, u32::min) as usize % 8]
    }
}
