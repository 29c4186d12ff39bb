//! Stored values round-trip: alone, between other fields, and in a `Vec`.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tictactoe_tree::{Board, Outcome, Player};

use crate::formats::{FORMATS, Format, write_csv_record};

/// The fields around the value look like rows, so that a deserializer could consume one by mistake.
#[derive(Serialize, Deserialize, PartialEq, Debug)]
struct Record<T> {
    before: String,
    value: T,
    after: String,
}

fn wrap_in_record<T>(value: T) -> Record<T> {
    Record {
        before: "X..".into(),
        value,
        after: "...".into(),
    }
}

/// Asserts that `value`, serialized in `format`, deserializes as `expected`.
fn assert_round_trip<T>(format: Format, value: impl Serialize, expected: T)
where
    T: DeserializeOwned + PartialEq + Debug,
{
    match format.round_trip::<T>(&value) {
        Ok(actual) => assert_eq!(actual, expected, "{format:?}"),
        Err(error) => panic!("{format:?} rejects {expected:?}: {error}"),
    }
}

fn assert_round_trips<T>(format: Format, values: impl IntoIterator<Item = T>)
where
    T: Serialize + DeserializeOwned + PartialEq + Debug + Clone,
{
    let values = Vec::from_iter(values);
    for value in &values {
        assert_round_trip(format, value, value.clone());
        assert_round_trip(format, wrap_in_record(value), wrap_in_record(value.clone()));
    }
    assert_round_trip(format, &values, values.clone());
}

#[test]
fn boards_round_trip() {
    for format in FORMATS {
        assert_round_trips(format, Board::all());
    }
}

#[test]
fn players_outcomes_counts_and_solutions_round_trip() {
    for format in FORMATS {
        assert_round_trips(format, [Player::X, Player::O]);
        assert_round_trips(format, [Outcome::XWins, Outcome::OWins, Outcome::Draw]);
        assert_round_trips(format, Board::all().map(Board::counts));
        assert_round_trips(format, Board::all().map(Board::solve));
    }
}

#[test]
fn displayed_boards_indices_and_ranks_round_trip() {
    let compute_last_rank = |board: Board| board.rank(&board.games().last().unwrap()).unwrap();
    for format in FORMATS {
        assert_round_trips(format, Board::all().map(|board| board.to_string()));
        assert_round_trips(format, Board::all().map(|board| format!("{board:#}")));
        assert_round_trips(format, Board::all().map(Board::index));
        assert_round_trips(format, Board::all().map(compute_last_rank));
    }
}

/// A game only serializes, and is deserialized as its cells.
#[test]
fn games_deserialize_as_cell_lists() {
    let games = Vec::from_iter(Board::all().flat_map(|board| board.games().take(1)));
    let cells = Vec::from_iter(games.iter().map(|game| game.to_vec()));
    for format in FORMATS.into_iter().filter(|&format| format != Format::Csv) {
        for game in &games {
            assert_round_trip(format, game, game.to_vec());
            assert_round_trip(format, wrap_in_record(game), wrap_in_record(game.to_vec()));
        }
        assert_round_trip(format, &games, cells.clone());
    }
    // CSV does not mark where a list ends, and every record has a field. So it can store a game only
    // alone, and only if the game has a move.
    for game in games.iter().filter(|game| !game.is_empty()) {
        assert_round_trip(Format::Csv, game, game.to_vec());
    }
}

#[test]
fn csv_records_have_documented_fields() {
    let board = Board::EMPTY;
    assert_eq!(write_csv_record(&board), b"...,...,...\n");
    assert_eq!(write_csv_record(&board.counts()), b"131184,77904,46080\n");
    assert_eq!(write_csv_record(&board.solve()), b"draw,9\n");
}

/// The game consumes the fields after it too, so the manual says to store its rank.
#[test]
fn csv_rejects_game_before_another_field() {
    let game = Board::EMPTY.games().next().unwrap();
    assert!(
        Format::Csv
            .round_trip::<(Vec<u8>, u8)>(&(game, 7_u8))
            .is_err()
    );
    assert!(
        Format::Csv
            .round_trip::<Record<Vec<u8>>>(&wrap_in_record(game))
            .is_err()
    );
}
