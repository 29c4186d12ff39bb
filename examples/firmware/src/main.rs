//! Firmware that plays O perfectly, on a Cortex-M0 with 32 KiB of flash and no allocator.
//! `cargo run` starts it on QEMU, where `hardware.rs` simulates the device and its user.

#![no_std]
#![no_main]

mod hardware;

use core::panic::PanicInfo;

use cortex_m_rt::entry;
use hardware::{Hardware, exit_emulator};
use tictactoe_tree::{Board, BoardError, Player};

#[entry]
fn main() -> ! {
    let mut hardware = Hardware::new();
    loop {
        // The device sleeps between turns, and stores only two bytes. Erased storage starts a new game.
        let board_index = u16::from_le_bytes(hardware.read_storage());
        let board = Board::from_index(board_index).unwrap_or(Board::EMPTY);
        if board.outcome().is_some() {
            hardware.set_lights(board.winning_cells().bits());
            exit_emulator(hardware.has_expected_state());
        }

        let (x_mask, o_mask) = hardware.wait_for_sensors();
        match read_board(x_mask, o_mask) {
            Ok(board) => {
                let board = play_best_move(board, &mut hardware);
                hardware.write_storage(board.index().to_le_bytes());
            }
            Err(error) => hardware.beep(error),
        }
    }
}

/// In each mask, bit `n` is set if that player has a mark on cell `n`.
fn read_board(x_mask: u16, o_mask: u16) -> Result<Board, BoardError> {
    let mut cells = [None; 9];
    for (cell, mark) in cells.iter_mut().enumerate() {
        if (x_mask >> cell) & 1 == 1 {
            *mark = Some(Player::X);
        } else if (o_mask >> cell) & 1 == 1 {
            *mark = Some(Player::O);
        }
    }
    Board::from_cells(cells)
}

/// If it is O's turn, plays a best move: the fastest win, the slowest loss, or one that keeps
/// a draw. Returns the board after it.
fn play_best_move(board: Board, hardware: &mut Hardware) -> Board {
    let (Some(Player::O), Some(cell)) = (board.turn(), board.best_moves().next()) else {
        return board;
    };
    hardware.play_o(cell);
    board.play(cell).unwrap_or(board)
}

#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    exit_emulator(false)
}
