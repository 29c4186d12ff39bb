//! `--columns`: parses a line as a CSV record, and its selected fields as a board.

use tictactoe_tree::Board;

use crate::field_splitter::FieldSplitter;
use crate::input_error::InputError;
use crate::values::parse_values;

pub struct RecordParser {
    /// The indices of the selected fields.
    indices: Vec<usize>,
    splitter: FieldSplitter,
}

impl RecordParser {
    pub fn new(indices: Vec<usize>) -> Self {
        let splitter = FieldSplitter::new();
        Self { indices, splitter }
    }

    pub fn indices(&self) -> &[usize] {
        &self.indices
    }

    /// Returns the board in the selected fields of `line`, or `None` if `line` is a blank row.
    pub fn parse_record(&mut self, line: &str) -> Result<Option<Board>, InputError> {
        let fields = self.splitter.split_line(line)?;
        if fields.iter().all(|field| field.trim().is_empty()) {
            let has_unselected_field =
                (0..fields.len()).any(|index| !self.indices.contains(&index));
            // Whitespace is ambiguous only if it has a field or a space for each cell.
            let is_blank_line = line.trim().is_empty()
                && (fields.len() == 1 || fields.len() < self.indices.len())
                && line.parse::<Board>().is_err();
            if has_unselected_field || is_blank_line {
                return Ok(None);
            }
            return Err(InputError::HeaderOrBlankRow);
        }

        let required_count = self.indices.iter().max().map_or(0, |index| index + 1);
        if fields.len() < required_count {
            let field_count = fields.len();
            return Err(InputError::ShortRecord {
                field_count,
                required_count,
            });
        }
        let values: Vec<&str> = self.indices.iter().map(|&index| fields[index]).collect();
        let characters = || values.iter().flat_map(|value| value.chars());
        if characters().all(is_digit_or_layout)
            && characters().any(|character| character.is_ascii_digit())
        {
            return Err(InputError::HeaderOrBlankRow);
        }
        parse_values(&values).map(Some)
    }
}

/// Whether `character` is a digit, a separator, whitespace, a quote or a byte-order mark. A numbered
/// header and a blank row consist of these.
pub fn is_digit_or_layout(character: char) -> bool {
    matches!(
        character,
        '0'..='9' | ',' | ';' | '/' | '|' | '│' | '┃' | '║' | '"' | '\'' | '`' | '\u{feff}'
    ) || character.is_whitespace()
}
