//! Removes a heading, padding or extra blank rows. Three rows with a consistent format must remain.

use crate::board::BoardError;
use crate::text::parser::diagnostics::diagnose_row_count;
use crate::text::parser::document::{Document, Row};
use crate::text::parser::grammar::{EMPTY_FIELD, RowFormat};
use crate::text::parser::lexer::classes::*;
use crate::text::parser::lexer::{LogicalLine, LogicalLines, Scanner, Symbol};

/// Returns the three rows of `document` that are the board.
pub fn select_rows<'a>(document: &'a Document) -> Result<[&'a Row; 3], BoardError> {
    let buffer = &document.rows;
    if buffer.row_count() > buffer.as_slice().len() || buffer.contains_board() {
        return Err(diagnose_row_count(buffer));
    }
    let rows = strip_heading(buffer.as_slice())?;
    let board_rows = match rows {
        [first, _, _, ..] if first.cells.format.is_delimited() && rows.len() <= 5 => {
            check_consistent_format(rows.iter())?;
            strip_extra_rows(rows, document.has_padded_title)?
        }
        [top, middle, bottom] => [top, middle, bottom],
        _ => strip_padding(rows, document.text)?.ok_or_else(|| diagnose_row_count(buffer))?,
    };
    check_consistent_format(board_rows.iter().copied())?;
    check_first_column_is_not_margin(board_rows)?;
    check_first_row_is_not_heading(board_rows)?;
    check_blank_lines_are_not_rows(board_rows, document.text)?;
    Ok(board_rows)
}

/// Removes the first of four `rows` if it numbers the columns, or is the blank header of a Markdown
/// table, with a ruler below it.
fn strip_heading(rows: &[Row]) -> Result<&[Row], BoardError> {
    let [heading, body @ ..] = rows else {
        return Ok(rows);
    };
    let [top, middle, bottom] = body else {
        return Ok(rows);
    };
    let is_markdown_header = heading.is_blank()
        && heading.cells.format == RowFormat::BORDER
        && top.location.logical_index == heading.location.logical_index + 2
        && bottom.location.logical_index == heading.location.logical_index + 4;
    if !is_markdown_header && !heading.is_column_numbers() {
        return Ok(rows);
    }
    // In `123⏎X..⏎.O.⏎789`, either line of numbers could be a row.
    if body
        .iter()
        .any(|row| row.cells.symbol_classes.intersects(DIGIT))
    {
        let line = heading.location.physical_index();
        return Err(BoardError::AmbiguousHeading { line });
    }
    // `123⏎XOX⏎OXO⏎---` could be three rows above a ruler.
    if top.is_full() && middle.is_full() && bottom.is_dashed() {
        let line = bottom.location.physical_index();
        return Err(BoardError::AmbiguousRuler { line });
    }
    Ok(body)
}

/// Returns the three rows of a padded grid, or `None` if `rows` are not one.
///
/// A padded grid has two rulers, and lines such as `␣␣␣|␣␣␣|` around each row. That makes nine lines
/// with pipes, or seven if each ruler replaces the padding below a row.
fn strip_padding<'a>(rows: &'a [Row], text: Scanner) -> Result<Option<[&'a Row; 3]>, BoardError> {
    let (first, board_rows, last) = match rows {
        [first, top, _, middle, _, bottom, last]
        | [first, top, _, _, middle, _, _, bottom, last] => (first, [top, middle, bottom], last),
        _ => return Ok(None),
    };
    let is_grid_line = |line: &LogicalLine| {
        (first.location.logical_index..=last.location.logical_index)
            .contains(&line.location.logical_index)
            && !line.symbol_classes.is_subset(WHITESPACE)
    };
    let grid_lines = LogicalLines::new(text).filter(is_grid_line);
    if first.cells.format != RowFormat::PIPES || grid_lines.count() != rows.len() + 2 {
        return Ok(None);
    }
    for row in rows {
        let is_board_row = board_rows
            .iter()
            .any(|other| other.location.logical_index == row.location.logical_index);
        if !is_board_row && !row.is_padding() {
            let line = row.location.physical_index();
            return Err(BoardError::ExtraCells { line });
        }
    }
    Ok(Some(board_rows))
}

/// Removes up to two blank `rows` of delimited text, if the board does not depend on which. So
/// `X,,⏎,O,⏎,,⏎,,` is accepted, and `,,⏎X,,⏎,O,⏎,,` is rejected.
fn strip_extra_rows(rows: &[Row], has_padded_title: bool) -> Result<[&Row; 3], BoardError> {
    let leading_blank_count = rows.iter().take_while(|row| row.is_blank()).count();
    let trailing_blank_count = rows.iter().rev().take_while(|row| row.is_blank()).count();
    let non_blank_count = rows.iter().filter(|row| !row.is_blank()).count();
    // A spreadsheet saves the blank row under a title, but not a blank last row.
    if has_padded_title && leading_blank_count > 0 && matches!(non_blank_count, 1 | 2) {
        return Err(BoardError::AmbiguousMargin);
    }
    // The range of possible indices of the board's first row.
    let extra_count = rows.len().saturating_sub(3);
    let min_index = extra_count.saturating_sub(trailing_blank_count);
    let max_index = extra_count.min(leading_blank_count);
    if min_index < max_index && non_blank_count > 0 {
        return Err(BoardError::AmbiguousMargin);
    }
    match rows.get(min_index..) {
        Some([top, middle, bottom, ..]) if min_index <= max_index => Ok([top, middle, bottom]),
        _ => Err(BoardError::RowCount { rows: rows.len() }),
    }
}

/// Rejects a row whose format or field count differs from the first row's, as in `X,,⏎.O.⏎...`.
fn check_consistent_format<'a>(rows: impl Iterator<Item = &'a Row>) -> Result<(), BoardError> {
    let mut first = None;
    for (row, Row { cells, .. }) in rows.enumerate() {
        let first = *first.get_or_insert(cells);
        if cells.format != first.format || cells.cell_count != first.cell_count {
            return Err(BoardError::UnlikeRows { row });
        }
    }
    Ok(())
}

/// Rejects four columns if the first could be the extra one, as in `,X,,⏎,,O,⏎,,,`.
fn check_first_column_is_not_margin(rows: [&Row; 3]) -> Result<(), BoardError> {
    let could_have_margin =
        |row: &&Row| row.cells.cell_count == 4 && row.cells.symbols[0] == EMPTY_FIELD;
    if rows.iter().all(could_have_margin) {
        return Err(BoardError::AmbiguousMargin);
    }
    Ok(())
}

/// Without separators, `1 2 3` above two full rows could be a heading, and the third row could be blank.
fn check_first_row_is_not_heading([top, middle, bottom]: [&Row; 3]) -> Result<(), BoardError> {
    if top.cells.format.is_plain()
        && top.is_column_numbers()
        && middle.is_full()
        && bottom.is_full()
    {
        let line = top.location.physical_index();
        return Err(BoardError::AmbiguousHeading { line });
    }
    Ok(())
}

/// If `rows` have no separators and each is full or has no marks, `---` could be a ruler, and a blank
/// line could be a row of spaces. They must then be evenly spaced, unlike `XOX⏎OXO⏎⏎---`, and no
/// blank line of `text` may have the width of one.
fn check_blank_lines_are_not_rows(rows: [&Row; 3], text: Scanner) -> Result<(), BoardError> {
    let [top, middle, bottom] = rows;
    let could_be_ambiguous = top.cells.format.is_plain()
        && rows.iter().all(|row| row.is_full() || !row.has_marks())
        && rows.iter().any(|row| !row.has_marks());
    if !could_be_ambiguous {
        return Ok(());
    }
    let is_evenly_spaced = top.location.logical_index + bottom.location.logical_index
        == 2 * middle.location.logical_index;
    let has_blank_copy = |row: &&Row| {
        LogicalLines::find_line(text, row.location).is_some_and(|row| {
            LogicalLines::new(text).any(|line| is_blank_copy(line.text, row.text))
        })
    };
    if !is_evenly_spaced || rows.iter().any(has_blank_copy) {
        return Err(BoardError::AmbiguousMargin);
    }
    Ok(())
}

/// Whether `line` equals `row` with every symbol but a tab replaced by a space.
fn is_blank_copy(line: Scanner, row: Scanner) -> bool {
    let to_whitespace = |symbol: Symbol| if symbol == b'\t' { symbol } else { b' ' };
    row.symbols().map(to_whitespace).eq(line.symbols())
}
