//! Splits one line into CSV fields.

use csv_core::{Reader, ReaderBuilder};
use tictactoe_tree::BoardError;

use crate::notation::MAX_TEXT_LEN;

/// The discriminant indexes [`FieldSplitter::readers`].
#[derive(Clone, Copy)]
enum Delimiter {
    Tab,
    Comma,
    Semicolon,
}

pub struct FieldSplitter {
    /// One for each [`Delimiter`], because building a reader is slow.
    readers: [Reader; 3],
    /// The unquoted fields of the current line, concatenated.
    bytes: Vec<u8>,
    /// The end offset of each field in `bytes`.
    end_offsets: Vec<usize>,
}

impl FieldSplitter {
    pub fn new() -> Self {
        Self {
            readers: b"\t,;".map(|delimiter| ReaderBuilder::new().delimiter(delimiter).build()),
            bytes: vec![0; MAX_TEXT_LEN + 1],
            end_offsets: vec![0; MAX_TEXT_LEN + 1],
        }
    }

    /// Returns the fields of `line`, which has no line terminator. An empty line has none.
    pub fn split_line(&mut self, line: &str) -> Result<Vec<&str>, BoardError> {
        if line.len() > MAX_TEXT_LEN {
            return Err(BoardError::TooLong);
        }
        let reader = &mut self.readers[find_delimiter(line) as usize];
        reader.reset();
        let (bytes, end_offsets) = (&mut self.bytes, &mut self.end_offsets);
        let (_, _, len, field_count) = reader.read_record(line.as_bytes(), bytes, end_offsets);
        // Empty input means the end of the file, which completes the last field.
        let (_, _, _, last_count) =
            reader.read_record(&[], &mut bytes[len..], &mut end_offsets[field_count..]);

        let text = str::from_utf8(&bytes[..len]).expect("the reader removes only whole characters");
        let mut start = 0;
        let fields = end_offsets[..field_count + last_count]
            .iter()
            .map(|&end| &text[std::mem::replace(&mut start, end)..end]);
        Ok(fields.collect())
    }
}

/// Returns a tab if `line` contains one, and otherwise its first comma or semicolon outside quotes.
fn find_delimiter(line: &str) -> Delimiter {
    if line.contains('\t') {
        return Delimiter::Tab;
    }
    let mut is_quoted = false;
    for byte in line.bytes() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b',' if !is_quoted => break,
            b';' if !is_quoted => return Delimiter::Semicolon,
            _ => {}
        }
    }
    Delimiter::Comma
}
