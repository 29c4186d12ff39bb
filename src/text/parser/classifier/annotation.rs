//! An *annotation* is a line of words above or below the board, such as a title or a prompt. It is
//! ignored, unless it could contain a row.

use crate::text::parser::lexer::classes::*;
use crate::text::parser::lexer::{LogicalLine, Scanner};

/// Each class of [`SEPARATOR`].
pub const SEPARATORS: [ClassSet; 5] = [COMMA, SEMICOLON, TAB, PIPE, SLASH];

/// Where a line is, relative to the rows.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Above,
    Below,
}

/// The properties of an annotation that validation needs.
#[derive(Clone, Copy)]
pub struct Annotation {
    /// Whether it has a sequence of three cells, as `Play OXO` does.
    pub has_cell_sequence: bool,
    /// Whether it is a title that a spreadsheet has padded with empty fields, as in `Board,,`.
    pub is_padded_title: bool,
    /// The separators with which it could be a row.
    pub row_separators: ClassSet,
}

impl Annotation {
    pub fn new(line: LogicalLine, side: Side) -> Self {
        let has_cell_sequence = measure_longest_cell_sequence(line.text) >= 3;
        let mut row_separators = ClassSet::EMPTY;
        for &separator in &SEPARATORS {
            // Above the rows, `c1,c2,c3` is a header. Below them, `nil,nil,nil` could be a row.
            if line.symbol_classes.intersects(separator)
                && line.text.count_symbols(separator) > 1
                && (side == Side::Below
                    || has_cell_sequence
                    || has_empty_field(line.text, separator))
            {
                row_separators = row_separators | separator;
            }
        }
        Self {
            has_cell_sequence,
            is_padded_title: side == Side::Above && is_padded(line.text),
            row_separators,
        }
    }
}

/// Whether `line` is one physical line of words or numbers that cannot contain a board, such as
/// `O to move` or `2026-12-29`.
pub fn is_annotation(line: LogicalLine) -> bool {
    let LogicalLine {
        text,
        symbol_classes,
        ..
    } = line;
    let is_numeric = symbol_classes.intersects(DIGIT)
        && symbol_classes.is_subset(DIGIT | SPACE | COLON | DOT | SLASH | DASH);
    (is_numeric || text.contains_word())
        && !symbol_classes.intersects(NEWLINE)
        && measure_longest_cell_sequence(text) < 9
}

/// Returns the length of the longest sequence of cell symbols and separators in `text`, ignoring
/// spaces, brackets and quotes: 3 in `Play O X O`. A word and the dots after it do not count, as in
/// `Thinking...`. Nor do digits, or `B`, which starts a word here.
pub fn measure_longest_cell_sequence(text: Scanner) -> usize {
    enum State {
        InWord,
        InTrailingDots,
        Outside,
    }
    let mut text = strip_banner(text).unwrap_or(text);
    let (mut max_len, mut len, mut state) = (0, 0, State::Outside);
    loop {
        let mut lookahead = text;
        let symbol = match text.consume_symbol() {
            None => return max_len,
            Some(b'N') if lookahead.consume_null() => {
                text = lookahead;
                b'.'
            }
            Some(symbol) => symbol,
        };
        let is_letter = LETTER.contains(symbol);
        state = match state {
            State::InWord if is_letter => State::InWord,
            State::InWord | State::InTrailingDots if symbol == b'.' => State::InTrailingDots,
            _ if is_letter && !MARK.contains(symbol) => State::InWord,
            _ => State::Outside,
        };
        if matches!(state, State::Outside)
            && (MARK | DOT | UNDERSCORE | DASH | SEPARATOR).contains(symbol)
        {
            len += 1;
            max_len = max_len.max(len);
        } else if !(SPACE | BRACKET | QUOTE).contains(symbol) {
            len = 0;
        }
    }
}

/// Returns the words of `--- Game 1 ---`.
fn strip_banner(mut text: Scanner) -> Option<Scanner> {
    text.consume_while(SPACE);
    if text.consume_while(DASH) == 0 || !text.consume_if(SPACE) {
        return None;
    }
    let closing_dashes = text.find_suffix(|mut rest| {
        rest.consume_if(SPACE) && rest.consume_while(DASH) > 0 && rest.contains_only(SPACE)
    })?;
    Some(text.slice_before(closing_dashes))
}

/// Whether `title` has three or more fields, of which one is empty.
fn is_padded(mut title: Scanner) -> bool {
    let (mut field_count, mut has_empty_field) = (0, false);
    loop {
        has_empty_field |= title.consume_until(DELIMITER).contains_only(QUOTE | SPACE);
        field_count += 1;
        if title.consume_symbol().is_none() {
            return field_count > 2 && has_empty_field;
        }
    }
}

/// Whether `text` has a space and then an empty field, as in `Board: ,,`.
fn has_empty_field(text: Scanner, separator: ClassSet) -> bool {
    let starts_with_empty_field = |mut rest: Scanner| {
        if !(rest.consume_if(SPACE) && rest.consume_if(separator)) {
            return false;
        }
        rest.consume_while(SPACE);
        rest.consume_if(separator)
    };
    text.find_suffix(starts_with_empty_field).is_some()
}
