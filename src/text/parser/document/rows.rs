//! The lines of a text that contain cells.

use crate::text::parser::grammar::{CellList, RowFormat};
use crate::text::parser::lexer::LineLocation;
use crate::text::parser::lexer::classes::*;

/// A line that is a row or a whole board.
#[derive(Clone, Copy, Default)]
pub struct Row {
    pub cells: CellList,
    pub location: LineLocation,
}

impl Row {
    /// Whether every field is empty.
    pub fn is_blank(&self) -> bool {
        self.cells.symbol_classes == SPACE
    }

    /// Whether every cell has a mark.
    pub fn is_full(&self) -> bool {
        self.cells.symbol_classes == MARK
    }

    pub fn has_marks(&self) -> bool {
        self.cells.symbol_classes.intersects(MARK)
    }

    /// Whether the cells are `---` or `___`, so that the line could be a ruler.
    pub fn is_dashed(&self) -> bool {
        matches!(self.cells.symbol_classes, DASH | UNDERSCORE)
    }

    /// Whether the cells are `012` or `123`, so that the line could be a heading.
    pub fn is_column_numbers(&self) -> bool {
        self.cells.cell_count == 3 && matches!(&self.cells.first_row(), b"012" | b"123")
    }

    /// Whether the line is two pipes and whitespace, such as `␣␣␣|␣␣␣|`.
    pub fn is_padding(&self) -> bool {
        self.is_blank() && self.cells.cell_count == 3 && self.cells.format == RowFormat::PIPES
    }
}

/// The rows of a text, from the top. A padded grid has nine, so any further rows are only counted.
#[derive(Default)]
pub struct RowBuffer {
    rows: [Row; 9],
    row_count: usize,
}

impl RowBuffer {
    pub fn push(&mut self, row: Row) {
        if let Some(slot) = self.rows.get_mut(self.row_count) {
            *slot = row;
        }
        self.row_count += 1;
    }

    pub fn clear(&mut self) {
        self.row_count = 0;
    }

    /// The number of rows, including those that are not stored.
    pub fn row_count(&self) -> usize {
        self.row_count
    }

    /// The stored rows.
    pub fn as_slice(&self) -> &[Row] {
        self.rows.get(..self.row_count).unwrap_or(&self.rows)
    }

    /// Whether the rows could be the blank lines above a spreadsheet's title. True if there are none.
    pub fn is_margin(&self) -> bool {
        let is_blank_record = |row: &Row| row.cells.format.is_delimited() && row.is_blank();
        self.row_count < 3 && self.as_slice().iter().all(is_blank_record)
    }

    pub fn contains_board(&self) -> bool {
        self.as_slice().iter().any(|row| row.cells.is_board())
    }
}
