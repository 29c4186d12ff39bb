//! The plain baseline, as most people would write it: a recursion over nine cells that
//! tests eight lines, and gives each game a vector of its own. It does not validate its input.

const WINNING_LINES: [[usize; 3]; 8] = [
    [0, 1, 2],
    [3, 4, 5],
    [6, 7, 8],
    [0, 3, 6],
    [1, 4, 7],
    [2, 5, 8],
    [0, 4, 8],
    [2, 4, 6],
];

const FREE: u8 = b'.';

pub fn list_games(rows: &[&str; 3]) -> Vec<Vec<u8>> {
    let mut cells = std::array::from_fn(|cell| rows[cell / 3].as_bytes()[cell % 3]);
    let mark_count = cells.iter().filter(|&&cell| cell != FREE).count();
    let (player, opponent) = if mark_count % 2 == 0 {
        (b'X', b'O')
    } else {
        (b'O', b'X')
    };
    let mut games = Vec::new();
    append_games(&mut cells, player, opponent, &mut Vec::new(), &mut games);
    games
}

/// Appends each game that starts with `moves` to `games`. `player` is to move.
fn append_games(
    cells: &mut [u8; 9],
    player: u8,
    opponent: u8,
    moves: &mut Vec<u8>,
    games: &mut Vec<Vec<u8>>,
) {
    if has_winning_line(cells, opponent) || !cells.contains(&FREE) {
        games.push(moves.clone());
        return;
    }
    for cell in 0..9 {
        if cells[cell] == FREE {
            cells[cell] = player;
            moves.push(cell as u8);
            append_games(cells, opponent, player, moves, games);
            moves.pop();
            cells[cell] = FREE;
        }
    }
}

fn has_winning_line(cells: &[u8; 9], player: u8) -> bool {
    WINNING_LINES
        .iter()
        .any(|line| line.iter().all(|&cell| cells[cell] == player))
}
