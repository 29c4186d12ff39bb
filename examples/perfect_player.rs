//! Plays a perfect game against itself, from a board or from the start.
//!
//! ```text
//! cargo run --example perfect_player -- XO./.../...
//! ```

use std::error::Error;

use tictactoe_tree::Board;

fn main() -> Result<(), Box<dyn Error>> {
    let mut board = match std::env::args().nth(1) {
        Some(text) => text.parse().map_err(|error| format!("{error}"))?,
        None => Board::EMPTY,
    };
    while let (Some(player), Some(cell)) = (board.turn(), board.best_moves().next()) {
        println!("{player} plays {cell}");
        board = board.play(cell)?;
    }
    println!("\n{board:#}\n\n{}", board.solve().outcome);
    Ok(())
}
