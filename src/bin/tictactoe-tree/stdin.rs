//! Decodes standard input.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::notation::MAX_TEXT_LEN;

/// Returns standard input as valid UTF-8. A byte-order mark selects UTF-16, and U+FFFD replaces
/// invalid bytes. The first read waits for three bytes, which is less than any board.
pub fn open_decoder() -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build(io::stdin().lock())
}

/// Reads standard input to its end, or until it exceeds [`MAX_TEXT_LEN`].
pub fn read_text() -> io::Result<String> {
    let mut bytes = Vec::new();
    open_decoder()
        .take(MAX_TEXT_LEN as u64 + 1)
        .read_to_end(&mut bytes)?;
    // The limit may split a character.
    Ok(String::from_utf8_lossy_owned(bytes))
}
