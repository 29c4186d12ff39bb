//! A typical small program: it parses three rows that the optimiser cannot see, plays a best
//! move, and prints the board or the error.

#![no_std]
#![no_main]

use core::hint::black_box;

use cortex_m_rt::entry;
use cortex_m_semihosting::hprintln;
use measure::exit;
use tictactoe_tree::Board;

#[entry]
fn main() -> ! {
    match Board::from_rows(black_box(&["XX.", "OO.", "..."])) {
        Ok(board) => {
            let best_move = board.best_moves().next();
            let next_board = best_move
                .and_then(|cell| board.play(cell).ok())
                .unwrap_or(board);
            hprintln!("{}", next_board);
            exit(next_board.outcome().is_some())
        }
        Err(error) => {
            hprintln!("{}", error);
            exit(false)
        }
    }
}
