//! Every grid, position and game, against the oracle.

#[path = "../.ci/checksum.rs"]
mod checksum;
#[cfg(feature = "cli")]
mod command;
mod oracle;

use oracle::{OracleEntry, POSITIONS, split_rows};
use tictactoe_tree::{
    Board, BoardError, CellSet, Counts, Game, MoveError, Outcome, Player, Solution, Symmetry,
};

fn to_board(position: &str) -> Board {
    Board::from_rows(&split_rows(position)).unwrap()
}

fn to_cells(position: &str) -> [Option<Player>; 9] {
    std::array::from_fn(|cell| match &position[cell..=cell] {
        "X" => Some(Player::X),
        "O" => Some(Player::O),
        _ => None,
    })
}

fn to_outcome(winner: char) -> Outcome {
    match winner {
        'X' => Outcome::XWins,
        'O' => Outcome::OWins,
        _ => Outcome::Draw,
    }
}

fn for_each_position(check: impl Fn(&str, Board, &OracleEntry)) {
    assert_eq!(POSITIONS.len(), 5_478);
    for (position, entry) in POSITIONS.iter() {
        check(position, to_board(position), entry);
    }
}

#[track_caller]
fn assert_games(
    position: &str,
    games: impl IntoIterator<Item = Game>,
    expected: &[(Vec<u8>, char)],
) {
    let mut games = games.into_iter();
    for (moves, winner) in expected {
        let game = games.next().expect(position);
        assert_eq!(
            (&game[..], game.outcome()),
            (&moves[..], to_outcome(*winner)),
            "{position}"
        );
    }
    assert_eq!(games.next(), None, "{position}");
}

/// Consumes `set` from alternating ends, and compares the remainder with `expected` at each step.
#[track_caller]
fn assert_cells(position: &str, mut set: CellSet, expected: &[u8]) {
    let mut expected_cells = expected.iter().copied();
    for step in 0..=10 {
        assert!(set.clone().eq(expected_cells.clone()), "{position}");
        let contained_cells = (0..=u8::MAX).filter(|cell| set.contains(cell));
        assert!(contained_cells.eq(expected_cells.clone()), "{position}");
        assert_eq!(set.is_empty(), expected_cells.len() == 0, "{position}");
        assert_eq!(
            set.bits(),
            expected_cells.clone().map(|cell| 1 << cell).sum::<u16>(),
            "{position}"
        );
        assert_eq!(
            (set.len(), set.size_hint()),
            (expected_cells.len(), expected_cells.size_hint()),
            "{position}"
        );
        if step % 2 == 0 {
            assert_eq!(set.next(), expected_cells.next(), "{position}");
        } else {
            assert_eq!(set.next_back(), expected_cells.next_back(), "{position}");
        }
    }
}

#[test]
fn constructors_accept_or_reject_every_grid_with_correct_error() {
    let mut result_counts = [0; 4];
    for grid in oracle::generate_grids() {
        let (x, o) = (
            grid.matches('X').count() as u8,
            grid.matches('O').count() as u8,
        );
        let (result_index, expected) = if POSITIONS.contains_key(&grid) {
            (0, Ok(to_cells(&grid)))
        } else if x < o || x > o + 1 {
            (1, Err(BoardError::MarkCounts { x, o }))
        } else if oracle::has_winning_line(&grid, 'X') && oracle::has_winning_line(&grid, 'O') {
            (2, Err(BoardError::TwoWinners))
        } else {
            // The winner is the one who did not move last.
            let (winner, mark) = if x == o {
                (Player::X, 'X')
            } else {
                (Player::O, 'O')
            };
            assert!(oracle::has_winning_line(&grid, mark));
            (3, Err(BoardError::MoveAfterWin { winner }))
        };
        result_counts[result_index] += 1;
        assert_eq!(
            Board::from_rows(&split_rows(&grid)).map(Board::cells),
            expected,
            "{grid}"
        );
        assert_eq!(
            Board::from_cells(to_cells(&grid)).map(Board::cells),
            expected,
            "{grid}"
        );
        assert_eq!(grid.parse().map(Board::cells), expected, "{grid}");
        #[cfg(feature = "alloc")]
        assert_eq!(
            tictactoe_tree::list_all_games(&split_rows(&grid)).err(),
            expected.err(),
            "{grid}"
        );
    }
    assert_eq!(result_counts, [5_478, 13_637, 156, 412]);
}

#[test]
#[cfg(feature = "alloc")]
fn list_all_games_matches_oracle() {
    for_each_position(|position, _, entry| {
        let games = tictactoe_tree::list_all_games(&split_rows(position)).unwrap();
        assert_eq!(games.capacity(), entry.games.len(), "{position}");
        assert_games(position, games, &entry.games);
    });
}

#[test]
fn games_match_oracle_forwards_backwards_and_folded() {
    for_each_position(|position, board, entry| {
        assert_eq!(board.games().len(), entry.games.len(), "{position}");
        assert_games(position, board.games(), &entry.games);

        let mut folded = vec![];
        board.games().for_each(|game| folded.push(game));
        assert_games(position, folded, &entry.games);

        let backwards: Vec<_> = board.games().rev().collect();
        assert_games(position, backwards.into_iter().rev(), &entry.games);
    });
}

#[test]
fn game_moves_match_oracle() {
    for_each_position(|position, board, entry| {
        for (game, (moves, _)) in board.games().zip(&entry.games) {
            assert!(game.moves().eq(moves.iter().copied()), "{position}");
            assert!(
                game.moves().rev().eq(moves.iter().rev().copied()),
                "{position}"
            );
            assert_eq!(game.moves().len(), moves.len(), "{position}");
            assert!(moves.iter().eq(&game), "{position}");
        }
    });
}

#[test]
fn rank_is_inverse_of_nth() {
    assert_eq!(
        POSITIONS
            .values()
            .map(|entry| entry.games.len())
            .sum::<usize>(),
        987_496
    );
    for_each_position(|position, board, entry| {
        for (rank, (moves, _)) in entry.games.iter().enumerate() {
            assert_eq!(board.rank(moves), Some(rank), "{position}");
            assert_eq!(board.games().nth(rank).unwrap(), moves[..], "{position}");
        }
        assert_eq!(board.games().nth(entry.games.len()), None, "{position}");
    });
}

#[test]
fn rank_rejects_incomplete_or_overlong_game() {
    for_each_position(|position, board, entry| {
        let (moves, _) = &entry.games[entry.games.len() / 2];
        for len in 0..moves.len() {
            assert_eq!(board.rank(&moves[..len]), None, "{position}");
        }
        for extra in (0..=9).chain([u8::MAX]) {
            assert_eq!(
                board.rank(&[&moves[..], &[extra]].concat()),
                None,
                "{position}"
            );
        }
    });
}

#[test]
fn counts_solve_and_best_moves_match_oracle() {
    for_each_position(|position, board, entry| {
        let counts = Counts {
            x_wins: entry.count_games('X'),
            o_wins: entry.count_games('O'),
            draws: entry.count_games('-'),
        };
        assert_eq!(board.counts(), counts, "{position}");
        assert_eq!(counts.total() as usize, entry.games.len(), "{position}");

        let (winner, plies) = entry.solution;
        assert_eq!(
            board.solve(),
            Solution {
                outcome: to_outcome(winner),
                plies
            },
            "{position}"
        );
        assert_cells(position, board.best_moves(), &entry.best_moves);
    });
}

#[test]
fn turn_moves_and_play_match_oracle() {
    for_each_position(|position, board, entry| {
        let final_outcome = entry.moves.is_empty().then(|| to_outcome(entry.solution.0));
        let has_equal_marks = position.matches('X').count() == position.matches('O').count();
        let side_to_move = if has_equal_marks {
            Player::X
        } else {
            Player::O
        };
        assert_eq!(board.outcome(), final_outcome, "{position}");
        assert_eq!(
            board.turn(),
            final_outcome.is_none().then_some(side_to_move),
            "{position}"
        );
        let legal_moves: Vec<_> = entry.moves.iter().map(|(cell, _)| *cell).collect();
        assert_cells(position, board.moves(), &legal_moves);

        for cell in 0..=u8::MAX {
            let expected = match (to_cells(position).get(usize::from(cell)), final_outcome) {
                (None, _) => Err(MoveError::OutOfRange { cell }),
                (_, Some(outcome)) => Err(MoveError::GameOver { outcome }),
                (Some(&Some(by)), _) => Err(MoveError::Occupied { cell, by }),
                _ => Ok(to_board(
                    &entry
                        .moves
                        .iter()
                        .find(|legal_move| legal_move.0 == cell)
                        .unwrap()
                        .1,
                )),
            };
            assert_eq!(board.play(cell), expected, "{position}");
        }
    });
}

#[test]
fn winning_cells_match_oracle() {
    for_each_position(|position, board, _| {
        let cells = ['X', 'O'].map(|mark| oracle::find_winning_cells(position, mark));
        assert_cells(position, board.winning_cells(), &cells.concat());
    });
}

#[test]
fn symmetries_match_oracle() {
    for_each_position(|position, board, _| {
        let images = oracle::generate_symmetric_images(position);
        for (symmetry, image) in Symmetry::ALL.into_iter().zip(&images) {
            assert_eq!(board.transformed(symmetry), to_board(image), "{position}");
            assert_eq!(
                to_board(image).transformed(symmetry.inverse()),
                board,
                "{position}"
            );
            let permuted_cells = symmetry
                .permutation()
                .map(|target| to_cells(image)[usize::from(target)]);
            assert_eq!(permuted_cells, to_cells(position), "{position}");
        }
        let canonical_index = (0..8).min_by_key(|&index| &images[index]).unwrap();
        assert_eq!(
            board.canonical(),
            to_board(&images[canonical_index]),
            "{position}"
        );
        assert_eq!(
            board.canonical_symmetry(),
            Symmetry::ALL[canonical_index],
            "{position}"
        );
    });
}

#[test]
fn board_order_and_index_follow_text_order() {
    let all: Vec<_> = POSITIONS
        .keys()
        .map(|position| to_board(position))
        .collect();
    assert!(all.array_windows().all(|[board, next]| board < next));
    assert_eq!((Board::COUNT, Board::all().len()), (all.len(), all.len()));
    assert!(Board::all().eq(all.iter().copied()));
    assert!(Board::all().rev().eq(all.iter().rev().copied()));
    for index in 0..=u16::MAX {
        let expected = all.get(usize::from(index)).copied();
        assert_eq!(Board::from_index(index), expected, "{index}");
        assert!(
            expected.is_none_or(|board| board.index() == index),
            "{index}"
        );
    }
}

#[test]
fn checksum_for_other_targets_matches_oracle() {
    let games = POSITIONS.values().flat_map(|entry| &entry.games);
    let oracle_checksum = games.fold(checksum::INITIAL, |oracle_checksum, (moves, winner)| {
        checksum::add_game(oracle_checksum, moves, to_outcome(*winner))
    });
    assert_eq!(oracle_checksum, checksum::EXPECTED, "{oracle_checksum:#x}");
    #[cfg(feature = "alloc")]
    checksum::assert_lists_match_iterator(usize::MAX);
}

#[test]
#[cfg(feature = "cli")]
fn positions_command_matches_oracle() {
    let (status, text, stderr) = command::run_command("positions", b"");
    assert_eq!((status, &*stderr), (0, ""));
    let mut lines = text.split_inclusive('\n');
    let header = "index,board,canonical,turn,outcome,plies,best_moves,x_wins,o_wins,draws\n";
    assert_eq!(lines.next(), Some(header));

    for (index, (position, entry)) in POSITIONS.iter().enumerate() {
        let board = split_rows(position).join("/");
        let canonical = split_rows(
            oracle::generate_symmetric_images(position)
                .iter()
                .min()
                .unwrap(),
        )
        .join("/");
        let turn = match (entry.moves.len(), position.matches('.').count() % 2) {
            (0, _) => "",
            (_, 1) => "X",
            _ => "O",
        };
        let (outcome, plies) = match entry.solution {
            ('X', plies) => ("x_wins", plies),
            ('O', plies) => ("o_wins", plies),
            (_, plies) => ("draw", plies),
        };
        let best = Vec::from_iter(entry.best_moves.iter().map(u8::to_string)).join(" ");
        let [x, o, draws] = ['X', 'O', '-'].map(|winner| entry.count_games(winner));
        let expected = format!(
            "{index},{board},{canonical},{turn},{outcome},{plies},{best},{x},{o},{draws}\n"
        );
        assert_eq!(lines.next(), Some(&*expected));
    }
    assert_eq!(lines.next(), None);
}
