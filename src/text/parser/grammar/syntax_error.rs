//! The errors of the grammar. The diagnostics stage converts them to a `BoardError`.

use crate::text::parser::lexer::Scanner;

#[derive(Clone, Copy)]
pub enum SyntaxError<'a> {
    /// The first symbol of this text is unexpected.
    Unexpected(Scanner<'a>),
    /// A bracket or a quote is unmatched.
    Unmatched,
    TooDeep,
    MixedSeparators,
    /// `[X,,O]`
    EmptyField,
    SizeMismatch(SizeMismatch),
    /// A row is empty, as in `XOX,,X..`, or a group has too many elements to count.
    InvalidSize,
}

/// The first two adjacent elements that are not both cells or both rows, such as `XOX` and `OO` in
/// `XOX,OO,X..`.
#[derive(Clone, Copy)]
pub struct SizeMismatch {
    /// The index of the second element in its group.
    pub element_index: u8,
    /// The maximum element count of any group, from the mismatch on.
    pub max_element_count: u8,
    /// The index in the line of the second element's first cell.
    pub cell_index: u16,
    /// The cell count of the first element.
    pub first_len: u16,
    /// The cell count of the second element.
    pub second_len: u16,
}
