//! Stage 6: selects the `BoardError` for rejected input. It cannot make a text valid.
//!
//! A specific cause is reported only if it is certain. Otherwise the error is a general one.

mod line;
mod size;

use self::line::{ExpectedContent, could_contain_cells};
use super::document::{Document, Row, RowBuffer};
use super::fixed_width;
use super::lexer::classes::*;
use super::lexer::{LineLocation, LogicalLine, LogicalLines, Scanner, to_symbol};
use crate::board::BoardError;

/// Returns the error for a rejected `text` that is blank, or a fixed-width notation with a typo. It
/// takes precedence over the error of any line.
pub fn diagnose_whole_text(text: Scanner) -> Option<BoardError> {
    if text.is_blank() {
        return Some(BoardError::Blank);
    }
    diagnose_fixed_width(text)
}

/// Returns the error of `from_rows` for an invalid character, as in `XOX/O?X/X..`.
///
/// Other text can have the same length, such as `Game over` or `X,,⏎,O,⏎X,O`. So a text with several
/// invalid characters does not count if it also contains a separator or a space.
fn diagnose_fixed_width(mut text: Scanner) -> Option<BoardError> {
    let cells = fixed_width::parse_cells(text)?;
    let symbols = cells.as_flattened();
    let invalid_count = symbols
        .iter()
        .filter(|&&symbol| !CELL_SYMBOL.contains(symbol))
        .count();
    if invalid_count > 1 && ClassSet::from_symbols(symbols).intersects(LAYOUT) {
        return None;
    }
    for (row, symbols) in cells.iter().enumerate() {
        for (column, &symbol) in symbols.iter().enumerate() {
            let mut found = text.consume_char()?;
            if to_symbol(found) != symbol {
                // Skips the slash or line terminator before this row.
                found = text.consume_char()?;
            }
            if !CELL_SYMBOL.contains(symbol) && symbol != b'\n' {
                return Some(BoardError::Character { row, column, found });
            }
        }
    }
    None
}

/// Returns the error for the invalid line of `document` at `location`.
pub fn diagnose_invalid_line(document: &Document, location: LineLocation) -> BoardError {
    let rows = document.rows.as_slice();
    let is_above = |row: &&Row| row.location.logical_index < location.logical_index;
    let expected = match rows.len() + document.invalid_lines.count {
        _ if document.rows.contains_board() => ExpectedContent::Unknown,
        1 if document.annotations.first_with_cell_sequence.is_none() => ExpectedContent::Board,
        2 | 3 => ExpectedContent::Row(rows.iter().filter(is_above).count()),
        _ => ExpectedContent::Unknown,
    };
    diagnose_location(document.text, location, expected)
}

/// Returns the error for a `text` with no rows. The intended board may be in an annotation.
pub fn diagnose_missing_rows(text: Scanner) -> BoardError {
    let is_candidate = |line: &LogicalLine| {
        line.symbol_classes.intersects(LETTER | DIGIT) && could_contain_cells(line.text)
    };
    match LogicalLines::new(text).find(is_candidate) {
        Some(line) => diagnose_location(text, line.location, ExpectedContent::Board),
        None => BoardError::NoBoard,
    }
}

/// Returns a more specific error than the row count, if `document` has fewer than three rows because
/// one was classified as an annotation.
pub fn diagnose_ignored_row(document: &Document, first_row: &Row) -> Option<BoardError> {
    if document.rows.row_count() >= 3 || first_row.cells.is_board() {
        return None;
    }
    if let Some(heading) = document.heading {
        let line = heading.physical_index();
        return Some(BoardError::AmbiguousHeading { line });
    }
    // In `1 0 0⏎0 -1 0⏎0 0 0`, the second line is an annotation.
    if first_row.cells.symbol_classes == DIGIT && document.annotations.first.is_some() {
        return Some(diagnose_location(
            document.text,
            first_row.location,
            ExpectedContent::Unknown,
        ));
    }
    None
}

/// Returns the error for an annotation at `location` that has `rows` above and below it.
pub fn diagnose_annotation_between_rows(rows: &RowBuffer, location: LineLocation) -> BoardError {
    if has_several_boards(rows) {
        return BoardError::SeveralBoards;
    }
    let line = location.physical_index();
    BoardError::NotARow { line }
}

/// Returns the error for `rows` that are neither one board nor three rows.
pub fn diagnose_row_count(rows: &RowBuffer) -> BoardError {
    let stored_rows = rows.as_slice();
    let board_index = stored_rows.iter().position(|row| row.cells.is_board());
    let single_row = stored_rows.iter().find(|row| !row.cells.is_board());
    match (stored_rows, board_index, single_row) {
        // An underlined grid: `_X_|_O_|___⏎_O_|___|___⏎␣X␣|␣␣␣|␣␣␣`.
        ([_, _, _], Some(row), Some(_)) => BoardError::RowLength { row, cells: 9 },
        ([_, second, _, fourth, ..], None, _) if second.is_dashed() && fourth.is_dashed() => {
            let line = fourth.location.physical_index();
            BoardError::AmbiguousRuler { line }
        }
        _ if has_several_boards(rows) => BoardError::SeveralBoards,
        (_, Some(_), Some(row)) => {
            let line = row.location.physical_index();
            BoardError::ExtraCells { line }
        }
        _ => BoardError::RowCount {
            rows: rows.row_count(),
        },
    }
}

/// Whether `rows` have the cells of two boards, and blank rows cannot be a margin or padding instead.
fn has_several_boards(rows: &RowBuffer) -> bool {
    let stored_rows = rows.as_slice();
    let cell_count: u16 = stored_rows.iter().map(|row| row.cells.cell_count).sum();
    let could_be_padded = stored_rows.iter().skip(3).all(Row::is_blank)
        || stored_rows.first().is_some_and(Row::is_blank);
    cell_count >= 18 && (rows.contains_board() || !could_be_padded)
}

/// Finds the line again from its `location`, which takes less flash than passing the line around.
fn diagnose_location(
    text: Scanner,
    location: LineLocation,
    expected: ExpectedContent,
) -> BoardError {
    match LogicalLines::find_line(text, location) {
        Some(line) => line::diagnose_line(text, line, expected),
        // Unreachable, because `location` is from `text`.
        None => BoardError::NoBoard,
    }
}
