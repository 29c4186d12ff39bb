//! Samples a game so that each of the 255,168 is equally likely.
//!
//! Playing random moves does not do that. A game of five moves occurs once in
//! 9 × 8 × 7 × 6 × 5 playouts, 24 times as often as a game of nine. So X wins
//! 51.4% of all games, but 58.5% of random playouts.

use tictactoe_tree::{Board, Outcome};

fn main() {
    let mut games = Board::EMPTY.games();
    let rank = fastrand::usize(..games.len());
    if let Some(game) = games.nth(rank) {
        println!("game {rank}: {game}, {}", game.outcome());
    }

    let counts = Board::EMPTY.counts();
    let game_fraction = f64::from(counts.x_wins) / f64::from(counts.total());
    let x_wins = Board::EMPTY
        .games()
        .filter(|game| game.outcome() == Outcome::XWins);
    let playout_fraction: f64 = x_wins.map(|game| compute_probability(game.len())).sum();
    println!(
        "X wins {:.1}% of games and {:.1}% of playouts",
        100.0 * game_fraction,
        100.0 * playout_fraction
    );
}

/// Returns the probability that random play produces one particular game of `move_count` moves.
fn compute_probability(move_count: usize) -> f64 {
    (0..move_count).map(|ply| 1.0 / (9 - ply) as f64).product()
}
