//! Worked examples, and figures published elsewhere.

use std::collections::BTreeSet;

use tictactoe_tree::{Board, Counts, Player};

#[test]
#[cfg(feature = "alloc")]
fn list_all_games_matches_worked_examples() {
    let list_games = |rows: [&str; 3]| tictactoe_tree::list_all_games(&rows).unwrap();
    assert_eq!(list_games(["XOX", "OOX", "X.."]), vec![vec![7], vec![8, 7]]);
    assert_eq!(
        list_games(["XXO", "OOX", "..."]),
        [
            &[6, 7, 8][..],
            &[6, 8, 7],
            &[7, 6],
            &[7, 8, 6],
            &[8, 6],
            &[8, 7, 6]
        ],
    );
    assert_eq!(list_games(["XXX", "OO.", "..."]), [[]]);

    let games = list_games(["...", "...", "..."]);
    assert_eq!(games.len(), 255_168);
    assert_eq!(games[0], [0, 1, 2, 3, 4, 5, 6]);
    assert_eq!(games[100_000], [3, 5, 0, 6, 4, 2, 8]);
    assert_eq!(games[255_167], [8, 7, 6, 5, 4, 3, 2]);
}

/// OEIS A061526 to A061529, and A061221.
#[test]
fn game_counts_by_outcome_and_length_match_oeis() {
    assert_eq!(
        Board::EMPTY.counts(),
        Counts {
            x_wins: 131_184,
            o_wins: 77_904,
            draws: 46_080
        }
    );
    let mut win_counts_by_length = [0; 10];
    for game in Board::EMPTY
        .games()
        .filter(|game| game.outcome() != tictactoe_tree::Outcome::Draw)
    {
        win_counts_by_length[game.len()] += 1;
    }
    assert_eq!(
        win_counts_by_length,
        [0, 0, 0, 0, 0, 1_440, 5_328, 47_952, 72_576, 81_792]
    );
}

/// The 958 terminal positions are those of the UCI Tic-Tac-Toe Endgame data.
#[test]
fn position_counts_by_mark_count_match_known_values() {
    let mut position_counts = [0; 10];
    for board in Board::all() {
        position_counts[board.cells().iter().flatten().count()] += 1;
    }
    assert_eq!(
        position_counts,
        [1, 9, 72, 252, 756, 1_260, 1_520, 1_140, 390, 78]
    );
    assert_eq!(Board::all().filter_map(Board::outcome).count(), 958);
}

/// OEIS A008907 and A048245.
#[test]
fn symmetry_class_counts_match_oeis() {
    let classes: BTreeSet<_> = Board::all().map(Board::canonical).collect();
    assert_eq!(classes.len(), 765);
    assert_eq!(classes.into_iter().filter_map(Board::outcome).count(), 138);
}

/// The matchboxes of Michie's MENACE (1961).
#[test]
fn classes_with_choice_for_x_match_menace() {
    let classes = Board::all().filter(|&board| board == board.canonical());
    let matchboxes =
        classes.filter(|board| board.turn() == Some(Player::X) && board.moves().len() > 1);
    assert_eq!(matchboxes.count(), 304);
}

/// Moves that lead into the same class count once.
#[test]
fn game_count_up_to_symmetry_matches_published_value() {
    fn count_games(board: Board) -> usize {
        let successors = board
            .moves()
            .map(|cell| board.play(cell).unwrap().canonical());
        successors
            .collect::<BTreeSet<_>>()
            .into_iter()
            .map(count_games)
            .sum::<usize>()
            .max(1)
    }
    assert_eq!(count_games(Board::EMPTY), 26_830);
}
