//! Splits the text into logical lines, and drops comments.

use super::classes::*;
use super::scanner::Scanner;

/// A line without its terminator. It continues inside brackets, so `[XOX,⏎OOX,⏎X..]` is one.
#[derive(Clone, Copy)]
pub struct LogicalLine<'a> {
    pub text: Scanner<'a>,
    pub location: LineLocation,
    /// The classes of all the symbols in `text`.
    pub symbol_classes: ClassSet,
    /// The number of opening brackets minus the number of closing ones.
    bracket_depth: i32,
}

impl LogicalLine<'_> {
    /// Whether the text ended inside a bracket of this line.
    pub fn has_unclosed_bracket(self) -> bool {
        self.bracket_depth > 0
    }
}

/// Both indices count from 0. They fit in 16 bits, because the length of the text is limited.
#[derive(Clone, Copy, Default)]
#[repr(align(4))] // Copying it as one word saves flash.
pub struct LineLocation {
    pub logical_index: u16,
    /// Also counts comments, and line terminators inside brackets.
    physical_index: u16,
}

impl LineLocation {
    /// The `line` of a `BoardError`.
    pub fn physical_index(self) -> usize {
        self.physical_index.into()
    }
}

pub struct LogicalLines<'a> {
    rest: Scanner<'a>,
    location: LineLocation,
}

impl<'a> LogicalLines<'a> {
    pub fn new(text: Scanner<'a>) -> Self {
        let location = LineLocation::default();
        Self {
            rest: text,
            location,
        }
    }

    /// Returns the line of `text` at `location`.
    pub fn find_line(text: Scanner<'a>, location: LineLocation) -> Option<LogicalLine<'a>> {
        Self::new(text).nth(location.logical_index.into())
    }
}

impl<'a> Iterator for LogicalLines<'a> {
    type Item = LogicalLine<'a>;

    fn next(&mut self) -> Option<LogicalLine<'a>> {
        while starts_with_comment(self.rest) {
            self.rest.consume_while(!NEWLINE);
            self.rest.consume_symbol();
            self.location.physical_index += 1;
        }
        if self.rest.is_empty() {
            return None;
        }
        let (start, location) = (self.rest, self.location);
        let (mut symbol_classes, mut bracket_depth) = (ClassSet::EMPTY, 0_i32);
        let mut end = start;
        while let Some(symbol) = self.rest.consume_symbol() {
            match symbol {
                b'[' => bracket_depth += 1,
                b']' => bracket_depth -= 1,
                b'\n' if bracket_depth > 0 => self.location.physical_index += 1,
                b'\n' => break,
                _ => {}
            }
            symbol_classes = symbol_classes | ClassSet::from_symbol(symbol);
            end = self.rest;
        }
        self.location.logical_index += 1;
        self.location.physical_index += 1;
        Some(LogicalLine {
            text: start.slice_before(end),
            location,
            symbol_classes,
            bracket_depth,
        })
    }
}

fn starts_with_comment(mut text: Scanner) -> bool {
    text.consume_while(WHITESPACE);
    text.consume_if(HASH) || text.consume_prefix(b"//")
}
