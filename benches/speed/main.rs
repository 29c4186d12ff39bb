//! Prints the times and ratios of `docs/figures.md`. Under `cargo test` it only
//! checks that both baselines find the library's games.

mod queries;
mod recursion;
mod search;
mod timing;

use std::hint::black_box;

use search::Position;
use tictactoe_tree::{Board, list_all_games};
use timing::{create_sampler, format_duration, measure_medians};

/// A small group is repeated until it has this many boards, or this many games.
const SAMPLE_BOARD_COUNT: usize = 4_000;
const SAMPLE_GAME_COUNT: usize = 2_000_000;

#[derive(Clone, Copy)]
struct Case {
    rows: [&'static str; 3],
    board: Board,
    position: Position,
    mark_count: usize,
    game_count: usize,
}

impl Case {
    fn new(board: Board) -> Self {
        let text = board.to_string().leak();
        let rows = [&text[..3], &text[4..7], &text[8..]];
        Self {
            rows,
            board,
            position: Position::new(&rows),
            mark_count: board.cells().iter().flatten().count(),
            game_count: board.games().len(),
        }
    }

    fn assert_baselines_match(&self) {
        let search_games = search::list_games(self.position, self.game_count);
        let search_games = search_games
            .into_iter()
            .map(|game| game.unpack(self.mark_count));
        let games = list_all_games(&self.rows).unwrap();
        let library_games = games.iter().map(|game| (game.to_vec(), game.outcome()));
        assert!(
            search_games.eq(library_games),
            "the search, on {}",
            self.board
        );
        let recursion_games = recursion::list_games(&self.rows);
        assert!(games == recursion_games, "the recursion, on {}", self.board);
        let converted = list_as_vectors(&self.rows);
        assert!(
            converted == recursion_games,
            "the vectors, on {}",
            self.board
        );
    }
}

/// A call of the library, and the baseline that it is timed against.
struct Comparison {
    library: &'static str,
    baseline: &'static str,
    /// Returns the nanoseconds per board of the library and of the baseline.
    measure_times: fn(&[Case]) -> [f64; 2],
}

const LIST_AND_SEARCH: Comparison = Comparison {
    library: "list",
    baseline: "search",
    measure_times: time_list_and_search,
};
const LOOP_AND_SEARCH: Comparison = Comparison {
    library: "loop",
    baseline: "search",
    measure_times: time_loop_and_search,
};
const LIST_AND_RECURSION: Comparison = Comparison {
    library: "list",
    baseline: "recursion",
    measure_times: time_list_and_recursion,
};
const VECTORS_AND_RECURSION: Comparison = Comparison {
    library: "vectors",
    baseline: "recursion",
    measure_times: time_vectors_and_recursion,
};

fn main() {
    let cases: Vec<_> = Board::all().map(Case::new).collect();
    cases.iter().for_each(Case::assert_baselines_match);
    if std::env::args().any(|arg| arg == "--bench") {
        print_table(&cases, &[LIST_AND_SEARCH, LOOP_AND_SEARCH]);
        // These have a table to themselves, so that their many allocations do not disturb the search.
        print_table(&cases, &[LIST_AND_RECURSION, VECTORS_AND_RECURSION]);
        queries::print_table();
    }
}

fn print_table(cases: &[Case], comparisons: &[Comparison]) {
    print!("| marks | boards |");
    for Comparison {
        library, baseline, ..
    } in comparisons
    {
        print!(" {library} | {baseline} | ratio |");
    }
    println!("\n| --- |{}", " ---: |".repeat(1 + 3 * comparisons.len()));

    let mut means = vec![1.0; comparisons.len()];
    for mark_count in 0..=9 {
        let mut group = cases.to_vec();
        group.retain(|case| case.mark_count == mark_count);
        let game_count: usize = group.iter().map(|case| case.game_count).sum();
        let repeat_count = SAMPLE_BOARD_COUNT.div_ceil(group.len());
        let sample = group.repeat(repeat_count.min(SAMPLE_GAME_COUNT / game_count));

        print!("| {mark_count} | {} |", group.len());
        let ratios = print_times(&sample, comparisons);
        for (mean, ratio) in means.iter_mut().zip(ratios) {
            *mean *= ratio.powf(group.len() as f64 / cases.len() as f64);
        }
    }
    print!("| **mean of the ratios** | {} |", cases.len());
    for mean in means {
        print!(" | | {mean:.2} |");
    }
    print!("\n| **all in turn** | {} |", cases.len());
    print_times(cases, comparisons);
    println!();
}

/// Ends a row with the times and the ratio of each comparison, and returns the ratios.
fn print_times(sample: &[Case], comparisons: &[Comparison]) -> Vec<f64> {
    let mut ratios = Vec::new();
    for comparison in comparisons {
        let [library, baseline] = (comparison.measure_times)(sample);
        let ratio = baseline / library;
        print!(
            " {} | {} | {ratio:.2} |",
            format_duration(library),
            format_duration(baseline)
        );
        ratios.push(ratio);
    }
    println!();
    ratios
}

/// From three rows of text to a vector of all the games, which is then dropped.
fn time_list_and_search(cases: &[Case]) -> [f64; 2] {
    let inputs: Vec<_> = cases
        .iter()
        .map(|case| (case.rows, case.game_count))
        .collect();
    measure_medians([
        &mut create_sampler(&inputs, |(rows, _)| list_all_games(rows)),
        &mut create_sampler(&inputs, |(rows, game_count)| {
            search::list_games(Position::new(rows), *game_count)
        }),
    ])
}

/// From three rows of text to all the games. The recursion builds a vector of vectors.
fn time_list_and_recursion(cases: &[Case]) -> [f64; 2] {
    let inputs: Vec<_> = cases.iter().map(|case| case.rows).collect();
    measure_medians([
        &mut create_sampler(&inputs, |rows| list_all_games(rows)),
        &mut create_sampler(&inputs, recursion::list_games),
    ])
}

/// Both sides build a vector of vectors.
fn time_vectors_and_recursion(cases: &[Case]) -> [f64; 2] {
    let inputs: Vec<_> = cases.iter().map(|case| case.rows).collect();
    measure_medians([
        &mut create_sampler(&inputs, list_as_vectors),
        &mut create_sampler(&inputs, recursion::list_games),
    ])
}

/// The list, converted as in the README.
fn list_as_vectors(rows: &[&str; 3]) -> Vec<Vec<u8>> {
    let games = list_all_games(rows).unwrap();
    games.into_iter().map(Vec::from).collect()
}

/// From a position, each game passed to `black_box`.
fn time_loop_and_search(cases: &[Case]) -> [f64; 2] {
    let boards: Vec<_> = cases.iter().map(|case| case.board).collect();
    let positions: Vec<_> = cases.iter().map(|case| case.position).collect();
    measure_medians([
        &mut create_sampler(&boards, |board| {
            for game in board.games() {
                black_box(game);
            }
        }),
        &mut create_sampler(&positions, |&position| {
            search::for_each_game(position, |game| _ = black_box(game));
        }),
    ])
}
