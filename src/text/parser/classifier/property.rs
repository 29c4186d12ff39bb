//! A board in the *property* named `board`, among other properties of a log line or a JSON object.

use crate::text::parser::grammar::{CellList, SyntaxError, parse_fields, parse_string};
use crate::text::parser::lexer::Scanner;
use crate::text::parser::lexer::classes::*;

#[derive(Clone, Copy)]
pub enum PropertyValue<'a> {
    /// The list in `board=[XOX,OOX,X..] n=7`, with its brackets.
    List(Scanner<'a>),
    /// The string in `"board": "XOX/OOX/X.."` without its quotes, or the token in `board=XOXOOXX.. n=7`.
    String(Scanner<'a>),
}

impl<'a> PropertyValue<'a> {
    pub fn parse_cells(self) -> Result<CellList, SyntaxError<'a>> {
        match self {
            Self::List(list) => parse_fields(list),
            Self::String(string) => parse_string(string),
        }
    }

    /// Whether the value has at least nine digits, or is a list of at least nine fields.
    pub fn has_nine_elements(self) -> bool {
        match self {
            Self::List(list) if list.count_symbols(COMMA) >= 8 => true,
            Self::List(text) | Self::String(text) => text.count_symbols(DIGIT) >= 9,
        }
    }
}

/// Returns the value of the property `board`, if `line` has exactly one.
pub fn find_board_value(line: Scanner) -> Option<PropertyValue> {
    let mut rest = find_board_name(line)?;
    if find_board_name(rest).is_some() {
        return None;
    }
    consume_value(&mut rest)
}

/// Returns the text after the first `board=`, `board:` or `"board":`. `old_board=` does not match.
pub fn find_board_name(mut line: Scanner) -> Option<Scanner> {
    loop {
        let mut rest = line;
        if rest.consume_prefix(b"BOARD") {
            rest.consume_if(QUOTE);
            rest.consume_if(SPACE);
            if rest.consume_if(EQUALS | COLON) {
                rest.consume_while(SPACE);
                return Some(rest);
            }
        }
        // Advances to the next word boundary.
        while matches!(line.consume_symbol()?, b'A'..=b'Z' | b'0'..=b'9' | b'_') {}
    }
}

/// Consumes the value at the start of `text`. Returns `None` if its bracket or quote is not closed.
pub fn consume_value<'a>(text: &mut Scanner<'a>) -> Option<PropertyValue<'a>> {
    if text.peek() == Some(b'[') {
        return consume_list(text).map(PropertyValue::List);
    }
    if text.consume_if(QUOTE) {
        let string = text.consume_until(QUOTE);
        return text
            .consume_symbol()
            .and(Some(PropertyValue::String(string)));
    }
    Some(PropertyValue::String(
        text.consume_until(WHITESPACE | NEWLINE | QUOTE),
    ))
}

/// Consumes and returns `text` up to the bracket that matches its first.
fn consume_list<'a>(text: &mut Scanner<'a>) -> Option<Scanner<'a>> {
    let (start, mut depth) = (*text, 0);
    loop {
        match text.consume_symbol()? {
            b'[' => depth += 1,
            b']' if depth == 1 => return Some(start.slice_before(*text)),
            b']' => depth -= 1,
            _ => {}
        }
    }
}
