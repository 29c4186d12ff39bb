//! The rules of `str::parse`. Each has an accepted text with its board, and a rejected text with
//! its error. The cases are model-labelled.
//!
//! In the texts, `⏎` is a line terminator, `→` a tab and `␣` a space.

use tictactoe_tree::Board;
use tictactoe_tree::BoardError::{self, *};

/// Most texts here denote one of these boards.
const SEVEN_MARKS: &str = "XOX/OOX/X..";
const TWO_MARKS: &str = "X../.O./...";
const EMPTY: &str = ".../.../...";

fn parse_escaped(text: &str) -> Result<String, BoardError> {
    let text = text.replace('⏎', "\n").replace('→', "\t").replace('␣', " ");
    text.parse().map(|board: Board| board.to_string())
}

#[track_caller]
fn assert_parses(text: &str, board: &str) {
    assert_eq!(parse_escaped(text), Ok(board.into()), "{text}");
}

#[track_caller]
fn assert_rejects(text: &str, error: BoardError) {
    assert_eq!(parse_escaped(text), Err(error), "{text}");
}

fn row_length_error(row: usize, cells: usize) -> BoardError {
    RowLength { row, cells }
}

fn character_error(row: usize, column: usize, found: char) -> BoardError {
    Character { row, column, found }
}

fn stray_character_error(line: usize, column: usize, found: char) -> BoardError {
    StrayCharacter {
        line,
        column,
        found,
    }
}

fn text_beside_cells_error(line: usize) -> BoardError {
    TextBesideCells { line }
}

/// Returns the rows of the table in `page` that starts with `heading`. Each field is its code spans.
fn parse_markdown_table(page: &str, heading: &str) -> Vec<Vec<Vec<String>>> {
    let extract_code_spans = |field: &str| {
        Vec::from_iter(
            field
                .split('`')
                .skip(1)
                .step_by(2)
                .map(|text| text.replace('¦', "|")),
        )
    };
    let (_, remainder) = page.split_once(heading).unwrap();
    let rows = remainder.lines().skip(2).take_while(|row| !row.is_empty());
    Vec::from_iter(rows.map(|row| {
        row.replace("\\|", "¦")
            .split('|')
            .skip(1)
            .map(extract_code_spans)
            .collect()
    }))
}

#[test]
fn parse_matches_tables_in_manual() {
    let manual = include_str!("../docs/boards.md");
    let accepted_table = parse_markdown_table(manual, "| notation | examples |");
    assert_eq!(
        accepted_table.iter().map(|row| row[1].len()).sum::<usize>(),
        13
    );
    for text in accepted_table.iter().flat_map(|row| &row[1]) {
        assert_parses(text, SEVEN_MARKS);
    }
    let expected = [
        (character_error(0, 1, '*'), TWO_MARKS),
        (AmbiguousSpaces, TWO_MARKS),
        (AmbiguousSpaces, ".../OXO/X.X"),
        (text_beside_cells_error(0), TWO_MARKS),
        (PropertyName { line: 0 }, TWO_MARKS),
        (text_beside_cells_error(0), TWO_MARKS),
        (AmbiguousRuler { line: 3 }, TWO_MARKS),
        (AmbiguousHeading { line: 0 }, ".../.X./..."),
        (AmbiguousHeading { line: 0 }, ".../OOX/OXX"),
        (AmbiguousMargin, TWO_MARKS),
        (EmptyField { line: 0 }, TWO_MARKS),
        (SeveralBoards, TWO_MARKS),
    ];
    let rejected_table = parse_markdown_table(manual, "| rejected | example | write instead |");
    assert_eq!(rejected_table.len(), expected.len());
    for (row, (error, board)) in rejected_table.iter().zip(expected) {
        assert_rejects(&row[1][0], error);
        assert_parses(&row[2][0], board);
    }
}

#[test]
fn parse_rejects_blank_text_and_text_over_4_kib() {
    assert_parses(&format!("{:4096}", "........."), EMPTY);
    assert_rejects(&format!("{:4097}", "........."), TooLong);
    assert_rejects("", Blank);
    assert_rejects("\u{feff}␣⏎→⏎␣␣␣␣␣␣␣␣␣␣␣␣", Blank);
}

#[test]
fn parse_rejects_escape_character_even_in_comment() {
    assert_parses("# [0m⏎X../.O./...", TWO_MARKS);
    assert_rejects("?⏎# \u{1b}[0m⏎X../.O./...", Escape { line: 1, column: 2 });
}

#[test]
fn parse_accepts_spaces_or_mixed_free_symbols_in_fixed_width_notation() {
    assert_parses("X._⏎-O.⏎b..⏎⏎", TWO_MARKS);
    assert_parses("X␣␣⏎␣O␣⏎␣␣␣", TWO_MARKS);
    assert_rejects("⏎X␣␣⏎␣O␣⏎␣␣␣", AmbiguousSpaces);
    assert_rejects("X␣␣␣O␣␣␣␣␣", AmbiguousSpaces);
    assert_rejects("|X␣␣|⏎|␣O␣|⏎|␣␣␣|", AmbiguousSpaces);
}

#[test]
fn parse_rejects_fixed_width_text_that_could_be_truncated() {
    assert_parses("XOX␣OOX␣␣", "XOX/.OO/X..");
    assert_rejects("XOX␣OOX␣X", AmbiguousSpaces);
    assert_parses("O␣X⏎␣␣X⏎␣␣␣", "O.X/..X/...");
    assert_rejects("O␣X⏎␣␣X⏎␣␣O", AmbiguousSpaces);
}

#[test]
fn parse_reports_cell_and_row_counts() {
    assert_rejects("XOXOOXX.", CellCount { cells: 8 });
    assert_rejects("1,X,X,O,X,X,O,O,O,", CellCount { cells: 10 });
    assert_rejects(&",".repeat(98), CellCount { cells: 99 });
    assert_rejects(&",".repeat(99), NotARow { line: 0 });
    assert_rejects("XOXOOXX", ShortLine { cells: 7 });
    assert_rejects("X..", RowCount { rows: 1 });
    assert_rejects("XOX/OOX", RowCount { rows: 2 });
    assert_rejects("X,,/,O,/,,/,,", RowCount { rows: 4 });
    assert_rejects("XO/X/...", row_length_error(0, 2));
    assert_rejects("XOX//X..", row_length_error(1, 0));
    assert_rejects("[X..,.O,....]", row_length_error(1, 2));
    assert_rejects("[X.,.O.,...]", row_length_error(0, 2));
    assert_rejects("XOX,OOX,X..,O", NotARow { line: 0 });
    assert_rejects("XO,,,,,,,,", CrowdedCell { row: 0, column: 0 });
    assert_rejects("X,O⏎NA,X,NA⏎NA,NA,NA", NotARow { line: 0 });
    assert_rejects("Board: XOX OOX X.", row_length_error(2, 2));
    assert_rejects("Title⏎X . .⏎. O . .⏎. . .", row_length_error(1, 4));
    assert_rejects("XO.⏎X⏎...", ShortRow { row: 1, cells: 1 });
    assert_rejects("X,,⏎,OX,⏎,,", CrowdedCell { row: 1, column: 1 });
    assert_rejects("X,,,,,OX,,,", CrowdedCell { row: 1, column: 2 });
}

#[test]
fn parse_reports_unexpected_character() {
    assert_rejects(
        "X | . | .⏎--+--⏎. | ? | .⏎--+--⏎. | . | .",
        stray_character_error(2, 4, '?'),
    );
    assert_rejects(
        "grid = [[X, e, e],⏎ [e, O, e], [e, e, e]]",
        stray_character_error(0, 12, 'e'),
    );
    assert_rejects(
        "[[X, ., .],⏎ [., O, *], [., ., .]]",
        stray_character_error(1, 8, '*'),
    );
    assert_rejects(
        r#"["X","/","O","","","","","",""]"#,
        stray_character_error(0, 6, '/'),
    );
    assert_rejects("X:.:.⏎.:O:.⏎.:.:.", stray_character_error(0, 1, ':'));
    assert_rejects("X..⏎...⏎...⏎O>␣", stray_character_error(3, 1, '>'));
    assert_rejects("Game over", NoBoard);
    assert_rejects("X,,⏎,O,⏎X,O", row_length_error(2, 2));
}

#[test]
fn parse_rejects_digits_as_marks() {
    assert_rejects("X0X/00X/X..", character_error(0, 1, '0'));
    assert_rejects(
        "[[ 1  0  0]⏎ [ 0 -1  0]⏎ [ 0  0  0]]",
        stray_character_error(0, 3, '1'),
    );
    assert_rejects("1 0 0⏎0 -1 0⏎0 0 0", stray_character_error(0, 0, '1'));
    assert_rejects(
        "state = [1,0,0,0,-1,0,0,0,0]",
        stray_character_error(0, 9, '1'),
    );
}

#[test]
fn parse_ignores_comments_and_fences_but_counts_their_lines() {
    assert_parses("# XO./.../... (⏎X..⏎␣␣// 7⏎.O.⏎```⏎...", TWO_MARKS);
    assert_parses("\"\"\"X..⏎.O.⏎...\"\"\"", TWO_MARKS);
    assert_rejects("# a\r⏎# b\rX..⏎.O.⏎...⏎O", NotARow { line: 5 });
    assert_rejects("# XOX/OOX/X..", NoBoard);
}

#[test]
fn parse_continues_line_inside_brackets() {
    assert_parses("[X,O,X,O,⏎␣O,X,X,.,.]", SEVEN_MARKS);
    assert_rejects("[XOX,⏎OOX,⏎X..]⏎O", NotARow { line: 3 });
    assert_rejects("XOX⏎OOX⏎X..⏎Done :(", Unmatched { line: 3 });
    assert_rejects("Try (X⏎..)⏎X,,,,O,,,,", text_beside_cells_error(0));
}

#[test]
fn parse_requires_matched_brackets_and_quotes_within_depth_limit() {
    assert_parses("[[[['XOX', 'OOX', 'X..']]]]", SEVEN_MARKS);
    assert_rejects("[[[[['XOX', 'OOX', 'X..']]]]]", TooDeep { line: 0 });
    assert_rejects("XOX OOX X..)", Unmatched { line: 0 });
    assert_rejects("X,,,,O,,,,\"", Unmatched { line: 0 });
    assert_rejects("['XOX⏎'OOX' 'X..']", Unmatched { line: 0 });
}

#[test]
fn parse_accepts_slashes_in_string_only_between_three_rows() {
    assert_parses(r#""X  / O \/   ""#, TWO_MARKS);
    assert_rejects(r#""X../.O....""#, stray_character_error(0, 4, '/'));
    assert_rejects(r#""X./..O./...""#, stray_character_error(0, 3, '/'));
}

#[test]
fn parse_rejects_mixed_separators_except_comma_rows() {
    assert_parses("X,,;,O,;,,", TWO_MARKS);
    assert_rejects("X,,;,O,,,,", MixedSeparators { line: 0 });
    assert_rejects("X|.|./.|O|./.|.|.", MixedSeparators { line: 0 });
}

#[test]
fn parse_accepts_trailing_separator_but_no_empty_field_in_list() {
    assert_parses("[X,'','',[],O,[ ],.,.,.,]", TWO_MARKS);
    assert_rejects("[X,,.,.,O,.,.,.,.]", EmptyField { line: 0 });
}

#[test]
fn parse_requires_adjacent_elements_of_equal_size() {
    assert_parses("X.. [. O .] '...'", TWO_MARKS);
    assert_rejects("X . . .O. ...", NotARow { line: 0 });
}

#[test]
fn parse_treats_tabs_as_separators_only_between_single_cells() {
    assert_parses("X␣→␣→⏎␣→␣\"O\"␣→␣⏎→→", TWO_MARKS);
    assert_parses("XOX→→OOX→X..", SEVEN_MARKS);
    assert_rejects("X→O→X→X→X→O→→O→O→X", CellCount { cells: 10 });
}

#[test]
fn parse_treats_line_of_tabs_as_row_only_among_tab_separated_rows() {
    assert_parses("X→→⏎→O→⏎→→", TWO_MARKS);
    assert_parses("X..⏎.O.⏎...⏎→→", TWO_MARKS);
    assert_rejects("X,,⏎,O,⏎→→", RowCount { rows: 2 });
}

#[test]
fn parse_accepts_border_only_around_one_row() {
    assert_parses("|X..|⏎|. O .|⏎|.|.|.|", TWO_MARKS);
    assert_parses("X|␣|␣⏎␣|O|␣⏎␣|␣|␣", TWO_MARKS);
    assert_parses("|X|O|⏎O|X||⏎|||", ".XO/OX./...");
    assert_rejects("|XOX|OOX|X..|", row_length_error(0, 9));
    assert_rejects("|X|.|.|O⏎|.|O|.|⏎|.|.|.|", row_length_error(0, 5));
    assert_rejects(
        "_X_|_O_|___⏎___|___|_X_⏎␣␣␣|␣␣␣|␣␣␣",
        row_length_error(0, 9),
    );
}

#[test]
fn parse_accepts_extra_field_only_if_it_must_be_last() {
    assert_parses("X,,,⏎,O,,⏎,,,", TWO_MARKS);
    assert_rejects(",X,,⏎,,O,⏎,,,", AmbiguousMargin);
    assert_rejects("X,,,O⏎,,,⏎,,,", row_length_error(0, 4));
}

#[test]
fn parse_requires_three_consecutive_coordinates() {
    assert_parses("2: X..⏎1: .O.⏎0: ...", TWO_MARKS);
    assert_parses("|a|X| | |⏎|b| |O| |⏎|c| | | |", TWO_MARKS);
    assert_rejects("1 X . .⏎3 . O .⏎2 . . .", row_length_error(0, 4));
    assert_rejects("1 X . .⏎2 . O .⏎. . .", row_length_error(0, 4));
    assert_rejects("1X..⏎2.O.⏎3...", row_length_error(0, 4));
    assert_rejects("1 X23⏎2 4O6⏎3 789", NotARow { line: 0 });
}

#[test]
fn parse_ignores_rulers_and_prompts_unless_they_could_be_cells() {
    assert_parses("=====⏎X|.|.⏎--|--|--⏎.|O|.⏎~~~⏎.|.|.⏎$␣", TWO_MARKS);
    assert_rejects("X|.|.⏎-|-|-⏎.|O|.⏎-|-|-⏎.|.|.", AmbiguousRuler { line: 3 });
    assert_rejects("X..⏎---⏎.O.⏎...", RowCount { rows: 4 });
}

#[test]
fn parse_accepts_nine_dashes_as_empty_board_only_alone() {
    assert_parses("⏎- - - - - - - - -⏎", EMPTY);
    assert_parses("X . .⏎---------⏎. O .⏎---------⏎. . .", TWO_MARKS);
    assert_rejects("Title⏎---------", NoBoard);
    assert_rejects("---------⏎X---O----", AmbiguousRuler { line: 0 });
}

#[test]
fn parse_ignores_annotation_that_cannot_contain_board() {
    assert_parses(
        "2026-12-29 10:30⏎Ход⏎Thinking.........⏎X../.O./...⏎Go X!",
        TWO_MARKS,
    );
    assert_rejects("OX_⏎_X_⏎___⏎O", NotARow { line: 3 });
    assert_rejects("X../.O./...⏎Booo", NotARow { line: 1 });
    assert_rejects("X../.O./...⏎None", NotARow { line: 1 });
    assert_rejects("X../.O./...⏎was X../.../...", text_beside_cells_error(1));
    assert_parses("X../.O./...⏎was X../.../", TWO_MARKS);
    assert_rejects("X../.O./...⏎was X../.../.", text_beside_cells_error(1));
}

#[test]
fn parse_rejects_annotation_between_rows() {
    assert_parses("X..⏎.O.⏎...⏎and then", TWO_MARKS);
    assert_rejects("X..⏎and then⏎.O.⏎...", NotARow { line: 1 });
}

#[test]
fn parse_rejects_annotation_with_three_cells_beside_plain_rows() {
    assert_parses("--- X v O, go ---⏎X..⏎.O.⏎...", TWO_MARKS);
    assert_parses("Tictacxox⏎X..⏎.O.⏎...", TWO_MARKS);
    assert_rejects("Row None None None⏎X..⏎.O.⏎...", text_beside_cells_error(0));
    assert_rejects("--- Game 1⏎X..⏎.O.⏎...", text_beside_cells_error(0));
    assert_rejects("---Game 1 ---⏎X..⏎.O.⏎...", text_beside_cells_error(0));
    assert_rejects("--- Game - 1␣⏎X..⏎.O.⏎...", text_beside_cells_error(0));
    assert_parses("Play OXO⏎X,,⏎,O,⏎,,", TWO_MARKS);
    assert_parses("Play OXO⏎X../.O./...", TWO_MARKS);
    assert_rejects("Play OXO⏎X..⏎.O.⏎..X", text_beside_cells_error(0));
    assert_rejects("Board: XOX⏎OOX⏎X..", text_beside_cells_error(0));
}

#[test]
fn parse_accepts_annotation_with_row_separators_only_as_header() {
    assert_parses("c1,c2,c3⏎X,,⏎,O,⏎,,⏎Go on, X", TWO_MARKS);
    assert_rejects(",,⏎X,,⏎,O,⏎nil,nil,nil", text_beside_cells_error(3));
    assert_rejects("X,,,my move⏎,,⏎,,⏎,,", text_beside_cells_error(0));
    assert_rejects("Board: ,,⏎X,,⏎,O,⏎,,", text_beside_cells_error(0));
}

#[test]
fn parse_rejects_empty_board_if_annotation_contains_cells() {
    assert_parses("Your turn, X!⏎.../.../...", EMPTY);
    assert_rejects("Row 2 is .X.⏎.../.../...", text_beside_cells_error(0));
    assert_parses("123⏎456⏎789", EMPTY);
    assert_rejects("123⏎456⏎789⏎X is on 1", KeyBesideText { line: 3 });
}

#[test]
fn parse_rejects_label_with_row_or_second_assignment() {
    assert_parses("12:00 now = XOX OOX X..  # O to move", SEVEN_MARKS);
    assert_parses("Board(XOX/OOX/X..)", SEVEN_MARKS);
    assert_rejects("Row OXO: XOX OOX X..", text_beside_cells_error(0));
    assert_rejects("turn=1 now=XOX/OOX/X..", PropertyName { line: 0 });
    assert_rejects("The board is XOX/OOX/X..", text_beside_cells_error(0));
    assert_rejects("Board:→→→→→→→→X", text_beside_cells_error(0));
}

#[test]
fn parse_accepts_dtype_only_in_array_call() {
    assert_parses("array(['XOX', 'OOX', 'X..'], dtype='<U3')", SEVEN_MARKS);
    assert_parses(
        "b = [XOX, OOX, X..]  # as array([], dtype=str)",
        SEVEN_MARKS,
    );
    assert_rejects(
        "['XOX', 'OOX', 'X..'], dtype='<U3'",
        stray_character_error(0, 30, '<'),
    );
}

#[test]
fn parse_selects_property_named_board() {
    assert_parses(
        "old_board=X........ board=X...O.... next=X...O...X",
        TWO_MARKS,
    );
    assert_parses("{board: [[X..], [.O.], [...]], n: [2]}", TWO_MARKS);
    assert_rejects(
        "board=X........ board=X...O....",
        text_beside_cells_error(0),
    );
    assert_rejects("n=2 board=X../.O/... turn=X", row_length_error(1, 2));
}

#[test]
fn parse_rejects_invalid_board_property_beside_valid_property() {
    assert_parses("let board: [[char; 3]; 3] = [X.., .O., ...];", TWO_MARKS);
    assert_parses(
        "Board: 3 by 3⏎Moves: [0, 1, 2, 3, 4, 5, 6, 7, 8]⏎Now: X../.O./...",
        TWO_MARKS,
    );
    let json = r#"{"board":[1,0,0,0,-1,0,0,0,0],"history":["X","O","X","O","X","O","X","O","X"]}"#;
    assert_rejects(json, stray_character_error(0, 10, '1'));
    assert_rejects(
        "board: 100020000 turns: XOXOXOXOX",
        stray_character_error(0, 7, '1'),
    );
    assert_rejects(
        "board: [1,0,0,0,-1,0,0,0,0]⏎turns: XOXOXOXOX",
        stray_character_error(0, 8, '1'),
    );
    assert_rejects(
        "board: [X,E,E,E,E,E,E,E,E]⏎won: .........",
        stray_character_error(0, 10, 'E'),
    );
}

#[test]
fn parse_strips_heading_unless_it_could_be_row() {
    assert_parses("1|2|3⏎-+-+-⏎X|X|O⏎-+-+-⏎X|O|O⏎-+-+-⏎␣|␣|␣", "XXO/XOO/...");
    assert_parses("1 2 3⏎4 X 6⏎7 8 9", ".../.X./...");
    assert_parses("1,2,X⏎4,5,6⏎7,8,9", "..X/.../...");
    assert_rejects("1,2,3⏎X,O,X⏎O,X,O", AmbiguousHeading { line: 0 });
    assert_rejects("123⏎X..⏎.O.⏎789", AmbiguousHeading { line: 0 });
    assert_rejects("123⏎XOX⏎OXO⏎---", AmbiguousRuler { line: 3 });
}

#[test]
fn parse_strips_blank_header_only_above_markdown_ruler() {
    assert_parses("| | | |⏎|--|--|--|⏎|X| | |⏎| |O| |⏎| | | |", TWO_MARKS);
    assert_rejects("| | | |⏎|X| | |⏎| |O| |⏎| | | |", RowCount { rows: 4 });
    assert_rejects(
        "| | | |⏎|--|--|--|⏎|X| | |⏎⏎| |O| |⏎| | | |",
        RowCount { rows: 4 },
    );
}

#[test]
fn parse_requires_two_rulers_and_blank_padding_in_padded_grid() {
    assert_parses("||⏎X||⏎==⏎||⏎|O|⏎==⏎||⏎||⏎||", TWO_MARKS);
    assert_rejects("||⏎X||⏎⏎||⏎|O|⏎⏎||⏎||⏎||", RowCount { rows: 7 });
    assert_rejects("||⏎X||⏎==⏎||⏎|O|⏎==⏎||X⏎||⏎||", ExtraCells { line: 6 });
    assert_rejects(
        "||⏎X||⏎||⏎==⏎||⏎|O|⏎||⏎==⏎||⏎||⏎||⏎||X",
        RowCount { rows: 10 },
    );
}

#[test]
fn parse_strips_extra_blank_rows_if_board_is_unambiguous() {
    assert_parses("X,,⏎,O,⏎,,⏎,,⏎,,", TWO_MARKS);
    assert_parses(",,⏎,,⏎,,⏎,,", EMPTY);
    assert_rejects(",,⏎X,,⏎,O,⏎,,", AmbiguousMargin);
    assert_rejects("X,,⏎,O,⏎,,⏎,,⏎,,⏎,,", RowCount { rows: 6 });
    assert_rejects("X,,⏎,O,⏎,,⏎,,X", RowCount { rows: 4 });
    assert_rejects("OXO⏎X..⏎...⏎...", RowCount { rows: 4 });
}

#[test]
fn parse_rejects_blank_first_row_under_padded_title() {
    assert_parses(",,⏎Board⏎,,⏎X,,⏎,O,", ".../X../.O.");
    assert_parses("Board,,⏎X,,⏎,O,⏎,,", TWO_MARKS);
    assert_parses("Board,⏎,,⏎X,,⏎,O,", ".../X../.O.");
    assert_parses("c1,c2,c3⏎,,⏎X,,⏎,O,", ".../X../.O.");
    assert_parses(",,⏎,,⏎,,⏎X to move", EMPTY);
    assert_rejects("X,,⏎Board⏎X,,⏎,O,⏎,,", NotARow { line: 1 });
    assert_rejects("Board,,⏎,,⏎X,,⏎,O,", AmbiguousMargin);
}

#[test]
fn parse_requires_consistent_row_format() {
    assert_parses("X,␣,␣⏎␣␣,O,⏎'','',''", TWO_MARKS);
    assert_rejects("X,,⏎,O,⏎;;", UnlikeRows { row: 2 });
    assert_rejects("X..⏎[.O.]⏎...", UnlikeRows { row: 1 });
    assert_rejects("X,,,⏎,O,⏎,,", UnlikeRows { row: 1 });
    assert_rejects("X..⏎. O .⏎...", UnlikeRows { row: 1 });
    assert_rejects("1 X..⏎2 [.O.]⏎3 ...", UnlikeRows { row: 1 });
    assert_rejects("1 X|.|.⏎2 .|O|.⏎3 |.|.|.|", UnlikeRows { row: 2 });
}

#[test]
fn parse_requires_single_free_symbol_in_three_lines() {
    assert_parses("X.. _O_ ---", TWO_MARKS);
    assert_rejects("Title⏎X..⏎.O.⏎---", UnlikeSigns { row: 2 });
}

#[test]
fn parse_rejects_blank_line_that_could_be_row() {
    assert_parses("XOX⏎⏎OXO⏎⏎---", "XOX/OXO/...");
    assert_parses("X..⏎.O.⏎⏎...⏎␣␣␣", TWO_MARKS);
    assert_parses("X|O|X⏎O|X|O⏎⏎-|-|-", "XOX/OXO/...");
    assert_rejects("XOX⏎OXO⏎⏎---", AmbiguousMargin);
    assert_rejects("XOX⏎OXO⏎---⏎␣␣␣", AmbiguousMargin);
}

#[test]
fn parse_requires_all_or_no_free_cells_to_be_numbered() {
    assert_parses("X12 3O5 678", TWO_MARKS);
    assert_rejects("X23 4O6 788", character_error(2, 2, '8'));
    assert_rejects("X34 5O7 89X", character_error(0, 1, '3'));
    assert_rejects("X2. .O. ...", character_error(0, 1, '2'));
}

#[test]
fn parse_rejects_several_boards() {
    assert_rejects("X........⏎XO.......", SeveralBoards);
    assert_rejects("[X........, XO.......]", SeveralBoards);
    assert_rejects("X..⏎...⏎...⏎Then:⏎XO.⏎...⏎...", SeveralBoards);
    assert_rejects("X,,,,O,,,,⏎Box", ExtraCells { line: 1 });
}

#[test]
fn parse_rejects_spaces_beside_another_free_symbol_without_slashes() {
    assert_parses("X.␣/.O./___", TWO_MARKS);
    for text in ["---⏎OXO⏎X␣X", "XOX␣␣␣-OX", "␣X␣␣.␣␣.␣", "X␣_⏎-O.⏎b␣␣"]
    {
        assert_rejects(text, AmbiguousSpaces);
    }
}

#[test]
fn parse_rejects_column_numbers_above_two_full_rows_without_separators() {
    assert_parses("1|2|3⏎O|O|X⏎O|X|X", ".../OOX/OXX");
    assert_parses("1 2 3⏎O O X⏎7 X X", ".../OOX/.XX");
    assert_rejects("1 2 3⏎O O X⏎O X X", AmbiguousHeading { line: 0 });
    assert_rejects("Title⏎012⏎OOX⏎# # #⏎OXX", AmbiguousHeading { line: 1 });
}

#[test]
fn parse_reports_board_in_property_with_another_name() {
    let error = PropertyName { line: 0 };
    assert_rejects(r#"{"state": "XOX/OOX/X.."}"#, error);
    assert_rejects("{'id': 7, 'grid': ['XOX', 'OOX', 'X  '], 'turn': 2}", error);
    assert_rejects(
        r#"{"state": "XOX/OOX/X..", "board": 3}"#,
        text_beside_cells_error(0),
    );
}

#[test]
fn parse_reports_unmatched_only_for_unbalanced_line() {
    assert_rejects(r#"{"state": "XOXOOXX."}"#, NotARow { line: 0 });
    assert_rejects(
        r#""['X', '.', '.', '.', 'O', '.', '.', '.', '.']""#,
        NotARow { line: 0 },
    );
    assert_rejects(r#"state: "XOXOOXX.."}}"#, PropertyName { line: 0 });
    assert_rejects(r#"state: "XOXOOXX."}"#, Unmatched { line: 0 });
}

#[test]
fn parse_reports_row_length_or_crowded_cell_only_if_certain() {
    assert_rejects("[[X,O,X],[O,O],[X,.,.]]", row_length_error(1, 2));
    assert_rejects("XOX / OOX / X.", row_length_error(2, 2));
    assert_rejects("XO␣/OO/X..", row_length_error(1, 2));
    for text in [
        "b'x',b'b',b'b',b'b',b'o',b'b',b'b',b'b',b'b'",
        "XOX/OOX/X.. o",
        "X.. . O . ...",
        "17,XOXOOXX..",
        "10,x,o,x,o,o,x,x,b,b",
    ] {
        assert_rejects(text, NotARow { line: 0 });
    }
}

#[test]
fn parse_reports_word_beside_cells_with_letter_b() {
    assert_rejects("x b b b o b b b b open", text_beside_cells_error(0));
    assert_rejects("xbbbobbbb open", text_beside_cells_error(0));
    assert_rejects("Hello Bob", NoBoard);
}

#[test]
fn parse_does_not_report_padded_grid_as_several_boards() {
    let padded_row = |row: &str| format!("| | | |⏎{row}⏎| | | |⏎+-+-+-+⏎");
    let text = ["|X|O|3|", "|4|5|6|", "|7|8|9|"].map(padded_row).concat();
    assert_rejects(&text, RowCount { rows: 9 });
}
