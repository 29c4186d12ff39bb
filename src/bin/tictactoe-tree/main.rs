//! The command: its subcommands and its exit statuses.

#![forbid(unsafe_code)]

mod batch;
mod columns;
mod error;
mod field_splitter;
mod header;
mod input;
mod input_error;
mod line_reader;
mod list;
#[path = "../../text/notation.rs"]
mod notation;
mod positions;
mod records;
mod reorder;
mod show;
mod stdin;
mod values;

use std::ffi::OsString;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use error::{CliError, escape_control_characters};
// `notation` imports this from the crate root, here as in the library.
use tictactoe_tree::Player;

/// Every tic-tac-toe game from any position.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
enum Command {
    /// List every game that can be played from a board, in order
    List(list::List),
    /// Draw a board, with its counts, perfect play and best moves
    Show(show::Show),
    /// Print all 5,478 positions as CSV, with their counts, perfect play and best moves
    #[command(after_help = positions::HELP)]
    Positions,
}

const EXAMPLES: &str = "\
Cells are numbered 0 to 8, row by row. X starts.

Examples:
  tictactoe-tree list XOX OOX X..
  tictactoe-tree show X../.O./..X
  tictactoe-tree show --format json < board.txt
  tictactoe-tree list --batch < boards.txt
  tictactoe-tree show --batch --columns 1-9 --header < endgame.csv
  tictactoe-tree positions";

fn main() -> ExitCode {
    let arguments = reorder::reorder_arguments(&Command::command(), std::env::args_os().collect());
    let result = match Command::try_parse_from(&arguments) {
        Ok(command) => run_command(&command),
        Err(error) if error.use_stderr() => escape_usage_error(&arguments).unwrap_or(error).exit(),
        Err(help) => help.print().map_err(CliError::Write),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(CliError::Write(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            // If this write fails too, the exit status still reports the error.
            let _ = writeln!(io::stderr(), "error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Returns the usage error for the escaped `arguments`, because clap's messages repeat an argument
/// verbatim.
fn escape_usage_error(arguments: &[OsString]) -> Option<clap::Error> {
    let escape = |argument: &OsString| escape_control_characters(&argument.to_string_lossy());
    Command::try_parse_from(arguments.iter().map(escape)).err()
}

fn run_command(command: &Command) -> Result<(), CliError> {
    // With the default of 8 KiB, writing a batch to a file takes a third longer.
    let mut output = BufWriter::with_capacity(64 * 1024, io::stdout().lock());
    match command {
        Command::List(list) => {
            if let Err(message) = list.input.validate_usage(list.writes_json()) {
                exit_with_usage_error("list", message);
            }
            list.run(&mut output)?;
        }
        Command::Show(show) => {
            if let Err(message) = show.input.validate_usage(show.writes_json()) {
                exit_with_usage_error("show", message);
            }
            show.run(&mut output)?;
        }
        Command::Positions => positions::write_csv(&mut output).map_err(CliError::Write)?,
    }
    output.flush().map_err(CliError::Write)
}

/// Prints `message` above the usage of `subcommand`, and exits with status 2.
fn exit_with_usage_error(subcommand: &str, message: &str) -> ! {
    let mut command = Command::command();
    command.build();
    let command = command
        .find_subcommand_mut(subcommand)
        .expect("the subcommand was parsed");
    let kind = clap::error::ErrorKind::ArgumentConflict;
    command.error(kind, message).exit()
}
