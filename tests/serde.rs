//! Deserializing a board. `formats.rs` pins the bytes of each representation, and `.ci/decoders`
//! tests many more decoders.

#![cfg(feature = "serde")]

use std::assert_matches;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tictactoe_tree::Board;

#[test]
fn board_deserialization_reports_cause() {
    let cases = [
        (r#"["XXX","OOO","..."]"#, "both X and O have a winning line"),
        (r#"["...","..."]"#, "2 rows, not 3"),
        (r#"["...","...","...","..."]"#, "trailing characters"),
        (r#"["...","....","..."]"#, "row 2 has 4 cells"),
        (r#"["...","...","..?"]"#, "'?' in row 3, column 3"),
        (r#"["...",1,"..."]"#, "expected a row of three characters"),
        (r#""XOX/OOX/X..""#, "expected a board as three rows"),
    ];
    for (json, cause) in cases {
        let error = serde_json::from_str::<Board>(json).unwrap_err().to_string();
        assert!(error.contains(cause), "{json}: {error}");
    }
}

#[test]
fn json_rejects_fourth_row_alone_and_in_record() {
    let rows = json!(["...", "...", "...", "..."]);
    assert_matches!(serde_json::from_value::<Board>(rows.clone()), Err(_));
    let record = json!({"id": 1, "board": rows, "comment": ""});
    assert_matches!(serde_json::from_str::<Record>(&record.to_string()), Err(_));
    assert_matches!(serde_json::from_value::<Record>(record), Err(_));
}

/// The recipe for a table keyed by position states this.
#[test]
fn json_rejects_board_as_map_key() {
    let error = serde_json::to_string(&BTreeMap::from([(Board::EMPTY, 0)])).unwrap_err();
    assert_eq!(error.to_string(), "key must be a string");
}

#[derive(Serialize, Deserialize, PartialEq, Debug)]
struct Record {
    id: u16,
    board: Board,
    comment: String,
}

/// The manual warns of this.
#[test]
fn csv_cannot_write_header_for_nested_value() {
    #[derive(Serialize)]
    struct Row<T> {
        value: T,
    }
    fn assert_header_fails(value: impl Serialize + Copy) {
        let try_write = |headers| {
            let mut writer = csv::WriterBuilder::new()
                .has_headers(headers)
                .from_writer(Vec::new());
            writer.serialize(Row { value }).is_ok()
        };
        assert_eq!([true, false].map(try_write), [false, true]);
    }
    assert_header_fails(Board::EMPTY);
    assert_header_fails(Board::EMPTY.counts());
    assert_header_fails(Board::EMPTY.solve());
}

#[test]
fn csv_round_trips_boards_between_other_fields() {
    let build_record = |board: Board| Record {
        id: board.index(),
        board,
        comment: "...".into(),
    };
    let records: Vec<Record> = Board::all().map(build_record).collect();

    let mut writer = csv::WriterBuilder::new()
        .has_headers(false)
        .from_writer(Vec::new());
    for record in &records {
        writer.serialize(record).unwrap();
    }
    let csv = writer.into_inner().unwrap();
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_reader(&csv[..]);
    let actual: Result<Vec<Record>, _> = reader.into_deserialize().collect();
    assert_eq!(actual.unwrap(), records);
}
