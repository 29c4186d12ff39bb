//! The input options of `list` and `show`, and the choice between arguments and standard input.

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use tictactoe_tree::Board;

use crate::columns::Columns;
use crate::error::CliError;
use crate::input_error::{InputError, Source};
use crate::{batch, stdin, values};

#[derive(clap::Args)]
pub struct Input {
    /// One board, three rows or nine cells; standard input if absent or `-`.
    /// X starts. These are the same board:
    ///   XOX/OOX/X..
    ///   XOX OOX X..
    ///   x o x o o x x _ _
    ///   X,O,X O,O,X X,,
    ///   XOXOOXX89
    #[arg(verbatim_doc_comment)]
    board: Vec<OsString>,
    /// Read a board from each line of standard input, and write a line of JSON for each
    #[arg(long)]
    pub batch: bool,
    /// With --batch: parse each line as CSV, with the board in these 1, 3 or 9 columns.
    /// LIST is numbers from 1 and ranges (2-4,6-8,10-12), or header names (board)
    #[arg(long, value_name = "LIST", requires = "batch", verbatim_doc_comment)]
    columns: Option<Columns>,
    /// With --batch: skip the first line that is not blank
    #[arg(long, requires = "batch")]
    header: bool,
}

impl Input {
    /// Checks the constraints that clap cannot express. The error is the usage message.
    pub fn validate_usage(&self, writes_json: bool) -> Result<(), &'static str> {
        if !self.batch && self.board.is_empty() && io::stdin().is_terminal() {
            Err("give a board as an argument, or pipe one in")
        } else if self.batch && !self.is_stdin() {
            Err("--batch reads standard input, so it takes no board as an argument")
        } else if self.batch && !writes_json {
            Err("--batch writes JSON, so it takes no other --format")
        } else {
            Ok(())
        }
    }

    /// Calls `write_response` for the single board, or for each board of a batch.
    pub fn for_each_board<W: Write>(
        &self,
        output: &mut W,
        mut write_response: impl FnMut(Board, &mut W) -> io::Result<()>,
    ) -> Result<(), CliError> {
        if self.batch {
            return batch::run_batch(self.columns.as_ref(), self.header, output, write_response);
        }
        let board = if self.is_stdin() {
            let text = stdin::read_text().map_err(CliError::Read)?;
            text.parse()
                .map_err(|error| CliError::Input(InputError::Board(error), Source::Text))?
        } else {
            self.parse_arguments()?
        };
        write_response(board, output).map_err(CliError::Write)
    }

    fn is_stdin(&self) -> bool {
        self.board.is_empty() || self.board == ["-"]
    }

    fn parse_arguments(&self) -> Result<Board, CliError> {
        let arguments: Option<Vec<&str>> = self
            .board
            .iter()
            .map(|argument| argument.to_str())
            .collect();
        let arguments = arguments.ok_or(CliError::NonUtf8Argument)?;
        values::parse_values(&arguments).map_err(|error| {
            let path = arguments
                .iter()
                .find(|argument| Path::new(argument).is_file());
            match (path, arguments.len()) {
                (Some(&path), _) => CliError::FileArgument(path.to_owned()),
                (None, 1) => CliError::Input(error, Source::Text),
                (None, count) => CliError::Input(error, Source::Arguments(count)),
            }
        })
    }
}
