//! Stage 3: parses the cells of one logical line.

mod cell_list;
mod fields;
mod row;
mod row_format;
mod syntax_error;

pub use cell_list::{CellList, EMPTY_FIELD};
pub use fields::{parse_arguments, parse_fields, parse_string};
pub use row::{parse_cells, parse_coordinate_row, parse_row_or_board, strip_border};
pub use row_format::RowFormat;
pub use syntax_error::{SizeMismatch, SyntaxError};
