//! Diagnoses a line that has valid symbols, but too few or too many cells.

use crate::board::BoardError;
use crate::text::parser::grammar::{CellList, RowFormat, SizeMismatch, SyntaxError, strip_border};
use crate::text::parser::lexer::Scanner;
use crate::text::parser::lexer::classes::*;

/// Diagnoses a `line` that should be a whole board. `result` is the result of parsing it.
pub fn diagnose_board_size(
    line: Scanner,
    result: Result<CellList, SyntaxError>,
) -> Option<BoardError> {
    if let Some(cells) = count_marks_in_short_line(line, 9) {
        return Some(prefer_ambiguous_spaces(
            line,
            BoardError::ShortLine { cells },
        ));
    }
    if let Some(error) = diagnose_compact_notation(line) {
        return Some(error);
    }
    match result {
        Ok(CellList { format, .. }) if format == RowFormat::BORDER => {
            diagnose_row_size(line, result, 0)
        }
        Ok(CellList {
            cell_count,
            element_len,
            ..
        }) => Some(match element_len {
            3 => BoardError::RowCount {
                rows: usize::from(cell_count / 3),
            },
            _ => BoardError::CellCount {
                cells: cell_count.into(),
            },
        }),
        Err(SyntaxError::SizeMismatch(mismatch)) => diagnose_size_mismatch(mismatch),
        Err(_) => None,
    }
}

/// Diagnoses a `line` that should be the row with the index `row`. `result` is the result of parsing it.
pub fn diagnose_row_size(
    line: Scanner,
    result: Result<CellList, SyntaxError>,
    row: usize,
) -> Option<BoardError> {
    if let Some(cells) = count_marks_in_short_line(line, 3) {
        return Some(prefer_ambiguous_spaces(
            line,
            BoardError::ShortRow { row, cells },
        ));
    }
    match result {
        Ok(CellList { cell_count, .. }) => Some(BoardError::RowLength {
            row,
            cells: cell_count.into(),
        }),
        Err(SyntaxError::SizeMismatch(mismatch)) => {
            let column = find_crowded_cell(mismatch, 3)?.into();
            Some(BoardError::CrowdedCell { row, column })
        }
        Err(_) => None,
    }
}

/// Returns the mark count of `line`, if it is below `cell_count` and every other cell could be a
/// space: `X␣␣`, `[X␣␣]` or `|X␣␣|`.
fn count_marks_in_short_line(line: Scanner, cell_count: usize) -> Option<usize> {
    let content = strip_border(line).unwrap_or(line);
    let mark_count = content.count_symbols(MARK);
    (mark_count < cell_count && content.contains_only(MARK | SPACE | BRACKET)).then_some(mark_count)
}

/// Returns `AmbiguousSpaces` if `line` contains a space, which could be a free cell. Otherwise
/// returns `count_error`.
fn prefer_ambiguous_spaces(line: Scanner, count_error: BoardError) -> BoardError {
    if line.contains_any(SPACE) {
        BoardError::AmbiguousSpaces
    } else {
        count_error
    }
}

/// Returns the error of `from_rows` for `XOXO/OX/X..`.
fn diagnose_compact_notation(mut line: Scanner) -> Option<BoardError> {
    if !line.contains_only(CELL_SYMBOL | SLASH) || line.count_symbols(SLASH) != 2 {
        return None;
    }
    for row in 0..3 {
        let row_text = line.consume_until(SLASH);
        line.consume_symbol();
        match row_text.count_symbols(CELL_SYMBOL) {
            3 => {}
            // The space in `XOX/OOX/X.. o` is not a cell.
            4.. if row_text.contains_any(SPACE) => return None,
            cells => return Some(BoardError::RowLength { row, cells }),
        }
    }
    None
}

/// Diagnoses a `mismatch` in a line that should be a whole board.
fn diagnose_size_mismatch(mismatch: SizeMismatch) -> Option<BoardError> {
    if let Some(cell_index) = find_crowded_cell(mismatch, 9) {
        let (row, column) = ((cell_index / 3).into(), (cell_index % 3).into());
        return Some(BoardError::CrowdedCell { row, column });
    }
    let SizeMismatch {
        element_index,
        cell_index,
        first_len,
        second_len,
        ..
    } = mismatch;
    // The elements are rows only if there are at most three, no other cell precedes them, and they
    // cannot be a whole board with an id or a label.
    let elements_are_rows = mismatch.max_element_count <= 3
        && cell_index == u16::from(element_index) * first_len
        && first_len + second_len < 9;
    let (row, cells) = match first_len {
        3 => (element_index.into(), second_len.into()),
        2.. => (0, first_len.into()),
        _ => return None,
    };
    elements_are_rows.then_some(BoardError::RowLength { row, cells })
}

/// Returns the index of the cell that has two symbols, as in `X,OX,.`, if the line has at most
/// `cell_count` elements.
fn find_crowded_cell(mismatch: SizeMismatch, cell_count: u8) -> Option<u8> {
    let cell_index = match (mismatch.first_len, mismatch.second_len) {
        (1, 2) => mismatch.cell_index,
        (2, 1) => mismatch.cell_index - 2,
        _ => return None,
    };
    let is_in_range = cell_index < cell_count.into() && mismatch.max_element_count <= cell_count;
    is_in_range.then_some(cell_index as u8)
}
