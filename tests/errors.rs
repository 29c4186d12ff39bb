//! The errors of `from_rows` and `play`, and the message of each error. The cases are model-labelled.

use std::error::Error;

use tictactoe_tree::BoardError::{self, *};
use tictactoe_tree::{Board, Player};

fn row_length_error(row: usize, cells: usize) -> BoardError {
    RowLength { row, cells }
}

fn character_error(row: usize, column: usize, found: char) -> BoardError {
    Character { row, column, found }
}

#[test]
fn from_rows_reports_cause_and_location() {
    let cases: [(&[&str], _); 9] = [
        (&[], RowCount { rows: 0 }),
        (&["XOXOOXX.."], RowCount { rows: 1 }),
        (&["...", "...", "...", "..."], RowCount { rows: 4 }),
        (&["...", "", "..."], row_length_error(1, 0)),
        (&["...", "...", "... "], row_length_error(2, 4)),
        (&["é.", "...", "..."], row_length_error(0, 2)),
        (&["...", "..é", "..."], character_error(1, 2, 'é')),
        (&["...", "...", "0.."], character_error(2, 0, '0')),
        (&[".\t.", "...", "..."], character_error(0, 1, '\t')),
    ];
    for (rows, error) in cases {
        assert_eq!(Board::from_rows(rows), Err(error), "{rows:?}");
        #[cfg(feature = "alloc")]
        assert_eq!(tictactoe_tree::list_all_games(rows), Err(error), "{rows:?}");
    }
}

#[test]
fn from_rows_accepts_every_cell_symbol() {
    let rows = ["xXo", "O._", "-b "].map(String::from);
    assert_eq!(Board::from_rows(&rows).unwrap().to_string(), "XXO/O../...");
    assert_eq!(Board::from_rows(&["BBB", "BbB", "bBb"]), Ok(Board::EMPTY));
}

#[test]
fn board_error_displays_its_message() {
    let cases = [
        (Blank, "no board was given"),
        (RowCount { rows: 2 }, "the board has 2 rows, not 3"),
        (CellCount { cells: 10 }, "the board has 10 cells, not 9"),
        (
            ShortLine { cells: 1 },
            "the board has 1 cell, not 9; write free cells as '.', since spaces may have been trimmed",
        ),
        (row_length_error(0, 2), "row 1 has 2 cells, not 3"),
        (
            ShortRow { row: 1, cells: 2 },
            "row 2 has 2 cells, not 3; write free cells as '.', since spaces may have been trimmed",
        ),
        (
            character_error(0, 1, '0'),
            "'0' in row 1, column 2 could be O or a free cell; write X, O or '.'",
        ),
        (
            character_error(2, 2, '1'),
            "'1' in row 3, column 3 is a digit, not a mark; write X, O or '.'",
        ),
        (
            character_error(1, 1, '?'),
            "'?' in row 2, column 2 is not a mark; write X, O or '.'",
        ),
        (
            character_error(0, 0, '\u{425}'),
            "'\u{425}' (U+0425) in row 1, column 1 is not a mark; write X, O or '.'",
        ),
        (
            CrowdedCell { row: 0, column: 1 },
            "the cell in row 1, column 2 contains more than one character",
        ),
        (
            AmbiguousSpaces,
            "it is ambiguous which spaces are free cells and which are padding; write free cells as '.'",
        ),
        (
            AmbiguousMargin,
            "it is ambiguous which empty lines, rows or columns belong to the board; remove any others, or write free cells as '.'",
        ),
        (
            UnlikeRows { row: 1 },
            "row 2 has other separators or brackets than row 1; use one format for all rows",
        ),
        (
            UnlikeSigns { row: 2 },
            "row 3 has a second free-cell symbol; write every free cell as '.'",
        ),
        (
            NoBoard,
            "the text contains no board; write one such as XOX/OOX/X..",
        ),
        (
            SeveralBoards,
            "the text contains two boards or more; give just one",
        ),
        (
            TextBesideCells { line: 0 },
            "line 1 has other text beside what could be cells; leave only the cells, or start the line with '# '",
        ),
        (
            ExtraCells { line: 1 },
            "line 2 has cells outside the board; give the board alone",
        ),
        (
            Escape { line: 6, column: 1 },
            "line 7, column 2 has an escape character; remove the colour codes",
        ),
        (
            KeyBesideText { line: 3 },
            "the numbered cells could be a legend, since line 4 has other text; give the board alone, or write free cells as '.'",
        ),
        (
            NotARow { line: 3 },
            "line 4 cannot be parsed as a row or a board; give the board alone, as in XOX/OOX/X..",
        ),
        (
            StrayCharacter {
                line: 2,
                column: 5,
                found: '\u{7}',
            },
            r"'\u{7}' in line 3, column 6 is not a mark; write X, O or '.', and give the board alone",
        ),
        (
            Unmatched { line: 0 },
            "line 1 has an unmatched bracket or quote",
        ),
        (
            TooDeep { line: 1 },
            "line 2 exceeds the maximum bracket nesting depth of 4",
        ),
        (
            MixedSeparators { line: 0 },
            "line 1 has two kinds of separator; use one, or three rows as in X,O,X/O,O,X/X,,",
        ),
        (
            EmptyField { line: 0 },
            "line 1 has an empty field in brackets; write free cells as '.'",
        ),
        (
            AmbiguousRuler { line: 3 },
            "line 4 could be free cells or a ruler; write free cells as '.', and rulers as -+-+-",
        ),
        (
            AmbiguousHeading { line: 0 },
            "line 1 could be a row or a heading; write three rows, with '.' for free cells",
        ),
        (
            PropertyName { line: 0 },
            r#"line 1 has nine cells in a property with another name; the property must be named "board""#,
        ),
        (
            MarkCounts { x: 1, o: 3 },
            "X has 1 mark and O has 3; X must have as many as O, or one more",
        ),
        (
            MarkCounts { x: 1, o: 2 },
            "X has 1 mark and O has 2; X starts here, so if O started, swap the marks",
        ),
        (
            TwoWinners,
            "both X and O have a winning line; play stops at the first",
        ),
        (
            MoveAfterWin { winner: Player::X },
            "O moved after X had won; X starts here, so if O started, swap the marks",
        ),
        (
            MoveAfterWin { winner: Player::O },
            "X moved after O had won",
        ),
        (
            TooLong,
            "the text is over 4 KiB (4096 bytes), too long for a board",
        ),
    ];
    for (error, message) in cases {
        assert_eq!(Box::<dyn Error>::from(error).to_string(), message);
    }
}

#[test]
fn move_error_displays_its_message() {
    let cases = [
        ("X../.../...", 9, "there is no cell 9; cells are 0 to 8"),
        ("X../.../...", 0, "cell 0 is occupied by X"),
        ("XO./.../...", 1, "cell 1 is occupied by O"),
        ("XXX/OO./...", 8, "the game is over: X wins"),
        ("OOO/XX./X..", 8, "the game is over: O wins"),
        ("XOX/XOO/OXX", 0, "the game is over: draw"),
    ];
    for (text, cell, message) in cases {
        let error: Box<dyn Error> = text
            .parse::<Board>()
            .unwrap()
            .play(cell)
            .unwrap_err()
            .into();
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn board_error_displays_maximum_indices_without_overflow() {
    let error = BoardError::CrowdedCell {
        row: usize::MAX,
        column: usize::MAX,
    };
    assert!(error.to_string().contains(&usize::MAX.to_string()));
}
