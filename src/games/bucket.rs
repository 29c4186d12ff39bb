//! Decodes one-byte suffixes to games, without a branch for each.

use super::game::{Game, Prefix};
use super::path::BucketCells;
use crate::rules::MIN_TERMINAL_MARK_COUNT;
use crate::table::{EncodedSuffix, Node, SuffixBuffer, SuffixPermutations};

/// The mark count of a bucket's parent node, which has one bucket for each free cell.
pub const PARENT_MARK_COUNT: usize = MIN_TERMINAL_MARK_COUNT - 1;

/// The 1 to 24 games that share a prefix, as in a burst trie. A board with five marks or more has a
/// single bucket.
#[derive(Clone, Default)]
pub struct Bucket {
    suffixes: SuffixBuffer,
    prefix: Prefix,
    permutations: SuffixPermutations,
}

impl Bucket {
    /// Reads the bucket of a boundary or deep `node`, and returns its game count.
    #[inline(always)]
    pub fn load(&mut self, cells: BucketCells, node: Node) -> usize {
        self.prefix = cells.prefix;
        self.permutations = SuffixPermutations::new(cells.suffix_cells);
        let game_count = node.read_suffixes(&mut self.suffixes);
        debug_assert!(game_count.is_some());
        game_count.unwrap_or(0)
    }

    #[inline]
    pub fn cells(&self) -> BucketCells {
        BucketCells {
            prefix: self.prefix,
            suffix_cells: self.permutations.ascending_cells(),
        }
    }

    /// Returns the game at `index`, counted from the last game, which is 0.
    #[inline]
    pub fn get_from_end(&self, index: usize) -> Option<Game> {
        self.suffixes
            .get(index)
            .map(|&suffix| self.decode_game(suffix))
    }

    /// Iterates over the last `game_count` games, in order.
    #[inline]
    pub fn iter_last(&self, game_count: usize) -> impl Iterator<Item = Game> {
        // The remainder only removes a bounds check.
        let suffixes = &self.suffixes[..game_count % self.suffixes.len()];
        suffixes
            .iter()
            .rev()
            .map(|&suffix| self.decode_game(suffix))
    }

    #[inline]
    fn decode_game(&self, suffix: u8) -> Game {
        Game::new(self.prefix, EncodedSuffix(suffix), &self.permutations)
    }
}
