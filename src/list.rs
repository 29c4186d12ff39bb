//! `list_all_games`, and the hash index, which only it reads.

use alloc::vec::Vec;

use crate::board::BoardError;
use crate::games::{self, Game};
use crate::table::Node;
use crate::text::strict;

/// Maps the position key of each reachable grid to its node offset.
const HASH_INDEX: phf::Map<u16, u16> = include!(concat!(env!("OUT_DIR"), "/hash_index.rs"));

/// Lists every game that can be played from a position, in lexicographic order.
///
/// `board` is three rows, as [`Board::from_rows`] parses them. A game is the
/// cells played, and cell `(row, column)` has the number `3 * row + column`.
/// The list takes one allocation, of the exact size, and needs the `alloc`
/// feature. [`Board::games`] needs neither.
///
/// # Errors
///
/// If the rows are malformed, or the position is unreachable.
///
/// [`Board::from_rows`]: crate::Board::from_rows
/// [`Board::games`]: crate::Board::games
///
/// ```
/// use tictactoe_tree::list_all_games;
///
/// assert_eq!(list_all_games(&["XOX", "OOX", "X.."])?, vec![vec![7], vec![8, 7]]);
/// // A finished board has one game, with no moves.
/// assert_eq!(list_all_games(&["XXX", "OO.", "..."])?, [[]]);
/// # Ok::<(), tictactoe_tree::BoardError>(())
/// ```
pub fn list_all_games<S: AsRef<str>>(board: &[S]) -> Result<Vec<Game>, BoardError> {
    look_up_and_list(strict::to_row_array(board)?)
}

/// Not generic, so that the whole path is compiled once, as one function.
fn look_up_and_list(rows: [&str; 3]) -> Result<Vec<Game>, BoardError> {
    // The rows are examined only after a failure, to find the error.
    let diagnose = || strict::diagnose_rows(rows);
    let (grid, position_key) = strict::parse_rows(rows).ok_or_else(diagnose)?;
    let offset = *HASH_INDEX.get(&position_key).ok_or_else(diagnose)?;
    Ok(games::list_games(grid, Node(offset)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Grid;

    /// `docs/table.md` publishes this size.
    #[test]
    fn hash_index_size_matches_manual() {
        assert_eq!(HASH_INDEX.len(), 5_478);
        assert_eq!(
            size_of_val(HASH_INDEX.entries) + size_of_val(HASH_INDEX.disps),
            30_680
        );
    }

    /// A `Board` finds its node without the hash index, by playing its marks from the root.
    #[test]
    fn hash_index_matches_node_from_grid() {
        for (&position_key, &offset) in &HASH_INDEX {
            assert_eq!(
                Node::from_grid(Grid::decode_position_key(position_key)).0,
                offset,
                "{position_key}"
            );
        }
    }

    #[test]
    fn hash_index_matches_example_in_manual() {
        let (_, position_key) = strict::parse_rows(["XOX", "OOX", "X.."]).unwrap();
        assert_eq!(
            (position_key, HASH_INDEX.get(&position_key)),
            (17_163, Some(&11))
        );
    }
}
