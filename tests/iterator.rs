//! `Games` and `Moves` against std's iterators, under random sequences of calls.

use fastrand::Rng;
use tictactoe_tree::{Board, Game, Games, Outcome};

fn add_outcome(game: Option<Game>) -> Option<(Game, Outcome)> {
    game.map(|game| (game, game.outcome()))
}

/// Returns a count within a bucket, across a few, anywhere below `len`, near it, or far beyond it.
fn choose_skip_count(rng: &mut Rng, len: usize) -> usize {
    match rng.u8(..40) {
        0 => usize::MAX - rng.usize(..2),
        1 => (len + rng.usize(..3)).saturating_sub(2),
        2..8 => rng.usize(..=len),
        8..16 => rng.usize(..200.min(len / 4 + 1)),
        _ => rng.usize(..6),
    }
}

/// Checks the methods that consume all remaining games in one call.
fn assert_remaining_games(actual: &Games, expected_games: Vec<Game>, context: &str) {
    let folded = actual.clone().fold(vec![], |mut games, game| {
        games.push(game);
        games
    });
    assert_eq!(folded, expected_games, "{context}");
    let outcomes = expected_games.iter().map(Game::outcome);
    assert!(folded.iter().map(Game::outcome).eq(outcomes), "{context}");
    #[cfg(feature = "alloc")]
    assert_eq!(actual.clone().into_vec(), expected_games, "{context}");
}

fn assert_random_calls_match(board: Board, all_games: &[Game], seed: u64) {
    let mut rng = Rng::with_seed(seed);
    let (mut actual, mut expected) = (board.games(), all_games.iter().copied());
    for step in 0..60 {
        let context = format!("{board}, seed {seed}, step {step}");
        let skip_count = choose_skip_count(&mut rng, expected.len());
        match rng.u8(..6) {
            0 => assert_eq!(
                add_outcome(actual.nth(skip_count)),
                add_outcome(expected.nth(skip_count)),
                "{context}"
            ),
            1 => assert_eq!(
                add_outcome(actual.nth_back(skip_count)),
                add_outcome(expected.nth_back(skip_count)),
                "{context}"
            ),
            2 | 3 => {
                for _ in 0..=skip_count.min(100) {
                    assert_eq!(
                        add_outcome(actual.next()),
                        add_outcome(expected.next()),
                        "{context}"
                    );
                }
            }
            _ => {
                for _ in 0..=skip_count.min(100) {
                    assert_eq!(
                        add_outcome(actual.next_back()),
                        add_outcome(expected.next_back()),
                        "{context}"
                    );
                }
            }
        }
        if expected.len() < 200 || (expected.len() < 4_000 && step % 8 == 0) {
            assert_remaining_games(&actual, expected.clone().collect(), &context);
        }
        assert_eq!(actual.size_hint(), expected.size_hint(), "{context}");
        assert_eq!(
            (actual.len(), actual.clone().count()),
            (expected.len(), expected.len()),
            "{context}"
        );
        assert_eq!(
            actual.clone().last(),
            expected.clone().next_back(),
            "{context}"
        );
    }
}

#[test]
fn games_match_slice_iterator_under_random_calls() {
    for (board_index, board) in Board::all().enumerate() {
        let all_games: Vec<_> = board.games().collect();
        // A larger tree has more distinct seeks, so it gets more rounds.
        for round in 0..=all_games.len() / 500 {
            assert_random_calls_match(board, &all_games, (1_000 * board_index + round) as u64);
        }
    }
}

#[test]
fn moves_match_vector_iterator() {
    let mut rng = Rng::with_seed(1);
    for game in Board::all().flat_map(|board| board.games().take(3)) {
        assert!(game.moves().eq(game.iter().copied()));
        let expected = game.to_vec();
        let (mut actual, mut expected) = (game.into_iter(), expected.into_iter());
        // This continues past the end.
        for _ in 0..11 {
            assert_eq!(
                format!("{actual:?}"),
                format!("Moves({:?})", expected.as_slice())
            );
            assert_eq!(
                (actual.len(), actual.size_hint()),
                (expected.len(), expected.size_hint())
            );
            if rng.bool() {
                assert_eq!(actual.next(), expected.next());
            } else {
                assert_eq!(actual.next_back(), expected.next_back());
            }
        }
    }
}

#[test]
fn games_debug_shows_remaining_ranks() {
    let mut games = "XX./OO./...".parse::<Board>().unwrap().games();
    games.nth(4);
    assert_eq!(
        format!("{games:?}"),
        "Games { board: XX./OO./..., ranks: 5..73 }"
    );
}
