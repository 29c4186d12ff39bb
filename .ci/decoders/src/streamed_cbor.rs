//! A streaming encoder writes an indefinite-length array, which ends with a stop byte.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use tictactoe_tree::{Board, BoardError};

fn encode_array(items: &[&[u8]]) -> Vec<u8> {
    [&[0x9f], &items.concat()[..], &[0xff]].concat()
}

fn encode_string(text: &str) -> Vec<u8> {
    [&[0x60 + text.len() as u8], text.as_bytes()].concat()
}

fn encode_rows(text: &str) -> Vec<u8> {
    encode_array(&[&Vec::from_iter(text.split('/').flat_map(encode_string))])
}

/// Deserializes a value, and asserts that it consumed all `bytes`.
fn decode_all<T: DeserializeOwned>(mut bytes: &[u8]) -> Result<T, String> {
    let value = ciborium::from_reader(&mut bytes).map_err(|error| error.to_string())?;
    assert_eq!(bytes, b"");
    Ok(value)
}

#[test]
fn board_consumes_stop_byte() {
    assert_eq!(encode_rows("XOX/OOX/X.."), b"\x9f\x63XOX\x63OOX\x63X..\xff");
    for board in Board::all() {
        assert_eq!(decode_all(&encode_rows(&board.to_string())), Ok(board));
    }
}

#[test]
fn vector_preserves_every_board() {
    let boards = Vec::from_iter(Board::all());
    let items = Vec::from_iter(
        boards
            .iter()
            .flat_map(|board| encode_rows(&board.to_string())),
    );
    assert_eq!(decode_all(&encode_array(&[&items])), Ok(boards));
}

#[test]
fn field_after_board_is_deserialized() {
    #[derive(Deserialize, PartialEq, Debug)]
    struct Record {
        board: Board,
        comment: String,
    }
    let board: Board = "XOX/OOX/X..".parse().unwrap();
    let (bytes, comment) = (encode_rows("XOX/OOX/X.."), String::from("..."));
    let pair = encode_array(&[&bytes, &encode_string(&comment)]);
    assert_eq!(
        ciborium::from_reader::<(Board, String), _>(&pair[..]).unwrap(),
        (board, comment.clone())
    );

    let fields = [
        encode_string("board"),
        bytes,
        encode_string("comment"),
        encode_string(&comment),
    ]
    .concat();
    let record = Ok(Record { board, comment });
    assert_eq!(decode_all(&[&[0xa2], &fields[..]].concat()), record);
    assert_eq!(
        decode_all(&[&[0xbf], &fields[..], &[0xff]].concat()),
        record
    );
}

#[test]
fn board_reports_wrong_row_count() {
    for (text, row_count) in [
        ("XOX/OOX", 2),
        ("XOX/OOX/X../...", 4),
        ("XOX/OOX/X../.../...", 5),
    ] {
        let expected = BoardError::RowCount { rows: row_count }.to_string();
        let alone = decode_all::<Board>(&encode_rows(text)).unwrap_err();
        let in_vec = decode_all::<Vec<Board>>(&encode_array(&[&encode_rows(text)])).unwrap_err();
        let before_field = decode_all::<(Board, String)>(&encode_array(&[
            &encode_rows(text),
            &encode_string("a"),
        ]))
        .unwrap_err();
        for error in [alone, in_vec, before_field] {
            assert!(error.contains(&expected), "{error}");
        }
    }
}
