//! `str::parse` accepts each notation on all 5,478 boards, and is consistent on mutated texts.

mod oracle;

use fastrand::Rng;
use tictactoe_tree::Board;
use tictactoe_tree::BoardError::{self, *};

/// Each template, in which `@` is a cell, with its free-cell symbols. The symbol `n` is the cell's
/// number from 1, and `z` its number from 0.
const NOTATIONS: &[(&str, &[&str])] = &[
    // The fixed-width notations.
    ("@@@@@@@@@", &[".", "_", "-", "b", "·", "n", "z"]),
    ("@@@/@@@/@@@", &[".", "-", " ", "\u{a0}", "n"]),
    ("@@@\n@@@\n@@@\n", &[".", "_", "-", "B", "n", "z"]),
    // One line.
    ("@@@ @@@ @@@", &[".", "_"]),
    ("@ @ @ @ @ @ @ @ @", &[".", "-", "None"]),
    ("@@@, @@@, @@@,", &["."]),
    ("@,@,@,@,@,@,@,@,@", &["", " ", "b"]),
    ("@\t@\t@\t@\t@\t@\t@\t@\t@", &["", "."]),
    ("@,@,@/@,@,@/@,@,@", &["", "."]),
    ("@,@,@;@,@,@;@,@,@", &["", "."]),
    // Lists.
    (r#"["@@@", "@@@", "@@@"]"#, &[".", " "]),
    (r#""@@@\/@@@\/@@@""#, &[".", " "]),
    ("[[@,@,@],[@,@,@],[@,@,@]]", &[".", "null", "None"]),
    ("(('@','@','@'), ('@','@','@'), ('@','@','@'),)", &["", " "]),
    (
        "{\n  {'@','@','@'},\n  {'@','@','@'},\n  {'@','@','@'},\n};",
        &[" "],
    ),
    (
        "['@', '@', '@']\n['@', '@', '@']\n['@', '@', '@']",
        &["", " "],
    ),
    ("[@][@][@]\n[@][@][@]\n[@][@][@]", &["", " ", "."]),
    // Three lines, and delimited text.
    ("  @ @ @\n  @ @ @\n  @ @ @", &[".", "-", "n"]),
    ("@,@,@\n@,@,@\n@,@,@\n", &["", " ", "."]),
    ("@;@;@;\n@;@;@;\n@;@;@;\n", &["."]),
    ("@\t@\t@\n@\t@\t@\n@\t@\t@\n", &["", " ", "."]),
    (
        "\"@\",\"@\",\"@\"\n\"@\",\"@\",\"@\"\n\"@\",\"@\",\"@\"",
        &[""],
    ),
    ("c1,c2,c3\n@,@,@\n@,@,@\n@,@,@\n", &["", "."]),
    ("0,1,2\n@,@,@\n@,@,@\n@,@,@\n", &["", "."]),
    (",,\nBoard,,\n,,\n@,@,@\n@,@,@\n@,@,@\n,,", &["."]),
    // Grids.
    ("@|@|@\n-+-+-\n@|@|@\n-+-+-\n@|@|@", &["", " ", "-", "n"]),
    (
        " @ | @ | @\n---|---|---\n @ | @ | @\n---|---|---\n @ | @ | @",
        &[" ", "z"],
    ),
    (
        "┌─┬─┬─┐\n│@│@│@│\n├─┼─┼─┤\n│@│@│@│\n├─┼─┼─┤\n│@│@│@│\n└─┴─┴─┘",
        &[" ", "·"],
    ),
    ("+---+\n|@@@|\n|@@@|\n|@@@|\n+---+", &["."]),
    (
        "| | | |\n|:-:|:-:|:-:|\n| @ | @ | @ |\n| @ | @ | @ |\n| @ | @ | @ |",
        &[" ", "."],
    ),
    (
        " | |\n@|@|@\n | |\n=====\n | |\n@|@|@\n | |\n=====\n | |\n@|@|@\n | |",
        &[" ", "."],
    ),
    (
        "   |   |\n @ | @ | @\n___|___|___\n   |   |\n @ | @ | @\n___|___|___\n   |   |\n @ | @ | @\n   |   |",
        &[" "],
    ),
    // Coordinates.
    ("  a b c\n3 @ @ @\n2 @ @ @\n1 @ @ @", &[".", "-"]),
    (
        "    1   2   3\nA | @ | @ | @ |\nB | @ | @ | @ |\nC | @ | @ | @ |",
        &[" "],
    ),
    (",0,1,2\n0,@,@,@\n1,@,@,@\n2,@,@,@", &["", "."]),
    // Annotations, comments, labels and properties.
    (
        "--- Game 1 ---\n@@@\n@@@\n@@@\nO to move:\n>>> ",
        &[".", "_"],
    ),
    ("# X........\n```text\n@@@\n// 7\n@@@\n@@@\n```", &["."]),
    (
        "let b: [&str; 3] = [\"@@@\", \"@@@\", \"@@@\"]; # a comment",
        &[".", " "],
    ),
    (
        "array([['@' '@' '@']\n ['@' '@' '@']\n ['@' '@' '@']], dtype='<U1')",
        &[" "],
    ),
    ("INFO board=@@@/@@@/@@@ parent=.../.../...", &[".", "-"]),
    (
        "{\n \"id\": 7,\n \"board\": [\"@@@\", \"@@@\", \"@@@\"],\n \"turn\": \"O\"\n}",
        &[".", " "],
    ),
];

fn fill_template(template: &str, position: &str, free_symbol: &str) -> String {
    let symbols = position
        .char_indices()
        .map(|(index, cell)| match (cell, free_symbol) {
            ('.', "n") => (index + 1).to_string(),
            ('.', "z") => index.to_string(),
            ('.', _) => free_symbol.to_string(),
            _ => cell.to_string(),
        });
    let segments = template.split('@').zip(symbols.chain([String::new()]));
    segments
        .map(|(text, symbol)| format!("{text}{symbol}"))
        .collect()
}

/// Returns the board as the oracle's nine characters.
fn parse_position(text: &str) -> Result<String, BoardError> {
    text.parse()
        .map(|board: Board| board.to_string().replace('/', ""))
}

/// Changes the letter case and the line terminators of `text`.
fn convert_to_lower_case_crlf(text: &str) -> String {
    text.to_ascii_lowercase()
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace('\n', "\r\n")
}

#[test]
fn parse_accepts_each_notation_on_every_board() {
    for (template, free_symbols) in NOTATIONS {
        let is_three_plain_lines = template.trim().lines().count() == 3 && !template.contains('|');
        for free_symbol in *free_symbols {
            for position in oracle::POSITIONS.keys() {
                let could_be_heading = is_three_plain_lines
                    && ["n", "z"].contains(free_symbol)
                    && position.starts_with("...")
                    && !position[3..].contains('.');
                let expected = if could_be_heading {
                    Err(AmbiguousHeading { line: 0 })
                } else {
                    Ok(position.clone())
                };
                let text = fill_template(template, position, free_symbol);
                assert_eq!(parse_position(&text), expected, "{text:?}");
                let converted = format!("\u{feff}{}\r", convert_to_lower_case_crlf(&text));
                assert_eq!(parse_position(&converted), expected, "{converted:?}");
            }
        }
    }
}

#[test]
fn parse_reports_typo_in_fixed_width_notation_like_from_rows() {
    let typos = ('!'..='~').chain("\tХé│\u{1f600}".chars());
    for typo in typos.filter(|&typo| !typo.is_ascii_digit() && !"XxOoBb._-".contains(typo)) {
        for cell_index in 0..9 {
            let mut cells = Vec::from_iter("XOXOOXX..".chars());
            cells[cell_index] = typo;
            let rows = Vec::from_iter(cells.chunks(3).map(String::from_iter));
            for text in ["", "/", "\n"].map(|separator| rows.join(separator)) {
                assert_eq!(text.parse(), Board::from_rows(&rows), "{text:?}");
            }
        }
    }
}

/// Returns 100,000 texts in a valid notation, each with one to three random edits.
fn generate_mutated_texts() -> impl Iterator<Item = String> {
    let characters = " \t\n\r,;/|+=:#()[]\"'\\XO.-_b019aN│é\u{a0}\u{1b}\u{feff}\u{1f600}";
    let mut insertions = Vec::from_iter(characters.split_inclusive(|_| true));
    insertions.extend([
        "\"\"\"", "\r\n", "---\n", ",,\n", " | |\n", "board=", "null", ", dtype=", " # a",
    ]);
    let positions = Vec::from_iter(oracle::POSITIONS.keys());
    let mut rng = Rng::with_seed(1);
    (0..100_000).map(move |_| {
        let (template, free_symbols) = rng.choice(NOTATIONS).unwrap();
        let position = rng.choice(&positions).unwrap();
        let free_symbol = rng.choice(*free_symbols).unwrap();
        let mut text = Vec::from_iter(fill_template(template, position, free_symbol).chars());
        for _ in 0..rng.usize(1..4) {
            let start = rng.usize(..=text.len());
            let end = text.len().min(start + rng.usize(..3));
            let repeat_count = rng.choice([0, 1, 1, 1, 1, 2, 300]).unwrap();
            text.splice(
                start..end,
                rng.choice(&insertions)
                    .unwrap()
                    .repeat(repeat_count)
                    .chars(),
            );
        }
        String::from_iter(text)
    })
}

fn extract_marks(text: &str) -> String {
    text.to_ascii_uppercase().matches(['X', 'O']).collect()
}

#[test]
fn parse_returns_only_marks_of_mutated_text() {
    let (mut accepted_count, mut exact_count) = (0, 0);
    for text in generate_mutated_texts() {
        let Ok(position) = parse_position(&text) else {
            continue;
        };
        accepted_count += 1;
        assert!(oracle::POSITIONS.contains_key(&position), "{text:?}");
        assert!(text.len() <= 4_096 && !text.contains('\u{1b}'), "{text:?}");
        let converted = convert_to_lower_case_crlf(&text);
        assert_eq!(
            parse_position(&converted).as_ref(),
            Ok(&position),
            "{text:?}"
        );

        // The board's marks are a subsequence of the text's.
        let (board_marks, text_marks) = (extract_marks(&position), extract_marks(&text));
        let mut remaining_marks = text_marks.chars();
        assert!(
            board_marks
                .chars()
                .all(|mark| remaining_marks.any(|other| other == mark)),
            "{text:?}"
        );

        // Only a word, a label or a comment can contain a mark that is ignored.
        let is_word_letter =
            |character: char| character.is_alphabetic() && !"XxOoBb".contains(character);
        if !text.contains(is_word_letter)
            && !text.contains(['=', ':', '#', '[', '(', '{'])
            && !text.contains("//")
        {
            exact_count += 1;
            assert_eq!(board_marks, text_marks, "{text:?}");
        }
    }
    // Both results are common, so the mutations reach past the first checks.
    assert!(
        (5_000..50_000).contains(&accepted_count),
        "{accepted_count}"
    );
    assert!(exact_count > 1_000, "{exact_count}");
}

/// Whether the location in `error`, if it has one, is consistent with `text`.
fn has_valid_location(text: &str, error: BoardError) -> bool {
    let text = text
        .strip_prefix('\u{feff}')
        .unwrap_or(text)
        .replace("\r\n", "\n");
    let lines = Vec::from_iter(text.split(['\n', '\r']));
    let get_character = |line: usize, column| lines[line].chars().nth(column);
    // A logical line starts at `line`, and continues if that opens a bracket.
    let count_in_logical_line = |line: usize, characters: &str| {
        let end = if lines[line].contains(['[', '(', '{']) {
            lines.len()
        } else {
            line + 1
        };
        lines[line..end]
            .concat()
            .matches(|character| characters.contains(character))
            .count()
    };
    match error {
        StrayCharacter {
            line,
            column,
            found,
        } => get_character(line, column) == Some(found),
        Escape { line, column } => get_character(line, column) == Some('\u{1b}'),
        Character { row, column, found } => {
            // Each previous cell takes at least one character.
            let is_present = text
                .chars()
                .skip(3 * row + column)
                .any(|character| character == found);
            row < 3 && column < 3 && is_present && !"XxOoBb._- ".contains(found)
        }
        CrowdedCell { row, column } => row < 3 && column < 3,
        RowLength { row, cells } => row < 3 && cells != 3,
        ShortRow { row, cells } => row < 3 && cells < 3,
        UnlikeRows { row } => (1..lines.len().min(5)).contains(&row),
        UnlikeSigns { row } => row < 3 && lines.len() >= 3,
        NotARow { line }
        | TextBesideCells { line }
        | KeyBesideText { line }
        | ExtraCells { line } => !lines[line].trim_matches(' ').is_empty(),
        Unmatched { line } => count_in_logical_line(line, "[](){}\"'`") > 0,
        TooDeep { line } => count_in_logical_line(line, "[({") > 4,
        EmptyField { line } => lines[line].contains(['[', '(', '{']),
        MixedSeparators { line } => {
            let is_used = |separators: &&str| count_in_logical_line(line, separators) > 0;
            [",", ";", "/", "|│", "\t"]
                .into_iter()
                .filter(is_used)
                .count()
                > 1
        }
        PropertyName { line } => count_in_logical_line(line, ":=") > 0,
        AmbiguousRuler { line } => lines[line].contains(['-', '_']),
        // Column numbers, or the blank header of a Markdown table.
        AmbiguousHeading { line } => lines[line].contains(['2', '|', '│']),
        RowCount { .. }
        | CellCount { .. }
        | ShortLine { .. }
        | MarkCounts { .. }
        | MoveAfterWin { .. }
        | TwoWinners
        | Blank
        | TooLong
        | AmbiguousSpaces
        | AmbiguousMargin
        | NoBoard
        | SeveralBoards => true,
        _ => panic!("this function does not handle {error:?}"),
    }
}

#[test]
fn parse_reports_valid_error_locations_for_mutated_input() {
    for text in generate_mutated_texts() {
        if let Err(error) = text.parse::<Board>() {
            assert!(has_valid_location(&text, error), "{text:?}: {error:?}");
        }
    }
}
