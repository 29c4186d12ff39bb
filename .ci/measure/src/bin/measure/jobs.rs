//! The jobs to measure. The linker keeps only the one that `JOB` names.

use core::hint::black_box;

use tictactoe_tree::{Board, Player};

use crate::{checksum, measure_ticks, search};

/// How often a short call is repeated, so that the timer's ticks can distinguish calls.
/// `.ci/firmware` divides by it.
const REPEAT_COUNT: usize = 25;

/// Runs the job. Those that time their own calls return the ticks of the slowest.
pub fn run_job() -> u32 {
    match option_env!("JOB") {
        None | Some("nothing") => {}
        Some("rows") => iterate_games(parse_rows()),
        Some("text") => iterate_games(parse_csv()),
        Some("error") => iterate_games(parse_deepest_text()),
        Some("empty") => iterate_games(black_box(Board::EMPTY)),
        Some("search") => search::for_each_game(|game| _ = black_box(game)),
        Some("cells") => {
            return measure_slowest_call((0..3_u16.pow(9)).map(decode_cells), Board::from_cells);
        }
        Some("move") => return measure_slowest_call(Board::all(), play_best_move),
        #[cfg(feature = "alloc")]
        Some("list") => {
            _ = black_box(tictactoe_tree::list_all_games(black_box(&[
                "XO.", "XO.", "...",
            ])))
        }
        Some("check") => {
            search::assert_matches_library();
            #[cfg(feature = "alloc")]
            checksum::assert_lists_match_iterator(120);
            assert!(checksum::compute_library_checksum() == checksum::EXPECTED);
        }
        Some(_) => panic!("no such job"),
    }
    0
}

/// Parses CSV, because the fast path for fixed-width notations needs less stack.
#[inline(never)]
fn parse_csv() -> Board {
    black_box(",,\n,,\n,,").parse().unwrap()
}

/// `parse_csv` discards the error, so the compiler omits some of the code that builds one. This job
/// uses it. Its text needs the most stack: the search for coordinates reaches the maximum bracket depth.
#[inline(never)]
fn parse_deepest_text() -> Board {
    let text = black_box("1 ...\n2 [[[['·']]]]");
    assert!(black_box(text.parse::<Board>()).is_err());
    black_box(Board::EMPTY)
}

#[inline(never)]
fn parse_rows() -> Board {
    Board::from_rows(black_box(&["...", "...", "..."])).unwrap()
}

#[inline(never)]
fn iterate_games(board: Board) {
    for game in board.games() {
        black_box(game);
    }
}

fn decode_cells(position_key: u16) -> [Option<Player>; 9] {
    core::array::from_fn(|cell| {
        [None, Some(Player::O), Some(Player::X)]
            [usize::from(position_key / 3_u16.pow(cell as u32) % 3)]
    })
}

fn play_best_move(board: Board) -> Option<Board> {
    board.play(board.best_moves().next()?).ok()
}

fn measure_slowest_call<I: Copy, T>(inputs: impl Iterator<Item = I>, call: impl Fn(I) -> T) -> u32 {
    let repeat_call = |input| {
        for _ in 0..REPEAT_COUNT {
            black_box(&call(*black_box(&input)));
        }
    };
    inputs.fold(0, |max_ticks, input| {
        max_ticks.max(measure_ticks(|| repeat_call(input)))
    })
}
