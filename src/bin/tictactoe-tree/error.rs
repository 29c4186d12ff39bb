//! The errors that end the command with status 1.

use std::fmt::{self, Display, Formatter};
use std::io;

use tictactoe_tree::BoardError;

use crate::input_error::{InputError, Source};

pub enum CliError {
    /// The single board is invalid.
    Input(InputError, Source<'static>),
    /// This argument is not a board, but the name of a file.
    FileArgument(String),
    NonUtf8Argument,
    /// Some lines of a batch were invalid.
    InvalidLines {
        invalid_count: u64,
        valid_count: u64,
    },
    /// No line of a batch contains all these column names.
    MissingHeader(Vec<String>),
    /// The header contains this column name more than once.
    DuplicateColumn(String),
    Read(io::Error),
    Write(io::Error),
}

impl Display for CliError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error, source) => {
                f.write_str(&error.format_message(*source))?;
                if let InputError::Board(BoardError::SeveralBoards) = error {
                    f.write_str(", or use --batch, with one board on each line of standard input")?;
                }
                Ok(())
            }
            Self::FileArgument(path) => {
                let path = escape_control_characters(path);
                write!(
                    f,
                    "{path} is a file; to read a board from it, write < {path}"
                )
            }
            Self::NonUtf8Argument => f.write_str("an argument is not valid UTF-8"),
            Self::InvalidLines {
                invalid_count,
                valid_count,
            } => {
                match invalid_count {
                    1 => f.write_str("1 line was invalid; the output gives its error")?,
                    _ => write!(
                        f,
                        "{invalid_count} lines were invalid; the output gives their errors"
                    )?,
                }
                if *valid_count == 0 {
                    f.write_str(
                        ". Each line must be one whole board, or a CSV record with one in the \
                         fields that --columns selects",
                    )?;
                }
                Ok(())
            }
            Self::MissingHeader(names) => {
                write!(f, "no line is a header with all the columns {names:?}")
            }
            Self::DuplicateColumn(name) => write!(
                f,
                "the header has several columns named {name:?}; give --columns as numbers"
            ),
            Self::Read(error) => write!(f, "cannot read standard input: {error}"),
            Self::Write(error) => write!(f, "cannot write the output: {error}"),
        }
    }
}

/// Escapes the characters of `text` that a terminal would interpret. Quotes and backslashes are not
/// escaped, so that a path can still be copied.
pub fn escape_control_characters(text: &str) -> String {
    let escape = |character: char| match character {
        '\\' | '"' | '\'' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    text.chars().map(escape).collect()
}
