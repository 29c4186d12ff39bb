//! Diagnoses one invalid line.

use super::size::{diagnose_board_size, diagnose_row_size};
use crate::board::BoardError;
use crate::text::parser::classifier::annotation::measure_longest_cell_sequence;
use crate::text::parser::classifier::property::{self, PropertyValue};
use crate::text::parser::classifier::{is_embeddable_board, label};
use crate::text::parser::grammar::{SizeMismatch, SyntaxError, parse_cells};
use crate::text::parser::lexer::classes::*;
use crate::text::parser::lexer::{LogicalLine, Scanner, Token};

/// What an invalid line should contain, as inferred from the other lines.
#[derive(Clone, Copy)]
pub enum ExpectedContent {
    /// No other line has cells.
    Board,
    /// The row with this index. At most three lines have cells.
    Row(usize),
    Unknown,
}

/// Returns the error for `invalid_line`, which is a line of `text`.
pub fn diagnose_line(
    text: Scanner,
    invalid_line: LogicalLine,
    expected: ExpectedContent,
) -> BoardError {
    let line = invalid_line.location.physical_index();
    if invalid_line.has_unclosed_bracket() {
        return BoardError::Unmatched { line };
    }
    if matches!(expected, ExpectedContent::Board) && has_misnamed_property(invalid_line) {
        return BoardError::PropertyName { line };
    }
    let candidate = match expected {
        ExpectedContent::Board | ExpectedContent::Unknown => {
            find_board_candidate(invalid_line.text)
        }
        ExpectedContent::Row(_) => invalid_line.text,
    };
    let has_words = candidate.contains_word();
    if let Some(suffix) = find_unexpected_symbol(candidate, has_words) {
        return report_stray_character(text, suffix);
    }
    if has_words {
        return BoardError::TextBesideCells { line };
    }
    if let Some(suffix) = find_numeric_mark(candidate) {
        return report_stray_character(text, suffix);
    }
    let error = match parse_cells(candidate) {
        Err(SyntaxError::Unexpected(suffix)) => Some(report_stray_character(text, suffix)),
        Err(SyntaxError::Unmatched) => {
            is_unbalanced(invalid_line.text).then_some(BoardError::Unmatched { line })
        }
        Err(SyntaxError::SizeMismatch(SizeMismatch {
            first_len: 9,
            second_len: 9,
            ..
        })) => Some(BoardError::SeveralBoards),
        Err(SyntaxError::TooDeep) => Some(BoardError::TooDeep { line }),
        Err(SyntaxError::MixedSeparators) => Some(BoardError::MixedSeparators { line }),
        Err(SyntaxError::EmptyField) => Some(BoardError::EmptyField { line }),
        // The cells are valid, so the cause is their label.
        Ok(cells) if cells.is_row_or_board() => Some(BoardError::TextBesideCells { line }),
        result => match expected {
            ExpectedContent::Board => diagnose_board_size(candidate, result),
            ExpectedContent::Row(row) => diagnose_row_size(candidate, result, row),
            ExpectedContent::Unknown => None,
        },
    };
    error.unwrap_or(BoardError::NotARow { line })
}

/// Whether `text` has a sequence of three cells, or nine letters or digits that are cell symbols
/// outside words, as in `x b b b o b b b b open`.
pub fn could_contain_cells(text: Scanner) -> bool {
    let (mut rest, mut symbol_count) = (text, 0);
    while symbol_count < 9 && !rest.is_empty() {
        rest.consume_while(!(LETTER | DIGIT));
        let token_start = rest;
        if rest.consume_token() == Token::Other {
            symbol_count += token_start
                .slice_before(rest)
                .count_symbols(MARK | FREE_LETTER | DIGIT);
        }
    }
    symbol_count >= 9 || measure_longest_cell_sequence(text) >= 3
}

/// Whether a property of `line` contains a board, and no property is named `board`.
fn has_misnamed_property(line: LogicalLine) -> bool {
    if !line.symbol_classes.intersects(EQUALS | COLON) {
        return false;
    }
    let mut rest = line.text;
    loop {
        rest.consume_while(!(EQUALS | COLON));
        if rest.consume_while(EQUALS | COLON | SPACE) == 0 {
            return false;
        }
        if let Some(Ok(cells)) = property::consume_value(&mut rest).map(PropertyValue::parse_cells)
            && is_embeddable_board(&cells)
        {
            return property::find_board_name(line.text).is_none();
        }
    }
}

/// Returns the part of `line` that should be a board: the value of the property `board`, or else the
/// text after a label.
fn find_board_candidate(line: Scanner) -> Scanner {
    // In `Board: XOX OOX X.`, the value is only the first row.
    if let Some(PropertyValue::List(value) | PropertyValue::String(value)) =
        property::find_board_value(line)
        && value.len() > 3
    {
        return value;
    }
    let line = label::strip_comment(line);
    // In `X:O:X`, the colons do not end a label.
    label::strip_label(line)
        .filter(|&rest| could_contain_cells(rest))
        .unwrap_or(line)
}

/// Returns `text` from its first symbol outside a word that no notation has: the `?` of `X | ? | O`.
/// If it `has_words`, single letters, `=` and `:` are expected too.
fn find_unexpected_symbol(mut text: Scanner, has_words: bool) -> Option<Scanner> {
    loop {
        let (token_start, symbol) = (text, text.peek()?);
        let is_prose = has_words && (LETTER | EQUALS | COLON).contains(symbol);
        let is_expected = (CELL_SYMBOL | LAYOUT).contains(symbol) || is_prose;
        if text.consume_token() == Token::Other && !is_expected {
            return Some(token_start);
        }
    }
}

/// Returns `text` from its first digit, if it has no marks: `1,0,-1`.
fn find_numeric_mark(mut text: Scanner) -> Option<Scanner> {
    let is_numeric = text.contains_any(DIGIT) && !text.contains_any(MARK);
    text.consume_while(!DIGIT);
    is_numeric.then_some(text)
}

/// Whether a bracket or a quote of `line` is certainly unmatched. A syntax error does not prove that,
/// because the matching one may be in a label that was removed.
fn is_unbalanced(line: Scanner) -> bool {
    line.count_symbols(OPEN_BRACKET) != line.count_symbols(CLOSE_BRACKET)
        || !line.count_symbols(QUOTE).is_multiple_of(2)
}

/// Returns the error for the first character of `slice`, which is part of `text`.
#[cold]
fn report_stray_character(text: Scanner, mut slice: Scanner) -> BoardError {
    let (line, column) = text.locate_slice(slice);
    // `slice` is never empty, so the default is unreachable.
    let found = slice.consume_char().unwrap_or_default();
    BoardError::StrayCharacter {
        line,
        column,
        found,
    }
}
