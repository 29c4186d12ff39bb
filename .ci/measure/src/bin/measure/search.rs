//! The baseline: a recursive bitboard search with a 512-entry win table.

use core::hint::black_box;

use tictactoe_tree::{Board, Outcome};

const ALL_CELLS: u32 = 0o777;

/// For each mask: its lowest cell, plus [`WIN_FLAG`] if it contains a winning line.
/// The Cortex-M0 has no instruction that counts zeros.
static MASK_TABLE: [u8; 512] = {
    let winning_lines = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
    let mut table = [0; 512];
    let mut index: usize = 8;
    while index < 512 * 8 {
        let (mask, line) = (index / 8, winning_lines[index % 8]);
        table[mask] |= mask.trailing_zeros() as u8 | if mask & line == line { WIN_FLAG } else { 0 };
        index += 1;
    }
    table
};
const WIN_FLAG: u8 = 0x80;

/// Aligned, so that a copy is three words.
#[derive(Clone, Copy)]
#[repr(C, align(4))]
pub struct SearchGame {
    /// The moves, indexed by the mark count before each.
    cells: [u8; 9],
    mark_count: u8,
    is_won: bool,
}

/// Calls `visit` with each game of the empty board, which is hidden from the optimiser.
pub fn for_each_game(visit: impl FnMut(SearchGame)) {
    let search_game = SearchGame {
        cells: [0; 9],
        mark_count: 0,
        is_won: false,
    };
    let (player_mask, opponent_mask, mark_count) = black_box((0, 0, 0));
    search_games(
        player_mask,
        opponent_mask,
        mark_count,
        &mut (search_game, visit),
    );
}

fn search_games(
    player_mask: u32,
    opponent_mask: u32,
    mark_count: usize,
    state: &mut (SearchGame, impl FnMut(SearchGame)),
) {
    let mut free_mask = ALL_CELLS & !(player_mask | opponent_mask);
    while free_mask != 0 {
        state.0.cells[mark_count] = MASK_TABLE[free_mask as usize] & !WIN_FLAG;
        let remaining_mask = free_mask & (free_mask - 1);
        let cell_mask = free_mask ^ remaining_mask;
        free_mask = remaining_mask;
        let is_won = MASK_TABLE[((player_mask | cell_mask) & ALL_CELLS) as usize] & WIN_FLAG != 0;
        if is_won || mark_count == 8 {
            state.0.mark_count = mark_count as u8 + 1;
            state.0.is_won = is_won;
            state.1(state.0);
        } else {
            search_games(
                opponent_mask,
                player_mask | cell_mask,
                mark_count + 1,
                state,
            );
        }
    }
}

/// Panics unless the search finds the library's games.
pub fn assert_matches_library() {
    let mut games = Board::EMPTY.games();
    for_each_game(|search_game| {
        let game = games.next().unwrap();
        assert!(game == search_game.cells[..search_game.mark_count.into()]);
        assert!(search_game.is_won == (game.outcome() != Outcome::Draw));
    });
    assert!(games.next().is_none());
}
