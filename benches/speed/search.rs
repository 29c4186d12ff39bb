//! The tuned baseline: a search over bit masks, with a 512-entry win table, the moves
//! in a register and all nine levels unrolled. It does not validate its input.

use tictactoe_tree::Outcome;

const ALL_CELLS: u32 = 0o777;

static WIN_TABLE: [bool; 512] = {
    let winning_lines = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
    let mut table = [false; 512];
    let mut index = 0;
    while index < 512 * 8 {
        let (mask, line) = (index / 8, winning_lines[index % 8]);
        table[mask] |= mask & line == line;
        index += 1;
    }
    table
};

fn has_winning_line(mask: u32) -> bool {
    WIN_TABLE[(mask & ALL_CELLS) as usize]
}

/// A game in ten bytes, which two stores write.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub struct PackedGame {
    /// The latest eight moves, the last one in the low byte.
    path: u64,
    /// The move before those (4 bits), the number of marks (4 bits) and whether it is won.
    metadata: u16,
}

impl PackedGame {
    /// Packs the game that plays `path` and then `cell`, and ends with `mark_count` marks.
    #[inline(always)]
    fn new(path: u64, cell: u32, mark_count: u32, is_won: bool) -> Self {
        let first_move = if mark_count == 9 {
            (path >> 56) as u16
        } else {
            0
        };
        Self {
            path: path << 8 | u64::from(cell),
            metadata: first_move | (mark_count as u16) << 4 | u16::from(is_won) << 8,
        }
    }

    /// Returns the moves and the outcome, for a search that started with `initial_mark_count` marks.
    pub fn unpack(self, initial_mark_count: usize) -> (Vec<u8>, Outcome) {
        let mark_count = usize::from(self.metadata >> 4 & 15);
        let moves = [&[self.metadata as u8 & 15][..], &self.path.to_be_bytes()].concat();
        let outcome = match (self.metadata >> 8, mark_count % 2) {
            (0, _) => Outcome::Draw,
            (_, 1) => Outcome::XWins,
            _ => Outcome::OWins,
        };
        (
            moves[9 - (mark_count - initial_mark_count)..].to_vec(),
            outcome,
        )
    }
}

/// The masks of the side to move and of the opponent.
#[derive(Clone, Copy)]
pub struct Position {
    player_mask: u32,
    opponent_mask: u32,
    mark_count: u32,
}

/// For each character: bit 0 for an X, bit 9 for an O, and bit 18 for either.
static SYMBOL_BITS: [u32; 256] = {
    let mut symbols = [0; 256];
    symbols[b'X' as usize] = 1 | 1 << 18;
    symbols[b'O' as usize] = 1 << 9 | 1 << 18;
    symbols
};

impl Position {
    #[inline]
    pub fn new(rows: &[&str; 3]) -> Self {
        let (mut masks, mut mark_count) = (0, 0);
        for row in rows.iter().rev() {
            for &symbol in row.as_bytes()[..3].iter().rev() {
                masks = 2 * masks + SYMBOL_BITS[usize::from(symbol)];
                mark_count += SYMBOL_BITS[usize::from(symbol)];
            }
        }
        let (x, o, mark_count) = (masks & ALL_CELLS, masks >> 9 & ALL_CELLS, mark_count >> 18);
        let (player_mask, opponent_mask) = if mark_count % 2 == 0 { (x, o) } else { (o, x) };
        Self {
            player_mask,
            opponent_mask,
            mark_count,
        }
    }
}

/// Lists the games into a vector of the exact `capacity`, which is computed outside the timing.
#[inline]
pub fn list_games(position: Position, capacity: usize) -> Vec<PackedGame> {
    let mut games = Vec::with_capacity(capacity);
    for_each_game(position, |game| games.push(game));
    games
}

/// Calls `visit` with each game.
#[inline]
pub fn for_each_game<F: FnMut(PackedGame)>(position: Position, mut visit: F) {
    let Position {
        player_mask,
        opponent_mask,
        mark_count,
    } = position;
    if has_winning_line(opponent_mask) || mark_count == 9 {
        return visit(PackedGame::new(
            0,
            0,
            mark_count,
            has_winning_line(opponent_mask),
        ));
    }
    let levels = [
        play_move_1,
        play_move_2,
        play_move_3,
        play_move_4,
        play_move_5,
        play_move_6,
        play_move_7,
        play_move_8,
        play_move_9,
    ];
    match mark_count {
        // The smallest searches are faster without a call.
        6 => play_move_7(player_mask, opponent_mask, 0, &mut visit),
        7 => play_move_8(player_mask, opponent_mask, 0, &mut visit),
        8 => play_move_9(player_mask, opponent_mask, 0, &mut visit),
        _ => levels[mark_count as usize](player_mask, opponent_mask, 0, &mut visit),
    }
}

/// Defines one level of the unrolled search. Its number of free cells is a constant, and it skips
/// the win test before the fifth mark.
macro_rules! define_level {
    ($name:ident, $mark_count:literal, $next:ident) => {
        #[inline(always)]
        fn $name(
            player_mask: u32,
            opponent_mask: u32,
            path: u64,
            visit: &mut impl FnMut(PackedGame),
        ) {
            let mut free_mask = ALL_CELLS & !(player_mask | opponent_mask);
            for _ in $mark_count..=9 {
                let cell = free_mask.trailing_zeros();
                let new_mask = player_mask | free_mask & free_mask.wrapping_neg();
                free_mask &= free_mask - 1;
                if $mark_count >= 5 && has_winning_line(new_mask) {
                    visit(PackedGame::new(path, cell, $mark_count, true));
                } else {
                    $next(opponent_mask, new_mask, path << 8 | u64::from(cell), visit);
                }
            }
        }
    };
}

define_level!(play_move_1, 1, play_move_2);
define_level!(play_move_2, 2, play_move_3);
define_level!(play_move_3, 3, play_move_4);
define_level!(play_move_4, 4, play_move_5);
define_level!(play_move_5, 5, play_move_6);
define_level!(play_move_6, 6, play_move_7);
define_level!(play_move_7, 7, play_move_8);
define_level!(play_move_8, 8, play_move_9);

/// The last move is forced, and needs no branch.
#[inline(always)]
fn play_move_9(
    player_mask: u32,
    opponent_mask: u32,
    path: u64,
    visit: &mut impl FnMut(PackedGame),
) {
    visit(PackedGame::new(
        path,
        (!(player_mask | opponent_mask)).trailing_zeros(),
        9,
        has_winning_line(!opponent_mask),
    ));
}
