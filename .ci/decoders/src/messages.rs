//! The error messages of the decoders, as the manual describes them.

use tictactoe_tree::{Board, BoardError};

use crate::formats::FORMATS;
use crate::formats::Format::{Bitcode, Postcard};

#[test]
fn decoders_preserve_error_message_except_postcard_and_release_bitcode() {
    for format in FORMATS {
        let error = format
            .round_trip::<Board>(&["XXX", "OOO", "..."])
            .unwrap_err();
        let is_preserved = error
            .to_string()
            .contains(&BoardError::TwoWinners.to_string());
        let expected = match format {
            Postcard => false,
            Bitcode => cfg!(debug_assertions),
            _ => true,
        };
        assert_eq!(is_preserved, expected, "{format:?}: {error}");
    }
}
