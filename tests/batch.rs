//! `--batch` without `--columns`.

#![cfg(feature = "cli")]

mod command;
mod oracle;

use std::io::{Read, Write};

use command::*;
use serde_json::Value;
use tictactoe_tree::BoardError::*;

#[test]
fn list_matches_oracle_on_every_board() {
    let input = String::from_iter(oracle::POSITIONS.keys().map(|cells| format!("{cells}\n")));
    let (status, stdout, stderr) = run_command("list --batch", input.as_bytes());
    assert_eq!((status, stdout.lines().count(), &*stderr), (0, 5_478, ""));
    for (line, (cells, entry)) in stdout.lines().zip(&*oracle::POSITIONS) {
        let rows = oracle::split_rows(cells);
        let games = Vec::from_iter(entry.games.iter().map(|(game, _)| game));
        let expected = format!("{{\"board\":{rows:?},\"games\":{games:?}}}").replace(' ', "");
        assert!(line == expected, "{cells}");
    }
}

#[test]
fn list_matches_example_in_manual() {
    let (status, stdout, stderr) = run_command("list --batch", b"XOX/OOX/X..\n\nXX./.../...\n");
    assert_eq!(
        (status, stdout.lines().count(), stderr.lines().count()),
        (1, 2, 1)
    );
    let example = format!("| tictactoe-tree list --batch\n{stdout}{stderr}```");
    assert!(
        include_str!("../docs/command.md").contains(&example),
        "{example}"
    );
}

#[test]
fn batch_accepts_every_single_line_notation() {
    let lines = "XOXOOXX  \nx,o,x,o,o,x,x,,\nboard=XOX/OOX/X.. n=7\nX│O│X│O│O│X│X│·│·\n";
    let input = format!("{lines}{LIST_RESPONSE}");
    assert_eq!(
        run_command("list --batch", input.as_bytes()),
        expect_success(&LIST_RESPONSE.repeat(5))
    );
}

#[test]
fn show_writes_json_object_for_new_and_repeated_boards() {
    let boards = [
        "XOX/OOX/X..",
        ".........",
        "XXX/OO./...",
        "xoxooxx__",
        ".........",
    ];
    let responses = boards.map(|board| run_command(&format!("show {board} --format json"), b"").1);
    for command_line in [
        "show --batch",
        "show --batch --format json",
        "show --batch -",
    ] {
        assert_eq!(
            run_command(command_line, boards.join("\n").as_bytes()),
            expect_success(&responses.concat())
        );
    }
}

#[test]
fn list_applies_options_to_each_board() {
    let command_line = "list --batch --outcome draw --skip 1 --limit 2 -";
    let (_, stdout, _) = run_command(command_line, b"XXO/OOX/...\nXOX/OOX/X..\nXXO/OOX/...\n");
    let get_games = |line| serde_json::from_str::<Value>(line).unwrap()["games"].to_string();
    let page = "[[6,8,7],[7,8,6]]";
    assert_eq!(
        Vec::from_iter(stdout.lines().map(get_games)),
        [page, "[]", page]
    );
}

#[test]
fn batch_rejects_board_argument_and_other_formats() {
    for (command_line, cause) in [
        ("list --batch XOX/OOX/X..", "no board as an argument"),
        ("list --batch --X/-O-/---", "no board as an argument"),
        (
            "list --batch --header --X/-O-/---",
            "no board as an argument",
        ),
        ("show XOX OOX X.. --batch", "no board as an argument"),
        ("list --batch --format lines", "no other --format"),
        ("show --format text --batch", "no other --format"),
        ("positions --batch", "unexpected argument"),
    ] {
        let (status, stdout, stderr) = run_command(command_line, b"XOX/OOX/X..\n");
        assert_eq!((status, &*stdout), (2, ""), "{command_line}");
        assert!(stderr.contains(cause), "{command_line}: {stderr}");
    }
}

#[test]
fn batch_skips_whitespace_and_comments() {
    for input in [
        "",
        "\n\r\n\n",
        " \n\t\t\n          \n",
        "# X........\n// a\n  # b",
    ] {
        assert_eq!(
            run_command("list --batch", input.as_bytes()),
            expect_success(""),
            "{input:?}"
        );
    }
    assert_eq!(run_command("list --batch", b"#XO/.../...").0, 1);
}

#[test]
fn batch_rejects_line_that_could_be_header_or_blank_row() {
    let expected = format_error_response(1, HEADER_OR_BLANK_ROW) + LIST_RESPONSE;
    for line in [
        "0,1,2,3,4,5,6,7,8",
        "123456789",
        r#""1";"2";"3";"4";"5";"6";"7";"8";"9""#,
        ",,,,,,,,",
        "\t\t\t\t\t\t\t\t",
        "         ",
    ] {
        let (status, stdout, _) = run_command(
            "list --batch",
            format!("{line}\nX,O,X,O,O,X,X,,").as_bytes(),
        );
        assert_eq!((status, &stdout), (1, &expected), "{line:?}");
    }
}

#[test]
fn batch_accepts_unambiguous_empty_board() {
    let input = ".........\nb,b,b,b,b,b,b,b,b\n['','','','','','','','','']\n---------";
    let response = "{\"board\":[\"...\",\"...\",\"...\"],\"games\":[]}\n";
    assert_eq!(
        run_command("list --batch --limit 0", input.as_bytes()),
        expect_success(&response.repeat(4))
    );
}

#[test]
fn header_skips_first_line_that_is_not_blank() {
    for header in [
        "0,1,2,3,4,5,6,7,8",
        "\n \n,,,,,,,,\nboard",
        "# cells",
        "X........",
    ] {
        let input = format!("{header}\nX,O,X,O,O,X,X,,\n");
        assert_eq!(
            run_command("list --batch --header", input.as_bytes()),
            expect_success(LIST_RESPONSE)
        );
    }
}

#[test]
fn batch_reports_invalid_line_and_continues() {
    let lines: [&[u8]; 7] = [
        b"X\xff./.../...",
        b"XOX/OOX/X.. # caf\xe9",
        &"\u{e9}".repeat(50_000).into_bytes(),
        b"XOX/OOX/X..",
        b"XOX/O\"X/X..",
        b"X........ XO.......",
        b"XOX/OOX/X..",
    ];
    let expected = [
        format_error_response(
            1,
            Character {
                row: 0,
                column: 1,
                found: '\u{fffd}',
            },
        ),
        LIST_RESPONSE.into(),
        format_error_response(3, TooLong),
        LIST_RESPONSE.into(),
        format_error_response(
            5,
            Character {
                row: 1,
                column: 1,
                found: '"',
            },
        ),
        format_error_response(6, SeveralBoards),
        LIST_RESPONSE.into(),
    ];
    let summary = "error: 4 lines were invalid; the output gives their errors\n";
    assert_eq!(
        run_command("list --batch", &lines.join(&b'\n')),
        (1, expected.concat(), summary.into())
    );
}

#[test]
fn error_message_names_line_of_batch() {
    let line = 2;
    for (text, error) in [
        ("[XOX,OOX", Unmatched { line }),
        ("XOX/OOX/X.. won", TextBesideCells { line }),
        (
            "X,?,.,.,.,.,.,.,.",
            StrayCharacter {
                line,
                column: 2,
                found: '?',
            },
        ),
        ("X\x1b", Escape { line, column: 1 }),
        (r#"{"state": "XOX/OOX/X.."}"#, PropertyName { line }),
    ] {
        let (_, stdout, _) = run_command("list --batch", format!("\r\n\r{text}").as_bytes());
        assert_eq!(stdout, format_error_response(3, error));
    }
}

#[test]
fn summary_names_columns_option_if_no_line_is_valid() {
    let (status, _, stderr) = run_command("show --batch", b"XOX\nOOX\nX..\n");
    let expected = "error: 3 lines were invalid; the output gives their errors. Each line must be one \
                    whole board, or a CSV record with one in the fields that --columns selects\n";
    assert_eq!((status, &*stderr), (1, expected));
}

#[test]
fn batch_limits_line_to_4_kib() {
    for terminator in ["\n", "\r\n", "\r"] {
        for len in 4_094..=4_100 {
            let line = format!("{:len$}", "XOX/OOX/X..");
            let expected = [1, 2, 3].map(|line_number| match len {
                ..=4_096 => LIST_RESPONSE.into(),
                _ => format_error_response(line_number, TooLong),
            });
            let (_, stdout, _) =
                run_command("list --batch", [&*line; 3].join(terminator).as_bytes());
            assert_eq!(stdout, expected.concat(), "{len} {terminator:?}");
        }
    }
    let indented = format!("{:>5000}", "XOX/OOX/X..");
    assert_eq!(
        run_command("list --batch", indented.as_bytes()).1,
        format_error_response(1, TooLong)
    );
}

#[test]
fn batch_accepts_utf8_and_utf16_with_any_line_terminator() {
    for text in [
        "XOX/OOX/X··\n\nXOXOOXX..\n",
        "\r\nXOX/OOX/X··\r\nXOXOOXX..",
        "XOX/OOX/X··\r\rXOXOOXX..\r",
    ] {
        for input in [
            text.into(),
            format!("\u{feff}{text}").into(),
            encode_utf16(text, u16::to_le_bytes),
            encode_utf16(text, u16::to_be_bytes),
        ] {
            assert_eq!(
                run_command("list --batch", &input),
                expect_success(&LIST_RESPONSE.repeat(2)),
                "{input:?}"
            );
        }
    }
}

#[test]
fn invalid_utf16_affects_only_its_line() {
    let mut input = encode_utf16("X?./.../...\nXOX/OOX/X..\n", u16::to_le_bytes);
    input[4..6].copy_from_slice(&0xd800_u16.to_le_bytes());
    let error = Character {
        row: 0,
        column: 1,
        found: '\u{fffd}',
    };
    assert_eq!(
        run_command("list --batch", &input).1,
        format_error_response(1, error) + LIST_RESPONSE
    );
}

#[test]
fn batch_flushes_each_response_before_blocking() {
    // Neither a partial line, an empty line nor a possible LF after a CR delays a response.
    assert_responses(
        "list --batch",
        &[
            (b"XOX/OOX/X..\nXOX/", LIST_RESPONSE),
            (b"OOX/X..\r\n\n", LIST_RESPONSE),
            (b"XOXOOXX..\r", LIST_RESPONSE),
            (b"\nword\n", &format_error_response(5, NoBoard)),
        ],
    );
    let bytes = encode_utf16("XOXOOXX..\nXOXOOXX..\n", u16::to_le_bytes);
    assert_responses(
        "list --batch",
        &[(&bytes[..23], LIST_RESPONSE), (&bytes[23..], LIST_RESPONSE)],
    );
}

#[test]
fn closed_pipe_exits_with_status_0_after_invalid_line() {
    let mut child = build_command(&["list", "--batch"]).spawn().unwrap();
    // Standard input stays open, so only the closed pipe can end the process.
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(b"invalid\n.........\n").unwrap();
    let mut stdout = child.stdout.take().unwrap();
    stdout.read_exact(&mut [0; 8]).unwrap();
    drop(stdout);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
#[cfg(target_os = "linux")]
fn write_error_is_reported_instead_of_summary() {
    let expected = expect_failure("cannot write the output: No space left on device (os error 28)");
    for (subcommand, input) in [
        ("list", "invalid"),
        ("list", "........."),
        ("show", "XOXOOXX..\n"),
    ] {
        let full_device = std::fs::File::options()
            .write(true)
            .open("/dev/full")
            .unwrap();
        let mut command = build_command(&[subcommand, "--batch"]);
        assert_eq!(
            run_with_input(command.stdout(full_device), input.as_bytes()),
            expected
        );
    }
}
