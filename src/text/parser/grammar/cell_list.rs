//! The result of parsing one line.

use super::row_format::{Enclosure, RowFormat};
use crate::text::parser::lexer::Symbol;
use crate::text::parser::lexer::classes::*;

/// The cell symbol of an empty field.
pub const EMPTY_FIELD: Symbol = b' ';

/// The cells of a line, and their format.
#[derive(Clone, Copy, Default)]
pub struct CellList {
    /// The symbols of the first nine cells.
    pub symbols: [Symbol; 9],
    /// The classes of the symbols of all cells.
    pub symbol_classes: ClassSet,
    pub cell_count: u16,
    /// The number of cells in each element: 1 in `X,O,X`, and 3 in `[XOX,OOX]`.
    pub element_len: u8,
    pub format: RowFormat,
}

impl CellList {
    #[cfg_attr(target_os = "none", inline(never))] // Saves flash.
    pub fn push(&mut self, symbol: Symbol) {
        if let Some(slot) = self.symbols.get_mut(usize::from(self.cell_count)) {
            *slot = symbol;
        }
        self.symbol_classes = self.symbol_classes | ClassSet::from_symbol(symbol);
        self.cell_count += 1;
    }

    pub fn is_board(&self) -> bool {
        self.cell_count == 9
    }

    pub fn is_row_or_board(&self) -> bool {
        match self.cell_count {
            3 => true,
            // A row with separators may have an extra, empty field: `X,O,X,`.
            4 => self.symbols[3] == EMPTY_FIELD && self.format.is_separated_by(DELIMITER | PIPE),
            // A border encloses one row, so `|XOX|OOX|X..|` is not a board.
            9 => self.format.enclosure != Enclosure::Border,
            _ => false,
        }
    }

    /// The symbols of the first three cells.
    pub fn first_row(&self) -> [Symbol; 3] {
        let [left, centre, right, ..] = self.symbols;
        [left, centre, right]
    }
}
