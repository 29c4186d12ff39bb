//! Splits a batch into lines, in constant memory.

use std::borrow::Cow;
use std::io::{BufRead, BufReader, Read, Write};

use crate::error::CliError;
use crate::notation::MAX_TEXT_LEN;

pub struct Line<'a> {
    /// Counts from 1.
    pub number: u64,
    /// Without the line terminator. A line over [`MAX_TEXT_LEN`] is truncated, but still exceeds it.
    pub text: Cow<'a, str>,
}

/// Reads lines that end with LF, CR LF or CR.
pub struct LineReader<R> {
    input: BufReader<R>,
    buffer: Vec<u8>,
    line_count: u64,
    /// Whether the last byte was a CR. The line is returned without waiting for a possible LF.
    is_after_cr: bool,
}

impl<R: Read> LineReader<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: BufReader::new(input),
            buffer: Vec::new(),
            line_count: 0,
            is_after_cr: false,
        }
    }

    /// Returns the next line, or `None` at the end of the input. Flushes `output` before each read
    /// that can block, because the writer of the input may be waiting for a response.
    pub fn read_line(&mut self, output: &mut impl Write) -> Result<Option<Line<'_>>, CliError> {
        self.buffer.clear();
        loop {
            if self.input.buffer().is_empty() {
                output.flush().map_err(CliError::Write)?;
            }
            let bytes = self.input.fill_buf().map_err(CliError::Read)?;
            match bytes {
                [] if self.buffer.is_empty() => return Ok(None),
                [] => break,
                [b'\n', ..] if self.is_after_cr => {
                    self.is_after_cr = false;
                    self.input.consume(1);
                    continue;
                }
                _ => {}
            }
            let terminator_index = bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let len = terminator_index.unwrap_or(bytes.len());
            let capacity = MAX_TEXT_LEN + 1 - self.buffer.len();
            self.buffer.extend_from_slice(&bytes[..len.min(capacity)]);
            self.is_after_cr = bytes.get(len) == Some(&b'\r');
            if terminator_index.is_some() {
                self.input.consume(len + 1);
                break;
            }
            self.input.consume(len);
        }
        self.line_count += 1;
        Ok(Some(Line {
            number: self.line_count,
            // Truncation may split a character.
            text: String::from_utf8_lossy(&self.buffer),
        }))
    }
}
