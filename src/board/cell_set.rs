//! A set of cells, as an iterator.

use core::fmt::{self, Debug, Formatter};
use core::iter::FusedIterator;

use crate::rules::{Mask, count_cells};

/// A subset of the nine cells. It iterates over their numbers, ascending.
///
/// ```
/// use tictactoe_tree::Board;
///
/// let moves = Board::from_rows(&["XOX", "OOX", "..."])?.moves();
/// assert_eq!(moves.len(), 3);
/// assert!(moves.rev().eq([8, 7, 6]));
/// # Ok::<(), tictactoe_tree::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct CellSet(Mask);

impl CellSet {
    #[inline]
    pub(crate) const fn new(mask: Mask) -> Self {
        Self(mask)
    }

    /// Whether `cell` is in the set, and not yet yielded. It is false for a cell over 8.
    ///
    /// On a `&mut CellSet` with itertools in scope, write `(*set).contains(&cell)`. Otherwise the
    /// call resolves to `Itertools::contains`, which consumes the set.
    ///
    /// ```
    /// # use tictactoe_tree::Board;
    /// let board = Board::EMPTY.play(0)?;
    /// assert!(board.moves().contains(&8) && !board.moves().contains(&0));
    /// assert!(board.best_moves().contains(&4));
    /// # Ok::<(), tictactoe_tree::MoveError>(())
    /// ```
    // The name and the reference shadow `Itertools::contains`, which would consume the set.
    #[inline]
    #[must_use]
    pub const fn contains(&self, cell: &u8) -> bool {
        *cell < 9 && (self.0 >> *cell) & 1 == 1
    }

    /// Whether no cell remains.
    ///
    /// ```
    /// # use tictactoe_tree::Board;
    /// assert!(Board::EMPTY.winning_cells().is_empty());
    /// ```
    #[inline]
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }

    /// The cells not yet yielded: bit `n` is cell `n`.
    ///
    /// ```
    /// # use tictactoe_tree::Board;
    /// let mut moves = Board::EMPTY.moves();
    /// assert_eq!(moves.next(), Some(0));
    /// assert_eq!(moves.bits(), 0b111_111_110);
    /// ```
    #[inline]
    #[must_use]
    pub const fn bits(&self) -> u16 {
        self.0
    }
}

impl Iterator for CellSet {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let lower_bits = self.0.checked_sub(1)? & !self.0;
        self.0 &= self.0 - 1;
        Some(count_cells(lower_bits) as u8)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }
}

impl DoubleEndedIterator for CellSet {
    #[inline]
    fn next_back(&mut self) -> Option<u8> {
        let cell = self.0.checked_ilog2()?;
        self.0 ^= 1 << cell;
        Some(cell as u8)
    }
}

impl ExactSizeIterator for CellSet {
    #[inline]
    fn len(&self) -> usize {
        count_cells(self.0)
    }
}

impl FusedIterator for CellSet {}

/// Writes `{6, 7, 8}`.
impl Debug for CellSet {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.clone()).finish()
    }
}
