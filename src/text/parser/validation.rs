//! Stage 7: applies the rules for the text as a whole, and returns the nine cell symbols.

mod free_cells;
mod rows;

use super::document::{Document, Row};
use super::lexer::Scanner;
use super::lexer::classes::*;
use super::{CellSymbols, diagnostics};
use crate::board::BoardError;

/// Rejects an escape character, because a colour code could hide a mark or make a row look like words.
pub fn check_no_escape(text: Scanner) -> Result<(), BoardError> {
    let Some(suffix) = text.find_escape() else {
        return Ok(());
    };
    let (line, column) = text.locate_slice(suffix);
    Err(BoardError::Escape { line, column })
}

/// Returns the cells of the board in `document`, with `.` for each numbered cell.
pub fn validate_document(document: &Document) -> Result<CellSymbols, BoardError> {
    if let Some(location) = document.invalid_lines.first {
        return Err(diagnostics::diagnose_invalid_line(document, location));
    }
    let Some(first_row) = document.rows.as_slice().first() else {
        return validate_dashed_board(document);
    };
    check_annotations_are_not_rows(document, first_row)?;
    let is_single_line = document.rows.row_count() == 1 && first_row.cells.is_board();
    let mut cells = if is_single_line {
        validate_single_line(document, first_row)?
    } else {
        let [top, middle, bottom] = rows::select_rows(document)?;
        [
            top.cells.first_row(),
            middle.cells.first_row(),
            bottom.cells.first_row(),
        ]
    };
    let symbol_classes = ClassSet::from_symbols(cells.as_flattened());
    if symbol_classes.intersects(DIGIT) {
        free_cells::replace_cell_numbers(&mut cells, symbol_classes)?;
    } else if !is_single_line {
        free_cells::check_single_free_symbol(&cells)?;
    }
    check_empty_board_is_unambiguous(document, symbol_classes)?;
    Ok(cells)
}

/// In a `document` with no rows, `---------` is the empty board, but only if it is the whole text.
fn validate_dashed_board(document: &Document) -> Result<CellSymbols, BoardError> {
    if document.dashed_boards.count == 1 && document.text.count_non_blank_lines() <= 1 {
        return Ok([[b'.'; 3]; 3]);
    }
    Err(diagnostics::diagnose_missing_rows(document.text))
}

/// Rejects a `board` on one line if a ruler could be the board too, as in `---------⏎X---O----`.
fn validate_single_line(document: &Document, board: &Row) -> Result<CellSymbols, BoardError> {
    let [a, b, c, d, e, f, g, h, i] = board.cells.symbols;
    match document.dashed_boards.first {
        Some(location) => Err(BoardError::AmbiguousRuler {
            line: location.physical_index(),
        }),
        None => Ok([[a, b, c], [d, e, f], [g, h, i]]),
    }
}

/// Rejects an annotation that could contain a row in the format of `first_row`, as in
/// `Play OXO⏎X..⏎.O.⏎...`, or that is between the rows.
fn check_annotations_are_not_rows(document: &Document, first_row: &Row) -> Result<(), BoardError> {
    if !first_row.cells.is_board()
        && let Some(location) = document
            .annotations
            .find_possible_row(first_row.cells.format.separator)
    {
        let line = location.physical_index();
        return Err(BoardError::TextBesideCells { line });
    }
    // Such a document has too few rows, so it would be rejected in any case.
    if let Some(error) = diagnostics::diagnose_ignored_row(document, first_row) {
        return Err(error);
    }
    match document.annotation_between_rows {
        Some(location) => Err(diagnostics::diagnose_annotation_between_rows(
            &document.rows,
            location,
        )),
        None => Ok(()),
    }
}

/// Rejects a board with no marks if it could be a decoration or a legend, and an annotation could
/// describe the intended board: `Row 2 is .X.⏎,,,,,,,,` or `123⏎456⏎789⏎X is on 1`.
fn check_empty_board_is_unambiguous(
    document: &Document,
    symbol_classes: ClassSet,
) -> Result<(), BoardError> {
    if symbol_classes.intersects(MARK) {
        return Ok(());
    }
    let annotations = &document.annotations;
    match (annotations.first_with_cell_sequence, annotations.first) {
        (Some(location), _) => Err(BoardError::TextBesideCells {
            line: location.physical_index(),
        }),
        (_, Some(location)) if symbol_classes.intersects(DIGIT) => Err(BoardError::KeyBesideText {
            line: location.physical_index(),
        }),
        _ => Ok(()),
    }
}
