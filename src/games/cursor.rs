//! Moves between the buckets of one board.
//!
//! The cursor is at one bucket, and caches the two nodes above it. Most steps therefore read one or
//! two edges, and only the others restart from the initial board.
//!
//! ```text
//!               initial board
//!                     ┊  seek_from_start
//!                grandparent                             3 marks
//!          ┌──────────┴────────────────────┐
//!       parent ────select_next_parent───▶ parent         4 marks
//!    ┌─────┴─────────────────────┐         │
//! bucket ─select_next_bucket─▶ bucket    bucket          5 marks
//! ```

use core::ops::Range;

use super::bucket::{Bucket, PARENT_MARK_COUNT};
use super::game::Game;
use super::path::{BucketCells, Path};
use crate::rules::{Grid, MIN_TERMINAL_MARK_COUNT};
use crate::table::Node;

const GRANDPARENT_MARK_COUNT: usize = PARENT_MARK_COUNT - 1;

/// The child index of each edge on the path to a parent, by the mark count before that edge.
type ChildIndices = [u8; PARENT_MARK_COUNT];

/// One bucket of a board, and its location in the trie.
#[derive(Clone)]
pub struct Cursor {
    pub bucket: Bucket,
    /// The ranks of the bucket's games: `0..0` until a bucket is loaded.
    pub ranks: Range<usize>,
    path_indices: ChildIndices,
    /// The index of the bucket among the children of `parent`.
    child_index: u8,
    parent: Node,
    grandparent: Node,
    pub initial_node: Node,
    pub initial_grid: Grid,
}

impl Cursor {
    /// Whether [`new`](Self::new) loads the only bucket of `node`, which is faster for boards with
    /// few games. Bare-metal builds save the flash and the stack instead.
    #[inline]
    pub fn loads_eagerly(node: Node) -> bool {
        node.is_deep() && cfg!(not(target_os = "none"))
    }

    #[inline(always)]
    pub fn new(grid: Grid, node: Node) -> Self {
        let (mut bucket, mut game_count) = (Bucket::default(), 0);
        if Self::loads_eagerly(node) {
            game_count = bucket.load(Path::new(grid, node).to_bucket_cells(), node);
        }
        Self {
            bucket,
            ranks: 0..game_count,
            path_indices: ChildIndices::default(),
            child_index: 0,
            parent: Node::default(),
            grandparent: Node::default(),
            initial_node: node,
            initial_grid: grid,
        }
    }

    /// `rank` must be in the current bucket.
    #[inline]
    pub fn get_game(&self, rank: usize) -> Option<Game> {
        self.bucket.get_from_end(self.ranks.end - 1 - rank)
    }

    /// Loads the bucket that contains `rank`, which must be in range. An adjacent bucket is fastest.
    // Bare-metal builds keep one copy, which saves flash. Elsewhere `inline` shows the compiler
    // that `self` does not escape, and `cold` keeps the body out of the caller's loop. With both,
    // that loop keeps the iterator's counters in registers. `.ci/speed` fails if it does not.
    #[cfg_attr(target_os = "none", inline(never))]
    #[cfg_attr(not(target_os = "none"), inline, cold)]
    pub fn seek(&mut self, rank: usize) {
        let (cells, node, first_rank);
        if self.initial_node.is_shallow() {
            (cells, first_rank) = self.select_bucket(rank);
            node = self.bucket_node();
        } else {
            node = self.initial_node;
            cells = Path::new(self.initial_grid, node).to_bucket_cells();
            first_rank = 0;
        }
        self.ranks = first_rank..first_rank + self.bucket.load(cells, node);
    }

    /// Moves to the bucket that contains `rank`, and returns its cells and its first rank.
    #[inline]
    fn select_bucket(&mut self, rank: usize) -> (BucketCells, usize) {
        let is_next_bucket = rank == self.ranks.end && rank != 0;
        if is_next_bucket && !is_last_child(self.child_index, PARENT_MARK_COUNT) {
            (self.select_next_bucket(), rank)
        } else if is_next_bucket
            && !is_last_child(
                self.path_indices[GRANDPARENT_MARK_COUNT],
                GRANDPARENT_MARK_COUNT,
            )
        {
            (self.select_next_parent(), rank)
        } else if rank + 1 == self.ranks.start && self.child_index > 0 {
            self.select_previous_bucket()
        } else {
            self.seek_from_start(rank, is_next_bucket)
        }
    }

    /// Moves to the next bucket of the same parent.
    #[inline]
    fn select_next_bucket(&mut self) -> BucketCells {
        self.child_index += 1;
        self.bucket.cells().step_fifth_move(self.child_index)
    }

    /// Moves to the first bucket of the next parent, which has the same grandparent.
    #[inline]
    fn select_next_parent(&mut self) -> BucketCells {
        let parent_index = self.path_indices[GRANDPARENT_MARK_COUNT] + 1;
        self.path_indices[GRANDPARENT_MARK_COUNT] = parent_index;
        self.parent = self
            .grandparent
            .child(GRANDPARENT_MARK_COUNT, parent_index.into());
        self.child_index = 0;
        self.bucket.cells().step_fourth_move(parent_index)
    }

    /// Moves to the previous bucket of the same parent, and also returns its first rank.
    #[inline]
    fn select_previous_bucket(&mut self) -> (BucketCells, usize) {
        let cells = self.bucket.cells().step_fifth_move(self.child_index);
        self.child_index -= 1;
        (cells, self.ranks.start - self.bucket_node().game_count())
    }

    /// Descends from the initial board to the bucket that contains `rank`. If it `is_next_bucket`, no
    /// game counts are needed to find it.
    #[inline]
    fn seek_from_start(&mut self, rank: usize, is_next_bucket: bool) -> (BucketCells, usize) {
        let first_rank;
        (self.path_indices, self.child_index, first_rank) = if is_next_bucket {
            (increment_indices(self.path_indices), 0, rank)
        } else {
            find_bucket(self.initial_grid, self.initial_node, rank)
        };
        let (grandparent, parent_path) =
            replay_path(self.initial_grid, self.initial_node, self.path_indices);
        self.grandparent = grandparent;
        self.parent = parent_path.node;
        let bucket_path = parent_path.child(PARENT_MARK_COUNT, self.child_index.into());
        (bucket_path.to_bucket_cells(), first_rank)
    }

    #[inline]
    fn bucket_node(&self) -> Node {
        self.parent
            .child(PARENT_MARK_COUNT, self.child_index.into())
    }
}

/// Whether `child_index` is the last edge of a node with `mark_count` marks.
#[inline]
fn is_last_child(child_index: u8, mark_count: usize) -> bool {
    usize::from(child_index) >= 8 - mark_count
}

/// Returns the path to the next parent. No shallow node is terminal, so `indices` is a mixed-radix
/// counter.
fn increment_indices(mut indices: ChildIndices) -> ChildIndices {
    for mark_count in (0..PARENT_MARK_COUNT).rev() {
        if !is_last_child(indices[mark_count], mark_count) {
            indices[mark_count] += 1;
            break;
        }
        indices[mark_count] = 0;
    }
    indices
}

/// Follows `indices` from the initial `grid` and `node`. Returns the grandparent, and the path to the
/// parent.
fn replay_path(grid: Grid, node: Node, indices: ChildIndices) -> (Node, Path) {
    let mut previous_node = node;
    let mut path = Path::new(grid, node);
    for (mark_count, &child_index) in indices
        .iter()
        .enumerate()
        .skip(path.prefix.initial_mark_count())
    {
        previous_node = path.node;
        path = path.child(mark_count, child_index.into());
    }
    (previous_node, path)
}

/// Finds the bucket that contains `rank` by skipping whole subtrees. Returns the path to its parent,
/// its child index and its first rank.
fn find_bucket(grid: Grid, mut node: Node, rank: usize) -> (ChildIndices, u8, usize) {
    let (mut indices, mut first_rank) = ([0; MIN_TERMINAL_MARK_COUNT], 0);
    for (mark_count, child_index) in indices.iter_mut().enumerate().skip(grid.mark_count()) {
        node = loop {
            let child = node.child(mark_count, (*child_index).into());
            let end_rank = first_rank + child.game_count();
            if rank < end_rank {
                break child;
            }
            *child_index += 1;
            first_rank = end_rank;
        };
    }
    let [path_indices @ .., child_index] = indices;
    (path_indices, child_index, first_rank)
}
