//! The number and the size of heap allocations.

use std::fmt::Write;
use std::hint::black_box;

use allocation_counter::measure;
use tictactoe_tree::Board;

#[test]
fn iterating_parsing_and_queries_do_not_allocate() {
    let allocations = measure(|| {
        let board: Board = black_box("board = ['...', '...', '   ']").parse().unwrap();
        for game in board.games() {
            black_box(game);
        }
        board.games().for_each(|game| _ = black_box(game));
        let game = board.games().nth_back(100_000).unwrap();
        _ = black_box((
            board.rank(&game),
            board.counts(),
            board.best_moves().next_back(),
            board.canonical(),
        ));
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn game_display_with_padding_does_not_allocate() {
    let game = Board::EMPTY.games().next().unwrap();
    let mut text = String::with_capacity(30);
    let allocations = measure(|| write!(text, "{game:>30}").unwrap());
    assert_eq!((allocations.count_total, text.len()), (0, 30));
}

#[test]
#[cfg(feature = "alloc")]
fn list_all_games_allocates_once_with_exact_size() {
    for board in Board::all() {
        let text = board.to_string();
        let rows: Vec<_> = text.split('/').collect();
        let allocations = measure(|| _ = black_box(tictactoe_tree::list_all_games(&rows)));
        let size = board.games().len() * size_of::<tictactoe_tree::Game>();
        assert_eq!(
            (allocations.count_total, allocations.bytes_total),
            (1, size as u64),
            "{board}"
        );
    }
}

#[test]
#[cfg(feature = "alloc")]
fn into_vec_allocates_once_with_exact_size() {
    let mut games = Board::EMPTY.games();
    games.next();
    let allocations = measure(|| _ = black_box(games.into_vec()));
    let size = 255_167 * size_of::<tictactoe_tree::Game>();
    assert_eq!(
        (allocations.count_total, allocations.bytes_total),
        (1, size as u64)
    );
}
