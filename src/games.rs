//! The iterator over the games of a board.

mod bucket;
mod cursor;
mod game;
#[cfg(feature = "alloc")]
mod list;
mod moves;
mod path;

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::fmt::{self, Debug, Formatter};
use core::iter::FusedIterator;
use core::ops::Range;

use cursor::Cursor;
pub use game::Game;
#[cfg(feature = "alloc")]
pub use list::list_games;
pub use moves::Moves;

use crate::rules::Grid;
use crate::table::Node;

/// The games of a board, in lexicographic order. See [`Board::games`](crate::Board::games).
///
/// It never allocates. [`nth`](Iterator::nth), [`nth_back`](DoubleEndedIterator::nth_back),
/// [`last`](Iterator::last) and [`count`](Iterator::count) do not visit the games they skip.
///
/// ```
/// use tictactoe_tree::Board;
///
/// let mut games = Board::EMPTY.games();
/// assert_eq!(games.nth(100_000).unwrap(), [3, 5, 0, 6, 4, 2, 8]);
/// assert_eq!(games.next_back().unwrap(), [8, 7, 6, 5, 4, 3, 2]);
/// assert_eq!(games.len(), 155_166);
/// ```
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Games {
    /// The number of games at the end of the cursor's bucket that are next, and need no seek.
    buffered_count: usize,
    /// The ranks of the games after the buffered ones.
    pending_ranks: Range<usize>,
    cursor: Cursor,
}

impl Games {
    #[inline(always)]
    pub(crate) fn new(grid: Grid, node: Node) -> Self {
        let cursor = Cursor::new(grid, node);
        let buffered_count = cursor.ranks.end;
        let game_count = if Cursor::loads_eagerly(node) {
            buffered_count
        } else {
            node.game_count()
        };
        Self {
            buffered_count,
            pending_ranks: buffered_count..game_count,
            cursor,
        }
    }

    #[inline]
    fn remaining_ranks(&self) -> Range<usize> {
        self.pending_ranks.start - self.buffered_count..self.pending_ranks.end
    }

    /// Collects the remaining games, in one allocation of the exact size.
    /// This needs the `alloc` feature, and is faster than [`collect`](Iterator::collect).
    #[cfg(feature = "alloc")]
    #[must_use]
    pub fn into_vec(self) -> Vec<Game> {
        if self.len() == self.cursor.initial_node.game_count() {
            return list_games(self.cursor.initial_grid, self.cursor.initial_node);
        }
        let mut games = Vec::with_capacity(self.len());
        self.for_each(|game| games.push(game));
        games
    }

    /// Returns the first pending game, and buffers the later games of its bucket.
    #[inline]
    fn refill_buffer(&mut self) -> Option<Game> {
        let rank = self.pending_ranks.next()?;
        self.cursor.seek(rank);
        let end_rank = self.cursor.ranks.end;
        // If `next_back` has consumed the bucket's last games, none are buffered.
        // `buffered_count` is written in both cases, so that a caller's loop need not reload it.
        let next_rank = if end_rank <= self.pending_ranks.end {
            end_rank
        } else {
            rank + 1
        };
        self.buffered_count = next_rank - (rank + 1);
        self.pending_ranks.start = next_rank;
        self.cursor.get_game(rank)
    }

    /// Makes the buffered games pending again, so that the cursor can leave its bucket.
    #[inline]
    fn discard_buffer(&mut self) {
        self.pending_ranks = self.remaining_ranks();
        self.buffered_count = 0;
    }
}

/// Shows the board, and the ranks of the remaining games.
impl Debug for Games {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.debug_struct("Games")
            .field("board", &self.cursor.initial_grid)
            .field("ranks", &self.remaining_ranks())
            .finish()
    }
}

impl Iterator for Games {
    type Item = Game;

    #[inline]
    fn next(&mut self) -> Option<Game> {
        // If no game is buffered this wraps, so the bounds check also detects the end of the bucket.
        let remaining_count = self.buffered_count.wrapping_sub(1);
        let Some(game) = self.cursor.bucket.get_from_end(remaining_count) else {
            return self.refill_buffer();
        };
        self.buffered_count = remaining_count;
        Some(game)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.len(), Some(self.len()))
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Game> {
        if n <= self.buffered_count {
            self.buffered_count -= n;
        } else {
            self.discard_buffer();
            self.pending_ranks.start += n.min(self.len());
        }
        self.next()
    }

    /// Folds each bucket as a slice, which saves a branch for each game.
    #[inline]
    fn fold<B, F: FnMut(B, Game) -> B>(mut self, mut accumulator: B, mut f: F) -> B {
        loop {
            accumulator = self
                .cursor
                .bucket
                .iter_last(self.buffered_count)
                .fold(accumulator, &mut f);
            if self.pending_ranks.is_empty() {
                return accumulator;
            }
            self.cursor.seek(self.pending_ranks.start);
            let end_rank = self.cursor.ranks.end;
            if end_rank > self.pending_ranks.end {
                // `next_back` has consumed the last games of this bucket.
                let games = self
                    .pending_ranks
                    .filter_map(|rank| self.cursor.get_game(rank));
                return games.fold(accumulator, f);
            }
            self.buffered_count = end_rank - self.pending_ranks.start;
            self.pending_ranks.start = end_rank;
        }
    }

    fn last(mut self) -> Option<Game> {
        self.next_back()
    }

    fn count(self) -> usize {
        self.len()
    }
}

impl DoubleEndedIterator for Games {
    #[inline]
    fn next_back(&mut self) -> Option<Game> {
        self.nth_back(0)
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<Game> {
        self.discard_buffer();
        let rank = self.pending_ranks.nth_back(n)?;
        if !self.cursor.ranks.contains(&rank) {
            self.cursor.seek(rank);
        }
        self.cursor.get_game(rank)
    }
}

impl ExactSizeIterator for Games {
    #[inline]
    fn len(&self) -> usize {
        self.buffered_count + (self.pending_ranks.end - self.pending_ranks.start)
    }
}

impl FusedIterator for Games {}
