//! A naive implementation of tic-tac-toe that shares no code with the library.
//! A position is a string of nine characters, and winning lines come from a magic square.

#![allow(dead_code, reason = "each test file uses a subset")]

use std::collections::BTreeMap;
use std::sync::LazyLock;

/// In every field, a winner is `X`, `O`, or `-` for a draw.
pub struct OracleEntry {
    /// Each game with its winner, in lexicographic order.
    pub games: Vec<(Vec<u8>, char)>,
    /// The winner under perfect play, and the number of plies.
    pub solution: (char, u8),
    pub best_moves: Vec<u8>,
    /// Each legal move with the position after it.
    pub moves: Vec<(u8, String)>,
}

impl OracleEntry {
    pub fn count_games(&self, winner: char) -> u32 {
        self.games.iter().filter(|game| game.1 == winner).count() as u32
    }
}

/// Every reachable position.
pub static POSITIONS: LazyLock<BTreeMap<String, OracleEntry>> = LazyLock::new(|| {
    let mut positions = BTreeMap::new();
    search_position(".........", 'X', 'O', &mut positions);
    positions
});

pub fn split_rows(position: &str) -> [&str; 3] {
    [&position[..3], &position[3..6], &position[6..]]
}

/// Returns the cells of `mark` that are in a winning line. Three cells are one if and only if their
/// values in the magic square add up to 15.
pub fn find_winning_cells(position: &str, mark: char) -> Vec<u8> {
    const MAGIC_SQUARE: [i32; 9] = [2, 7, 6, 9, 5, 1, 4, 3, 8];
    let cells = position.match_indices(mark).map(|(cell, _)| cell);
    let values: Vec<i32> = cells.clone().map(|cell| MAGIC_SQUARE[cell]).collect();
    let has_third_value =
        |a, b| a != b && ![a, b].contains(&(15 - a - b)) && values.contains(&(15 - a - b));
    let winning_cells = cells.filter(|&cell| {
        values
            .iter()
            .any(|&b| has_third_value(MAGIC_SQUARE[cell], b))
    });
    winning_cells.map(|cell| cell as u8).collect()
}

pub fn has_winning_line(position: &str, mark: char) -> bool {
    !find_winning_cells(position, mark).is_empty()
}

/// Inserts `position`, in which `player` is to move, and all its descendants into `entries`.
fn search_position(
    position: &str,
    player: char,
    opponent: char,
    entries: &mut BTreeMap<String, OracleEntry>,
) {
    if entries.contains_key(position) {
        return;
    }
    let mut entry = OracleEntry {
        games: vec![],
        solution: ('-', 0),
        best_moves: vec![],
        moves: vec![],
    };
    if has_winning_line(position, opponent) {
        entry.games.push((vec![], opponent));
        entry.solution.0 = opponent;
    } else if !position.contains('.') {
        entry.games.push((vec![], '-'));
    } else {
        let mut solutions = vec![];
        for (index, _) in position.match_indices('.') {
            let cell = index as u8;
            let successor = format!("{}{player}{}", &position[..index], &position[index + 1..]);
            search_position(&successor, opponent, player, entries);
            for (moves, winner) in &entries[&successor].games {
                entry.games.push(([&[cell], &moves[..]].concat(), *winner));
            }
            let (winner, plies) = entries[&successor].solution;
            solutions.push((cell, (winner, plies + 1)));
            entry.moves.push((cell, successor));
        }
        let filter_by_winner = |winner| {
            solutions
                .iter()
                .map(|(_, solution)| *solution)
                .filter(move |solution| solution.0 == winner)
        };
        entry.solution = filter_by_winner(player)
            .min()
            .or(filter_by_winner('-').next())
            .or(filter_by_winner(opponent).max())
            .unwrap();
        entry.best_moves = solutions
            .iter()
            .filter(|(_, solution)| *solution == entry.solution)
            .map(|(cell, _)| *cell)
            .collect();
    }
    entry.games.sort();
    entries.insert(position.to_owned(), entry);
}

/// Returns all 19,683 grids, reachable or not.
pub fn generate_grids() -> Vec<String> {
    (0..9).fold(vec![String::new()], |prefixes, _| {
        prefixes
            .iter()
            .flat_map(|prefix| ['.', 'O', 'X'].map(|symbol| format!("{prefix}{symbol}")))
            .collect()
    })
}

/// Returns `position` unchanged; rotated clockwise by 90, 180 and 270 degrees; and reflected left to
/// right, top to bottom, in the main diagonal and in the anti-diagonal.
pub fn generate_symmetric_images(position: &str) -> [String; 8] {
    let get_column = |text: &str, index| text.chars().skip(index).step_by(3).collect::<String>();
    let transpose = |text: &str| [0, 1, 2].map(|index| get_column(text, index)).concat();
    let flip_vertically = |text: &str| [&text[6..], &text[3..6], &text[..3]].concat();
    let rotate = |text: &str| transpose(&flip_vertically(text));
    let rotated_180 = rotate(&rotate(position));
    [
        position.to_owned(),
        rotate(position),
        rotated_180.clone(),
        rotate(&rotated_180),
        flip_vertically(&rotated_180),
        flip_vertically(position),
        transpose(position),
        transpose(&rotated_180),
    ]
}
