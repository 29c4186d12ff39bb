//! Lists, iterates, prints and parses every board. `.ci/profiles` runs it.

use tictactoe_tree::{Board, list_all_games};

fn main() {
    let mut game_count = 0;
    for board in Board::all() {
        let games = list_all_games(&Vec::from_iter(board.to_string().split('/'))).unwrap();
        game_count += games.len();
        assert!(board.games().eq(games), "{board}");
        assert_eq!(format!("Position:\n{board:#}").parse(), Ok(board));
    }
    assert_eq!(game_count, 987_496);
}
