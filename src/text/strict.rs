//! The strict parser: three rows of three characters.
//!
//! The fast path has no branch on the characters, and reports only success or failure. After a
//! failure, [`diagnose_rows`] parses the rows again to find the error.

use super::notation::parse_cell_symbol;
use crate::board::{Board, BoardError};
use crate::rules::{Cell, Grid, Mask, Player};

/// # Creating a board
impl Board {
    /// Parses three rows of three characters: `X` or `x`, `O` or `o`, and for a
    /// free cell `.`, `_`, `-`, `B`, `b` or a space. For other notations, use [`str::parse`].
    ///
    /// # Errors
    ///
    /// If `rows` has another shape or another character, or if the position is unreachable.
    ///
    /// ```
    /// # use tictactoe_tree::{Board, BoardError};
    /// assert!(Board::from_rows(&["XOX", "OOX", "X.."]).is_ok());
    /// assert_eq!(Board::from_rows(&["XXX", "OOO", "..."]), Err(BoardError::TwoWinners));
    /// ```
    #[inline]
    pub fn from_rows<S: AsRef<str>>(rows: &[S]) -> Result<Self, BoardError> {
        // Not generic, so that it is compiled once.
        fn parse_board(rows: [&str; 3]) -> Result<Board, BoardError> {
            let (grid, _) = parse_rows(rows).ok_or_else(|| diagnose_rows(rows))?;
            Board::from_grid(grid)
        }
        parse_board(to_row_array(rows)?)
    }
}

#[inline]
pub fn to_row_array<S: AsRef<str>>(rows: &[S]) -> Result<[&str; 3], BoardError> {
    match rows {
        [top, middle, bottom] => Ok([top.as_ref(), middle.as_ref(), bottom.as_ref()]),
        _ => Err(BoardError::RowCount { rows: rows.len() }),
    }
}

/// A row is encoded in six bits: three for O's columns, and above them three for X's.
/// These are the bits of the first column.
const O_BIT: u8 = 0o01;
const X_BIT: u8 = 0o10;

/// The bits of each byte. An invalid byte has both, so that it makes the players' masks overlap.
static CELL_BITS: [u8; 256] = {
    let mut cell_bits = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        cell_bits[byte] = match parse_cell_symbol(byte as u8 as char) {
            Some(None) => 0,
            Some(Some(Player::O)) => O_BIT,
            Some(Some(Player::X)) => X_BIT,
            None => O_BIT | X_BIT,
        };
        byte += 1;
    }
    cell_bits
};

/// For each encoded row, its three digits of a [position key](Grid::encode_position_key).
static ROW_KEYS: [u8; 64] = {
    let mut row_keys = [0; 64];
    let mut row_bits = 0;
    while row_bits < 64 {
        let (x, o) = (row_bits as Mask >> 3, row_bits as Mask & 7);
        if x & o == 0 {
            // The bottom row has the least significant digits.
            row_keys[row_bits] = Grid::new(x << 6, o << 6).encode_position_key() as u8;
        }
        row_bits += 1;
    }
    row_keys
};

/// Returns the grid and its position key, or `None` if a row is malformed.
#[inline(always)]
pub fn parse_rows([top, middle, bottom]: [&str; 3]) -> Option<(Grid, u16)> {
    parse_byte_rows([top.as_bytes(), middle.as_bytes(), bottom.as_bytes()])
}

#[inline(always)]
pub fn parse_byte_rows([top, middle, bottom]: [&[u8]; 3]) -> Option<(Grid, u16)> {
    let encoded_rows = [encode_row(top)?, encode_row(middle)?, encode_row(bottom)?];
    let (mut x, mut o, mut position_key) = (0, 0, 0);
    for (row, row_bits) in encoded_rows.into_iter().enumerate() {
        x |= (row_bits >> 3) << (3 * row);
        o |= (row_bits & 7) << (3 * row);
        position_key = 27 * position_key + u16::from(ROW_KEYS[usize::from(row_bits) % 64]);
    }
    (x & o == 0).then(|| (Grid::new(x, o), position_key))
}

/// Returns the six bits of `row`, or `None` if it is not three bytes long.
#[inline]
fn encode_row(row: &[u8]) -> Option<Mask> {
    let &[left, centre, right] = row else {
        return None;
    };
    let encode_cell = |byte: u8| Mask::from(CELL_BITS[usize::from(byte)]);
    Some(encode_cell(left) + 2 * encode_cell(centre) + 4 * encode_cell(right))
}

/// Returns the error for `rows` that are malformed or unreachable.
#[cold]
pub fn diagnose_rows(rows: [&str; 3]) -> BoardError {
    let mut cells = [None; 9];
    for (row, row_cells) in cells.as_chunks_mut().0.iter_mut().enumerate() {
        match parse_row(rows[row], row) {
            Ok(parsed_cells) => *row_cells = parsed_cells,
            Err(error) => return error,
        }
    }
    BoardError::from_unreachable_grid(Grid::from_cells(cells))
}

/// Parses `text` as exactly three cell symbols. `row` is its index, for the error.
pub fn parse_row(text: &str, row: usize) -> Result<[Cell; 3], BoardError> {
    let (mut characters, mut cell_count) = ([' '; 3], 0);
    for character in text.chars() {
        if let Some(slot) = characters.get_mut(cell_count) {
            *slot = character;
        }
        cell_count += 1;
    }
    if cell_count != 3 {
        return Err(BoardError::RowLength {
            row,
            cells: cell_count,
        });
    }
    let mut cells = [None; 3];
    for (column, cell) in cells.iter_mut().enumerate() {
        let found = characters[column];
        *cell = parse_cell_symbol(found).ok_or(BoardError::Character { row, column, found })?;
    }
    Ok(cells)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parse_cell_symbol_rejects_non_ascii_characters() {
        for character in '\u{80}'..=char::MAX {
            assert_eq!(parse_cell_symbol(character), None, "{character}");
        }
    }
}
