//! The serialized representations. Users store these, so they must never change.

use core::fmt::{self, Formatter};

use serde::de::{DeserializeSeed, Error, IgnoredAny, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::{Board, BoardError};
use crate::games::Game;
use crate::rules::{Cell, Counts, Outcome, Player, Solution, format_compact_notation};
use crate::text::strict::parse_row;

// The types cannot derive these themselves: `build.rs` includes their file, and has no serde.

#[derive(Serialize, Deserialize)]
#[serde(remote = "Player", rename = "Player")]
enum PlayerDef {
    X,
    O,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Outcome", rename = "Outcome", rename_all = "snake_case")]
enum OutcomeDef {
    XWins,
    OWins,
    Draw,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Counts", rename = "Counts")]
struct CountsDef {
    x_wins: u32,
    o_wins: u32,
    draws: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Solution", rename = "Solution")]
struct SolutionDef {
    outcome: Outcome,
    plies: u8,
}

macro_rules! impl_serde_with_remote {
    ($($type:ty => $definition:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$definition>::serialize(self, serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$definition>::deserialize(deserializer)
            }
        }
    )*};
}

impl_serde_with_remote!(Player => PlayerDef, Outcome => OutcomeDef, Counts => CountsDef, Solution => SolutionDef);

/// A game is its list of cells: `[8, 7]`.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self[..].serialize(serializer)
    }
}

/// A board is its three rows: `["XOX", "OOX", "X.."]`.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        format_compact_notation(self.cells(), |text| {
            [&text[..3], &text[4..7], &text[8..]].serialize(serializer)
        })
    }
}

/// Parses three rows, and validates them as [`Board::from_rows`] does. A fourth row is rejected, unless
/// the format cannot distinguish it from the next field, as CSV cannot.
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let is_binary = !deserializer.is_human_readable();
        deserializer.deserialize_tuple(3, BoardVisitor { is_binary })
    }
}

struct BoardVisitor {
    is_binary: bool,
}

impl<'de> Visitor<'de> for BoardVisitor {
    type Value = Board;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a board as three rows")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<Board, A::Error> {
        let row_count_error = |rows| Error::custom(BoardError::RowCount { rows });
        // Decoders agree on the length only before the first item: after it, some count down and
        // some do not.
        let size_hint = seq.size_hint();
        if let Some(rows @ 4..) = size_hint {
            return Err(row_count_error(rows));
        }
        let mut cells = [None; 9];
        for (row, row_cells) in cells.as_chunks_mut().0.iter_mut().enumerate() {
            *row_cells = seq
                .next_element_seed(RowSeed(row))?
                .ok_or_else(|| row_count_error(row))?;
        }
        // An indefinite-length binary array, as in CBOR, ends with a stop byte. If unread, that would
        // end the enclosing array. A text format must not be read further: in CSV, the next field follows.
        if self.is_binary && size_hint.is_none() {
            let mut row_count = 3;
            while seq.next_element::<IgnoredAny>()?.is_some() {
                row_count += 1;
            }
            if row_count > 3 {
                return Err(row_count_error(row_count));
            }
        }
        Board::from_cells(cells).map_err(Error::custom)
    }
}

/// Parses the row with this index in place, because there may be no allocator to store it.
struct RowSeed(usize);

impl<'de> DeserializeSeed<'de> for RowSeed {
    type Value = [Cell; 3];

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<[Cell; 3], D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for RowSeed {
    type Value = [Cell; 3];

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a row of three characters")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<[Cell; 3], E> {
        parse_row(text, self.0).map_err(E::custom)
    }

    /// Some encoders store a string as bytes, such as MessagePack's `bin`.
    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<[Cell; 3], E> {
        match str::from_utf8(bytes) {
            Ok(text) => self.visit_str(text),
            Err(_) => Err(E::invalid_value(Unexpected::Bytes(bytes), &self)),
        }
    }
}
