//! `--batch`: one line of JSON for each board on standard input.

use std::io::{self, Write};

use serde::Serialize;
use tictactoe_tree::{Board, BoardError};

use crate::columns::Columns;
use crate::error::CliError;
use crate::header::{read_named_header, skip_header};
use crate::input_error::{InputError, Source};
use crate::line_reader::LineReader;
use crate::records::{RecordParser, is_digit_or_layout};
use crate::stdin;

/// The response to an invalid line.
#[derive(Serialize)]
struct ErrorResponse {
    line: u64,
    error: String,
}

/// Calls `write_response` for each board. An invalid line gets an [`ErrorResponse`], and the batch
/// continues.
pub fn run_batch<W: Write>(
    columns: Option<&Columns>,
    has_header: bool,
    output: &mut W,
    mut write_response: impl FnMut(Board, &mut W) -> io::Result<()>,
) -> Result<(), CliError> {
    let mut lines = LineReader::new(stdin::open_decoder());
    let indices = match columns {
        Some(Columns::Names(names)) => Some(read_named_header(&mut lines, names, output)?),
        Some(Columns::Indices(indices)) => Some(indices.clone()),
        None => None,
    };
    if has_header && !matches!(columns, Some(Columns::Names(_))) {
        skip_header(&mut lines, output)?;
    }

    let mut record_parser = indices.map(RecordParser::new);
    let (mut valid_count, mut invalid_count) = (0, 0);
    while let Some(line) = lines.read_line(output)? {
        let (result, source) = match &mut record_parser {
            Some(parser) => (
                parser.parse_record(&line.text),
                Source::Fields(parser.indices()),
            ),
            None => (parse_line(&line.text), Source::Line(line.number)),
        };
        let write_result = match result {
            Ok(None) => continue,
            Ok(Some(board)) => {
                valid_count += 1;
                write_response(board, output)
            }
            Err(error) => {
                invalid_count += 1;
                let response = ErrorResponse {
                    line: line.number,
                    error: error.format_message(source),
                };
                write_json_line(&response, output)
            }
        };
        write_result.map_err(CliError::Write)?;
    }
    if invalid_count > 0 {
        return Err(CliError::InvalidLines {
            invalid_count,
            valid_count,
        });
    }
    Ok(())
}

/// Parses a line that is one whole board. Returns `None` for whitespace or a comment.
fn parse_line(text: &str) -> Result<Option<Board>, InputError> {
    match text.parse() {
        Ok(Board::EMPTY) if text.chars().all(is_digit_or_layout) => {
            Err(InputError::HeaderOrBlankRow)
        }
        Ok(board) => Ok(Some(board)),
        Err(_) if is_comment(text) => Ok(None),
        // The truncated part of a long line may not be whitespace.
        Err(error) if error != BoardError::TooLong && text.trim().is_empty() => Ok(None),
        Err(error) => Err(error.into()),
    }
}

/// The space is required, because `#XO/...` could be a board with an invalid cell symbol.
fn is_comment(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with("# ") || text.starts_with("// ")
}

pub fn write_json_line(value: &impl Serialize, output: &mut impl Write) -> io::Result<()> {
    serde_json::to_writer(&mut *output, value)?;
    output.write_all(b"\n")
}
