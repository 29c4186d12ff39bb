//! Builds a board from *values*: the command's arguments, or the selected fields of a record.
//! One value is the whole board, three are its rows, and nine are its cells.

use tictactoe_tree::{Board, BoardError};

use crate::input_error::InputError;
use crate::notation::{MAX_TEXT_LEN, parse_cell_symbol};

/// What one of several values contains.
#[derive(Clone, Copy, PartialEq)]
enum ValueKind {
    /// One cell, with its symbol: a mark, a digit, or `.` if it is free.
    Cell(char),
    /// Three cell symbols, as [`Board::from_rows`] accepts them.
    StrictRow,
    /// A row in another notation, such as `X,O,`.
    LenientRow,
    /// Nine cells, whether or not they are reachable.
    Board,
    /// A line terminator or an unclosed bracket, with which the value would not be exactly one line
    /// of the joined rows.
    Multiline,
    /// An escape character at this column.
    Escape(usize),
    /// Anything else. It can still be a row in context, as `1 X O X` is among other coordinates.
    Other,
}

pub fn parse_values(values: &[&str]) -> Result<Board, InputError> {
    if let [text] = values {
        return Ok(text.parse()?);
    }
    if values.iter().map(|value| value.len()).sum::<usize>() > MAX_TEXT_LEN {
        return Err(BoardError::TooLong.into());
    }
    let expects_rows = values.len() == 3;
    let kinds: Vec<_> = values
        .iter()
        .map(|value| classify_value(value, expects_rows))
        .collect();
    for (line, &kind) in kinds.iter().enumerate() {
        if let ValueKind::Escape(column) = kind {
            return Err(BoardError::Escape { line, column }.into());
        }
    }
    if kinds
        .iter()
        .filter(|&&kind| kind == ValueKind::Board)
        .count()
        > 1
    {
        return Err(BoardError::SeveralBoards.into());
    }
    match values.len() {
        3 => parse_rows(values, &kinds),
        9 => parse_cells(values, &kinds),
        cells if kinds.iter().all(|kind| matches!(kind, ValueKind::Cell(_))) => {
            Err(BoardError::CellCount { cells }.into())
        }
        rows => Err(BoardError::RowCount { rows }.into()),
    }
}

/// `expects_rows` decides a value such as `␣X␣`, which is both a row and a padded cell.
fn classify_value(value: &str, expects_rows: bool) -> ValueKind {
    let is_cell_symbol = |character| parse_cell_symbol(character).is_some();
    if expects_rows && value.len() == 3 && value.chars().all(is_cell_symbol) {
        return ValueKind::StrictRow;
    }
    if !expects_rows && let Some(symbol) = parse_cell(value) {
        return ValueKind::Cell(symbol);
    }
    match value.parse() {
        result if has_nine_cells(result) => ValueKind::Board,
        Err(BoardError::Escape { column, .. }) => ValueKind::Escape(column),
        _ if has_unclosed_bracket(value) || value.contains(['\n', '\r']) => ValueKind::Multiline,
        Err(BoardError::RowCount { rows: 1 }) => ValueKind::LenientRow,
        _ => ValueKind::Other,
    }
}

fn has_unclosed_bracket(value: &str) -> bool {
    value.matches(['[', '(', '{']).count() > value.matches([']', ')', '}']).count()
}

/// Returns the symbol for [`ValueKind::Cell`] if `value` is one cell, which may be padded, and in
/// quotes or brackets.
pub fn parse_cell(value: &str) -> Option<char> {
    let value = value.trim();
    if value.eq_ignore_ascii_case("null") || value.eq_ignore_ascii_case("none") {
        return Some('.');
    }
    let content = match value.as_bytes() {
        [b'"', .., b'"']
        | [b'\'', .., b'\'']
        | [b'`', .., b'`']
        | [b'[', .., b']']
        | [b'(', .., b')']
        | [b'{', .., b'}'] => value[1..value.len() - 1].trim(),
        _ => value,
    };
    let mut characters = content.chars();
    match (characters.next(), characters.next()) {
        (None | Some('·'), None) => Some('.'),
        (Some(digit @ '0'..='9'), None) => Some(digit),
        (Some(symbol), None) => parse_cell_symbol(symbol).map(|mark| mark.map_or('.', |_| symbol)),
        (_, Some(_)) => None,
    }
}

fn parse_rows(values: &[&str], kinds: &[ValueKind]) -> Result<Board, InputError> {
    use ValueKind::{LenientRow, Other, StrictRow};
    if kinds == [StrictRow; 3] {
        return Ok(Board::from_rows(values)?);
    }
    let result = values.join("\n").parse();
    // Three lines without a whole board among them can form a board only as its three rows.
    let is_one_line = |kind: &ValueKind| matches!(kind, StrictRow | LenientRow | Other);
    if has_nine_cells(result) && kinds.iter().all(is_one_line) {
        return Ok(result?);
    }
    // The library may have ignored a value as an annotation, so its error alone could be misleading.
    match kinds
        .iter()
        .position(|kind| !matches!(kind, StrictRow | LenientRow))
    {
        Some(index) => Err(InputError::NotARow {
            value: values[index].to_owned(),
            detail: result.err().filter(needs_error_detail),
        }),
        None => Ok(result?),
    }
}

fn parse_cells(values: &[&str], kinds: &[ValueKind]) -> Result<Board, InputError> {
    let mut symbols = String::with_capacity(9);
    for (index, (&value, &kind)) in values.iter().zip(kinds).enumerate() {
        let ValueKind::Cell(symbol) = kind else {
            // A non-ASCII character can look like a mark.
            let (row, column) = (index / 3, index % 3);
            let non_ascii = value.chars().find(|character| !character.is_ascii());
            return Err(InputError::NotACell {
                value: value.to_owned(),
                detail: non_ascii.map(|found| BoardError::Character { row, column, found }),
            });
        };
        symbols.push(symbol);
    }
    Ok(symbols.parse()?)
}

/// Whether `result` is a board, or an error about reachability only.
fn has_nine_cells(result: Result<Board, BoardError>) -> bool {
    use BoardError::{MarkCounts, MoveAfterWin, TwoWinners};
    matches!(
        result,
        Ok(_) | Err(MarkCounts { .. } | TwoWinners | MoveAfterWin { .. })
    )
}

/// Whether the cause of `error` may not be visible in the value itself.
fn needs_error_detail(error: &BoardError) -> bool {
    use BoardError::{AmbiguousHeading, AmbiguousSpaces, Character, StrayCharacter};
    matches!(
        error,
        Character { .. } | StrayCharacter { .. } | AmbiguousSpaces | AmbiguousHeading { .. }
    )
}
