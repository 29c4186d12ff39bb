//! Times the calls that return one value, over all the boards.

use tictactoe_tree::Board;

use crate::timing::{create_sampler, format_duration, measure_medians};

pub fn print_table() {
    println!("| call | time |");
    println!("| --- | ---: |");
    print_row("`solve`", |board| board, |board| board.solve());
    print_row("`counts`", |board| board, |board| board.counts());
    print_row("`best_moves`", |board| board, |board| board.best_moves());
    print_row("`index`", |board| board, |board| board.index());
    print_row("`from_index`", Board::index, |&index| {
        Board::from_index(index)
    });
    print_row("`from_cells`", Board::cells, |&cells| {
        Board::from_cells(cells)
    });
    print_row("`canonical`", |board| board, |board| board.canonical());
    print_parse_row("the compact notation", |board| board.to_string());
    print_parse_row("a JSON list", |board| {
        format!(r#"["{board}"]"#).replace('/', r#"", ""#)
    });
    print_parse_row("three lines of CSV", format_csv);
    print_parse_row("a drawn grid", |board| format!("{board:#}"));
    print_parse_row("a drawn grid, a title and a prompt", |board| {
        format!("After move 7:\n{board:#}\nYour move (1-9): ")
    });
}

fn print_parse_row(notation: &str, format_board: impl Fn(Board) -> String) {
    let parse_text = |text: &String| text.parse::<Board>().unwrap();
    print_row(&format!("`parse`, of {notation}"), format_board, parse_text);
}

fn format_csv(board: Board) -> String {
    let fields = board
        .cells()
        .map(|cell| cell.map_or(String::new(), |player| player.to_string()));
    fields.chunks(3).map(|row| row.join(",") + "\n").collect()
}

fn print_row<I: Clone, T>(name: &str, build_input: impl Fn(Board) -> I, call: impl Fn(&I) -> T) {
    let inputs: Vec<I> = Board::all().map(build_input).collect();
    let [time] = measure_medians([&mut create_sampler(&inputs, call)]);
    println!("| {name} | {} |", format_duration(time));
}
