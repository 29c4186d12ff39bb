//! The traits of the public values, and how they print, compare and hash.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::collections::HashSet;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::panic::{RefUnwindSafe, UnwindSafe};

use tictactoe_tree::{
    Board, BoardError, CellSet, Counts, Game, Games, MoveError, Moves, Outcome, Player, Solution,
    Symmetry,
};

/// Compiles only if the type meets the bounds, and has all the auto traits.
macro_rules! assert_implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: fn() = || {
            fn assert_bounds<T>()
            where
                T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static + $($bounds)+,
            {
            }
            assert_bounds::<$type>();
        };
    };
}

assert_implements!(Board: Copy + Debug + Display + Default + Ord + Hash);
assert_implements!(Game: Copy + Debug + Display + Ord + Hash + AsRef<[u8]> + Borrow<[u8]>);
assert_implements!(Games: Clone + Debug + DoubleEndedIterator + ExactSizeIterator + FusedIterator);
assert_implements!(Moves: Clone + Debug + DoubleEndedIterator + ExactSizeIterator + FusedIterator);
assert_implements!(CellSet: Clone + Debug + Eq + DoubleEndedIterator + ExactSizeIterator + FusedIterator);
assert_implements!(Player: Copy + Debug + Display + Ord + Hash);
assert_implements!(Outcome: Copy + Debug + Display + Ord + Hash);
assert_implements!(Counts: Copy + Debug + Default + Eq + Hash);
assert_implements!(Solution: Copy + Debug + Display + Eq + Hash);
assert_implements!(Symmetry: Copy + Debug + Eq + Hash);
assert_implements!(BoardError: Copy + Eq + Error);
assert_implements!(MoveError: Copy + Eq + Error);

// These calls work in constants.
const _: (u32, Solution) = (Board::EMPTY.counts().total(), Board::EMPTY.solve());
const _: (Option<Player>, Option<Outcome>) = (Board::EMPTY.turn(), Board::EMPTY.outcome());
const _: (u16, u16) = (Board::EMPTY.index(), Board::EMPTY.moves().bits());
const _: (bool, bool) = (
    Board::EMPTY.moves().contains(&4),
    Board::EMPTY.moves().is_empty(),
);
const _: Result<Board, MoveError> = Board::EMPTY.play(4);
const _: () = assert!(Board::EMPTY.best_moves().bits() == 0b111_111_111);
const _: (Player, Option<Player>) = (Player::X.opponent(), Outcome::Draw.winner());
const _: [u8; 9] = Symmetry::ALL[7].inverse().permutation();

fn parse_board(text: &str) -> Board {
    text.parse().unwrap()
}

fn get_last_game(text: &str) -> Game {
    parse_board(text).games().next_back().unwrap()
}

#[test]
fn type_sizes_match_manual() {
    assert_eq!((size_of::<Board>(), size_of::<Game>()), (8, 12));
    assert!(size_of::<Games>() <= 144);
}

#[test]
fn board_displays_in_compact_and_grid_notations() {
    let board = parse_board("XOXOOXX..");
    assert_eq!(board.to_string(), "XOX/OOX/X..");
    assert_eq!(format!("{board:>12}"), " XOX/OOX/X..");
    assert_eq!(format!("{board:#?}"), "Board(XOX/OOX/X..)");
    assert_eq!(
        format!("{board:#}"),
        " X | O | X\n---+---+---\n O | O | X\n---+---+---\n X | . | ."
    );
    assert_eq!(Board::default(), Board::EMPTY);
}

#[test]
fn all_boards_iterator_is_double_ended() {
    fn get_last(
        mut boards: impl DoubleEndedIterator<Item = Board> + FusedIterator + Clone + Debug,
    ) -> Option<Board> {
        boards.next_back()
    }
    assert_eq!(get_last(Board::all()), Some(parse_board("XXX/XOO/XOO")));
    assert_eq!(Board::all().len(), Board::COUNT);
}

#[test]
fn cell_set_debug_and_eq_use_remaining_cells() {
    let mut moves = parse_board("XOX/OOX/...").moves();
    assert_eq!(format!("{moves:?}"), "{6, 7, 8}");
    assert_ne!(moves, parse_board("XOX/OOX/X..").moves());
    moves.next();
    assert_eq!(moves, parse_board("XOX/OOX/X..").moves());
}

#[test]
fn cell_set_contains_does_not_consume_with_itertools_in_scope() {
    use itertools::Itertools;
    let mut moves = Board::EMPTY.moves();
    assert!(moves.contains(&8) && moves.contains(&4));
    let reference = &mut moves;
    assert!((*reference).contains(&8) && (*reference).contains(&4));
    assert_eq!(moves.join(""), "012345678");
}

#[test]
#[deny(unfulfilled_lint_expectations)]
fn discarded_board_causes_compiler_warning() -> Result<(), MoveError> {
    #[expect(unused_must_use)]
    Board::EMPTY.play(4)?;
    Ok(())
}

#[test]
fn game_displays_and_compares_as_list() {
    let game = get_last_game("XOX/OOX/X..");
    assert_eq!(format!("{game} {game:?}"), "[8, 7] [8, 7]");
    assert_eq!(game.as_ref(), [8, 7]);

    macro_rules! assert_compares {
        ($equal:expr, $greater:expr) => {
            assert!(game == $equal && game != $greater && game < $greater);
            assert!($equal == game && $greater != game);
        };
    }
    assert_compares!([8, 7], [8, 7, 0]);
    assert_compares!(&[8, 7], &[9]);
    assert_compares!([8, 7][..], [8, 8][..]);
    assert_compares!(&[8, 7][..], &[8, 8][..]);
    #[cfg(feature = "alloc")]
    {
        let (equal, greater) = (Vec::from(game), vec![8, 8]);
        assert_eq!(equal, [8, 7]);
        assert_compares!(equal, greater);
    }
}

#[test]
fn game_display_pads_like_string() {
    let game = get_last_game("XOX/OOX/X..");
    assert_eq!(format!("{game:<12}|"), "[8, 7]      |");
    assert_eq!(format!("{game:#} {game:.1}"), "[8, 7] [8, 7]");

    // These have every length, from no move to nine.
    for game in Board::all().flat_map(|board| board.games().take(3)) {
        let text = format!("{:?}", &game[..]);
        for width in [0, 3, 12, 30] {
            assert_eq!(
                format!("{game:width$}|{game:>width$}|{game:·^width$}"),
                format!("{text:width$}|{text:>width$}|{text:·^width$}"),
            );
        }
    }
}

#[test]
fn game_eq_ord_and_hash_ignore_outcome() {
    let (won_game, drawn_game) = (get_last_game("XXX/OO./..."), get_last_game("XOX/XOO/OXX"));
    assert_ne!(won_game.outcome(), drawn_game.outcome());
    assert_eq!(won_game, drawn_game);
    assert_eq!(won_game.cmp(&drawn_game), Ordering::Equal);

    let other = get_last_game("XOX/OOX/X..");
    assert!(won_game != other && won_game < other);
    let set = HashSet::from([won_game, drawn_game, other]);
    assert_eq!(set.len(), 2);
    assert!(set.contains(&[8, 7][..]));
}

#[test]
fn counts_total_saturates() {
    assert_eq!(
        Counts {
            x_wins: u32::MAX,
            o_wins: 1,
            draws: 1
        }
        .total(),
        u32::MAX
    );
}

#[test]
fn player_and_outcome_display_and_sort() {
    assert_eq!(
        [Player::X, Player::O].map(|player| player.to_string()),
        ["X", "O"]
    );
    assert_eq!(
        [Outcome::XWins, Outcome::OWins, Outcome::Draw].map(|outcome| outcome.to_string()),
        ["X wins", "O wins", "draw"]
    );
    assert!(Player::X < Player::O);
    assert!(Outcome::XWins < Outcome::OWins && Outcome::OWins < Outcome::Draw);
}

#[test]
fn solution_displays_as_phrase() {
    let cases = [
        (Outcome::XWins, 3, "X wins in 3 moves"),
        (Outcome::OWins, 1, "O wins in 1 move"),
        (Outcome::OWins, 0, "O wins"),
        (Outcome::Draw, 9, "draw"),
    ];
    for (outcome, plies, text) in cases {
        let solution = Solution { outcome, plies };
        assert_eq!(solution.to_string(), text);
        assert_eq!(format!("{solution:>20}"), format!("{text:>20}"));
    }
    let (outcome, plies) = (Outcome::XWins, u8::MAX);
    assert_eq!(
        Solution { outcome, plies }.to_string(),
        "X wins in 255 moves"
    );
}

#[test]
fn symmetry_all_is_in_declaration_order() {
    use Symmetry::*;
    let rotations = [Identity, Rotate90, Rotate180, Rotate270];
    let reflections = [FlipHorizontal, FlipVertical, FlipDiagonal, FlipAntiDiagonal];
    assert_eq!(Symmetry::ALL[..], [rotations, reflections].concat());
}
