//! The errors of one board's input, and their messages.

use tictactoe_tree::BoardError;

pub enum InputError {
    Board(BoardError),
    /// One of three values is not a row. `detail` is a cause that may not be visible in `value`.
    NotARow {
        value: String,
        detail: Option<BoardError>,
    },
    /// One of nine values is not a cell. `detail` is as for `NotARow`.
    NotACell {
        value: String,
        detail: Option<BoardError>,
    },
    /// A line of a batch has only digits or empty fields where the board is expected.
    HeaderOrBlankRow,
    /// A record lacks a field that `--columns` selects.
    ShortRecord {
        field_count: usize,
        required_count: usize,
    },
}

/// The origin of the text that the library parsed.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// All of standard input, or a single argument.
    Text,
    /// This many arguments.
    Arguments(usize),
    /// The line of a batch with this number, from 1.
    Line(u64),
    /// The fields of a record with these indices.
    Fields(&'a [usize]),
}

impl From<BoardError> for InputError {
    fn from(error: BoardError) -> Self {
        Self::Board(error)
    }
}

impl InputError {
    pub fn format_message(&self, source: Source) -> String {
        let format_value_error = |value: &str, expected: &str, detail: &Option<BoardError>| {
            let noun = match source {
                Source::Fields(_) => "field",
                _ => "argument",
            };
            let detail = detail.map(|error| format!(": {}", source.format_board_error(error)));
            let detail = detail.unwrap_or_default();
            format!("the {noun} {value:?} is not {expected}{detail}")
        };
        match self {
            Self::Board(error) => source.format_board_error(*error),
            Self::NotARow { value, detail } => {
                format_value_error(value, "a row of three cells", detail)
            }
            Self::NotACell { value, detail } => format_value_error(value, "one cell", detail),
            Self::HeaderOrBlankRow => {
                "the cells are only digits or empty, so this could be a header or a blank row; \
                 skip a header with --header, write marks as X and O, \
                 and write the empty board as ........."
                    .to_owned()
            }
            Self::ShortRecord {
                field_count,
                required_count,
            } => {
                let noun = if *field_count == 1 { "field" } else { "fields" };
                format!(
                    "the record has {field_count} {noun}, \
                     but --columns requires {required_count}"
                )
            }
        }
    }
}

impl Source<'_> {
    /// Returns the message of `error`, with the user's location instead of the library's "line N".
    /// The library sees a line of a batch as line 1, and each argument or field as a line.
    fn format_board_error(self, error: BoardError) -> String {
        let message = match (self, error) {
            // This error recommends a comment, and CSV has none.
            (Self::Fields(_), BoardError::TextBesideCells { line }) => BoardError::NotARow { line },
            _ => error,
        }
        .to_string();
        let locations: Vec<String> = match self {
            Self::Text => return message,
            Self::Arguments(count) => (1..=count)
                .map(|number| format!("argument {number}"))
                .collect(),
            Self::Line(number) => vec![format!("line {number}")],
            Self::Fields(indices) => indices
                .iter()
                .map(|index| format!("field {}", index + 1))
                .collect(),
        };
        // In descending order, because "line 1" is a prefix of "line 10".
        for (index, location) in locations.iter().enumerate().rev() {
            if let Some((before, after)) = message.split_once(&format!("line {}", index + 1)) {
                return format!("{before}{location}{after}");
            }
        }
        message
    }
}
