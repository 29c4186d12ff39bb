//! The separator and the enclosure of a row.

use crate::text::parser::lexer::classes::*;

/// The rows of a board must have the same format.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct RowFormat {
    /// The class between single cells, outside any brackets: none, spaces or one separator.
    pub separator: ClassSet,
    pub enclosure: Enclosure,
}

#[derive(Clone, Copy, Default, PartialEq)]
#[repr(u32)] // Copying a `CellList` in whole words saves flash.
pub enum Enclosure {
    #[default]
    None,
    /// `[X,O,X]` or `[X][O][X]`
    Brackets,
    /// `|X|O|X|` or `|XOX|`
    Border,
    /// `1 X O X`
    Coordinate,
    /// `1 [X,O,X]`
    CoordinateAndBrackets,
    /// `1 |X|O|X|`
    CoordinateAndBorder,
}

impl RowFormat {
    /// `X,O,X`
    pub const COMMAS: Self = Self::new(COMMA, Enclosure::None);
    /// `X→O→X`
    pub const TABS: Self = Self::new(TAB, Enclosure::None);
    /// `X|O|X`
    pub const PIPES: Self = Self::new(PIPE, Enclosure::None);
    /// Any row between two pipes: `|X|O|X|` or `|XOX|`.
    pub const BORDER: Self = Self::new(PIPE, Enclosure::Border);

    const fn new(separator: ClassSet, enclosure: Enclosure) -> Self {
        Self {
            separator,
            enclosure,
        }
    }

    /// Whether the row has one of `separators`, and no enclosure.
    pub fn is_separated_by(self, separators: ClassSet) -> bool {
        self.enclosure == Enclosure::None && self.separator.intersects(separators)
    }

    /// Whether the row is delimited text, as a spreadsheet saves it.
    pub fn is_delimited(self) -> bool {
        self.is_separated_by(DELIMITER)
    }

    /// Whether the row has no separator but spaces, and no enclosure: `XOX` or `X O X`.
    pub fn is_plain(self) -> bool {
        self.enclosure == Enclosure::None && self.separator.is_subset(SPACE)
    }
}
