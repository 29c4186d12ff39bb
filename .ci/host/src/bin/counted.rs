//! The workloads that `.ci/speed` counts: one function of this file at a time.

use std::hint::black_box;

use tictactoe_tree::{Board, list_all_games};

fn main() {
    if let Some(text) = std::env::args().nth(1) {
        return parse_text(&text);
    }
    let texts = Vec::from_iter(Board::all().map(|board| board.to_string()));
    let boards = Vec::from_iter(texts.iter().map(|text| Vec::from_iter(text.split('/'))));
    list_boards(&boards);
    iterate_games(black_box(Board::EMPTY));
}

#[inline(never)]
fn list_boards(boards: &[Vec<&str>]) {
    for rows in boards {
        black_box(list_all_games(rows).unwrap());
    }
}

#[inline(never)]
fn iterate_games(board: Board) {
    for game in board.games() {
        black_box(&game);
    }
}

#[inline(never)]
fn parse_text(text: &str) {
    _ = black_box(text.parse::<Board>());
}
