//! Deserializing an array with too many rows, as the manual describes it.

use tictactoe_tree::{Board, BoardError};

use crate::formats::FORMATS;
use crate::formats::Format::*;

const ROWS: [&str; 4] = ["XOX", "OOX", "X..", "..."];

#[test]
fn board_rejects_fourth_row_if_format_delimits_arrays() {
    let expected_message = BoardError::RowCount { rows: 4 }.to_string();
    for format in FORMATS {
        let result = format
            .round_trip::<Board>(&ROWS)
            .map_err(|error| error.to_string());
        match format {
            Cbor | CborValue | JsonValue | MessagePack | Pot | Toml | TomlValue => {
                let error = result.unwrap_err();
                assert!(error.contains(&expected_message), "{format:?}: {error}");
            }
            // These reject the trailing data with their own message.
            Bitcode | Json | Ron => assert!(result.is_err(), "{format:?}"),
            // Here a fourth row is indistinguishable from the next field.
            Bincode | Csv | Postcard => assert_eq!(result.unwrap().to_string(), "XOX/OOX/X.."),
        }
    }
}
