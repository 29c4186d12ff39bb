//! A recursive-descent parser for this grammar:
//!
//! ```text
//! fields = field { separator field }     with one kind of separator
//! field  = { item }
//! item   = symbols | "null" | "None" | quoted | "[" fields "]"
//! ```

use super::cell_list::{CellList, EMPTY_FIELD};
use super::row_format::{Enclosure, RowFormat};
use super::syntax_error::{SizeMismatch, SyntaxError};
use crate::text::parser::lexer::classes::*;
use crate::text::parser::lexer::{Scanner, Symbol};

/// The maximum nesting depth of brackets, which bounds the stack.
const MAX_DEPTH: usize = 4;

/// More than nine elements are counted only for the error message, so counting can stop here.
const MAX_ELEMENT_COUNT: usize = 99;

/// Parses a line in which tabs are whitespace.
pub fn parse_fields(text: Scanner) -> Result<CellList, SyntaxError> {
    Parser::new(text, WHITESPACE | NEWLINE).parse_to_end(0)
}

/// Parses a line in which tabs are separators.
pub fn parse_tab_separated(text: Scanner) -> Result<CellList, SyntaxError> {
    Parser::new(text, SPACE | NEWLINE).parse_to_end(0)
}

/// Parses the text inside the brackets of a call, such as `array(…)`.
pub fn parse_arguments(text: Scanner) -> Result<CellList, SyntaxError> {
    Parser::new(text, WHITESPACE | NEWLINE).parse_to_end(1)
}

/// Parses the text inside a pair of quotes.
pub fn parse_string(text: Scanner) -> Result<CellList, SyntaxError> {
    let mut parser = Parser::new(text, ClassSet::EMPTY);
    parser.parse_string(text)?;
    Ok(parser.cells)
}

/// The items of a field, or the fields of a list. They must be all cells or all rows.
#[derive(Default)]
struct ElementGroup {
    element_count: usize,
    /// The cell count of the last element.
    element_len: u16,
}

struct Parser<'a> {
    rest: Scanner<'a>,
    /// The classes that are ignored between items.
    whitespace: ClassSet,
    cells: CellList,
    /// Parsing continues after a mismatch, because its diagnosis depends on the rest of the line.
    size_mismatch: Option<SizeMismatch>,
}

impl<'a> Parser<'a> {
    fn new(text: Scanner<'a>, whitespace: ClassSet) -> Self {
        Self {
            rest: text,
            whitespace,
            cells: CellList::default(),
            size_mismatch: None,
        }
    }

    fn parse_to_end(mut self, depth: usize) -> Result<CellList, SyntaxError<'a>> {
        self.cells.format = self.parse_fields(depth)?;
        if !self.rest.is_empty() {
            return Err(SyntaxError::Unmatched);
        }
        match self.size_mismatch {
            Some(mismatch) => Err(SyntaxError::SizeMismatch(mismatch)),
            None => Ok(self.cells),
        }
    }

    /// Parses up to a closing bracket or the end: `X,O,` or `XOX/OOX/X..`.
    fn parse_fields(&mut self, depth: usize) -> Result<RowFormat, SyntaxError<'a>> {
        let mut format = RowFormat::default();
        let mut fields = ElementGroup::default();
        let mut first_separator = None;
        loop {
            let cell_index = self.cells.cell_count;
            self.parse_field(depth, &mut format)?;
            let next_separator = self.rest.consume_in(SEPARATOR);
            if self.cells.cell_count == cell_index {
                let allows_empty_field = depth == 0 && fields.element_len < 3;
                match (first_separator, next_separator) {
                    // `X,,O` has an empty field, and `[ ]` is one.
                    _ if allows_empty_field => self.cells.push(EMPTY_FIELD),
                    (None, None) => self.cells.push(EMPTY_FIELD),
                    // A list, or a line of rows, may have a trailing separator: `[X,O,X,]`.
                    (Some(_), None) => break,
                    (_, Some(_)) if depth > 0 => return Err(SyntaxError::EmptyField),
                    (_, Some(_)) => return Err(SyntaxError::InvalidSize),
                }
            }
            self.add_element(&mut fields, cell_index)?;
            let Some(separator) = next_separator else {
                break;
            };
            if *first_separator.get_or_insert(separator) != separator {
                return Err(SyntaxError::MixedSeparators);
            }
        }
        if let (Some(separator), 1) = (first_separator, fields.element_len) {
            format.separator = ClassSet::from_symbol(separator);
        }
        Ok(format)
    }

    /// Parses up to a separator, a closing bracket or the end: `XOX`, `X O X` or `[X][O][X]`.
    fn parse_field(&mut self, depth: usize, format: &mut RowFormat) -> Result<(), SyntaxError<'a>> {
        let mut items = ElementGroup::default();
        loop {
            let (item_start, cell_index) = (self.rest, self.cells.cell_count);
            match self.rest.consume_symbol() {
                Some(symbol) if self.whitespace.contains(symbol) => continue,
                Some(symbol) if CELL_SYMBOL.contains(symbol) => self.parse_symbols(symbol),
                Some(b'"') => self.parse_quoted()?,
                Some(b'[') => {
                    format.enclosure = Enclosure::Brackets;
                    self.parse_list(depth)?;
                }
                symbol => {
                    self.rest = item_start;
                    if symbol.is_none_or(|symbol| (SEPARATOR | CLOSE_BRACKET).contains(symbol)) {
                        return Ok(());
                    }
                    self.parse_null()?;
                }
            }
            self.add_element(&mut items, cell_index)?;
            if items.element_count > 1 {
                format.separator = SPACE;
            }
        }
    }

    /// Parses `[X,O,X]` after its opening bracket.
    fn parse_list(&mut self, depth: usize) -> Result<(), SyntaxError<'a>> {
        if depth == MAX_DEPTH {
            return Err(SyntaxError::TooDeep);
        }
        self.parse_fields(depth + 1)?;
        self.rest.consume_symbol().ok_or(SyntaxError::Unmatched)?;
        Ok(())
    }

    /// Parses `XOX` after its `first_symbol`.
    fn parse_symbols(&mut self, first_symbol: Symbol) {
        self.cells.push(first_symbol);
        while let Some(symbol) = self.rest.consume_in(CELL_SYMBOL.difference(SPACE)) {
            self.cells.push(symbol);
        }
    }

    fn parse_null(&mut self) -> Result<(), SyntaxError<'a>> {
        if !self.rest.consume_null() {
            return Err(SyntaxError::Unexpected(self.rest));
        }
        self.cells.push(b'.');
        Ok(())
    }

    /// Parses `"XO␣"` after its opening quote.
    fn parse_quoted(&mut self) -> Result<(), SyntaxError<'a>> {
        let string = self.rest.consume_until(QUOTE | NEWLINE);
        self.rest.consume_in(QUOTE).ok_or(SyntaxError::Unmatched)?;
        self.parse_string(string)
    }

    /// In `string`, a space is a cell, and an empty string is one cell. A whole board may have
    /// slashes, which JSON can escape: `XOX\/OOX\/X..`.
    fn parse_string(&mut self, mut string: Scanner<'a>) -> Result<(), SyntaxError<'a>> {
        let (mut cell_count, mut slash_count, mut first_slash) = (0, 0, None);
        loop {
            let symbol_start = string;
            match string.consume_symbol() {
                None => break,
                Some(symbol) if CELL_SYMBOL.contains(symbol) => {
                    self.cells.push(symbol);
                    cell_count += 1;
                }
                Some(symbol) => {
                    let is_slash = symbol == b'/' || symbol == b'\\' && string.consume_if(SLASH);
                    slash_count += 1;
                    if !is_slash || cell_count != 3 * slash_count {
                        return Err(SyntaxError::Unexpected(symbol_start));
                    }
                    first_slash.get_or_insert(symbol_start);
                }
            }
        }
        if cell_count == 0 {
            self.cells.push(EMPTY_FIELD);
        }
        match first_slash {
            Some(slash) if (slash_count, cell_count) != (2, 9) => {
                Err(SyntaxError::Unexpected(slash))
            }
            _ => Ok(()),
        }
    }

    /// Adds the cells from `cell_index` on to `group`, as one element. The size of a group's only
    /// element is left to the caller to check.
    fn add_element(
        &mut self,
        group: &mut ElementGroup,
        cell_index: u16,
    ) -> Result<(), SyntaxError<'a>> {
        let element_len = self.cells.cell_count - cell_index;
        if group.element_count > 0 {
            if element_len != group.element_len || !matches!(element_len, 1 | 3) {
                self.size_mismatch.get_or_insert(SizeMismatch {
                    element_index: group.element_count as u8,
                    max_element_count: 0,
                    cell_index,
                    first_len: group.element_len,
                    second_len: element_len,
                });
            }
            self.cells.element_len = element_len as u8;
        }
        group.element_count += 1;
        group.element_len = element_len;
        if let Some(mismatch) = &mut self.size_mismatch {
            mismatch.max_element_count = mismatch.max_element_count.max(group.element_count as u8);
        }
        if group.element_count > MAX_ELEMENT_COUNT {
            return Err(self
                .size_mismatch
                .map_or(SyntaxError::InvalidSize, SyntaxError::SizeMismatch));
        }
        Ok(())
    }
}
