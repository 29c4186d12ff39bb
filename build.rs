//! Enumerates every position, merges equal subtrees into a trie, and writes the trie and its hash
//! index to `OUT_DIR`. `docs/table.md` describes the result.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Debug;
use std::path::PathBuf;
use std::{env, fs};

use bincode::Encode;

// These are `pub` so that the items that only the library uses are not reported as unused.
#[path = "src/table/format.rs"]
pub mod format;
#[path = "src/rules.rs"]
pub mod rules;

use format::{
    BLOCK_BITS, BLOCK_COUNT, EncodedSuffix, PACKED_EDGE_BITS, PLY_MULTIPLIER, SUFFIX_LIST_CAPACITY,
    SuffixCells, SuffixPermutations,
};
use rules::{Counts, Grid, MIN_TERMINAL_MARK_COUNT, Outcome, Player, Solution};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    // Cargo also reruns this script whenever one of its modules changes.
    println!("cargo::rerun-if-changed=build.rs");

    let trie = Trie::new();
    assert_eq!(trie.positions.len(), 5_478);

    let mut writer = TableWriter {
        output_directory: env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?.into(),
        declarations: String::new(),
    };
    write_packed_edges(&mut writer, &trie)?;
    write_byte_edges(&mut writer, &trie)?;
    write_suffix_lists(&mut writer, &trie)?;
    write_node_constants(&mut writer, &trie)?;
    write_summaries(&mut writer, &trie)?;
    write_position_bitmap(&mut writer, &trie)?;
    fs::write(
        writer.output_directory.join("table.rs"),
        writer.declarations,
    )?;

    let mut hash_index = phf_codegen::Map::new();
    for (&position_key, (_, node_offset)) in &trie.positions {
        hash_index.entry(position_key, node_offset.to_string());
    }
    fs::write(
        writer.output_directory.join("hash_index.rs"),
        hash_index.build().to_string(),
    )?;
    Ok(())
}

/// An index into [`Trie::nodes`].
type NodeOffset = usize;

/// A subtree. It stores no cell numbers, so positions with the same game structure share one.
struct BuildNode {
    mark_count: usize,
    /// One for each free cell, ascending. A terminal node has none.
    children: Vec<NodeOffset>,
    /// The number of games with each outcome, in the order of [`Outcome`].
    game_counts: [u32; 3],
    solution: Solution,
}

#[derive(Default)]
struct Trie {
    /// The deep nodes, and then the others by descending mark count.
    nodes: Vec<BuildNode>,
    /// Each reachable grid and its node, by position key.
    positions: BTreeMap<u16, (Grid, NodeOffset)>,
}

impl Trie {
    fn new() -> Self {
        let mut grids = BTreeMap::new();
        enumerate_positions(Grid::EMPTY, &mut grids);
        // This is the order of `nodes`. It puts each child before its parents.
        let mut grids: Vec<Grid> = grids.into_values().collect();
        grids.sort_by_key(|&grid| (Reverse(grid.mark_count()), compute_outcome(grid).is_none()));

        let (mut trie, mut interned_nodes) = (Self::default(), BTreeMap::new());
        for grid in grids {
            let node = trie.build_node(grid);
            let identity = (
                node.mark_count,
                node.children.clone(),
                node.solution.outcome,
            );
            let offset = *interned_nodes.entry(identity).or_insert_with(|| {
                trie.nodes.push(node);
                trie.nodes.len() - 1
            });
            trie.positions
                .insert(grid.encode_position_key(), (grid, offset));
        }
        trie
    }

    /// Returns the offset of the first node with at most `mark_count` marks.
    fn find_level_start(&self, mark_count: usize) -> NodeOffset {
        self.nodes
            .partition_point(|node| node.mark_count > mark_count)
    }

    /// The nodes that have six marks or more, or are terminal.
    fn deep_nodes(&self) -> &[BuildNode] {
        let is_deep = |node: &BuildNode| {
            node.mark_count > MIN_TERMINAL_MARK_COUNT || node.children.is_empty()
        };
        &self.nodes[..self.nodes.partition_point(is_deep)]
    }

    /// The nodes that have five marks or more.
    fn deep_and_boundary_nodes(&self) -> &[BuildNode] {
        &self.nodes[..self.find_level_start(MIN_TERMINAL_MARK_COUNT - 1)]
    }

    /// Builds the node of `grid`, whose successors must be in the trie already.
    fn build_node(&self, grid: Grid) -> BuildNode {
        let find_offset = |successor: Grid| self.positions[&successor.encode_position_key()].1;
        let children: Vec<NodeOffset> = generate_successors(grid).map(find_offset).collect();
        let child_nodes = || children.iter().map(|&child| &self.nodes[child]);
        let mut game_counts =
            [0, 1, 2].map(|index| child_nodes().map(|child| child.game_counts[index]).sum());
        let (outcome, plies) = if let Some(outcome) = compute_outcome(grid) {
            game_counts[outcome as usize] = 1;
            (outcome, 0)
        } else {
            let best_solution = child_nodes()
                .map(|child| child.solution)
                .max_by_key(|&solution| score_solution(solution, grid.side_to_move()))
                .expect("a non-terminal position has a move");
            (best_solution.outcome, best_solution.plies + 1)
        };
        BuildNode {
            mark_count: grid.mark_count(),
            children,
            game_counts,
            solution: Solution { outcome, plies },
        }
    }

    /// Returns the suffixes of the games below `node`, in order. `cells` has first the cells that
    /// were played after the fifth move to reach `node`, and then the free cells, ascending.
    fn encode_suffixes(&self, node: &BuildNode, mut cells: SuffixCells) -> Vec<u8> {
        if node.children.is_empty() {
            let permutations = SuffixPermutations::new([0, 1, 2, 3]);
            let suffix = (0..=u8::MAX).map(EncodedSuffix).find(|suffix| {
                suffix.decode_cells(&permutations) == cells
                    && suffix.final_mark_count() == node.mark_count
                    && suffix.outcome() == node.solution.outcome
            });
            return vec![suffix.expect("every suffix has an encoding").0];
        }
        let played_count = node.mark_count - MIN_TERMINAL_MARK_COUNT;
        let mut suffixes = Vec::new();
        for (child_index, &child) in node.children.iter().enumerate() {
            cells.swap(played_count, played_count + child_index);
            suffixes.extend(self.encode_suffixes(&self.nodes[child], cells));
        }
        suffixes
    }
}

/// Inserts `grid` and every position that is reachable from it into `grids`, by position key.
fn enumerate_positions(grid: Grid, grids: &mut BTreeMap<u16, Grid>) {
    if grids.insert(grid.encode_position_key(), grid).is_none() {
        generate_successors(grid).for_each(|successor| enumerate_positions(successor, grids));
    }
}

/// Returns the grid after each legal move, by ascending cell.
fn generate_successors(grid: Grid) -> impl Iterator<Item = Grid> {
    let is_terminal = compute_outcome(grid).is_some();
    let moves = (0..9).filter(move |&cell| !is_terminal && grid.cell(cell).is_none());
    moves.map(move |cell| grid.with_mark(cell, grid.side_to_move()))
}

/// Returns the outcome if `grid` is terminal. Only the player who moved last can have won.
fn compute_outcome(grid: Grid) -> Option<Outcome> {
    let last_player = grid.side_to_move().opponent();
    if grid.has_winning_line(last_player) {
        Some(Outcome::from_winner(last_player))
    } else {
        (grid.free_mask() == 0).then_some(Outcome::Draw)
    }
}

/// Scores `solution` for `player`: highest for a fast win, and lowest for a fast loss.
fn score_solution(solution: Solution, player: Player) -> i16 {
    let magnitude = 10 - i16::from(solution.plies);
    match solution.outcome.winner() {
        Some(winner) if winner == player => magnitude,
        Some(_) => -magnitude,
        None => 0,
    }
}

/// Writes each column to a file, and accumulates the Rust declarations of the columns and constants.
struct TableWriter {
    output_directory: PathBuf,
    declarations: String,
}

impl TableWriter {
    /// Declares `name` as an array of `records`. Each is nested byte arrays whose lengths are
    /// `record_shape`, innermost first: `[2, 3]` is `[[u8; 2]; 3]`, and `[]` is `u8`.
    fn write_column(
        &mut self,
        name: &str,
        records: &[impl Encode],
        record_shape: &[usize],
    ) -> Result<()> {
        // This configuration is fixed-width and little-endian, so any target can read it in place.
        let config = bincode::config::legacy();
        let mut bytes = Vec::new();
        for record in records {
            bytes
                .extend(bincode::encode_to_vec(record, config).map_err(|error| error.to_string())?);
        }
        let record_count = records.len();
        assert_eq!(
            bytes.len(),
            record_count * record_shape.iter().product::<usize>()
        );

        let file_name = format!("{}.bin", name.to_lowercase());
        let (mut record_type, mut slice) =
            ("u8".to_owned(), format!("include_bytes!({file_name:?})"));
        for len in record_shape {
            record_type = format!("[{record_type}; {len}]");
            slice += &format!(".as_chunks::<{len}>().0");
        }
        self.declarations += &format!(
            "static {name}: [{record_type}; {record_count}] = *{slice}.as_array().unwrap();\n"
        );
        Ok(fs::write(self.output_directory.join(file_name), bytes)?)
    }

    fn write_constant(&mut self, name: &str, type_name: &str, value: impl Debug) {
        self.declarations += &format!("pub const {name}: {type_name} = {value:?};\n");
    }
}

/// Writes the edges of the shallow nodes as a bit stream.
fn write_packed_edges(writer: &mut TableWriter, trie: &Trie) -> Result<()> {
    let (mut edges, mut levels) = (Vec::new(), [(0, 0); MIN_TERMINAL_MARK_COUNT]);
    // An edge is relative to the next level's start. The deepest shallow level has absolute edges.
    let mut child_base = 0;
    for mark_count in (0..MIN_TERMINAL_MARK_COUNT).rev() {
        let level_start = trie.find_level_start(mark_count);
        let edge_base =
            i16::try_from(edges.len())? - i16::try_from(level_start * (9 - mark_count))?;
        levels[mark_count] = (edge_base, u16::try_from(child_base)?);
        let level = trie
            .nodes
            .iter()
            .filter(|node| node.mark_count == mark_count);
        let children = level.flat_map(|node| &node.children);
        edges.extend(children.map(|child| child - child_base));
        child_base = level_start;
    }
    assert!(edges.iter().all(|&edge| edge < 1 << PACKED_EDGE_BITS));
    // Four edges fill five bytes.
    let pack_edges = |group: &[usize]| {
        let shifted =
            (0..group.len()).map(|index| (group[index] as u64) << (PACKED_EDGE_BITS * index));
        let [bytes @ .., _, _, _] = shifted.sum::<u64>().to_le_bytes();
        bytes
    };
    // For each level: the index at which its edges would start if its first node had the offset 0,
    // and the offset that its edges are relative to.
    writer.write_constant("LEVELS", "[(i16, u16); 5]", levels);
    writer.write_column(
        "PACKED_EDGES",
        &Vec::from_iter(edges.chunks(4).flat_map(pack_edges)),
        &[],
    )
}

fn write_byte_edges(writer: &mut TableWriter, trie: &Trie) -> Result<()> {
    let mut records = Vec::new();
    for node in trie.deep_and_boundary_nodes() {
        records.push(to_padded_bytes::<4>(node.children.iter().copied())?);
    }
    writer.write_column("BYTE_EDGES", &records, &[4])
}

fn write_suffix_lists(writer: &mut TableWriter, trie: &Trie) -> Result<()> {
    // A deep node has one list for each of the four cells that the sixth move can have played.
    const INITIAL_CELLS: [SuffixCells; 4] =
        [[0, 1, 2, 3], [1, 0, 2, 3], [2, 0, 1, 3], [3, 0, 1, 2]];
    let mut records = Vec::new();
    for node in trie.deep_nodes() {
        let mut lists = [([0; SUFFIX_LIST_CAPACITY], 0_u8); 4];
        for (list, cells) in lists.iter_mut().zip(INITIAL_CELLS) {
            let suffixes = trie.encode_suffixes(node, cells);
            let reversed = suffixes.iter().rev().map(|&suffix| suffix.into());
            *list = (to_padded_bytes(reversed)?, suffixes.len().try_into()?);
        }
        records.push(lists);
    }
    writer.write_column("SUFFIX_LISTS", &records, &[SUFFIX_LIST_CAPACITY + 1, 4])
}

fn write_node_constants(writer: &mut TableWriter, trie: &Trie) -> Result<()> {
    let deep_count = trie.deep_nodes().len();
    let first_shallow = trie.deep_and_boundary_nodes().len();
    writer.write_constant("FIRST_BOUNDARY_OFFSET", "u16", u16::try_from(deep_count)?);
    writer.write_constant("FIRST_SHALLOW_OFFSET", "u16", u16::try_from(first_shallow)?);
    writer.write_constant(
        "ROOT_OFFSET",
        "u16",
        u16::try_from(trie.find_level_start(0))?,
    );
    // The node of the positions that are won with five marks, with six, and so on.
    let win_nodes = (0..deep_count).rev().filter(|&offset| {
        let Solution { outcome, plies } = trie.nodes[offset].solution;
        plies == 0 && outcome != Outcome::Draw
    });
    writer.write_constant("WIN_NODES", "[u8; 5]", to_padded_bytes::<5>(win_nodes)?);
    Ok(())
}

/// Converts at most `N` `values` to bytes, followed by zeros.
fn to_padded_bytes<const N: usize>(values: impl Iterator<Item = usize>) -> Result<[u8; N]> {
    let mut bytes = [0; N];
    for (index, value) in values.enumerate() {
        bytes[index] = value.try_into()?;
    }
    Ok(bytes)
}

/// Writes each distinct pair of a solution and game counts, and each node's index among them.
fn write_summaries(writer: &mut TableWriter, trie: &Trie) -> Result<()> {
    let (mut summary_indices, mut summaries) = (Vec::new(), Vec::new());
    for node in &trie.nodes {
        let Solution { outcome, plies } = node.solution;
        let solution = u8::try_from(u32::from(PLY_MULTIPLIER) * u32::from(plies) + outcome as u32)?;
        let [x_wins, o_wins, draws] = node.game_counts;
        let counts = Counts {
            x_wins,
            o_wins,
            draws,
        };
        let record: [u16; 3] = if node.mark_count == 0 {
            // Only the root's counts exceed 16 bits.
            assert_eq!(counts.total(), 255_168);
            writer.write_constant("ROOT_COUNTS", "Counts", counts);
            [0; 3]
        } else {
            [
                counts.total().try_into()?,
                x_wins.try_into()?,
                o_wins.try_into()?,
            ]
        };
        let summary = (solution, record);
        let summary_index = summaries
            .iter()
            .position(|&other| other == summary)
            .unwrap_or_else(|| {
                summaries.push(summary);
                summaries.len() - 1
            });
        summary_indices.push(u8::try_from(summary_index)?);
    }
    let (solutions, counts): (Vec<u8>, Vec<[u16; 3]>) = summaries.into_iter().unzip();
    writer.write_column("SUMMARY_INDICES", &summary_indices, &[])?;
    writer.write_column("SOLUTIONS", &solutions, &[])?;
    writer.write_column("COUNTS", &counts, &[size_of::<u16>(), 3])
}

fn write_position_bitmap(writer: &mut TableWriter, trie: &Trie) -> Result<()> {
    let mut bitmap = [0_u64; BLOCK_COUNT];
    for &(grid, _) in trie.positions.values() {
        let bit_index = format::compute_bit_index(grid);
        bitmap[bit_index / BLOCK_BITS] |= 1 << (bit_index % BLOCK_BITS);
    }
    let (mut blocks, mut cumulative_count) = (Vec::new(), 0);
    for bits in bitmap {
        blocks.push((u16::try_from(cumulative_count)?, bits));
        cumulative_count += bits.count_ones() as usize;
    }
    assert_eq!(cumulative_count, trie.positions.len());
    writer.write_constant("POSITION_COUNT", "usize", cumulative_count);
    writer.write_column(
        "POSITION_BITMAP",
        &blocks,
        &[size_of::<u16>() + size_of::<u64>()],
    )
}
