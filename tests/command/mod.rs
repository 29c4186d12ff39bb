//! Runs the command.

#![allow(dead_code, reason = "each test file uses a subset")]

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, ErrorKind, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

/// The exit status, standard output and standard error.
pub type Output = (i32, String, String);

pub fn build_command(arguments: &[impl AsRef<OsStr>]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe-tree"));
    command
        .args(arguments)
        // With this set, clap colours its messages even in a pipe.
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub fn run_with_input(command: &mut Command, input: &[u8]) -> Output {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // A batch writes while it reads, so both pipes must be served concurrently.
    let output = thread::scope(|scope| {
        scope.spawn(move || {
            // The command stops reading an input that is too long.
            if let Err(error) = stdin.write_all(input) {
                assert_eq!(error.kind(), ErrorKind::BrokenPipe);
            }
        });
        child.wait_with_output().unwrap()
    });
    let decode = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        decode(output.stdout),
        decode(output.stderr),
    )
}

/// Runs the command with `command_line` split at whitespace.
pub fn run_command(command_line: &str, input: &[u8]) -> Output {
    let arguments = Vec::from_iter(command_line.split_whitespace());
    run_with_input(&mut build_command(&arguments), input)
}

pub fn expect_success(stdout: &str) -> Output {
    (0, stdout.into(), String::new())
}

pub fn expect_failure(message: &str) -> Output {
    (1, String::new(), format!("error: {message}\n"))
}

/// The line that a batch writes for an invalid line.
pub fn format_error_response(line_number: usize, message: impl ToString) -> String {
    let message = serde_json::json!(message.to_string());
    format!("{{\"line\":{line_number},\"error\":{message}}}\n")
}

/// Encodes `text` after a byte-order mark.
pub fn encode_utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(to_bytes)
        .collect()
}

/// Writes each request, and asserts that its response arrives while standard input is still open.
pub fn assert_responses(command_line: &str, exchanges: &[(&[u8], &str)]) {
    let arguments = Vec::from_iter(command_line.split_whitespace());
    let mut child = build_command(&arguments).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let stdout = BufReader::new(child.stdout.take().unwrap());
    let (sender, responses) = mpsc::channel();
    thread::spawn(move || {
        stdout
            .lines()
            .try_for_each(|line| sender.send(line.unwrap() + "\n"))
    });
    for &(request, expected) in exchanges {
        stdin.write_all(request).unwrap();
        // The timeout only turns a deadlock into a failure.
        let response = responses.recv_timeout(Duration::from_secs(60));
        assert_eq!(response.as_deref(), Ok(expected));
    }
    drop(stdin);
    child.wait().unwrap();
}

/// The response of `list --batch` to `XOX/OOX/X..`.
pub const LIST_RESPONSE: &str = "{\"board\":[\"XOX\",\"OOX\",\"X..\"],\"games\":[[7],[8,7]]}\n";

pub const HEADER_OR_BLANK_ROW: &str = "the cells are only digits or empty, so this could be a header \
    or a blank row; skip a header with --header, write marks as X and O, and write the empty board \
    as .........";
