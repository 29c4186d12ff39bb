//! Selects the notation of a line: tab-separated, with a border, with a coordinate, or plain fields.

use super::cell_list::CellList;
use super::fields::{parse_fields, parse_tab_separated};
use super::row_format::{Enclosure, RowFormat};
use super::syntax_error::SyntaxError;
use crate::text::parser::lexer::classes::*;
use crate::text::parser::lexer::{Scanner, Symbol};

/// Spaces on both sides of a tab belong to the separator, not to a field.
const PADDED_TAB: &[Symbol] = b" \t ";

pub fn parse_row_or_board(text: Scanner) -> Option<CellList> {
    match parse_cells(text) {
        Ok(cells) if cells.is_row_or_board() => Some(cells),
        _ => None,
    }
}

/// Parses a line with any number of cells.
pub fn parse_cells(text: Scanner) -> Result<CellList, SyntaxError> {
    if is_tab_separated(text) {
        return parse_tab_separated(text);
    }
    if let Some(content) = strip_border(text) {
        let format = RowFormat::BORDER;
        return parse_fields(content).map(|cells| CellList { format, ..cells });
    }
    match parse_fields(text) {
        Err(error @ SyntaxError::MixedSeparators) => parse_comma_rows(text).ok_or(error),
        result => result,
    }
}

/// Tabs are separators if no field can contain more than one cell, as in `X→→O`. In `→X O X` and
/// `XOX→OOX→X..` they are whitespace.
fn is_tab_separated(mut text: Scanner) -> bool {
    let mut has_tab = false;
    while consume_single_cell_field(&mut text) {
        if text.is_empty() {
            return has_tab;
        }
        if !text.consume_prefix(PADDED_TAB) {
            text.consume_symbol();
        }
        has_tab = true;
    }
    false
}

/// Consumes `text` up to the next tab. Returns whether that was at most one symbol, alone, in quotes
/// or with one space: `X`, `"X"` or `␣X`.
fn consume_single_cell_field(text: &mut Scanner) -> bool {
    let (mut field, mut len) = ([0; 3], 0);
    while !text.starts_with(PADDED_TAB) {
        let Some(symbol) = text.consume_in(!TAB) else {
            break;
        };
        let Some(slot) = field.get_mut(len) else {
            return false;
        };
        *slot = symbol;
        len += 1;
    }
    match field.get(..len) {
        Some([] | [b'"', b'"'] | [b'"', _, b'"']) => true,
        Some(&[symbol] | &[b' ', symbol] | &[symbol, b' ']) => !SEPARATOR.contains(symbol),
        _ => false,
    }
}

/// Returns the content of `| X | O | X |` or `|XOX|`. The pipes of `␣␣| X |␣␣` and `|X|O|` are not
/// a border, but the separators of a row whose first cell is free.
pub fn strip_border(text: Scanner) -> Option<Scanner> {
    strip_outer_pipes(text)
        .filter(|&content| content.count_symbols(PIPE) != 1 && !is_centred_cell(content))
}

/// Returns the text between the outer pipes, if `text` starts and ends with one.
fn strip_outer_pipes(mut text: Scanner) -> Option<Scanner> {
    text.consume_while(WHITESPACE);
    text.consume_in(PIPE)?;
    let (content, suffix) = text.split_at_last(PIPE)?;
    (suffix.contains_only(WHITESPACE) && !content.contains_any(NEWLINE)).then_some(content)
}

/// Whether `text` is only spaces, or one symbol with equal padding on both sides: `␣X␣`.
fn is_centred_cell(mut text: Scanner) -> bool {
    let left_padding = text.consume_while(SPACE);
    text.consume_symbol().is_none() || text.consume_while(SPACE) == left_padding && text.is_empty()
}

/// Parses the only notation with two kinds of separator: `X,O,X/O,O,X/X,,`, or the same with semicolons.
fn parse_comma_rows(mut text: Scanner) -> Option<CellList> {
    let row_separator = if text.contains_any(SEMICOLON) {
        SEMICOLON
    } else {
        SLASH
    };
    let mut board = CellList {
        element_len: 3,
        ..CellList::default()
    };
    loop {
        let row = parse_fields(text.consume_until(row_separator)).ok()?;
        if row.cell_count != 3 || row.format != RowFormat::COMMAS {
            return None;
        }
        row.first_row()
            .iter()
            .for_each(|&symbol| board.push(symbol));
        if text.consume_symbol().is_none() {
            return Some(board);
        }
    }
}

/// Returns the coordinate and the row of `1 X O X`, `a,X,O,X` or `| 1 | X | O | X |`. The row must
/// have no numbered cells.
pub fn parse_coordinate_row(mut text: Scanner) -> Option<(Symbol, CellList)> {
    text.consume_while(WHITESPACE);
    if text.consume_if(PIPE) {
        text.consume_while(SPACE);
    }
    let coordinate = text
        .consume_symbol()
        .filter(|symbol| matches!(symbol, b'0'..=b'3' | b'A'..=b'C'))?;
    let has_space = text.consume_if(SPACE);
    let has_border = text.peek() == Some(b'|') && strip_outer_pipes(text).is_some();
    let is_separated = has_border || text.consume_if(DELIMITER | COLON | PIPE) || has_space;
    if !is_separated || text.contains_any(NEWLINE) {
        return None;
    }
    let mut cells = parse_row_or_board(text)
        .filter(|cells| cells.cell_count == 3 && !cells.symbol_classes.intersects(DIGIT))?;
    cells.format.enclosure = match cells.format.enclosure {
        Enclosure::Brackets => Enclosure::CoordinateAndBrackets,
        Enclosure::Border => Enclosure::CoordinateAndBorder,
        _ => Enclosure::Coordinate,
    };
    Some((coordinate, cells))
}
