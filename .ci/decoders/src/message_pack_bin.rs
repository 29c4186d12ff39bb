//! Some MessagePack encoders store a string as `bin`.

use tictactoe_tree::Board;

fn encode_rows(rows: [&[u8]; 3]) -> Vec<u8> {
    let encode_bin = |row: &[u8]| [&[0xc4, row.len() as u8], row].concat();
    [vec![0x93], rows.map(encode_bin).concat()].concat()
}

#[test]
fn board_deserializes_from_bin_rows() {
    for board in Board::all() {
        let text = board.to_string();
        let rows = [&text[..3], &text[4..7], &text[8..]];
        let bytes = encode_rows(rows.map(str::as_bytes));
        assert_eq!(rmp_serde::from_slice::<[String; 3]>(&bytes).unwrap(), rows);
        assert_eq!(rmp_serde::from_slice::<Board>(&bytes).unwrap(), board);
        assert_eq!(rmp_serde::from_read::<_, Board>(&bytes[..]).unwrap(), board);
    }
}

#[test]
fn board_rejects_invalid_bin_row() {
    for (row, expected) in [
        (&b".?."[..], "'?' in row 2, column 2"),
        (b".\xff.", "expected a row of three characters"),
    ] {
        let error =
            rmp_serde::from_slice::<Board>(&encode_rows([b"X..", row, b"..."])).unwrap_err();
        assert!(error.to_string().contains(expected), "{error}");
    }
}
