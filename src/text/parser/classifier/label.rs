//! A board after a *label*: `name = …`, `name: …` or `name[…]`.

use super::annotation::measure_longest_cell_sequence;
use crate::text::parser::grammar::{CellList, parse_arguments, parse_row_or_board};
use crate::text::parser::lexer::Scanner;
use crate::text::parser::lexer::classes::*;

/// Parses the cells after the label of `line`, up to a comment or NumPy's `dtype`, whichever is first.
pub fn parse_labelled_cells(line: Scanner) -> Option<CellList> {
    let without_comment = strip_comment(line);
    match strip_dtype(line) {
        Some(call) if call.len() < without_comment.len() => {
            let mut arguments = strip_label(call)?;
            arguments.consume_in(OPEN_BRACKET)?;
            parse_arguments(arguments).ok()
        }
        _ => parse_row_or_board(strip_label(without_comment)?),
    }
}

/// Returns the text after the label of `line`, which may be empty. Returns `None` if the label could
/// contain a row, or has a second `=`: in `a=1 b=…`, any property could be the board.
pub fn strip_label(line: Scanner) -> Option<Scanner> {
    let first_line = { line }.consume_until(NEWLINE);
    let mut rest = match first_line.split_at_last(EQUALS | COLON) {
        Some((_, after)) => after,
        None => first_line,
    };
    if rest.contains_any(OPEN_BRACKET) {
        rest.consume_while(!OPEN_BRACKET);
    }
    let label = first_line.slice_before(rest);
    let is_valid = measure_longest_cell_sequence(label) < 3 && label.count_symbols(EQUALS) < 2;
    is_valid.then(|| line.slice_after(label))
}

/// Removes a trailing `␣# O to move`. It must start with a letter, because in `X # .` the `#` could
/// be a cell.
pub fn strip_comment(line: Scanner) -> Scanner {
    let last_line = line.split_at_last(NEWLINE).map_or(line, |(_, after)| after);
    let starts_with_comment = |mut rest: Scanner| {
        if !(rest.consume_if(WHITESPACE) && rest.consume_if(HASH)) {
            return false;
        }
        rest.consume_while(SPACE);
        rest.consume_if(LETTER)
    };
    match last_line.find_suffix(starts_with_comment) {
        Some(comment) => line.slice_before(comment),
        None => line,
    }
}

/// Returns the text before the `, dtype='<U1')` at the end of `line`.
fn strip_dtype(line: Scanner) -> Option<Scanner> {
    let (call, suffix) = line.split_at_last(CLOSE_BRACKET)?;
    if !suffix.contains_only(WHITESPACE) {
        return None;
    }
    let (_, arguments) = call.split_at_last(BRACKET)?;
    let dtype = arguments.find_suffix(|rest| rest.starts_with(b", DTYPE="))?;
    Some(call.slice_before(dtype))
}
