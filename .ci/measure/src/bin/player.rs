//! A perfect player and nothing else. It plays both sides of a board that the
//! optimiser cannot see, and checks how the game ends.

#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m_rt::entry;
use measure::exit;
use tictactoe_tree::{Board, Player};

#[entry]
fn main() -> ! {
    let mut cells = [None; 9];
    (cells[0], cells[1]) = (Some(Player::X), Some(Player::O));
    let Ok(mut board) = Board::from_cells(black_box(cells)) else {
        exit(false)
    };
    while let Some(cell) = board.best_moves().next() {
        let Ok(next_board) = board.play(cell) else {
            exit(false)
        };
        board = next_board;
    }
    // X plays 3, O blocks at 6, X forks at 4, and O cannot block both winning lines.
    exit(board.winning_cells().bits() == 0o070)
}
