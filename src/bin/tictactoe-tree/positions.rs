//! `tictactoe-tree positions`.

use std::io::{self, Write};

use serde::Serialize;
use tictactoe_tree::{Board, Outcome, Player};

pub const HELP: &str = "\
Columns:
  index       The board index, from 0 to 5477
  board       Its three rows, with . for a free cell
  canonical   The minimum of its rotations and reflections
  turn        X or O, or empty once the game is over
  outcome     x_wins, o_wins or draw, under perfect play
  plies       The moves that perfect play takes, by both players together
  best_moves  The cells that win fastest, lose slowest or keep a draw
  x_wins      How many games from the board X wins
  o_wins      How many O wins
  draws       How many are drawn";

/// One row of the table. The names of its fields are the header.
#[derive(Serialize)]
struct Position {
    index: u16,
    board: String,
    canonical: String,
    turn: Option<Player>,
    outcome: Outcome,
    plies: u8,
    best_moves: String,
    x_wins: u32,
    o_wins: u32,
    draws: u32,
}

impl From<Board> for Position {
    fn from(board: Board) -> Self {
        let (solution, counts) = (board.solve(), board.counts());
        let best_moves: Vec<String> = board.best_moves().map(|cell| cell.to_string()).collect();
        Self {
            index: board.index(),
            board: board.to_string(),
            canonical: board.canonical().to_string(),
            turn: board.turn(),
            outcome: solution.outcome,
            plies: solution.plies,
            best_moves: best_moves.join(" "),
            x_wins: counts.x_wins,
            o_wins: counts.o_wins,
            draws: counts.draws,
        }
    }
}

pub fn write_csv(output: &mut impl Write) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(output);
    for board in Board::all() {
        csv.serialize(Position::from(board)).map_err(to_io_error)?;
    }
    csv.flush()
}

/// Preserves the `ErrorKind` of a failed write, which identifies a closed pipe. csv's own conversion drops it.
fn to_io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => error.into(),
    }
}
