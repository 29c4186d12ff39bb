//! The errors for an invalid board or move.

use core::error::Error;
use core::fmt::{self, Display, Formatter};

use crate::rules::{Grid, Outcome, Player, count_cells};

/// The reason why an input is not a reachable tic-tac-toe position.
///
/// The fields count rows, columns and lines from 0. The messages count them from 1.
///
/// ```
/// use tictactoe_tree::{Board, BoardError};
///
/// let error = Board::from_rows(&["XX.", "...", "..."]).unwrap_err();
/// assert_eq!(error, BoardError::MarkCounts { x: 2, o: 0 });
/// assert_eq!(
///     error.to_string(),
///     "X has 2 marks and O has 0; X must have as many as O, or one more",
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// There are not three rows.
    RowCount {
        /// The row count.
        rows: usize,
    },
    /// A row does not have three cells.
    RowLength {
        /// The row index.
        row: usize,
        /// Its cell count: characters, not bytes.
        cells: usize,
    },
    /// A character is neither a mark nor a free cell.
    Character {
        /// The row index.
        row: usize,
        /// The column index.
        column: usize,
        /// The character.
        found: char,
    },
    /// X has neither as many marks as O nor one more.
    MarkCounts {
        /// X's mark count.
        x: u8,
        /// O's mark count.
        o: u8,
    },
    /// Both players have a winning line.
    TwoWinners,
    /// The loser moved after the game was won.
    MoveAfterWin {
        /// The player with a winning line.
        winner: Player,
    },
    /// The text is blank.
    Blank,
    /// The text is over 4 KiB.
    TooLong,
    /// The text is one line or list of cells, and there are not nine.
    CellCount {
        /// The cell count.
        cells: usize,
    },
    /// One cell of the text contains several characters.
    CrowdedCell {
        /// The row index.
        row: usize,
        /// The column index.
        column: usize,
    },
    /// The text could be several boards, depending on which spaces are cells.
    AmbiguousSpaces,
    /// The text could be several boards, depending on which empty lines, rows or columns are extra.
    AmbiguousMargin,
    /// A line of the text is not a row, a board or an annotation, and no more specific cause is certain.
    NotARow {
        /// The line index.
        line: usize,
    },
    /// A row has three cells, but other separators or brackets than the first row.
    UnlikeRows {
        /// The row index.
        row: usize,
    },
    /// A row has a second free-cell symbol, after another in it or above it.
    UnlikeSigns {
        /// The row index.
        row: usize,
    },
    /// A row of a text has fewer than three marks and nothing else, so its spaces may have been trimmed.
    ShortRow {
        /// The row index.
        row: usize,
        /// Its mark count.
        cells: usize,
    },
    /// The text is one line of fewer than nine marks and nothing else, so its spaces may have been trimmed.
    ShortLine {
        /// Its mark count.
        cells: usize,
    },
    /// The text is not blank, but contains no board.
    NoBoard,
    /// The text contains two boards or more. A legend of the cell numbers counts as one.
    SeveralBoards,
    /// A line has words or other text beside what could be cells of the board.
    TextBesideCells {
        /// The line index.
        line: usize,
    },
    /// A line has cells that are not part of the board.
    ExtraCells {
        /// The line index.
        line: usize,
    },
    /// The text contains an escape character, as a terminal's colour codes do.
    Escape {
        /// The line of the first one.
        line: usize,
        /// The number of characters before it in that line.
        column: usize,
    },
    /// Every cell shows its number, so the board could be a legend, and there is other text.
    KeyBesideText {
        /// The first line of the other text.
        line: usize,
    },
    /// A line of the text has a character that is not part of a board, a ruler or a word.
    StrayCharacter {
        /// The line index.
        line: usize,
        /// The number of characters before it in that line.
        column: usize,
        /// The character.
        found: char,
    },
    /// A bracket or a quote is unmatched.
    Unmatched {
        /// The line where the row or list starts.
        line: usize,
    },
    /// The nesting depth of brackets exceeds 4.
    TooDeep {
        /// The line where they start.
        line: usize,
    },
    /// A line has two kinds of separator, and is not three rows of three cells with commas.
    MixedSeparators {
        /// The line index.
        line: usize,
    },
    /// A list in brackets has nothing between two separators, or before the first.
    EmptyField {
        /// The line where the list starts.
        line: usize,
    },
    /// A line of dashes or underscores could be free cells or a ruler.
    AmbiguousRuler {
        /// The line index.
        line: usize,
    },
    /// A line could be a row of the board or the heading of its columns.
    AmbiguousHeading {
        /// The line index.
        line: usize,
    },
    /// A line has nine cells in a property that is not named `board`.
    PropertyName {
        /// The line index.
        line: usize,
    },
}

impl BoardError {
    /// Returns the error for the first rule that `grid` breaks.
    pub(crate) fn from_unreachable_grid(grid: Grid) -> Self {
        let (x, o) = (
            count_cells(grid.player_mask(Player::X)) as u8,
            count_cells(grid.player_mask(Player::O)) as u8,
        );
        if x != o && x != o + 1 {
            return Self::MarkCounts { x, o };
        }
        match (
            grid.has_winning_line(Player::X),
            grid.has_winning_line(Player::O),
        ) {
            (true, true) => Self::TwoWinners,
            (true, false) => Self::MoveAfterWin { winner: Player::X },
            (false, _) => Self::MoveAfterWin { winner: Player::O },
        }
    }
}

/// Appended to the errors that a game in which O started would cause.
const SWAP_MARKS_HINT: &str = "X starts here, so if O started, swap the marks";

/// Appended to a cell count that is too low, if the missing cells could have been spaces.
const FREE_CELL_HINT: &str = "; write free cells as '.', since spaces may have been trimmed";

// No string is a format argument, because padding one would link 600 bytes of code.
impl Display for BoardError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::RowCount { rows } => {
                write!(f, "the board has {}, not 3", format_quantity(rows, "row"))
            }
            Self::RowLength { row, cells } => {
                write!(
                    f,
                    "{} has {}, not 3",
                    Ordinal("row", row),
                    format_quantity(cells, "cell")
                )
            }
            Self::ShortRow { row, cells } => {
                Self::RowLength { row, cells }.fmt(f)?;
                f.write_str(FREE_CELL_HINT)
            }
            Self::Character { row, column, found } => {
                write_invalid_character(found, Ordinal("row", row), column, f)
            }
            Self::StrayCharacter {
                line,
                column,
                found,
            } => {
                write_invalid_character(found, Ordinal("line", line), column, f)?;
                f.write_str(", and give the board alone")
            }
            Self::MarkCounts { x, o } => {
                write!(
                    f,
                    "X has {} and O has {o}; ",
                    format_quantity(x.into(), "mark")
                )?;
                if o.checked_sub(x) == Some(1) {
                    f.write_str(SWAP_MARKS_HINT)
                } else {
                    f.write_str("X must have as many as O, or one more")
                }
            }
            Self::TwoWinners => {
                f.write_str("both X and O have a winning line; play stops at the first")
            }
            Self::MoveAfterWin { winner: Player::X } => {
                f.write_str("O moved after X had won; ")?;
                f.write_str(SWAP_MARKS_HINT)
            }
            Self::MoveAfterWin { winner: Player::O } => f.write_str("X moved after O had won"),
            Self::Blank => f.write_str("no board was given"),
            Self::TooLong => {
                f.write_str("the text is over 4 KiB (4096 bytes), too long for a board")
            }
            Self::CellCount { cells } => {
                write!(f, "the board has {}, not 9", format_quantity(cells, "cell"))
            }
            Self::ShortLine { cells } => {
                Self::CellCount { cells }.fmt(f)?;
                f.write_str(FREE_CELL_HINT)
            }
            Self::CrowdedCell { row, column } => {
                let (row, column) = (Ordinal("row", row), Ordinal("column", column));
                write!(
                    f,
                    "the cell in {row}, {column} contains more than one character"
                )
            }
            Self::AmbiguousSpaces => f.write_str(
                "it is ambiguous which spaces are free cells and which are padding; \
                 write free cells as '.'",
            ),
            Self::AmbiguousMargin => f.write_str(
                "it is ambiguous which empty lines, rows or columns belong to the board; \
                 remove any others, or write free cells as '.'",
            ),
            Self::AmbiguousRuler { line } => Ordinal("line", line).write_message(
                "could be free cells or a ruler; write free cells as '.', and rulers as -+-+-",
                f,
            ),
            Self::AmbiguousHeading { line } => Ordinal("line", line).write_message(
                "could be a row or a heading; write three rows, with '.' for free cells",
                f,
            ),
            Self::NotARow { line } => Ordinal("line", line).write_message(
                "cannot be parsed as a row or a board; give the board alone, as in XOX/OOX/X..",
                f,
            ),
            Self::UnlikeRows { row } => Ordinal("row", row).write_message(
                "has other separators or brackets than row 1; use one format for all rows",
                f,
            ),
            Self::UnlikeSigns { row } => Ordinal("row", row).write_message(
                "has a second free-cell symbol; write every free cell as '.'",
                f,
            ),
            Self::NoBoard => {
                f.write_str("the text contains no board; write one such as XOX/OOX/X..")
            }
            Self::SeveralBoards => {
                f.write_str("the text contains two boards or more; give just one")
            }
            Self::TextBesideCells { line } => Ordinal("line", line).write_message(
                "has other text beside what could be cells; \
                 leave only the cells, or start the line with '# '",
                f,
            ),
            Self::ExtraCells { line } => Ordinal("line", line)
                .write_message("has cells outside the board; give the board alone", f),
            Self::Unmatched { line } => {
                Ordinal("line", line).write_message("has an unmatched bracket or quote", f)
            }
            Self::TooDeep { line } => Ordinal("line", line)
                .write_message("exceeds the maximum bracket nesting depth of 4", f),
            Self::MixedSeparators { line } => Ordinal("line", line).write_message(
                "has two kinds of separator; use one, or three rows as in X,O,X/O,O,X/X,,",
                f,
            ),
            Self::EmptyField { line } => Ordinal("line", line)
                .write_message("has an empty field in brackets; write free cells as '.'", f),
            Self::PropertyName { line } => Ordinal("line", line).write_message(
                "has nine cells in a property with another name; \
                 the property must be named \"board\"",
                f,
            ),
            Self::Escape { line, column } => write!(
                f,
                "{}, {} has an escape character; remove the colour codes",
                Ordinal("line", line),
                Ordinal("column", column)
            ),
            Self::KeyBesideText { line } => write!(
                f,
                "the numbered cells could be a legend, since {} has other text; \
                 give the board alone, or write free cells as '.'",
                Ordinal("line", line)
            ),
        }
    }
}

/// Writes that `found`, at `column` of the row or line `location`, is not a cell symbol.
fn write_invalid_character(
    found: char,
    location: Ordinal,
    column: usize,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    write!(f, "{found:?} ")?;
    if !found.is_ascii() {
        write!(f, "(U+{:04X}) ", u32::from(found))?;
    }
    write!(f, "in {location}, {} ", Ordinal("column", column))?;
    f.write_str(match found {
        '0' => "could be O or a free cell",
        '1'..='9' => "is a digit, not a mark",
        _ => "is not a mark",
    })?;
    f.write_str("; write X, O or '.'")
}

impl Error for BoardError {}

/// The reason why [`Board::play`](crate::Board::play) rejects a move. If several
/// apply, it returns the first one listed here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The cell's number is over 8.
    OutOfRange {
        /// The number given.
        cell: u8,
    },
    /// The game has ended.
    GameOver {
        /// How it ended.
        outcome: Outcome,
    },
    /// The cell contains a mark.
    Occupied {
        /// The cell.
        cell: u8,
        /// The player whose mark it contains.
        by: Player,
    },
}

impl Display for MoveError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfRange { cell } => write!(f, "there is no cell {cell}; cells are 0 to 8"),
            Self::GameOver { outcome } => write!(f, "the game is over: {outcome}"),
            Self::Occupied { cell, by } => write!(f, "cell {cell} is occupied by {by}"),
        }
    }
}

impl Error for MoveError {}

/// Displays `count` and `noun`, in the plural unless `count` is 1: "1 row", "2 rows".
fn format_quantity(count: usize, noun: &str) -> impl Display {
    fmt::from_fn(move |f| {
        write!(f, "{count} ")?;
        f.write_str(noun)?;
        f.write_str(if count == 1 { "" } else { "s" })
    })
}

/// A noun and an index, which is displayed counting from 1: "row 1" for the index 0.
struct Ordinal(&'static str, usize);

impl Ordinal {
    /// Writes a sentence with `self` as its subject.
    fn write_message(self, predicate: &str, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{self} ")?;
        f.write_str(predicate)
    }
}

impl Display for Ordinal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self(noun, index) = *self;
        f.write_str(noun)?;
        write!(f, " {}", index.saturating_add(1))
    }
}
