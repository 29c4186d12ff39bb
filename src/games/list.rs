//! Writes all the games of a board into a vector.
//!
//! The moves `a b c` and `c b a` are a *transposition*: they reach the same position, so the games
//! that follow differ only in those moves. The later games are copied from the earlier ones, with `a`
//! and `c` swapped. From the empty board, three games in four are copies.

use alloc::vec::Vec;

use super::bucket::{Bucket, PARENT_MARK_COUNT};
use super::game::{Game, Prefix};
use super::path::Path;
use crate::rules::Grid;
use crate::table::Node;

/// Returns all the games of `grid`, whose subtree is `node`, in one allocation of the exact size.
#[inline(always)]
pub fn list_games(grid: Grid, node: Node) -> Vec<Game> {
    let path = Path::new(grid, node);
    if node.is_shallow() {
        return list_shallow_games(path);
    }
    let mut bucket = Bucket::default();
    let game_count = bucket.load(path.to_bucket_cells(), path.node);
    let mut games = Vec::with_capacity(game_count);
    for game in bucket.iter_last(game_count) {
        // This is never true. It shows the compiler that the vector does not grow, so the vector
        // stays in registers, which is faster than `collect`.
        if games.len() == games.capacity() {
            break;
        }
        games.push(game);
    }
    games
}

#[inline(never)]
fn list_shallow_games(path: Path) -> Vec<Game> {
    let mut games = Vec::with_capacity(path.node.game_count());
    let mark_count = path.prefix.initial_mark_count();
    append_subtree(
        &mut games,
        &mut TranspositionIndices::default(),
        path,
        mark_count,
    );
    games
}

/// `[mark_count][c][b]` is the index in the list of the next games that start `c b a`, where `c` is
/// played on `mark_count` marks. One index serves every `a`, because those games are contiguous and
/// are copied in order.
type TranspositionIndices = [[[u32; 9]; 9]; 2];

/// Appends the games below `path`, which ends at a shallow node with `mark_count` marks.
fn append_subtree(
    games: &mut Vec<Game>,
    indices: &mut TranspositionIndices,
    path: Path,
    mark_count: usize,
) {
    if mark_count == PARENT_MARK_COUNT {
        return append_buckets(games, path);
    }
    let copied_count = append_transpositions(games, indices, path, mark_count);
    for child_index in copied_count..9 - mark_count {
        append_subtree(
            games,
            indices,
            path.child(mark_count, child_index),
            mark_count + 1,
        );
    }
}

/// Appends each bucket of `parent`. Decoding a single bucket is as fast as copying it.
fn append_buckets(games: &mut Vec<Game>, parent: Path) {
    let mut bucket = Bucket::default();
    let mut cells = parent.child(PARENT_MARK_COUNT, 0).to_bucket_cells();
    for child_index in 0..9 - PARENT_MARK_COUNT {
        if child_index > 0 {
            cells = cells.step_fifth_move(child_index as u8);
        }
        let game_count = bucket.load(cells, parent.node.child(PARENT_MARK_COUNT, child_index));
        games.extend(bucket.iter_last(game_count));
    }
}

/// If `path` ends with the moves `a b`, appends copies of the games of each move `c` that is less than
/// `a`. Those moves are the first children. Returns their count.
fn append_transpositions(
    games: &mut Vec<Game>,
    indices: &mut TranspositionIndices,
    path: Path,
    mark_count: usize,
) -> usize {
    if mark_count < path.prefix.initial_mark_count() + 2 {
        return 0;
    }
    let [a, b] = [2, 1].map(|distance| path.prefix.cell(mark_count - distance));
    let indices = &mut indices[mark_count - 2];
    let mut copied_count = 0;
    for child in (0..9 - mark_count).map(|child_index| path.child(mark_count, child_index)) {
        let c = child.prefix.cell(mark_count);
        if c > a {
            break;
        }
        let source_index = &mut indices[usize::from(c)][usize::from(b)];
        let difference = Prefix::default()
            .xor_move(mark_count - 2, a ^ c)
            .xor_move(mark_count, a ^ c);
        let game_count = child.node.game_count();
        copy_games(games, *source_index as usize, game_count, difference);
        *source_index += game_count as u32;
        copied_count += 1;
    }
    // The games of the other children come next, and later paths copy them.
    indices[usize::from(a)][usize::from(b)] = games.len() as u32;
    copied_count
}

/// Appends a copy of `game_count` games from `source_index`, with each prefix XORed with `difference`.
fn copy_games(games: &mut Vec<Game>, source_index: usize, game_count: usize, difference: Prefix) {
    let target_index = games.len();
    games.extend_from_within(source_index..source_index + game_count);
    let swap_moves = |game: &mut Game| game.xor_prefix(difference);
    // The compiler does not unroll this loop by itself.
    let (chunks, remainder) = games[target_index..].as_chunks_mut::<4>();
    for chunk in chunks {
        chunk.iter_mut().for_each(swap_moves);
    }
    remainder.iter_mut().for_each(swap_moves);
}
