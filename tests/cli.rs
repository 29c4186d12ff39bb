//! The command, run as a user runs it.

#![cfg(feature = "cli")]

mod command;

use std::io::{ErrorKind, Read, Write};

use command::*;
use tictactoe_tree::{Board, BoardError};

const SEVERAL_BOARDS: &str = "the text contains two boards or more; give just one, \
                       or use --batch, with one board on each line of standard input";

fn capture_stdout(command_line: &str) -> String {
    let (status, stdout, stderr) = run_command(command_line, b"");
    assert_eq!((status, &*stderr), (0, ""), "{command_line}");
    stdout
}

fn expect_too_long() -> (i32, String, String) {
    expect_failure("the text is over 4 KiB (4096 bytes), too long for a board")
}

#[test]
fn list_writes_all_games_of_empty_board() {
    let games: Vec<Vec<u8>> = serde_json::from_str(&capture_stdout("list ... ... ...")).unwrap();
    assert_eq!(games.len(), 255_168);
    assert!(Board::EMPTY.games().eq(games.iter().map(Vec::as_slice)));
}

#[test]
fn board_argument_may_start_with_dash() {
    let expected = capture_stdout("list ..X/.O./... --limit 1");
    for arguments in [
        "--X -O- --- --limit 1",
        "--limit=1 --x-o----",
        "--X/-O-/--- --limit 1",
        "--limit 1 -- --x -ob ---",
        "--format json --X -O- --- --limit 1",
    ] {
        assert_eq!(
            capture_stdout(&format!("list {arguments}")),
            expected,
            "{arguments}"
        );
    }
    assert_eq!(run_command("list -?-/---/---", b"").0, 1);
}

#[test]
fn arguments_accept_three_rows_or_nine_cells_in_any_notation() {
    let notations: [&[&str]; 14] = [
        &["'X'", "[O]", " x ", "\"o\"", "(O)", "X", "X", "''", "null"],
        &["XOX", "OOX", "X  "],
        &["X O X", "O O X", "X . ."],
        &["1 X O X", "2 O O X", "3 X . ."],
        &["XOX", "OOX", "X_ "],
        &["X,O,X", "O,O,X", "X,,"],
        &["X/O/X", "O/O/X", "X/./."],
        &["| X | O | X |", "| O | O | X |", "| X |   |   |"],
        &["['X', 'O', 'X']", "['O', 'O', 'X']", "['X', '', '']"],
        &["XOX", "OOX", "X89"],
        &["x", "o", "x", "o", "o", "x", "x", "-", "-"],
        &["X", "O", "X", "O", "O", "X", "X", " ", ""],
        &["X", "O", "X", "O", "O", "X", "X", "7", "8"],
        &["X", "O", "X", "O", "O", "X", "X", "None", "·"],
    ];
    for board in notations {
        let result = run_with_input(build_command(&["list"]).args(board), b"");
        assert_eq!(result, expect_success("[[7],[8,7]]\n"), "{board:?}");
    }
}

#[test]
fn error_names_argument_that_is_not_row_or_cell() {
    let cases: [(&[&str], &str); 16] = [
        (
            &["XOX/OOX/X..", "", ""],
            r#""XOX/OOX/X.." is not a row of three cells"#,
        ),
        (
            &["Title", "XOX\nOOX", "X.."],
            r#""Title" is not a row of three cells"#,
        ),
        (
            &["XOX", "OOX\rX..", "# note"],
            r#""OOX\rX.." is not a row of three cells"#,
        ),
        (
            &["{board=XOX/OOX/X..", "a", "}"],
            r#""{board=XOX/OOX/X.." is not a row of three cells"#,
        ),
        (
            &["n: X", "O", "X", "O", "O", "X", "X", ".", "."],
            r#""n: X" is not one cell"#,
        ),
        (
            &["X", "O", "X", "O", "O", "X", "X", "[", "]"],
            r#""[" is not one cell"#,
        ),
        (
            &["X", "O", "X", "O", "O", "X", "X", ".", ". #a"],
            r#"". #a" is not one cell"#,
        ),
        (
            &["X,O", ".", ".", ".", ".", ".", ".", ".", ""],
            r#""X,O" is not one cell"#,
        ),
        (
            &["|", "X", "|", "|", "|", "O", "|", "|", "|"],
            r#""|" is not one cell"#,
        ),
        (
            &["X", "O", "X", "O", "O", "X", "X,", ".", "."],
            r#""X," is not one cell"#,
        ),
        (
            &["X", "O", "XO", ".", ".", ".", ".", ".", "."],
            r#""XO" is not one cell"#,
        ),
        (
            &["X..", ".O.],[...", ""],
            r#"".O.],[..." is not a row of three cells"#,
        ),
        (
            &["[XOX,", "OOX,", "X..]"],
            r#""[XOX," is not a row of three cells"#,
        ),
        (&["XOX", "OO", "X.."], r#""OO" is not a row of three cells"#),
        (&["X..", "", "..."], r#""" is not a row of three cells"#),
        (
            &["outcome", "draw", "XOX/OOX/X.."],
            r#""outcome" is not a row of three cells"#,
        ),
    ];
    for (board, message) in cases {
        let result = run_with_input(build_command(&["list"]).args(board), b"");
        assert_eq!(result, expect_failure(&format!("the argument {message}")));
    }
}

#[test]
fn error_adds_detail_for_homoglyph() {
    assert_eq!(
        run_command("list X.. .\u{41e}. ...", b""),
        expect_failure(
            "the argument \".\u{41e}.\" is not a row of three cells: \
                 '\u{41e}' (U+041E) in row 2, column 2 is not a mark; write X, O or '.'"
        )
    );
    assert_eq!(
        run_command("list X . . . . \u{41e} . . .", b""),
        expect_failure(
            "the argument \"\u{41e}\" is not one cell: \
                 '\u{41e}' (U+041E) in row 2, column 3 is not a mark; write X, O or '.'"
        )
    );
    assert_eq!(
        run_command("list X . . . 0 . . . .", b""),
        expect_failure("'0' in row 2, column 2 could be O or a free cell; write X, O or '.'")
    );
}

#[test]
fn empty_arguments_and_fields_keep_their_cell_index() {
    let boards = Board::all().step_by(137);
    for cells in boards.map(|board| board.to_string().replace('/', "")) {
        let expected = capture_stdout(&format!("show {cells}"));
        let cells = Vec::from_iter(
            cells
                .split_inclusive(|_| true)
                .map(|cell| cell.trim_matches('.')),
        );
        let rows = Vec::from_iter(cells.chunks(3).map(|row| row.join(",")));
        assert_eq!(
            run_with_input(build_command(&["show"]).args(&cells), b"").1,
            expected
        );
        assert_eq!(
            run_with_input(build_command(&["show"]).args(&rows), b"").1,
            expected
        );
    }
}

#[test]
fn show_json_output_parses_as_board() {
    for board in Board::all().step_by(19) {
        let json = capture_stdout(&format!("show {board} --format json"));
        assert_eq!(json.parse(), Ok(board), "{json}");
    }
    let json = capture_stdout("show XOX/OOX/X.. --format json");
    assert_eq!(
        run_command("show --format json", json.as_bytes()),
        expect_success(&json)
    );
}

#[test]
fn error_locates_escape_character_in_any_argument() {
    for (board, location) in [
        ("XOX/\x1b[1mOOX/X..", "line 1, column 5"),
        ("XOX O\x1b[1mOX X..", "argument 2, column 2"),
        ("X O \x1b[1mX O", "argument 3, column 1"),
    ] {
        let message = format!("{location} has an escape character; remove the colour codes");
        assert_eq!(
            run_command(&format!("list {board}"), b""),
            expect_failure(&message)
        );
    }
}

#[test]
fn stdin_accepts_dash_argument_and_utf16() {
    let text = "X│O│X\r\nO│O│X\r\nX│ │ \r\n";
    let inputs = [
        format!("\u{feff}{text}").into(),
        encode_utf16(text, u16::to_le_bytes),
        encode_utf16(text, u16::to_be_bytes),
    ];
    for input in inputs {
        for command_line in ["list", "list -", "list - --skip 0"] {
            assert_eq!(
                run_command(command_line, &input),
                expect_success("[[7],[8,7]]\n")
            );
        }
    }
}

#[test]
fn input_is_limited_to_4_kib() {
    let pad_board = |len: usize| format!("XOX\r\nOOX\r\nX..{}", "\n".repeat(len - 13));
    assert_eq!(
        run_command("list", pad_board(4096).as_bytes()),
        expect_success("[[7],[8,7]]\n")
    );
    assert_eq!(
        run_command("list", pad_board(4097).as_bytes()),
        expect_too_long()
    );
    assert_eq!(
        run_command("list", "é".repeat(2049).as_bytes()),
        expect_too_long()
    );
    assert_eq!(
        run_with_input(&mut build_command(&["list", &pad_board(4097)]), b""),
        expect_too_long()
    );
}

#[test]
fn stdin_reports_too_long_if_limit_splits_character() {
    // For any limit, one of these texts has a character that spans it.
    for prefix in ["", "x", "xx", "xxx"] {
        let text = format!("{prefix}{}", "\u{1f600}".repeat(5_000));
        let utf8 = format!("\u{feff}{text}");
        let utf16 = encode_utf16(&text, u16::to_le_bytes);
        assert_eq!(run_command("list", utf8.as_bytes()), expect_too_long());
        assert_eq!(run_command("list", &utf16), expect_too_long());
    }
}

#[test]
fn stdin_stops_reading_at_limit() {
    let mut child = build_command(&["list"]).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    // This exceeds the capacity of a pipe, so the write fails only if the command stops reading.
    let error = stdin.write_all(&vec![b'\n'; 1 << 24]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::BrokenPipe);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
#[cfg(target_os = "linux")]
fn missing_board_at_terminal_prints_usage() {
    use std::os::unix::fs::OpenOptionsExt;
    // A new pseudo-terminal. It does not block, so a command that reads it fails and does not hang.
    const O_NONBLOCK: i32 = 0o4000;
    let mut terminal = std::fs::File::options();
    terminal.read(true).write(true).custom_flags(O_NONBLOCK);
    let run_at_terminal = |arguments: &[&str]| {
        build_command(arguments)
            .stdin(terminal.open("/dev/ptmx").unwrap())
            .output()
            .unwrap()
    };
    for subcommand in ["list", "show"] {
        let output = run_at_terminal(&[subcommand]);
        let error = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{error}");
        assert!(error.contains("give a board as an argument"), "{error}");
        assert!(
            error.contains(&format!("Usage: tictactoe-tree {subcommand} ")),
            "{error}"
        );
        assert!(run_at_terminal(&[subcommand, "XOXOOXX.."]).status.success());
    }
    assert!(run_at_terminal(&["positions"]).status.success());
}

#[test]
fn option_without_value_is_usage_error() {
    for command_line in [
        "list ......... --limit",
        "list --X/-O-/--- --limit",
        "list XOX OOX X.. --outcome",
        "show - --format",
    ] {
        let (status, _, error) = run_command(command_line, b"");
        assert_eq!(status, 2, "{command_line}");
        assert!(
            error.starts_with("error: a value is required"),
            "{command_line}: {error}"
        );
    }
}

#[test]
fn invalid_board_gives_one_error_line_and_status_1() {
    assert_eq!(
        run_command("list XXX OOO ...", b""),
        expect_failure("both X and O have a winning line; play stops at the first")
    );
    assert_eq!(
        run_command("show XOX OOX", b""),
        expect_failure("the board has 2 rows, not 3")
    );
    assert_eq!(
        run_command("show", b""),
        expect_failure("no board was given")
    );
    assert_eq!(
        run_command("list X O X O", b""),
        expect_failure("the board has 4 cells, not 9")
    );
}

#[test]
fn stdin_reports_invalid_bytes_among_cells_as_unexpected_character() {
    let (line, column, found) = (0, 1, char::REPLACEMENT_CHARACTER);
    let expected = expect_failure(
        &BoardError::StrayCharacter {
            line,
            column,
            found,
        }
        .to_string(),
    );
    for bytes in [&b"X\xff"[..], b"\xff\xfeX\0O", b"\xff\xfeX\0\0\xd8"] {
        assert_eq!(run_command("list", bytes), expected);
    }
}

#[test]
fn stdin_accepts_windows_1252_title() {
    assert_eq!(
        run_command("list", b"Partie termin\xe9e\nXOX\nOOX\nX..").1,
        "[[7],[8,7]]\n"
    );
}

#[test]
fn file_argument_error_recommends_redirection() {
    assert_eq!(
        run_command("list Cargo.toml", b""),
        expect_failure("Cargo.toml is a file; to read a board from it, write < Cargo.toml")
    );
}

#[test]
#[cfg(unix)]
fn file_argument_error_escapes_path() {
    let directory = env!("CARGO_TARGET_TMPDIR");
    let file_name = "it's\n\x1b[31m.txt";
    std::fs::write(format!("{directory}/{file_name}"), "").unwrap();
    let escaped_name = r"it's\n\u{1b}[31m.txt";
    assert_eq!(
        run_with_input(
            build_command(&["list", file_name]).current_dir(directory),
            b""
        ),
        expect_failure(&format!(
            "{escaped_name} is a file; to read a board from it, write < {escaped_name}"
        ))
    );
}

#[test]
fn error_messages_escape_repeated_argument() {
    let cases: [&[&str]; 8] = [
        &["a\rb\x07c"],
        &["list", "--a\rb\x07c"],
        &["list", "--format", "a\rb\x07c"],
        &["list", "--limit=a\rb\x07c"],
        &["list", "--batch=a\rb\x07c"],
        &["positions", "a\rb\x07c"],
        &["list", "XOX", "a\rb\x07c", "X.."],
        &["list", "a\rb\x07c", "", "", "", "", "", "", "", ""],
    ];
    for arguments in cases {
        let (_, _, error) = run_with_input(&mut build_command(arguments), b"");
        assert!(error.contains(r"a\rb\u{7}c"), "{error:?}");
        assert!(!error.contains(['\r', '\x07']), "{error:?}");
    }
}

#[test]
fn stdin_with_several_boards_recommends_batch() {
    for board in [
        "X../.../...\n",
        ".........\r\n",
        "X..|.O.|...\n",
        "X,,,,O,,,,\n",
        "[\"XOX\",\"OOX\",\"X..\"]\n",
        "XOX\r\nOOX\r\nX..\r\n\r\n",
        "X,,\n,,\n,,\n",
        "Board:\nX| | \n-+-+-\n | | \n-+-+-\n | | \n",
    ] {
        for board_count in [2, 3, 100] {
            let text = board.repeat(board_count);
            assert_eq!(
                run_command("list", text.as_bytes()),
                expect_failure(SEVERAL_BOARDS),
                "{text}"
            );
        }
    }
}

#[test]
fn list_of_several_boards_recommends_batch() {
    for board_count in [2, 3, 9] {
        let list = vec!["XOX/OOX/X.."; board_count];
        let json = serde_json::to_string(&list).unwrap();
        assert_eq!(
            run_command("list", json.as_bytes()),
            expect_failure(SEVERAL_BOARDS)
        );
        assert_eq!(
            run_command(&format!("list {}", list.join(" ")), b""),
            expect_failure(SEVERAL_BOARDS)
        );
    }
}

#[test]
fn other_parse_errors_have_no_batch_hint() {
    for text in [
        "hello",
        "XOX/OOX",
        "XOX\nOOXX\nX..",
        "X0./.../...",
        "XO/.../...",
        "XOXOOXX.",
        "O X\n  X\n  O",
        "XX./.../...",
    ] {
        let error = text.parse::<Board>().unwrap_err().to_string();
        assert_eq!(
            run_command("list", text.as_bytes()),
            expect_failure(&error),
            "{text}"
        );
    }
}

/// Returns drawn grids in which `#` is a placeholder for a cell.
fn build_grid_templates() -> [String; 8] {
    let join_rows = |row: &str, ruler: &str| [row; 3].join(&format!("\n{ruler}\n"));
    let padding = "   |   |   \n";
    [
        join_rows("# | # | #", "---------"),
        join_rows(" # | # | # ", "-----------"),
        join_rows(" # | # | # ", "---+---+---"),
        join_rows(" # | # | # ", "___|___|___"),
        join_rows("# | # | #", "- - - - - - - - -"),
        join_rows("| # | # | # |", "+---+---+---+"),
        join_rows(" # │ # │ # ", "───┼───┼───"),
        join_rows(&format!("{padding} # | # | # \n{padding}"), "-----------").replace("\n\n", "\n"),
    ]
}

fn fill_template(template: &str, cells: &str) -> String {
    let fill_cell = |text: String, cell: char| text.replacen('#', &cell.to_string(), 1);
    cells.chars().fold(template.into(), fill_cell)
}

#[test]
fn unreachable_board_gets_same_error_in_every_grid() {
    let unreachable_boards = [
        "XX.......", // X has too many marks
        "O........", // O started
        "XXXOOO...", // both have a winning line
        "XXXOO.O..", // O moved after X had won
        "OOOXX.XX.", // X moved after O had won
    ];
    for cells in unreachable_boards {
        let error = Board::from_rows(&[&cells[..3], &cells[3..6], &cells[6..]]).unwrap_err();
        for template in build_grid_templates() {
            for free in [".", " "] {
                let text = fill_template(&template, &cells.replace('.', free));
                let result = run_command("show", text.as_bytes());
                assert_eq!(result, expect_failure(&error.to_string()), "{text}");
            }
        }
    }
}

#[test]
fn outcome_option_accepts_serialized_names() {
    let list_games = |outcome| {
        capture_stdout(&format!(
            "list XX./OO./... --format lines --outcome {outcome}"
        ))
    };
    for (serialized_name, short_name, game_count) in [("x_wins", "x", 22), ("o_wins", "o", 27)] {
        assert_eq!(list_games(serialized_name), list_games(short_name));
        assert_eq!(list_games(serialized_name).lines().count(), game_count);
        assert!(capture_stdout("list --help").contains(serialized_name));
    }
}

#[test]
#[cfg(unix)]
fn non_utf8_argument_is_rejected() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    for board in [&b"X\xff./.../..."[..], b"-\xff-/---/---"] {
        let mut command = build_command(&[OsStr::new("list"), OsStr::from_bytes(board)]);
        assert_eq!(
            run_with_input(&mut command, b""),
            expect_failure("an argument is not valid UTF-8")
        );
    }
}

#[test]
fn usage_error_gives_status_2() {
    for command_line in [
        "",
        "play",
        "list --dry-run",
        "list -q",
        "list --skip -1",
        "list --format xml",
        "show --limit 1",
        "list XOX OOX X.. -o draw",
        "list XOX OOX X.. --out_come x",
        "list -?",
        "list --limit -x",
        "list --limit -x-",
        "list --X/-O-/--- --limit",
        "--X/-O-/---",
        "positions XOX/OOX/X..",
        "positions --limit 1",
    ] {
        let (status, stdout, stderr) = run_command(command_line, b"");
        assert_eq!((status, &*stdout), (2, ""), "{command_line}");
        assert!(stderr.contains("--help"), "{command_line}: {stderr}");
    }
}

#[test]
fn help_examples_succeed() {
    for help in ["--help", "list --help", "show -h"] {
        let text = capture_stdout(help);
        let examples: Vec<_> = text
            .lines()
            .filter_map(|line| line.strip_prefix("  tictactoe-tree "))
            .collect();
        assert!(examples.len() >= 2, "{text}");
        for example in examples {
            let (command_line, file_name) = example.split_once(" < ").unwrap_or((example, ""));
            let input = match file_name {
                "endgame.csv" => "a,b,c,d,e,f,g,h,i,class\nx,x,x,o,o,b,b,b,b,true\n",
                "positions.csv" => "index,board\n0,.../.../...\n",
                _ => "X........",
            };
            assert_eq!(
                run_command(command_line, input.as_bytes()).0,
                0,
                "{example}"
            );
        }
    }
}

#[test]
fn help_notations_denote_same_board() {
    for help in ["list -h", "show --help", "help list"] {
        let text = capture_stdout(help);
        let (_, remainder) = text
            .split_once("X starts. These are the same board:\n")
            .unwrap();
        let notations: Vec<_> = remainder
            .lines()
            .take_while(|line| !line.trim().is_empty())
            .collect();
        assert!(notations.len() >= 3, "{text}");
        for notation in notations {
            assert_eq!(capture_stdout(&format!("list {notation}")), "[[7],[8,7]]\n");
        }
    }
}

#[test]
fn closed_pipe_exits_with_status_0() {
    for arguments in [&["list", "........."][..], &["positions"]] {
        let mut child = build_command(arguments).spawn().unwrap();
        let mut stdout = child.stdout.take().unwrap();
        stdout.read_exact(&mut [0; 8]).unwrap();
        drop(stdout);
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn read_and_write_errors_give_status_1() {
    use std::fs::File;
    for arguments in [
        &["list", "XOXOOXX.."][..],
        &["show", "XOXOOXX.."],
        &["list", "--help"],
        &["positions"],
    ] {
        let full_device = File::options().write(true).open("/dev/full").unwrap();
        let result = run_with_input(build_command(arguments).stdout(full_device), b"");
        assert_eq!(
            result,
            expect_failure("cannot write the output: No space left on device (os error 28)")
        );
    }
    let output = build_command(&["list"])
        .stdin(File::open(".").unwrap())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        output
            .stderr
            .starts_with(b"error: cannot read standard input: ")
    );
}

#[test]
fn show_draws_board_with_best_moves() {
    let expected = "
 X | X | .         |   |[2]
---+---+---     ---+---+---
 O | O | .         |   | 5
---+---+---     ---+---+---
 . | . | .       6 | 7 | 8

X to move. Best: 2.

move   games  X wins  O wins   draws  perfect play
now       73      22      27      24  X wins in 1 move
[2]        1       1       0       0  X wins  <- best
 5        21       9       4       8  draw
 6        17       4       5       8  O wins in 1 move
 7        17       4       9       4  O wins in 1 move
 8        17       4       9       4  O wins in 1 move
";
    assert_eq!(capture_stdout("show XX. OO. ..."), expected[1..]);
    assert!(capture_stdout("show XO./.../...").contains("X to move. Best: 3, 4, 6.\n"));
    assert!(capture_stdout("show XO./.../...").contains("  X wins in 5 moves\n"));
    assert!(capture_stdout("show XXX/OO./...").contains("\n\nThe game is over: X wins.\n\n"));
}
