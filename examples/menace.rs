//! Trains MENACE, Donald Michie's matchbox learner of 1961, against random play.
//!
//! Each position in which X has a choice gets a box of beads, and its rotations and
//! reflections share that box. MENACE moves by drawing a bead. After a game, each box that it
//! used gains beads for a win or a draw, and loses one for a defeat.

use std::collections::HashMap;
use std::error::Error;

use fastrand::Rng;
use tictactoe_tree::{Board, Outcome, Player};

/// For each canonical position, its beads. A bead is a cell of that position.
type Matchboxes = HashMap<Board, Vec<u8>>;

const ROUND_COUNT: usize = 8;
const GAMES_PER_ROUND: usize = 1_000;

fn main() -> Result<(), Box<dyn Error>> {
    let mut matchboxes: Matchboxes = Board::all()
        .filter(|&board| board == board.canonical())
        .filter(|board| board.turn() == Some(Player::X) && board.moves().len() > 1)
        .map(|board| (board, board.moves().collect()))
        .collect();
    println!(
        "{} matchboxes\n\n games   won  drawn   lost",
        matchboxes.len()
    );

    let mut rng = Rng::with_seed(1961);
    let mut loss_counts = Vec::new();
    for round in 1..=ROUND_COUNT {
        let outcomes: Vec<Outcome> = (0..GAMES_PER_ROUND)
            .map(|_| play_game(&mut matchboxes, &mut rng))
            .collect::<Result<_, _>>()?;
        let [won, drawn, lost] =
            [Outcome::XWins, Outcome::Draw, Outcome::OWins].map(|counted_outcome| {
                outcomes
                    .iter()
                    .filter(|&&outcome| outcome == counted_outcome)
                    .count()
            });
        println!("{:6} {won:5} {drawn:6} {lost:6}", round * GAMES_PER_ROUND);
        loss_counts.push(lost);
    }
    assert!(
        2 * loss_counts[ROUND_COUNT - 1] < loss_counts[0],
        "MENACE did not learn"
    );
    Ok(())
}

/// Plays one game as X, and learns from it.
fn play_game(matchboxes: &mut Matchboxes, rng: &mut Rng) -> Result<Outcome, Box<dyn Error>> {
    let (mut board, mut drawn_beads) = (Board::EMPTY, Vec::new());
    let outcome = loop {
        if let Some(outcome) = board.outcome() {
            break outcome;
        }
        let symmetry = board.canonical_symmetry();
        let canonical = board.transformed(symmetry);
        let cell = match matchboxes.get(&canonical) {
            Some(beads) => {
                let bead = beads[rng.usize(..beads.len())];
                drawn_beads.push((canonical, bead));
                // The bead is a cell of the canonical board, so it is mapped back.
                symmetry.inverse().permutation()[usize::from(bead)]
            }
            // O plays at random, and X's last move is forced.
            None => rng.choice(board.moves()).ok_or("there is no legal move")?,
        };
        board = board.play(cell)?;
    };
    for (canonical, bead) in drawn_beads {
        update_beads(matchboxes.entry(canonical).or_default(), bead, outcome);
    }
    Ok(outcome)
}

fn update_beads(beads: &mut Vec<u8>, bead: u8, outcome: Outcome) {
    match outcome {
        Outcome::XWins => beads.extend([bead; 3]),
        Outcome::Draw => beads.push(bead),
        // A box keeps its last bead, so that MENACE never has to resign.
        Outcome::OWins if beads.len() == 1 => {}
        Outcome::OWins => {
            if let Some(index) = beads.iter().position(|&other| other == bead) {
                beads.swap_remove(index);
            }
        }
    }
}
