//! One game, as a small value that derefs to a slice of cells.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::cmp::Ordering;
use core::fmt::{self, Alignment, Debug, Display, Formatter, Write};
use core::hash::{Hash, Hasher};
use core::ops::Deref;
use core::slice;

use super::Moves;
use crate::rules::{MIN_TERMINAL_MARK_COUNT, Outcome};
use crate::table::{EncodedSuffix, SuffixPermutations};

/// The cells played from some board to the end of the game.
///
/// It is `Copy`, stores its moves inline and derefs to `[u8]`. It prints,
/// compares and hashes as that slice does, and iterates as a vector does.
/// To order it against another list, put the game on the left: `game < list`.
///
/// ```
/// use tictactoe_tree::{Board, Outcome};
///
/// let game = Board::from_rows(&["XOX", "OOX", "X.."])?.games().last().unwrap();
/// assert_eq!(game, [8, 7]);
/// assert_eq!(game.len(), 2);
/// assert_eq!(game.outcome(), Outcome::Draw);
/// # Ok::<(), tictactoe_tree::BoardError>(())
/// ```
#[derive(Clone, Copy)]
#[repr(align(4))]
pub struct Game([u8; 12]);

// The bytes of a game:
//
//   |                          prefix                          | suffix cells |
//   | encoded suffix | mark count | 0 | c0 | c1 | c2 | c3 | c4 | c5 c6 c7 c8  |
//
// `cn` is the cell played on `n` marks, and the mark count is that of the initial board. Each move
// thus has a fixed offset, and a game is written as whole words.
const SUFFIX_OFFSET: usize = 0;
const MARK_COUNT_OFFSET: usize = 1;
const CELLS_OFFSET: usize = size_of::<Prefix>() - MIN_TERMINAL_MARK_COUNT;

/// The first eight bytes of a [`Game`]: its moves up to the fifth mark.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(4))] // So that structs that contain one need no padding on 32-bit targets.
pub struct Prefix(u64);

impl Prefix {
    /// Returns a prefix with no moves.
    #[inline]
    pub const fn new(initial_mark_count: usize) -> Self {
        Self((initial_mark_count as u64) << (8 * MARK_COUNT_OFFSET))
    }

    #[inline]
    pub const fn initial_mark_count(self) -> usize {
        self.0.to_le_bytes()[MARK_COUNT_OFFSET] as usize
    }

    /// XORs `cell` into the move that is played on `mark_count` marks. An unplayed move is zero, so
    /// this also appends a move.
    #[inline]
    pub const fn xor_move(self, mark_count: usize, cell: u8) -> Self {
        // Two cases, because a Cortex-M0 calls a routine to shift 64 bits by a variable.
        let cells = match mark_count {
            ..4 => ((cell as u32) << (8 * mark_count)) as u64,
            _ => (cell as u64) << 32,
        };
        Self(self.0 ^ (cells << (8 * CELLS_OFFSET)))
    }

    /// The move that is played on `mark_count` marks.
    #[inline]
    pub const fn cell(self, mark_count: usize) -> u8 {
        (self.0 >> (8 * (CELLS_OFFSET + mark_count))) as u8
    }
}

impl Game {
    #[inline]
    pub(crate) fn new(
        prefix: Prefix,
        suffix: EncodedSuffix,
        permutations: &SuffixPermutations,
    ) -> Self {
        let word = prefix.0 | (u64::from(suffix.0) << (8 * SUFFIX_OFFSET));
        let mut bytes = [0; 12];
        bytes[..8].copy_from_slice(&word.to_le_bytes());
        bytes[8..].copy_from_slice(&suffix.decode_cells(permutations));
        Self(bytes)
    }

    /// XORs the moves of `difference` into the prefix.
    #[cfg(feature = "alloc")]
    #[inline]
    pub(crate) fn xor_prefix(&mut self, difference: Prefix) {
        let [prefix @ .., _, _, _, _] = &mut self.0;
        *prefix = (u64::from_le_bytes(*prefix) ^ difference.0).to_le_bytes();
    }

    /// How the game ends.
    #[inline]
    #[must_use]
    pub const fn outcome(&self) -> Outcome {
        EncodedSuffix(self.0[SUFFIX_OFFSET]).outcome()
    }

    /// The moves by value, as `for cell in game` yields them.
    ///
    /// ```
    /// # use tictactoe_tree::{Board, Game};
    /// let games = Board::from_rows(&["XOX", "OOX", "X.."])?.games();
    /// assert!(games.flat_map(Game::moves).eq([7, 8, 7]));
    /// # Ok::<(), tictactoe_tree::BoardError>(())
    /// ```
    #[inline]
    pub fn moves(self) -> Moves {
        self.into_iter()
    }
}

impl Deref for Game {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        let final_mark_count = EncodedSuffix(self.0[SUFFIX_OFFSET]).final_mark_count();
        let moves = self.0.get(
            CELLS_OFFSET + usize::from(self.0[MARK_COUNT_OFFSET])..CELLS_OFFSET + final_mark_count,
        );
        // The range is always valid. The unreachable fallback avoids linking a panic.
        debug_assert!(moves.is_some());
        moves.unwrap_or_default()
    }
}

impl<'a> IntoIterator for &'a Game {
    type Item = &'a u8;
    type IntoIter = slice::Iter<'a, u8>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl AsRef<[u8]> for Game {
    #[inline]
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl Borrow<[u8]> for Game {
    #[inline]
    fn borrow(&self) -> &[u8] {
        self
    }
}

#[cfg(feature = "alloc")]
impl From<Game> for Vec<u8> {
    fn from(game: Game) -> Self {
        game.to_vec()
    }
}

impl Debug for Game {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self[..].fmt(f)
    }
}

/// Writes the moves as a list: `[8, 7]`. A width pads the whole list, as it pads a string.
impl Display for Game {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // Not `Formatter::pad`, which would truncate the list to a precision.
        let text_len = (self.len() * "0, ".len()).max("[]".len());
        let padding = f.width().unwrap_or(0).saturating_sub(text_len);
        let left_padding = match f.align() {
            Some(Alignment::Left) | None => 0,
            Some(Alignment::Center) => padding / 2,
            Some(Alignment::Right) => padding,
        };
        let fill = f.fill();
        (0..left_padding).try_for_each(|_| f.write_char(fill))?;
        write!(f, "{self:?}")?;
        (left_padding..padding).try_for_each(|_| f.write_char(fill))
    }
}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self[..].hash(state);
    }
}

impl PartialEq for Game {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self[..] == other[..]
    }
}

impl Eq for Game {}

impl PartialOrd for Game {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Game {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self[..].cmp(&other[..])
    }
}

/// Compares a game with another list of cells. `==` works in both directions, but `<` needs the game
/// on the left: a second `PartialOrd` for a list would break type inference in code that only
/// links this library, such as `bytes < text.as_ref()`.
macro_rules! impl_comparisons {
    ($list:ty $(, $n:ident)?) => {
        impl$(<const $n: usize>)? PartialEq<$list> for Game {
            #[inline]
            fn eq(&self, other: &$list) -> bool {
                self[..] == other[..]
            }
        }

        impl$(<const $n: usize>)? PartialEq<Game> for $list {
            #[inline]
            fn eq(&self, other: &Game) -> bool {
                self[..] == other[..]
            }
        }

        impl$(<const $n: usize>)? PartialOrd<$list> for Game {
            #[inline]
            fn partial_cmp(&self, other: &$list) -> Option<Ordering> {
                self[..].partial_cmp(&other[..])
            }
        }
    };
}

impl_comparisons!([u8]);
impl_comparisons!(&[u8]);
impl_comparisons!([u8; N], N);
impl_comparisons!(&[u8; N], N);
#[cfg(feature = "alloc")]
impl_comparisons!(Vec<u8>);
