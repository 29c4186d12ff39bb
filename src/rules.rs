//! The rules of the game, and the types that describe a position. `build.rs` includes this file too.

use core::fmt::{self, Display, Formatter};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// The player who starts.
    X,
    /// The player who moves second.
    O,
}

impl Player {
    /// The other player.
    ///
    /// ```
    /// # use tictactoe_tree::Player;
    /// assert_eq!(Player::X.opponent(), Player::O);
    /// ```
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// The player who moves when the board has `mark_count` marks.
    #[inline]
    pub(crate) const fn side_to_move(mark_count: usize) -> Self {
        if mark_count.is_multiple_of(2) {
            Self::X
        } else {
            Self::O
        }
    }
}

/// Writes `X` or `O`.
impl Display for Player {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::X => "X",
            Self::O => "O",
        })
    }
}

/// How a game ends.
///
/// Outcomes sort in the order listed here. That order is neither player's
/// preference, so do not choose a move with `min` or `max`: use
/// [`Board::best_moves`](crate::Board::best_moves).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Outcome {
    /// X completed a row, a column or a diagonal.
    XWins,
    /// O completed a row, a column or a diagonal.
    OWins,
    /// The board is full and neither player has a winning line.
    Draw,
}

impl Outcome {
    /// Who won, or `None` for a draw.
    ///
    /// ```
    /// # use tictactoe_tree::{Outcome, Player};
    /// assert_eq!(Outcome::OWins.winner(), Some(Player::O));
    /// assert_eq!(Outcome::Draw.winner(), None);
    /// ```
    #[inline]
    #[must_use]
    pub const fn winner(self) -> Option<Player> {
        match self {
            Self::XWins => Some(Player::X),
            Self::OWins => Some(Player::O),
            Self::Draw => None,
        }
    }

    #[inline]
    pub(crate) const fn from_winner(winner: Player) -> Self {
        match winner {
            Player::X => Self::XWins,
            Player::O => Self::OWins,
        }
    }
}

/// Writes `X wins`, `O wins` or `draw`.
impl Display for Outcome {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::XWins => "X wins",
            Self::OWins => "O wins",
            Self::Draw => "draw",
        })
    }
}

/// The number of games from a position with each outcome. See [`Board::counts`](crate::Board::counts).
///
/// These are not probabilities: random moves reach a short game more often than a long one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Counts {
    /// Games that X wins.
    pub x_wins: u32,
    /// Games that O wins.
    pub o_wins: u32,
    /// Games that nobody wins.
    pub draws: u32,
}

impl Counts {
    /// The number of all games. It saturates at `u32::MAX`.
    #[inline]
    #[must_use]
    pub const fn total(self) -> u32 {
        self.x_wins
            .saturating_add(self.o_wins)
            .saturating_add(self.draws)
    }
}

/// The result of perfect play, in which the winner ends the game as soon as
/// possible and the loser as late as possible. See [`Board::solve`](crate::Board::solve).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    /// How the game ends.
    pub outcome: Outcome,
    /// The number of remaining moves of both players: 3 is a move, a reply and a last move.
    pub plies: u8,
}

/// Writes `X wins in 3 moves`. For a draw or a finished game, it writes just the outcome.
impl Display for Solution {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match (self.outcome, self.plies) {
            (Outcome::Draw, _) | (_, 0) => self.outcome.fmt(f),
            (outcome, plies @ 1..=9) => {
                // Padding needs the whole text in one string.
                let mut text = *b"X wins in 0 moves";
                if outcome == Outcome::OWins {
                    text[0] = b'O';
                }
                text[10] += plies;
                let len = text.len() - usize::from(plies == 1);
                f.pad(str::from_utf8(&text[..len]).unwrap_or_default())
            }
            // No board has this solution, but the fields are public.
            (outcome, plies) => write!(f, "{outcome} in {plies} moves"),
        }
    }
}

/// The minimum mark count of a terminal position: three by X and two by O.
pub const MIN_TERMINAL_MARK_COUNT: usize = 5;

/// A player's mark, or `None` for a free cell.
pub type Cell = Option<Player>;

/// A set of cells, in which bit `n` is cell `n`. One octal digit is one row.
pub type Mask = u16;

/// Counts the cells in `mask`. `count_ones` is larger and slower where it is not one
/// instruction, as on a Cortex-M0 or the default x86-64 target.
#[inline]
pub const fn count_cells(mask: Mask) -> usize {
    const BIT_COUNTS: [u8; 32] = {
        let (mut bit_counts, mut mask) = ([0; 32], 0);
        while mask < 32 {
            bit_counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        bit_counts
    };
    BIT_COUNTS[mask as usize % 32] as usize + BIT_COUNTS[mask as usize / 32 % 32] as usize
}

const ALL_CELLS: Mask = 0o777;
const WINNING_LINES: [Mask; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// Marks on the nine cells, whether or not the position is reachable.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    x: Mask,
    o: Mask,
}

impl Grid {
    pub const EMPTY: Self = Self { x: 0, o: 0 };

    /// The masks `x` and `o` must not overlap.
    #[inline]
    pub const fn new(x: Mask, o: Mask) -> Self {
        debug_assert!(x & o == 0 && x | o <= ALL_CELLS);
        Self { x, o }
    }

    /// Returns the grid with the mark of `player` on `cell`, which must be free.
    #[inline]
    pub const fn with_mark(mut self, cell: u8, player: Player) -> Self {
        match player {
            Player::X => self.x |= 1 << cell,
            Player::O => self.o |= 1 << cell,
        }
        self
    }

    #[inline]
    pub const fn player_mask(self, player: Player) -> Mask {
        match player {
            Player::X => self.x,
            Player::O => self.o,
        }
    }

    #[inline]
    pub const fn free_mask(self) -> Mask {
        ALL_CELLS & !(self.x | self.o)
    }

    #[inline]
    pub const fn mark_count(self) -> usize {
        count_cells(self.x | self.o)
    }

    /// The player who moves next, if the position is non-terminal.
    #[inline]
    pub const fn side_to_move(self) -> Player {
        Player::side_to_move(self.mark_count())
    }

    /// The rows, columns and diagonals that `player` has completed.
    pub fn winning_lines(self, player: Player) -> impl Iterator<Item = Mask> {
        let player_mask = self.player_mask(player);
        WINNING_LINES
            .iter()
            .copied()
            .filter(move |line| line & !player_mask == 0)
    }

    pub fn has_winning_line(self, player: Player) -> bool {
        self.winning_lines(player).next().is_some()
    }

    /// Returns the *position key*: the cells as a number in base 3, with cell 0 most significant.
    /// A free cell is 0, O is 1 and X is 2, so keys sort as the text does in ASCII.
    #[inline]
    pub const fn encode_position_key(self) -> u16 {
        const fn to_base_3(mask: Mask) -> u16 {
            const ROW_VALUES: [u8; 8] = [0, 9, 3, 12, 1, 10, 4, 13];
            let mask = mask as usize;
            let (top, middle, bottom) = (
                ROW_VALUES[mask & 7],
                ROW_VALUES[(mask >> 3) & 7],
                ROW_VALUES[(mask >> 6) & 7],
            );
            27 * 27 * top as u16 + 27 * middle as u16 + bottom as u16
        }
        2 * to_base_3(self.x) + to_base_3(self.o)
    }

    /// The inverse of [`Self::encode_position_key`].
    #[inline]
    pub fn decode_position_key(mut position_key: u16) -> Self {
        let mut grid = Self::EMPTY;
        for _ in 0..9 {
            let digit = position_key % 3;
            grid.x = (grid.x << 1) | (digit >> 1);
            grid.o = (grid.o << 1) | (digit & 1);
            position_key /= 3;
        }
        grid
    }

    /// Whether some game reaches the grid: the players alternated, and stopped at a win.
    pub fn is_reachable(self) -> bool {
        let mark_difference = count_cells(self.x).wrapping_sub(count_cells(self.o));
        mark_difference <= 1 && !self.has_winning_line(self.side_to_move())
    }

    pub fn from_cells(cells: [Cell; 9]) -> Self {
        cells.iter().rfold(Self::EMPTY, |grid, &cell| Self {
            x: (grid.x << 1) | Mask::from(cell == Some(Player::X)),
            o: (grid.o << 1) | Mask::from(cell == Some(Player::O)),
        })
    }

    #[inline]
    pub const fn cell(self, cell: u8) -> Cell {
        if (self.x >> cell) & 1 == 1 {
            Some(Player::X)
        } else if (self.o >> cell) & 1 == 1 {
            Some(Player::O)
        } else {
            None
        }
    }

    pub fn cells(self) -> [Cell; 9] {
        core::array::from_fn(|cell| self.cell(cell as u8))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        format_compact_notation(self.cells(), |text| f.write_str(text))
    }
}

/// Calls `use_text` with `cells` in the compact notation, `XOX/OOX/X..`, without allocating.
pub fn format_compact_notation<T>(cells: [Cell; 9], use_text: impl FnOnce(&str) -> T) -> T {
    let mut bytes = *b".../.../...";
    for (cell, mark) in cells.into_iter().enumerate() {
        if let Some(player) = mark {
            bytes[cell + cell / 3] = if player == Player::X { b'X' } else { b'O' };
        }
    }
    // The bytes are ASCII. The unreachable fallback avoids linking a panic.
    use_text(str::from_utf8(&bytes).unwrap_or_default())
}
