//! Decodes each column with bincode, and compares it with what the library reads in place.

use core::array;

use super::*;

const DEEP_COUNT: usize = 83;
const BOUNDARY_COUNT: usize = 555;

/// `docs/table.md` publishes these sizes.
#[test]
fn column_sizes_match_manual() {
    let sizes = [
        size_of_val(&PACKED_EDGES),
        size_of_val(&BYTE_EDGES),
        size_of_val(&SUFFIX_LISTS),
        size_of_val(&SUMMARY_INDICES),
        size_of_val(&SOLUTIONS),
        size_of_val(&COUNTS),
        size_of_val(&POSITION_BITMAP),
    ];
    assert_eq!(sizes, [7_055, 2_552, 2_324, 1_681, 202, 1_212, 2_060]);
}

#[test]
fn columns_match_example_in_manual() {
    assert_eq!(BYTE_EDGES[11], [2, 4, 0, 0]);
    assert_eq!(SUFFIX_LISTS[11][0], [0x54, 0x0c, 0, 0, 0, 0, 2]);
    let summary_index = usize::from(SUMMARY_INDICES[11]);
    assert_eq!((summary_index, SOLUTIONS[summary_index]), (7, 5));
    assert_eq!(COUNTS[summary_index], [[2, 0], [0, 0], [1, 0]]);
}

fn decode_column<T: bincode::Decode<()>>(bytes: &[u8]) -> T {
    let (value, size) = bincode::decode_from_slice(bytes, bincode::config::legacy()).unwrap();
    assert_eq!(size, bytes.len());
    value
}

#[test]
fn packed_edges_match_bincode() {
    let bytes: [u8; 7_055] = decode_column(&PACKED_EDGES);
    let read_bit = |offset: usize| u16::from(bytes[offset / 8] >> (offset % 8) & 1);
    let mut edges = (0..).map(|edge_index| {
        (0..10)
            .map(|bit| read_bit(10 * edge_index + bit) << bit)
            .sum::<u16>()
    });
    let (mut level_start, mut child_base) = ((DEEP_COUNT + BOUNDARY_COUNT) as u16, 0);
    for (mark_count, node_count) in [(4, 709), (3, 252), (2, 72), (1, 9), (0, 1)] {
        for node in (level_start..level_start + node_count).map(Node) {
            assert!(node.is_shallow());
            for (child_index, edge) in (0..9 - mark_count).zip(&mut edges) {
                assert_eq!(node.child(mark_count, child_index).0, child_base + edge);
            }
        }
        child_base = level_start;
        level_start += node_count;
    }
    assert_eq!(child_base, ROOT_OFFSET);
}

#[test]
fn byte_edges_and_suffix_lists_match_bincode() {
    let edges: [[u8; 4]; DEEP_COUNT + BOUNDARY_COUNT] = decode_column(BYTE_EDGES.as_flattened());
    let lists: [[([u8; 6], u8); 4]; DEEP_COUNT] =
        decode_column(SUFFIX_LISTS.as_flattened().as_flattened());
    let get_list = |deep_node: u8, child_index: usize| {
        let (suffixes, len) = &lists[usize::from(deep_node)][child_index];
        &suffixes[..usize::from(*len)]
    };
    for (node, children) in (0..).map(Node).zip(edges) {
        let actual =
            array::from_fn(|child_index| node.child(MIN_TERMINAL_MARK_COUNT, child_index).0);
        assert_eq!(actual, children.map(u16::from));

        let expected: &[&[u8]] = match usize::from(node.0) {
            ..DEEP_COUNT => &[get_list(node.0 as u8, 0)],
            _ => &[3, 2, 1, 0].map(|child_index| get_list(children[child_index], child_index)),
        };
        let mut buffer = SuffixBuffer::default();
        let suffix_count = node.read_suffixes(&mut buffer).unwrap();
        assert!(
            buffer[..suffix_count]
                .iter()
                .eq(expected.iter().copied().flatten())
        );
    }
}

#[test]
fn summaries_match_bincode() {
    let summary_indices: [u8; 1_681] = decode_column(&SUMMARY_INDICES);
    let solutions: [u8; 202] = decode_column(&SOLUTIONS);
    let counts: [[u16; 3]; 202] = decode_column(COUNTS.as_flattened().as_flattened());
    for (node, summary_index) in (0..).map(Node).zip(summary_indices.map(usize::from)) {
        let Solution { outcome, plies } = node.solution();
        assert_eq!(4 * plies + outcome as u8, solutions[summary_index]);
        if node != Node::ROOT {
            let Counts { x_wins, o_wins, .. } = node.counts();
            assert_eq!(
                [node.game_count() as u32, x_wins, o_wins],
                counts[summary_index].map(u32::from)
            );
        }
    }
}

#[test]
fn position_bitmap_matches_bincode() {
    let blocks: [(u16, u64); 206] = decode_column(POSITION_BITMAP.as_flattened());
    for board_index in 0..5_478 {
        let bit_index = format::compute_bit_index(select_grid(board_index));
        let (cumulative_count, bits) = blocks[bit_index / 64];
        let bits_up_to_position = bits << (63 - bit_index % 64);
        assert_eq!(bits_up_to_position >> 63, 1);
        assert_eq!(
            cumulative_count + bits_up_to_position.count_ones() as u16 - 1,
            board_index
        );
    }
}
