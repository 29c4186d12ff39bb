//! `--batch --columns`.

#![cfg(feature = "cli")]

mod command;
mod oracle;

use command::*;
use tictactoe_tree::BoardError::*;

const EMPTY_BOARD_RESPONSE: &str = "{\"board\":[\"...\",\"...\",\"...\"],\"games\":[]}\n";

fn run_list(options: &str, input: &str) -> Output {
    run_command(
        &format!("list --batch --columns {options}"),
        input.as_bytes(),
    )
}

/// The responses of `list --batch --limit 0` to all the oracle's positions.
fn format_all_responses() -> String {
    let format_response = |cells: &String| {
        let [top, middle, bottom] = oracle::split_rows(cells);
        format!("{{\"board\":[\"{top}\",\"{middle}\",\"{bottom}\"],\"games\":[]}}\n")
    };
    oracle::POSITIONS.keys().map(format_response).collect()
}

#[test]
fn columns_select_every_board_in_each_dialect() {
    let expected = expect_success(&format_all_responses());
    for (delimiter, free_symbol, terminator) in [
        (",", "b", "\n"),
        (";", "", "\r\n"),
        ("\t", "", "\r"),
        (", ", "-", "\n"),
    ] {
        let mut lines =
            vec![["id", "a", "b", "c", "d", "e", "f", "g", "h", "i", "class"].join(delimiter)];
        for (index, position) in oracle::POSITIONS.keys().enumerate() {
            let cells = Vec::from_iter(
                position
                    .chars()
                    .map(|cell| cell.to_string().replace('.', free_symbol)),
            );
            lines.push(format!(
                "#{index}{delimiter}{}{delimiter}true",
                cells.join(delimiter)
            ));
            if index % 1_000 == 0 {
                lines.extend([String::new(), " ".into(), delimiter.repeat(10)]);
            }
        }
        let text = lines.join(terminator);
        for input in [text.clone().into(), encode_utf16(&text, u16::to_le_bytes)] {
            for columns in ["2-10 --header", "A,B,C,D,E,F,G,H,I"] {
                let command_line = format!("list --batch --limit 0 --columns {columns}");
                assert!(
                    run_command(&command_line, &input) == expected,
                    "{delimiter:?} {columns}"
                );
            }
        }
    }
}

#[test]
fn columns_accept_output_of_positions() {
    let (_, csv, _) = run_command("positions", b"");
    let expected = expect_success(&format_all_responses());
    for options in ["board", "board --header", "2 --header"] {
        assert!(
            run_list(&format!("{options} --limit 0"), &csv) == expected,
            "{options}"
        );
    }
}

#[test]
fn columns_select_board_rows_or_cells() {
    for (options, input) in [
        (
            "2",
            r#"7,"['X', 'O', 'X', 'O', 'O', 'X', 'X', '.', '.']",a"#,
        ),
        ("2", r#"7,"[""XOX"", ""OOX"", ""X..""]""#),
        ("1", "XOX/OOX/X.."),
        ("2", "# 1,XOXOOXX  ,a"),
        ("3,2,1", "X  ,OOX,XOX"),
        ("1-3", r#""X,O,X";"O,O,X";"X,,";0,5"#),
        ("2-4,6-8,10-12", "1,x,o,x,2,o,o,x,3,x,,"),
        ("2-10", "a,b;c\tX\tO\tX\tO\tO\tX\tX\t8\t9"),
        ("2", "1,XOXOOXX..,a;b"),
        (
            "1-9 --header",
            "\n,,,,,,,,\n0,1,2,3,4,5,6,7,8\nX,O,X,O,O,X,X,,",
        ),
        ("État", "Title\n\nid; éTAT \n1;XOXOOXX.."),
        (
            "top-row,middle,bottom",
            "top-row,other\nbottom,middle,top-row\nX..,OOX,XOX",
        ),
    ] {
        assert_eq!(
            run_list(options, input),
            expect_success(LIST_RESPONSE),
            "{input}"
        );
    }
}

#[test]
fn columns_accept_windows_1252_title_and_label() {
    let input = b"Donn\xe9es\nboard,r\xe9sultat\nXOXOOXX..,gagn\xe9\n";
    assert_eq!(
        run_command("list --batch --columns board", input),
        expect_success(LIST_RESPONSE)
    );
}

#[test]
fn invalid_column_list_is_usage_error() {
    for (options, cause) in [
        ("--batch --columns 1-8", "selects 8 columns"),
        ("--batch --columns a,b", "selects 2 columns"),
        (
            "--batch --columns 1-4000000000",
            "selects 4000000000 columns",
        ),
        ("--batch --columns 0-8", "start at 1"),
        ("--batch --columns 9-1", "must ascend"),
        ("--batch --columns 1-", "must ascend"),
        ("--batch --columns 1,,2", "empty item"),
        ("--batch --columns 1,2,board", "not both"),
        ("--batch --columns 1-2,2", "twice"),
        ("--batch --columns a,b,A", "twice"),
        ("--columns 1", "--batch"),
        ("--header", "--batch"),
    ] {
        let (status, stdout, stderr) = run_command(&format!("show {options}"), b"XOXOOXX..");
        assert_eq!((status, &*stdout), (2, ""), "{options}");
        assert!(stderr.contains(cause), "{options}: {stderr}");
    }
}

#[test]
fn missing_or_ambiguous_header_gives_status_1() {
    let missing = expect_failure(r#"no line is a header with all the columns ["a", "b", "c"]"#);
    assert_eq!(run_list("a,b,c", "a,b\nXOX,OOX,X.."), missing);
    assert_eq!(run_list("a,b,c", ""), missing);
    assert_eq!(
        run_list("board", "board,Board\nXOXOOXX..,........."),
        expect_failure(
            r#"the header has several columns named "board"; give --columns as numbers"#
        )
    );
}

#[test]
fn columns_reject_record_that_could_be_header_or_blank_row() {
    for (options, input) in [
        ("1-9", "0,1,2,3,4,5,6,7,8,class"),
        ("2-10", "1,2,3,4,5,6,7,8,9,10"),
        ("1-3", "123,456,789,a"),
        ("2", "a,012345678"),
        ("1-9", ",,,,,,,,"),
        ("1-9", "\t\t\t\t\t\t\t\t"),
        ("1", "         "),
        ("1", "\"\""),
    ] {
        let (status, stdout, _) = run_list(options, input);
        assert_eq!(
            (status, stdout),
            (1, format_error_response(1, HEADER_OR_BLANK_ROW)),
            "{input:?}"
        );
    }
}

#[test]
fn columns_skip_empty_record_with_unselected_fields() {
    assert_eq!(run_list("1-9", ",,,,,,,,,\n\n \n\t\n"), expect_success(""));
}

#[test]
fn columns_accept_empty_cells_beside_label() {
    assert_eq!(
        run_list("1-9 --limit 0", ",,,,,,,,,draw"),
        expect_success(EMPTY_BOARD_RESPONSE)
    );
}

#[test]
fn columns_report_invalid_record_and_continue() {
    let long_record = format!("XOXOOXX..{}", ",".repeat(4_096));
    for (options, record, message) in [
        (
            "1-9",
            "x,o,x",
            "the record has 3 fields, but --columns requires 9".into(),
        ),
        (
            "2",
            "# a comment",
            "the record has 1 field, but --columns requires 2".into(),
        ),
        (
            "1-9",
            "x,o,x,o,o,x,x,b,true",
            r#"the field "true" is not one cell"#.into(),
        ),
        (
            "1-3",
            "XOX,line 1,X..",
            r#"the field "line 1" is not a row of three cells"#.into(),
        ),
        (
            "2",
            "a,[XOX",
            "field 2 has an unmatched bracket or quote".into(),
        ),
        (
            "2",
            "a,XOXOOXX.. won",
            NotARow { line: 0 }.to_string().replace("line 1", "field 2"),
        ),
        (
            "4-6",
            ",,,123,OOX,OXX",
            AmbiguousHeading { line: 0 }
                .to_string()
                .replace("line 1", "field 4"),
        ),
        ("2", "a,", Blank.to_string()),
        ("1", &long_record, TooLong.to_string()),
    ] {
        let (status, stdout, _) = run_list(options, &format!("\n{record}\n{record}"));
        let expected = [2, 3].map(|line_number| format_error_response(line_number, &message));
        assert_eq!((status, stdout), (1, expected.concat()));
    }
}

#[test]
fn columns_accept_record_of_4_kib() {
    let record = format!("{:,<4096}", "XOXOOXX..");
    assert_eq!(run_list("1", &record), expect_success(LIST_RESPONSE));
    assert_eq!(run_list("1", &",".repeat(4_096)), expect_success(""));
}

#[test]
fn unclosed_quote_affects_only_its_line() {
    assert_eq!(
        run_list("1", "XOXOOXX..,\"a\nXOXOOXX..,b"),
        expect_success(&LIST_RESPONSE.repeat(2))
    );
}

#[test]
fn columns_flush_each_response_before_blocking() {
    assert_responses(
        "list --batch --columns board",
        &[
            (b"id,board\r1,XOXOOXX..\r", LIST_RESPONSE),
            (b"\n2,XOXOOXX..\n", LIST_RESPONSE),
        ],
    );
}
