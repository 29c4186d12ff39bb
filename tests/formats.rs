//! What users store, and what the command prints for other programs. Every later release must
//! read and write these unchanged.

#[path = "../.ci/checksum.rs"]
mod checksum;
#[cfg(feature = "cli")]
mod command;

use tictactoe_tree::Board;

fn compute_checksum(bytes: impl IntoIterator<Item = u8>) -> u32 {
    checksum::add_bytes(checksum::INITIAL, &Vec::from_iter(bytes))
}

#[test]
fn displayed_boards_are_stable() {
    let bytes = Board::all().flat_map(|board| format!("{board}\n{board:#}\n").into_bytes());
    assert_eq!(compute_checksum(bytes), 0xb23d_f499);
}

#[test]
fn game_ranks_are_stable() {
    assert_eq!(checksum::compute_library_checksum(), checksum::EXPECTED);
    assert_eq!(Board::EMPTY.rank(&[3, 5, 0, 6, 4, 2, 8]), Some(100_000));
}

#[test]
fn board_indices_are_stable() {
    let boards = (0..5_478).map(|index| Board::from_index(index).unwrap());
    let bytes = boards
        .flat_map(|board| [&board.index().to_le_bytes(), board.to_string().as_bytes()].concat());
    assert_eq!(compute_checksum(bytes), 0x3755_beba);
}

#[cfg(feature = "serde")]
mod serialization {
    use std::fmt::Debug;

    use serde::{Serialize, de::DeserializeOwned};
    use tictactoe_tree::{Board, Outcome, Player};

    fn parse_board(text: &str) -> Board {
        text.parse().unwrap()
    }

    fn assert_representations<T>(value: T, json: &str, binary: &[u8])
    where
        T: Serialize + DeserializeOwned + PartialEq + Debug,
    {
        assert_eq!(serde_json::to_string(&value).unwrap(), json);
        assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
        let reader = json.as_bytes();
        assert_eq!(serde_json::from_reader::<_, T>(reader).unwrap(), value);
        assert_eq!(postcard::to_slice(&value, &mut [0; 16]).unwrap(), binary);
        assert_eq!(postcard::from_bytes::<T>(binary).unwrap(), value);
    }

    #[test]
    fn board_serializes_as_three_rows() {
        for board in Board::all() {
            let text = board.to_string();
            let json = format!("[\"{}\"]", text.replace('/', "\",\""));
            let binary = format!("\x03{}", text.replace('/', "\x03"));
            assert_representations(board, &json, binary.as_bytes());
        }
    }

    #[test]
    fn other_types_have_stable_representations() {
        assert_representations([Player::X, Player::O], r#"["X","O"]"#, &[0, 1]);
        assert_representations(
            [Outcome::XWins, Outcome::OWins, Outcome::Draw],
            r#"["x_wins","o_wins","draw"]"#,
            &[0, 1, 2],
        );
        assert_representations(
            parse_board("XX./OO./...").counts(),
            r#"{"x_wins":22,"o_wins":27,"draws":24}"#,
            &[22, 27, 24],
        );
        assert_representations(
            Board::EMPTY.solve(),
            r#"{"outcome":"draw","plies":9}"#,
            &[2, 9],
        );

        let games: Vec<_> = parse_board("XOX/OOX/X..").games().collect();
        assert_eq!(serde_json::to_string(&games).unwrap(), "[[7],[8,7]]");
        assert_eq!(
            postcard::to_slice(&games[1], &mut [0; 16]).unwrap(),
            [2, 8, 7]
        );
    }
}

#[cfg(feature = "cli")]
mod command_output {
    /// Returns the exit status and standard output.
    fn run_without_input(command_line: &str) -> (i32, String) {
        let (status, stdout, _) = crate::command::run_command(command_line, b"");
        (status, stdout)
    }

    #[test]
    fn list_output_is_stable_for_each_option() {
        let cases = [
            ("XOX OOX X..", "[[7],[8,7]]\n"),
            ("XOX/OOX/X.. --format json", "[[7],[8,7]]\n"),
            ("XOX/OOX/X.. --format lines", "7\n8 7\n"),
            ("XXX/OO./...", "[[]]\n"),
            ("XXX/OO./... --format lines", "\n"),
            ("XOX/OOX/X.. --outcome x", "[]\n"),
            ("XOX/OOX/X.. --outcome O", "[[7]]\n"),
            (
                "XXO/OOX/... --outcome draw --skip 1 --limit 2",
                "[[6,8,7],[7,8,6]]\n",
            ),
            ("XOX/OOX/X.. --limit 0 --format lines", ""),
            ("XOX/OOX/X.. --skip 4294967295", "[]\n"),
            ("......... --skip 100000 --limit 1", "[[3,5,0,6,4,2,8]]\n"),
            (
                "......... --outcome o --skip 1 --limit 1",
                "[[0,1,2,3,5,7,6,4]]\n",
            ),
            ("--X -O- --- --limit=1", "[[0,1,3,5,6]]\n"),
        ];
        for (arguments, expected) in cases {
            assert_eq!(
                run_without_input(&format!("list {arguments}")),
                (0, expected.into()),
                "{arguments}"
            );
        }
    }

    #[test]
    fn show_json_output_is_stable() {
        let non_terminal = concat!(
            r#"{"board":["XOX","OOX","X.."],"turn":"O","#,
            r#""counts":{"x_wins":0,"o_wins":1,"draws":1},"#,
            r#""solution":{"outcome":"o_wins","plies":1},"moves":["#,
            r#"{"cell":7,"best":true,"counts":{"x_wins":0,"o_wins":1,"draws":0},"#,
            r#""solution":{"outcome":"o_wins","plies":0}},"#,
            r#"{"cell":8,"best":false,"counts":{"x_wins":0,"o_wins":0,"draws":1},"#,
            r#""solution":{"outcome":"draw","plies":1}}]}"#,
            "\n"
        );
        assert_eq!(
            run_without_input("show XOX/OOX/X.. --format json"),
            (0, non_terminal.into())
        );
        let terminal = concat!(
            r#"{"board":["XXX","OO.","..."],"turn":null,"#,
            r#""counts":{"x_wins":1,"o_wins":0,"draws":0},"#,
            r#""solution":{"outcome":"x_wins","plies":0},"moves":[]}"#,
            "\n"
        );
        assert_eq!(
            run_without_input("show XXX/OO./... --format json"),
            (0, terminal.into())
        );
    }

    #[test]
    fn positions_csv_output_is_stable() {
        let (status, csv) = run_without_input("positions");
        assert_eq!(
            (status, super::compute_checksum(csv.bytes())),
            (0, 0x91ee_64a0)
        );
    }

    #[test]
    fn exit_statuses_are_stable() {
        assert_eq!(run_without_input("show XOX/OOX/X.. --format text").0, 0);
        assert_eq!(run_without_input("list XXX OOO ..."), (1, String::new()));
        assert_eq!(run_without_input("list --format xml"), (2, String::new()));
    }
}
