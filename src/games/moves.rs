//! The moves of one game, by value.

use core::fmt::{self, Debug, Formatter};
use core::iter::FusedIterator;
use core::ops::Range;

use super::Game;

/// The cells of a [`Game`], in the order played. See [`Game::moves`].
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Moves {
    game: Game,
    remaining_indices: Range<usize>,
}

/// ```
/// # use tictactoe_tree::Board;
/// let game = Board::EMPTY.games().next().unwrap();
/// let mut board = Board::EMPTY;
/// for cell in game {
///     board = board.play(cell)?;
/// }
/// assert_eq!(board.outcome(), Some(game.outcome()));
/// # Ok::<(), tictactoe_tree::MoveError>(())
/// ```
impl IntoIterator for Game {
    type Item = u8;
    type IntoIter = Moves;

    #[inline]
    fn into_iter(self) -> Moves {
        let remaining_indices = 0..self.len();
        Moves {
            game: self,
            remaining_indices,
        }
    }
}

impl Iterator for Moves {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        self.game.get(self.remaining_indices.next()?).copied()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.remaining_indices.size_hint()
    }
}

impl DoubleEndedIterator for Moves {
    #[inline]
    fn next_back(&mut self) -> Option<u8> {
        self.game.get(self.remaining_indices.next_back()?).copied()
    }
}

impl ExactSizeIterator for Moves {
    // The provided method asserts, and so could link a panic.
    #[inline]
    fn len(&self) -> usize {
        self.remaining_indices.end - self.remaining_indices.start
    }
}

impl FusedIterator for Moves {}

/// Writes the remaining moves: `Moves([8, 7])`.
impl Debug for Moves {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let moves = self
            .game
            .get(self.remaining_indices.clone())
            .unwrap_or_default();
        f.debug_tuple("Moves").field(&moves).finish()
    }
}
