//! A position, and its queries.

mod cell_set;
mod error;
mod symmetry;

use core::cmp::Ordering;
use core::fmt::Debug;
use core::iter::FusedIterator;

pub use cell_set::CellSet;
pub use error::{BoardError, MoveError};
pub use symmetry::Symmetry;

use crate::games::Games;
use crate::rules::{Counts, Grid, Outcome, Player, Solution};
use crate::table::{self, Node, compute_child_index};

/// A position that is reachable by legal play.
///
/// Cells are numbered row by row:
///
/// ```text
///  0 | 1 | 2
/// ---+---+---
///  3 | 4 | 5
/// ---+---+---
///  6 | 7 | 8
/// ```
///
/// Start from [`EMPTY`](Self::EMPTY), [`from_rows`](Self::from_rows),
/// [`from_cells`](Self::from_cells) or [`str::parse`]. A board is validated once, when it is created,
/// so its queries cannot fail. It prints as `XOX/OOX/X..`, and with `{:#}` as a drawn grid.
/// Boards sort as their nine characters do in ASCII: `.` < `O` < `X`.
///
/// ```
/// use tictactoe_tree::{Board, Player};
///
/// let board = Board::EMPTY.play(4)?.play(0)?;
/// assert_eq!(board.to_string(), "O../.X./...");
/// assert_eq!(board.turn(), Some(Player::X));
/// # Ok::<(), tictactoe_tree::MoveError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[must_use = "a board is an immutable value; `play` returns the next board"]
#[repr(align(4))] // So that a Cortex-M0 copies it as two words, without `memcpy`.
pub struct Board {
    grid: Grid,
    /// The subtree of `grid`.
    node: Node,
}

impl Board {
    /// The board before the first move.
    pub const EMPTY: Self = Self {
        grid: Grid::EMPTY,
        node: Node::ROOT,
    };

    /// Creates a board from its nine cells, where `None` is a free cell.
    ///
    /// # Errors
    ///
    /// If the position is unreachable.
    ///
    /// ```
    /// # use tictactoe_tree::{Board, Player};
    /// let mut cells = [None; 9];
    /// cells[4] = Some(Player::X);
    /// assert_eq!(Board::from_cells(cells)?.to_string(), ".../.X./...");
    /// # Ok::<(), tictactoe_tree::BoardError>(())
    /// ```
    pub fn from_cells(cells: [Option<Player>; 9]) -> Result<Self, BoardError> {
        Self::from_grid(Grid::from_cells(cells))
    }

    pub(crate) fn from_grid(grid: Grid) -> Result<Self, BoardError> {
        if grid.is_reachable() {
            Ok(Self::from_reachable_grid(grid))
        } else {
            Err(BoardError::from_unreachable_grid(grid))
        }
    }

    fn from_reachable_grid(grid: Grid) -> Self {
        let node = Node::from_grid(grid);
        Self { grid, node }
    }
}

/// # Playing
impl Board {
    /// The board after the player whose turn it is marks `cell`.
    ///
    /// # Errors
    ///
    /// If `cell` is over 8, the game is over, or the cell is occupied.
    pub const fn play(self, cell: u8) -> Result<Self, MoveError> {
        if cell > 8 {
            return Err(MoveError::OutOfRange { cell });
        }
        if let Some(outcome) = self.outcome() {
            return Err(MoveError::GameOver { outcome });
        }
        if let Some(by) = self.grid.cell(cell) {
            return Err(MoveError::Occupied { cell, by });
        }
        Ok(Self {
            grid: self.grid.with_mark(cell, self.grid.side_to_move()),
            node: self.child(compute_child_index(self.grid.free_mask(), 1 << cell)),
        })
    }

    /// The legal moves, ascending. There are none once the game is over.
    ///
    /// ```
    /// # use tictactoe_tree::Board;
    /// let board = Board::from_rows(&["XOX", "OOX", "X.."])?;
    /// assert!(board.moves().eq([7, 8]));
    /// # Ok::<(), tictactoe_tree::BoardError>(())
    /// ```
    #[inline]
    pub const fn moves(self) -> CellSet {
        match self.outcome() {
            None => CellSet::new(self.grid.free_mask()),
            Some(_) => CellSet::new(0),
        }
    }

    /// The side to move, or `None` once the game is over.
    #[inline]
    #[must_use]
    pub const fn turn(self) -> Option<Player> {
        match self.outcome() {
            None => Some(self.grid.side_to_move()),
            Some(_) => None,
        }
    }

    /// How the game ended, or `None` if it is not over.
    #[inline]
    #[must_use]
    pub const fn outcome(self) -> Option<Outcome> {
        match self.solve() {
            Solution { outcome, plies: 0 } => Some(outcome),
            _ => None,
        }
    }

    /// The cells of every winning line. There are none unless the game is won.
    ///
    /// ```
    /// # use tictactoe_tree::Board;
    /// let board = Board::from_rows(&["XXX", "OO.", "..."])?;
    /// assert!(board.winning_cells().eq([0, 1, 2]));
    /// # Ok::<(), tictactoe_tree::BoardError>(())
    /// ```
    pub fn winning_cells(self) -> CellSet {
        let winning_lines = self.grid.winning_lines(self.grid.side_to_move().opponent());
        CellSet::new(winning_lines.fold(0, |cells, line| cells | line))
    }

    /// The nine cells, where `None` is a free cell.
    #[must_use]
    pub fn cells(self) -> [Option<Player>; 9] {
        self.grid.cells()
    }

    /// The node after playing the free cell with the index `child_index`.
    #[inline]
    const fn child(self, child_index: usize) -> Node {
        self.node.child(self.grid.mark_count(), child_index)
    }
}

/// # Games
impl Board {
    /// Every game from here, in lexicographic order, without allocating.
    /// A finished board has one game, with no moves.
    ///
    /// ```
    /// # use tictactoe_tree::Board;
    /// let mut games = Board::EMPTY.games();
    /// assert_eq!(games.len(), 255_168);
    /// assert_eq!(games.next().unwrap(), [0, 1, 2, 3, 4, 5, 6]);
    /// ```
    #[inline]
    pub fn games(self) -> Games {
        Games::new(self.grid, self.node)
    }

    /// The number of games from here with each outcome, in constant time.
    ///
    /// These are not the probabilities under random moves, which may even favour the other player.
    /// The manual has a recipe for those.
    ///
    /// ```
    /// # use tictactoe_tree::{Board, Counts};
    /// assert_eq!(Board::EMPTY.counts(), Counts { x_wins: 131_184, o_wins: 77_904, draws: 46_080 });
    /// ```
    #[inline]
    #[must_use]
    pub const fn counts(self) -> Counts {
        self.node.counts()
    }

    /// The index of a game in [`games`](Self::games), from 0: the inverse of
    /// [`nth`](Iterator::nth). It is `None` unless `moves` is a whole game from here.
    ///
    /// ```
    /// # use tictactoe_tree::Board;
    /// assert_eq!(Board::EMPTY.rank(&[3, 5, 0, 6, 4, 2, 8]), Some(100_000));
    /// assert_eq!(Board::EMPTY.rank(&[3, 5]), None);
    /// ```
    #[must_use]
    pub fn rank(self, moves: &[u8]) -> Option<usize> {
        let (mut board, mut rank) = (self, 0);
        for &cell in moves {
            let next_board = board.play(cell).ok()?;
            for child_index in 0..compute_child_index(board.grid.free_mask(), 1 << cell) {
                rank += board.child(child_index).game_count();
            }
            board = next_board;
        }
        board.outcome().map(|_| rank)
    }
}

/// # Perfect play
impl Board {
    /// The result of perfect play from here, in constant time. The winner ends the game as
    /// soon as possible, and the loser as late as possible. `plies` counts both players' moves.
    ///
    /// ```
    /// # use tictactoe_tree::{Board, Outcome, Solution};
    /// let board = Board::from_rows(&["XO.", "...", "..."])?;
    /// assert_eq!(board.solve(), Solution { outcome: Outcome::XWins, plies: 5 });
    /// # Ok::<(), tictactoe_tree::BoardError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn solve(self) -> Solution {
        self.node.solution()
    }

    /// The best moves, ascending: the fastest wins, or else all that keep a draw, or else the
    /// slowest losses. There are none once the game is over.
    ///
    /// A slower win keeps the outcome too, but is not listed. To find such moves, compare the
    /// outcome of [`solve`](Self::solve) before and after each.
    ///
    /// ```
    /// # use tictactoe_tree::Board;
    /// let board = Board::from_rows(&["X..", "...", "..."])?;
    /// assert!(board.best_moves().eq([4]));
    /// # Ok::<(), tictactoe_tree::BoardError>(())
    /// ```
    pub const fn best_moves(self) -> CellSet {
        let (mut remaining_mask, mut best_mask, mut child_index) = (self.moves().bits(), 0, 0);
        while remaining_mask != 0 {
            let cell_mask = remaining_mask.isolate_lowest_one();
            // A multiplication, because a branch here would be unpredictable.
            best_mask |= cell_mask * self.node.is_best_child(self.child(child_index)) as u16;
            remaining_mask ^= cell_mask;
            child_index += 1;
        }
        CellSet::new(best_mask)
    }
}

/// # Indices and symmetries
impl Board {
    /// The number of reachable positions.
    pub const COUNT: usize = table::POSITION_COUNT;

    /// The board's index in [`all`](Self::all), from 0. It fits in 13 bits and is safe to store.
    ///
    /// ```
    /// # use tictactoe_tree::Board;
    /// let mut visits = [0_u8; Board::COUNT];
    /// visits[usize::from(Board::EMPTY.play(8)?.index())] += 1;
    /// assert_eq!(visits[..3], [0, 1, 0]);
    /// # Ok::<(), tictactoe_tree::MoveError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn index(self) -> u16 {
        table::compute_board_index(self.grid)
    }

    /// The board with this [`index`](Self::index), or `None` from [`COUNT`](Self::COUNT) on.
    ///
    /// ```
    /// # use tictactoe_tree::Board;
    /// let board = Board::EMPTY.play(4)?;
    /// let saved: [u8; 2] = board.index().to_le_bytes();
    /// assert_eq!(Board::from_index(u16::from_le_bytes(saved)), Some(board));
    /// assert_eq!(Board::from_index(0xffff), None);
    /// # Ok::<(), tictactoe_tree::MoveError>(())
    /// ```
    #[must_use]
    pub fn from_index(index: u16) -> Option<Self> {
        (usize::from(index) < Self::COUNT).then(|| Self::from_valid_index(index))
    }

    /// All the boards, ascending.
    ///
    /// ```
    /// # use tictactoe_tree::Board;
    /// assert_eq!(Board::all().len(), Board::COUNT);
    /// assert_eq!(Board::all().filter_map(Board::outcome).count(), 958);
    /// ```
    pub fn all()
    -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + FusedIterator + Clone + Debug
    {
        (0..Self::COUNT as u16).map(Self::from_valid_index)
    }

    /// The board, rotated or reflected.
    ///
    /// ```
    /// # use tictactoe_tree::{Board, Symmetry};
    /// let board = Board::from_rows(&["XO.", "...", "..."])?;
    /// assert_eq!(board.transformed(Symmetry::Rotate90).to_string(), "..X/..O/...");
    /// # Ok::<(), tictactoe_tree::BoardError>(())
    /// ```
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        Self::from_reachable_grid(symmetry.apply(self.grid))
    }

    /// The minimum of this board's eight rotations and reflections.
    ///
    /// ```
    /// # use tictactoe_tree::Board;
    /// assert_eq!(Board::EMPTY.play(0)?.canonical().to_string(), ".../.../..X");
    /// # Ok::<(), tictactoe_tree::MoveError>(())
    /// ```
    pub fn canonical(self) -> Self {
        self.transformed(self.canonical_symmetry())
    }

    /// The first of [`Symmetry::ALL`] that turns this board into its [`canonical`](Self::canonical)
    /// form. Its inverse maps a move on that form back to this board.
    ///
    /// ```
    /// # use tictactoe_tree::Board;
    /// let board = Board::from_rows(&["XX.", "OO.", "..."])?;
    /// let inverse = board.canonical_symmetry().inverse().permutation();
    /// let chosen = board.canonical().best_moves().next().unwrap();
    /// assert_eq!((chosen, inverse[usize::from(chosen)]), (6, 2));
    /// # Ok::<(), tictactoe_tree::BoardError>(())
    /// ```
    #[must_use]
    pub fn canonical_symmetry(self) -> Symmetry {
        Symmetry::find_canonical_symmetry(self.grid)
    }

    fn from_valid_index(index: u16) -> Self {
        Self::from_reachable_grid(table::select_grid(index))
    }
}

impl Ord for Board {
    fn cmp(&self, other: &Self) -> Ordering {
        self.grid
            .encode_position_key()
            .cmp(&other.grid.encode_position_key())
    }
}

impl PartialOrd for Board {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::EMPTY
    }
}
