//! A checksum over every game of every board, for the targets that cannot run the tests.
//! `tests/exhaustive.rs` includes this file, and derives [`EXPECTED`] from the oracle.

#![allow(dead_code, reason = "each crate that includes this file uses a subset")]

use tictactoe_tree::{Board, Outcome};

/// Stored game ranks depend on the order of the games, so this must never change.
pub const EXPECTED: u32 = 0xa671_36b7;

/// The checksum of no bytes.
pub const INITIAL: u32 = 0x811c_9dc5;

/// Adds `bytes` to `checksum`, by FNV-1a.
pub fn add_bytes(checksum: u32, bytes: &[u8]) -> u32 {
    bytes.iter().fold(checksum, |checksum, &byte| {
        (checksum ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}

/// Adds one game to `checksum`: its `moves`, then a byte for its `outcome`.
pub fn add_game(checksum: u32, moves: &[u8], outcome: Outcome) -> u32 {
    add_bytes(add_bytes(checksum, moves), &[9 + outcome as u8])
}

/// Returns the checksum of the library's games. Also asserts each board's index and `from_rows`.
pub fn compute_library_checksum() -> u32 {
    let mut checksum = INITIAL;
    for (board_index, board) in (0..).zip(Board::all()) {
        assert!(format_rows(board, |rows| Board::from_rows(rows)) == Ok(board));
        assert!(board.index() == board_index);
        for game in board.games() {
            checksum = add_game(checksum, &game, game.outcome());
        }
    }
    checksum
}

/// Asserts that `list_all_games` matches `games` on each board with at most `max_game_count` games.
#[cfg(feature = "alloc")]
pub fn assert_lists_match_iterator(max_game_count: usize) {
    for board in Board::all().filter(|board| board.games().len() <= max_game_count) {
        let list = format_rows(board, |rows| tictactoe_tree::list_all_games(rows)).unwrap();
        let add_outcome = |game: tictactoe_tree::Game| (game, game.outcome());
        assert!(
            list.into_iter()
                .map(add_outcome)
                .eq(board.games().map(add_outcome))
        );
    }
}

/// Calls `use_rows` with the three rows of `board`, without allocating.
fn format_rows<T>(board: Board, use_rows: impl FnOnce(&[&str]) -> T) -> T {
    let bytes = board
        .cells()
        .map(|cell| cell.map_or(b'.', |mark| b"XO"[mark as usize]));
    use_rows(&[0, 3, 6].map(|offset| str::from_utf8(&bytes[offset..offset + 3]).unwrap()))
}
